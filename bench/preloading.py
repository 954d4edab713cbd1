"""Times Next on a 1 Mbit/s link with a round trip of 300 ms, with and without preloading, in the same run."""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from link import Link
from playwright.sync_api import Browser, sync_playwright
from servers import PASSWORD, earshot

BITS_PER_SECOND = 1e6
ROUND_TRIP = 0.3
SKIPS = 5
FORMATS = {"MP3": ["-b:a", "320k"], "FLAC": ["-sample_fmt", "s16"], "Ogg": ["-q:a", "8"]}

# From the tap until the element says that it plays.
SKIP = """() => new Promise((resolve) => {
    const start = performance.now();
    const finish = () => resolve(performance.now() - start);
    document.querySelector("audio").addEventListener("playing", finish, { once: true });
    document.querySelector(".mini-player [aria-label=Next]").click();
})"""


def make_music(source: Path, folder: Path) -> None:
    folder.mkdir()
    for name, options in FORMATS.items():
        for number, track in enumerate(sorted(source.glob("*.ogg"))[: SKIPS + 1], 1):
            tags = {"album": name, "artist": name, "title": f"{name} {number}", "track": number}
            metadata = [word for tag, value in tags.items() for word in ("-metadata", f"{tag}={value}")]
            command = ["ffmpeg", "-v", "error", "-t", "100", "-i", str(track), "-vn", "-map_metadata", "-1"]
            subprocess.run(
                [*command, *options, *metadata, folder / f"{name} {number}.{name.lower()}"], check=True
            )


def time_skips(browser: Browser, link: Link, album: str, preloads: bool) -> list[float]:
    """The client is on mobile data at source quality, where only the starts of tracks are fetched ahead."""
    with browser.new_context(service_workers="allow" if preloads else "block") as context:
        page = context.new_page()
        link.bits_per_second, link.round_trip = None, 0
        page.goto(f"{link.url}/#/you/playback")
        page.locator("input[name=username]").fill("admin")
        page.locator("input[type=password]").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.get_by_label("Mobile data quality").select_option("source")
        page.evaluate("album => { location.hash = `#/album/${album}` }", album)
        page.locator(".tracks .row-main").first.click()
        # The preloader gets its head start at full speed, and then the link is as it is when Next is pressed.
        lengths = []
        for _ in range(SKIPS):
            link.bits_per_second, link.round_trip = None, 0
            page.wait_for_timeout(3000)
            link.bits_per_second, link.round_trip = BITS_PER_SECOND, ROUND_TRIP
            lengths.append(float(page.evaluate(SKIP)))
        return lengths


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        make_music(Path(sys.argv[1]), scratch / "music")
        with (
            earshot(scratch / "music", scratch) as server,
            Link(urlsplit(server.address).port or 0) as link,
            playwright.chromium.launch(executable_path="/usr/bin/chromium") as browser,
        ):
            link.client_address = "203.0.113.9"
            print("| format | preloaded, median | worst | not preloaded, median | ratio |")
            print("|---|---|---|---|---|")
            for album in json.loads(server.get("/api/v1/albums"))["items"]:
                ahead, cold = (time_skips(browser, link, album["id"], preloads) for preloads in (True, False))
                ours, peer = statistics.median(ahead), statistics.median(cold)
                times = " | ".join(f"{time:.0f} ms" for time in (ours, max(ahead), peer))
                print(f"| {album['title']} | {times} | {ours / peer:.2f} |")


if __name__ == "__main__":
    main()
