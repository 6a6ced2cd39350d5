"""Clued ladders to print. This module words a worksheet, and `pages` sets it."""

import unicodedata
from collections.abc import Sequence

from bot.messages import _
from bot.refusal import Refusal
from bot.render import text
from bot.render.pictures.canvas import can_draw
from bot.render.worksheet.sheet import Exercise, Sheet
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder, clue_order, shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet


def worksheet(
    ladders: Sequence[CluedLadder], rule: MoveRule, alphabet: Alphabet, difficulty: Difficulty, theme: str | None = None
) -> bytes:
    """A PDF, in the language being spoken, with the answers on pages of their own."""
    from bot.render.worksheet.pages import to_pdf  # fpdf2 is slow to import

    if not can_draw(alphabet.upper(word) for ladder in ladders for word in ladder.route):
        raise Refusal(
            _("The worksheet's font lacks the letters of these words. Use a list in Latin, Greek or Cyrillic letters.")
        )
    name = _printable(theme or "")
    title = _("Word ladders: {theme}", theme=name) if name else _("Word ladders")
    has_clues = any(_printable(clue) for ladder in ladders for clue in ladder.clues)
    if shuffled := has_clues and shuffles(difficulty):
        how = _("The clues are in no order: work out which rung each one belongs to.")
    elif not has_clues:
        how = _("Find the words that lead from the first one to the last, and write one letter in each box.")
    else:
        how = _("Use each clue to find the next word, and write one letter in each box.")
    exercises = []
    for number, ladder in enumerate(ladders, 1):
        words = tuple(map(alphabet.upper, ladder.route))
        clues = _shuffled_clues(ladder, rule, difficulty) if shuffled else _clues(ladder, rule)
        heading = str(_("Ladder {number}", number=number))
        shows_last = not _printable(ladder.clues[-1])
        exercises.append(Exercise(heading, words, tuple(clues), text.ARROW.join(words), shows_last))
    sheet = Sheet(
        title=str(title),
        name_label=str(_("Name:")),
        instructions=str(text.sentences(rule.instruction, how)),
        answers_title=str(_("Answers")),
        exercises=tuple(exercises),
        shuffled=shuffled,
    )
    return to_pdf(sheet)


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
