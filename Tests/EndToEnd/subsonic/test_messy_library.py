"""Libraries as people really keep them, questioned through OpenSubsonic."""

import os

import pytest

from support.messy_library import cases, reported_cases
from support.messy_library.build import build
from support.messy_library.catalogue import Catalogue
from support.messy_library.check import check
from support.server import PASSWORD, Server
from support.subsonic.client import Client

pytestmark = pytest.mark.background

CASES = [*cases.CASES, *reported_cases.CASES]


@pytest.fixture(scope="module")
def messy(tmp_path_factory):
    music = tmp_path_factory.mktemp("messy")
    for case in CASES:
        build(case, music)
    with Server(tmp_path_factory.mktemp("server"), music) as server:
        yield Catalogue(Client(server.scanned().url, "admin", PASSWORD))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_messy_folder_comes_out_right(messy, case):
    assert check(case, messy) == []


def test_a_real_soundtrack_by_many_hands_is_one_album(tmp_path):
    with Server(tmp_path, os.environ["EARSHOT_WESNOTH_MUSIC"]) as server:
        albums = Catalogue(Client(server.scanned().url, "admin", PASSWORD)).album_list
    assert [(album["name"], album["songCount"]) for album in albums] == [("The Battle for Wesnoth OST", 41)]
