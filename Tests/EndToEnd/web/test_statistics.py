"""The screens of listening statistics, and the year in review's picture."""

import time
from datetime import datetime

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from support.web_app import DESKTOP

pytestmark = pytest.mark.background

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.name, file.type] };
"""


@pytest.fixture
def listened(collection):
    """In India, the first three plays are at 00:15 on 1 January 2021. In UTC they are in 2020."""
    songs = collection.by_title()
    for title, times, moment in [("Amber", 3, "2020-12-31T18:45Z"), ("晴天", 2, "2021-07-01T06:00Z")]:
        days_ago = (time.time() - datetime.fromisoformat(moment).timestamp()) / 86400
        collection.change(*[{"type": "played", "item": songs[title]["id"]}] * times, days_ago=days_ago)
    return collection


def open_in_india(open_app, server, **options):
    return open_app(timezone_id="Asia/Kolkata", locale="en-GB", **options).sign_in(server)


def test_a_period_shows_its_plays_in_the_time_zone_of_the_device(listened, open_app):
    app = open_in_india(open_app, listened)
    page = app.page
    songs = page.get_by_role("list", name="Top songs").locator(".row-text")
    app.open("you")
    page.get_by_role("link", name="Statistics").tap()
    expect(page.get_by_text("No plays in this period")).to_be_visible()

    app.button("2021").tap()
    expect(songs).to_have_text(["Amber 3 plays · Ann", "晴天 2 plays · 周杰倫"])
    hours = page.get_by_role("slider", name="By hour")
    expect(hours).to_have_attribute("aria-valuetext", "0:00 – 1:00: 3 plays")
    months = page.get_by_role("slider", name="Listening over time")
    months.press("End")
    expect(months).to_have_attribute("aria-valuetext", "December 2021: 0 plays")

    app.button("Custom").tap()
    page.get_by_label("From", exact=True).fill("2021-06-01")
    app.button("Show").tap()
    expect(songs).to_have_text(["晴天 2 plays · 周杰倫"])
    page.get_by_role("region", name="Top songs").get_by_role("button", name="See all").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Top songs")
    page.reload()
    expect(songs).to_have_text(["晴天 2 plays · 周杰倫"])
    songs.tap()
    expect(app.mini_player).to_contain_text("晴天")


def test_all_time_says_how_many_plays_have_no_date_and_follows_new_plays(listened, open_app):
    brick = listened.by_title()["Brick"]["id"]
    listened.sql(
        "INSERT INTO track_total SELECT number, user.id, 1200, NULL FROM track, user WHERE track.id = ?",
        brick,
    )
    app = open_in_india(open_app, listened)
    app.open("statistics?period=allTime")
    expect(app.page.get_by_text("1,200 imported plays have no date.")).to_be_visible()
    listened.change({"type": "played", "item": brick})
    expect(app.row("Brick")).to_contain_text("1,201 plays")


def test_the_year_in_review_is_downloaded_with_the_top_cover_on_it(listened, open_app):
    app = open_in_india(open_app, listened, device=DESKTOP, script="navigator.canShare = undefined")
    app.open("statistics?period=2021")
    app.page.get_by_role("link", name="2021 in review").click()
    expect(app.page.get_by_role("img", name="Top songs: Amber, 晴天")).to_be_visible()
    with app.page.expect_download() as download:
        app.button("Save picture").click()

    assert download.value.suggested_filename == "Earshot 2021.png"
    picture = Image.open(download.value.path())
    assert (picture.format, picture.size) == ("PNG", (1080, 1920))
    assert picture.convert("RGB").getpixel((540, 595)) == pytest.approx(ImageColor.getrgb("red"), abs=12)


def test_the_year_in_review_goes_to_the_share_sheet_where_there_is_one(listened, open_app):
    app = open_in_india(open_app, listened, script=SHARE_SHEET)
    app.open("yearInReview/2021")
    app.button("Save picture").tap()
    assert app.page.wait_for_function("() => window.shared").json_value() == ["Earshot 2021.png", "image/png"]
