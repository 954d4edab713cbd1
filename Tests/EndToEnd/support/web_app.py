"""The web app, as a listener finds their way through it."""

import re
from base64 import b64encode
from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect

from support.server import PASSWORD
from support.waiting import eventually

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
DESKTOP = {"viewport": {"width": 1360, "height": 860}}

# Reads a record of the signed-in user's, after replacing it if a value is given.
STORED = """async ([key, value]) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.split("/").length === 3);
    const database = await done(indexedDB.open(name));
    const values = database.transaction("values", value ? "readwrite" : "readonly").objectStore("values");
    if (value) values.put(value, key);
    return done(values.get(key));
}"""

# A property of the audio element. Where a MediaSource joins tracks, it is given for the current track alone.
AUDIO = """(name) => {
    const element = document.querySelector("audio");
    if (!element.dataset.track) return element[name];
    const { address, start, end } = JSON.parse(element.dataset.track);
    const duration = Math.round((end - start) * 1e6) / 1e6;
    return { currentSrc: address, currentTime: element.currentTime - start, duration }[name] ?? element[name];
}"""

# What a drag from outside, or a paste, brings: files by name, and texts by type.
TRANSFER = """(target, { kinds, files, texts }) => {
    const data = new DataTransfer();
    for (const [name, bytes] of Object.entries(files))
        data.items.add(new File([Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0))], name));
    for (const [type, text] of Object.entries(texts)) data.setData(type, text);
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    for (const kind of kinds)
        target.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""

# Notes whether an element with that text has been on the screen, however briefly.
WATCH = """([selector, text]) => {
    const seen = { hasShown: false };
    const isShown = (element) => element.textContent.includes(text) && element.checkVisibility();
    new MutationObserver(() => {
        seen.hasShown ||= [...document.querySelectorAll(selector)].some(isShown);
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return seen;
}"""

# Keeps a touch from becoming a long press, until the function that it returns is called.
HOLD_CLOCK = """() => {
    const { now } = Date;
    const time = now();
    const ignore = (event) => (event.preventDefault(), event.stopPropagation());
    Date.now = () => time;
    addEventListener("contextmenu", ignore, true);
    return () => ((Date.now = now), removeEventListener("contextmenu", ignore, true));
}"""

# Lets a test press the lock screen's buttons. Of the audio session, iOS exposes only `type`.
SYSTEM = """
navigator.audioSession = { type: "auto" };
window.buttons = {};
const { mediaSession } = navigator;
for (const [name, note] of Object.entries({
    setActionHandler: (action, handler) => (buttons[action] = handler),
    setPositionState: (state) => (window.positionState = state),
})) {
    const original = mediaSession[name].bind(mediaSession);
    mediaSession[name] = (...values) => (note(...values), original(...values));
}
"""

# Run before signing in, these make the app ask for AAC in place of FLAC, and play it from its address.
WITHOUT_FLAC = """
const { canPlayType } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.canPlayType = function (type) {
    return type === "audio/flac" ? "" : canPlayType.call(this, type);
};
"""
WITHOUT_MEDIA_SOURCE = "MediaSource.isTypeSupported = () => false;"


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class App:
    def __init__(self, page):
        self.page = page
        self.navigation = page.get_by_role("navigation")
        self.up_next = page.get_by_role("complementary", name="Up next")
        self.mini_player = page.get_by_role("region", name="Now playing")
        self.full_player = page.get_by_role("dialog", name="Now playing")
        self.artists = page.get_by_role("region", name="Artists").get_by_role("listitem")
        self.albums = page.get_by_role("list", name="Albums").get_by_role("button")
        self.tracks = page.locator(".tracks .row-main")
        self.queue = page.locator(".queue .row-main")
        self.menu = page.locator(".dialog")
        self.search_field = page.get_by_role("searchbox")
        self.chips = page.get_by_role("group", name="Suggested characters").get_by_role("button")
        self.results = page.locator("[aria-label=Results] .row-main")

    def chip(self, row, name):
        return self.page.get_by_role("group", name=row).get_by_role("button", name=name, exact=True)

    def search(self, text):
        self.search_field.click()
        self.search_field.fill(text)

    def submit(self, username="admin", password=PASSWORD):
        self.page.locator("input[name=username]").fill(username)
        self.page.locator("input[type=password]").fill(password)
        self.page.locator("button[type=submit]").click()

    def sign_in(self, server):
        self.page.goto(server.url)
        self.submit()
        expect(self.page.get_by_role("navigation")).to_be_visible()
        return self

    def go_to(self, tab):
        self.navigation.get_by_role("link", name=tab, exact=True).click()

    def open_settings(self, page):
        """Goes through You to one of its pages."""
        self.go_to("You")
        self.page.get_by_role("main").get_by_role("link", name=page).click()

    def open_view(self, name):
        """Goes to a view of the Library on a phone, by its tab if it has one."""
        tab, more = self.chip("Browse by", name), self.button("More: All views")
        expect(more).to_be_visible()
        if tab.count():
            tab.tap()
        else:
            more.tap()
            self.choose(name)

    def play(self, title):
        self.row(title).locator(".row-main").click()
        self.hears(title)

    def open(self, route):
        self.page.evaluate("route => { location.hash = route }", f"#/{route}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).locator("visible=true").first

    def section(self, name):
        """In a phone's title, or in the sidebar, which has the Library's first view in its place."""
        in_title = self.page.get_by_role("group", name="Sections").get_by_role("button", name=name)
        in_sidebar = self.navigation.get_by_role(
            "link", name={"Library": "Browse"}.get(name, name), exact=True
        )
        return in_title.or_(in_sidebar)

    def row(self, title):
        return self.page.locator("main .row").filter(has=self.page.get_by_text(title, exact=True)).first

    def act_on(self, title, action):
        self.row(title).get_by_role("button", name="More").click()
        self.choose(action)

    def choose(self, action):
        self.menu.get_by_role("button", name=action, exact=True).click()

    def name(self, text):
        self.menu.get_by_role("textbox").fill(text)
        self.page.keyboard.press("Enter")

    def lists(self, titles):
        """Waits until the page's rows have exactly these titles, in this order."""
        expect(self.page.locator("main .row-title")).to_have_text(titles)

    @contextmanager
    def shows_briefly(self, text="", selector=".notices-toast"):
        """Waits until the block has made this appear, even if it has gone again."""
        seen = self.page.evaluate_handle(WATCH, [selector, text])
        yield
        eventually(lambda: seen.evaluate("seen => seen.hasShown"))

    def open_player(self):
        self.page.keyboard.press("p")
        expect(self.full_player).to_be_visible()

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    @contextmanager
    def finger(self, target):
        """Puts a finger on the middle of an element. What it yields moves it, by so much from there."""
        target.tap(trial=True)
        x, y = middle(target)

        def send(kind, *points):
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        send("touchStart", {"x": x, "y": y})
        yield lambda right, down: send("touchMove", {"x": x + right, "y": y + down})
        send("touchEnd")

    def swipe(self, target, right=0, down=0):
        """The page's clock stands still, because a busy machine may be slow to send the first move."""
        release = self.page.evaluate_handle(HOLD_CLOCK)
        with self.finger(target) as move:
            for step in range(1, 7):
                move(right * step / 6, down * step / 6)
        release.evaluate("release => release()")

    def press(self, target):
        with self.finger(target):
            expect(self.menu).to_be_visible()

    def transfer(self, target, kinds, files=None, texts=None):
        files = {name: b64encode(content).decode() for name, content in (files or {}).items()}
        target.evaluate(TRANSFER, {"kinds": kinds, "files": files, "texts": texts or {}})

    def drop(self, target, **contents):
        self.transfer(target, ["dragover", "drop"], **contents)

    def paste(self, target, **contents):
        self.transfer(target, ["paste"], **contents)

    def centres(self, target, axis="y"):
        """Waits until the element is in the middle of the screen."""
        size, index = self.page.viewport_size["height" if axis == "y" else "width"], "xy".index(axis)
        expect(target).to_be_visible()
        eventually(lambda: abs(middle(target)[index] - size / 2) < 3, seconds=20)

    def stored(self, key):
        return self.page.evaluate(STORED, [key])

    def store(self, key, value):
        self.page.evaluate(STORED, [key, value])

    def audio(self, name):
        return self.page.evaluate(AUDIO, name)

    def hears(self, title):
        """Waits until that track is shown and the audio element's clock is really running."""
        expect(self.page.locator(".mini-player .item-label")).to_contain_text(title)
        eventually(lambda: self.audio("readyState") >= 3 and not self.audio("paused"))
        start = self.audio("currentTime")
        eventually(lambda: self.audio("currentTime") > start + 0.1)

    def slow_down(self, rate=0.07):
        """Keeps the position from running away from a busy machine, until the element next loads."""
        self.page.locator("audio").evaluate("(audio, rate) => (audio.playbackRate = rate)", rate)

    def seek(self, seconds):
        self.page.get_by_role("slider", name="Position").locator("visible=true").last.fill(str(seconds))

    def profile(self):
        return re.search(r"/(\w+)\?token=", self.audio("currentSrc"))[1]
