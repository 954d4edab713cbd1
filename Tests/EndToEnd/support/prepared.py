"""Folders that are slow to fill, and so are filled once for all of a run's processes.

They are kept where EARSHOT_PREPARED says, or else in a folder for this process and its children.
"""

import fcntl
import os
import shutil
import tempfile
from pathlib import Path

if "EARSHOT_PREPARED" not in os.environ:
    # It is removed when the process ends.
    own_folder = tempfile.TemporaryDirectory(prefix="earshot-prepared-")
    os.environ["EARSHOT_PREPARED"] = own_folder.name


def prepared(name, fill):
    """The folder of that name, once `fill(folder)` has returned in this process or another.

    Tests only read it. One that changes what is in it takes a copy.
    """
    folder = Path(os.environ["EARSHOT_PREPARED"], name)
    is_filled = folder.with_name(f"{name}.filled")
    with folder.with_name(f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_filled.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            is_filled.touch()
    return folder
