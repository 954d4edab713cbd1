"""What each release has left in Tests/Releases must keep working.

To add this version's:

    PYTHONPATH=Tests/EndToEnd .tools/python/bin/python Tests/EndToEnd/api/test_releases.py
"""

import json
import re
import shutil
import sqlite3
import subprocess
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from support.environment import EARSHOT, PROJECT
from support.episodes import add_podcasts
from support.music import make_album, make_cover
from support.server import Server

pytestmark = pytest.mark.background

RELEASES = PROJECT / "Tests/Releases"
each_release = pytest.mark.parametrize("release", sorted(RELEASES.glob("*")), ids=lambda path: path.name)
# These follow a file's place and times, which unpacking changes.
UNSTABLE = {"audioVersion", "artwork", "covers", "folderID"}
READINGS = [
    "artists",
    "albums",
    "playlists",
    "playlists/Mix/entries",
    "favourites",
    "history",
    "queue",
    "queue/entries",
    "edits",
    "episodes",
    "series",
    "resume-points",
    "items/tides/transcript",
    "users",
    "settings/studio",
]


def readings(server, token):
    client = server.client(None)
    client.headers["Authorization"] = token
    found = {path: client.get(f"/api/v1/{path}").raise_for_status().json() for path in READINGS}
    # The music is unpacked in another place each time.
    del found["users"]["folders"]
    return found


def losses(old, new, place=""):
    """What the old JSON says and the new does not."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            loss for key in old.keys() - UNSTABLE for loss in losses(old[key], new.get(key), f"{place}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for pair in zip(old, new, strict=True) for loss in losses(*pair, place)]
    return [] if old == new else [f"{place}: {old!r} is now {new!r}"]


def breaks(old, new):
    """What would fail a program that was written against the old OpenAPI document."""
    found, seen = [], set()

    def resolved(schema, document):
        return (
            document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
            if "$ref" in schema
            else schema
        )

    def compare(was, now, place, is_sent):
        if "$ref" in was and (was["$ref"], now.get("$ref"), is_sent) in seen:
            return
        seen.add((was.get("$ref"), now.get("$ref"), is_sent))
        was, now = resolved(was, old), resolved(now, new)
        required = set(was.get("required", [])), set(now.get("required", []))
        if was.get("type") != now.get("type") or set(was.get("enum", [])) - set(now.get("enum", [])):
            found.append(f"{place} has another type")
        found.extend(
            f"{place}.{name} has changed whether it is required"
            for name in required[is_sent] - required[not is_sent]
        )
        for name, field in was.get("properties", {}).items():
            compare(field, now.get("properties", {}).get(name, {}), f"{place}.{name}", is_sent)
        if "items" in was:
            compare(was["items"], now.get("items", {}), f"{place}[]", is_sent)
        for index, case in enumerate(was.get("oneOf", [])):
            compare(case, (now.get("oneOf", [])[index:] or [{}])[0], f"{place}|{index}", is_sent)

    def parameters(operation):
        listed = operation.get("parameters", [])
        required = [one["name"] for one in listed if one.get("required")]
        return {"properties": {one["name"]: one["schema"] for one in listed}, "required": required}

    def schema(part):
        return part.get("content", {}).get("application/json", {}).get("schema", {})

    for path, methods in old["paths"].items():
        for method, was in methods.items():
            place, now = f"{method} {path}", new["paths"].get(path, {}).get(method)
            if now is None:
                found.append(f"{place} is gone")
                continue
            compare(parameters(was), parameters(now), place, True)
            compare(schema(was.get("requestBody", {})), schema(now.get("requestBody", {})), place, True)
            for status in [status for status in was["responses"] if status.startswith("2")]:
                compare(
                    schema(was["responses"][status]), schema(now["responses"].get(status, {})), place, False
                )
    return found


def flags():
    def helped(*words):
        return subprocess.check_output([EARSHOT, *words, "--help"], text=True)

    commands = re.findall(r"^  ([a-z]+)  ", helped(), re.MULTILINE)
    return sorted(
        f"{name} {flag}"
        for name in commands
        for flag in re.findall(r"^  (--[\w-]+)", helped(name), re.MULTILINE)
    )


@each_release
def test_its_data_folder_opens_whole(release, tmp_path):
    shutil.unpack_archive(release / "data.tar.xz", tmp_path)
    kept = json.loads((release / "readings.json").read_text())
    with Server(tmp_path, tmp_path / "music", password=None) as server:
        assert losses(kept["readings"], readings(server.scanned(), kept["token"])) == []
        client = server.client()
        for item in [*server.items(client), client.get("/api/v1/items/tides").json()]:
            assert client.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original").is_success


@each_release
def test_its_marks_follow_files_that_were_moved_before_the_upgrade(release, tmp_path):
    shutil.unpack_archive(release / "data.tar.xz", tmp_path)
    kept = json.loads((release / "readings.json").read_text())
    shutil.move(tmp_path / "music/Ann/Red", tmp_path / "music/Moved")
    with Server(tmp_path, tmp_path / "music", password=None) as server:
        found = readings(server.scanned(), kept["token"])
        assert losses(kept["readings"], found) == []


@each_release
def test_its_genres_are_indexed_before_a_scan_has_read_them_again(release, tmp_path):
    shutil.unpack_archive(release / "data.tar.xz", tmp_path)
    shutil.rmtree(tmp_path / "music")
    with closing(sqlite3.connect(tmp_path / "data/earshot.db")) as db, db:
        db.execute("UPDATE root SET path = ?", [bytes(tmp_path / "music")])
        db.execute("UPDATE track SET genres = ? WHERE title = '遗憾'", ["Jazz\nFolk"])
    with Server(tmp_path, tmp_path / "music", password=None) as server:
        assert server.sql("SELECT field, value, key FROM track_tag ORDER BY place") == [
            ("genre", "Jazz", "jazz"),
            ("genre", "Folk", "folk"),
        ]


@each_release
def test_its_routes_and_flags_still_hold(release, demo):
    present = demo.api.get("/api/v1/openapi.json").json()
    assert breaks(json.loads((release / "openapi.json").read_text()), present) == []
    assert set((release / "flags.txt").read_text().splitlines()) <= set(flags())


def test_a_break_is_noticed(demo):
    old, new = (demo.api.get("/api/v1/openapi.json").json() for _ in range(2))
    schemas = new["components"]["schemas"]
    del new["paths"]["/api/v1/home"], schemas["Album"]["properties"]["title"]
    schemas["Credentials"]["required"].append("device")
    schemas["Artist"]["required"].remove("name")
    assert len(breaks(old, new)) == 4
    assert losses({"a": [{"b": 1}]}, {"a": [{"c": 1}]}) == ["/a/b: 1 is now None"]


def keep_this_version(folder):
    make_album(folder / "music", "许美静", "都是夜归人", ["城里的月光", "遗憾"], seconds=1)
    make_album(folder / "music", "Ann", "Red", ["Red 1", "Red 2"], seconds=2)
    make_cover(folder / "music/Ann/Red/cover.jpg", "red")
    with Server(folder, folder / "music") as server:
        client, items = add_podcasts(server.scanned()).client(), list(server.by_title().values())
        slots = [{"id": item["id"], "item": item["id"]} for item in items]
        server.add_playlist("Mix", items[::-1])
        server.change(
            {"type": "played", "item": items[0]["id"]},
            {"type": "addEntries", "playlist": "favourites", "entries": slots[:1]},
            {"type": "reached", "item": "tides", "position": 5000, "isHeard": False},
        )
        place = {"revision": "r", "start": slots[0]["id"], "current": slots[1]["id"], "position": 300}
        for path, body in {
            "queue": {"device": "phone", "place": place, "entries": slots, "age": 0},
            "tags": {
                "tracks": {"items": [items[1]["id"]]},
                "changes": [{"field": "title", "value": "Rouge"}],
            },
            "users": {
                "username": "小明",
                "password": "another horse",
                "rights": {"mayEdit": True, "mayCreate": False},
            },
            "settings/studio": {
                "writer": {"address": "http://localhost:1/v1", "model": "m", "key": "made-up"}
            },
        }.items():
            client.post(f"/api/v1/{path}", json=body).raise_for_status()
        token = client.headers["Authorization"]
        kept, document = (
            {"token": token, "readings": readings(server, token)},
            client.get("/api/v1/openapi.json").json(),
        )
    server.sql("UPDATE root SET path = CAST('/earlier/music' AS BLOB)")

    release = RELEASES / document["info"]["version"]
    release.mkdir(parents=True)
    for name, value in [("readings.json", kept), ("openapi.json", document)]:
        (release / name).write_text(json.dumps(value, indent=1, ensure_ascii=False, sort_keys=True) + "\n")
    (release / "flags.txt").write_text("".join(f"{flag}\n" for flag in flags()))
    with tarfile.open(release / "data.tar.xz", "w:xz") as archive:
        for name in ("data", "music"):
            archive.add(folder / name, name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        keep_this_version(Path(scratch))
