"""Solves the cards on a file's pages again, and reads its answers."""

from collections.abc import Sequence

from generator.documents.roles import Role
from generator.games.game import AnyGame, Printed
from generator.games.puzzle import Setup
from generator.problems import Log
from generator.proof.cards import seal_of
from generator.publish.preflight.finale import ciphers_of, messages_of
from generator.publish.preflight.findings import Fault, Sealed, Shown
from generator.publish.preflight.printed import Part


def shown_of(pages: Sequence[Part], role: Role, game: AnyGame, setup: Setup) -> tuple[Shown, list[Fault]]:
    parts = [part for page in pages for part in page.walk()]
    cards, answers = ([part for part in parts if part.label == label] for label in ("card", "answer"))
    rows = [part for part in answers if part.first("row")]
    faults = [fault for piece in cards + answers for fault in _misread(piece)]
    faults += [Fault("misprint", "a card has no code") for card in cards if not card.text_of("code")]
    solved = [_solved(card, game, setup) for card in cards]
    texts = (text for card in cards for label in (*game.clue_keys, "numbers") for text in card.texts(label))
    shown = Shown(
        kit="",
        solved=[each for each in solved if isinstance(each, Sealed)],
        answers=[
            Sealed(part.text_of("code"), "".join(part.texts("row")), part.text_of("seal"))
            for part in rows
            if "answer" in role.shows
        ],
        codes={part.text_of("code") for part in cards + answers},
        complete={
            "card": {part.text_of("code") for part in cards},
            "answer": {part.text_of("code") for part in rows},
        },
        practice={card.text_of("code") for card in cards if card.first("practice")}
        | {part.text for part in parts if part.label == "example"},
        clues={text for text in texts if len(text) == setup.length},
        exposed=[],
        faces={},
        ciphers=ciphers_of(parts, game, setup),
        messages=messages_of(parts),
        sheets=[
            ("".join(part.text_of("pupil").split()), numbers_in(part))
            for part in parts
            if part.label == "sheet"
        ],
    )
    return shown, faults + [each for each in solved if isinstance(each, Fault)]


def numbers_in(part: Part) -> list[tuple[str, str]]:
    """Each number that is printed for a puzzle, with the code that it stands for."""
    return [(each.text_of("ordinal"), each.text_of("code")) for each in part.find("named")]


def _misread(piece: Part) -> list[Fault]:
    return [
        Fault("misprint", f"{part.text} is drawn, but is read aloud differently", piece.text_of("code"))
        for part in piece.walk()
        if part is not piece and any(each.label == "reads" and each.text != part.text for each in part.parts)
    ]


def _solved(card: Part, game: AnyGame, setup: Setup) -> Sealed | Fault:
    code, printed = card.text_of("code"), Printed()
    for inner in card.walk():
        printed[inner.label].append([text for _, text in inner.runs] or _over(inner.dots, card))
        printed.marks[inner.label].append(inner.ink)
    try:
        puzzle = game.reader.read_back(printed, setup)
    except ValueError as error:
        return Fault("misprint", f"the printed card cannot be read back: {error}", code)
    if not (found := Log().attempt(puzzle.solve)):
        return Fault("limit", "as printed, the card takes too long a search to be proven", code)
    if found.number != 1:
        kind = "ambiguous" if found.number else "unsolvable"
        many = f"{found.number}{'' if found.exact else ' or more'}"
        return Fault(kind, f"as printed, the card has {many} solutions", code)
    if (seal := seal_of(puzzle)) != card.text_of("seal"):
        return Fault("misprint", "the printed clues are not those that the card's seal was made from", code)
    return Sealed(code, found.rows[0], seal)


def _over(dots: Sequence[float], card: Part) -> list[str]:
    """Marks with no text in them read as the position numbers that stand over them."""
    row = card.first("numbers") if dots else None
    numbers = list(zip(row.lefts, row.runs, strict=True)) if row else []
    return [min(numbers, key=lambda each: abs(each[0] - dot))[1][1] for dot in dots if numbers]
