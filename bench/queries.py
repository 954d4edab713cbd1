"""Times the first page of every sort and filter, beside the plain A-Z page in the same run."""

import argparse
import json
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from servers import Earshot, earshot

PLAYS_PER_TRACK = 5
RUNS = 15
DAY = 86_400_000
SUBJECTS = {"track": "tracks", "album": "albums", "artist": "artists"}
SORTS = ["title", "artist", "year", "dateAdded", "lastPlayed", "playCount", "rating", "random"]
SONG_SORTS = ["album", "duration"]

Rule = dict[str, object]


def rule(field: str, comparison: str, *values: str) -> Rule:
    return {"field": field, "comparison": comparison, "values": values}


def add_listening(database: Path) -> dict[str, list[str]]:
    """Five years of plays, of nine artists in ten. A twentieth of all is rated, and a fiftieth starred.

    Returns the ids of 200 albums, and of their tracks, to count as downloaded.
    """
    rng = random.Random(1)
    now = int(time.time() * 1000)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("PRAGMA cache_size = -500000")
        (user,) = db.execute("SELECT id FROM user").fetchone()
        ids = {
            table: [row[0] for row in db.execute(f"SELECT id FROM {table} ORDER BY number")]
            for table in SUBJECTS
        }
        tracks: list[str] = ids["track"]
        heard = [
            row[0]
            for row in db.execute(
                "SELECT track.id FROM track JOIN album ON album.number = album WHERE artist % 10"
            )
        ]
        liked = rng.sample(heard, len(heard))
        plays = (
            (
                user,
                str(number),
                liked[int(len(liked) * rng.random() ** 3)],
                now - rng.randrange(5 * 365 * DAY),
            )
            for number in range(PLAYS_PER_TRACK * len(tracks))
        )
        db.executemany("INSERT INTO play VALUES (?, ?, ?, ?)", plays)
        for table, subjects in ids.items():
            for place, subject in enumerate(rng.sample(subjects, len(subjects) // 20)):
                star = now if table != "track" and place % 5 < 2 else None
                db.execute(
                    "INSERT INTO mark VALUES (?, ?, ?, ?, NULL)", (subject, user, star, rng.randint(1, 5))
                )
        db.executemany(
            "INSERT INTO playlist_entry (playlist, id, place, item)"
            " SELECT number, ?1, ?2, ?1 FROM playlist WHERE id = 'favourites'",
            [(track, place) for place, track in enumerate(rng.sample(tracks, len(tracks) // 50))],
        )
        albums = rng.sample(ids["album"], 200)
        on_album = "SELECT track.id FROM track JOIN album ON album.number = album WHERE album.id = ?"
        return {
            "album": albums,
            "track": [row[0] for album in albums for row in db.execute(on_album, (album,))],
        }


def filters(server: Earshot, subject: str, downloads: dict[str, list[str]]) -> dict[str, list[Rule]]:
    named = "track" if subject == "track" else "album"
    genres = sorted(json.loads(server.get("/api/v1/genres")), key=lambda genre: genre["trackCount"])
    return {
        "none": [],
        "favourite": [rule("favourite", "equals", "true")],
        "unplayed": [rule("playCount", "equals", "0")],
        "downloaded": [rule("id", "equals", *downloads[named]) | {"subject": named}],
        "lossless": [rule("lossless", "equals", "true")],
        "commonest genre": [rule("genre", "equals", genres[-1]["name"])],
        "rarest genre": [rule("genre", "equals", genres[0]["name"])],
        "decade": [rule("year", "between", "1990", "1999")],
        "region": [rule("region", "equals", "japan")],
    }


def query(
    subject: str, rules: list[Rule], sort: str = "title", is_descending: bool = False
) -> dict[str, object]:
    """As the app asks it."""
    usual = (
        rule("hasAlbums", "equals", "true") if subject == "artist" else rule("audiobook", "equals", "false")
    )
    order = [{"field": sort, "isDescending": is_descending}]
    return {"groups": [{"match": "all", "rules": [usual, *rules]}], "order": order, "seed": 7}


def compare(server: Earshot, path: str, asked: object, plain_path: str, plain: object) -> tuple[float, float]:
    """The median time in milliseconds, and its ratio to that of the plain page. The two alternate."""
    times: list[list[float]] = [[], []]
    for _ in range(RUNS):
        for samples, (address, body) in zip(times, [(path, asked), (plain_path, plain)], strict=True):
            start = time.perf_counter()
            reply = server.post(address, body)
            samples.append(1000 * (time.perf_counter() - start))
            if reply == b"[]":
                raise RuntimeError(f"nothing matches {body}")
    own, baseline = map(statistics.median, times)
    return own, own / baseline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("music", type=Path)
    music = parser.parse_args().music
    with tempfile.TemporaryDirectory() as scratch:
        with earshot(music, Path(scratch)):
            pass
        downloads = add_listening(Path(scratch) / "earshot/earshot.db")
        with earshot(music, Path(scratch)) as server:
            server.get("/api/v1/search", q="a")
            report(server, downloads)


def report(server: Earshot, downloads: dict[str, list[str]]) -> None:
    named_filters = {subject: filters(server, subject, downloads) for subject in SUBJECTS}
    tracks = json.loads(server.get("/api/v1/library"))["tracks"]
    print(f"{tracks:,} tracks, {PLAYS_PER_TRACK * tracks:,} plays\n")

    def page(subject: str, asked: object, path: str | None = None) -> tuple[float, float]:
        plain_path = f"/api/v1/lists/{SUBJECTS[subject]}"
        return compare(server, path or plain_path, asked, plain_path, query(subject, []))

    def row(name: str, results: list[tuple[float, float]]) -> None:
        print(
            f"| {name} | " + " | ".join(f"{own:.1f} ms, {ratio:.1f} ×" for own, ratio in results) + " |",
            flush=True,
        )

    print("| first page of 100 | songs | albums | artists |\n|---|---|---|---|")
    for sort in SORTS:
        slower = [max(page(one, query(one, [], sort, flag)) for flag in (False, True)) for one in SUBJECTS]
        row(f"by {sort}, the slower direction", slower)
    for sort in SONG_SORTS:
        slowest_direction = max(page("track", query("track", [], sort, flag)) for flag in (False, True))
        row(f"by {sort}, the slower direction", [slowest_direction])
    for name in list(named_filters["track"])[1:]:
        row(f"filter: {name}", [page(one, query(one, named_filters[one][name])) for one in SUBJECTS])
    row(
        "the count and the letters",
        [page(one, query(one, []), f"/api/v1/lists/outline?subject={one}") for one in SUBJECTS],
    )

    report_smart_playlists(server)

    print("\n| a sort with a filter | pairs within 3 × | the slowest |\n|---|---|---|")
    for subject, plural in SUBJECTS.items():
        pairs = {
            f"{sort}, {name}": page(subject, query(subject, rules, sort, sort not in ("title", "artist")))
            for sort in SORTS
            for name, rules in named_filters[subject].items()
        }
        slowest = sorted(pairs, key=lambda pair: -pairs[pair][1])[:3]
        named = "; ".join(f"{pair}: {pairs[pair][1]:.1f} ×" for pair in slowest)
        print(f"| {plural} | {sum(ratio <= 3 for _, ratio in pairs.values())} of {len(pairs)} | {named} |")


def report_smart_playlists(server: Earshot) -> None:
    """Each filter in each of two orders, with no limit. Listing them runs the rules of all."""
    named = filters(server, "track", {"track": []})
    del named["downloaded"]
    changes = [
        {
            "type": "createSmartPlaylist",
            "playlist": f"{name} {sort}",
            "name": name,
            "rules": query("track", rules, sort),
        }
        for name, rules in named.items()
        for sort in ("title", "random")
    ]
    operations = [{"id": change["playlist"], "madeAt": 0, "change": change} for change in changes]
    server.post("/api/v1/operations", {"operations": operations})
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        server.get("/api/v1/playlists")
        times.append(1000 * (time.perf_counter() - start))
    plain = query("track", [])
    baseline, _ = compare(server, "/api/v1/lists/tracks", plain, "/api/v1/lists/tracks", plain)
    each = statistics.median(times) / len(changes)
    print(f"\nListing {len(changes)} smart playlists: {each:.1f} ms each, {each / baseline:.1f} ×")


if __name__ == "__main__":
    main()
