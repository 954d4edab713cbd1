"""`earshot import`, beside a running server and without one."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest
from exports import NAVIDROME_PASSWORD, Song, write_itunes, write_lastfm, write_navidrome, write_spotify

from support.episodes import add_podcasts, audio
from support.imports import FIXTURES, listening_data, needs_fixtures, run_import
from support.music import make_album, make_track
from support.processes import earshot
from support.server import Server, audio_path
from support.subsonic.app import Subsonic
from support.waiting import eventually

pytestmark = pytest.mark.background

THEN = 1_600_000_020


def songs():
    return [
        Song(
            "城裏的月光",
            "許美靜",
            "都是夜歸人",
            "許美靜/都是夜歸人/01.flac",
            40,
            1,
            [THEN, THEN + 600],
            7,
            5,
            THEN,
        ),
        Song(
            "Red 2 - 2011 Remaster",
            "Ann feat. Cy",
            "Red",
            "Ann/Red/02.flac",
            40,
            2,
            [THEN + 1200],
            added_at=THEN,
        ),
        Song("Blue", "Ann", "Later", "Ann/Later/01.flac", 4, 1, [THEN + 1800], starred_at=THEN + 5),
    ]


def change(database, script):
    with closing(sqlite3.connect(database)) as db, db:
        db.executescript(script)
    return database


def navidrome(folder):
    return change(
        write_navidrome(folder / "navidrome.db", songs(), users=["admin", "lin"]),
        """
        INSERT INTO annotation (user_id, item_id, item_type, rating, starred, play_count) VALUES
            ('u-admin', 'al-Red', 'album', 3, 1, 99), ('u-admin', 'ar-許美靜', 'artist', 0, 1, 99),
            ('u-lin', 's1', 'media_file', 2, 0, 4);
        INSERT INTO playlist VALUES ('p1', '夜', 'Late', 'u-admin', 0, '', 0, NULL),
            ('p2', 'Best of 夜', '', 'u-admin', 0, '', 0,
                '{"all": [{"inPlaylist": {"id": "p1"}}, {"gt": {"rating": 4}}]}'),
            ('p3', 'Odd', '', 'u-admin', 0, '', 0, '{"all": [{"is": {"moonphase": 1}}]}');
        INSERT INTO playlist_tracks
            VALUES (10, 'p1', 's0'), (2, 'p1', 's2'), (1, 'p1', 's1'), (1, 'p3', 's1');
        INSERT INTO bookmark VALUES ('u-admin', 's1', 'media_file', 12000);
        INSERT INTO radio VALUES ('Jazz', 'https://radio.example/jazz', '');
        """,
    )


def test_a_navidrome_database_comes_across_whole_and_the_rest_follows_its_music(home_server, tmp_path):
    source, before = navidrome(tmp_path), listening_data(home_server)
    preview = run_import(home_server, source, "--dry-run")
    assert listening_data(home_server) == before
    assert home_server.sql("SELECT * FROM import") == []

    printed = run_import(home_server, source)
    assert preview.splitlines()[3:-1] == printed.splitlines()[3:-1]
    assert "Matched 4 of 5" in printed
    assert "Odd" in printed
    data = listening_data(home_server)
    assert data["counts"] == {"城里的月光": 7, "Red 2": 1}
    assert data["plays"] == [("Red 2", THEN + 1200), ("城里的月光", THEN), ("城里的月光", THEN + 600)]
    assert data["ratings"] == {"城里的月光": 5, "album Red": 3}
    assert data["stars"] == {"album Red", "artist 许美静"}
    assert data["bookmarks"] == {"Red 2": 12000}
    assert data["stations"] == {"Jazz": "https://radio.example/jazz"}
    lists = {
        "Favourites": ["城里的月光"],
        "夜": ["Red 2", "城里的月光"],
        "Best of 夜": ["城里的月光"],
        "Odd": ["Red 2"],
    }
    assert list(home_server.playlists().items()) == list(lists.items())
    assert home_server.get(f"tracks/{home_server.by_title()['Red 2']['id']}")["addedAt"] // 1000 == THEN

    assert "nothing new" in run_import(home_server, source)
    assert listening_data(home_server) == data
    eventually(lambda: len(home_server.get("imports")) == 1)
    kept = b"".join(path.read_bytes() for path in home_server.data.rglob("*") if path.is_file())
    assert NAVIDROME_PASSWORD.encode() not in kept

    make_album(home_server.music, "Ann", "Later", ["Blue"])
    eventually(lambda: home_server.playlists()["夜"] == ["Red 2", "Blue", "城里的月光"])
    eventually(lambda: listening_data(home_server)["counts"].get("Blue") == 1)
    assert home_server.playlists()["Favourites"] == ["城里的月光", "Blue"]


def test_an_old_navidrome_database_and_its_log_import_with_no_server_running(home_server, tmp_path):
    home_server.stop()
    source = change(
        write_navidrome(tmp_path / "old.db", songs(), users=["lin"]),
        """
        DROP TABLE scrobbles; DROP TABLE library; DROP TABLE radio; DROP TABLE bookmark; DROP TABLE playlist;
        ALTER TABLE annotation DROP rated_at; ALTER TABLE media_file DROP library_id;
        ALTER TABLE media_file DROP tags; ALTER TABLE media_file DROP missing;
        ALTER TABLE media_file RENAME mbz_recording_id TO mbz_track_id;
        UPDATE media_file SET path = 'D:\\Music\\' || replace(path, '/', '\\');
        UPDATE annotation SET play_date = '2020-09-13T12:37:00Z';
        CREATE TABLE playlist (id, name, owner); INSERT INTO playlist VALUES ('p', 'Old', 'lin');
        PRAGMA journal_mode = WAL;
        """,
    )
    with closing(sqlite3.connect(source)) as running:
        running.executescript("INSERT INTO playlist_tracks VALUES ('1', 'p', 's1')")
        run_import(home_server, source)
    data = listening_data(home_server)
    assert (data["counts"], data["plays"]) == ({"城里的月光": 7, "Red 2": 1}, [])
    assert data["playlists"]["Old"] == ["Red 2"]

    make_album(home_server.music, "Ann", "Later", ["Blue"])
    scan = ("scan", "--music", home_server.music, "--data", home_server.data)
    eventually(lambda: earshot(*scan).returncode == 0 and "Blue" in listening_data(home_server)["counts"])


@pytest.mark.parametrize("step", [1, -1])
def test_overlapping_histories_and_counts_add_nothing_twice_in_any_order(home_server, tmp_path, step):
    moon = replace(songs()[0], path="G:/music/1.mp3", plays=[THEN, THEN + 100_000])
    on_spotify = Song(moon.title, moon.artist, "精選", plays=[THEN + 90_000, THEN + 90_200])
    scrobbled = Song(moon.title, "许美静", "", plays=moon.plays + on_spotify.plays + [THEN + 200_000])
    respelled = Song(moon.title, "許美靜", "", plays=[THEN])
    sources = [
        write_spotify(tmp_path / "my_spotify_data.zip", [on_spotify]),
        write_lastfm(tmp_path / "scrobbles.csv", [scrobbled, respelled]),
        write_itunes(tmp_path / "Library.xml", [moon]),
        write_navidrome(tmp_path / "navidrome.db", [moon]),
    ]
    for source in sources[::step]:
        run_import(home_server, source)
    # The count of 7 includes two of the five plays. Spotify's two and the latest come on top.
    data = listening_data(home_server)
    assert (len(data["plays"]), data["counts"]) == (5, {"城里的月光": 10})


def test_it_says_whose_data_it_needs_and_what_is_wrong(home_server, tmp_path):
    def refusal(source, user="admin"):
        result = earshot("import", source, "--user", user, "--data", home_server.data)
        assert result.returncode == 1, result.stdout
        return result.stderr

    home_server.add_guest()
    source = navidrome(tmp_path)
    assert "The users are: admin, guest" in refusal(source, "nobody")
    assert "admin, lin. Choose one with --from-user" in refusal(source, "guest")
    assert "no such file" in refusal(tmp_path / "absent.xml")
    assert "not in a format" in refusal(home_server.music / "Ann/Red/1.mp3")
    assert "not in a format" in refusal(home_server.data / "earshot.db")
    run_import(home_server, source, "--from-user", "LIN", user="guest")
    assert listening_data(home_server, "guest")["counts"] == {"Red 2": 4}
    assert listening_data(home_server)["counts"] == {}


def test_an_export_comes_back_whole_on_another_server_and_adds_nothing_on_its_own(home_server, tmp_path):
    add_podcasts(home_server)
    run_import(home_server, navidrome(tmp_path))
    items, app = home_server.by_title(), Subsonic(home_server)
    home_server.add_playlist("Twice", [items["Red 1"], items["Green 1"], items["Red 1"]])
    home_server.change(
        *[{"type": "played", "item": items[title]["id"]} for title in ["Red 1", "Red 1", "城里的月光"]]
    )
    app.get("star", id=[items[title]["id"] for title in ["Red 3", "Green 2", "Red 1"]])
    earshot("export", tmp_path / "export", "--data", home_server.data)
    data = listening_data(home_server)
    data["playlists"]["夜"].remove(None)
    assert "nothing new" in run_import(home_server, tmp_path / "export")

    music = shutil.copytree(home_server.music, tmp_path / "other/moved")
    (music / "Ann").rename(music / "A")
    archive = shutil.make_archive(tmp_path / "export", "zip", tmp_path / "export")
    with Server(tmp_path / "other", music) as other:
        run_import(other.scanned(), archive)
        assert listening_data(other) == data
        assert list(other.playlists().items()) == list(home_server.playlists().items())
        episodes = other.get("episodes")["items"]
        assert {episode["item"]["title"] for episode in episodes} == {"Tides", "Waves", "Bees"}
        assert other.api.get(audio_path(episodes[0]["item"])).content == audio(330)
        sources = other.get(f"items/{episodes[0]['item']['id']}/transcript")["sources"]
        assert [source.get("address") for source in sources] == ["https://tides.example/about", None, None]

        other.post(f"imports/{other.get('imports')[0]['id']}/undo")
        eventually(lambda: other.get("imports") == [])
        assert other.get("episodes")["items"] == []
        assert not any(listening_data(other)[kind] for kind in data if kind != "playlists")
        assert other.playlists() == {"Favourites": []}


@needs_fixtures
def test_every_real_sample_imports_also_from_one_archive(tmp_path, music):
    for title, artist, album, seconds in [
        ("Breezeblocks", "alt-J", "An Awesome Wave", 227),
        ("Crying", "Six by Seven", "Best of Six By Seven", 198),
        ("The Loneliest Time (feat. Rufus Wainwright)", "Carly Rae Jepsen", "The Loneliest Time", 274),
    ]:
        options = ("-ar", "8000", "-b:a", "8k")
        make_track(
            music / f"{artist}.mp3", *options, seconds=seconds, title=title, artist=artist, album=album
        )
    samples = sorted(path for path in FIXTURES.rglob("*") if path.is_file())
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for sample in samples:
            archive.write(sample, sample.name)

    with Server(tmp_path, music) as server:
        server.scanned().add_guest()
        printed = [run_import(server, sample).splitlines()[:2] for sample in samples]
        assert [(read, matched.split()[3]) for read, matched in printed] == [
            ("Read: Exportify.", "1"),
            ("Read: iTunes.", "3"),
            ("Read: iTunes.", "3"),
            ("Read: iTunes.", "371"),
            ("Read: Last.fm.", "10"),
            ("Read: ListenBrainz.", "5"),
            ("Read: Spotify.", "17"),
        ]
        data = listening_data(server)
        assert data["counts"] == {"Breezeblocks": 31, "The Loneliest Time (feat. Rufus Wainwright)": 2}
        assert data["ratings"] == {"Breezeblocks": 5}
        assert data["playlists"]["one-row"] == ["Crying"]
        assert "no known format" not in run_import(server, tmp_path / "all.zip", user="guest")
        assert listening_data(server, "guest")["plays"] == data["plays"]
