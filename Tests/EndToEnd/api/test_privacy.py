"""One user, with every right but the owner's, tries each endpoint on another's things."""

import json
import re

import pytest

from support.contract import Contract
from support.episodes import add_episode, add_series
from support.imports import Importer
from support.music import make_album, make_cover
from support.server import PASSWORD, Server
from support.waiting import eventually

pytestmark = pytest.mark.background

MARK = "Zanzibar"

# It never ends; and these would sign the walker out.
UNWALKED = {"events", "logout", "changePassword"}


def is_media(kind):
    """Sound or a picture, in which the mark could not be seen. A playlist's type says audio too."""
    return kind.startswith(("audio", "image")) and "mpegurl" not in kind


class Walk:
    """Fills each operation's input from its schema, with the victim's ids wherever a name calls for one."""

    TURNS = 12

    def __init__(self, document, names):
        self.schemas = document["components"]["schemas"]
        self.names = names

    def value(self, schema, name, turn):
        def pick(choices):
            return choices[turn % len(choices)]

        if "$ref" in schema:
            return self.value(self.schemas[schema["$ref"].split("/")[-1]], name, turn)
        if variants := schema.get("oneOf"):
            return self.value(pick(variants), name, turn)
        if parts := schema.get("allOf"):
            return {field: one for part in parts for field, one in self.value(part, name, turn).items()}
        if "const" in schema or "enum" in schema:
            return pick(schema.get("enum") or [schema["const"]])
        if "properties" in schema:
            required = schema.get("required", [])
            optional = [
                field for field in schema["properties"] if field in self.names and field not in required
            ]
            fields = required + ([pick(optional)] if optional else [])
            return {field: self.value(schema["properties"][field], field, turn) for field in fields}
        if schema["type"] == "array":
            return [self.value(schema["items"], name, turn)]
        if schema["type"] == "string":
            return pick(self.names.get(name, [f"x{turn}"]))
        return {"integer": max(schema.get("minimum", 0), 0), "number": 0, "boolean": False}[schema["type"]]

    def replies(self, client, method, path, operation):
        """The status, the type and the start of each answer to a different request."""
        made = set()
        for turn in range(self.TURNS):
            given = {
                parameter["name"]: self.value(parameter["schema"], parameter["name"], turn)
                for parameter in operation["parameters"]
                if parameter["required"] or (parameter["name"] in self.names and turn % 2)
            }
            url = path.format(**{name: given.pop(name) for name in re.findall(r"\{(\w+)}", path)})
            content = operation.get("requestBody", {}).get("content", {}).get("application/json")
            body = content and self.value(content["schema"], "", turn)
            if (request := json.dumps([url, given, body])) in made:
                continue
            made.add(request)
            with client.stream(method, url, params=given, json=body) as reply:
                kind = reply.headers.get("content-type", "")
                text = "" if is_media(kind) else reply.read().decode()
                yield reply.status_code, kind, text


def furnish(server, api, services, station):
    """Gives the owner one of everything, each marked. Returns their ids, by the names of fields."""
    track = server.by_title()[f"{MARK} song"]
    server.add_playlist("mix", [track])
    server.change(
        {"type": "renamePlaylist", "playlist": "mix", "name": MARK},
        {"type": "played", "item": track["id"]},
        {"type": "addEntries", "playlist": "favourites", "entries": [{"id": "e", "item": track["id"]}]},
    )
    place = {"revision": "1", "start": "0", "current": "0", "position": 5}
    entries = [{"id": "0", "item": track["id"]}]
    api.call("saveQueue", body={"device": "d", "place": place, "entries": entries, "age": 0})
    add_series(server, "series", MARK)
    add_episode(server, "made", MARK, "series")
    server.change({"type": "reached", "item": "made", "position": 5000, "isHeard": False})
    made = api.call("item", item="made")
    draft = api.call("startEpisode", body={"text": f"{MARK} is an island. " * 40})["id"]
    eventually(lambda: api.call("draft", draft=draft)["status"]["state"] not in ("waiting", "working"))
    live = api.call("addStation", body={"address": station.url, "name": MARK})
    subscription = api.call("subscribe", body={"address": services.podcast(f"/{MARK}", [1])})["id"]
    heard = api.call("episodes", series=subscription)["items"][0]["item"]
    change = {"tracks": {"items": [track["id"]]}, "changes": [{"field": "genre", "value": MARK}]}
    edit = api.call("editTags", body=change)["edit"]
    importer, history = Importer(server.api), server.data.parent / f"{MARK}.csv"
    history.write_text(f"{MARK},,{MARK} song (Edit),31 Jan 2021 12:34\n{MARK},,Absent,31 Jan 2021 13:34")
    imported = importer.confirm(importer.preview(history))

    items = [track, made, live, heard]
    ids = [item["id"] for item in items]
    folders = api.call("folder")["folders"]
    return {
        "item": ids,
        "items": ids,
        "version": [item["audioVersion"] for item in items],
        "profile": ["original"],
        "track": ids[:1],
        "source": ids[:1],
        "artwork": [track["artwork"], made["artwork"]],
        "album": [track["albumID"]],
        "artist": [track["artistID"]],
        "into": [track["albumID"], track["artistID"]],
        "subject": [track["artistID"], MARK],
        "folder": [folder["id"] for folder in folders],
        "playlist": ["mix"],
        "series": ["series", subscription],
        "draft": [draft, "made"],
        "edit": [edit],
        "id": [imported["id"]],
        "appPassword": [api.call("createAppPassword", body={"name": MARK})["appPassword"]["id"]],
        "session": [api.call("devices")["current"]],
        "user": [api.call("me")["id"]],
        "q": [MARK[:-1].lower()],
        "since": ["0"],
    }


def test_one_user_can_neither_read_nor_change_anothers_things(tmp_path, services, station):
    private, common = tmp_path / "private", tmp_path / "common"
    make_album(private, MARK, MARK, [f"{MARK} song"])
    make_cover(private / MARK / MARK / "cover.jpg")
    make_album(common, "Ann", "Red", ["Red 1"])
    with Server(tmp_path, [private, common], EARSHOT_ALLOW_PRIVATE_ADDRESSES="1") as server:
        api = Contract(server.scanned().client())
        walk = Walk(api.document, furnish(server, api, services, station))
        shared = [one["number"] for one in api.call("household")["folders"] if one["path"] == str(common)]
        rights = {"mayEdit": True, "mayCreate": True, "folders": shared}
        api.call("addUser", body={"username": "bob", "password": PASSWORD, "rights": rights})
        bob = server.client("bob")
        walked = {name: details for name, details in api.operations.items() if name not in UNWALKED}

        def owners_view():
            reads = {name: details for name, details in walked.items() if details[0] == "GET"}
            replies = {name: list(walk.replies(api.client, *details)) for name, details in reads.items()}
            return {
                name: [json.loads(text) if "json" in kind else text for _, kind, text in found]
                for name, found in replies.items()
                if any(MARK in text for *_, text in found)
            }

        before = owners_view()
        assert len(before) >= 30, "The walk must reach the marked things when it is allowed to."

        for name, details in walked.items():
            for status, kind, text in walk.replies(bob, *details):
                assert status < 500, name
                assert MARK not in text, name
                assert status >= 300 or not is_media(kind), name
        assert owners_view() == before
