"""What the app says about signing in without encryption."""

import httpx
import pytest
from playwright.sync_api import expect

from support.private_network import HOME, INTERNET, login
from support.server import Server

pytestmark = pytest.mark.background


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
