"""200 listeners, some slow and some vanishing, on a server that keeps scanning. Fails on an error or leak."""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import quote

from servers import Earshot, children, earshot, resident_megabytes

LISTENERS = 200
# What the second half may have over the first, at the same load.
ALLOWED_GROWTH = {"memory, MB": 10.0, "descriptors": 20.0, "child processes": 1.0}


class Crowd:
    def __init__(self, server: Earshot, queries: list[str]) -> None:
        self.server = server
        self.queries = queries
        self.outcomes: Counter[str] = Counter()
        self.long_track = json.loads(server.get("/api/v1/search", q="soaknoise", scope="tracks"))["results"][
            0
        ]["id"]

    async def ask(self, path: str, body: object = None, manner: str = "whole", header: str = "") -> Any:
        """One request. A client may read slowly, or vanish while it asks or while it is answered."""
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} /api/v1/{path} HTTP/1.0\r\nHost: localhost\r\n{header}"
            f"Authorization: Bearer {self.server.token}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.connection.port, limit=4096)
        try:
            writer.write(head.encode()[:40] if manner == "stammers" else head.encode() + content)
            if manner == "stammers":
                return await asyncio.sleep(5)
            status = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode()
            self.outcomes[status] += 1
            for _ in range(20 if manner == "slow" else 0):
                await reader.read(4096)
                await asyncio.sleep(0.5)
            if manner != "whole":
                return None
            reply = await reader.read()
            return json.loads(reply) if reply.startswith(b"{") else None
        finally:
            writer.transport.abort()

    async def listen(self, dice: random.Random) -> None:
        found = await self.ask(f"search/next?q={quote(dice.choice(self.queries))}")
        await self.ask(dice.choice(["home", "artists?limit=100", "albums?limit=100", "playlists"]))
        if dice.random() < 0.2:
            await self.ask("events", manner=dice.choice(["slow", "vanishes", "stammers"]))
        tracks = [hit["id"] for hit in found["results"] if hit["kind"] == "track"]
        item = await self.ask(f"items/{tracks[0] if tracks and dice.random() < 0.5 else self.long_track}")
        if "artwork" in item:
            await self.ask(f"artwork/{item['artwork']}/small")
        profile = "aac128" if dice.random() < 0.03 else "original"
        manner = dice.choice(["whole", "whole", "slow", "vanishes"])
        header = "Range: bytes=0-524287\r\n" if manner == "whole" else ""
        await self.ask(
            f"items/{item['id']}/audio/{item['audioVersion']}/{profile}", manner=manner, header=header
        )
        change = {"type": "played", "item": item["id"]}
        operation = {"id": uuid.uuid4().hex, "madeAt": int(time.time() * 1000), "change": change}
        await self.ask("operations", {"operations": [operation]})

    async def listener(self, number: int, deadline: float) -> None:
        dice = random.Random(number)
        while time.monotonic() < deadline:
            await asyncio.sleep(dice.uniform(0, 10))
            try:
                await asyncio.wait_for(self.listen(dice), 120)
            except (OSError, EOFError, KeyError, TypeError, TimeoutError) as error:
                self.outcomes[repr(error)] += 1


def weigh(pid: int) -> dict[str, float]:
    descriptors = len(os.listdir(f"/proc/{pid}/fd"))
    return dict(zip(ALLOWED_GROWTH, [resident_megabytes(pid), descriptors, len(children(pid))], strict=True))


async def soak(server: Earshot, music: Path, seconds: float) -> tuple[Counter[str], list[dict[str, float]]]:
    crowd = Crowd(server, (music / "queries.txt").read_text(encoding="utf-8").splitlines())
    files, deadline, samples = sorted(music.glob("*/*/*")), time.monotonic() + seconds, []
    listeners = asyncio.gather(*(crowd.listener(number, deadline) for number in range(LISTENERS)))
    while time.monotonic() < deadline:
        # A new change time makes the next scan read a file again, and leaves its audio's version as it is.
        for file in random.sample(files, min(500, len(files))):
            file.chmod(file.stat().st_mode)
        await crowd.ask("library/scan", {})
        await asyncio.sleep(2)
        samples.append(weigh(server.process.pid))
    await listeners
    return crowd.outcomes, samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("music", type=Path, help="a folder that make_library.py has filled")
    parser.add_argument("--seconds", type=float, default=600)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        long = Path(scratch) / "long"
        long.mkdir()
        subprocess.run(
            ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "anoisesrc=d=240", long / "soaknoise.flac"],
            check=True,
        )
        with earshot([arguments.music.resolve(), long], Path(scratch)) as server:
            before = weigh(server.process.pid)
            outcomes, samples = asyncio.run(soak(server, arguments.music, arguments.seconds))
            time.sleep(45)
            after = weigh(server.process.pid)
            complaints = [
                line for line in server.log.read_text().splitlines() if line.startswith(("error", "warning"))
            ]

    print(
        f"replies: {dict(outcomes)}\nlines of complaint in the log: {len(complaints)}",
        *complaints[:5],
        sep="\n",
    )
    is_sound = not complaints and all(outcome.startswith("2") for outcome in outcomes)
    # The first fifth fills the caches.
    steady = samples[len(samples) // 5 :]
    for name, allowed in ALLOWED_GROWTH.items():
        halves = steady[: len(steady) // 2], steady[len(steady) // 2 :]
        first, second = (statistics.median(sample[name] for sample in half) for half in halves)
        print(
            f"{name}: before {before[name]:.0f}, then {first:.0f} and {second:.0f}, after {after[name]:.0f}"
        )
        is_sound = is_sound and second - first <= allowed
    sys.exit(0 if is_sound and after["child processes"] == 0 else 1)


if __name__ == "__main__":
    main()
