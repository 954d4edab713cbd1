"""Playing a conversion in Chromium."""

import pytest

from support.server import Server
from support.signals import make_long_disc, parts_made
from support.web_app import DESKTOP, WITHOUT_FLAC, WITHOUT_MEDIA_SOURCE


@pytest.mark.parametrize("script", ["", WITHOUT_MEDIA_SOURCE], ids=["fed", "plain"])
def test_chromium_plays_and_seeks_a_transcode_that_is_far_from_finished(tmp_path, music, open_app, script):
    make_long_disc(music / "disc.flac")
    with Server(tmp_path, music) as server:
        app = open_app(DESKTOP, WITHOUT_FLAC + script).sign_in(server.scanned())
        app.play("Long")
        assert (app.profile(), round(app.audio("duration"))) == ("aac256", 1800)
        app.seek(1500)
        app.hears("Long")
        assert 1500 < app.audio("currentTime") < 1560
        assert 0 < parts_made(server) < 100
