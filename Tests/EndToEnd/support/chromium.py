"""Starts Chromium, and opens the web app in it."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from support.environment import THOROUGH
from support.processes import share_priority
from support.web_app import PHONE, App

FULL_CHROMIUM = "/usr/bin/chromium"
# The headless shell is the same engine without the browser around it, and takes half the processor time.
USUAL_CHROMIUM = FULL_CHROMIUM if THOROUGH else "/usr/bin/chromium-headless-shell"
NAMES_LEAD_HERE = "--host-resolver-rules=MAP * 127.0.0.1"
# With no GPU, drawing the animations is a large part of a test's work.
USUAL_MOTION = {} if THOROUGH else {"reduced_motion": "reduce"}


@contextmanager
def chromium_trusting(certificate, launch, home):
    """Chromium reads what its user trusts from the home folder."""
    store = home / ".pki/nssdb"
    store.mkdir(parents=True)
    for arguments in (["-N", "--empty-password"], ["-A", "-n", "Earshot", "-t", "C,,", "-i", certificate]):
        subprocess.run(["certutil", "-d", f"sql:{store}", *arguments], check=True)
    with launch(FULL_CHROMIUM, env=os.environ | {"HOME": str(home)}, args=[NAMES_LEAD_HERE]) as browser:
        yield browser


def browser_process_id(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return next(process["id"] for process in processes if process["type"] == "browser")


def is_background(request):
    return request.node.get_closest_marker("background") and not request.node.get_closest_marker("timed")


@pytest.fixture(autouse=True)
def time_limit_of_expectations(request):
    """At low priority, a test may have to wait for the processor."""
    expect.set_options(timeout=60_000 if is_background(request) else 20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def launch(playwright):
    """Starts Debian's Chromium with its usual autoplay rules, so that a missing gesture is a failure."""

    def launch(program=USUAL_CHROMIUM, **options):
        browser = playwright.chromium.launch(executable_path=program, **options)
        share_priority(os.getsid(browser_process_id(browser)))
        return browser

    return launch


@pytest.fixture(scope="session")
def browsers(launch):
    """Gives the browser of that program, which is started when it is first needed."""
    with ExitStack() as stack:
        yield cache(lambda program: stack.enter_context(launch(program)))


@pytest.fixture
def browser(request, browsers):
    return browsers(FULL_CHROMIUM if request.node.get_closest_marker("full_chromium") else USUAL_CHROMIUM)


@pytest.fixture
def open_app(request, browser):
    """Opens a fresh profile. The test fails if a script throws or breaks the security policy."""
    contexts, errors, allowed = [], [], ["Failed to load resource"]
    motion = {} if request.node.get_closest_marker("animated") else USUAL_MOTION

    def note(message):
        if message.type == "error" and not any(text in message.text for text in allowed):
            errors.append(message.text)

    def open_app(device=PHONE, script=None, allowed_errors=(), **options):
        allowed.extend(allowed_errors)
        contexts.append(browser.new_context(**device, **motion | options))
        if is_background(request):
            contexts[-1].set_default_timeout(60_000)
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
