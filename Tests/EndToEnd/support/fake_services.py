"""A loopback stand-in for the services and podcast hosts of Discover."""

import json
import os
import re
import threading
from email.utils import formatdate
from pathlib import Path

import pytest

from support.fake_lastfm import FakeLastFM
from support.fake_site import FakeSite
from support.music import mp3
from support.pictures import plain

SECRET, COOKIE, LISTENER_TOKEN = "spotify-secret-4711", "netease-cookie-4711", "listener-token-4711"
FAULTS = {
    "401": (401, {}, b'{"error": {"message": "No"}}'),
    "429": (429, {"Retry-After": "60"}, b""),
    "503": (503, {"Retry-After": "60"}, b""),
    "500": (500, {}, b""),
    "garbage": (200, {"Content-Type": "application/json"}, b'{"code": 200, "result": [<html>'),
    "other JSON": {"hello": "world"},
}
# The first three songs of the recorded search.
WHOLE, CLIP, WITHHELD = range(3)
SINGLARITY, MOON_MUSIC = "3IqzqH6ShrRtie9Yd2ODyG", "5SGtrmYbIo0Dsg4kJ4qjM6"


def ranged(request, content, kind="audio/mpeg"):
    wanted = re.fullmatch(r"bytes=(\d+)-(\d+)", request.headers.get("range", ""))
    if not wanted:
        return 200, {"Content-Type": kind}, content
    first, last = int(wanted[1]), min(int(wanted[2]), len(content) - 1)
    headers = {"Content-Type": kind, "Content-Range": f"bytes {first}-{last}/{len(content)}"}
    return 206, headers, content[first : last + 1]


def stretch(request, elements):
    return elements[int(request.query.get("offset", 0)) :][: int(request.query.get("limit", 20))]


def listed(value):
    return 200, {"Content-Type": "application/json"}, json.dumps(value).encode()


class FakeServices(FakeSite):
    """Replays each service's recorded replies. Where there is no recording, the reply is made up.

    While `fault` is set, that is every reply. While `answers` is clear, replies wait.
    """

    def __init__(self, fixtures):
        super().__init__()
        self.fixtures = fixtures
        self.fault = None
        self.answers = threading.Event()
        self.answers.set()
        self.be_spotify()
        self.be_listenbrainz()
        self.lastfm = FakeLastFM(self)
        self.be_netease()
        self.be_radio_browser()
        self.be_lrclib()

    def replay(self, name):
        """No address in a reply may lead to the real host."""
        text = (self.fixtures / f"services/{name}.json").read_text()
        return json.loads(re.sub(r"https?://[\w.:-]+", f"{self.url}/elsewhere", text))

    def be_spotify(self):
        self.tokens, self.token_life = [], 3600
        self.releases = self.replay("spotify/new-releases")["albums"]["items"]
        album = self.replay("spotify/album")

        def grant(request):
            self.tokens.append(f"spotify-token-{len(self.tokens)}")
            return {"access_token": self.tokens[-1], "token_type": "Bearer", "expires_in": self.token_life}

        def guarded(answer):
            def page(request):
                is_latest = request.headers.get("authorization") == f"Bearer {self.tokens[-1]}"
                return answer(request) if is_latest else FAULTS["401"]

            return page

        def paged(elements, offset):
            has_more = offset + 8 < len(elements)
            return {
                "items": elements[offset : offset + 8],
                "limit": 8,
                "next": f"{self.url}/next" if has_more else None,
            }

        tracks = album["tracks"]["items"]
        releases = guarded(lambda request: {"albums": paged(self.releases, int(request.query["offset"]))})
        self.pages |= {"/api/token": grant, "/v1/browse/new-releases": releases, "/v1/search": releases}
        for key in [SINGLARITY, *(release["id"] for release in self.releases)]:
            self.pages[f"/v1/albums/{key}"] = guarded(lambda _: album | {"tracks": paged(tracks, 0)})
            self.pages[f"/v1/albums/{key}/tracks"] = guarded(
                lambda request: paged(tracks, int(request.query["offset"]))
            )

    def be_listenbrainz(self):
        self.listens, self.listener_token = [], LISTENER_TOKEN
        fresh = self.replay("listenbrainz/fresh-releases")

        def is_known(request):
            return request.headers.get("authorization") == f"Token {self.listener_token}"

        def submit(request):
            payload = request.json()["payload"]
            if not is_known(request):
                return FAULTS["401"]
            if any(listen["listened_at"] < 1_033_430_400 for listen in payload):
                return 400, {}, b'{"code": 400, "error": "Value for key listened_at is too low."}'
            self.listens += payload
            return {"status": "ok"}

        self.pages |= {
            "/1/explore/fresh-releases/": fresh,
            "/1/validate-token": lambda request: {"valid": is_known(request), "user_name": "ann"},
            "/1/submit-listens": submit,
        }
        for release in fresh["payload"]["releases"]:
            self.pages[f"/ws/2/release/{release['release_mbid']}"] = self.replay(
                "musicbrainz/release-recordings"
            )

    def be_netease(self):
        self.songs = self.replay("netease/search-get")["result"]["songs"]
        self.offers = {self.songs[CLIP]["id"]: "clip", self.songs[WITHHELD]["id"]: "withheld"}
        # An address works only while this is what it was when the address was given.
        self.epoch = 0
        # Encoded now, since the server waits only two seconds to hear which songs are clips.
        self.audio_of = {"clip": mp3(8, 660), "whole": mp3(70)}
        album = self.replay("netease/album")
        (whole,), (withheld,) = (
            self.replay("netease/song-url.data"),
            self.replay("netease/song-url-unavailable.data"),
        )

        def search(request):
            if request.query["type"] == "10":
                return {
                    "code": 200,
                    "result": {"albums": stretch(request, [album["album"]]), "albumCount": 1},
                }
            return {
                "code": 200,
                "result": {"songs": stretch(request, self.songs), "songCount": len(self.songs)},
            }

        def address(key):
            offer = self.offers.get(key, "whole")
            trial = {"start": 45, "end": 53} if offer == "clip" else "null"
            url = f"{self.url}/songs/{offer}?epoch={self.epoch}"
            found = whole | {"url": url, "freeTrialInfo": trial, "size": len(self.audio(offer))}
            return (withheld if offer == "withheld" else found) | {"id": key}

        def sound(request):
            is_good = request.query["epoch"] == str(self.epoch)
            return ranged(request, self.audio(Path(request.path).name)) if is_good else (403, {}, b"")

        def details(request):
            recorded = self.replay("netease/song-detail-v3.songs") + self.songs
            return {
                "code": 200,
                "songs": [song for song in recorded if str(song["id"]) in request.query["ids"].split(",")],
            }

        self.pages |= {
            "/cloudsearch": search,
            "/album": album,
            "/song/detail": details,
            "/song/url/v1": lambda request: {
                "code": 200,
                "data": [address(int(key)) for key in request.query["id"].split(",")],
            },
            "/search/hot/detail": {
                "code": 200,
                "data": [{"searchWord": word} for word in ("刘德华", "晴天")],
            },
            "/search/suggest": {"code": 200, "result": {"allMatch": [{"keyword": "刘德华 17岁"}]}},
            "/songs/whole": sound,
            "/songs/clip": sound,
        }

    def audio(self, offer):
        """The whole song has several of the relay's parts."""
        return self.audio_of["clip" if offer == "clip" else "whole"]

    def song(self, place):
        return f"netease-{self.songs[place]['id']}"

    def be_radio_browser(self):
        recorded = [self.replay(f"radio-browser/stations-{name}") for name in ("topvote", "byname")]
        self.stations = [station for reply in recorded for station in json.loads(reply["response"]["body"])]

        def search(request):
            name = request.query.get("name", "").lower()
            return listed(
                stretch(request, [station for station in self.stations if name in station["name"].lower()])
            )

        self.pages["/json/stations/search"] = search

    def broadcast(self, station):
        """Every station of the directory has moved there."""
        click = json.loads(self.replay("radio-browser/url-click")["response"]["body"])
        for entry in self.stations:
            self.pages[f"/json/url/{entry['stationuuid']}"] = click | {"url": station.url}

    def be_lrclib(self):
        self.lyrics = {}
        cassette = (self.fixtures / "services/lrclib/get-404.yaml").read_text()
        miss = 404, {}, re.search(r"string: '(.*)'", cassette)[1].encode()
        self.pages["/api/search"] = listed([])
        self.pages["/api/get"] = lambda request: self.lyrics.get(request.query["track_name"], miss)

    def podcast(self, path, numbers, title="Tide Talk", guid="id", folder="audio", head=""):
        """Serves a feed whose episodes are a minute long, though it says half of that."""
        transcripts = {1: ("plain.txt", "text/plain"), 2: ("timed.vtt", "text/vtt")}
        notes = "<p>About <a href='https://example.com/tides'>tides</a>."
        notes += "<script>alert(1)</script><img src=x onerror=alert(2)>"

        def item(number):
            name, kind = transcripts.get(number, ("", ""))
            extras = (
                f'<podcast:transcript url="/{name}" type="{kind}"/><podcast:chapters url="/chapters.json"/>'
            )
            return f"""<item><title>Talk {number}</title><guid>{guid}-{number}</guid>
                <pubDate>{formatdate(1_700_000_000 + 30 * 86400 * number)}</pubDate>
                <itunes:duration>0:30</itunes:duration>
                <enclosure url="/{folder}/{number}.mp3" type="audio/mpeg"/>{extras if name else ""}
                <description><![CDATA[{notes}]]></description></item>"""

        text = f"""<rss xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"
            xmlns:podcast="https://podcastindex.org/namespace/1.0">
            <channel><title>{title}</title><itunes:author>The Harbour</itunes:author>{head}
            <description>Two people on a pier.</description><itunes:image href="/elsewhere/show.jpg"/>
            {"".join(map(item, numbers))}</channel></rss>"""
        tag = f'"{hash(text)}"'
        self.pages[path] = lambda request: (
            (304, {}, b"")
            if request.headers.get("if-none-match") == tag
            else (200, {"ETag": tag}, text.encode())
        )
        for number in numbers:
            self.pages[f"/{folder}/{number}.mp3"] = (302, {"Location": "/cdn.mp3"}, b"")
        cues = "".join(
            f"00:{n:02}.000 --> 00:{n + 9:02}.000\n<v {'Ada' if n % 20 else 'Ben'}>At {n} seconds.\n\n"
            for n in range(0, 60, 10)
        )
        self.pages |= {
            "/cdn.mp3": lambda request: ranged(request, mp3(60, 330, "128k")),
            "/timed.vtt": (200, {}, f"WEBVTT\n\n{cues}".encode()),
            "/plain.txt": (200, {}, b"Ada: No times here.\nBen: None at all."),
            "/chapters.json": {
                "chapters": [{"startTime": 0, "title": "Ebb"}, {"startTime": 20, "title": "Flood"}]
            },
        }
        return self.url + path

    def answer(self, request):
        self.answers.wait(60)
        if self.fault:
            self.requests.append(request)
            return listed(self.fault) if isinstance(self.fault, dict) else self.fault
        if request.path.startswith(("/elsewhere/", "/release/")):
            colour = ["teal", "orchid", "tomato", "gold", "slateblue"][sum(request.path.encode()) % 5]
            self.pages[request.path] = (200, {}, plain(colour, (300, 300)))
        return super().answer(request)

    def __exit__(self, *details):
        self.answers.set()
        super().__exit__(*details)


@pytest.fixture
def services():
    if "EARSHOT_FIXTURES" not in os.environ:
        pytest.skip("EARSHOT_FIXTURES is not set.")
    with FakeServices(Path(os.environ["EARSHOT_FIXTURES"])) as services:
        yield services
