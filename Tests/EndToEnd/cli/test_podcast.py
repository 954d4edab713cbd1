"""`earshot podcast`, and the audio that it makes, as other people's tools read it."""

import json
import re
import subprocess
from io import BytesIO

import numpy as np
import pytest
from mutagen.mp3 import MP3
from PIL import Image

from support.environment import PROJECT
from support.models import podcast
from support.music import ffmpeg
from support.studio_server import CHINESE_ARTICLE

pytestmark = pytest.mark.background

RATE = 16_000


class Episode:
    def __init__(self, folder):
        self.file = folder / "episode.mp3"
        self.segments = json.loads((folder / "transcript.json").read_text())["segments"]
        self.chapters = json.loads((folder / "chapters.json").read_text())["chapters"]
        decoded = ffmpeg("-i", self.file, "-ar", str(RATE), "-f", "f32le", "-")
        self.samples = np.frombuffer(decoded, np.float32)
        self.minutes = len(self.samples) / RATE / 60

    def loudness(self):
        """In LUFS, and the true peak in dB."""
        command = ["ffmpeg", "-i", self.file, "-vn", "-af", "ebur128=peak=true", "-f", "null", "-"]
        summary = subprocess.run(command, capture_output=True, text=True).stderr.split("Summary")[-1]
        return [float(re.search(rf"{label}: +(\S+)", summary)[1]) for label in ("I", "Peak")]

    def pitch(self, speaker):
        """The median over the loud frames of a speaker's lines, by autocorrelation, in Hz."""
        spans = [(one["startTime"], one["endTime"]) for one in self.segments if one["speaker"] == speaker]
        sound = np.concatenate([self.samples[int(start * RATE) : int(end * RATE)] for start, end in spans])
        frames = sound[: len(sound) // 640 * 640].reshape(-1, 640)
        frames = frames[frames.std(axis=1) > 0.1]
        likeness = np.fft.irfft(np.abs(np.fft.rfft(frames, 1280)) ** 2)
        return RATE / np.median(likeness[:, 40:230].argmax(axis=1) + 40)


@pytest.fixture
def make(tmp_path, models, site):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/models").symlink_to(models)
    places = ["--data", tmp_path / "data", "--out", tmp_path / "out", "--voice-hub", f"{site.url}/hub"]
    return lambda *flags: podcast(*flags, *places)


def test_a_document_becomes_a_podcast(make, tmp_path):
    result = make("--source", PROJECT / "Tests/Articles/tides.md", "--minutes", "2")
    assert result.returncode == 0, result.stderr
    assert "built-in writer" in result.stdout
    assert "piper-en_US-john-medium" in result.stdout
    assert re.search(r"Reading.*Writing.*Speaking.*Mixing", result.stderr, re.DOTALL)

    episode = Episode(tmp_path / "out")
    assert 1.6 <= episode.minutes <= 2.4
    loudness, peak = episode.loudness()
    assert abs(loudness + 16) <= 1
    assert peak < 0
    assert episode.pitch("Maya") > episode.pitch("Theo") * 1.3

    tags = MP3(episode.file).tags
    assert (tags["TIT2"], tags["TPE1"]) == ("How Tides Work", "Maya & Theo")
    assert Image.open(BytesIO(tags.getall("APIC")[0].data)).size == (1400, 1400)
    marks = sorted((mark.start_time / 1000, str(mark.sub_frames["TIT2"])) for mark in tags.getall("CHAP"))
    assert marks == [(chapter["startTime"], chapter["title"]) for chapter in episode.chapters]
    assert [marks[0][1], marks[-1][1]] == ["Opening", "Recap"]


@pytest.mark.long
def test_times_are_exact_to_the_end_of_half_an_hour(make, tmp_path):
    ann = "Ann: Arctic tides are small, and nobody knows all about that.\n"
    bob = "Bob: Are you certain about that part?\n"
    (tmp_path / "script.txt").write_text((ann + bob) * 340)
    assert make("--script", tmp_path / "script.txt").returncode == 0
    episode = Episode(tmp_path / "out")
    assert episode.minutes > 30
    assert len(episode.segments) == 680

    # A line is a run of sound. The pauses within these lines are shorter than those between them.
    heard = np.flatnonzero(np.abs(episode.samples) > 0.005) / RATE
    middles = [
        (one["endTime"] + other["startTime"]) / 2
        for one, other in zip(episode.segments, episode.segments[1:], strict=False)
    ]
    for segment, run in zip(episode.segments, np.split(heard, np.searchsorted(heard, middles)), strict=True):
        assert abs(run[0] - segment["startTime"]) <= 0.05
        assert abs(run[-1] - segment["endTime"]) <= 0.05


def test_a_chinese_page_becomes_a_chinese_podcast_in_two_voices(make, tmp_path):
    paragraphs = "".join(
        f"<section><span>{line.lstrip('# ')}</span></section>" for line in CHINESE_ARTICLE.split("\n\n")[1:]
    )
    page = f'<meta charset="gb2312"><title>都江堰</title><div id="js_content">{paragraphs}</div>'
    (tmp_path / "文章.html").write_bytes(page.encode("gb18030"))
    result = make("--source", tmp_path / "文章.html", "--minutes", "2")
    assert result.stderr.index("would use espeak-ng") < result.stderr.index("Writing")

    episode = Episode(tmp_path / "out")
    assert 1.6 <= episode.minutes <= 2.4
    assert abs(episode.loudness()[0] + 16) <= 1
    assert episode.pitch("小雅") > episode.pitch("阿明") * 1.3
    assert any(
        "都江堰是一座位于四川成都平原西部的水利工程" in segment["body"] for segment in episode.segments
    )


def test_pipers_chinese_voice_is_used_where_the_hub_serves_it(make, tmp_path, site, models):
    """The stand-in for Huayan is an English model that is given espeak's Mandarin sounds, as Huayan is."""
    voice = models / "voices/en_US-ljspeech-medium"
    settings = json.loads(voice.with_suffix(".onnx.json").read_text()) | {"espeak": {"voice": "cmn"}}
    served = "/hub/rhasspy/piper-voices/resolve/main/zh/zh_CN/huayan/medium/zh_CN-huayan-medium.onnx"
    site.pages |= {served: (200, {}, voice.with_suffix(".onnx").read_bytes()), f"{served}.json": settings}
    (tmp_path / "data/models").unlink()
    (tmp_path / "data/models").mkdir()
    (tmp_path / "data/models/piper").symlink_to(models / "piper")
    (tmp_path / "script.txt").write_bytes(
        "小雅：我们去重庆的银行。\r\n阿明：我们去重庆的银行。\r\n".encode("gb18030")
    )

    result = make("--script", tmp_path / "script.txt")
    assert "小雅 (piper-zh_CN-huayan-medium), 阿明 (piper-zh_CN-huayan-medium-deep)" in result.stdout, (
        result.stderr
    )
    episode = Episode(tmp_path / "out")
    assert episode.pitch("小雅") > episode.pitch("阿明") * 1.15


def test_a_title_stays_text_in_the_tags_and_the_cover(make, tmp_path):
    title = "<b>&amp; a=b; #1 $(id) \\"
    (tmp_path / "script.txt").write_text("Ann: Hello -v [[there]].")
    assert make("--script", tmp_path / "script.txt", "--topic", title).returncode == 0
    assert str(MP3(tmp_path / "out/episode.mp3").tags["TIT2"]).strip() == title


@pytest.mark.parametrize(
    ("flag", "content", "cause"),
    [
        ("--source", None, "there is no file"),
        ("--source", b"", "has no text to read"),
        ("--source", b"PK\x03\x04\0\0\0\0", "not PDF, HTML, Markdown or text"),
        ("--script", b"A title\nAnd no speaker.", "Line 2 of the script has no speaker"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(make, tmp_path, flag, content, cause):
    if content is not None:
        (tmp_path / "input").write_bytes(content)
    result = make(flag, tmp_path / "input")
    assert result.returncode != 0
    assert cause in result.stderr
    assert not list(tmp_path.glob("out/*"))
