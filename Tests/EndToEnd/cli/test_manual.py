"""`earshot manual`."""

import subprocess

import pytest

from support.environment import EARSHOT

pytestmark = pytest.mark.background


def test_the_manual_and_the_completions_have_every_command_and_flag(machine):
    def completions(*words):
        script = """source <("$0" manual bash); COMP_WORDS=(earshot "$@"); COMP_CWORD=$#
            _earshot; echo "${COMPREPLY[*]}" """
        return subprocess.check_output(["bash", "-c", script, EARSHOT, *words], text=True).split()

    assert completions("do") == ["doctor", "download"]
    assert completions("serve", "--tls-") == ["--tls-name", "--tls-cert", "--tls-key"]
    page = machine.succeeds("manual", "man").replace("\\", "")
    for command in completions("")[:-2]:
        assert all(flag in page for flag in completions(command, "--")[:-1])
        assert f"Usage: earshot {command}" in machine.succeeds(command, "--help")
