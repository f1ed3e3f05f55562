"""What a designer asks for, and how it is met: by one search, or by one for each grade of a ramp."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.design.generate.search import NewCard, Search
from generator.games.dice import Dice
from generator.games.game import AnyGame, Wish
from generator.games.puzzle import Setup
from generator.games.reasoning import GRADES
from generator.problems import Problem, Progress, Refusal, counted, listed
from generator.proof.packs import Draft, Pack


@dataclass(frozen=True)
class Request:
    game: AnyGame
    setup: Setup
    count: int
    wish: Wish
    ramp: bool
    seed: str
    avoid: Sequence[Pack]
    progress: Progress
    prefix: str | None = None
    practice: bool = False


def make(
    request: Request, kit: Sequence[Draft], replaced: Draft | None = None
) -> tuple[list[NewCard], list[Problem]]:
    """New cards for a kit, easiest first, and any warnings."""
    search, dice = _start(request, kit, replaced), Dice(ascii(request.seed)[1:-1])
    if request.ramp:
        exhausted = _ramp(search, request, dice)
    else:
        fresh, spare, exhausted = search.find(request.wish, request.count, dice)
        search.take([*fresh, *spare][: request.count])
    if len(search.taken) < request.count:
        raise Refusal(_shortfall(request, len(search.taken), exhausted))
    effort = request.game.effort if request.ramp else None
    made = sorted(
        search.taken, key=lambda card: (("", *GRADES).index(card.grade), effort(card.puzzle) if effort else 0)
    )
    return made, _uneven(made) if request.ramp else []


def _start(request: Request, kit: Sequence[Draft], replaced: Draft | None) -> Search:
    game, answer = request.game, request.wish.answer
    if not game.maker:
        raise Refusal(Problem("schema", f"{game.name} cannot make its own cards", "Write them in a pack."))
    if game.diagnostics and (hopeless := game.diagnostics.hopeless(request.setup)):
        raise Refusal(Problem(*hopeless))
    if answer and game.diagnostics and (reason := game.diagnostics.unreachable(request.setup, answer)):
        summary = f"no card with the answer {answer} exists: {reason}"
        raise Refusal(Problem("exhausted", summary, "Choose another answer."))
    search = Search(game, game.maker, request.setup, request.progress, request.count)
    search.differ_from(kit)
    # The rules print the practice card's answer, so no other card may share it.
    barred = [draft for draft in kit if draft.practice or (replaced and replaced.practice)]
    barred += [draft for pack in request.avoid if pack.setup == request.setup for draft in pack.drafts]
    if replaced:  # it may keep its own answer
        barred = [each for each in barred if (each.code, each.puzzle) != (replaced.code, replaced.puzzle)]
    search.differ_from(barred, bar_answers=True)
    if answer in search.barred:
        summary = f"the answer {answer} is taken: it would be shared with a practice card or an avoided one"
        raise Refusal(Problem("schema", summary, "Choose another answer."))
    return search


def _ramp(search: Search, request: Request, dice: Dice) -> bool:
    """Shares the count among the grades, and among the rest if one runs out. Returns whether all did."""
    # The rarest first, before easier cards have used up their answers. With few cards, both ends.
    grades = [GRADES[at] for at in (3, 0, 2, 1)] if request.count > 1 else list(GRADES)
    ended: dict[str, bool] = {}
    barren = set()  # of these, no card at all came up, so a second search would be as long and as vain
    while grades and (missing := request.count - len(search.taken)):
        share, extra = divmod(missing, len(grades))
        for at, grade in enumerate(grades):
            if count := share + (at < extra):
                found = search.find(request.wish._replace(grade=grade), count, dice)
                search.take(found.fresh)
                if len(found.fresh) < count:
                    ended[grade] = found.exhausted
                if not found.fresh and not found.spare:
                    barren.add(grade)
        grades = [grade for grade in grades if grade not in ended]
    for grade in ended:  # only now may an answer repeat
        if grade not in barren and (missing := request.count - len(search.taken)):
            fresh, spare, ended[grade] = search.find(request.wish._replace(grade=grade), missing, dice)
            search.take([*fresh, *spare][:missing])
    return all(ended.values())


def _uneven(made: Sequence[NewCard]) -> list[Problem]:
    counts = {grade: sum(card.grade == grade for card in made) for grade in GRADES}
    if max(counts.values()) - min(counts.values()) <= 1:
        return []
    has = listed(f"{count} {grade}" for grade, count in counts.items())
    summary = f"some grades had too few new cards, so the ramp has {has}"
    remedy = "ask for fewer cards" if all(counts.values()) else "try another setup"
    return [Problem("ramp", summary, f"For an even one, {remedy}.", severity="warning")]


def _shortfall(request: Request, found: int, exhausted: bool) -> Problem:
    grade, answer, technique, _ = request.wish
    wanted = counted(request.count, f"new {grade} card" if grade else "new card")
    if asked := [
        f"the {key} {value}" for key, value in (("answer", answer), ("technique", technique)) if value
    ]:
        wanted += f" with {listed(asked)}"
    fewer = f"Ask for at most {found}, or try" if found else "Try"
    others = ["grade", *(key for key in ("answer", "technique") if getattr(request.wish, key)), "setup"]
    if exhausted:
        why = f"after {found}, no more exist" if found else "no more exist"
        summary = f"cannot make {wanted}: {why} that the solver would explain and grade so"
        return Problem("exhausted", summary, f"Nothing was written. {fewer} another {listed(others, 'or')}.")
    if request.game.definition and not (found or grade or asked):
        others = ["size", "list of `clues` in game.yaml"]
    after = f"after {found}, " if found else ""
    summary = f"cannot make {wanted}: {after}none found before the search gave up, though some may exist"
    return Problem(
        "not-found", summary, f"Nothing was written. {fewer} another seed, {listed(others, 'or')}."
    )
