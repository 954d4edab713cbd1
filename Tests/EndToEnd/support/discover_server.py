"""A server for Discover, radio and subscriptions, whose services are all on loopback."""

import shutil

import pytest

from support.fake_lastfm import API_KEY, SHARED_SECRET
from support.fake_services import CLIP, COOKIE, SECRET
from support.music import make_album, make_track
from support.prepared import prepared
from support.prepared_data import copy_scanned_data
from support.server import Server
from support.waiting import eventually

SETUPS = {
    "spotify": {"clientID": "my-app", "secret": SECRET},
    "listenBrainz": {},
    "lastFM": {"clientID": API_KEY, "secret": SHARED_SECRET},
    "netEase": {"secret": COOKIE},
    "radioBrowser": {},
    "lrclib": {},
}


class DiscoverServer(Server):
    """A server that can only ever ask `services`."""

    def __init__(self, folder, music, services, **variables):
        super().__init__(folder, music, **{"EARSHOT_ALLOW_PRIVATE_ADDRESSES": "1"} | variables)
        self.services = services
        self.post("settings/catalogs", musicBrainz=services.url, coverArtArchive=services.url)
        for service in SETUPS:
            self.post("settings/services", service=service, isOn=False, address=services.url)

    def setup(self, service):
        return {"service": service, "isOn": True, "address": self.services.url} | SETUPS[service]

    def switch_on(self, *services):
        for service in services:
            self.post("settings/services", **self.setup(service))
        return self

    def labelled_songs(self, q="a", **page):
        """A search goes on without the labels of clips if NetEase is slow, as on a busy machine."""

        def search():
            found = self.get("discover/search/songs", q=q, **page)
            return "clip" in found["items"][CLIP]["capabilities"] and found

        return eventually(search)

    def refusal(self, path, body=None, **query):
        reply = self.api.request("POST" if body else "GET", f"/api/v1/{path}", json=body, params=query)
        assert reply.is_client_error, reply.text[:500]
        return reply.json()["error"]


@pytest.fixture(scope="session")
def discover_music():
    """One track of Spotify's recorded album, a namesake of another that is too short, and two albums."""

    def fill(music):
        tags = {"artist": "AREA 11", "album": "Best of"}
        make_track(
            music / "area/1.mp3", "-ar", "8000", seconds=258, title="All your friends (2021 Remaster)", **tags
        )
        make_track(music / "area/2.mp3", seconds=5, title="New Magiks", **tags)
        make_album(
            music, "Ann", "Red", [f"Red {number}" for number in range(1, 13)], seconds=20, genre="Jazz"
        )
        make_album(
            music, "Bob", "Green", [f"Green {number}" for number in range(1, 13)], seconds=20, genre="Jazz"
        )

    return prepared("discover", fill)


@pytest.fixture
def discover_server(tmp_path, discover_music, services):
    copy_scanned_data(discover_music, tmp_path)
    with DiscoverServer(tmp_path, shutil.copytree(discover_music, tmp_path / "discover"), services) as server:
        yield server.scanned()
