"""What the studio's tests share: real voices, a real small model, and a loopback stand-in for the web."""

import json
import os
import socket
import subprocess
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from harness import EARSHOT, PROJECT, ApiCalls, Server, environment, eventually, ffmpeg, running

ARTICLE = (PROJECT / "Tests/Articles/tides.md").read_text()
CHINESE_ARTICLE = (PROJECT / "Tests/Articles/dujiangyan.md").read_text()


def downloads():
    """Where scripts/test has put Piper's wheels, a copy of the hub's voices, Ollama and its model."""
    return Path(os.environ["EARSHOT_STUDIO_DOWNLOADS"])


def offline_pip():
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(downloads() / "wheels")}


@dataclass
class Request:
    path: str
    query: dict
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


class Site:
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

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"

    def answer(self, request):
        self.requests.append(request)
        if request.path.startswith("/hub/") and request.path not in self.pages:
            file = downloads() / "voices" / Path(request.path).name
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


class Studio(ApiCalls, Server):
    """A server whose voices are installed, and whose outside services are all at `site`."""

    def __init__(self, folder, music, models, site, **variables):
        (folder / "data").mkdir()
        if models:
            (folder / "data/models").symlink_to(models)
        super().__init__(
            folder, music, **{"EARSHOT_ALLOW_PRIVATE_ADDRESSES": "1"} | offline_pip() | variables
        )
        self.site = site
        self.api = self.client()
        self.configure()

    def configure(self, **settings):
        local = {"voiceHub": f"{self.site.url}/hub", "wikipedia": self.site.url}
        return self.post("settings/studio", **local | settings)

    def begin(self, minutes=1, recipe=None, **request):
        """Starts an episode, and returns its id."""
        usual = self.get("studio")["usualRecipe"]
        return self.post("drafts", recipe=usual | {"minutes": minutes} | (recipe or {}), **request)["id"]

    def settled(self, episode, seconds=600):
        """The draft, once it has come to rest."""

        def resting():
            draft = self.get(f"drafts/{episode}")
            return draft["status"]["state"] not in ("waiting", "working") and draft

        return eventually(resting, seconds)

    def edit(self, draft, **changes):
        status = draft["status"]
        same = {"title": status["title"], "hosts": draft["recipe"]["hosts"], "sections": draft["sections"]}
        return self.post(f"drafts/{status['id']}", revision=draft["revision"], **same | changes)

    def approve(self, draft):
        episode = draft["status"]["id"]
        self.post(f"drafts/{episode}/approve", revision=draft["revision"])
        return self.settled(episode)


class SpeechService:
    """Says every line as half a second of a tone, and holds the one numbered `gate` until `go` is set."""

    def __init__(self, studio, gate=None, **settings):
        self.said, self.gate, self.go, self.is_down = [], gate, threading.Event(), False
        self.tone = ffmpeg("-f", "lavfi", "-i", "sine=300:duration=0.5:sample_rate=24000", "-f", "wav", "-")
        studio.site.pages["/v1/audio/speech"] = self.speak
        speech = {"address": f"{studio.site.url}/v1", "model": "tts", "voices": ["one", "two", "three"]}
        studio.configure(speech=speech, **settings)

    def speak(self, request):
        if self.is_down:
            return 500, {}, b'{"error": "out of memory"}'
        self.said.append((request.json()["voice"], request.json()["input"]))
        if len(self.said) == self.gate:
            self.go.wait(60)
        return 200, {}, self.tone


def lines_of(draft):
    return [line for section in draft["sections"] for line in section["lines"]]


def podcast(*arguments, **variables):
    """Runs `earshot podcast` to its end."""
    return subprocess.run(
        [EARSHOT, "podcast", *arguments],
        capture_output=True,
        text=True,
        env=environment(**offline_pip() | variables),
        timeout=900,
    )


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    """A data folder's models/, after Earshot itself has installed Piper and two English voices there."""
    folder = tmp_path_factory.mktemp("first-use")
    (folder / "script.txt").write_text("Ann: Hello.\nBob: Goodbye.\n")
    with Site() as hub:
        flags = ["--data", folder, "--out", folder / "out", "--voice-hub", f"{hub.url}/hub"]
        result = podcast("--script", folder / "script.txt", *flags)
    assert result.returncode == 0, result.stderr
    assert "espeak" not in result.stdout, result.stderr
    return folder / "models"


@pytest.fixture
def studio(tmp_path, music, models, site):
    with Studio(tmp_path, music, models, site) as server:
        yield server


@pytest.fixture(scope="session")
def ollama(tmp_path_factory):
    """The writer's settings for a real Ollama that has SmolLM2-135M."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    home = tmp_path_factory.mktemp("ollama")
    variables = environment(HOME=str(home), OLLAMA_HOST=host, OLLAMA_MODELS=str(home), OLLAMA_NO_CLOUD="1")
    program = downloads() / "ollama/bin/ollama"
    if not program.exists():
        pytest.skip("scripts/test could not install Ollama without micromamba.")

    def answers():
        try:
            return httpx.get(f"http://{host}", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with (home / "log").open("wb") as log, running([program, "serve"], env=variables, stdout=log, stderr=log):
        eventually(answers)
        # With more threads, each spins while another waits for the processor.
        parameters = "PARAMETER seed 1\nPARAMETER num_thread 1\n"
        (home / "Modelfile").write_text(f"FROM {downloads() / 'SmolLM2-135M-Instruct'}\n{parameters}")
        create = [program, "create", "smollm2", "-q", "q8_0", "-f", home / "Modelfile"]
        subprocess.run(create, env=variables, check=True, capture_output=True)
        yield {"address": f"http://{host}/v1", "model": "smollm2"}
