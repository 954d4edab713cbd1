"""Playing through the service worker's cache, and what is fetched ahead."""

import hashlib
import re
import shutil
import subprocess

from link import Link
from mutagen.easyid3 import EasyID3
from playwright.sync_api import expect

from support.browser_storage import (
    FAR_AWAY,
    NO_CONNECTION_API,
    SEGMENT,
    choose_setting,
    has_ticks,
    kill_worker,
    on_disk,
    open_album,
    wait_for_worker,
    whole,
)
from support.environment import EARSHOT, PROJECT
from support.server import Server
from support.waiting import eventually
from support.web_app import DESKTOP

READ = """async ([path, range]) => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith("/audio"));
    const headers = range ? { range } : {};
    const reply = await fetch(`${path}&cache=${encodeURIComponent(name)}`, { headers });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", await reply.arrayBuffer()));
    return [reply.status, reply.headers.get("Content-Range"), digest.toHex()];
}"""


def read(app, server, item, header):
    token = server.api.get("/api/v1/media-token").json()["token"]
    path = f"api/v1/items/{item['id']}/audio/{item['audioVersion']}/original?token={token}"
    return app.page.evaluate(READ, [path, header])


def sha1(data):
    return hashlib.sha1(data).hexdigest()


def test_any_range_is_answered_and_no_stored_byte_is_fetched_again(home_server, link, open_app):
    app, item = wait_for_worker(open_app().sign_in(link)), home_server.by_title()["Red 1"]
    data = (home_server.music / "Ann/Red/1.mp3").read_bytes()
    size = len(data)
    for header, start, end in [
        ("bytes=0-1", 0, 2),
        ("bytes=700001-1100000", 700_001, 1_100_001),
        ("bytes=-128", size - 128, size),
        ("bytes=650000-", 650_000, size),
    ]:
        assert read(app, home_server, item, header) == [
            206,
            f"bytes {start}-{end - 1}/{size}",
            sha1(data[start:end]),
        ]
        eventually(lambda: on_disk(app, "size") == sum(transfer.sent for transfer in link.transfers))
        kill_worker(app)
    assert read(app, home_server, item, None) == [200, None, sha1(data)]
    assert read(app, home_server, item, f"bytes={size}-")[:2] == [416, f"bytes */{size}"]
    assert sum(transfer.end - transfer.start for transfer in link.transfers) == size


def test_damage_is_fetched_again_and_a_changed_file_is_never_mixed(home_server, link, open_app):
    app, item = wait_for_worker(open_app().sign_in(link)), home_server.by_title()["Red 1"]
    path = home_server.music / "Ann/Red/1.mp3"
    first = f"bytes=0-{3 * SEGMENT - 1}"
    expected = read(app, home_server, item, first)
    eventually(lambda: on_disk(app, "size") == 3 * SEGMENT)
    kill_worker(app)
    on_disk(app, "damage")
    link.transfers.clear()
    assert read(app, home_server, item, first) == expected
    assert [(transfer.start, transfer.end) for transfer in link.transfers] == [(SEGMENT, 2 * SEGMENT)]

    tags = EasyID3(path)
    tags["composer"] = "Someone " * 2000
    tags.save()
    assert read(app, home_server, item, f"bytes={3 * SEGMENT}-")[0] == 409
    now = home_server.api.get(f"/api/v1/items/{item['id']}").json()
    assert read(app, home_server, now, None)[2] == sha1(path.read_bytes())


def test_on_wifi_the_queue_is_fetched_whole_and_what_is_played_is_kept(home_server, link, open_app):
    app, items = wait_for_worker(open_app(script=NO_CONNECTION_API).sign_in(link)), home_server.by_title()
    open_album(app, items["Red 1"])
    app.play("Red 3")
    has_ticks(app, ["Red 3"])
    eventually(lambda: whole(app) == {items[f"Red {number}"]["id"] for number in (3, 4, 5)})

    link.transfers.clear()
    app.open_player()
    app.seek(30)
    app.full_player.get_by_role("button", name="Next").click()
    app.hears("Red 4")
    assert link.transfers == []


def test_an_unknown_network_is_mobile_data_until_the_listener_says_otherwise(home_server, link, open_app):
    link.client_address = FAR_AWAY
    app, items = wait_for_worker(open_app(script=NO_CONNECTION_API).sign_in(link)), home_server.by_title()
    assert app.page.evaluate("navigator.connection") is None
    choose_setting(app, "Mobile data quality", "96 kbit/s")
    expect(app.page.get_by_text("Using mobile data settings")).to_be_visible()
    open_album(app, items["Red 1"])
    app.play("Red 1")
    eventually(lambda: items["Red 4"]["id"] in whole(app))
    assert {transfer.profile for transfer in link.transfers} == {"aac96"}
    assert items["Red 5"]["id"] not in {transfer.item for transfer in link.transfers}
    has_ticks(app, [])

    choose_setting(app, "Network type", "Wi-Fi")
    open_album(app, items["Red 1"])
    has_ticks(app, ["Red 1"])
    eventually(lambda: items["Red 5"]["id"] in whole(app))


def test_a_browser_that_names_its_network_is_believed(home_server, link, open_app):
    app = open_app(script="NetworkInformation.prototype.type = 'cellular'").sign_in(link)
    open_album(app, home_server.by_title()["Red 1"])
    app.button("Download").click()
    expect(app.menu).to_contain_text("This will use mobile data")


def test_in_a_tunnel_what_is_not_stored_is_dimmed_and_skipped(home_server, link, open_app):
    app, items = wait_for_worker(open_app().sign_in(link)), home_server.by_title()
    home_server.add_playlist("Mix", [items[title] for title in ["Green 1", "Red 1", "Red 2", "Green 2"]])
    open_album(app, items["Green 1"])
    app.button("Download").click()
    has_ticks(app, ["Green 1", "Green 2"])
    app.open("playlists/Mix")
    has_ticks(app, ["Green 1", "Green 2"])

    home_server.stop()
    expect(app.page.locator(".row[data-unavailable] .row-title")).to_have_text(["Red 1", "Red 2"])
    app.play("Green 1")
    app.open_player()
    app.seek(39)
    app.hears("Green 2")


def test_a_link_that_goes_silent_is_noticed_and_search_turns_to_the_device(home_server, link, open_app):
    app, items = wait_for_worker(open_app().sign_in(link)), home_server.by_title()
    open_album(app, items["Green 1"])
    app.button("Download").click()
    has_ticks(app, ["Green 1", "Green 2"])
    app.open("library")
    link.round_trip = 120
    app.search("2")
    expect(app.results).to_have_text([re.compile("Green 2")], timeout=60_000)


def test_search_on_the_device_follows_an_edit(home_server, link, open_app):
    app, item = wait_for_worker(open_app().sign_in(link)), home_server.by_title()["Green 1"]
    open_album(app, item)
    app.button("Download").click()
    has_ticks(app, ["Green 1", "Green 2"])
    home_server.post("tags", tracks={"items": [item["id"]]}, changes=[{"field": "title", "value": "月光"}])
    eventually(lambda: app.stored(f"searchKeys/{item['id']}")["item"]["title"] == "月光")
    home_server.stop()
    app.open("library")
    app.search("yueguang")
    expect(app.results).to_have_text([re.compile("月光")])


def test_a_new_version_installs_without_a_break_in_the_music_or_a_loss(tmp_path, commute_music, open_app):
    web = shutil.copytree(EARSHOT.parents[1] / "share/earshot/web", tmp_path / "web")
    with Server(tmp_path, commute_music, EARSHOT_WEB=str(web)) as server, Link(server.port) as link:
        app, items = wait_for_worker(open_app().sign_in(link)), server.scanned().by_title()
        open_album(app, items["Green 1"])
        app.button("Download").click()
        has_ticks(app, ["Green 1", "Green 2"])
        app.play("Green 1")
        app.page.evaluate("""() => {
            for (const name of ["pause", "waiting", "error"])
                document.querySelector("audio").addEventListener(name, () => (window.broke = name));
            navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true);
        }""")

        server.stop()
        (build,) = app.page.evaluate("caches.keys()")
        worker = web / "worker.js"
        worker.write_text(worker.read_text().replace(build.split("/")[-1], "newer"))
        server.start()
        app.page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
        eventually(lambda: app.page.evaluate("window.isUpdated"))
        app.hears("Green 1")
        assert app.page.evaluate("window.broke") is None

        server.stop()
        app.play("Green 2")
        app.page.reload()
        has_ticks(app, ["Green 1", "Green 2"])
        assert [name.split("/")[-1] for name in app.page.evaluate("caches.keys()")] == ["newer"]


def test_only_a_debug_build_can_force_the_network(tmp_path, commute_music, open_app):
    for script in (EARSHOT.parents[1] / "share/earshot/web").rglob("*.js"):
        assert "Force the network" not in script.read_text()
        assert not re.search(r"\bcutOff\b", script.read_text())

    # Brotli's best quality would take longer than the rest of the test.
    bundle = 'brotli() { command brotli -q 1 "$@"; } && source scripts/lib/web.sh && bundle_web "$0" true'
    subprocess.run(["bash", "-c", bundle, tmp_path / "web"], cwd=PROJECT, check=True)
    with Server(tmp_path, commute_music, EARSHOT_WEB=str(tmp_path / "web")) as server:
        app, items = wait_for_worker(open_app(DESKTOP).sign_in(server)), server.scanned().by_title()
        choose_setting(app, "Force the network", "Mobile data")
        open_album(app, items["Red 1"])
        app.button("Download").click()
        expect(app.menu).to_contain_text("This will use mobile data")
        app.page.keyboard.press("Escape")

        choose_setting(app, "Force the network", "No network")
        expect(app.page.get_by_text("Can’t reach the server")).to_be_visible()
        open_album(app, items["Red 1"])
        app.row("Red 1").click()
        expect(app.mini_player).to_contain_text("No connection to the server")
        choose_setting(app, "Force the network", "Off")
        expect(app.page.get_by_text("Can’t reach the server")).to_be_hidden()
