"""Reads a finale's sheet from its ink, and spells it out from the cards as they were solved again."""

from collections.abc import Iterator, Mapping, Sequence

from generator.games.game import AnyGame
from generator.games.puzzle import Setup
from generator.publish.preflight.findings import Cipher, Fault
from generator.publish.preflight.printed import Part


def ciphers_of(parts: Sequence[Part], game: AnyGame, setup: Setup) -> dict[str, Cipher]:
    """By seal. One may run over several pages."""
    names = {game.position(setup, at): at for at in range(1, setup.length + 1)}
    found: dict[str, Cipher] = {}
    for part in (part for part in parts if part.label.startswith("finale-")):
        cipher = found.setdefault(part.label.removeprefix("finale-"), Cipher([], {}))
        cipher.reads.extend(
            (read.text_of("code"), [names.get(text, 0) for text in read.texts("position")])
            for read in part.find("read")
        )
        cipher.table.update({entry.text_of("run"): entry.text_of("letter") for entry in part.find("entry")})
    return found


def messages_of(parts: Sequence[Part]) -> dict[str, str]:
    """By seal, as their letters alone."""
    found = (part for part in parts if part.label.startswith("message-"))
    return {part.label.removeprefix("message-"): "".join(filter(str.isalpha, part.text)) for part in found}


def finale_faults(
    ciphers: Mapping[str, Cipher], messages: Mapping[str, set[str]], rows: Mapping[str, str]
) -> Iterator[Fault]:
    """`messages` has all that any file gives for each seal, and `rows` each card's solution."""
    for seal, cipher in ciphers.items() if messages else ():
        runs = (
            "".join(rows.get(code, "")[at - 1 : at] for at in positions) for code, positions in cipher.reads
        )
        if messages.get(seal) != {"".join(cipher.table.get(run, "?") for run in runs)}:
            yield Fault(
                "misprint", "as printed, the finale does not spell the message that is with the answers"
            )
