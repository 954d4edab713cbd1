"""What the tests of tidying share: a library in need of it, and a stand-in for the outside catalogs."""

import io
import json
import os
import re
import shutil
import threading
from pathlib import Path

import pytest
from harness import ApiCalls, Server, ffmpeg, make_album, make_cover, make_track
from mutagen.id3 import ID3, TALB, TIT2, TPE1
from PIL import Image
from studio import Site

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


def encoded(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def plain(colour, size=(600, 600), kind="PNG"):
    return encoded(Image.new("RGB", size, colour), kind)


def cut(source, path, *options, **tags):
    """Twenty seconds of real music. A tone has no usable fingerprint."""
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = [word for name, value in tags.items() for word in ("-metadata", f"{name}={value}")]
    ffmpeg("-ss", "40", "-t", "20", "-i", source, "-map_metadata", "-1", *options, *metadata, path)
    return path


class Catalogs(Site):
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


class Untidy(ApiCalls, Server):
    """A server whose outside catalogs are all at `catalogs`, from before anybody can ask them."""

    def __init__(self, folder, music, catalogs, **variables):
        super().__init__(folder, music, **variables)
        self.api = self.client()
        self.post(
            "settings/catalogs", **dict.fromkeys(["musicBrainz", "coverArtArchive", "acoustID"], catalogs.url)
        )

    def album(self, title):
        return next(album for album in self.get("albums")["items"] if album["title"] == title)


@pytest.fixture
def catalogs():
    if "EARSHOT_FIXTURES" not in os.environ:
        pytest.skip("EARSHOT_FIXTURES is not set.")
    with Catalogs(Path(os.environ["EARSHOT_FIXTURES"]) / "services") as catalogs:
        yield catalogs


@pytest.fixture(scope="session")
def untidy_music(tmp_path_factory, demo_music):
    """Something for each list of what needs attention. Only OK Computer has a cover, which is red."""
    music = tmp_path_factory.mktemp("untidy")
    make_album(music, "Radiohead", "OK Computer", ["airbag", "paranoid android", "Bonus"], seconds=60)
    make_cover(music / "Radiohead/OK Computer/cover.jpg", "red")
    make_album(music, "Bob", "Green", ["Green 1", "Green 2", "Green 3"], seconds=1)
    make_album(music, "Bobby", "Green Extras", ["Extra 1"], seconds=1)
    cut(demo_music / "Nebula.ogg", music / "witch demo.flac")
    for number, title in enumerate(["Awakening", "Coherence"], 1):
        tags = {"title": title, "artist": "Ann", "track": number}
        cut(demo_music / f"{title}.ogg", music / f"Ann/Dawn/{number}.flac", album="Dawn", **tags)
        cut(
            demo_music / f"{title}.ogg", music / f"Ann/Hits/{number}.mp3", "-b:a", "96k", album="Hits", **tags
        )

    tags = ID3(make_track(music / "old/1.mp3", seconds=1, title="old"))
    for frame, text in [(TIT2, "城里的月光"), (TPE1, "许美静"), (TALB, "都是夜归人")]:
        tags.add(frame(encoding=0, text=text.encode("gbk").decode("latin-1")))
    tags.save(v2_version=3)
    (music / "broken.flac").write_bytes(b"This is no music." * 100)
    os.utime(music / "broken.flac", (0, 0))
    return music


@pytest.fixture
def untidy(tmp_path, untidy_music, catalogs):
    """A server of its own for a copy of that music."""
    with Untidy(tmp_path, shutil.copytree(untidy_music, tmp_path / "untidy"), catalogs) as server:
        yield server.scanned()
