"""Where the built product is, and the environment in which it runs."""

import os
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
EARSHOT = PROJECT / "dist/bin/earshot"
# Whether tests that repeat at random do so many times more.
THOROUGH = "EARSHOT_THOROUGH" in os.environ


def environment(**variables):
    return {name: value for name, value in os.environ.items() if not name.startswith("EARSHOT_")} | variables


def studio_downloads():
    """Where scripts/test has put Piper's wheels, a copy of the hub's voices, Ollama and its model."""
    return Path(os.environ["EARSHOT_STUDIO_DOWNLOADS"])
