"""PNG files for `lab image`."""

import io

from PIL import Image, ImageDraw


def png(image, **options):
    file = io.BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()


def drawing(width, height):
    """A disc and a bar on a ground, in greys of which none fills half of it."""
    image = Image.new("L", (width, height), 200)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, height * 2 // 3, width, height), fill=90)
    pen.ellipse((width // 5, height // 8, width * 4 // 5, height * 3 // 4), fill=17)
    return image
