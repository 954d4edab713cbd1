"""An OpenSubsonic app, for tests."""

import json
import subprocess
from contextlib import contextmanager
from itertools import islice
from xml.etree import ElementTree

from support.server import PASSWORD
from support.subsonic.schema import OPENAPI, schema_faults


class Subsonic:
    """Sends `always` with each call. Every reply in JSON must fit the schema, if that is at hand."""

    def __init__(self, server, **always):
        self.server, self.always = server, always
        self.client = server.client(None)

    def query(self, **parameters):
        query = {"u": "admin", "p": PASSWORD, "v": "1.16.1", "c": "test"} | self.always | parameters
        return {name: value for name, value in query.items() if value is not None}

    def send(self, name, /, headers=None, **parameters):
        return self.client.get(f"/rest/{name}", params=self.query(**parameters), headers=headers)

    def reply(self, name, /, **parameters):
        reply = self.send(name, f="json", **parameters).raise_for_status().json()["subsonic-response"]
        if OPENAPI and reply["status"] == "ok":
            assert schema_faults(name, reply) == []
        return reply

    def post(self, name, /, **parameters):
        """For more than an address can hold."""
        form = self.query(f="json", **parameters)
        return self.client.post(f"/rest/{name}", data=form).json()["subsonic-response"]

    def get(self, name, /, **parameters):
        """What a successful reply holds besides its envelope."""
        reply = self.reply(name, **parameters)
        assert reply["status"] == "ok", reply
        envelope = {"status", "version", "type", "serverVersion", "openSubsonic"}
        return next((value for key, value in reply.items() if key not in envelope), None)

    def error(self, name, /, **parameters):
        return self.reply(name, **parameters)["error"]["code"]

    def song(self, title):
        return self.get("search3", query=title)["song"][0]

    def ids(self, *titles):
        """Of the songs with exactly these titles."""
        songs = self.post("search3", query="", songCount=500)["searchResult3"]["song"]
        return [next(song["id"] for song in songs if song["title"] == title) for title in titles]

    def heard(self, **parameters):
        """The codec of a stream, and its length in seconds."""
        entries = ["-show_entries", "stream=codec_name:packet=duration_time", "-of", "json", "-"]
        audio = self.send("stream", **parameters).content
        probe = subprocess.run(["ffprobe", "-v", "error", *entries], input=audio, capture_output=True)
        assert probe.returncode == 0, audio[:300]
        probed = json.loads(probe.stdout)
        seconds = sum(float(packet["duration_time"]) for packet in probed["packets"])
        return probed["streams"][0]["codec_name"], round(seconds)

    @contextmanager
    def announcing(self, kind):
        """What is done within must send this event to the owner's web app."""
        with self.server.api.stream("GET", "/api/v1/events") as events:
            yield
            assert any(kind in line for line in islice(events.iter_lines(), 20))

    def compare_formats(self, name, /, **parameters):
        xml = ElementTree.fromstring(self.send(f"{name}.view", **parameters).content)
        compare(xml, self.reply(name, **parameters))


def titles(songs):
    return [song["title"] for song in songs]


def compare(element, value):
    if not isinstance(value, dict):
        assert element.text == str(value)
        return
    scalars = {key: field for key, field in value.items() if not isinstance(field, dict | list)}
    assert (element.text or "") == scalars.pop("value", "")
    assert element.attrib == {
        key: field if isinstance(field, str) else json.dumps(field) for key, field in scalars.items()
    }
    nested = {
        key: field if isinstance(field, list) else [field]
        for key, field in value.items()
        if isinstance(field, dict | list)
    }
    assert len(element) == sum(map(len, nested.values()))
    for key, children in nested.items():
        for child, field in zip(
            element.findall(f"{{http://subsonic.org/restapi}}{key}"), children, strict=True
        ):
            compare(child, field)
