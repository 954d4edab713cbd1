"""Finding a server, keeping several, and leaving one."""

import re
import subprocess
from urllib.parse import urlsplit

import pytest
from link import Link
from playwright.sync_api import expect

from support.browser_storage import everything_stored
from support.music import make_album
from support.pictures import qr_picture
from support.server import PASSWORD, Server
from support.waiting import eventually

pytestmark = pytest.mark.background


@pytest.fixture
def second(tmp_path):
    make_album(tmp_path / "second/music", "Cy", "Violet", ["Violet 1"], seconds=60)
    with Server(tmp_path / "second", tmp_path / "second/music", password="another password") as server:
        yield server.scanned()


def open_form(app):
    app.page.get_by_role("button", name=re.compile("^(Change server|Servers)")).first.click()
    app.choose("Add server")


def fields(app):
    return [app.menu.get_by_label(name, exact=True).input_value() for name in ("Protocol", "Host", "Port")]


def enter(app, address):
    app.menu.get_by_label("Host").fill(address)
    app.menu.get_by_label("Host").blur()


def switch_to(app, server):
    app.page.get_by_role("button", name=re.compile("^(Change server|Servers)")).first.click()
    app.choose(urlsplit(server.url).netloc)


def requests_of(app):
    """Each request of the pages and of the service worker, from now on."""
    seen = []
    app.page.context.on("request", lambda request: seen.append(request))
    return seen


def credentials_in(request):
    found = request.headers.get("authorization", "").split()[1:] + re.findall(r"token=([^&]+)", request.url)
    return set(found + ([PASSWORD] if PASSWORD in (request.post_data or "") else []))


def test_an_address_is_understood_and_each_failure_has_its_own_message(tone_server, second, site, open_app):
    app = open_app(allowed_errors=["blocked by CORS"])
    app.page.goto(tone_server.url)
    open_form(app)
    alert = app.menu.get_by_role("alert")
    assert fields(app) == ["http", "", "8765"]
    app.menu.get_by_label("Protocol").select_option("https")
    assert fields(app) == ["https", "", "443"]
    app.menu.get_by_label("Port").fill("99999")
    app.choose("Test")
    expect(app.menu.get_by_label("Host")).to_have_accessible_description(re.compile("host name"))
    expect(app.menu.get_by_label("Port")).to_have_accessible_description(re.compile("1 to 65535"))

    enter(app, f" ｈｔｔｐ：//127。0。0。1：{second.port}/#/library ")
    assert fields(app) == ["http", "127.0.0.1", str(second.port)]
    app.choose("Test")
    expect(app.menu.get_by_role("status")).to_have_text("Earshot server found.")
    app.menu.get_by_label("Protocol").select_option("https")
    app.choose("Test")
    expect(alert).to_contain_text("certificate")
    enter(app, site.url)
    app.choose("Connect")
    expect(alert).to_contain_text("This address isn’t an Earshot server")
    second.stop()
    enter(app, second.url)
    app.choose("Connect")
    expect(alert).to_contain_text(f"Can’t reach 127.0.0.1:{second.port}")

    second.start()
    app.choose("Connect")
    expect(app.menu).to_be_hidden()
    app.submit()
    expect(app.page.get_by_role("alert")).to_contain_text("Wrong username or password")


@pytest.mark.timed
def test_two_servers_are_kept_apart_and_switched_with_the_apps_own_one_stopped(tone_server, second, open_app):
    app = open_app()
    seen = requests_of(app)
    app.sign_in(tone_server).play("Blue 1")
    app.page.evaluate("navigator.serviceWorker.ready")
    tone_server.stop()
    app.page.reload()
    app.open_settings("Server")
    expect(app.page.get_by_role("alert")).to_contain_text("Can’t reach")
    open_form(app)
    enter(app, second.url)
    app.choose("Connect")

    # From the sign-in screen, to the one that is down, and back.
    expect(app.button("Sign in")).to_be_visible()
    switch_to(app, tone_server)
    expect(app.mini_player).to_contain_text("Blue 1")
    app.open_settings("Server")
    switch_to(app, second)
    app.submit(password="another password")
    expect(app.mini_player).to_be_hidden()
    app.play("Violet 1")
    app.page.reload()
    expect(app.mini_player).to_contain_text("Violet 1")
    assert app.page.url.startswith(tone_server.url)

    sent = [
        {
            secret
            for request in seen
            if request.url.startswith(server.url)
            for secret in credentials_in(request)
        }
        for server in (tone_server, second)
    ]
    assert (len(sent[0]), len(sent[1]), sent[0] & sent[1]) == (3, 2, set())

    app.open_settings("Server")
    app.button("Servers").click()
    app.choose(f"Settings for {urlsplit(second.url).netloc}")
    app.choose("Remove server")
    app.choose("Remove")
    expect(app.mini_player).to_contain_text("Blue 1")
    assert "Violet" not in str(everything_stored(app))
    assert second.sql("SELECT * FROM session") == []


@pytest.mark.timed
def test_the_away_address_takes_over_and_a_stranger_at_home_gets_no_token(tone_server, second, open_app):
    with Link(tone_server.port) as home, Link(tone_server.port) as away:
        away.is_down = True
        app = open_app().sign_in(home)
        app.play("Blue 3")
        unheard = f"album/{tone_server.by_title()['Red 9']['albumID']}"
        app.open(unheard)
        expect(app.row("Red 9")).to_be_visible()
        app.open_settings("Server")
        app.button("Servers").click()
        app.choose(f"Settings for {urlsplit(home.url).netloc}")
        app.choose("Remote address")
        enter(app, away.url)
        app.choose("Save")
        expect(app.menu).to_be_hidden()

        # The phone leaves, and finds another Earshot at the same private address.
        app.page.context.set_offline(True)
        home.server_port, home.requests = second.port, []
        app.page.context.set_offline(False)
        expect(app.page.get_by_role("alert")).to_contain_text("A different Earshot server is running")
        app.page.reload()
        app.open("library")
        expect(app.page.locator(".notices")).to_contain_text("A different Earshot server is running")
        app.page.locator(".notices").get_by_role("button", name="Close").click()
        app.open(unheard)
        app.row("Red 9").click()
        expect(app.mini_player.get_by_role("alert")).to_contain_text("Couldn’t play “Red 9”")

        away.is_down = False
        app.open(f"album/{tone_server.by_title()['Green 1']['albumID']}")
        app.play("Green 1")
        assert away.transfers
        app.open_settings("Server")
        expect(app.page.locator(".card-facts")).to_contain_text(away.url)
        assert {path.split("?")[0] for path in home.requests} - {"/worker.js"} == {"/healthz"}
        assert tone_server.sql("SELECT count(*) FROM session WHERE device IS NOT NULL") == [(1,)]
        assert sum(name.endswith("audio:copies") for name in everything_stored(app)) == 1


def read_code(picture):
    command = ["zbarimg", "--quiet", "--raw", "--oneshot", "--nodbus", picture]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_one_qr_code_fills_in_the_address_and_the_other_signs_a_phone_in_once(
    tone_server, tmp_path, open_app
):
    owner = open_app().sign_in(tone_server)
    owner.open_settings("Server")
    expect(owner.page.get_by_text("You’ll still need to sign in")).to_be_visible()
    owner.page.get_by_role("img", name="Server address QR code").screenshot(path=tmp_path / "address.png")
    api = tone_server.client()
    host = (api.get("/api/v1/network-addresses").json() or ["127.0.0.1"])[0]
    assert (
        read_code(tmp_path / "address.png")
        == f"earshot://server?scheme=http&host={host}&port={tone_server.port}"
    )

    other = "musictidy://server?scheme=https&host=fd00%3A%3A20&port=8443"
    rows = api.post("/api/v1/qr-code", json={"text": other}).json()["rows"]
    qr_picture(rows).rotate(10, expand=True, fillcolor=255).resize((3000, 3000)).save(tmp_path / "photo.jpg")
    qr_picture(["0"]).save(tmp_path / "blank.png")

    phone = open_app()
    phone.page.goto(tone_server.url)
    open_form(phone)
    picker = phone.menu.locator("input[type=file]")
    picker.set_input_files(tmp_path / "blank.png")
    expect(phone.menu.get_by_role("alert")).to_contain_text("No QR code")
    picker.set_input_files(tmp_path / "address.png")
    eventually(lambda: fields(phone) == ["http", host, str(tone_server.port)])
    picker.set_input_files(tmp_path / "photo.jpg")
    eventually(lambda: fields(phone) == ["https", "fd00::20", "8443"])

    owner.button("Sign in a new phone").click()
    owner.menu.get_by_role("img", name="Sign-in QR code").screenshot(path=tmp_path / "pair.png")
    # This server listens on loopback alone.
    link = read_code(tmp_path / "pair.png").replace(host, "127.0.0.1")
    phone.page.goto(link)
    expect(phone.page.get_by_role("navigation")).to_be_visible()
    late = open_app()
    late.page.goto(link)
    expect(late.page.get_by_role("alert")).to_contain_text("has been used")
    assert "pair" not in late.page.url
    assert link.split("/")[-1] not in tone_server.log.read_text()


SIGN_OUT_WATCH = """
const [send, put] = [window.fetch, IDBObjectStore.prototype.put];
window.steps = [];
window.fetch = (address, options) => {
    if (String(address).endsWith("/logout"))
        steps.push(document.querySelector("audio") ? "too early" : "told");
    return send(address, options);
};
IDBObjectStore.prototype.put = function (value, key) {
    if (String(key).startsWith("signIn/") && !value.token) steps.push("cleared");
    return put.call(this, value, key);
};
"""


@pytest.mark.parametrize("is_offline", [False, True], ids=["online", "offline"])
def test_signing_out_keeps_its_order_and_leaves_nothing_for_the_next_user(tone_server, open_app, is_offline):
    tone_server.add_guest()
    app = open_app(script=SIGN_OUT_WATCH).sign_in(tone_server)
    tab = app.page.context.new_page()
    tab.goto(tone_server.url)
    expect(tab.get_by_role("navigation")).to_be_visible()
    app.search("gray")
    app.results.first.click()
    app.open("library")
    app.play("Blue 1")
    app.open_settings("Account")
    if is_offline:
        tone_server.stop()
    app.button("Sign out").click()
    expect(app.button("Sign in")).to_be_visible()
    expect(tab.get_by_role("button", name="Sign in", exact=True)).to_be_visible()

    steps = app.page.evaluate("steps")
    assert steps == ["told", "cleared"] or (is_offline and steps == ["cleared"])
    assert len(tone_server.sql("SELECT 1 FROM session")) == is_offline
    assert (
        app.page.evaluate("[document.querySelector('audio'), navigator.mediaSession.metadata]") == [None] * 2
    )
    stored = everything_stored(app)
    assert list(stored) == ["earshot:values"]
    assert "admin" not in stored["earshot:values"]

    if is_offline:
        tone_server.start()
    app.submit("guest")
    app.section("Queue").click()
    expect(app.queue).to_have_count(0)
    expect(app.mini_player).to_be_hidden()


def test_a_sign_out_that_is_cut_short_is_finished_at_the_next_launch(tone_server, open_app):
    app = open_app().sign_in(tone_server)
    app.play("Blue 1")
    app.open_settings("Account")
    app.page.route("**/logout", lambda route: None)
    with app.page.expect_request("**/logout"):
        app.button("Sign out").click()
    app.page.reload()
    expect(app.button("Sign in")).to_be_visible()
    stored = everything_stored(app)
    assert list(stored) == ["earshot:values"]
    assert "admin" not in stored["earshot:values"]


def test_music_plays_in_a_browser_that_refuses_storage(tone_server, open_app):
    refusal = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    app = open_app(script=refusal).sign_in(tone_server)
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    app.play("Blue 1")
