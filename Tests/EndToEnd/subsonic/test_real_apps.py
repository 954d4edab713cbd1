"""What Amperfy, Substreamer, Symfonium, DSub and others send, and what they need in the reply."""

import hashlib
import http.client
import io
import itertools
import re
import subprocess
import zipfile
from urllib.parse import urlencode

import pytest

from support.fake_services import ranged
from support.fake_site import FakeSite
from support.music import ffmpeg, make_track, mp3
from support.server import PASSWORD, Server
from support.subsonic.app import Subsonic, titles

pytestmark = pytest.mark.background


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    music = tmp_path_factory.mktemp("music")
    tags = {"artist": "Ann", "album": "月/光"}
    make_track(music / "月/CD1/1 夜.flac", "-ac", "2", seconds=20, title="Flac", composer="Berthe", **tags)
    make_track(music / "月/CD2/1.wv", seconds=3, title="WavPack", **tags)
    make_track(music / "other/a.m4a", seconds=3, title="AAC")
    make_track(
        music / "other/b.flac", "-ar", "96000", "-ac", "6", "-sample_fmt", "s32", seconds=3, title="Surround"
    )
    with Server(tmp_path_factory.mktemp("server"), music, EARSHOT_ALLOW_PRIVATE_ADDRESSES="1") as server:
        yield Subsonic(server.scanned())


def long_get(app, name, **parameters):
    """HTTPX refuses so long an address."""
    link = http.client.HTTPConnection("127.0.0.1", app.server.port)
    link.request("GET", f"/rest/{name}?{urlencode(app.query(**parameters), doseq=True)}")
    reply = link.getresponse().read().decode()
    link.close()
    return reply


def reordering(app, count):
    songs = list(itertools.islice(itertools.cycle(app.ids("Flac", "WavPack", "AAC")), count))
    playlist = app.post("createPlaylist", name="Long", songId=songs)["playlist"]["id"]
    return {
        "playlistId": playlist,
        "songIndexToRemove": list(range(count)),
        "songIdToAdd": songs[1:] + songs[:1],
    }


def first_title(app, edit):
    return app.post("getPlaylist", id=edit["playlistId"])["playlist"]["entry"][0]["title"]


def test_a_reorder_has_2000_songs_by_get_and_20000_by_post_and_a_longer_one_is_refused(app):
    edit = reordering(app, 2000)
    assert 'status="ok"' in long_get(app, "updatePlaylist", **edit)
    assert first_title(app, edit) == "WavPack"

    edit = reordering(app, 5000)
    assert "at most 2000 entries" in long_get(app, "updatePlaylist", **edit)
    assert first_title(app, edit) == "Flac"

    edit = reordering(app, 20_000)
    assert app.post("updatePlaylist", **edit)["status"] == "ok"
    assert first_title(app, edit) == "WavPack"
    assert "at most 20000" in app.post("star", id=["x"] * 20_001)["error"]["message"]
    assert app.client.post("/rest/star?f=json", content=bytes(5 << 20)).json()["subsonic-response"]["error"]


def test_a_long_list_is_starred_at_once_and_dates_have_a_fraction(app):
    assert app.post("star", id=app.ids("Flac", "AAC") * 400)["status"] == "ok"
    starred = app.get("getStarred2")["song"]
    assert titles(starred) == ["AAC", "Flac"]
    assert all(re.search(r":\d\d\.\d{3}Z$", starred[0][name]) for name in ("starred", "created"))


def test_a_token_from_a_user_with_no_app_password_gets_the_error_that_makes_an_app_try_again(app):
    proof = {"p": None, "t": hashlib.md5(f"{PASSWORD}salt".encode()).hexdigest(), "s": "salt"}
    assert app.error("ping", **proof) == app.error("ping", u="nobody", **proof) == 41


@pytest.mark.parametrize(("title", "seconds"), [("Flac", 20), ("AAC", 3)])
def test_aac_is_adts_that_decodes_without_a_fault(app, tmp_path, title, seconds):
    reply = app.send("stream", id=app.song(title)["id"], format="aac", maxBitRate=320)
    assert (reply.headers["content-type"], reply.content[:2]) == ("audio/aac", b"\xff\xf1")
    (tmp_path / "a.aac").write_bytes(reply.content)
    samples = ffmpeg("-xerror", "-i", tmp_path / "a.aac", "-ar", "8000", "-ac", "1", "-f", "s16le", "-")
    assert len(samples) / 16_000 == pytest.approx(seconds, abs=0.1)


def test_a_format_that_phones_lack_is_sent_as_flac_unless_the_file_is_asked_for(app):
    song = app.song("WavPack")
    assert (song["suffix"], song["transcodedSuffix"], song["bitDepth"]) == ("wv", "flac", 16)
    assert app.heard(id=song["id"]) == ("flac", 3)
    assert app.heard(id=song["id"], format="ogg") == ("opus", 3)
    original = (app.server.music / "月/CD2/1.wv").read_bytes()
    assert app.send("stream", id=song["id"], format="raw").content == original
    assert app.send("download", id=song["id"]).content == original
    assert app.song("Flac")["displayComposer"] == "Berthe"


def test_an_album_is_downloaded_as_a_zip_of_its_files(app):
    reply = app.send("download", id=app.song("Flac")["albumId"])
    assert reply.headers["content-disposition"].endswith("Ann%20-%20%E6%9C%88_%E5%85%89.zip")
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        assert archive.namelist() == ["CD1/1 夜.flac", "CD2/1.wv"]
        assert all(
            archive.read(name) == (app.server.music / "月" / name).read_bytes() for name in archive.namelist()
        )


def test_a_podcast_stays_listed_while_its_host_is_down_and_a_station_gives_its_stream(app):
    with FakeSite() as site:
        text = b'<rss><channel><title>Show</title><item><enclosure url="/1.m4a"/></item></channel></rss>'
        site.pages |= {
            "/feed": (200, {}, text),
            "/1.m4a": lambda request: ranged(request, bytes(3 << 20), "audio/mp4"),
            "/radio.pls": (200, {}, b"[playlist]\nFile1=/live"),
            "/live": (200, {"Content-Type": "audio/mpeg"}, mp3(1)),
        }
        app.get("createPodcastChannel", url=f"{site.url}/feed")
        (channel,) = app.get("getPodcasts")["channel"]
        app.send("stream", id=channel["episode"][0]["id"], format="mp3", headers={"Range": "bytes=0-1"})
        assert len(site.asked("/1.m4a")) == 2
        site.pages["/feed"] = (500, {}, b"")
        app.server.post(f"subscriptions/{channel['id']}/refresh")
        (channel,) = app.get("getPodcasts")["channel"]
        assert (channel["status"], "HTTP 500" in channel["errorMessage"]) == ("completed", True)

        app.get("createInternetRadioStation", streamUrl=f"{site.url}/radio.pls", name="Harbour")
        app.server.sql("UPDATE favourite_station SET stream = 'http://old.example/'")
        (station,) = app.get("getInternetRadioStations")["internetRadioStation"]
        assert station["streamUrl"] == f"{site.url}/live"
        app.get("updateInternetRadioStation", id=station["id"], streamUrl=station["streamUrl"], name="Pier")
        assert app.get("getInternetRadioStations")["internetRadioStation"] == [station | {"name": "Pier"}]


def test_an_app_that_says_what_it_plays_gets_a_stream_that_is_as_promised(app):
    limits = [
        {"name": "audioSamplerate", "comparison": "LessThanEqual", "values": ["48000"], "required": True}
    ]
    device = {
        "name": "Speaker",
        "platform": "Test",
        "directPlayProfiles": [{"containers": ["flac"], "audioCodecs": [], "protocols": ["http"]}],
        "transcodingProfiles": [
            {"container": "flac", "audioCodec": "flac", "protocol": "http", "maxAudioChannels": 2}
        ],
        "codecProfiles": [{"type": "AudioCodec", "name": "flac", "limitations": limits}],
    }

    def decide(title):
        query = app.query(f="json", mediaId=app.song(title)["id"], mediaType="song")
        return app.client.post("/rest/getTranscodeDecision", params=query, json=device).json()[
            "subsonic-response"
        ]

    assert decide("Flac")["transcodeDecision"]["canDirectPlay"]
    decision = decide("Surround")["transcodeDecision"]
    assert decision["transcodeReason"] == ["audioSamplerate not supported"]
    asked = {"mediaId": app.song("Surround")["id"], "mediaType": "song", "offset": 1}
    audio = app.send("getTranscodeStream", transcodeParams=decision["transcodeParams"], **asked).content
    entries = ["-show_entries", "stream=sample_rate,channels,bits_per_raw_sample,duration", "-of", "csv=p=0"]
    probed = subprocess.run(
        ["ffprobe", "-v", "error", *entries, "-"], input=audio, capture_output=True
    ).stdout
    promised = decision["transcodeStream"]
    assert probed.decode().split() == [
        "{audioSamplerate},{audioChannels},2.000000,{audioBitdepth}".format(**promised)
    ]
    assert app.error("getTranscodeStream", transcodeParams="mp3999", **asked) == 0


def test_reports_show_what_is_playing_and_count_a_play_once_when_it_stops(app):
    song = app.song("Flac")["id"]

    def report(state, position, **more):
        app.get("reportPlayback", mediaId=song, mediaType="song", state=state, positionMs=position, **more)
        return app.get("getSong", id=song).get("playCount", 0)

    assert report("paused", 15_000, playbackRate=1.5) == 0
    (playing,) = app.get("getNowPlaying")["entry"]
    assert (playing["state"], playing["positionMs"], playing["playbackRate"]) == ("paused", 15_000, 1.5)
    assert [report("stopped", 2000), report("stopped", 16_000, ignoreScrobble="true")] == [0, 0]
    assert [report("starting", 0), report("stopped", 16_000), report("stopped", 16_001)] == [0, 1, 1]
    assert app.get("getNowPlaying")["entry"] == []
    assert app.error("reportPlayback", mediaId=song, state="dancing", positionMs=0) == 0
