"""What OpenSubsonic apps share with the web app: playlists, the queue, bookmarks and plays."""

import shutil

import pytest

from support.music import make_album
from support.server import Server
from support.subsonic.app import Subsonic, titles
from support.waiting import eventually

pytestmark = pytest.mark.background

OUTSIDE_SONG = "netease-1"


@pytest.fixture(scope="module")
def albums(tmp_path_factory):
    music = tmp_path_factory.mktemp("albums")
    for artist, album, genre in [("Ann", "Red", "Jazz"), ("Bob", "Green", "Jazz"), ("周深", "Gray", "Pop")]:
        make_album(music, artist, album, [f"{album} {n}" for n in range(1, 5)], seconds=2.6, genre=genre)
    (music / "Mix.m3u").write_text("Ann/Red/1.mp3\nnowhere.mp3")
    return music


@pytest.fixture
def server(tmp_path, albums):
    with Server(tmp_path, shutil.copytree(albums, tmp_path / "music")) as server:
        server.scanned().sql(
            "INSERT INTO outside_item (id, kind, title, duration, format)"
            " VALUES (?, 'netease', 'Far', 9000, 'mp3')",
            OUTSIDE_SONG,
        )
        yield server


@pytest.fixture
def app(server):
    return Subsonic(server)


def rescan(app):
    app.get("startScan")
    eventually(lambda: not app.post("getScanStatus")["scanStatus"]["scanning"])


def save_web_queue(server, items, start, current):
    entries = [{"id": str(place), "item": item} for place, item in enumerate(items)]
    place = {"revision": f"r{current}", "start": str(start), "current": str(current), "position": 1200}
    server.post("queue", device="laptop", place=place, entries=entries, age=0)


def test_a_playlist_is_made_edited_replaced_and_deleted(app, server):
    one, two, three = app.ids("Red 1", "Red 2", "Red 3")
    made = app.get("createPlaylist", name="Road", songId=[one, two, one])
    assert (made["owner"], made["readonly"], made["public"], made["songCount"]) == ("admin", False, False, 3)
    road = made["id"]

    app.get(
        "updatePlaylist", playlistId=road, comment="夜 <&>", songIndexToRemove=[0, 1, 0], songIdToAdd=three
    )
    assert app.get("getPlaylist", id=road)["comment"] == "夜 <&>"
    assert server.playlists()["Road"] == ["Red 1", "Red 3"]
    app.compare_formats("getPlaylist", id=road)

    before = [entry["id"] for entry in server.get(f"playlists/{road}/entries")["items"]]
    app.get("createPlaylist", playlistId=road, name="Rail", songId=[three, one, two])
    assert server.playlists()["Rail"] == ["Red 3", "Red 1", "Red 2"]
    assert [entry["id"] for entry in server.get(f"playlists/{road}/entries")["items"]][:2] == before[::-1]

    app.get("deletePlaylist", id=road)
    assert "Rail" not in server.playlists()
    assert app.error("updatePlaylist", playlistId=road, name="Late") == 70


def test_a_song_from_an_outside_service_is_not_sent(app):
    assert [app.error(route, id=OUTSIDE_SONG) for route in ("stream", "download")] == [70, 70]


def test_a_refused_edit_changes_nothing(app, server):
    (one,) = app.ids("Red 1")
    road = app.get("createPlaylist", name="Road", songId=one)["id"]
    before = server.playlists()
    for code, wrong in [
        (70, {"songIdToAdd": [one, "none"]}),
        (70, {"songIdToAdd": OUTSIDE_SONG}),
        (0, {"songIndexToRemove": [0, 1]}),
        (0, {"songIndexToRemove": -1}),
        (0, {"comment": "x" * 2001}),
        (0, {"songIdToAdd": [one] * 20_000}),
    ]:
        assert app.post("updatePlaylist", playlistId=road, name="New", **wrong)["error"]["code"] == code
    assert app.error("createPlaylist", name="Other", songId="none") == 70
    assert app.error("createPlaylist", name="x" * 201) == 0
    assert app.error("createPlaylist", songId=one) == 10

    mix = app.get("getPlaylists")["playlist"][-1]
    assert (mix["name"], mix["readonly"], mix["songCount"]) == ("Mix", True, 1)
    assert app.error("updatePlaylist", playlistId=mix["id"], songIndexToRemove=0) == 50
    assert app.error("createPlaylist", playlistId=mix["id"], songId=one) == 50
    assert [app.error("deletePlaylist", id=each) for each in (mix["id"], "favourites")] == [50, 50]
    assert server.playlists() == before


def test_counts_and_indexes_pass_over_missing_and_outside_entries(app, server, tmp_path):
    gone, two, three, four = app.ids("Red 1", "Red 2", "Red 3", "Red 4")
    server.add_playlist("Road", [{"id": each} for each in (gone, OUTSIDE_SONG, two, three, four)])
    file = server.music / "Ann/Red/1.mp3"
    file.rename(tmp_path / "away")
    rescan(app)

    road = app.get("getPlaylist", id="Road")
    entries = road.pop("entry")
    assert titles(entries) == ["Red 2", "Red 3", "Red 4"]
    assert (road["songCount"], road["duration"]) == (3, sum(entry["duration"] for entry in entries))
    assert app.get("getPlaylists")["playlist"] == [road]

    app.get("updatePlaylist", playlistId="Road", songIndexToRemove=1)
    assert server.playlists()["Road"] == ["Far", "Red 2", "Red 4"]
    app.get("createPlaylist", playlistId="Road", songId=[four, two])
    (tmp_path / "away").rename(file)
    rescan(app)
    assert server.playlists()["Road"] == ["Red 1", "Far", "Red 4", "Red 2"]


def test_the_queue_carries_on_between_an_app_and_the_web_app(app, server):
    one, two, three = app.ids("Red 1", "Red 2", "Red 3")
    assert "entry" not in app.get("getPlayQueue")

    save_web_queue(server, [three, one, OUTSIDE_SONG, two, one], start=1, current=4)
    queue = app.get("getPlayQueueByIndex")
    assert titles(queue["entry"]) == ["Red 1", "Red 2", "Red 1"]
    assert (queue["currentIndex"], queue["position"], queue["changedBy"]) == (2, 1200, "Earshot")
    save_web_queue(server, [one, OUTSIDE_SONG, two, one], start=0, current=1)
    queue = app.get("getPlayQueue")
    assert (queue["current"], queue["position"]) == (two, 0)
    app.compare_formats("getPlayQueue")

    def on_the_web():
        place, entries = server.get("queue")["queue"]["place"], server.get("queue/entries")["items"]
        index = [entry["id"] for entry in entries].index(place["current"])
        return place["revision"], [entry["item"]["title"] for entry in entries], index, place["position"]

    app.get("savePlayQueueByIndex", id=[two, three, two], currentIndex=2, position=700, c="车" * 99)
    revision, *rest = on_the_web()
    assert rest == [["Red 2", "Red 3", "Red 2"], 2, 700]
    app.get("savePlayQueue", id=[two, three, two], current=three, position=900, c="车" * 99)
    assert on_the_web() == (revision, ["Red 2", "Red 3", "Red 2"], 1, 900)
    assert app.get("getPlayQueue")["changedBy"] == "车" * 24

    assert app.error("savePlayQueueByIndex", id=one, currentIndex=1) == 10
    assert app.error("savePlayQueueByIndex", id=one) == 10
    assert app.error("savePlayQueue", id=one, current=two) == 10
    assert app.post("savePlayQueue", id=[one] * 20_001)["error"]["code"] == 0
    assert on_the_web()[0] == revision
    app.get("savePlayQueue")
    assert server.get("queue") == {}


def test_bookmarks_are_kept_up_to_a_limit_and_follow_a_merged_track(app, server):
    one, two = app.ids("Red 1", "Red 2")
    app.get("createBookmark", id=one, position=500, comment="Solo")
    app.get("createBookmark", id=one, position=900, comment="Coda")
    (mark,) = app.get("getBookmarks")["bookmark"]
    assert (mark["position"], mark["comment"], mark["entry"]["bookmarkPosition"]) == (900, "Coda", 900)
    app.compare_formats("getBookmarks")
    assert app.error("createBookmark", id="none", position=1) == 70

    server.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)"
        " INSERT INTO bookmark (user_id, item, position, created_at, changed_at)"
        " SELECT id, 'old' || i, 0, i, i FROM user, n"
    )
    app.get("createBookmark", id=two, position=1)
    assert server.sql("SELECT count(*), min(changed_at) FROM bookmark") == [(1000, 2)]
    app.get("deleteBookmark", id=one)
    assert [mark["entry"]["id"] for mark in app.get("getBookmarks")["bookmark"]] == [two]


@pytest.mark.timed
def test_now_playing_lists_each_app_and_the_web_app(app, server):
    one, two, three = app.ids("Red 1", "Red 2", "Red 3")

    def playing():
        return {entry["playerName"]: entry["title"] for entry in app.get("getNowPlaying")["entry"]}

    for song, name in [(one, "Car"), (two, "Car"), (one, "Phone")]:
        app.get("scrobble", id=song, submission="false", c=name)
    save_web_queue(server, [one, three], start=0, current=1)
    assert playing() == {"Car": "Red 2", "Phone": "Red 1", "Earshot": "Red 3"}
    server.sql("UPDATE queue SET changed_at = changed_at - 61000")
    assert "Earshot" not in playing()
    assert server.get("history")["items"] == []


def test_top_and_similar_songs_follow_plays_and_the_library(app):
    two, three, four = app.ids("Gray 2", "Gray 3", "Gray 4")
    app.get("scrobble", id=[three, three, "none", two], time=[1000, 2000, 3000, 4000])
    app.get("star", id=four)
    assert titles(app.get("getTopSongs", artist="周深")["song"]) == ["Gray 3", "Gray 2", "Gray 4", "Gray 1"]
    assert titles(app.get("getTopSongs", artist="ANN", count=1)["song"]) == ["Red 1"]
    assert app.get("getTopSongs", artist="Nobody")["song"] == []

    red = app.get("getSong", id=app.ids("Red 1")[0])
    folder = app.get("getIndexes")["index"][0]["artist"][0]["id"]
    for seed in (red["id"], red["albumId"], red["artistId"], folder):
        for version in ("", "2"):
            similar = app.get(f"getSimilarSongs{version}", id=seed, count=5)["song"]
            assert (len(similar), {song["genre"] for song in similar}) == (5, {"Jazz"})
            info = app.get(f"getArtistInfo{version}", id=seed)
            assert [artist["name"] for artist in info["similarArtist"]] == ["Bob"]
    assert "Red 1" not in titles(app.get("getSimilarSongs", id=red["id"])["song"])


def test_the_web_app_hears_of_each_change(app, server):
    (one,) = app.ids("Red 1")
    road = app.get("createPlaylist", name="Road")["id"]
    for call, parameters, news in [
        ("createPlaylist", {"name": "Rail"}, "playlistsChanged"),
        ("updatePlaylist", {"playlistId": road, "songIdToAdd": one}, "playlistsChanged"),
        ("deletePlaylist", {"id": road}, "playlistsChanged"),
        ("star", {"id": one}, "playlistsChanged"),
        ("scrobble", {"id": one}, "playsChanged"),
        ("savePlayQueue", {"id": one}, "queueChanged"),
    ]:
        with app.announcing(news):
            app.get(call, **parameters)
