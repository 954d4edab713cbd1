"""What is expected of any app on a phone: relaunching, Back, turning, undo and copying."""

import os
import signal

from playwright.sync_api import expect

from support.chromium import FULL_CHROMIUM, browser_process_id
from support.waiting import eventually
from support.web_app import DESKTOP, PHONE, App


def test_a_killed_app_opens_on_the_same_screen_scroll_position_and_track(tmp_path, tone_server, playwright):
    def start():
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=FULL_CHROMIUM, **PHONE
        )
        return context, App(context.pages[0])

    context, app = start()
    app.sign_in(tone_server).open(f"album/{tone_server.by_title()['Red 1']['albumID']}")
    app.play("Red 3")
    app.page.evaluate("scrollTo(0, 345)")
    eventually(lambda: app.stored("bookmark")["place"]["position"] >= 5000)
    process_id = browser_process_id(context.browser)
    with context.expect_event("close"):
        os.kill(process_id, signal.SIGKILL)

    context, app = start()
    with context:
        app.page.goto(tone_server.url)
        expect(app.row("Red 3").locator(".equaliser")).to_be_visible()
        eventually(lambda: app.page.evaluate("scrollY") == 345)
        assert app.audio("currentSrc") == ""
        app.mini_player.get_by_role("button", name="Play", exact=True).tap()
        app.hears("Red 3")
        assert app.audio("currentTime") > 5
        app.button("Back").tap()
        expect(app.albums).to_have_count(5)


def test_back_returns_to_the_place_and_turning_the_phone_keeps_the_music(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.section("Home").tap()
    tile = app.page.get_by_role("region", name="Rediscover").get_by_role("listitem").first
    tile.tap(trial=True)
    top = app.page.evaluate("scrollY")
    assert top > 0
    tile.tap()
    app.button("Play").tap()
    app.open_player()
    app.page.set_viewport_size({"width": 844, "height": 390})
    expect(app.full_player.get_by_role("button", name="Pause")).to_be_in_viewport(ratio=1)
    app.hears("")
    app.page.set_viewport_size(PHONE["viewport"])
    app.page.go_back()
    expect(app.full_player).to_be_hidden()
    app.page.go_back()
    eventually(lambda: app.page.evaluate("scrollY") == top)


def test_edits_are_undone_under_their_names_by_a_button_or_the_keyboard(tone_server, open_app):
    app = open_app(DESKTOP).sign_in(tone_server)
    app.play("Blue 2")
    app.button("Edit region and sort name").click()
    app.choose("Japanese")
    app.choose("Save")
    expect(app.menu).to_be_hidden()
    expect(app.chip("Region", "Japanese")).to_be_visible()
    app.section("Queue").click()
    app.act_on("Blue 3", "Remove from queue")
    app.act_on("Blue", "Remove from queue")
    expect(app.mini_player).to_be_hidden()

    app.page.get_by_role("status").get_by_role("button", name="Undo remove Blue", exact=True).click()
    app.lists(["Blue", "Blue 1", "Blue 2"])
    expect(app.mini_player).to_contain_text("Blue 2")
    app.button("Undo…").click()
    expect(app.button("Undo remove Blue 3")).to_be_visible()
    app.page.keyboard.press("Control+z")
    app.lists(["Blue", "Blue 1", "Blue 2", "Blue 3"])
    app.section("Library").click()
    with app.shows_briefly("Undone: edit Ann"):
        app.page.keyboard.press("Meta+z")
    expect(app.chip("Region", "Japanese")).to_be_hidden()


def test_a_name_is_copied(tone_server, open_app):
    app = open_app(permissions=["clipboard-read", "clipboard-write"]).sign_in(tone_server)
    app.press(app.tracks.first)
    with app.shows_briefly("Copied"):
        app.choose("Copy name")
    assert app.page.evaluate("navigator.clipboard.readText()") == "Blue 1"
