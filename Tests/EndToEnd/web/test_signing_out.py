"""Changes that the server has yet to get outlast a sign-out, for the same user only."""

import pytest
from playwright.sync_api import expect

from support.browser_storage import everything_stored, has_ticks
from support.episodes import add_podcasts
from support.waiting import eventually

pytestmark = pytest.mark.background

KEPT = "sync the next time you sign in here"


def make_playlist_offline(app, server):
    expect(app.tracks.first).to_be_visible()
    eventually(lambda: app.stored("catalog/playlists/all"))
    server.stop()
    app.act_on("Blue 2", "Add to playlist…")
    app.choose("New playlist")
    app.name("Tunnel")
    app.go_to("You")


def sign_out(app, warning=None):
    app.open_settings("Account")
    app.button("Sign out").click()
    if warning:
        expect(app.menu).to_contain_text(warning)
        app.choose("Sign out")
    expect(app.button("Sign in")).to_be_visible()


@pytest.mark.parametrize("is_revoked", [False, True], ids=["signed out", "revoked"])
def test_unsent_changes_wait_for_their_user_while_another_signs_in(tone_server, open_app, is_revoked):
    tone_server.add_guest()
    app = open_app().sign_in(tone_server)
    make_playlist_offline(app, tone_server)
    if is_revoked:
        tone_server.sql("DELETE FROM session")
    else:
        sign_out(app, KEPT)
        (kept,) = (values for table, values in everything_stored(app).items() if table != "earshot:values")
        assert "Tunnel" in kept
        assert "Blue 3" not in kept
    tone_server.start()

    app.submit("guest")
    expect(app.page.get_by_role("navigation")).to_be_visible()
    app.open("playlists")
    app.lists(["Favourites"])
    sign_out(app)
    assert tone_server.sql("SELECT * FROM operation") == []

    app.submit()
    eventually(lambda: tone_server.playlists().get("Tunnel") == ["Blue 2"])
    eventually(lambda: "createPlaylist" not in str(everything_stored(app)))


def test_forgetting_the_server_removes_what_a_signed_out_user_left(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    make_playlist_offline(app, tone_server)
    sign_out(app, KEPT)
    app.page.locator(".sign-in-server").click()
    app.choose(f"Settings for 127.0.0.1:{tone_server.port}")
    app.choose("Remove server")
    app.choose("Remove")
    eventually(lambda: list(everything_stored(app)) == ["earshot:values"])


def test_the_position_in_an_episode_is_sent_before_signing_out(tone_server, open_app):
    app = open_app().sign_in(add_podcasts(tone_server))
    app.open("podcasts/oceans")
    app.button("Play: Waves").click()
    app.hears("Waves")
    has_ticks(app, ["Waves", "Tides"])
    sign_out(app, "removes your downloads")
    (point,) = tone_server.api.get("/api/v1/resume-points").json()
    assert point["position"] > 0
    assert list(everything_stored(app)) == ["earshot:values"]
