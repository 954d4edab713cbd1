"""A real Ollama on loopback, behind a relay that notes what it is asked and how long it takes."""

import json
import os
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from servers import running, wait_until

MODEL = "smollm2"


@contextmanager
def ollama(program: Path, weights: Path, scratch: Path, seed: int) -> Iterator[int]:
    """Imports the safetensors in `weights` at 8 bits, and yields the port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port: int = free.getsockname()[1]
    variables = {
        "HOME": str(scratch),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_MODELS": str(scratch),
        "OLLAMA_NO_CLOUD": "1",
    }
    log, recipe = scratch / "ollama.log", scratch / "Modelfile"
    with running([program, "serve"], log, **variables) as process:
        wait_until(lambda: "Listening on" in log.read_text(), process)
        recipe.write_text(f"FROM {weights}\nPARAMETER seed {seed}\n")
        create: list[str | Path] = [program, "create", MODEL, "-q", "q8_0", "-f", recipe]
        subprocess.run(create, env=os.environ | variables, check=True, capture_output=True)
        yield port


@dataclass
class Exchange:
    prompt: str
    answer: str
    seconds: float


@contextmanager
def relay(port: int, exchanges: list[Exchange]) -> Iterator[str]:
    """Yields an address for the writer's settings."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = self.rfile.read(int(self.headers["Content-Length"]))
            started = time.monotonic()
            with closing(HTTPConnection("127.0.0.1", port)) as model:
                model.request("POST", self.path, request, {"Content-Type": "application/json"})
                reply = model.getresponse().read()
            prompt = json.loads(request)["messages"][-1]["content"]
            answer = json.loads(reply)["choices"][0]["message"]["content"]
            exchanges.append(Exchange(prompt, answer, time.monotonic() - started))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
