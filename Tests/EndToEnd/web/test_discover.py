"""Discover, NetEase, radio and subscriptions, in the app."""

import re

from link import Link
from playwright.sync_api import expect

from support.browser_storage import has_ticks, on_disk, wait_for_worker, whole
from support.fake_services import CLIP, FAULTS, LISTENER_TOKEN, SECRET, WHOLE, WITHHELD
from support.waiting import eventually
from support.web_app import DESKTOP


def card(app, name):
    return app.page.locator(".card").filter(has=app.page.get_by_role("heading", name=name, exact=True))


def lock_screen(app):
    return app.page.evaluate(
        "[navigator.mediaSession.metadata.title, navigator.mediaSession.metadata.artist]"
    )


def test_the_owner_tests_and_switches_on_a_service_and_an_owned_track_plays_from_its_album(
    discover_server, services, open_app
):
    services.releases[-1]["artists"][0]["name"] = "Area 11"
    app = open_app().sign_in(discover_server)
    app.open("discover")
    app.button("External services").click()
    spotify = card(app, "Spotify")
    spotify.get_by_role("checkbox").click()
    expect(spotify.get_by_role("alert")).to_contain_text("needs a client ID and secret")
    spotify.get_by_label("Client ID").fill("my-app")
    spotify.get_by_label("Client secret").fill(SECRET)
    services.fault = FAULTS["401"]
    spotify.get_by_role("button", name="Test").click()
    expect(spotify.get_by_role("alert")).to_contain_text("does not accept this client ID and secret")
    services.fault = None
    spotify.get_by_role("button", name="Test").click()
    expect(spotify).to_contain_text("Test passed")
    spotify.get_by_role("checkbox").click()
    expect(spotify.get_by_label("Client secret")).to_have_attribute("placeholder", "Saved on the server")
    expect(spotify.get_by_label("Client secret")).to_have_value("")
    card(app, "Contact details").get_by_role("textbox").fill("ann@example.com")
    card(app, "Contact details").get_by_role("button", name="Save").click()
    eventually(lambda: discover_server.get("settings/contact") == {"address": "ann@example.com"})

    app.open("home")
    releases = app.page.get_by_role("region", name="New releases")
    expect(releases.get_by_role("listitem").first).to_contain_text("Area 11")
    releases.get_by_role("button", name="See all").click()
    app.page.get_by_role("list", name="From your artists").get_by_role("button").click()
    expect(app.page.locator(".heading")).to_contain_text("11 songs · 1 in your library")
    expect(app.tracks).to_contain_text(["In library"])
    app.tracks.click()
    app.hears("All your friends")

    services.fault = FAULTS["500"]
    app.open("discover/spotify-5SGtrmYbIo0Dsg4kJ4qjM6")
    expect(app.page.get_by_role("alert")).to_contain_text("Spotify cannot be reached")
    services.fault = None
    app.button("Try again").click()
    expect(app.tracks).to_have_count(1)


def test_a_netease_song_is_found_played_listed_kept_and_heard_in_a_tunnel(
    discover_server, services, open_app
):
    song, clip, withheld = (services.songs[place]["name"] for place in (WHOLE, CLIP, WITHHELD))
    services.songs[WHOLE]["duration"] = 70_000
    discover_server.switch_on("netEase").labelled_songs()
    with Link(discover_server.port) as link:
        app = wait_for_worker(open_app().sign_in(link))
        app.search_field.click()
        expect(app.page.get_by_role("list", name="Trending on NetEase")).to_contain_text("晴天")
        app.search_field.fill("刘德")
        app.page.get_by_role("list", name="Search NetEase").get_by_role("button", name="刘德华 17岁").click()
        expect(app.chip("Search in", "NetEase")).to_have_attribute("aria-pressed", "true")
        expect(app.tracks.nth(CLIP)).to_contain_text("Preview")
        expect(app.tracks.nth(WITHHELD)).to_contain_text("Not available")

        app.tracks.nth(WITHHELD).click()
        expect(app.mini_player.get_by_role("alert")).to_contain_text(
            re.compile(f"{re.escape(withheld)}.*does not offer it")
        )
        app.tracks.nth(CLIP).click()
        app.hears(clip)
        expect(app.mini_player).to_contain_text("Preview")
        app.tracks.nth(WHOLE).click()
        app.hears(song)
        services.epoch += 1
        eventually(lambda: whole(app) == {services.song(WHOLE)})
        assert {copy["rendition"]["item"] for copy in on_disk(app)} == {services.song(WHOLE)}

        app.act_on(song, "Add to playlist…")
        app.choose("New playlist")
        app.name("Outside")
        eventually(lambda: discover_server.playlists().get("Outside") == [song])
        app.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(app.page.get_by_role("list", name="Results")).to_have_attribute("data-rows", "60")
        app.chip("NetEase", "Albums").click()
        app.albums.click()
        app.play("Maps")

        app.open("playlists")
        app.row("Outside").click()
        app.button("Download").click()
        has_ticks(app, [song])
        link.is_down = True
        app.page.reload()
        app.play(song)


def test_a_station_plays_names_its_song_and_comes_back_after_a_tunnel(
    discover_server, services, station, open_app
):
    services.broadcast(station)
    with Link(discover_server.switch_on("radioBrowser").port) as link:
        app = wait_for_worker(open_app().sign_in(link))
        app.open("radio")
        app.button("Add station").click()
        app.menu.get_by_label("Stream URL").fill(f"{services.url}/gone.pls")
        app.choose("Add")
        expect(app.menu.get_by_role("alert")).to_contain_text("HTTP 404")
        services.pages["/gone.pls"] = (200, {}, f"[playlist]\nFile1={station.url}".encode())
        app.choose("Add")
        app.play("Harbour FM")
        expect(app.mini_player).to_contain_text("Ann - Dawn")
        station.song = "Bob - Dusk"
        eventually(lambda: lock_screen(app) == ["Bob - Dusk", "Harbour FM"])

        before = app.audio("currentSrc")
        link.is_down = True
        eventually(lambda: not station.open)
        link.is_down = False
        eventually(lambda: app.audio("currentSrc") != before)
        app.hears("Harbour FM")
        expect(app.mini_player.get_by_role("alert")).to_be_hidden()

        app.page.get_by_label("Find a station").fill("rock antenne")
        app.page.keyboard.press("Enter")
        name = app.results.first.locator(".row-title").inner_text()
        app.results.first.click()
        app.hears(name)
        app.row(name).get_by_role("button", name="Favourite").click()
        app.open("home")
        expect(app.page.get_by_role("region", name="Your stations").get_by_role("listitem")).to_contain_text(
            [name, "Harbour FM"]
        )
        eventually(lambda: len(station.open) == 1)
        assert on_disk(app) == []


def test_endless_radio_from_a_track_or_an_artist_keeps_the_queue_full(discover_server, open_app):
    app = open_app(DESKTOP).sign_in(discover_server)
    app.act_on("Red 3", "Start radio")
    app.hears("Red 3")
    note = app.page.locator(".endless-note")
    expect(note).to_contain_text("Radio based on Red 3")
    for _ in range(30):
        app.mini_player.get_by_role("button", name="Next").click()
    eventually(lambda: discover_server.get("queue/entries")["total"] > 40)

    app.artists.filter(has_text="Bob").click()
    app.button("Start radio").click()
    app.hears("Green")
    expect(note).to_contain_text("Radio based on Bob")
    note.get_by_role("button", name="Stop").click()
    expect(note).to_be_hidden()


def test_a_subscribed_episode_has_our_player_positions_downloads_chapters_and_transcript(
    discover_server, services, open_app, tmp_path
):
    feed = services.podcast("/feed", [1, 2, 3])
    app = wait_for_worker(open_app().sign_in(discover_server))
    app.page.on("dialog", lambda _: app.page.evaluate("console.error('A note has run a script.')"))
    app.open("podcasts")
    app.button("Subscribe").click()
    app.menu.get_by_label("Feed URL").fill(feed)
    app.choose("Subscribe")
    app.lists(["Talk 3", "Talk 2", "Talk 1"])
    has_ticks(app, ["Talk 3"])

    app.row("Talk 1").get_by_text("Talk 1").click()
    expect(app.page.locator(".show-notes")).to_have_text("About tides.")
    expect(app.page.get_by_role("link", name="tides")).to_have_attribute("href", "https://example.com/tides")
    lines = app.page.get_by_role("main").locator(".transcript-line")
    expect(lines).to_contain_text(["No times here.", "None at all."])
    expect(lines.get_by_role("button")).to_have_count(0)

    app.button("Back").click()
    app.row("Talk 2").get_by_text("Talk 2").click()
    app.page.get_by_role("button", name="Flood").click()
    app.hears("Talk 2")
    assert 20 <= app.audio("currentTime") < 40
    # The feed says that it ends at 30 seconds.
    app.page.get_by_role("button", name="At 40 seconds").click()
    eventually(lambda: app.audio("currentTime") >= 40)
    app.mini_player.get_by_role("button", name="Pause").click()
    eventually(lambda: any(point["position"] >= 40_000 for point in discover_server.get("resume-points")))

    other = open_app(DESKTOP).sign_in(discover_server)
    other.open("home")
    other.page.get_by_role("region", name="Continue listening").get_by_role("button", name="Talk 2").click()
    other.hears("Talk 2")
    assert other.audio("currentTime") >= 40

    other.open("podcasts")
    (tmp_path / "feeds.opml").write_text(
        f'<opml><outline xmlUrl="{feed}"/><outline xmlUrl="{services.podcast("/b", [7], "Other")}"/></opml>'
    )
    other.page.get_by_role("main").locator("[type=file]").set_input_files(tmp_path / "feeds.opml")
    expect(other.menu).to_contain_text(re.compile("Added 1 podcast.*Already subscribed: 1"))
    other.choose("Close")
    other.page.get_by_role("region", name="Subscriptions").get_by_role("button", name="Tide Talk").click(
        button="right"
    )
    other.choose("Unsubscribe…")
    other.choose("Unsubscribe")
    other.lists(["Talk 7"])
    expect(other.mini_player).to_be_hidden()


def test_lyrics_arrive_late_from_lrclib_and_a_play_is_scrobbled(discover_server, services, open_app):
    services.lyrics["Red 1"] = {"id": 1, "syncedLyrics": "[00:00.00]Found far away"}
    app = open_app().sign_in(discover_server.switch_on("lrclib", "listenBrainz"))
    app.open_settings("Scrobbling")
    app.page.get_by_label("User token").fill(LISTENER_TOKEN)
    app.button("Connect").click()
    expect(card(app, "ListenBrainz")).to_contain_text("Scrobbling as ann")

    services.answers.clear()
    app.open("library")
    # Fetching ahead may ask for them before the player does.
    with app.page.expect_response(f"**/items/{discover_server.by_title()['Red 1']['id']}/lyrics") as lyrics:
        app.row("Red 1").click()
        app.open_player()
    services.answers.set()
    assert lyrics.value.json() == []
    app.hears("Red 1")
    app.button("Lyrics").click()
    expect(app.button("Found far away")).to_be_visible()
    eventually(lambda: [listen["track_metadata"]["track_name"] for listen in services.listens] == ["Red 1"])
