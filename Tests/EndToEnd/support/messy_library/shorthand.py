"""Short ways to declare the commonest kinds of files and cases."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .model import Album, Audio, Case, Search, Song, TagStyle, TagValue


def track(path: str, title: str, artist: TagValue, album: str, **more: TagValue) -> Audio:
    """One file with a title, an artist, an album and any further tags."""
    return Audio(path, {"title": title, "artist": artist, "album": album, **more})


def tracks(
    artist: str,
    album: str,
    titles: Sequence[str],
    extension: str = "mp3",
    folder: str = ".",
    **more: TagValue,
) -> list[Audio]:
    """Numbered files. Their names leave the title out, so only the tags can supply it."""
    return [
        track(
            f"{folder}/{n:02}.{extension}",
            title,
            artist,
            album,
            tracknumber=str(n),
            **more,
        )
        for n, title in enumerate(titles, 1)
    ]


def legacy_case(
    name: str,
    codec: str,
    style: TagStyle,
    artist: str,
    album: str,
    titles: Sequence[str],
) -> Case:
    """An MP3 album whose tags hold `codec` bytes but claim to be Latin-1; it must read true."""
    files = [
        replace(
            file,
            style=style,
            tags={k: str(v).encode(codec) for k, v in file.tags.items()},
        )
        for file in tracks(artist, album, titles)
    ]
    return Case(name, files, [Album(album, [Song(title, artist) for title in titles], artist)])


def search_case(name: str, artist: str, album: str, queries: Mapping[str, str]) -> Case:
    """An album in which each query must find its title and leave out an unrelated song."""
    control = "Unrelated Filler"
    titles = [*dict.fromkeys(queries.values()), control]
    searches = [Search(query, title, control) for query, title in queries.items()]
    return Case(name, tracks(artist, album, titles, "flac"), searches)
