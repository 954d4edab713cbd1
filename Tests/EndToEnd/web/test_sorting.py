"""Sorting, filtering, jumping in and playing the lists of albums, songs and artists."""

import pytest
from playwright.sync_api import expect

from support.browser_storage import has_ticks, open_album, wait_for_worker
from support.music import make_album
from support.waiting import eventually
from support.web_app import DESKTOP


def sort_by(app, field):
    app.page.get_by_role("button", name="Sort by:").click()
    app.menu.get_by_role("button", name=field).click()


def starts_with(app, titles):
    for place, title in enumerate(titles):
        expect(app.page.locator("main :is(.tile-title, .row-title)").nth(place)).to_have_text(title)


def test_albums_are_sorted_each_way_and_the_choice_is_remembered(collection, open_app):
    items = collection.by_title()
    collection.change({"type": "played", "item": items["Amber"]["id"]}, days_ago=3)
    collection.change({"type": "played", "item": items["Brick"]["id"]}, days_ago=2)
    collection.change(
        {"type": "played", "item": items["晴天"]["id"]},
        {"type": "rate", "ids": [items["安靜"]["albumID"]], "rating": 5},
    )
    app = open_app().sign_in(collection)
    app.open_view("Albums")
    starts_with(app, ["A record 0", "A record 26", "B record 1"])
    for field, first in [
        ("Artist", ["A record 0", "A record 26", "Red"]),
        ("Last played", ["葉惠美", "Red"]),
        ("Play count", ["Red", "葉惠美"]),
        ("Rating", ["Partners"]),
        ("Year", ["Z record 51", "Y record 50"]),
        ("Year", ["The Fifth", "A record 0"]),
    ]:
        sort_by(app, field)
        starts_with(app, first)
    app.page.reload()
    starts_with(app, ["The Fifth", "A record 0"])
    app.open_view("Songs")
    expect(app.button("Sort by: Name")).to_be_visible()


@pytest.mark.parametrize(
    ("view", "lossless", "nineties"),
    [
        ("Albums", "7 albums", "1 album"),
        ("Songs", "22 songs", "4 songs"),
        ("Artists", "3 artists", "1 artist"),
    ],
)
def test_filters_add_up_and_are_cleared(collection, open_app, view, lossless, nineties):
    app = open_app().sign_in(collection)
    count = app.page.locator(".list-count")
    app.open_view(view)
    expect(count).not_to_be_empty()
    whole = count.inner_text()
    app.button("Filter").tap()
    app.choose("Lossless")
    expect(count).to_have_text(lossless)
    app.menu.get_by_label("Decade").select_option(label="1990s")
    app.menu.get_by_label("Genre").select_option(label="Jazz")
    app.menu.get_by_label("Region").select_option(label="Western")
    app.choose("Unplayed")
    expect(count).to_have_text(nineties)
    app.choose("Favourites")
    app.choose("Done")
    expect(app.page.get_by_text("No matches")).to_be_visible()
    app.button("Clear filters").tap()
    expect(count).to_have_text(whole)


def test_the_index_jumps_to_a_letter_or_a_year(collection, open_app):
    app = open_app().sign_in(collection)
    index = app.page.get_by_role("slider", name="Jump to")
    app.open_view("Songs")
    index.get_by_text("T", exact=True).tap(force=True)
    expect(app.row("T song 19")).to_be_in_viewport()
    app.page.evaluate("scrollTo(0, 0)")
    sort_by(app, "Year")
    expect(index).to_contain_text("2021")
    index.press("End")
    expect(
        app.row("Egmont Overture").filter(has_text="1963").or_(app.row("A song 0")).first
    ).to_be_in_viewport()


def test_a_filtered_list_plays_in_its_order_and_the_whole_library_is_shuffled(collection, open_app):
    app = open_app(DESKTOP).sign_in(collection)
    upcoming = app.page.locator(".up-next .row-title")
    app.open("albums")
    app.button("Filter").click()
    app.menu.get_by_label("Genre").select_option(label="Jazz")
    app.choose("Done")
    app.button("Play all").click()
    app.hears("Amber")
    expect(upcoming).to_have_text(["Brick", "Cherry", "Duet"])

    app.open("songs")
    app.page.locator(".list-toolbar").get_by_role("button", name="Shuffle").click()
    queued = eventually(lambda: len(entries := collection.get("queue/entries")["items"]) > 4 and entries)
    titles = [entry["item"]["title"] for entry in queued[4:]]
    expect(app.mini_player.get_by_role("button", name="Shuffle")).to_have_attribute("aria-pressed", "true")
    assert len(titles) == 74
    assert not {"Dune", "第1集"} & set(titles)


def test_each_shelf_on_home_leads_to_all_of_it(collection, open_app):
    items = collection.by_title()
    collection.change({"type": "played", "item": items["Amber"]["id"]}, days_ago=100)
    collection.change({"type": "played", "item": items["懦夫"]["id"]})
    app = open_app().sign_in(collection)
    app.open("home")
    shelves = app.page.locator(".shelf")
    expect(shelves).to_have_count(7)
    for place in range(7):
        name = shelves.nth(place).get_by_role("heading").inner_text()
        first = shelves.nth(place).locator(".tile-title").first.inner_text()
        shelves.nth(place).get_by_role("button", name="See all").tap()
        expect(app.page.get_by_role("heading", name=name, level=1)).to_be_visible()
        expect(app.page.locator(".tile-title", has_text=first).first).to_be_attached()
        app.button("Back").tap()


def test_offline_the_library_opens_on_what_is_downloaded(collection, collection_link, open_app):
    app = wait_for_worker(open_app().sign_in(collection_link))
    open_album(app, collection.by_title()["Amber"])
    app.button("Download").tap()
    has_ticks(app, ["Amber", "Brick", "Cherry", "Duet"])
    app.open("albums")
    app.button("Filter").tap()
    app.choose("Downloaded")
    app.choose("Done")
    expect(app.page.locator(".tile-title")).to_have_text(["Red"])
    app.open("library")
    app.section("Home").tap()
    eventually(lambda: app.stored("whereabouts")["route"] == "#/home")

    collection_link.is_down = True
    app.page.reload()
    app.section("Library").tap()
    expect(app.chip("Browse by", "Downloaded")).to_have_attribute("aria-pressed", "true")
    expect(app.page.locator(".tile-title")).to_have_text(["Red"])
    app.button("Play all").tap()
    app.hears("Amber")


def test_offline_the_downloads_are_sorted_filtered_and_played(collection, collection_link, open_app):
    items = collection.by_title()
    collection.change({"type": "played", "item": items["晴天"]["id"]})
    app = wait_for_worker(open_app().sign_in(collection_link))
    titles = app.page.locator("main .tile-title")
    for song in ("Amber", "晴天"):
        open_album(app, items[song])
        app.button("Download").tap()
        expect(app.button("Downloaded")).to_be_visible()
    collection_link.is_down = True
    app.open("downloaded")
    app.page.reload()
    expect(titles).to_have_text(["Red", "葉惠美"])
    sort_by(app, "Play count")
    expect(titles).to_have_text(["葉惠美", "Red"])

    app.page.locator(".tile", has_text="Red").click(button="right")
    app.choose("5 stars")
    app.page.keyboard.press("Escape")
    sort_by(app, "Rating")
    expect(titles).to_have_text(["Red", "葉惠美"])

    # The library's own list has no saved page with this filter, so the downloads stand in.
    app.open("albums")
    app.button("Filter").tap()
    app.menu.get_by_label("Region").select_option(label="Chinese")
    app.choose("Done")
    expect(titles).to_have_text(["葉惠美"])
    expect(app.page.locator(".list-count")).to_have_text("1 album · Offline: showing downloads only")
    app.button("Play all").tap()
    expect(app.mini_player).to_contain_text("周杰倫")


def test_only_the_lists_that_were_fetched_last_stay_on_the_device(collection, open_app):
    app = open_app().sign_in(collection)
    app.open("albums")
    sort_by(app, "Year")
    by_year = eventually(lambda: [key for key in app.stored("savedLists") or [] if '"year"' in key])[0]
    eventually(lambda: app.stored(f"catalog/{by_year}/0"))
    sort_by(app, "Artist")
    eventually(lambda: '"artist"' in app.stored("savedLists")[0])
    app.store("savedLists", [f"lists/other/{number}" for number in range(199)] + [by_year])
    app.page.reload()
    eventually(lambda: app.stored(f"catalog/{by_year}/0") is None)
    assert len(app.stored("savedLists")) == 200
    assert app.stored(f"catalog/{app.stored('savedLists')[0]}/0")


def test_a_newly_added_album_is_in_sight_on_home(collection, open_app):
    app = open_app().sign_in(collection)
    app.section("Home").tap()
    shelf = app.page.get_by_role("region", name="Recently added")
    expect(shelf.locator(".tile").first).to_be_visible()
    for name in ("Fresh", "Fresher", "Freshest"):
        make_album(collection.music, "Zoe", name, [name], seconds=1)
        collection.post("library/scan")
        expect(shelf.get_by_text(name, exact=True)).to_be_in_viewport(ratio=1)


def test_the_library_keeps_its_region_and_artist_through_a_visit_to_albums(collection, open_app):
    app = open_app().sign_in(collection)
    chosen = app.artists.get_by_role("button", pressed=True)
    app.chip("Region", "Chinese").tap()
    app.artists.get_by_role("button", name="周杰倫").tap()
    app.open_view("Albums")
    expect(app.page.locator(".list-count")).to_be_visible()
    app.open_view("Browse")
    expect(app.chip("Region", "Chinese")).to_have_attribute("aria-pressed", "true")
    expect(chosen).to_contain_text("周杰倫")


def test_the_library_follows_an_only_album_to_its_corrected_artist(collection, open_app):
    app = open_app().sign_in(collection)
    chosen = app.artists.get_by_role("button", pressed=True)
    app.artists.get_by_role("button", name="Ann").tap()
    expect(app.tracks.first).to_contain_text("Amber")
    app.page.locator(".heading").get_by_role("button", name="More").tap()
    app.choose("Edit tags…")
    for field in ("Artist", "Album artist"):
        app.menu.get_by_label(field, exact=True).fill("Nan")
    app.choose("Save")
    expect(chosen).to_contain_text("Nan")
    expect(app.tracks.first).to_contain_text("Amber")
