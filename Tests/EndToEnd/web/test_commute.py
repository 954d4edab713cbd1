"""The whole journey: a poor link, a download, no server, a new launch, and back."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from support.browser_storage import has_ticks, open_album, wait_for_worker
from support.chromium import FULL_CHROMIUM
from support.waiting import eventually
from support.web_app import PHONE, App
from support.webkit import WebKitApp

NIGHT = ["城里的月光", "遗憾", "铁窗"]


def make_poor(link):
    link.bits_per_second, link.round_trip = 8e6, 0.1
    link.drops = lambda transfer: transfer.sent >= 300_000


def saved_title(client):
    current = client.get("/api/v1/queue").json()["queue"]["place"]["current"]
    entries = client.get("/api/v1/queue/entries").json()["items"]
    return next((entry["item"]["title"] for entry in entries if entry["id"] == current), None)


def test_a_commute_in_chromium(home_server, link, playwright, tmp_path):
    @contextmanager
    def launched():
        with playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=FULL_CHROMIUM, **PHONE
        ) as context:
            yield App(context.pages[0])

    items = home_server.by_title()
    home_server.add_playlist("Mix", [items["遗憾"], items["Red 1"]])
    make_poor(link)
    with launched() as app:
        wait_for_worker(app.sign_in(link))
        app.open("playlists/Mix")
        app.lists(["遗憾", "Red 1"])
        open_album(app, items["Green 1"])
        app.play("Green 2")
        open_album(app, items["遗憾"])
        app.button("Download").click()
        has_ticks(app, NIGHT)
    assert any(transfer.start + transfer.sent < transfer.end for transfer in link.transfers if transfer.end)
    home_server.stop()

    with launched() as app:
        app.page.goto(link.url)
        expect(app.page.get_by_text("Can’t reach the server")).to_be_visible()
        app.open("albums")
        expect(app.albums.and_(app.page.locator("[data-unavailable]"))).to_have_text([re.compile("Red")])
        app.open("library")
        expect(app.artists.filter(has=app.page.locator("[data-unavailable]"))).to_have_text(["Ann"])
        app.artists.filter(has_text="许美静").click()
        has_ticks(app, NIGHT)

        app.search("csdyg")
        expect(app.page.get_by_text("No results")).to_be_visible()
        app.search("yueguang 許美靜")
        expect(app.results).to_have_count(1)
        app.results.click()
        app.hears("城里的月光")
        app.search_field.blur()
        app.open_player()
        expect(app.full_player.locator(".cover img").first).to_be_visible()
        app.full_player.get_by_role("button", name="Lyrics").click()
        expect(app.full_player).to_contain_text("每颗心上某一个地方")
        app.full_player.get_by_role("button", name="Favourite").click()
        app.seek(38)
        app.hears("遗憾")
        app.full_player.get_by_role("button", name="Pause").click()
        app.page.keyboard.press("Escape")
        # Closing the player goes back in the history, which would undo a step that is taken too soon.
        expect(app.page).not_to_have_url(re.compile("player"))
        app.open("playlists/Mix")
        app.act_on("Red 1", "Remove from playlist")
        app.open("you")
        expect(app.page.get_by_text("2 changes waiting to sync")).to_be_visible()

    # Meanwhile another device adds to the same playlist.
    home_server.start()
    home_server.change(
        {"type": "addEntries", "playlist": "Mix", "entries": [{"id": "x", "item": items["Red 2"]["id"]}]}
    )
    with launched() as app:
        app.page.goto(f"{link.url}/#/playlists/Mix")
        app.lists(["遗憾", "Red 2"])
        eventually(
            lambda: home_server.playlists() == {"Favourites": ["城里的月光"], "Mix": ["遗憾", "Red 2"]}
        )
        eventually(lambda: saved_title(home_server.api) == "遗憾")


def test_a_commute_in_webkit(home_server, link, webkit):
    def ticks():
        return len(app.texts(".row [data-availability=kept]"))

    items = home_server.by_title()
    make_poor(link)
    app = WebKitApp(webkit, link)
    app.wait_for_worker()
    app.open_album(items["Green 2"])
    app.click(".row-main", "Green 2")
    app.hears("Green 2")
    app.open_album(items["遗憾"])
    app.click(".download")
    eventually(lambda: ticks() == 3)

    webkit.get("about:blank")
    home_server.stop()
    webkit.get(link.url)
    eventually(lambda: app.texts(".page-offline") and ticks() == 3)
    app.click(".row-main", "遗憾")
    app.hears("遗憾")
    app.skip_to(37)
    app.hears("铁窗")
