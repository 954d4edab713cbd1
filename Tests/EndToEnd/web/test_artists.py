"""An artist's page, and the links that lead to artists and albums."""

from playwright.sync_api import expect

from support.web_app import DESKTOP


def title_of_page(app):
    return app.page.locator(".heading h2")


def test_an_artist_has_top_songs_and_releases_by_kind(collection, open_app):
    song = collection.by_title()["晴天"]
    collection.change({"type": "played", "item": song["id"]})
    app = open_app(DESKTOP | {"viewport": {"width": 1360, "height": 2400}}).sign_in(collection)
    app.open(f"artist/{song['artistID']}")
    expect(app.page.locator(".heading-cover img")).to_be_visible()
    expect(app.tracks).to_have_count(5)
    expect(app.tracks.first).to_contain_text("晴天")
    for group, album in [
        ("Albums", "葉惠美"),
        ("Singles and EPs", "說好不哭"),
        ("Live albums", "無與倫比演唱會"),
        ("Compilations", "Partners"),
        ("Appears on", "Red"),
    ]:
        expect(app.page.get_by_role("list", name=group, exact=True).locator(".tile-title")).to_have_text(
            [album]
        )

    heading = app.page.locator(".heading")
    heading.get_by_role("button", name="Play", exact=True).click()
    app.hears("說好不哭")
    heading.get_by_role("button", name="Shuffle").click()
    expect(app.page.locator(".up-next .row-title")).to_have_count(8)
    heading.get_by_role("button", name="Start radio").click()
    app.open("queue")
    expect(app.page.locator("main")).to_contain_text("Radio based on 周杰倫")
    app.page.go_back()
    app.button("All songs").click()
    expect(app.page.locator(".list-count")).to_have_text("9 songs")


def test_names_are_links_in_lists_on_albums_and_in_the_full_player(collection, open_app):
    app = open_app(DESKTOP).sign_in(collection)
    app.open("songs")
    app.row("Amber").get_by_role("link", name="Red").click()
    expect(title_of_page(app)).to_have_text("Red")
    app.play("Duet")
    app.page.locator(".heading").get_by_role("link", name="Ann").click()
    expect(title_of_page(app)).to_have_text("Ann")

    for name in ("周杰倫", "Red"):
        app.open_player()
        app.full_player.get_by_role("link", name=name).click()
        expect(app.full_player).to_be_hidden()
        expect(title_of_page(app)).to_have_text(name)

    app.open("albums")
    app.page.get_by_text("Bee Band").first.click()
    expect(title_of_page(app)).to_have_text("Bee Band")
