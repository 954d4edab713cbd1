"""Takes every picture in docs/images. `scripts/screenshots` runs it, and the tests leave it out."""

import re
import subprocess

import pytest
from exports import Song, write_navidrome
from playwright.sync_api import expect

from support.certificates import AUTO_TLS
from support.chromium import chromium_trusting
from support.imports import Importer
from support.screenshots import IMAGES, picture_of, save_side_by_side
from support.server import Server
from support.showcase import USE_INTER
from support.terminal import width
from support.web_app import PHONE, App

SHARP_PHONE = PHONE | {"device_scale_factor": 2, "user_agent": "iPhone"}
SHARP_DESKTOP = {"viewport": {"width": 1440, "height": 900}, "device_scale_factor": 2}


@pytest.fixture
def listen(showcase, open_app):
    """Opens the app on a device, part of the way through a song."""

    def listen(device, title, **options):
        app = open_app(device, script=USE_INTER, **options).sign_in(showcase)
        app.open(f"album/{showcase.by_title()[title]['albumID']}")
        app.play(title)
        app.open_player()
        app.seek(74)
        app.page.keyboard.press("Escape")
        expect(app.full_player).to_be_hidden()
        return app

    return listen


def show(app, route, awaited):
    """Opens a screen, and takes its picture once that selector matches."""
    app.open(route)
    expect(app.page.locator(awaited).first).to_be_visible()
    app.page.evaluate("scrollTo(0, 0)")
    app.page.mouse.move(0, 0)
    return picture_of(app.page)


def test_overview(showcase, listen):
    songs = showcase.by_title()
    desktop = show(listen(SHARP_DESKTOP, "晴天"), "playlists/Commute", "[data-tinted] .song-row")
    phone = listen(SHARP_PHONE, "이 지금", color_scheme="dark")
    library = show(phone, f"library/{songs['이 지금']['artistID']}", ".albums [data-tinted] .row")
    phone.open_player()
    save_side_by_side("overview", [desktop, library, picture_of(phone.page)], height=800)


def test_desktop(listen):
    save_side_by_side(
        "desktop", [show(listen(SHARP_DESKTOP, "Hunter", color_scheme="dark"), "songs", ".song-row")]
    )


def test_browsing(showcase, listen):
    songs = showcase.by_title()
    app = listen(SHARP_PHONE, "So What")
    pictures = [
        show(app, "albums", ".tile"),
        show(app, f"artist/{songs['Jóga']['artistID']}", "[data-tinted] .artist-section .row"),
        show(app, f"album/{songs['River']['albumID']}", "[data-tinted] .album .row"),
    ]
    app.open("rules")
    app.button("Forgotten favourites").click()
    expect(app.button("Save")).to_be_enabled()
    save_side_by_side("browsing", [*pictures, picture_of(app.page)], height=800)


def test_import(showcase, open_app, tmp_path):
    played = [
        Song(
            item["title"],
            item["artist"],
            item["album"],
            plays=[1_700_000_000 + 9000 * place + 300 * play for play in range(place % 9 + 2)],
            rating=place % 6,
        )
        for place, item in enumerate(showcase.by_title().values())
    ]
    played += [
        Song("晴天", "Jay Chou", "Yeh Hui-mei", count=84),
        Song("밤편지", "Lee Ji-eun", "Palette", count=51),
        Song("Dreams - Single Version", "Fleetwood Mac", "Greatest Hits", count=37),
        Song("Teardrop", "Massive Attack", "Mezzanine", count=12),
    ]
    importer = Importer(showcase.api)
    preview = importer.preview(write_navidrome(tmp_path / "navidrome.db", played))
    app = open_app(SHARP_PHONE, script=USE_INTER).sign_in(showcase)
    pictures = [show(app, "import", "main li"), show(app, f"import/{preview['id']}", "main dl")]
    importer.confirm(preview)
    pictures.append(show(app, f"import/{preview['id']}/review", "main li"))
    save_side_by_side("import", pictures, height=800)


def test_first_album(demo, open_app):
    app = open_app(SHARP_PHONE, script=USE_INTER).sign_in(demo)
    library = show(app, "library", ".albums [data-tinted] .row")
    app.open(f"album/{demo.by_title()['Aberrations']['albumID']}")
    expect(app.page.locator(".albums")).to_have_count(0)
    app.play("Aberrations")
    app.page.evaluate("scrollTo(0, 0)")
    playing = picture_of(app.page)
    app.button("Download").click()
    expect(app.button("Downloaded")).to_be_visible(timeout=90_000)
    save_side_by_side("first-album", [library, playing, picture_of(app.page)], height=800)


def test_certificate(tmp_path, music, open_app, launch):
    with Server(tmp_path, music, password=None, **AUTO_TLS) as server:
        fragment = server.printed(r"#/setup/\S+")[0]
        page = open_app(SHARP_PHONE, script=USE_INTER).page
        page.goto(f"{server.url}/trust{fragment}")
        expect(page.get_by_role("status")).to_contain_text("Not trusted")
        pictures = [picture_of(page)]
        with chromium_trusting(server.data / "tls/earshot-ca.crt", launch, tmp_path / "home") as browser:
            app = App(browser.new_page(**SHARP_PHONE))
            app.page.add_init_script(USE_INTER)
            app.page.goto(f"{server.url}/trust{fragment}")
            opener = app.page.get_by_role("link", name="Open Earshot")
            expect(app.page.get_by_role("status")).to_contain_text("trusts the server")
            opener.scroll_into_view_if_needed()
            pictures.append(picture_of(app.page))
            opener.click()
            expect(app.button("Create account")).to_be_visible()
            pictures.append(picture_of(app.page))
    save_side_by_side("certificate", pictures, height=800)


def test_terminal_player(showcase, desktop, open_app):
    with desktop.sign_in(showcase.url).player(rows=22) as terminal:
        terminal.shows("Björk")
        terminal.press("'", "d")
        terminal.shows("One More Time")
        terminal.press("Right", "Right", "Down", "Enter")
        desktop.hears("Aerodynamic")
        terminal.shows("♪ Aerodynamic")
        screen = terminal.text("-e")
    html = subprocess.check_output(["aha", "--black", "--no-header"], input=screen, text=True)
    # A terminal gives each character one cell or two, whatever the font.
    html = re.sub(
        r"[^\x00-\x7f]", lambda found: f"<i style='width: {width(found[0])}ch'>{found[0]}</i>", html
    )
    page = open_app({"device_scale_factor": 1.5}).page
    page.set_content(f"""<style>
        pre {{ display: inline-block; padding: 12px; background: #16141d; color: #e6e1ee }}
        pre {{ font: 15px / 18px "DejaVu Sans Mono", "Noto Sans CJK SC" }}
        i {{ display: inline-block; font-style: normal; text-align: center }}
        </style><pre>{html}</pre>""")
    page.locator("pre").screenshot(path=IMAGES / "terminal-player.png")
