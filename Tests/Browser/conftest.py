import os
import shutil
from pathlib import Path

import pytest
from app import PHONE, App
from harness import Server, eventually, make_album, make_cover, make_track, running
from link import Link
from mutagen.easyid3 import EasyID3
from playwright.sync_api import expect, sync_playwright
from webkit_app import running_webkit

pytest_plugins = ["studio", "catalogs", "outside", "broadcaster", "sound", "machines"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def demo_music():
    """Debian's singularity-music, which scripts/test unpacks."""
    return Path(os.environ["EARSHOT_DEMO_MUSIC"])


@pytest.fixture(scope="session")
def demo(tmp_path_factory, demo_music):
    with Server(tmp_path_factory.mktemp("demo"), demo_music) as server:
        yield server.scanned()


@pytest.fixture(scope="session")
def shelf_music(tmp_path_factory):
    """Five albums of one-minute tones, whose tracks are named "Red 1" and so on. Red has discs and lyrics."""
    music = tmp_path_factory.mktemp("shelf")
    albums = [
        ("Ann", "Red", 12),
        ("Ann", "Blue", 3),
        ("Bob", "Green", 3),
        ("Bob", "Gold", 2),
        ("周深", "Gray", 2),
    ]
    for artist, album, count in albums:
        titles = [f"{album} {number}" for number in range(1, count + 1)]
        make_album(music, artist, album, titles, seconds=60, genre="Jazz" if artist == "Ann" else "Pop")
        make_cover(music / artist / album / "cover.jpg", album)
    for number in range(1, 13):
        tags = EasyID3(music / f"Ann/Red/{number}.mp3")
        tags["discnumber"] = "1" if number <= 8 else "2"
        tags.save()
    (music / "Ann/Red/1.lrc").write_text("".join(f"[00:{2 * line:02}.00]Line {line}\n" for line in range(29)))
    return music


@pytest.fixture
def shelf(tmp_path, shelf_music):
    """A server of its own for that music, which nobody has played yet."""
    with Server(tmp_path, shelf_music) as server:
        yield server.scanned()


@pytest.fixture(scope="session")
def commute_music(tmp_path_factory):
    """Tracks of 1.6 MB, or four segments, and 40 seconds. The first has lyrics."""
    music = tmp_path_factory.mktemp("commute")
    for artist, album, titles in [
        ("许美静", "都是夜归人", ["城里的月光", "遗憾", "铁窗"]),
        ("Ann", "Red", [f"Red {number}" for number in range(1, 6)]),
        ("Bob", "Green", ["Green 1", "Green 2"]),
    ]:
        make_album(music, artist, album, titles, "-b:a", "320k", seconds=40)
        make_cover(music / artist / album / "cover.jpg", album if album.isascii() else None)
    (music / "许美静/都是夜归人/1.lrc").write_text("[00:00.00]每颗心上某一个地方\n")
    return music


@pytest.fixture
def home(tmp_path, commute_music):
    """A server of its own for a copy of that music."""
    music = shutil.copytree(commute_music, tmp_path / "commute")
    with Server(tmp_path, music, EARSHOT_TRUST_PROXY="127.0.0.1") as server:
        yield server.scanned()


@pytest.fixture
def link(home):
    with Link(home.port) as link:
        yield link


@pytest.fixture
def music(tmp_path):
    (tmp_path / "music").mkdir()
    return tmp_path / "music"


@pytest.fixture
def small_library(music):
    for number in (1, 2, 3):
        tags = {
            "artist": "周杰倫",
            "album": "范特西",
            "date": "2001",
            "track": number,
            "disc": 1,
            "genre": "Pop",
        }
        make_track(music / f"a/{number}.flac", seconds=1, title=f"第{number}首", **tags)
    make_track(music / "untagged.mp3", seconds=1)
    (music / "a/2.lrc").write_text("[00:00.50]歌词")
    (music / "Mix.m3u").write_text("a/2.flac\ngone.mp3")
    make_cover(music / "a/cover.jpg")
    (music / "a/broken.mp3").write_text("not music")
    return music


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


@pytest.fixture
def sound_card(tmp_path):
    """The environment that leads to a private PulseAudio, whose one output goes nowhere."""
    socket = tmp_path / "card"
    variables = os.environ | {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    modules = [
        "module-null-sink sink_name=card",
        f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]
    command = [
        "pulseaudio",
        "-n",
        "--exit-idle-time=-1",
        "--log-level=error",
        *(f"--load={m}" for m in modules),
    ]
    variables["PULSE_SERVER"] = f"unix:{socket}"
    with running(command, env=variables):
        eventually(socket.exists)
        yield variables


@pytest.fixture
def webkit(sound_card):
    with running_webkit(sound_card) as browser:
        yield browser
