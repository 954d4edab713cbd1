"""The main path in WebKitGTK, the nearest thing to Safari that runs here."""

import glob
import socket
import subprocess

import pytest
from harness import PASSWORD, eventually, running
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.webkitgtk.options import Options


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


def test_a_listener_plays_queues_seeks_undoes_and_comes_back_in_webkit(demo, webkit):
    def texts(selector):
        return webkit.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector
        )

    def click(selector, text=""):
        def attempt():
            try:
                element = webkit.find_elements(By.CSS_SELECTOR, selector)[
                    [text in one for one in texts(selector)].index(True)
                ]
                webkit.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
                element.click()
            except (ValueError, IndexError, WebDriverException):
                return False
            return True

        eventually(attempt)

    def audio(name):
        return webkit.execute_script(f"return document.querySelector('audio').{name}")

    def hears(title):
        eventually(lambda: texts(".mini-player .item-label-title") == [title] and audio("readyState") >= 3)
        start = audio("currentTime")
        eventually(lambda: audio("currentTime") > start + 0.2)

    webkit.get(demo.url)
    eventually(lambda: webkit.find_elements(By.NAME, "username"))[0].send_keys("admin")
    webkit.find_element(By.CSS_SELECTOR, "[type=password]").send_keys(PASSWORD)
    click("[type=submit]")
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
    click(".full-player .scrubber input")
    eventually(lambda: 0.4 < audio("currentTime") / audio("duration") < 0.6)
    webkit.execute_script(
        "const audio = document.querySelector('audio'); audio.currentTime = audio.duration - 2"
    )
    hears(second)

    click(".full-player [aria-label=Pause]")
    webkit.get(demo.url)
    eventually(lambda: texts(".full-player h2")[:1] == [second])
    assert audio("paused")
    click(".full-player [aria-label=Play]")
    hears(second)
