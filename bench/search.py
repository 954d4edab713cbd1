"""Times search and next-character requests as a client sees them, beside MPD's search in the same run."""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from servers import PASSWORD, earshot, mpd

PAGE = 50


def percentiles(ask: Callable[[str], object], queries: list[str]) -> tuple[float, float, float]:
    """The median, the 95th percentile and the worst, in milliseconds."""
    times = []
    for query in queries:
        start = time.perf_counter()
        ask(query)
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)


def with_slip(query: str) -> str:
    """With two letters of its longest word swapped."""
    word = max(query.split(), key=len)
    return query.replace(word, word[:2] + word[3] + word[2] + word[4:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("music", type=Path, help="a folder that make_library.py has filled")
    music: Path = parser.parse_args().music.resolve()
    queries = (music / "queries.txt").read_text(encoding="utf-8").splitlines()
    keystrokes = [query[:length] for query in queries for length in range(1, len(query) + 1)]
    slips = [with_slip(query) for query in queries if query.isascii() and max(map(len, query.split())) > 4]
    account = {"u": "admin", "p": PASSWORD, "f": "json"}

    with (
        tempfile.TemporaryDirectory() as scratch,
        earshot(music, Path(scratch)) as ours,
        mpd(music, Path(scratch)) as peer,
    ):

        def search(query: str) -> bytes:
            return ours.get("/api/v1/search", q=query, limit=str(PAGE))

        def suggest(query: str) -> bytes:
            return ours.get("/api/v1/search/next", q=query)

        def search3(query: str) -> bytes:
            return ours.get("/rest/search3", query=query, **account)

        def peer_search(query: str) -> list[str]:
            return peer.command("search", "any", query, "window", f"0:{PAGE}")

        # This also warms both up. Finding nothing quickly would prove nothing.
        for query in queries:
            found = json.loads(search3(query))["subsonic-response"]["searchResult3"]
            if not (any(found.values()) and json.loads(search(query))["total"] and peer_search(query)):
                raise RuntimeError(f"nothing was found for {query}")

        print(f"{json.loads(ours.get('/api/v1/library'))['tracks']:,} tracks\n")
        print("| request | count | median | p95 | worst | p95 ÷ MPD's |\n|---|---|---|---|---|---|")
        _, baseline, _ = peer_times = percentiles(peer_search, queries)
        rows = [
            ("search", search, queries),
            ("next character", suggest, queries),
            ("next character, at each keystroke", suggest, keystrokes),
            ("search with a typo", search, slips),
            ("OpenSubsonic `search3`", search3, queries),
        ]
        measured = [(name, len(texts), percentiles(ask, texts)) for name, ask, texts in rows]
        for name, count, times in [*measured, ("MPD `search any`", len(queries), peer_times)]:
            cells = " | ".join(f"{milliseconds:.1f} ms" for milliseconds in times)
            print(f"| {name} | {count} | {cells} | {times[1] / baseline:.2f} |")


if __name__ == "__main__":
    main()
