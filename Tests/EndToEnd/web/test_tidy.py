"""Identifying, editing and merging, duplicates, and the lists of what needs attention."""

import re
from urllib.parse import parse_qs

from playwright.sync_api import expect

from support.music import cut, make_artists
from support.tidy_server import TidyServer
from support.web_app import DESKTOP


def open_tidy(app, page=None):
    app.open_settings("Clean up library")
    if page:
        link(app, page).click()


def link(app, page):
    return app.page.get_by_role("main").get_by_role("link", name=re.compile(f"^{page}"))


def counts(app, **pages):
    for page, count in pages.items():
        expect(link(app, page).locator(".tidy-link-count")).to_have_text(str(count))


def cards(app):
    return app.page.locator(".long-list-cards > li")


def matches(app, source="From MusicBrainz"):
    return app.menu.get_by_role("list", name=source).get_by_role("button")


def field(app, label):
    return app.menu.get_by_role("textbox", name=label, exact=True)


def change(app, label):
    """What the preview says about one field."""
    return app.menu.locator(".differences > div").filter(has=app.page.get_by_text(label, exact=True))


def finish(app, button):
    app.choose(button)
    expect(app.menu).to_be_hidden()


def test_a_track_is_identified_and_its_second_rip_is_recognised_with_no_network(
    tmp_path, music, demo_music, catalogs, open_app
):
    cut(
        demo_music / "Nebula.ogg",
        music / "Tapes/1.flac",
        title="witch demo",
        artist="电台司令",
        album="Tapes",
    )
    with TidyServer(tmp_path, music, catalogs, EARSHOT_FINGERPRINT="true") as server:
        app = open_app().sign_in(server.scanned())
        app.play("witch demo")
        app.mini_player.get_by_role("button", name="Pause").click()
        app.press(app.tracks.first)
        app.choose("Identify…")
        for label, value in {"Title": "witch demo", "Artist": "电台司令", "Album": "Tapes"}.items():
            expect(field(app, label)).to_have_value(value)
        match = matches(app).filter(has_text="A Moon Shaped Pool").first
        expect(match).to_contain_text(re.compile(r"Radiohead.*2016.*\+3:20"))
        assert "witch" in catalogs.asked("/ws/2/recording")[0].query["query"]

        match.click()
        expect(change(app, "Title")).to_contain_text("witch demo Burn the Witch")
        expect(change(app, "Region")).to_contain_text("Japanese")
        expect(change(app, "Album")).to_contain_text("Tapes A Moon Shaped Pool")
        app.menu.get_by_label("Keep current album").check()
        expect(change(app, "Title")).to_be_visible()
        expect(change(app, "Album")).to_be_hidden()
        assert list(server.by_title()) == ["witch demo"]
        app.menu.get_by_label("Keep current album").uncheck()
        finish(app, "Apply")
        app.lists(["Burn the Witch"])
        expect(app.mini_player).to_contain_text("Burn the Witch")
        assert app.page.evaluate("navigator.mediaSession.metadata.album") == "A Moon Shaped Pool"
        app.chip("Region", "Japanese").click()
        expect(app.artists).to_have_text(["Radiohead"])

        catalogs.fault, asked = "down", len(catalogs.requests)
        for name in ("rip a.mp3", "rip b.opus", "rip c.m4a"):
            cut(demo_music / "Nebula.ogg", music / "New" / name, "-b:a", "96k")
        server.post("library/scan")
        open_tidy(app)
        counts(app, Suggested=3)
        link(app, "Missing tags").click()
        app.button("Identify: rip a").click()
        matches(app, "Match in your library").click()
        expect(change(app, "Title")).to_contain_text("rip a Burn the Witch")
        finish(app, "Apply")

        open_tidy(app, "Suggested tags")
        expect(cards(app)).to_contain_text(["Radiohead · A Moon Shaped Pool"] * 2)
        cards(app).filter(has_text="rip b").get_by_role("button", name="Reject").click()
        expect(cards(app)).to_have_count(1)
        app.button("Accept").click()
        expect(app.page.get_by_text("No suggestions")).to_be_visible()
        titles = {item["title"] for item in server.items(server.api)}
        assert titles == {"Burn the Witch", "rip b"}
        assert len(catalogs.requests) == asked


def test_acoustid_suggests_matches_once_the_owner_gives_a_key(tidy_server, catalogs, open_app):
    app = open_app().sign_in(tidy_server)
    open_tidy(app, "Missing tags")
    app.button("Identify: witch demo").click()
    expect(matches(app).first).to_be_visible()
    assert catalogs.asked("/v2/lookup") == []
    finish(app, "Cancel")

    open_tidy(app, "Metadata sources")
    app.page.get_by_label("Application key").fill("my-key")
    app.button("Save").click()
    expect(app.page.get_by_label("Application key")).to_have_value("")
    open_tidy(app, "Missing tags")
    app.button("Identify: witch demo").click()
    matches(app, "Audio matches").first.click()
    expect(change(app, "Title")).to_contain_text("witch demo Hocus Pocus")
    finish(app, "Apply")
    expect(app.page.get_by_text("Everything is tagged")).to_be_visible()
    assert parse_qs(catalogs.asked("/v2/lookup")[0].body.decode())["client"] == ["my-key"]


def test_an_album_is_matched_to_a_release_with_a_pair_corrected(tidy_server, open_app):
    app = open_app().sign_in(tidy_server)
    app.open(f"album/{tidy_server.album('OK Computer')['id']}")
    app.page.locator(".heading").get_by_role("button", name="More").click()
    app.choose("Match to a release…")
    expect(field(app, "Artist")).to_have_value("Radiohead")
    expect(matches(app)).to_contain_text(re.compile("1997 · GB · Cassette.*12 songs"))
    matches(app).click()

    expect(app.menu.get_by_label("airbag").locator(":checked")).to_have_text("1. Airbag")
    app.menu.get_by_label("Bonus").select_option("11. Lucky")
    expect(app.menu.locator(".pairs > li").last).to_contain_text("+3:20")
    app.menu.get_by_label("paranoid android").select_option("No match")
    app.choose("Preview")
    expect(change(app, "Title")).to_contain_text("Bonus Lucky")
    finish(app, "Apply")
    app.lists(["Airbag", "paranoid android", "Lucky"])
    expect(app.page.locator(".heading")).to_contain_text("1997")


def test_a_service_that_is_slow_busy_or_down_says_so_and_the_form_keeps_what_was_typed(
    tidy_server, catalogs, open_app
):
    app = open_app(locale="zh-CN").sign_in(tidy_server)
    app.open("tidy/untagged")
    catalogs.answers.clear()
    app.page.get_by_role("button", name=re.compile("^识别.*witch demo")).click()
    field(app, "标题").fill("Burn the Witch")
    expect(app.menu.locator(".skeleton")).to_be_visible()
    catalogs.fault = "empty"
    catalogs.answers.set()
    expect(app.menu).to_contain_text("MusicBrainz 中没有匹配结果")

    for fault, words in [("down", "MusicBrainz 无响应"), ("busy", "MusicBrainz 繁忙")]:
        catalogs.fault = fault
        app.choose("搜索 MusicBrainz")
        expect(app.menu.get_by_role("alert")).to_contain_text(words)
        expect(field(app, "标题")).to_have_value("Burn the Witch")
        expect(app.page.locator(".page-offline")).to_be_hidden()
    catalogs.fault = None
    app.choose("重试")
    expect(matches(app, "来自 MusicBrainz").first).to_contain_text("Burn the Witch")
    assert "burn" in catalogs.asked("/ws/2/recording")[-1].query["query"].lower()


def test_tags_are_edited_found_by_search_kept_through_a_move_and_undone_in_the_history(tidy_server, open_app):
    files = {path: path.read_bytes() for path in (tidy_server.music / "Bob/Green").iterdir()}
    app = open_app().sign_in(tidy_server)
    app.open(f"album/{tidy_server.album('Green')['id']}")
    app.act_on("Green 1", "Edit tags…")
    field(app, "Title").fill("Emerald")
    app.page.keyboard.press("Enter")
    app.lists(["Emerald", "Green 2", "Green 3"])

    app.act_on("Green 2", "Select")
    app.row("Green 3").click()
    app.button("Actions").click()
    app.choose("Edit tags…")
    field(app, "Artist").fill("Bob; Carol")
    finish(app, "Save")
    expect(app.tracks.filter(has_text="Carol")).to_contain_text(["Green 2", "Green 3"])

    app.page.locator(".heading").get_by_role("button", name="More").click()
    app.choose("Edit tags…")
    expect(field(app, "Artist")).to_have_attribute("placeholder", "Mixed")
    field(app, "Album").fill("Viridian")
    field(app, "Year").fill("1984")
    finish(app, "Save")
    expect(app.page.locator(".heading")).to_contain_text(re.compile("Viridian.*1984"))
    expect(app.tracks.filter(has_text="Carol")).to_have_count(2)
    assert {path: path.read_bytes() for path in files} == files

    (tidy_server.music / "Bob/Green").rename(tidy_server.music / "Bob/Moved")
    tidy_server.post("library/scan")
    tidy_server.scanned()
    app.open("library")
    app.search("emerald")
    expect(app.results).to_contain_text([re.compile("Emerald.*Viridian")])

    app.open("tidy/history")
    expect(cards(app)).to_contain_text(["Viridian", "Carol", "Green 1 Emerald"])
    cards(app).last.get_by_role("button", name="Undo").click()
    expect(cards(app).last).to_contain_text("Undone")
    assert tidy_server.by_title()["Green 1"]["album"] == "Viridian"
    cards(app).last.get_by_role("button", name="Redo").click()
    expect(cards(app).last).not_to_contain_text("Undone")

    app.open(f"album/{tidy_server.album('Viridian')['id']}")
    app.act_on("Emerald", "Edit tags…")
    app.choose("Reset to file tag: Title")
    finish(app, "Save")
    app.lists(["Green 1", "Green 2", "Green 3"])


def test_albums_and_artists_are_merged_and_split_again(tidy_server, open_app):
    app = open_app(DESKTOP).sign_in(tidy_server)
    heading = app.page.locator(".heading")
    app.open(f"album/{tidy_server.album('Green Extras')['id']}")
    heading.get_by_role("button", name="More").click()
    app.choose("Merge into another album…")
    field(app, "Merge into").fill("green")
    matches(app, "Results").click()
    finish(app, "Merge")
    expect(heading.get_by_role("heading")).to_have_text("Green")
    expect(app.tracks).to_have_count(4)
    heading.get_by_role("button", name="More").click()
    finish(app, "Undo last merge")
    app.open("albums")
    expect(app.albums.filter(has_text="Green")).to_have_count(2)

    app.open("library")
    bobs = app.artists.filter(has_text="Bob")
    bobs.filter(has_text="Bobby").click()
    app.button("Edit artist").click()
    app.choose("Merge into another artist…")
    field(app, "Merge into").fill("bob")
    matches(app, "Results").click()
    finish(app, "Merge")
    expect(bobs).to_have_text(["Bob"])
    expect(app.albums).to_have_count(2)
    app.button("Edit artist").click()
    finish(app, "Undo last merge")
    expect(bobs).to_have_text(["Bob", "Bobby"])

    app.open("tidy/history")
    merges = ["Split “Bobby” from “Bob”", "Merged “Bobby” into “Bob”", "Split “Green Extras” from “Green”"]
    expect(cards(app)).to_contain_text(merges)


def test_fingerprints_find_duplicates_to_hide_and_tell_any_listener_what_they_have(
    tidy_server, demo_music, open_app, tmp_path
):
    copy = cut(demo_music / "Awakening.ogg", tmp_path / "copy.opus", "-b:a", "64k")
    stranger = cut(demo_music / "Inevitable.ogg", tmp_path / "stranger.wav")
    tidy_server.add_guest()
    guest = open_app(DESKTOP)
    guest.page.goto(tidy_server.url)
    guest.submit("guest")
    guest.tracks.first.click(button="right")
    expect(guest.menu.get_by_role("button", name="Copy name")).to_be_visible()
    expect(guest.menu.get_by_role("button", name="Edit tags")).to_be_hidden()
    guest.page.keyboard.press("Escape")
    answers = guest.page.locator(".duplicate-check")
    guest.drop(guest.tracks.first, files={copy.name: copy.read_bytes()})
    expect(answers).to_contain_text(re.compile("No match yet.*songs not fingerprinted yet"))

    app = open_app().sign_in(tidy_server)
    open_tidy(app)
    app.button("Create fingerprints").click()
    expect(app.page.get_by_text("All songs are fingerprinted")).to_be_visible()
    counts(app, Duplicates=2)

    guest.open_settings("Do I already have this?")
    with guest.page.expect_file_chooser() as chooser:
        guest.button("Choose music files").click()
    chooser.value.set_files([copy, stranger, tidy_server.music / "broken.flac"])
    expect(answers).to_contain_text(["Already in your library", "Not in your library", "not audio"])
    copies = answers.first.get_by_role("button", name="Awakening")
    expect(copies).to_contain_text(["FLAC", "96 kbit/s"])
    copies.first.click()
    guest.hears("Awakening")

    link(app, "Duplicates").click()
    awakening, coherence = (cards(app).filter(has_text=title) for title in ("Awakening", "Coherence"))
    expect(awakening.locator(".copy-row")).to_contain_text(
        [re.compile("FLAC.*Dawn/1.flac.*Best"), "Hits/1.mp3"]
    )
    coherence.get_by_label("Keep: Ann/Hits/2.mp3").check()
    app.button("Hide duplicates in all 2 groups").click()
    expect(awakening.locator(".copy-row").last).to_contain_text("Hidden")
    guest.open(f"album/{tidy_server.album('Dawn')['id']}")
    guest.lists(["Awakening"])
    coherence.get_by_role("button", name="Unhide duplicates").click()
    guest.lists(["Awakening", "Coherence"])
    coherence.get_by_label("Keep: Ann/Dawn/2.flac").check()
    coherence.get_by_role("button", name="Hide duplicates").click()
    expect(coherence.locator(".copy-row").last).to_contain_text("Hidden")
    guest.open("albums")
    expect(guest.albums.filter(has_text="Dawn")).to_be_visible()
    expect(guest.albums.filter(has_text="Hits")).to_be_hidden()


def test_each_thing_that_needs_attention_leads_to_its_fix(tidy_server, open_app):
    app = open_app().sign_in(tidy_server)
    open_tidy(app)
    counts(app, Text=1, Skipped=1, **{"Missing tags": 1, "Missing covers": 6})

    link(app, "Missing tags").click()
    app.row("witch demo").get_by_text("witch demo.flac").click()
    field(app, "Title").fill("Witch")
    field(app, "Artist").fill("Ann")
    finish(app, "Save")
    expect(app.page.get_by_text("Everything is tagged")).to_be_visible()

    open_tidy(app, "Text encoding")
    expect(app.row("城里的月光")).to_contain_text(re.compile("GB.* · 许美静"))
    app.button("Looks correct: 城里的月光").click()
    expect(app.page.get_by_text("No encoding problems")).to_be_visible()

    open_tidy(app, "Missing covers")
    app.row("Dawn").get_by_text("Dawn").click()
    app.menu.locator("[type=file]").set_input_files(tidy_server.music / "Radiohead/OK Computer/cover.jpg")
    finish(app, "Use image")
    expect(app.row("Dawn")).to_be_hidden()
    app.act_on("Hits", "Ignore")
    expect(app.row("Hits")).to_be_hidden()

    open_tidy(app, "Skipped files")
    expect(cards(app)).to_contain_text([re.compile("broken.flac.*damaged")])
    (tidy_server.music / "broken.flac").unlink()
    tidy_server.post("library/scan")
    expect(app.page.get_by_text("No skipped files")).to_be_visible()
    app.button("Back").click()
    counts(app, Text=0, Skipped=0, **{"Missing tags": 0, "Missing covers": 4})


def test_a_long_list_goes_on_as_it_is_scrolled(tmp_path, music, catalogs, open_app):
    make_artists(music, 130)
    with TidyServer(tmp_path, music, catalogs) as server:
        app = open_app(DESKTOP).sign_in(server.scanned())
        app.open("tidy/noCover")
        rows = app.page.get_by_role("list", name="Missing covers")
        for count in (50, 100, 130):
            expect(rows).to_have_attribute("data-rows", str(count))
            app.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(rows.locator("[aria-posinset='130']")).to_be_visible()
