"""EarshotKit, from a package outside the checkout, against the real server behind a faulty link."""

import base64
import random
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest

from support.environment import PROJECT, environment
from support.server import PASSWORD
from support.waiting import eventually

pytestmark = pytest.mark.background

SEGMENT = 512 * 1024


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """Built with no pkg-config files in sight, from a repository that holds what this checkout does now."""
    folder = tmp_path_factory.mktemp("consumer")
    repository, package = (
        folder / "earshot",
        shutil.copytree(PROJECT / "Tests/KitConsumer", folder / "package"),
    )
    for name in ("Sources", "Tests"):
        shutil.copytree(PROJECT / name, repository / name)
    shutil.copy(PROJECT / "Package.swift", repository)
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init", "-qb", "main"], ["add", "."], ["commit", "-qm", "Snapshot"]):
        subprocess.run([*git, *words], check=True)

    (example,) = re.findall(r"```swift\n(.*?)```", (PROJECT / "docs/earshotkit.md").read_text(), re.DOTALL)
    (package / "Example").mkdir()
    (package / "Example/main.swift").write_text(example)
    variables = environment(EARSHOT_REPOSITORY=repository.as_uri(), PKG_CONFIG_LIBDIR=str(folder / "none"))
    command = [
        "swift",
        "build",
        "--package-path",
        package,
        "--disable-dependency-cache",
        "-debug-info-format",
        "none",
        # A release build compiles each module in one piece, which is less work than file by file.
        *("--configuration", "release", "-Xswiftc", "-Onone"),
    ]
    built = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    return package / ".build/release"


@pytest.fixture
def probe(programs, machine, link):
    """Starts a process on what the machine has stored, and gives a function that asks it something."""
    machine.sign_in(link.url)

    @contextmanager
    def probe():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([programs / "Probe", machine.data], **pipes) as process:

            def ask(*words):
                print(*words, sep="\t", file=process.stdin, flush=True)
                reply = process.stdout.readline().strip()
                is_bytes = words[0] in ("read", "cover") and not reply.startswith("error: ")
                return base64.b64decode(reply) if is_bytes else reply

            yield ask
        assert process.returncode == 0

    return probe


def segments(machine):
    return sorted(path for path in machine.data.glob("listeners/*/audio/*/*") if path.name.isdigit())


@pytest.mark.long
def test_the_guides_example_lists_a_library_with_none_of_the_servers_libraries(
    programs, home_server, tmp_path
):
    command = [programs / "Example", home_server.url, tmp_path / "example"]
    assert subprocess.check_output(command, input=PASSWORD, text=True, timeout=120).splitlines() == [
        "Ann: Red",
        "Bob: Green",
        "许美静: 都是夜归人",
        "5 tracks play with no network.",
    ]
    compiled = {path.stem for path in programs.glob("Modules/*.swiftmodule")}
    assert compiled == {"EarshotModel", "EarshotAPI", "EarshotCore", "EarshotKit", "Example", "Probe"}
    needed = re.findall(
        r"NEEDED.*\[(.+)\]", subprocess.check_output(["readelf", "-d", command[0]], text=True)
    )
    assert [
        name for name in needed if not re.match(r"lib(swift|_?Foundation|dispatch|Blocks|[cm]\.)|ld-", name)
    ] == []


def test_the_bytes_are_the_sources_from_the_network_from_memory_and_from_the_disk(
    probe, home_server, link, machine
):
    source, dice = (home_server.music / "Ann/Red/1.mp3").read_bytes(), random.Random(10)

    def check(ask):
        for _ in range(12):
            start = dice.randrange(len(source))
            last = start + dice.randrange(SEGMENT)
            assert ask("read", "Red 1", f"bytes={start}-{last}") == source[start : last + 1]
        assert ask("read", "Red 1", "bytes=-128") == source[-128:]
        assert ask("read", "Red 1", "") == source

    link.drops = lambda transfer: transfer.sent > 200_000
    with probe() as ask:
        check(ask)
        assert any(transfer.sent > 200_000 for transfer in link.transfers)
        eventually(lambda: sum(path.stat().st_size for path in segments(machine)) > len(source))
        link.is_down = True
        audio = segments(machine)[0].parent
        hidden = audio.rename(machine.folder / "hidden")
        check(ask)
        hidden.rename(audio)
    with probe() as ask:
        check(ask)
        assert "can't be reached" in ask("read", "Red 2", "")


def test_a_damaged_segment_is_fetched_again_and_no_other(probe, home_server, link, machine):
    source = (home_server.music / "Ann/Red/1.mp3").read_bytes()
    with probe() as ask:
        assert ask("read", "Red 1", "") == source
    damaged = segments(machine)[1]
    damaged.write_bytes(damaged.read_bytes()[:-9] + b"scratched")
    link.transfers.clear()
    with probe() as ask:
        assert ask("read", "Red 1", "") == source
    assert [(transfer.start, transfer.sent) for transfer in link.transfers] == [(SEGMENT, SEGMENT)]


def test_a_download_that_is_killed_goes_on_and_ends_with_the_sources_bytes(probe, home_server, link, machine):
    sources = {
        f"Red {number}": (home_server.music / f"Ann/Red/{number}.mp3").read_bytes() for number in range(1, 6)
    }
    link.bits_per_second = 24e6
    # However late a kill comes, the download is not finished.
    last = home_server.by_title()["Red 5"]["id"]
    link.holds = lambda transfer: transfer.item == last
    for count in (1, 6, 12):
        with machine.start("download", "Red", "--scope", "albums") as process:
            eventually(lambda count=count: len(segments(machine)) >= count)
            process.kill()
            assert process.wait() == -signal.SIGKILL

    link.bits_per_second = None
    link.transfers = []
    link.holds = lambda _: False
    link.drops = lambda transfer: transfer.sent > 300_000
    assert machine.json_lines("download", "Red", "--scope", "albums")[-1] == {
        "state": "done",
        "count": 5,
        "doneCount": 5,
        "percent": 100,
    }
    assert 0 < sum(transfer.sent for transfer in link.transfers) < sum(map(len, sources.values())) * 0.7

    link.is_down = True
    with probe() as ask:
        assert {title: ask("read", title, "") for title in sources} == sources
        assert ask("cover", "Red 1").startswith(b"\xff\xd8")


def test_a_playlist_that_is_deleted_elsewhere_stops_holding_its_downloads(probe, home_server):
    home_server.add_playlist("Road", [home_server.by_title()["Red 1"]])
    with probe() as ask:
        ask("keep-downloaded", "Road")
        eventually(lambda: ask("count-downloads", "Road") == "1")
        home_server.change({"type": "deletePlaylist", "playlist": "Road"})
        eventually(lambda: ask("count-downloads", "Road") == "0")


def test_a_cover_is_fetched_once(probe, link):
    with probe() as ask:
        covers = [ask("cover", "Green 1"), ask("cover", "Green 2")]
    with probe() as ask:
        covers.append(ask("cover", "Green 1"))
    assert covers[0].startswith(b"\xff\xd8")
    assert len(set(covers)) == len([path for path in link.requests if "/artwork/" in path]) == 1


def test_a_change_made_offline_is_sent_by_a_later_launch(probe, home_server, link):
    with probe() as ask:
        assert ask("star-and-listen", "Red 1") == "playlistsChanged"
        link.is_down = True
        assert ask("favourite", "Red 2") == "2"
    assert list(home_server.playlists().values()) == [["Red 1"]]
    link.is_down = False
    with probe():
        eventually(
            lambda: [sorted(titles) for titles in home_server.playlists().values()] == [["Red 1", "Red 2"]]
        )


def test_signing_out_at_the_command_line_waits_for_a_change_made_offline(probe, home_server, link, machine):
    with probe() as ask:
        assert ask("star-and-listen", "Red 1") == "playlistsChanged"
        link.is_down = True
        assert ask("favourite", "Red 2") == "2"
    assert "--discard" in machine.run("logout").stderr
    # Slower than the moment that closing a player waits for.
    link.is_down, link.round_trip = False, 2.5
    machine.succeeds("logout")
    assert [sorted(titles) for titles in home_server.playlists().values()] == [["Red 1", "Red 2"]]


def test_signing_out_finishes_offline_and_leaves_nothing_of_the_listener(probe, link, machine):
    with probe() as ask:
        assert len(ask("read", "Red 1", "")) > SEGMENT
        link.is_down = True
        assert ask("sign-out") == "done"
    assert {path.name for path in machine.data.rglob("*") if path.is_file()} == {"servers.json", "device"}


def test_signing_out_offline_keeps_unsent_changes_for_that_user_only(probe, home_server, link, machine):
    def sign_out_with_a_change(title):
        with probe() as ask:
            ask("cover", title)
            link.is_down = True
            ask("favourite", title)
            assert ask("sign-out") == "done"
        link.is_down = False

    def kept_files():
        return sorted(path.name for path in (machine.data / "listeners").rglob("*") if path.is_file())

    home_server.add_guest()
    sign_out_with_a_change("Red 1")
    assert kept_files() == ["outbox.json", "server"]
    machine.sign_in(link.url, "guest").succeeds("logout")
    assert home_server.sql("SELECT * FROM operation") == []
    machine.sign_in(link.url)
    with probe():
        eventually(lambda: list(home_server.playlists().values()) == [["Red 1"]])

    sign_out_with_a_change("Red 2")
    machine.succeeds("logout", "--forget")
    assert kept_files() == []
