"""The server is killed, its disk fills, and what it needs goes away."""

import base64
import itertools
import random
import re
import shutil
import sqlite3
import subprocess
import threading
import time
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from support.environment import EARSHOT, THOROUGH, environment
from support.music import make_album, make_cover
from support.processes import running
from support.server import Server
from support.studio_server import FakeSpeechService, StudioServer
from support.waiting import eventually

pytestmark = pytest.mark.background


def operation(change):
    return {"operations": [{"id": uuid.uuid4().hex, "madeAt": int(time.time() * 1000), "change": change}]}


class Workload:
    """Each kind of work notes what the server has acknowledged."""

    def __init__(self, server):
        self.server, self.numbers = server, itertools.count(1)
        self.track = server.by_title()["Red 1"]["id"]
        self.plays, self.title, self.uploads, self.episodes = set(), 0, {}, {}

    def scan(self):
        folder = self.server.music / f"Copy {next(self.numbers) % 20}"
        if folder.exists():
            shutil.rmtree(folder)
        else:
            shutil.copytree(self.server.music / "Bob", folder)
        self.server.post("library/scan")
        time.sleep(0.1)

    def play(self):
        body = operation({"type": "played", "item": self.track})
        assert self.server.post("operations", **body) == {"refused": []}
        self.plays.add(body["operations"][0]["id"])

    def edit(self):
        number = next(self.numbers)
        self.server.post(
            "tags", tracks={"items": [self.track]}, changes=[{"field": "title", "value": f"Take {number}"}]
        )
        self.title = number

    def upload(self):
        name = f"file-{next(self.numbers) % 10}"
        sent, part = self.uploads.get(name, b""), random.randbytes(3000)
        self.server.post(f"uploads/{name}", offset=len(sent), base64=base64.b64encode(part).decode())
        self.uploads[name] = sent + part

    def make_episode(self):
        for episode in [episode for episode, state in self.episodes.items() if state != "ready"]:
            self.episodes[episode] = self.state_of(self.server.get(f"drafts/{episode}"))
        if set(self.episodes.values()) <= {"ready"}:
            script = f"Ann: Hello number {next(self.numbers)}.\nBob: Goodbye."
            self.episodes[self.server.begin(script=script, isUnattended=True)] = "waiting"
        time.sleep(0.02)

    def state_of(self, draft):
        """One during which the server keeps stopping waits for its listener, in case it is the cause."""
        status = draft["status"]
        if status["state"] == "failed":
            # The server gives up after three kills, and may be killed again before it has recorded that.
            (kills,) = re.findall(r"it stopped (\d+) times", status["trouble"]["detail"])
            assert int(kills) >= 3
            self.server.post(f"drafts/{status['id']}/resume")
        return status["state"]

    def has_done_each_kind(self):
        return all([self.plays, self.title, self.uploads, self.episodes])

    def check(self):
        sql = self.server.sql
        assert (sql("PRAGMA integrity_check"), sql("PRAGMA foreign_key_check")) == ([("ok",)], [])
        assert self.plays <= {play for (play,) in sql("SELECT id FROM play")}
        ((title,),) = sql("SELECT title FROM track WHERE id = ?", self.track)
        assert self.title == 0 or int(title.removeprefix("Take ")) >= self.title
        for name, sent in self.uploads.items():
            (file,) = self.server.data.glob(f"cache/**/{name}")
            assert file.read_bytes().startswith(sent)
        assert set(self.episodes) <= {draft for (draft,) in sql("SELECT id FROM draft")}
        for episode, version, size in sql("SELECT id, audio_version, size FROM episode"):
            assert (self.server.data / f"files/podcasts/{episode}-{version}.mp3").stat().st_size == size


def test_nothing_that_was_acknowledged_is_lost_to_a_kill(tmp_path, music, site):
    make_album(music, "Ann", "Red", ["Red 1"], seconds=1)
    make_album(music, "Bob", "Green", [f"Green {number}" for number in range(30)], seconds=1)
    dice, failures = random.Random(11), []

    def repeat(step):
        try:
            with suppress(httpx.TransportError):
                while True:
                    step()
        except Exception as failure:
            failures.append(failure)

    with StudioServer(tmp_path, music, None, site) as server:
        FakeSpeechService(server)
        work = Workload(server.scanned())
        for _ in range(200 if THOROUGH else 12):
            steps = [work.scan, work.play, work.edit, work.upload, work.make_episode]
            threads = [threading.Thread(target=repeat, args=[step]) for step in steps]
            for thread in threads:
                thread.start()
            # On a slow machine, every kill could otherwise come before the first edit is acknowledged.
            eventually(lambda: failures or work.has_done_each_kind())
            time.sleep(dice.uniform(0, 1.5) * dice.random())
            server.process.kill()
            server.process.wait()
            for thread in threads:
                thread.join()
            assert failures == []
            # The server must be the first to open what it has left.
            server.start()
            work.check()

        for episode in work.episodes:
            work.state_of(server.settled(episode))
            assert server.settled(episode)["status"]["state"] == "ready"
        eventually(lambda: server.get("library")["tracks"] == len(list(music.rglob("*.mp3"))))
        print(f"{len(work.plays)} plays, {len(work.episodes)} episodes")
        assert work.has_done_each_kind()


@contextmanager
def small_drive(folder):
    """A drive of 16 MB there. Only what is run behind the words that this yields can see it."""
    folder.mkdir()
    script = 'mount -t tmpfs -o size=16m drive "$0" && echo mounted && exec sleep infinity'
    with running(
        ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder], stdout=subprocess.PIPE
    ) as holder:
        if holder.stdout.readline() != b"mounted\n":
            pytest.skip("This machine allows no user namespace.")
        enter = ["nsenter", "--target", str(holder.pid), "--user", "--mount", "--preserve-credentials"]
        yield enter, Path(f"/proc/{holder.pid}/root{folder}")


def fill(drive):
    with (drive / "ballast").open("ab", buffering=0) as file, suppress(OSError):
        while True:
            file.write(bytes(4096))


def test_a_full_disk_says_so_and_needs_only_space(tmp_path, music):
    make_album(music, "Ann", "Red", ["Red 1"])
    with small_drive(tmp_path / "data") as (enter, drive), Server(tmp_path, music, behind=enter) as server:
        server.printed("Scanned")
        client, item, made = server.client(), server.by_title()["Red 1"], []

        def create():
            name = uuid.uuid4().hex
            reply = client.post(
                "/api/v1/operations",
                json=operation({"type": "createPlaylist", "playlist": name, "name": name}),
            )
            made.extend([name] * reply.is_success)
            return reply

        fill(drive)
        make_album(music, "Bob", "Green", ["Green 1"])
        refusal = eventually(lambda: (reply := create()).is_error and reply)
        upload = client.post("/api/v1/uploads/a", json={"offset": 0, "base64": "AAAA" * 9999})
        for reply in (refusal, upload):
            assert (reply.status_code, reply.json()["error"]["code"]) == (507, "cannotStore")
            assert "disk is full" in reply.text
        assert client.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original").is_success
        server.printed("cannot start a scan: the disk that holds the database is full")

        (drive / "ballast").unlink()
        assert create().is_success
        eventually(lambda: "Green 1" in server.by_title())
        assert set(made) == set(server.playlists()) - {"Favourites"}


@pytest.mark.parametrize("has_reserve", [True, False])
def test_a_server_starts_and_plays_on_a_full_disk(tmp_path, music, has_reserve):
    make_album(music, "Ann", "Red", ["Red 1"])
    make_cover(music / "Ann/Red/cover.jpg")
    with small_drive(tmp_path / "data") as (enter, drive), Server(tmp_path, music, behind=enter) as server:
        server.printed("Scanned")
        client, item = server.client(), server.by_title()["Red 1"]
        eventually((drive / "earshot.reserve").exists)
        server.stop()
        with closing(sqlite3.connect(shutil.copy(drive / "earshot.db", tmp_path))) as db, db:
            db.execute("UPDATE session SET seen_at = 0")
        shutil.copy(tmp_path / "earshot.db", drive)
        if not has_reserve:
            (drive / "earshot.reserve").unlink()
        fill(drive)
        make_album(music, "Bob", "Green", ["Green 1"])

        server.start()
        if has_reserve:
            fill(drive)
            client = server.client()
        audio = f"items/{item['id']}/audio/{item['audioVersion']}"
        for path in ["media-token", f"{audio}/original", f"{audio}/flac", f"artwork/{item['artwork']}/small"]:
            assert client.get(f"/api/v1/{path}").is_success, path
        converted = client.get(f"/api/v1/{audio}/aac128").raise_for_status().content
        assert client.get("/api/v1/data-health").json()["isLowOnSpace"]

        (drive / "ballast").unlink()
        eventually(lambda: "Green 1" in server.by_title())
        server.stop()
        server.start()
        assert client.get(f"/api/v1/{audio}/aac128").content == converted


def test_caches_leave_free_space_while_listening_and_at_a_start(tmp_path, music):
    def free():
        return shutil.disk_usage(drive).free >> 20

    titles = [f"Noise {number}" for number in range(12)]
    make_album(music, "Ann", "Red", titles, "-af", "aeval=random(0)-0.5", seconds=15)
    with small_drive(tmp_path / "data") as (enter, drive), Server(tmp_path, music, behind=enter) as server:
        server.printed("Scanned")
        client, heard = server.client(), 0
        for item in server.items(client):
            reply = client.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/flac")
            heard += len(reply.raise_for_status().content)
            assert free() >= 6
        assert heard > shutil.disk_usage(drive).total
        server.change({"type": "played", "item": item["id"]})
        assert list(drive.glob("cache/audio/*"))

        server.stop()
        fill(drive)
        (drive / "ballast").rename(drive / "cache/audio/left-by-an-earlier-release")
        server.start()
        assert free() >= 6


def test_a_read_only_data_folder_says_so_and_needs_only_to_be_writable(tmp_path, music):
    make_album(music, "Ann", "Red", ["Red 1"])
    with small_drive(tmp_path / "data") as (enter, _), Server(tmp_path, music, behind=enter) as server:
        server.printed("Scanned")
        server.stop()
        subprocess.run([*enter, "mount", "-o", "remount,bind,ro", server.data], check=True)
        refused = subprocess.run(
            server.command(), capture_output=True, text=True, timeout=60, env=environment()
        )
        assert refused.returncode == 1
        assert f"cannot write to the data folder {server.data}: read-only file system" in refused.stderr
        assert (
            "FAIL  Data"
            in subprocess.run(
                [*enter, EARSHOT, "doctor", "--data", server.data], capture_output=True, text=True
            ).stdout
        )
        subprocess.run([*enter, "mount", "-o", "remount,bind,rw", server.data], check=True)
        server.start()
        assert "Red 1" in server.by_title()


def test_a_missing_ffmpeg_is_named_and_needs_only_to_be_installed(tmp_path, music):
    make_album(music, "Ann", "Red", ["Red 1"])
    programs = tmp_path / "programs"
    programs.mkdir()
    with Server(tmp_path, music, PATH=str(programs)) as server:
        client, item = server.scanned().client(), server.by_title()["Red 1"]
        path = f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}"
        assert client.get(f"{path}/original").is_success
        assert "is not installed" in client.get(f"{path}/aac128").json()["error"]["message"]
        for name in ("ffmpeg", "ffprobe"):
            (programs / name).symlink_to(shutil.which(name))
        assert client.get(f"{path}/aac128").is_success
