"""Clued ladders to print. This module words a worksheet, and `pages` sets it.

The libraries for fonts and PDFs are slow to import, so that waits until they are used.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.messages import _
from bot.refusal import Refusal
from bot.render import text
from bot.render.pictures.canvas import can_draw
from bot.render.worksheet.sheet import BOLD, Exercise, Phrase, Rung, Sheet
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder, clue_order, shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet

_PICTURE_WIDTH = 1000

_Clues = dict[int, Phrase]  # by rung, for those that can be printed


@dataclass(frozen=True)
class Pdf:
    content: bytes
    unprinted: tuple[str, ...]  # the words, as in the route, whose clues could not be printed


def worksheet(
    ladders: Sequence[CluedLadder],
    rule: MoveRule,
    alphabet: Alphabet,
    difficulty: Difficulty,
    title: str | None = None,
    *,
    says_how: bool = False,
    fonts: Sequence[str] = (),
) -> Pdf:
    """In the language being spoken, with the answers on pages of their own.

    With `says_how`, each rung also says what to change. `fonts` are files to try, before the machine's own, for a
    script that Inter lacks.
    """
    from bot.render.worksheet.font_choice import FontChooser
    from bot.render.worksheet.pages import to_pdf

    if not can_draw(alphabet.upper(word) for ladder in ladders for word in ladder.route):
        raise Refusal(
            _("The worksheet's font lacks the letters of these words. Use a list in Latin, Greek or Cyrillic letters.")
        )
    chooser = FontChooser(fonts)
    printable = [
        {rung: found for rung, clue in enumerate(ladder.clues) if rung and (found := chooser.phrase(clue))}
        for ladder in ladders
    ]
    shuffled = any(printable) and shuffles(difficulty) and not says_how
    exercises, unprinted = [], list[str]()
    for number, (ladder, clues) in enumerate(zip(ladders, printable, strict=True), 1):
        words = [alphabet.upper(word) for word in ladder.route]
        advice = {rung: _advice(ladder, rule, rung) for rung in range(1, len(words))}
        exercises.append(
            Exercise(
                heading=Phrase(str(_("Ladder {number}", number=number)), BOLD),
                continued=Phrase(str(_("Ladder {number}, continued", number=number)), BOLD),
                rungs=_bare_rungs(words, clues) if shuffled else _clued_rungs(words, clues, advice, says_how),
                listed=_shuffled_clues(ladder, clues, advice, difficulty) if shuffled else (),
                answer=Phrase(text.ARROW.join(words)),
            )
        )
        unprinted += (ladder.route[rung] for rung in advice if ladder.clues[rung].strip() and rung not in clues)
    sheet = Sheet(
        title=chooser.phrase(title or "", BOLD) or Phrase(str(_("Word ladders")), BOLD),
        name_label=Phrase(str(_("Name:")), BOLD),
        instructions=_instructions(rule, any(printable), shuffled),
        answers_title=Phrase(str(_("Answers")), BOLD),
        exercises=tuple(exercises),
    )
    return Pdf(to_pdf(sheet), tuple(dict.fromkeys(unprinted)))


def first_page(pdf: bytes) -> bytes:
    """A PNG. PDFium must not be used by two threads at once."""
    from pypdfium2 import PdfDocument  # type: ignore[import-untyped]

    png = io.BytesIO()
    with PdfDocument(pdf) as document:
        page = document[0]
        page.render(scale=_PICTURE_WIDTH / page.get_width(), grayscale=True).to_pil().save(png, "PNG")
    return png.getvalue()


def _instructions(rule: MoveRule, has_clues: bool, shuffled: bool) -> Phrase:
    if shuffled:
        how = _("The clues are in no order: work out which rung each one belongs to.")
    elif has_clues:
        how = _("Use each clue to find the next word, and write one letter in each box.")
    else:
        how = _("Find the words that lead from the first one to the last, and write one letter in each box.")
    return Phrase(str(text.sentences(rule.instruction, how)))


def _bare_rungs(words: Sequence[str], clues: _Clues) -> tuple[Rung, ...]:
    """A last word with no clue could never be found, so it is given."""
    last = len(words) - 1
    return tuple(Rung(rung, word, rung in (0, last) and rung not in clues) for rung, word in enumerate(words))


def _clued_rungs(words: Sequence[str], clues: _Clues, advice: dict[int, Phrase], says_how: bool) -> tuple[Rung, ...]:
    beside = {0: Phrase(str(_("Start here.")))} | advice | clues
    under = {rung: advice[rung] for rung in clues if says_how}
    return tuple(
        replace(rung, clue=beside[rung.number], advice=under.get(rung.number)) for rung in _bare_rungs(words, clues)
    )


def _shuffled_clues(
    ladder: CluedLadder, clues: _Clues, advice: dict[int, Phrase], difficulty: Difficulty
) -> tuple[Phrase, ...]:
    """What to change is no use without its rung, so that comes last, and numbered."""
    order = clue_order(list(clues), difficulty, " ".join(ladder.route))
    numbered = (
        Phrase(str(_("Rung {number}: {advice}", number=rung, advice=how.text)))
        for rung, how in advice.items()
        if rung not in clues
    )
    return (*(clues[rung] for rung in order), *numbered)


def _advice(ladder: CluedLadder, rule: MoveRule, rung: int) -> Phrase:
    edit = rule.edit(ladder.route[rung - 1], ladder.route[rung])
    return Phrase(str(edit.advice if edit else rule.instruction))
