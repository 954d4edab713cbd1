"""A loopback stand-in for a web site."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from link import LoopbackServer

from support.environment import studio_downloads


@dataclass
class Request:
    path: str
    query: dict
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


class FakeSite:
    """Serves `pages`, and below /hub the voices of a model hub.

    A page is text (HTML), a dict (JSON), `(status, headers, bytes)`, or a function that makes one of
    those from a `Request`.
    """

    def __init__(self):
        self.pages = {}
        self.requests = []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                headers = {name.lower(): value for name, value in self.headers.items()}
                status, fields, content = site.answer(
                    Request(address.path, dict(parse_qsl(address.query)), headers, body)
                )
                self.send_response(status)
                for name, value in (fields | {"Content-Length": len(content)}).items():
                    self.send_header(name, value)
                with suppress(ConnectionError):
                    self.end_headers()
                    self.wfile.write(content)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self.server = LoopbackServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"

    def answer(self, request):
        self.requests.append(request)
        if request.path.startswith("/hub/") and request.path not in self.pages:
            file = studio_downloads() / "voices" / Path(request.path).name
            return (200, {}, file.read_bytes()) if file.is_file() else (404, {}, b"")
        page = self.pages.get(request.path, (404, {}, b""))
        page = page(request) if callable(page) else page
        if isinstance(page, str):
            return 200, {"Content-Type": "text/html; charset=utf-8"}, page.encode()
        if isinstance(page, dict):
            return 200, {"Content-Type": "application/json"}, json.dumps(page).encode()
        return page

    def asked(self, path):
        return [request for request in self.requests if request.path == path]

    def be_wikipedia(self, articles):
        """Every search finds these, which are plain text by title."""

        def api(request):
            if "srsearch" in request.query:
                return {"query": {"search": [{"title": title} for title in articles]}}
            title = request.query["titles"]
            page = {"title": title, "extract": articles[title], "fullurl": f"{self.url}/wiki/{title}"}
            return {"query": {"pages": [page]}}

        self.pages["/w/api.php"] = api

    def be_model(self, answer):
        """An OpenAI-compatible model that says `answer(prompt)`. Returns the writer's settings."""

        def complete(request):
            text = answer(request.json()["messages"][-1]["content"])
            return {"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}

        self.pages["/v1/chat/completions"] = complete
        return {"address": f"{self.url}/v1", "model": "replayed"}

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, kwargs={"poll_interval": 0.05}).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def site():
    with FakeSite() as site:
        yield site
