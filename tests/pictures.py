"""Small pictures and press profiles, made on the spot, and a project that uses them."""

import io
import itertools
import struct

from PIL import Image, ImageCms
from reportlab.pdfgen.canvas import Canvas

from tests.helpers import GOOD, ribbon_pack, write


def project_with(theme, series="", **files):
    """One classic card. A file's last underscore stands for its dot."""
    write(f"name: Test\nversion: 1\n{series}", "content/series.yaml")
    ribbon_pack(f"code: A1, fragments: {GOOD}", name="content/pack.yaml")
    write(theme, "templates/ribbon-remnants/theme.yaml")
    for name, data in files.items():
        write(data, "templates/art/" + ".".join(name.rsplit("_", 1)))


def svg(body, before=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {names} viewBox="0 0 100 140">{body}</svg>'


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def pdf(draw, size=(100, 140)):
    canvas = Canvas(io.BytesIO(), size)
    draw(canvas)
    canvas.showPage()
    return canvas.getpdfdata()


def heavy_profile():
    """An ICC profile of no real press. It keeps all its colours under black, so dark ones pass 300%."""
    lab, srgb = ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB")
    steps = [round(step * 255 / 8) for step in range(9)]
    bands = zip(*itertools.product(steps, repeat=3), strict=True)
    grid = Image.merge("LAB", [Image.frombytes("L", (9**3, 1), bytes(band)) for band in bands])
    colours = ImageCms.buildTransform(lab, srgb, "LAB", "RGB").apply(grid)
    inks = b"".join(
        bytes([*(255 - part for part in colour), 255 - max(colour)])
        for colour in (colours.getpixel((at, 0)) for at in range(9**3))
    )
    corners = b"".join(bytes([0 if any(on) else 255, 128, 128]) for on in itertools.product((0, 1), repeat=4))

    def table(given, made, points, values):
        identity, line = struct.pack(">9i", *(65536 * (at % 4 == 0) for at in range(9))), bytes(range(256))
        return (
            b"mft1\0\0\0\0" + bytes([given, made, points, 0]) + identity + line * given + values + line * made
        )

    tags = {b"B2A0": table(3, 4, 9, inks), b"A2B0": table(4, 3, 2, corners)}
    return icc(b"prtrCMYKLab ", tags)


def icc(kind, tags):
    index, body, start = b"", b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        index += struct.pack(">4sII", name, start + len(body), len(data))
        body += data
    head = struct.pack(">I4xI12s12x4s28x3i", start + len(body), 0x2100000, kind, b"acsp", 63190, 65536, 54061)
    return head.ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body


LINEAR_GREY = icc(b"mntrGRAYXYZ ", {b"kTRC": b"curv" + struct.pack(">4xIH2x", 1, 256)})
