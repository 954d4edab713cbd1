from PIL import Image, ImageOps


def qr_picture(rows):
    """The modules that the API gives, in grey, with their margin."""
    picture = Image.frombytes("L", (len(rows), len(rows)), bytes(255 * (dot == "0") for dot in "".join(rows)))
    return ImageOps.scale(ImageOps.expand(picture, 4, 255), 4, Image.Resampling.NEAREST)
