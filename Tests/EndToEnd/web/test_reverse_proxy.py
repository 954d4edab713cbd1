"""The app behind Caddy, under a sub-path."""

import io
from types import SimpleNamespace

import podcastparser
import pytest
from playwright.sync_api import expect

from support.caddy import caddy
from support.episodes import add_podcasts, audio
from support.music import make_album
from support.server import Server

pytestmark = pytest.mark.background


def test_under_a_sub_path_the_app_plays_hears_events_and_gives_a_feed(tmp_path, music, open_app):
    make_album(music, "Ann", "Red", ["Red 1"], seconds=30)
    with Server(tmp_path, music, EARSHOT_TRUST_PROXY="127.0.0.1") as server, caddy(server, tmp_path) as url:
        add_podcasts(server.scanned())
        app, asked = open_app(), []
        app.page.context.on("request", lambda request: asked.append(request.url))
        app.sign_in(SimpleNamespace(url=url))
        app.search("Red 1")
        app.play("Red 1")
        assert app.page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{url}/"

        app.open("playlists")
        for name in ("First", "Second"):
            server.add_playlist(name, server.items(server.api))
            expect(app.page.get_by_text(name, exact=True)).to_be_visible()

        app.open("podcasts/oceans")
        app.button("Feed").click()
        app.button("Turn on").click()
        address = app.page.get_by_text(f"{url}/feeds/").inner_text()
        feed = podcastparser.parse(address, io.BytesIO(app.page.request.get(address).body()))
        enclosure = feed["episodes"][0]["enclosures"][0]["url"]
        assert enclosure.startswith(f"{url}/feeds/")
        assert app.page.request.get(enclosure).body() == audio(330)
        assert [one for one in asked if one.startswith("http") and not one.startswith(url)] == []
