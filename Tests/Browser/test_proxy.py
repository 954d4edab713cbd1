"""Behind Caddy, under a sub-path, set up as docs/connecting.md says."""

import io
import os
import re
import socket
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import podcastparser
import pytest
from episodes import add_podcasts, audio
from harness import PASSWORD, PROJECT, Server, eventually, make_album, running
from playwright.sync_api import expect

pytestmark = pytest.mark.background

CADDY_OPTIONS = "{\n admin off\n auto_https off\n skip_install_trust\n default_bind 127.0.0.1\n}\n"


@contextmanager
def caddy(server, folder):
    """Yields the app's address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = re.search(r"```caddyfile\n(.*?)```", (PROJECT / "docs/connecting.md").read_text(), re.DOTALL)[1]
    site = site.replace("home.example.com", f"http://127.0.0.1:{port}").replace(":8765", f":{server.port}")
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + site)
    command, log = [os.environ["EARSHOT_CADDY"], "run", "--config", "Caddyfile"], folder / "caddy.log"
    with (
        log.open("wb") as output,
        running(command, cwd=folder, env={"HOME": folder}, stderr=output) as process,
    ):
        eventually(lambda: "serving initial configuration" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield f"http://127.0.0.1:{port}/earshot"


def client_at(address, url):
    """A client with a loopback address of its own."""
    return httpx.Client(base_url=url, transport=httpx.HTTPTransport(local_address=address), timeout=60)


def sign_in(client, password, **headers):
    return client.post("/api/v1/login", json={"username": "admin", "password": password}, headers=headers)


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
            server.add_playlist(name, server.items(server.client()))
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


@pytest.mark.parametrize("is_trusted", [True, False])
def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path, music, is_trusted):
    trusted = "127.0.0.1" if is_trusted else "127.0.0.9"
    with Server(tmp_path, music, EARSHOT_TRUST_PROXY=trusted) as server, caddy(server, tmp_path) as url:
        owner, guesser = client_at("127.0.0.2", url), client_at("127.0.0.3", url)
        owner.headers["Authorization"] = server.client().headers["Authorization"]
        assert owner.get("/api/v1/connection").json() == {"isLocal": is_trusted}

        add_podcasts(server)
        feed = owner.get(owner.post("/api/v1/series/oceans/feed").json()["feedPath"])
        assert ("/earshot/feeds/" in feed.raise_for_status().text) == is_trusted

        guesses = [sign_in(guesser, "wrong", **{"X-Forwarded-For": f"10.0.0.{n}"}) for n in range(11)]
        assert guesses[-1].status_code == 429
        assert sign_in(owner, PASSWORD).status_code == (200 if is_trusted else 429)
