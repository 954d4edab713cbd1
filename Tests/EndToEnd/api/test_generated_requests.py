"""Schemathesis makes up requests from the OpenAPI document.

Some of them name addresses for the server to fetch. So both run in a network of their own, which has
only loopback.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.environment import PROJECT, THOROUGH, environment
from support.episodes import add_podcasts
from support.music import make_album, make_cover
from support.server import Server

pytestmark = pytest.mark.background

# One would sign the client out, and the other has no end.
LEFT_OUT = ["logout", "events"]


@pytest.mark.skipif(not THOROUGH, reason="It takes minutes: scripts/test --thorough runs it.")
def test_no_request_gets_a_server_error_or_a_reply_that_the_document_does_not_describe(tmp_path):
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    command = [*isolated, sys.executable, __file__, os.environ["EARSHOT_SCHEMATHESIS"], tmp_path]
    assert (
        subprocess.run(command, env=environment(PYTHONPATH=str(PROJECT / "Tests/EndToEnd"))).returncode == 0
    )


def generate_requests(schemathesis, folder):
    make_album(folder / "music", "Ann", "Red", ["Red 1", "Red 2"], seconds=1)
    make_cover(folder / "music/Ann/Red/cover.jpg")
    with Server(folder, folder / "music") as server:
        item = add_podcasts(server.scanned()).by_title()["Red 1"]
        server.add_playlist("Mix", [item])
        # With made-up ids, most requests would end at 404.
        known = {name: item[f"{name}ID"] for name in ("album", "artist")}
        known |= {"item": item["id"], "version": item["audioVersion"], "artwork": item["artwork"]}
        known |= {"playlist": "Mix"}
        settings = "".join(f'"path.{name}" = "{value}"\n' for name, value in known.items())
        (folder / "schemathesis.toml").write_text(f"[parameters]\n{settings}")
        options = {
            "--url": server.url,
            "--header": f"Authorization: {server.api.headers['Authorization']}",
            "--checks": "not_a_server_error,response_schema_conformance",
            "--phases": "coverage,fuzzing",
            "--max-examples": "40",
            "--request-timeout": "60",
            "--seed": "13",
            "--suppress-health-check": "all",
        }
        command = [schemathesis, "run", f"{server.url}/api/v1/openapi.json"]
        command += [f"{name}={value}" for name, value in options.items()]
        command += [f"--exclude-operation-id={name}" for name in LEFT_OUT]
        subprocess.run(command, cwd=folder, check=True)
        assert server.process.poll() is None
        assert server.sql("PRAGMA integrity_check") == [("ok",)]


if __name__ == "__main__":
    generate_requests(sys.argv[1], Path(sys.argv[2]))
