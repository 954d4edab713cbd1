"""Choosing covers and artists' pictures."""

import struct
import zlib
from urllib.parse import parse_qs, urlsplit

import pillow_heif
from PIL import ExifTags, Image
from playwright.sync_api import expect

from support.fake_site import FakeSite
from support.pictures import encoded, plain
from support.waiting import eventually
from support.web_app import DESKTOP, middle

# The colours of a picture's quarters, in reading order. Each channel counts as either on or off.
QUARTERS = """async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const context = new OffscreenCanvas(8, 8).getContext("2d");
    context.drawImage(image, 0, 0, 8, 8);
    const names = ["black", "red", "lime", "yellow", "blue", "magenta", "cyan", "white"];
    return [[1, 1], [6, 1], [1, 6], [6, 6]].map(([x, y]) => {
        const [red, green, blue] = context.getImageData(x, y, 1, 1).data;
        return names[(red > 127) + 2 * (green > 127) + 4 * (blue > 127)];
    });
}"""

PLACE = b"Lighthouse Road"


def quartered(size=(800, 800)):
    image = Image.new("RGB", (2, 2))
    image.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)])
    return image.resize(size, Image.Resampling.NEAREST)


def photo():
    """It lies on its side in the file, and says where it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0),
        ExifTags.GPS.GPSAreaInformation: PLACE,
    }
    content = encoded(quartered().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)
    assert PLACE in content
    return content


def vast_png():
    """A few bytes that claim to be 60,000 pixels square."""
    header = b"IHDR" + struct.pack(">2I5B", 60_000, 60_000, 8, 2, 0, 0, 0)
    content = plain("red")
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def shows(cover, *colours):
    """Waits until a cover has these quarters, or is all of one colour."""
    wanted = list(colours * (4 // len(colours)))
    eventually(lambda: cover.page.evaluate(QUARTERS, cover.locator("img").get_attribute("src")) == wanted, 20)


def open_album(app, server, title):
    app.sign_in(server).open(f"album/{server.album(title)['id']}")
    return app.page.locator(".heading-cover")


def give(app, name, content):
    with app.page.expect_file_chooser() as chooser:
        app.choose("Choose image")
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def use(app):
    app.choose("Use image")
    expect(app.menu).to_be_hidden()


def tiles(app):
    return app.menu.get_by_role("list", name="Images").get_by_role("button")


def test_a_photo_is_turned_upright_loses_its_place_and_shows_at_once_on_another_device(tidy_server, open_app):
    other = open_app(DESKTOP)
    open_album(other, tidy_server, "OK Computer")
    other.play("airbag")
    playing = other.mini_player.locator(".cover")
    shows(playing, "red")

    app = open_app()
    cover = open_album(app, tidy_server, "OK Computer")
    app.press(cover)
    give(app, "photo.jpg", photo())
    with app.shows_briefly("Undo edit OK Computer", ".notices-undo button"):
        use(app)
    upright = ["red", "lime", "blue", "yellow"]
    for shown in (cover, playing, other.page.locator(".heading-cover")):
        shows(shown, *upright)
    lock_screen = "navigator.mediaSession.metadata.artwork[0]?.src"
    eventually(
        lambda: (
            (source := other.page.evaluate(lock_screen)) and other.page.evaluate(QUARTERS, source) == upright
        )
    )
    other.hears("airbag")

    served = tidy_server.api.get(
        f"/api/v1/artwork/{tidy_server.album('OK Computer')['artwork']}/large"
    ).raise_for_status()
    stored = [path.read_bytes() for path in tidy_server.data.rglob("*") if path.is_file()]
    assert any(path.is_file() for path in (tidy_server.data / "files").rglob("*"))
    assert not any(PLACE in content for content in [served.content, *stored])

    app.page.keyboard.press("Control+z")
    shows(cover, "red")
    shows(playing, "red")


def test_pictures_of_each_format_are_cropped_and_can_be_chosen_again(tidy_server, open_app):
    app = open_app()
    cover = open_album(app, tidy_server, "OK Computer")
    frame = app.menu.get_by_role("application")

    app.press(cover)
    give(app, "turned.png", encoded(quartered()))
    app.choose("Rotate")
    use(app)
    shows(cover, "blue", "red", "yellow", "lime")

    app.press(cover)
    give(app, "pinched.webp", encoded(quartered((900, 600)), "WEBP"))
    expect(app.button("Rotate")).to_be_enabled()
    x, y = middle(frame)
    for kind, reach in [("touchStart", 20), ("touchMove", 45), ("touchMove", 90), ("touchEnd", None)]:
        points = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1)] if reach else []
        app.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    app.swipe(frame, right=-170, down=170)
    use(app)
    shows(cover, "lime")

    app.press(cover)
    pillow_heif.register_heif_opener()
    give(app, "IMG_0001.HEIC", encoded(quartered(), "HEIF"))
    app.menu.get_by_label("Zoom", exact=True).fill("1")
    for key in ["ArrowLeft", "ArrowUp"] * 10:
        frame.press(key)
    use(app)
    shows(cover, "yellow")

    app.press(cover)
    app.chip("Source", "Library").click()
    expect(tiles(app).filter(has_text="Current")).to_have_count(1)
    expect(tiles(app).filter(has_text="From folder")).to_contain_text("cover.jpg")
    tiles(app).filter(has_text="900 × 600").click()
    app.menu.get_by_label("Use full image").check()
    use(app)
    shows(cover, "red", "lime", "blue", "yellow")

    app.press(cover)
    app.chip("Source", "Library").click()
    app.choose("Restore original image")
    shows(cover, "red")


def test_covers_come_from_the_archive_and_the_web_also_for_an_artist(tidy_server, catalogs, open_app):
    app = open_app(DESKTOP)
    cover = open_album(app, tidy_server, "OK Computer")
    cover.click(button="right")
    app.choose("Change cover…")
    app.chip("Source", "Archive").click()
    expect(tiles(app)).to_contain_text(["1400 × 1400", "1000 × 800", "600 × 600"])
    shows(tiles(app).first, "blue")
    tiles(app).first.click()
    use(app)
    shows(cover, "blue")

    # With no SearXNG there is a link, which is never followed here, and the picture comes back by hand.
    cover.click(button="right")
    app.choose("Change cover…")
    app.chip("Source", "Web").click()
    link = app.menu.get_by_role("link", name="Open Google Images")
    expect(link).to_have_attribute("target", "_blank")
    assert parse_qs(urlsplit(link.get_attribute("href")).query)["q"] == ["Radiohead OK Computer"]
    image = f'<a><img style="width: 9px" src="{catalogs.url}/pictures/cyan.png"></a>'
    app.drop(app.menu, texts={"text/html": image, "text/uri-list": f"{catalogs.url}/sleeves/cyan"})
    use(app)
    shows(cover, "cyan")
    cover.click(button="right")
    app.choose("Change cover…")
    expect(app.button("Choose image")).to_be_visible()
    app.paste(app.menu, files={"image.png": plain("white")})
    use(app)
    shows(cover, "white")

    tidy_server.post("settings/studio", searxng=catalogs.url)
    app.page.get_by_role("link", name="Radiohead").click()
    expect(app.page.locator(".heading h2")).to_have_text("Radiohead")
    portrait = app.page.locator(".heading-cover")
    portrait.click(button="right")
    app.choose("Change image…")
    app.chip("Source", "Web").click()
    expect(tiles(app)).to_contain_text(["900 × 900", "640 × 480"])
    assert catalogs.asked("/search")[-1].query["q"] == "Radiohead"
    tiles(app).first.click()
    use(app)
    shows(portrait, "magenta")
    app.open("library")
    app.button("Radiohead").click()
    shows(app.artists.filter(has_text="Radiohead"), "magenta")
    shows(app.page.locator(".heading-cover"), "white")


def test_a_picture_that_cannot_be_used_is_refused_with_the_reason(tidy_server, catalogs, open_app, tmp_path):
    app = open_app()
    app.sign_in(tidy_server).open("albums")
    app.press(app.albums.filter(has_text="OK Computer"))
    app.choose("Change cover…")
    alert, address = app.menu.get_by_role("alert"), app.menu.get_by_label("Image URL")

    def fetch(text, reason):
        address.fill(text)
        app.choose("Load")
        expect(alert).to_contain_text(reason)
        expect(address).to_have_value(text)

    give(app, "notes.jpg", b"These are only words.")
    expect(alert).to_contain_text("not a JPEG, PNG")
    give(app, "vast.png", vast_png())
    expect(alert).to_contain_text("too large")
    with FakeSite() as neighbour:
        fetch(f"{neighbour.url}/cover.png", "private network")
        assert neighbour.requests == []
    with (tmp_path / "heavy.jpg").open("wb") as heavy:
        heavy.truncate(65 << 20)
    app.menu.locator("[type=file]").set_input_files(heavy.name)
    expect(alert).to_contain_text("too large")
    fetch(catalogs.serve("page.png", b"<html>Sign in first</html>"), "not a JPEG, PNG")
    fetch(catalogs.serve("vast.png", vast_png()), "too large")
    fetch(f"{catalogs.url}/pictures/late.png", "Cannot download the image")
    catalogs.serve("late.png", plain("blue"))
    app.choose("Try again")
    expect(app.button("Use image")).to_be_enabled()
    app.choose("Back")

    catalogs.fault = "garbage"
    app.chip("Source", "Archive").click()
    expect(alert).to_contain_text("isn’t responding")
    catalogs.fault = "empty"
    app.choose("Try again")
    expect(app.menu).to_contain_text("No covers found")

    tidy_server.post("settings/studio", searxng=catalogs.url)
    catalogs.fault = "refusing"
    app.chip("Source", "Web").click()
    expect(alert).to_contain_text("SearXNG refused the request")
    assert tidy_server.get("edits")["total"] == 0
