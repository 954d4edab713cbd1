"""A series in another podcast app, which gPodder's parser stands in for."""

import io
from email.utils import parsedate_to_datetime
from xml.etree import ElementTree

import podcastparser
import pytest
from PIL import Image

from support.episodes import SECONDS, add_episode, add_podcasts, audio, transcript
from support.server import Server

pytestmark = pytest.mark.background

PODCASTING = "{https://podcastindex.org/namespace/1.0}"


@pytest.fixture
def server(tmp_path, music):
    with Server(tmp_path, music, EARSHOT_TRUST_PROXY="127.0.0.1") as server:
        yield add_podcasts(server)


def open_feed(server):
    return server.url + server.api.post("/api/v1/series/oceans/feed").json()["feedPath"]


def test_a_podcast_app_gets_audio_covers_transcripts_and_chapters_with_no_token(server):
    address, app = open_feed(server), server.client(None)
    reply = app.get(address)
    feed = podcastparser.parse(address, io.BytesIO(reply.content))
    assert (feed["title"], feed["language"], feed["explicit"]) == ("Oceans", "en", False)
    assert feed["description"]
    assert feed["itunes_categories"] == [["Education"]]
    episodes = {episode["title"]: episode for episode in feed["episodes"]}
    assert set(episodes) == {"Tides", "Waves"}
    tides = episodes["Tides"]
    assert (tides["guid"], tides["total_time"]) == ("earshot:tides", SECONDS)
    for cover in (feed["cover_url"], tides["episode_art_url"]):
        assert Image.open(io.BytesIO(app.get(cover).content)).size == (1400, 1400)
    assert app.get(address, headers={"If-None-Match": reply.headers["ETag"]}).status_code == 304

    (enclosure,) = tides["enclosures"]
    assert (enclosure["mime_type"], enclosure["file_size"]) == ("audio/mpeg", len(audio(330)))
    assert app.head(enclosure["url"]).headers["Content-Length"] == str(len(audio(330)))
    part = app.get(enclosure["url"], headers={"Range": "bytes=100-199"})
    assert (part.status_code, part.content) == (206, audio(330)[100:200])

    item = ElementTree.fromstring(reply.content).find("channel/item")
    chapters = app.get(item.find(f"{PODCASTING}chapters").get("url")).json()["chapters"]
    assert chapters[1] == {"startTime": 30, "title": "The Moon"}
    published = server.sql("SELECT published_at FROM episode WHERE id = 'waves'")[0][0]
    assert parsedate_to_datetime(item.findtext("pubDate")).timestamp() * 1000 == published
    links = {link.get("type"): link.get("url") for link in item.findall(f"{PODCASTING}transcript")}
    second = {"speaker": "Ben", "startTime": 5, "endTime": 9.7, "body": "Line 1 is about the tides."}
    assert app.get(links["application/json"]).json()["segments"][1] == second
    assert "\n00:00:05.000 --> 00:00:09.700\n<v Ben>Line 1 is" in app.get(links["text/vtt"]).text


def test_text_stays_text_and_addresses_follow_a_reverse_proxy(server):
    title = '潮汐 </title> & "<b>" ]]>'
    add_episode(server, "tides", title + "\x08", "oceans", summary="<script>1 & 2", script=transcript("<i>"))
    address, app = open_feed(server), server.client(None)
    proxy = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "home.example", "X-Forwarded-Prefix": "/ear/"}
    item = ElementTree.fromstring(app.get(address, headers=proxy).content).find("channel/item")
    assert item.findtext("title") == title + "\ufffd"
    assert item.findtext("description") == "&lt;script&gt;1 &amp; 2"
    assert item.find("enclosure").get("url").startswith("https://home.example/ear/feeds/")
    assert app.get(address, headers={"X-Forwarded-Host": '"><x'}).status_code == 400


def test_a_secret_opens_one_series_never_reaches_the_log_and_can_be_revoked(server):
    address, app = open_feed(server), server.client(None)
    root = address.removesuffix("/feed.xml")
    assert app.get(f"{root}/bees/1/audio.mp3").status_code == 404
    assert app.get(f"{root[:-1]}/feed.xml").status_code == 404

    server.sql("UPDATE episode SET transcript = x'00' WHERE id = 'waves'")
    assert app.get(f"{root}/waves/1/chapters.json").status_code == 500
    server.printed("GET /feeds/…/waves/1/chapters.json")
    assert root.split("/")[-1] not in server.log.read_text()

    files = [address, f"{root}/tides/1/audio.mp3", f"{root}/tides/1/transcript.vtt"]
    assert {app.get(file).status_code for file in files} == {200}
    server.api.post("/api/v1/series/oceans/feed/revoke")
    assert {app.get(file).status_code for file in files} == {404}
