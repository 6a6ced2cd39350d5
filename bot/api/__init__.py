"""This is Morph's engine, for use from Python. Bad input raises `Refusal`, which says what to do instead.

>>> words = Dictionary.from_words(["cold", "cord", "card", "ward", "warm"])
>>> words.solve("cold", "warm").ladder
('cold', 'cord', 'card', 'ward', 'warm')
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.api.ladders import Check, LadderFinder
from bot.api.sheets import SheetMaker
from bot.messages import _
from bot.refusal import Refusal
from bot.words.arrays import Route
from bot.words.graph.farthest import Farthest
from bot.words.graph.via import Solution
from bot.words.puzzles.clues import CluedLadder, Meaning
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.worksheets import (
    ListedWord,
    Placement,
    SheetOptions,
    Worksheet,
    checked_title,
)
from bot.worksheets.headings import age_in

__all__ = [
    "Check",
    "CluedLadder",
    "Dictionary",
    "Farthest",
    "ListedWord",
    "Meaning",
    "Placement",
    "Puzzle",
    "Refusal",
    "SheetOptions",
    "Solution",
    "Worksheet",
    "make_sheet",
]

_USUAL_OPTIONS = SheetOptions()


class Dictionary(LadderFinder, SheetMaker):
    """A dictionary is a word list that finds ladders and makes worksheets. Make one and reuse it."""


def make_sheet(
    words: Iterable[str | tuple[str, str] | ListedWord],
    options: SheetOptions = _USUAL_OPTIONS,
    seed: int | None = None,
    *,
    may_show: Callable[[Route], bool] = lambda _route: True,
) -> Worksheet:
    """Return a worksheet that has every one of these words and phrases. Each may come with a clue.

    >>> sheet = make_sheet(["rain", "train", ("ice cream", "Cold and sweet")], seed=1)
    >>> sheet.practised, sheet.extras
    (('rain', 'train'), ('ice cream',))
    """
    title = checked_title(options.title)
    entries = [
        each if isinstance(each, ListedWord) else ListedWord(each) if isinstance(each, str) else ListedWord(*each)
        for each in words
    ]
    if not any(entry.text.strip() for entry in entries):
        raise Refusal(_("There are no words to practise. Write one word on each line."))
    chosen = (Dictionary.for_language(options.language) if options.language else Dictionary()).with_theme(entries)
    sheet = (chosen.with_clues(options.clues) if options.clues else chosen).worksheet(
        options.count,
        difficulty=options.difficulty,
        rules=options.rules,
        seed=seed,
        age=age_in(title, chosen.language) if options.age is None else options.age,
        letters=options.letters,
        bank=options.bank,
        may_show=may_show,
    )
    return replace(sheet, title=title)
