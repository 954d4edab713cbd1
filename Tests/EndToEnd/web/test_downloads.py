import re

import pytest
from playwright.sync_api import expect

from support.browser_storage import (
    FAR_AWAY,
    SEGMENT,
    choose_setting,
    has_ticks,
    kill_worker,
    on_disk,
    open_album,
)
from support.waiting import eventually

RED = [f"Red {number}" for number in range(1, 6)]
GREEN = ["Green 1", "Green 2"]


def download(app, items, titles):
    open_album(app, items[titles[0]])
    app.button("Download").click()
    has_ticks(app, titles)


def test_a_tap_downloads_three_at_a_time_and_resumes_from_the_byte_reached(home_server, link, open_app):
    app, items = open_app().sign_in(link), home_server.by_title()
    link.holds = lambda transfer: transfer.start + transfer.sent >= 700_000
    open_album(app, items["Red 1"])
    app.button("Download").click()
    expect(app.page.get_by_text("Downloads pause when you lock your phone")).to_be_visible()
    eventually(
        lambda: on_disk(app, "size") == sum(transfer.sent for transfer in link.transfers) >= 3 * 700_000
    )
    reached = {transfer.item: transfer.start + transfer.sent for transfer in link.transfers}
    assert set(reached) == {items[title]["id"] for title in RED[:3]}

    address = app.page.url
    app.page.goto("about:blank")
    kill_worker(app)
    link.transfers, link.holds = [], lambda _: False
    app.page.goto(address)
    has_ticks(app, RED)
    expect(app.button("Downloaded")).to_be_visible()
    assert {item: min(t.start for t in link.transfers if t.item == item) for item in reached} == reached
    assert on_disk(app, "size") == sum(copy["edition"]["length"] for copy in on_disk(app))


def test_mobile_data_and_a_long_press_ask_first_and_wifi_only_waits(home_server, link, open_app):
    link.client_address = FAR_AWAY
    app, items = open_app().sign_in(link), home_server.by_title()
    open_album(app, items["Green 1"])
    app.button("Download").click()
    sizes = ["Original about 3.2 MB", "256 kbit/s about 2.6 MB", "192 kbit/s about 1.9 MB"]
    expect(app.menu.get_by_role("button")).to_have_text(
        [*sizes, "128 kbit/s about 1.3 MB", "96 kbit/s about 1 MB"]
    )
    app.choose("96 kbit/s about 1 MB")
    has_ticks(app, GREEN)
    assert 0.9e6 < on_disk(app, "size") < 1.15e6

    link.transfers.clear()
    open_album(app, items["Red 1"])
    app.button("Download").click()
    app.menu.get_by_label("Wi-Fi only").check()
    app.choose("Original about 8 MB")
    eventually(lambda: len(on_disk(app, "downloads")) == len(GREEN + RED))
    app.page.reload()
    expect(app.page.get_by_text("5 songs will download on Wi-Fi.")).to_be_visible()
    assert link.transfers == []
    link.client_address = "192.168.1.9"
    has_ticks(app, RED)

    open_album(app, items["遗憾"])
    app.press(app.button("Download"))
    expect(app.menu.get_by_role("button", name="Original")).to_be_visible()


def test_a_failure_is_tried_again_and_a_cancel_never(home_server, link, open_app):
    app, items = open_app().sign_in(link), home_server.by_title()
    link.drops = lambda _: True
    for title in ["Red 1", "Green 1"]:
        open_album(app, items[title])
        app.button("Download").click()
    expect(app.page.get_by_role("alert")).to_contain_text("Couldn’t download 2 songs", timeout=60_000)
    assert [transfer.item for transfer in link.transfers].count(items["Green 1"]["id"]) == 4

    open_album(app, items["Red 1"])
    app.button("Downloading").click()
    app.choose("Cancel download")
    open_album(app, items["Green 1"])
    home_server.stop()
    expect(app.page.get_by_text("2 songs will download when you’re back online.")).to_be_visible()
    link.transfers, link.drops = [], lambda _: False
    home_server.start()
    has_ticks(app, GREEN)
    app.page.reload()
    download(app, items, ["城里的月光", "遗憾", "铁窗"])
    assert not {transfer.item for transfer in link.transfers} & {items[title]["id"] for title in RED}


def test_a_request_that_only_reads_is_tried_again(home_server, open_app):
    app, tries = open_app(service_workers="block"), []
    # A stream that opens has every list read again.
    app.page.route("**/api/v1/events*", lambda _: None)
    app.sign_in(home_server)

    def fail_three_times(route):
        tries.append(route)
        route.abort() if len(tries) <= 3 else route.continue_()

    app.page.route("**/api/v1/history*", fail_three_times)
    app.open("history")
    expect(app.page.get_by_text("Nothing played yet")).to_be_visible()
    assert len(tries) == 4


@pytest.mark.long
def test_a_full_disk_says_so_and_loses_nothing(home_server, link, open_app):
    app, items = open_app().sign_in(link), home_server.by_title()
    download(app, items, GREEN)
    used = app.devtools.send("Storage.getUsageAndQuota", {"origin": link.url})["usage"]
    app.devtools.send("Storage.overrideQuotaForOrigin", {"origin": link.url, "quotaSize": used + SEGMENT})
    # Chromium goes by what it last knew of the free space for up to half a minute.
    eventually(lambda: on_disk(app, "is full"))
    open_album(app, items["Red 1"])
    app.button("Download").click()
    expect(app.page.get_by_role("alert")).to_contain_text("This device is full")

    open_album(app, items["Green 1"])
    has_ticks(app, GREEN)
    open_album(app, items["Red 1"])
    app.play("Red 5")
    app.devtools.send("Storage.overrideQuotaForOrigin", {"origin": link.url})
    app.button("Try again").click()
    has_ticks(app, RED)


def test_favourites_keep_themselves_downloaded(home_server, link, open_app):
    app, items = open_app().sign_in(link), home_server.by_title()
    app.open("playlists/favourites")
    app.button("Download").click()
    app.menu.get_by_label("Download automatically").check()
    app.page.keyboard.press("Escape")
    entry = {"id": items["Green 2"]["id"], "item": items["Green 2"]["id"]}
    open_album(app, items["Green 1"])
    home_server.change({"type": "addEntries", "playlist": "favourites", "entries": [entry]})
    has_ticks(app, ["Green 2"])


def test_storage_lists_albums_and_every_tabs_ticks_follow_it(home_server, link, open_app):
    app, items = open_app().sign_in(link), home_server.by_title()
    download(app, items, GREEN)
    other = type(app)(app.page.context.new_page())
    other.page.goto(link.url)
    download(other, items, RED)

    app.page.bring_to_front()
    choose_setting(app, "Storage limit", "1 GB", page="storage")
    app.button("Manage storage").click()
    expect(app.page.locator(".storage .row-main")).to_have_text(
        [re.compile("Green 2 songs · Bob3.2 MB"), re.compile("Red 5 songs · Ann8.1 MB")]
    )
    expect(app.page.get_by_text(re.compile(r"11 MB of .* used"))).to_be_visible()
    app.swipe(app.row("Red"), right=-120)
    app.button("Delete").tap()
    app.lists(["Green"])
    has_ticks(other, [])
    assert {copy["rendition"]["item"] for copy in on_disk(app)} == {items[title]["id"] for title in GREEN}

    app.button("Remove all").click()
    app.choose("Remove all")
    app.lists([])
    assert on_disk(app, "size") == 0


def test_a_damaged_download_loses_its_tick_and_is_mended(home_server, link, open_app):
    app, items = open_app().sign_in(link), home_server.by_title()
    download(app, items, GREEN)
    kill_worker(app)
    damaged = on_disk(app, "damage")
    (broken,) = [title for title in GREEN if items[title]["id"] == damaged]
    link.transfers, link.holds = [], lambda _: True
    app.play(broken)
    has_ticks(app, [title for title in GREEN if title != broken])
    link.holds = lambda _: False
    has_ticks(app, GREEN)
    assert {(transfer.item, transfer.start, transfer.end) for transfer in link.transfers} == {
        (damaged, SEGMENT, 2 * SEGMENT)
    }
