"""Listening to episodes."""

import re

import pytest
from playwright.sync_api import expect

from support.browser_storage import FAR_AWAY, NO_CONNECTION_API, has_ticks, on_disk, wait_for_worker
from support.episodes import DOUBTED, ESTIMATED, LINE_SECONDS, SECONDS, add_episode, add_podcasts, transcript
from support.waiting import eventually
from support.web_app import DESKTOP, SYSTEM, middle


@pytest.fixture
def server(tone_server):
    return add_podcasts(tone_server)


def play(app, title):
    app.open("podcasts")
    app.button(f"Play: {title}").click()
    app.hears(title)
    return app


def pause(app):
    app.page.keyboard.press("Escape")
    app.mini_player.get_by_role("button", name="Pause").click()


def is_at(app, seconds):
    """Waits until the sound comes from there. Nothing else in these tests would bring it there in time."""
    eventually(lambda: seconds <= app.audio("currentTime") < seconds + LINE_SECONDS, seconds=20)


def on_server(server, episode):
    return server.api.get(f"/api/v1/episodes/{episode}").json()


def test_the_transcript_follows_the_sound_until_it_is_scrolled_and_only_exact_lines_seek(server, open_app):
    app = play(open_app(DESKTOP).sign_in(server), "Tides")
    app.open_player()
    app.full_player.get_by_role("button", name="Pause").click()
    pane = app.full_player.get_by_role("region", name="Transcript")
    lines, lit = pane.get_by_role("listitem"), pane.locator("[aria-current=true]")

    def centres(number):
        expect(lit).to_contain_text(f"Line {number} is")
        eventually(lambda: abs(middle(lit)[1] - middle(pane)[1]) < 3)

    app.seek(12 * LINE_SECONDS)
    centres(12)
    expect(lit).to_contain_text("Ada")
    pane.hover()
    app.page.mouse.wheel(0, -2000)
    eventually(lambda: pane.evaluate("pane => pane.scrollTop") == 0)
    app.seek(15 * LINE_SECONDS)
    expect(lit).to_contain_text("Line 15 is")
    expect(lit).not_to_be_in_viewport()
    app.button("Back to current line").click()
    centres(15)

    lines.nth(ESTIMATED).get_by_text("about the tides").click()
    assert app.audio("paused")
    assert round(app.audio("currentTime")) == 15 * LINE_SECONDS
    expect(lines.nth(DOUBTED)).to_contain_text("Numbers not found in the sources: 42")
    lines.nth(DOUBTED).get_by_role("button", name="Show source").click()
    expect(lines.nth(DOUBTED).get_by_role("figure")).to_contain_text("The Moon pulls at the sea.")
    lines.nth(8).get_by_role("button").click()
    is_at(app, 8 * LINE_SECONDS)
    app.hears("Tides")
    expect(app.button("Back to current line")).to_be_hidden()


def test_chapters_speed_and_skips_belong_to_speech_and_the_music_keeps_its_place(server, open_app):
    app = open_app(script=SYSTEM).sign_in(server)
    app.open(f"album/{server.by_title()['Blue 1']['albumID']}")
    app.play("Blue 2")
    app.slow_down()
    app.page.evaluate("buttons.seekto({ seekTime: 30 })")
    is_at(app, 30)
    play(app, "Tides").open_player()
    expect(app.full_player.locator(".scrubber-tick")).to_have_count(2)

    app.button("Speed 1×").click()
    app.choose("1.5×")
    app.menu.get_by_role("combobox").select_option(label="45 s")
    app.page.keyboard.press("Escape")
    assert (app.audio("playbackRate"), app.audio("preservesPitch")) == (1.5, True)
    assert app.page.evaluate("[buttons.nexttrack, positionState.playbackRate]") == [None, 1.5]
    app.full_player.get_by_role("button", name="Pause").click()
    app.full_player.get_by_role("button", name="Chapters").click()
    app.menu.get_by_role("button", name="Recap").click()
    app.full_player.get_by_role("button", name="Pause").click()
    before = app.audio("currentTime")
    assert before >= 90
    app.page.evaluate("buttons.seekbackward({})")
    eventually(lambda: abs(app.audio("currentTime") - (before - 45)) < 0.5)

    app.button("Sleep timer").click()
    app.choose("End of episode")
    app.seek(SECONDS - 1)
    app.full_player.get_by_role("button", name="Play", exact=True).click()
    expect(app.full_player.get_by_role("heading", name="Blue 2")).to_be_visible()
    assert app.audio("paused")
    eventually(lambda: on_server(server, "tides")["isHeard"])
    app.page.reload()
    app.full_player.get_by_role("button", name="Play", exact=True).click()
    is_at(app, 30)
    assert (app.audio("playbackRate"), app.page.evaluate("buttons.seekforward")) == (1, None)
    expect(app.full_player.locator(".up-next li")).to_contain_text(["Blue 3"])


def test_the_phone_goes_on_from_the_desktop_by_a_shortcut_after_signing_in(server, open_app):
    desktop = play(open_app(DESKTOP).sign_in(server), "Waves")
    desktop.slow_down()
    desktop.seek(60)
    pause(desktop)
    eventually(lambda: on_server(server, "waves")["position"] >= 60_000)

    phone = open_app()
    shortcuts = server.client(None).get("/app.webmanifest").json()["shortcuts"]
    addresses = {shortcut["name"]: f"{server.url}/{shortcut['url']}" for shortcut in shortcuts}
    phone.page.goto(addresses["Continue listening"])
    phone.submit()
    expect(phone.full_player).to_contain_text("Waves")
    is_at(phone, 60)
    phone.slow_down()
    phone.seek(100)
    pause(phone)
    expect(desktop.page.get_by_role("slider", name="Position")).to_have_value(re.compile(r"^10\d$"))
    expect(phone.page.get_by_role("region", name="Continue listening")).to_contain_text("1 min left")
    expect(phone.page.get_by_role("region", name="New episodes").get_by_role("listitem")).to_contain_text(
        ["Bees", "Tides"]
    )
    phone.page.goto(addresses["My podcasts"])
    phone.lists(["Bees", "Waves", "Tides"])
    phone.page.goto(addresses["Create a podcast"])
    expect(phone.page.get_by_role("heading", name="Create", level=1)).to_be_visible()


def test_an_episodes_page_has_its_notes_and_its_series_has_a_feed(server, open_app):
    app = open_app()
    app.page.goto(f"{server.url}/#/episode/tides")
    app.submit()
    expect(app.page.get_by_text("Written by AI (smollm2).")).to_be_visible()
    sources = app.page.get_by_role("region", name="Sources")
    expect(sources.get_by_role("listitem")).to_have_count(3)
    expect(sources.get_by_role("link")).to_have_attribute("href", "https://tides.example/about")
    app.button("More").click()
    expect(app.menu).not_to_contain_text("playlist")
    app.choose("Mark as played")
    app.button("More").click()
    app.choose("Edit script")
    expect(app.page).to_have_url(re.compile("#/create/tides$"))
    app.page.go_back()

    app.page.get_by_role("link", name="Oceans").click()
    expect(app.page.get_by_text("2 episodes · 1 unplayed")).to_be_visible()
    app.button("Play").click()
    app.hears("Waves")
    app.button("Feed").click()
    app.choose("Turn on")
    address, reader = app.menu.locator("code").inner_text(), server.client(None)
    assert reader.get(address).status_code == 200
    app.choose("Revoke…")
    app.choose("Revoke")
    expect(app.menu).to_be_hidden()
    assert reader.get(address).status_code == 404

    app.open("episode/nothing")
    expect(app.page.get_by_text("Episode not found")).to_be_visible()


def test_new_episodes_wait_for_wifi_follow_a_remake_and_play_offline(home_server, link, open_app):
    add_podcasts(home_server)
    link.client_address = FAR_AWAY
    app = wait_for_worker(open_app(script=NO_CONNECTION_API).sign_in(link))
    app.open("episode/bees")
    expect(app.page.get_by_text("will download on Wi-Fi")).to_be_visible()
    assert on_disk(app) == []

    link.client_address = "127.0.0.1"
    app.page.reload()
    app.open("podcasts")
    has_ticks(app, ["Bees", "Waves", "Tides"])
    version = add_episode(home_server, "tides", "Tides", "oceans", pitch=550, script=transcript("New line"))
    app.page.reload()

    def kept():
        copies = [copy for copy in on_disk(app) if copy["rendition"]["item"] == "tides"]
        return [(copy["rendition"]["version"], "verifiedAt" in copy) for copy in copies]

    eventually(lambda: kept() == [(version, True)])

    home_server.stop()
    app.page.reload()
    app.open("episode/tides")
    app.page.get_by_role("button", name="New line 10 is").click()
    is_at(app, 10 * LINE_SECONDS)
    pause(app)
    home_server.start()
    eventually(lambda: on_server(home_server, "tides")["position"] >= 10 * LINE_SECONDS * 1000)
