"""Makes sound in which every moment can be told from every other, and measures what became of it."""

import os
import struct
from pathlib import Path

import numpy as np
import pytest
from harness import ffmpeg, make_track

RATE = 44100

# Run before signing in, these make the app ask for AAC in place of FLAC, and play it from its address.
WITHOUT_FLAC = """
const { canPlayType } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.canPlayType = function (type) {
    return type === "audio/flac" ? "" : canPlayType.call(this, type);
};
"""
WITHOUT_MEDIA_SOURCE = "MediaSource.isTypeSupported = () => false;"


def make_noise(path, seconds, *options, seed=1, rate=RATE):
    """Low enough in pitch for a lossy codec to keep its waveform."""
    path.parent.mkdir(parents=True, exist_ok=True)
    noise = f"anoisesrc=d={seconds}:r={rate}:seed={seed},lowpass=1500,lowpass=1500"
    ffmpeg("-f", "lavfi", "-i", noise, "-ac", "2", "-aac_coder", "fast", *options, path)
    return path


def make_long_ape(path, seconds):
    """FFmpeg cannot write Monkey's Audio, so this repeats the one-second frame of a public sample."""
    if "EARSHOT_FIXTURES" not in os.environ:
        pytest.skip("EARSHOT_FIXTURES is not set.")
    sample = (Path(os.environ["EARSHOT_FIXTURES"]) / "audio/mediafile/empty.ape").read_bytes()
    header, frame = bytearray(sample[:76]), sample[80:]
    struct.pack_into("<3I", header, 16, 4 * seconds, 0, len(frame) * seconds)
    struct.pack_into("<3I", header, 56, RATE, RATE, seconds)
    places = [76 + 4 * seconds + number * len(frame) for number in range(seconds)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header + struct.pack(f"<{seconds}I", *places) + frame * seconds)
    return path


def write_cue(path, starts):
    """A sheet beside the file. `starts` gives each title's minutes, seconds and 75ths."""
    tracks = [
        f'TRACK {number} AUDIO\nTITLE "{title}"\nINDEX 01 {start}'
        for number, (title, start) in enumerate(starts.items(), 1)
    ]
    path.with_suffix(".cue").write_text(
        "\n".join([f'TITLE "{path.stem}"', f'FILE "{path.name}" WAVE', *tracks])
    )


def make_long_disc(path):
    """An hour, whose track "Long" is thirty minutes of it and "Short" twenty seconds."""
    if path.suffix == ".ape":
        make_long_ape(path, 3600)
    else:
        make_track(path, "-ar", "11025", "-compression_level", "0", seconds=3600)
    write_cue(path, {"Opener": "00:00:00", "Long": "20:00:11", "Short": "50:00:30", "Encore": "50:20:00"})


def parts_made(server):
    return len(list(server.data.glob("cache/audio/*-aac*-[0-9]*")))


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
