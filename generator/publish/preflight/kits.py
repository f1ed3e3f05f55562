"""Holds one kit's files against one another: cards, guides, images, and the pages that should be safe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from PIL import Image, ImageChops
from zlib_ng import zlib_ng

from generator.documents.roles import ROLES, CardImages, Interior, Worksheets
from generator.problems import Problem, listed
from generator.publish.manifest import Entry
from generator.publish.preflight.finale import finale_faults
from generator.publish.preflight.findings import Fault, Likeness, Sealed, Shown
from generator.publish.preflight.spoilers import leaks

_TOLERANCE = 70  # grey levels: more than CMYK shifts a colour, less than ink differs from paper


class KitCheck:
    def __init__(self, files: Sequence[tuple[Entry, Shown]]) -> None:
        self.matched: set[str] = set()
        self._files = files
        self._cards: dict[str, tuple[Sealed, Entry]] = {}  # as each was first met
        self._practice = {code for _, shown in files for code in shown.practice}

    def problems(self) -> Iterator[Problem]:
        yield from self._same_cards()
        yield from self._guides()
        yield from self._all_there("card")
        yield from self._all_there("answer")
        yield from self._images()
        yield from self._finales()
        yield from self._worksheets()
        rows = (each for _, shown in self._files for each in (*shown.solved, *shown.answers))
        secrets = {each.row for each in rows if each.code in self._cards and each.code not in self._practice}
        # A card's received row, or its position numbers, may be an answer by chance, and no spoiler.
        secrets.difference_update(*(shown.clues for _, shown in self._files))
        for entry, shown in self._files:
            yield from (fault.of(entry) for fault in leaks(entry, shown.exposed, secrets))

    def _same_cards(self) -> Iterator[Problem]:
        for entry, shown in self._files:
            for card in shown.solved:
                first, file = self._cards.setdefault(card.code, (card, entry))
                if first.seal != card.seal:
                    yield _misprint(f"the card differs from the one in {_name(file)}", entry, card.code)

    def _guides(self) -> Iterator[Problem]:
        guided: dict[str, Entry] = {}
        for entry, shown in self._files:
            for answer in shown.answers:
                guided.setdefault(answer.code, entry)
                if answer.code in self._cards:
                    yield from (fault.of(entry) for fault in self._match(answer))
        # The practice card's answer is in the rules, so it needs no guide.
        if alone := [code for code in self._cards if code not in guided and code not in self._practice]:
            summary = f"could not check {_some(alone)} against a guide: none here gives an answer"
            yield _unchecked(summary, "Build `answers` into this folder too.", self._cards[alone[0]][1])
        if alone := [code for code in guided if code not in self._cards and code not in self._practice]:
            summary = f"could not check the answer to {_some(alone)}: no sound card here has that code"
            yield _unchecked(summary, "Build `kit` into this folder too.", guided[alone[0]])

    def _match(self, answer: Sealed) -> Iterator[Fault]:
        card, _ = self._cards[answer.code]
        if answer.row != card.row:
            yield Fault("wrong-answer", "the guide's answer is not the printed card's solution", card.code)
        elif answer.seal != card.seal:
            yield Fault("misprint", "the answer's seal is not its card's", card.code)
        else:
            self.matched.add(card.code)

    def _all_there(self, piece: str) -> Iterator[Problem]:
        """Each file, or set of volumes, shows every card that any other does. Reprints are partial."""
        whole = [(entry, shown) for entry, shown in self._files if not entry.reprint]
        every = {code for _, shown in whole for code in shown.codes}
        sets: dict[object, list[tuple[Entry, Shown]]] = defaultdict(list)
        for entry, shown in whole:
            if piece in ROLES[entry.role].shows and not isinstance(ROLES[entry.role], Worksheets):
                sets[entry.role, entry.paper, entry.edition, entry.card_size, entry.trim].append(
                    (entry, shown)
                )
        for volumes in sets.values():
            codes = {code for _, shown in volumes for code in shown.complete[piece]}
            if isinstance(ROLES[volumes[0][0].role], Interior):  # a practice card is at most in its rules
                codes |= {*self._practice, ""}
            if (lacking := sorted(every - codes)) or not codes:
                yield _misprint(f"it shows no {piece} for {_some(lacking or ['any code'])}", volumes[0][0])

    def _worksheets(self) -> Iterator[Problem]:
        """Every worksheet of an edition, and its key, has the same puzzles in the same places."""
        firsts: dict[str, tuple[Entry, Shown]] = {}
        for entry, shown in self._files:
            if isinstance(ROLES[entry.role], Worksheets):
                first, known = firsts.setdefault(f"{entry.edition} {entry.reprint}", (entry, shown))
                if known.sheets != shown.sheets:
                    remedy = "Build the worksheets and their key together, with the same options."
                    yield Fault("misprint", f"its sheets are not those of {_name(first)}", None, remedy).of(
                        entry
                    )

    def _finales(self) -> Iterator[Problem]:
        rows, messages = (
            {code: card.row for code, (card, _) in self._cards.items()},
            defaultdict[str, set[str]](set),
        )
        for seal, message in (each for _, shown in self._files for each in shown.messages.items()):
            messages[seal].add(message)
        for entry, shown in self._files:
            yield from (fault.of(entry) for fault in finale_faults(shown.ciphers, messages, rows))

    def _images(self) -> Iterator[Problem]:
        """A card's image has no text to read, so it is compared with the same face in a file that has."""
        faces = {
            (entry.role, entry.edition, entry.card_size, face): (likeness, entry)
            for entry, shown in self._files
            for face, likeness in shown.faces.items()
        }
        alone = []
        for entry, shown in self._files:
            if isinstance(role := ROLES[entry.role], CardImages):
                [(face, likeness)] = shown.faces.items()
                if not (twin := faces.get((role.twin, entry.edition, entry.card_size, face))):
                    alone.append((entry, role.twin))
                elif _differ(likeness, twin[0]):
                    yield _misprint(f"the image is not the face in {_name(twin[1])}", entry, entry.code)
        if alone:
            summary = (
                f"could not check the clues in this and {len(alone) - 1} other images, only size and checksum"
            )
            yield _unchecked(
                summary, f"Build `{alone[0][1]}` at the same --card-size to compare with.", alone[0][0]
            )


def _differ(*pair: Likeness) -> bool:
    one, other = (
        Image.frombytes("L", (width, height), zlib_ng.decompress(data)) for width, height, data in pair
    )
    return one.size != other.size or any(ImageChops.difference(one, other).histogram()[_TOLERANCE:])


def _misprint(summary: str, entry: Entry, code: str | None = None) -> Problem:
    return Fault("misprint", summary, code).of(entry)


def _unchecked(summary: str, remedy: str, entry: Entry) -> Problem:
    return Fault("unchecked", summary, None, remedy).of(entry)


def _name(entry: Entry) -> str:
    return entry.path.rpartition("/")[2]


def _some(codes: Sequence[str]) -> str:
    return listed(codes if len(codes) <= 10 else [*codes[:9], f"{len(codes) - 9} more"])
