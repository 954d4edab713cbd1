"""Back, redo, the sleep timer and other people's playlists."""

import pytest
from playwright.sync_api import expect

from support.waiting import eventually
from support.web_app import DESKTOP

pytestmark = pytest.mark.background


@pytest.fixture
def app(tone_server, open_app):
    """On the page of an album, which was reached from the list of albums."""
    app = open_app().sign_in(tone_server)
    app.button("Albums").click()
    app.albums.filter(has_text="Gold").click()
    app.lists(["Gold 1", "Gold 2"])
    return app


def back(app):
    app.page.evaluate("history.back()")


def shows_albums(app):
    expect(app.albums).to_have_count(5)


def test_back_closes_a_sheet_and_stays_on_the_page(app):
    app.act_on("Gold 1", "Add to playlist…")
    app.choose("New playlist")
    back(app)
    expect(app.menu).to_have_count(0)
    app.lists(["Gold 1", "Gold 2"])
    back(app)
    shows_albums(app)


@pytest.mark.parametrize("leave", [back, lambda app: app.button("Back").click()], ids=["browser", "button"])
def test_a_sheet_that_was_closed_costs_no_extra_back(app, leave):
    for _ in range(2):
        app.act_on("Gold 1", "Add to queue")
    leave(app)
    shows_albums(app)
    app.page.evaluate("history.forward()")
    app.lists(["Gold 1", "Gold 2"])


def test_a_page_that_is_opened_while_the_browser_is_going_back_stays_open(app):
    app.button("Back").evaluate("""(button) => {
        addEventListener("popstate", () => (window.hasGoneBack = true));
        button.click();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "3", bubbles: true }));
    }""")
    app.page.wait_for_function("window.hasGoneBack")
    expect(app.section("Queue")).to_have_attribute("aria-current", "page")
    back(app)
    shows_albums(app)


def test_back_returns_from_where_a_menu_led(app):
    app.act_on("Gold 1", "Go to artist")
    expect(app.page.locator(".heading h2")).to_have_text("Bob")
    back(app)
    expect(app.page.locator(".heading h2")).to_have_text("Gold")
    back(app)
    shows_albums(app)


def test_back_closes_a_sheet_over_the_player_and_then_the_player(app):
    app.play("Gold 1")
    app.open_player()
    app.button("Sleep timer").click()
    back(app)
    expect(app.menu).to_have_count(0)
    expect(app.full_player).to_be_visible()
    back(app)
    expect(app.full_player).to_be_hidden()
    app.lists(["Gold 1", "Gold 2"])


def test_the_sleep_timer_ends_with_the_album(app):
    app.play("Gold 1")
    app.open("albums")
    app.press(app.albums.filter(has_text="Gray"))
    app.choose("Add to queue")
    expect(app.menu).to_be_hidden()
    app.open_player()
    app.button("Sleep timer").click()
    app.choose("End of album")
    expect(app.full_player.get_by_role("button", name="Sleep timer")).to_contain_text("End of album")
    app.seek(59)
    app.hears("Gold 2")
    app.seek(59)
    expect(app.full_player.get_by_role("button", name="Sleep timer")).not_to_contain_text("End of album")
    eventually(lambda: app.audio("paused"))


def test_what_was_undone_is_redone_by_key_by_toast_and_by_button(tone_server, open_app):
    tone_server.add_playlist("Mix", [tone_server.by_title()[title] for title in ("Red 1", "Red 2")])
    app = open_app(DESKTOP).sign_in(tone_server)
    app.go_to("Mix")
    app.act_on("Red 1", "Remove from playlist")
    ways = [
        app.page.locator(".notices-toast").get_by_role("button", name="Redo").click,
        app.button("Redo remove Red 1").click,
        lambda: app.page.keyboard.press("Control+Shift+z"),
    ]
    for redo in ways:
        app.page.keyboard.press("Control+z")
        app.lists(["Red 1", "Red 2"])
        with app.shows_briefly("Redone: remove Red 1"):
            redo()
        app.lists(["Red 2"])
    eventually(lambda: tone_server.playlists()["Mix"] == ["Red 2"])


def test_another_users_playlist_is_private_and_not_deleted(tone_server, open_app):
    tone_server.add_playlist("Mix", [tone_server.by_title()["Red 1"]])
    tone_server.add_guest()
    app = open_app()
    app.page.goto(f"{tone_server.url}/#/playlists/Mix")
    app.submit("guest")
    expect(app.page.get_by_role("main")).to_contain_text("private or unavailable")
    expect(app.page.get_by_role("main")).not_to_contain_text("deleted")
