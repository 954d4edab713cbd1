"""Stations that send HTTP Live Streaming."""

import itertools

import pytest

from support.music import ffmpeg
from support.server import audio_path

pytestmark = pytest.mark.background

SECONDS = 6


def serve_hls(site, folder, *options):
    ffmpeg(
        "-f", "lavfi", "-i", f"sine=440:d={SECONDS}", *options, "-f", "hls", "-hls_time", "1",
        "-hls_list_size", "0", folder / "audio.m3u8",
    )  # fmt: skip
    for file in folder.iterdir():
        site.pages[f"/hls/{file.name}"] = (200, {}, file.read_bytes())
    return f"{site.url}/hls/audio.m3u8"


def seconds_heard(server, address, folder, byte_count):
    station = server.post("stations", address=address)
    with server.api.stream("GET", audio_path(station)) as reply:
        audio = bytes(itertools.islice(itertools.chain.from_iterable(reply.iter_bytes()), byte_count))
    (folder / "heard").write_bytes(audio)
    samples = ffmpeg("-xerror", "-i", folder / "heard", "-ar", "8000", "-ac", "1", "-f", "s16le", "-")
    return reply.headers["content-type"], len(samples) / 16_000


@pytest.fixture
def segments(tmp_path):
    (tmp_path / "segments").mkdir()
    return tmp_path / "segments"


def frames(segments, kind):
    """The audio of the whole playlist, as FFmpeg itself reads it."""
    source = ["-allowed_extensions", "ALL", "-i", segments / "audio.m3u8"]
    return ffmpeg(*source, "-map", "0:a", "-c", "copy", "-f", "adts" if kind == "aac" else "data", "-")


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("aac", []),
        ("mpeg", ["-c:a", "libmp3lame"]),
        ("aac", ["-hls_segment_type", "fmp4"]),
        ("aac", ["-hls_flags", "single_file"]),
        ("aac", ["-hls_key_info_file"]),
    ],
)
def test_each_kind_of_segment_becomes_one_plain_stream(
    discover_server, services, segments, tmp_path, kind, options
):
    if options == ["-hls_key_info_file"]:
        (segments / "secret.key").write_bytes(bytes(range(16)))
        (tmp_path / "keys").write_text(f"secret.key\n{segments / 'secret.key'}\n")
        options = [*options, tmp_path / "keys"]
    serve_hls(services, segments, *options)
    master = "#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=9000000\nfilm.m3u8\n"
    master += "#EXT-X-STREAM-INF:BANDWIDTH=70000\naudio.m3u8"
    services.pages["/hls/master.m3u8"] = (200, {}, master.encode())
    length = len(frames(segments, kind))
    media_type, seconds = seconds_heard(discover_server, f"{services.url}/hls/master.m3u8", tmp_path, length)
    assert media_type == f"audio/{kind}"
    assert seconds == pytest.approx(SECONDS, abs=0.1)
    assert not services.asked("/hls/film.m3u8")


def test_a_live_playlist_is_followed_past_a_lost_segment_with_none_repeated(
    discover_server, services, segments
):
    address = serve_hls(services, segments)
    station = discover_server.post("stations", address=address)
    looks = itertools.count(1)

    def live(_):
        first = min(next(looks), 3)
        lines = [
            f'#EXTINF:1,title="Song",artist="Ann"\naudio{number}.ts' for number in range(first, first + 3)
        ]
        head = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:{first}\n"
        return 200, {}, (head + "\n".join(lines)).encode()

    services.pages |= {"/hls/audio.m3u8": live, "/hls/audio2.ts": (404, {}, b"")}
    services.requests.clear()
    with discover_server.api.stream("GET", audio_path(station)) as reply:
        chunks = reply.iter_bytes()
        last = ffmpeg("-i", segments / "audio5.ts", "-c", "copy", "-f", "adts", "-")
        heard = b""
        while not heard.endswith(last):
            heard += next(chunks)
        assert discover_server.get(f"stations/{station['id']}/on-air") == {"song": "Ann - Song"}
    asked = [request.path for request in services.requests if request.path.endswith(".ts")]
    assert asked == [f"/hls/audio{number}.ts" for number in range(1, 6)]


def test_a_playlist_cannot_lead_to_a_file_and_one_with_drm_says_so(discover_server, services, segments):
    serve_hls(services, segments)
    head = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n"
    inner = f"{head}#EXTINF:1,\n{segments / 'audio0.ts'}\n#EXT-X-ENDLIST\n"
    lists = {
        "file": (f"{head}#EXTINF:1,\nfile://{segments / 'audio0.ts'}\n#EXT-X-ENDLIST", "no AAC or MP3"),
        "nested": (f"{head}#EXTINF:1,\ninner.ts\n#EXT-X-ENDLIST", "no AAC or MP3"),
        "locked": (f'{head}#EXT-X-KEY:METHOD=SAMPLE-AES,URI="skd://a"\n#EXTINF:1,\naudio0.ts', "DRM"),
    }
    services.pages["/hls/inner.ts"] = (200, {}, inner.encode())
    for name, (text, words) in lists.items():
        services.pages[f"/hls/{name}.m3u8"] = (200, {}, text.encode())
        refusal = discover_server.refusal("stations", {"address": f"{services.url}/hls/{name}.m3u8"})
        assert words in refusal["message"]
