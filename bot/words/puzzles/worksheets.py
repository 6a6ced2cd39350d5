"""Choosing the ladders of a worksheet. No word is on a sheet twice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from bot.messages import Text, _
from bot.refusal import Refusal
from bot.words.arrays import Route
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder, shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.practice import FEWEST_RUNGS, Planner
from bot.words.puzzles.source import Limits, PuzzleSource

USUAL_LADDERS = 4
MAX_LADDERS = 30
MAX_RUNGS = 20  # in one ladder, with its first word
USUAL_AGE = 12
_USUAL_RUNGS = range(FEWEST_RUNGS, 9)
_MOST_RUNGS_PLANNED = 12
_MISSES = 6  # in a row, before it is clear that the words make no more ladders

MayShow = Callable[[Route], bool]


@dataclass(frozen=True, slots=True)
class Worksheet:
    ladders: list[CluedLadder]
    rule: MoveRule
    difficulty: Difficulty
    age: int = USUAL_AGE
    practised: tuple[str, ...] = ()  # the theme's words that are answers
    left_out: tuple[str, ...] = ()  # and the rest of them
    unclued: tuple[str, ...] = ()  # those that were left out for want of a clue
    notes: tuple[Text, ...] = ()  # on where the words could not supply what was asked for


def check_sheet_size(count: int) -> None:
    if not 1 <= count <= MAX_LADDERS:
        raise Refusal(_("A worksheet can have 1 to {most} ladders. Ask for a number in between.", most=MAX_LADDERS))


def plain_routes(
    source: PuzzleSource,
    length: int,
    count: int,
    difficulty: Difficulty,
    limits: Limits,
    rng: Random,
    may_show: MayShow,
) -> list[Route]:
    """Fair puzzles' ladders while the whole list has them, which is slow to keep asking; then the clued words' own."""
    if source.graph.rule.needs_clues:
        planner = Planner(source.graph, rng, source.excluded(replace(limits, clued=True)))
        walks = iter(lambda: planner.walk(length, _rungs_of(difficulty)), None)
        return list(islice(filter(may_show, walks), count))
    routes: list[Route] = []
    limits = replace(limits, clued=True)
    # A long ladder among the many links of such a rule takes several times as long to find in the whole list.
    is_slow = source.graph.rule.extends and shuffles(difficulty) and source.clues.covers_list
    for is_last in (True,) if is_slow else (False, True):
        words, misses = source.narrowed(limits.excluded_tags) if is_last else source, 0
        while len(routes) < count and misses < (_MISSES if is_last else 2):
            unused = replace(limits, avoid=frozenset(word for route in routes for word in route))
            puzzle = words.pick(rng, length, difficulty, {}, unused)
            route = puzzle and (is_last or puzzle.par in difficulty.pars) and words.route(puzzle, unused)
            if route and len(route) <= MAX_RUNGS and may_show(route):
                routes.append(route)
                misses = 0
            else:
                misses += 1
        if len(routes) == count:
            break
    return routes


def practice_routes(
    source: PuzzleSource,
    words: Sequence[str],
    count: int | None,
    difficulty: Difficulty,
    limits: Limits,
    rng: Random,
    may_show: MayShow,
) -> list[Route]:
    """As many ladders as the words need, up to `count` or the limit. Any more that `count` asks for are plain."""
    excluded = source.excluded(replace(limits, clued=True))
    planner = Planner(source.graph, rng, excluded)
    rungs = _USUAL_RUNGS if difficulty is Difficulty.MEDIUM else _rungs_of(difficulty)
    room = (count or MAX_LADDERS) * rungs[-1]  # no more could fit, and each one costs a search
    planned = planner.practising(words if len(words) <= room else rng.sample(words, room), count, rungs)
    routes = list(islice(filter(may_show, planned), MAX_LADDERS))
    if routes and count:
        extra = iter(lambda: planner.walk(len(rng.choice(routes)[0]), rungs), None)
        routes += islice(filter(may_show, extra), count - len(routes))
    return routes


def _rungs_of(difficulty: Difficulty) -> range:
    return range(difficulty.pars[0], min(difficulty.pars[-1], _MOST_RUNGS_PLANNED) + 1)
