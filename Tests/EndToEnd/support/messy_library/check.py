"""Compare what a server reports with what a case expects."""

import io
import unicodedata
from collections.abc import Iterator
from xml.etree import ElementTree

from PIL import Image, ImageColor, ImageStat

# isort: split
from support.subsonic.client import Client, Json, SubsonicError

from .audio import playing_time
from .catalogue import Catalogue
from .model import Absent, Album, Artist, Case, Search, Song

COLOUR_TOLERANCE = 24
XML_SONG = "{http://subsonic.org/restapi}song"


def check(case: Case, server: Catalogue) -> list[str]:
    """Every way in which the server falls short of the case."""
    faults: list[str] = []
    for expected in case.expect:
        try:
            match expected:
                case Album():
                    faults.extend(check_album(expected, server, case.name))
                case Artist():
                    faults.extend(check_artist(expected, server))
                case Absent():
                    faults.extend(check_absent(expected, server))
                case Search():
                    faults.extend(check_search(expected, server))
        except SubsonicError as error:
            faults.append(f"expected an answer, got {error}")
        except (KeyError, TypeError, AttributeError) as error:
            faults.append(f"expected a well-formed reply, got one that caused {error!r}")
    return list(dict.fromkeys(faults))


def fault(subject: str, expected: object, got: object) -> str:
    return f"{subject}: expected {expected!r}, got {got!r}"


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def titles_of(album: Json) -> list[str]:
    return [nfc(song["title"]) for song in album["song"]]


def check_album(expected: Album, server: Catalogue, folder: str) -> Iterator[str]:
    subject = f"album {expected.name!r}"
    songs = [Song(each) if isinstance(each, str) else each for each in expected.songs]
    titles = [song.title for song in songs]
    named = [server.album(a["id"]) for a in server.album_list if nfc(a["name"]) == expected.name]
    found = [album for album in named if set(titles) & set(titles_of(album))] or named
    if not found:
        nearest = [  # only a hint: a server need not report real paths
            f"{song.get('album')} / {song['title']}"
            for song in server.songs
            if nfc(song["title"]) in titles or folder in song.get("path", "").split("/")
        ]
        hint = f", but {nearest}" if nearest else ""
        yield f"{subject}: expected {titles}, got no album of that name{hint}"
        return
    if [titles_of(album) for album in found] != [titles]:
        got = " and, as another album, ".join(str(titles_of(album)) for album in found)
        yield f"{subject}: expected {titles}, got {got}"
        return

    (album,) = found
    artist = nfc(album.get("artist", ""))
    if expected.artist not in (None, artist):
        yield fault(f"{subject} artist", expected.artist, artist)
    if expected.various and artist in [nfc(song.get("artist", "")) for song in album["song"]]:
        yield f"{subject} artist: expected various artists, got {artist!r}"
    if expected.cover:
        yield from check_cover(expected.cover, album, server.client)
    if expected.xml:
        yield from check_xml(album, server.client)
    for song, reported in zip(songs, album["song"], strict=True):
        yield from check_song(song, reported, server.client)


def check_song(expected: Song, song: Json, client: Client) -> Iterator[str]:
    subject = f"song {expected.title!r}"
    artist = nfc(song.get("artist", ""))
    for name, wanted, got in (
        ("artist", expected.artist, artist),
        ("track", expected.track, song.get("track")),
        ("disc", expected.disc, song.get("discNumber")),
        ("year", expected.year, song.get("year")),
        ("genre", expected.genre, song.get("genre")),
    ):
        if wanted not in (None, got):
            yield fault(f"{subject} {name}", wanted, got)
    if expected.artists is not None:
        credited = sorted(nfc(each["name"]) for each in song.get("artists", [])) or [artist]
        if credited != sorted(expected.artists):
            yield fault(f"{subject} artists", sorted(expected.artists), credited)
    if expected.seconds and abs(song.get("duration", 0) - expected.seconds) > 1:
        yield fault(f"{subject} duration", expected.seconds, song.get("duration"))
    if expected.lyrics is not None:
        versions = synced_lyrics(song, client)
        if list(expected.lyrics) not in versions:
            yield fault(f"{subject} synced lyrics", expected.lyrics, versions)
    if expected.plays:
        reply = client.request("stream", {"id": song["id"]})
        seconds = playing_time(reply.body)
        if not seconds:
            yield f"{subject} stream: expected audio, got HTTP {reply.status} {reply.body[:60]!r}"
        elif expected.seconds and abs(seconds - expected.seconds) > 1:
            yield fault(f"{subject} seconds streamed", expected.seconds, round(seconds, 1))


def synced_lyrics(song: Json, client: Client) -> list[list[tuple[int, str]]]:
    """The non-blank lines of each synced version."""
    reply = client.call("getLyricsBySongId", id=song["id"])
    return [
        [(line["start"], text) for line in version["line"] if (text := line["value"].strip())]
        for version in reply["lyricsList"].get("structuredLyrics", [])
        if version["synced"]
    ]


def check_cover(colour: str, album: Json, client: Client) -> Iterator[str]:
    wanted = ImageColor.getrgb(colour)
    complaint = f"album {album['name']!r} cover: expected {colour} {wanted}, got"
    if not album.get("coverArt"):
        yield f"{complaint} no coverArt id"
        return
    reply = client.request("getCoverArt", {"id": album["coverArt"]})
    try:
        image = Image.open(io.BytesIO(reply.body)).convert("RGB")
    except OSError:
        yield f"{complaint} HTTP {reply.status} {reply.body[:60]!r}"
        return
    got = tuple(round(mean) for mean in ImageStat.Stat(image).mean)
    if any(abs(a - b) > COLOUR_TOLERANCE for a, b in zip(wanted, got, strict=True)):
        yield f"{complaint} {got}"


def check_xml(album: Json, client: Client) -> Iterator[str]:
    subject = f"album {album['name']!r} in XML"
    reply = client.request("getAlbum", {"id": album["id"], "f": "xml"})
    try:
        root = ElementTree.fromstring(reply.body)
    except ElementTree.ParseError as error:
        yield f"{subject}: expected well-formed XML, got {error}"
        return
    titles = [nfc(song.get("title", "")) for song in root.iter(XML_SONG)]
    if titles != titles_of(album):
        yield fault(subject, titles_of(album), titles)


def check_artist(expected: Artist, server: Catalogue) -> Iterator[str]:
    def loosely(name: str) -> str:
        return nfc(name).strip().casefold()

    subject = f"artist {expected.spellings[0]!r}"
    spellings = {loosely(spelling) for spelling in expected.spellings}
    found = [artist for artist in server.artists if loosely(artist["name"]) in spellings]
    if len(found) != 1:
        yield f"{subject}: expected one artist, got {[artist['name'] for artist in found]}"
        return
    albums = server.client.call("getArtist", id=found[0]["id"])["artist"].get("album", [])
    names = sorted(nfc(album["name"]) for album in albums)
    if names != sorted(expected.albums):
        yield fault(f"{subject} albums", sorted(expected.albums), names)


def check_absent(expected: Absent, server: Catalogue) -> Iterator[str]:
    keys = ["title"] if expected.titles_only else ["title", "path"]
    strays = {
        song["title"]
        for song in server.songs + server.search(expected.text, "song")
        if any(expected.text in song.get(key, "") for key in keys)
    }
    if strays:
        yield fault(f"songs like {expected.text!r}", [], sorted(strays))


def check_search(expected: Search, server: Catalogue) -> Iterator[str]:
    subject = f"{expected.kind} search {expected.query!r}"
    key = "title" if expected.kind == "song" else "name"
    names = [nfc(hit[key]) for hit in server.search(expected.query, expected.kind)]
    got = f"{names[:5]}{' and more' if names[5:] else ''}"
    if expected.finds not in names:
        yield f"{subject}: expected {expected.finds!r}, got {got}"
    elif expected.omits in names:
        yield f"{subject}: expected no {expected.omits!r}, got it among {len(names)} results"
