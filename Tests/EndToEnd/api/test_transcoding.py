"""Conversions over HTTP: what they decode to, how little is made for a request, and what runs meanwhile."""

import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest

from support.audio_analysis import decode
from support.music import make_track
from support.server import PASSWORD, Server
from support.signals import RATE, make_long_disc, make_noise
from support.waiting import eventually

pytestmark = pytest.mark.background

SEGMENT = 512 * 1024
SOURCES = {
    "flac": (20.123, RATE, ["-sample_fmt", "s16"]),
    "96k.flac": (20.5, 96000, []),
    "32k.wav": (20.5, 32000, []),
    "mp3": (20.123, RATE, ["-q:a", "4"]),
    "m4a": (20.1, RATE, []),
    "opus": (20.123, 48000, ["-compression_level", "0"]),
    # Seeking in these is not exact, and they are long enough to need a working copy.
    "ogg": (75.123, RATE, []),
    "wma": (75, RATE, []),
}


def address(item, profile):
    return f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/{profile}"


class FFmpegSpy:
    """A folder for PATH whose `ffmpeg` notes each start, and then waits for as long as `hold` is there."""

    def __init__(self, folder):
        self.program, self.starts, self.hold = folder / "ffmpeg", folder / "starts", folder / "hold"
        self.path = f"{folder}:{os.environ['PATH']}"
        self.starts.touch()
        self.program.write_text(
            f"#!/bin/sh\necho $$ >>{self.starts}\n[ -e {self.hold} ] && exec sleep 3600\n"
            f'exec {shutil.which("ffmpeg")} "$@"\n'
        )
        self.program.chmod(0o755)

    def started(self):
        return self.starts.read_text().split()

    def running(self):
        return [one for one in self.started() if Path(f"/proc/{one}").exists()]


@pytest.fixture
def spy(tmp_path):
    return FFmpegSpy(tmp_path)


@pytest.fixture(scope="module")
def formats(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")
    for name, (seconds, rate, options) in SOURCES.items():
        make_noise(folder / f"music/a.{name}", seconds, *options, "-metadata", f"title={name}", rate=rate)
    with Server(folder, folder / "music") as server:
        yield server.scanned()


def assert_same_sound(made, source, spare=0, noise=0.08):
    """No 5 ms may stand out as a click would, and none may be early or late by as much as a sample."""
    assert len(source) - 2 <= len(made) <= len(source) + spare
    length = (len(source) - 1024) // 256 * 256
    errors = (made[:length] - source[:length]).reshape(-1, 256).std(axis=1)[4:] / source.std()
    print(f"Error: median {np.median(errors):.3f}, worst {errors.max():.3f} at {errors.argmax() * 256}")
    assert np.median(errors) < noise
    assert errors.max() < np.median(errors) + 0.1


def rate_of(path):
    entries = ["-show_entries", "stream=sample_rate", "-of", "csv=p=0"]
    return int(subprocess.check_output(["ffprobe", "-v", "error", *entries, path]))


@pytest.mark.parametrize("name", SOURCES)
def test_the_parts_of_a_transcode_decode_as_one_recording(formats, tmp_path, name):
    made = tmp_path / "made.m4a"
    made.write_bytes(formats.api.get(address(formats.by_title()[name], "aac192")).raise_for_status().content)
    rate = rate_of(made)
    source = decode(formats.music / f"a.{name}", rate)
    # FFmpeg decodes the padding at the end of an MP4 file too, and WMA states its length only roughly.
    assert_same_sound(decode(made, rate), source[: -1024 if name == "m4a" else None], spare=4096)


@pytest.mark.parametrize("kilobits", [256, 192, 128, 96])
def test_aac_keeps_to_its_rate(formats, kilobits):
    reply = formats.api.get(address(formats.by_title()["flac"], f"aac{kilobits}"))
    assert reply.headers["content-type"] == "audio/mp4"
    assert kilobits < len(reply.content) * 8 / 20.123 / 1000 < kilobits * 1.07


@pytest.mark.parametrize(
    ("codec", "kilobits", "name"),
    [("mp3", 128, "flac"), ("mp3", 320, "96k.flac"), ("opus", 128, "flac"), ("opus", 256, "96k.flac")],
)
def test_mp3_and_opus_decode_without_a_complaint_to_the_exact_length(
    formats, tmp_path, codec, kilobits, name
):
    wishes = {"id": formats.by_title()[name]["id"], "format": codec, "maxBitRate": kilobits}
    reply = formats.client(None).get("/rest/stream", params={"u": "admin", "p": PASSWORD} | wishes)
    made = tmp_path / f"made.{codec}"
    made.write_bytes(reply.content)
    checks = [
        "ffmpeg",
        "-v",
        "warning",
        "-err_detect",
        "crccheck+bitstream+buffer",
        "-i",
        made,
        "-f",
        "null",
        "-",
    ]
    assert subprocess.run(checks, capture_output=True, check=True).stderr == b""
    rate = rate_of(made)
    assert_same_sound(decode(made, rate), decode(formats.music / f"a.{name}", rate))


@pytest.mark.parametrize("kind", ["flac", "ape"])
def test_the_middle_of_a_cue_track_in_a_large_file_is_made_without_the_rest(tmp_path, music, spy, kind):
    make_long_disc(music / f"disc.{kind}")
    with Server(tmp_path, music, PATH=spy.path) as server:
        client, items = server.scanned().client(), server.by_title()
        url = address(items["Long"], "aac128")
        first = client.get(url, headers={"Range": "bytes=0-1"})
        length = int(first.headers["content-range"].partition("/")[2])
        middle = client.get(url, headers={"Range": f"bytes={length // 2}-{length // 2 + 200_000}"})
        assert (first.status_code, middle.status_code, b"moof" in middle.content) == (206, 206, True)
        assert first.headers["etag"] == middle.headers["etag"]
        # Of the two hundred parts of those thirty minutes.
        assert length > 1800 * 16_000
        assert len(spy.started()) <= 4

        for profile in ("aac256", "flac"):
            (tmp_path / profile).write_bytes(client.get(address(items["Short"], profile)).content)
        # The sample of Monkey's Audio is mostly highs that AAC blurs. Out of step, the error would be 1.4.
        noise = 0.4 if kind == "ape" else 0.08
        assert_same_sound(decode(tmp_path / "aac256"), decode(tmp_path / "flac"), spare=2048, noise=noise)


def test_a_manifest_describes_the_bytes_and_is_worked_out_once(tmp_path, music, spy):
    make_noise(music / "a.flac", 25)
    with Server(tmp_path, music, PATH=spy.path) as server:
        client = server.scanned().client()
        (item,) = server.items(client)
        for profile in ("original", "remux", "flac", "aac256"):
            manifest = client.get(f"{address(item, profile)}/manifest").json()
            reply = client.get(address(item, profile))
            content = reply.content
            assert len(content) > SEGMENT
            assert manifest == {
                "edition": reply.headers["etag"].strip('"'),
                "mediaType": reply.headers["content-type"],
                "length": len(content),
                "hashes": [
                    sha256(content[at : at + SEGMENT]).hexdigest() for at in range(0, len(content), SEGMENT)
                ],
            }
        (server.data / "cache/audio" / f"{item['id']}-{manifest['edition']}-1").unlink()
        count = len(spy.started())
        assert client.get(f"{address(item, 'aac256')}/manifest").json() == manifest
        assert len(spy.started()) == count

        spy.program.write_text(spy.program.read_text() + "# Another version.\n")
        assert client.head(address(item, "aac256")).headers["etag"] != reply.headers["etag"]


def ask(stack, server, client, path):
    """Sends a request, and hangs up when the stack is closed."""
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    head = f"GET {path} HTTP/1.1\r\nHost: test\r\nAuthorization: {client.headers['Authorization']}\r\n\r\n"
    connection.sendall(head.encode())


def test_processes_are_bounded_and_end_when_their_listeners_leave(tmp_path, music, spy):
    limit = max(os.cpu_count(), 2)
    make_track(music / "0.flac", seconds=12)
    for number in range(1, limit + 2):
        shutil.copy(music / "0.flac", music / f"{number}.flac")
    with Server(tmp_path, music, PATH=spy.path) as server:
        client = server.scanned().client()
        urls = [address(item, "aac96") for item in server.items(client)]
        for url in urls:
            client.head(url).raise_for_status()
        spy.hold.touch()
        with ExitStack() as stack:
            for url in urls:
                ask(stack, server, client, url)
            bound = max(min(len(os.sched_getaffinity(0)), limit), 2)
            eventually(lambda: len(spy.running()) >= 2)
            for url in urls:
                client.get(url, headers={"Range": "bytes=0-99"}).raise_for_status()
                assert len(spy.running()) <= bound
        eventually(lambda: not spy.running())


def test_manifests_leave_a_process_to_whoever_is_listening(tmp_path, music, spy):
    make_track(music / "a.flac", seconds=12)
    with Server(tmp_path, music, PATH=spy.path) as server, ExitStack() as stack:
        client = server.scanned().client()
        (item,) = server.items(client)
        spy.hold.touch()
        for profile in ("flac", "aac256", "aac192", "aac128"):
            ask(stack, server, client, f"{address(item, profile)}/manifest")
        eventually(lambda: [Path(f"/proc/{one}/comm").read_text() for one in spy.running()] == ["sleep\n"])
        spy.hold.unlink()
        with ThreadPoolExecutor() as threads:
            replies = list(threads.map(lambda _: client.get(address(item, "aac96")), range(3)))
        assert [reply.status_code for reply in replies] == [200] * 3
        # The one that is held, and each of two parts once.
        assert len(spy.started()) == 3


def test_without_ffmpeg_a_remux_is_the_file_itself_and_a_transcode_says_why_not(tmp_path, music):
    source = make_track(music / "a.mp3", seconds=2)
    with Server(tmp_path, music, PATH=str(tmp_path)) as server:
        client = server.scanned().client()
        (item,) = server.items(client)
        assert client.get(address(item, "remux")).content == source.read_bytes()
        assert "is not installed" in client.get(address(item, "aac96")).text
