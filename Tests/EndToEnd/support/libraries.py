"""Music folders that many tests share, and servers for them."""

import os
import shutil
from pathlib import Path

import pytest
from link import Link
from mutagen.easyid3 import EasyID3

from support.music import make_album, make_cover, make_track
from support.prepared import prepared
from support.prepared_data import copy_scanned_data
from support.server import Server


@pytest.fixture(scope="session")
def demo_music():
    """Debian's singularity-music, which scripts/test unpacks."""
    return Path(os.environ["EARSHOT_DEMO_MUSIC"])


@pytest.fixture(scope="session")
def demo(tmp_path_factory, demo_music):
    with Server(tmp_path_factory.mktemp("demo"), demo_music) as server:
        yield server.scanned()


@pytest.fixture(scope="session")
def tone_music():
    """Five albums of one-minute tones, whose tracks are named "Red 1" and so on. Red has discs and lyrics."""

    def fill(music):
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
        (music / "Ann/Red/1.lrc").write_text(
            "".join(f"[00:{2 * line:02}.00]Line {line}\n" for line in range(29))
        )

    return prepared("tones", fill)


@pytest.fixture
def tone_server(tmp_path, tone_music):
    """A server of its own for that music, which nobody has played yet."""
    copy_scanned_data(tone_music, tmp_path, is_cached=True)
    with Server(tmp_path, tone_music) as server:
        yield server.scanned()


@pytest.fixture(scope="session")
def commute_music():
    """Tracks of 1.6 MB, or four segments, and 40 seconds. The first has lyrics."""

    def fill(music):
        for artist, album, titles in [
            ("许美静", "都是夜归人", ["城里的月光", "遗憾", "铁窗"]),
            ("Ann", "Red", [f"Red {number}" for number in range(1, 6)]),
            ("Bob", "Green", ["Green 1", "Green 2"]),
        ]:
            make_album(music, artist, album, titles, "-b:a", "320k", seconds=40)
            make_cover(music / artist / album / "cover.jpg", album if album.isascii() else None)
        (music / "许美静/都是夜归人/1.lrc").write_text("[00:00.00]每颗心上某一个地方\n")

    return prepared("commute", fill)


@pytest.fixture
def home_server(tmp_path, commute_music):
    """A server of its own for a copy of that music."""
    music = shutil.copytree(commute_music, tmp_path / "commute")
    copy_scanned_data(commute_music, tmp_path, is_cached=True)
    with Server(tmp_path, music, EARSHOT_TRUST_PROXY="127.0.0.1") as server:
        yield server.scanned()


@pytest.fixture
def link(home_server):
    with Link(home_server.port) as link:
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


@pytest.fixture
def demo_songs(demo_music):
    return [demo_music / f"{title}.ogg" for title in ("Coherence", "Nebula", "Deprecation")]


@pytest.fixture(scope="module")
def household_folders(tmp_path_factory):
    music = tmp_path_factory.mktemp("household")
    make_album(music / "grown-ups", "Ann", "Red", ["Red 1"])
    make_album(music / "children", "Bob", "Green", ["Green 1"])
    return [music / "grown-ups", music / "children"]


@pytest.fixture
def household_server(tmp_path, household_folders):
    with Server(tmp_path, household_folders) as server:
        yield server.scanned()
