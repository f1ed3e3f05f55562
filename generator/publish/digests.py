"""A digest of each card's face, answer and hints in a file, by which `revel diff` tells what changed.

Text counts, however it is broken into lines, and so does a card's picture. Clues that are drawn as shapes
count through the seal.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from generator.drawing.layout.marks import Box, Placed, Shape, Text
from generator.proof.cards import digest
from generator.publish.manifest import Digests

Texts = dict[str, list[str]]  # all that is inside one labelled box, by the innermost label round it
LABELS = ("card", "answer", "hint", "index")  # the last is a card's row in the index of hints


def labelled(boxes: Iterable[Box]) -> Iterator[tuple[str, Texts]]:
    for box in boxes:
        if box.label in LABELS:
            texts: Texts = defaultdict(list)
            _gather(box, box.label, texts)
            yield box.label, texts
        else:
            yield from labelled([mark.box for mark in box.marks if type(mark) is Placed])


def _gather(box: Box, label: str, texts: Texts) -> None:
    for mark in box.marks:
        if type(mark) is Placed:
            _gather(mark.box, mark.box.label or label, texts)
        elif type(mark) is Text:
            texts[label].append(mark.text)
        elif label == "picture" and type(mark) is Shape and mark.picture:
            texts[label].append(mark.picture.content.digest)


def digests_of(found: Iterable[tuple[str, Texts]]) -> Digests:
    parts: dict[tuple[str, str], list[dict[str, str]]] = defaultdict(list)  # a long answer has several
    hints, numbers = {}, {}
    for label, texts in found:
        # A card's foot names the version, which is no change to the card.
        said = {name: "".join("".join(runs).split()) for name, runs in texts.items() if name != "foot"}
        if label == "hint":
            hints[said.get("number")] = said.get("hint")
        elif label == "index":
            numbers[said["code"]] = texts["number"]
        elif label == "answer":
            parts[label, said["code"]].append(said)
        elif "code" in said:  # the rules may show a card too, before the card itself
            parts[label, said["code"]] = [said]
    digests: Digests = defaultdict(dict)
    for (label, code), each in parts.items():
        text = {name: "".join(part.get(name, "") for part in each) for name in set().union(*each)}
        digests[label][code] = f"{digest(text)[:8]} {each[0].get('seal', '')}"
    for code, own in numbers.items():
        digests["hints"][code] = " ".join([digest([hints.get(number) for number in own])[:8], *own])
    return dict(digests)
