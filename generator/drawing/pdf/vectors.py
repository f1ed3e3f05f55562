"""Copies the first page of a PDF as a form, in a palette's colours, with nothing that it does not draw."""

import io
import logging
from typing import Any

from pypdf import PdfReader, Transformation
from pypdf.generic import BooleanObject, ContentStream, FloatObject, NameObject, PdfObject, StreamObject

from generator.drawing.pdf.objects import Stream, image_object, x_object
from generator.drawing.pdf.palette import SPACES, Palette, Parts

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # what it cannot copy is rendered instead

_UNDRAWN = ("/Length", "/Metadata", "/OC", "/PieceInfo", "/StructParent")
_MARKS = (b"BMC", b"BDC", b"EMC", b"MP", b"DP")  # the picture's own tags would break those of our page
_COLOURS = (b"g", b"rg", b"k", b"sc", b"scn")
_OPERATORS = {1: b"g", 3: b"rg", 4: b"k"}
_PLAIN_SPACES = (*SPACES.values(), "/CalGray", "/CalRGB", "/ICCBased")
_RESOURCES = {b"Do": "/XObject", b"Tf": "/Font", b"gs": "/ExtGState", b"sh": "/Shading"}
_RESOURCES |= {b"scn": "/Pattern", b"SCN": "/Pattern"}


class UncopyableError(Exception):
    """The page would not look the same."""


def page_as_form(pdf: bytes, palette: Palette) -> Stream:
    reader = PdfReader(io.BytesIO(pdf))
    page: Any = reader.pages[0]
    crop, media = page.cropbox, page.mediabox
    left, bottom = max(crop.left, media.left), max(crop.bottom, media.bottom)
    right, top = min(crop.right, media.right), min(crop.top, media.top)
    unit = Transformation().translate(-left, -bottom).scale(1 / (right - left), 1 / (top - bottom))
    unit = unit.translate(-0.5, -0.5).rotate(-page.rotation).translate(0.5, 0.5)
    entries = {"/BBox": [left, bottom, right, top], "/Matrix": [round(float(each), 9) for each in unit.ctm]}
    layers: Any = reader.root_object.get("/OCProperties")
    copier = _Copier(palette, layers["/D"] if layers else {})
    return copier.form(page["/Contents"], page["/Resources"], entries)


def _require(holds: object) -> None:
    if not holds:
        raise UncopyableError


def _family(space: Any) -> str:
    space = space.get_object()
    return str(space[0] if isinstance(space, list) else space)


def _embedded(font: Any) -> bool:
    described = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    keys = described["/FontDescriptor"] if "/FontDescriptor" in described else ()  # noqa: SIM401
    return "/CharProcs" in font or any(key.startswith("/FontFile") for key in keys)


class _Copier:
    def __init__(self, palette: Palette, layers: Any) -> None:
        self._palette, self._layers = palette, layers
        self._streams: dict[Any, Stream] = {}

    def form(self, stream: Any, resources: Any, entries: dict[str, Any]) -> Stream:
        content, recolours = ContentStream(stream, None, "bytes"), self._palette.recolours
        used: dict[str, dict[str, Any]] = {}
        if "/ColorSpace" in resources and not recolours:
            used["/ColorSpace"] = resources["/ColorSpace"]
        kept = []
        for operands, operator in content.operations:
            kind = _RESOURCES.get(operator)
            name = next((each for each in operands if isinstance(each, str)), "") if kind else ""
            if operator == b"BDC" and operands[0] == "/OC":
                self._require_shown(resources["/Properties"][operands[1]])
            if operator in _MARKS or (kind == "/Font" and not _embedded(resources[kind][name])):
                continue  # nothing is set in such a font, or the picture would have come as pixels
            if kind and name:
                if name not in used.setdefault(kind, {}):
                    used[kind][name] = self._resource(kind, resources[kind][name], resources)
            elif recolours and operator.lower() in _COLOURS:
                parts = self._colour(operands)
                fill = _OPERATORS[len(parts)]
                operands = list(map(FloatObject, parts))
                operator = fill if operator.islower() else fill.upper()
            elif recolours and operator.lower() == b"cs":
                named = "/ColorSpace" in resources and operands[0] in resources["/ColorSpace"]
                family = _family(resources["/ColorSpace"][operands[0]] if named else operands[0])
                _require(family in (*_PLAIN_SPACES, "/Pattern"))
                operands = [NameObject("/Pattern" if family == "/Pattern" else "/DeviceGray")]
            _require(not (recolours and operator == b"INLINE IMAGE"))
            kept.append((operands, operator))
        content.operations = kept
        # By /Picture, preflight knows that its numbers spell no answer.
        entries = {"/Subtype": "/Form", "/Picture": 1, "/Resources": used, **entries}
        return x_object(content.get_data(), self._plain(entries))

    def _require_shown(self, layer: Any) -> None:
        """The copy has no layers, so one that is hidden in any way would show."""
        layers, name = self._layers, layer.indirect_reference
        on, off = (key in layers and name in layers[key] for key in ("/ON", "/OFF"))
        _require(layer["/Type"] == "/OCG" and not off and (on or layers.get("/BaseState") != "/OFF"))
        _require("/OFF" not in str(self._plain(layer.get("/Usage"))))

    def _plain(self, value: Any) -> Any:
        """With nothing of pypdf's left in it."""
        value = value.get_object() if isinstance(value, PdfObject) else value
        if isinstance(value, StreamObject):
            if (key := value.indirect_reference) not in self._streams:
                # The base class gives the data as the file has it, still compressed.
                self._streams[key] = Stream(self._plain(dict(value)), StreamObject.get_data(value))
            return self._streams[key]
        if isinstance(value, dict):
            return {key: self._plain(item) for key, item in value.items() if key not in _UNDRAWN}
        if isinstance(value, list | tuple):
            return list(map(self._plain, value))
        if isinstance(value, PdfObject):
            value.write_to_stream(written := io.BytesIO())
            return written.getvalue()
        return value

    def _colour(self, parts: Any) -> Parts:
        return tuple(round(float(part), 3) for part in self._palette.colour(tuple(map(float, parts))))

    def _resource(self, kind: str, value: Any, resources: Any) -> Any:
        if "/OC" in value:
            self._require_shown(value["/OC"])
        if kind == "/XObject" and value["/Subtype"] == "/Form":
            entries = {key: value[key] for key in ("/BBox", "/Matrix") if key in value}
            if "/Group" in value:
                entries["/Group"] = {key: each for key, each in value["/Group"].items() if key != "/CS"}
            return self.form(value, value["/Resources"] if "/Resources" in value else resources, entries)  # noqa: SIM401
        if self._palette.recolours:
            # Overprinting and blend modes add inks together, and a drawn font may have colours of its own.
            overprints = any(value.get(key) == BooleanObject(True) for key in ("/OP", "/op"))
            _require(
                not overprints and value.get("/BM", "/Normal") == "/Normal" and "/CharProcs" not in value
            )
            _require(kind != "/ExtGState" or value.get("/SMask", "/None") == "/None")  # it may hold RGB
            if kind == "/Shading":
                return self._shading(value)
            if kind == "/Pattern":
                return {**value, "/Shading": self._shading(value["/Shading"])}
            if kind == "/XObject" and "/ColorSpace" in value:
                _require(
                    _family(value["/ColorSpace"]) in (*_PLAIN_SPACES, "/Indexed") and "/Mask" not in value
                )
                image = value.decode_as_image()
                return image_object(self._palette.pixels(image), image)
        return value

    def _shading(self, shading: Any) -> dict[str, Any]:
        _require(shading["/ShadingType"] in (2, 3) and _family(shading["/ColorSpace"]) in _PLAIN_SPACES)
        kept = {key: value for key, value in shading.items() if key != "/Background"}
        space = SPACES[len(self._colour([0]))]
        return kept | {"/ColorSpace": space, "/Function": self._blend(shading["/Function"])}

    def _blend(self, function: Any) -> dict[str, Any]:
        """A gradient's colours. Between two that keep to the limit on ink, all do."""
        kept = {key: value for key, value in function.items() if key != "/Range"}
        if function["/FunctionType"] == 3:
            return kept | {"/Functions": [self._blend(each.get_object()) for each in function["/Functions"]]}
        return kept | {end: self._colour(function[end]) for end in ("/C0", "/C1")}
