"""Reads a picture made of pixels as a browser does, and keeps no more of them than a page can show."""

import io
import math
import re
from functools import partial
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps, PngImagePlugin
from PIL.JpegImagePlugin import JpegImageFile

from generator.inputs.art.content import Content, Pixels, check_pixels, fitted
from generator.problems import Problem, warning

# Editors keep their history in a PNG's text, and Pillow would stop at 1 MB of it.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
_SRGB_PRIMARIES = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
# Pillow brings these depths to 8 bits, but leaves their see-through colour as it was.
_KEY_SCALES = {"L;2": 85, "L;4": 17}
_LANCZOS = Image.Resampling.LANCZOS


def read_pixels(data: bytes, most: Pixels) -> Content:
    # `Image.open` has a limit on pixels that would speak before ours. Only an SVG brings other kinds.
    kinds: dict[bytes, Any] = {b"\x89P": PngImagePlugin.PngImageFile, b"\xff\xd8": JpegImageFile}
    with kinds.get(data[:2], partial(Image.open, formats=("WEBP", "GIF", "BMP")))(io.BytesIO(data)) as file:
        check_pixels(*file.size)
        file.draft(None, fitted(file.size, (max(most), max(most))))
        _scale_key(file)
        turn = file.getexif().get(ExifTags.Base.Orientation, 1)
        own = _reduced(file, fitted(file.size, (most[1], most[0]) if turn in (5, 6, 7, 8) else most))
    own.getexif()[ExifTags.Base.Orientation] = turn
    ImageOps.exif_transpose(own, in_place=True)
    cicp = re.search(rb"\0\0\0\x04cICP(?!\x01\x0d)", data[: data.find(b"IDAT")])  # Pillow passes over it
    image, warnings = _in_srgb(own, file.info, bool(cicp))
    image.info.clear()
    draw, inks = partial(image.resize, resample=_LANCZOS), own if own.mode == "CMYK" else None
    return Content(image.size, draw, photo=isinstance(file, JpegImageFile), inks=inks, warnings=warnings)


def _scale_key(file: Any) -> None:
    if "transparency" in file.info and file.format == "PNG":
        key, depth = file.info["transparency"], file.tile[0].args
        if depth == "RGB;16B":
            file.info["transparency"] = tuple(part >> 8 for part in key)
        elif depth in _KEY_SCALES:
            file.info["transparency"] = key * _KEY_SCALES[depth]


def _reduced(image: Image.Image, size: Pixels) -> Image.Image:
    """A strip at a time, so that there is never a second copy of the whole. The file's notes stay behind."""
    step = max(min(image.width // size[0], image.height // size[1]), 1)
    mode = "CMYK" if image.mode == "CMYK" else "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(image.width / step), math.ceil(image.height / step)))
    for row in range(0, small.height, 64):
        strip = image.crop((0, row * step, image.width, min((row + 64) * step, image.height)))
        strip = _in_8_bits(strip) if strip.mode == "I;16" else strip
        small.paste(strip.convert(mode).reduce(step), (0, row))
    whole = (0, 0, image.width / step, image.height / step)
    image.close()
    return small.resize(size, _LANCZOS, whole)


def _in_8_bits(grey: Image.Image) -> Image.Image:
    """Converting 16 bits would clip them."""
    key, levels = grey.info.get("transparency", -1), grey.convert("I")
    shown = ImageMath.lambda_eval(lambda v: (v["levels"] != key) * 255, levels=levels)
    return Image.merge("LA", [levels.point(lambda level: level / 257).convert("L"), shown.convert("L")])


def _in_srgb(own: Image.Image, info: dict[Any, Any], cicp: bool) -> tuple[Image.Image, tuple[Problem, ...]]:
    image, unread = own.convert("RGB") if own.mode == "CMYK" else own, ""
    if "icc_profile" in info:
        try:
            profile = ImageCms.ImageCmsProfile(io.BytesIO(info["icc_profile"] or b""))
            mode = {"GRAY": "L", "CMYK": "CMYK"}.get(profile.profile.xcolor_space, "RGB")
            bands = image.split()
            fits = bands[0] == bands[1] if mode == "L" else (mode == "CMYK") == (own.mode == "CMYK")
            if fits:  # a browser passes over one that does not
                transform = ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
                image = Image.merge(image.mode, (*transform.apply(own.convert(mode)).split(), *bands[3:]))
        except (OSError, ValueError, ImageCms.PyCMSError):
            unread = "a damaged colour profile"
    elif cicp:
        unread = "a video's colour space (cICP), but no profile"
    elif "srgb" not in info:
        if not math.isclose(gamma := info.get("gamma") or 1 / 2.2, 1 / 2.2, rel_tol=0.05):
            curve = [_encoded((level / 255) ** (1 / gamma)) for level in range(256)]
            image = image.point(curve * 3 + list(range(256)) * (image.mode == "RGBA"))
        if math.dist(info.get("chromaticity", _SRGB_PRIMARIES), _SRGB_PRIMARIES) > 0.02:
            unread = "primary colours of its own (cHRM), but no profile"
    summary = f"has {unread}, so its colours are taken to be sRGB"
    return image, (warning("unsupported", summary, "Export it again in sRGB."),) if unread else ()


def _encoded(light: float) -> int:
    """By sRGB's curve."""
    return round(255 * (12.92 * light if light < 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055))
