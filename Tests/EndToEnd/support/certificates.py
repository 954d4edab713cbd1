"""Makes certificates, and a server with an authority of its own."""

import subprocess

import pytest

from support.music import make_track
from support.server import Server

TLS_NAME = "music.home.arpa"
AUTO_TLS = {"EARSHOT_TLS": "auto", "EARSHOT_TLS_NAME": TLS_NAME}
NEW_KEY = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]


@pytest.fixture(scope="module")
def long_song(tmp_path_factory):
    return make_track(tmp_path_factory.mktemp("song") / "1.wav", seconds=120, title="Long")


@pytest.fixture(scope="module")
def https_server(tmp_path_factory, long_song):
    with Server(tmp_path_factory.mktemp("https"), long_song.parent, **AUTO_TLS) as server:
        yield server.scanned()


def openssl(*arguments, **options):
    return subprocess.run(["openssl", *arguments], check=True, capture_output=True, **options).stdout


def make_certificate(path, name, issuer=None, days=30, key=NEW_KEY, extension=None):
    """Writes PATH.crt and PATH.key. `issuer` is a pair of such files."""
    files = path.with_suffix(".crt"), path.with_suffix(".key")
    request = openssl(
        *("req", "-new", *key, "-nodes", "-keyout", files[1], "-subj", f"/CN={path.name}"),
        *("-addext", extension or f"subjectAltName=DNS:{name}"),
    )
    signer = ["-CA", issuer[0], "-CAkey", issuer[1]] if issuer else ["-key", files[1]]
    openssl(
        "x509",
        "-req",
        *signer,
        "-days",
        str(days),
        "-copy_extensions",
        "copy",
        "-out",
        files[0],
        input=request,
    )
    return files
