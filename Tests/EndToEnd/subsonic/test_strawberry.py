"""A real desktop app, as Debian ships it."""

from pathlib import Path
from urllib.parse import urlsplit

import numpy as np

from support.audio_analysis import decode, find
from support.music import make_cover, metadata
from support.server import Server
from support.signals import RATE, make_noise
from support.sound_card import recording
from support.subsonic.app import Subsonic, titles
from support.subsonic.strawberry import running_strawberry
from support.waiting import eventually

SONGS = {"1.flac": "愛在西元前", "2.tta": "簡單愛"}


def test_strawberry_syncs_the_library_and_plays_it(tmp_path, desktop, sound_card):
    album = tmp_path / "music/范特西"
    for number, (name, title) in enumerate(SONGS.items(), 1):
        tags = {"title": title, "track": number, "artist": "周杰倫", "album": "范特西", "date": 2001}
        make_noise(album / name, 6, "-sample_fmt", "s16", *metadata(tags), seed=number)
    make_cover(album / "cover.jpg")
    recorded = tmp_path / "recorded"

    with Server(tmp_path, album.parent) as server:
        password = (
            server.scanned().api.post("/api/v1/app-passwords", json={"name": "Strawberry"}).json()["secret"]
        )
        with running_strawberry(desktop, server, password) as app:
            app.sync()
            songs = app.stored(
                "SELECT title, artist, album, year, length, art_automatic FROM subsonic_songs ORDER BY track"
            )
            assert [song[:-1] for song in songs] == [
                (title, "周杰倫", "范特西", 2001, 6 * 10**9) for title in SONGS.values()
            ]
            assert Path(urlsplit(songs[0][-1]).path).read_bytes().startswith(b"\xff\xd8")

            with recording(recorded, sound_card):
                app.play_first_artist()
                watcher = Subsonic(server)
                eventually(lambda: "簡單愛" in titles(watcher.get("getNowPlaying")["entry"]))
                four_seconds_on = recorded.stat().st_size + 4 * RATE * np.float32().nbytes
                eventually(lambda: recorded.stat().st_size > four_seconds_on)

    heard = np.fromfile(recorded, np.float32).astype(float)
    for name in SONGS:
        sound = decode(album / name)
        pieces = [sound[start : start + RATE // 4] for start in range(RATE, 4 * RATE, RATE // 2)]
        assert max(find(piece, heard)[1] for piece in pieces) > 0.9, name
