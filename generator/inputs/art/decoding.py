"""A picture's bytes to its content. The kind is told from the bytes, whatever the file is called."""

import hashlib
import io
import re
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps

from generator.inputs.art.content import Content, check_pixels, opaque_if_it_is, open_pixels, rendered
from generator.problems import Problem, Refusal, warning

_PIXELS = (b"\x89PNG", b"\xff\xd8\xff")


def decode(data: bytes, most: int) -> Content:
    """Pixels are cut down to `most` a side."""
    digest = hashlib.sha256(b"%d %b" % (most, data)).hexdigest()[:12]
    try:
        if data.startswith(_PIXELS):
            return _pixels(data, digest, most)
        if b"%PDF-" in data[:1024]:
            return _pdf(data, digest, most)
        if re.match(rb"[\xef\xbb\xbf\xff\xfe\0\s]*<", data):
            from generator.inputs.art.svg import read_svg

            return read_svg(data, digest)
    except Refusal:
        raise
    except Exception as error:  # a damaged file can fail anywhere inside its library
        remedy = "Export it again, with no password, from the program that made it."
        raise Refusal(Problem("io", "is damaged or locked, and cannot be read", remedy)) from error
    raise Refusal(Problem("io", "is not a PNG, JPEG, SVG or PDF file", "Export it as one of those."))


def _pixels(data: bytes, digest: str, most: int) -> Content:
    opened = open_pixels(data)
    opened.draft(None, (most, most))
    image = _in_srgb(ImageOps.exif_transpose(opened))
    image.thumbnail((most, most), Image.Resampling.LANCZOS)
    image.info.clear()  # a phone's photo says where it was taken
    return Content(image.size, digest, image, photo=opened.format != "PNG")


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip
        image = image.point(lambda level: level / 257).convert("L")
    plain = image.convert("RGBA")
    with suppress(OSError, ImageCms.PyCMSError):  # with no profile that fits it, it is taken to be sRGB
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info.get("icc_profile") or b""))
        source = image if image.mode == "CMYK" else plain.convert("RGB")
        transform = ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), source.mode, "RGB")
        plain = Image.merge("RGBA", (*transform.apply(source).split(), plain.getchannel("A")))
    return opaque_if_it_is(plain)


def _pdf(data: bytes, digest: str, most: int) -> Content:
    import pypdfium2
    from pypdfium2 import raw

    warnings, fonts_embedded = [], True
    with pypdfium2.PdfDocument(data) as document:
        if len(document) > 1:
            summary = f"has {len(document)} pages, and only the first is used"
            warnings.append(warning("io", summary, "Export just the page that you want."))
        page = document[0]
        size, things = page.get_size(), list(page.get_objects())
        for thing in things:
            if thing.type == raw.FPDF_PAGEOBJ_IMAGE:
                check_pixels(*thing.get_px_size())
            elif thing.type == raw.FPDF_PAGEOBJ_TEXT:
                fonts_embedded &= raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(thing)) == 1
    if not things:
        raise Refusal(Problem("io", "has nothing on its first page", "Export it again."))
    if fonts_embedded:
        return Content(size, digest, pdf=data, warnings=tuple(warnings))
    summary = "does not hold its fonts, so it is printed as pixels, in a stand-in font"
    warnings.append(warning("glyph", summary, "Export it with its fonts embedded, or its text as outlines."))
    image = rendered(data, most)
    return Content(image.size, digest, image, warnings=tuple(warnings))
