"""Podcasts on several hosts: lookalikes, moves, and a host that is slow."""

import base64
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.fake_services import ranged
from support.fake_site import FakeSite
from support.music import mp3
from support.server import audio_path
from support.waiting import eventually

pytestmark = pytest.mark.background


def serve_feed(site, path, titles):
    """Its episodes have the ids "1", "2" and so on, and no dates."""
    items = "".join(
        f'<item><title>{title}</title><guid>{number}</guid><enclosure url="{path}/{number}.mp3"/></item>'
        for number, title in enumerate(titles, 1)
    )
    site.pages[path] = (200, {}, f"<rss><channel><title>Sermons</title>{items}</channel></rss>".encode())
    return site.url + path


def subscribe(server, address):
    """Returns the series, and its episodes by title."""
    series = server.post("subscriptions", address=address)["id"]
    return series, {one["item"]["title"]: one for one in server.get("episodes", series=series)["items"]}


def import_feeds(server, addresses):
    outlines = "".join(f'<outline xmlUrl="{address}"/>' for address in addresses)
    server.post("subscriptions/import", base64=base64.b64encode(f"<opml>{outlines}</opml>".encode()).decode())


def test_podcasts_with_the_same_title_and_ids_stay_separate(discover_server, services):
    shows = {
        "/a": ["Mercy", "Hope"],
        "/b": ["Faith", "Grace"],
        "/c": ["Part 1", "Part 2"],
        "/d": ["Part 1", "Part 2"],
    }
    for path, titles in shows.items():
        subscribe(discover_server, serve_feed(services, path, titles))
    del services.pages["/a"]
    for series in discover_server.get("series"):
        discover_server.post(f"subscriptions/{series['id']}/refresh")
    shows["/e"] = ["Advent", "Lent"]
    import_feeds(discover_server, [serve_feed(services, "/e", shows["/e"])])

    def stored():
        return {
            series["subscription"]["address"].removeprefix(services.url): [
                one["item"]["title"] for one in discover_server.get("episodes", series=series["id"])["items"]
            ]
            for series in discover_server.get("series")
        }

    eventually(lambda: all("checkedAt" in series["subscription"] for series in discover_server.get("series")))
    assert stored() == shows


def test_episodes_without_dates_keep_the_feeds_order(discover_server, services):
    titles = [f"Part {number}" for number in range(50)]
    _, episodes = subscribe(discover_server, serve_feed(services, "/a", titles))
    assert list(episodes) == titles


@pytest.mark.parametrize("old_address", ["works", "is gone", "redirects"])
def test_a_podcast_that_moved_keeps_its_positions(discover_server, services, old_address):
    titles = ["Mercy", "Hope"] if old_address == "works" else ["Part 1", "Part 2"]
    series, episodes = subscribe(discover_server, serve_feed(services, "/old", titles))
    heard = episodes[titles[0]]["item"]["id"]
    discover_server.change({"type": "reached", "item": heard, "position": 45_000, "isHeard": False})
    if old_address != "works":
        services.pages["/old"] = (
            (404, {}, b"") if old_address == "is gone" else (301, {"Location": "/new"}, b"")
        )

    moved, episodes = subscribe(discover_server, serve_feed(services, "/new", [*titles, "Harvest"]))
    assert (moved, len(discover_server.get("series")), len(episodes)) == (series, 1, 3)
    assert (episodes[titles[0]]["item"]["id"], episodes[titles[0]]["position"]) == (heard, 45_000)


@pytest.fixture
def slow():
    """Another host. It answers what `hold` wraps only once `is_released` is set."""
    with FakeSite() as site:
        site.is_released, site.held = threading.Event(), []

        def hold(reply):
            site.held.append(reply)
            site.is_released.wait(120)
            return reply

        site.hold = hold
        yield site
        site.is_released.set()


@pytest.mark.parametrize("takes_ranges", [True, False])
@pytest.mark.timed
def test_a_slow_host_does_not_delay_another_hosts_audio(discover_server, services, slow, takes_ranges):
    audio, count = mp3(5), 20

    def reply(request):
        return ranged(request, audio) if takes_ranges else (200, {}, audio)

    def reply_only_to_probes(request):
        return reply(request) if request.headers.get("range") == "bytes=0-1" else slow.hold(reply(request))

    slow.pages |= {f"/slow/{number}.mp3": reply_only_to_probes for number in range(1, count + 1)}
    services.pages["/quick/1.mp3"] = reply
    _, stuck = subscribe(discover_server, serve_feed(slow, "/slow", range(count)))
    _, quick = subscribe(discover_server, serve_feed(services, "/quick", ["Quick"]))
    with ThreadPoolExecutor(count) as pool:
        try:
            replies = [
                pool.submit(discover_server.api.get, audio_path(one["item"])) for one in stuck.values()
            ]
            eventually(lambda: len(slow.held) >= (16 if takes_ranges else 1))
            assert discover_server.api.get(audio_path(quick["Quick"]["item"])).content == audio
            assert not any(reply.done() for reply in replies)
        finally:
            slow.is_released.set()
    assert {reply.result().content for reply in replies} == {audio}


@pytest.mark.timed
def test_a_slow_host_does_not_delay_another_hosts_new_episodes(discover_server, services, slow):
    slow.pages |= {f"/{number}": lambda _: slow.hold((404, {}, b"")) for number in range(20)}
    import_feeds(discover_server, [f"{slow.url}/{number}" for number in range(20)])
    eventually(lambda: slow.held)
    import_feeds(discover_server, [serve_feed(services, "/quick", ["Quick"])])
    eventually(lambda: discover_server.get("episodes")["total"] == 1)
    assert sum("checkedAt" in series["subscription"] for series in discover_server.get("series")) == 1
