"""A machine with the terminal player on it, and a terminal to drive that through."""

import json
import os
import re
import shlex
import subprocess
import unicodedata
from contextlib import contextmanager

import pytest

from support.environment import EARSHOT, environment
from support.processes import running
from support.server import PASSWORD
from support.waiting import eventually

READ_POSITION = [
    "dbus-send",
    "--print-reply=literal",
    "--dest=org.mpris.MediaPlayer2.earshot",
    "/org/mpris/MediaPlayer2",
    "org.freedesktop.DBus.Properties.Get",
    "string:org.mpris.MediaPlayer2.Player",
    "string:Position",
]


class Machine:
    """It has a home folder of its own, and no way to the real desktop's bus or sound."""

    def __init__(self, folder, **variables):
        self.folder = folder
        self.data = folder / ".local/share/earshot-play"
        self.variables = environment(HOME=str(folder), XDG_RUNTIME_DIR=str(folder), LANG="C.UTF-8")
        for name in ("XDG_DATA_HOME", "DBUS_SESSION_BUS_ADDRESS", "PULSE_SERVER", "TMUX"):
            self.variables.pop(name, None)
        self.variables |= variables

    def run(self, *arguments, text="", **variables):
        return subprocess.run(
            [EARSHOT, *arguments],
            input=text,
            capture_output=True,
            text=True,
            timeout=120,
            env=self.variables | variables,
        )

    def succeeds(self, *arguments, **options):
        result = self.run(*arguments, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def json_lines(self, *arguments, **options):
        return [json.loads(line) for line in self.succeeds(*arguments, "--json", **options).splitlines()]

    def start(self, *arguments):
        return running(
            [EARSHOT, *arguments], env=self.variables, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
        )

    def sign_in(self, url, user="admin"):
        self.succeeds("login", url, "--user", user, text=PASSWORD + "\n")
        return self

    def playerctl(self, *arguments):
        command = ["playerctl", "--player=earshot", *arguments]
        return subprocess.run(command, env=self.variables, capture_output=True, text=True).stdout.strip()

    def hears(self, title):
        """Waits until that track's clock is running."""
        eventually(lambda: self.playerctl("metadata", "title") == title)
        start = self.position()
        eventually(lambda: self.position() > start)

    def position(self):
        """In seconds, as the player gives it. playerctl's own count runs on while a track is loading."""
        position = subprocess.check_output(READ_POSITION, env=self.variables, text=True)
        return int(position.split()[-1]) / 1_000_000

    @contextmanager
    def terminal(self, columns=100, rows=24):
        terminal = Tmux(self)
        shell = "PS1='$ ' bash --norc --noprofile --noediting"
        terminal.tmux("-f", os.devnull, "new-session", "-d", "-x", str(columns), "-y", str(rows), shell)
        try:
            terminal.shows("$")
            yield terminal
        finally:
            terminal.tmux("kill-server")

    @contextmanager
    def player(self, *arguments, **size):
        with self.terminal(**size) as terminal:
            terminal.launch(*arguments)
            yield terminal
            if terminal.is_full_screen():
                terminal.press("C-c")
                eventually(lambda: not terminal.is_full_screen())


class Tmux:
    def __init__(self, machine):
        self.machine = machine

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-S", self.machine.folder / "tmux", *arguments]
        return subprocess.check_output(command, env=self.machine.variables, text=True)

    def launch(self, *arguments):
        self.enter(shlex.join([str(EARSHOT), "play", *arguments]))
        self.shows("1 Library" if not arguments else "3 Queue")

    def quit(self):
        self.press("q")
        eventually(lambda: not self.is_full_screen() and self.fact("pane_current_command") == "bash")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", text.replace(";", r"\;") if text.endswith(";") else text)

    def enter(self, text):
        self.type(text)
        self.press("Enter")

    def text(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def shows(self, *texts, without=None):
        """Each is a text or a pattern. Returns the screen."""

        def check():
            screen = self.text()
            found = all(re.search(t, screen) if isinstance(t, re.Pattern) else t in screen for t in texts)
            return found and not (without and without in screen) and screen

        try:
            return eventually(check)
        except AssertionError:
            pytest.fail(f"Expected {texts} without {without!r} on:\n{self.text()}")

    def fact(self, name):
        return self.tmux("display-message", "-p", f"#{{{name}}}").strip()

    def is_full_screen(self):
        return self.fact("alternate_on") == "1"

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def player_id(self):
        """The one child of this terminal's shell."""
        shell = self.fact("pane_pid")
        with open(f"/proc/{shell}/task/{shell}/children") as children:
            return int(children.read())


def width(text):
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text
    )


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def desktop(tmp_path, sound_card):
    """A machine with a sound card and a session bus."""
    address = f"unix:path={tmp_path}/session"
    with running(["dbus-daemon", "--session", "--nofork", f"--address={address}"]):
        eventually((tmp_path / "session").exists)
        yield Machine(tmp_path, DBUS_SESSION_BUS_ADDRESS=address, PULSE_SERVER=sound_card["PULSE_SERVER"])
