import re

import pytest
from playwright.sync_api import expect

from support.music import make_album, make_track
from support.server import Server
from support.tidy_server import TidyServer
from support.waiting import eventually
from support.web_app import DESKTOP


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    music = tmp_path_factory.mktemp("music")
    make_album(music, "許美靜", "遺憾", ["鐵窗", "城裡的月光", "月亮 (feat. Guest Star)"], seconds=12)
    make_album(music, "Many", "Moons", [f"月光 {number}" for number in range(1, 121)])
    make_album(music, "Ann", "Café Songs", ["<img src=x onerror=alert(1)>"])
    (music / "Night Mix.m3u").write_text("許美靜/遺憾/2.mp3\nAnn/Café Songs/1.mp3")
    with Server(tmp_path_factory.mktemp("server"), music) as server:
        yield server.scanned()


def test_chips_lead_to_a_track_which_plays_within_its_album(server, open_app):
    app = open_app().sign_in(server)
    app.search("月")
    expect(app.chips).to_have_text(["光 121", "亮 1"])
    app.chips.last.tap()
    expect(app.search_field).to_have_value("月亮")
    expect(app.search_field).to_be_focused()
    expect(app.results).to_have_count(1)

    app.page.get_by_role("button", name="Delete last character").tap()
    expect(app.search_field).to_have_value("月")
    app.search("cldyg")
    app.results.filter(has_text="城裡的月光").tap()
    app.hears("城裡的月光")
    expect(app.mini_player).to_contain_text("月亮", timeout=60_000)
    app.hears("月亮")

    app.search_field.fill("")
    expect(app.page.get_by_role("list", name="Recent searches")).to_have_text("cldyg")
    expect(app.page.get_by_role("list", name="On repeat")).to_contain_text("城裡的月光")
    app.page.get_by_role("button", name="Remove “cldyg”").tap()
    expect(app.page.get_by_role("list", name="Recent searches")).to_have_count(0)


def test_an_unfinished_composition_does_not_search(server, open_app):
    app = open_app(service_workers="block")
    # A stream that opens has every list read again.
    app.page.route("**/api/v1/events*", lambda _: None)
    app.sign_in(server)
    asked = []
    app.page.on("request", lambda request: "/search/next" in request.url and asked.append(request.url))
    app.search_field.tap()
    keyboard = app.page.context.new_cdp_session(app.page)
    for text in ("y", "yu", "yue"):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )
        expect(app.search_field).to_have_value(text)
    keyboard.send("Input.insertText", {"text": "月"})
    expect(app.chips).to_have_count(2)
    assert asked == [f"{server.url}/api/v1/search/next?q=%E6%9C%88"]


def test_a_slow_reply_does_not_replace_a_newer_one(server, open_app):
    app = open_app(service_workers="block").sign_in(server)
    held = []
    app.page.route(re.compile(r"/search/next\?q=moons$"), lambda route: held.append(route))
    app.search("moons")
    app.search_field.fill("cafe")
    expect(app.results).to_have_text([re.compile("^Café Songs"), re.compile("^<img")])
    with app.page.expect_response(re.compile("q=moons")) as late:
        held[0].continue_()
    late.value.finished()
    app.page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
    expect(app.results).to_have_text([re.compile("^Café Songs"), re.compile("^<img")])


def test_submitted_results_are_paged_and_back_after_a_relaunch_even_offline(server, open_app):
    app = open_app().sign_in(server)
    app.search("月光")
    app.search_field.press("Enter")
    expect(app.page.get_by_text("121 results")).to_be_visible()
    app.button("See all: Songs").tap()
    expect(app.results).to_have_count(50)
    for count in (100, 121):
        app.results.last.scroll_into_view_if_needed()
        expect(app.results).to_have_count(count)
    app.chip("Search in", "Albums").tap()
    expect(app.page.get_by_text("No results")).to_be_visible()
    app.chip("Search in", "Songs").tap()
    expect(app.results).to_have_count(50)

    eventually(
        lambda: (
            app.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.active.state)")
            == "activated"
        )
    )
    app.page.context.set_offline(True)
    app.page.goto(server.url)
    expect(app.search_field).to_have_value("月光")
    expect(app.chip("Search in", "Songs")).to_have_attribute("aria-pressed", "true")
    expect(app.results).to_have_count(50)


def test_an_album_and_an_artist_open_and_a_playlist_plays(server, open_app):
    app = open_app(DESKTOP).sign_in(server)
    title = app.page.locator(".heading h2")

    def open_result(query, text):
        app.search(query)
        app.results.filter(has_text=text).first.click()

    open_result("yihan", "遺憾")
    expect(title).to_have_text("遺憾")
    expect(app.tracks).to_have_count(3)
    open_result("guest star", "Artist")
    expect(title).to_have_text("Guest Star")
    expect(app.page.get_by_role("list", name="Appears on")).to_contain_text("遺憾")
    open_result("nihgt", "Night Mix")
    expect(app.tracks).to_contain_text(["城裡的月光", "<img src=x onerror=alert(1)>"])
    app.play("城裡的月光")


def test_a_keyboard_alone_gets_from_the_field_to_a_result_and_back(server, open_app):
    app = open_app(DESKTOP).sign_in(server)
    keys = app.page.keyboard
    app.search_field.focus()
    keys.type("tiechuang")
    expect(app.results).to_have_count(1)
    keys.press("ArrowDown")
    keys.press("Enter")
    app.hears("鐵窗")
    keys.press("ArrowUp")
    expect(app.search_field).to_be_focused()
    keys.press("Escape")

    app.artists.get_by_role("button", name="Ann").focus()
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(app.page.locator(".heading h2")).to_have_text("Moons")
    keys.press("Tab")
    expect(app.page.get_by_role("link", name="Many").first).to_be_focused()
    for name in ("Start radio", "Edit region and sort name"):
        keys.press("Tab")
        expect(app.page.get_by_role("button", name=name)).to_be_focused()


def test_results_are_grouped_under_the_best_and_include_composers_genres_and_years(collection, open_app):
    app = open_app().sign_in(collection)

    def group(name):
        return app.page.get_by_role("list", name=name, exact=True).locator(".row-main")

    for text, top in [("jay chou", "周杰倫"), ("jazz", "Genre"), ("1995", "Year"), ("koch", "Lothar Koch")]:
        app.search(text)
        expect(group("Top result")).to_contain_text(top)
    app.search("beethoven")
    expect(group("Top result")).to_contain_text("Composer")
    expect(group("Albums")).to_contain_text(["The Fifth", "The Fifth"])
    expect(group("Songs").first).to_be_visible()
    group("Top result").tap()
    expect(app.page.get_by_role("heading", name="Ludwig van Beethoven", level=1)).to_be_visible()


def test_chips_offer_whole_words_and_only_for_many_matches(collection, open_app):
    app = open_app().sign_in(collection)
    app.search("symphony no. 5 in c ")
    expect(app.results.first).to_be_visible()
    expect(app.chips).to_have_count(0)
    app.search("so")
    expect(app.chips).to_have_text(["song"])
    app.chips.first.tap()
    expect(app.search_field).to_have_value("song ")


def test_an_artist_is_found_by_the_other_names_that_musicbrainz_has(tmp_path, music, catalogs, open_app):
    mbid = {"MUSICBRAINZ_ARTISTID": "a223958d-5c56-4b2c-a30a-87e357bc121b"}
    make_track(music / "1.flac", seconds=1, title="晴天", artist="周杰倫", album="葉惠美", **mbid)
    catalogs.artist |= {"name": "周杰倫", "aliases": [{"name": "Jay Chou"}]}
    with TidyServer(tmp_path, music, catalogs) as server:
        app = open_app().sign_in(server.scanned())
        app.search("jay chou")
        expect(app.page.get_by_text("No results")).to_be_visible()
        app.open("tidy/catalogs")
        app.button("Get aliases from MusicBrainz").tap()
        app.open("search")
        expect(app.results.first).to_contain_text("周杰倫")
