"""The web app in WebKitGTK, the nearest thing to Safari that runs here."""

import glob
import socket
import subprocess
from contextlib import contextmanager

from app import AUDIO
from harness import PASSWORD, eventually, running
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.options import Options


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

    with running(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE
    ) as screen:
        variables = sound_card | {
            "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
            "NO_AT_BRIDGE": "1",
        }
        with running(["WebKitWebDriver", f"--port={port}"], env=variables):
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
                self.browser.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
                element.click()
            except (ValueError, IndexError, WebDriverException):
                return False
            return True

        eventually(attempt)

    def audio(self, name):
        return self.browser.execute_script(f"return ({AUDIO})(arguments[0])", name)

    def skip(self, seconds):
        self.browser.execute_script("document.querySelector('audio').currentTime += arguments[0]", seconds)

    def seek_to_middle(self):
        """A click on a player that is still sliding in would miss."""
        is_still = "return document.querySelector('.full-player')?.getAnimations().length === 0"
        eventually(lambda: self.browser.execute_script(is_still))
        self.click(".full-player .scrubber input")

    def hears(self, title):
        eventually(
            lambda: self.texts(".mini-player .item-label-title") == [title] and self.audio("readyState") >= 3
        )
        start = self.audio("currentTime")
        eventually(lambda: self.audio("currentTime") > start + 0.2)
