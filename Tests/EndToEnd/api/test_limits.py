"""Input of many times the server's memory, by each way that it can come in."""

import base64
import re
import socket
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import pytest

from support.fake_site import FakeSite
from support.music import make_album
from support.studio_server import StudioServer

pytestmark = pytest.mark.background

MEGABYTE = 1 << 20
CAP = 768 * MEGABYTE
HUGE = 2048 * MEGABYTE


def deflated(opening, filler, window):
    """`HUGE` bytes in a thousandth of the room. A block that follows a full flush can be repeated."""
    packer = zlib.compressobj(9, wbits=window)
    start = packer.compress(opening) + packer.flush(zlib.Z_FULL_FLUSH)
    block = packer.compress(filler * MEGABYTE) + packer.flush(zlib.Z_FULL_FLUSH)
    return start + block * (HUGE // MEGABYTE)


def vast_picture():
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 40_000, 40_000, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", deflated(b"", b"\0", 15)) + chunk(b"IEND", b"")


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    music = folder / "music"
    make_album(music, "Ann", "Red", ["Red 1"], seconds=1)
    for name in ("1.lrc", "sheet.cue", "list.m3u", "cover.jpg"):
        with (music / "Ann/Red" / name).open("wb") as file:
            file.write(b"\xff\xd8\xff\xe0")
            file.truncate(HUGE)
    behind = ["prlimit", f"--data={CAP}:unlimited"]
    with FakeSite() as site, StudioServer(folder, music, None, site, behind=behind) as server:
        yield server.scanned()


@pytest.fixture
def server(capped):
    yield capped
    assert capped.get("library")["tracks"] == 1
    (peak,) = re.findall(r"VmHWM:\s+(\d+) kB", Path(f"/proc/{capped.process.pid}/status").read_text())
    assert int(peak) * 1024 < CAP / 3


def test_files_beside_the_music_are_skipped(server):
    skipped = {Path(file["path"]).name: file["reason"] for file in server.get("library/skipped")["items"]}
    assert {skipped[name] for name in ("1.lrc", "sheet.cue", "list.m3u")} == {"tooLarge"}
    cover = server.api.get(f"/api/v1/artwork/{server.by_title()['Red 1']['artwork']}/small")
    assert cover.status_code < 500


@pytest.mark.parametrize(
    ("opening", "piece"),
    [
        (b"GET /", b"a" * MEGABYTE),
        (b"GET / HTTP/1.1\r\n", b"Name: value\r\n" * 80_000),
        (b"POST /api/v1/login HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % HUGE, b" " * MEGABYTE),
        (
            b"POST /rest/ping HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n",
            b"100000\r\n" + b"a" * MEGABYTE + b"\r\n",
        ),
    ],
    ids=["address", "headers", "body", "chunks"],
)
def test_a_request_is_cut_off_long_before_its_end(server, opening, piece):
    sent = 0
    with socket.create_connection(("127.0.0.1", server.port), 60) as connection, suppress(ConnectionError):
        connection.sendall(opening)
        while sent < HUGE:
            connection.sendall(piece)
            sent += len(piece)
    assert sent < HUGE / 16


def test_a_feed_and_a_page_that_unpack_without_end_are_refused(server):
    for path, kind, opening in [("/feed", "text/xml", b"<rss><channel>"), ("/page", "text/html", b"<p>")]:
        headers = {"Content-Type": kind, "Content-Encoding": "gzip"}
        server.site.pages[path] = (200, headers, deflated(opening, b" ", 31))
    refusal = server.api.post("/api/v1/subscriptions", json={"address": f"{server.site.url}/feed"})
    assert refusal.is_client_error
    assert "32 MB" in refusal.text
    episode = server.begin(addresses=[f"{server.site.url}/page"])
    assert server.settled(episode)["status"]["trouble"]["kind"] == "sourceTooLarge"


def test_a_picture_of_billions_of_pixels_is_refused(server):
    server.post("library/uploads/vast", offset=0, base64=base64.b64encode(vast_picture()).decode())
    subject = {"album": server.by_title()["Red 1"]["albumID"]}
    refusal = server.api.post("/api/v1/pictures", json={"subject": subject, "upload": "vast"})
    assert refusal.is_client_error
    assert "megapixels" in refusal.text
