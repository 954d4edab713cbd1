"""`earshot have`, on real music that is heard again in other encodings."""

import json
import shutil

import pytest

from support.music import ffmpeg, make_track, rip
from support.processes import earshot

pytestmark = pytest.mark.background


def test_have_says_by_its_status_whether_the_library_has_every_file(tmp_path, music, demo_songs):
    rip(demo_songs[0], music / "one.flac", title="Coherence", artist="Maxstack")
    tone = make_track(music / "tone.mp3", seconds=5)
    ffmpeg(
        "-t",
        "30",
        "-i",
        demo_songs[1],
        "-t",
        "30",
        "-i",
        demo_songs[0],
        "-lavfi",
        "concat=v=0:a=1",
        music / "disc.wav",
    )
    tracks = "TRACK 01 AUDIO\nINDEX 01 00:00:00\nTRACK 02 AUDIO\nINDEX 01 00:30:00\n"
    (music / "disc.cue").write_text(f'FILE "disc.wav" WAVE\n{tracks}')
    later = rip(demo_songs[0], tmp_path / "-later.opus", "-b:a", "64k", "-af", "adelay=2345:all=1")
    cut = rip(demo_songs[1], tmp_path / "cut.mp3", "-b:a", "128k", "-af", "atrim=start=2.9")
    other = rip(demo_songs[2], tmp_path / "other.mp3")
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
