"""Times importing 500,000 plays beside the first scan of their library, while another user listens."""

import argparse
import json
import random
import re
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable
from contextlib import closing
from itertools import accumulate
from pathlib import Path

from exports import Song, write_lastfm, write_navidrome, write_spotify
from make_library import plan
from servers import EARSHOT, PASSWORD, Earshot, earshot, warm

WRITERS: dict[str, Callable[[Path, list[Song]], Path]] = {
    "Navidrome": write_navidrome,
    "Spotify": write_spotify,
    "Last.fm": write_lastfm,
}
FIRST_PLAY = 1_300_000_000
SECONDS_BETWEEN_PLAYS = 900


def history(tracks: int, plays: int) -> list[Song]:
    """The library's songs, of which a few are played very often and most now and then."""
    rng = random.Random(1)
    songs = [
        Song(
            title,
            album.artist,
            album.name,
            f"{album.artist}/{album.name}/{number:02} {title}.flac",
            1,
            number,
        )
        for album in plan(rng, tracks)
        for number, title in enumerate(album.titles, 1)
    ]
    rng.shuffle(songs)
    weights = list(accumulate(rank**-0.6 for rank in range(1, tracks + 1)))
    for place, song in enumerate(rng.choices(songs, cum_weights=weights, k=plays)):
        song.plays.append(FIRST_PLAY + place * SECONDS_BETWEEN_PLAYS * 500_000 // plays)
    for song in songs:
        song.added_at = FIRST_PLAY
        song.rating = rng.choice([0] * 20 + [3, 4, 5])
        song.starred_at = FIRST_PLAY if rng.random() < 0.03 else None
    return songs


def listen(server: Earshot, importing: subprocess.Popen[bytes]) -> dict[str, list[float]]:
    """Browses, streams and reports plays until the import ends. Returns how many milliseconds each took."""
    album = json.loads(server.get("/api/v1/albums"))["items"][0]["id"]
    item = json.loads(server.get(f"/api/v1/albums/{album}/tracks"))["items"][0]["item"]

    def report_play() -> bytes:
        change = {"type": "played", "item": item["id"]}
        operation = {"id": uuid.uuid4().hex, "madeAt": int(time.time() * 1000), "change": change}
        return server.post("/api/v1/operations", {"operations": [operation]})

    actions: dict[str, Callable[[], bytes]] = {
        "album": lambda: server.get(f"/api/v1/albums/{album}/tracks"),
        "audio": lambda: server.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original"),
        "play": report_play,
    }
    times: dict[str, list[float]] = {name: [] for name in actions}
    while importing.poll() is None:
        for name, action in actions.items():
            start = time.perf_counter()
            action()
            times[name].append((time.perf_counter() - start) * 1000)
        time.sleep(0.1)
    return times


def measure(music: Path, source: Path, scratch: Path, plays: int) -> str:
    data = scratch / "earshot"
    shutil.rmtree(data, ignore_errors=True)
    start = time.perf_counter()
    with earshot(music, scratch) as server:
        scan = time.perf_counter() - start
        mover = {"username": "mover", "password": PASSWORD, "rights": {"mayEdit": True, "mayCreate": True}}
        server.post("/api/v1/users", mover)
        start = time.perf_counter()
        command: list[str | Path] = [EARSHOT, "import", source, "--user", "mover", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as importing:
            times = listen(server, importing)
        seconds = time.perf_counter() - start
        peak = int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0])
    with closing(sqlite3.connect(data / "earshot.db")) as db:
        (count,) = db.execute("SELECT count(*) FROM play WHERE import NOT NULL").fetchone()
    if importing.returncode != 0 or count != plays:
        raise RuntimeError(f"{source} gave {count} of {plays} plays")
    waits = ", ".join(
        f"{name} {statistics.quantiles(values, n=20)[-1]:.0f}/{max(values):.0f}"
        for name, values in times.items()
    )
    return (
        f"import {seconds:.1f} s, first scan {scan:.1f} s, ratio {seconds / scan:.2f}; "
        f"the other user's p95/worst in ms: {waits}; the server's peak memory {peak // 1000} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "music", type=Path, help="a library from make_library.py, named for its number of tracks"
    )
    parser.add_argument("--plays", type=int, default=500_000)
    parser.add_argument("--format", choices=list(WRITERS), action="append")
    args = parser.parse_args()
    songs = history(int(args.music.name), args.plays)
    warm(args.music)
    with tempfile.TemporaryDirectory() as folder:
        for name in args.format or WRITERS:
            source = WRITERS[name](Path(folder, name), songs)
            size = source.stat().st_size // 1_000_000
            print(f"{name}, {size} MB: {measure(args.music, source, Path(folder), args.plays)}", flush=True)


if __name__ == "__main__":
    main()
