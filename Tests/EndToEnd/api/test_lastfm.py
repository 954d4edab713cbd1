"""Scrobbling to Last.fm, alone and beside ListenBrainz."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from support.discover_server import DiscoverServer
from support.environment import EARSHOT, PROJECT, environment
from support.fake_lastfm import DAILY_LIMIT, SHARED_SECRET
from support.fake_services import FAULTS, LISTENER_TOKEN
from support.lastfm_server import ODD_TITLE
from support.server import Server
from support.subsonic.app import Subsonic
from support.waiting import eventually

NOT_CONNECTED = {"waitingCount": 0, "isRefused": False}
CONNECTED = NOT_CONNECTED | {"account": "ann_fm"}


@pytest.fixture
def server(lastfm_server):
    assert lastfm_server.switch_on("lastFM").connect() == CONNECTED
    return lastfm_server


def status(server):
    return server.get("scrobbling/lastfm")


def reason(server, path, **body):
    return server.api.post(f"/api/v1/{path}", json=body).json()["error"]["reason"]["type"]


def wait_until_sent(server):
    eventually(lambda: not server.sql("SELECT 1 FROM waiting_listen"))


def listens(services):
    return [listen["track_metadata"]["track_name"] for listen in services.listens]


def test_nothing_is_sent_until_it_is_on_and_the_listener_has_connected(lastfm_server, services, lastfm):
    server = lastfm_server
    server.post("settings/services", **server.setup("lastFM") | {"isOn": False})
    server.play("Red 1")
    assert reason(server, "scrobbling/lastfm/approval") == "serviceOff"
    assert server.get(f"artists/{server.artist('U2')}/biography") == {"paragraphs": []}
    assert "biography" not in Subsonic(server).get("getArtistInfo2", id=server.artist("U2"))
    assert services.requests == []

    server.switch_on("lastFM").play("Red 2")
    server.connect()
    server.play("Red 3")
    wait_until_sent(server)
    assert lastfm.titles() == ["Red 3"]


def test_a_new_server_has_it_off(tmp_path, music):
    with Server(tmp_path, music) as server:
        assert {"service": "lastFM", "isOn": False, "hasSecret": False} in server.get("settings/services")


def test_missing_and_wrong_keys_are_named(lastfm_server):
    setup = lastfm_server.setup("lastFM")
    for field in ("clientID", "secret"):
        assert reason(lastfm_server, "settings/services", **setup | {field: None}) == "lastFMKeysNeeded"
        assert reason(lastfm_server, "settings/services/test", **setup | {field: "x"}) == "lastFMKeysInvalid"


def test_connecting_waits_for_approval_and_is_each_listeners_own(lastfm_server, lastfm):
    server = lastfm_server.switch_on("lastFM")
    server.add_guest()
    guest = server.client("guest")
    pending = server.post("scrobbling/lastfm/approval")
    assert reason(server, "scrobbling/lastfm") == "lastFMNotApproved"
    assert status(server) == pending != NOT_CONNECTED
    lastfm.tokens = dict.fromkeys(lastfm.tokens, True)
    assert guest.post("/api/v1/scrobbling/lastfm").is_client_error
    # The second call is another tab's.
    assert [server.post("scrobbling/lastfm") for _ in range(2)] == [CONNECTED, CONNECTED]
    assert guest.get("/api/v1/scrobbling/lastfm").json() == server.get("scrobbling") == NOT_CONNECTED

    server.post("scrobbling/lastfm/disconnect")
    for lastfm_code in (4, 15):
        lastfm.failure = None
        server.post("scrobbling/lastfm/approval")
        lastfm.failure = lastfm_code
        assert reason(server, "scrobbling/lastfm") == "lastFMApprovalExpired"
        assert status(server) == NOT_CONNECTED


def test_a_scrobble_has_the_songs_details_and_the_time_that_it_started(server, lastfm):
    items, app = server.by_title(), Subsonic(server)
    then = int(time.time()) - 3600
    for title in (ODD_TITLE, "Jingle", "untagged", "Twilight"):
        change = {"type": "played", "item": items[title]["id"]}
        server.post(
            "operations", operations=[{"id": change["item"], "madeAt": then * 1000, "change": change}]
        )
    app.get("scrobble", id=items["Hit"]["id"], time=then * 1000)
    before = int(time.time())
    app.get("scrobble", id=items["Twilight"]["id"])
    after = time.time()
    wait_until_sent(server)

    starts = [int(scrobble.pop("timestamp")) for scrobble in lastfm.scrobbles]
    twilight = {"artist": "U2", "track": "Twilight", "album": "Boy", "duration": "600"}
    assert lastfm.scrobbles == [
        {"artist": "Ann", "track": ODD_TITLE, "album": "Red", "duration": "40"},
        twilight,
        {
            "artist": "Bob",
            "track": "Hit",
            "album": "Hits",
            "albumArtist": "Various Artists",
            "duration": "40",
        },
        twilight,
    ]
    assert starts[:3] == [pytest.approx(then - 20, abs=1), then - 240, then]
    assert before - 240 <= starts[3] <= after - 240


def test_a_backlog_goes_in_batches_of_fifty(server, lastfm):
    titles = ["Red 1", "Red 2", "Red 3"] * 17
    server.play(*titles)
    wait_until_sent(server)
    assert lastfm.titles() == titles
    batches = lastfm.called("track.scrobble")
    assert [sum(name.startswith("track[") for name in batch) for batch in batches] == [50, 1]


@pytest.mark.parametrize("code", [11, 16, 29])
def test_plays_wait_through_a_passing_error_and_a_restart(server, lastfm, code):
    lastfm.failure = code
    server.play("Red 1")
    server.printed("cannot send plays to Last.fm")
    assert status(server) == CONNECTED | {"waitingCount": 1}
    server.stop()
    lastfm.failure = None
    server.start()
    wait_until_sent(server)
    assert lastfm.titles() == ["Red 1"]


def test_plays_wait_for_a_new_session_when_access_is_revoked(server, lastfm):
    lastfm.sessions.clear()
    server.play("Red 1", "Red 2")
    eventually(lambda: status(server) == CONNECTED | {"waitingCount": 2, "isRefused": True})
    server.connect()
    eventually(lambda: status(server) == CONNECTED)
    assert lastfm.titles() == ["Red 1", "Red 2"]


def test_plays_wait_while_the_key_is_suspended(server, lastfm):
    lastfm.failure = 26
    server.play("Red 1")
    assert "Suspended API key" in eventually(lambda: status(server).get("pauseReason"))
    lastfm.failure = None
    server.switch_on("lastFM")
    eventually(lambda: status(server) == CONNECTED)
    assert lastfm.titles() == ["Red 1"]


def test_plays_over_the_daily_limit_wait_and_other_ignored_ones_are_dropped(server, lastfm):
    lastfm.ignored = {"Red 1": 1, "Red 2": 2, "Hit": 3, "Twilight": 4, "Red 3": DAILY_LIMIT}
    server.play("Red 1", "Red 2", ODD_TITLE, "Hit", "Twilight", "Red 3")
    paused = CONNECTED | {"waitingCount": 1, "pauseReason": "Daily scrobble limit exceeded"}
    eventually(lambda: status(server) == paused)

    # Offered again alone, it gets a result that is not in a list.
    server.switch_on("lastFM")
    eventually(lambda: server.sql("SELECT paused_at FROM scrobbler") != [(None,)])
    assert (status(server), len(lastfm.called("track.scrobble"))) == (paused, 2)

    lastfm.ignored = {}
    server.sql("UPDATE scrobbler SET paused_at = paused_at - 16 * 60000")
    server.play("Hit")
    eventually(lambda: status(server) == CONNECTED)
    assert lastfm.titles() == [ODD_TITLE, "Red 3", "Hit"]


def test_one_invalid_play_costs_the_others_nothing(server, lastfm):
    lastfm.invalid = {"Red 2"}
    server.play("Red 1", "Red 2", "Red 3")
    wait_until_sent(server)
    assert lastfm.titles() == ["Red 1", "Red 3"]


def test_one_service_being_down_does_not_hold_up_the_other(server, services, lastfm):
    server.switch_on("listenBrainz").post("scrobbling", token=LISTENER_TOKEN)
    submit = services.pages["/1/submit-listens"]
    services.pages["/1/submit-listens"] = FAULTS["500"]
    server.play("Red 1", "Jingle")
    eventually(lambda: lastfm.titles() == ["Red 1"] and status(server) == CONNECTED)
    assert server.get("scrobbling")["waitingCount"] == 2

    lastfm.failure = 16
    services.pages["/1/submit-listens"] = submit
    server.play("Red 2")
    eventually(lambda: listens(services) == ["Red 1", "Jingle", "Red 2"])
    server.post("scrobbling/disconnect")
    assert status(server) == CONNECTED | {"waitingCount": 1}


def test_imported_plays_are_sent_to_neither_service(server, services, lastfm, tmp_path):
    server.switch_on("listenBrainz").post("scrobbling", token=LISTENER_TOKEN)
    song = {"name": "Red 1", "artist": {"#text": "Ann"}, "album": {"#text": "Red"}}
    export = tmp_path / "scrobbles.json"
    track = song | {"date": {"uts": str(int(time.time()) - 86400)}}
    export.write_text(json.dumps({"recenttracks": {"track": [track]}}))
    command = [EARSHOT, "import", export, "--user", "admin", "--data", server.data]
    subprocess.run(command, env=environment(), stdin=subprocess.DEVNULL, check=True)
    assert server.sql("SELECT item FROM play") == [(server.by_title()["Red 1"]["id"],)]

    server.play("Red 2")
    wait_until_sent(server)
    assert lastfm.titles() == listens(services) == ["Red 2"]


def test_session_keys_are_secret_and_stay_with_their_host_and_api_key(server, services, lastfm):
    (key,) = lastfm.sessions
    answer = services.pages["/2.0/"]
    services.pages["/2.0/"] = {"error": 16, "message": f"Cannot use {key}"}
    server.play("Red 1")
    server.printed("Cannot use")
    seen = [json.dumps([status(server), server.get("settings/services")]).encode()]
    seen += [path.read_bytes() for path in [server.log, *server.data.glob("earshot.db*")]]
    assert not any(secret.encode() in content for secret in (key, SHARED_SECRET) for content in seen)

    lastfm.failure = 16
    services.pages["/2.0/"] = answer
    setup = server.setup("lastFM")
    elsewhere = {"address": services.url.replace("127.0.0.1", "localhost")}
    assert reason(server, "settings/services", **setup | elsewhere | {"secret": None}) == "lastFMKeysNeeded"
    assert not status(server)["isRefused"]
    for change in (elsewhere, {"clientID": "another-key"}):
        server.post("settings/services", **setup | change)
        assert server.sql("SELECT token, is_refused FROM scrobbler") == [("", 1)]
        lastfm.failure = None
        server.switch_on("lastFM").connect()
    wait_until_sent(server)
    assert lastfm.titles() == ["Red 1"]

    server.switch_on("listenBrainz").post("scrobbling", token=LISTENER_TOKEN)
    assert not server.post("settings/services/lastFM/disconnect")["hasSecret"]
    assert server.sql("SELECT service FROM scrobbler") == [("listenBrainz",)]


def test_a_listenbrainz_connection_and_its_waiting_plays_survive_the_upgrade(tmp_path, services):
    def unpacked(name):
        shutil.unpack_archive(PROJECT / "Tests/Releases/0.1.0/data.tar.xz", tmp_path / name)
        return tmp_path / name

    # Both copies have the same secret.key, so the first can encrypt a token and an address for the second.
    with DiscoverServer(unpacked("first"), tmp_path / "first/music", services) as first:
        first.switch_on("listenBrainz").post("scrobbling", token=LISTENER_TOKEN)
        (connection,) = first.sql("SELECT user_id, token, account FROM scrobbler")
        (setting,) = first.sql("SELECT * FROM setting WHERE name = 'service listenBrainz'")
    with closing(sqlite3.connect(unpacked("old") / "data/earshot.db")) as db, db:
        db.execute("INSERT INTO setting VALUES (?, ?)", setting)
        db.execute("INSERT INTO scrobbler VALUES (?, ?, ?, 0)", connection)
        db.execute(
            "INSERT INTO waiting_listen VALUES (7, ?, 1700000000000, 'Old', 'Ann', 'Red', 2000)",
            connection[:1],
        )

    with Server(tmp_path / "old", tmp_path / "old/music", password=None) as server:
        wait_until_sent(server.scanned())
        server.change({"type": "played", "item": server.by_title()["Red 1"]["id"]})
        wait_until_sent(server)
        assert server.get("scrobbling") == NOT_CONNECTED | {"account": "ann"}
    assert listens(services) == ["Old", "Red 1"]
    old = services.listens[0]
    assert (old["listened_at"], old["track_metadata"]["release_name"]) == (1_700_000_000, "Red")
    assert old["track_metadata"]["additional_info"]["duration_ms"] == 2000
