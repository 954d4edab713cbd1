import pytest
from playwright.sync_api import expect

from support.waiting import eventually
from support.web_app import DESKTOP, middle


@pytest.fixture
def app(tone_server, open_app):
    """It has played Green, and is now on the second track of Blue."""
    app = open_app().sign_in(tone_server)
    app.search("green 1")
    app.results.first.tap()
    app.hears("Green 1")
    app.button("Cancel").tap()
    app.play("Blue 2")
    return app


def test_playing_appends_and_another_track_of_that_list_only_jumps(app):
    app.play("Blue 1")
    app.section("Queue").tap()
    app.lists(["Green", "Blue", "Blue 1", "Blue 2", "Blue 3"])
    app.row("Green").tap()
    app.row("Blue").tap()
    app.lists(["Green", "Green 1", "Green 2", "Green 3", "Blue"])
    app.section("Queue").tap()
    expect(app.row("Blue 1").locator(".equaliser")).to_be_in_viewport()
    app.row("Green 3").tap()
    app.hears("Green 3")


@pytest.mark.animated
def test_play_next_and_a_drag_decide_what_is_heard(app):
    app.press(app.albums.filter(has_text="Red"))
    app.choose("Add to queue")
    app.act_on("Blue 1", "Play next")
    app.section("Queue").tap()
    app.row("Red").tap()
    app.lists(["Green", "Blue", "Blue 1", "Blue 2", "Blue 1", "Blue 3", "Red"])
    app.swipe(app.row("Blue 3").locator(".row-grip"), down=-56)
    app.lists(["Green", "Blue", "Blue 1", "Blue 2", "Blue 3", "Blue 1", "Red"])
    app.open_player()
    app.seek(59)
    app.hears("Blue 3")


@pytest.mark.animated
def test_a_drag_scrolls_the_page_and_can_be_called_off(tone_server, open_app):
    app = open_app(DESKTOP | {"viewport": {"width": 1000, "height": 500}}).sign_in(tone_server)
    app.albums.filter(has_text="Red").click()
    app.play("Red 1")
    app.section("Queue").click()
    mouse = app.page.mouse
    for ending, last in [(lambda: app.page.keyboard.press("Escape"), "Red 12"), (mouse.up, "Red 2")]:
        app.page.evaluate("scrollTo(0, 0)")
        app.row("Red 2").locator(".row-grip").hover()
        mouse.down()
        mouse.move(middle(app.row("Red 2"))[0], 490, steps=4)
        eventually(lambda: app.page.evaluate("scrollY + innerHeight >= document.body.scrollHeight - 1"))
        ending()
        mouse.up()
        expect(app.page.locator("main .row-title").last).to_have_text(last)


def test_repeat_and_shuffle_leave_the_history_out(app):
    app.albums.filter(has_text="Red").tap()
    app.play("Red 1")
    app.section("Queue").tap()
    in_order = ["Green", "Blue", "Red", *(f"Red {number}" for number in range(1, 13))]
    app.lists(in_order)
    app.button("Shuffle").tap()
    titles = app.page.locator("main .row-title")
    expect(titles).not_to_have_text(in_order)
    assert titles.all_inner_texts()[:4] == in_order[:4]
    app.button("Shuffle").tap()
    app.lists(in_order)

    app.button("Repeat").tap()
    app.row("Red 12").tap()
    app.hears("Red 12")
    app.open_player()
    app.seek(59)
    expect(app.full_player.get_by_role("heading", name="Red 1", exact=True)).to_be_visible()
    app.hears("Red 1")


def test_the_queue_is_saved_as_a_playlist(tone_server, app):
    app.section("Queue").tap()
    app.button("Save as playlist").tap()
    app.name("通勤")
    titles = [f"{album} {number}" for album in ("Green", "Blue") for number in (1, 2, 3)]
    eventually(lambda: tone_server.playlists().get("通勤") == titles)


def test_another_device_offers_to_carry_on(tone_server, app, open_app):
    desktop = open_app(DESKTOP).sign_in(tone_server)
    app.open_player()
    app.full_player.get_by_role("button", name="Pause").tap()
    app.seek(42)
    expect(desktop.page.get_by_text("On another device · 0:42")).to_be_visible()
    assert desktop.audio("paused")
    desktop.button("Play here").click()
    desktop.hears("Blue 2")
    assert desktop.audio("currentTime") > 42
    desktop.section("Queue").click()
    desktop.lists(["Green", "Blue", "Blue 1", "Blue 2", "Blue 3"])

    expect(app.page.get_by_text("On another device")).to_be_visible()
    app.button("Close").tap()
    expect(app.page.get_by_text("On another device")).to_be_hidden()


def test_the_queue_opens_at_the_playing_track(collection, open_app):
    app = open_app().sign_in(collection)
    app.open_view("Songs")
    app.button("Play all").tap()
    app.hears("A song 0")
    app.open("queue")
    app.page.evaluate("scrollTo(0, 1e9)")
    app.play("Z song 25")
    app.section("Home").tap()
    app.section("Queue").tap()
    expect(app.row("Z song 25")).to_be_in_viewport()


def test_the_history_and_what_is_coming_are_cleared_and_brought_back(app):
    app.section("Queue").tap()
    for action, left in [("Clear history", ["Blue", "Blue 2", "Blue 3"]), ("Clear upcoming", ["Blue 2"])]:
        app.button("Queue options").tap()
        app.choose(action)
        app.lists(left)
    app.hears("Blue 2")
    app.page.get_by_role("status").get_by_role("button", name="Undo clear upcoming").tap()
    app.lists(["Blue", "Blue 2", "Blue 3"])


def test_a_song_to_play_next_still_comes_after_another_is_tapped(app):
    app.act_on("Blue 1", "Play next")
    app.albums.filter(has_text="Red").tap()
    app.play("Red 3")
    app.open_player()
    app.seek(59)
    app.hears("Blue 1")
