"""A library of 10,000 tracks moves across, with changed paths, formats and spellings."""

import random
import unicodedata
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from exports import Song, write_itunes, write_lastfm, write_navidrome
from make_library import ENCODERS, SIMPLIFIED, TRADITIONAL, encode_template, plan, write_album

from support.imports import run_import
from support.server import Server

pytestmark = [pytest.mark.background, pytest.mark.long]

TRACKS = 10_000
OTHER_CHINESE = str.maketrans(SIMPLIFIED + TRADITIONAL, TRADITIONAL + SIMPLIFIED)
HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def unaccented(name):
    return "".join(
        letter for letter in unicodedata.normalize("NFD", name) if not "\u0300" <= letter <= "\u036f"
    )


RESPELLINGS = [
    str,
    str.upper,
    unaccented,
    lambda name: unicodedata.normalize("NFD", name),
    lambda name: name.translate(OTHER_CHINESE),
    lambda name: name.translate(HIRAGANA).translate(FULL_WIDTH),
    lambda name: name.replace("'", "’"),
]
TITLE_NOTES = ["", "", " - 2011 Remaster", " (Remastered)", " (feat. Kit Goldholm)", "（电影《远方》主题曲）"]
CREDIT_NOTES = ["", "", " feat. Kit Goldholm", " & 陈星", "/陈星"]
OTHER_RECORDINGS = [" (Live)", " - Live at the Tower", " (Instrumental)", " (伴奏)", " - Kit Goldholm Remix"]
PATHS = [
    "/mnt/old/{artist}/{album}/{number:02} {title}.wma",
    "/Users/lin/Music/{artist} - {album}/{number:02}.wav",
    "D:/音乐/{artist} - {title}.ape",
    "/srv/Unsorted/Track {number:02}.aiff",
]


def library(rng):
    """Some artists have a song on two albums, a live album, or an album whose songs share one title."""
    albums = plan(rng, TRACKS)
    for first, second in pairwise(albums):
        if first.artist == second.artist and rng.random() < 0.5 and first.titles[0] not in second.titles:
            second.titles[0] = first.titles[0]
    for place in rng.sample(range(1, len(albums)), 30):
        studio, count = albums[place - 1], len(albums[place].titles)
        titles = (studio.titles + albums[place].titles)[:count]
        albums[place] = replace(studio, name=f"{studio.name} (Live {place})", titles=titles)
    for album in rng.sample(albums, 3):
        album.titles[:] = ["Untitled"] * len(album.titles)
    return albums


def as_elsewhere(rng, album, number, title):
    spell = rng.choice(RESPELLINGS)
    names = {"artist": spell(album.artist), "album": spell(album.name), "title": spell(title)}
    path = unicodedata.normalize("NFD", rng.choice(PATHS).format(number=number, **names))
    noted = names["title"] + rng.choice(TITLE_NOTES)
    return Song(noted, names["artist"] + rng.choice(CREDIT_NOTES), names["album"], path, 1, number)


def lacking(rng, song, title):
    """A song that the library does not have, and that has much in common with one that it has."""
    return rng.choice(
        [
            replace(song, title=title + rng.choice(OTHER_RECORDINGS)),
            replace(song, artist="The Tribute Band", album="Covers"),
            replace(song, title=f"{title} II"),
            replace(song, title=title, album="Evening (Acoustic)", path="/elsewhere/1.mp3"),
        ]
    )


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """The server, the other program's songs by their paths here, and the songs that only it has."""
    folder, rng = tmp_path_factory.mktemp("moved"), random.Random(7)
    templates = {extension: encode_template(extension) for extension in ENCODERS}
    songs, others = {}, []
    for album in library(rng):
        write_album(folder / "music", templates, replace(album, cover=None))
        for number, title in enumerate(album.titles, 1):
            song = as_elsewhere(rng, album, number, title)
            songs[Path(album.artist, album.name, f"{number:02} {title}.{album.extension}")] = song
            if rng.random() < 0.1 and "(Live" not in album.name:
                others.append(lacking(rng, song, title))
    assert len(songs) == TRACKS
    with Server(folder, folder / "music") as server:
        yield server.scanned(), songs, others


@pytest.mark.parametrize("write", [write_navidrome, write_itunes, write_lastfm])
def test_at_least_99_in_100_tracks_get_their_marks_and_none_gets_anothers(moved, write, tmp_path):
    server, songs, others = moved
    user = write.__name__
    server.post("users", username=user, password="long enough", rights={"mayEdit": False, "mayCreate": False})
    # Each song is known by the time of its one play.
    times = {path: 1_400_000_040 + 1200 * place for place, path in enumerate(songs)}
    played = [replace(song, plays=[times[path]]) for path, song in songs.items()]
    played += [replace(song, plays=[1_600_000_020 + 1200 * place]) for place, song in enumerate(others)]
    run_import(server, write(tmp_path / "export", played), user=user)

    found = server.sql(
        "SELECT folder.path, file.name, play_count, played_at / 1000 FROM track_total"
        " JOIN track ON track.number = track JOIN file ON file.number = file"
        " JOIN folder ON folder.number = folder"
        " WHERE user_id = (SELECT id FROM user WHERE name = ?)",
        user,
    )
    marks = {Path(folder.decode(), name.decode()): (count, time) for folder, name, count, time in found}
    assert {path: songs[path] for path, mark in marks.items() if mark != (1, times[path])} == {}
    print(f"Matched {len(marks)}, with {len(others)} songs that the library lacks.")
    assert len(marks) >= TRACKS * 0.99
