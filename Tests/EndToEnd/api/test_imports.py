"""Imports as the app makes them: previews, reviews, rights, undoing and restarts."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from exports import Song, write_itunes, write_lastfm, write_navidrome, write_spotify
from mutagen.flac import FLAC
from mutagen.id3 import ID3, POPM, TXXX

from support.imports import Importer, changes, listening_data
from support.music import make_album, make_track
from support.server import PASSWORD, Server
from support.subsonic.app import Subsonic
from support.waiting import eventually

pytestmark = pytest.mark.background

THEN = 1_600_000_020


def red(number, **marks):
    return Song(f"Red {number}", "Ann", "Red", f"/old/Ann/Red/{number}.mp3", 40, number, **marks)


def test_nothing_is_added_before_the_preview_is_confirmed_and_undoing_restores_all(home_server, tmp_path):
    importer, items, app = Importer(home_server.api), home_server.by_title(), Subsonic(home_server)
    home_server.add_playlist("Mine", [items["Red 1"]])
    home_server.change({"type": "played", "item": items["Red 1"]["id"]})
    app.get("setRating", id=items["Red 2"]["id"], rating=1)
    before, added_at = listening_data(home_server), home_server.get("albums")["items"]

    songs = [red(1, count=9, added_at=THEN, starred_at=THEN), red(2, rating=5), red(3, rating=4)]
    preview = importer.preview(write_itunes(tmp_path / "a.xml", songs, {"mine": [0, 1], "New": [2, 2]}))
    expected = {"playCounts": 1, "favourites": 1, "ratings": 1, "playlists": 1, "playlistEntries": 3}
    assert changes(preview) == expected | {"datesAdded": 1, "known": 2}
    assert listening_data(home_server) == before
    eventually(lambda: not any(home_server.data.glob("cache/import-uploads/*/*")))

    done = importer.confirm(preview)
    assert changes(done) == changes(preview)
    data = listening_data(home_server)
    assert (data["counts"], data["ratings"]) == ({"Red 1": 10}, {"Red 2": 1, "Red 3": 4})
    assert data["playlists"] == {"Favourites": ["Red 1"], "Mine": ["Red 1", "Red 2"], "New": ["Red 3"] * 2}
    assert home_server.get("albums")["items"] != added_at

    importer.undo(done)
    assert listening_data(home_server) == before
    assert home_server.get("albums")["items"] == added_at


def test_what_the_listener_changes_stands_through_another_import_and_an_undo(home_server, tmp_path):
    importer, items, app = Importer(home_server.api), home_server.by_title(), Subsonic(home_server)
    songs = [red(1, starred_at=THEN, rating=3), red(2, rating=4), red(3)]
    done = importer.confirm(importer.preview(write_itunes(tmp_path / "a.xml", songs, {"List": [0, 1]})))
    (playlist,) = (one["id"] for one in home_server.get("playlists")["items"] if one["name"] == "List")
    app.get("unstar", id=items["Red 1"]["id"])
    app.get("setRating", id=items["Red 1"]["id"], rating=5)
    app.get("setRating", id=items["Red 2"]["id"], rating=0)
    app.get(
        "updatePlaylist",
        playlistId=playlist,
        name="Renamed",
        songIndexToRemove=0,
        songIdToAdd=items["Green 1"]["id"],
    )

    later = importer.confirm(importer.preview(write_itunes(tmp_path / "b.xml", songs, {"List": [0, 1, 2]})))
    assert changes(later) == {"playlistEntries": 1, "known": 5}
    assert listening_data(home_server)["playlists"] == {
        "Favourites": [],
        "Renamed": ["Red 2", "Green 1", "Red 3"],
    }
    importer.undo(later)
    importer.undo(done)
    data = listening_data(home_server)
    assert (data["ratings"], data["playlists"]) == ({"Red 1": 5}, {"Favourites": [], "Renamed": ["Green 1"]})


def test_a_newer_rating_replaces_an_older_one_until_it_is_undone(home_server, tmp_path):
    importer, item = Importer(home_server.api), home_server.by_title()["Red 1"]["id"]
    home_server.change({"type": "rate", "ids": [item], "rating": 2}, days_ago=30)
    source = write_navidrome(tmp_path / "a.db", [red(1, rating=5)])
    with closing(sqlite3.connect(source)) as db, db:
        db.execute("UPDATE annotation SET rated_at = datetime('now', '-40 days')")
    assert not importer.preview(source)["accounts"][0]["isNew"]
    with closing(sqlite3.connect(source)) as db, db:
        db.execute("UPDATE annotation SET rated_at = datetime('now', '-20 days')")
    done = importer.confirm(importer.preview(source))
    assert listening_data(home_server)["ratings"] == {"Red 1": 5}
    assert not importer.preview(write_itunes(tmp_path / "undated.xml", [red(1, rating=1)]))["accounts"][0][
        "isNew"
    ]
    importer.undo(done)
    assert listening_data(home_server)["ratings"] == {"Red 1": 2}


def test_undoing_one_of_two_overlapping_imports_leaves_all_of_the_other(home_server, tmp_path):
    importer = Importer(home_server.api)
    first = write_itunes(tmp_path / "a.xml", [red(1, rating=2), red(2, starred_at=THEN)], {"List": [0, 1]})
    second = write_itunes(tmp_path / "b.xml", [red(1, rating=2), red(3, rating=1)], {"List": [0, 1]})
    spotify = write_spotify(tmp_path / "c.zip", [red(4, plays=[THEN, THEN + 600])])
    lastfm = write_lastfm(tmp_path / "d.csv", [red(4, plays=[THEN + 600, THEN + 1200])])
    done = [importer.confirm(importer.preview(source)) for source in (first, second, spotify, lastfm)]
    assert listening_data(home_server)["counts"] == {"Red 4": 3}
    importer.undo(done[0])
    importer.undo(done[2])

    def is_as_if_alone():
        data = listening_data(home_server)
        lists = {name: sorted(titles) for name, titles in data["playlists"].items()}
        return (data["counts"], data["ratings"], lists) == (
            {"Red 4": 2},
            {"Red 1": 2, "Red 3": 1},
            {"Favourites": [], "List": ["Red 1", "Red 3"]},
        )

    eventually(is_as_if_alone)


def test_doubts_wait_for_a_review_which_is_remembered(home_server, tmp_path):
    importer = Importer(home_server.api)
    songs = [
        Song("城里的月光", "Mavis Hee", "", plays=[THEN, THEN + 600]),
        Song("Red 1 - Radio Edit", "Ann", "", plays=[THEN + 1200]),
        Song("Red 2 (Live)", "Ann", "", plays=[THEN + 1800]),
    ]
    done = importer.confirm(importer.preview(write_lastfm(tmp_path / "a.csv", songs)))
    path = f"imports/{done['id']}"
    moon, edit = importer.call(f"{path}/doubtful")["items"]
    assert (moon["names"]["artist"], moon["playCount"]) == ("Mavis Hee", 2)
    assert [one["names"]["artist"] for one in moon["suggestions"]] == ["许美静"]
    assert listening_data(home_server)["plays"] == []

    def decision(doubt, choice=None):
        return {"account": doubt["account"], "place": doubt["place"]} | ({"choice": choice} if choice else {})

    importer.call(f"{path}/review", {"decisions": [decision(edit, moon["suggestions"][0]["id"])]})
    assert importer.call(f"{path}/doubtful")["total"] == 2
    importer.call(
        f"{path}/review", {"decisions": [decision(moon, moon["suggestions"][0]["id"]), decision(edit)]}
    )
    eventually(lambda: listening_data(home_server)["counts"] == {"城里的月光": 2})
    waiting = {item["names"]["title"] for item in importer.call(f"{path}/waiting")["items"]}
    assert waiting == {"Red 1 - Radio Edit", "Red 2 (Live)"}

    songs[0].plays.append(THEN + 6000)
    again = importer.preview(write_lastfm(tmp_path / "b.csv", songs))
    assert (changes(again), again["accounts"][0]["doubtfulCount"]) == ({"plays": 1, "known": 2}, 0)


def test_the_owner_chooses_who_gets_what_within_their_folders_and_others_only_themselves(tmp_path):
    make_album(tmp_path / "open", "Ann", "Red", ["Red 1"], seconds=40)
    make_album(tmp_path / "closed", "Ann", "Red", ["Other", "Red 2"], seconds=40)
    source = write_navidrome(
        tmp_path / "a.db", [red(1, count=3, added_at=THEN), red(2, count=4)], users=["lin"]
    )
    with Server(tmp_path, [tmp_path / "open", tmp_path / "closed"]) as server:
        (folder,) = server.scanned().sql("SELECT number FROM root WHERE CAST(path AS TEXT) LIKE '%/open'")[0]
        rights = {"mayEdit": False, "mayCreate": False, "folders": [folder]}
        kid = server.post("users", username="kid", password=PASSWORD, rights=rights)["user"]["id"]
        owner, other = Importer(server.api), Importer(server.client("kid"))

        theirs = other.preview(source)
        assert changes(theirs) == {"playCounts": 1}
        assignment = {
            "account": theirs["accounts"][0]["number"],
            "user": server.sql("SELECT id FROM user WHERE is_owner")[0][0],
        }
        assert (
            other.client.post(f"/api/v1/imports/{theirs['id']}/accounts", json=assignment).status_code == 403
        )
        for path in ["", "/doubtful", "/waiting"]:
            assert server.api.get(f"/api/v1/imports/{theirs['id']}{path}").status_code == 404
        assert server.api.post(f"/api/v1/imports/{theirs['id']}/undo").status_code == 404
        other.undo(theirs)

        preview = owner.preview(source)
        assert changes(preview) == {"playCounts": 2, "datesAdded": 1}
        assignment = {"account": preview["accounts"][0]["number"], "user": kid}
        owner.confirm(owner.settled(owner.call(f"imports/{preview['id']}/accounts", assignment)))
        assert (listening_data(server, "kid")["counts"], listening_data(server)["counts"]) == (
            {"Red 1": 3},
            {},
        )
        server.post(f"users/{kid}/rights", mayEdit=False, mayCreate=False)
        eventually(lambda: listening_data(server, "kid")["counts"] == {"Red 1": 3, "Red 2": 4})


def test_an_import_goes_on_after_a_kill_at_any_step(home_server, tmp_path):
    songs = [
        red(number, plays=list(range(THEN + number * 600, THEN + 48_000_000, 6000))) for number in range(1, 6)
    ]
    importer = Importer(home_server.api)
    started = importer.start(write_spotify(tmp_path / "a.zip", songs))

    def kill_when(condition):
        eventually(lambda: home_server.sql(f"SELECT 1 WHERE {condition}"), 300)
        home_server.process.kill()
        home_server.process.wait()
        home_server.start()

    kill_when("1")
    preview = importer.settled(started)
    importer.call(f"imports/{preview['id']}/confirm", {})
    kill_when("EXISTS (SELECT 1 FROM play)")
    assert changes(importer.settled(started)) == {"plays": 40_000}
    assert listening_data(home_server)["counts"] == {song.title: 8000 for song in songs}

    importer.call(f"imports/{preview['id']}/undo", {})
    kill_when("(SELECT count(*) FROM play) < 40000")
    eventually(lambda: importer.call("imports") == [], 300)
    assert listening_data(home_server)["counts"] == {}


def test_imported_marks_follow_a_moved_file_and_can_still_be_undone(home_server, tmp_path):
    importer = Importer(home_server.api)
    song = red(1, count=6, plays=[THEN], rating=4, starred_at=THEN)
    done = importer.confirm(importer.preview(write_navidrome(tmp_path / "a.db", [song])))
    data = listening_data(home_server)
    shutil.move(home_server.music / "Ann", home_server.music / "Moved")
    eventually(lambda: home_server.sql("SELECT 1 FROM track WHERE transfer NOT NULL"))
    assert listening_data(home_server) == data
    importer.undo(done)
    assert not any(listening_data(home_server)[kind] for kind in ("plays", "counts", "ratings"))


def test_ratings_and_counts_in_files_are_offered_to_the_owner(tmp_path, music):
    make_album(music, "Ann", "Red", ["Popularimeter", "Fraction", "Plain"])
    for name, frame in [
        ("1", POPM(email="a@example.org", rating=196, count=12)),
        ("2", TXXX(desc="FMPS_Rating", text="0.4")),
    ]:
        tags = ID3(music / f"Ann/Red/{name}.mp3")
        tags.add(frame)
        tags.save()
    tags = FLAC(make_track(music / "Bob/1.flac", seconds=2, title="Percent", artist="Bob"))
    tags.update(rating="100", fmps_playcount="3")
    tags.save()
    with Server(tmp_path, music) as server:
        importer = Importer(server.scanned().api)
        assert importer.call("import-sources/file-tags") == {"ratings": 3, "playCounts": 2}
        assert listening_data(server)["ratings"] == {}
        importer.confirm(importer.settled(importer.call("import-sources/file-tags", {})))
        data = listening_data(server)
        assert data["ratings"] == {"Popularimeter": 4, "Fraction": 2, "Percent": 5}
        assert data["counts"] == {"Popularimeter": 12, "Percent": 3}
        home = server.get("home")
        assert (len(home["mostPlayed"]), home["recentlyPlayed"]) == (2, [])


def test_overlapping_files_of_one_import_add_nothing_twice(home_server, tmp_path):
    importer = Importer(home_server.api)
    song = red(1, plays=[THEN, THEN + 600], count=5)
    recent = {"endTime": "2020-09-13 12:30", "artistName": "Ann", "trackName": "Red 2", "msPlayed": 200_000}
    (tmp_path / "StreamingHistory_music_0.json").write_text(json.dumps([recent]))
    sources = [
        write_navidrome(tmp_path / "a.db", [song]),
        write_navidrome(tmp_path / "backup.db", [song]),
        write_itunes(tmp_path / "old.xml", [red(3, count=40)], {"List": [0]}),
        write_itunes(tmp_path / "new.xml", [replace(red(3, count=45), path="/new/Red/3.mp3")], {"List": [0]}),
        write_spotify(tmp_path / "extended.zip", [red(2, plays=[THEN])]),
        tmp_path / "StreamingHistory_music_0.json",
    ]
    importer.confirm(importer.preview(*sources))
    data = listening_data(home_server)
    assert (len(data["plays"]), data["counts"]) == (3, {"Red 1": 5, "Red 2": 1, "Red 3": 45})
    assert [playlist["name"] for playlist in home_server.get("playlists")["items"]] == ["Favourites", "List"]


def test_undoing_keeps_an_own_mark_that_an_imported_copy_had_taken_over(home_server, tmp_path):
    importer, app, own = Importer(home_server.api), Subsonic(home_server), home_server.by_title()["Red 1"]
    app.get("star", id=own["id"])
    app.get("setRating", id=own["id"], rating=2)
    shutil.copytree(home_server.music / "Ann", home_server.music / "Copy")
    eventually(lambda: home_server.sql("SELECT count(*) FROM track WHERE title = 'Red 1'") == [(2,)])
    song = replace(red(1, rating=5, starred_at=THEN), path="/old/Copy/Red/1.mp3")
    done = importer.confirm(importer.preview(write_itunes(tmp_path / "a.xml", [song])))
    assert changes(done) == {"favourites": 1, "ratings": 1}
    shutil.rmtree(home_server.music / "Ann")
    eventually(lambda: listening_data(home_server)["playlists"]["Favourites"] == ["Red 1"])
    importer.undo(done)
    data = listening_data(home_server)
    assert (data["playlists"]["Favourites"], data["ratings"]) == (["Red 1"], {"Red 1": 2})
