"""A server whose library needs tidying."""

import os
import shutil

import pytest
from mutagen.id3 import ID3, TALB, TIT2, TPE1

from support.music import cut, make_album, make_cover, make_track
from support.prepared import prepared
from support.server import Server


class TidyServer(Server):
    """A server whose outside catalogs are all at `catalogs`, from before anybody can ask them."""

    def __init__(self, folder, music, catalogs, **variables):
        super().__init__(folder, music, **variables)
        self.post(
            "settings/catalogs", **dict.fromkeys(["musicBrainz", "coverArtArchive", "acoustID"], catalogs.url)
        )

    def album(self, title):
        return next(album for album in self.get("albums")["items"] if album["title"] == title)


@pytest.fixture(scope="session")
def untidy_music(demo_music):
    """Something for each list of what needs attention. Only OK Computer has a cover, which is red."""

    def fill(music):
        make_album(music, "Radiohead", "OK Computer", ["airbag", "paranoid android", "Bonus"], seconds=60)
        make_cover(music / "Radiohead/OK Computer/cover.jpg", "red")
        make_album(music, "Bob", "Green", ["Green 1", "Green 2", "Green 3"], seconds=1)
        make_album(music, "Bobby", "Green Extras", ["Extra 1"], seconds=1)
        cut(demo_music / "Nebula.ogg", music / "witch demo.flac")
        for number, title in enumerate(["Awakening", "Coherence"], 1):
            tags = {"title": title, "artist": "Ann", "track": number}
            cut(demo_music / f"{title}.ogg", music / f"Ann/Dawn/{number}.flac", album="Dawn", **tags)
            cut(
                demo_music / f"{title}.ogg",
                music / f"Ann/Hits/{number}.mp3",
                "-b:a",
                "96k",
                album="Hits",
                **tags,
            )

        tags = ID3(make_track(music / "old/1.mp3", seconds=1, title="old"))
        for frame, text in [(TIT2, "城里的月光"), (TPE1, "许美静"), (TALB, "都是夜归人")]:
            tags.add(frame(encoding=0, text=text.encode("gbk").decode("latin-1")))
        tags.save(v2_version=3)
        (music / "broken.flac").write_bytes(b"This is no music." * 100)
        os.utime(music / "broken.flac", (0, 0))

    return prepared("untidy", fill)


@pytest.fixture
def tidy_server(tmp_path, untidy_music, catalogs):
    """A server of its own for a copy of that music."""
    with TidyServer(tmp_path, shutil.copytree(untidy_music, tmp_path / "untidy"), catalogs) as server:
        yield server.scanned()
