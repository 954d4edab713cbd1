"""Starts Chromium, and opens the web app in it."""

import pytest
from playwright.sync_api import expect, sync_playwright

from support.web_app import PHONE, App

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def launch(playwright):
    """Starts Debian's Chromium with its usual autoplay rules, so that a missing gesture is a failure."""
    return lambda **options: playwright.chromium.launch(executable_path="/usr/bin/chromium", **options)


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def open_app(browser):
    """Opens a fresh profile. The test fails if a script throws or breaks the security policy."""
    contexts, errors, allowed = [], [], ["Failed to load resource"]

    def note(message):
        if message.type == "error" and not any(text in message.text for text in allowed):
            errors.append(message.text)

    def open_app(device=PHONE, script=None, allowed_errors=(), **options):
        allowed.extend(allowed_errors)
        contexts.append(browser.new_context(**device, **options))
        page = contexts[-1].new_page()
        if script:
            contexts[-1].add_init_script(script)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return App(page)

    yield open_app
    for context in contexts:
        context.close()
    assert errors == []
