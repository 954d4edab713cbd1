"""The main path in WebKitGTK, the nearest thing to Safari that runs here."""

import pytest
from selenium.webdriver.common.by import By

from support.server import Server
from support.signals import make_long_disc, make_noise, parts_made
from support.studio_server import ARTICLE
from support.waiting import eventually
from support.web_app import WITHOUT_FLAC
from support.webkit import WebKitApp

# Keeps the table of copies busy until the page is left, and notes when the app has a change waiting for it.
DELAY_CHANGES = """
const [done] = arguments;
indexedDB.databases().then((all) => {
    indexedDB.open(all.find(({ name }) => name.endsWith("/audio")).name).onsuccess = ({ target }) => {
        const busy = target.result.transaction("copies", "readonly");
        const keepBusy = () => (busy.objectStore("copies").count().onsuccess = keepBusy);
        keepBusy();
        addEventListener("pagehide", () => busy.abort());
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (tables, mode) {
            window.isChangeWaiting ||= tables.includes("copies") && mode === "readwrite";
            return transaction.call(this, tables, mode);
        };
        done();
    };
});
"""


def download_album(server, webkit, title):
    """Signs in, and stays on the album of that track."""
    app = WebKitApp(webkit, server)
    app.wait_for_worker()
    app.open_album(server.by_title()[title])
    app.click(".download")
    eventually(lambda: app.texts(".download[data-state=done]"))
    return app


def test_a_listener_plays_queues_seeks_undoes_and_comes_back_in_webkit(demo, webkit):
    app = WebKitApp(webkit, demo)
    texts, click, audio, hears = app.texts, app.click, app.audio, app.hears
    click(".sections button", "Home")
    click(".tile", "Advanced Research")
    first, second, third, *_ = eventually(lambda: texts(".row-title"))
    click(".row-main", first)
    hears(first)

    click(".mini-player-open")
    click(".full-player [aria-label=Queue]")
    eventually(lambda: texts(".queue .row-title")[1:3] == [first, second])
    click(".queue li:nth-child(3) .row-more")
    click(".choices button", "Remove from queue")
    eventually(lambda: texts(".queue .row-title")[2] == third)
    click(".notices button", f"Undo remove {second}")

    click(".mini-player-open")
    eventually(lambda: texts(".heading"))
    click(".mini-player-open")
    app.seek_to_middle()
    eventually(lambda: 0.4 < audio("currentTime") / audio("duration") < 0.6)
    app.skip_to(audio("duration") - 2)
    hears(second)

    click(".full-player [aria-label=Pause]")
    webkit.get(demo.url)
    eventually(lambda: texts(".full-player h2")[:1] == [second])
    assert audio("paused")
    click(".full-player [aria-label=Play]")
    hears(second)


def test_webkit_plays_and_seeks_a_transcode_that_is_far_from_finished(tmp_path, music, webkit):
    make_long_disc(music / "disc.flac")
    with Server(tmp_path, music) as server:
        app = WebKitApp(webkit, server.scanned(), WITHOUT_FLAC)
        app.click(".row-main", "Long")
        app.hears("Long")
        assert "/aac256?" in app.audio("currentSrc")
        webkit.find_element(By.TAG_NAME, "body").send_keys("p")
        app.seek_to_middle()
        eventually(lambda: 800 < app.audio("currentTime") < 1000)
        app.hears("Long")
        assert 800 < app.audio("currentTime") < 1000
        assert 0 < parts_made(server) < 100


def test_webkit_goes_from_one_remux_to_the_next_and_seeks_in_each(tmp_path, music, webkit):
    names = ["1.mp3", "2.flac", "3.flac", "4.m4a"]
    for name in names:
        tags = ["-metadata", f"title={name}", "-metadata", "album=All", "-metadata", f"track={name[0]}"]
        make_noise(music / name, 90, "-ac", "1", *tags)
    with Server(tmp_path, music) as server:
        app = WebKitApp(webkit, server.scanned())
        app.click(".row-main", names[0])
        for name in names:
            app.hears(name)
            assert app.audio("src").startswith("blob:") == (name != "1.mp3")
            assert app.audio("currentTime") < 30
            app.skip_to(88.5)
        eventually(lambda: app.audio("ended"))


def test_webkit_is_shown_as_playing_after_a_seek_in_a_download(home_server, webkit):
    app = download_album(home_server, webkit, "Green 1")
    app.click(".row-main", "Green 1")
    app.hears("Green 1")
    app.click(".mini-player-open")
    app.seek_to_middle()
    eventually(lambda: app.audio("currentTime") > 21)
    assert app.texts(".full-player h2")[0] == "Green 1"
    assert app.texts(".full-player .controls-play[aria-busy=false]")


@pytest.mark.parametrize("way_back", ["address", "back button"])
def test_webkit_starts_and_plays_after_the_app_was_left_while_it_was_saving(home_server, webkit, way_back):
    app = download_album(home_server, webkit, "Green 1")
    address = webkit.current_url
    webkit.execute_async_script(DELAY_CHANGES)
    app.click(".row-main", "Green 1")
    eventually(lambda: webkit.execute_script("return window.isChangeWaiting"))

    webkit.get("about:blank")
    if way_back == "address":
        webkit.get(address)
    else:
        webkit.back()
    app.click(".row-main", "Green 2")
    app.hears("Green 2")


def test_an_episode_is_started_and_its_script_edited_in_webkit(studio, webkit):
    app = WebKitApp(webkit, studio)
    app.click(".tabs a", "Create")
    app.click(".composer-box textarea")
    webkit.switch_to.active_element.send_keys("Tides")
    studio.site.be_wikipedia({"Tide": ARTICLE})
    app.click("[type=submit]", "Generate")
    app.click(".action-bar button", "Approve outline")
    app.click(".script-line textarea:enabled")
    webkit.switch_to.active_element.send_keys(" Indeed. ")
    eventually(lambda: "Indeed." in app.texts(".script-line textarea")[0])
    is_cut_off = "(field) => field.scrollHeight > field.clientHeight + 1"
    assert not webkit.execute_script(f"return [...document.querySelectorAll('textarea')].some({is_cut_off})")
    app.click(".tabs a", "You")
    (status,) = studio.get("drafts")
    eventually(lambda: "Indeed." in studio.get(f"drafts/{status['id']}")["sections"][0]["lines"][0]["text"])
