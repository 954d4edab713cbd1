"""How well other encodings of real music are recognised, and how fast, among 100,000 fingerprints.

Each track is encoded as MP3 128, AAC 96 and Opus 64, each time with up to 3 s cut from or silence added to
its start. The rest of the index is synthetic. The peer is one pass of NumPy over every fingerprint.
"""

import argparse
import json
import os
import random
import sqlite3
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from servers import EARSHOT

Frames = NDArray[np.uint32]

CODECS = {
    "mp3": ["-c:a", "libmp3lame", "-b:a", "128k"],
    "m4a": ["-c:a", "aac", "-aac_coder", "fast", "-b:a", "96k"],
    "opus": ["-c:a", "libopus", "-b:a", "64k"],
}
FRAMES = 948
LANDMARKS = 40
SHARERS = 100


@dataclass
class Rip:
    source: Path
    path: Path
    shift_milliseconds: int

    def encode(self) -> None:
        if self.path.exists():
            return
        shift = self.shift_milliseconds
        start = f"adelay={shift}:all=1" if shift >= 0 else f"atrim=start={-shift / 1000}"
        draft = self.path.with_stem(f"{self.path.stem}-part")
        options = ["-map", "0:a:0", "-map_metadata", "-1", "-af", start, *CODECS[self.path.suffix[1:]]]
        subprocess.run(
            ["ffmpeg", "-v", "error", "-nostdin", "-y", "-i", self.source, *options, draft], check=True
        )
        draft.rename(self.path)


def is_decodable(track: Path) -> bool:
    return subprocess.run(["ffprobe", "-v", "quiet", track]).returncode == 0


def make_rips(tracks: list[Path], folder: Path) -> list[Rip]:
    folder.mkdir(parents=True, exist_ok=True)
    rips = []
    for track in tracks:
        for codec in CODECS:
            name = f"{track.parent.name}-{track.stem}.{codec}"
            rips.append(Rip(track, folder / name, random.Random(name).randint(-3000, 3000)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(Rip.encode, rips))
    return rips


def make_filler(real: Frames, count: int) -> Frames:
    """Runs of real frames from anywhere, each run with a few bits flipped.

    Random numbers would share no keys with real music, and so make the index look better than it is.
    """
    generator = np.random.default_rng(1)
    run = 12
    filler = np.empty((count, FRAMES), np.uint32)
    for place in range(count):
        starts = generator.integers(0, len(real) - run, FRAMES // run)
        bits = np.uint32(1) << generator.integers(0, 32, (5, len(starts)), dtype=np.uint32)
        runs = real[starts[:, None] + np.arange(run)] ^ np.bitwise_xor.reduce(bits)[:, None]
        filler[place] = runs.ravel()
    return filler


def fill_index(data: Path, total: int) -> Frames:
    """Adds fingerprints that belong to no track, indexed as densely as the real ones."""
    with closing(sqlite3.connect(data / "earshot.db")) as db, db:
        prints = [np.frombuffer(frames, "<u4") for (frames,) in db.execute("SELECT frames FROM chromaprint")]
        (first,) = db.execute("SELECT max(number) + 1 FROM fingerprint").fetchone()
        filler = make_filler(np.concatenate(prints), total - len(prints))
        lengths = random.Random(1)
        db.execute("CREATE TEMP TABLE new_landmark (key, fingerprint)")
        for number, frames in enumerate(filler, first):
            row = (number, -number, lengths.randint(60_000, 420_000))
            db.execute("INSERT INTO fingerprint VALUES (?, ?, 0, 0, ?, NULL)", row)
            db.execute("INSERT INTO chromaprint VALUES (?, ?)", (number, frames.astype("<u4").tobytes()))
            keys = set((frames[:: FRAMES // LANDMARKS][:LANDMARKS] >> 4).tolist())
            db.executemany("INSERT INTO new_landmark VALUES (?, ?)", [(key, number) for key in keys])
        db.execute(
            """INSERT INTO landmark SELECT key, fingerprint FROM (
                SELECT *, row_number() OVER (PARTITION BY key) AS place FROM new_landmark
            ) WHERE place <= ?""",
            (SHARERS,),
        )
    return filler


def pass_over_all(filler: Frames) -> float:
    """Milliseconds to compare one fingerprint with every other, in memory and at one alignment only."""
    start = time.perf_counter()
    for block in np.array_split(filler, 200):
        np.bitwise_count(block ^ filler[0]).sum(axis=1).min()
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rips", type=Path, required=True, help="where the encodings are kept between runs")
    parser.add_argument("--fingerprints", type=int, default=100_000)
    parser.add_argument("music", type=Path, nargs="+")
    arguments = parser.parse_args()

    found = (path for folder in arguments.music for path in sorted(folder.rglob("*")))
    tracks = [path for path in found if path.suffix in (".ogg", ".mp3") and not path.is_symlink()]
    undecodable = [track for track in tracks if not is_decodable(track)]
    print(f"left out, because FFmpeg cannot open them: {[track.name for track in undecodable]}")
    tracks = [track for track in tracks if track not in undecodable]
    rips = make_rips(tracks, arguments.rips)
    with tempfile.TemporaryDirectory() as scratch:
        music, data = Path(scratch) / "music", Path(scratch) / "data"
        music.mkdir()
        names = {track: f"{number}{track.suffix}" for number, track in enumerate(tracks)}
        for track, name in names.items():
            (music / name).symlink_to(track.resolve())
        subprocess.run([EARSHOT, "scan", "--music", music, "--data", data, "--fingerprint"], check=True)
        filler = fill_index(data, arguments.fingerprints)

        command: list[str | Path] = [EARSHOT, "have", "--json", "--data", data]
        command += [rip.path for rip in rips]
        answers = [
            json.loads(line) for line in subprocess.run(command, stdout=subprocess.PIPE).stdout.splitlines()
        ]
        peer = min(pass_over_all(filler) for _ in range(3))

    sources = {name: track for track, name in names.items()}
    recognised = false = 0
    for rip, answer in zip(rips, answers, strict=True):
        copies = {sources[copy["file"]["path"]] for copy in answer["copies"]}
        recognised += rip.source in copies
        false += len(copies - {rip.source})
        if copies != {rip.source}:
            print(f"{rip.path.name} ({rip.shift_milliseconds:+} ms): {sorted(copy.name for copy in copies)}")

    median, p95, longest = np.percentile([answer["lookupMilliseconds"] for answer in answers], [50, 95, 100])
    print(f"{len(tracks)} tracks, {len(rips)} rips, {arguments.fingerprints} fingerprints")
    print(f"recognised: {recognised} ({recognised / len(rips):.1%}); false matches: {false}")
    print(f"lookup: median {median:.1f} ms, p95 {p95:.1f} ms, longest {longest:.1f} ms")
    print(f"a pass over all: {peer:.0f} ms, or {peer / median:.0f} times the median")


if __name__ == "__main__":
    main()
