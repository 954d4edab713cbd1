"""The terminal player's commands for scripts."""

import json
import re
import shutil
import stat
import subprocess

import pytest
from link import Link

from support.environment import EARSHOT
from support.music import make_album, make_track
from support.server import PASSWORD, Server
from support.waiting import eventually

pytestmark = pytest.mark.background


def token(server):
    return server.api.headers["Authorization"].removeprefix("Bearer ")


def test_a_search_with_a_token_prints_json_and_stores_nothing(home_server, machine):
    (found,) = machine.json_lines(
        "search", "yueguang", "--server", home_server.url, EARSHOT_TOKEN=token(home_server)
    )
    assert (found["total"], found["results"][0]["title"]) == (1, "城里的月光")
    assert not machine.data.exists()


def test_a_search_lists_its_matches_and_fails_when_there_are_none(home_server, machine):
    machine.sign_in(home_server.url)
    assert machine.succeeds("search", "green", "--scope", "albums") == "album\tGreen\tBob\t\n"
    assert len(machine.succeeds("search", "red", "--limit", "3").splitlines()) == 3
    nothing = machine.run("search", "qqqq", "zzzz")
    assert (nothing.returncode, nothing.stdout) == (1, "")
    assert 'Nothing matches "qqqq zzzz"' in nothing.stderr


def test_control_characters_in_a_tag_are_not_printed(tmp_path, music, machine):
    title = "Trap\x1b]2;owned\x07\x9b2J\u202e\tx"
    make_track(music / "a.flac", seconds=1, title=title)
    with Server(tmp_path, music) as server:
        machine.sign_in(server.scanned().url)
        plain, line = machine.succeeds("search", "trap"), machine.succeeds("search", "trap", "--json")
        assert not set("\x1b\x07\x9b\u202e") & set(plain + line)
        assert plain.count("\t") == 3
        assert json.loads(line)["results"][0]["title"] in server.by_title()


def test_each_way_that_signing_in_fails_has_its_own_message(home_server, link, machine, services):
    def complaint(*arguments, **options):
        result = machine.run(*arguments, **options)
        assert result.returncode in (1, 2)
        return result.stderr

    assert "Sign in first" in complaint("search", "red")
    assert "is not a valid server address" in complaint("login", "ftp://127.0.0.1")
    assert "not an Earshot server" in complaint("login", services.url)
    assert "certificate" in complaint("login", home_server.url.replace("http:", "https:"))
    assert "password" in complaint("login", home_server.url, "--user", "admin", text="wrong\n")
    assert "Sign in again" in complaint("search", "red", "--server", home_server.url, EARSHOT_TOKEN="stale")
    assert "Did you mean --json?" in complaint("search", "red", "--jsno")
    assert "needs a terminal" in complaint("play")
    link.is_down = True
    assert "Can't reach 127.0.0.1" in complaint("login", link.url)


def test_a_sign_in_is_private_and_signing_out_ends_it(home_server, machine):
    machine.succeeds("login", home_server.url, "--user", "admin", text=PASSWORD + "\r\n")
    (credential,) = (machine.data / "credentials").iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (credential, machine.data)] == [0o600, 0o700]
    headers = {"Authorization": f"Bearer {json.loads(credential.read_text())['token']}"}
    assert home_server.client(None).get("/api/v1/me", headers=headers).status_code == 200
    machine.succeeds("logout")
    assert home_server.client(None).get("/api/v1/me", headers=headers).status_code == 401
    assert not credential.exists()


def test_a_token_that_has_outlived_the_list_of_servers_is_not_sent(link, machine):
    machine.sign_in(link.url)
    (machine.data / "servers.json").unlink()
    link.requests = []
    assert "--user" in machine.run("login", link.url).stderr
    assert {path.partition("?")[0] for path in link.requests} == {"/healthz"}


def test_ctrl_c_at_a_question_changes_nothing_and_a_typed_password_is_not_shown(home_server, machine):
    with machine.terminal() as terminal:
        for last in ("C-c", "Enter"):
            assert not machine.data.exists()
            terminal.enter(f"clear; {EARSHOT} login {home_server.url}")
            terminal.shows("Username:", without="Password:")
            terminal.enter("admin")
            terminal.shows("Password:")
            terminal.type(PASSWORD)
            terminal.press(last)
            terminal.shows(re.compile(r"Password: *\n(.*\n)*\$"), without=PASSWORD)
            terminal.type("echoed")
            terminal.shows("echoed")
            terminal.press("C-u")
    assert "Red" in machine.succeeds("search", "red")


def test_servers_are_remembered_and_a_token_goes_only_to_its_own(home_server, link, machine, tmp_path, music):
    make_album(music, "Cy", "Other", ["Only here"])
    (tmp_path / "second").mkdir()
    with Server(tmp_path / "second", music) as second, Link(second.scanned().port) as other:
        machine.sign_in(link.url).sign_in(other.url)
        assert machine.succeeds("login") == f"  {link.url}/\n* {other.url}/\n"
        assert "Green" in machine.succeeds("search", "green", "--server", link.url)
        assert "Only here" in machine.succeeds("search", "only")
        machine.succeeds("login", link.url)

        link.server_port, link.requests = second.port, []
        assert "A different Earshot server" in machine.run("search", "green").stderr
        assert {path.partition("?")[0] for path in link.requests} == {"/healthz"}


@pytest.mark.timed
def test_what_was_downloaded_is_found_and_played_with_no_server(tmp_path, music, desktop):
    make_album(music, "许美静", "都是夜归人", ["城里的月光", "遗憾"], seconds=4)
    make_album(music, "Ann", "Red", ["Red 1"], seconds=1)
    with Server(tmp_path, music) as server:
        desktop.sign_in(server.scanned().url).succeeds("download", "yeguiren", "--scope", "albums")
    assert desktop.succeeds("play", "yueguang") == "城里的月光\t许美静\t都是夜归人\n"
    lines = desktop.json_lines("play", "许美静")
    assert [(line["status"], line["item"]["title"]) for line in lines] == [
        ("playing", "城里的月光"),
        ("playing", "遗憾"),
    ]
    assert "nothing on this machine matches" in desktop.run("play", "red").stderr


def test_a_download_in_a_lower_quality_is_a_conversion(home_server, link, machine):
    machine.sign_in(link.url).succeeds("download", "Green 1", "--quality", "96")
    assert {transfer.profile for transfer in link.transfers} == {"aac96"}


def test_a_download_whose_file_is_gone_says_so_and_can_be_finished(tmp_path, music, machine):
    make_album(music, "Bob", "Green", ["Green 1", "Green 2", "Green 3"])
    # Behind a link, the file can go without starting a scan, which would take its track out of the album.
    link = music / "Bob/Green/2.mp3"
    target = link.rename(machine.folder / "2.mp3")
    link.symlink_to(target)
    with Server(tmp_path, music) as server:
        machine.sign_in(server.scanned().url)
        away = target.rename(machine.folder / "away")
        result = machine.run("download", "Green", "--scope", "albums")
        assert (result.returncode, "The file is missing" in result.stderr) == (1, True)
        away.rename(target)
        machine.succeeds("download")


def test_with_no_sound_device_it_says_so_and_skips_nothing(home_server, machine):
    result = machine.sign_in(home_server.url).run(
        "play", "Red", "--scope", "albums", "--audio-device", "pulse/none"
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "No audio device" in result.stderr


@pytest.mark.timed
def test_a_second_player_is_refused_and_a_search_is_not(home_server, desktop):
    with desktop.sign_in(home_server.url).start("play", "Red 1") as player:
        assert player.stdout.readline().startswith(b"Red 1")
        assert "Another player is using" in desktop.run("play", "Red 2").stderr
        desktop.succeeds("search", "red")
        player.terminate()
        assert player.wait() == 143
    eventually(lambda: home_server.api.get("/api/v1/queue").json().get("queue"))


@pytest.mark.parametrize("name", ["downloads.json", "audio/*/copy.json"])
def test_a_record_from_a_later_version_is_left_alone(home_server, machine, name):
    machine.sign_in(home_server.url).succeeds("download", "Green 1")
    (record,) = machine.data.glob(f"listeners/*/{name}")
    later = json.dumps(json.loads(record.read_text()) | {"version": 99})
    record.write_text(later)
    assert f"Can't read {record}" in machine.run("download").stderr
    assert record.read_text() == later


def test_the_server_does_not_load_libmpv_and_says_when_the_player_is_missing(home_server, machine, tmp_path):
    with open(f"/proc/{home_server.process.pid}/maps") as maps:
        assert "libmpv" not in maps.read()
    assert "Usage: earshot play [QUERY]" in machine.succeeds("play", "--help")
    alone = shutil.copy(EARSHOT, tmp_path)
    assert (
        "needs " + str(tmp_path / "earshot-play")
        in subprocess.run([alone, "play"], capture_output=True, text=True).stderr
    )
