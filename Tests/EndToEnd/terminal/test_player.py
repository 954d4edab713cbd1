"""The full-screen player in tmux, with a private sound card and session bus."""

import os
import re
import signal
import subprocess

import pytest

from support.episodes import ESTIMATED, LINE_SECONDS, add_podcasts
from support.music import make_album, make_track
from support.processes import running
from support.server import Server
from support.terminal import width
from support.waiting import eventually
from support.web_app import DESKTOP


def in_order(*texts):
    return re.compile(".*".join(map(re.escape, texts)), re.DOTALL)


def test_a_listener_browses_three_columns_and_the_queue_keeps_what_came_before(tone_server, desktop):
    with desktop.sign_in(tone_server.url).player() as terminal:
        terminal.shows("Ann", "Bob", "周深", "Nothing is playing")
        terminal.press("'", "z")
        terminal.shows(re.compile(r"│ +Gray +│ +Gray 1"))
        terminal.press("Right", "Right", "Down", "Enter")
        desktop.hears("Gray 2")
        terminal.shows("▶ Gray 2  周深 · Gray", "♪ Gray 2")

        terminal.press("/")
        # At once, so that what shows is the whole search, and not the suggestions that come before it.
        terminal.press(*"green", "Enter")
        terminal.shows(re.compile("Green +Bob +album"), "4 found")
        terminal.press("Enter")
        desktop.hears("Green 1")
        terminal.press("3")
        terminal.shows(in_order("▸ Gray", "▾ Green", "Green 1", "Green 2", "Green 3"))
        terminal.press("Down", "J")
        terminal.shows(in_order("▾ Green", "Green 1", "Green 3", "Green 2"))
        terminal.press("x")
        terminal.shows('Removed "Green 2"', re.compile("Green +Bob +2 tracks"))
        terminal.press("u", "n")
        desktop.hears("Green 3")

        terminal.quit()
        terminal.launch()
        terminal.shows("‖ Green 3")


def test_a_search_is_built_from_the_next_characters(home_server, desktop):
    with desktop.sign_in(home_server.url).player() as terminal:
        terminal.press("/")
        terminal.type("月")
        terminal.shows("光 1")
        terminal.press("Tab")
        terminal.shows("> 月光", "城里的月光", without="光 1")
        assert terminal.fact("cursor_x") == str(width(" > 月光"))
        terminal.press("Down", "Enter")
        desktop.hears("城里的月光")


def test_playlists_are_made_edited_and_played(tone_server, desktop):
    with desktop.sign_in(tone_server.url).player() as terminal:
        terminal.shows("Bob")
        terminal.press("'", "z")
        terminal.shows("Gray 2")
        terminal.press("Right", "Right", "f", "Left", "P")
        terminal.shows("New playlist…")
        terminal.press("Enter")
        terminal.enter("夜 drive")
        eventually(lambda: tone_server.playlists().get("夜 drive") == ["Gray 1", "Gray 2"])
        terminal.press("4")
        terminal.shows("Favourites", re.compile("Gray 1.*♥"))
        terminal.press("Down")
        terminal.shows("Gray 2")
        terminal.press("Right", "J", "Up", "Enter")
        desktop.hears("Gray 2")
        eventually(lambda: tone_server.playlists()["夜 drive"] == ["Gray 2", "Gray 1"])


def test_downloads_play_in_a_tunnel_and_edits_follow_afterwards(home_server, link, desktop):
    with desktop.sign_in(link.url).player() as terminal:
        terminal.shows("Bob")
        terminal.press("'", "b")
        terminal.shows("Green 2")
        terminal.press("d", "5")
        terminal.shows(re.compile("✓ Green +Bob +2 tracks"))
        terminal.quit()

        link.is_down = True
        terminal.launch()
        terminal.shows("Offline", "Ann")
        terminal.press("'", "b")
        terminal.shows(re.compile("Green 2.*✓"))
        terminal.press("Right", "Right", "Down", "f", "Enter")
        desktop.hears("Green 2")
        link.is_down = False
        terminal.shows("Green", without="Offline")
        eventually(lambda: ["Green 2"] in home_server.playlists().values())


def test_the_position_stays_at_zero_until_sound_arrives(home_server, link, desktop):
    link.holds = lambda _: True
    with desktop.sign_in(link.url).player("Red 1"):
        eventually(lambda: link.transfers and desktop.playerctl("status") == "Playing")
        assert desktop.position() == 0
        link.holds = lambda _: False
        desktop.hears("Red 1")


def test_a_lost_server_is_told_only_when_the_music_runs_out_and_play_carries_on(home_server, link, desktop):
    link.holds = lambda transfer: transfer.start + transfer.sent > 200_000
    with desktop.sign_in(link.url).player("Red 1") as terminal:
        desktop.hears("Red 1")
        link.is_down = True
        terminal.shows("Couldn't play \"Red 1\". The server can't be reached.", "‖ Red 1")
        stopped = desktop.position()
        assert stopped > 3
        link.holds, link.is_down = lambda _: False, False
        terminal.shows("Red 1", without="Offline")
        terminal.press("Space")
        desktop.hears("Red 1")
        assert desktop.position() > stopped


def test_an_episode_has_a_live_transcript_whose_exact_lines_seek(tone_server, desktop):
    with desktop.sign_in(add_podcasts(tone_server).url).player() as terminal:
        terminal.press("6")
        terminal.shows("• Bees", "Why the sea comes and goes.")
        terminal.press("Enter")
        desktop.hears("Bees")
        terminal.shows("Opening", "Ada: Line 0 is about the tides.")
        desktop.playerctl("position", "69")
        terminal.shows("The Moon", "Line 14 is", without="Line 0 is")

        def is_marked():
            # A busy machine may miss the line's five seconds.
            if desktop.position() >= 75:
                desktop.playerctl("position", "69")
            return re.search(r"\x1b\[36m(\x1b\[\d+m)*Ada: Line 14", terminal.text("-e"))

        eventually(is_marked)
        desktop.hears("Bees")

        terminal.press("Space", "Right", "Home", *["Down"] * ESTIMATED, "Enter")
        terminal.press("]")
        terminal.shows("1.25×")
        assert desktop.position() > 69
        terminal.press("Home", "Down", "Down", "Enter")
        eventually(lambda: 2 * LINE_SECONDS <= desktop.position() < 69)


def test_a_station_plays_without_the_cache(discover_server, station, desktop):
    item = discover_server.post("stations", address=station.url)
    place = {"revision": "r", "start": "e", "current": "e", "position": 0}
    discover_server.post(
        "queue", device="phone", place=place, entries=[{"id": "e", "item": item["id"]}], age=0
    )
    with desktop.sign_in(discover_server.url).player() as terminal:
        terminal.shows("c resume")
        terminal.press("c")
        desktop.hears("Harbour FM")
        terminal.shows("Live")
    assert list(desktop.data.glob("listeners/*/audio/*")) == []


def test_playerctl_controls_it(tone_server, desktop):
    def sets(command, value, expected):
        desktop.playerctl(command, value)
        eventually(lambda: desktop.playerctl(command) == expected)

    with desktop.sign_in(tone_server.url).player("Green", "--scope", "albums") as terminal:
        desktop.hears("Green 1")
        assert (
            desktop.playerctl("metadata", "-f", "{{artist}}, {{album}}, {{duration(mpris:length)}}")
            == "Bob, Green, 1:00"
        )
        with open(
            eventually(lambda: desktop.playerctl("metadata", "mpris:artUrl")).removeprefix("file://"), "rb"
        ) as cover:
            assert cover.read(2) == b"\xff\xd8"
        follow = ["playerctl", "--player=earshot", "--follow", "metadata", "title"]
        with running(follow, env=desktop.variables, stdout=subprocess.PIPE, text=True) as watcher:
            assert watcher.stdout.readline() == "Green 1\n"
            desktop.playerctl("next")
            assert watcher.stdout.readline() == "Green 2\n"

        desktop.playerctl("play-pause")
        eventually(lambda: desktop.playerctl("status") == "Paused")
        sets("position", "30", "30.000000")
        sets("position", "28-", "2.000000")
        sets("volume", "0.4", "0.400000")
        sets("loop", "Track", "Track")
        terminal.shows("‖ Green 2", "0:02", "repeat one · volume 40")
        sets("loop", "None", "None")
        desktop.playerctl("previous")
        desktop.playerctl("play")
        desktop.hears("Green 1")
        sets("shuffle", "On", "On")


def test_it_carries_on_from_the_phone_and_the_phone_from_it(tone_server, desktop, open_app):
    with desktop.sign_in(tone_server.url).player() as terminal:
        app = open_app(DESKTOP).sign_in(tone_server)
        app.open(f"album/{tone_server.by_title()['Blue 1']['albumID']}")
        app.play("Blue 2")
        app.page.keyboard.press("Space")
        app.seek(22)
        terminal.shows('Another device stopped at 0:22 in "Blue 2".')
        terminal.press("c")
        desktop.hears("Blue 2")
        assert desktop.position() > 22

        terminal.press("n", "Space")
        terminal.shows("‖ Blue 3")
        desktop.playerctl("position", "41")
        app.page.get_by_text("On another device · 0:41").wait_for()
        app.button("Play here").click()
        app.hears("Blue 3")
        assert app.audio("currentTime") > 41


@pytest.mark.background
def test_wide_characters_line_up_at_every_size_and_tags_cannot_command_the_terminal(tmp_path, music, machine):
    titles = [
        "城里的月光" * 12,
        "ｆｕｌｌ ｶﾀｶﾅ cafe\u0301",
        "Trap\x1b]2;owned\x07\x1b[?1049l\x9b2J",
        "방탄소년단",
    ]
    for number, title in enumerate(titles, 1):
        make_track(
            music / f"{number}.flac",
            seconds=1,
            title=title,
            track=number,
            artist="椎名林檎" * 9,
            album="無罪モラトリアム" * 5,
        )
    with Server(tmp_path, music) as server, machine.sign_in(server.scanned().url).player() as terminal:
        for columns, rows in [(100, 24), (61, 12), (1, 1), (7, 3), (133, 40)]:
            terminal.resize(columns, rows)
            if columns < 60:
                continue
            screen = terminal.shows("Trap", re.compile(f"^{'─' * columns}$", re.MULTILINE))
            lines = [line for line in screen.splitlines() if "0:01" in line]
            assert {width(line) for line in lines} == {columns - 1}
            assert len({tuple(width(part) for part in line.split("│")[:2]) for line in lines}) == 1
            assert len(lines) == len(titles)
        assert terminal.is_full_screen()
        assert terminal.fact("pane_title") != "owned"


@pytest.mark.background
def test_the_keys_of_every_page_are_listed_in_a_small_terminal(tone_server, machine):
    with machine.sign_in(tone_server.url).player(columns=80, rows=24) as terminal:
        for page, key in [("1", "Then a letter"), ("3", "Save as playlist"), ("5", "Storage limit")]:
            terminal.press(page, "?")
            terminal.shows("Play or pause", "Sleep timer", "Download", "⇧Tab Tab   Switch page", key)
            terminal.press("q")
            terminal.shows("? keys", without="Play or pause")


@pytest.mark.parametrize(
    "ending", ["q", "C-c", "C-z", signal.SIGTERM, signal.SIGHUP, signal.SIGSEGV, signal.SIGILL]
)
@pytest.mark.background
def test_the_terminal_is_restored_on_any_exit(tmp_path, music, machine, ending):
    def settings():
        return subprocess.check_output(["stty", "-g", "-F", terminal.fact("pane_tty")])

    make_album(music, "Ann", "Red", ["Red 1"], seconds=1)
    with Server(tmp_path, music) as server, machine.sign_in(server.scanned().url).terminal() as terminal:
        # Unlike bash, dash leaves the terminal as a program has left it.
        terminal.enter("ulimit -c 0; PS1='dash$ ' exec dash -i")
        terminal.shows(re.compile(r"^dash\$", re.MULTILINE))
        before = settings()
        terminal.launch()
        assert settings() != before
        if isinstance(ending, str):
            terminal.press(ending)
        else:
            os.kill(terminal.player_id(), ending)
        eventually(lambda: terminal.fact("pane_current_command") == "dash")
        assert [terminal.fact(name) for name in ("alternate_on", "cursor_flag", "wrap_flag")] == [
            "0",
            "1",
            "1",
        ]
        assert settings() == before
        if ending == "C-z":
            terminal.enter("fg")
            terminal.shows("Red 1")
            terminal.press("q")
            eventually(lambda: not terminal.is_full_screen())
