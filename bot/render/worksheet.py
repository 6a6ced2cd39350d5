"""Clued ladders to print: what a worksheet says. `paper` sets it on the page."""

import unicodedata
from collections.abc import Sequence

from bot.messages import _
from bot.refusal import Refusal
from bot.render import text
from bot.render.pictures.canvas import can_draw
from bot.words.clues import CluedLadder, clue_order, shuffles
from bot.words.moves import MoveRule
from bot.words.puzzles import Difficulty
from bot.words.spelling import Alphabet


def worksheet(
    ladders: Sequence[CluedLadder], rule: MoveRule, alphabet: Alphabet, difficulty: Difficulty, theme: str | None = None
) -> bytes:
    """A PDF, in the language being spoken, with the answers on pages of their own."""
    from bot.render.paper import Paper  # fpdf is slow to import

    routes = [[alphabet.upper(word) for word in ladder.route] for ladder in ladders]
    if not can_draw(word for route in routes for word in route):
        raise Refusal(
            _("The worksheet's font lacks the letters of these words. Use a list in Latin, Greek or Cyrillic letters.")
        )
    name = _printable(theme or "")
    title = _("Word ladders: {theme}", theme=name) if name else _("Word ladders")
    if shuffles(difficulty):
        how = _("The clues are in no order: work out which rung each one belongs to.")
    else:
        how = _("Use each clue to find the next word, and write one letter in each box.")
    longest = max(len(word) for route in routes for word in route)

    paper = Paper(str(title), str(text.sentences(rule.instruction, how)), longest)
    headings = [str(_("Ladder {number}", number=number)) for number in range(1, len(ladders) + 1)]
    for heading, route, ladder in zip(headings, routes, ladders, strict=True):
        rungs = [route[0], *(" " * len(word) for word in route[1:])]
        if shuffles(difficulty):
            paper.ladder_with_list(heading, rungs, _shuffled_clues(ladder, rule, difficulty))
        else:
            paper.ladder(heading, rungs, _clues(ladder, rule))
    paper.answers(str(_("Answers")), list(zip(headings, map(text.ARROW.join, routes), strict=True)))
    return paper.finished()


def _clues(ladder: CluedLadder, rule: MoveRule) -> list[str]:
    """One beside each rung."""
    rungs = range(1, len(ladder.route))
    return [str(_("Start here.")), *(_printable(ladder.clues[rung]) or _advice(ladder, rule, rung) for rung in rungs)]


def _shuffled_clues(ladder: CluedLadder, rule: MoveRule, difficulty: Difficulty) -> list[str]:
    """What to change is no use without its rung, so that comes last, and numbered."""
    clues = {rung: _printable(clue) for rung, clue in enumerate(ladder.clues) if rung}
    order = clue_order([rung for rung, clue in clues.items() if clue], difficulty, " ".join(ladder.route))
    advice = [
        _("Rung {number}: {advice}", number=rung, advice=_advice(ladder, rule, rung))
        for rung, clue in clues.items()
        if not clue
    ]
    return [*(clues[rung] for rung in order), *map(str, advice)]


def _advice(ladder: CluedLadder, rule: MoveRule, rung: int) -> str:
    edit = rule.edit(ladder.route[rung - 1], ladder.route[rung])
    return str(edit.advice if edit else rule.instruction)


def _printable(written: str) -> str:
    """Without emoji and the like; or nothing at all, if it would lose letters and so its sense."""
    written = unicodedata.normalize("NFC", " ".join(written.split()))
    if not can_draw(filter(str.isalpha, written)):
        return ""
    kept = (char for char in written if char.isprintable() and not unicodedata.category(char).startswith("M"))
    return " ".join("".join(filter(can_draw, kept)).split())
