"""A publisher's pictures for a browser. Each is an image with a data: address, where no script can run."""

from generator.caches import cached
from generator.inputs.art import ArtFile

_MOST_PIXELS = 1600


def picture_id(picture: ArtFile) -> str:
    return f"picture-{picture.content.digest}"


@cached(32)
def picture_symbol(picture: ArtFile, grey: bool) -> str:
    content, name = picture.content, picture_id(picture)
    across, down = (min(side, _MOST_PIXELS) for side in picture.most_pixels)
    with picture.blamed():
        address = content.address((across, down), grey)
    width, height = (f"{side:g}" for side in content.size)
    greying = used = ""
    if grey and content.svg:
        matrix = '<feColorMatrix type="saturate" values="0"/>'
        greying = f'<filter id="grey-{name}" color-interpolation-filters="sRGB">{matrix}</filter>'
        used = f' filter="url(#grey-{name})"'
    return (
        f'{greying}<symbol id="{name}" viewBox="0 0 {width} {height}" preserveAspectRatio="xMidYMid slice">'
        f'<image width="{width}" height="{height}"{used} href="{address}"/></symbol>'
    )
