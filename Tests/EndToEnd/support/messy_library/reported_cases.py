"""Cases rebuilt from faults that people have reported in music software. Every name and lyric is made up."""

import io
import struct
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mutagen import flac, id3

from support.messy_library.audio import FFMPEG
from support.messy_library.model import (
    Album,
    Audio,
    Blob,
    Case,
    Picture,
    Search,
    Song,
)
from support.messy_library.shorthand import legacy_case, track, tracks

Mangle = Callable[[bytes], bytes]
TONE = "sine=440:d={}"
QUIET_THEN_LOUD = "aevalsrc=if(gt(t\\,2)\\,random(0)-0.5\\,0):d={}"


def encoded(
    path: str,
    options: str,
    seconds: int = 4,
    sound: str = TONE,
    piped: bool = False,
    **tags: str,
) -> Blob:
    """A file as FFmpeg writes and tags it. Through a pipe, it cannot go back to fill in lengths."""
    metadata = [part for item in tags.items() for part in ("-metadata", "=".join(item))]
    command = [
        *FFMPEG,
        "-f",
        "lavfi",
        "-i",
        sound.format(seconds),
        *options.split(),
        *metadata,
    ]
    if piped:
        return Blob(path, subprocess.check_output([*command, "-"]))
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "out" + Path(path).suffix)
        subprocess.run([*command, file], check=True)
        return Blob(path, file.read_bytes())


def encoded_case(
    name: str,
    artist: str,
    album: str,
    files: dict[str, tuple[str, str]],
    seconds: int = 4,
    **how: object,
) -> Case:
    """An album of files (path -> title, FFmpeg's options). Each must be listed at its length, and play."""
    return Case(
        name,
        [
            encoded(
                path,
                options,
                seconds,
                **how,
                title=title,
                artist=artist,
                album=album,
                track=str(n),
            )
            for n, (path, (title, options)) in enumerate(files.items(), 1)
        ],
        [
            Album(
                album,
                [Song(title, artist, seconds=seconds, plays=True) for title, _ in files.values()],
            )
        ],
    )


def with_frames(*frames: id3.Frame, version: int = 4) -> Mangle:
    """Add frames to an MP3's ID3v2 tag, and leave the end of the file alone."""

    def add(data: bytes) -> bytes:
        tags = id3.ID3(io.BytesIO(data), load_v1=False) if data[:3] == b"ID3" else id3.ID3()
        audio = data[tags.size :]
        for frame in frames:
            tags.add(frame)
        tags.save(head := io.BytesIO(), v2_version=version)
        return head.getvalue() + audio

    return add


def lyrics_case(
    name: str,
    artist: str,
    album: str,
    title: str,
    sidecar: str,
    text: str,
    lines: list[tuple[int, str]],
) -> Case:
    """One song, `01.flac`, and a file that must give it these synced lines."""
    song = replace(track("01.flac", title, artist, album), seconds=8)
    return Case(
        name,
        [song, Blob(sidecar, text.encode())],
        [Album(album, [Song(title, lyrics=lines)])],
    )


def cue(artist: str, album: str, file: str, starts: dict[str, int]) -> bytes:
    """A sheet for one file: title -> the second at which it starts."""
    lines = [f'PERFORMER "{artist}"', f'TITLE "{album}"', f'FILE "{file}" WAVE']
    for n, (title, start) in enumerate(starts.items(), 1):
        lines += [
            f"TRACK {n:02} AUDIO",
            f'TITLE "{title}"',
            f"INDEX 01 00:{start:02}:00",
        ]
    return "\r\n".join(lines).encode()


def with_cue_block(*starts: int) -> Mangle:
    """Give a 44.1 kHz FLAC file the CUESHEET block of `flac --cuesheet`: tracks start at these seconds."""

    def add(data: bytes) -> bytes:
        file = flac.FLAC(buffer := io.BytesIO(data))
        sheet = flac.CueSheet(None)
        sheet.media_catalog_number, sheet.lead_in_samples, sheet.compact_disc = (
            b"",
            88200,
            True,
        )
        for number, start in enumerate(starts, 1):
            sheet.tracks.append(flac.CueSheetTrack(number, start * 44100, b""))
            sheet.tracks[-1].indexes.append(flac.CueSheetTrackIndex(1, 0))
        sheet.tracks.append(flac.CueSheetTrack(170, file.info.total_samples, b""))
        file.metadata_blocks.append(sheet)
        buffer.seek(0)
        file.save(buffer)
        return buffer.getvalue()

    return add


def with_raw_id3(**frames: bytes) -> Mangle:
    """Put an ID3v2.3 tag of exactly these frames, in this order, before an untagged MP3."""
    body = b"".join(name.encode() + struct.pack(">IH", len(data), 0) + data for name, data in frames.items())
    size = bytes(len(body) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return lambda audio: b"ID3\3\0\0" + size + body + audio


# Formats that FFmpeg plays, and that people keep music in.
UNSEEN_FORMATS = [
    encoded_case(
        "matroska-audio",
        "Nesting Dolls",
        "Inside Another",
        {
            "1.mka": ("Outer Shell", "-c:a flac"),
            "2.mka": ("Inner Shell", "-c:a libopus"),
        },
    ),
    encoded_case(
        "audio-only-mp4",
        "Blank Screen Trio",
        "No Picture",
        {"1.mp4": ("Sound Only", "-c:a aac")},
    ),
    Case(
        "tta-image-with-cue",
        [
            encoded("image.tta", "-c:a tta", 12),
            Blob(
                "image.cue",
                cue(
                    "月見台楽団",
                    "夜行列車の窓",
                    "image.tta",
                    {"発車ベル": 0, "終着駅": 5},
                ),
            ),
        ],
        [
            Album(
                "夜行列車の窓",
                [
                    Song("発車ベル", seconds=5, plays=True),
                    Song("終着駅", seconds=7, plays=True),
                ],
                "月見台楽団",
            )
        ],
    ),
    Case(
        "raw-dts-and-ac3",
        [
            encoded(
                "Round Room Players/Five Corners/01 - Left Rear.dts",
                "-c:a dca -strict -2 -ac 2",
            ),
            encoded("Round Room Players/Five Corners/02 - Right Rear.ac3", "-c:a ac3 -ac 6"),
        ],
        [
            Album(
                "Five Corners",
                [Song(title, seconds=4, plays=True) for title in ("Left Rear", "Right Rear")],
                "Round Room Players",
            )
        ],
    ),
]

# Whole, playable files that must not be taken for damaged.
SOUND_FILES = [
    encoded_case(
        "flac-and-dolby-in-m4a",
        "Ceiling Speakers",
        "Overhead",
        {
            "1.m4a": ("Lossless Lodger", "-c:a flac -strict -2 -f mp4"),
            "2.m4a": ("Six Ways Round", "-c:a eac3 -ac 6 -f mp4"),
        },
    ),
    encoded_case(
        "webm-named-mp3",
        "Rename and Hope",
        "Quick Fix",
        {"1.mp3": ("Still Matroska", "-c:a libopus -f webm")},
    ),
    encoded_case(
        "wav-of-unknown-length",
        "Line In",
        "Still Recording",
        {"1.wav": ("Open Ended", "-f wav")},
        6,
        piped=True,
    ),
    encoded_case(
        "ogg-with-its-cover-as-video",
        "Default Settings",
        "Converted Once",
        {
            "1.ogg": (
                "Stowaway",
                "-f lavfi -i color=red:s=64x64:d=0.04 -c:v libtheora -c:a libvorbis",
            )
        },
    ),
]

# Files whose headers do not give their length.
LENGTHS = [
    encoded_case(
        "vbr-mp3-without-a-header",
        "Uneven Keel",
        "Rough Estimate",
        {"1.mp3": ("Starts Softly", "-c:a libmp3lame -q:a 2 -write_xing 0")},
        20,
        sound=QUIET_THEN_LOUD,
    ),
    encoded_case(
        "flac-of-unknown-length",
        "Pipe Fitters",
        "Straight Through",
        {"1.flac": ("No Going Back", "-f flac")},
        9,
        piped=True,
    ),
    encoded_case(
        "fragmented-m4a",
        "Shard Collective",
        "In Pieces",
        {
            "1.m4a": (
                "Segment by Segment",
                "-c:a aac -movflags empty_moov+default_base_moof -frag_duration 2000000",
            )
        },
        9,
    ),
]

# An MP3 may have ID3v2, APEv2 and ID3v1 tags. What one lacks, another gives.
SEVERAL_TAGS = [
    Case(
        "id3v2-that-lacks-what-id3v1-has",
        [
            replace(file, style="id3v1", mangle=with_frames(id3.TCON(text="House")))
            for file in tracks(
                "Tail End Charlie",
                "Back Pocket",
                ["Last Bytes", "Old Ink"],
                date="2004",
            )
        ],
        [
            Album(
                "Back Pocket",
                [
                    Song("Last Bytes", "Tail End Charlie", year=2004),
                    Song("Old Ink", "Tail End Charlie"),
                ],
            )
        ],
    ),
]

# ID3v2 as some programs write it.
SLOPPY_FRAMES = [
    Case(
        "empty-frame-in-an-id3-tag",
        [
            Audio(
                "1.mp3",
                mangle=with_raw_id3(
                    TENC=b"\0Old Ripper",
                    MCDI=b"",
                    TIT2=b"\0Past the Hole",
                    TPE1=b"\0Gap Toothed",
                    TALB=b"\0Nothing Inside",
                ),
            )
        ],
        [Album("Nothing Inside", [Song("Past the Hole", "Gap Toothed")])],
    ),
    Case(
        "utf16-frames-with-no-byte-order-mark",
        [
            Audio(
                "1.mp3",
                mangle=with_raw_id3(
                    TIT2=b"\1" + "Which End First".encode("utf-16-le"),
                    TPE1=b"\0Little Endians",
                    TALB=b"\1" + "Unmarked".encode("utf-16-le"),
                ),
            )
        ],
        [Album("Unmarked", [Song("Which End First", "Little Endians")])],
    ),
]

# Endings that only look like the number of a disc.
ALBUM_TITLES = [
    Case(
        "catalogue-number-in-an-album-title",
        tracks(
            "Quarry Sound",
            "Echo Chamber Vol. 2 [QRY CD07]",
            ["Spring Line", "Tape Loop"],
            "flac",
        ),
        [Album("Echo Chamber Vol. 2 [QRY CD07]", ["Spring Line", "Tape Loop"])],
    ),
]

# The only date is in a tag other than DATE.
YEARS = [
    Case(
        "only-a-release-date",
        [
            replace(
                track("1.mp3", "Street Date", "Almanac Kids", "Out Today", tracknumber="1"),
                mangle=with_frames(id3.TDRL(text="2016-04-08")),
            ),
            track(
                "2.flac",
                "In the Shops",
                "Almanac Kids",
                "Out Today",
                tracknumber="2",
                releasedate="2016-04-08",
            ),
        ],
        [
            Album(
                "Out Today",
                [Song("Street Date", year=2016), Song("In the Shops", year=2016)],
            )
        ],
    ),
]

# A name that stands alone on the album is one artist, whatever marks it holds.
CREDITS = [
    Case(
        "slash-name-before-a-comma",
        [
            track("1.flac", "Arena", "Q/XA", "All Out Loud", tracknumber="1"),
            track("2.flac", "Lobby", "Q/XA", "All Out Loud", tracknumber="2"),
            track("3.flac", "Queue", "Q/XA, Mira Dunn", "All Out Loud", tracknumber="3"),
        ],
        [
            Album(
                "All Out Loud",
                ["Arena", "Lobby", Song("Queue", artists=["Q/XA", "Mira Dunn"])],
                "Q/XA",
            )
        ],
    ),
]

# Classical music is looked for by its composer.
COMPOSERS = [
    Case(
        "search-by-composer",
        [
            *tracks(
                "Ottilie Renwick",
                "Suites for One",
                ["Prelude in G"],
                "flac",
                "a",
                composer="Casimir Haldenwang",
            ),
            *tracks(
                "Ottilie Renwick",
                "Encores",
                ["Small Waltz"],
                "flac",
                "b",
                composer="Berthe Ollivane",
            ),
        ],
        [
            Search("haldenwang", "Prelude in G", "Small Waltz"),
            Search("haldenwang prelude", "Prelude in G", "Small Waltz"),
        ],
    ),
]

# The picture above the discs is the cover, whatever their folders are called.
COVERS_OF_SETS = [
    Case(
        "cover-above-named-disc-folders",
        [
            *tracks(
                "Marit Oyelaran",
                "Day and Night",
                ["Noon"],
                "flac",
                "Day and Night/Volume 1",
                discnumber="1",
            ),
            *tracks(
                "Marit Oyelaran",
                "Day and Night",
                ["Midnight"],
                "flac",
                "Day and Night/Volume 2",
                discnumber="2",
            ),
            Picture("Day and Night/cover.jpg", "teal"),
        ],
        [Album("Day and Night", ["Noon", "Midnight"], cover="teal")],
    ),
]

# Pictures that are not JPEG or PNG.
COVER_FORMATS = [
    Case(
        "cover-bmp",
        [
            *tracks("Paintbox Era", "Uncompressed", ["Every Pixel"]),
            Picture("cover.bmp", "orange"),
        ],
        [Album("Uncompressed", ["Every Pixel"], cover="orange")],
    ),
]

# Other Windows code pages, stored as Latin-1.
ENCODINGS = [
    legacy_case(
        "cp1250-tags",
        "cp1250",
        "id3v2.3",
        "Łąkowa Orkiestra",
        "Pieśni znad rzeki",
        ["Żółty księżyc", "Gęsta mgła o świcie"],
    ),
    legacy_case(
        "greek-tags",
        "cp1253",
        "id3v2.3",
        "Ελένη Καραβίδα",
        "Τραγούδια του νησιού",
        ["Το πρωινό καράβι", "Θάλασσα και φως"],
    ),
]

# FLAC's own CUESHEET block has places but no titles.
CUE_BLOCKS = [
    Case(
        "cue-in-a-flac-block",
        [
            Audio(
                "image.flac",
                {"artist": "Built-In Index", "album": "Table of Contents"},
                seconds=12,
                mangle=with_cue_block(0, 5),
            )
        ],
        [
            Album(
                "Table of Contents",
                [
                    Song("Track 1", seconds=5, plays=True),
                    Song("Track 2", seconds=7, plays=True),
                ],
            )
        ],
    ),
]

# Karaoke marks that give a start and a length in milliseconds.
WORD_TIMES = [
    lyrics_case(
        "lrc-word-lengths",
        "Stopwatch Choir",
        "Timed Syllables",
        "In Pairs",
        "01.lrc",
        "[00:01.00]<0,300>Count <300,200>the <500,400>beats\n[00:03.00]<0,250>and <250,600>rest\n",
        [(1000, "Count the beats"), (3000, "and rest")],
    ),
]

# Timed lyrics in files other than .lrc.
LYRICS_FILES = [
    lyrics_case(
        "lyrics-in-ttml",
        "Markup Singers",
        "Angle Songs",
        "Nested",
        "01.ttml",
        '<tt xmlns="http://www.w3.org/ns/ttml"><body><div>'
        '<p begin="00:00:01.000" end="00:00:03.000">Open the gate</p>'
        '<p begin="00:00:03.500" end="00:00:06.000">Close it again</p></div></body></tt>',
        [(1000, "Open the gate"), (3500, "Close it again")],
    ),
]

CASES = [
    *UNSEEN_FORMATS,
    *SOUND_FILES,
    *LENGTHS,
    *SEVERAL_TAGS,
    *SLOPPY_FRAMES,
    *ALBUM_TITLES,
    *YEARS,
    *CREDITS,
    *COMPOSERS,
    *COVERS_OF_SETS,
    *COVER_FORMATS,
    *ENCODINGS,
    *CUE_BLOCKS,
    *WORD_TIMES,
    *LYRICS_FILES,
]
