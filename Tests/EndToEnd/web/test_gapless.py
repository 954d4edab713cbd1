"""Tracks joined through a MediaSource: what Chromium sends to the sound card, and life around a join."""

import re
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect

from support.audio_analysis import decode, flaw
from support.chromium import USUAL_MOTION
from support.environment import PROJECT
from support.music import make_album
from support.server import Server
from support.signals import ALBUMS, CUTS, RATE, make_noise
from support.sound_card import recording
from support.waiting import eventually
from support.web_app import DESKTOP, WITHOUT_FLAC, App

COUNT_LOADS = """
window.loads = 0;
addEventListener("loadstart", () => loads++, true);
"""

# As over plain HTTP. With the cache, the music would already be on the device.
NO_CACHE = {"service_workers": "block"}


@pytest.fixture(scope="module")
def songs(tmp_path_factory):
    """An album of twenty seconds in each of three formats."""
    folder = tmp_path_factory.mktemp("songs")
    for number, extension in enumerate(["flac", "mp3", "m4a"], 1):
        tags = ["-metadata", f"title=Song {number}", "-metadata", "album=All", "-metadata", f"track={number}"]
        make_noise(folder / f"music/{number}.{extension}", 20, *tags)
    with Server(folder, folder / "music") as server:
        yield server.scanned()


def record_album(app, sound_card, path, album):
    with recording(path, sound_card):
        app.page.locator("audio").evaluate(
            "audio => { window.hasPlayed = false; audio.onplaying = () => (hasPlayed = true) }"
        )
        app.row(f"{album} 1").click()
        eventually(lambda: app.page.evaluate("hasPlayed") and app.audio("paused"))
    return np.fromfile(path, np.float32).astype(float)


@pytest.mark.parametrize(
    ("album", "script", "profile"),
    [*((album, "", "remux") for album in [*ALBUMS, "Cue"]), ("Cue", WITHOUT_FLAC, "aac256")],
    ids=[*ALBUMS, "Cue", "Transcoded"],
)
@pytest.mark.long
def test_the_tracks_of_an_album_join_within_10_ms(
    cut_albums, launch, sound_card, tmp_path, album, script, profile
):
    music = decode(cut_albums.music / "Cue/Cue.flac")
    with launch(env=sound_card, ignore_default_args=["--mute-audio"]) as browser:
        page = browser.new_page(**DESKTOP, **USUAL_MOTION)
        page.add_init_script(script)
        app = App(page).sign_in(cut_albums)
        app.open(f"album/{cut_albums.by_title()[f'{album} 1']['albumID']}")
        # A busy machine may drop some sound anywhere. A fault of the app's is at the same join every time.
        flaws = np.full(2, np.inf)
        for _ in range(3):
            heard = record_album(app, sound_card, tmp_path / "recording", album)
            flaws = np.minimum(flaws, [flaw(heard, music, cut) for cut in CUTS[1:-1]])
            if flaws.max() <= 10:
                break
        assert app.profile() == profile
    print(f"{album} as {profile}: {flaws.round(2)} ms")
    assert flaws.max() <= 10


def play_to_a_join(server, open_app, script=""):
    """Paused some seconds before the end of "Red 1", with the start of "Red 2" already behind it."""
    app = open_app(DESKTOP, COUNT_LOADS + script).sign_in(server)
    app.open(f"album/{server.by_title()['Red 1']['albumID']}")
    app.play("Red 1")
    app.page.keyboard.press("Space")
    app.seek(56)
    eventually(lambda: buffered(app)[1] > 65)
    return app


def buffered(app):
    return app.page.evaluate("""() => {
        const { buffered } = document.querySelector("audio");
        return buffered.length ? [buffered.start(0), buffered.end(buffered.length - 1)] : [0, 0];
    }""")


def resume(app):
    app.mini_player.get_by_role("button", name="Play", exact=True).click()


def test_a_next_track_that_was_appended_can_be_replaced(tmp_path, music, open_app):
    make_album(music, "Ann", "Red", ["Red 1", "Red 2"], seconds=60)
    tags = [
        "-metadata",
        "artist=Ann",
        "-metadata",
        "album=Red",
        "-metadata",
        "title=Short",
        "-metadata",
        "track=3",
    ]
    make_noise(music / "Ann/Red/3.flac", 20, *tags, "-metadata", "replaygain_track_gain=-6.02 dB")
    with Server(tmp_path, music) as server:
        app = play_to_a_join(server.scanned(), open_app)
        app.act_on("Short", "Play next")
        resume(app)
        app.hears("Short")
        assert (app.audio("duration"), app.page.evaluate("loads")) == (20, 1)
        assert app.audio("volume") == pytest.approx(0.5, abs=0.001)
        app.seek(19)
        app.hears("Red 2")
        assert app.audio("currentTime") < 15


def test_a_next_track_that_was_appended_can_be_withdrawn(tone_server, open_app):
    app = play_to_a_join(tone_server, open_app)
    app.open_player()
    app.button("Sleep timer").click()
    app.choose("End of song")
    eventually(lambda: buffered(app)[1] == pytest.approx(60, abs=0.01))
    app.full_player.get_by_role("button", name="Play", exact=True).click()
    eventually(lambda: app.audio("ended"))
    expect(app.full_player.get_by_role("heading", name="Red 2")).to_be_visible()
    expect(app.full_player.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_one_track_repeats_and_can_be_sought_after_the_join(tone_server, open_app):
    app = play_to_a_join(tone_server, open_app)
    app.open_player()
    for _ in range(2):
        app.full_player.get_by_role("button", name=re.compile("^Repeat")).click()
    app.full_player.get_by_role("button", name="Play", exact=True).click()
    eventually(lambda: app.audio("currentTime") < 30)
    app.hears("Red 1")
    for seconds in (45, 2):
        app.seek(seconds)
        app.hears("Red 1")
        assert seconds < app.audio("currentTime") < seconds + 14
    assert app.page.evaluate("loads") == 1


def test_a_long_track_is_read_once_and_only_so_far_ahead(tmp_path, music, open_app):
    source = make_noise(music / "a.flac", 400, "-sample_fmt", "s16", "-metadata", "title=Long")
    with Server(tmp_path, music) as server:
        app = open_app(DESKTOP).sign_in(server.scanned())
        ranges = []
        app.page.on("request", lambda one: "/remux?" in one.url and ranges.append(one.headers["range"]))
        app.play("Long")
        app.page.locator("audio").evaluate("""(audio) => {
            audio.playbackRate = 16;
            audio.ontimeupdate = () => {
                if (audio.currentTime > 60) (audio.ontimeupdate = null), audio.pause();
            };
        }""")
        eventually(lambda: app.audio("currentTime") > 60 and app.audio("paused"))
        eventually(lambda: buffered(app)[0] > app.audio("currentTime") - 30)
        start, end = buffered(app)
        assert start < end < app.audio("currentTime") + 65
        assert len(set(ranges)) == len(ranges) < source.stat().st_size / 2 / (512 * 1024)

        app.seek(5)
        resume(app)
        app.hears("Long")
        assert buffered(app)[0] < 5


@pytest.mark.parametrize(
    ("script", "profile"),
    [
        ("delete window.MediaSource;", "original"),
        ("MediaSource.prototype.addSourceBuffer = () => { throw new DOMException('No.'); };", "remux"),
        (
            """const { appendBuffer } = SourceBuffer.prototype;
            SourceBuffer.prototype.appendBuffer = function (bytes) {
                appendBuffer.call(this, bytes.map((byte, place) => (place % 9 ? byte : 0xff)));
            };""",
            "remux",
        ),
        (
            """SourceBuffer.prototype.appendBuffer = function () {
                setTimeout(() => this.dispatchEvent(new Event("updateend")));
            };""",
            "remux",
        ),
    ],
    ids=["absent", "refusing", "garbling", "ignoring"],
)
def test_the_plain_element_takes_over_from_a_media_source(songs, open_app, script, profile):
    app = open_app(DESKTOP, script).sign_in(songs)
    app.open(f"album/{songs.by_title()['Song 1']['albumID']}")
    app.row("Song 1").click()
    for number in (1, 2, 3):
        app.hears(f"Song {number}")
        assert app.page.locator("audio").get_attribute("src").startswith(songs.url)
        assert app.profile() == profile
        assert app.audio("duration") == pytest.approx(20, abs=0.1)
        app.seek(19)


def test_a_next_track_that_is_gone_lets_this_one_end_and_then_says_why(tmp_path, music, open_app):
    make_album(music, "Ann", "Red", ["Red 1", "Red 2", "Red 3"], seconds=200)
    with Server(tmp_path, music) as server:
        app = open_app(DESKTOP, **NO_CACHE).sign_in(server.scanned())
        app.play("Red 1")
        (music / "Ann/Red/2.mp3").unlink()
        app.seek(197)
        app.hears("Red 3")
        expect(app.page.get_by_role("alert")).to_contain_text("Couldn’t play “Red 2”. The file is missing.")


def test_a_lost_server_is_noticed_only_when_the_music_runs_out_and_play_carries_on(tmp_path, music, open_app):
    make_noise(music / "a.flac", 300, "-sample_fmt", "s16", "-metadata", "title=Long")
    with Server(tmp_path, music) as server:
        app = open_app(DESKTOP, **NO_CACHE).sign_in(server.scanned())
        app.play("Long")
        eventually(lambda: buffered(app)[1] > 55)
        server.stop()
        app.seek(50)
        app.hears("Long")
        app.page.evaluate("document.querySelector('audio').playbackRate = 8")
        expect(app.page.get_by_role("alert")).to_contain_text("Couldn’t play “Long”")
        # The listener is quicker than the app, which has not yet found that the server is back.
        asked = []
        app.page.on("request", lambda request: "/audio/" in request.url and asked.append(request))
        app.page.route("**/healthz*", lambda route: route.continue_() if asked else route.abort())
        server.start()
        resume(app)
        app.hears("Long")
        assert app.audio("currentTime") > 55


READ_DAMAGED_HEADERS = """async ([file, seeds]) => {
    const parse = (bytes, offset = 0) =>
        mp4.readHeader(async (count) => {
            if (offset + count > bytes.length) throw new Error("The file is over.");
            return bytes.slice(offset, (offset += count));
        });
    const whole = await parse(Uint8Array.from(file));
    let accepted = 0;
    for (let seed = 1; seed <= seeds; seed++) {
        let state = seed * 7919;
        const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
        const bytes = Uint8Array.from(file);
        for (let count = below(4); count >= 0; count--) bytes[below(file.length)] = below(2) * below(256);
        const header = await parse(bytes).catch(() => undefined);
        if (!header) continue;
        const { fragments, length, delay } = header;
        const isSound =
            length > 0 && Number.isFinite(length) &&
            fragments[0].start === -delay && fragments.at(-1).end >= length &&
            fragments.slice(1).every(({ offset, start }, before) =>
                offset === fragments[before].offset + fragments[before].size &&
                start === fragments[before].end);
        if (!isSound) return { failedSeed: seed };
        accepted++;
    }
    const { offset, size } = whole.fragments.at(-1);
    const isMixed = 0 < accepted && accepted < seeds;
    return { codec: whole.codec, length: whole.length, size: offset + size, isMixed };
}"""


@pytest.mark.parametrize("codec", ["FLAC", "MP3", "AAC"])
def test_a_header_is_read_and_a_damaged_one_is_refused_or_still_makes_sense(cut_albums, open_app, codec):
    item = cut_albums.by_title()[f"{codec} 1"]
    content = cut_albums.api.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/remux").content
    bundle = ["esbuild", PROJECT / "web/src/platform/audio/gapless/mp4.ts", "--bundle", "--global-name=mp4"]
    page = open_app().page
    page.add_script_tag(content=subprocess.check_output(bundle, text=True))
    assert page.evaluate(READ_DAMAGED_HEADERS, [list(content[: content.index(b"moof")]), 3000]) == {
        "codec": codec.lower(),
        "length": pytest.approx(CUTS[1] / RATE, abs=0.001),
        "size": len(content),
        "isMixed": True,
    }
