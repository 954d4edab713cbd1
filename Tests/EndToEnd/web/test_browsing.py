import re

import pytest
from playwright.sync_api import expect

from support.music import make_album, make_artists
from support.server import Server
from support.waiting import eventually
from support.web_app import DESKTOP


@pytest.fixture(scope="module")
def large_server(tmp_path_factory):
    music = tmp_path_factory.mktemp("music")
    make_artists(music, 10_000)
    with Server(tmp_path_factory.mktemp("server"), music) as server:
        yield server.scanned()


@pytest.mark.animated
@pytest.mark.long
def test_the_chosen_artist_is_in_the_middle_after_a_tap_a_link_and_a_launch(large_server, open_app):
    app = open_app().sign_in(large_server)
    chosen = app.artists.get_by_role("button", pressed=True)
    expect(app.artists.first).to_have_attribute("aria-setsize", "10000")
    app.button("Artist 00003").tap()
    expect(chosen).to_have_text("Artist 00003")
    app.centres(chosen, "x")
    expect(chosen.locator(".cover")).to_have_css("scale", "1.05")
    expect(chosen.locator(".cover")).to_have_css("outline-color", "rgb(112, 54, 224)")
    expect(chosen.locator(".cover")).not_to_have_css("box-shadow", "none")

    app.search("artist 07777")
    app.results.filter(has_text=re.compile("^Artist 07777")).tap()
    expect(app.page.locator(".heading h2")).to_have_text("Artist 07777")
    app.open(f"library/{app.page.url.rpartition('/')[2]}")
    expect(chosen).to_have_text("Artist 07777")
    app.centres(chosen, "x")
    assert app.artists.count() < 60

    app.page.goto(large_server.url)
    expect(chosen).to_have_text("Artist 07777")
    app.centres(chosen, "x")


@pytest.mark.parametrize(("view", "last"), [("Albums", "Album 09999"), ("Folders", "Song 09999")])
def test_ten_thousand_cells_are_drawn_a_screen_at_a_time(large_server, open_app, view, last):
    app = open_app().sign_in(large_server)
    app.open_view(view)
    cells = app.page.locator(".virtual li")
    expect(cells.first).to_have_attribute("aria-setsize", "10000")
    app.page.evaluate("scrollTo(0, 1e9)")
    expect(cells.last).to_contain_text(last)
    expect(cells.last).to_be_in_viewport()
    assert cells.count() < 60


def test_a_queue_of_five_thousand_is_drawn_in_part_and_finds_its_track(large_server, open_app):
    large_server.add_playlist("Long", large_server.api.get("/api/v1/folders").json()["items"][:5000])
    app = open_app().sign_in(large_server)
    app.open("playlists/Long")
    expect(app.page.locator(".virtual li").first).to_have_attribute("aria-setsize", "5000")
    app.button("Add to queue").tap()
    app.open("queue")
    expect(app.page.get_by_text("5,000 songs")).to_be_visible()
    app.page.evaluate("scrollTo(0, 1e9)")
    app.row("Song 04999").tap()
    app.page.evaluate("scrollTo(0, 0)")
    expect(app.queue.first).to_contain_text("Song 00000")
    app.section("Queue").tap()
    expect(app.row("Song 04999")).to_be_in_viewport()
    assert app.queue.count() < 60


def test_the_library_lists_albums_genres_folders_and_playlists(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.open_view("Albums")
    expect(app.albums).to_contain_text(["Blue", "Gold", "Gray", "Green", "Red"])
    app.open_view("Genres")
    app.row("Jazz").tap()
    expect(app.albums).to_contain_text(["Blue", "Red"])
    app.button("Back").tap()
    app.open_view("Playlists")
    app.lists(["Favourites"])
    app.open_view("Folders")
    app.row("Bob").tap()
    app.row("Gold").tap()
    app.play("Gold 2")


@pytest.mark.animated
def test_home_has_its_shelves_and_continues_an_album(tone_server, open_app):
    items = tone_server.by_title()
    tone_server.change({"type": "played", "item": items["Gold 1"]["id"]}, days_ago=100)
    tone_server.change({"type": "played", "item": items["Blue 1"]["id"]}, days_ago=1)
    app = open_app().sign_in(tone_server)
    app.section("Home").tap()
    expect(app.page.locator(".shelf h2")).to_have_text(
        [
            "Jump back in",
            "Recently added",
            "Recently played",
            "Artist mixes",
            "Most played",
            "Rediscover",
            "Genre mixes",
        ]
    )

    def tiles(name):
        return app.page.get_by_role("region", name=name).get_by_role("listitem")

    expect(tiles("Rediscover").first).to_contain_text("Gold")
    # How far a swipe carries depends on its speed, so the place to come back to is where it ends.
    row = app.page.get_by_role("region", name="Recently added").get_by_role("list")
    row.evaluate("row => { row.rest = new Promise((end) => row.addEventListener('scrollend', end)) }")
    app.swipe(tiles("Recently added").nth(1), right=-200)
    place = row.evaluate("row => row.rest.then(() => row.scrollLeft)")
    expect(tiles("Recently added").first).not_to_be_in_viewport(ratio=0.5)
    expect(app.section("Home")).to_have_attribute("aria-current", "page")
    app.section("Queue").tap()
    app.page.go_back()
    expect(row).to_have_js_property("scrollLeft", place)
    expect(tiles("Recently added").first).not_to_be_in_viewport(ratio=0.5)
    tiles("Jump back in").tap()
    app.hears("Blue 2")
    tiles("Artist mixes").filter(has_text="Bob mix").tap()
    expect(app.tracks).to_have_count(5)


@pytest.mark.animated
def test_a_pull_refreshes_home(tmp_path, music, open_app):
    make_album(music, "Ann", "First", ["One"])
    with Server(tmp_path, music) as server:
        app = open_app().sign_in(server.scanned())
        app.section("Home").tap()
        with (
            app.shows_briefly("Library is up to date"),
            app.page.expect_request("**/api/v1/library/scan"),
        ):
            app.swipe(app.page.locator(".tile").first, down=180)


def test_an_album_page_has_discs_lengths_format_and_three_ways_to_play(tone_server, open_app):
    app = open_app(DESKTOP).sign_in(tone_server)
    app.open(f"album/{tone_server.by_title()['Red 1']['albumID']}")
    expect(app.page.locator(".heading")).to_contain_text("12 songs · 12 min")
    expect(app.page.locator(".heading")).to_contain_text("MP3 · 44.1 kHz · 64 kbit/s")
    expect(app.page.locator(".album-disc")).to_have_text(["Disc 18 songs · 8 min", "Disc 24 songs · 4 min"])
    expect(app.tracks.first).to_contain_text("1:00")

    app.button("Add to queue").click()
    expect(app.mini_player).to_contain_text("Red 1")
    assert app.audio("paused")
    app.button("Play").click()
    app.hears("Red 1")
    app.button("Shuffle").click()
    next_ones = app.page.locator(".up-next .row-title")
    expect(app.mini_player.get_by_role("button", name="Shuffle")).to_have_attribute("aria-pressed", "true")
    order = [int(title[4:]) for title in next_ones.all_inner_texts()]
    assert len(order) == 11
    assert order != sorted(order)


@pytest.mark.animated
def test_only_the_title_is_swiped_and_a_second_tap_goes_to_the_top(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.swipe(app.albums.last, right=-150)
    app.swipe(app.tracks.first, right=150)
    expect(app.page).to_have_url(re.compile(r"/(#/library)?$"))
    expect(app.mini_player).to_be_hidden()
    for right, section in [(-100, "Queue"), (100, "Library"), (100, "Home")]:
        app.swipe(app.section("Library"), right=right)
        expect(app.section(section)).to_have_attribute("aria-current", "page")

    app.section("Library").tap()
    app.albums.filter(has_text="Red").tap()
    app.row("Red 8").scroll_into_view_if_needed()
    assert app.page.evaluate("scrollY") > 200
    app.section("Library").tap()
    eventually(lambda: app.page.evaluate("scrollY") == 0)


def test_a_tap_plays_and_a_press_of_half_a_second_only_opens_the_menu(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.page.evaluate("""() => {
        addEventListener("touchstart", () => (window.landed = Date.now()), true);
        new MutationObserver(() => {
            if (document.querySelector(".dialog")) window.held ??= Date.now() - window.landed;
        }).observe(document.body, { childList: true, subtree: true });
    }""")
    app.press(app.tracks.first)
    assert app.page.evaluate("held") >= 500
    expect(app.menu.get_by_role("heading")).to_have_text("Blue 1")
    expect(app.mini_player).to_be_hidden()
    app.page.touchscreen.tap(200, 30)
    expect(app.menu).to_be_hidden()
    app.tracks.first.tap()
    app.hears("Blue 1")


@pytest.mark.animated
def test_a_swipe_reveals_delete_and_never_deletes(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.play("Blue 1")
    app.section("Queue").tap()
    delete = app.page.get_by_role("button", name="Delete")
    app.swipe(app.queue.last, right=-160)
    expect(delete).to_be_in_viewport(ratio=1)
    app.swipe(app.queue.last, right=-70)
    app.lists(["Blue", "Blue 1", "Blue 2", "Blue 3"])
    app.page.touchscreen.tap(200, 650)
    expect(delete).to_be_hidden()
    app.swipe(app.queue.last, right=-160)
    delete.tap()
    app.lists(["Blue", "Blue 1", "Blue 2"])
    app.hears("Blue 1")


def test_each_gesture_has_a_mouse_a_keyboard_and_a_screen_reader_equivalent(tone_server, open_app):
    app = open_app(DESKTOP).sign_in(tone_server)
    keys = app.page.keyboard
    app.play("Blue 1")
    app.section("Queue").click()
    app.queue.last.click(button="right")
    app.choose("Move up")
    app.lists(["Blue", "Blue 1", "Blue 3", "Blue 2"])

    app.queue.last.focus()
    keys.press("Alt+ArrowUp")
    app.lists(["Blue", "Blue 1", "Blue 2", "Blue 3"])
    keys.press("Shift+F10")
    expect(app.menu.get_by_role("heading")).to_have_text("Blue 2")
    keys.press("Escape")
    keys.press("Delete")
    expect(app.queue.last).to_be_focused()
    app.lists(["Blue", "Blue 1", "Blue 3"])

    expect(app.row("Blue 3").get_by_role("button", name="More")).to_have_accessible_description("Blue 3")
    app.act_on("Blue 3", "Remove from queue")
    app.lists(["Blue 1"])
