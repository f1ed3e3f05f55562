"""Damages a copy of built files, with a library that did not write them, and makes the manifest agree."""

import hashlib
import io
import json
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pikepdf
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.publish.preflight import preflight
from tests.helpers import GOOD, build, pick, ribbon_pack

ANSWERS = {"P": "KRKLRLLLK", "A": "LLLRKKLKR", "B": "KKLLKRRLL"}
CARDS = (
    f"code: P, practice: true, fragments: {GOOD}",
    "code: A, fragments: [RKK, LKR, LRK, KLK, LLL]",
    "code: B, fragments: [KLL, RRL, LKR, RLL, KKL]",
)


def built(tmp_path_factory, roles, *options, cards=CARDS, pack=None):
    """A folder for a module's tests to copy from. `pack` is its text, if it is not of ribbon `cards`."""
    folder = tmp_path_factory.mktemp("pristine")
    file = ribbon_pack(*cards, name=folder / "pack.yaml")
    if pack:
        file.write_text(pack, "utf-8")
    build(file, "--only", roles, "--paper", "a4", *options, out=folder / "out")
    return folder / "out"


class Copy:
    """In `out`, with only the files of these roles, since each that is read takes time."""

    def __init__(self, pristine, *roles, keep=lambda entry: True):
        self.listing = json.loads((pristine / "manifest.json").read_text("utf-8"))
        self.listing["files"] = [
            entry for role in roles for entry in pick(self.listing["files"], role=role) if keep(entry)
        ]
        for entry in self.listing["files"]:
            Path("out", entry["path"]).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(pristine / entry["path"], Path("out", entry["path"]))

    def entry(self, role, **wanted):
        return pick(self.listing["files"], role=role, **wanted)[0]

    def path(self, role, **wanted):
        return Path("out", self.entry(role, **wanted)["path"])

    @contextmanager
    def file(self, role, **wanted):
        yield (path := self.path(role, **wanted))
        self.entry(role, **wanted)["sha256"] = hashlib.sha256(path.read_bytes()).hexdigest()

    @contextmanager
    def pdf(self, role, **saving):
        with self.file(role) as path, pikepdf.open(io.BytesIO(path.read_bytes())) as pdf:
            yield pdf
            pdf.save(path, **saving)
            self.entry(role)["pages"] = len(pdf.pages)

    def substitute(self, role, pattern, new, **wanted):
        """Once, in a file of text."""
        with self.file(role, **wanted) as path:
            text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1)
            assert count
            path.write_text(text, "utf-8")

    def report(self, strict=False):
        Path("out/manifest.json").write_text(json.dumps(self.listing))
        return preflight(Path("out"), strict)

    def errors(self, strict=False):
        return [said(each) for each in self.report(strict).problems if each.severity == "error"]


def said(problem):
    return f"{problem.kind}{f' {problem.code}' if problem.code else ''}: {problem.summary}"


def draw(page, content):
    """Before all else, so in the page's own coordinates."""
    page.Contents.write(f"q {content} Q\n".encode() + page.Contents.read_bytes())


def replace(page, old, new):
    content = page.Contents.read_bytes()
    assert old.encode() in content
    page.Contents.write(content.replace(old.encode(), new.encode()))


def labelled(label, content=""):
    return f"/Revel <</Label /{label}>> BDC {content} EMC"


@cache
def _with_a_font():
    registerFont(TTFont("damage", "Vera.ttf", asciiReadable=True))
    canvas = Canvas(data := io.BytesIO(), initialFontName="damage")
    canvas.drawString(0, 0, "".join(map(chr, range(32, 127))))
    canvas.save()
    return pikepdf.open(data)


def text(pdf, page, words, at="100 100"):
    """Content that draws any ASCII, which the page's own fonts may lack."""
    [font] = _with_a_font().pages[0].Resources.Font.values()
    page.Resources.Font["/Added"] = pdf.copy_foreign(font)
    return f"BT {at} Td /Added 6 Tf <{words.encode().hex()}> Tj ET"


def retype(pdf, label, *new, code="A", spoken=None):
    """Gives new text to the first stretches with this label on the card or answer with that code."""
    for each, words in enumerate(new):
        page, content, begin = _piece(pdf, code)
        start = [
            found.end() for found in re.finditer(f"/Label /{label}>> BDC", content) if found.end() > begin
        ]
        end, depth = start[each], 1
        while depth:
            mark = re.compile(r"\b(B[DM]C|EMC)\b").search(content, end)
            end, depth = mark.end(), depth + (-1 if mark[0] == "EMC" else 1)
        drawn = text(pdf, page, words, re.compile(r"BT (\S+ \S+) Td").search(content, start[each])[1])
        drawn = f"/Span <</ActualText ({spoken})>> BDC {drawn} EMC" if spoken else drawn
        page.Contents.write(f"{content[: start[each]]} {drawn} EMC{content[end:]}".encode("latin-1"))


def _piece(pdf, code):
    """They are drawn in the pack's order."""
    contents = [(page, page.Contents.read_bytes().decode("latin-1")) for page in pdf.pages]
    pieces = [
        (page, content, found.start())
        for page, content in contents
        for found in re.finditer("/Label /(card|answer)>>", content)
    ]
    return pieces[code] if isinstance(code, int) else pieces[list(ANSWERS).index(code) - len(ANSWERS)]
