"""The main path in WebKitGTK, the nearest thing to Safari that runs here."""

import glob
import socket
import subprocess

import pytest
from app import AUDIO
from harness import PASSWORD, Server, eventually, running
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.options import Options
from sound import WITHOUT_FLAC, make_long_disc, make_noise, parts_made


@pytest.fixture
def webkit(sound_card):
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


def test_a_listener_plays_queues_seeks_undoes_and_comes_back_in_webkit(demo, webkit):
    app = WebKitApp(webkit, demo)
    texts, click, audio, hears = app.texts, app.click, app.audio, app.hears
    click(".sections button", "Home")
    click(".tile", "Advanced Research")
    first, second, third, *_ = eventually(lambda: texts(".row-title"))
    click(".row-main", first)
    hears(first)

    click(".mini-player-open")
    click(".full-player [aria-label=Queue]")
    eventually(lambda: texts(".queue .row-title")[1:3] == [first, second])
    click(".queue li:nth-child(3) .row-more")
    click(".choices button", "Remove from queue")
    eventually(lambda: texts(".queue .row-title")[2] == third)
    click(".notices button", f"Undo remove {second}")

    click(".mini-player-open")
    eventually(lambda: texts(".heading"))
    click(".mini-player-open")
    app.seek_to_middle()
    eventually(lambda: 0.4 < audio("currentTime") / audio("duration") < 0.6)
    app.skip(audio("duration") - audio("currentTime") - 2)
    hears(second)

    click(".full-player [aria-label=Pause]")
    webkit.get(demo.url)
    eventually(lambda: texts(".full-player h2")[:1] == [second])
    assert audio("paused")
    click(".full-player [aria-label=Play]")
    hears(second)


def test_webkit_plays_and_seeks_a_transcode_that_is_far_from_finished(tmp_path, music, webkit):
    make_long_disc(music / "disc.flac")
    with Server(tmp_path, music) as server:
        app = WebKitApp(webkit, server.scanned(), WITHOUT_FLAC)
        app.click(".row-main", "Long")
        app.hears("Long")
        assert "/aac256?" in app.audio("currentSrc")
        webkit.find_element(By.TAG_NAME, "body").send_keys("p")
        app.seek_to_middle()
        eventually(lambda: 800 < app.audio("currentTime") < 1000)
        app.hears("Long")
        assert 800 < app.audio("currentTime") < 1000
        assert 0 < parts_made(server) < 100


def test_webkit_goes_from_one_remux_to_the_next_and_seeks_in_each(tmp_path, music, webkit):
    names = ["1.mp3", "2.flac", "3.flac", "4.m4a"]
    for name in names:
        tags = ["-metadata", f"title={name}", "-metadata", "album=All", "-metadata", f"track={name[0]}"]
        make_noise(music / name, 90, "-ac", "1", *tags)
    with Server(tmp_path, music) as server:
        app = WebKitApp(webkit, server.scanned())
        app.click(".row-main", names[0])
        for name in names:
            app.hears(name)
            assert app.audio("src").startswith("blob:") == (name != "1.mp3")
            assert app.audio("currentTime") < 30
            app.skip(88.5 - app.audio("currentTime"))
        eventually(lambda: app.audio("ended"))
