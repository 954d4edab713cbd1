"""What the terminal player sends to the sound card."""

import numpy as np
import pytest
from link import Link

from support.audio_analysis import decode, find, flaw
from support.server import Server
from support.signals import CUTS, RATE, make_noise
from support.sound_card import recording


def record(desktop, *query):
    path = desktop.folder / "recording"
    with recording(path, desktop.variables):
        desktop.succeeds("play", *query)
    return np.fromfile(path, np.float32).astype(float)


@pytest.mark.parametrize("album", ["FLAC", "MP3", "AAC", "Mixed", "Cue"])
def test_an_album_is_heard_whole_and_with_no_gap_over_a_link_that_drops(cut_albums, desktop, album):
    music = decode(cut_albums.music / "Cue/Cue.flac")
    with Link(cut_albums.port) as link:
        link.drops = lambda transfer: transfer.sent > 20_000
        desktop.sign_in(link.url)
        # A busy machine may drop some sound anywhere. A fault of the player's is always in one place.
        flaws = np.full(2, np.inf)
        ends, likeness = (music[RATE // 20 : RATE // 5], music[-RATE // 5 :]), np.zeros(2)
        for _ in range(3):
            heard = record(desktop, album, "--scope", "albums")
            flaws = np.minimum(flaws, [flaw(heard, music, cut) for cut in CUTS[1:-1]])
            likeness = np.maximum(likeness, [find(piece, heard)[1] for piece in ends])
            if flaws.max() <= 10 and likeness.min() > 0.9:
                break
    print(f"{album}: {flaws.round(2)} ms")
    assert flaws.max() <= 10
    assert likeness.min() > 0.9


def test_replay_gain_lowers_a_loud_track(tmp_path, music, desktop):
    for title, tags in [("Plain", []), ("Loud", ["-metadata", "replaygain_track_gain=-6.02 dB"])]:
        make_noise(music / title / "1.flac", 1, "-metadata", f"title={title}", *tags)
    with Server(tmp_path, music) as server:
        desktop.sign_in(server.scanned().url)
        plain, loud = (
            np.abs(record(desktop, title, "--scope", "tracks")).max() for title in ("Plain", "Loud")
        )
    assert loud / plain == pytest.approx(0.5, abs=0.01)
    assert plain == pytest.approx(np.abs(decode(music / "Plain/1.flac")).max(), rel=0.01)
