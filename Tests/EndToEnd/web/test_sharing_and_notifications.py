"""How the studio reaches a listener, and they it: sharing, the welcome and notifications."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from support.browser_storage import wait_for_worker
from support.create_screen import PAGE, box, says, shows
from support.episodes import add_podcasts
from support.waiting import eventually

# Chromium would subscribe with Google. This stands in for that, and notes what the app's icon would show.
PUSH_SERVICE = """
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const text = (bytes) => new Uint8Array(bytes).toBase64({ alphabet: "base64url", omitPadding: true });
    window.serverKey = text(applicationServerKey);
    const curve = { name: "ECDH", namedCurve: "P-256" };
    const { publicKey } = await crypto.subtle.generateKey(curve, true, ["deriveBits"]);
    const p256dh = text(await crypto.subtle.exportKey("raw", publicKey));
    return { toJSON: () => ({ endpoint: "%s", keys: { p256dh, auth: text(Array(16).fill(7)) } }) };
};
navigator.setAppBadge = async (count) => (window.badge = count);
"""


def test_a_share_waits_through_signing_in_and_for_one_tap_and_a_shortcut_has_a_token(studio, open_app):
    studio.site.pages["/tides"] = PAGE
    address = f"{studio.site.url}/tides"
    target = studio.api.get("/app.webmanifest").json()["share_target"]
    shared = {target["params"]["title"]: "Tides", target["params"]["text"]: f"Look at this: {address}"}
    app = open_app()
    app.page.goto(f"{studio.url}/{target['action']}?{urlencode(shared)}")
    app.submit()
    expect(box(app)).to_have_value(address)
    expect(app.page).to_have_url(f"{studio.url}/#/create")
    assert studio.get("drafts") == []
    assert studio.site.asked("/tides") == []
    app.button("Generate").tap()
    expect(app.page.get_by_label("Episode title")).to_have_value("Tides on the web")

    app.open_settings("Share to Earshot")
    app.button("Create token").tap()
    header = app.page.locator("code", has_text="Bearer").inner_text()
    endpoint = app.page.locator("code", has_text="/api/").inner_text()

    def share():
        body = {"address": f"{studio.site.url}/gone"}
        return studio.client(None).post(endpoint, json=body, headers={"Authorization": header}).status_code

    assert share() == 200
    app.page.reload()
    app.button("Revoke token").tap()
    expect(app.page.get_by_text(header)).to_be_hidden()
    app.choose("Revoke")
    expect(app.button("Create token")).to_be_visible()
    assert share() == 401


def test_the_welcome_has_three_pages_can_be_skipped_and_does_not_come_back(studio, open_app):
    for taps in (["Next", "Next", "Done"], ["Skip"]):
        app = open_app().sign_in(studio)
        app.section("Home").tap()
        welcome = app.page.get_by_role("region", name="Welcome to Earshot")
        headings = set()
        for name in taps:
            headings.add(welcome.get_by_role("heading").inner_text())
            welcome.get_by_role("button", name=name).tap()
        assert len(headings) == len(taps)
        eventually(lambda app=app: app.stored("isWelcomed"))
        app.page.reload()
        says(app, "No music yet")
        expect(welcome).to_be_hidden()


@pytest.mark.full_chromium
def test_each_notification_has_a_switch_and_the_worker_shows_a_push_that_leads_on(studio, open_app):
    add_podcasts(studio)
    studio.site.pages["/push"] = (201, {}, b"")
    app = open_app(script=PUSH_SERVICE % f"{studio.site.url}/push", permissions=["notifications"])
    page = wait_for_worker(app.sign_in(studio)).page
    eventually(lambda: page.evaluate("window.badge") == 3)
    app.open_settings("Notifications")
    for name in ("Episode ready", "Episode failed"):
        page.get_by_label(name).check()
    page.get_by_label("Episode ready").uncheck()
    expect(page.get_by_label("Episode ready")).to_be_enabled()
    ((subscription,),) = studio.sql("SELECT subscription FROM push_subscription")
    assert json.loads(subscription)["topics"] == ["failed"]
    assert page.evaluate("serverKey") == studio.get("push")["serverKey"]
    episode = studio.begin(addresses=[f"{studio.site.url}/gone"])
    eventually(lambda: studio.site.asked("/push"))

    (worker,) = page.context.service_workers
    worker.evaluate("() => { navigator.setAppBadge = async (count) => (self.badge = count) }")
    registrations = []
    app.devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    app.devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations)
    notice = {
        "title": "Gone",
        "body": "It failed.",
        "tag": episode,
        "route": f"#/create/{episode}",
        "unheard": 7,
    }
    app.devtools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": studio.url,
            "registrationId": registrations[0]["registrationId"],
            "data": json.dumps(notice),
        },
    )
    eventually(lambda: worker.evaluate("self.badge") == 7)
    shown = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"
    assert worker.evaluate(shown) == [["Gone", "It failed."]]
    worker.evaluate("""async () => {
        const [notification] = await registration.getNotifications();
        // Only a real tap may focus a window.
        const waitUntil = (work) => work.catch(() => {});
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
    }""")
    shows(app, "Failed")
    eventually(lambda: worker.evaluate(shown) == [])

    app.open_settings("Notifications")
    page.evaluate("() => { PushManager.prototype.subscribe = () => Promise.reject(new Error()) }")
    page.get_by_label("Episode ready").click()
    says(app, "Couldn’t reach the browser’s push service")
    expect(page.get_by_label("Episode ready")).not_to_be_checked()

    app.open("podcasts")
    app.act_on("Bees", "Mark as played")
    eventually(lambda: page.evaluate("badge") == 2)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "Notifications require HTTPS"),
        ("delete window.PushManager; navigator.standalone = false", "install the app"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "are blocked"),
    ],
    ids=["plain HTTP", "iOS", "blocked"],
)
def test_a_browser_that_cannot_be_notified_says_why(studio, open_app, script, reason):
    app = open_app(script=script).sign_in(studio)
    app.open_settings("Notifications")
    says(app, reason)
    expect(app.page.get_by_label("Episode ready")).to_be_hidden()
