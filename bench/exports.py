"""Writes listening data as other programs do, for the benchmark and the tests of importing."""

import csv
import json
import plistlib
import sqlite3
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

NAVIDROME_SCHEMA = """
CREATE TABLE user (id TEXT PRIMARY KEY, user_name TEXT, name TEXT, email TEXT, password TEXT, is_admin BOOL);
CREATE TABLE library (id INTEGER PRIMARY KEY, name TEXT, path TEXT);
CREATE TABLE media_file (
    id TEXT PRIMARY KEY, library_id INTEGER, path TEXT, title TEXT, artist TEXT, album TEXT,
    album_artist TEXT,
    album_id TEXT, artist_id TEXT, disc_number INTEGER, track_number INTEGER, duration REAL,
    mbz_recording_id TEXT, missing BOOL, created_at DATETIME, tags JSONB);
CREATE TABLE annotation (
    user_id TEXT, item_id TEXT, item_type TEXT, play_count INTEGER, play_date DATETIME, rating INTEGER,
    rated_at DATETIME, starred BOOL, starred_at DATETIME, UNIQUE (user_id, item_id, item_type));
CREATE TABLE scrobbles (media_file_id TEXT, user_id TEXT, submission_time INTEGER);
CREATE TABLE playlist (
    id TEXT PRIMARY KEY, name TEXT, comment TEXT, owner_id TEXT, public BOOL, path TEXT, sync BOOL,
    rules TEXT);
CREATE TABLE playlist_tracks (id INTEGER, playlist_id TEXT, media_file_id TEXT);
CREATE TABLE bookmark (user_id TEXT, item_id TEXT, item_type TEXT, position INTEGER);
CREATE TABLE radio (name TEXT, stream_url TEXT, home_page_url TEXT);
INSERT INTO library VALUES (1, 'Music', '/music');
"""
NAVIDROME_PASSWORD = "the password that must not be read"
SPOTIFY_PLAYS_PER_FILE = 15_000


@dataclass
class Song:
    """Times are in seconds since 1970."""

    title: str
    artist: str
    album: str
    path: str = ""
    seconds: float = 0
    number: int = 0
    plays: list[int] = field(default_factory=list)
    count: int = 0
    rating: int = 0
    starred_at: int | None = None
    added_at: int | None = None


def moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def navidrome_time(seconds: int | None) -> str | None:
    return None if seconds is None else moment(seconds).strftime("%Y-%m-%d %H:%M:%S.762040739+00:00")


def write_navidrome(path: Path, songs: Sequence[Song], users: Sequence[str] = ("admin",)) -> Path:
    """The marks are the first user's, who is the administrator. A song's id is "s" and its index."""
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(NAVIDROME_SCHEMA)
        for name in users:
            row = (f"u-{name}", name, name, "", NAVIDROME_PASSWORD, name == users[0])
            db.execute("INSERT INTO user VALUES (?, ?, ?, ?, ?, ?)", row)
        user = f"u-{users[0]}"
        for place, song in enumerate(songs):
            names = (song.path, song.title, song.artist, song.album, song.artist)
            facts = (f"al-{song.album}", f"ar-{song.artist}", 1, song.number, song.seconds)
            db.execute(
                "INSERT INTO media_file VALUES (?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, ?, '{}')",
                (f"s{place}", *names, *facts, navidrome_time(song.added_at)),
            )
            played = (max(song.count, len(song.plays)), navidrome_time(max(song.plays, default=None)))
            starred = (song.starred_at is not None, navidrome_time(song.starred_at))
            db.execute(
                "INSERT INTO annotation VALUES (?, ?, 'media_file', ?, ?, ?, NULL, ?, ?)",
                (user, f"s{place}", *played, song.rating, *starred),
            )
            db.executemany(
                "INSERT INTO scrobbles VALUES (?, ?, ?)", [(f"s{place}", user, t) for t in song.plays]
            )
    return path


def write_itunes(
    path: Path, songs: Sequence[Song], playlists: Mapping[str, Iterable[int]] | None = None
) -> Path:
    """A playlist lists its songs by their indexes. A song's path must start with a drive or a slash."""

    def track(place: int, song: Song) -> dict[str, object]:
        fields: dict[str, object] = {
            "Track ID": place,
            "Name": song.title,
            "Artist": song.artist,
            "Album": song.album,
            "Total Time": int(song.seconds * 1000),
            "Track Number": song.number,
            "Play Count": max(song.count, len(song.plays)),
            "Rating": song.rating * 20,
            "Loved": song.starred_at is not None,
            "Location": f"file://localhost/{quote(song.path.lstrip('/'), safe='/:')}",
        }
        dates = {"Date Added": song.added_at, "Play Date UTC": max(song.plays, default=None)}
        return fields | {key: moment(time).replace(tzinfo=None) for key, time in dates.items() if time}

    library = {
        "Tracks": {str(place): track(place, song) for place, song in enumerate(songs)},
        "Playlists": [
            {"Name": name, "Playlist Items": [{"Track ID": place} for place in places]}
            for name, places in (playlists or {}).items()
        ],
    }
    path.write_bytes(plistlib.dumps(library, sort_keys=False))
    return path


def in_order(songs: Iterable[Song]) -> list[tuple[int, Song]]:
    return sorted(((time, song) for song in songs for time in song.plays), key=lambda play: play[0])


def write_spotify(path: Path, songs: Iterable[Song], seconds_heard: int = 200) -> Path:
    """The zip of the extended streaming history, which stamps each play at its end."""

    def record(time: int, song: Song) -> dict[str, object]:
        unused = [
            "episode_name",
            "episode_show_name",
            "spotify_episode_uri",
            "audiobook_title",
            "audiobook_uri",
        ]
        return dict.fromkeys(unused) | {
            "ts": moment(time + seconds_heard).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "platform": "android",
            "ms_played": seconds_heard * 1000,
            "conn_country": "SG",
            "ip_addr": "203.0.113.7",
            "master_metadata_track_name": song.title,
            "master_metadata_album_artist_name": song.artist,
            "master_metadata_album_album_name": song.album,
            "spotify_track_uri": "spotify:track:0000000000000000000000",
            "reason_start": "trackdone",
            "reason_end": "trackdone",
            "shuffle": False,
            "skipped": False,
            "offline": False,
            "offline_timestamp": time,
            "incognito_mode": False,
        }

    plays = in_order(songs)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for start in range(0, len(plays), SPOTIFY_PLAYS_PER_FILE):
            records = [record(*play) for play in plays[start : start + SPOTIFY_PLAYS_PER_FILE]]
            name = f"Spotify Extended Streaming History/Streaming_History_Audio_{start}.json"
            archive.writestr(name, json.dumps(records, ensure_ascii=False, indent=2))
    return path


def write_lastfm(path: Path, songs: Iterable[Song]) -> Path:
    """The CSV without a header, which has only minutes, the latest first."""
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            (song.artist, song.album, song.title, moment(time).strftime("%d %b %Y %H:%M"))
            for time, song in reversed(in_order(songs))
        )
    return path
