"""Other people's podcasts, through the API."""

import base64
import re

import pytest

from support.fake_services import FAULTS
from support.music import mp3
from support.server import audio_path
from support.waiting import eventually

pytestmark = pytest.mark.background


def titles(server, **query):
    return [episode["item"]["title"] for episode in server.get("episodes", **query)["items"]]


def import_opml(server, text, encoding="utf-8"):
    return server.post("subscriptions/import", base64=base64.b64encode(text.encode(encoding)).decode())


def test_every_real_feed_is_imported_from_opml_and_exported_again(discover_server, services):
    feeds = sorted((services.fixtures / "feeds").rglob("*.xml"))
    for feed in feeds:
        # No address may lead to a real host, and a namespace is no address.
        text = re.sub(
            r'(xmlns:\w+=")?https?://[\w.-]+',
            lambda url: url[0] if url[1] else f"{services.url}/away",
            feed.read_text(),
        )
        services.pages[f"/{feed.name}"] = (200, {}, text.encode())
    outlines = "".join(
        f'<outline text="播客" xmlUrl="{services.url}/{name}"/>'
        for name in [*(feed.name for feed in feeds), "gone"]
    )
    opml = f'\n<OPML><body><outline text="A & B">{outlines}</outline><outline text="Bad" xmlurl="ftp://x"/></body></OPML>'
    assert import_opml(discover_server, opml, "utf-16") == {"added": 10, "known": 0, "unusable": ["Bad"]}

    eventually(lambda: all("checkedAt" in series["subscription"] for series in discover_server.get("series")))
    *read, gone = discover_server.get("series")
    assert sorted(series["episodeCount"] for series in read) == [1, 1, 3, 3, 4, 6, 32, 59, 130]
    assert (gone["title"], gone["subscription"]["failure"]["code"]) == ("播客", "deadAddress")
    assert len(titles(discover_server)) == 9
    for episode in discover_server.get("episodes")["items"]:
        assert discover_server.get(f"episodes/{episode['item']['id']}/notes")["paragraphs"]

    exported = discover_server.api.get("/api/v1/subscriptions/export").text
    assert import_opml(discover_server, exported) == {"added": 0, "known": 10, "unusable": []}
    assert "OPML" in discover_server.refusal("subscriptions/import", {"base64": "PGh0bWwvPg=="})["message"]


def test_a_feed_is_asked_conditionally_and_only_its_news_joins_the_list(discover_server, services):
    series = discover_server.post("subscriptions", address=services.podcast("/feed", [1, 2, 3]))["id"]
    assert (titles(discover_server), titles(discover_server, series=series)) == (
        ["Talk 3"],
        ["Talk 3", "Talk 2", "Talk 1"],
    )
    discover_server.post(f"subscriptions/{series}/refresh")
    assert ["if-none-match" in request.headers for request in services.asked("/feed")] == [False, True]

    first = discover_server.get("episodes", series=series)["items"][-1]["item"]
    discover_server.change({"type": "reached", "item": first["id"], "position": 45_000, "isHeard": False})
    services.podcast("/feed", [0, 3, 4, 5])
    discover_server.stop()
    discover_server.sql("UPDATE subscription SET checked_at = checked_at - 3700000")
    discover_server.start()
    eventually(lambda: titles(discover_server) == ["Talk 5", "Talk 4", "Talk 3", "Talk 1"])
    assert (
        len(titles(discover_server, series=series)),
        discover_server.get(f"episodes/{first['id']}")["position"],
    ) == (
        6,
        45_000,
    )

    for services.fault in FAULTS.values():
        refreshed = discover_server.post(f"subscriptions/{series}/refresh")
        assert refreshed["subscription"]["failure"]
        assert refreshed["episodeCount"] == 6
    services.fault = None
    assert "failure" not in discover_server.post(f"subscriptions/{series}/refresh")["subscription"]

    discover_server.add_guest()
    guest = discover_server.client("guest")
    guest.post(f"/api/v1/subscriptions/{series}/end")
    paths = [
        audio_path(first),
        *(f"/api/v1/{path}" for path in (f"episodes/{first['id']}/notes", f"items/{first['id']}/transcript")),
    ]
    assert {guest.get(path).status_code for path in paths} == {404}
    assert (
        guest.get("/api/v1/episodes", params={"series": series}).json()["total"]
        == 0
        < len(titles(discover_server))
    )
    discover_server.post(f"subscriptions/{series}/end")
    assert (
        discover_server.get("series"),
        discover_server.get("resume-points"),
        discover_server.sql("SELECT * FROM outside_item"),
    ) == ([], [], [])


def test_no_change_of_address_or_id_makes_a_duplicate(discover_server, services):
    def state():
        (series,) = discover_server.get("series")
        episodes = discover_server.get("episodes", series=series["id"])["items"]
        return series["subscription"]["address"].removeprefix(services.url), [
            one["item"]["id"] for one in episodes
        ]

    series = discover_server.post("subscriptions", address=services.podcast("/a", [1, 2]))["id"]
    _, ids = state()
    for changes in [{"guid": "new"}, {"guid": "new", "folder": "cdn"}, {"guid": "newer", "folder": "host"}]:
        services.podcast("/a", [1, 2], **changes)
        discover_server.post(f"subscriptions/{series}/refresh")
        assert state() == ("/a", ids)

    services.podcast("/b", [1, 2], title="Renamed")
    for status, address in [(302, "/a"), (301, "/b")]:
        services.pages["/a"] = (status, {"Location": "/b"}, b"")
        discover_server.post(f"subscriptions/{series}/refresh")
        assert state() == (address, ids)
    services.podcast(
        "/b", [1, 2], head=f"<itunes:new-feed-url>{services.podcast('/c', [1, 2])}</itunes:new-feed-url>"
    )
    discover_server.post(f"subscriptions/{series}/refresh")
    assert state() == ("/c", ids)

    assert (
        discover_server.post("subscriptions", address=f"feed:{services.podcast('/d', [2])}")["id"] == series
    )
    assert state() == ("/d", ids)
    del services.pages["/d"]
    discover_server.post(f"subscriptions/{series}/refresh")
    import_opml(discover_server, f'<opml><outline xmlUrl="{services.podcast("/e", [1, 2])}"/></opml>')
    eventually(lambda: len(discover_server.get("series")) == 1)
    assert state() == ("/e", ids)


def test_a_move_is_tried_until_it_works_and_a_mistyped_year_hides_no_news(discover_server, services):
    moved = f"<itunes:new-feed-url>{services.url}/new</itunes:new-feed-url>"
    series = discover_server.post("subscriptions", address=services.podcast("/old", [1, 900], head=moved))[
        "id"
    ]
    services.podcast("/new", [1, 2, 900])
    assert (
        discover_server.post(f"subscriptions/{series}/refresh")["subscription"]["address"]
        == f"{services.url}/new"
    )
    assert titles(discover_server) == ["Talk 900", "Talk 2"]


def test_what_is_no_podcast_is_refused_with_the_reason(discover_server, services):
    services.pages["/page"] = "<html><title>Welcome</title></html>"
    cases = {
        f"{services.url}/page": "RSS",
        services.podcast("/blog", []): "no playable episodes",
        f"{services.url}/gone": "HTTP 404",
        "a b": "address",
    }
    for address, words in cases.items():
        assert words in discover_server.refusal("subscriptions", {"address": address})["message"]
    assert discover_server.get("series") == []


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_an_episode_is_relayed_from_any_host_with_its_transcript_and_clean_notes(
    discover_server, services, takes_ranges
):
    series = discover_server.post("subscriptions", address=services.podcast("/feed", [1, 2, 3]))["id"]
    bare, timed, untimed = (
        episode["item"] for episode in discover_server.get("episodes", series=series)["items"]
    )
    audio = mp3(60, 330, "128k")
    if not takes_ranges:
        services.pages["/cdn.mp3"] = (200, {}, audio)
    assert (
        discover_server.api.get(audio_path(bare), headers={"Range": "bytes=500000-"}).content
        == audio[500_000:]
    )
    assert discover_server.api.get(audio_path(bare)).content == audio
    assert len(services.asked("/audio/3.mp3")) == 1
    assert (
        discover_server.api.get(f"/api/v1/items/{bare['id']}/fade/{bare['audioVersion']}/1000").content[4:8]
        == b"ftyp"
    )
    services.pages["/audio/1.mp3"] = "<html>Gone</html>"
    assert discover_server.api.get(audio_path(untimed)).json()["error"]["code"] == "notAudio"

    transcripts = [discover_server.get(f"items/{item['id']}/transcript") for item in (bare, timed, untimed)]
    assert [[line["isExact"] for line in one["lines"]] for one in transcripts] == [
        [],
        [True] * 6,
        [False] * 2,
    ]
    assert transcripts[1]["chapters"][1] == {"title": "Flood", "start": 20_000}
    runs = [{"text": "About "}, {"text": "tides", "address": "https://example.com/tides"}, {"text": "."}]
    assert discover_server.get(f"episodes/{bare['id']}/notes") == {
        "paragraphs": [{"runs": runs, "isListItem": False}]
    }
