"""The You tab, and the choices of theme and language."""

import pytest
from playwright.sync_api import expect

from support.browser_storage import wait_for_worker

pytestmark = pytest.mark.background

OWNERS_TOOLS = ["Library scan", "Users", "Studio settings", "External services", "Data and backups"]


def background(app):
    return app.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")


def test_you_is_a_short_list_whose_every_line_leads_to_a_page_and_back(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.go_to("You")
    owner = app.page.locator("section", has=app.page.get_by_role("heading", name="Server admin"))
    expect(owner.get_by_role("link")).to_have_text(OWNERS_TOOLS)
    assert app.page.evaluate("document.documentElement.scrollHeight") < 1.6 * 844
    title, links = app.page.get_by_role("heading", level=1), app.page.get_by_role("main").get_by_role("link")
    for link in links.all():
        label = link.inner_text()
        link.click()
        expect(title).not_to_have_text("You")
        assert title.inner_text() in label
        app.button("Back").click()
        expect(title).to_have_text("You")
    app.page.go_back()
    expect(title).to_have_text("Library")


def test_a_listener_has_none_of_the_owners_tools(tone_server, open_app):
    tone_server.add_guest()
    app = open_app()
    app.page.goto(f"{tone_server.url}/#/you")
    app.submit("guest")
    expect(app.page.get_by_role("link", name="Playback")).to_be_visible()
    for tool in OWNERS_TOOLS:
        expect(app.page.get_by_role("link", name=tool)).to_have_count(0)
    app.open("you/backups")
    expect(app.page.get_by_role("main")).to_contain_text("Ask the server owner")


def test_home_leads_to_downloads_history_and_new_releases(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    for name, route in [("Downloaded", "downloaded"), ("History", "history"), ("New releases", "discover")]:
        app.open("home")
        app.page.get_by_role("link", name=name).click()
        expect(app.page).to_have_url(f"{tone_server.url}/#/{route}")


def test_the_theme_follows_the_system_until_one_is_chosen(tone_server, open_app):
    app = open_app(color_scheme="dark").sign_in(tone_server)
    dark, root = background(app), app.page.locator("html")
    app.page.emulate_media(color_scheme="light")
    expect(root).not_to_have_css("background-color", dark)
    app.go_to("You")
    app.page.get_by_label("Theme").select_option("Dark")
    expect(root).to_have_css("background-color", dark)

    # Before the app's own script has arrived.
    app.page.route("**/assets/main-*.js", lambda route: route.abort())
    app.page.reload()
    assert background(app) == dark
    app.page.unroute_all()
    app.page.reload()
    app.page.get_by_label("Theme").select_option("System")
    expect(root).not_to_have_css("background-color", dark)


def test_the_language_follows_the_system_until_one_is_chosen(tone_server, open_app):
    app = wait_for_worker(open_app(locale="en-GB").sign_in(tone_server))
    app.go_to("You")
    expect(app.page.get_by_label("Language")).to_have_value("system")
    app.page.get_by_label("Language").select_option("繁體中文")
    app.page.get_by_label("語言").select_option("跟隨系統")
    expect(app.page.get_by_label("Language")).to_have_value("system")
