"""Backups, exports, the doctor and the log."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest
from episodes import add_podcasts, audio
from harness import EARSHOT, Server, eventually, make_album

pytestmark = pytest.mark.background


def names(server):
    """Of the playlists, or nothing while the server is starting again."""
    try:
        return set(server.playlists())
    except httpx.TransportError:
        return set()


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_backup_is_made_and_restored_while_serving_and_what_it_replaces_is_kept(shelf, machine, tmp_path):
    data, backup = ["--data", shelf.data], tmp_path / "usb/monday"
    add_podcasts(shelf).add_playlist("Before", [shelf.by_title()["Red 1"]])
    client = shelf.client()
    machine.succeeds("backup", f"{backup}/", *data)
    assert {path.name for path in backup.iterdir()} == {"earshot.db", "files", "secret.key"}
    assert "is there already" in machine.run("backup", backup, *data).stderr

    shelf.add_playlist("After", [])
    shutil.rmtree(shelf.data / "files")
    said = machine.succeeds("restore", backup, *data)
    eventually(lambda: names(shelf) == {"Favourites", "Before"})
    assert shelf.process.poll() is None
    tides = client.get("/api/v1/items/tides").json()
    assert client.get(f"/api/v1/items/tides/audio/{tides['audioVersion']}/original").content == audio(330)

    (replaced,) = shelf.data.glob("replaced-*")
    assert f"Restored. What was there before is kept in {replaced}." in said
    machine.succeeds("restore", replaced, *data)
    eventually(lambda: names(shelf) == {"Favourites", "Before", "After"})


def test_a_backup_moves_a_library_to_a_new_machine(shelf, machine, tmp_path):
    shelf.add_playlist("Kept", [shelf.by_title()["Red 1"]])
    machine.succeeds("backup", tmp_path / "backup", "--data", shelf.data)
    machine.succeeds("restore", tmp_path / "backup", "--data", tmp_path / "new/data")
    with Server(tmp_path / "new", shutil.copytree(shelf.music, tmp_path / "moved"), password=None) as server:
        assert server.scanned().playlists()["Kept"] == ["Red 1"]


def test_a_backup_that_cannot_be_used_changes_nothing(shelf, machine, tmp_path):
    def refusal():
        result = machine.run("restore", backup, "--data", shelf.data)
        assert (result.returncode, list(shelf.data.glob("restore*"))) == (1, [])
        return result.stderr

    backup = tmp_path / "backup"
    assert "is not a backup" in refusal()
    machine.succeeds("backup", backup, "--data", shelf.data)
    whole = (backup / "earshot.db").read_bytes()
    for damaged in [b"", b"Not a database" * 99, whole[: len(whole) // 2], whole[:-40_000] + bytes(40_000)]:
        (backup / "earshot.db").write_bytes(damaged)
        assert "Nothing was changed" in refusal()
    (backup / "earshot.db").write_bytes(whole)
    with closing(sqlite3.connect(backup / "earshot.db")) as db:
        db.execute("PRAGMA user_version = 999")
    assert "a newer release wrote it" in refusal()
    assert "Red 1" in shelf.by_title()


def test_an_export_holds_playlists_stars_history_and_episodes_in_open_formats(home, machine, tmp_path):
    items, out = add_podcasts(home).by_title(), tmp_path / "export"
    moon, gone = items["城里的月光"], items["Green 2"]
    for name in ["../Night: drive", "../night: DRIVE"]:
        home.change({"type": "createPlaylist", "playlist": name[-5:] + name[3], "name": name})
    home.add_playlist("Both", [gone, moon])
    home.change({"type": "played", "item": gone["id"]}, days_ago=2)
    home.change({"type": "played", "item": moon["id"]})
    account = {"u": "admin", "p": "correct horse"}
    for call, query in [
        ("star", {"id": moon["id"]}),
        ("star", {"albumId": gone["albumID"]}),
        ("setRating", {"id": moon["id"], "rating": 4}),
    ]:
        assert 'status="ok"' in home.client(None).get(f"/rest/{call}", params=account | query).text
    home.add_guest()
    (home.music / "Bob/Green/2.mp3").unlink()
    eventually(lambda: "Green 2" not in home.by_title())

    assert "admin: playlists 4, stars 2, plays 2, episodes 3" in machine.succeeds(
        "export", out, "--data", home.data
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
    assert "is there already" in machine.run("export", out, "--data", home.data).stderr
    next(home.data.glob("files/podcasts/tides-*.mp3")).unlink()
    assert "1 without audio" in machine.succeeds("export", tmp_path / "second", "--data", home.data)


def test_the_doctor_passes_a_sound_server_and_says_how_to_fix_each_fault(tmp_path, music, machine, site):
    def failures(*flags, **variables):
        result = machine.run("doctor", "--data", server.data, *flags, **variables)
        failed = [
            line.removeprefix("FAIL  ") for line in result.stdout.splitlines() if line.startswith("FAIL")
        ]
        assert result.returncode == (1 if failed else 0), result.stderr
        return "\n".join(failed)

    make_album(music, "Ann", "Red", ["Red 1"])
    with Server(tmp_path, music, EARSHOT_TLS="auto") as server:
        client = server.scanned().client()
        assert failures("--tls", "auto") == ""
        assert "was made without far.example" in failures("--tls", "auto", "--tls-name", "far.example")
        assert "Check --tls-cert" in failures("--tls-cert", tmp_path / "none", "--tls-key", tmp_path / "none")
        assert "apt install ffmpeg" in failures(PATH=str(tmp_path))
        assert "--web" in failures("--web", tmp_path / "none")
        client.post(
            "/api/v1/settings/studio", json={"writer": {"address": f"{site.url}/v1", "model": "absent"}}
        )
        assert "Start absent" in failures()
        speech = {"address": f"{site.url}/v1", "model": "mute", "voices": ["one", "two"]}
        client.post("/api/v1/settings/studio", json={"speech": speech}).raise_for_status()
        assert "Start mute" in failures()
        client.post("/api/v1/settings/studio", json={})
    music.rename(tmp_path / "away")
    assert "its drive is mounted" in failures()
    database = server.data / "earshot.db"
    database.write_bytes(database.read_bytes()[:-40_000] + bytes(40_000))
    assert "earshot restore" in failures()


def test_the_log_has_levels_and_even_its_lowest_holds_no_secret(tmp_path, music, machine):
    make_album(music, "Ann", "Red", ["Red 1"])
    (music / "broken.mp3").write_bytes(b"")
    with Server(tmp_path, music, EARSHOT_LOG_LEVEL="debug", JOURNAL_STREAM="1:2") as server:
        server.scanned().client().get("/rest/ping", params={"u": "admin", "p": "sesame"})
        server.printed(r"<7>debug: GET /rest/ping 200 in \d+ ms")
        server.printed(r"<4>warning: skipped .*broken")
    assert "sesame" not in server.log.read_text()
    for level, count in [("warning", 1), ("error", 0)]:
        result = machine.run("scan", "--music", music, "--data", tmp_path / level, "--log-level", level)
        assert len(result.stderr.splitlines()) == count


def test_the_manual_and_the_completions_have_every_command_and_flag(machine):
    def completions(*words):
        script = """source <("$0" manual bash); COMP_WORDS=(earshot "$@"); COMP_CWORD=$#
            _earshot; echo "${COMPREPLY[*]}" """
        return subprocess.check_output(["bash", "-c", script, EARSHOT, *words], text=True).split()

    assert completions("do") == ["doctor", "download"]
    assert completions("serve", "--tls-") == ["--tls-name", "--tls-cert", "--tls-key"]
    page = machine.succeeds("manual", "man").replace("\\", "")
    for command in completions("")[:-2]:
        assert all(flag in page for flag in completions(command, "--")[:-1])
        assert f"Usage: earshot {command}" in machine.succeeds(command, "--help")
