"""A private sound card, and what it has played."""

import os
from contextlib import contextmanager

import pytest

from support.processes import running
from support.signals import RATE
from support.waiting import eventually


@contextmanager
def recording(path, sound_card):
    """Writes what the card plays to a file, until a moment after the block has ended."""
    command = ["parec", "--device=card.monitor", "--format=float32le", "--channels=1", f"--rate={RATE}"]
    with path.open("wb") as file, running([*command, "--latency-msec=200"], env=sound_card, stdout=file):
        eventually(lambda: path.stat().st_size)
        yield
        size = path.stat().st_size
        eventually(lambda: path.stat().st_size > size + RATE)


@pytest.fixture
def sound_card(tmp_path):
    """The environment that leads to a private PulseAudio, whose one output goes nowhere."""
    socket = tmp_path / "card"
    variables = os.environ | {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    modules = [
        "module-null-sink sink_name=card",
        f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]
    command = [
        "pulseaudio",
        "-n",
        "--exit-idle-time=-1",
        "--log-level=error",
        *(f"--load={m}" for m in modules),
    ]
    variables["PULSE_SERVER"] = f"unix:{socket}"
    with running(command, env=variables):
        eventually(socket.exists)
        yield variables
