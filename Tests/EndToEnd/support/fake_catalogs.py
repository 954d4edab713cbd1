"""A loopback stand-in for the catalogs that tidying asks."""

import json
import os
import re
import threading
from pathlib import Path

import pytest

from support.fake_site import FakeSite
from support.pictures import plain

FAULTS = {
    "busy": (503, {"Retry-After": "1"}, b""),
    "down": (500, {}, b""),
    "refusing": (403, {}, b""),
    "garbage": (200, {"Content-Type": "application/json"}, b'{"recordings": [<html>'),
    "empty": {"recordings": [], "releases": [], "images": [], "results": [], "status": "ok"},
}

# The colour and size that stand in for each picture of the archive's fixture.
ARCHIVE_PICTURES = {
    "829521842": ("blue", (1400, 1400)),
    "5769317885": ("lime", (1000, 800)),
    "5769316809": ("yellow", (600, 600)),
}


class FakeCatalogs(FakeSite):
    """Replays MusicBrainz, the Cover Art Archive and AcoustID, and stands in for a SearXNG.

    While `fault` names one of `FAULTS`, that is every reply. While `answers` is clear, replies wait.
    """

    def __init__(self, fixtures):
        super().__init__()
        self.fault = None
        self.answers = threading.Event()
        self.answers.set()

        def replay(name):
            # No address in a reply may lead to the real host.
            text = (fixtures / f"{name}.json").read_text()
            return json.loads(re.sub(r"https?://coverartarchive\.org", self.url, text))

        recordings = replay("musicbrainz/recording-search")
        credit = {"artist-credit": recordings["recordings"][0]["artist-credit"]}
        release = replay("musicbrainz/release-recordings") | credit
        listed = {name: release[name] for name in ("id", "title", "artist-credit", "date", "country")}
        # A Latin name counts as Western anyway, so only another country shows that it was asked for.
        self.artist = replay("musicbrainz/artist-group") | {"country": "JP", "area": None}
        results = [self.found("magenta", (900, 900)), self.found("cyan", (640, 480))]
        self.pages |= {
            "/ws/2/recording": recordings,
            "/ws/2/release": {"releases": [listed | {"track-count": 12, "media": [{"format": "Cassette"}]}]},
            f"/ws/2/release/{release['id']}": release,
            f"/release/{release['id']}": (307, {"Location": f"{self.url}/download/index.json"}, b""),
            "/download/index.json": (302, {"Location": f"{self.url}/items/index.json"}, b""),
            "/items/index.json": replay("coverartarchive/release-76df3287"),
            "/v2/lookup": replay("acoustid/lookup"),
            "/search": {"results": results},
        }

    def serve(self, name, content):
        self.pages[f"/pictures/{name}"] = (200, {"Content-Type": "image/png"}, content)
        return f"{self.url}/pictures/{name}"

    def found(self, colour, size):
        address = self.serve(f"{colour}.png", plain(colour, size))
        return {
            "img_src": address,
            "thumbnail_src": address,
            "resolution": "{} x {}".format(*size),
            "title": f"A {colour} sleeve",
            "url": f"{self.url}/sleeves/{colour}",
        }

    def answer(self, request):
        self.answers.wait(60)
        if self.fault:
            self.pages["/fault"] = FAULTS[self.fault]
            request.path = "/fault"
        elif request.path.startswith("/ws/2/artist/"):
            self.pages[request.path] = self.artist | {"id": Path(request.path).name}
        elif found := re.fullmatch(r"/release/[\w-]+/(\d+)(?:-(\d+))?\.jpg", request.path):
            colour, size = ARCHIVE_PICTURES[found[1]]
            scale = int(found[2]) / max(size) if found[2] else 1
            picture = plain(colour, [round(side * scale) for side in size], "JPEG")
            self.pages[request.path] = (200, {"Content-Type": "image/jpeg"}, picture)
        return super().answer(request)

    def __exit__(self, *details):
        self.answers.set()
        super().__exit__(*details)


@pytest.fixture
def catalogs():
    if "EARSHOT_FIXTURES" not in os.environ:
        pytest.skip("EARSHOT_FIXTURES is not set.")
    with FakeCatalogs(Path(os.environ["EARSHOT_FIXTURES"]) / "services") as catalogs:
        yield catalogs
