"""A server that makes episodes, with real voices or a stand-in for a speech service."""

import threading

import pytest

from support.environment import PROJECT
from support.models import offline_pip
from support.music import ffmpeg
from support.prepared import prepared
from support.prepared_data import copy_scanned_data
from support.server import Server
from support.waiting import eventually

ARTICLE = (PROJECT / "Tests/Articles/tides.md").read_text()
CHINESE_ARTICLE = (PROJECT / "Tests/Articles/dujiangyan.md").read_text()


class StudioServer(Server):
    """A server whose voices are installed, and whose outside services are all at `site`."""

    def __init__(self, folder, music, models, site, **variables):
        (folder / "data").mkdir(exist_ok=True)
        if models:
            (folder / "data/models").symlink_to(models)
        super().__init__(
            folder, music, **{"EARSHOT_ALLOW_PRIVATE_ADDRESSES": "1"} | offline_pip() | variables
        )
        self.site = site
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


class FakeSpeechService:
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


@pytest.fixture
def studio(tmp_path, models, site):
    """It has no music."""
    music = prepared("no-music", lambda _: None)
    copy_scanned_data(music, tmp_path)
    with StudioServer(tmp_path, music, models, site) as server:
        yield server
