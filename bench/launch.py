"""Weighs the app's first load, and times a cached launch with the processor slowed, beside a plain page."""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from servers import PASSWORD, earshot

SLOWDOWN = 4
LAUNCHES = 9

# Until the frame after a track's row is there.
WATCH = """
window.usable = new Promise((resolve) => {
    const finish = () => resolve(performance.now());
    const look = () =>
        document.querySelector("main .row, #plain") ? setTimeout(finish) : requestAnimationFrame(look);
    requestAnimationFrame(look);
});
"""
WEIGH = """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter((entry) => !entry.name.includes("/api/"))
    .map((entry) => [new URL(entry.name).pathname, entry.encodedBodySize])"""


def launch(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    return float(page.evaluate("usable"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("music", type=Path, help="a folder that make_library.py has filled")
    music = parser.parse_args().music.resolve()
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        earshot(music, Path(scratch)) as server,
    ):
        phone = playwright.chromium.launch_persistent_context(
            f"{scratch}/profile",
            executable_path="/usr/bin/chromium",
            viewport={"width": 390, "height": 844},
            is_mobile=True,
            has_touch=True,
        )
        page = phone.new_page()
        page.add_init_script(WATCH)
        page.goto(server.address)
        page.fill("[name=username]", "admin")
        sizes = dict(page.evaluate(WEIGH))
        page.fill("[type=password]", PASSWORD)
        page.click("[type=submit]")
        page.wait_for_selector("nav")
        page.evaluate("location.hash = '#/library'")
        page.wait_for_selector("main .row")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(3000)
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        ours = statistics.median(launch(page, f"{server.address}/#/library") for _ in range(LAUNCHES))
        (Path(scratch) / "plain.html").write_text("<p id=plain>" + "<p>Song" * 100)
        plain = statistics.median(launch(page, f"file://{scratch}/plain.html") for _ in range(LAUNCHES))
        phone.close()
    print(f"first load: {sum(sizes.values()) / 1000:.0f} KB")
    for name, size in sizes.items():
        print(f"  {name}: {size / 1000:.0f} KB")
    print(f"cached launch: {ours:.0f} ms, a plain page {plain:.0f} ms, ratio {ours / plain:.1f}")


if __name__ == "__main__":
    main()
