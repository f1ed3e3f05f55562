"""Cards asked for by code."""

from collections.abc import Sequence

from generator.inputs.fields import nearest
from generator.problems import Problem, Refusal, quoted


def known_codes(wanted: Sequence[str], known: Sequence[str]) -> set[str]:
    """The wanted codes in capitals, if every one is known."""
    codes = {code.upper(): code for code in known}
    problems = [
        Problem(
            "schema",
            f"no card has the code {quoted(code)}",
            f"Did you mean {codes[guess]}?" if guess else "Check the code, or name its pack.",
        )
        for code in wanted
        if code.upper() not in codes
        for guess in [nearest(code.upper(), codes)]
    ]
    if problems:
        raise Refusal(*problems)
    return {code.upper() for code in wanted}
