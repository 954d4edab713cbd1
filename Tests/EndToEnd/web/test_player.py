import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser_storage import on_disk, open_album
from support.music import ffmpeg, make_track
from support.server import Server
from support.waiting import eventually
from support.web_app import DESKTOP, SYSTEM, App

# React tells its developer tools of each commit. This notes the first element of each component that ran.
COUNT_RENDERS = """
window.renders = [];
const element = (fiber) =>
    fiber && (fiber.stateNode instanceof Element ? fiber.stateNode : element(fiber.child));
const visit = (fiber) => {
    for (; fiber; fiber = fiber.sibling) {
        if (fiber.flags & 1 && typeof fiber.type === "function") renders.push(element(fiber)?.className);
        if (fiber.child !== fiber.alternate?.child) visit(fiber.child);
    }
};
window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true, inject: () => 1, onCommitFiberRoot: (_, root) => visit(root.current),
};
"""

READ_ONLY_VOLUME = """
Object.defineProperty(HTMLMediaElement.prototype, "volume", { get: () => 1, set: () => {} });
"""

# Speakers that a test can plug in and out.
OUTPUTS = """
window.outputs = 2;
navigator.mediaDevices.enumerateDevices = async () => Array(outputs).fill({ kind: "audiooutput" });
window.setOutputs = (count) => {
    outputs = count;
    navigator.mediaDevices.dispatchEvent(new Event("devicechange"));
};
"""


def play_red(app):
    app.albums.filter(has_text="Red").click()
    app.play("Red 1")
    return app


def play_blue(app):
    """The album that the library opens on. It has a quarter of Red's tracks to fetch ahead."""
    app.play("Blue 1")
    return app


def shows(app, action):
    expect(app.page.locator(".mini-player .controls-play")).to_have_accessible_name(action)
    assert app.audio("paused") == (action == "Play")


@pytest.mark.animated
def test_the_mini_player_leads_to_the_album_which_follows_and_then_to_the_player(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.albums.filter(has_text="Red").tap()
    app.play("Red 11")
    app.press(app.albums.filter(has_text="Blue"))
    app.choose("Add to queue")
    app.go_to("You")
    label = app.mini_player.locator(".item-label")
    label.tap()
    app.centres(app.row("Red 11"))
    expect(app.row("Red 11").locator(".equaliser")).to_have_attribute("data-moving", "true")

    for title in ("Red 12", "Blue 1"):
        app.mini_player.get_by_role("button", name="Next").tap()
        app.centres(app.row(title))
        expect(app.page.locator(".equaliser")).to_have_count(1)
        expect(app.row(title).locator(".equaliser")).to_be_visible()
    label.tap()
    for distance in (60, 200):
        expect(app.full_player).to_have_css("translate", "none")
        app.swipe(app.page.locator(".full-player-cover"), down=distance)
    expect(app.full_player).to_be_hidden()


@pytest.mark.parametrize("section", ["Library", "Queue"])
@pytest.mark.long
def test_the_clock_redraws_only_the_scrubber(tone_server, open_app, section):
    app = play_red(open_app(DESKTOP, COUNT_RENDERS).sign_in(tone_server))
    app.section(section).click()
    # Pictures, lists and the tracks that are fetched ahead redraw things too, until all have arrived.
    # The track crawls meanwhile, or its middle, where the play is counted, might come within the test.
    app.page.locator("audio").evaluate("audio => (audio.playbackRate = 0.07)")
    eventually(lambda: sum(copy.get("verifiedAt") == copy["changedAt"] for copy in on_disk(app)) == 12)
    app.page.locator("audio").evaluate("audio => (audio.playbackRate = 1)")
    settled = max(app.audio("currentTime") + 2, 5)
    eventually(lambda: app.audio("currentTime") > settled)
    assert any(name.startswith("row") for name in app.page.evaluate("renders.splice(0).filter(Boolean)"))
    # This is long enough for the place to be saved, on the device and on the server.
    eventually(lambda: app.audio("currentTime") > settled + 16)
    renders = app.page.evaluate("renders")
    assert set(renders) == {"scrubber", "progress-line"}
    assert len(renders) > 20


def test_the_artwork_tints_the_player_and_lyrics_follow_and_seek(tone_server, open_app):
    app = play_red(open_app(reduced_motion="reduce").sign_in(tone_server))
    app.open_player()

    def tint():
        return Image.open(io.BytesIO(app.page.screenshot())).convert("RGB").getpixel((8, 500))

    eventually(lambda: tint()[0] > 3 * tint()[2])
    app.button("Lyrics").tap()
    app.slow_down(0.25)
    app.button("Line 20").tap()
    eventually(lambda: 40 <= app.audio("currentTime") < 50)
    expect(app.button("Line 21")).to_have_attribute("aria-current", "true")
    expect(app.button("Line 21")).to_be_in_viewport()

    app.full_player.get_by_role("button", name="Favourite", exact=True).tap()
    eventually(lambda: tone_server.playlists()["Favourites"] == ["Red 1"])
    app.full_player.get_by_role("button", name="Next").tap()
    expect(app.button("No lyrics available")).to_be_disabled()


def test_replay_gain_sets_the_volume_and_can_be_switched_off(tmp_path, music, open_app):
    make_track(music / "1.flac", title="Loud", replaygain_track_gain="-6.02 dB")
    with Server(tmp_path, music) as server:
        app = open_app().sign_in(server.scanned())
        app.play("Loud")
        assert app.audio("volume") == pytest.approx(0.5, abs=0.001)
        app.open_settings("Playback")
        app.page.get_by_label("Normalise volume").uncheck()
        assert app.audio("volume") == 1
        app.page.reload()
        expect(app.page.get_by_label("Normalise volume")).not_to_be_checked()


def test_cast_is_offered_only_when_the_browser_has_a_receiver(tone_server, open_app):
    receiver = """
    RemotePlayback.prototype.watchAvailability = async (tell) => (window.tell = tell, undefined);
    RemotePlayback.prototype.prompt = async () => (window.prompted = true);
    """
    app = play_blue(open_app(script=receiver).sign_in(tone_server))
    app.open_player()
    app.page.evaluate("tell(false)")
    expect(app.button("AirPlay or Cast")).to_be_hidden()
    app.page.evaluate("tell(true)")
    app.button("AirPlay or Cast").tap()
    assert app.page.evaluate("prompted")
    # The element reports a new source only once it has begun to load it.
    eventually(lambda: app.audio("currentSrc").startswith("http"))
    # A receiver fetches the address itself, with no header.
    assert tone_server.client(None).get(app.audio("currentSrc")).status_code == 200


def test_the_sleep_timer_fades_out_after_its_minutes(tone_server, open_app):
    app = open_app()
    app.page.clock.install()
    play_blue(app.sign_in(tone_server)).open_player()
    app.button("Sleep timer").tap()
    app.choose("5 min")
    app.page.evaluate("""() => {
        const audio = document.querySelector("audio");
        window.volumes = [];
        audio.onvolumechange = () => audio.paused || volumes.push(audio.volume);
    }""")
    app.page.clock.fast_forward("04:52")
    eventually(lambda: app.audio("paused"))
    volumes = app.page.evaluate("volumes")
    assert len(volumes) > 3
    assert volumes == sorted(volumes, reverse=True)
    assert volumes[-1] < 0.1
    shows(app, "Play")
    assert app.audio("volume") == 1


def test_a_read_only_volume_sleeps_on_a_tail_that_the_server_fades(tmp_path, tone_server, open_app):
    app = play_blue(open_app(script=READ_ONLY_VOLUME).sign_in(tone_server))
    app.open_player()
    app.seek(35)
    app.button("Sleep timer").tap()
    app.choose("End of song")
    address = eventually(lambda: re.search(r".*/fade/.*", app.audio("currentSrc")))[0]
    expect(app.full_player.get_by_role("heading", name="Blue 2")).to_be_visible()
    shows(app, "Play")

    (tmp_path / "tail.m4a").write_bytes(tone_server.client(None).get(address).content)
    tail = np.frombuffer(ffmpeg("-i", tmp_path / "tail.m4a", "-ar", "8000", "-f", "f32le", "-"), np.float32)
    loudness = [part.std() for part in np.array_split(tail, 10)]
    assert loudness == sorted(loudness, reverse=True)
    assert loudness[-1] < 0.02 * loudness[0]


def test_the_lock_screen_shows_the_track_and_its_buttons_work(tone_server, open_app):
    app = open_app(script=SYSTEM).sign_in(tone_server)
    evaluate = app.page.evaluate
    expect(app.tracks.first).to_be_visible()
    assert evaluate("navigator.audioSession.type") == "auto"
    app.play("Blue 1")
    assert evaluate("navigator.audioSession.type") == "playback"

    evaluate("buttons.nexttrack({})")
    app.hears("Blue 2")
    # Past its first seconds, "previous" would start the track again.
    evaluate("buttons.seekto({ seekTime: 0 }), buttons.previoustrack({})")
    app.hears("Blue 1")
    state = "[positionState.position, Math.round(positionState.duration)]"
    assert evaluate(f"buttons.seekto({{ seekTime: 30 }}), {state}") == [30, 60]
    evaluate("buttons.pause({})")
    shows(app, "Play")
    assert evaluate("navigator.mediaSession.playbackState") == "paused"
    evaluate("buttons.play({})")
    app.hears("Blue 1")
    assert app.audio("currentTime") > 30
    fields = ("title", "artist", "album", "artwork[0].src")
    metadata = [evaluate(f"navigator.mediaSession.metadata.{field}") for field in fields]
    assert metadata == ["Blue 1", "Ann", "Blue", app.albums.first.locator("img").get_attribute("src")]


def test_a_cover_is_fetched_once_for_every_screen_and_every_launch(tone_server, open_app):
    app = open_app()
    fetched = []
    app.page.on("requestfinished", lambda request: "/artwork/" in request.url and fetched.append(request.url))
    app.sign_in(tone_server)
    for _ in range(2):
        for route, count in [("library", 2), ("albums", 5), ("library", 2)]:
            app.open(route)
            expect(app.albums.locator("img")).to_have_count(count)
        app.page.reload()
    assert len([url for url in fetched if url.endswith("/medium")]) == 5


def test_a_keyboard_runs_the_player(tone_server, open_app):
    app = play_red(open_app(DESKTOP).sign_in(tone_server))
    keys = app.page.keyboard
    keys.press("Space")
    shows(app, "Play")
    keys.press("ArrowRight")
    assert app.audio("currentTime") > 10
    keys.press("Shift+ArrowRight")
    app.hears("Red 2")
    keys.press("Shift+ArrowDown")
    assert app.audio("volume") < 1
    app.open_player()
    keys.press("Space")
    shows(app, "Play")
    keys.press("Space")
    keys.press("Escape")
    expect(app.full_player).to_be_hidden()
    keys.press("3")
    expect(app.queue.first).to_be_visible()
    keys.press("?")
    expect(app.menu).to_contain_text("Play or pause")
    keys.press("Escape")
    keys.press("/")
    expect(app.search_field).to_be_focused()
    keys.type("red 3 p")
    expect(app.search_field).to_have_value("red 3 p")
    app.hears("Red 2")


def test_a_call_shows_only_in_the_element_and_the_lock_screens_buttons(tone_server, open_app):
    app = play_blue(open_app(script=SYSTEM).sign_in(tone_server))
    evaluate = app.page.evaluate
    # The system pauses and resumes the element itself, without the page's `pause` and `play`.
    pause, resume = (
        f"void document.querySelector('audio').{name}()?.catch(() => {{}})" for name in ("pause", "play")
    )
    tap_play = app.mini_player.get_by_role("button", name="Play", exact=True).tap
    for end_call in (lambda: evaluate(resume), lambda: evaluate("buttons.play({})"), tap_play):
        evaluate(pause)
        shows(app, "Play")
        assert evaluate("navigator.mediaSession.playbackState") == "paused"
        position = app.audio("currentTime")
        end_call()
        app.hears("Blue 1")
        shows(app, "Pause")
        assert app.audio("currentTime") > position

    evaluate(pause)
    shows(app, "Play")
    evaluate("buttons.pause({})")
    evaluate(resume)
    eventually(lambda: app.audio("paused"))
    shows(app, "Play")


def test_a_pause_that_a_suspended_page_missed_is_noticed(tone_server, open_app):
    app = play_blue(open_app(script=SYSTEM).sign_in(tone_server))
    evaluate = app.page.evaluate
    evaluate("addEventListener('pause', (event) => event.stopPropagation(), { capture: true })")
    evaluate("document.querySelector('audio').pause()")
    evaluate("buttons.play({})")
    app.hears("Blue 1")
    evaluate("document.querySelector('audio').pause()")
    evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shows(app, "Play")


def test_unplugging_on_a_desktop_pauses_until_a_tap(tone_server, open_app):
    app = play_blue(open_app(script=OUTPUTS).sign_in(tone_server))
    app.page.evaluate("setOutputs(1)")
    shows(app, "Play")
    app.page.evaluate("setOutputs(2)")
    shows(app, "Play")
    app.mini_player.get_by_role("button", name="Play", exact=True).tap()
    app.hears("Blue 1")
    app.page.evaluate("setOutputs(3)")
    app.hears("Blue 1")


def test_two_tabs_never_play_at_once(tone_server, open_app):
    first = play_red(open_app().sign_in(tone_server))
    second = App(first.page.context.new_page())
    second.page.goto(f"{tone_server.url}/#/library")
    second.play("Blue 1")
    shows(first, "Play")
    first.mini_player.get_by_role("button", name="Play", exact=True).tap()
    first.hears("Red 1")
    shows(second, "Play")

    expect(second.page.get_by_text("In another tab")).to_be_visible(timeout=60_000)
    second.button("Close").tap()
    # The tab that plays may write its queue back at any moment, so this write is noted as it is made.
    second.page.evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
            if (key === "queue") window.savedCount = value.entries.length;
            return put.call(this, value, key);
        };
    }""")
    second.act_on("Blue 2", "Add to queue")
    eventually(lambda: second.page.evaluate("window.savedCount") not in (None, 12))
    eventually(lambda: len(first.stored("queue")["entries"]) == 12)


def test_a_track_shows_as_loading_while_its_clock_stands_after_a_seek(home_server, open_app):
    app = open_app().sign_in(home_server)
    open_album(app, home_server.by_title()["Green 1"])
    app.play("Green 1")
    app.open_player()
    button = app.full_player.locator(".controls-play")

    app.slow_down(rate=0)
    app.seek(20)
    # The element may say that it waits while it seeks. After that, only its clock tells.
    eventually(lambda: app.audio("currentTime") >= 19 and app.audio("readyState") == 4)
    expect(button).to_have_attribute("aria-busy", "true")
    app.slow_down(rate=1)
    expect(button).to_have_attribute("aria-busy", "false")
