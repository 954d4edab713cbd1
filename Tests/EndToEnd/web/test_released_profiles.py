"""What a release's web app stored in a browser must open whole in this build.

To keep a release's profile, run this file with the `earshot` of that release's build:
    PYTHONPATH=Tests/EndToEnd .tools/python/bin/python Tests/EndToEnd/web/test_released_profiles.py \\
        dist/bin/earshot
"""

import shutil
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import support.server
from support.browser_storage import choose_setting, has_ticks, open_album, wait_for_worker
from support.chromium import FULL_CHROMIUM
from support.environment import PROJECT
from support.music import make_album, make_cover
from support.server import Server
from support.waiting import eventually
from support.web_app import PHONE, App

pytestmark = pytest.mark.background

RELEASES = PROJECT / "Tests/Releases"
ARCHIVE = "browser.tar.xz"
# A profile belongs to an origin, so the server has this one on whichever port it listens.
HOST = "earshot.localhost"
ORIGIN = f"http://{HOST}"
# The rest of a profile is the browser's own, or the release's copy of its program.
STORAGE_FOLDERS = ["profile/Default/IndexedDB", "profile/Default/WebStorage"]
RED = ["Red 1", "Red 2"]
SETTINGS = {"Save played songs": "Never", "Preload queue": "Never"}


@contextmanager
def opened_profile(playwright, folder, server):
    with playwright.chromium.launch_persistent_context(
        folder / "profile",
        executable_path=FULL_CHROMIUM,
        args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}"],
        **PHONE,
    ) as context:
        yield App(context.pages[0])


def install_app(app):
    """Stores this build's files, as a visit does, without running it."""
    app.page.goto(f"{ORIGIN}/healthz")
    app.page.evaluate("navigator.serviceWorker.register('worker.js')")
    wait_for_worker(app)


def expect_covers(app, count):
    """In one step: the music is at a new path, so the server's list replaces the stored one's covers."""
    decoding = """async (images) => {
        const results = await Promise.allSettled(images.map((image) => image.decode()));
        return results.map((result) => result.status);
    }"""
    eventually(lambda: app.albums.locator("img").evaluate_all(decoding) == ["fulfilled"] * count)


@pytest.mark.parametrize("archive", sorted(RELEASES.glob(f"*/{ARCHIVE}")), ids=lambda path: path.parent.name)
def test_its_browser_profile_opens_whole(archive, tmp_path, playwright):
    shutil.unpack_archive(archive, tmp_path)
    with (
        Server(tmp_path, tmp_path / "music", password=None) as server,
        opened_profile(playwright, tmp_path, server.scanned()) as app,
    ):
        problems = []
        app.page.on("pageerror", problems.append)
        app.page.on("console", lambda message: "refused" in message.text and problems.append(message.text))
        assert "Tunnel" not in server.playlists()
        install_app(app)
        server.stop()

        # With no server, everything on the screen comes from the profile.
        app.page.goto(ORIGIN)
        expect(app.page.get_by_text("2 changes waiting to sync")).to_be_visible()
        app.open_settings("Storage")
        for label, option in SETTINGS.items():
            expect(app.page.get_by_role("combobox", name=label).locator(":checked")).to_have_text(option)
        app.open_settings("Playback")
        expect(app.page.get_by_label("Normalise volume")).not_to_be_checked()
        app.open("artists")
        expect(app.page.locator("main .row")).to_have_count(2)
        app.open("albums")
        expect_covers(app, 2)
        app.albums.filter(has_text="Red").click()
        has_ticks(app, RED)
        app.open("queue")
        app.lists(["Red", *RED])
        app.mini_player.get_by_role("button", name="Play", exact=True).click()
        app.hears("Red 2")
        assert app.audio("currentTime") > 10

        server.start()
        eventually(lambda: server.playlists().get("Tunnel") == ["Red 1"])
        app.page.reload()
        app.open("playlists")
        app.lists(["Favourites", "Tunnel"])
        app.open("albums")
        expect_covers(app, 2)
        assert problems == []


def use_app(app, server):
    app.page.goto(ORIGIN)
    app.submit()
    expect(app.page.get_by_role("navigation")).to_be_visible()
    wait_for_worker(app).open("albums")
    expect_covers(app, 2)
    for label, option in SETTINGS.items():
        choose_setting(app, label, option, page="storage")
    app.open("you/playback")
    app.page.get_by_label("Normalise volume").uncheck()
    open_album(app, server.by_title()["Red 1"])
    app.button("Download").click()
    has_ticks(app, RED)
    app.play("Red 2")
    app.open_player()
    app.full_player.get_by_role("button", name="Pause").click()
    app.seek(10)
    app.page.keyboard.press("Escape")
    eventually(lambda: app.stored("bookmark")["place"]["position"] == 10_000)

    server.stop()
    app.act_on("Red 1", "Add to playlist…")
    app.choose("New playlist")
    app.name("Tunnel")
    app.open("you")
    expect(app.page.get_by_text("2 changes waiting to sync")).to_be_visible()
    eventually(lambda: app.stored("whereabouts")["route"] == "#/you")


def keep_profile(folder):
    for artist, album, titles in [("Ann", "Red", RED), ("Bob", "Green", ["Green 1"])]:
        make_album(folder / "music", artist, album, titles, "-ar", "8000", "-b:a", "8k", seconds=30)
        make_cover(folder / "music" / artist / album / "cover.jpg", album)
    with Server(folder, folder / "music") as server, sync_playwright() as playwright:
        version = server.scanned().client(None).get("/healthz").json()["version"]
        with opened_profile(playwright, folder, server) as app:
            use_app(app, server)
    server.sql("UPDATE root SET path = CAST('/earlier/music' AS BLOB)")
    shutil.rmtree(folder / "data/cache", ignore_errors=True)

    def without_logs(member):
        # LevelDB's notes name the folder in which the profile was made.
        return None if Path(member.name).name in ("LOG", "LOG.old") else member

    with tarfile.open(RELEASES / version / ARCHIVE, "w:xz") as archive:
        for name in ["data", "music", *STORAGE_FOLDERS]:
            archive.add(folder / name, name, filter=without_logs)


if __name__ == "__main__":
    support.server.EARSHOT = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        keep_profile(Path(scratch))
