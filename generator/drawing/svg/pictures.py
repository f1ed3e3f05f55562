"""A publisher's pictures for a browser. Each is an image with a data: address, where no script can run."""

import base64
import io
from functools import lru_cache

from generator.inputs.art import ArtFile

_MOST_PIXELS = 1600


def picture_id(picture: ArtFile) -> str:
    return f"picture-{picture.content.digest}"


@lru_cache(maxsize=32)
def picture_symbol(picture: ArtFile, grey: bool) -> str:
    content, name = picture.content, picture_id(picture)
    kind, data = "svg+xml", content.svg
    if not data:
        image = content.pixels(min(picture.most_pixels, _MOST_PIXELS))
        if grey:
            image = image.convert("LA" if image.has_transparency_data else "L")
        kind = "jpeg" if content.photo else "png"
        image.save(file := io.BytesIO(), kind, quality=88)
        data = file.getvalue()
    width, height = (f"{side:g}" for side in content.size)
    greying = used = ""
    if grey and content.svg:
        matrix = '<feColorMatrix type="saturate" values="0"/>'
        greying = f'<filter id="grey-{name}" color-interpolation-filters="sRGB">{matrix}</filter>'
        used = f' filter="url(#grey-{name})"'
    return (
        f'{greying}<symbol id="{name}" viewBox="0 0 {width} {height}" preserveAspectRatio="xMidYMid slice">'
        f'<image width="{width}" height="{height}"{used} '
        f'href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/></symbol>'
    )
