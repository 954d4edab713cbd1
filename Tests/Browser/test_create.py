"""Making episodes in the app."""

import json
import re
import threading
from urllib.parse import urlencode

import pytest
from app import DESKTOP
from episodes import add_podcasts
from harness import eventually
from playwright.sync_api import expect
from storage import controlled
from studio import ARTICLE, Studio

SPEAKING_TIME = 120_000
SCRIPT = "# Bees\nAnn: Bees dance.\nBob: Do they?\n# Honey\nAnn: They make honey too.\nBob: Sweet."
FALSE_CLAIM = "The Bay of Fundy has tides of 99 metres."
PAGE = "<title>Tides on the web</title><article>{}</article>".format(
    "".join(f"<p>{line}</p>" for line in ARTICLE.splitlines() if line and not line.startswith("#"))
)

# Chromium would subscribe with Google. This stands in for that, and notes what the app's icon would show.
PUSH_SERVICE = """
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const text = (bytes) => new Uint8Array(bytes).toBase64({ alphabet: "base64url", omitPadding: true });
    window.serverKey = text(applicationServerKey);
    const curve = { name: "ECDH", namedCurve: "P-256" };
    const { publicKey } = await crypto.subtle.generateKey(curve, true, ["deriveBits"]);
    const p256dh = text(await crypto.subtle.exportKey("raw", publicKey));
    return { toJSON: () => ({ endpoint: "%s", keys: { p256dh, auth: text(Array(16).fill(7)) } }) };
};
navigator.setAppBadge = async (count) => (window.badge = count);
"""


def create(app, text=None):
    app.open("create")
    if text is not None:
        box(app).fill(text)
    return app


def box(app):
    return app.page.get_by_role("textbox", name=re.compile("Topic, text or addresses|Your script"))


def unfold(app, title):
    app.page.locator("summary").filter(has_text=title).last.click()


def choose_basic_voices(app):
    """They are quicker than Piper."""
    app.page.get_by_label("Language").select_option("English")
    for pitch in ("high", "low"):
        app.button("Voice: Best voice").click()
        app.button(f"espeak-ng {pitch} Sounds robotic").click()


def shows(app, title):
    expect(app.page.get_by_role("heading", name=title, level=1, exact=True)).to_be_visible(
        timeout=SPEAKING_TIME
    )


def says(app, text):
    expect(app.page.get_by_text(text).first).to_be_visible()


def lines(app):
    return app.page.get_by_role("textbox", name=re.compile("^What .* says$"))


def values(fields):
    return fields.evaluate_all("fields => fields.map(({ value }) => value)")


def shown_draft(app, server):
    return server.get(f"drafts/{app.page.url.split('/')[-1]}")


def script_of(draft):
    return [(line["speaker"], line["text"]) for section in draft["sections"] for line in section["lines"]]


def review(app, server, episode):
    """Follows a link to the draft, through signing in."""
    app.page.goto(f"{server.url}/#/create/{episode}")
    app.submit()
    return app


def test_an_article_goes_through_both_reviews_to_a_transcript_line_that_seeks(studio, open_app):
    app = create(open_app().sign_in(studio), ARTICLE)
    page = app.page
    says(app, "Written by the built-in writer")
    unfold(app, "Options")
    page.get_by_label("Length").select_option("3 min")
    page.get_by_role("group", name="Host 1").get_by_label("Name").fill("Nora")
    app.button("Go").tap()

    shows(app, "Review the outline")
    titles = page.get_by_label("Title of the section")
    opening, _, second, *rest = values(titles)
    says(app, shown_draft(app, studio)["sections"][1]["gist"])
    titles.nth(1).fill("Renamed")
    app.button(f"Move up: {second}").tap()
    page.get_by_label("Another section").fill("Volcanoes")
    app.button("Add").tap()
    expect(page.get_by_role("alert")).to_contain_text("The sources say nothing about that")
    page.get_by_label("Another section").fill("Storm surge")
    app.button("Add").tap()
    expect(page.get_by_label("Another section")).to_have_value("")
    app.button("Remove section: Storm surge").tap()
    app.button("Undo edit Storm surge").tap()
    for title in rest:
        app.button(f"Remove section: {title}").tap()
    outline = [opening, second, "Renamed", "Storm surge"]
    assert values(titles) == outline
    app.button("Approve outline").tap()

    shows(app, "Review the script")
    assert values(titles) == outline
    expect(lines(app).first).to_have_accessible_name("What Nora says")
    unfold(app, "Hosts")
    page.get_by_role("group", name="Host 2").get_by_label("Name").fill("Sam")
    page.keyboard.press("Tab")
    expect(lines(app).nth(1)).to_have_value(re.compile("Sam"))
    app.button("Source of this line").tap()
    assert page.locator("blockquote > :last-child").first.inner_text()[:40] in ARTICLE
    lines(app).nth(3).fill(FALSE_CLAIM)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="1 line to check")).to_be_visible()
    expect(lines(app).nth(3)).to_have_accessible_description("The sources do not have these numbers: 99")
    assert studio.get("episodes")["items"] == []
    # It is still being typed when Approve is tapped.
    lines(app).nth(4).fill("Well, that is quite something.")
    app.button("Approve script").tap()

    shows(app, "Ready")
    draft = shown_draft(app, studio)
    assert all(host["voice"].startswith("piper-") for host in draft["recipe"]["hosts"])
    spoken = studio.get(f"items/{draft['status']['id']}/transcript")["lines"]
    app.button("Open the episode").tap()
    says(app, "The sources do not have these numbers: 99")
    page.get_by_role("button", name="Well, that is quite something.").tap()
    app.hears("How Tides Work")
    assert spoken[4]["start"] <= app.audio("currentTime") * 1000 < spoken[4]["start"] + 5000
    create(app)
    expect(box(app)).to_have_value("")


def test_bad_sources_are_named_and_a_lost_reply_starts_nothing_twice(tmp_path, studio, open_app):
    app = create(open_app().sign_in(studio), f"{studio.site.url}/gone")
    page = app.page
    # The article lies beyond the first two parts.
    padded = f"<script>{'/* padding */' * 200_000}</script>{PAGE}"
    files = {
        "tides.html": padded.encode(),
        "photo.txt": b"\x89PNG\r\n\x1a\n" + bytes(500),
        "extra.txt": b"No.",
        "huge.pdf": bytes((50 << 20) + 1),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with page.expect_file_chooser() as chooser:
        app.button("Add files").tap()
    chooser.value.set_files([tmp_path / name for name in files])
    says(app, "It is left out")
    app.button("Remove: extra.txt").tap()
    app.go_to("You")
    app.go_to("Create")
    says(app, "1 web page · 2 files")

    page.route("**/api/v1/drafts", lambda route: (route.fetch(), route.abort()), times=1)
    app.button("Go").tap()
    says(app, "Check the connection")
    expect(box(app)).to_have_value(f"{studio.site.url}/gone")
    app.button("Go").tap()

    shows(app, "Review the outline")
    skipped = page.get_by_role("region", name="2 sources could not be used").get_by_role("listitem")
    expect(skipped).to_contain_text(["photo.txt is not PDF", "/gone cannot be fetched"])
    expect(page.get_by_label("Title of the episode")).to_have_value("Tides on the web")
    assert len(studio.get("drafts")) == 1
    app.button("Back").tap()
    expect(app.row("Tides on the web")).to_contain_text("Outline ready for review")
    app.act_on("Tides on the web", "Delete episode…")
    app.choose("Delete")
    expect(page.get_by_role("region", name="In the making")).to_be_hidden()
    assert studio.get("drafts") == []


def test_a_request_of_which_nothing_can_be_used_goes_back_into_the_box(studio, open_app):
    studio.site.be_wikipedia({})
    app = create(open_app().sign_in(studio), "Tdies")
    app.button("Go").tap()
    says(app, "Research found nothing")
    app.button("Change the request").tap()
    expect(box(app)).to_have_value("Tdies")
    assert studio.get("drafts") == []


def test_the_box_tells_topics_text_and_addresses_apart_and_outlives_a_reload(studio, open_app):
    app = open_app(DESKTOP, permissions=["clipboard-read", "clipboard-write"]).sign_in(studio)
    create(app)
    expect(app.button("Go")).to_be_disabled()
    sent = []
    refusal = {"error": {"code": "serverFault", "message": "Not now."}}

    def refuse(route):
        sent.append(route.request.post_data_json)
        route.fulfill(status=500, json=refusal)

    app.page.route(
        "**/api/v1/drafts", lambda route: refuse(route) if route.request.post_data else route.fallback()
    )
    prose = "See https://c.example for more.\nIt is all there."
    for typed, topic, text, addresses in [
        ("Why do bees dance?", "Why do bees dance?", None, []),
        (
            "www.a.example/x, https://b.example/Tide_(sea).",
            None,
            None,
            ["https://www.a.example/x", "https://b.example/Tide_(sea)"],
        ),
        ("潮汐https://a.example/潮汐。", "潮汐。", None, ["https://a.example/潮汐"]),
        (
            f"https://a.example\n{prose}\n\nhttps://b.example",
            None,
            prose,
            ["https://a.example", "https://b.example"],
        ),
    ]:
        box(app).fill(typed)
        box(app).press("Control+Enter")
        says(app, "Not now.")
        request = sent.pop()
        assert (request.get("topic"), request.get("text"), request["addresses"]) == (topic, text, addresses)

    box(app).fill("Bees")
    unfold(app, "Options")
    app.page.get_by_label("Sources").select_option("My sources")
    expect(app.button("Go")).to_be_disabled()
    says(app, "Add text, an address or a file")
    app.page.evaluate("navigator.clipboard.writeText('https://a.example')")
    app.button("Paste").click()
    expect(app.button("Go")).to_be_enabled()
    eventually(lambda: "example" in app.stored("composer")["text"])
    app.page.reload()
    expect(box(app)).to_have_value("Bees\nhttps://a.example")


def test_a_script_is_edited_line_by_line_and_again_once_it_is_ready(studio, open_app):
    app = create(open_app(DESKTOP).sign_in(studio), SCRIPT)
    page = app.page
    unfold(app, "Options")
    page.get_by_label("I have my own script").check()
    choose_basic_voices(app)
    app.button("Go").click()
    shows(app, "Review the script")

    def act_on_line(place, action):
        page.get_by_role("button", name="More for this line").nth(place).click()
        app.choose(action)

    act_on_line(0, "Add a line below")
    expect(lines(app).nth(1)).to_be_focused()
    page.keyboard.type("Hello, Ann.")
    act_on_line(2, "Move down")
    act_on_line(4, "Remove line")
    page.get_by_role("button", name="Ann: change the speaker").last.click()
    app.button("More: Honey").click()
    app.choose("Move up")
    unfold(app, "Hosts")
    page.get_by_role("group", name="Host 1").get_by_label("Name").fill("Eve")
    page.keyboard.press("Tab")
    expect(lines(app).nth(2)).to_have_accessible_name("What Eve says")
    app.button("Approve script").click()
    shows(app, "Ready")
    edited = [(1, "Do they?"), (1, "They make honey too."), (0, "Bees dance."), (1, "Hello, Ann.")]
    assert script_of(shown_draft(app, studio)) == edited

    app.button("Open the episode").click()
    app.button("More").click()
    app.choose("Edit script")
    lines(app).first.fill("A mistake.")
    app.button("Discard changes").click()
    app.choose("Discard changes")
    shows(app, "Ready")
    expect(lines(app).first).to_have_value("Do they?")
    lines(app).first.fill("Do they really?")
    says(app, "only that is spoken again")
    app.button("Approve script").click()
    app.button("Open the episode").click()
    expect(page.get_by_role("region", name="Transcript")).to_contain_text("Do they really?")
    app.button("More").click()
    app.choose("Delete episode…")
    app.choose("Delete")
    says(app, "No episodes yet")


def test_an_edit_outlives_leaving_a_tunnel_a_reload_and_a_change_from_elsewhere(studio, open_app):
    episode = studio.begin(script=SCRIPT)
    phone, desktop = review(open_app(), studio, episode), review(open_app(DESKTOP), studio, episode)

    def first_line_becomes(text):
        eventually(lambda: script_of(studio.get(f"drafts/{episode}"))[0][1] == text, seconds=20)

    lines(phone).first.fill("Left behind.")
    phone.open("you")
    expect(lines(desktop).first).to_have_value("Left behind.")

    phone.page.go_back()
    controlled(phone).page.context.set_offline(True)
    lines(phone).first.fill("In a tunnel.")
    phone.page.keyboard.press("Enter")
    says(phone, "Your changes are kept on this device")
    phone.page.reload()
    expect(lines(phone).first).to_have_value("In a tunnel.")
    phone.page.context.set_offline(False)
    first_line_becomes("In a tunnel.")

    for choice, winner in [("Keep mine", "Phone 1."), ("Take the other", "Desktop 2.")]:
        lines(phone).first.fill(f"Phone {winner[-2:]}")
        lines(desktop).first.fill(f"Desktop {winner[-2:]}")
        desktop.page.keyboard.press("Enter")
        phone.button(choice).tap()
        first_line_becomes(winner)
        for app in (phone, desktop):
            expect(lines(app).first).to_have_value(winner)


def test_work_is_cancelled_goes_on_fails_in_chinese_and_is_finished_by_the_built_in_writer(studio, open_app):
    answers = threading.Event()
    studio.configure(writer=studio.site.be_model(lambda _: answers.wait(60) and "{ no script"))
    episode = studio.begin(text=ARTICLE)
    app = review(open_app(), studio, episode)
    app.button("Approve outline").tap()
    expect(app.page.get_by_role("progressbar", name="Writing the script")).to_be_visible()
    app.button("Cancel").tap()
    shows(app, "Cancelled")
    answers.set()
    app.button("Go on").tap()
    expect(app.page.get_by_role("alert")).to_contain_text(
        "replayed kept answering with something that is not"
    )

    chinese = review(open_app(locale="zh-CN"), studio, episode)
    expect(chinese.page.get_by_role("alert")).to_contain_text("“replayed”的回答始终不是脚本")
    chinese.button("改用内置撰稿器").tap()
    shows(app, "Review the script")
    says(app, "Written by the built-in writer.")

    lines(app).first.fill("This will be written again.")
    app.page.get_by_role("button", name="More: ").first.tap()
    app.choose("Write this section again")
    expect(lines(app).first).not_to_have_value("This will be written again.")
    expect(app.button("Approve script")).to_be_enabled()


def test_a_section_that_the_model_fails_to_write_again_is_kept_as_it_was(studio, open_app):
    draft = studio.approve(studio.settled(studio.begin(text=ARTICLE)))
    studio.configure(writer=studio.site.be_model(lambda _: ""))
    app = review(open_app(), studio, draft["status"]["id"])
    app.page.get_by_role("button", name="More: ").nth(1).tap()
    app.choose("Write this section again")
    app.button("Keep the script as it was").tap()
    shows(app, "Review the script")
    assert values(lines(app)) == [text for _, text in script_of(draft)]


@pytest.fixture
def voiceless(tmp_path, music, models, site):
    """A studio that has Piper, but none of its voices."""
    (tmp_path / "models").mkdir()
    (tmp_path / "models/piper").symlink_to(models / "piper")
    with Studio(tmp_path, music, tmp_path / "models", site) as server:
        yield server


def test_a_robotic_voice_is_asked_about_first_and_a_better_one_is_installed_and_heard(voiceless, open_app):
    hub = voiceless.site.url
    voiceless.configure(voiceHub=f"{hub}/nowhere")
    accepted, retried = voiceless.begin(script=SCRIPT, isUnattended=True), voiceless.begin(text=ARTICLE)
    app = review(open_app(), voiceless, accepted)
    page = app.page
    says(app, "espeak-ng would speak this episode")
    app.button("Use the robotic voice").tap()
    shows(app, "Ready")
    assert all(host["voice"].startswith("espeak-") for host in shown_draft(app, voiceless)["recipe"]["hosts"])

    app.open(f"create/{retried}")
    app.button("Studio settings").tap()
    page.get_by_label("Voice hub").fill(f"{hub}/hub")
    app.button("Save").tap()
    says(app, re.compile("^Saved$"))
    app.button("Back").tap()
    app.button("Try again").tap()
    shows(app, "Review the outline")

    unfold(app, "Hosts")
    app.button("Voice: LJ").tap()
    voices = page.get_by_role("list", name="Voices")
    expect(voices.get_by_role("button", name="espeak-ng low Sounds robotic")).to_be_visible()
    expect(voices.get_by_role("button", name="John Natural · 64 MB to download")).to_be_visible()
    app.button("Install: John").tap()
    expect(voices.get_by_role("progressbar", name="Install: John")).to_be_visible()
    sample = app.button("Hear a sample: John")
    sample.tap()
    expect(voices.locator("[aria-pressed=true][aria-busy=false]")).to_be_visible()
    voices.get_by_role("button", name="Cori Natural").tap()
    eventually(lambda: "cori" in shown_draft(app, voiceless)["recipe"]["hosts"][0]["voice"])


def test_a_series_keeps_the_options_and_makes_its_next_episode_in_one_tap(studio, open_app):
    studio.site.be_wikipedia({"Tide": ARTICLE})
    app = create(open_app().sign_in(studio))
    unfold(app, "Options")
    app.page.get_by_label("Length").select_option("1 min")
    app.page.get_by_label("Format").select_option("Brief")
    choose_basic_voices(app)
    app.button("Save as a series…").tap()
    app.menu.get_by_label("Title").fill("Oceans")
    app.choose("Save")
    expect(app.row("Oceans")).to_contain_text("1 min · Brief")
    app.act_on("Oceans", "Edit…")
    app.menu.get_by_label("Topic to research").fill("the tides")
    app.menu.get_by_label("Make it without asking").check()
    app.choose("Save")

    app.button("Next episode: Oceans").tap()
    shows(app, "Ready")
    app.button("Open the episode").tap()
    assert studio.site.asked("/w/api.php")[0].query["srsearch"] == "the tides"
    app.page.get_by_role("link", name="Oceans").tap()
    app.lists(["Tide"])

    create(app).act_on("Oceans", "Delete series…")
    app.choose("Delete")
    says(app, "A series keeps a topic")
    expect(app.page.get_by_role("region", name="Ready to play")).to_contain_text("Tide")


def test_the_top_up_appears_only_when_credits_run_short_and_then_the_episode_starts(studio, open_app):
    app = open_app().sign_in(studio)
    page = app.page
    app.go_to("You")
    says(app, "Writer: Built-in")
    expect(page.get_by_text("Balance")).to_be_hidden()
    app.button("Studio settings").tap()
    page.get_by_label("Charge credits").check()
    page.get_by_label("Payment link").fill("https://pay.example/earshot")
    page.get_by_label("Credits in a new code").fill("20")
    app.button("Make code").tap()
    code = page.locator("code").inner_text()
    app.button("Save").tap()
    app.go_to("You")
    says(app, "Balance: 0 credits")

    top_up = page.get_by_role("region", name="Not enough credits")
    create(app, ARTICLE)
    expect(top_up).to_be_hidden()
    app.button("Go").tap()
    expect(top_up.get_by_role("link")).to_have_attribute("href", "https://pay.example/earshot")
    for typed in ("0000", code):
        top_up.get_by_label("Credit code").fill(typed)
        app.button("Top up").tap()
        says(app, "Review the outline" if typed == code else "That code is wrong")
    app.go_to("You")
    says(app, "Balance: 12 credits")


def test_the_owner_tests_each_service_before_saving_it_and_a_key_is_kept_unseen(studio, open_app):
    site = studio.site
    model = site.be_model(lambda _: json.dumps({"titles": ["Good morning"]}))
    site.pages["/search"] = {"results": []}
    app = open_app(DESKTOP).sign_in(studio)
    app.open("studio")
    writer, speech, research = (
        app.page.locator(".card").filter(has=app.page.get_by_role("heading", name=name))
        for name in ("Writer", "Speech service", "Research")
    )

    def tried(card, address):
        card.get_by_label("Address").fill(address)
        card.get_by_role("button", name="Test").click()
        return expect(card)

    writer.get_by_role("combobox").select_option("Ollama")
    expect(writer.get_by_label("Address")).to_have_value("http://localhost:11434/v1")
    writer.get_by_label("Model").fill(model["model"])
    writer.get_by_label("API key").fill("secret")
    writer.get_by_label("Context size").fill("8192")
    tried(writer, f"{site.url}/wrong").to_contain_text("refused")
    tried(writer, model["address"]).to_contain_text("It works")
    speech.get_by_role("checkbox").check()
    tried(speech, site.url).to_contain_text("404")
    speech.get_by_role("checkbox").uncheck()
    research.get_by_role("combobox").select_option("SearXNG")
    tried(research, site.url).to_contain_text("It works")
    assert "writer" not in studio.get("settings/studio")

    app.button("Save").click()
    expect(writer.get_by_label("API key")).to_have_attribute("placeholder", "Saved on the server")
    expect(writer.get_by_label("API key")).to_have_value("")
    site.requests.clear()
    tried(writer, model["address"]).to_contain_text("It works")
    assert site.requests[0].headers["authorization"] == "Bearer secret"
    app.button("Forget").click()
    app.button("Save").click()
    eventually(
        lambda: studio.get("settings/studio")["writer"] == model | {"hasKey": False, "contextTokens": 8192}
    )
    create(app)
    says(app, "Written by the language model replayed")
    says(app, "Researched on the web")

    studio.add_guest()
    guest = open_app()
    guest.page.goto(f"{studio.url}/#/studio")
    guest.submit("guest")
    says(guest, "Only this server’s owner")


def test_a_trials_result_stays_when_the_same_settings_come_again_in_another_order(studio, open_app):
    model = studio.site.be_model(lambda _: json.dumps({"titles": ["Good morning"]}))
    app = open_app(DESKTOP).sign_in(studio)
    app.open("studio")
    writer = app.page.locator(".card").filter(has=app.page.get_by_role("heading", name="Writer"))
    writer.get_by_role("combobox").select_option("Ollama")
    writer.get_by_label("Address").fill(model["address"])
    writer.get_by_label("Model").fill(model["model"])
    held, saved = [], {}

    def hold_reads(route):
        if route.request.method == "GET":
            return held.append(route)
        saved.update(route.fetch().json())
        route.fulfill(json=saved)

    app.page.context.route("**/settings/studio", hold_reads)
    app.button("Save").click()
    expect(app.button("Save")).to_be_hidden()
    writer.get_by_role("button", name="Test").click()
    expect(writer).to_contain_text("It works")

    eventually(lambda: app.page.evaluate("true") and held)
    reordered = dict(reversed(saved["writer"].items()))
    held[0].fulfill(json=saved | {"writer": reordered, "searxng": studio.site.url})
    expect(app.page.get_by_label("Address").last).to_have_value(studio.site.url)
    expect(writer).to_contain_text("It works", timeout=1000)


def test_a_share_waits_through_signing_in_and_for_one_tap_and_a_shortcut_has_a_token(studio, open_app):
    studio.site.pages["/tides"] = PAGE
    address = f"{studio.site.url}/tides"
    target = studio.api.get("/app.webmanifest").json()["share_target"]
    shared = {target["params"]["title"]: "Tides", target["params"]["text"]: f"Look at this: {address}"}
    app = open_app()
    app.page.goto(f"{studio.url}/{target['action']}?{urlencode(shared)}")
    app.submit()
    expect(box(app)).to_have_value(address)
    expect(app.page).to_have_url(f"{studio.url}/#/create")
    assert studio.get("drafts") == []
    assert studio.site.asked("/tides") == []
    app.button("Go").tap()
    expect(app.page.get_by_label("Title of the episode")).to_have_value("Tides on the web")

    app.go_to("You")
    app.button("Make a token").tap()
    header = app.page.locator("code", has_text="Bearer").inner_text()
    endpoint = app.page.locator("code", has_text="/api/").inner_text()

    def share():
        body = {"address": f"{studio.site.url}/gone"}
        return studio.client(None).post(endpoint, json=body, headers={"Authorization": header}).status_code

    assert share() == 200
    app.page.reload()
    app.button("Revoke the token").tap()
    expect(app.page.get_by_text(header)).to_be_hidden()
    app.choose("Revoke")
    expect(app.button("Make a token")).to_be_visible()
    assert share() == 401


def test_the_welcome_has_three_pages_can_be_skipped_and_does_not_come_back(studio, open_app):
    for taps in (["Continue", "Continue", "Done"], ["Skip"]):
        app = open_app().sign_in(studio)
        app.section("Home").tap()
        welcome = app.page.get_by_role("region", name="Welcome to Earshot")
        headings = set()
        for name in taps:
            headings.add(welcome.get_by_role("heading").inner_text())
            welcome.get_by_role("button", name=name).tap()
        assert len(headings) == len(taps)
        eventually(lambda app=app: app.stored("isWelcomed"))
        app.page.reload()
        says(app, "No music yet")
        expect(welcome).to_be_hidden()


def test_each_notification_has_a_switch_and_the_worker_shows_a_push_that_leads_on(studio, open_app):
    add_podcasts(studio)
    studio.site.pages["/push"] = (201, {}, b"")
    app = open_app(script=PUSH_SERVICE % f"{studio.site.url}/push", permissions=["notifications"])
    page = controlled(app.sign_in(studio)).page
    eventually(lambda: page.evaluate("window.badge") == 3)
    app.go_to("You")
    for name in ("An episode is ready", "An episode has failed"):
        page.get_by_label(name).check()
    page.get_by_label("An episode is ready").uncheck()
    expect(page.get_by_label("An episode is ready")).to_be_enabled()
    ((subscription,),) = studio.sql("SELECT subscription FROM push_subscription")
    assert json.loads(subscription)["topics"] == ["failed"]
    assert page.evaluate("serverKey") == studio.get("push")["serverKey"]
    episode = studio.begin(addresses=[f"{studio.site.url}/gone"])
    eventually(lambda: studio.site.asked("/push"))

    (worker,) = page.context.service_workers
    worker.evaluate("() => { navigator.setAppBadge = async (count) => (self.badge = count) }")
    registrations = []
    app.devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    app.devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations)
    notice = {
        "title": "Gone",
        "body": "It failed.",
        "tag": episode,
        "route": f"#/create/{episode}",
        "unheard": 7,
    }
    app.devtools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": studio.url,
            "registrationId": registrations[0]["registrationId"],
            "data": json.dumps(notice),
        },
    )
    eventually(lambda: worker.evaluate("self.badge") == 7)
    shown = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"
    assert worker.evaluate(shown) == [["Gone", "It failed."]]
    worker.evaluate("""async () => {
        const [notification] = await registration.getNotifications();
        // Only a real tap may focus a window.
        const waitUntil = (work) => work.catch(() => {});
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
    }""")
    shows(app, "Failed")
    eventually(lambda: worker.evaluate(shown) == [])

    app.go_to("You")
    page.evaluate("() => { PushManager.prototype.subscribe = () => Promise.reject(new Error()) }")
    page.get_by_label("An episode is ready").click()
    says(app, "could not reach its push service")
    expect(page.get_by_label("An episode is ready")).not_to_be_checked()

    app.open("podcasts")
    app.act_on("Bees", "Mark as heard")
    eventually(lambda: page.evaluate("badge") == 2)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "only at an HTTPS address"),
        ("delete window.PushManager; navigator.standalone = false", "only the installed app"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "are blocked"),
    ],
    ids=["plain HTTP", "iOS", "blocked"],
)
def test_a_browser_that_cannot_be_notified_says_why(studio, open_app, script, reason):
    app = open_app(script=script).sign_in(studio)
    app.go_to("You")
    says(app, reason)
    expect(app.page.get_by_label("An episode is ready")).to_be_hidden()
