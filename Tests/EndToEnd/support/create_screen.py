"""What the tests of the app's Create tab share."""

import re

from playwright.sync_api import expect

from support.studio_server import ARTICLE

SPEAKING_TIME = 120_000
SCRIPT = "# Bees\nAnn: Bees dance.\nBob: Do they?\n# Honey\nAnn: They make honey too.\nBob: Sweet."
FALSE_CLAIM = "The Bay of Fundy has tides of 99 metres."
PAGE = "<title>Tides on the web</title><article>{}</article>".format(
    "".join(f"<p>{line}</p>" for line in ARTICLE.splitlines() if line and not line.startswith("#"))
)


def create(app, text=None):
    app.open("create")
    if text is not None:
        box(app).fill(text)
    return app


def box(app):
    return app.page.get_by_role("textbox", name=re.compile("Topic, text or links|Your script"))


def unfold(app, title):
    app.page.locator("summary").filter(has_text=title).last.click()


def choose_basic_voices(app):
    """They are quicker than Piper."""
    app.page.get_by_label("Language").select_option("English")
    for pitch in ("high", "low"):
        app.button("Voice: Automatic").click()
        app.button(f"espeak-ng {pitch} Basic (robotic)").click()


def shows(app, title):
    expect(app.page.get_by_role("heading", name=title, level=1, exact=True)).to_be_visible(
        timeout=SPEAKING_TIME
    )


def says(app, text):
    expect(app.page.get_by_text(text).first).to_be_visible()


def lines(app):
    return app.page.get_by_role("textbox", name=re.compile("^Line for .*$"))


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
