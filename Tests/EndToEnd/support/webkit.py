"""The web app in WebKitGTK, the nearest thing to Safari that runs here."""

import glob
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.options import Options

from support.processes import running
from support.server import PASSWORD
from support.waiting import eventually
from support.web_app import AUDIO

WINDOW_PROGRAM = Path(__file__).with_name("webkit_window.py")

# WebKit's driver clicks where an element was, so it misses one that is being carried along by an animation,
# or by the app going back to where the page was scrolled.
BRING_TO_REST = """
const [element, done] = arguments;
const nextFrame = () => new Promise(requestAnimationFrame);
const isAnimated = () => document.getAnimations().some((animation) =>
    animation.timeline === document.timeline &&
    animation.effect.getComputedTiming().endTime !== Infinity &&
    animation.effect.target.contains(element));
element.scrollIntoView({ block: "center" });
const { top } = element.getBoundingClientRect();
nextFrame().then(nextFrame).then(() => done(element.getBoundingClientRect().top === top && !isAnimated()));
"""


@contextmanager
def virtual_screen():
    """Yields the variables that lead a program to it."""
    # By default it restarts when its last client leaves, and drops a program that is just connecting.
    command = ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with running(command, stdout=subprocess.PIPE) as screen:
        yield {
            "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
            "NO_AT_BRIDGE": "1",
            # There is no GPU, and Mesa's stand-in for one now and then crashes WebKit's painting threads.
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }


@contextmanager
def running_webkit(sound_card):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = Options()
    (options.binary_location, *_) = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
    options.add_argument("--automation")

    def is_listening():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    with virtual_screen() as screen, running(["WebKitWebDriver", f"--port={port}"], env=sound_card | screen):
        eventually(is_listening)
        driver = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
        with webdriver.Remote(driver, options=options) as browser:
            browser.set_window_size(500, 950)
            yield browser


class WebKitApp:
    def __init__(self, browser, server, script=""):
        """Signs in, after running the script."""
        self.browser = browser
        browser.get(server.url)
        eventually(lambda: browser.find_elements(By.NAME, "username"))[0].send_keys("admin")
        browser.execute_script(script)
        browser.find_element(By.CSS_SELECTOR, "[type=password]").send_keys(PASSWORD)
        self.click("[type=submit]")

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector
        )

    def click(self, selector, text=""):
        def attempt():
            try:
                element = self.browser.find_elements(By.CSS_SELECTOR, selector)[
                    [text in one for one in self.texts(selector)].index(True)
                ]
                if not self.browser.execute_async_script(BRING_TO_REST, element):
                    return False
                element.click()
            except (ValueError, IndexError, WebDriverException):
                return False
            return True

        eventually(attempt)

    def wait_for_worker(self):
        has_worker = "return !!navigator.serviceWorker.controller"
        eventually(lambda: self.texts("main") and self.browser.execute_script(has_worker))

    def open_album(self, item):
        self.browser.execute_script("location.hash = arguments[0]", f"#/album/{item['albumID']}")
        eventually(lambda: item["title"] in self.texts(".row-title"))

    def audio(self, name):
        return self.browser.execute_script(f"return ({AUDIO})(arguments[0])", name)

    def skip_to(self, seconds):
        """From the track's start, which need not be that of the element's timeline."""
        distance = seconds - self.audio("currentTime")
        self.browser.execute_script("document.querySelector('audio').currentTime += arguments[0]", distance)

    def seek_to_middle(self):
        self.click(".full-player .scrubber input")

    def hears(self, title):
        eventually(
            lambda: self.texts(".mini-player .item-label-title") == [title] and self.audio("readyState") >= 3
        )
        start = self.audio("currentTime")
        eventually(lambda: self.audio("currentTime") > start + 0.2)


@pytest.fixture
def webkit(sound_card):
    with running_webkit(sound_card) as browser:
        yield browser
