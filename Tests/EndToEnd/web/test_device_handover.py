"""Continuing on one device pauses the other."""

import pytest
from playwright.sync_api import expect

from support.waiting import eventually
from support.web_app import DESKTOP

HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def start_both(server, open_app):
    phone = open_app().sign_in(server)
    phone.play("Blue 1")
    desktop = open_app(DESKTOP).sign_in(server)
    expect(desktop.button("Play here")).to_be_visible()
    return phone, desktop


def test_playback_moves_back_and_forth_and_only_one_device_plays(tone_server, open_app):
    phone, desktop = start_both(tone_server, open_app)
    for playing, taking in [(phone, desktop), (desktop, phone)]:
        taking.button("Play here").click()
        eventually(lambda playing=playing: playing.audio("paused"))
        expect(playing.page.get_by_text("On another device")).to_be_visible()
        taking.hears("Blue 1")

    # Pressing Play is no takeover, and the earlier one does not stop it.
    desktop.button("Play").click()
    with desktop.page.expect_response("**/api/v1/queue") as reply:
        desktop.page.keyboard.press("Shift+ArrowRight")
    assert "isTakenOver" not in reply.value.json()
    desktop.hears("Blue 2")
    phone.hears("Blue 1")


@pytest.mark.parametrize("has_stream", [True, False], ids=["locked", "no event stream"])
def test_a_phone_in_a_pocket_pauses_too(tone_server, open_app, has_stream):
    phone, desktop = start_both(tone_server, open_app)
    if has_stream:
        # So slowly that no regular update falls due, and only the stream can tell it.
        phone.page.locator("audio").evaluate("audio => (audio.playbackRate = 0.07)")
    else:
        phone.page.route("**/api/v1/events?*", lambda route: route.abort())
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.page.locator("audio").evaluate("audio => (audio.playbackRate = 3)")
    phone.page.evaluate(HIDE)
    desktop.button("Play here").click()
    eventually(lambda: phone.audio("paused"))
    assert not phone.audio("ended")
    desktop.hears("Blue")
    device = desktop.stored("preferences")["device"]
    assert tone_server.api.get("/api/v1/queue").json()["queue"]["device"] == device
