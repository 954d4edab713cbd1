"""Starts programs, and looks at what they have started."""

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


def earshot(*arguments, **variables):
    command = [EARSHOT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=environment(**variables), timeout=60)


def children(process):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if path.read_text().rpartition(")")[2].split()[1] == str(process.pid):
                found.append(path.parent)
    return found
