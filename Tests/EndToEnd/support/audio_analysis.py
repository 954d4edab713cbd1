"""Measures what became of a sound."""

import numpy as np

from support.music import ffmpeg
from support.signals import RATE


def decode(path, rate=RATE):
    """The first channel, from time 0: in fragmented MP4, FFmpeg would keep the encoder's delay before it."""
    samples = ffmpeg(
        "-copyts", "-i", path, "-af", "atrim=start=0,pan=mono|c0=c0", "-ar", str(rate), "-f", "f32le", "-"
    )
    return np.frombuffer(samples, np.float32).astype(float)


def find(piece, recording):
    """Where the piece fits best, and how well, from 0 to 1."""
    size = 1 << (len(recording) + len(piece)).bit_length()
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.conj(np.fft.rfft(piece, size)), size)
    place = int(products[: len(recording) - len(piece)].argmax())
    match = recording[place : place + len(piece)]
    return place, products[place] / max(np.linalg.norm(piece) * np.linalg.norm(match), 1e-9)


def flaw(recording, music, cut):
    """In milliseconds: the time gained or lost over a join, or the longest silence in it, if that is more."""
    near, far = RATE // 25, RATE // 8
    before, likeness_before = find(music[cut - far : cut - near], recording)
    after, likeness_after = find(music[cut + near : cut + far], recording)
    if min(likeness_before, likeness_after) < 0.9 or after <= before:
        return np.inf
    sounding = np.flatnonzero(np.abs(recording[before:after]) > music.std() / 50)
    return max(abs(after - before - far - near), np.diff(sounding).max() - 1) * 1000 / RATE
