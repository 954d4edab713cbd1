"""Caddy as a reverse proxy under a sub-path, set up as docs/connecting.md says."""

import os
import re
from contextlib import contextmanager

from support.environment import PROJECT
from support.processes import reserved_port, running
from support.waiting import eventually

CADDY_OPTIONS = "{\n admin off\n auto_https off\n skip_install_trust\n default_bind 127.0.0.1\n}\n"


@contextmanager
def caddy(server, folder):
    """Yields the app's address."""
    site = re.search(r"```caddyfile\n(.*?)```", (PROJECT / "docs/connecting.md").read_text(), re.DOTALL)[1]
    command, log = [os.environ["EARSHOT_CADDY"], "run", "--config", "Caddyfile"], folder / "caddy.log"
    with reserved_port() as port, log.open("wb") as output:
        site = site.replace("home.example.com", f"http://127.0.0.1:{port}")
        (folder / "Caddyfile").write_text(CADDY_OPTIONS + site.replace(":8765", f":{server.port}"))
        with running(command, cwd=folder, env={"HOME": folder}, stderr=output) as process:
            eventually(
                lambda: "serving initial configuration" in log.read_text() or process.poll() is not None
            )
            assert process.poll() is None, log.read_text()
            yield f"http://127.0.0.1:{port}/earshot"
