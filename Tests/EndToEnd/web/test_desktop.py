"""What a mouse and a keyboard can do in a wide window."""

import pytest
from playwright.sync_api import expect

from support.accessibility import misfits
from support.music import make_artists
from support.server import Server
from support.waiting import eventually
from support.web_app import DESKTOP, TABLET, middle

pytestmark = pytest.mark.background


@pytest.fixture
def app(tone_server, open_app):
    tone_server.add_playlist(
        "Mix", [tone_server.by_title()[title] for title in ("Gray 1", "Blue 2", "Red 1")]
    )
    return open_app(DESKTOP).sign_in(tone_server)


def link(app, name):
    return app.navigation.get_by_role("link", name=name, exact=True)


def tile(app, title):
    return app.page.locator("main .tile", has_text=title)


def column(app, name):
    return app.page.get_by_role("group", name="Columns").get_by_role("button", name=name)


def first_titles(app, count):
    return app.page.locator("main .row-title").all_inner_texts()[:count]


def drag(app, source, target, down=0):
    """In steps, since some targets appear only once a drag has begun."""
    source.hover(position={"x": 60, "y": 20})
    app.page.mouse.down()
    x, y = middle(source)
    app.page.mouse.move(x + 30, y + 30, steps=3)
    x, y = middle(target)
    app.page.mouse.move(x, y + down, steps=3)
    app.page.mouse.up()


def test_the_sidebar_leads_everywhere_and_search_is_always_there(app):
    pages = "Home Queue History Browse Artists Albums Songs Genres Composers Folders Podcasts"
    for name in f"{pages} Audiobooks Radio Downloaded Create You".split():
        app.go_to(name)
        expect(app.page.get_by_role("heading", level=1)).to_have_text(name)
        expect(link(app, name)).to_have_attribute("aria-current", "page")
        expect(app.navigation.get_by_role("searchbox")).to_be_in_viewport()
    app.search("green 2")
    expect(app.results.first).to_contain_text("Green 2")
    app.go_to("Mix")
    app.lists(["Gray 1", "Blue 2", "Red 1"])


def test_the_library_group_and_up_next_stay_folded_away(app):
    app.go_to("Albums")
    app.button("Play all").click()
    narrow = app.page.get_by_role("main").bounding_box()["width"]
    app.mini_player.get_by_role("button", name="Queue panel").click()
    app.navigation.get_by_role("button", name="Library").click()
    eventually(lambda: app.stored("isSidebarLibraryOpen") is False)
    app.page.reload()
    expect(link(app, "Mix")).to_be_visible()
    expect(link(app, "Albums")).to_be_hidden()
    expect(app.up_next).to_be_hidden()
    assert app.page.get_by_role("main").bounding_box()["width"] > narrow + 250


def test_a_column_sorts_the_songs_and_then_reverses_them(app):
    app.go_to("Songs")
    column(app, "Title").click()
    eventually(lambda: first_titles(app, 1) == ["Red 9"])
    expect(column(app, "Title")).to_have_accessible_name("Title · Descending")
    expect(column(app, "Title")).to_be_focused()
    column(app, "Album").click()
    eventually(lambda: first_titles(app, 4) == ["Blue 1", "Blue 2", "Blue 3", "Gold 1"])
    expect(app.button("Sort by: Album")).to_be_visible()
    heading, cell = column(app, "Album"), app.row("Blue 1").get_by_role("link", name="Blue")
    assert heading.bounding_box()["x"] == pytest.approx(cell.bounding_box()["x"], abs=1)


def test_a_playlist_gets_its_own_order_back_at_the_third_click(app, tone_server):
    app.go_to("Mix")
    for titles in ("Blue 2,Gray 1,Red 1", "Red 1,Gray 1,Blue 2", "Gray 1,Blue 2,Red 1"):
        column(app, "Title").click()
        app.lists(titles.split(","))
    assert tone_server.playlists()["Mix"] == ["Gray 1", "Blue 2", "Red 1"]


def test_songs_selections_and_albums_are_dragged_to_playlists(app, tone_server):
    app.go_to("Songs")
    drag(app, app.row("Blue 1"), link(app, "Mix"))
    for title in ("Gold 2", "Blue 3"):
        app.row(title).locator(".row-main").click(modifiers=["Control"])
    drag(app, app.row("Gold 2"), link(app, "Mix"))
    expect(app.button("Actions")).to_be_hidden()
    app.go_to("Albums")
    drag(app, tile(app, "Gray"), link(app, "Mix"))
    added = ["Blue 1", "Blue 3", "Gold 2", "Gray 1", "Gray 2"]
    eventually(lambda: tone_server.playlists()["Mix"][3:] == added)

    drag(app, tile(app, "Gold"), app.navigation.get_by_text("Playlists", exact=True))
    app.name("Metal")
    eventually(lambda: tone_server.playlists().get("Metal") == ["Gold 1", "Gold 2"])


def test_music_is_dragged_to_the_queue_and_up_next_has_menus(app):
    upcoming = app.up_next.locator(".row-title")
    app.go_to("Mix")
    app.play("Red 1")
    app.go_to("Albums")
    drag(app, tile(app, "Gold"), app.up_next.get_by_text("Add to queue"))
    expect(upcoming).to_have_text(["Gold 1", "Gold 2"])
    drag(app, tile(app, "Gray"), app.up_next.get_by_text("Play next"))
    drag(app, tile(app, "Blue"), link(app, "Queue"))
    expect(upcoming).to_have_text(["Gray 1", "Gray 2", "Gold 1", "Gold 2", "Blue 1", "Blue 2", "Blue 3"])

    for title, action in [("Gold 1", "Remove from queue"), ("Blue 3", "Move up")]:
        app.up_next.locator(".row", has_text=title).click(button="right")
        app.choose(action)
    expect(upcoming).to_have_text(["Gray 1", "Gray 2", "Gold 2", "Blue 1", "Blue 3", "Blue 2"])


def test_a_row_that_is_dragged_within_its_list_moves(app, tone_server):
    app.go_to("Mix")
    drag(app, app.row("Gray 1"), app.row("Red 1"), down=12)
    eventually(lambda: tone_server.playlists()["Mix"] == ["Blue 2", "Red 1", "Gray 1"])
    app.play("Blue 2")
    upcoming = app.up_next.locator(".row")
    drag(app, upcoming.last, upcoming.first, down=-12)
    expect(upcoming.locator(".row-title")).to_have_text(["Gray 1", "Red 1"])


def test_a_low_window_shows_its_playlists_during_a_drag(app, tone_server):
    app.page.set_viewport_size({"width": 1280, "height": 600})
    app.go_to("Albums")
    expect(link(app, "Mix")).not_to_be_in_viewport()
    drag(app, tile(app, "Gold"), link(app, "Mix"))
    eventually(lambda: tone_server.playlists()["Mix"][3:] == ["Gold 1", "Gold 2"])
    expect(link(app, "Albums")).to_be_visible()


def test_a_right_click_opens_a_menu_on_all_that_can_be_played(app):
    places = {
        "Browse": (app.artists.filter(has_text="Bob"), "Bob"),
        "Artists": (tile(app, "Ann"), "Ann"),
        "Genres": (tile(app, "Jazz"), "Jazz"),
        "Folders": (app.row("Bob"), "Bob"),
        "Songs": (app.row("Blue 1").get_by_role("link", name="Ann"), "Blue 1"),
        "Home": (link(app, "Mix"), "Mix"),
    }
    for page, (target, name) in places.items():
        app.go_to(page)
        target.click(button="right")
        expect(app.menu.get_by_role("heading")).to_have_text(name)
        with app.shows_briefly(name, ".notices-undo"):
            app.choose("Add to queue")
    app.go_to("Queue")
    expect(app.page.locator(".toolbar")).to_contain_text(f"{5 + 15 + 15 + 5 + 1 + 3} songs")


def test_a_long_menu_fits_a_low_window(app):
    app.page.set_viewport_size({"width": 1280, "height": 600})
    app.go_to("Songs")
    app.row("Blue 1").click(button="right")
    expect(app.menu.get_by_role("button", name="Change cover…")).to_be_in_viewport(ratio=1)
    assert misfits(app.page) == []


def test_a_right_click_on_a_selection_acts_on_all_of_it(app):
    app.go_to("Mix")
    app.row("Blue 2").locator(".row-main").focus()
    app.page.keyboard.press("Control+a")
    app.row("Red 1").click(button="right")
    expect(app.menu.get_by_role("heading")).to_have_text("3 songs")
    app.choose("Remove from playlist")
    app.lists([])


def test_the_keyboard_crosses_long_lists_and_grids(tmp_path, music, open_app):
    make_artists(music, 600)
    with Server(tmp_path, music) as server:
        app = open_app(DESKTOP).sign_in(server.scanned())
        focused = app.page.locator(":focus")

        def press(key, text):
            app.page.keyboard.press(key)
            expect(focused).to_contain_text(text)
            expect(focused).to_be_in_viewport()

        app.go_to("Songs")
        app.tracks.first.focus()
        for key, number in [("ArrowDown", 1), ("End", 599), ("ArrowUp", 598), ("Home", 0), ("PageDown", 12)]:
            press(key, f"Song {number:05}")
        # The row's two links and its More button, and then the list is left behind.
        for _ in range(4):
            app.page.keyboard.press("Tab")
        expect(app.page.locator(".virtual :focus")).to_have_count(0)

        app.go_to("Albums")
        app.page.locator(".tile").first.focus()
        columns = int(
            app.albums.first.evaluate("tile => getComputedStyle(tile).getPropertyValue('--columns')")
        )
        for key, number in [("ArrowRight", 1), ("ArrowDown", 1 + columns), ("End", 599), ("ArrowLeft", 598)]:
            press(key, f"Album {number:05}")
        app.page.keyboard.press("Enter")
        app.lists(["Song 00598"])


def test_a_tablet_has_a_narrow_sidebar_and_tables(tone_server, open_app):
    app = open_app(TABLET).sign_in(tone_server)
    expect(app.navigation.get_by_role("link")).to_have_text(["Home", "Library", "Queue", "Create", "You"])
    assert app.navigation.bounding_box()["width"] < 100
    app.button("Songs").tap()
    column(app, "Artist").tap()
    eventually(lambda: first_titles(app, 4) == ["Blue 1", "Blue 2", "Blue 3", "Red 1"])
    app.go_to("You")
    expect(app.search_field).to_be_in_viewport()
