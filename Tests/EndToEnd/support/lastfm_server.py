"""A library with songs that are long enough for Last.fm, and the steps that its tests share."""

import httpx
import pytest

from support.discover_server import DiscoverServer
from support.fake_lastfm import U2
from support.music import make_album, make_track
from support.prepared import prepared
from support.prepared_data import copy_scanned_data

ODD_TITLE = "晴天 & 1+1=100%"


def fill(music):
    small = "-ar", "8000"
    make_album(music, "Ann", "Red", ["Red 1", "Red 2", "Red 3", ODD_TITLE], *small, seconds=40)
    make_album(music, "U2", "Boy", ["Twilight"], *small, seconds=600, musicbrainz_artistid=U2)
    make_track(music / "short/1.flac", seconds=30, title="Jingle", artist="C+C", album="Short")
    hits = {"artist": "Bob", "album_artist": "Various Artists", "album": "Hits"}
    make_track(music / "hits/1.mp3", *small, seconds=40, title="Hit", **hits)
    make_track(music / "untagged.mp3", *small, seconds=40)


class LastFMServer(DiscoverServer):
    def connect(self):
        """As the owner, who allows access on Last.fm's page."""
        page = self.post("scrobbling/lastfm/approval")["approvalAddress"]
        assert page.startswith(self.services.url)
        httpx.get(page, trust_env=False).raise_for_status()
        return self.post("scrobbling/lastfm")

    def play(self, *titles):
        items = self.by_title()
        self.change(*({"type": "played", "item": items[title]["id"]} for title in titles))

    def artist(self, name):
        (found,) = (one for one in self.get("artists")["items"] if name in (one["name"], one["kind"]))
        return found["id"]


@pytest.fixture
def lastfm_server(tmp_path, services):
    music = prepared("lastfm", fill)
    copy_scanned_data(music, tmp_path)
    with LastFMServer(tmp_path, music, services) as server:
        yield server.scanned()


@pytest.fixture
def lastfm(services):
    return services.lastfm
