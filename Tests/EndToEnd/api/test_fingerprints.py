"""Real music, heard again in other encodings: the background job, duplicates and offers."""

import os
import shutil

import pytest

from support.music import rip
from support.processes import children, earshot
from support.server import PASSWORD, Server
from support.waiting import eventually

pytestmark = pytest.mark.background


def test_the_job_runs_at_low_priority_and_goes_on_after_a_restart(tmp_path, music, demo_songs):
    for number in range(6):
        (music / f"{number}.ogg").symlink_to(demo_songs[number % 3])

    def is_listening_nicely(server):
        for child in children(server.process):
            try:
                if b"chromaprint" in (child / "cmdline").read_bytes():
                    return os.getpriority(os.PRIO_PROCESS, int(child.name)) == 19
            except OSError:
                continue

    # FFmpeg waits while this file exists, so that the job cannot end before the server does.
    hold, program = tmp_path / "hold", tmp_path / "ffmpeg"
    hold.touch()
    program.write_text(
        f'#!/bin/sh\nwhile [ -e {hold} ]; do sleep 0.1; done\nexec {shutil.which("ffmpeg")} "$@"\n'
    )
    program.chmod(0o755)

    with Server(
        tmp_path, music, EARSHOT_FINGERPRINT="true", PATH=f"{tmp_path}:{os.environ['PATH']}"
    ) as server:
        eventually(lambda: is_listening_nicely(server))
        server.stop()
        assert server.sql("SELECT count(*) FROM fingerprint")[0][0] < 6
        hold.unlink()
        server.start()
        groups = server.scanned().client().get("/api/v1/duplicates").json()["items"]
        assert [len(group["copies"]) for group in groups] == [2, 2, 2]
        assert earshot("have", demo_songs[0], "--data", server.data).returncode == 0


def test_a_hidden_copy_stays_in_playlists_and_returns_when_the_best_one_goes(tmp_path, music, demo_songs):
    rip(demo_songs[0], music / "a/lossy.mp3", title="Lossy", artist="Ann", album="Phone")
    rip(demo_songs[0], music / "b/best.flac", title="Best", artist="Bob", album="Shelf")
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


def test_a_named_demo_is_recognised_even_after_its_file_has_gone(tmp_path, music, demo_songs):
    rip(demo_songs[0], music / "tape/side a.wav")
    rip(demo_songs[1], music / "tape/side b.wav")
    with Server(tmp_path, music, EARSHOT_FINGERPRINT="true") as server:
        client, demo = server.scanned().client(), server.by_title()["side a"]["id"]
        changes = [{"field": "title", "value": "月光 (demo)"}, {"field": "artist", "value": "许美静"}]
        client.post("/api/v1/tags", json={"tracks": {"items": [demo]}, "changes": changes}).raise_for_status()
        shutil.rmtree(music / "tape")
        eventually(lambda: not server.by_title())

        second = rip(demo_songs[0], tmp_path / "new/unknown.m4a", "-b:a", "96k", "-af", "atrim=start=1.3")
        shutil.move(second.parent, music)
        (concern,) = eventually(lambda: client.get("/api/v1/attention/recognised").json()["items"])
        assert concern["offer"]["title"] == "月光 (demo)"
        client.post(f"/api/v1/tracks/{concern['track']['item']['id']}/adopt", json={"source": demo})
        assert server.by_title()["月光 (demo)"]["artist"] == "许美静"
        assert client.get("/api/v1/attention").json()["recognised"] == 0


def test_a_name_given_in_one_music_folder_is_not_offered_to_someone_without_it(tmp_path, music, demo_songs):
    private = rip(demo_songs[0], tmp_path / "private/side a.wav").parent
    rip(demo_songs[0], music / "unknown.flac")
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
