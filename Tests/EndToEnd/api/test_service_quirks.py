"""Stand-ins that refuse what the real services refuse, and say why as they do."""

import json
import os

import pytest

from support.fake_services import LISTENER_TOKEN
from support.music import ffmpeg
from support.server import Server
from support.waiting import eventually

pytestmark = pytest.mark.background

SCRIPT = json.dumps(
    {"lines": [{"passages": [1], "speaker": name, "text": "Bees dance."} for name in ("Ann", "Ben")]}
)


def refused(status, body):
    return status, {}, json.dumps(body).encode()


def completion(content, reason="stop", **more):
    return {"choices": [{"message": {"content": content} | more, "finish_reason": reason}]}


def deepseek(asked):
    if asked["response_format"]["type"] == "json_schema":
        return refused(400, {"error": {"message": "This response_format type is unavailable now"}})
    is_thinking = asked.get("thinking") != {"type": "disabled"}
    return completion("", "length", reasoning_content="Hmm") if is_thinking else completion(SCRIPT)


def openai(asked):
    for name in ("thinking", "enable_thinking", "reasoning_effort"):
        if name in asked:
            return refused(400, {"error": {"message": f"Unrecognized request argument supplied: {name}"}})
    return completion(SCRIPT if asked["response_format"]["json_schema"].get("strict") else "Sure!")


def ollama(asked):
    is_thinking = asked.get("reasoning_effort") != "none"
    return completion("", "length", reasoning="Hmm") if is_thinking else completion(SCRIPT)


def always_thinking(asked):
    return completion(SCRIPT) if asked["max_tokens"] > 5000 else completion("", "length", reasoning="Hmm")


def trouble(server, service, **settings):
    return server.post("settings/studio/try", service=service, settings=settings).get("trouble")


@pytest.mark.parametrize("model", [deepseek, openai, ollama, always_thinking])
def test_each_kind_of_model_is_asked_in_a_way_that_it_answers(discover_server, services, model):
    services.pages["/v1/chat/completions"] = lambda request: model(request.json())
    assert trouble(discover_server, "writer", writer={"address": services.url, "model": "any"}) is None
    assert len(services.asked("/v1/chat/completions")) <= 3


def test_models_are_listed_for_their_job_and_a_retired_one_is_refused_at_once(discover_server, services):
    names = ["deepseek-v4-pro", "deepseek-flash", "text-embedding-3", "tts-1"]
    services.pages["/v1/models"] = {"data": [{"id": name} for name in names]}
    services.pages["/v1/chat/completions"] = refused(400, {"error": {"message": "Model Not Exist"}})
    service = {"address": services.url, "model": "", "key": "k"}
    for job, expected in {"writer": ["deepseek-flash", "deepseek-v4-pro"], "speech": ["tts-1"]}.items():
        assert (
            discover_server.post("settings/studio/models", service=job, settings={job: service})["names"]
            == expected
        )
    assert services.asked("/v1/models")[0].headers["authorization"] == "Bearer k"
    assert (
        "Model Not Exist" in trouble(discover_server, "writer", writer=service | {"model": "old"})["message"]
    )
    assert len(services.asked("/v1/chat/completions")) == 1


def test_kokoros_own_voices_speak_their_own_languages_and_its_refusal_is_shown(discover_server, services):
    tone = ffmpeg("-f", "lavfi", "-i", "sine=300:duration=0.5", "-f", "wav", "-")
    services.pages["/v1/audio/voices"] = {"voices": ["af_alloy", "af_heart", "jf_alpha", "zf_xiaobei"]}
    services.pages["/v1/audio/speech"] = (200, {}, tone)
    speech = {"address": services.url, "model": "tts-1"}
    assert trouble(discover_server, "speech", speech=speech) is None
    said = [
        (request.json()["voice"], request.json()["input"]) for request in services.asked("/v1/audio/speech")
    ]
    assert said == [("af_heart", "Hello."), ("af_alloy", "Hello."), ("zf_xiaobei", "你好。")]

    discover_server.post("settings/studio", speech=speech | {"voices": ["nova", "zf_xiaobei"]})
    voices = [voice for voice in discover_server.get("voices") if voice["engine"] == "service"]
    assert [(voice["name"], voice["language"]) for voice in voices] == [("nova", "en"), ("zf_xiaobei", "zh")]
    for detail in [
        "No such voice",
        {"error": "invalid", "message": "No such voice"},
        [{"msg": "No such voice"}],
    ]:
        services.pages["/v1/audio/speech"] = refused(422, {"detail": detail})
        assert "No such voice" in trouble(discover_server, "speech", speech=speech)["message"]


def test_another_program_that_is_called_piper_is_not_taken_for_it(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "music").mkdir()
    sizes = []
    with Server(tmp_path, tmp_path / "music", PATH=f"{tmp_path / 'bin'}:{os.environ['PATH']}") as server:
        for flags in [
            "--model --output_dir --sentence_silence",
            "-m --model --output-dir --sentence-silence",
        ]:
            (tmp_path / "bin/piper").write_text(f"#!/bin/sh\necho usage: {flags} >&2\n")
            (tmp_path / "bin/piper").chmod(0o755)
            sizes.append(server.get("voices")[0]["bytesToFetch"])
    assert sizes[0] - sizes[1] == 60_000_000


def test_the_owners_contact_goes_to_services_after_a_restart_and_never_to_a_podcast(
    discover_server, services
):
    assert discover_server.refusal("settings/contact", {"address": "me)\r\nX: y"})["code"] == "badRequest"
    discover_server.post("settings/contact", address=" ann@example.com ")
    discover_server.stop()
    discover_server.start()
    services.be_wikipedia({"Podcast": "A podcast is a show."})
    assert trouble(discover_server, "research", wikipedia=services.url) is None
    discover_server.post("settings/services/test", **discover_server.setup("listenBrainz"))
    version = discover_server.api.get("/healthz").json()["version"]
    assert {request.headers["user-agent"] for request in services.requests} == {
        f"Earshot/{version} ( ann@example.com )"
    }
    discover_server.post("subscriptions", address=services.podcast("/feed", [1]))
    assert "example.com" not in services.asked("/feed")[0].headers["user-agent"]


def test_a_test_says_what_the_service_has_against_the_real_work(discover_server, services):
    def message(service):
        return discover_server.refusal("settings/services/test", discover_server.setup(service))["message"]

    services.pages["/song/url/v1"] = {"code": -460, "message": "网络太拥挤"}
    assert all(words in message("netEase") for words in ("网络太拥挤", "outside mainland China"))
    services.pages["/v1/search"] = (
        403,
        {},
        b"Active premium subscription required for the owner of the app.",
    )
    assert "premium subscription required" in message("spotify")
    blocked = {"results": [], "unresponsive_engines": [["google", "CAPTCHA"]]}
    services.pages["/search"] = lambda request: (
        blocked if "accept-language" in request.headers else (429, {}, b"")
    )
    assert "google: CAPTCHA" in trouble(discover_server, "research", searxng=services.url)["message"]


def test_a_paused_account_keeps_its_token_and_its_plays(discover_server, services):
    submit = services.pages["/1/submit-listens"]
    services.pages["/1/submit-listens"] = refused(401, {"code": 401, "error": "Verify your e-mail address."})
    discover_server.switch_on("listenBrainz").post("scrobbling", token=LISTENER_TOKEN)
    played = {"type": "played", "item": discover_server.by_title()["Red 1"]["id"]}
    discover_server.change(played)
    status = eventually(lambda: (now := discover_server.get("scrobbling")).get("pauseReason") and now)
    assert (status["pauseReason"], status["isRefused"]) == ("Verify your e-mail address.", False)

    services.pages["/1/submit-listens"] = submit
    discover_server.sql("UPDATE scrobbler SET paused_at = 1")
    discover_server.change(played)
    eventually(lambda: len(services.listens) == 2 and "pauseReason" not in discover_server.get("scrobbling"))


def test_lyrics_that_are_filed_under_another_album_are_found(discover_server, services):
    found = {"id": 1, "plainLyrics": "Some words"}
    services.pages["/api/get"] = lambda request: (404, {}, b"") if "album_name" in request.query else found
    item = discover_server.switch_on("lrclib").by_title()["Red 1"]["id"]
    assert (
        eventually(lambda: discover_server.get(f"items/{item}/lyrics"))[0]["lines"][0]["text"] == "Some words"
    )


def test_an_error_that_comes_with_the_status_of_a_success_is_shown(discover_server, services):
    error = {"error": {"message": "Add credits first.", "code": 402}}
    services.pages |= {"/v1/chat/completions": error, "/v1/audio/speech": error}
    for job in ("writer", "speech"):
        found = trouble(discover_server, job, **{job: {"address": services.url, "model": "any"}})
        assert "Add credits first." in found["message"]
