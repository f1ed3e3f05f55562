"""Small signs that the rules' pictures share."""

from generator.drawing.layout.marks import Artwork
from generator.drawing.layout.shapes import circle, curves

TICK = Artwork(
    10,
    10,
    [
        circle(5, 5, 4.7, fill="solid", stroke="accent"),
        *curves("M2.7 5.2 L4.4 7 L7.4 3.2", stroke="on_solid", weight=1.2),
    ],
)
CROSS = Artwork(
    10,
    10,
    [
        circle(5, 5, 4.7, fill="paper", stroke="text"),
        *curves("M3 3 L7 7 M7 3 L3 7", stroke="text", weight=1.2),
    ],
)
SCISSORS = Artwork(
    14,
    8,
    [
        *(circle(2, y, 1.5, stroke="text", weight=0.6) for y in (1.9, 6.1)),
        *curves("M3.4 2.5 L13.4 6.4 M3.4 5.5 L13.4 1.6", stroke="text", weight=0.8),
    ],
)
PENCIL = [
    *curves("M0 0 L3.4 -1.2 L24 -1.2 L24 1.2 L3.4 1.2 Z", fill="paper", stroke="accent", weight=0.35),
    *curves("M3.4 -1.2 L21 -1.2 L21 1.2 L3.4 1.2 Z", fill="wash", stroke="accent", weight=0.35),
    *curves("M0 0 L1.3 -0.45 L1.3 0.45 Z", fill="text"),
]
