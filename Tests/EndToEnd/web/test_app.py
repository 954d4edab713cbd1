import pytest
from playwright.sync_api import expect

from support.music import make_track
from support.server import Server
from support.waiting import eventually
from support.web_app import PHONE, App


def test_only_the_printed_link_creates_the_owner_and_only_once(tmp_path, music, open_app):
    with Server(tmp_path, music, password=None) as server:
        link = server.printed(r"http://\S+/#/setup/\w+")[0]
        stranger = open_app()
        stranger.page.goto(server.url)
        expect(stranger.page.get_by_text("This server isn’t set up yet")).to_be_visible()
        stranger.page.goto(f"{server.url}/#/setup/guess")
        stranger.submit("mallory")
        expect(stranger.page.get_by_role("alert")).to_contain_text("This setup link is not valid")

        stranger.page.goto(link)
        stranger.page.reload()
        expect(stranger.button("Create account")).to_be_visible()

        owner = open_app()
        owner.page.goto(link)
        owner.submit("小明", "short")
        expect(owner.page.get_by_role("alert")).to_contain_text("8 to 1024 characters")
        owner.submit("小明")
        expect(owner.page).to_have_url(f"{server.url}/#/library")

        stranger.submit("mallory")
        expect(stranger.page.get_by_role("alert")).to_contain_text("already has an owner")
        stranger.page.reload()
        expect(stranger.page.get_by_text("Sign in to listen to your music.")).to_be_visible()


def test_signing_out_stops_the_sound_and_ends_the_token(demo, open_app):
    app = open_app()
    with app.page.expect_response("**/api/v1/login") as login:
        app.sign_in(demo)
    token = {"Authorization": f"Bearer {login.value.json()['token']}"}
    app.tracks.first.tap()
    app.hears("")
    app.open_settings("Account")
    app.page.get_by_role("button", name="Sign out").tap()

    expect(app.page.locator("audio")).to_have_count(0)
    eventually(lambda: demo.client(None).get("/api/v1/me", headers=token).status_code == 401)
    app.page.reload()
    app.submit()
    expect(app.tracks.first).to_be_visible()
    expect(app.mini_player).to_be_hidden()


def test_a_chinese_browser_gets_chinese_even_for_errors(demo, open_app):
    app = open_app(locale="zh-CN")
    app.page.goto(demo.url)
    app.submit(password="wrong")
    expect(app.page.get_by_role("alert")).to_have_text("用户名或密码不正确。")
    app.submit()
    expect(app.page.get_by_role("navigation").get_by_role("link")).to_have_text(["收听", "创作", "我的"])
    expect(app.page.locator("html")).to_have_attribute("lang", "zh-Hans")


@pytest.mark.full_chromium
def test_the_app_is_installable_and_opens_with_the_server_down(tmp_path, music, open_app):
    make_track(music / "1.mp3", title="Tunnel")
    with Server(tmp_path, music) as server:
        app = open_app().sign_in(server.scanned())
        expect(app.tracks).to_have_count(1)
        app.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        devtools = app.page.context.new_cdp_session(app.page)
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["display"] == "kStandalone"
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

        server.stop()
        app.page.reload()
        expect(app.page.get_by_text("Can’t reach the server")).to_be_visible()
        app.tracks.first.tap()
        expect(app.page.get_by_role("alert")).to_contain_text("No connection to the server")

        server.start()
        expect(app.page.get_by_text("Can’t reach the server")).to_be_hidden()
        app.mini_player.get_by_role("button", name="Play", exact=True).tap()
        app.hears("Tunnel")


def test_the_app_plays_over_plain_http_and_says_what_https_would_add(demo, launch):
    # A name that is not localhost makes the context insecure, as a phone's is. It still leads to loopback.
    with launch(args=["--host-resolver-rules=MAP earshot.test 127.0.0.1", "--no-proxy-server"]) as browser:
        app = App(browser.new_page(**PHONE))
        app.page.goto(f"http://earshot.test:{demo.port}")
        app.submit()
        app.tracks.first.tap()
        app.hears("")
        app.open_settings("Server")
        expect(app.page.get_by_text("This connection uses HTTP")).to_be_visible()


def test_both_themes_come_from_the_system(demo, open_app):
    app = open_app(color_scheme="dark").sign_in(demo)
    expect(app.page.locator("html")).to_have_css("background-color", "rgb(15, 13, 20)")
    app.page.emulate_media(color_scheme="light")
    expect(app.page.locator("html")).to_have_css("background-color", "rgb(251, 250, 253)")


def test_another_origin_can_use_the_api(tmp_path, music, demo, open_app):
    with Server(tmp_path, music) as other:
        page = open_app().page
        page.goto(other.url)
        script = "([url, Authorization]) => fetch(url, { headers: { Authorization } }).then((r) => r.json())"
        token = demo.api.headers["Authorization"]
        assert page.evaluate(script, [f"{demo.url}/api/v1/library", token])["tracks"] == 16
