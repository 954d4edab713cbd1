"""Forwarded headers, behind Caddy."""

import httpx
import pytest

from support.caddy import caddy
from support.episodes import add_podcasts
from support.server import PASSWORD, Server

pytestmark = pytest.mark.background


def client_at(address, url):
    """A client with a loopback address of its own."""
    return httpx.Client(base_url=url, transport=httpx.HTTPTransport(local_address=address), timeout=60)


def sign_in(client, password, **headers):
    return client.post("/api/v1/login", json={"username": "admin", "password": password}, headers=headers)


@pytest.mark.parametrize("is_trusted", [True, False])
def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path, music, is_trusted):
    trusted = "127.0.0.1" if is_trusted else "127.0.0.9"
    with Server(tmp_path, music, EARSHOT_TRUST_PROXY=trusted) as server, caddy(server, tmp_path) as url:
        owner, guesser = client_at("127.0.0.2", url), client_at("127.0.0.3", url)
        owner.headers["Authorization"] = server.api.headers["Authorization"]
        assert owner.get("/api/v1/connection").json() == {"isLocal": is_trusted}

        add_podcasts(server)
        feed = owner.get(owner.post("/api/v1/series/oceans/feed").json()["feedPath"])
        assert ("/earshot/feeds/" in feed.raise_for_status().text) == is_trusted

        guesses = [sign_in(guesser, "wrong", **{"X-Forwarded-For": f"10.0.0.{n}"}) for n in range(11)]
        assert guesses[-1].status_code == 429
        assert sign_in(owner, PASSWORD).status_code == (200 if is_trusted else 429)
