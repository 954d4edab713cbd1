"""Acting on several songs or albums at once, and on one song."""

from playwright.sync_api import expect

from support.browser_storage import has_ticks, open_album, whole
from support.waiting import eventually
from support.web_app import DESKTOP


def act_on_selection(app, action):
    app.button("Actions").click()
    app.choose(action)


def test_songs_are_selected_with_ctrl_and_shift_then_queued_rated_and_added(collection, open_app):
    items = collection.by_title()
    app = open_app(DESKTOP).sign_in(collection)
    open_album(app, items["Amber"])

    def select():
        app.tracks.nth(0).click(modifiers=["Control"])
        app.tracks.nth(3).click(modifiers=["Shift"])
        app.tracks.nth(1).click(modifiers=["Control"])
        expect(app.page.get_by_text("3 selected")).to_be_visible()

    chosen = ["Amber", "Cherry", "Duet"]
    select()
    act_on_selection(app, "5 stars")
    app.choose("Add to playlist…")
    app.choose("New playlist")
    app.name("Three")
    eventually(lambda: collection.playlists().get("Three") == chosen)
    assert {mark["id"] for mark in collection.get("marks")} == {items[title]["id"] for title in chosen}
    select()
    act_on_selection(app, "Add to queue")
    expect(app.button("Actions")).to_be_hidden()
    app.open("queue")
    app.lists(["Red", *chosen])


def test_albums_are_selected_by_touch_then_edited_and_downloaded(collection, open_app):
    items = collection.by_title()
    app = open_app().sign_in(collection)
    app.open_view("Albums")

    def select():
        app.press(app.albums.first)
        app.choose("Select")
        app.albums.nth(2).tap()
        expect(app.page.get_by_text("2 selected")).to_be_visible()

    select()
    act_on_selection(app, "Edit tags…")
    app.menu.get_by_label("Genre", exact=True).fill("Skiffle")
    app.choose("Save")
    eventually(lambda: collection.get("albums", genre="Skiffle")["total"] == 2)
    expect(app.button("Actions")).to_be_hidden()
    select()
    act_on_selection(app, "Download…")
    app.menu.get_by_role("button", name="Original").tap()
    eventually(lambda: whole(app) == {items["A song 0"]["id"], items["B song 1"]["id"]})


def test_one_song_is_downloaded_and_removed(collection, open_app):
    app = open_app().sign_in(collection)
    open_album(app, collection.by_title()["Amber"])
    app.act_on("Brick", "Download…")
    app.menu.get_by_role("button", name="Original").tap()
    has_ticks(app, ["Brick"])
    app.act_on("Brick", "Remove download")
    has_ticks(app, [])
