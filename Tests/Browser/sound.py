"""Makes sound in which every moment can be told from every other, and measures what became of it."""

import os
import struct
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from harness import Server, eventually, ffmpeg, make_track, running

RATE = 44100

# In samples. They are whole frames of a CD, for the cue sheet, and of no codec.
CUTS = [0, 113 * 588, 226 * 588, 280 * 588]
ALBUMS = {
    "FLAC": ["flac"] * 3,
    "MP3": ["mp3"] * 3,
    "AAC": ["m4a"] * 3,
    "Mixed": ["mp3", "flac", "m4a"],
}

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


def flaw(recording, music, cut):
    """In milliseconds: the time gained or lost over a join, or the longest silence in it, if that is more."""
    near, far = RATE // 25, RATE // 8
    before, likeness_before = find(music[cut - far : cut - near], recording)
    after, likeness_after = find(music[cut + near : cut + far], recording)
    if min(likeness_before, likeness_after) < 0.9 or after <= before:
        return np.inf
    sounding = np.flatnonzero(np.abs(recording[before:after]) > music.std() / 50)
    return max(abs(after - before - far - near), np.diff(sounding).max() - 1) * 1000 / RATE


@contextmanager
def recording(path, sound_card):
    """Writes what the card plays to a file, until a moment after the block has ended."""
    command = ["parec", "--device=card.monitor", "--format=float32le", "--channels=1", f"--rate={RATE}"]
    with path.open("wb") as file, running([*command, "--latency-msec=200"], env=sound_card, stdout=file):
        eventually(lambda: path.stat().st_size)
        yield
        size = path.stat().st_size
        eventually(lambda: path.stat().st_size > size + RATE)


@pytest.fixture(scope="session")
def cut_albums(tmp_path_factory):
    """One recording, cut into three tracks in each format."""
    folder = tmp_path_factory.mktemp("albums")
    disc = make_noise(folder / "music/Cue/Cue.flac", CUTS[-1] / RATE, "-sample_fmt", "s16")
    write_cue(disc, {"Cue 1": "00:00:00", "Cue 2": "00:01:38", "Cue 3": "00:03:01"})
    for album, extensions in ALBUMS.items():
        (folder / "music" / album).mkdir()
        for number, extension in enumerate(extensions, 1):
            cut = f"atrim=start_sample={CUTS[number - 1]}:end_sample={CUTS[number]},asetpts=N/SR/TB"
            tags = [f"title={album} {number}", f"album={album}", f"track={number}"]
            metadata = [word for tag in tags for word in ("-metadata", tag)]
            ffmpeg("-i", disc, "-af", cut, *metadata, folder / "music" / album / f"{number}.{extension}")
    with Server(folder, folder / "music") as server:
        yield server.scanned()
