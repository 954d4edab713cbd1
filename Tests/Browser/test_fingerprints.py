"""Real music, heard again in other encodings: `earshot have`, the background job, duplicates and offers."""

import json
import os
import shutil

import pytest
from harness import PASSWORD, Server, eventually, ffmpeg, make_track
from test_command_line import children, earshot

pytestmark = pytest.mark.background


def rip(source, path, *options, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = [word for name, value in tags.items() for word in ("-metadata", f"{name}={value}")]
    ffmpeg("-t", "30", "-i", source, "-map_metadata", "-1", *metadata, *options, path)
    return path


@pytest.fixture
def songs(demo_music):
    return [demo_music / f"{title}.ogg" for title in ("Coherence", "Nebula", "Deprecation")]


def test_have_says_by_its_status_whether_the_library_has_every_file(tmp_path, music, songs):
    rip(songs[0], music / "one.flac", title="Coherence", artist="Maxstack")
    tone = make_track(music / "tone.mp3", seconds=5)
    ffmpeg(
        "-t", "30", "-i", songs[1], "-t", "30", "-i", songs[0], "-lavfi", "concat=v=0:a=1", music / "disc.wav"
    )
    tracks = "TRACK 01 AUDIO\nINDEX 01 00:00:00\nTRACK 02 AUDIO\nINDEX 01 00:30:00\n"
    (music / "disc.cue").write_text(f'FILE "disc.wav" WAVE\n{tracks}')
    later = rip(songs[0], tmp_path / "-later.opus", "-b:a", "64k", "-af", "adelay=2345:all=1")
    cut = rip(songs[1], tmp_path / "cut.mp3", "-b:a", "128k", "-af", "atrim=start=2.9")
    other = rip(songs[2], tmp_path / "other.mp3")
    (tmp_path / "notes.mp3").write_text("not music")
    data = ["--data", tmp_path / "data"]

    def have(*files):
        return earshot("have", *data, *files)

    assert (have(cut).returncode, "no library" in have(cut).stderr) == (2, True)
    earshot("scan", "--music", music, *data)
    assert (have(cut).returncode, "scan --fingerprint" in have(cut).stderr) == (2, True)
    assert "Fingerprinted 4 tracks" in earshot("scan", "--music", music, *data, "--fingerprint").stdout
    shutil.move(music / "one.flac", music / "moved.flac")
    assert "Fingerprinted 0 tracks" in earshot("scan", "--music", music, *data, "--fingerprint").stdout

    found = have(later, cut, tone)
    assert (found.returncode, "Maxstack - Coherence (moved.flac" in found.stdout) == (0, True)
    copies = json.loads(have("--json", "--", later).stdout)["copies"]
    assert {(copy["file"]["path"], copy.get("number")) for copy in copies} == {
        ("moved.flac", None),
        ("disc.wav", 2),
    }
    mixed = have(cut, other)
    assert (mixed.returncode, f"{other}: not in the library" in mixed.stdout) == (1, True)
    assert have(make_track(tmp_path / "higher.mp3", "-af", "asetrate=88200", seconds=10)).returncode == 1
    for bad, cause in [(tmp_path / "notes.mp3", "not audio"), (tmp_path / "gone.mp3", "cannot be opened")]:
        result = have(bad, cut)
        assert (result.returncode, cause in result.stderr, "in the library" in result.stdout) == (
            2,
            True,
            True,
        )
    assert have().returncode == 2


def test_the_job_runs_at_low_priority_and_goes_on_after_a_restart(tmp_path, music, songs):
    for number in range(6):
        (music / f"{number}.ogg").symlink_to(songs[number % 3])

    def is_listening_nicely(server):
        for child in children(server.process):
            try:
                if b"chromaprint" in (child / "cmdline").read_bytes():
                    return os.getpriority(os.PRIO_PROCESS, int(child.name)) == 19
            except OSError:
                continue

    with Server(tmp_path, music, EARSHOT_FINGERPRINT="true") as server:
        eventually(lambda: is_listening_nicely(server))
        server.stop()
        assert server.sql("SELECT count(*) FROM fingerprint")[0][0] < 6
        server.start()
        groups = server.scanned().client().get("/api/v1/duplicates").json()["items"]
        assert [len(group["copies"]) for group in groups] == [2, 2, 2]
        assert earshot("have", songs[0], "--data", server.data).returncode == 0


def test_a_hidden_copy_stays_in_playlists_and_returns_when_the_best_one_goes(tmp_path, music, songs):
    rip(songs[0], music / "a/lossy.mp3", title="Lossy", artist="Ann", album="Phone")
    rip(songs[0], music / "b/best.flac", title="Best", artist="Bob", album="Shelf")
    with Server(tmp_path, music, EARSHOT_FINGERPRINT="true") as server:
        client, items = server.scanned().client(), server.by_title()
        server.add_playlist("Mix", [items["Lossy"]])
        (group,) = client.get("/api/v1/duplicates").json()["items"]
        assert [copy["track"]["item"]["title"] for copy in group["copies"]] == ["Best", "Lossy"]

        client.post("/api/v1/duplicates/hide", json={"items": [items["Best"]["id"]]}).raise_for_status()
        assert list(server.by_title()) == ["Best"]
        assert client.get("/api/v1/search?q=lossy").json()["total"] == 0
        assert server.playlists()["Mix"] == ["Lossy"]
        shutil.move(music / "b", tmp_path / "away")
        eventually(lambda: list(server.by_title()) == ["Lossy"])
        shutil.move(tmp_path / "away", music / "b")
        eventually(lambda: list(server.by_title()) == ["Best"])


def test_a_named_demo_is_recognised_even_after_its_file_has_gone(tmp_path, music, songs):
    rip(songs[0], music / "tape/side a.wav")
    rip(songs[1], music / "tape/side b.wav")
    with Server(tmp_path, music, EARSHOT_FINGERPRINT="true") as server:
        client, demo = server.scanned().client(), server.by_title()["side a"]["id"]
        changes = [{"field": "title", "value": "月光 (demo)"}, {"field": "artist", "value": "许美静"}]
        client.post("/api/v1/tags", json={"tracks": {"items": [demo]}, "changes": changes}).raise_for_status()
        shutil.rmtree(music / "tape")
        eventually(lambda: not server.by_title())

        second = rip(songs[0], tmp_path / "new/unknown.m4a", "-b:a", "96k", "-af", "atrim=start=1.3")
        shutil.move(second.parent, music)
        (concern,) = eventually(lambda: client.get("/api/v1/attention/recognised").json()["items"])
        assert concern["offer"]["title"] == "月光 (demo)"
        client.post(f"/api/v1/tracks/{concern['track']['item']['id']}/adopt", json={"source": demo})
        assert server.by_title()["月光 (demo)"]["artist"] == "许美静"
        assert client.get("/api/v1/attention").json()["recognised"] == 0


def test_a_name_given_in_one_music_folder_is_not_offered_to_someone_without_it(tmp_path, music, songs):
    private = rip(songs[0], tmp_path / "private/side a.wav").parent
    rip(songs[0], music / "unknown.flac")
    with Server(tmp_path, [private, music], EARSHOT_FINGERPRINT="true") as server:
        owner, items = server.scanned().client(), server.by_title()
        source, copy = items["side a"]["id"], items["unknown"]["id"]
        changes = [{"field": "title", "value": "Secret"}]
        owner.post(
            "/api/v1/tags", json={"tracks": {"items": [source]}, "changes": changes}
        ).raise_for_status()
        eventually(lambda: owner.get("/api/v1/attention").json()["recognised"] == 1)
        folders = owner.get("/api/v1/users").json()["folders"]
        shared = [folder["number"] for folder in folders if folder["path"] == str(music)]
        rights = {"mayEdit": True, "mayCreate": False, "folders": shared}
        owner.post("/api/v1/users", json={"username": "bob", "password": PASSWORD, "rights": rights})

        bob = server.client("bob")
        assert bob.get("/api/v1/attention").json()["recognised"] == 0
        assert bob.post(f"/api/v1/tracks/{copy}/adopt", json={"source": source}).status_code == 404
