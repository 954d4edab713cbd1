"""`earshot backup`, `restore` and `export`."""

import json
import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest

from support.episodes import add_podcasts, audio
from support.server import Server
from support.waiting import eventually

pytestmark = pytest.mark.background


def names(server):
    """Of the playlists, or nothing while the server is starting again."""
    try:
        return set(server.playlists())
    except httpx.TransportError:
        return set()


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_backup_is_made_and_restored_while_serving_and_what_it_replaces_is_kept(
    tone_server, machine, tmp_path
):
    data, backup = ["--data", tone_server.data], tmp_path / "usb/monday"
    add_podcasts(tone_server).add_playlist("Before", [tone_server.by_title()["Red 1"]])
    client = tone_server.client()
    machine.succeeds("backup", f"{backup}/", *data)
    assert {path.name for path in backup.iterdir()} == {"earshot.db", "files", "secret.key"}
    assert "already exists" in machine.run("backup", backup, *data).stderr

    tone_server.add_playlist("After", [])
    shutil.rmtree(tone_server.data / "files")
    said = machine.succeeds("restore", backup, *data)
    eventually(lambda: names(tone_server) == {"Favourites", "Before"})
    assert tone_server.process.poll() is None
    tides = client.get("/api/v1/items/tides").json()
    assert client.get(f"/api/v1/items/tides/audio/{tides['audioVersion']}/original").content == audio(330)

    (replaced,) = tone_server.data.glob("replaced-*")
    assert f"Restored. The previous data is kept in {replaced}." in said
    machine.succeeds("restore", replaced, *data)
    eventually(lambda: names(tone_server) == {"Favourites", "Before", "After"})


def test_a_backup_moves_a_library_to_a_new_machine(tone_server, machine, tmp_path):
    tone_server.add_playlist("Kept", [tone_server.by_title()["Red 1"]])
    machine.succeeds("backup", tmp_path / "backup", "--data", tone_server.data)
    machine.succeeds("restore", tmp_path / "backup", "--data", tmp_path / "new/data")
    with Server(
        tmp_path / "new", shutil.copytree(tone_server.music, tmp_path / "moved"), password=None
    ) as server:
        assert server.scanned().playlists()["Kept"] == ["Red 1"]


def test_a_backup_that_cannot_be_used_changes_nothing(tone_server, machine, tmp_path):
    def refusal():
        result = machine.run("restore", backup, "--data", tone_server.data)
        assert (result.returncode, list(tone_server.data.glob("restore*"))) == (1, [])
        return result.stderr

    backup = tmp_path / "backup"
    assert "is not a backup" in refusal()
    machine.succeeds("backup", backup, "--data", tone_server.data)
    whole = (backup / "earshot.db").read_bytes()
    for damaged in [b"", b"Not a database" * 99, whole[: len(whole) // 2], whole[:-40_000] + bytes(40_000)]:
        (backup / "earshot.db").write_bytes(damaged)
        assert "Nothing was changed" in refusal()
    (backup / "earshot.db").write_bytes(whole)
    with closing(sqlite3.connect(backup / "earshot.db")) as db:
        db.execute("PRAGMA user_version = 999")
    assert "a newer release wrote it" in refusal()
    assert "Red 1" in tone_server.by_title()


def test_an_export_holds_playlists_stars_history_and_episodes_in_open_formats(home_server, machine, tmp_path):
    items, out = add_podcasts(home_server).by_title(), tmp_path / "export"
    moon, gone = items["城里的月光"], items["Green 2"]
    for name in ["../Night: drive", "../night: DRIVE"]:
        home_server.change({"type": "createPlaylist", "playlist": name[-5:] + name[3], "name": name})
    home_server.add_playlist("Both", [gone, moon])
    home_server.change({"type": "played", "item": gone["id"]}, days_ago=2)
    home_server.change({"type": "played", "item": moon["id"]})
    account = {"u": "admin", "p": "correct horse"}
    for call, query in [
        ("star", {"id": moon["id"]}),
        ("star", {"albumId": gone["albumID"]}),
        ("setRating", {"id": moon["id"], "rating": 4}),
    ]:
        assert 'status="ok"' in home_server.client(None).get(f"/rest/{call}", params=account | query).text
    home_server.add_guest()
    (home_server.music / "Bob/Green/2.mp3").unlink()
    eventually(lambda: "Green 2" not in home_server.by_title())

    assert "admin: playlists 4, stars 2, plays 2, episodes 3" in machine.succeeds(
        "export", out, "--data", home_server.data
    )
    own = out / "admin"
    assert len({path.name.lower() for path in own.glob("playlists/*.m3u8")}) == 4
    assert (own / "playlists/Both.m3u8").read_text().splitlines()[-1] == "许美静/都是夜归人/1.mp3"
    assert [line["title"] for line in lines(own / "playlists.jsonl") if line["playlist"] == "Both"] == [
        "Green 2",
        "城里的月光",
    ]
    assert [line["path"] for line in lines(own / "history.jsonl")] == [
        "Bob/Green/2.mp3",
        "许美静/都是夜归人/1.mp3",
    ]
    assert {(line["kind"], line["artist"], line.get("rating")) for line in lines(own / "stars.jsonl")} == {
        ("track", "许美静", 4),
        ("album", "Bob", None),
    }
    assert (own / "episodes/Tides/episode.mp3").read_bytes() == audio(330)
    assert (own / "episodes/Tides/transcript.vtt").read_text().startswith("WEBVTT")
    assert lines(out / "guest/history.jsonl") == []
    assert "already exists" in machine.run("export", out, "--data", home_server.data).stderr
    next(home_server.data.glob("files/podcasts/tides-*.mp3")).unlink()
    assert "1 with missing audio" in machine.succeeds(
        "export", tmp_path / "second", "--data", home_server.data
    )
