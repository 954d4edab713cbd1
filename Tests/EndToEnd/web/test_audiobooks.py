"""Audiobooks, which use the spoken player."""

from playwright.sync_api import expect

from support.browser_storage import open_album
from support.waiting import eventually


def test_a_book_has_chapters_a_speed_and_skip_buttons(collection, open_app):
    app = open_app().sign_in(collection)
    app.open("audiobooks")
    expect(app.page.locator(".tile-title")).to_have_text(["Dune", "三体"])
    app.albums.first.tap()
    expect(app.page.locator(".heading")).to_contain_text("5 min")
    expect(app.page.locator(".heading")).not_to_contain_text("song")
    app.page.get_by_role("button", name="Muad'Dib").tap()
    app.hears("Dune")
    assert 100 <= app.audio("currentTime") < 150
    app.open_player()
    expect(app.full_player.get_by_role("button", name="Muad'Dib")).to_be_visible()
    app.full_player.get_by_role("button", name="Speed").tap()
    app.menu.get_by_role("button", name="1.5").tap()
    eventually(lambda: app.audio("playbackRate") == 1.5)
    app.page.keyboard.press("Escape")
    app.open("audiobooks?player")
    app.full_player.get_by_role("button", name="Pause").tap()
    position = app.audio("currentTime")
    app.full_player.get_by_role("button", name="Back 15 seconds").tap()
    eventually(lambda: abs(position - 15 - app.audio("currentTime")) < 1)


def test_the_place_in_a_book_follows_the_listener_to_the_next_file_and_another_device(collection, open_app):
    items = collection.by_title()
    app = open_app().sign_in(collection)
    open_album(app, items["第1集"])
    app.button("Play").tap()
    app.hears("第1集")
    app.open_player()
    app.seek(199)
    app.hears("第2集")
    app.seek(80)
    eventually(lambda: app.audio("currentTime") >= 80)
    app.full_player.get_by_role("button", name="Pause").tap()
    second = items["第2集"]["id"]
    eventually(
        lambda: any(p["item"] == second and p["position"] >= 80_000 for p in collection.get("resume-points"))
    )

    other = open_app().sign_in(collection)
    open_album(other, items["第1集"])
    expect(other.row("第1集")).to_contain_text("Finished")
    other.page.locator(".heading").get_by_role("button", name="Resume").tap()
    other.hears("第2集")
    assert 70 < other.audio("currentTime") < 130
