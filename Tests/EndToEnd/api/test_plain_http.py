"""Signing in without encryption, from the home network and from the internet."""

import ssl

import httpx
import pytest

from support.private_network import HOME, INTERNET, OWN_SUBNET, PROXY, TAILSCALE, login
from support.server import PASSWORD, Server

pytestmark = pytest.mark.background


@pytest.mark.parametrize(("tls", "way_out"), [("off", "--tls auto"), ("auto", "/trust")])
def test_only_the_accounts_password_from_the_internet_is_refused(tmp_path, music, network, tls, way_out):
    with Server(tmp_path, music, behind=network.enter, EARSHOT_TLS=tls, EARSHOT_TRUST_PROXY=PROXY) as server:
        for source in (HOME, OWN_SUBNET, TAILSCALE, PROXY):
            token = login(network.url(server, source)).raise_for_status().json()["token"]

        far = network.url(server, INTERNET)
        claims = {"X-Forwarded-Proto": "https", "X-Forwarded-For": HOME}
        refusals = [login(far), login(far, "wrong"), login(far, headers=claims)]
        client = httpx.Client(
            base_url=far, headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=60
        )
        refusals.append(
            client.post("/api/v1/me/password", json={"current": PASSWORD, "new": "another horse"})
        )
        for reply in refusals:
            assert (reply.status_code, reply.json()["error"]["code"]) == (403, "httpsNeeded")
            assert way_out in reply.json()["error"]["message"]

        for path in ("/", "/healthz", "/trust", "/api/v1/me"):
            assert client.get(path).is_success
        secret = client.post("/api/v1/app-passwords", json={"name": "Car"}).json()["secret"]
        assert 'status="ok"' in client.get("/rest/ping", params={"u": "admin", "p": secret}).text
        assert "create an app password" in client.get("/rest/ping", params={"u": "admin", "p": PASSWORD}).text
        if tls == "auto":
            context = ssl.create_default_context(cadata=client.get("/trust/earshot-ca.crt").text)
            assert login(far.replace("http:", "https:"), verify=context).is_success
