"""Makes pictures."""

import io

from PIL import Image, ImageOps


def qr_picture(rows):
    """The modules that the API gives, in grey, with their margin."""
    picture = Image.frombytes("L", (len(rows), len(rows)), bytes(255 * (dot == "0") for dot in "".join(rows)))
    return ImageOps.scale(ImageOps.expand(picture, 4, 255), 4, Image.Resampling.NEAREST)


def encoded(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def plain(colour, size=(600, 600), kind="PNG"):
    return encoded(Image.new("RGB", size, colour), kind)


def middle_colour(target):
    """Of an element, as it is drawn."""
    picture = Image.open(io.BytesIO(target.screenshot())).convert("RGB")
    return picture.getpixel((picture.width // 2, picture.height // 2))
