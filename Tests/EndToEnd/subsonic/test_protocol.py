import asyncio
import hashlib
import re
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import libopensonic
import libsonic
import pytest

from support.environment import PROJECT
from support.music import ffmpeg, make_cover, make_track
from support.server import PASSWORD, Server
from support.subsonic.app import Subsonic
from support.subsonic.client import Client
from support.subsonic.schema import OPENAPI, needs_schema
from support.subsonic.walk import walk_everything
from support.waiting import eventually

pytestmark = pytest.mark.background

HOSTILE = "<b> & \"月\" 'x' ]]>"
RELEASE = "0f6a2b5c-1111-4222-8333-444455556666"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    music = tmp_path_factory.mktemp("music")
    tags = {
        "artist": "周杰倫",
        "album": "范特西",
        "date": "2001",
        "genre": "Pop",
        "musicbrainz_albumid": RELEASE,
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
    return music


@pytest.fixture(scope="module")
def api(tmp_path_factory, library):
    with Server(tmp_path_factory.mktemp("server"), library) as server:
        yield Subsonic(server.scanned())


@pytest.fixture(scope="module")
def calls(api):
    song, encore = api.song("月"), api.song("Encore")
    lists = ["newest", "alphabeticalByName", "alphabeticalByArtist", "frequent", "starred", "highest"]
    plain = """ping getLicense getOpenSubsonicExtensions getMusicFolders getIndexes getArtists getGenres
        getPlaylists getStarred getStarred2 getScanStatus getUser getPodcasts getBookmarks
        getInternetRadioStations getNewestPodcasts getNowPlaying getPlayQueue getPlayQueueByIndex tokenInfo"""
    return [
        *((name, {}) for name in plain.split()),
        *((name, {"type": kind}) for name in ("getAlbumList", "getAlbumList2") for kind in lists),
        *(("getMusicDirectory", {"id": song[key]}) for key in ("parent", "albumId", "artistId")),
        *((name, {"query": query}) for name in ("search2", "search3") for query in ("", "zjl")),
        *((name, {"id": song["artistId"]}) for name in ("getArtistInfo", "getArtistInfo2", "getTopSongs")),
        *((name, {"id": encore["id"]}) for name in ("getAlbumInfo", "getAlbumInfo2")),
        ("getArtist", {"id": song["artistId"]}),
        ("getAlbum", {"id": encore["albumId"]}),
        ("getSong", {"id": song["id"]}),
        ("getRandomSongs", {"genre": "pop"}),
        ("getSongsByGenre", {"genre": "Pop"}),
        ("getPlaylist", {"id": api.get("getPlaylists")["playlist"][0]["id"]}),
        ("getLyrics", {"artist": "the band", "title": "encore"}),
        ("getLyricsBySongId", {"id": encore["id"]}),
    ]


@pytest.fixture(scope="module")
def described():
    """The names of all calls that the protocol has."""
    return {path.stem for path in (OPENAPI.parent / "endpoints").glob("*.json")}


@pytest.fixture
def app_password(api):
    return api.server.api.post("/api/v1/app-passwords", json={"name": "Phone"}).json()["secret"]


@needs_schema
def test_every_reply_fits_the_schema(api, calls):
    for name, parameters in calls:
        api.get(name, **parameters)


@needs_schema
def test_a_walk_through_the_whole_protocol_finds_no_fault(tmp_path, library):
    with Server(tmp_path, library) as server:
        walk = walk_everything(Client(server.scanned().url, "admin", PASSWORD))
    assert walk.failures == []
    assert walk.passed > 40


@needs_schema
def test_the_docs_list_what_is_answered_and_what_is_left_out(api, described):
    page = (PROJECT / "docs/subsonic.md").read_text()

    def listed(heading):
        section = page.split(f"## {heading}\n")[1].split("\n## ")[0]
        rows = "".join(line for line in section.splitlines() if line.startswith("|"))
        return set(re.findall(r"`([\w.]+)`", rows)) & described

    # Only a call that exists asks who is calling.
    codes = {name: api.reply(name, u=None, p=None).get("error", {}).get("code") for name in described}
    assert {name for name, code in codes.items() if code == 70} == listed("Left out")
    assert {name for name, code in codes.items() if code != 70} == listed("Calls")
    assert {name for name, code in codes.items() if code not in (10, 70)} == {"getOpenSubsonicExtensions"}


def test_xml_says_the_same_as_json(api, calls):
    for name, parameters in [*calls, ("getSong", {"id": "none"})]:
        api.compare_formats(name, **parameters)


def test_xml_holds_an_albums_info_in_elements(api):
    album = api.song("月")["albumId"]
    assert api.get("getAlbumInfo2", id=album) == {"musicBrainzId": RELEASE}
    xml = ElementTree.fromstring(api.send("getAlbumInfo2", id=album).content)
    assert xml.findtext("{*}albumInfo/{*}musicBrainzId") == RELEASE


def test_py_sonic_browses_searches_streams_and_edits_playlists(api, app_password):
    app = libsonic.Connection("http://127.0.0.1", "admin", app_password, port=api.server.port)
    artist = app.getArtists()["artists"]["index"][0]["artist"][0]
    (album,) = app.getArtist(artist["id"])["artist"]["album"]
    opener, encore = (song["id"] for song in app.getAlbum(album["id"])["album"]["song"])
    (song,) = app.search3("月")["searchResult3"]["song"]
    assert app.stream(song["id"]).read() == (api.server.music / song["path"]).read_bytes()

    playlist = app.createPlaylist(name="歌单", songIds=[opener, encore])["playlist"]["id"]
    app.updatePlaylist(playlist, name="Road", songIdsToAdd=[song["id"]], songIndexesToRemove=[0])
    assert api.server.playlists()["Road"] == ["Encore", HOSTILE]
    app.deletePlaylist(playlist)
    assert [each["name"] for each in app.getPlaylists()["playlists"]["playlist"]] == ["Mix"]


def test_py_opensonic_browses_searches_streams_and_edits_playlists(api, app_password):
    async def use(app):
        artist = (await app.get_artists()).index[0].artist[0]
        (album,) = (await app.get_artist(artist.id)).album
        opener, encore = (song.id for song in (await app.get_album(album.id)).song)
        (song,) = (await app.search3("月")).song
        stream = await app.stream(song.id)
        assert await stream.read() == (api.server.music / song.path).read_bytes()

        await app.create_playlist(name="歌单", song_ids=[opener, encore])
        playlist = next(each.id for each in await app.get_playlists() if each.name == "歌单")
        await app.update_playlist(playlist, "Road", song_ids_to_add=[song.id], song_indices_to_remove=[0])
        assert [entry.title for entry in (await app.get_playlist(playlist)).entry] == ["Encore", HOSTILE]
        await app.delete_playlist(playlist)
        assert [each.name for each in await app.get_playlists()] == ["Mix"]

    async def connect():
        app = libopensonic.AsyncConnection("http://127.0.0.1", api_key=app_password, port=api.server.port)
        try:
            await use(app)
        finally:
            await app.cleanup()

    # Playwright may have an event loop running on this thread.
    with ThreadPoolExecutor() as threads:
        threads.submit(asyncio.run, connect()).result()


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
    song, encore = api.song("月"), api.song("Encore")
    assert api.heard(id=song["id"], maxBitRate=0) == ("flac", 3)
    assert api.heard(id=song["id"], maxBitRate=64) == ("mp3", 3)
    assert api.heard(id=song["id"], maxBitRate=64, format="raw") == ("flac", 3)
    assert api.heard(id=song["id"], maxBitRate=64, format="flac") == ("mp3", 3)
    assert api.heard(id=song["id"], format="opus") == ("opus", 3)
    assert api.heard(id=encore["id"]) == (encore["suffix"], 3)
    part = api.send("stream", id=encore["id"], headers={"Range": "bytes=0-3"})
    assert (part.status_code, part.content) == (206, b"fLaC")

    download = api.send("download", id=song["id"])
    assert download.content == (api.server.music / song["path"]).read_bytes()
    assert download.headers["content-disposition"] == "attachment; filename*=UTF-8''1%20%27%E6%9C%88%27.flac"
    for name in (song["coverArt"], song["albumId"]):
        assert api.send("getCoverArt", id=name, size=100).content.startswith(b"\xff\xd8")


def test_a_stream_starts_at_the_offset(api):
    song, encore = api.song("月")["id"], api.song("Encore")["id"]
    assert [api.heard(id=song, format="mp3", timeOffset=at) for at in (0, 1, 2)] == [
        ("mp3", 3),
        ("mp3", 2),
        ("mp3", 1),
    ]
    assert api.heard(id=encore, timeOffset=2) == ("flac", 1)
    assert api.heard(id=song, timeOffset=2, format="raw") == ("flac", 3)

    def samples(**parameters):
        file = api.server.data.parent / "stream.flac"
        file.write_bytes(api.send("stream", id=song, **parameters).content)
        return ffmpeg("-i", file, "-f", "s16le", "-")

    assert samples(timeOffset="1.2") == samples()[2 * 44100 * 12 // 10 :]
    for offset in (3, -1, "nan", "1e300"):
        assert api.error("stream", id=song, timeOffset=offset) == 0


def test_a_user_has_an_avatar(api):
    assert api.send("getAvatar", username="Admin").content.startswith(b"\xff\xd8")


def test_plays_stars_and_ratings_read_back(api):
    song = api.song("Opener")
    for _ in range(2):
        api.get("scrobble", id=song["id"], time=1_700_000_000_000)
    api.get("scrobble", id=song["id"], submission="false")
    api.get("star", id=[song["id"], song["parent"]])
    assert [album["id"] for album in api.get("getStarred")["album"]] == [song["albumId"]]
    api.get("setRating", id=song["id"], rating=4)
    (starred,) = api.get("getStarred2")["song"]
    assert (starred["playCount"], starred["played"], starred["userRating"]) == (
        1,
        "2023-11-14T22:13:20.000Z",
        4,
    )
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


def test_an_app_password_is_an_api_key(api):
    owner = api.server.client()
    issued = owner.post("/api/v1/app-passwords", json={"name": "Key"}).json()
    app = Subsonic(api.server, u=None, p=None, apiKey=issued["secret"])
    assert app.get("tokenInfo") == {"username": "admin"}
    assert [app.error("ping", **{name: "admin"}) for name in "upts"] == [43] * 4
    assert [app.error("ping", apiKey=key) for key in (PASSWORD, "", issued["secret"][:-1])] == [44] * 3
    assert app.error("ping", apiKey=None, headers={"Authorization": owner.headers["Authorization"]}) == 42
    owner.post(f"/api/v1/app-passwords/{issued['appPassword']['id']}/revoke")
    assert app.error("tokenInfo") == 44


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
        ("getAlbum", {}, 10),
        ("getAlbum", {"id": "' OR 1 --"}, 70),
        ("stream", {"id": "../../etc/passwd"}, 70),
        ("getAlbumList2", {"type": "best"}, 0),
        ("getAlbumList2", {"type": "newest", "size": -1}, 0),
        ("getUser", {"username": "someone"}, 70),
        ("getJukebox", {}, 70),
    ],
)
def test_errors_have_the_protocols_codes(api, name, parameters, code):
    assert api.error(name, **parameters) == code


def test_an_app_can_start_a_scan_and_see_it_end(api):
    assert api.get("startScan")["count"] == 3
    eventually(lambda: not api.get("getScanStatus")["scanning"])
