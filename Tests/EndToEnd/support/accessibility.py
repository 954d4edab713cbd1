"""Checks that a screen is accessible, and fits."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from support.web_app import DESKTOP, PHONE

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .filter((element) => element.checkVisibility())
    .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
    .map((element) => element.outerHTML)"""

SPILLING_ROWS = """() =>
    [...document.querySelectorAll(".virtual li, .button, .chips, .dialog, .full-player-layout")]
    .filter((box) =>
        (box.scrollWidth > box.clientWidth + 1 && !box.matches(".chips")) ||
        (box.scrollHeight > box.clientHeight + 1 && box.matches("li, .chips")))
    .map((box) => box.outerHTML.slice(0, 300))"""


LAYOUTS = pytest.mark.parametrize(
    ("device", "theme", "text_size"),
    [
        (PHONE | {"viewport": {"width": 320, "height": 568}}, "light", 16),
        (DESKTOP, "dark", 16),
        (PHONE, "light", 32),
    ],
    ids=["small phone", "desktop", "large text"],
)


def faults_on(app, names, text_size):
    """Checks each screen as `names` yields it."""
    app.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    faults = []
    for screen in names:
        found = app.page.evaluate(SMALL_TARGETS) + app.page.evaluate(SPILLING_ROWS)
        if app.page.evaluate("document.documentElement.scrollWidth") != app.page.viewport_size["width"]:
            found.append("The page is too wide.")
        if text_size == 16:
            violations = Axe().run(app.page).response["violations"]
            found += [f"{one['id']}: {node['html']}" for one in violations for node in one["nodes"]]
        faults += [(screen, fault[:200]) for fault in found]
    return faults
