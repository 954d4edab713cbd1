"""Other people's podcasts, through the API."""

import base64
import re

import pytest
from harness import eventually
from outside import FAULTS, audio_path, mp3

pytestmark = pytest.mark.background


def titles(server, **query):
    return [episode["item"]["title"] for episode in server.get("episodes", **query)["items"]]


def import_opml(server, text, encoding="utf-8"):
    return server.post("subscriptions/import", base64=base64.b64encode(text.encode(encoding)).decode())


def test_every_real_feed_is_imported_from_opml_and_exported_again(explorer, outside):
    feeds = sorted((outside.fixtures / "feeds").rglob("*.xml"))
    for feed in feeds:
        # No address may lead to a real host, and a namespace is no address.
        text = re.sub(
            r'(xmlns:\w+=")?https?://[\w.-]+',
            lambda url: url[0] if url[1] else f"{outside.url}/away",
            feed.read_text(),
        )
        outside.pages[f"/{feed.name}"] = (200, {}, text.encode())
    outlines = "".join(
        f'<outline text="播客" xmlUrl="{outside.url}/{name}"/>'
        for name in [*(feed.name for feed in feeds), "gone"]
    )
    opml = f'\n<OPML><body><outline text="A & B">{outlines}</outline><outline text="Bad" xmlurl="ftp://x"/></body></OPML>'
    assert import_opml(explorer, opml, "utf-16") == {"added": 10, "known": 0, "unusable": ["Bad"]}

    eventually(lambda: all("checkedAt" in series["subscription"] for series in explorer.get("series")))
    *read, gone = explorer.get("series")
    assert sorted(series["episodeCount"] for series in read) == [1, 1, 3, 3, 4, 6, 32, 59, 130]
    assert (gone["title"], gone["subscription"]["failure"]["code"]) == ("播客", "deadAddress")
    assert len(titles(explorer)) == 9
    for episode in explorer.get("episodes")["items"]:
        assert explorer.get(f"episodes/{episode['item']['id']}/notes")["paragraphs"]

    exported = explorer.api.get("/api/v1/subscriptions/export").text
    assert import_opml(explorer, exported) == {"added": 0, "known": 10, "unusable": []}
    assert "OPML" in explorer.refusal("subscriptions/import", {"base64": "PGh0bWwvPg=="})["message"]


def test_a_feed_is_asked_conditionally_and_only_its_news_joins_the_list(explorer, outside):
    series = explorer.post("subscriptions", address=outside.podcast("/feed", [1, 2, 3]))["id"]
    assert (titles(explorer), titles(explorer, series=series)) == (["Talk 3"], ["Talk 3", "Talk 2", "Talk 1"])
    explorer.post(f"subscriptions/{series}/refresh")
    assert ["if-none-match" in request.headers for request in outside.asked("/feed")] == [False, True]

    first = explorer.get("episodes", series=series)["items"][-1]["item"]
    explorer.change({"type": "reached", "item": first["id"], "position": 45_000, "isHeard": False})
    outside.podcast("/feed", [0, 3, 4, 5])
    explorer.stop()
    explorer.sql("UPDATE subscription SET checked_at = checked_at - 3700000")
    explorer.start()
    eventually(lambda: titles(explorer) == ["Talk 5", "Talk 4", "Talk 3", "Talk 1"])
    assert (len(titles(explorer, series=series)), explorer.get(f"episodes/{first['id']}")["position"]) == (
        6,
        45_000,
    )

    for outside.fault in FAULTS.values():
        refreshed = explorer.post(f"subscriptions/{series}/refresh")
        assert refreshed["subscription"]["failure"]
        assert refreshed["episodeCount"] == 6
    outside.fault = None
    assert "failure" not in explorer.post(f"subscriptions/{series}/refresh")["subscription"]

    explorer.add_guest()
    guest = explorer.client("guest")
    guest.post(f"/api/v1/subscriptions/{series}/end")
    paths = [
        audio_path(first),
        *(f"/api/v1/{path}" for path in (f"episodes/{first['id']}/notes", f"items/{first['id']}/transcript")),
    ]
    assert {guest.get(path).status_code for path in paths} == {404}
    assert (
        guest.get("/api/v1/episodes", params={"series": series}).json()["total"] == 0 < len(titles(explorer))
    )
    explorer.post(f"subscriptions/{series}/end")
    assert (
        explorer.get("series"),
        explorer.get("resume-points"),
        explorer.sql("SELECT * FROM outside_item"),
    ) == ([], [], [])


def test_no_change_of_address_or_id_makes_a_duplicate(explorer, outside):
    def state():
        (series,) = explorer.get("series")
        episodes = explorer.get("episodes", series=series["id"])["items"]
        return series["subscription"]["address"].removeprefix(outside.url), [
            one["item"]["id"] for one in episodes
        ]

    series = explorer.post("subscriptions", address=outside.podcast("/a", [1, 2]))["id"]
    _, ids = state()
    for changes in [{"guid": "new"}, {"guid": "new", "folder": "cdn"}, {"guid": "newer", "folder": "host"}]:
        outside.podcast("/a", [1, 2], **changes)
        explorer.post(f"subscriptions/{series}/refresh")
        assert state() == ("/a", ids)

    outside.podcast("/b", [1, 2], title="Renamed")
    for status, address in [(302, "/a"), (301, "/b")]:
        outside.pages["/a"] = (status, {"Location": "/b"}, b"")
        explorer.post(f"subscriptions/{series}/refresh")
        assert state() == (address, ids)
    outside.podcast(
        "/b", [1, 2], head=f"<itunes:new-feed-url>{outside.podcast('/c', [1, 2])}</itunes:new-feed-url>"
    )
    explorer.post(f"subscriptions/{series}/refresh")
    assert state() == ("/c", ids)

    assert explorer.post("subscriptions", address=f"feed:{outside.podcast('/d', [2])}")["id"] == series
    assert state() == ("/d", ids)
    del outside.pages["/d"]
    explorer.post(f"subscriptions/{series}/refresh")
    import_opml(explorer, f'<opml><outline xmlUrl="{outside.podcast("/e", [1, 2])}"/></opml>')
    eventually(lambda: len(explorer.get("series")) == 1)
    assert state() == ("/e", ids)


def test_a_move_is_tried_until_it_works_and_a_mistyped_year_hides_no_news(explorer, outside):
    moved = f"<itunes:new-feed-url>{outside.url}/new</itunes:new-feed-url>"
    series = explorer.post("subscriptions", address=outside.podcast("/old", [1, 900], head=moved))["id"]
    outside.podcast("/new", [1, 2, 900])
    assert explorer.post(f"subscriptions/{series}/refresh")["subscription"]["address"] == f"{outside.url}/new"
    assert titles(explorer) == ["Talk 900", "Talk 2"]


def test_what_is_no_podcast_is_refused_with_the_reason(explorer, outside):
    outside.pages["/page"] = "<html><title>Welcome</title></html>"
    cases = {
        f"{outside.url}/page": "RSS",
        outside.podcast("/blog", []): "no episode",
        f"{outside.url}/gone": "HTTP 404",
        "a b": "address",
    }
    for address, words in cases.items():
        assert words in explorer.refusal("subscriptions", {"address": address})["message"]
    assert explorer.get("series") == []


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_an_episode_is_relayed_from_any_host_with_its_transcript_and_clean_notes(
    explorer, outside, takes_ranges
):
    series = explorer.post("subscriptions", address=outside.podcast("/feed", [1, 2, 3]))["id"]
    bare, timed, untimed = (episode["item"] for episode in explorer.get("episodes", series=series)["items"])
    audio = mp3(60, 330, "128k")
    if not takes_ranges:
        outside.pages["/cdn.mp3"] = (200, {}, audio)
    assert explorer.api.get(audio_path(bare), headers={"Range": "bytes=500000-"}).content == audio[500_000:]
    assert explorer.api.get(audio_path(bare)).content == audio
    assert len(outside.asked("/audio/3.mp3")) == 1
    assert (
        explorer.api.get(f"/api/v1/items/{bare['id']}/fade/{bare['audioVersion']}/1000").content[4:8]
        == b"ftyp"
    )
    outside.pages["/audio/1.mp3"] = "<html>Gone</html>"
    assert explorer.api.get(audio_path(untimed)).json()["error"]["code"] == "notAudio"

    transcripts = [explorer.get(f"items/{item['id']}/transcript") for item in (bare, timed, untimed)]
    assert [[line["isExact"] for line in one["lines"]] for one in transcripts] == [
        [],
        [True] * 6,
        [False] * 2,
    ]
    assert transcripts[1]["chapters"][1] == {"title": "Flood", "start": 20_000}
    runs = [{"text": "About "}, {"text": "tides", "address": "https://example.com/tides"}, {"text": "."}]
    assert explorer.get(f"episodes/{bare['id']}/notes") == {
        "paragraphs": [{"runs": runs, "isListItem": False}]
    }
