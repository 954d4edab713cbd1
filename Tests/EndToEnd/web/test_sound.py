"""Records what Chromium sends to the sound card, and compares it with the files."""

import subprocess

import numpy as np

from support.music import ffmpeg
from support.processes import running
from support.web_app import DESKTOP, App

RATE = 8000


def record(sound_card, seconds):
    command = ["parec", "--device=card.monitor", "--format=float32le", "--channels=1", f"--rate={RATE}"]
    with running([*command, "--latency-msec=50"], env=sound_card, stdout=subprocess.PIPE) as recorder:
        samples = np.frombuffer(recorder.stdout.read(4 * RATE * (seconds + 2)), np.float32)
    # The start may still hold what was playing before.
    return samples[2 * RATE :].astype(float)


def locate(recording, path):
    """Where in the file the recording fits best, in seconds, and how well, from 0 to 1.

    It is the best of the one-second pieces, since a busy machine may leave a gap in a recording.
    """
    music = np.frombuffer(ffmpeg("-i", path, "-ac", "1", "-ar", str(RATE), "-f", "f32le", "-"), np.float32)
    music = music.astype(float)
    length, size = RATE, 1 << len(music).bit_length()
    energy = np.cumsum(music**2)
    loudness = np.sqrt(np.maximum(energy[length:] - energy[:-length], 1e-4))
    spectrum = np.fft.rfft(music, size)
    matches = []
    for index, piece in enumerate(recording.reshape(-1, length)):
        products = np.fft.irfft(spectrum * np.conj(np.fft.rfft(piece, size)), size)[: len(loudness)]
        likeness = products / loudness / max(np.linalg.norm(piece), 1e-9)
        matches.append((likeness.max(), (likeness.argmax() - index * length) / RATE))
    likeness, seconds = max(matches)
    return seconds, likeness


def test_the_browser_plays_that_music_from_that_place(demo, demo_music, launch, sound_card):
    with launch(env=sound_card, ignore_default_args=["--mute-audio"]) as browser:
        app = App(browser.new_page(**DESKTOP)).sign_in(demo)
        app.albums.filter(has_text="Original Soundtrack").click()
        app.play("Coherence")
        app.seek(90)
        app.hears("Coherence")
        recording = record(sound_card, seconds=4)
        reached = app.audio("currentTime")

    place, likeness = locate(recording, demo_music / "Coherence.ogg")
    _, other = locate(recording, demo_music / "Awakening.ogg")
    print(f"Coherence at {place:.1f} s: {likeness:.3f}. Awakening: {other:.3f}.")
    assert other < 0.95 < likeness
    assert 90 <= place <= reached
