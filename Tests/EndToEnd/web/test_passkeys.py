"""Passkeys, with Chromium's virtual authenticator."""

import pytest
from playwright.sync_api import expect

from support.browser_storage import everything_stored, wait_for_worker, whole
from support.passkeys import VirtualAuthenticator
from support.server import PASSWORD
from support.waiting import eventually
from support.web_app import App

pytestmark = pytest.mark.background


def switch(app):
    return app.page.get_by_role("checkbox", name="Face ID")


def with_passkey(open_app, server, has_prf=True):
    """Signed in by name, which passkeys need. Also returns each token that the app has sent."""
    app, tokens = open_app(), set()
    app.page.on(
        "request", lambda request: tokens.update(request.headers.get("authorization", "").split()[1:])
    )
    authenticator = VirtualAuthenticator(app, has_prf)
    app.page.goto(server.url.replace("127.0.0.1", "localhost"))
    app.submit()
    app.play("Blue 1")
    app.page.evaluate("() => { document.querySelector('audio').onpause = () => (window.wasPaused = true) }")
    app.open_settings("Account")
    switch(app).click()
    expect(switch(app)).to_be_checked()
    return app, authenticator, tokens


@pytest.mark.parametrize("has_prf", [True, False], ids=["with PRF", "without"])
@pytest.mark.timed
def test_a_passkey_unlocks_the_app_at_launch_even_with_the_server_down(tone_server, open_app, has_prf):
    app, authenticator, tokens = with_passkey(open_app, tone_server, has_prf)
    app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    app.hears("Blue 1")
    assert not app.page.evaluate("window.wasPaused")
    (token,) = tokens
    assert (token in str(everything_stored(app))) != has_prf
    assert (app.stored("mediaToken") is None) == has_prf

    wait_for_worker(app)
    eventually(lambda: tone_server.by_title()["Blue 1"]["id"] in whole(app))
    tone_server.stop()
    authenticator.is_recognised(False)
    app.page.reload()
    app.button("Unlock").click()
    expect(app.page.get_by_role("alert")).to_contain_text("Couldn’t verify your passkey")
    expect(app.button("Use password")).to_be_visible()
    expect(app.page.get_by_role("navigation")).to_be_hidden()
    authenticator.is_recognised(True)
    app.button("Unlock").click()
    app.mini_player.get_by_role("button", name="Play").click()
    app.hears("Blue 1")

    tone_server.start()
    app.open("devices")
    expect(app.page.get_by_role("heading", name="Passkeys")).to_be_visible()
    assert tokens == {token}


def test_the_password_opens_a_locked_app_and_the_lock_stays_until_it_is_switched_off(tone_server, open_app):
    app, authenticator, tokens = with_passkey(open_app, tone_server)
    authenticator.is_recognised(False)
    app.page.reload()
    app.button("Use password").click()
    app.submit()
    expect(switch(app)).to_be_checked()
    assert len(tokens) == 2
    assert not any(token in str(everything_stored(app)) for token in tokens)
    assert tone_server.sql("SELECT passkey IS NOT NULL FROM session") == [(1,)]

    authenticator.is_recognised(True)
    app.page.reload()
    switch(app).click()
    expect(switch(app)).not_to_be_checked()
    assert tone_server.sql("SELECT * FROM passkey") == []
    authenticator.is_recognised(False)
    app.page.reload()
    expect(app.page.get_by_role("navigation")).to_be_visible()


def test_a_passkey_signs_in_until_it_is_revoked(tone_server, open_app):
    app, *_ = with_passkey(open_app, tone_server)
    app.button("Sign out").click()
    app.button("Use a passkey").click()
    app.open_settings("Account")
    expect(switch(app)).to_be_checked()

    elsewhere = open_app().sign_in(tone_server)
    elsewhere.open_settings("Account")
    expect(elsewhere.page.get_by_text("instead of an IP address")).to_be_visible()
    elsewhere.button("Devices").click()
    elsewhere.button("Revoke Linux · Chrome").click()
    elsewhere.choose("Revoke")
    app.button("Use a passkey").click()
    expect(app.page.get_by_role("alert")).to_contain_text("does not accept that passkey")


def test_signing_in_again_in_another_tab_leaves_the_lock_in_place(tone_server, open_app):
    app, authenticator, _ = with_passkey(open_app, tone_server)
    authenticator.is_recognised(False)
    tab = app.page.context.new_page()
    # With no authenticator at all, the browser's own dialog would take the tab's clicks.
    VirtualAuthenticator(App(tab), has_prf=True)
    tab.goto(app.page.url)
    tab.get_by_role("button", name="Use password").click()
    tab.get_by_label("Username").fill("admin")
    tab.get_by_label("Password", exact=True).fill(PASSWORD)
    tab.get_by_role("button", name="Sign in", exact=True).click()
    expect(tab.get_by_role("navigation")).to_be_visible()

    app.page.bring_to_front()
    expect(app.button("Unlock")).to_be_visible()
    authenticator.is_recognised(True)
    app.button("Unlock").click()
    expect(switch(app)).to_be_checked()
