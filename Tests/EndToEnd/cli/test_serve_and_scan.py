import hashlib
import os
import pty
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from support.environment import EARSHOT, environment
from support.music import make_cover, make_track
from support.processes import children, earshot
from support.server import Server
from support.waiting import eventually

pytestmark = pytest.mark.background


def is_sleeping(child):
    # An idle tag reader may have ended meanwhile.
    with suppress(OSError):
        return (child / "comm").read_text() == "sleep\n"


def test_help_and_version(demo):
    assert earshot("--version").stdout == f"earshot {demo.client(None).get('/healthz').json()['version']}\n"
    assert re.search(r"serve .*\n +scan ", earshot("--help").stdout)
    assert all(word in earshot("serve", "--help").stdout for word in ("--port N", "EARSHOT_PORT", "8765"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("scan --music {tmp}/nowhere --data {tmp}/data", "/nowhere does not exist"),
        ("scan --music {tmp}/file --data {tmp}/data", "/file is not a folder"),
        ("scan --music {tmp} --music {tmp}/music --data {tmp}/data", "/music is inside"),
        ("scan --music {tmp}/music --data {tmp}/file/data", "cannot write to the data folder"),
        ("scan --music {tmp}/music --data /proc/earshot", "cannot write to the data folder"),
        ("scan --music {tmp}/music --data {tmp}/spoilt", "file is not a database"),
        ("scan --music {tmp}/music --data {demo.data}", "another Earshot is using"),
        ("scan --musci {tmp}/music", "Did you mean --music?"),
        ("sevre", "Did you mean serve?"),
        ("serve --music {tmp}/music --data {tmp}/data --host 127.0.0.1 --port {demo.port}", "already in use"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_status(tmp_path, music, demo, arguments, message):
    (tmp_path / "file").touch()
    (tmp_path / "spoilt").mkdir()
    (tmp_path / "spoilt/earshot.db").write_text("not a database, and long enough to be taken for one")
    result = earshot(*(word.format(tmp=tmp_path, demo=demo) for word in arguments.split()))
    assert result.returncode in (1, 2)
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert message in result.stderr
    assert not (tmp_path / "data").exists()


def test_scan_takes_variables_reports_bad_files_and_exits(tmp_path, music):
    make_track(music / "good.mp3", seconds=1)
    (music / "bad\x1b[31m.mp3").write_text("not music")
    result = earshot("scan", EARSHOT_MUSIC=str(music), EARSHOT_DATA=str(tmp_path / "data"))
    assert result.returncode == 0
    assert re.fullmatch(r"Scanned 2 audio files in [\d.]+ s: 1 read, 1 skipped\.\n", result.stdout)
    assert result.stderr == f"warning: skipped {music}/bad\ufffd[31m.mp3: it is damaged, or is not audio\n"


def test_a_terminal_gets_a_progress_bar(tmp_path, demo_music):
    ours, theirs = pty.openpty()
    command = [EARSHOT, "scan", "--music", demo_music, "--data", tmp_path]
    subprocess.run(command, stdout=theirs, stderr=theirs, env=environment(), check=True, timeout=60)
    os.close(theirs)
    output = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while more := terminal.read(4096):
            output += more
    assert re.search(r"Scanning [█░]{24} \d+/\d+\r\x1b\[KScanned 16 audio files", output.decode())


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_is_clean_even_with_a_stream_open_and_ffmpeg_running(tmp_path, music, stop):
    make_track(music / "1.mp3", seconds=1)
    (tmp_path / "ffmpeg").write_text("#!/bin/sh\nexec sleep 3600\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    with Server(tmp_path, music, PATH=f"{tmp_path}:/usr/bin") as server:
        client = server.scanned().client()
        (item,) = server.items(client)
        url = f"{server.url}/api/v1/items/{item['id']}/audio/{item['audioVersion']}/flac"
        with client.stream("GET", "/api/v1/events"), ThreadPoolExecutor() as threads:
            threads.submit(server.client().get, url)
            eventually(lambda: any(map(is_sleeping, children(server.process))))
            started = children(server.process)
            server.process.send_signal(stop)
            assert server.process.wait(timeout=30) == 0
        assert not any(child.exists() for child in started)
        assert not (server.data / "earshot.db-wal").exists()
        assert "error" not in server.log.read_text()


def test_music_is_never_written_to(tmp_path, music):
    for name in ("1.mp3", "2.flac", "3.m4a", "4.wma", "5.wav"):
        make_track(music / name, seconds=1, title=name)
    make_cover(music / "cover.jpg")

    def state():
        files = {
            path: (hashlib.sha256(path.read_bytes()).digest(), path.stat().st_ctime_ns)
            for path in music.iterdir()
        }
        return files, music.stat().st_ctime_ns

    before = state()
    with Server(tmp_path, music) as server:
        client = server.scanned().client()
        items = server.items(client)
        assert len(items) == 5
        for item in items:
            client.get(f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/aac256").raise_for_status()
            client.get(f"/api/v1/artwork/{item['artwork']}/small").raise_for_status()
    assert state() == before
