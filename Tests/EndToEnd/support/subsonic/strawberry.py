"""Debian's Strawberry, a desktop music player, on a virtual screen."""

import base64
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress

from support.processes import running
from support.waiting import eventually
from support.webkit import virtual_screen

# It would otherwise look for covers and lyrics on the internet.
SETTINGS = """
[Subsonic]
enabled=true
url={url}
username=admin
password=@ByteArray({password})
authmethod=1
downloadalbumcovers=true
serversidescrobbling=true

[Scrobbler]
enabled=true

[Context]
SearchCoverEnable=false
SearchLyricsEnable=false

[MainWindow]
search_for_cover_auto=false
maximized=false
"""

# Places in its window, which has no window manager around it.
SUBSONIC_TAB = (41, 605)
REFRESH_BUTTON = (165, 66)
FIRST_ARTIST = (165, 108)


class Strawberry:
    def __init__(self, home, variables):
        self.home, self.variables = home, variables

    def run(self, *command):
        """Whether it has succeeded."""
        return subprocess.run(command, env=self.variables, capture_output=True).returncode == 0

    def click(self, place, times=1):
        self.run(
            "xdotool", "mousemove", *map(str, place), "click", "--repeat", str(times), "--delay", "20", "1"
        )

    def stored(self, query):
        path = self.home / ".local/share/strawberry/strawberry/strawberry.db"
        with (
            suppress(sqlite3.OperationalError),
            closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db,
        ):
            return db.execute(query).fetchall()
        return []

    def sync(self):
        """A click is lost if the window is not ready for it, so it is repeated."""

        def has_songs():
            self.click(SUBSONIC_TAB)
            self.click(REFRESH_BUTTON)
            return self.stored("SELECT 1 FROM subsonic_songs")

        eventually(has_songs)

    def play_first_artist(self):
        def has_started():
            self.click(FIRST_ARTIST, times=2)
            return self.run("playerctl", "--player=strawberry", "play")

        eventually(has_started)


@contextmanager
def running_strawberry(desktop, server, app_password):
    home = desktop.folder
    settings = home / ".config/strawberry/strawberry.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text(
        SETTINGS.format(url=server.url, password=base64.b64encode(app_password.encode()).decode())
    )
    with virtual_screen() as screen:
        variables = desktop.variables | screen | {"TMPDIR": str(home)}
        with running(["strawberry", "--quiet"], env=variables):
            app = Strawberry(home, variables)
            eventually(
                lambda: app.run("xdotool", "search", "--onlyvisible", "--name", "Strawberry Music Player")
            )
            yield app
