"""Packs' and cards' titles among other words, as in a list of contents."""

from generator.drawing.layout.pen import Pen


def able_to_set(text: str, pen: Pen, style: str) -> tuple[Pen, str]:
    """As given; or the titles' font at that size, if the text has letters that only it is sure to have."""
    if not pen.style(style).font.lacks(text):
        return pen, style
    return pen.at_scale(pen.style(style).size / pen.theme.styles["card_title"].size), "card_title"
