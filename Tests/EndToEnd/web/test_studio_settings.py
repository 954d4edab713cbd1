"""Credits, and the owner's settings for the studio, in the app."""

import json

from playwright.sync_api import expect

from support.create_screen import create, says
from support.studio_server import ARTICLE
from support.waiting import eventually
from support.web_app import DESKTOP


def test_the_top_up_appears_only_when_credits_run_short_and_then_the_episode_starts(studio, open_app):
    app = open_app().sign_in(studio)
    page = app.page
    app.open_settings("Account")
    expect(app.button("Sign out")).to_be_visible()
    expect(page.get_by_text("Balance")).to_be_hidden()
    app.open_settings("Studio settings")
    page.get_by_label("Charge credits").check()
    page.get_by_label("Payment link").fill("https://pay.example/earshot")
    page.get_by_label("Credits per code").fill("20")
    app.button("Create code").tap()
    code = page.locator("code").inner_text()
    app.button("Save").tap()
    app.open_settings("Account")
    says(app, "Balance: 0 credits")

    top_up = page.get_by_role("region", name="Not enough credits")
    create(app, ARTICLE)
    expect(top_up).to_be_hidden()
    app.button("Generate").tap()
    expect(top_up.get_by_role("link")).to_have_attribute("href", "https://pay.example/earshot")
    for typed in ("0000", code):
        top_up.get_by_label("Credit code").fill(typed)
        app.button("Redeem").tap()
        says(app, "Review outline" if typed == code else "That code is invalid")
    app.open_settings("Account")
    says(app, "Balance: 12 credits")


def test_the_owner_tests_each_service_before_saving_it_and_a_key_is_kept_unseen(studio, open_app):
    site = studio.site
    model = site.be_model(lambda _: json.dumps({"lines": [{"speaker": "Ann", "text": "Bees dance."}]}))
    site.pages["/v1/models"] = {"data": [{"id": model["model"]}]}
    site.pages["/search"] = {"results": [{"url": "https://example.com/podcasts", "title": "Podcasts"}]}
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
    writer.get_by_label("Address").fill(model["address"])
    app.button("List models").click()
    writer.get_by_label("Available models").select_option(model["model"])
    expect(writer.get_by_label("Model", exact=True)).to_have_value(model["model"])
    writer.get_by_label("API key").fill("secret")
    writer.get_by_label("Context size").fill("8192")
    tried(writer, f"{site.url}/wrong").to_contain_text("refused")
    tried(writer, model["address"]).to_contain_text("Test passed")
    speech.get_by_role("checkbox").check()
    speech.get_by_label("Model", exact=True).fill("tts-1")
    tried(speech, site.url).to_contain_text("404")
    speech.get_by_role("checkbox").uncheck()
    research.get_by_role("combobox").select_option("SearXNG")
    tried(research, site.url).to_contain_text("Test passed")
    assert "writer" not in studio.get("settings/studio")

    app.button("Save").click()
    expect(writer.get_by_label("API key")).to_have_attribute("placeholder", "Saved on the server")
    expect(writer.get_by_label("API key")).to_have_value("")
    site.requests.clear()
    tried(writer, model["address"]).to_contain_text("Test passed")
    assert site.requests[0].headers["authorization"] == "Bearer secret"
    app.button("Remove key").click()
    app.button("Save").click()
    eventually(
        lambda: studio.get("settings/studio")["writer"] == model | {"hasKey": False, "contextTokens": 8192}
    )
    create(app)
    says(app, "Written by AI (replayed)")
    says(app, "Researched on the web")

    studio.add_guest()
    guest = open_app()
    guest.page.goto(f"{studio.url}/#/studio")
    guest.submit("guest")
    says(guest, "Only the server owner")


def test_a_trials_result_stays_when_the_same_settings_come_again_in_another_order(studio, open_app):
    model = studio.site.be_model(lambda _: json.dumps({"lines": [{"speaker": "Ann", "text": "Bees dance."}]}))
    app = open_app(DESKTOP).sign_in(studio)
    app.open("studio")
    writer = app.page.locator(".card").filter(has=app.page.get_by_role("heading", name="Writer"))
    writer.get_by_role("combobox").select_option("Ollama")
    writer.get_by_label("Address").fill(model["address"])
    writer.get_by_label("Model", exact=True).fill(model["model"])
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
    expect(writer).to_contain_text("Test passed")

    eventually(lambda: app.page.evaluate("true") and held)
    reordered = dict(reversed(saved["writer"].items()))
    held[0].fulfill(json=saved | {"writer": reordered, "searxng": studio.site.url})
    expect(app.page.get_by_label("Address").last).to_have_value(studio.site.url)
    expect(writer).to_contain_text("Test passed", timeout=1000)
