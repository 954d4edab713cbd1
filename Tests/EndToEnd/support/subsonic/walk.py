"""Walks a server's OpenSubsonic API as an app would, with no knowledge of its music."""

from collections.abc import Mapping
from typing import Any

from support.subsonic.client import Client, Json, Reply, SubsonicError
from support.subsonic.schema import schema_faults

UNKNOWN_ID = "00000000-0000-4000-8000-000000000000"
SOMETHING = "<anything>"


def values(reply: Json, path: str) -> list[Any]:
    """Everything at a dotted path, looking through lists."""
    found: list[Any] = [reply]
    for key in path.split("."):
        children = [each[key] for each in found if isinstance(each, dict) and key in each]
        found = [x for child in children for x in (child if isinstance(child, list) else [child])]
    return found


def first(reply: Json, path: str) -> Any:
    return next(iter(values(reply, path)), None)


class Walk:
    """Makes the calls, and keeps the score."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.passed = 0
        self.failures: list[str] = []

    def record(self, label: str, faults: list[str]) -> None:
        self.passed += not faults
        self.failures += [f"{label}: {fault}" for fault in faults]

    def send(self, endpoint: str, params: Mapping[str, object], **options: Any) -> Reply:
        if None in params.values():
            raise SubsonicError("not tried, as an earlier reply gave no id for it")
        return self.client.request(endpoint, params, **options)

    def call(
        self,
        label: str,
        *,
        has: Mapping[str, object] | None = None,
        lacks: Mapping[str, object] | None = None,
        error: int | None = None,
        post: bool = False,
        **params: object,
    ) -> Json:
        """One check of the endpoint that `label` begins with.

        `has` and `lacks` name values that dotted paths must and must not lead to.
        """
        endpoint = label.split(maxsplit=1)[0]
        try:
            reply = self.send(endpoint, params, post=post)
            envelope = reply.envelope()
        except SubsonicError as problem:
            self.record(label, [str(problem)])
            return {}
        faults = []
        if (got := (reply.status, reply.headers.get_content_type())) != (
            200,
            "application/json",
        ):
            faults.append(f"expected HTTP 200 application/json, got {got}")
        outcome = (envelope.get("status"), first(envelope, "error.code"))
        if outcome != ("ok" if error is None else "failed", error):
            wanted = "success" if error is None else f"error {error}"
            faults.append(f"expected {wanted}, got {envelope.get('error', outcome[0])}")
        else:
            for path, value in (has or {}).items():
                found = values(envelope, path)
                if not found or value not in [SOMETHING, *found]:
                    faults.append(f"{path}: expected {value!r}, got {found[:3]}")
            for path, value in (lacks or {}).items():
                if value in values(envelope, path):
                    faults.append(f"{path}: expected {value!r} to be gone")
        self.record(label, faults + schema_faults(endpoint, envelope))
        return envelope

    def find(self, label: str, path: str, **params: Any) -> Any:
        """A check that must yield something at `path`; returns the first such value."""
        return first(self.call(label, has={path: SOMETHING}, **params), path)

    def stream(self, song: str | None, span: str | None, expected: Mapping[str, object]) -> bytes:
        """One check of `stream`: its status, Content-Range and body, as far as they are given."""
        label = f"stream bytes={span}" if span else "stream"
        headers = {"Range": f"bytes={span}"} if span else {}
        try:
            reply = self.send("stream", {"id": song, "format": "raw"}, headers=headers)
        except SubsonicError as problem:
            self.record(label, [str(problem)])
            return b""
        got = {
            "status": reply.status,
            "Content-Range": reply.headers["Content-Range"],
            "is audio": not reply.headers.get_content_subtype().endswith(("json", "xml", "html")),
            "body": reply.body,
        }
        faults = [
            "wrong bytes" if key == "body" else f"{key}: expected {value!r}, got {got[key]!r}"
            for key, value in expected.items()
            if got[key] != value
        ]
        self.record(label, faults)
        return reply.body


def walk_system(walk: Walk) -> None:
    for endpoint in (
        "ping",
        "getLicense",
        "getOpenSubsonicExtensions",
        "getScanStatus",
    ):
        walk.call(endpoint)
    walk.call("getUser", username=walk.client.user, has={"user.username": walk.client.user})
    walk.call("getPodcasts")
    walk.call("getInternetRadioStations")


def walk_library(walk: Walk) -> str | None:
    """Browse by folder and by tag. Returns a song's id."""
    walk.find("getMusicFolders", "musicFolders.musicFolder.id")
    folder = walk.find("getIndexes", "indexes.index.artist.id")
    walk.find("getMusicDirectory", "directory.child.id", id=folder)
    walk.find("getArtists", "artists.index.artist.id")
    albums = walk.call("getAlbumList2", type="newest", size=500, has={"albumList2.album": SOMETHING})
    walk.find("getArtist", "artist.album.id", id=first(albums, "albumList2.album.artistId"))
    song: str | None = walk.find("getAlbum", "album.song.id", id=first(albums, "albumList2.album.id"))
    title = walk.find("getSong", "song.title", id=song)
    walk.call("getSong by form POST", post=True, id=song, has={"song.id": song})
    walk.call("getGenres")
    walk.find("getRandomSongs", "randomSongs.song.id", size=500)
    walk.call("search3", query=title, songCount=500, has={"searchResult3.song.id": song})
    walk.call("getLyricsBySongId", id=song)
    return song


def walk_annotations(walk: Walk, song: str | None) -> None:
    walk.call("star", id=song)
    walk.call("getStarred2", has={"starred2.song.id": song})
    walk.call("unstar", id=song)
    walk.call("getStarred2 after unstar", lacks={"starred2.song.id": song})
    walk.call("setRating", id=song, rating=4)
    walk.call("scrobble", id=song, submission="true")
    walk.call("getSong after setRating", id=song, has={"song.userRating": 4})
    walk.call("setRating to none", id=song, rating=0)


def walk_playlists(walk: Walk, song: str | None) -> None:
    name, new_name = "Schema check", "Schema check 歌单"
    playlist = first(walk.call("createPlaylist", name=name, songId=song), "playlist.id")
    listing = walk.call("getPlaylists", has={"playlists.playlist.name": name})
    for each in values(listing, "playlists.playlist"):
        if playlist is None and first(each, "name") == name:  # older servers do not return it
            playlist = first(each, "id")
    walk.call("updatePlaylist", playlistId=playlist, name=new_name, comment="Safe to delete")
    walk.call(
        "getPlaylist",
        id=playlist,
        has={"playlist.name": new_name, "playlist.entry.id": song},
    )
    walk.call("deletePlaylist", id=playlist)
    walk.call("getPlaylist after deletePlaylist", id=playlist, error=70)


def walk_positions(walk: Walk, song: str | None) -> None:
    walk.call("savePlayQueue", id=song, current=song, position=500)
    walk.call("getPlayQueue", has={"playQueue.entry.id": song, "playQueue.position": 500})
    walk.call("createBookmark", id=song, position=500, comment="Safe to delete")
    walk.call("getBookmarks", has={"bookmarks.bookmark.entry.id": song})
    walk.call("deleteBookmark", id=song)


def walk_ranges(walk: Walk, song: str | None) -> None:
    whole = walk.stream(song, None, {"status": 200, "is audio": True})
    size = len(whole)
    for span, start, end in (
        ("0-1", 0, 2),
        ("100-", 100, size),
        ("-100", size - 100, size),
    ):
        served = f"bytes {start}-{end - 1}/{size}"
        walk.stream(
            song,
            span,
            {"status": 206, "Content-Range": served, "body": whole[start:end]},
        )
    walk.stream(song, f"{size}-", {"status": 416, "Content-Range": f"bytes */{size}"})


def walk_errors(walk: Walk) -> None:
    walk.call("getSong with an unknown id", id=UNKNOWN_ID, error=70)
    walk.call("ping with a wrong password", p=f"not-{walk.client.password}", error=40)


def walk_everything(client: Client) -> Walk:
    """Scrobbles one song, clears its star, rating and bookmark, and replaces the play queue."""
    walk = Walk(client)
    walk_system(walk)
    song = walk_library(walk)
    walk_annotations(walk, song)
    walk_playlists(walk, song)
    walk_positions(walk, song)
    walk_ranges(walk, song)
    walk_errors(walk)  # last, in case a wrong password makes the server slow down
    return walk
