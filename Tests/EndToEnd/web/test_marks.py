"""Favourites and ratings."""

from playwright.sync_api import expect

from support.browser_storage import everything_stored, open_album, wait_for_worker
from support.subsonic.app import Subsonic
from support.waiting import eventually


def marks_on(row):
    return row.locator(".marks")


def test_marks_that_are_changed_offline_last_and_reach_opensubsonic_apps(
    collection, collection_link, open_app
):
    song, subsonic = collection.by_title()["Amber"], Subsonic(collection)
    app = wait_for_worker(open_app().sign_in(collection_link))
    heading = app.page.locator(".heading")
    app.open(f"artist/{song['artistID']}")
    expect(app.tracks.first).to_be_visible()
    open_album(app, song)

    collection_link.is_down = True
    app.act_on("Amber", "4 stars")
    app.choose("Add to Favourites")
    heading.get_by_role("button", name="2 stars").tap()
    heading.get_by_role("button", name="Favourite: Red").tap()
    heading.get_by_role("link", name="Ann").tap()
    heading.get_by_role("button", name="Favourite: Ann").tap()
    heading.get_by_role("button", name="5 stars").tap()
    eventually(lambda: str(everything_stored(app)).count("madeAt") == 6)
    app.page.reload()
    expect(marks_on(app.row("Amber"))).to_have_accessible_name("Favourite · 4 stars")
    expect(marks_on(app.page.locator(".tile"))).to_have_accessible_name("Favourite · 2 stars")
    assert subsonic.get("getStarred2") in ({}, {"artist": [], "album": [], "song": []})

    collection_link.is_down = False
    app.page.reload()
    expected = {"artist": [("Ann", 5)], "album": [("Red", 2)], "song": [("Amber", 4)]}
    eventually(
        lambda: (
            expected
            == {
                kind: [(one.get("name") or one["title"], one.get("userRating")) for one in starred]
                for kind, starred in subsonic.get("getStarred2").items()
            }
        )
    )


def test_marks_from_an_opensubsonic_app_appear_on_rows_as_they_are_made(collection, open_app):
    song, subsonic = collection.by_title()["Amber"], Subsonic(collection)
    app = open_app().sign_in(collection)
    app.open_view("Artists")
    expect(app.row("Ann")).to_be_visible()
    subsonic.get("star", artistId=song["artistID"])
    expect(marks_on(app.row("Ann"))).to_have_accessible_name("Favourite")
    app.open_view("Songs")
    subsonic.get("setRating", id=song["id"], rating=3)
    expect(marks_on(app.row("Amber"))).to_have_accessible_name("3 stars")
    app.act_on("Amber", "3 stars")
    expect(marks_on(app.row("Amber"))).to_be_hidden()
    eventually(lambda: not subsonic.get("getSong", id=song["id"]).get("userRating"))
