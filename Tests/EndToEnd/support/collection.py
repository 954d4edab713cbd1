"""A collector's library in small: classical music, guests, singles and audiobooks."""

import shutil

import pytest
from link import Link
from mutagen.flac import FLAC

from support.music import ffmpeg, make_cover, make_track, metadata
from support.prepared import prepared
from support.prepared_data import copy_scanned_data
from support.server import Server

FIFTH = "Symphony No. 5 in C minor, Op. 67"
MOVEMENTS = ["I. Allegro con brio", "II. Andante con moto", "III. Scherzo. Allegro", "IV. Allegro"]
CHAPTERS = ";FFMETADATA1\n" + "".join(
    f"[CHAPTER]\nTIMEBASE=1/1\nSTART={100 * place}\nEND={100 * place + 100}\ntitle={title}\n"
    for place, title in enumerate(["Arrakis", "Muad'Dib", "The Prophet"])
)


def add_flac_album(music, artist, album, titles, colour=None, **tags):
    folder = music / artist / f"{album} {tags.get('date', '')}".strip()
    for number, title in enumerate(titles, 1):
        file = FLAC(make_track(folder / f"{number:02}.flac", "-ar", "8000", seconds=40))
        own = title if isinstance(title, dict) else {"title": title}
        file.update(
            {"artist": artist, "albumartist": artist, "album": album, "tracknumber": str(number)} | tags | own
        )
        file.save()
    if colour:
        make_cover(folder / "cover.jpg", colour)


def fill(music):
    symphony = [f"{FIFTH}: {movement}" for movement in MOVEMENTS]
    classical = {"composer": "Ludwig van Beethoven", "genre": "Classical", "label": "Deutsche Grammophon"}
    for year, conductor, colour in [
        ("1963", "Herbert von Karajan", "goldenrod"),
        ("2001", "Claudio Abbado", "navy"),
    ]:
        titles = [*symphony, {"title": "Egmont Overture", "performer": "Lothar Koch (oboe)", "bpm": "96"}]
        add_flac_album(
            music,
            "Berliner Philharmoniker",
            "The Fifth",
            titles,
            colour,
            date=year,
            conductor=conductor,
            **classical,
        )
    jay = {"artistsort": "Chou, Jay", "genre": "Mandopop"}
    add_flac_album(
        music, "周杰倫", "葉惠美", ["以父之名", "懦夫", "晴天", "三年二班"], "brown", date="2003", **jay
    )
    add_flac_album(
        music, "周杰倫", "說好不哭", ["說好不哭"], "teal", date="2019", releasetype="single", **jay
    )
    add_flac_album(music, "周杰倫", "無與倫比演唱會", ["止戰之殤", "雙截棍"], "purple", date="2004", **jay)
    add_flac_album(
        music, "周杰倫", "Partners", ["安靜"], "orange", date="2002", releasetype="compilation", **jay
    )
    duet = {"title": "Duet", "artist": "Ann feat. 周杰倫"}
    add_flac_album(music, "Ann", "Red", ["Amber", "Brick", "Cherry", duet], "red", date="1995", genre="Jazz")
    for number, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 2):
        tags = {
            "title": f"{letter} song {number}",
            "artist": f"{letter}ee Band",
            "album": f"{letter} record {number}",
        }
        make_track(music / f"More/{number}/1.mp3", seconds=40, **tags, date=1970 + number, genre="Rock")

    for number in (1, 2):
        tags = {
            "title": f"第{number}集",
            "artist": "刘慈欣",
            "album": "三体",
            "genre": "有声书",
            "track": number,
        }
        make_track(music / f"Books/三体/{number}.mp3", "-b:a", "32k", seconds=200, **tags)
    (music / "Books/chapters").write_text(CHAPTERS)
    tags = metadata({"title": "Dune", "album": "Dune", "artist": "Frank Herbert"})
    sound = ["-f", "lavfi", "-i", "sine=440:duration=300:sample_rate=8000"]
    ffmpeg(*sound, "-i", music / "Books/chapters", "-map_chapters", "1", *tags, music / "Books/Dune.m4b")
    (music / "Books/chapters").unlink()


@pytest.fixture
def collection(tmp_path):
    """A server of its own for a copy of that library."""
    source = prepared("collection", fill)
    music = shutil.copytree(source, tmp_path / "collection")
    copy_scanned_data(source, tmp_path)
    with Server(tmp_path, music) as server:
        yield server.scanned()


@pytest.fixture
def collection_link(collection):
    """A connection to it that can be cut."""
    with Link(collection.port) as link:
        yield link
