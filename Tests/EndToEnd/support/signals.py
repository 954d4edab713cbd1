"""Makes sound in which every moment can be told from every other."""

import os
import shutil
import struct
from pathlib import Path

import pytest

from support.music import ffmpeg, make_track
from support.prepared import prepared
from support.server import Server

RATE = 44100

# In samples. They are whole frames of a CD, for the cue sheet, and of no codec.
CUTS = [0, 113 * 588, 226 * 588, 280 * 588]
ALBUMS = {
    "FLAC": ["flac"] * 3,
    "MP3": ["mp3"] * 3,
    "AAC": ["m4a"] * 3,
    "Mixed": ["mp3", "flac", "m4a"],
}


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
        options = ["-ar", "11025", "-compression_level", "0"]
        hour = prepared("hour", lambda folder: make_track(folder / "hour.flac", *options, seconds=3600))
        shutil.copy(hour / "hour.flac", path)
    write_cue(path, {"Opener": "00:00:00", "Long": "20:00:11", "Short": "50:00:30", "Encore": "50:20:00"})


def parts_made(server):
    return len(list(server.data.glob("cache/audio/*-aac*-[0-9]*")))


@pytest.fixture(scope="session")
def cut_albums(tmp_path_factory):
    """One recording, cut into three tracks in each format."""

    def fill(music):
        disc = make_noise(music / "Cue/Cue.flac", CUTS[-1] / RATE, "-sample_fmt", "s16")
        write_cue(disc, {"Cue 1": "00:00:00", "Cue 2": "00:01:38", "Cue 3": "00:03:01"})
        for album, extensions in ALBUMS.items():
            (music / album).mkdir()
            for number, extension in enumerate(extensions, 1):
                cut = f"atrim=start_sample={CUTS[number - 1]}:end_sample={CUTS[number]},asetpts=N/SR/TB"
                tags = [f"title={album} {number}", f"album={album}", f"track={number}"]
                metadata = [word for tag in tags for word in ("-metadata", tag)]
                ffmpeg("-i", disc, "-af", cut, *metadata, music / album / f"{number}.{extension}")

    with Server(tmp_path_factory.mktemp("cut-albums"), prepared("cut-albums", fill)) as server:
        yield server.scanned()
