"""OpenSubsonic's fields for the less common tags, and what it shows of playlists and audiobooks."""

import base64

import pytest
from mutagen.flac import FLAC
from mutagen.id3 import COMM, ID3, MVIN, MVNM, TBPM, TCOM, TDOR, TEXT, TMCL, TMOO, TPE3, TPUB, TSST, TXXX
from mutagen.mp4 import MP4

from support.music import make_track
from support.pictures import plain
from support.server import Server
from support.subsonic.app import Subsonic, titles

pytestmark = pytest.mark.background

TAGS = {
    "COMPOSER": "Franz Schubert",
    "CONDUCTOR": "Carlos Kleiber",
    "PERFORMER": "Gerald Moore (piano)",
    "LYRICIST": "Wilhelm Müller",
    "WORK": "Winterreise",
    "MOVEMENTNAME": "Gute Nacht",
    "MOVEMENT": "1",
    "DISCSUBTITLE": "Erste Abteilung",
    "RELEASETYPE": "ep",
    "ORIGINALDATE": "1962-11-16",
    "LABEL": "Electrola",
    "COMMENT": "From the tape",
    "BPM": "54",
    "MOOD": "Bleak",
}


def tag_flac(path):
    file = FLAC(path)
    file.update(TAGS)
    file.save()


def tag_mp3(path):
    tags = ID3(path)
    frames = {"COMPOSER": TCOM, "CONDUCTOR": TPE3, "LYRICIST": TEXT, "MOVEMENTNAME": MVNM, "MOVEMENT": MVIN}
    frames |= {"DISCSUBTITLE": TSST, "ORIGINALDATE": TDOR, "LABEL": TPUB, "BPM": TBPM, "MOOD": TMOO}
    for name, frame in frames.items():
        tags.add(frame(encoding=3, text=TAGS[name]))
    tags.add(COMM(encoding=3, lang="eng", text=TAGS["COMMENT"]))
    tags.add(TMCL(encoding=3, people=[["piano", "Gerald Moore"]]))
    tags.add(TXXX(encoding=3, desc="WORK", text=TAGS["WORK"]))
    tags.add(TXXX(encoding=3, desc="MusicBrainz Album Type", text=TAGS["RELEASETYPE"]))
    tags.save()


def tag_m4a(path):
    file = MP4(path)
    for name, atom in {"COMPOSER": "©wrt", "WORK": "©wrk", "MOVEMENTNAME": "©mvn", "COMMENT": "©cmt"}.items():
        file[atom] = TAGS[name]
    file.update({"©mvi": [1], "tmpo": [54]})
    for name in ("CONDUCTOR", "PERFORMER", "LYRICIST", "DISCSUBTITLE", "ORIGINALDATE", "LABEL", "MOOD"):
        file[f"----:com.apple.iTunes:{name}"] = TAGS[name].encode()
    file["----:com.apple.iTunes:MusicBrainz Album Type"] = b"ep"
    file.save()


@pytest.mark.parametrize(("extension", "tag"), [("flac", tag_flac), ("mp3", tag_mp3), ("m4a", tag_m4a)])
def test_each_tag_fills_its_field(tmp_path, music, extension, tag):
    tag(make_track(music / f"1.{extension}", seconds=1, title="Gute Nacht", artist="Ann", album="Winter"))
    with Server(tmp_path, music) as server:
        app = Subsonic(server.scanned())
        album = app.get("getAlbum", id=app.song("Gute Nacht")["albumId"])
        (song,) = album["song"]
        people = {(one["role"], one.get("subRole")): one["artist"] for one in song["contributors"]}
        assert {role: artist["name"] for role, artist in people.items()} == {
            ("composer", None): "Franz Schubert",
            ("conductor", None): "Carlos Kleiber",
            ("performer", "piano"): "Gerald Moore",
            ("lyricist", None): "Wilhelm Müller",
        }
        assert song["displayComposer"] == "Franz Schubert"
        assert song["works"] == [{"name": "Winterreise"}]
        assert song["movements"] == [{"name": "Gute Nacht", "number": 1}]
        assert (song["bpm"], song["comment"], song["moods"]) == (54, "From the tape", ["Bleak"])
        assert extension != "flac" or song["bitDepth"] == 16
        assert album["recordLabels"] == [{"name": "Electrola"}]
        assert album["releaseTypes"] == ["EP"]
        assert album["originalReleaseDate"] == {"year": 1962, "month": 11, "day": 16}
        assert album["discTitles"] == [{"disc": 1, "title": "Erste Abteilung"}]
        assert app.get("getArtist", id=people["composer", None]["id"])["album"][0]["name"] == "Winter"


def test_a_playlist_has_the_description_and_the_cover_from_the_web_app(collection):
    app = Subsonic(collection)
    collection.add_playlist("Mix", [collection.by_title()["Amber"]])
    collection.change({"type": "describePlaylist", "playlist": "Mix", "comment": "For the train"})
    cover = collection.post("playlists/Mix/cover", base64=base64.b64encode(plain("lime")).decode())["cover"]
    playlist = app.get("getPlaylist", id="Mix")
    assert (playlist["comment"], playlist["coverArt"]) == ("For the train", cover)
    assert app.send("getCoverArt", id=cover).headers["content-type"].startswith("image/")
    collection.add_guest()
    assert collection.client("guest").get(f"/api/v1/artwork/{cover}/small").status_code == 404
    assert collection.api.get(f"/api/v1/artwork/{cover}/small").is_success


def test_audiobooks_stay_out_of_random_songs(collection):
    songs = titles(Subsonic(collection).get("getRandomSongs", size=500)["song"])
    assert len(songs) == 74
    assert not {"Dune", "第1集", "第2集"} & set(songs)
