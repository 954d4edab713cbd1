"""Earshot and its peer, MPD, each serving one music folder on loopback."""

import json
import os
import re
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import TextIO
from urllib.parse import urlencode

EARSHOT = Path(__file__).resolve().parents[1] / "dist/bin/earshot"
PASSWORD = "only for this benchmark"
PATIENCE_SECONDS = 1800


def wait_until(condition: Callable[[], object], process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"{process.args!r} did not become ready")
        time.sleep(0.01)


def warm(music: Path) -> None:
    """Reads every file, so that no run pays for the disk."""
    subprocess.run(
        ["find", music, "-type", "f", "-exec", "cat", "{}", "+"], stdout=subprocess.DEVNULL, check=True
    )


def children(pid: int) -> list[int]:
    found: list[int] = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, listing.read_text().split())
    return found


def resident_megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


@contextmanager
def running(command: list[str | Path], log: Path, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | variables)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


class Earshot:
    """One kept-alive connection, signed in as the owner."""

    def __init__(
        self, connection: HTTPConnection, process: subprocess.Popen[bytes], log: Path, token: str | None
    ) -> None:
        self.connection = connection
        self.process = process
        self.log = log
        self.address = f"http://{connection.host}:{connection.port}"
        self.headers: dict[str, str] = {}
        account = {"username": "admin", "password": PASSWORD}
        self.token: str = token or json.loads(self.post("/api/v1/login", account))["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def has_scanned(self) -> bool:
        return "Scanned" in self.log.read_text()

    def rescan(self) -> None:
        self.post("/api/v1/library/scan", {})
        wait_until(
            lambda: json.loads(self.get("/api/v1/jobs", limit="1"))["items"][0]["state"] == "finished",
            self.process,
        )

    def get(self, path: str, **parameters: str) -> bytes:
        self.connection.request("GET", f"{path}?{urlencode(parameters)}", headers=self.headers)
        return self.reply(path)

    def post(self, path: str, body: object) -> bytes:
        self.connection.request("POST", path, json.dumps(body), headers=self.headers)
        return self.reply(path)

    def reply(self, path: str) -> bytes:
        response = self.connection.getresponse()
        body = response.read()
        if response.status not in (200, 204):
            raise RuntimeError(f"{path} answered {response.status}: {body.decode()}")
        return body


@contextmanager
def earshot(
    music: Path | list[Path], scratch: Path, waits: bool = True, token: str | None = None, **variables: str
) -> Iterator[Earshot]:
    """Ready once it has scanned or, unless it `waits`, as soon as it listens."""
    log = scratch / "earshot.log"
    flags: list[str | Path] = ["--data", scratch / "earshot", "--host", "127.0.0.1", "--fingerprint=false"]
    for folder in music if isinstance(music, list) else [music]:
        flags += ["--music", folder]
    with running(
        [EARSHOT, "serve", *flags, "--port", "0"], log, EARSHOT_ADMIN_PASSWORD=PASSWORD, **variables
    ) as process:
        wait_until(lambda: "listening" in log.read_text(), process)
        (port,) = re.findall(r"listening on http://127\.0\.0\.1:(\d+)/", log.read_text())
        with closing(HTTPConnection("127.0.0.1", int(port))) as connection:
            server = Earshot(connection, process, log, token)
            wait_until(lambda: not waits or server.has_scanned(), process)
            # The server may have closed it meanwhile.
            connection.close()
            yield server


class MPD:
    def __init__(self, stream: TextIO, process: subprocess.Popen[bytes]) -> None:
        self.stream = stream
        self.process = process
        self.pid = process.pid
        stream.readline()

    def rescan(self) -> None:
        self.command("update")
        self.wait_for_scan()

    def wait_for_scan(self) -> None:
        wait_until(lambda: "updating_db" not in "".join(self.command("status")), self.process)

    def command(self, *words: str) -> list[str]:
        self.stream.write(
            " ".join([words[0], *(json.dumps(word, ensure_ascii=False) for word in words[1:])]) + "\n"
        )
        self.stream.flush()
        lines = []
        while (line := self.stream.readline()) != "OK\n":
            if not line or line.startswith("ACK"):
                raise RuntimeError(f"MPD refused {words}: {line}")
            lines.append(line)
        return lines


@contextmanager
def mpd(music: Path, scratch: Path, **variables: str) -> Iterator[MPD]:
    """Ready once it has scanned."""
    address, settings = scratch / "mpd.socket", scratch / "mpd.conf"
    settings.write_text(
        f'music_directory "{music}"\ndb_file "{scratch}/mpd.db"\nbind_to_address "{address}"\n'
        'zeroconf_enabled "no"\nconnection_timeout "3600"\naudio_output {\ntype "null"\nname "none"\n}\n'
    )
    with running(["mpd", "--no-daemon", "--stderr", settings], scratch / "mpd.log", **variables) as process:
        wait_until((scratch / "mpd.db").exists, process)
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(address))
            peer = MPD(connection.makefile("rw", encoding="utf-8"), process)
            peer.wait_for_scan()
            yield peer
