"""Tests wait on a condition, never on a sleep."""

import time


def eventually(condition, seconds=60):
    """Returns the condition's first true value. The limit only keeps a broken test from hanging."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, "The condition never came true."
        # Asking costs processor time, so what is slow to come is asked for less often.
        time.sleep(min(0.02 + waited / 8, 0.25))
    return value
