"""An exception in the app is shown as an error, and only a lost connection as being offline."""

import pytest
from playwright.sync_api import expect

from support.browser_storage import open_album, wait_for_worker

pytestmark = pytest.mark.background

WORDS = "Something went wrong in the app"


def open_list(app, name, **reply):
    app.page.route(f"**/api/v1/**/{name}*", lambda route: route.fulfill(**reply))
    app.open(name)


@pytest.mark.parametrize("body", ["{}", '{"items": ['], ids=["another shape", "broken JSON"])
def test_a_reply_that_the_app_cannot_use_is_an_error_and_can_be_tried_again(tone_server, open_app, body):
    app = open_app(allowed_errors=["Unexpected error"], service_workers="block")
    # A stream that opens has every list read again.
    app.page.route("**/api/v1/events*", lambda _: None)
    app.sign_in(tone_server)
    open_list(app, "albums", content_type="application/json", body=body)
    expect(app.page.get_by_role("alert")).to_contain_text(WORDS)
    expect(app.page.locator("[data-icon=offline]")).to_have_count(0)
    app.page.unroute("**/api/v1/**/albums*")
    app.button("Try again").click()
    expect(app.albums).to_have_count(5)


def test_a_captive_portal_is_still_a_lost_connection(tone_server, open_app):
    app = open_app(service_workers="block").sign_in(tone_server)
    open_list(app, "albums", content_type="text/html", body="<h1>Sign in to this network</h1>")
    expect(app.page.locator(".notice [data-icon=offline]")).to_be_visible()


@pytest.mark.timed
def test_a_screen_that_throws_says_so_and_the_music_goes_on(tone_server, open_app):
    app = open_app(allowed_errors=["TypeError"], service_workers="block").sign_in(tone_server)
    app.play("Blue 1")
    open_list(app, "genres", json=[{"name": "Jazz"}])
    expect(app.page.get_by_role("alert")).to_contain_text(WORDS)
    app.hears("Blue 1")
    app.page.go_back()
    expect(app.tracks.first).to_be_visible()
    app.open("genres")
    app.button("Go to Home").click()
    expect(app.page.get_by_role("alert")).to_have_count(0)


def test_an_exception_during_a_download_is_not_blamed_on_the_connection(tone_server, open_app):
    app = wait_for_worker(open_app(allowed_errors=["Unexpected error"]).sign_in(tone_server))
    open_album(app, tone_server.by_title()["Gold 1"])
    app.page.evaluate(
        "() => { ServiceWorker.prototype.postMessage = () => { throw new RangeError('a bug') } }"
    )
    app.button("Download").click()
    expect(app.page.get_by_text(WORDS)).to_be_visible()
