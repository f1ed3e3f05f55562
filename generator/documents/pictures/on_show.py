"""The one puzzle that a shop's pictures may show, as a card and part way to its answer."""

from dataclasses import replace
from itertools import islice

from generator.documents.card import back, face
from generator.documents.job import Job
from generator.documents.pictures import pieces
from generator.documents.table import station
from generator.drawing.layout.arrange import beside
from generator.drawing.layout.marks import Box
from generator.games.dice import Dice
from generator.games.game import Wish
from generator.games.reasoning import UNEXPLAINED
from generator.problems import Log
from generator.proof.cards import Card
from generator.proof.explain import Explained

_TRIES = 200


def on_show(job: Job) -> tuple[Box, Box | None]:
    """The card; and the board or sheet on which it is being solved, unless that is the card itself."""
    example = job.deck.example or _made_up(job)
    job, card = replace(job, deck=replace(job.deck, example=example)), example.card if example else None
    front = face(job, card, job.default_card) if card else back(job, "", job.default_card)
    boards = pieces.bare_boards(job)
    surface = beside(boards, 0) if boards else station(job, job.default_card, card)
    if example:
        played = job.art.in_play(job.pen, example.card.puzzle, example.answer, surface or front)
        front, surface = (front, played) if surface else (played, None)
    return front, surface and pieces.on_paper(surface)


def _made_up(job: Job) -> Explained | None:
    """For a kit with no practice card: a puzzle whose answer solves none of the kit's."""
    game, cards = job.spec.game, job.deck.cards
    if not game.maker or not game.diagnostics:
        return None
    candidates = game.maker.candidates(job.spec.setup, Wish(practice=True), Dice("sample"))
    for puzzle in filter(None, islice(candidates, _TRIES)):
        found = Log().attempt(puzzle.solve)
        row = found.rows[0] if found and found.number == 1 else ""
        if row and all(game.diagnostics.breaches(card.puzzle, row) for card in cards):
            card = Card(job.pen.words.plain("store_sample"), "", True, puzzle, cards[0].place)
            return Explained(card, row, "", (), UNEXPLAINED)
    return None
