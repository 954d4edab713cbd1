"""The web app, as a listener finds their way through it."""

import re

from harness import PASSWORD, eventually
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1360, "height": 860}}


class App:
    def __init__(self, page):
        self.page = page
        self.mini_player = page.get_by_role("region", name="Now playing")
        self.full_player = page.get_by_role("dialog", name="Now playing")
        self.artists = page.get_by_role("region", name="Artists").get_by_role("listitem")
        self.albums = page.get_by_role("list", name="Albums").get_by_role("button")
        self.tracks = page.locator(".tracks").get_by_role("button")
        self.search_field = page.get_by_role("searchbox")
        self.chips = page.get_by_role("group", name="What can come next").get_by_role("button")
        self.results = page.get_by_role("list", name="Results").get_by_role("button")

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
        self.page.get_by_role("link", name=tab).click()

    def play(self, title):
        self.tracks.filter(has_text=title).click()
        self.hears(title)

    def open_player(self):
        self.mini_player.get_by_title("Open the player").click()

    def audio(self, name):
        return self.page.locator("audio").evaluate(f"element => element.{name}")

    def hears(self, title):
        """Waits until that track is shown and the audio element's clock is really running."""
        expect(self.page.locator(".mini-player .item-label")).to_contain_text(title)
        eventually(lambda: self.audio("readyState") >= 3 and not self.audio("paused"))
        start = self.audio("currentTime")
        eventually(lambda: self.audio("currentTime") > start + 0.1)

    def seek(self, seconds):
        self.page.get_by_role("slider").locator("visible=true").last.fill(str(seconds))

    def profile(self):
        return re.search(r"/(\w+)\?token=", self.audio("currentSrc"))[1]
