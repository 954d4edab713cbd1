"""Artists' biographies from Last.fm, in the API and in OpenSubsonic."""

import pytest

from support.fake_lastfm import U2
from support.fake_services import FAULTS
from support.subsonic.app import Subsonic
from support.waiting import eventually

NONE = {"paragraphs": []}


@pytest.fixture
def server(lastfm_server, lastfm):
    lastfm.artists[U2] = {"en": lastfm.recorded_biography}
    return lastfm_server.switch_on("lastFM")


def biography(server, name, **query):
    return server.get(f"artists/{server.artist(name)}/biography", **query)


def paragraphs(server, name, **query):
    """On a busy machine, the first reply may not wait for them."""
    return eventually(lambda: biography(server, name, **query)["paragraphs"])


def questions(lastfm):
    return [(call.get("mbid") or call["artist"], call["lang"]) for call in lastfm.called("artist.getInfo")]


def test_the_recorded_biography_is_found_by_id_and_is_plain_text(server, services, lastfm):
    found = paragraphs(server, "U2")
    assert found[0].startswith("U2 é uma das mais importantes bandas de rock")
    assert found[1].startswith("Desde a década de 80")
    assert found[-1].endswith("pela sua magnitude.")
    assert biography(server, "U2")["address"] == f"{services.url}/elsewhere/music/U2"
    assert set(questions(lastfm)) == {(U2, "en")}


def test_markup_is_removed(server, lastfm):
    markup = '<b>Ann</b> &amp; <a href="javascript:x()">Bob</a> <3<script>x()</script>\n\n\n晴天<br>&lt;i&gt;'
    lastfm.artists["Ann"] = {"en": lastfm.with_footer(markup)}
    assert paragraphs(server, "Ann") == ["Ann & Bob <3", "晴天", "<i>"]
    info = Subsonic(server).get("getArtistInfo2", id=server.artist("Ann"))
    assert info["biography"] == "Ann & Bob &lt;3\n\n晴天\n\n&lt;i>"


def test_the_name_stands_in_for_the_id_and_english_for_the_language(server, lastfm):
    lastfm.artists = {"U2": {"en": "By name."}, "C+C": {"en": "English.", "zh": "中文。"}}
    assert paragraphs(server, "U2", language="zh") == ["By name."]
    assert questions(lastfm)[:3] == [(U2, "zh"), ("U2", "zh"), ("U2", "en")]
    assert paragraphs(server, "C+C", language="zh") == ["中文。"]
    assert paragraphs(server, "C+C") == ["English."]


def test_answers_and_misses_are_kept_and_an_old_one_is_shown_until_it_is_renewed(server, services, lastfm):
    first = paragraphs(server, "U2")
    assert biography(server, "Ann") == NONE
    eventually(lambda: len(server.sql("SELECT 1 FROM artist_biography")) == 2)
    server.stop()
    server.start()
    lastfm.artists = {U2: {"en": "New."}, "Ann": {"en": "At last."}}
    lastfm.calls.clear()
    assert (paragraphs(server, "U2"), biography(server, "Ann")) == (first, NONE)
    assert paragraphs(server, "U2", language="zh") == ["New."]
    assert set(questions(lastfm)) == {(U2, "zh"), (U2, "en")}
    assert paragraphs(server, "U2") == first

    server.sql("UPDATE artist_biography SET asked_at = asked_at - 15 * 86400000")
    assert paragraphs(server, "U2") == first
    eventually(lambda: paragraphs(server, "U2") == ["New."])
    assert paragraphs(server, "Ann") == ["At last."]


def test_only_real_artists_that_the_viewer_may_see_are_asked_about(server, lastfm):
    assert biography(server, "various") == biography(server, "unknown") == NONE
    server.add_guest()
    server.sql("UPDATE user SET roots = '' WHERE name = 'guest'")
    guest, path = server.client("guest"), f"/api/v1/artists/{server.artist('U2')}/biography"
    assert guest.get(f"/api/v1/artists/{server.artist('Ann')}/biography").status_code == 404
    assert paragraphs(server, "U2")
    assert guest.get(path).status_code == 404
    assert set(questions(lastfm)) == {(U2, "en")}


def test_none_is_shown_once_it_is_off_and_disconnecting_deletes_them(server):
    assert paragraphs(server, "U2")
    server.post("settings/services", **server.setup("lastFM") | {"isOn": False})
    assert biography(server, "U2") == NONE
    assert "biography" not in Subsonic(server).get("getArtistInfo", id=server.artist("U2"))
    server.post("settings/services/lastFM/disconnect")
    assert server.sql("SELECT * FROM artist_biography") == []


@pytest.mark.parametrize("endpoint", ["getArtistInfo", "getArtistInfo2"])
def test_subsonic_apps_get_it_and_an_answer_even_when_lastfm_is_down(server, services, endpoint):
    app, artist = Subsonic(server), server.artist("U2")
    without = {"musicBrainzId": U2, "similarArtist": []}
    services.fault = FAULTS["500"]
    assert app.get(endpoint, id=artist) == without
    eventually(lambda: services.requests)
    services.answers.clear()
    services.fault = None
    assert app.get(endpoint, id=artist) == without
    services.answers.set()

    text = "\n\n".join(paragraphs(server, "U2"))
    address = f"{services.url}/elsewhere/music/U2"
    assert app.get(endpoint, id=artist) == without | {"biography": text, "lastFmUrl": address}
    assert f"<lastFmUrl>{address}</lastFmUrl>" in app.send(endpoint, id=artist).text
