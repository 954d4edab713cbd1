"""Connecting to Last.fm, and artists' biographies, in the app."""

from playwright.sync_api import expect

from support.fake_lastfm import API_KEY, SHARED_SECRET, U2
from support.waiting import eventually


def test_the_owner_turns_it_on_and_connects_in_another_tab(lastfm_server, lastfm, open_app):
    app = open_app().sign_in(lastfm_server)
    card = app.page.locator(".card").filter(has=app.page.get_by_role("heading", name="Last.fm"))
    app.open("services")
    card.get_by_label("API key", exact=True).fill(API_KEY)
    card.get_by_label("Shared secret").fill(SHARED_SECRET)
    card.get_by_role("button", name="Test").click()
    expect(card).to_contain_text("Test passed")
    card.get_by_role("checkbox").click()
    expect(card.get_by_role("checkbox")).to_be_checked()

    app.open("you/scrobbling")
    app.button("Connect").click()
    app.button("Finish connecting").click()
    expect(card.get_by_role("alert")).to_contain_text("Allow access on Last.fm")
    with app.page.context.expect_page() as opened:
        card.get_by_role("link", name="Open Last.fm").click()
    expect(opened.value.locator("body")).to_contain_text("Application authenticated")
    opened.value.close()

    def is_connected_on_return():
        # A page that Playwright drives never loses the focus.
        app.page.evaluate("dispatchEvent(new Event('focus'))")
        return "Scrobbling as ann_fm" in card.inner_text()

    eventually(is_connected_on_return)
    expect(card.get_by_role("alert")).to_be_hidden()
    app.button("Disconnect").click()
    expect(app.button("Connect")).to_be_visible()
    assert lastfm_server.sql("SELECT * FROM scrobbler") == []


def test_a_late_biography_joins_the_artist_page_and_goes_with_the_service(
    lastfm_server, services, lastfm, open_app
):
    lastfm.artists[U2] = {"en": lastfm.recorded_biography}
    app = open_app().sign_in(lastfm_server.switch_on("lastFM"))
    services.answers.clear()
    with app.page.expect_response("**/biography*") as reply:
        app.open(f"artist/{lastfm_server.artist('U2')}")
    assert reply.value.json() == {"paragraphs": []}
    expect(app.row("Twilight")).to_be_visible()
    services.answers.set()

    about = app.page.get_by_role("region", name="About")
    expect(about).to_contain_text("U2 é uma das mais importantes")
    expect(about.get_by_role("link")).to_have_attribute("href", f"{services.url}/elsewhere/music/U2")
    collapsed = about.bounding_box()["height"]
    about.get_by_role("button", name="More").click()
    eventually(lambda: about.bounding_box()["height"] > 5 * collapsed)
    about.get_by_role("button", name="Less").click()
    eventually(lambda: about.bounding_box()["height"] < 2 * collapsed)

    lastfm_server.post("settings/services/lastFM/disconnect")
    expect(about).to_be_hidden()
