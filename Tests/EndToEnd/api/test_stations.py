"""Radio stations, through the API."""

import pytest

from support.discover_server import DiscoverServer
from support.fake_station import FakeStation
from support.music import mp3
from support.server import audio_path
from support.waiting import eventually

pytestmark = pytest.mark.background


def take(chunks, count):
    heard = b""
    while len(heard) < count:
        heard += next(chunks)
    return heard


@pytest.mark.parametrize("greeting", ["ICY 200 OK", "HTTP/1.0 200 OK"])
def test_a_station_is_relayed_without_its_notes_and_goes_on_after_a_drop(discover_server, greeting):
    with FakeStation(greeting) as station:
        item = discover_server.post("stations", address=station.url.removeprefix("http://"))
        assert (item["title"], item["capabilities"]) == ("Harbour FM", ["live", "relayed"])
        eventually(lambda: not station.open)
        with discover_server.api.stream("GET", audio_path(item)) as reply:
            assert (reply.headers["content-type"], reply.headers["cache-control"]) == (
                "audio/mpeg",
                "no-store",
            )
            chunks = reply.iter_bytes()
            assert station.audio.startswith(take(chunks, 60_000))
            assert discover_server.get(f"stations/{item['id']}/on-air") == {"song": "Ann - Dawn"}

            station.song = "许美静 - 城里的月光"
            station.drop()
            heard = b""
            while station.audio[:8000] not in heard:
                heard += next(chunks)
            take(chunks, 90_000)
            assert (station.connections, discover_server.get(f"stations/{item['id']}/on-air")["song"]) == (
                3,
                station.song,
            )
        eventually(lambda: not station.open and discover_server.get(f"stations/{item['id']}/on-air") == {})
    assert not any(path.is_file() for path in (discover_server.data / "cache").rglob("*"))


def test_lists_lead_to_the_first_stream_that_works_and_other_addresses_are_refused(
    discover_server, services, station
):
    services.pages |= {
        "/a.pls": (200, {"Content-Type": "text/plain"}, b"[playlist]\r\nFile1=/gone\r\nFile2=b.m3u\r\n"),
        "/b.m3u": (200, {"Content-Type": "audio/x-mpegurl"}, f"\ufeff{station.url}\n".encode()),
        "/loop.m3u": (200, {}, b"#EXTM3U\nloop.m3u"),
        "/page": "<html>Listen live!</html>",
        "/untyped": (200, {"Content-Type": "text/html"}, mp3(1)),
    }
    item = discover_server.post("stations", address=f"{services.url}/a.pls", name=" Mine ")
    assert (
        discover_server.post("stations", address=f"{services.url}/a.pls", name="Renamed")["id"] == item["id"]
    )
    assert [one["title"] for one in discover_server.get("stations")] == ["Renamed"]
    with discover_server.api.stream(
        "GET", audio_path(discover_server.post("stations", address=f"{services.url}/untyped"))
    ) as reply:
        assert reply.headers["content-type"] == "audio/mpeg"
    for path, words in {
        "/page": "no audio",
        "/gone": "HTTP 404",
        "/loop.m3u": "no audio",
    }.items():
        assert words in discover_server.refusal("stations", {"address": services.url + path})["message"]
    assert discover_server.refusal("stations", {"address": "file:///music.mp3"})["code"] == "badRequest"

    discover_server.add_guest()
    guest = discover_server.client("guest")
    assert guest.get("/api/v1/stations").json() == []
    assert {
        guest.get(audio_path(item)).status_code,
        guest.post(f"/api/v1/stations/{item['id']}/keep").status_code,
    } == {404}


def test_the_directory_is_paged_told_of_each_play_and_not_needed_for_a_favourite(
    discover_server, services, station
):
    for entry in services.stations:
        entry["url"] = station.url
    services.broadcast(station)
    discover_server.switch_on("radioBrowser")
    first, last = (discover_server.get("stations/search", q="", offset=offset, limit=6) for offset in (0, 6))
    assert (first["total"], last["total"]) == (7, 10)
    item = discover_server.get("stations/search", q="rock antenne")["items"][0]
    discover_server.post(f"stations/{item['id']}/keep")
    assert discover_server.get("stations") == [item]

    for services.fault in (None, (500, {}, b"")):
        with discover_server.api.stream("GET", audio_path(item)) as reply:
            assert station.audio.startswith(take(reply.iter_bytes(), 1000))
    assert len(services.asked(f"/json/url/{item['id'].removeprefix('station-')}")) == 2
    discover_server.post(f"stations/{item['id']}/drop")
    assert discover_server.get("stations") == []


def test_listeners_addresses_stay_off_the_local_network_unless_that_is_allowed(
    tmp_path, music, services, station
):
    with DiscoverServer(tmp_path, music, services, EARSHOT_ALLOW_PRIVATE_ADDRESSES="0") as server:
        assert server.refusal("stations", {"address": station.url})["code"] == "privateAddress"
        assert (
            server.refusal("subscriptions", {"address": services.podcast("/feed", [1])})["code"]
            == "privateAddress"
        )
        assert services.requests == []

        # The owner's gateway may be there, but not a host that its replies name.
        services.broadcast(station)
        item = server.switch_on("radioBrowser", "netEase").get("stations/search", q="")["items"][0]
        assert server.api.get(audio_path(item)).json()["error"]["code"] == "privateAddress"
        song = server.get("discover/search/songs", q="a")["items"][0]
        services.pages["/song/url/v1"] = {
            "code": 200,
            "data": [{"id": services.songs[0]["id"], "url": station.url}],
        }
        assert server.api.get(audio_path(song)).json()["error"]["code"] == "privateAddress"
        assert station.connections == 0
