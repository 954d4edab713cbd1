"""The vocabulary of a case: the files to write and what the server must then report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

TagValue = str | bytes | list[str]
"""Text, several values, or raw bytes that ID3 will declare to be Latin-1."""

TagStyle = Literal["id3v2.4", "id3v2.3", "id3v1"]

# Files. Paths are relative to the case's own folder; colours are CSS names.


@dataclass(frozen=True)
class Audio:
    """A tone in the format that the extension names.

    Tags: title, artist, album, albumartist, tracknumber, discnumber, date, genre, compilation.
    """

    path: str
    tags: Mapping[str, TagValue] = field(default_factory=dict)
    seconds: int = 2
    style: TagStyle = "id3v2.4"  # MP3 only
    pictures: Mapping[int, str] = field(default_factory=dict)  # picture type -> colour
    mangle: Callable[[bytes], bytes] | None = None  # applied to the finished file


@dataclass(frozen=True)
class Picture:
    """A one-colour image in the format that the extension names."""

    path: str
    colour: str


@dataclass(frozen=True)
class Blob:
    """Exactly these bytes."""

    path: str
    content: bytes


@dataclass(frozen=True)
class Link:
    """A symbolic link."""

    path: str
    target: str


File = Audio | Picture | Blob | Link
FRONT_COVER = 3

# Expectations. A field left at its default is not checked.


@dataclass(frozen=True)
class Song:
    """One song of an `Album`."""

    title: str
    artist: str | None = None
    artists: Sequence[str] | None = None  # the OpenSubsonic `artists` list, in any order
    track: int | None = None
    disc: int | None = None
    year: int | None = None
    genre: str | None = None
    seconds: int | None = None  # give or take one
    lyrics: Sequence[tuple[int, str]] | None = None  # synced lines: (milliseconds, text)
    plays: bool = False  # `stream` sends decodable audio, `seconds` long if that is given


@dataclass(frozen=True)
class Album:
    """One album of this name holds these songs, and no others, in this order."""

    name: str
    songs: Sequence[Song | str]
    artist: str | None = None
    various: bool = False  # it is not credited to just one of its performers
    cover: str | None = None
    xml: bool = False  # its XML is well formed and gives the same titles


@dataclass(frozen=True)
class Artist:
    """One artist goes by any of these spellings (case and spacing aside) and has these albums."""

    spellings: Sequence[str]
    albums: Sequence[str]


@dataclass(frozen=True)
class Absent:
    """No song has this text in its title or, unless `titles_only`, in its path."""

    text: str
    titles_only: bool = False


@dataclass(frozen=True)
class Search:
    """`search3` returns the name `finds` and, as a control, not the name `omits`."""

    query: str
    finds: str
    omits: str
    kind: Literal["song", "album", "artist"] = "song"


Expectation = Album | Artist | Absent | Search


@dataclass(frozen=True)
class Case:
    """Some files, kept in a folder called `name`, and what must come of them."""

    name: str
    files: Sequence[File]
    expect: Sequence[Expectation]
