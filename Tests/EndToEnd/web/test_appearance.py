"""How the screens look on a phone, a tablet and a desktop, in both themes and both languages."""

import io
from datetime import date
from itertools import cycle, product

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from support.accessibility import THEMES, USUAL_PHONE, USUAL_TABLET, Layout, axe_violations, misfits
from support.collection import add_flac_album
from support.environment import THOROUGH
from support.screenshots import settle
from support.server import Server
from support.showcase import ALBUMS, USE_INTER
from support.web_app import DESKTOP, PHONE, TABLET

pytestmark = pytest.mark.background

DEVICES = {
    "phone": PHONE,
    "tablet": TABLET,
    "desktop": DESKTOP | {"viewport": {"width": 1440, "height": 900}},
}

# The other tests of accessibility walk through a phone and a desktop in English.
USUAL_WALKS = [("phone", "zh-CN"), ("tablet", "en-GB"), ("desktop", "zh-TW")]
WALKS = list(product(DEVICES, ["en-GB", "zh-CN", "zh-TW"])) if THOROUGH else USUAL_WALKS

# Notes each layout shift's score, and what moved.
WATCH_SHIFTS = """
window.shifts = [];
new PerformanceObserver((list) => {
    for (const { value, sources } of list.getEntries())
        shifts.push([value, sources.map(({ node }) => node?.outerHTML?.slice(0, 60)).join()]);
}).observe({ type: "layout-shift" });
"""

# The texts that an ellipsis, a limit of lines or their box cuts short.
CLIPPED_TEXTS = """() => [...document.querySelectorAll("body *")]
    .filter((box) => box.checkVisibility() && box.children.length === 0 && !box.closest(".visually-hidden"))
    .filter((box) => getComputedStyle(box).overflow === "hidden")
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4)
    .map((box) => box.textContent)"""

TEXT_COLOUR = """(element) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.fillStyle = getComputedStyle(element).color;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


def routes(songs):
    song, long = songs["晴天"], songs["Starman"]
    plain = "home library artists albums songs playlists genres composers folders podcasts audiobooks radio"
    plain += " downloaded queue history discover search storage rules create have tidy users studio services"
    settings = "account playback storage notifications apps shortcut server library backups"
    return [
        *plain.split(),
        *(f"you/{page}" for page in settings.split()),
        *("you", "devices", "playlists/Commute", "mix/genre/Rock", "podcasts/oceans", "episode/tides"),
        *("import", "import/undone", "import/undone/review", "import/undone/waiting"),
        *("statistics", "statistics/songs", f"yearInReview/{date.today().year}"),
        *(f"album/{long['albumID']}", f"artist/{song['artistID']}", f"library/{long['artistID']}"),
    ]


def is_from_the_library(text):
    """Names of any length are cut short in lists. The app's own words must fit."""
    return any(len(part) > 8 and part in ALBUMS for part in text.split(" · "))


@pytest.mark.long
@pytest.mark.parametrize(("device", "locale"), WALKS)
def test_no_screen_has_an_axe_violation_clipped_text_or_a_layout_shift(showcase, open_app, device, locale):
    """Each screen is loaded afresh, in the other theme than the last. With --thorough, it has both."""
    app = open_app(DEVICES[device], script=WATCH_SHIFTS, locale=locale).sign_in(showcase)
    songs = showcase.by_title()
    app.open(f"album/{songs['晴天']['albumID']}")
    app.play("晴天")
    app.page.keyboard.press("Space")
    faults = []
    for route, theme in zip(routes(songs), cycle(THEMES)):
        app.page.goto("about:blank")
        app.page.goto(f"{showcase.url}/#/{route}")
        expect(app.page.get_by_role("main")).to_be_visible()
        settle(app.page)
        found = [shift for shift in app.page.evaluate("shifts") if shift[0] > 0.005]
        found += misfits(app.page)
        found += [text for text in app.page.evaluate(CLIPPED_TEXTS) if not is_from_the_library(text)]
        for shown in THEMES if THOROUGH else [theme]:
            app.page.emulate_media(color_scheme=shown)
            expect(app.page.locator("html")).to_have_attribute("data-theme", shown)
            found += axe_violations(app.page)
        faults += [(route, str(fault)[:200]) for fault in found]
    assert faults == []


@pytest.mark.parametrize("song", ["밤편지", "Starman"], ids=["short title", "long title"])
@pytest.mark.parametrize("font", [USE_INTER, ""], ids=["phone's font", "wide font"])
def test_a_phone_shows_three_songs_of_an_only_album_above_the_mini_player(showcase, open_app, song, font):
    app = open_app(script=font).sign_in(showcase)
    app.open(f"library/{showcase.by_title()[song]['artistID']}")
    app.play(song)
    app.page.evaluate("scrollTo(0, 0)")
    third = app.tracks.nth(2).bounding_box()
    assert third["y"] + third["height"] <= app.mini_player.bounding_box()["y"]


def test_a_phone_offers_every_library_view_without_scrolling(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    for tab in app.page.locator(".library-views button").all():
        expect(tab).to_be_in_viewport(ratio=1)
    app.button("More: All views").click()
    expect(app.menu.get_by_role("button")).to_have_count(12)
    for view in app.menu.get_by_role("button").all():
        expect(view).to_be_in_viewport(ratio=1)
    app.choose("Folders")
    expect(app.button("Folders")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    "layout", [USUAL_PHONE, Layout("narrowest tablet", 704, 844), USUAL_TABLET], ids=lambda one: one.name
)
def test_the_tab_of_a_view_with_a_long_name_is_whole(tone_server, open_app, layout):
    app = open_app(layout.device).sign_in(tone_server)
    for view in ("Audiobooks", "Composers"):
        app.open(view.lower())
        expect(app.page.locator(".library-views [aria-pressed=true]")).to_have_text(view)
        tabs = app.page.locator(".library-views fieldset")
        assert tabs.evaluate("tabs => tabs.scrollWidth - tabs.clientWidth") == 0


def test_the_title_of_a_phone_takes_one_line(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.open("albums")
    expect(app.page.locator(".library-views")).to_be_visible()
    assert len({title.bounding_box()["y"] for title in app.page.locator(".sections button").all()}) == 1


def test_an_album_is_the_same_in_browse_as_on_its_own_page(showcase, open_app):
    app = open_app().sign_in(showcase)
    song, seen = showcase.by_title()["晴天"], []
    for route in (f"library/{song['artistID']}/{song['albumID']}", f"album/{song['albumID']}"):
        app.open(route)
        expect(app.page.locator(".albums")).to_have_count(1 if route.startswith("library") else 0)
        album = app.page.locator("[data-tinted] .album")
        expect(album).to_contain_text("東風破")
        colour = album.evaluate("album => getComputedStyle(album).getPropertyValue('--tint')")
        seen.append((album.aria_snapshot(), colour))
    assert seen[0] == seen[1]


def luminance(colour):
    linear = [(v / 255 / 12.92) if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_text_is_readable_over_the_tint_of_any_cover(tmp_path, music, open_app):
    """Axe cannot judge a gradient, so colours are read from the screen, where the tint is strongest."""
    colours = ["red", "lime", "blue", "yellow", "cyan", "magenta", "white", "black"]
    for colour in colours:
        add_flac_album(music, "Ann", colour, [colour], colour)
    with Server(tmp_path, music) as server:
        songs = server.scanned().by_title()
        app = open_app(DESKTOP).sign_in(server)
        for colour in colours:
            app.open(f"album/{songs[colour]['albumID']}")
            expect(app.page.locator("[data-tinted] .heading h2")).to_have_text(colour)
            for theme in THEMES:
                app.page.emulate_media(color_scheme=theme)
                expect(app.page.locator("html")).to_have_attribute("data-theme", theme)
                settle(app.page)
                screen = Image.open(io.BytesIO(app.page.screenshot())).convert("RGB")

                def behind(target, screen=screen):
                    box = target.bounding_box()
                    return screen.getpixel((box["x"] + box["width"] - 8, box["y"] + box["height"] / 2))

                tint = behind(app.page.locator(".page-bar"))
                pairs = [(text, tint) for text in app.page.locator(".heading :is(h2, a, .quiet)").all()]
                pairs += [(button, behind(button)) for button in (app.button("Play"), app.button("Shuffle"))]
                for text, ground in pairs:
                    assert contrast(text.evaluate(TEXT_COLOUR), ground) >= 4.5, (colour, theme)
                wanted = ImageColor.getrgb(colour)
                assert wanted[tint.index(max(tint))] == max(wanted), (colour, theme, tint)
