"""Signing in without encryption, from the home network and from the internet."""

import ssl

import httpx
import pytest
from harness import PASSWORD, Server
from networks import private_network
from playwright.sync_api import expect

pytestmark = pytest.mark.background

HOME, OWN_SUBNET, TAILSCALE = "192.168.1.9", "198.51.100.9", "100.101.1.9"
INTERNET, PROXY = "203.0.113.9", "203.0.113.1"


@pytest.fixture
def network():
    with private_network() as network:
        if network is None:
            pytest.skip("This machine allows no user namespace.")
        yield network


def login(url, password=PASSWORD, **options):
    credentials = {"username": "admin", "password": password}
    return httpx.post(f"{url}/api/v1/login", json=credentials, trust_env=False, timeout=60, **options)


@pytest.mark.parametrize(("tls", "way_out"), [("off", "--tls auto"), ("auto", "/trust")])
def test_only_the_accounts_password_from_the_internet_is_refused(tmp_path, music, network, tls, way_out):
    with Server(tmp_path, music, behind=network.enter, EARSHOT_TLS=tls, EARSHOT_TRUST_PROXY=PROXY) as server:
        for source in (HOME, OWN_SUBNET, TAILSCALE, PROXY):
            token = login(network.url(server, source)).raise_for_status().json()["token"]

        far = network.url(server, INTERNET)
        claims = {"X-Forwarded-Proto": "https", "X-Forwarded-For": HOME}
        refusals = [login(far), login(far, "wrong"), login(far, headers=claims)]
        client = httpx.Client(base_url=far, headers={"Authorization": f"Bearer {token}"}, trust_env=False)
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
        assert "An app password works" in client.get("/rest/ping", params={"u": "admin", "p": PASSWORD}).text
        if tls == "auto":
            context = ssl.create_default_context(cadata=client.get("/trust/earshot-ca.crt").text)
            assert login(far.replace("http:", "https:"), verify=context).is_success


def test_the_app_leads_a_new_sign_in_to_https_and_leaves_an_old_one_alone(tmp_path, music, network, open_app):
    with Server(tmp_path, music, behind=network.enter, EARSHOT_TLS="auto") as server:
        home, app = network.url(server, HOME), open_app()
        page, onward = app.page, app.page.get_by_role("link", name="Continue with HTTPS")
        skip = page.get_by_role("button", name="Continue without encryption")

        page.goto(network.url(server, INTERNET))
        expect(onward).to_be_visible()
        expect(skip).to_have_count(0)

        page.goto(home)
        expect(onward).to_have_attribute("href", f"{home}/trust")
        expect(page.locator("input")).to_have_count(0)
        skip.click()
        app.submit()
        expect(page.get_by_role("navigation").first).to_be_visible()
        page.reload()
        expect(page.get_by_role("navigation").first).to_be_visible()

        bearer = {"Authorization": f"Bearer {login(home).json()['token']}"}
        code = httpx.post(f"{home}/api/v1/pairing-code", headers=bearer, trust_env=False).json()["code"]
        phone = open_app().page
        phone.goto(f"{home}/#/pair/{code}")
        link = phone.get_by_role("link", name="Continue with HTTPS")
        expect(link).to_have_attribute("href", f"{home}/trust#/pair/{code}")
        phone.get_by_role("button", name="Continue without encryption").click()
        expect(phone.get_by_role("navigation").first).to_be_visible()


def test_without_https_the_app_says_what_to_set_up(tmp_path, music, network, open_app):
    with Server(tmp_path, music, behind=network.enter) as server:
        page = open_app().page
        page.goto(network.url(server, INTERNET))
        expect(page.get_by_text("--tls auto")).to_be_visible()
        expect(page.locator("input")).to_have_count(0)
