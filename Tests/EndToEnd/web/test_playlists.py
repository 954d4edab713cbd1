import re

import pytest
from playwright.sync_api import expect

from support.pictures import middle_colour, plain
from support.waiting import eventually
from support.web_app import DESKTOP


def test_playlists_are_made_filled_reordered_renamed_and_deleted(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    for name in ("Road", "<b>夜</b>"):
        app.act_on("Blue 2", "Add to playlist…")
        app.choose("New playlist")
        app.name(name)
    app.press(app.albums.first)
    app.choose("Add to playlist…")
    app.choose("Road")

    app.open_view("Playlists")
    app.lists(["Favourites", "<b>夜</b>", "Road"])
    app.swipe(app.row("Road").locator(".row-grip"), down=-130)
    app.act_on("Road", "Rename…")
    app.name("Rail")
    app.lists(["Favourites", "Rail", "<b>夜</b>"])
    app.row("Rail").tap()
    app.swipe(app.row("Blue 1").locator(".row-grip"), down=-60)
    app.lists(["Blue 1", "Blue 2", "Blue 2", "Blue 3"])
    app.swipe(app.tracks.nth(1), right=-120)
    app.button("Delete").tap()
    expected = [("Favourites", []), ("Rail", ["Blue 1", "Blue 2", "Blue 3"]), ("<b>夜</b>", ["Blue 2"])]
    eventually(lambda: list(tone_server.playlists().items()) == expected)

    app.button("More").tap()
    app.choose("Delete playlist")
    app.lists(["Favourites", "<b>夜</b>"])
    app.page.get_by_role("status").get_by_role("button", name="Undo delete Rail").tap()
    app.lists(["Favourites", "Rail", "<b>夜</b>"])
    app.page.reload()
    app.row("Rail").tap()
    app.lists(["Blue 1", "Blue 2", "Blue 3"])


def test_favourites_cannot_be_deleted_or_renamed(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.act_on("Blue 3", "Add to Favourites")
    app.open_view("Playlists")
    app.swipe(app.row("Favourites"), right=-150)
    app.press(app.row("Favourites"))
    expect(app.menu.get_by_role("button", name="Export as M3U")).to_be_visible()
    expect(app.page.get_by_role("button", name=re.compile("Delete|Rename"))).to_have_count(0)
    app.page.keyboard.press("Escape")
    app.row("Favourites").tap()
    app.play("Blue 3")


def test_the_cover_follows_the_contents_and_another_devices_edits(tone_server, open_app):
    items = tone_server.by_title()
    tone_server.add_playlist(
        "Mix", [items[title] for title in ("Red 1", "Red 2", "Blue 1", "Green 1", "Gold 1")]
    )
    app = open_app().sign_in(tone_server)
    app.open("playlists/Mix")
    pictures = app.page.locator(".heading-cover img")
    expect(pictures).to_have_count(4)
    app.act_on("Gold 1", "Remove from playlist")
    expect(pictures).to_have_count(1)
    tone_server.change(
        {"type": "addEntries", "playlist": "Mix", "entries": [{"id": "x", "item": items["Gray 1"]["id"]}]}
    )
    expect(pictures).to_have_count(4)
    app.lists(["Red 1", "Red 2", "Blue 1", "Green 1", "Gray 1"])


def test_a_playlist_is_exported_and_imported_as_m3u(tmp_path, tone_server, open_app):
    items = tone_server.by_title()
    tone_server.add_playlist("Mix", [items["Gray 2"], items["Red 1"]])
    app = open_app(DESKTOP).sign_in(tone_server)
    app.open("playlists")
    with app.page.expect_download() as download:
        app.act_on("Mix", "Export as M3U")
    assert download.value.suggested_filename == "Mix.m3u8"
    text = download.value.path().read_text()
    assert text.splitlines()[:5] == [
        "#EXTM3U",
        "#PLAYLIST:Mix",
        f"#EARSHOT-ID:{items['Gray 2']['id']}",
        "#EXTINF:60,周深 - Gray 2",
        "周深/Gray/2.mp3",
    ]

    def upload(content):
        (tmp_path / "list.m3u").write_bytes(content)
        with app.page.expect_file_chooser() as chooser:
            app.button("Import playlist").click()
        chooser.value.set_files(tmp_path / "list.m3u")

    upload((text.replace("Mix", "副本") + "Lost/1.mp3").replace("\n", "\r\n").encode("gbk"))
    expect(app.menu).to_contain_text("1 song couldn’t be found in your library:Lost/1.mp3")
    app.choose("Import 2 songs")
    eventually(lambda: tone_server.playlists().get("副本") == ["Gray 2", "Red 1"])
    upload(b"x" * 3_000_001)
    expect(app.page.get_by_role("alert")).to_contain_text("limited to 3 MB")


def test_edits_made_with_the_server_down_arrive_after_a_relaunch(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    expect(app.tracks.first).to_be_visible()
    eventually(lambda: app.stored("catalog/playlists/all"))
    app.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    tone_server.stop()
    app.act_on("Blue 2", "Add to playlist…")
    app.choose("New playlist")
    app.name("Tunnel")
    app.open("playlists")
    app.page.reload()
    app.row("Tunnel").tap()
    app.lists(["Blue 2"])
    app.open_settings("Account")
    app.button("Sign out").tap()
    expect(app.menu).to_contain_text("This device has 2 unsynced changes")
    app.choose("Cancel")
    tone_server.start()
    eventually(lambda: tone_server.playlists().get("Tunnel") == ["Blue 2"])


def test_plays_are_counted_for_the_listener_who_heard_them(tone_server, open_app):
    tone_server.add_guest()
    tone_server.change({"type": "played", "item": tone_server.by_title()["Blue 1"]["id"]}, days_ago=3)
    app = open_app().sign_in(tone_server)
    app.play("Blue 1")
    app.page.locator("audio").evaluate("audio => (audio.playbackRate = 8)")
    app.open("home")
    app.page.get_by_role("link", name="History").tap()
    expect(app.tracks.filter(has_text=re.compile("Blue 1.*2 plays"))).to_have_count(2)

    guest = open_app()
    guest.page.goto(f"{tone_server.url}/#/history")
    guest.submit("guest")
    expect(guest.page.get_by_text("Nothing played yet")).to_be_visible()


def test_a_playlist_is_searched_sorted_described_and_given_a_cover(collection, open_app):
    items = collection.by_title()
    collection.add_playlist(
        "Mix", [items[one] for one in ("Duet", "懦夫", "Amber", "雙截棍", "Cherry", "Brick")]
    )
    app = open_app().sign_in(collection)
    app.open("playlists/Mix")
    find = app.page.get_by_role("searchbox", name="Find in playlist")
    find.fill("shuangjie")
    app.lists(["雙截棍"])
    find.fill("red")
    app.page.get_by_label("Sort by").select_option(label="Name")
    app.lists(["Amber", "Brick", "Cherry", "Duet"])
    assert collection.playlists()["Mix"][0] == "Duet"

    heading = app.page.locator(".heading")
    heading.get_by_role("button", name="More").tap()
    app.choose("Edit details…")
    picture = {"name": "cover.png", "mimeType": "image/png", "buffer": plain("lime", (600, 600))}
    app.menu.locator("[type=file]").set_input_files(picture)
    expect(app.menu.get_by_role("button", name="Remove cover")).to_be_visible()
    app.menu.get_by_label("Description").fill("For the <b>train</b>")
    app.choose("Save")
    expect(heading).to_contain_text("For the <b>train</b>")
    eventually(lambda: collection.get("playlists/Mix").get("comment") == "For the <b>train</b>")
    eventually(lambda: middle_colour(heading.locator(".heading-cover")) == pytest.approx((0, 255, 0), abs=8))
