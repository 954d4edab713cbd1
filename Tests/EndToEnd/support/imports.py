"""Drives imports through the API, as the app does."""

import base64
import os
import uuid
from pathlib import Path

import pytest

from support.processes import earshot
from support.waiting import eventually

FIXTURES = Path(os.environ.get("EARSHOT_FIXTURES", ""), "imports")
needs_fixtures = pytest.mark.skipif("EARSHOT_FIXTURES" not in os.environ, reason="needs EARSHOT_FIXTURES")
PART_LENGTH = 2 << 20


def run_import(server, *arguments, user="admin"):
    """Returns what `earshot import` prints."""
    result = earshot("import", *arguments, "--user", user, "--data", server.data, seconds=600)
    assert result.returncode == 0, result.stderr
    return result.stdout


class Importer:
    """One user's imports."""

    def __init__(self, client):
        self.client = client

    def call(self, path, body=None):
        reply = self.client.request("GET" if body is None else "POST", f"/api/v1/{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def upload(self, path):
        upload, content = uuid.uuid4().hex, path.read_bytes()
        for offset in range(0, max(len(content), 1), PART_LENGTH):
            part = base64.b64encode(content[offset : offset + PART_LENGTH]).decode()
            self.call(f"import-sources/uploads/{upload}", {"offset": offset, "base64": part})
        return {"id": upload, "name": path.name}

    def start(self, *paths):
        return self.call("import-sources/files", {"files": [self.upload(path) for path in paths]})

    def settled(self, started):
        """When it waits for the listener, is done or has failed."""

        def status():
            found = self.call(f"imports/{started['id']}")
            return found["state"] in ("ready", "done", "failed") and found

        return eventually(status, 300)

    def preview(self, *paths):
        return self.settled(self.start(*paths))

    def confirm(self, preview):
        assert preview["state"] == "ready", preview
        return self.settled(self.call(f"imports/{preview['id']}/confirm", {}))

    def undo(self, done):
        self.call(f"imports/{done['id']}/undo", {})
        eventually(lambda: done["id"] not in [one["id"] for one in self.call("imports")], 300)


def changes(found, account=0):
    """Only the kinds that it has."""
    return {kind: count for kind, count in found["accounts"][account]["changes"].items() if count}


def listening_data(server, user="admin"):
    """All that a user has, by names, so that two servers can be compared."""
    who = "(SELECT id FROM user WHERE name = ?)"
    named = "(SELECT id, title AS name FROM track UNION SELECT id, 'album ' || title FROM album"
    named += " UNION SELECT id, 'artist ' || name FROM artist) AS named"

    def rows(query):
        return server.sql(query.format(who=who, named=named), user)

    playlists = {
        name: [] for (name,) in rows("SELECT name FROM playlist WHERE user_id = {who} AND deleted_at IS NULL")
    }
    for playlist, title in rows(
        "SELECT playlist.name, named.name FROM playlist JOIN playlist_entry AS entry ON playlist = number"
        " LEFT JOIN {named} ON named.id = item WHERE user_id = {who} AND deleted_at IS NULL"
        " ORDER BY entry.place"
    ):
        playlists[playlist].append(title)
    marks = "FROM mark JOIN {named} ON id = subject WHERE user_id = {who}"
    return {
        "playlists": playlists,
        "plays": sorted(
            rows(
                "SELECT name, played_at / 1000 FROM play JOIN {named} ON named.id = item"
                " WHERE user_id = {who}"
            )
        ),
        "counts": dict(
            rows(
                "SELECT title, play_count FROM track_total JOIN track ON number = track WHERE user_id = {who}"
            )
        ),
        "ratings": dict(rows(f"SELECT name, rating {marks} AND rating NOT NULL")),
        "stars": {name for (name,) in rows(f"SELECT name {marks} AND starred_at NOT NULL")},
        "bookmarks": dict(
            rows("SELECT name, position FROM bookmark JOIN {named} ON id = item WHERE user_id = {who}")
        ),
        "stations": dict(
            rows(
                "SELECT title, address FROM favourite_station AS own JOIN outside_item ON id = item"
                " WHERE own.user_id = {who}"
            )
        ),
    }
