"""The screens of tidying and of Discover are accessible, and fit."""

import pytest
from app import DESKTOP, PHONE
from axe_playwright_python.sync_playwright import Axe
from outside import SETUPS, SINGLARITY
from playwright.sync_api import expect
from test_citizenship import SMALL_TARGETS, SPILLING_ROWS

pytestmark = pytest.mark.background


def screens(app, server, station):
    """Shows each screen and each dialog in turn, in any language, and yields its name."""
    page, outside = app.page, server.outside

    def visit(route, landmark):
        app.open(route)
        expect(page.locator(landmark).first).to_be_visible()
        expect(page.locator(".skeleton")).to_have_count(0)
        return route

    def choose(icon):
        app.menu.locator(f"button:has([data-icon={icon}])").first.click()
        expect(page.locator(".skeleton")).to_have_count(0)

    outside.broadcast(station)
    outside.pages["/ws/2/recording"] = outside.replay("musicbrainz/recording-search")
    outside.releases[-1]["artists"][0]["name"] = "Area 11"
    series = server.post("subscriptions", address=outside.podcast("/feed", [1, 2, 3]))["id"]
    episodes = server.get("episodes", series=series)["items"]
    server.post("stations", address=station.url)
    app.sign_in(server)
    yield visit("discover", ".notice")
    server.switch_on(*SETUPS)
    yield visit("services", ".card")
    yield visit("discover", ".tile")
    yield visit(f"discover/spotify-{SINGLARITY}", ".badge")
    yield visit("podcasts", ".episodes")
    page.locator(".toolbar .button").click()
    yield "subscribe"
    yield visit(f"podcasts/{series}", ".subscription-summary")
    yield visit(f"episode/{episodes[1]['item']['id']}", ".transcript-line")
    yield visit("radio", ".stations")
    app.play("Harbour FM")
    yield visit("radio?player", ".full-player")
    yield visit("home", ".shelf")
    app.search("刘德")
    expect(page.locator(".search-outside li")).to_have_count(2)
    yield "suggestions"
    page.locator(".search-outside button").first.click()
    expect(page.locator(".badge")).to_have_count(2)
    yield "NetEase"

    for action in ("radio", "tag", "identify", "picture"):
        visit("library", ".tracks")
        page.locator(".tracks .row-more").first.click()
        choose(action)
        yield visit("queue", ".endless-note") if action == "radio" else action
        page.keyboard.press("Escape")
    yield visit("you", ".card")
    yield visit("tidy", ".tidy-link-count")
    yield visit("tidy/noCover", ".long-list")
    yield visit("have", "main")


LAYOUTS = pytest.mark.parametrize(
    ("device", "theme", "text_size"),
    [
        (PHONE | {"viewport": {"width": 320, "height": 568}}, "light", 16),
        (DESKTOP, "dark", 16),
        (PHONE, "light", 32),
    ],
    ids=["small phone", "desktop", "large text"],
)


def faults_on(app, names, text_size):
    """Checks each screen as `names` yields it."""
    app.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    faults = []
    for screen in names:
        found = app.page.evaluate(SMALL_TARGETS) + app.page.evaluate(SPILLING_ROWS)
        if app.page.evaluate("document.documentElement.scrollWidth") != app.page.viewport_size["width"]:
            found.append("The page is too wide.")
        if text_size == 16:
            violations = Axe().run(app.page).response["violations"]
            found += [f"{one['id']}: {node['html']}" for one in violations for node in one["nodes"]]
        faults += [(screen, fault[:200]) for fault in found]
    return faults


@LAYOUTS
def test_axe_finds_nothing_and_everything_fits(explorer, station, open_app, device, theme, text_size):
    app = open_app(device, color_scheme=theme, reduced_motion="reduce")
    assert faults_on(app, screens(app, explorer, station), text_size) == []
