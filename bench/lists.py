"""Scrolls the app's longest lists in a slowed Chromium, beside a plain page of rows in the same run."""

import json
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from mutagen.easyid3 import EasyID3
from playwright.sync_api import Page, sync_playwright
from servers import PASSWORD, Earshot, earshot

ARTISTS = 10_000
QUEUE = 5000
SLOWDOWN = 4

# Five seconds at 60 frames a second, at the speed of a brisk flick. Gives the length of each frame.
SCROLL = """async (selector) => {
    const box = selector ? document.querySelector(selector) : window;
    const frame = () => new Promise(requestAnimationFrame);
    const lengths = [];
    for (let last = await frame(); lengths.length < 300; ) {
        box.scrollBy(selector ? 30 : 0, selector ? 0 : 30);
        const now = await frame();
        lengths.push(now - last);
        last = now;
    }
    return lengths;
}"""

# From a key on a row until the next frame has been drawn.
EDIT = """async () => {
    const start = performance.now();
    const key = new KeyboardEvent("keydown", { key: "Delete", bubbles: true });
    document.querySelectorAll(".queue .row-main")[8].dispatchEvent(key);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
}"""


def make_music(folder: Path) -> None:
    folder.mkdir()
    sample = folder.parent / "sample.mp3"
    subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=duration=0.2", sample], check=True)
    for number in range(ARTISTS):
        tags = EasyID3(shutil.copy(sample, folder / f"{number}.mp3"))
        tags.update(title=f"Song {number}", artist=f"Artist {number}", album=f"Album {number}")
        tags.save()


def make_playlist(server: Earshot) -> None:
    items = json.loads(server.get("/api/v1/folders"))["items"][:QUEUE]
    entries = [{"id": item["id"], "item": item["id"]} for item in items]
    change = {"type": "addEntries", "playlist": "favourites", "entries": entries}
    server.post("/api/v1/operations", {"operations": [{"id": "1", "madeAt": 0, "change": change}]})


def frames(page: Page, selector: str | None = None) -> tuple[float, float]:
    """The mean and the 95th percentile of a frame's length, in milliseconds."""
    page.wait_for_timeout(3000)
    lengths: list[float] = page.evaluate(SCROLL, selector)
    return statistics.mean(lengths), statistics.quantiles(lengths, n=20)[-1]


def show(page: Page, route: str, count: int) -> None:
    page.evaluate("route => { location.hash = route }", f"#/{route}")
    page.wait_for_selector(f"[aria-setsize='{count}']", timeout=120_000)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        make_music(Path(scratch) / "music")
        browser = playwright.chromium.launch(executable_path="/usr/bin/chromium")
        page = browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True)
        with earshot(Path(scratch) / "music", Path(scratch)) as server:
            make_playlist(server)
            page.goto(server.address)
            page.fill("[name=username]", "admin")
            page.fill("[type=password]", PASSWORD)
            page.click("[type=submit]")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

            show(page, "library", ARTISTS)
            results = {f"row of {ARTISTS:,} artists": frames(page, ".artists-row")}
            show(page, "albums", ARTISTS)
            results[f"grid of {ARTISTS:,} albums"] = frames(page)
            show(page, "playlists/favourites", QUEUE)
            page.get_by_role("button", name="Add to queue").click()
            page.get_by_role("button", name="Back").click()
            show(page, "queue", QUEUE)
            results[f"queue of {QUEUE:,} tracks"] = frames(page)
            edit = statistics.median(page.evaluate(EDIT) for _ in range(9))

            page.goto("about:blank")
            rows = (f"<p style='height: 56px; margin: 0'>Song {number}</p>" for number in range(QUEUE))
            page.set_content("<meta name=viewport content='width=device-width'>" + "".join(rows))
            results[f"plain page of {QUEUE:,} lines"] = baseline, _ = frames(page)

    print("| scrolling | mean frame | p95 | mean ÷ the plain page's |\n|---|---|---|---|")
    for name, (mean, high) in results.items():
        print(f"| {name} | {mean:.1f} ms | {high:.1f} ms | {mean / baseline:.2f} |")
    print(f"\nRemoving a track from that queue: {edit:.0f} ms, or {edit / baseline:.0f} plain frames")


if __name__ == "__main__":
    main()
