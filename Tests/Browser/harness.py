"""Starts the built product on loopback, and makes music for it."""

import os
import re
import shutil
import sqlite3
import subprocess
import time
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from mutagen.easyid3 import EasyID3

PROJECT = Path(__file__).resolve().parents[2]
EARSHOT = PROJECT / "dist/bin/earshot"
PASSWORD = "correct horse"
# Whether tests that repeat at random do so many times more.
THOROUGH = "EARSHOT_THOROUGH" in os.environ


def eventually(condition, seconds=60):
    """Returns the condition's first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)
    return value


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def environment(**variables):
    return {name: value for name, value in os.environ.items() if not name.startswith("EARSHOT_")} | variables


class ApiCalls:
    """Requests that must succeed, for a server whose `api` is a signed-in client."""

    def get(self, path, **query):
        return self.api.get(f"/api/v1/{path}", params=query or None).raise_for_status().json()

    def post(self, path, **body):
        reply = self.api.post(f"/api/v1/{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None


class Server:
    """`earshot serve` on a free port, which it keeps when it is started again."""

    def __init__(self, folder, music, password=PASSWORD, behind=(), **variables):
        self.behind = behind
        self.music = music
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.variables = {"EARSHOT_FINGERPRINT": "false"} | variables
        self.variables |= {"EARSHOT_ADMIN_PASSWORD": password} if password else {}
        self.port = 0
        self.start()

    def command(self):
        folders = self.music if isinstance(self.music, list) else [self.music]
        flags = [word for folder in folders for word in ("--music", folder)]
        flags += ["--data", self.data, "--host", "127.0.0.1", "--port", str(self.port)]
        return [*self.behind, EARSHOT, "serve", *flags]

    def start(self):
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, env=environment(**self.variables)
            )
        self.port = int(self.printed(r"listening on http://127\.0\.0\.1:(\d+)/")[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def printed(self, pattern):
        def find():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(pattern, self.log.read_text())

        return eventually(find)

    def scanned(self):
        """Waits for the first scan's job, which is recorded as finished a moment after the log says so."""
        self.printed(r"Scanned \d+ audio file")
        eventually(lambda: not self.sql("SELECT 1 FROM job WHERE state IN ('waiting', 'running')"))
        return self

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.data / "earshot.db", timeout=30)) as db, db:
            return db.execute(statement, values).fetchall()

    def add_guest(self):
        """A second user, with the owner's password."""
        self.sql(
            "INSERT INTO user (id, name, name_key, password_hash, is_owner)"
            " SELECT 'g', 'guest', 'guest', password_hash, 0 FROM user"
        )

    def stop(self):
        self.process.terminate()
        return self.process.wait(timeout=30)

    def client(self, username="admin", password=PASSWORD):
        """An HTTP client that is signed in, unless `username` is None."""
        client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        if username:
            reply = client.post("/api/v1/login", json={"username": username, "password": password})
            client.headers["Authorization"] = f"Bearer {reply.raise_for_status().json()['token']}"
        return client

    def items(self, client):
        def listed(path):
            # A scan may take it away between two requests.
            reply = client.get(f"/api/v1/{path}")
            return [] if reply.status_code == 404 else reply.raise_for_status().json()["items"]

        albums = [album for artist in listed("artists") for album in listed(f"artists/{artist['id']}/albums")]
        return [track["item"] for album in albums for track in listed(f"albums/{album['id']}/tracks")]

    def by_title(self):
        return {item["title"]: item for item in self.items(self.client())}

    def change(self, *changes, days_ago=0):
        """Does these as the owner would on another device."""
        made_at = int((time.time() - days_ago * 86400) * 1000)
        operations = [{"id": uuid.uuid4().hex, "madeAt": made_at, "change": change} for change in changes]
        assert self.client().post("/api/v1/operations", json={"operations": operations}).json() == {
            "refused": []
        }

    def add_playlist(self, name, items):
        entries = [{"id": str(place), "item": item["id"]} for place, item in enumerate(items)]
        self.change(
            {"type": "createPlaylist", "playlist": name, "name": name},
            {"type": "addEntries", "playlist": name, "entries": entries},
        )

    def playlists(self):
        """The titles in each playlist, as the server has them."""
        client = self.client()
        return {
            playlist["name"]: [
                entry["item"]["title"]
                for entry in client.get(f"/api/v1/playlists/{playlist['id']}/entries").json()["items"]
            ]
            for playlist in client.get("/api/v1/playlists").json()["items"]
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def ffmpeg(*arguments):
    return subprocess.run(["ffmpeg", "-v", "error", "-y", *arguments], check=True, capture_output=True).stdout


def make_track(path, *options, seconds=30, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = [word for name, value in tags.items() for word in ("-metadata", f"{name}={value}")]
    ffmpeg("-f", "lavfi", "-i", f"sine=440:duration={seconds}", *options, *metadata, path)
    return path


def make_album(music, artist, album, titles, *options, seconds=4, **more):
    """One recording under many tags, which is quicker than encoding each."""
    first = make_track(music / artist / album / "1.mp3", *options, seconds=seconds, title="first")
    for number, title in enumerate(titles, 1):
        path = first if number == 1 else shutil.copy(first, first.with_stem(str(number)))
        tags = EasyID3(path)
        tags.update(title=title, artist=artist, album=album, tracknumber=str(number), **more)
        tags.save()


def make_artists(music, count):
    """That many artists with one short track each, all in one folder."""
    sample = make_track(music / "0.mp3", seconds=0.2, title="Song")
    for number in range(count):
        tags = EasyID3(shutil.copy(sample, music / f"{number}.mp3") if number else sample)
        tags.update(
            {
                tag: f"{word} {number:05}"
                for tag, word in [("title", "Song"), ("artist", "Artist"), ("album", "Album")]
            }
        )
        tags.save()


def make_cover(path, colour=None):
    source = f"color={colour}:size=600x600" if colour else "testsrc2=size=600x600"
    ffmpeg("-f", "lavfi", "-i", source, "-frames:v", "1", path)
