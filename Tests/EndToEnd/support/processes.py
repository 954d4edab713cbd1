"""Starts programs, and looks at what they have started."""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from support.environment import EARSHOT, environment


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def share_priority(process_id):
    """Gives this process's priority to one that leads a session of its own.

    Linux shares the processor between sessions first, and heeds a process's niceness only within its session.
    """
    if niceness := os.nice(0):
        with suppress(OSError):
            Path(f"/proc/{process_id}/autogroup").write_text(str(niceness))


def start_in_own_session(command, **options):
    """For Earshot, whose jobs at the lowest priority would otherwise wait behind every other test."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    share_priority(process.pid)
    return process


def earshot(*arguments, seconds=120, **variables):
    """Runs a command of Earshot's to its end."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with start_in_own_session([EARSHOT, *arguments], env=environment(**variables), **pipes) as process:
        try:
            output, errors = process.communicate(timeout=seconds)
        finally:
            process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


def children(process):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if path.read_text().rpartition(")")[2].split()[1] == str(process.pid):
                found.append(path.parent)
    return found


@contextmanager
def reserved_port():
    """A port that nothing else is given. A program that sets SO_REUSEADDR, as Go's do, can listen on it."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
