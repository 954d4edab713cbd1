"""Each outside service, through the API: as recorded, and slow, empty, in pages, refusing and broken."""

import base64
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from support.discover_server import SETUPS, DiscoverServer
from support.fake_services import (
    CLIP,
    COOKIE,
    FAULTS,
    LISTENER_TOKEN,
    SECRET,
    SINGLARITY,
    WHOLE,
    WITHHELD,
    listed,
)
from support.music import make_track
from support.server import audio_path
from support.waiting import eventually

PAGES = {
    "spotify": "discover/releases",
    "listenBrainz": "discover/releases",
    "netEase": "discover/search/songs",
    "radioBrowser": "stations/search",
}


def play(server, title, days_ago=0):
    server.change({"type": "played", "item": server.by_title()[title]["id"]}, days_ago=days_ago)


def sweep(server):
    """Lets two days pass for all that is outside. The server clears up when it starts."""
    server.stop()
    server.sql("INSERT INTO outside_picture VALUES ('marker', '', 0, 0)")
    server.sql("UPDATE outside_item SET seen_at = seen_at - 2 * 86400000")
    server.start()
    eventually(lambda: not server.sql("SELECT 1 FROM outside_picture WHERE id = 'marker'"))
    return {row[0] for row in server.sql("SELECT id FROM outside_item")}


def test_nothing_is_asked_of_a_service_until_it_is_switched_on(discover_server, services):
    assert discover_server.get("discover") == {"services": []}
    for path in {*PAGES.values(), f"discover/albums/spotify-{SINGLARITY}", "items/netease-1"}:
        assert discover_server.refusal(path, q="a")["code"] == "notSetUp"
    assert discover_server.refusal("scrobbling", {"token": "t"})["code"] == "notSetUp"
    assert discover_server.get(f"items/{discover_server.by_title()['Red 1']['id']}/lyrics") == []
    assert (
        "client ID"
        in discover_server.refusal("settings/services", {"service": "spotify", "isOn": True})["message"]
    )
    assert (
        "gateway"
        in discover_server.refusal("settings/services", {"service": "netEase", "isOn": True})["message"]
    )
    assert services.requests == []


@pytest.mark.parametrize("service", SETUPS)
def test_each_fault_is_named_by_the_test_button_and_by_the_page(discover_server, services, service):
    discover_server.post("settings/services/test", **discover_server.setup(service))
    codes = {"401": "serviceRefused", "429": "serviceBusy", "503": "serviceBusy"}
    for name, services.fault in FAULTS.items():
        services.requests.clear()
        errors = [discover_server.refusal("settings/services/test", discover_server.setup(service))]
        if service in PAGES:
            discover_server.switch_on(service)
            errors += [discover_server.refusal(PAGES[service], q="a") for _ in range(2)]
        assert {error["code"] for error in errors} == {codes.get(name, "serviceDown")}, name
        if name in ("429", "503"):
            # The page's second try is held back, for as long as the service has asked.
            assert len(services.requests) == min(len(errors), 2)


def test_slow_services_are_given_up_and_never_hold_up_the_library(discover_server, services):
    discover_server.switch_on(*SETUPS)
    track = discover_server.by_title()["Red 1"]
    services.answers.clear()
    with ThreadPoolExecutor(10) as pool:
        waiting = [pool.submit(discover_server.refusal, path, q="a") for path in {*PAGES.values()}]
        waiting += [
            pool.submit(discover_server.refusal, "settings/services/test", discover_server.setup(one))
            for one in SETUPS
        ]
        assert discover_server.get("search", q="red")["total"] > 0
        assert discover_server.get("home")["recentlyAdded"]
        assert discover_server.api.get(audio_path(track)).is_success
        assert discover_server.get(f"items/{track['id']}/lyrics") == []
        # The services have still not answered.
        assert {page.result()["code"] for page in waiting} == {"serviceDown", "serviceBusy"}
    services.answers.set()
    assert discover_server.get("discover/releases")["albums"]


def test_a_busy_service_is_asked_again_and_an_empty_answer_is_an_empty_list(discover_server, services):
    discover_server.switch_on(*SETUPS)
    replies = iter([(503, {}, b""), (429, {"Retry-After": "1"}, b""), {"code": 200, "result": {}}])
    services.pages["/cloudsearch"] = lambda _: next(replies)
    services.pages["/json/stations/search"] = listed([])
    services.pages["/search/suggest"] = {"code": 200}
    services.pages["/1/explore/fresh-releases/"] = {"payload": {"releases": [None, {"release_name": 7}]}}
    services.releases = []
    for path in ("discover/search/songs", "stations/search"):
        assert discover_server.get(path, q="a") == {"items": [], "offset": 0, "total": 0}
    assert discover_server.get("discover/search/next", q="a") == []
    assert discover_server.get("discover/releases") == {"service": "spotify", "albums": []}
    discover_server.post("settings/services/spotify/disconnect")
    assert discover_server.get("discover/releases") == {"service": "listenBrainz", "albums": []}


def test_releases_of_the_librarys_artists_come_first_from_either_service(tmp_path, music, services):
    by_spotify = services.releases[-1]
    by_listenbrainz = services.pages["/1/explore/fresh-releases/"]["payload"]["releases"][40]
    make_track(music / "1.flac", seconds=1, title="A", artist=by_spotify["artists"][0]["name"].upper())
    make_track(
        music / "b/2.flac",
        seconds=1,
        title="B",
        artist="Another spelling",
        MUSICBRAINZ_ARTISTID=by_listenbrainz["artist_mbids"][0],
    )
    with DiscoverServer(tmp_path, music, services) as server:
        albums = server.scanned().switch_on("spotify", "listenBrainz").get("discover/releases")["albums"]
        assert [album["title"] for album in albums] == [
            one["name"] for one in [by_spotify, *services.releases[:-1]]
        ]
        assert ["artistID" in album for album in albums[:2]] == [True, False]
        assert server.api.get(f"/api/v1/artwork/{albums[0]['artwork']}/small").content.startswith(b"\xff\xd8")

        services.pages["/v1/browse/new-releases"] = (403, {}, b"")
        assert server.switch_on("spotify").get("discover/releases")["albums"] == albums
        assert services.asked("/v1/search")[0].query["q"] == "tag:new"

        services.pages["/v1/search"] = FAULTS["500"]
        releases = server.switch_on("spotify").get("discover/releases")
        assert (releases["service"], releases["albums"][0]["title"]) == (
            "listenBrainz",
            by_listenbrainz["release_name"],
        )
        page = server.get(f"discover/albums/{releases['albums'][0]['id']}")
        assert (page["album"], len(page["tracks"])) == (releases["albums"][0], 12)


def test_an_outside_album_marks_only_what_is_really_owned(discover_server):
    tracks = discover_server.switch_on("spotify").get(f"discover/albums/spotify-{SINGLARITY}")["tracks"]
    assert (len(tracks), tracks[1]["title"]) == (11, "New Magiks")
    assert [(track["title"], track["item"]["album"]) for track in tracks if track["isOwned"]] == [
        ("All Your Friends", "Best of")
    ]
    for album in ("spotify-..", "spotify-none", "other-1", "x"):
        assert discover_server.refusal(f"discover/albums/{album}")["code"] == "notFound"


def test_spotifys_token_is_shared_renewed_early_replaced_once_and_forgotten(discover_server, services):
    def tokens_after_reading():
        discover_server.get(f"discover/albums/spotify-{SINGLARITY}")
        return len(services.tokens)

    discover_server.switch_on("spotify")
    assert [tokens_after_reading(), tokens_after_reading()] == [1, 1]
    assert (
        services.asked("/api/token")[0].headers["authorization"]
        == "Basic " + base64.b64encode(f"my-app:{SECRET}".encode()).decode()
    )
    services.tokens.append("revoked")
    assert tokens_after_reading() == 3
    services.tokens.append("revoked again")
    services.token_life = 4
    count = tokens_after_reading()
    # The service never refuses this one, so only its age can have it renewed.
    eventually(lambda: tokens_after_reading() > count)

    services.pages[f"/v1/albums/{SINGLARITY}"] = FAULTS["401"]
    services.requests.clear()
    assert discover_server.refusal(f"discover/albums/spotify-{SINGLARITY}")["code"] == "serviceRefused"
    assert len(services.asked(f"/v1/albums/{SINGLARITY}")) == 2

    assert discover_server.post("settings/services/spotify/disconnect") == {
        "service": "spotify",
        "isOn": False,
        "address": services.url,
        "hasSecret": False,
    }
    assert (
        discover_server.refusal("settings/services", discover_server.setup("spotify") | {"secret": None})[
            "code"
        ]
        == "notSetUp"
    )


def test_no_secret_reaches_a_client_the_log_the_disk_or_another_host(discover_server, services):
    discover_server.switch_on(*SETUPS).post("scrobbling", token=LISTENER_TOKEN)
    discover_server.get("discover/releases")
    discover_server.post("settings/services", **discover_server.setup("netEase") | {"secret": None})
    discover_server.get("discover/search/hot")
    assert services.asked("/search/hot/detail")[0].headers["cookie"] == f"MUSIC_U={COOKIE}"

    def echo(request):
        return (
            403,
            {},
            f'{{"error": "{request.headers.get("authorization") or request.headers["cookie"]}"}}'.encode(),
        )

    services.pages |= dict.fromkeys(
        ["/search/hot/detail", f"/v1/albums/{SINGLARITY}", "/1/submit-listens"], echo
    )
    play(discover_server, "Red 1")
    discover_server.printed("cannot send plays")
    paths = [
        "settings/services",
        "scrobbling",
        "discover/search/hot",
        f"discover/albums/spotify-{SINGLARITY}",
    ]
    seen = [discover_server.api.get(f"/api/v1/{path}").content for path in paths]
    seen += [path.read_bytes() for path in [discover_server.log, *discover_server.data.glob("earshot.db*")]]
    for secret in [SECRET, COOKIE, LISTENER_TOKEN, *services.tokens]:
        assert not any(secret.encode() in content for content in seen), secret

    elsewhere = {"isOn": False, "address": services.url.replace("127.0.0.1", "localhost")}
    assert not discover_server.post("settings/services", service="netEase", **elsewhere)["hasSecret"]
    discover_server.post("settings/services", service="listenBrainz", **elsewhere)
    assert discover_server.get("scrobbling") == {"account": "ann", "waitingCount": 1, "isRefused": True}


def test_netease_is_searched_in_pages_and_its_errors_are_in_the_body(discover_server, services):
    discover_server.switch_on("netEase")
    assert discover_server.get("discover/search/hot") == ["刘德华", "晴天"]
    assert discover_server.get("discover/search/next", q="刘 & 华+") == ["刘德华 17岁"]
    assert services.asked("/search/suggest")[0].query["keywords"] == "刘 & 华+"
    pages = [
        discover_server.labelled_songs("刘德华", limit=40),
        discover_server.get("discover/search/songs", q="刘德华", offset=40, limit=40),
    ]
    songs = pages[0]["items"] + pages[1]["items"]
    assert [song["title"] for song in songs] == [song["name"].strip() for song in services.songs]
    assert pages[1]["total"] == 60
    assert [set(song["capabilities"]) - {"seekable", "relayed"} for song in songs[:3]] == [
        {"cacheable"},
        {"clip"},
        {"withheld"},
    ]

    (album,) = discover_server.get("discover/search/albums", q="v")["items"]
    tracks = discover_server.get(f"discover/albums/{album['id']}")["tracks"]
    assert (album["artist"], album["date"], len(tracks), tracks[0]["item"]["title"]) == (
        "Maroon 5",
        "2014-09-02",
        14,
        "Maps",
    )
    for code, words in [(301, "signed-in"), (460, "refused"), (-460, "refused")]:
        services.pages["/cloudsearch"] = {"code": code}
        assert words in discover_server.refusal("discover/search/songs", q="a")["message"]


def test_a_song_is_relayed_whole_though_its_address_expires_half_way(discover_server, services):
    song = discover_server.switch_on("netEase").labelled_songs()["items"][WHOLE]
    searches = len(services.asked("/cloudsearch"))
    start = discover_server.api.get(audio_path(song), headers={"Range": "bytes=0-999"}).content
    services.epoch += 1
    rest = discover_server.api.get(audio_path(song), headers={"Range": "bytes=1000-"}).content
    assert start + rest == services.audio("whole")
    assert len(services.asked("/song/url/v1")) == searches + 2
    assert (
        discover_server.api.get(f"{audio_path(song)}/manifest").json()["hashes"][0]
        == sha256(services.audio("whole")[: 512 * 1024]).hexdigest()
    )
    smaller = discover_server.api.get(audio_path(song, "aac96")).content
    assert smaller[4:8] == b"ftyp"
    assert len(smaller) < len(rest) / 2
    assert not any("cookie" in request.headers for request in services.asked("/songs/whole"))


def test_a_clip_never_passes_for_the_song_and_a_withheld_song_says_so(discover_server, services):
    songs = discover_server.switch_on("netEase").labelled_songs()["items"]
    assert discover_server.api.get(audio_path(songs[WITHHELD])).json()["error"]["code"] == "withheld"
    assert (songs[CLIP]["duration"], discover_server.api.get(audio_path(songs[CLIP])).content) == (
        8000,
        services.audio("clip"),
    )

    services.offers[services.songs[WHOLE]["id"]] = "clip"
    assert discover_server.api.get(audio_path(songs[WHOLE])).json()["error"]["code"] == "audioChanged"
    assert "cacheable" not in discover_server.get(f"items/{services.song(WHOLE)}")["capabilities"]


def test_an_outside_song_is_stored_once_and_goes_when_nothing_names_it(discover_server, services):
    listed, queued, played = discover_server.switch_on("netEase").labelled_songs()["items"][3:6]
    discover_server.get("discover/search/songs", q="again")
    own = discover_server.by_title()["Red 1"]
    for name in ("One", "Two"):
        discover_server.add_playlist(name, [own, listed, listed])
    place = {"revision": "1", "start": "a", "current": "b", "position": 0}
    entries = [{"id": "a", "item": queued["id"]}, {"id": "b", "item": own["id"]}]
    discover_server.post("queue", device="d", place=place, entries=entries, age=0)
    discover_server.change({"type": "played", "item": played["id"]})
    assert discover_server.sql("SELECT count(*) FROM outside_item") == [(60,)]

    assert sweep(discover_server) == {listed["id"], queued["id"], played["id"]}
    assert discover_server.playlists()["Two"] == ["Red 1", listed["title"], listed["title"]]
    assert (
        discover_server.get("playlists/Two")["trackCount"],
        discover_server.get("playlists/Two")["absentCount"],
    ) == (
        3,
        0,
    )
    assert [entry["item"] for entry in discover_server.get("queue/entries")["items"]] == [queued, own]
    assert [play["item"] for play in discover_server.get("history")["items"]] == [played]

    # A phone that was offline all that time adds a song that has been cleared away.
    discover_server.add_playlist("Late", [{"id": "netease-191232"}])
    discover_server.change(
        *({"type": "removeEntries", "playlist": name, "entries": ["1", "2"]} for name in ("One", "Two"))
    )
    discover_server.post("queue", device="d", entries=[], age=0)
    assert sweep(discover_server) - {"netease-191232"} == {played["id"]}
    eventually(lambda: discover_server.playlists()["Late"] == ["遥远的她"])


def test_missing_lyrics_are_asked_for_once_and_a_tracks_own_come_first(discover_server, services):
    def words(title):
        versions = discover_server.get(f"items/{items[title]['id']}/lyrics")
        return [line for version in versions for line in version["lines"]]

    (discover_server.music / "Ann/Red/3.lrc").write_text("Its own")
    items = discover_server.switch_on("lrclib").by_title()
    eventually(lambda: words("Red 3") == [{"text": "Its own"}])
    services.lyrics["Red 1"] = {"id": 1, "syncedLyrics": "[00:01.50]Timed", "plainLyrics": "Plain"}
    services.lyrics["Red 4"] = {"id": 2, "syncedLyrics": None, "plainLyrics": "Plain"}
    for services.fault in (FAULTS["garbage"], FAULTS["other JSON"], FAULTS["401"]):
        assert words("Red 4") == []
    services.fault = None
    eventually(lambda: words("Red 4") == [{"text": "Plain"}])
    eventually(lambda: words("Red 1") == [{"start": 1500, "text": "Timed"}])
    assert services.asked("/api/get")[-1].query == {
        "track_name": "Red 1",
        "artist_name": "Ann",
        "album_name": "Red",
        "duration": "20",
    }

    known = len(discover_server.sql("SELECT 1 FROM outside_lyrics"))
    assert words("Red 2") == []
    eventually(lambda: len(discover_server.sql("SELECT 1 FROM outside_lyrics")) > known)
    services.requests.clear()
    assert (len(words("Red 1")), words("Red 2"), services.requests) == (1, [], [])


def test_plays_wait_while_listenbrainz_is_down_through_a_restart_and_a_new_token(discover_server, services):
    def sent():
        return [listen["track_metadata"]["track_name"] for listen in services.listens]

    discover_server.switch_on("listenBrainz")
    play(discover_server, "Red 9")
    assert discover_server.refusal("scrobbling", {"token": "wrong"})["code"] == "serviceRefused"
    assert discover_server.post("scrobbling", token=f" {LISTENER_TOKEN}\n")["account"] == "ann"
    play(discover_server, "Red 1")
    eventually(lambda: sent() == ["Red 1"])
    assert services.listens[0]["track_metadata"]["release_name"] == "Red"

    services.fault = FAULTS["garbage"]
    play(discover_server, "Red 2")
    play(discover_server, "Red 3", days_ago=15_000)
    play(discover_server, "Red 4")
    discover_server.printed("cannot send plays")
    discover_server.stop()
    services.fault, services.listener_token = None, "renewed"
    discover_server.start()
    eventually(
        lambda: discover_server.get("scrobbling") == {"account": "ann", "waitingCount": 3, "isRefused": True}
    )
    discover_server.post("scrobbling", token="renewed")
    eventually(lambda: discover_server.get("scrobbling")["waitingCount"] == 0)
    assert sent() == ["Red 1", "Red 2", "Red 4"]

    discover_server.post("scrobbling/disconnect")
    assert discover_server.sql("SELECT * FROM scrobbler") == []
