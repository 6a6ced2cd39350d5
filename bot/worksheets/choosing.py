"""This module chooses a worksheet's ladders and its last exercise."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from bot import bundled
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.words.ages import ADULT, band_of
from bot.words.arrays import Route
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import ClueBook, CluedLadder, shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.gaps import GapChooser
from bot.words.puzzles.practice import FEWEST_RUNGS, contains_any
from bot.words.puzzles.sheet_routes import MayShow, plain_routes, practice_routes
from bot.words.puzzles.source import Limits, PuzzleSource
from bot.words.puzzles.worksheets import (
    MAX_EXTRAS,
    MAX_LADDERS,
    OLDEST_BEGINNER,
    USUAL_AGE,
    GapWord,
    Note,
    Worksheet,
)
from bot.words.spelling import is_word
from bot.words.tags import Tag
from bot.worksheets.varieties import Variety

_MOST_WORDS = 0.75  # A class is taken to know this share of its list's words.
_WORDS_AGED = 200
_FEWEST_LADDERS_FOR_LEARNERS, _FEWEST_TOPIC_LADDERS = 2, 3
_LONGEST_TOPIC_LIST = 30
_WEEKLY_LIST_SIZES = range(8, 16)
_NO_PUZZLES = _("These words make no puzzles like that. Try another length, or other rules.")


@dataclass(frozen=True, slots=True)
class SheetRequest:
    """A request holds the options that decide which ladders are chosen."""

    count: int | None
    length: int | None
    difficulty: Difficulty
    rule: MoveRule
    age: int
    rng: Random
    may_show: MayShow
    variety: Variety
    unwanted: frozenset[str]  # These words must not be rungs.
    for_learners: bool  # The words are in a language that the class is learning.

    @property
    def limits(self) -> list[Limits]:
        """Return the limits to try, the strictest first. A worksheet is always fit for children."""
        turns = Limits.in_turn(min(self.age, ADULT - 1))
        turns = turns if self.age < ADULT else turns[1:]
        turns = [*(replace(each, fewest_steps=FEWEST_RUNGS) for each in turns if each.fewest_steps > 1), *turns]
        return [replace(each, avoid=self.unwanted) for each in turns]


def age_for(words: Iterable[str], language: str | None) -> int:
    """Return the youngest band of age that knows most of a list's words."""
    ages = sorted(filter(None, (bundled.age(word, language) for word in [*words][:_WORDS_AGED])))
    return band_of(ages[int(_MOST_WORDS * (len(ages) - 1))]) if ages else USUAL_AGE


def unwanted_rungs(listed: Collection[str], variety: Variety, language: str | None) -> frozenset[str]:
    """Return the words that Morph must not add to a sheet: the other variety's, and names that need a capital."""
    names = bundled.names_and_contractions() if language == ENGLISH else ()
    return variety.unwanted.union(names).difference(listed)


def plain_sheet(
    asked: SheetRequest, count: int, lengths: list[int], source_at: Callable[[int], PuzzleSource]
) -> Worksheet:
    """Return a sheet that practises no list, at the first of the lengths that has ladders for the age."""
    for limits in asked.limits:
        for length in lengths:
            source = source_at(length)
            if routes := plain_routes(source, length, count, asked.difficulty, limits, asked.rng, asked.may_show):
                is_missed = asked.difficulty.is_missed_by(len(route) - 1 for route in routes)
                sheet = _sheet(asked, source.clues, routes, limits, count, {Note.NEAREST_DIFFICULTY: is_missed})
                return replace(sheet, missed_length=asked.length if asked.length != length else None)
    raise Refusal(_NO_PUZZLES)


def practice_sheet(
    asked: SheetRequest,
    listed: Collection[str],
    clues: ClueBook,
    source_for: Callable[[Tag], PuzzleSource],
    *,
    is_bundled: bool,
) -> Worksheet:
    """Return a sheet whose ladders have as many of the listed words for answers as they can.

    The rest of a teacher's list is in the last exercise. A bundled theme is only a supply of words, so it has none.
    """
    words = [word for word in listed if is_word(word) and asked.length in (None, len(word)) and clues.get(word)]
    # A teacher's word that fits no ladder has the last exercise, so her sheet never needs the words of an older band.
    turns = list({each.excluded_tags: each for each in asked.limits}.values())[: None if is_bundled else 1]
    source_for = cache(source_for)

    def plan(limits: Limits, *, keeps_to_list: bool) -> list[Route]:
        return practice_routes(
            source_for(limits.excluded_tags),
            words,
            () if is_bundled else listed,
            asked.count,
            asked.difficulty,
            limits,
            asked.rng,
            asked.may_show,
            for_beginners=asked.age <= OLDEST_BEGINNER,
            keeps_to_list=keeps_to_list,
        )

    routes, limits = list[Route](), turns[0]
    keeps_to_list = not is_bundled and (asked.for_learners or _is_topic_list(listed, clues))
    for limits in turns if words else ():
        if routes := plan(limits, keeps_to_list=keeps_to_list):
            break
    if clues.covers_list and not (keeps_to_list or is_bundled or asked.count) and _is_mostly_added(routes, listed):
        routes, keeps_to_list = plan(limits, keeps_to_list=True) or routes, True
    if not routes and (is_bundled or not listed):
        raise Refusal(_NO_PUZZLES)
    if not (is_bundled or clues.covers_list):
        routes = list(filter(None, (_clued_stretch(route, words) for route in routes)))
    elif keeps_to_list and not asked.count:
        routes = _mostly_listed(
            routes, words, _FEWEST_LADDERS_FOR_LEARNERS if asked.for_learners else _FEWEST_TOPIC_LADDERS
        )
    routes.sort(key=lambda route: max(map(len, route)))  # Short words make an easier start.
    answers = {word for route in routes for word in route[1:]}
    is_short = any(len(route) <= asked.difficulty.pars[0] for route in routes)
    notes = {
        Note.NEAREST_DIFFICULTY: is_short and shuffles(asked.difficulty),
        Note.MORE_LADDERS_WOULD_HELP: len(routes) == asked.count != MAX_LADDERS and not answers.issuperset(words),
    }
    others = [] if is_bundled else [word for word in listed if word not in answers][:MAX_EXTRAS]
    return replace(
        _sheet(asked, clues, routes, limits, asked.count, notes),
        listed=tuple(listed),
        last_exercise=last_exercise({word: _clue(word, clues, asked) for word in others}, listed, asked.age),
        is_bundled_theme=is_bundled,
    )


def last_exercise(clues: Mapping[str, str], listed: Iterable[str], age: int) -> tuple[GapWord, ...]:
    """Return these words with their clues, and with gaps that suit the whole list and the age."""
    chooser = GapChooser(listed, for_beginners=age <= OLDEST_BEGINNER)
    return tuple(GapWord(word, clue, chooser.gaps(word)) for word, clue in clues.items())


def _is_topic_list(listed: Collection[str], clues: ClueBook) -> bool:
    """Return whether this is a short list in which most words have a meaning of the teacher's or of a subject's."""
    defined = sum(any(word in table for table in clues.own[:1]) for word in listed)
    return len(listed) <= _LONGEST_TOPIC_LIST and 2 * defined > len(listed)


def _is_mostly_added(routes: list[Route], listed: Collection[str]) -> bool:
    """Return whether the words that Morph added to a weekly list would be half of the sheet's answers, or more."""
    added = sum(word not in listed for route in routes for word in route[1:])
    return len(listed) in _WEEKLY_LIST_SIZES and added >= len(listed)


def _mostly_listed(routes: list[Route], listed: Collection[str], fewest: int) -> list[Route]:
    """Return the ladders in which at least half of the answers are listed, or else the `fewest` that come nearest.

    A learner may never have met a word that Morph adds, and on a topic sheet such a word is off the topic. So a
    listed word that needs many of them is better in the last exercise.
    """

    def share(route: Route) -> float:
        return sum(word in listed for word in route[1:]) / len(route[1:])

    ranked = sorted(routes, key=share, reverse=True)
    return [route for rank, route in enumerate(ranked) if share(route) >= 0.5 or rank < fewest]


def _clued_stretch(route: Route, clued: Collection[str]) -> Route | None:
    """Return a ladder without the printed rungs at its ends, or None if fewer than two words are left to write.

    In a language for which Morph has no clues, only the teacher's words are answers. The other rungs are printed.
    """
    places = [place for place, word in enumerate(route) if word in clued]
    stretch = route[places[0] - 1 : places[-1] + 1] if len(places) > 1 else None
    return route[: places[-1] + 1] if stretch and contains_any(stretch[0], clued) else stretch


def _clue(word: str, clues: ClueBook, asked: SheetRequest) -> str:
    """Return a word's clue. Morph's own clues take the list's spelling, and a teacher's stay as she wrote them."""
    clue = clues.get(word) or ""
    return clue if any(word in table for table in clues.own) else asked.variety.respelt(clue)


def _sheet(
    asked: SheetRequest,
    clues: ClueBook,
    routes: list[Route],
    limits: Limits,
    count: int | None,
    notes: Mapping[Note, bool],
) -> Worksheet:
    notes = {
        **notes,
        Note.NO_MORE_LADDERS: len(routes) < (count or 0),
        Note.OLDER_WORDS: limits.excluded_tags != asked.limits[0].excluded_tags,
    }
    ladders = [CluedLadder(route, ("", *(_clue(word, clues, asked) for word in route[1:]))) for route in routes]
    return Worksheet(ladders, asked.rule.name, asked.difficulty, asked.age, notes=tuple(filter(notes.get, notes)))
