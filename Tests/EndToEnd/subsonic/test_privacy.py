"""No OpenSubsonic call reaches another user's things, or music outside the caller's folders."""

from types import SimpleNamespace

import pytest

from support.episodes import add_podcasts
from support.subsonic.app import Subsonic

pytestmark = pytest.mark.background

LISTS = [
    "getPlaylists",
    "getStarred",
    "getStarred2",
    "getPlayQueue",
    "getPlayQueueByIndex",
    "getBookmarks",
    "getNowPlaying",
    "getInternetRadioStations",
    "getPodcasts",
    "getNewestPodcasts",
]


@pytest.fixture
def owner(discover_server):
    """Has played, marked and queued the song, and put it in the playlist."""
    app = Subsonic(discover_server)
    song = app.get("getSong", id=app.ids("Red 7")[0])
    app.get("star", id=song["id"])
    app.get("setRating", id=song["id"], rating=5)
    app.get("scrobble", id=song["id"])
    app.get("scrobble", id=song["id"], submission="false")
    app.get("savePlayQueue", id=song["id"], position=100)
    app.get("createBookmark", id=song["id"], position=100)
    playlist = app.get("createPlaylist", name="Road", songId=song["id"])["id"]
    return SimpleNamespace(app=app, song=song, playlist=playlist)


def lists(app):
    return {name: app.get(name) for name in LISTS}


def is_empty(answer):
    return not any(value for value in answer.values() if isinstance(value, list))


@pytest.mark.timed
def test_a_guest_neither_sees_nor_changes_what_is_the_owners(owner, discover_server, services, station):
    app, song = owner.app, owner.song["id"]
    add_podcasts(discover_server).add_guest()
    app.get("createPodcastChannel", url=services.podcast("/feed", [1]))
    app.get("createInternetRadioStation", streamUrl=station.url, name="Pier")
    app.get("createBookmark", id="tides", position=100)
    before = lists(app)
    assert not any(map(is_empty, before.values()))
    followed = before["getPodcasts"]["channel"][-1]
    talk = followed["episode"][0]["id"]
    pier = before["getInternetRadioStations"]["internetRadioStation"][0]["id"]

    key = (
        discover_server.client("guest").post("/api/v1/app-passwords", json={"name": "Phone"}).json()["secret"]
    )
    guest = Subsonic(discover_server, u=None, p=None, apiKey=key)
    assert guest.get("tokenInfo") == {"username": "guest"}
    assert all(map(is_empty, lists(guest).values()))
    marks = {"starred", "userRating", "playCount", "played", "bookmarkPosition"}
    assert (marks - app.get("getSong", id=song).keys(), marks & guest.get("getSong", id=song).keys()) == (
        set(),
        set(),
    )
    tops = [each.get("getTopSongs", artist="Ann", count=1)["song"][0]["title"] for each in (app, guest)]
    assert tops == ["Red 7", "Red 1"]

    on_episodes = """getPodcastEpisode getSong stream download getCoverArt downloadPodcastEpisode
        deletePodcastEpisode createBookmark deleteBookmark scrobble"""
    for names, ids in [
        ("getPlaylist createPlaylist updatePlaylist deletePlaylist getCoverArt", [owner.playlist]),
        ("getPodcasts deletePodcastChannel", ["oceans", "singles", followed["id"]]),
        (on_episodes, ["tides", talk]),
        ("getCoverArt", [app.get("getSong", id="tides")["coverArt"]]),
        ("updateInternetRadioStation deleteInternetRadioStation stream", [pier]),
    ]:
        for name in names.split():
            for each in ids:
                rest = {"name": "Taken", "position": 5, "streamUrl": station.url}
                assert guest.error(name, id=each, playlistId=each, **rest) == 70, (name, each)
    assert [guest.error(name, username="admin") for name in ("getPlaylists", "getAvatar")] == [50, 50]

    guest.get("savePlayQueue", id=["tides", talk], position=9000)
    guest.get("scrobble", id=["tides", talk])
    assert is_empty(guest.get("getPlayQueue"))
    for name in ("unstar", "setRating", "deleteBookmark", "scrobble"):
        guest.get(name, id=song, rating=1)
    guest.get("savePlayQueue")
    guest.get("createInternetRadioStation", streamUrl=station.url, name="Taken")
    assert lists(app) == before


def test_music_outside_the_viewers_folders_is_neither_listed_nor_taken(owner, discover_server):
    song, narrowed = owner.song, Subsonic(discover_server, musicFolderId=99)
    answers = lists(narrowed)
    (playlist,) = answers.pop("getPlaylists")["playlist"]
    assert (playlist["songCount"], playlist["duration"]) == (0, 0)
    assert all(map(is_empty, answers.values()))
    assert is_empty(narrowed.get("getPlaylist", id=owner.playlist))
    assert is_empty(narrowed.get("getTopSongs", artist="Ann"))

    on_anything = "getSimilarSongs getSimilarSongs2 getArtistInfo getArtistInfo2 getTopSongs star setRating"
    for names, ids in [
        (on_anything, [song[key] for key in ("id", "albumId", "artistId", "parent")]),
        ("getAlbumInfo getAlbumInfo2", [song["id"], song["albumId"]]),
        ("getSong stream download scrobble createBookmark deleteBookmark", [song["id"]]),
    ]:
        for name in names.split():
            for each in ids:
                assert narrowed.error(name, id=each, position=5, rating=1) == 70, (name, each)
    assert narrowed.error("scrobble", id=song["id"], submission="false") == 70
    assert narrowed.error("createPlaylist", name="Other", songId=song["id"]) == 70
    assert narrowed.error("updatePlaylist", playlistId=owner.playlist, songIdToAdd=song["id"]) == 70
    assert narrowed.error("updatePlaylist", playlistId=owner.playlist, songIndexToRemove=0) == 0
    narrowed.get("createPlaylist", playlistId=owner.playlist)
    assert discover_server.playlists()["Road"] == ["Red 7"]
