"""From what a teacher asks for to a worksheet's ladders, filling in whatever she leaves open."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from bot import bundled
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.sources import ThemeWords
from bot.words.ages import ADULT, OLDER_WORDS, band_of, other_length
from bot.words.arrays import Route
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import shuffles
from bot.words.puzzles.fairness import NEAREST_TAKEN, Difficulty
from bot.words.puzzles.practice import FEWEST_RUNGS
from bot.words.puzzles.source import Limits, PuzzleSource
from bot.words.puzzles.worksheets import MAX_LADDERS, USUAL_AGE, MayShow, Worksheet, plain_routes, practice_routes
from bot.words.tags import Tag

_MOST_WORDS = 0.75  # the share of a list's words that its class should know


@dataclass(frozen=True, slots=True)
class SheetRequest:
    count: int | None
    length: int | None
    difficulty: Difficulty
    rule: MoveRule
    age: int
    rng: Random
    may_show: MayShow

    @property
    def limits(self) -> list[Limits]:
        """A worksheet is always fit for children, and has a few rungs to a ladder if it can."""
        turns = Limits.in_turn(min(self.age, ADULT - 1))
        turns = turns if self.age < ADULT else turns[1:]
        return [*(replace(each, fewest_steps=FEWEST_RUNGS) for each in turns if each.fewest_steps > 1), *turns]


def age_for(theme: ThemeWords | None, language: str | None) -> int:
    """The band that knows most of the theme's words."""
    ages = sorted(filter(None, (bundled.age(word, language) for word in [*(theme.clues if theme else ())][:200])))
    return band_of(ages[int(_MOST_WORDS * (len(ages) - 1))]) if ages else USUAL_AGE


def plain_sheet(
    asked: SheetRequest, count: int, lengths: list[int], source_at: Callable[[int], PuzzleSource]
) -> Worksheet:
    """At the first of the lengths that has ladders for the age."""
    for limits in asked.limits:
        for length in lengths:
            source = source_at(length)
            if routes := plain_routes(source, length, count, asked.difficulty, limits, asked.rng, asked.may_show):
                notes = (
                    asked.length and asked.length != length and other_length(asked.length, length),
                    asked.difficulty.is_missed_by(len(route) - 1 for route in routes) and NEAREST_TAKEN,
                )
                return _sheet(asked, source, routes, limits, count, *notes)
    raise Refusal(_("These words make no puzzles like that. Try another length, or other rules."))


def practice_sheet(asked: SheetRequest, theme: ThemeWords, source_for: Callable[[Tag], PuzzleSource]) -> Worksheet:
    """With as many of the theme's words as answers as can be."""
    for limits in {each.excluded_tags: each for each in asked.limits}.values():
        source = source_for(limits.excluded_tags)
        words = [word for word in theme.clues if asked.length in (None, len(word))]
        routes = practice_routes(source, words, asked.count, asked.difficulty, limits, asked.rng, asked.may_show)
        if routes:
            answers = {word for route in routes for word in route[1:]}
            left_out = tuple(word for word in theme.clues if word not in answers)
            is_short = any(len(route) <= asked.difficulty.pars[0] for route in routes) and shuffles(asked.difficulty)
            is_full = left_out and len(routes) == asked.count and asked.count < MAX_LADDERS
            notes = (
                is_short and NEAREST_TAKEN,
                is_full and _("With more ladders, I may find a place for more of the words."),
            )
            return replace(
                _sheet(asked, source, routes, limits, asked.count, *notes),
                practised=tuple(word for word in theme.clues if word in answers),
                left_out=left_out,
                unclued=tuple(word for word in left_out if source.clues.covers_list and not source.clue(word)),
            )
    raise Refusal(_("These words make no puzzles like that. Try another length, or other rules."))


def _sheet(
    asked: SheetRequest, source: PuzzleSource, routes: list[Route], limits: Limits, count: int | None, *notes: object
) -> Worksheet:
    fewer = count and len(routes) < count and _("That is all the different ladders that I could find.")
    said = (*notes, fewer, limits.excluded_tags != asked.limits[0].excluded_tags and OLDER_WORDS)
    ladders = list(map(source.clues.ladder, routes))
    return Worksheet(
        ladders, asked.rule, asked.difficulty, asked.age, notes=tuple(each for each in said if isinstance(each, Text))
    )
