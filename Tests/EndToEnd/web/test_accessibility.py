"""The screens of listening and of the studio are accessible, and fit."""

import threading
from itertools import chain

import pytest
from playwright.sync_api import expect

from support.accessibility import (
    LARGE_TEXT,
    SMALL_PHONE,
    TURNED_PHONE,
    USUAL_DESKTOP,
    USUAL_PHONE,
    USUAL_TABLET,
    each_walk,
    faults_on,
)
from support.episodes import add_podcasts
from support.prepared_data import copy_scanned_data
from support.studio_server import ARTICLE, StudioServer
from support.waiting import eventually

pytestmark = pytest.mark.background


def screens(app, server):
    """Shows each screen and each dialog in turn, and yields its name."""
    items = server.by_title()
    server.change({"type": "played", "item": items["Blue 1"]["id"]})
    server.add_playlist("Mix", [items["Gray 1"], items["Red 1"]])
    add_podcasts(server)
    server.change({"type": "reached", "item": "waves", "position": 30_000, "isHeard": False})
    app.page.goto(server.url)
    expect(app.button("Sign in")).to_be_visible()
    yield "sign-in"
    app.submit()
    app.section("Queue").click()
    yield "empty queue"
    app.open("library")
    app.play("Blue 1")
    app.open(f"album/{items['Red 1']['albumID']}")
    app.button("Play").click()
    app.mini_player.get_by_role("button", name="Pause").click()

    routes = (
        "home library albums albums?genre=Jazz genres folders playlists playlists/Mix playlists/favourites"
    )
    routes += f" album/{items['Red 1']['albumID']} mix/genre/Pop history search create you queue"
    routes += " podcasts podcasts/oceans episode/tides"
    for route in routes.split():
        app.open(route)
        eventually(lambda route=route: app.stored("whereabouts")["route"] == f"#/{route}")
        expect(app.page.locator(".skeleton")).to_have_count(0)
        yield route
    app.open("playlists/Mix")
    app.button("Download").click()
    app.button("Downloaded").click()
    yield "download"
    app.page.keyboard.press("Escape")
    app.open("storage")
    expect(app.row("Gray")).to_be_visible()
    yield "storage"
    app.open("queue")
    app.row("Red 2").get_by_role("button", name="More").click()
    yield "menu"
    app.choose("Add to playlist…")
    yield "choice of playlist"
    app.choose("New playlist")
    yield "name"
    app.name("New")
    yield "undo"
    app.search("red")
    expect(app.results.first).to_be_visible()
    yield "results"
    app.open("queue?player")
    yield "player"
    app.button("Lyrics").click()
    yield "lyrics"
    app.button("Sleep timer").click()
    yield "sleep timer"
    app.choose("5 min")
    app.page.keyboard.press("?")
    yield "shortcuts"
    app.page.keyboard.press("Escape")
    app.open("podcasts/oceans")
    app.button("Feed").click()
    app.choose("Turn on")
    expect(app.button("Revoke…")).to_be_visible()
    yield "feed"
    app.choose("Close")
    app.button("Play: Waves").click()
    app.button("Pause: Waves").click()
    app.open("podcasts?player")
    app.full_player.get_by_role("button", name="Show source").first.click()
    yield "transcript"
    app.full_player.get_by_role("button", name="Speed").click()
    yield "speed"
    app.page.keyboard.press("Escape")


def collection_screens(app, server):
    """The lists, pages and editors of a large collection."""
    items = server.by_title()
    song, movement = items["晴天"], items["Egmont Overture"]
    server.change({"type": "rate", "ids": [song["id"], song["albumID"]], "rating": 4})
    app.sign_in(server)
    routes = f"artists composers audiobooks downloaded shelf/recentlyAdded artist/{song['artistID']}"
    routes += f" category/conductor/Claudio%20Abbado album/{items['Dune']['albumID']} songs"
    for route in routes.split():
        app.open(route)
        eventually(lambda route=route: app.stored("whereabouts")["route"] == f"#/{route}")
        expect(app.page.locator(".skeleton")).to_have_count(0)
        yield route
    controls = ["Sort by: Name", "Filter"]
    # A desktop has all views in its sidebar.
    if app.page.viewport_size != USUAL_DESKTOP.viewport:
        controls.append("More: All views")
    for control in controls:
        app.button(control).click()
        yield control
        app.page.keyboard.press("Escape")
    app.open(f"album/{movement['albumID']}")
    app.act_on("Egmont Overture", "Song info")
    expect(app.menu).to_contain_text("Lothar Koch")
    yield "song info"
    app.page.keyboard.press("Escape")
    app.act_on("Egmont Overture", "Select")
    yield "selection"
    app.open("rules")
    app.button("Forgotten favourites").click()
    yield "rules"
    app.button("Save").click()
    app.page.locator(".heading").get_by_role("button", name="More").click()
    app.choose("Edit details…")
    yield "description"


def studio_screens(app, server):
    """The same for the studio, once signed in. Basic voices spare it the installing of Piper."""
    page, site = app.page, server.site
    recipe = {"hosts": [{"name": "", "voice": f"espeak-en-{pitch}"} for pitch in ("high", "low")]}

    def shown(episode, control):
        app.open(f"create/{episode}")
        expect(control).to_be_visible()

    def unfold():
        page.locator("summary").last.click()

    episode = server.begin(3, recipe, text=ARTICLE, addresses=[f"{site.url}/gone"])
    shown(episode, app.button("Approve outline"))
    yield "outline"
    app.button("Approve outline").click()
    page.get_by_label("Line for").nth(1).fill("The Bay of Fundy has tides of 99 metres.")
    page.keyboard.press("Enter")
    app.button("Show line").click()
    app.button("Show source").click()
    page.locator("summary").first.click()
    app.button("Voice: espeak-ng high").click()
    yield "script"
    shown(server.begin(recipe=recipe, script="Ann: Hello.", isUnattended=True), app.button("Open episode"))
    yield "ready"
    page.get_by_label("Line for").fill("Goodbye.")
    yield "changed"

    answers = threading.Event()
    writer = site.be_model(lambda _: answers.wait(300) and "")
    server.configure(writer=writer, voiceHub=f"{site.url}/nowhere")
    shown(server.begin(text=ARTICLE), app.button("Use basic voice"))
    yield "question about voices"
    shown(server.begin(1, recipe, text=ARTICLE, isUnattended=True), page.get_by_label("Writing script"))
    yield "working"
    answers.set()
    expect(app.button("Use built-in writer")).to_be_visible()
    yield "failed"

    server.configure(writer=writer, speech=writer, chargesCredits=True, paymentLink="https://pay.example")
    app.open("create")
    app.button("New series").click()
    app.menu.get_by_label("Title").fill("Rivers")
    unfold()
    yield "series"
    app.choose("Save")
    page.locator("[type=file]").set_input_files({"name": "notes.txt", "mimeType": "", "buffer": b"Notes."})
    app.button("Generate").click()
    expect(app.button("Redeem")).to_be_visible()
    expect(app.row("Rivers")).to_be_visible()
    unfold()
    yield "options and top-up"
    app.open("studio")
    page.get_by_label("Context size").fill("8192")
    app.button("Create code").click()
    app.button("Test").click()
    expect(page.get_by_role("alert")).to_be_visible()
    yield "studio settings"
    app.open("you/shortcut")
    app.button("Create token").click()
    app.button("Revoke token").click()
    yield "confirmation"
    app.choose("Cancel")
    yield "share token"


def all_screens(app, server):
    return chain(screens(app, server), studio_screens(app, server))


@pytest.fixture
def server(tmp_path, tone_music, site):
    copy_scanned_data(tone_music, tmp_path, is_cached=True)
    with StudioServer(tmp_path, tone_music, None, site) as server:
        yield server.scanned()


@pytest.mark.long
@each_walk(USUAL_PHONE, SMALL_PHONE, TURNED_PHONE, LARGE_TEXT, USUAL_TABLET, USUAL_DESKTOP)
def test_axe_finds_nothing_and_everything_fits(server, open_app, layouts):
    app = open_app(layouts[0].device, reduced_motion="reduce")
    assert faults_on(app, all_screens(app, server), layouts, [USUAL_PHONE, USUAL_DESKTOP]) == []


@pytest.mark.long
@each_walk(USUAL_PHONE, SMALL_PHONE, TURNED_PHONE, LARGE_TEXT, USUAL_TABLET, USUAL_DESKTOP)
def test_the_screens_of_a_collection_pass_too(collection, open_app, layouts):
    app = open_app(layouts[0].device, reduced_motion="reduce")
    assert faults_on(app, collection_screens(app, collection), layouts, [USUAL_PHONE, USUAL_DESKTOP]) == []
