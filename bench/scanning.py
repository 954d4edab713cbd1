"""Times scans, pages and a restart, and weighs memory, beside MPD in the same run."""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from servers import Earshot, earshot, mpd, resident_megabytes, warm

USE_SECONDS = 60
PAGE = 100


@dataclass
class Figures:
    """In seconds and megabytes."""

    scan: float
    rescan: float = 0
    memory: float = 0


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Browsing:
    """Asks for pages anywhere in each list, and keeps their times in milliseconds."""

    def __init__(self, server: Earshot) -> None:
        self.server = server
        self.dice = random.Random(1)
        self.totals = {"artists": 0, "albums": 0}
        self.times: dict[str, list[float]] = {"artists": [], "albums": [], "home": []}

    def turn(self) -> None:
        for name, times in self.times.items():
            offset = self.dice.randint(0, max(self.totals.get(name, 0) - PAGE, 0))
            query = {"offset": str(offset), "limit": str(PAGE)} if name in self.totals else {}
            start = time.perf_counter()
            body = self.server.get(f"/api/v1/{name}", **query)
            times.append((time.perf_counter() - start) * 1000)
            if name in self.totals:
                self.totals[name] = json.loads(body)["total"]

    def __str__(self) -> str:
        return ", ".join(
            f"{name} {statistics.quantiles(times, n=20)[-1]:.1f} ms" for name, times in self.times.items()
        )


def use(server: Earshot, queries: list[str], duration: float) -> Browsing:
    """Browses, searches, and fetches covers and music."""
    browsing, deadline = Browsing(server), time.monotonic() + duration
    while time.monotonic() < deadline:
        browsing.turn()
        hits = json.loads(server.get("/api/v1/search/next", q=browsing.dice.choice(queries)))["results"]
        if hits and "albumID" in hits[0]:
            item = json.loads(server.get(f"/api/v1/albums/{hits[0]['albumID']}/tracks"))["items"][0]["item"]
            server.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original")
            if "artwork" in item:
                server.get(f"/api/v1/artwork/{item['artwork']}/medium")
        time.sleep(0.1)
    return browsing


def measure_ours(music: Path, duration: float) -> tuple[Figures, list[str]]:
    queries = (music / "queries.txt").read_text(encoding="utf-8").splitlines()
    warm(music)
    with tempfile.TemporaryDirectory() as scratch:
        start = time.perf_counter()
        with earshot(music, Path(scratch)) as server:
            if not json.loads(server.get("/api/v1/search", q=queries[0]))["total"]:
                raise RuntimeError(f"nothing was found for {queries[0]}")
            figures = Figures(scan=time.perf_counter() - start)
            pages = use(server, queries, duration)
            figures.memory = resident_megabytes(server.process.pid)
            figures.rescan = statistics.median(seconds(server.rescan) for _ in range(5))
        start = time.perf_counter()
        with earshot(music, Path(scratch), waits=False, token=server.token) as server:
            server.get("/api/v1/artists")
            restart = time.perf_counter() - start
    with tempfile.TemporaryDirectory() as scratch, earshot(music, Path(scratch), waits=False) as server:
        busy = Browsing(server)
        while not server.has_scanned() or len(busy.times["home"]) < 20:
            busy.turn()
            time.sleep(0.05)
    return figures, [
        f"pages, p95: {pages}",
        f"pages during the first scan, p95: {busy}",
        f"restart until the first page: {restart:.2f} s",
    ]


def measure_peer(music: Path, **variables: str) -> Figures:
    warm(music)
    with tempfile.TemporaryDirectory() as scratch:
        start = time.perf_counter()
        with mpd(music, Path(scratch), **variables) as peer:
            figures = Figures(scan=time.perf_counter() - start)
            if not variables:
                peer.command("search", "any", "a", "window", "0:50")
                figures.memory = resident_megabytes(peer.pid)
                figures.rescan = statistics.median(seconds(peer.rescan) for _ in range(5))
    return figures


def compare(name: str, ours: float, theirs: float, unit: str) -> None:
    print(f"{name}: {ours:.2f} {unit}, MPD {theirs:.2f} {unit}, ratio {ours / theirs:.2f}", flush=True)


def on_a_slow_drive(music: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shim = f"{scratch}/slow_drive.so"
        source = Path(__file__).with_name("slow_drive.c")
        subprocess.run(
            ["cc", "-shared", "-fPIC", "-O2", f'-DDRIVE="{music}"', "-o", shim, source], check=True
        )
        warm(music)
        start = time.perf_counter()
        with earshot(music, Path(scratch), LD_PRELOAD=shim):
            ours = time.perf_counter() - start
        compare(
            "first scan with 5 ms for each open and stat",
            ours,
            measure_peer(music, LD_PRELOAD=shim).scan,
            "s",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "music", type=Path, nargs="+", help="folders that make_library.py has filled, smallest first"
    )
    parser.add_argument("--slow-drive", action="store_true", help="only scan, as on a NAS")
    parser.add_argument(
        "--use", type=float, default=USE_SECONDS, help="seconds of use before memory is weighed"
    )
    arguments = parser.parse_args()
    results = []
    for music in map(Path.resolve, arguments.music):
        print(f"\n{music.name}", flush=True)
        if arguments.slow_drive:
            on_a_slow_drive(music)
            continue
        (ours, notes), peer = measure_ours(music, arguments.use), measure_peer(music)
        compare("first scan, until searchable", ours.scan, peer.scan, "s")
        compare("rescan", ours.rescan, peer.rescan, "s")
        compare("resident memory", ours.memory, peer.memory, "MB")
        print(*notes, sep="\n")
        results.append(ours)
    if len(results) > 1:
        small, large = results[0], results[-1]
        scan, memory = large.scan / small.scan, large.memory / small.memory
        print(f"\nlargest ÷ smallest: scan {scan:.1f}, memory {memory:.1f}")


if __name__ == "__main__":
    main()
