import os
from pathlib import Path

import pytest
from app import PHONE, App
from harness import Server
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def demo_music():
    """Debian's singularity-music, which scripts/test unpacks."""
    return Path(os.environ["EARSHOT_DEMO_MUSIC"])


@pytest.fixture(scope="session")
def demo(tmp_path_factory, demo_music):
    with Server(tmp_path_factory.mktemp("demo"), demo_music) as server:
        yield server.scanned()


@pytest.fixture
def music(tmp_path):
    (tmp_path / "music").mkdir()
    return tmp_path / "music"


@pytest.fixture(scope="session")
def launch():
    """Starts Debian's Chromium with its usual autoplay rules, so that a missing gesture is a failure."""
    with sync_playwright() as playwright:
        yield lambda **options: playwright.chromium.launch(executable_path="/usr/bin/chromium", **options)


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def open_app(browser):
    """Opens a fresh profile. The test fails if a script throws or breaks the security policy."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    def open_app(device=PHONE, **options):
        contexts.append(browser.new_context(**device, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return App(page)

    yield open_app
    for context in contexts:
        context.close()
    assert errors == []
