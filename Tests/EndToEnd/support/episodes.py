"""Gives a server episodes as the studio would leave them, without the time that speaking them takes."""

import json
import uuid
from functools import cache
from hashlib import sha256

from support.music import ffmpeg

SECONDS = 120
LINE_SECONDS = 5
DOUBTED, ESTIMATED = 3, 5


@cache
def audio(pitch):
    tone = f"sine={pitch}:duration={SECONDS}:sample_rate=22050"
    return ffmpeg("-f", "lavfi", "-i", tone, "-b:a", "64k", "-f", "mp3", "-")


@cache
def cover(colour):
    return ffmpeg("-f", "lavfi", "-i", f"color={colour}:size=1400x1400", "-frames:v", "1", "-f", "mjpeg", "-")


def transcript(wording="Line"):
    lines = [
        {
            "speaker": ["Ada", "Ben"][number % 2],
            "text": f"{wording} {number} is about the tides.",
            "start": number * LINE_SECONDS * 1000,
            "end": (number + 1) * LINE_SECONDS * 1000 - 300,
            "isExact": number != ESTIMATED,
            "passages": ["p"] if number % 2 else [],
        }
        for number in range(SECONDS // LINE_SECONDS)
    ]
    lines[DOUBTED]["doubt"] = {"kind": "number", "terms": ["42"]}
    return {
        "lines": lines,
        "chapters": [
            {"title": title, "start": start}
            for title, start in [("Opening", 0), ("The Moon", 30_000), ("Recap", 90_000)]
        ],
        "sources": [
            {"title": "Tide", "address": "https://tides.example/about"},
            {"title": "notes.pdf"},
            {"title": "Trap", "address": "javascript:alert(1)"},
        ],
        "passages": [{"id": "p", "source": 0, "heading": "Causes", "text": "The Moon pulls at the sea."}],
    }


def keep(server, name, content):
    folder = server.data / "files/podcasts"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)


def keep_cover(server, colour):
    artwork = sha256(cover(colour)).hexdigest()[:20]
    keep(server, f"{artwork}.jpg", cover(colour))
    return artwork


def add_series(server, series, title):
    server.sql(
        "INSERT INTO series (id, user_id, title, artwork) SELECT ?, id, ?, ? FROM user WHERE is_owner",
        *(series, title, keep_cover(server, "indigo")),
    )


def add_episode(server, episode, title, series=None, pitch=330, script=None, colour="teal", **columns):
    """The owner's. Adding it again replaces it. Open apps are not told."""
    version = uuid.uuid4().hex[:16]
    keep(server, f"{episode}-{version}.mp3", audio(pitch))
    row = {
        "id": episode,
        "user_id": server.sql("SELECT id FROM user WHERE is_owner")[0][0],
        "series_id": series,
        "title": title,
        "hosts": "Ada & Ben",
        "summary": "Why the sea comes and goes.",
        "language": "en",
        "artwork": keep_cover(server, colour),
        "audio_version": version,
        "size": len(audio(pitch)),
        "duration": SECONDS * 1000,
        "transcript": json.dumps(script or transcript()).encode(),
    } | columns
    places = ", ".join("?" * len(row))
    server.sql(f"INSERT OR REPLACE INTO episode ({', '.join(row)}) VALUES ({places})", *row.values())
    return version


def add_podcasts(server):
    """The series "Oceans" with "Tides" and "Waves", and "Bees" on its own, which is the newest."""
    add_series(server, "oceans", "Oceans")
    add_episode(server, "tides", "Tides", "oceans", model="smollm2")
    add_episode(server, "waves", "Waves", "oceans")
    add_episode(server, "bees", "Bees")
    return server
