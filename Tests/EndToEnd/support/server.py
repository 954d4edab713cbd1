"""Starts the built product on loopback."""

import re
import sqlite3
import time
import uuid
from contextlib import closing
from functools import cache, cached_property

import httpx

from support.environment import EARSHOT, environment
from support.processes import start_in_own_session
from support.waiting import eventually

PASSWORD = "correct horse"


@cache
def tls_context():
    """Each client would otherwise load every authority's certificate again."""
    return httpx.create_ssl_context(trust_env=False)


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
            self.process = start_in_own_session(
                self.command(), stdout=log, stderr=log, env=environment(**self.variables)
            )
        self.port = int(self.printed(r"listening on http://127\.0\.0\.1:(\d+)/")[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def printed(self, pattern, seconds=60):
        def find():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(pattern, self.log.read_text())

        return eventually(find, seconds)

    def scanned(self):
        """Waits for the first scan's job, which is recorded as finished a moment after the log says so."""
        self.printed(r"Scanned \d+ audio file", seconds=300)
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
        """An HTTP client with a new sign-in, unless `username` is None. Most tests need only `api`."""
        client = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=tls_context())
        if username:
            reply = client.post("/api/v1/login", json={"username": username, "password": password})
            client.headers["Authorization"] = f"Bearer {reply.raise_for_status().json()['token']}"
        return client

    @cached_property
    def api(self):
        """The owner's client, which signs in when it is first used."""
        return self.client()

    def get(self, path, **query):
        return self.api.get(f"/api/v1/{path}", params=query or None).raise_for_status().json()

    def post(self, path, **body):
        reply = self.api.post(f"/api/v1/{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def items(self, client):
        def listed(path):
            # A scan may take it away between two requests.
            reply = client.get(f"/api/v1/{path}")
            return [] if reply.status_code == 404 else reply.raise_for_status().json()["items"]

        albums = [album for artist in listed("artists") for album in listed(f"artists/{artist['id']}/albums")]
        return [track["item"] for album in albums for track in listed(f"albums/{album['id']}/tracks")]

    def by_title(self):
        return {item["title"]: item for item in self.items(self.api)}

    def change(self, *changes, days_ago=0):
        """Does these as the owner would on another device."""
        made_at = int((time.time() - days_ago * 86400) * 1000)
        operations = [{"id": uuid.uuid4().hex, "madeAt": made_at, "change": change} for change in changes]
        assert self.api.post("/api/v1/operations", json={"operations": operations}).json() == {"refused": []}

    def add_playlist(self, name, items):
        entries = [{"id": str(place), "item": item["id"]} for place, item in enumerate(items)]
        self.change(
            {"type": "createPlaylist", "playlist": name, "name": name},
            {"type": "addEntries", "playlist": name, "entries": entries},
        )

    def playlists(self):
        """The titles in each playlist, as the server has them."""
        return {
            playlist["name"]: [
                entry["item"]["title"] for entry in self.get(f"playlists/{playlist['id']}/entries")["items"]
            ]
            for playlist in self.get("playlists")["items"]
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def audio_path(item, profile="original"):
    return f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/{profile}"
