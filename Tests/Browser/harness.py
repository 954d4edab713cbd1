"""Starts the built product on loopback, and makes music for it."""

import os
import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import httpx
from mutagen.easyid3 import EasyID3

PROJECT = Path(__file__).resolve().parents[2]
EARSHOT = PROJECT / "dist/bin/earshot"
PASSWORD = "correct horse"


def eventually(condition, seconds=60):
    """Returns the condition's first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)
    return value


def environment(**variables):
    return {name: value for name, value in os.environ.items() if not name.startswith("EARSHOT_")} | variables


class Server:
    """`earshot serve` on a free port, which it keeps when it is started again."""

    def __init__(self, folder, music, password=PASSWORD, **variables):
        self.music = music
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.variables = variables | ({"EARSHOT_ADMIN_PASSWORD": password} if password else {})
        self.port = 0
        self.start()

    def start(self):
        flags = ["--music", self.music, "--data", self.data, "--host", "127.0.0.1", "--port", str(self.port)]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [EARSHOT, "serve", *flags], stdout=log, stderr=log, env=environment(**self.variables)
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
            return client.get(f"/api/v1/{path}").json()["items"]

        albums = [album for artist in listed("artists") for album in listed(f"artists/{artist['id']}/albums")]
        return [track["item"] for album in albums for track in listed(f"albums/{album['id']}/tracks")]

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


def make_album(music, artist, album, titles):
    """One recording under many tags, which is quicker than encoding each."""
    first = make_track(music / artist / album / "1.mp3", seconds=4, title="first")
    for number, title in enumerate(titles, 1):
        path = first if number == 1 else shutil.copy(first, first.with_stem(str(number)))
        tags = EasyID3(path)
        tags.update(title=title, artist=artist, album=album, tracknumber=str(number))
        tags.save()


def make_cover(path):
    ffmpeg("-f", "lavfi", "-i", "testsrc2=size=600x600", "-frames:v", "1", path)
