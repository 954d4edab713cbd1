"""A real Supysonic, on loopback."""

import re
import subprocess
import sys
from contextlib import contextmanager

import httpx

from support.processes import running
from support.waiting import eventually

USER, PASSWORD = "lin", "密码 & more"
SETTINGS = """
[base]
database_uri = sqlite:///{folder}/supysonic.db
[webapp]
cache_dir = {folder}/cache
[daemon]
socket = {folder}/daemon.sock
"""
SERVER = """
from supysonic.web import create_application
from werkzeug.serving import make_server
server = make_server("127.0.0.1", 0, create_application())
print("port", server.port, flush=True)
server.serve_forever()
"""


class Supysonic:
    def __init__(self, url):
        self.url = url

    def call(self, method, **query):
        account = {"u": USER, "p": PASSWORD, "c": "test", "v": "1.12.0", "f": "json"}
        reply = httpx.get(
            f"{self.url}/rest/{method}.view", params=account | query, trust_env=False, timeout=60
        )
        content = reply.json()["subsonic-response"]
        assert content["status"] == "ok", content
        return content


@contextmanager
def supysonic(folder, music):
    folder.mkdir()
    (folder / "supysonic.conf").write_text(SETTINGS.format(folder=folder))
    command = [sys.executable, "-c", "from supysonic.cli import main; main()"]
    for words in [
        ("user", "add", USER, "-p", PASSWORD),
        ("folder", "add", "music", music),
        ("folder", "scan", "--foreground"),
    ]:
        subprocess.run([*command, *words], cwd=folder, check=True, capture_output=True)
    log = folder / "log"
    with (
        log.open("w") as output,
        running([sys.executable, "-c", SERVER], cwd=folder, stdout=output, stderr=output),
    ):
        port = eventually(lambda: re.search(r"port (\d+)\n", log.read_text()))[1]
        yield Supysonic(f"http://127.0.0.1:{port}")
