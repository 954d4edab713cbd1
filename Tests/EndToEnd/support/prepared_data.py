"""Data folders from which a server starts with its owner made and its music scanned."""

import shutil

from support.prepared import prepared
from support.server import Server, audio_path


def copy_scanned_data(music, folder, is_cached=False):
    """Gives `folder` the data of a server that has scanned that prepared music. Nobody is signed in to it.

    With `is_cached`, it has also indexed the audio and scaled the covers, as it does at their first use.
    """

    def fill(scanned):
        with Server(scanned, music) as server:
            server.scanned()
            if is_cached:
                fill_cache(server)

    source = prepared(f"{music.name}-{'cached' if is_cached else 'scanned'}", fill)
    shutil.copytree(source / "data", folder / "data")


def fill_cache(server):
    items = server.items(server.api)
    paths = [f"{audio_path(item, 'remux')}/manifest" for item in items]
    for artwork in {item["artwork"] for item in items}:
        paths += [f"/api/v1/artwork/{artwork}/{size}" for size in ("small", "medium", "large")]
    for path in paths:
        server.api.get(path).raise_for_status()
    server.post("logout")
