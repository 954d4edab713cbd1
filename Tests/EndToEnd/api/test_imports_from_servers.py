"""Imports from a running Supysonic, from a second Earshot, and through a NetEase gateway."""

import shutil

import pytest

from support import supysonic
from support.imports import Importer, changes, listening_data
from support.music import make_track
from support.server import PASSWORD, Server
from support.subsonic.app import Subsonic
from support.waiting import eventually

pytestmark = pytest.mark.background


def account(url, username="admin", password=PASSWORD):
    return {"address": url, "username": username, "password": password}


def refusal(client, body):
    return client.post("/api/v1/import-sources/server", json=body).json()["error"]["reason"]["type"]


def test_from_a_real_supysonic_whose_password_is_not_kept(home_server, commute_music, tmp_path):
    importer = Importer(home_server.api)
    with supysonic.supysonic(tmp_path / "supysonic", commute_music) as other:
        found = other.call("search3", query="", songCount=100)["searchResult3"]
        songs = {song["title"]: song["id"] for song in found["song"]}
        other.call("star", id=songs["遗憾"])
        other.call("star", albumId=next(album["id"] for album in found["album"] if album["name"] == "Red"))
        other.call(
            "star", artistId=next(artist["id"] for artist in found["artist"] if artist["name"] == "Bob")
        )
        other.call("setRating", id=songs["Red 3"], rating=4)
        other.call("createPlaylist", name="通勤", songId=[songs["Green 2"], songs["铁窗"]])

        assert (
            refusal(home_server.api, account(other.url, supysonic.USER, "wrong")) == "subsonicPasswordWrong"
        )
        started = importer.call(
            "import-sources/server", account(other.url, supysonic.USER, supysonic.PASSWORD)
        )
        preview = importer.settled(started)
    importer.confirm(preview)
    data = listening_data(home_server)
    assert data["playlists"] == {"Favourites": ["遗憾"], "通勤": ["Green 2", "铁窗"]}
    assert (data["stars"], data["ratings"]) == ({"album Red", "artist Bob"}, {"Red 3": 4})
    kept = b"".join(
        path.read_bytes() for path in [home_server.log, *home_server.data.rglob("*")] if path.is_file()
    )
    assert supysonic.PASSWORD.encode() not in kept
    assert supysonic.PASSWORD.encode().hex().encode() not in kept


def test_from_a_second_earshot(home_server, tmp_path):
    (home_server.music / "Mix.m3u").write_text("Ann/Red/1.mp3")
    eventually(lambda: "Mix" in home_server.playlists())
    items, app = home_server.by_title(), Subsonic(home_server)
    home_server.add_playlist("Both", [items["铁窗"], items["Red 1"]])
    home_server.change(*[{"type": "played", "item": items["Red 1"]["id"]}] * 3, days_ago=1)
    app.get("star", id=items["Red 2"]["id"], albumId=items["铁窗"]["albumID"])
    app.get("setRating", id=items["Red 2"]["artistID"], rating=2)
    app.get("createBookmark", id=items["Green 1"]["id"], position=9000)

    music = shutil.copytree(home_server.music, tmp_path / "other/music")
    with Server(tmp_path / "other", music) as other:
        importer = Importer(other.scanned().api)
        source = account(f"{home_server.url}/#/albums")
        importer.confirm(importer.settled(importer.call("import-sources/server", source)))
        assert listening_data(other) == listening_data(home_server) | {"plays": []}
        assert not importer.settled(importer.call("import-sources/server", source))["accounts"][0]["isNew"]

        other.add_guest()
        assert refusal(other.client("guest"), source) == "privateAddress"


def test_something_else_at_the_address_is_never_sent_the_password(home_server, site):
    site.pages["/rest/ping.view"] = "<p>Welcome</p>"
    assert refusal(home_server.api, account(site.url)) == "notASubsonicServer"
    assert [(request.query, request.body) for request in site.requests] == [({"f": "json"}, b"")]


def test_a_netease_link_needs_the_gateway_and_brings_the_playlist(discover_server, tmp_path):
    services, importer = discover_server.services, Importer(discover_server.api)
    absent, own = services.songs[:2]
    tags = {"title": own["name"], "artist": own["artists"][0]["name"]}
    make_track(discover_server.music / "own.mp3", "-ar", "8000", seconds=own["duration"] // 1000, **tags)
    eventually(lambda: own["name"] in discover_server.by_title())
    entries = [{"id": song["id"]} for song in (own, absent)]
    services.pages["/playlist/detail"] = {"code": 200, "playlist": {"name": "夜路", "trackIds": entries}}
    link = tmp_path / "link.txt"

    def preview(text):
        link.write_text(text)
        return importer.preview(link)

    shared = "分享歌单《夜路》: https://y.music.163.com/m/playlist?userid=5&id=4711 (来自@网易云音乐)"
    assert preview(shared)["failure"]["reason"]["type"] == "serviceOff"
    discover_server.switch_on("netEase")
    assert preview("https://music.163.com/#/song?id=1")["failure"]["reason"]["type"] == "netEaseLinkInvalid"
    assert changes(importer.confirm(preview(shared))) == {"playlists": 1, "playlistEntries": 2}
    assert importer.call("imports")[0]["name"] == "夜路"
    assert services.asked("/playlist/detail")[0].query["id"] == "4711"
    assert discover_server.playlists()["夜路"][0] == own["name"]
