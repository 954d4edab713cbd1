"""Composers, works and the other tags of classical music."""

import re

from playwright.sync_api import expect

from support.browser_storage import open_album
from support.collection import FIFTH, MOVEMENTS

IS_CUT_SHORT = "(text) => text.scrollWidth > text.clientWidth"


def fact(app, name):
    return app.menu.locator("dt", has_text=re.compile(f"^{name}$")).locator("+ dd")


def test_song_info_shows_the_tags_and_the_file_and_follows_an_edit(collection, open_app):
    app = open_app().sign_in(collection)
    open_album(app, collection.by_title()["Egmont Overture"])
    app.act_on("Egmont Overture", "Edit tags…")
    app.menu.get_by_text("More tags").tap()
    edits = {"Lyricist": "Goethe", "Mood": "Heroic", "Comment": "From the play", "BPM": "100"}
    for name, value in edits.items():
        app.menu.get_by_label(name, exact=True).fill(value)
    app.choose("Save")
    expect(app.menu).to_be_hidden()

    app.act_on("Egmont Overture", "Song info")
    tags = {
        "Composer": "Ludwig van Beethoven",
        "Performers": "Lothar Koch (oboe)",
        "Label": "Deutsche Grammophon",
    }
    for name, value in (edits | tags).items():
        expect(fact(app, name)).to_have_text(value)
    expect(fact(app, "Format")).to_contain_text(re.compile("FLAC.*16"))
    expect(fact(app, "Size")).to_have_text("0.2 MB")
    expect(fact(app, "File")).to_contain_text(re.compile(r"Berliner Philharmoniker/The Fifth \d+/05.flac"))
    app.menu.get_by_role("link", name="Ludwig van Beethoven").tap()
    app.lists([FIFTH])


def test_a_composer_leads_to_a_work_whose_recordings_can_be_told_apart(collection, open_app):
    app = open_app().sign_in(collection)
    app.button("More: All views").tap()
    app.choose("Composers")
    app.row("Ludwig van Beethoven").tap()
    expect(app.row(FIFTH)).to_contain_text("2 recordings")
    app.row(FIFTH).tap()
    first_movements = app.tracks.filter(has_text=MOVEMENTS[0]).locator(".row-detail")
    expect(first_movements).to_have_count(2)
    assert {("Karajan" in text, "Abbado" in text) for text in first_movements.all_inner_texts()} == {
        (True, False),
        (False, True),
    }
    app.chip("Show", "Albums").tap()
    expect(app.page.locator(".tile-detail")).to_contain_text(["1963", "2001"])


def test_an_album_groups_movements_under_their_work_and_cuts_none_short(collection, open_app):
    app = open_app().sign_in(collection)
    open_album(app, collection.by_title()["Egmont Overture"])
    app.lists([FIFTH, *MOVEMENTS, "Egmont Overture"])
    titles = app.page.locator("main .row-title").all()
    assert not any(title.evaluate(IS_CUT_SHORT) for title in titles)
    app.row(FIFTH).tap()
    app.hears(MOVEMENTS[0])
    app.open_player()
    expect(app.full_player.get_by_role("heading", name=MOVEMENTS[0], exact=True)).to_be_visible()
    expect(app.full_player).to_contain_text(f"Ludwig van Beethoven · {FIFTH}")
