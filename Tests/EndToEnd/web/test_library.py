import os

import pytest
from playwright.sync_api import expect

from support.music import make_album
from support.server import Server
from support.subsonic.client import Client

PROGRESS_BAR = ".scan-progress :is(progress, [role=progressbar])"


@pytest.fixture
def server(tmp_path, music):
    for artist, title in [
        ("周杰倫", "晴天"),
        ("さだまさし", "秋桜"),
        ("The Beatles", "Help!"),
        ("Beyond", "Amani"),
        ("ZZ Top", "Legs"),
    ]:
        make_album(music, artist, title, [title])
    with Server(tmp_path, music) as server:
        yield server.scanned()


def test_region_and_letter_combine_and_can_be_corrected(server, open_app):
    app = open_app().sign_in(server)
    app.button("Letter: A–Z").tap()
    app.chip("Letter", "Z").tap()
    expect(app.artists).to_have_text(["周杰倫", "ZZ Top"])
    app.chip("Region", "Chinese").tap()
    expect(app.artists).to_have_text(["周杰倫"])
    app.page.reload()
    expect(app.artists).to_have_text(["周杰倫"])
    app.chip("Region", "Japanese").tap()
    expect(app.page.get_by_role("group", name="Letter").get_by_role("button")).to_have_text(["A–Z", "S"])

    app.chip("Region", "Western").tap()
    app.chip("Letter", "B").tap()
    app.artists.filter(has_text="Beyond").get_by_role("button").tap()
    app.page.get_by_role("button", name="Edit region and sort name").tap()
    dialog = app.page.get_by_role("dialog", name="Beyond")
    dialog.get_by_role("button", name="Chinese").tap()
    dialog.get_by_role("button", name="Save").tap()
    expect(dialog).to_be_hidden()
    app.chip("Region", "Chinese").tap()
    expect(app.artists).to_have_text(["Beyond", "周杰倫"])


def test_a_pull_scans_shows_progress_and_updates_the_page(tmp_path, server, open_app):
    # A change through a link from outside is one that no watch reports, as on a network mount.
    hidden = tmp_path / "hidden.mp3"
    os.link(server.music / "The Beatles/Help!/1.mp3", hidden)
    app = open_app()
    with app.page.expect_response("**/api/v1/events?*"):
        app.sign_in(server)
    expect(app.tracks).to_contain_text(["Help!"])
    make_album(tmp_path, "The Beatles", "Help!", ["Yesterday"])
    hidden.write_bytes((tmp_path / "The Beatles/Help!/1.mp3").read_bytes())

    with app.shows_briefly("Library is up to date"), app.shows_briefly(selector=PROGRESS_BAR):
        app.swipe(app.page.locator(".heading h2"), down=180)
    expect(app.tracks).to_contain_text(["Yesterday"])


def test_new_music_appears_by_itself_and_the_owner_sees_what_was_skipped(server, open_app):
    app = open_app().sign_in(server)
    expect(app.artists).to_have_count(5)
    make_album(server.music, "Ann", "First", ["One"])
    (server.music / "Ann/First/bad.cue").write_text("FILE 1.mp3 MP3\nTRACK 1 AUDIO\nINDEX 01 soon")
    expect(app.artists).to_have_count(6)
    app.open_settings("Library scan")
    app.page.get_by_text("1 file skipped").tap()
    expect(app.page.get_by_text('line 3 has "01 soon" instead of a time')).to_be_visible()


def test_an_app_password_is_made_used_and_revoked(server, open_app):
    app = open_app().sign_in(server)
    app.open_settings("Other apps")
    app.page.get_by_label("App name").fill("Car")
    app.page.get_by_role("button", name="Create password").tap()
    settings = app.page.locator(".copyables code")
    expect(settings).to_have_count(3)
    other_app = Client(*settings.all_inner_texts())
    assert other_app.call("ping")["status"] == "ok"

    app.page.get_by_role("button", name="Revoke Car").tap()
    app.page.get_by_role("dialog").get_by_role("button", name="Revoke").tap()
    expect(settings).to_have_count(2)
    assert other_app.request("ping", {}).envelope()["error"]["code"] == 40
