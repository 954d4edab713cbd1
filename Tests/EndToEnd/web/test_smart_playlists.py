"""Smart playlists: their editor, and those that come from .nsp files."""

import json

from playwright.sync_api import expect

from support.browser_storage import has_ticks
from support.subsonic.app import Subsonic, titles
from support.waiting import eventually


def set_rule(rule, field, condition, value):
    rule.get_by_label("Field").select_option(label=field)
    rule.get_by_label("Condition").select_option(label=condition)
    rule.get_by_label("Value").fill(value)


def rate(server, title, stars):
    server.change({"type": "rate", "ids": [server.by_title()[title]["id"]], "rating": stars})


def test_nested_rules_are_counted_as_they_are_typed_and_appear_in_opensubsonic_apps(collection, open_app):
    app = open_app().sign_in(collection)
    rules, bar = app.page.locator(".rule"), app.page.locator(".rules")
    app.open("playlists")
    app.button("New playlist").tap()
    app.choose("Create a smart playlist…")
    app.page.get_by_label("Name").fill("Short list")
    set_rule(rules.first, "Year", "is greater than", "199x")
    expect(app.button("Save")).to_be_disabled()
    set_rule(rules.first, "Year", "is greater than", "1990")
    expect(bar).to_contain_text("48 songs match")
    app.button("Add group").tap()
    set_rule(rules.nth(1), "Genre", "is", "jazz")
    expect(bar).to_contain_text("4 songs match")
    app.page.get_by_role("group", name="Group", exact=True).get_by_role("button", name="Add rule").tap()
    set_rule(rules.nth(2), "Album", "contains", "叶惠美")
    expect(bar).to_contain_text("8 songs match")
    eventually(lambda: "叶惠美" in str(app.stored("ruleDrafts")))
    app.page.reload()
    app.page.get_by_label("Direction").select_option(label="Descending")
    app.page.get_by_label("Maximum songs").fill("3")
    expect(bar).to_contain_text("3 songs match")
    app.button("Save").tap()

    expected = ["以父之名", "三年二班", "晴天"]
    app.lists(expected)
    subsonic = Subsonic(collection)
    (listed,) = (one for one in subsonic.get("getPlaylists")["playlist"] if one["name"] == "Short list")
    assert (listed["songCount"], listed["readonly"]) == (3, True)
    assert titles(subsonic.get("getPlaylist", id=listed["id"])["entry"]) == expected


def test_a_template_makes_a_playlist_that_updates_itself_and_its_downloads(collection, open_app):
    rate(collection, "Amber", 4)
    app = open_app().sign_in(collection)
    app.open("playlists")
    app.button("New smart playlist").tap()
    app.chip("Start from a template", "Top rated").tap()
    app.button("Save").tap()
    app.lists(["Amber"])
    app.page.locator(".heading").get_by_role("button", name="More").tap()
    app.choose("Download…")
    app.menu.get_by_label("Download automatically").check()
    app.page.keyboard.press("Escape")
    has_ticks(app, ["Amber"])
    rate(collection, "Cherry", 5)
    app.lists(["Cherry", "Amber"])
    has_ticks(app, ["Cherry", "Amber"])


def test_nsp_files_follow_each_listener_and_name_what_is_wrong(collection, open_app):
    for name, rule in {
        "Liked": {"gt": {"rating": 3}},
        "Typo": {"is": {"yeer": 1995}},
        "Loop": {"inPlaylist": {"path": "Loop.nsp"}},
        "Orphan": {"inPlaylist": {"id": "gone-1234"}},
    }.items():
        (collection.music / f"{name}.nsp").write_text(json.dumps({"all": [rule]}))
    collection.post("library/scan")
    collection.add_guest()
    rate(collection, "Amber", 4)
    app = open_app().sign_in(collection)
    for name, text in [
        ("Liked", "Amber"),
        ("Typo", "The field “yeer” is unknown"),
        ("Loop", "in a loop: Loop"),
        ("Orphan", "treated as empty: gone-1234"),
    ]:
        app.open("playlists")
        app.row(name).tap()
        expect(app.page.locator("main")).to_contain_text(text)

    guest = open_app()
    guest.page.goto(collection.url)
    guest.submit("guest")
    guest.open_view("Playlists")
    guest.row("Liked").tap()
    expect(guest.page.get_by_text("No songs match these rules yet.")).to_be_visible()
