"""B(n): the least that any Python card script pays. Run as `baseline.py FONTS N FILE`."""

import sys

import jinja2  # noqa: F401
import pypdf  # noqa: F401
import yaml  # noqa: F401
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

fonts, count, file = sys.argv[1], int(sys.argv[2]), sys.argv[3]
for weight in ("Regular", "Bold"):
    pdfmetrics.registerFont(TTFont(weight, f"{fonts}/SourceSans3-{weight}.ttf"))
canvas = Canvas(file)
for card in range(count):
    x, y = 45 + 252 * (card % 2), 420 - 360 * (card // 2 % 2)
    canvas.setFont("Bold", 20)
    canvas.drawString(x + 20, y + 325, f"Card {card}")
    for fragment in range(5):
        canvas.rect(x + 60, y + 260 - 45 * fragment, 130, 36)
        canvas.drawCentredString(x + 125, y + 271 - 45 * fragment, "L K R")
    canvas.setFont("Regular", 9)
    canvas.drawString(x + 20, y + 45, "Four leaves, three keys and two rings.")
    canvas.drawString(x + 20, y + 30, "Every fragment reads from left to right.")
    if card % 4 == 3:
        canvas.showPage()
canvas.save()
