"""The arguments of scripts/run, and what it shows while it builds."""

import re
import shutil
import subprocess

import pytest

from support.certificates import TLS_NAME
from support.environment import PROJECT, environment

pytestmark = pytest.mark.background


def test_run_refuses_a_missing_folder_before_it_builds():
    result = subprocess.run([PROJECT / "scripts/run", "/no/such"], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("run: there is no folder /no/such.")


@pytest.mark.parametrize(
    ("flags", "variables", "is_added"),
    [
        ([], {}, True),
        (["--tls-name", TLS_NAME], {}, True),
        (["--tls", "off"], {}, False),
        (["--tls-cert=c", "--tls-key=k"], {}, False),
        ([], {"EARSHOT_TLS": "off"}, False),
        ([], {"EARSHOT_TLS_CERT": "c"}, False),
    ],
)
def test_run_turns_https_on_unless_told_otherwise(tmp_path, music, flags, variables, is_added):
    """In a copy of the scripts, whose build and program only print their arguments."""
    scripts = shutil.copytree(PROJECT / "scripts", tmp_path / "scripts")
    (tmp_path / "dist/bin").mkdir(parents=True)
    for program in (scripts / "build", tmp_path / "dist/bin/earshot"):
        program.write_text('#!/bin/sh\necho "$@"\n')
        program.chmod(0o755)
    printed = subprocess.check_output(
        [scripts / "run", music, *flags], env=environment(**variables), text=True
    )
    assert printed.split() == ["serve", "--music", str(music), *["--tls", "auto"] * is_added, *flags]


@pytest.mark.parametrize("status", [0, 1])
def test_run_shows_steps_and_only_a_failed_builds_output(tmp_path, music, status):
    """In a copy of the scripts, whose build prints one line and ends with that status."""
    scripts = shutil.copytree(PROJECT / "scripts", tmp_path / "scripts")
    (scripts / "build").write_text(f'#!/bin/sh\necho "compiler output for $*"\nexit {status}\n')
    (tmp_path / "dist/bin").mkdir(parents=True)
    (tmp_path / "dist/bin/earshot").symlink_to("/bin/true")

    result = subprocess.run([scripts / "run", music], env=environment(), capture_output=True, text=True)
    log = tmp_path / ".tools/build.log"
    assert result.returncode == status
    assert log.read_text() == "compiler output for --server\n"
    assert re.search(r"\[2/3\] Building Earshot \(the first time takes about \d+ minutes\)", result.stderr)
    assert ("compiler output" in result.stdout + result.stderr) == (status == 1)
    assert (str(log) if status == 1 else "[3/3] Starting Earshot") in result.stderr
