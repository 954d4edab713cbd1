"""Encode and measure audio with ffmpeg."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

FFMPEG = ["ffmpeg", "-nostdin", "-v", "error"]
ENCODERS = {
    "mp3": "-c:a libmp3lame -b:a 32k -id3v2_version 0",
    "flac": "-c:a flac",
    "m4a": "-c:a aac -b:a 32k",
    "opus": "-c:a libopus -b:a 24k",
    "ogg": "-c:a libvorbis",
    "wav": "-c:a pcm_s16le",
}


@cache
def tone(extension: str, seconds: int) -> bytes:
    """An untagged file."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, f"tone.{extension}")
        options = f"-f lavfi -i sine=440:d={seconds} -bitexact {ENCODERS[extension]}"
        subprocess.run([*FFMPEG, *options.split(), path], check=True)
        return path.read_bytes()


def playing_time(audio: bytes) -> float:
    """The seconds of sound that these bytes decode to; 0 if they are not audio."""
    rate = 8000
    with tempfile.NamedTemporaryFile() as file:
        file.write(audio)
        file.flush()
        command = [
            *FFMPEG,
            "-i",
            file.name,
            "-f",
            "u8",
            "-ac",
            "1",
            "-ar",
            str(rate),
            "-",
        ]
        return len(subprocess.run(command, capture_output=True, check=False).stdout) / rate
