"""Libraries as people really keep them, questioned through OpenSubsonic."""

import os

import pytest
from harness import PASSWORD, Server, eventually, make_album
from messy_library.build import build
from messy_library.cases import CASES
from messy_library.catalogue import Catalogue
from messy_library.check import check
from subsonic_client import Client

pytestmark = pytest.mark.background


@pytest.fixture(scope="module")
def messy(tmp_path_factory):
    music = tmp_path_factory.mktemp("messy")
    for case in CASES:
        build(case, music)
    with Server(tmp_path_factory.mktemp("server"), music) as server:
        yield Catalogue(Client(server.scanned().url, "admin", PASSWORD))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_messy_folder_comes_out_right(messy, case):
    assert check(case, messy) == []


def test_a_real_soundtrack_by_many_hands_is_one_album(tmp_path):
    with Server(tmp_path, os.environ["EARSHOT_WESNOTH_MUSIC"]) as server:
        albums = Catalogue(Client(server.scanned().url, "admin", PASSWORD)).album_list
    assert [(album["name"], album["songCount"]) for album in albums] == [("The Battle for Wesnoth OST", 41)]


def test_a_scan_that_is_killed_half_way_goes_on_from_there(tmp_path, music):
    make_album(music, "Ann", "0", [str(number) for number in range(20)])
    for album in range(1, 1000):
        (music / str(album)).mkdir()
        for path in (music / "Ann/0").iterdir():
            os.link(path, music / str(album) / path.name)

    with Server(tmp_path, music) as server:
        client = server.client()
        stored = eventually(lambda: client.get("/api/v1/library").json()["tracks"])
        server.process.kill()
        server.process.wait()
        server.start()
        read = int(server.printed(r"Scanned 20000 audio files .* (\d+) read")[1])
        assert 0 < read <= 20_000 - stored
        assert client.get("/api/v1/library").json()["tracks"] == 20_000


def test_a_music_folder_that_goes_away_is_all_back_by_itself_when_it_returns(tmp_path, music):
    make_album(music, "Ann", "First", ["One", "Two"])
    with Server(tmp_path, music) as server:
        client = server.scanned().client()
        before = server.items(client)
        music.rename(tmp_path / "unmounted")
        eventually(lambda: client.get("/api/v1/library").json()["tracks"] == 0)
        (tmp_path / "unmounted").rename(music)
        assert eventually(lambda: server.items(client)) == before
