"""Importing listening data in the app. The formats and the matching are tested on the server."""

import base64
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.accessibility import axe_violations, misfits
from support.music import make_track
from support.server import PASSWORD, Server
from support.waiting import eventually
from support.web_app import DESKTOP, PHONE

pytestmark = pytest.mark.background

# The library has the first, has the Blue songs at another length, and lacks the last.
SONGS = """Track Name,Artist Name(s),Duration (ms)
Red 1,Ann,60000
Blue 1,Ann,300000
Blue 2,Ann,300000
Blue 3,Ann,300000
晴天,周杰伦,269000
"""


def open_imports(open_app, server, device=PHONE):
    app = open_app(device).sign_in(server)
    app.open_settings("Import")
    return app


def choose_file(app, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    app.page.locator("main input[type=file]").set_input_files(file)


def shows_status(app, text):
    expect(app.page.get_by_role("main").get_by_role("status").filter(has_text=text)).to_be_visible()


def card(app, title):
    return app.page.locator(".card").filter(has=app.page.get_by_role("heading", name=title, exact=True))


def accessibility_faults(app):
    return misfits(app.page) + axe_violations(app.page)


def navidrome_database(path):
    """Admin has starred one song, and 小明 two others."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript("""
            CREATE TABLE user (id, user_name, is_admin);
            CREATE TABLE media_file (id, path, title, artist);
            CREATE TABLE annotation (user_id, item_id, item_type, starred);
            INSERT INTO user VALUES ('a', 'admin', 1), ('m', '小明', 0);
            INSERT INTO media_file VALUES ('1', 'Ann/Red/1.mp3', 'Red 1', 'Ann'),
                ('2', 'Ann/Red/2.mp3', 'Red 2', 'Ann'), ('3', 'Ann/Red/3.mp3', 'Red 3', 'Ann');
            INSERT INTO annotation VALUES ('a', '1', 'media_file', 1),
                ('m', '2', 'media_file', 1), ('m', '3', 'media_file', 1);
        """)
    return path.read_bytes()


def favourites(client):
    return set(client.get("/api/v1/favourites").json())


def test_a_file_is_previewed_imported_reviewed_and_undone(tone_server, open_app):
    app = open_imports(open_app, tone_server)
    choose_file(app, "Trip.csv", SONGS.encode())
    shows_status(app, "Ready to import")
    expect(card(app, "Will be added").locator("dt, dd")).to_have_text(
        ["Playlists", "1", "Songs in playlists", "5"]
    )
    assert "Trip" not in tone_server.playlists()
    assert accessibility_faults(app) == []

    app.button("Import").click()
    shows_status(app, "Imported")
    app.page.get_by_role("link", name="To review").click()
    doubts = app.page.get_by_role("main").get_by_role("listitem")
    expect(doubts).to_have_count(3)
    assert accessibility_faults(app) == []
    doubts.filter(has_text="Blue 1").get_by_role("button", name="Accept").click()
    doubts.filter(has_text="Blue 2").get_by_role("button", name="None of these").click()
    app.button("Accept 1 single match").click()
    expect(app.page.get_by_text("Nothing to review")).to_be_visible()
    eventually(lambda: tone_server.playlists()["Trip"] == ["Red 1", "Blue 1", "Blue 3"])

    app.button("Back").click()
    app.page.get_by_role("link", name="Waiting for music").click()
    for title in ("Blue 2", "晴天"):
        expect(app.page.get_by_role("listitem").filter(has_text=title)).to_be_visible()

    app.button("Back").click()
    app.button("Undo import").click()
    app.choose("Undo import")
    expect(app.button("Choose files")).to_be_visible()
    expect(app.page.get_by_role("link", name="Trip")).to_be_hidden()
    assert "Trip" not in tone_server.playlists()


def test_pasted_lines_become_a_playlist_only_once(tone_server, open_app):
    app = open_imports(open_app, tone_server)

    def paste():
        app.button("Paste").click()
        app.menu.get_by_label("Songs or link").fill("Gray 2 - 周深\nGray 1 - 周深")
        app.menu.get_by_label("Playlist name").fill("华语/深夜")
        app.choose("Preview")

    paste()
    shows_status(app, "Ready to import")
    app.button("Import").click()
    shows_status(app, "Imported")
    assert tone_server.playlists()["华语／深夜"] == ["Gray 2", "Gray 1"]

    app.button("Back").click()
    paste()
    shows_status(app, "nothing new")
    expect(app.button("Import")).to_be_hidden()
    app.button("Discard").click()
    expect(card(app, "Your imports").get_by_role("link")).to_have_count(1)


def test_the_owner_drops_a_database_and_chooses_who_gets_each_account(tmp_path, tone_server, open_app):
    tone_server.add_guest()
    app = open_imports(open_app, tone_server, DESKTOP)
    database = navidrome_database(tmp_path / "navidrome.db")
    app.drop(app.button("Choose files"), files={"navidrome.db": database})
    app.page.get_by_role("combobox", name="小明").select_option(label="guest")
    expect(card(app, "Will be added for guest").locator("dt, dd")).to_have_text(["Favourites", "2"])
    app.page.get_by_role("combobox", name="admin").select_option(label="Don’t import")
    expect(app.page.get_by_role("heading", name="Will be added")).to_have_text(["Will be added for guest"])
    assert accessibility_faults(app) == []
    app.button("Import").click()
    shows_status(app, "Imported")
    songs = tone_server.by_title()
    assert favourites(tone_server.client("guest")) == {songs["Red 2"]["id"], songs["Red 3"]["id"]}
    assert favourites(tone_server.api) == set()


def test_a_listener_can_give_an_account_only_to_themselves(tmp_path, tone_server, open_app):
    tone_server.add_guest()
    app = open_app()
    app.page.goto(tone_server.url)
    app.submit("guest")
    app.open_settings("Import")
    choose_file(app, "navidrome.db", navidrome_database(tmp_path / "navidrome.db"))
    picker = app.page.get_by_role("combobox", name="小明")
    expect(picker.get_by_role("option")).to_have_text(["guest", "Don’t import"])
    picker.select_option(label="guest")
    expect(app.page.get_by_text("From the account “小明”")).to_be_visible()


def test_an_upload_goes_on_from_where_the_connection_was_lost(tone_server, open_app):
    app = open_imports(open_app, tone_server)
    offsets, arrived = [], []

    def lose_second_part(route):
        part = route.request.post_data_json
        offsets.append(part["offset"])
        if len(offsets) == 2:
            route.abort()
        else:
            arrived.append(base64.b64decode(part["base64"]))
            route.continue_()

    app.page.context.route("**/import-sources/uploads/*", lose_second_part)
    content = b"Red 1 - Ann\n" + b" " * 1_500_000 + b"\nRed 2 - Ann\n"
    choose_file(app, "Long.txt", content)
    expect(app.page.get_by_role("alert")).to_contain_text("Can’t reach the server")
    shows_status(app, "1 MB of 1.5 MB")
    app.button("Try again").click()
    shows_status(app, "Ready to import")
    assert b"".join(arrived) == content


def test_a_file_that_cannot_be_imported_says_why_in_place(tmp_path, tone_server, open_app):
    app = open_imports(open_app, tone_server)
    with (tmp_path / "huge.db").open("wb") as sparse:
        sparse.truncate((2 << 30) + 1)
    app.page.locator("main input[type=file]").set_input_files(tmp_path / "huge.db")
    expect(app.page.get_by_role("alert")).to_contain_text("huge.db is larger than 2 GB")

    choose_file(app, "notes.bin", bytes(range(256)))
    shows_status(app, "Couldn’t import")
    expect(app.page.get_by_role("alert")).to_contain_text("notes.bin")
    app.button("Discard").click()
    expect(app.button("Choose files")).to_be_visible()
    assert tone_server.get("imports") == []


def test_another_server_is_read_once_its_password_is_right(tmp_path, tone_music, tone_server, open_app):
    (tmp_path / "other").mkdir()
    with Server(tmp_path / "other", tone_music) as other:
        other.add_playlist("Old", [other.scanned().by_title()["Gold 1"]])
        app = open_imports(open_app, tone_server)
        app.button("Connect").click()
        app.menu.get_by_label("Server address").fill(other.url)
        app.menu.get_by_label("Username").fill("admin")
        app.menu.get_by_label("Password").fill("a wrong password")
        app.choose("Preview")
        expect(app.menu.get_by_role("alert")).to_contain_text("password")
        app.menu.get_by_label("Password").fill(PASSWORD)
        app.choose("Preview")
        shows_status(app, "Ready to import")
    app.button("Import").click()
    shows_status(app, "Imported")
    assert tone_server.playlists()["Old"] == ["Gold 1"]


def test_the_owner_is_offered_the_ratings_in_the_files(tmp_path, music, open_app):
    make_track(music / "1.flac", seconds=1, title="Rated", artist="Ann", RATING="80")
    with Server(tmp_path, music) as server:
        app = open_imports(open_app, server.scanned())
        app.page.get_by_role("listitem").filter(has_text="1 rating").get_by_role("button").click()
        expect(app.page.get_by_role("heading", level=1)).to_have_text("Ratings in your music files")
        expect(card(app, "Will be added").locator("dt, dd")).to_have_text(["Ratings", "1"])
