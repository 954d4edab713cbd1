"""Feeds that come in pages, need a password, redirect often or arrive slowly."""

import base64
import socket
import threading
import time

import pytest

from support.fake_services import ranged
from support.fake_site import FakeSite
from support.music import ffmpeg, mp3
from support.server import audio_path
from support.waiting import eventually

pytestmark = pytest.mark.background


def feed(*episodes, head=""):
    """Each episode is a title, a date and the address of its audio."""
    items = "".join(
        f'<item><title>{title}</title><pubDate>{date}</pubDate><enclosure url="{audio}"/></item>'
        for title, date, audio in episodes
    )
    text = f'<rss xmlns:atom="http://www.w3.org/2005/Atom"><channel><title>Show</title>{head}{items}</channel></rss>'
    return 200, {}, text.encode()


def episodes(server, series):
    return server.get("episodes", series=series)["items"]


def test_older_pages_are_read_once_even_if_they_fail_at_first_or_lead_in_a_circle(discover_server, services):
    def page(number):
        link = f'<atom:link rel="next" href="/page{number % 3 + 1}"/>'
        return feed((f"Talk {number}", f"2020-0{9 - number}-01", f"/{number}.mp3"), head=link)

    services.pages |= {"/page1": page(1), "/page2": page(2), "/page3": (500, {}, b"")}
    series = discover_server.post("subscriptions", address=f"{services.url}/page1")["id"]
    discover_server.printed("HTTP 500")
    services.pages["/page3"] = page(3)

    def has_all():
        discover_server.post(f"subscriptions/{series}/refresh")
        return discover_server.sql("SELECT older_page FROM subscription") == [(None,)]

    eventually(has_all)
    assert [one["item"]["title"] for one in episodes(discover_server, series)] == [
        "Talk 1",
        "Talk 2",
        "Talk 3",
    ]
    assert len(services.asked("/page2")) == 1
    assert [one["item"]["title"] for one in discover_server.get("episodes")["items"]] == ["Talk 1"]


def test_a_feeds_password_opens_its_audio_and_goes_to_no_other_host(discover_server, services):
    def guarded(answer):
        proof = "Basic " + base64.b64encode(b"ann:p@ss").decode()
        return lambda request: (
            answer(request) if request.headers.get("authorization") == proof else (401, {}, b"")
        )

    with FakeSite() as other:
        listed = feed(
            ("Own", "2020-02-01", f"{services.url}/moved.mp3"), ("Other", "2020-01-01", f"{other.url}/a.mp3")
        )
        services.pages |= {
            "/paid": guarded(lambda _: listed),
            "/moved.mp3": guarded(lambda _: (302, {"Location": f"{services.url}/own.mp3"}, b"")),
            "/own.mp3": guarded(lambda request: ranged(request, mp3(1))),
        }
        other.pages["/a.mp3"] = lambda request: ranged(request, mp3(1))
        series = discover_server.post(
            "subscriptions", address=services.url.replace("//", "//ann:p%40ss@") + "/paid"
        )
        for episode in episodes(discover_server, series["id"]):
            assert discover_server.api.get(audio_path(episode["item"])).content == mp3(1)
        assert not any("authorization" in request.headers for request in other.requests)


def test_audio_behind_twenty_redirects_plays_and_shows_its_own_chapters(discover_server, services, tmp_path):
    marks = "".join(f"[CHAPTER]\nTIMEBASE=1/1\nSTART={n}\nEND={n + 1}\ntitle=第{n}章\n" for n in range(2))
    (tmp_path / "marks").write_text(";FFMETADATA1\n" + marks)
    ffmpeg(
        "-f", "lavfi", "-i", "sine=d=2", "-i", tmp_path / "marks", "-map_chapters", "1", tmp_path / "a.mp3"
    )
    audio = (tmp_path / "a.mp3").read_bytes()
    services.pages |= {f"/{hop}.mp3": (302, {"Location": f"/{hop + 1}.mp3"}, b"") for hop in range(20)}
    services.pages |= {
        "/20.mp3": lambda request: ranged(request, audio),
        "/feed": feed(("One", "some day", "/0.mp3")),
    }
    (episode,) = episodes(
        discover_server, discover_server.post("subscriptions", address=f"{services.url}/feed")["id"]
    )
    assert discover_server.api.get(audio_path(episode["item"])).content == audio
    chapters = discover_server.get(f"items/{episode['item']['id']}/transcript")["chapters"]
    assert [(chapter["title"], chapter["start"]) for chapter in chapters] == [("第0章", 0), ("第1章", 1000)]
    assert episode["isUndated"]
    assert episode["publishedAt"] < 86_400_000


@pytest.mark.long
def test_a_large_feed_that_trickles_in_is_subscribed_to_even_after_the_app_has_given_up(discover_server):
    content = feed(("One", "2020-01-01", "/1.mp3"), head=f"<!-- {'x' * 6_000_000} -->")[2]

    def trickle(listener):
        with listener.accept()[0] as client:
            client.recv(4096)
            client.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % len(content))
            for start in range(0, len(content), 350_000):
                client.sendall(content[start : start + 350_000])
                time.sleep(1)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=trickle, args=[listener], daemon=True).start()
        body = {"address": f"http://127.0.0.1:{listener.getsockname()[1]}/feed"}
        with pytest.raises(Exception, match="timed out"):
            discover_server.api.post("/api/v1/subscriptions", json=body, timeout=2)
        eventually(lambda: discover_server.sql("SELECT title FROM subscription") == [("Show",)])


def test_paging_goes_past_a_page_whose_episodes_were_known_and_later_stops_there(discover_server, services):
    def page(numbers, following=None):
        link = f'<atom:link rel="next" href="/page{following}"/>' if following else ""
        return feed(*((f"Talk {n}", f"2020-0{n}-01", f"/{n}.mp3") for n in numbers), head=link)

    def refreshed_to(count):
        discover_server.post(f"subscriptions/{series}/refresh")
        eventually(lambda: discover_server.sql("SELECT older_page FROM subscription") == [(None,)])
        assert len(episodes(discover_server, series)) == count

    services.pages["/page1"] = page([2])
    series = discover_server.post("subscriptions", address=f"{services.url}/page1")["id"]
    services.pages |= {"/page1": page([3], 2), "/page2": page([2], 3), "/page3": page([1])}
    refreshed_to(3)
    services.pages |= {"/page1": page([4], 2), "/page2": page([3, 2], 3)}
    refreshed_to(4)
    assert len(services.asked("/page3")) == 1
