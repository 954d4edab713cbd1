import re
import time

import pytest
from link import Link
from playwright.sync_api import expect

from support.music import make_cover, make_track
from support.server import Server
from support.waiting import eventually
from support.web_app import DESKTOP


@pytest.mark.animated
def test_a_listener_finds_an_album_plays_seeks_and_hears_the_next_track(demo, open_app):
    app = open_app().sign_in(demo)
    app.artists.filter(has_text="Maxstack").get_by_role("button").tap()
    expect(app.albums).to_have_count(2)
    app.albums.filter(has_text="Advanced Research").tap()
    expect(app.tracks).to_have_count(6)
    app.albums.filter(has_text="Original Soundtrack").tap()
    expect(app.tracks).to_have_count(10)
    first, second = app.tracks.locator(".row-title").all_inner_texts()[:2]

    app.page.get_by_role("button", name=first).tap()
    app.hears(first)
    assert app.profile() == "original"

    app.open_player()
    slider = app.full_player.get_by_role("slider", name="Position")
    slider.tap()
    length = app.audio("duration")
    eventually(lambda: 0.45 < app.audio("currentTime") / length < 0.6)
    app.seek(int(length) - 2)

    expect(app.full_player.get_by_role("heading", name=second)).to_be_visible()
    app.hears(second)
    assert app.audio("currentTime") < 30


def test_the_player_pauses_skips_goes_back_and_closes(demo, open_app):
    app = open_app(DESKTOP).sign_in(demo)
    expect(app.tracks.first).to_be_visible()
    titles = app.tracks.locator(".row-title").all_inner_texts()
    app.play(titles[1])
    app.open_player()

    def press(name):
        app.full_player.get_by_role("button", name=name, exact=True).click()

    press("Next")
    app.hears(titles[2])
    app.slow_down()
    app.seek(60)
    eventually(lambda: app.audio("currentTime") >= 60)
    press("Previous")
    eventually(lambda: app.audio("currentTime") < 3)
    press("Pause")
    assert app.audio("paused")
    app.seek(1)
    press("Previous")
    app.hears(titles[1])
    app.full_player.get_by_role("button", name=titles[4]).click()
    app.hears(titles[4])

    app.page.go_back()
    expect(app.full_player).to_be_hidden()
    app.open_player()
    app.page.keyboard.press("Escape")
    expect(app.page).to_have_url(re.compile(r"^[^?]*$"))
    assert app.page.evaluate("navigator.mediaSession.metadata.title") == titles[4]


def test_dragging_the_scrubber_seeks_once_it_is_let_go(demo, open_app):
    app = open_app(DESKTOP).sign_in(demo)
    app.tracks.first.click()
    app.hears("")
    box = app.mini_player.get_by_role("slider", name="Position").bounding_box()
    middle = box["y"] + box["height"] / 2
    app.page.mouse.move(box["x"] + 8, middle)
    app.page.mouse.down()
    app.page.mouse.move(box["x"] + box["width"] * 0.75, middle, steps=8)
    app.hears("")
    assert app.audio("currentTime") < 30
    app.page.mouse.up()
    eventually(lambda: 0.7 < app.audio("currentTime") / app.audio("duration") < 0.8)


def test_a_relaunch_is_silent_and_carries_on_from_the_same_place(demo, open_app):
    app = open_app(DESKTOP).sign_in(demo)
    app.albums.last.click()
    app.play("Coherence")
    app.slow_down()
    app.seek(100)
    app.page.reload()

    expect(app.albums.last).to_have_attribute("aria-pressed", "true")
    expect(app.mini_player).to_contain_text("1:40")
    assert app.audio("currentSrc") == ""
    app.mini_player.get_by_role("button", name="Play", exact=True).click()
    app.hears("Coherence")
    assert app.audio("currentTime") > 100


@pytest.mark.parametrize(
    ("name", "codec", "profile"),
    [
        ("a.m4a", "alac", "remux"),
        ("a.wma", "wmav2", "aac256"),
        ("a.wav", "pcm_f64le", "flac"),
        ("a.wav", "adpcm_ms", "aac256"),
    ],
)
def test_a_format_that_the_browser_cannot_play_is_converted(tmp_path, music, open_app, name, codec, profile):
    make_track(music / name, "-c:a", codec, seconds=60, title="Odd One")
    with Server(tmp_path, music) as server:
        app = open_app(DESKTOP).sign_in(server)
        app.play("Odd One")
        assert app.profile() == profile
        app.seek(40)
        app.hears("Odd One")
        assert app.audio("currentTime") > 40


def test_a_missing_file_says_why_and_a_changed_one_still_plays(tmp_path, music, open_app):
    # Behind links, as on a network mount, no watch reports a change, and so no scan races the player.
    titles = ["First", "Gone", "Changed"]
    files = [make_track(tmp_path / f"{number}.mp3", title=title) for number, title in enumerate(titles)]
    for file in files:
        (music / file.name).symlink_to(file)
    _, gone, changed = files
    shorter = make_track(tmp_path / "shorter.mp3", seconds=20, title="Changed")
    with Server(tmp_path, music) as server, Link(server.scanned().port) as link:
        # What had been fetched ahead would simply play.
        first = server.by_title()["First"]["id"]
        link.drops = lambda transfer: transfer.item != first
        app = open_app().sign_in(link)
        app.play("First")
        gone.unlink()
        changed.write_bytes(shorter.read_bytes())
        # A reply that began before the change still has the old file open.
        changed_at = time.monotonic()
        link.drops = lambda transfer: transfer.item != first and transfer.time < changed_at
        app.mini_player.get_by_role("button", name="Next").tap()
        app.hears("Changed")
        expect(app.page.get_by_role("alert")).to_contain_text("Couldn’t play “Gone”. The file is missing.")


def test_the_library_fills_by_itself_and_tags_stay_text(tmp_path, music, open_app):
    markup = "<img src=x onerror=alert(1)> & 月光"
    with Server(tmp_path, music) as server:
        app = open_app().sign_in(server.scanned())
        expect(app.page.get_by_text("No music yet")).to_be_visible()
        with app.shows_briefly("Scan started"):
            app.page.get_by_role("button", name="Scan library").tap()
        make_track(music / "a/1.flac", title=markup, artist="宇多田ヒカル", album="初恋")
        make_cover(music / "a/cover.jpg")
        (music / "a/2.mp3").write_text("not music")

        expect(app.tracks).to_contain_text([markup])
        expect(app.artists.locator("[lang=ja]").last).to_have_text("宇多田ヒカル")
        expect(app.page.locator(".heading-cover img")).to_have_js_property("naturalWidth", 540)
        app.open_settings("Library scan")
        expect(app.page.get_by_text("1 artist · 1 album · 1 song")).to_be_visible()
        app.page.get_by_text("1 file skipped").tap()
        expect(app.page.get_by_text(str(music / "a/2.mp3"))).to_be_visible()


def test_the_tracks_of_a_cue_sheet_play_seek_and_follow_each_other(tmp_path, music, open_app):
    make_track(music / "disc.wv", seconds=90)
    tracks = [("Opener", "00:00:00"), ("Middle", "00:20:00"), ("Encore", "01:10:00")]
    sheet = [
        f'TRACK {n} AUDIO\nTITLE "{title}"\nINDEX 01 {start}' for n, (title, start) in enumerate(tracks, 1)
    ]
    (music / "disc.cue").write_text("\n".join(['FILE "disc.wav" WAVE', *sheet]))
    with Server(tmp_path, music) as server:
        app = open_app().sign_in(server.scanned())
        app.play("Middle")
        assert app.audio("duration") == 50
        app.open_player()
        app.seek(48)
        app.hears("Encore")
        assert app.audio("duration") == 20
