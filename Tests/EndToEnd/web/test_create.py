"""Making episodes in the app."""

import re
import threading

import pytest
from playwright.sync_api import expect

from support.browser_storage import wait_for_worker
from support.create_screen import (
    FALSE_CLAIM,
    PAGE,
    SCRIPT,
    box,
    choose_basic_voices,
    create,
    lines,
    review,
    says,
    script_of,
    shown_draft,
    shows,
    unfold,
    values,
)
from support.studio_server import ARTICLE, StudioServer
from support.waiting import eventually
from support.web_app import DESKTOP


@pytest.mark.long
def test_an_article_goes_through_both_reviews_to_a_transcript_line_that_seeks(studio, open_app):
    app = create(open_app().sign_in(studio), ARTICLE)
    page = app.page
    says(app, "Written by the built-in writer")
    unfold(app, "Options")
    page.get_by_label("Length").select_option("3 min")
    page.get_by_role("group", name="Host 1").get_by_label("Name").fill("Nora")
    app.button("Generate").tap()

    shows(app, "Review outline")
    titles = page.get_by_label("Section title")
    opening, _, second, *rest = values(titles)
    says(app, shown_draft(app, studio)["sections"][1]["gist"])
    titles.nth(1).fill("Renamed")
    app.button(f"Move up: {second}").tap()
    page.get_by_label("New section").fill("Volcanoes")
    app.button("Add").tap()
    expect(page.get_by_role("alert")).to_contain_text("Your sources don’t cover this topic")
    page.get_by_label("New section").fill("Storm surge")
    app.button("Add").tap()
    expect(page.get_by_label("New section")).to_have_value("")
    app.button("Remove section: Storm surge").tap()
    app.button("Undo edit Storm surge").tap()
    for title in rest:
        app.button(f"Remove section: {title}").tap()
    outline = [opening, second, "Renamed", "Storm surge"]
    assert values(titles) == outline
    app.button("Approve outline").tap()

    shows(app, "Review script")
    assert values(titles) == outline
    expect(lines(app).first).to_have_accessible_name("Line for Nora")
    unfold(app, "Hosts")
    page.get_by_role("group", name="Host 2").get_by_label("Name").fill("Sam")
    page.keyboard.press("Tab")
    expect(lines(app).nth(1)).to_have_value(re.compile("Sam"))
    app.button("Show source").tap()
    assert page.locator("blockquote > :last-child").first.inner_text()[:40] in ARTICLE
    lines(app).nth(3).fill(FALSE_CLAIM)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="1 line to check")).to_be_visible()
    expect(lines(app).nth(3)).to_have_accessible_description("Numbers not found in the sources: 99")
    assert studio.get("episodes")["items"] == []
    # It is still being typed when Approve is tapped.
    lines(app).nth(4).fill("Well, that is quite something.")
    app.button("Approve script").tap()

    shows(app, "Ready")
    draft = shown_draft(app, studio)
    assert all(host["voice"].startswith("piper-") for host in draft["recipe"]["hosts"])
    spoken = studio.get(f"items/{draft['status']['id']}/transcript")["lines"]
    app.button("Open episode").tap()
    says(app, "Numbers not found in the sources: 99")
    page.locator("audio").evaluate("audio => (audio.defaultPlaybackRate = 0.25)")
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
    says(app, "won’t be used")
    app.button("Remove: extra.txt").tap()
    app.go_to("You")
    app.go_to("Create")
    says(app, "1 web page · 2 files")

    page.route("**/api/v1/drafts", lambda route: (route.fetch(), route.abort()), times=1)
    app.button("Generate").tap()
    says(app, "Check your connection")
    expect(box(app)).to_have_value(f"{studio.site.url}/gone")
    app.button("Generate").tap()

    shows(app, "Review outline")
    skipped = page.get_by_role("region", name="2 sources skipped").get_by_role("listitem")
    expect(skipped).to_contain_text(["photo.txt is not PDF", "/gone cannot be fetched"])
    expect(page.get_by_label("Episode title")).to_have_value("Tides on the web")
    assert len(studio.get("drafts")) == 1
    app.button("Back").tap()
    expect(app.row("Tides on the web")).to_contain_text("Outline ready for review")
    app.act_on("Tides on the web", "Delete episode…")
    app.choose("Delete")
    expect(page.get_by_role("region", name="In progress")).to_be_hidden()
    assert studio.get("drafts") == []


def test_a_request_of_which_nothing_can_be_used_goes_back_into_the_box(studio, open_app):
    studio.site.be_wikipedia({})
    app = create(open_app().sign_in(studio), "Tdies")
    app.button("Generate").tap()
    says(app, "Research found nothing")
    app.button("Edit request").tap()
    expect(box(app)).to_have_value("Tdies")
    assert studio.get("drafts") == []


def test_the_box_tells_topics_text_and_addresses_apart_and_outlives_a_reload(studio, open_app):
    app = open_app(DESKTOP, permissions=["clipboard-read", "clipboard-write"]).sign_in(studio)
    create(app)
    expect(app.button("Generate")).to_be_disabled()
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
    expect(app.button("Generate")).to_be_disabled()
    says(app, "Add text, a link or a file")
    app.page.evaluate("navigator.clipboard.writeText('https://a.example')")
    app.button("Paste").click()
    expect(app.button("Generate")).to_be_enabled()
    eventually(lambda: "example" in app.stored("composer")["text"])
    app.page.reload()
    expect(box(app)).to_have_value("Bees\nhttps://a.example")


def test_a_script_is_edited_line_by_line_and_again_once_it_is_ready(studio, open_app):
    app = create(open_app(DESKTOP).sign_in(studio), SCRIPT)
    page = app.page
    unfold(app, "Options")
    page.get_by_label("Use my own script").check()
    choose_basic_voices(app)
    app.button("Generate").click()
    shows(app, "Review script")

    def act_on_line(place, action):
        page.get_by_role("button", name="Line options").nth(place).click()
        app.choose(action)

    act_on_line(0, "Add line below")
    expect(lines(app).nth(1)).to_be_focused()
    page.keyboard.type("Hello, Ann.")
    act_on_line(2, "Move down")
    act_on_line(4, "Remove line")
    page.get_by_role("button", name="Ann: change speaker").last.click()
    app.button("More: Honey").click()
    app.choose("Move up")
    unfold(app, "Hosts")
    page.get_by_role("group", name="Host 1").get_by_label("Name").fill("Eve")
    page.keyboard.press("Tab")
    expect(lines(app).nth(2)).to_have_accessible_name("Line for Eve")
    app.button("Approve script").click()
    shows(app, "Ready")
    edited = [(1, "Do they?"), (1, "They make honey too."), (0, "Bees dance."), (1, "Hello, Ann.")]
    assert script_of(shown_draft(app, studio)) == edited

    app.button("Open episode").click()
    app.button("More").click()
    app.choose("Edit script")
    lines(app).first.fill("A mistake.")
    app.button("Discard changes").click()
    app.choose("Discard changes")
    shows(app, "Ready")
    expect(lines(app).first).to_have_value("Do they?")
    lines(app).first.fill("Do they really?")
    says(app, "only that part is regenerated")
    app.button("Approve script").click()
    app.button("Open episode").click()
    expect(page.get_by_role("region", name="Transcript")).to_contain_text("Do they really?")
    app.button("More").click()
    app.choose("Delete episode…")
    app.choose("Delete")
    says(app, "No episodes yet")


def test_an_edit_made_offline_outlives_signing_out(studio, open_app):
    episode = studio.begin(script=SCRIPT)
    app = review(open_app(), studio, episode)
    expect(lines(app).first).to_be_editable()
    wait_for_worker(app).page.context.set_offline(True)
    lines(app).first.fill("In a tunnel.")
    app.open_settings("Account")
    app.button("Sign out").click()
    expect(app.button("Sign in")).to_be_visible()
    app.page.context.set_offline(False)
    assert script_of(studio.get(f"drafts/{episode}"))[0][1] != "In a tunnel."
    app.submit()
    eventually(lambda: script_of(studio.get(f"drafts/{episode}"))[0][1] == "In a tunnel.")


def test_an_edit_outlives_leaving_a_tunnel_a_reload_and_a_change_from_elsewhere(studio, open_app):
    episode = studio.begin(script=SCRIPT)
    phone, desktop = review(open_app(), studio, episode), review(open_app(DESKTOP), studio, episode)

    def first_line_becomes(text):
        eventually(lambda: script_of(studio.get(f"drafts/{episode}"))[0][1] == text, seconds=20)

    lines(phone).first.fill("Left behind.")
    phone.open("you")
    expect(lines(desktop).first).to_have_value("Left behind.")

    phone.page.go_back()
    wait_for_worker(phone).page.context.set_offline(True)
    lines(phone).first.fill("In a tunnel.")
    phone.page.keyboard.press("Enter")
    says(phone, "Your changes are saved on this device")
    phone.page.reload()
    expect(lines(phone).first).to_have_value("In a tunnel.")
    phone.page.context.set_offline(False)
    first_line_becomes("In a tunnel.")

    for choice, winner in [("Keep mine", "Phone 1."), ("Use other version", "Desktop 2.")]:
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
    expect(app.page.get_by_role("progressbar", name="Writing script")).to_be_visible()
    app.button("Cancel").tap()
    shows(app, "Cancelled")
    answers.set()
    app.button("Resume").tap()
    expect(app.page.get_by_role("alert")).to_contain_text("replayed did not return a valid script")

    chinese = review(open_app(locale="zh-CN"), studio, episode)
    expect(chinese.page.get_by_role("alert")).to_contain_text("“replayed”多次返回无效的脚本")
    chinese.button("改用内置模板").tap()
    shows(app, "Review script")
    says(app, "Written by the built-in writer.")

    lines(app).first.fill("This will be written again.")
    app.page.get_by_role("button", name="More: ").first.tap()
    app.choose("Rewrite section")
    expect(lines(app).first).not_to_have_value("This will be written again.")
    expect(app.button("Approve script")).to_be_enabled()


def test_a_section_that_the_model_fails_to_write_again_is_kept_as_it_was(studio, open_app):
    draft = studio.approve(studio.settled(studio.begin(text=ARTICLE)))
    studio.configure(writer=studio.site.be_model(lambda _: ""))
    app = review(open_app(), studio, draft["status"]["id"])
    app.page.get_by_role("button", name="More: ").nth(1).tap()
    app.choose("Rewrite section")
    app.button("Keep previous script").tap()
    shows(app, "Review script")
    assert values(lines(app)) == [text for _, text in script_of(draft)]


@pytest.fixture
def voiceless(tmp_path, music, models, site):
    """A studio that has Piper, but none of its voices."""
    (tmp_path / "models").mkdir()
    (tmp_path / "models/piper").symlink_to(models / "piper")
    with StudioServer(tmp_path, music, tmp_path / "models", site) as server:
        yield server


def test_a_robotic_voice_is_asked_about_first_and_a_better_one_is_installed_and_heard(voiceless, open_app):
    hub = voiceless.site.url
    voiceless.configure(voiceHub=f"{hub}/nowhere")
    accepted, retried = voiceless.begin(script=SCRIPT, isUnattended=True), voiceless.begin(text=ARTICLE)
    app = review(open_app(), voiceless, accepted)
    page = app.page
    says(app, "This episode would use espeak-ng")
    app.button("Use basic voice").tap()
    shows(app, "Ready")
    assert all(host["voice"].startswith("espeak-") for host in shown_draft(app, voiceless)["recipe"]["hosts"])

    app.open(f"create/{retried}")
    app.button("Studio settings").tap()
    page.get_by_label("Voice download URL").fill(f"{hub}/hub")
    with app.shows_briefly("Saved"):
        app.button("Save").tap()
    app.button("Back").tap()
    app.button("Try again").tap()
    shows(app, "Review outline")

    unfold(app, "Hosts")
    app.button("Voice: LJ").tap()
    voices = page.get_by_role("list", name="Voices")
    expect(voices.get_by_role("button", name="espeak-ng low Basic (robotic)")).to_be_visible()
    expect(voices.get_by_role("button", name="John Natural · 64 MB download")).to_be_visible()
    go, answer = threading.Event(), voiceless.site.answer
    voiceless.site.answer = lambda request: go.wait(60) and answer(request)
    app.button("Install: John").tap()
    expect(voices.get_by_role("progressbar", name="Install: John")).to_be_visible()
    go.set()
    with app.shows_briefly(selector=".voices [aria-pressed=true][aria-busy=false]"):
        app.button("Play sample: John").tap()
    voices.get_by_role("button", name="Cori Natural").tap()
    eventually(lambda: "cori" in shown_draft(app, voiceless)["recipe"]["hosts"][0]["voice"])


def test_a_series_keeps_the_options_and_makes_its_next_episode_in_one_tap(studio, open_app):
    studio.site.be_wikipedia({"Tide": ARTICLE})
    app = create(open_app().sign_in(studio))
    unfold(app, "Options")
    app.page.get_by_label("Length").select_option("1 min")
    app.page.get_by_label("Format").select_option("Brief")
    choose_basic_voices(app)
    app.button("Save as series…").tap()
    app.menu.get_by_label("Title").fill("Oceans")
    app.choose("Save")
    expect(app.row("Oceans")).to_contain_text("1 min · Brief")
    app.act_on("Oceans", "Edit…")
    app.menu.get_by_label("Topic to research").fill("the tides")
    app.menu.get_by_label("Skip review").check()
    app.choose("Save")

    app.button("Next episode: Oceans").tap()
    shows(app, "Ready")
    app.button("Open episode").tap()
    assert studio.site.asked("/w/api.php")[0].query["srsearch"] == "the tides"
    app.page.get_by_role("link", name="Oceans").tap()
    app.lists(["Tide"])

    create(app).act_on("Oceans", "Delete series…")
    app.choose("Delete")
    says(app, "A series saves your topic")
    expect(app.page.get_by_role("region", name="Ready to play")).to_contain_text("Tide")
