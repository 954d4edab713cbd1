"""Takes pictures of the app, and sets them side by side for the manual."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from support.accessibility import SETTLED
from support.environment import PROJECT

IMAGES = PROJECT / "docs/images"
BACKGROUND = (221, 212, 235)
GAP = 28
CORNER = 26


def settle(page):
    """Waits until the lists and the covers that are on the screen have loaded."""
    expect(page.locator(".skeleton")).to_have_count(0)
    page.wait_for_function(
        """() => [...document.querySelectorAll(".cover:not([data-initial])")]
            .filter((cover) => cover.checkVisibility() && cover.getBoundingClientRect().top < innerHeight)
            .every((cover) => cover.querySelector("img")?.complete)"""
    )
    page.evaluate(SETTLED)


def picture_of(page):
    settle(page)
    page.evaluate("document.activeElement?.blur()")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save_side_by_side(name, pictures, height=1000):
    """They are given the same height, and round corners."""
    scaled = [picture.resize((picture.width * height // picture.height, height)) for picture in pictures]
    width = GAP + sum(picture.width + GAP for picture in scaled)
    sheet = Image.new("RGB", (width, height + 2 * GAP), BACKGROUND)
    left = GAP
    for picture in scaled:
        # Drawn large and then reduced, for smooth corners.
        mask = Image.new("L", (4 * picture.width, 4 * height))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * CORNER, fill=255)
        sheet.paste(picture, (left, GAP), mask.reduce(4))
        left += picture.width + GAP
    sheet.save(IMAGES / f"{name}.jpg", quality=82)
