"""A real server that is stopped and started while its drives come, go and move."""

import os
import shutil

import pytest

from support.music import make_album, make_track
from support.server import PASSWORD, Server
from support.waiting import eventually

pytestmark = pytest.mark.background


def favourites(client):
    entries = client.get("/api/v1/playlists/favourites/entries").json()["items"]
    return [entry["item"]["id"] for entry in entries]


def test_a_drive_that_is_away_and_returns_elsewhere_keeps_its_listeners_and_their_stars(tmp_path):
    kids, parents = tmp_path / "kids", tmp_path / "parents"
    song = make_track(kids / "Night/1.mp3", seconds=3, title="Lullaby", artist="Ann", album="Night")
    make_track(parents / "Late/1.mp3", seconds=9, title="Adult", artist="Bob", album="Late")
    with Server(tmp_path, [kids, parents]) as server:
        owner, lullaby = server.scanned().client(), server.by_title()["Lullaby"]["id"]
        (folder,) = [one for one in owner.get("/api/v1/users").json()["folders"] if one["path"] == str(kids)]
        rights = {"mayEdit": False, "mayCreate": False, "folders": [folder["number"]]}
        owner.post("/api/v1/users", json={"username": "kid", "password": PASSWORD, "rights": rights})
        kid = server.client("kid")
        star = {"type": "addEntries", "playlist": "favourites", "entries": [{"id": lullaby, "item": lullaby}]}
        kid.post("/api/v1/operations", json={"operations": [{"id": "1", "madeAt": 1, "change": star}]})
        assert favourites(kid) == [lullaby]

        server.stop()
        shutil.copytree(song.parent, parents / "Night")
        shutil.move(kids, tmp_path / "unplugged")
        server.start()
        server.scanned().printed(f"{kids} does not exist")
        assert (sorted(server.by_title()), server.items(kid)) == (["Adult", "Lullaby"], [])

        server.stop()
        server.music = [shutil.move(tmp_path / "unplugged", tmp_path / "usb"), parents]
        server.start()
        server.scanned().printed("is now at")
        eventually(lambda: favourites(kid) == [lullaby])
        assert [item["title"] for item in server.items(kid)] == ["Lullaby"]


@pytest.mark.timed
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
