"""Making episodes through the API, with the built-in writer and real voices."""

import base64
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from support.studio_server import ARTICLE, CHINESE_ARTICLE, FakeSpeechService, StudioServer, lines_of
from support.waiting import eventually

pytestmark = pytest.mark.background


def upload(studio, name, content):
    upload_id = name.replace(".", "-")
    for offset in range(0, len(content), 1000):
        studio.post(
            f"uploads/{upload_id}",
            offset=offset,
            base64=base64.b64encode(content[offset : offset + 1000]).decode(),
        )
    return {"id": upload_id, "name": name}


def scan():
    file = BytesIO()
    Image.new("L", (200, 300), "white").save(file, "PDF")
    return file.getvalue()


def test_bad_sources_are_named_and_the_others_go_on(studio, site):
    site.pages["/empty"] = "<html><div id=app></div>"
    site.pages["/moved"] = (302, {"Location": "/tides"}, b"")
    site.pages["/tides"] = (200, {"Content-Type": "text/markdown"}, ARTICLE.encode())
    files = [upload(studio, "scan.pdf", scan()), upload(studio, "notes.txt", b"Salt water is heavy.\r\n")]
    addresses = [f"{site.url}/{path}" for path in ("gone", "empty", "moved")]

    draft = studio.settled(studio.begin(files=files, addresses=addresses))
    assert draft["status"]["state"] == "reviewingOutline"
    assert [(trouble["kind"], trouble["subject"]) for trouble in draft["skippedSources"]] == [
        ("scannedPDF", "scan.pdf"),
        ("deadAddress", addresses[0]),
        ("emptySource", addresses[1]),
    ]
    assert [source["title"] for source in draft["sources"]] == ["notes", "How Tides Work"]

    failed = studio.settled(studio.begin(files=[upload(studio, "scan.pdf", scan())]))["status"]
    assert failed["trouble"]["kind"] == "scannedPDF"
    studio.post(f"drafts/{failed['id']}/delete")
    assert not [file for file in (studio.data / "cache/uploads").rglob("*") if file.is_file()]


def test_a_listeners_address_stays_off_the_private_network(tmp_path, music, models, site):
    site.pages["/tides"] = ARTICLE
    site.be_wikipedia({"Tide": ARTICLE})
    with StudioServer(tmp_path, music, models, site, EARSHOT_ALLOW_PRIVATE_ADDRESSES="") as studio:
        draft = studio.settled(studio.begin(addresses=[f"{site.url}/tides"]))
        assert draft["status"]["trouble"]["kind"] == "privateAddress"
        assert not site.requests
        # What the owner has set up may be anywhere.
        assert studio.settled(studio.begin(topic="tides"))["status"]["state"] == "reviewingOutline"


def test_research_uses_wikipedia_or_the_owners_searxng(studio, site):
    site.be_wikipedia({"Tide": ARTICLE.split("\n", 1)[1].replace("## ", "== ")})
    draft = studio.settled(
        studio.begin(topic="tides & C++", text="Salt water is heavy.", recipe={"sourceMode": "both"})
    )
    assert site.requests[0].query["srsearch"] == "tides & C++"
    assert draft["sources"] == [
        {"title": "Pasted text"},
        {"title": "Tide", "address": f"{site.url}/wiki/Tide"},
    ]

    draft = studio.settled(studio.begin(text="A tide is a long wave.", recipe={"sourceMode": "research"}))
    assert [source["title"] for source in draft["sources"]] == ["Pasted text", "Tide"]

    site.pages["/search"] = {"results": [{"url": f"{site.url}/gone"}, {"url": f"{site.url}/found"}]}
    site.pages["/found"] = (200, {}, ARTICLE.encode())
    studio.configure(searxng=site.url)
    draft = studio.settled(studio.begin(topic="tides"))
    assert [source["address"] for source in draft["sources"]] == [f"{site.url}/found"]

    site.pages["/search"] = {"results": []}
    assert studio.settled(studio.begin(topic="xyzzy"))["status"]["trouble"]["kind"] == "nothingFound"


def test_nothing_is_spoken_before_approval_and_later_only_what_changed(studio):
    speech = FakeSpeechService(studio)
    outline = studio.settled(studio.begin(4, text=ARTICLE))
    opening, first, second, *_, recap = outline["sections"]
    added = {"title": "Storm surges", "lines": []}
    outline = studio.edit(outline, sections=[opening, second | {"title": "Bays"}, first, added, recap])
    script = studio.approve(outline)
    assert [section["title"] for section in script["sections"]] == [
        "Opening",
        "Bays",
        first["title"],
        "Storm surges",
        "Recap",
    ]
    assert any("A storm surge is" in line["text"] for line in script["sections"][3]["lines"])

    episode, bays = script["status"]["id"], script["sections"][1]
    studio.post(f"drafts/{episode}/sections/{script['sections'][2]['id']}/rewrite")
    rewritten = studio.settled(episode)
    assert [one == other for one, other in zip(script["sections"], rewritten["sections"], strict=True)] == [
        True,
        True,
        False,
        True,
        True,
    ]
    stale = studio.api.post(f"/api/v1/drafts/{episode}/approve", json={"revision": script["revision"]})
    assert stale.json()["error"]["code"] == "draftChanged"
    assert speech.said == []

    ready = studio.approve(rewritten)
    assert (ready["status"]["state"], len(speech.said)) == ("ready", len(lines_of(ready)))

    speech.said.clear()
    bays["lines"][1]["text"] = "The Bay of Fundy has a range of 61 metres."
    edited = studio.edit(
        ready, sections=[bays if one["id"] == bays["id"] else one for one in ready["sections"]]
    )
    assert edited["sections"][1]["lines"][1]["doubt"] == {"kind": "number", "terms": ["61"]}
    ready = studio.approve(edited)
    assert [text for _, text in speech.said] == ["The Bay of Fundy has a range of sixty-one metres."]

    speech.said.clear()
    maya, theo = ready["recipe"]["hosts"]
    ready = studio.approve(studio.edit(ready, hosts=[maya, theo | {"voice": "service-three"}]))
    assert [voice for voice, _ in speech.said] == ["three"] * sum(line["speaker"] for line in lines_of(ready))
    assert studio.get("episodes")["total"] == 1


@pytest.mark.parametrize("interruption", ["kill", "cancel", "failure"])
def test_an_interrupted_episode_goes_on_from_the_line_that_it_reached(studio, interruption):
    speech = FakeSpeechService(studio, gate=5)
    episode = studio.begin(text=ARTICLE, isUnattended=True)
    eventually(lambda: len(speech.said) == 5)
    status = studio.get(f"drafts/{episode}")["status"]
    assert (status["state"], status["stage"], status["progress"]["done"]) == ("working", "speaking", 4)

    if interruption == "kill":
        studio.process.kill()
        studio.process.wait()
        studio.start()
    elif interruption == "cancel":
        assert studio.post(f"drafts/{episode}/cancel")["status"]["state"] == "cancelled"
        studio.post(f"drafts/{episode}/resume")
    else:
        speech.is_down = True
        speech.go.set()
        assert "out of memory" in studio.settled(episode)["status"]["trouble"]["message"]
        speech.is_down = False
        studio.post(f"drafts/{episode}/resume")

    draft = studio.settled(episode)
    speech.go.set()
    assert draft["status"]["state"] == "ready"
    assert len(speech.said) == len(lines_of(draft)) + (interruption != "failure")


def test_a_basic_voice_is_announced_before_anything_is_written(studio):
    draft = studio.settled(studio.begin(text=CHINESE_ARTICLE, isUnattended=True))
    assert (draft["status"]["state"], draft["sections"]) == ("askingAboutVoices", [])
    assert "does not serve zh_CN-huayan-medium" in draft["status"]["trouble"]["message"]
    draft = studio.approve(draft)
    assert draft["status"]["state"] == "ready"
    assert [host["voice"] for host in draft["recipe"]["hosts"]] == ["espeak-zh-high", "espeak-zh-low"]

    assert any("trouble" in voice for voice in studio.get("voices"))
    studio.configure(voiceHub=f"{studio.site.url}/mirror")
    assert not any("trouble" in voice for voice in studio.get("voices"))


def test_a_voice_is_installed_with_its_progress_shown(tmp_path, music, models, site):
    def john():
        return next(voice for voice in studio.get("voices") if voice["name"] == "John")

    with StudioServer(tmp_path, music, None, site) as studio:
        (studio.data / "models").mkdir()
        (studio.data / "models/piper").symlink_to(models / "piper")
        assert john()["bytesToFetch"] > 60e6
        assert not site.requests

        # The model comes first, so its configuration holds the installation at the very end.
        go = threading.Event()
        settings = json.loads((models / "voices/en_US-john-medium.onnx.json").read_text())
        held = "/hub/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/en_US-john-medium.onnx.json"
        site.pages[held] = lambda _: go.wait(60) and settings
        studio.post(f"voices/{john()['id']}/install")
        eventually(lambda: john()["progress"]["done"] > 90)
        go.set()
        eventually(lambda: john()["bytesToFetch"] == 0)
        assert studio.api.get(f"/api/v1/voices/{john()['id']}/sample").content.startswith(b"RIFF")


def test_voices_come_from_the_owners_folder_too(studio, models, tmp_path):
    for ending in (".onnx", ".onnx.json"):
        (tmp_path / f"en_US-own-low{ending}").symlink_to(models / f"voices/en_US-john-medium{ending}")
    studio.configure(voiceFolder=str(tmp_path))
    assert studio.api.get("/api/v1/voices/piper-en_US-own-low/sample").content.startswith(b"RIFF")


def test_a_series_makes_its_next_episode_from_something_new(studio, site):
    FakeSpeechService(studio)
    site.be_wikipedia({"Tide": ARTICLE, "Sea": ARTICLE.replace("tide", "wave")})
    hosts = [{"name": "Ada"}, {"name": "Ben", "voice": "service-three"}]
    recipe = studio.get("studio")["usualRecipe"] | {"minutes": 1, "format": "interview", "hosts": hosts}
    studio.post("presets", id="oceans", title="Oceans", recipe=recipe, isUnattended=True)
    for _ in range(2):
        assert studio.settled(studio.post("drafts", series="oceans")["id"])["status"]["state"] == "ready"
    episodes = [episode["item"] for episode in studio.get("episodes?series=oceans")["items"]]
    assert [(item["title"], item["artist"]) for item in episodes] == [
        ("Sea", "Ada & Ben"),
        ("Tide", "Ada & Ben"),
    ]


def test_credits_are_reserved_once_and_given_back_on_failure(studio):
    def balance():
        return studio.get("studio")["credits"]["balance"]

    def start(request_id):
        recipe = studio.get("studio")["usualRecipe"] | {"minutes": 2}
        request = {"requestID": request_id, "text": ARTICLE, "recipe": recipe}
        return studio.api.post("/api/v1/drafts", json=request).json()

    assert "credits" not in studio.get("studio")
    speech = FakeSpeechService(studio, chargesCredits=True)
    assert start("a")["error"]["code"] == "notEnoughCredits"
    code = studio.post("credits/codes", credits=3)["code"]
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(
            lambda _: studio.api.post("/api/v1/credits/redeem", json={"code": f" {code.lower()}"}), range(8)
        )
        assert sorted(reply.is_success for reply in replies) == [False] * 7 + [True]
        (episode,) = {reply["id"] for reply in pool.map(start, "abababab") if "id" in reply}
    assert balance() == 1

    speech.is_down = True
    assert studio.approve(studio.approve(studio.settled(episode)))["status"]["state"] == "failed"
    assert balance() == 3
    studio.post(f"drafts/{episode}/cancel")
    assert balance() == 3

    speech.is_down = False
    studio.post(f"drafts/{episode}/resume")
    ready = studio.approve(studio.edit(studio.settled(episode), title="Tides again"))
    studio.post(f"drafts/{episode}/delete")
    assert (ready["status"]["state"], balance()) == ("ready", 1)


def test_changes_cost_credits_only_once_they_outgrow_the_episode(studio):
    speech = FakeSpeechService(studio, chargesCredits=True)
    studio.post("credits/redeem", **studio.post("credits/codes", credits=3))
    ready = studio.settled(studio.begin(script="A: Plan B is fine.\nB: A tide is a wave.", isUnattended=True))
    episode = ready["status"]["id"]

    def lengthened(minutes):
        lines = [{"speaker": 0, "text": f"{n} " + "word " * 155} for n in range(minutes)]
        return studio.edit(studio.get(f"drafts/{episode}"), sections=[{"title": "Long", "lines": lines}])

    refusal = studio.api.post(
        f"/api/v1/drafts/{episode}/approve", json={"revision": lengthened(10)["revision"]}
    )
    assert refusal.json()["error"]["code"] == "notEnoughCredits"
    speech.is_down = True
    assert studio.approve(lengthened(5))["status"]["state"] == "failed"
    assert studio.get("studio")["credits"]["balance"] == 2

    reverted = studio.post(f"drafts/{episode}/revert")
    assert (reverted["status"], reverted["sections"]) == (ready["status"], ready["sections"])
    renamed = studio.edit(reverted, hosts=[{"name": "Ann"}, {"name": "Bob"}])
    assert lines_of(renamed) == lines_of(ready)
    speech.is_down = False
    assert studio.approve(lengthened(5))["status"]["state"] == "ready"
    assert studio.get("studio")["credits"]["balance"] == 0


def test_an_episode_that_keeps_dying_with_the_server_is_given_up(studio):
    speech = FakeSpeechService(studio)
    speech.gate = 1
    episode = studio.begin(script="Ann: Hello.", isUnattended=True)
    for _ in range(3):
        eventually(lambda: len(speech.said) == speech.gate)
        studio.process.kill()
        studio.process.wait()
        speech.gate += 1
        studio.start()
    assert "stopped 3 times" in studio.settled(episode)["status"]["trouble"]["message"]
    speech.go.set()
    studio.post(f"drafts/{episode}/resume")
    assert studio.settled(episode)["status"]["state"] == "ready"


@pytest.mark.timed
def test_one_listeners_backlog_does_not_hold_up_another(studio, site):
    go = threading.Event()
    site.pages["/slow"] = lambda _: go.wait(60) and ""
    backlog = [studio.begin(addresses=[f"{site.url}/slow"]) for _ in range(4)]
    eventually(lambda: len(site.requests) == 2)
    studio.add_guest()
    guest = studio.client("guest")
    guest.post("/api/v1/drafts", json={"text": ARTICLE})
    studio.post(f"drafts/{backlog[0]}/delete")
    eventually(lambda: guest.get("/api/v1/drafts").json()[0]["state"] == "reviewingOutline", 30)
    go.set()


def test_a_line_too_long_for_the_speech_service_is_spoken_in_parts(studio):
    speech = FakeSpeechService(studio)
    studio.settled(studio.begin(script="Ann: Count " + "777, " * 400, isUnattended=True))
    assert max(len(text) for _, text in speech.said) <= 4096
    assert "".join(text for _, text in speech.said).count("seven hundred seventy-seven") == 400


def test_a_typed_script_keeps_its_words_in_angle_brackets(studio):
    speech = FakeSpeechService(studio)
    draft = studio.settled(
        studio.begin(script="Ann: Use **the** <div> tag, or List<String>.", isUnattended=True)
    )
    (line,) = studio.get(f"items/{draft['status']['id']}/transcript")["lines"]
    assert line["text"] == "Use the <div> tag, or List<String>."
    assert [text for _, text in speech.said] == ["Use the div tag, or List String."]


def test_the_share_token_starts_an_episode_until_it_is_revoked(studio, site):
    FakeSpeechService(studio)
    site.pages["/tides"] = (200, {}, ARTICLE.encode())
    shortcut = studio.client(None)
    shortcut.headers["Authorization"] = f"Bearer {studio.post('share-token')['token']}"
    page = {"text": f"Look at this: {site.url}/tides."}
    shortcut.post("/api/v1/share", json=page).raise_for_status()
    (episode,) = eventually(lambda: studio.get("episodes")["items"])
    assert episode["item"]["title"] == "How Tides Work"
    studio.post("share-token/revoke")
    assert shortcut.post("/api/v1/share", json=page).status_code == 401


def test_a_draft_is_its_listeners_alone(studio):
    studio.add_guest()
    guest, episode = studio.client("guest"), studio.begin(text=ARTICLE)
    assert guest.get("/api/v1/drafts").json() == []
    assert guest.get(f"/api/v1/drafts/{episode}").status_code == 404
    assert guest.post(f"/api/v1/drafts/{episode}/cancel").status_code == 404
    guest.post(f"/api/v1/drafts/{episode}/delete")
    assert studio.settled(episode)["status"]["state"] == "reviewingOutline"


def test_a_key_is_never_shown_stored_plainly_or_sent_to_another_host(studio, site):
    writer = site.be_model(lambda _: json.dumps({"lines": [{"speaker": "Ann", "text": "Bees dance."}]}))
    saved = studio.configure(writer=writer | {"key": "sk-very-secret"})
    assert saved["writer"] == writer | {"hasKey": True}
    assert not any(b"very-secret" in file.read_bytes() for file in studio.data.glob("earshot.db*"))

    elsewhere = writer | {"address": writer["address"].replace("127.0.0.1", "localhost")}
    for service in (writer, elsewhere):
        assert studio.post("settings/studio/try", service="writer", settings={"writer": service}) == {}
    assert [request.headers.get("authorization") for request in site.requests] == [
        "Bearer sk-very-secret",
        None,
    ]
