"""Checks that a screen is accessible, and fits."""

from dataclasses import dataclass
from itertools import cycle, product

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from support.environment import THOROUGH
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


SETTLED = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"

VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

THEMES = ("light", "dark")


@dataclass(frozen=True)
class Layout:
    name: str
    width: int
    height: int
    text_size: int = 16

    @property
    def viewport(self):
        return {"width": self.width, "height": self.height}

    @property
    def device(self):
        return (DESKTOP if self.width >= 1000 else PHONE) | {"viewport": self.viewport}

    def apply(self, app):
        app.page.set_viewport_size(self.viewport)
        app.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": self.text_size}})
        app.page.evaluate(SETTLED)


USUAL_PHONE = Layout("phone", 390, 844)
SMALL_PHONE = Layout("small phone", 320, 568)
TURNED_PHONE = Layout("turned phone", 844, 390)
LARGE_TEXT = Layout("large text", 390, 844, text_size=32)
USUAL_TABLET = Layout("tablet", 820, 1180)
USUAL_DESKTOP = Layout("desktop", 1360, 860)


def each_walk(*layouts):
    """One walk, on a touch screen, shows each screen in all of these layouts.

    With --thorough, each layout has a walk of its own, and the desktop's is made with a mouse.
    """
    walks = {layout.name: [layout] for layout in layouts} if THOROUGH else {"all layouts": layouts}
    return pytest.mark.parametrize("layouts", walks.values(), ids=walks.keys())


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(VIOLATIONS)


def misfits(page):
    found = page.evaluate(SMALL_TARGETS) + page.evaluate(SPILLING_ROWS)
    if page.evaluate("document.documentElement.scrollWidth") != page.viewport_size["width"]:
        found.append("The page is too wide.")
    return found


def faults_on(app, screens, layouts, axe_layouts):
    """Checks each screen as `screens` yields its name, in each of `layouts`. The walk is made in the first.

    Axe is slow, so each screen gets the next pair of a theme and one of `axe_layouts`. With --thorough, it
    gets every pair.
    """
    first = layouts[0]
    pairs = list(product(axe_layouts, THEMES))
    faults = []
    first.apply(app)
    for screen, next_pair in zip(screens, cycle(pairs)):
        for layout in layouts:
            if layout != first:
                layout.apply(app)
            expect(app.page.locator("html")).to_have_css("font-size", f"{layout.text_size}px")
            faults += [(screen, layout.name, fault[:200]) for fault in misfits(app.page)]
            for theme in THEMES:
                if (layout, theme) in (pairs if THOROUGH else [next_pair]):
                    app.page.emulate_media(color_scheme=theme)
                    expect(app.page.locator("html")).to_have_attribute("data-theme", theme)
                    faults += [
                        (screen, layout.name, theme, fault[:200]) for fault in axe_violations(app.page)
                    ]
        if len(layouts) > 1:
            first.apply(app)
    return faults
