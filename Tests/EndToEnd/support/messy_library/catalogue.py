"""Read what a running server holds."""

import time
from functools import cached_property

from support.subsonic.client import Client, Json, SubsonicError

PAGE = 500
SCAN_WAIT_SECONDS = 120


class Catalogue:
    """The server's albums and artists. Each is asked for once, when first needed."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self._albums: dict[str, Json] = {}

    def wait_for_scan(self) -> None:
        """Let a running scan finish. A server that will not say is taken to be ready."""
        deadline = time.monotonic() + SCAN_WAIT_SECONDS
        try:
            while time.monotonic() < deadline:
                if not self.client.call("getScanStatus")["scanStatus"]["scanning"]:
                    return
                time.sleep(0.5)
        except (SubsonicError, KeyError, TypeError):
            return

    @cached_property
    def album_list(self) -> list[Json]:
        """Every album, without its songs."""
        albums: dict[str, Json] = {}
        while True:
            known = len(albums)
            reply = self.client.call("getAlbumList2", type="alphabeticalByName", size=PAGE, offset=known)
            albums.update((each["id"], each) for each in reply["albumList2"].get("album", []))
            if len(albums) == known:
                return list(albums.values())

    @cached_property
    def artists(self) -> list[Json]:
        indexes = self.client.call("getArtists")["artists"].get("index", [])
        return [artist for index in indexes for artist in index.get("artist", [])]

    def album(self, album_id: str) -> Json:
        """One album, with a `song` list."""
        if album_id not in self._albums:
            album = self.client.call("getAlbum", id=album_id)["album"]
            self._albums[album_id] = {"song": [], **album}
        return self._albums[album_id]

    @cached_property
    def songs(self) -> list[Json]:
        """The songs of all readable albums: a broken one fails only its own case."""
        songs: list[Json] = []
        for album in self.album_list:
            try:
                songs += self.album(album["id"])["song"]
            except SubsonicError:
                continue
        return songs

    def search(self, query: str, kind: str) -> list[Json]:
        reply = self.client.call("search3", query=query, **{f"{kind}Count": PAGE})
        return list(reply["searchResult3"].get(kind, []))
