"""Times how soon converted audio starts and seeks from an empty cache, beside FFmpeg converting it whole."""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from servers import Earshot, earshot

ROUNDS = 3
TRACK_SECONDS = 300
# A disc image is an hour long, and the track that is timed lies this far into it.
CUE_SECONDS = 2400
FORMATS = {"flac": ["-sample_fmt", "s16"], "mp3": ["-q:a", "0"], "ogg": ["-q:a", "6"]}
SOME_SECONDS_OF_SOUND = 64 * 1024


def ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-v", "error", "-y", *arguments], check=True)


def make_music(recording: Path, discs: list[Path], music: Path) -> dict[str, list[str | Path]]:
    """Returns each track's title, with the options that make FFmpeg read it."""
    music.mkdir()
    looped: list[str | Path] = ["-stream_loop", "-1", "-i", recording, "-map_metadata", "-1", "-ar", "44100"]
    inputs: dict[str, list[str | Path]] = {}
    for extension, options in FORMATS.items():
        path = music / f"track.{extension}"
        ffmpeg(*looped, "-t", str(TRACK_SECONDS), *options, "-metadata", f"title={extension}", path)
        inputs[extension] = ["-i", path]

    ffmpeg(*looped, "-t", "3600", *FORMATS["flac"], music / "disc0.flac")
    for number, disc in enumerate(discs, 1):
        shutil.copy(disc, music / f"disc{number}{disc.suffix}")
    for path in sorted(music.glob("disc*")):
        title = f"cue track in {path.suffix[1:]}"
        starts = {"before": 0, title: CUE_SECONDS, "after": CUE_SECONDS + TRACK_SECONDS}
        tracks = [
            f'TRACK {number} AUDIO\nTITLE "{name}"\nINDEX 01 {start // 60}:00:00'
            for number, (name, start) in enumerate(starts.items(), 1)
        ]
        path.with_suffix(".cue").write_text("\n".join([f'FILE "{path.name}" WAVE', *tracks]))
        inputs[title] = ["-ss", str(CUE_SECONDS), "-t", str(TRACK_SECONDS), "-i", path]
    return inputs


def addresses(server: Earshot) -> dict[str, str]:
    """Of each track's audio, by title and without the profile."""
    albums = json.loads(server.get("/api/v1/albums"))["items"]
    lists = [json.loads(server.get(f"/api/v1/albums/{album['id']}/tracks"))["items"] for album in albums]
    items = [track["item"] for tracks in lists for track in tracks]
    return {item["title"]: f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}" for item in items}


def read(server: Earshot, path: str, start: int) -> None:
    wanted = {"Range": f"bytes={start}-{start + SOME_SECONDS_OF_SOUND - 1}"}
    server.connection.request("GET", path, headers=server.headers | wanted)
    if len(server.connection.getresponse().read()) != SOME_SECONDS_OF_SOUND:
        raise RuntimeError(f"{path} did not give {wanted}")


def seconds(work: Callable[[], None]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(server: Earshot, address: str, source: list[str | Path], scratch: Path) -> list[float]:
    shutil.rmtree(scratch / "earshot/cache/audio", ignore_errors=True)
    whole = partial(
        ffmpeg, *source, "-c:a", "aac", "-aac_coder", "fast", "-b:a", "256k", scratch / "whole.m4a"
    )
    start = seconds(partial(read, server, f"{address}/aac256", 0))
    seek = seconds(partial(read, server, f"{address}/aac256", TRACK_SECONDS * 32_000 * 2 // 3))
    shutil.rmtree(scratch / "earshot/cache/audio")
    return [seconds(whole), start, seek, seconds(partial(read, server, f"{address}/remux", 0))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", type=Path, help="any piece of music, which is looped")
    parser.add_argument(
        "discs", type=Path, nargs="*", help="images of an hour in formats that FFmpeg cannot write"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        inputs = make_music(arguments.recording, arguments.discs, scratch / "music")
        with earshot(scratch / "music", scratch) as server:
            found = addresses(server)
            print("| five minutes of | FFmpeg, whole | `aac256` starts | seeks | `remux` starts |")
            print("|---|---|---|---|---|")
            for title, source in inputs.items():
                rounds = [measure(server, found[title], source, scratch) for _ in range(ROUNDS)]
                whole, *ours = (statistics.median(column) for column in zip(*rounds, strict=True))
                cells = " | ".join(f"{one:.2f} s ({one / whole:.2f}×)" for one in ours)
                print(f"| {title} | {whole:.2f} s | {cells} |", flush=True)


if __name__ == "__main__":
    main()
