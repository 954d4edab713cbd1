"""The screens of servers, devices and users are accessible, and fit."""

import pytest
from playwright.sync_api import expect

from support.accessibility import LARGE_TEXT, SMALL_PHONE, USUAL_DESKTOP, each_walk, faults_on
from support.passkeys import VirtualAuthenticator
from support.server import PASSWORD

pytestmark = pytest.mark.background


def screens(app, server):
    """Shows each screen and each dialog in turn, in any language, and yields its name."""
    page, authenticator = app.page, VirtualAuthenticator(app, has_prf=False)
    rights = {"mayEdit": True, "mayCreate": True, "folders": [1]}
    server.api.post("/api/v1/users", json={"username": "小明", "password": PASSWORD, "rights": rights})

    def shown(name, landmark):
        expect(page.locator(landmark).first).to_be_visible()
        return name

    def close():
        page.keyboard.press("Escape")
        expect(app.menu).to_have_count(0)

    page.goto(server.url.replace("127.0.0.1", "localhost"))
    app.submit(password="a guess")
    yield shown("sign-in", ".problem")
    page.locator(".sign-in-server").click()
    yield shown("servers", ".servers-row")
    page.locator(".servers-row .icon-button").click()
    page.locator(".choices button").nth(1).click()
    page.locator(".address-fields input").last.fill("0")
    page.keyboard.press("Enter")
    yield shown("mistakes", ".address-mistake")
    page.locator(".address-fields input").first.fill(server.url)
    page.locator(".dialog .setting-buttons button").first.click()
    yield shown("away address", ".address-status[data-stage=passed]")
    page.locator(".dialog button[type=submit]").click()
    expect(app.menu).to_have_count(0)
    app.submit()
    expect(page.get_by_role("navigation")).to_be_visible()

    app.open("you/server")
    yield shown("server", ".server-code p:not(:empty)")
    page.locator(".card button").last.click()
    yield shown("pairing", ".dialog .qr-code[aria-label]")
    close()
    app.open("you/account")
    security = page.locator(".card").last
    security.get_by_role("checkbox").click()
    expect(security.get_by_role("checkbox")).to_be_checked()
    yield "account"
    security.locator("button").nth(1).click()
    yield shown("password", ".dialog input")
    close()
    app.open("devices")
    yield shown("devices", ".card-list")
    app.open("users")
    yield shown("users", "text=小明")
    page.locator(".card-list button").click()
    yield shown("user", ".dialog input")
    authenticator.is_recognised(False)
    page.reload()
    yield shown("locked", ".sign-in-form")


@each_walk(SMALL_PHONE, LARGE_TEXT, USUAL_DESKTOP)
def test_axe_finds_nothing_and_everything_fits(tone_server, open_app, layouts):
    app = open_app(layouts[0].device, reduced_motion="reduce")
    assert faults_on(app, screens(app, tone_server), layouts, [SMALL_PHONE, USUAL_DESKTOP]) == []
