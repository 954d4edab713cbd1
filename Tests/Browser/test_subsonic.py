import hashlib
import json
import os
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

import pytest
from harness import PASSWORD, Server, eventually, make_cover, make_track
from jsonschema import Draft4Validator
from referencing import Registry
from referencing.jsonschema import DRAFT4

pytestmark = pytest.mark.background

HOSTILE = "<b> & \"月\" 'x' ]]>"
SCHEMA = (
    os.environ.get("EARSHOT_FIXTURES")
    and Path(os.environ["EARSHOT_FIXTURES"]).resolve() / "opensubsonic/openapi"
)


class Subsonic:
    def __init__(self, server):
        self.server = server
        self.client = server.client(None)

    def send(self, name, headers=None, **parameters):
        query = {"u": "admin", "p": PASSWORD, "v": "1.16.1", "c": "test"} | parameters
        return self.client.get(
            f"/rest/{name}", params={k: v for k, v in query.items() if v is not None}, headers=headers
        )

    def reply(self, name, **parameters):
        return self.send(name, f="json", **parameters).raise_for_status().json()["subsonic-response"]

    def get(self, name, **parameters):
        """What a successful reply holds besides its envelope."""
        reply = self.reply(name, **parameters)
        assert reply["status"] == "ok", reply
        envelope = {"status", "version", "type", "serverVersion", "openSubsonic"}
        return next((value for key, value in reply.items() if key not in envelope), None)

    def error(self, name, **parameters):
        return self.reply(name, **parameters)["error"]["code"]

    def song(self, title):
        return self.get("search3", query=title)["song"][0]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    music = tmp_path_factory.mktemp("music")
    tags = {
        "artist": "周杰倫",
        "album": "范特西",
        "date": "2001",
        "genre": "Pop",
        "replaygain_track_gain": "-7.5 dB",
    }
    make_track(music / "周杰倫/范特西/1 '月'.flac", seconds=3, title=HOSTILE, track=1, **tags)
    make_track(music / "The Band/Live/disc.wav", seconds=5)
    (music / "The Band/Live/disc.cue").write_text(
        'PERFORMER "The Band"\nTITLE "Live"\nREM DATE 1978\nFILE "disc.wav" WAVE\n'
        'TRACK 01 AUDIO\nTITLE "Opener"\nINDEX 01 00:00:00\n'
        'TRACK 02 AUDIO\nTITLE "Encore"\nINDEX 01 00:02:00\n'
    )
    (music / "The Band/Live/Encore.lrc").write_text("[00:01.00]One < two\n[00:02.00]Three")
    make_cover(music / "周杰倫/范特西/cover.jpg")
    (music / "Mix.m3u").write_text("周杰倫/范特西/1 '月'.flac")
    with Server(tmp_path_factory.mktemp("server"), music) as server:
        yield Subsonic(server.scanned())


@pytest.fixture(scope="module")
def calls(api):
    song, encore = api.song("月"), api.song("Encore")
    lists = ["newest", "alphabeticalByName", "alphabeticalByArtist", "frequent", "starred", "highest"]
    plain = """ping getLicense getOpenSubsonicExtensions getMusicFolders getIndexes getArtists getGenres
        getPlaylists getStarred getStarred2 getScanStatus getUser getPodcasts getBookmarks
        getInternetRadioStations getArtistInfo2 getAlbumInfo2 getTopSongs getSimilarSongs2"""
    return [
        *((name, {}) for name in plain.split()),
        *((name, {"type": kind}) for name in ("getAlbumList", "getAlbumList2") for kind in lists),
        *(("getMusicDirectory", {"id": song[key]}) for key in ("parent", "albumId", "artistId")),
        *((name, {"query": query}) for name in ("search2", "search3") for query in ("", "zjl")),
        ("getArtist", {"id": song["artistId"]}),
        ("getAlbum", {"id": encore["albumId"]}),
        ("getSong", {"id": song["id"]}),
        ("getRandomSongs", {"genre": "pop"}),
        ("getSongsByGenre", {"genre": "Pop"}),
        ("getPlaylist", {"id": api.get("getPlaylists")["playlist"][0]["id"]}),
        ("getLyrics", {"artist": "the band", "title": "encore"}),
        ("getLyricsBySongId", {"id": encore["id"]}),
    ]


@pytest.mark.skipif(not SCHEMA, reason="needs EARSHOT_FIXTURES")
def test_every_reply_fits_the_schema(api, calls):
    def load(uri):
        return DRAFT4.create_resource(json.loads(Path(unquote(urlparse(uri).path)).read_bytes()))

    for name, parameters in calls:
        path = SCHEMA / "endpoints" / f"{name}.json"
        node = load(path.as_uri()).contents["get"]["responses"]["200"]
        if "$ref" in node:
            path = (path.parent / node["$ref"]).resolve()
            node = load(path.as_uri()).contents
        schema = (path.parent / node["content"]["application/json"]["schema"]["$ref"]).resolve()
        reply = api.reply(name, **parameters)
        assert reply["status"] == "ok", name
        Draft4Validator({"$ref": schema.as_uri()}, registry=Registry(retrieve=load)).validate(
            {"subsonic-response": reply}
        )


def test_xml_says_the_same_as_json(api, calls):
    def compare(element, value):
        if not isinstance(value, dict):
            assert element.text == str(value)
            return
        scalars = {key: field for key, field in value.items() if not isinstance(field, dict | list)}
        assert (element.text or "") == scalars.pop("value", "")
        assert element.attrib == {
            key: field if isinstance(field, str) else json.dumps(field) for key, field in scalars.items()
        }
        nested = {
            key: field if isinstance(field, list) else [field]
            for key, field in value.items()
            if isinstance(field, dict | list)
        }
        assert len(element) == sum(map(len, nested.values()))
        for key, children in nested.items():
            for child, field in zip(
                element.findall(f"{{http://subsonic.org/restapi}}{key}"), children, strict=True
            ):
                compare(child, field)

    for name, parameters in [*calls, ("getSong", {"id": "none"})]:
        compare(
            ElementTree.fromstring(api.send(f"{name}.view", **parameters).content),
            api.reply(name, **parameters),
        )


def test_an_app_can_browse_by_folder_and_by_tag(api):
    assert [index["name"] for index in api.get("getArtists")["index"]] == ["B", "Z"]
    band, jay = (index["artist"][0] for index in api.get("getIndexes")["index"])
    assert (band["name"], jay["name"]) == ("The Band", "周杰倫")
    (folder,) = api.get("getMusicDirectory", id=jay["id"])["child"]
    (song,) = api.get("getMusicDirectory", id=folder["id"])["child"]
    assert (song["title"], song["replayGain"], song["duration"]) == (HOSTILE, {"trackGain": -7.5}, 3)

    def titles(**parameters):
        return [album["name"] for album in api.get("getAlbumList2", **parameters)["album"]]

    assert titles(type="byYear", fromYear=2020, toYear=1900) == ["范特西", "Live"]
    assert titles(type="byGenre", genre="Pop") == ["范特西"]
    assert titles(type="alphabeticalByName", size=1, offset=1) == ["Live"]
    assert titles(type="random", musicFolderId=99) == []
    assert api.get("getGenres")["genre"] == [{"value": "Pop", "songCount": 1, "albumCount": 1}]
    assert api.get("getIndexes", ifModifiedSince=api.get("getIndexes")["lastModified"])["index"] == []
    assert len(api.get("search3", query='""')["song"]) == 3
    assert api.get("getLyrics", artist="The Band", title="Encore")["value"] == "One < two\nThree"


def test_audio_is_streamed_converted_cut_and_downloaded(api):
    def facts(**parameters):
        entries = ["-show_entries", "stream=codec_name:packet=duration_time", "-of", "json", "-"]
        audio = api.send("stream", **parameters).content
        probed = json.loads(
            subprocess.run(["ffprobe", "-v", "error", *entries], input=audio, capture_output=True).stdout
        )
        return probed["streams"][0]["codec_name"], round(
            sum(float(packet["duration_time"]) for packet in probed["packets"])
        )

    song, encore = api.song("月"), api.song("Encore")
    assert facts(id=song["id"], maxBitRate=0) == ("flac", 3)
    assert facts(id=song["id"], maxBitRate=64) == ("mp3", 3)
    assert facts(id=song["id"], maxBitRate=64, format="raw") == ("flac", 3)
    assert facts(id=song["id"], maxBitRate=64, format="flac") == ("mp3", 3)
    assert facts(id=song["id"], format="opus") == ("opus", 3)
    assert facts(id=encore["id"]) == (encore["suffix"], 3)
    part = api.send("stream", id=encore["id"], headers={"Range": "bytes=0-3"})
    assert (part.status_code, part.content) == (206, b"fLaC")

    download = api.send("download", id=song["id"])
    assert download.content == (api.server.music / song["path"]).read_bytes()
    assert download.headers["content-disposition"] == "attachment; filename*=UTF-8''1%20%27%E6%9C%88%27.flac"
    for name in (song["coverArt"], song["albumId"]):
        assert api.send("getCoverArt", id=name, size=100).content.startswith(b"\xff\xd8")


def test_plays_stars_and_ratings_read_back(api):
    song = api.song("Opener")
    for _ in range(2):
        api.get("scrobble", id=song["id"], time=1_700_000_000_000)
    api.get("scrobble", id=song["id"], submission="false")
    api.get("star", id=[song["id"], song["parent"]])
    assert [album["id"] for album in api.get("getStarred")["album"]] == [song["albumId"]]
    api.get("setRating", id=song["id"], rating=4)
    (starred,) = api.get("getStarred2")["song"]
    assert (starred["playCount"], starred["played"], starred["userRating"]) == (1, "2023-11-14T22:13:20Z", 4)
    assert [album["playCount"] for album in api.get("getAlbumList2", type="frequent")["album"]] == [1]
    api.get("unstar", id=song["id"])
    assert api.get("getStarred2")["song"] == []


def test_every_way_to_sign_in(api):
    def token(secret):
        return {"p": None, "s": "盐", "t": hashlib.md5(f"{secret}盐".encode()).hexdigest()}

    assert api.error("ping", **token(PASSWORD)) == 40
    owner = api.server.client()
    issued = owner.post("/api/v1/app-passwords", json={"name": "Car"}).json()
    for credentials in (
        token(issued["secret"]),
        {"p": issued["secret"]},
        {"p": f"enc:{PASSWORD.encode().hex()}"},
    ):
        api.get("ping", **credentials)
    form = api.client.post("/rest/ping", data={"u": "admin", "p": PASSWORD, "f": "json"})
    assert form.json()["subsonic-response"]["status"] == "ok"
    api.get("getOpenSubsonicExtensions", u=None, p=None)

    owner.post(f"/api/v1/app-passwords/{issued['appPassword']['id']}/revoke")
    assert api.error("ping", p=issued["secret"]) == 40
    assert PASSWORD.encode() not in b"".join(
        path.read_bytes() for path in [api.server.log, *api.server.data.glob("*.db*")]
    )


def test_nothing_but_the_extensions_is_open(api, calls):
    for name in {name for name, _ in calls} | {
        "stream",
        "download",
        "getCoverArt",
        "star",
        "scrobble",
        "startScan",
    }:
        assert name == "getOpenSubsonicExtensions" or api.error(name, p="wrong") == 40


@pytest.mark.parametrize(
    ("name", "parameters", "code"),
    [
        ("ping", {"u": None}, 10),
        ("ping", {"u": None, "p": None, "apiKey": "x"}, 42),
        ("getAlbum", {}, 10),
        ("getAlbum", {"id": "' OR 1 --"}, 70),
        ("stream", {"id": "../../etc/passwd"}, 70),
        ("getAlbumList2", {"type": "best"}, 0),
        ("getAlbumList2", {"type": "newest", "size": -1}, 0),
        ("getUser", {"username": "someone"}, 50),
        ("getJukebox", {}, 70),
    ],
)
def test_errors_have_the_protocols_codes(api, name, parameters, code):
    assert api.error(name, **parameters) == code


def test_an_app_can_start_a_scan_and_see_it_end(api):
    assert api.get("startScan")["count"] == 3
    eventually(lambda: not api.get("getScanStatus")["scanning"])
