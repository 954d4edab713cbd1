"""The screens of tidying and of Discover are accessible, and fit."""

from playwright.sync_api import expect

from support.accessibility import LARGE_TEXT, SMALL_PHONE, USUAL_DESKTOP, each_walk, faults_on
from support.discover_server import SETUPS
from support.fake_services import SINGLARITY
from support.waiting import eventually


def screens(app, server, station):
    """Shows each screen and each dialog in turn, in any language, and yields its name."""
    page, services = app.page, server.services

    def visit(route, landmark):
        app.open(route)
        expect(page.locator(landmark).first).to_be_visible()
        expect(page.locator(".skeleton")).to_have_count(0)
        return route

    def choose(icon):
        app.menu.locator(f"button:has([data-icon={icon}])").first.click()
        expect(page.locator(".skeleton")).to_have_count(0)

    services.broadcast(station)
    services.pages["/ws/2/recording"] = services.replay("musicbrainz/recording-search")
    services.releases[-1]["artists"][0]["name"] = "Area 11"
    series = server.post("subscriptions", address=services.podcast("/feed", [1, 2, 3]))["id"]
    episodes = server.get("episodes", series=series)["items"]
    server.post("stations", address=station.url)
    app.sign_in(server)
    yield visit("discover", ".notice")
    server.switch_on(*SETUPS).labelled_songs()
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
        if action == "radio":
            # The library follows each new track, and could undo a step that is taken at that moment.
            page.locator(".mini-player .controls-play").click()
            eventually(lambda: app.audio("paused"))
    yield visit("you/scrobbling", ".card")
    yield visit("tidy", ".tidy-link-count")
    yield visit("tidy/noCover", ".long-list")
    yield visit("have", "main")


@each_walk(SMALL_PHONE, LARGE_TEXT, USUAL_DESKTOP)
def test_axe_finds_nothing_and_everything_fits(discover_server, station, open_app, layouts):
    app = open_app(layouts[0].device, reduced_motion="reduce")
    assert faults_on(app, screens(app, discover_server, station), layouts, [SMALL_PHONE, USUAL_DESKTOP]) == []
