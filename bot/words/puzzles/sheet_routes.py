"""This module chooses the ladders of a worksheet. No word is on a sheet twice."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from bot.words.arrays import Route
from bot.words.puzzles.clues import shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.practice import FARTHEST_JOIN, FEWEST_RUNGS, Planner
from bot.words.puzzles.source import Limits, PuzzleSource
from bot.words.puzzles.worksheets import MAX_LADDERS, MAX_RUNGS

_USUAL_RUNGS = range(FEWEST_RUNGS, 9)
_MOST_RUNGS_PLANNED = 12
_SHORT_LIST, _LONG_LIST = 15, 200  # These are numbers of words.
_CLOSE_JOIN, _SHORT_JOIN = 2, 3
_MISSES = 6  # After this many failures in a row, the words are taken to make no more ladders.

MayShow = Callable[[Route], bool]


def plain_routes(
    source: PuzzleSource,
    length: int,
    count: int,
    difficulty: Difficulty,
    limits: Limits,
    rng: Random,
    may_show: MayShow,
) -> list[Route]:
    """Return up to `count` ladders for a sheet that practises no list.

    They are the ladders of fair puzzles while the whole list supplies those quickly. The rest are the shortest
    ladders among the words that have clues.
    """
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
        if is_slow:  # Related words are seldom so far apart, and looking for them takes a fifth of the time.
            words = PuzzleSource(words.graph, words.clues, (), themed=words.themed)
        while len(routes) < count and misses < (_MISSES if is_last else 2):
            unused = replace(limits, avoid=limits.avoid.union(*routes))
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
    listed: Collection[str],
    count: int | None,
    difficulty: Difficulty,
    limits: Limits,
    rng: Random,
    may_show: MayShow,
    *,
    for_beginners: bool,
    keeps_to_list: bool,
) -> list[Route]:
    """Return as many ladders as the words need, up to `count` or the limit. Any more that `count` asks for are plain.

    `listed` holds every word of the teacher's list. No ladder's first word, which is printed, contains one of them.
    With `keeps_to_list`, at most one other word stands between two of hers.
    """
    excluded = source.excluded(replace(limits, clued=True))
    planner = Planner(source.graph, rng, excluded, listed)
    usual = _USUAL_RUNGS[:-1] if for_beginners else _USUAL_RUNGS  # Two such ladders in big boxes fit one page.
    rungs = usual if difficulty is Difficulty.MEDIUM else _rungs_of(difficulty)
    room = (count or MAX_LADDERS) * rungs[-1]  # No more could fit, and each one costs a search.
    join = _farthest_join(len(words), count, keeps_to_list=keeps_to_list)
    planned = planner.practising(words if len(words) <= room else rng.sample(words, room), count, rungs, join)
    routes = list(islice(filter(may_show, planned), MAX_LADDERS))
    if routes and count:
        extra = iter(lambda: planner.walk(len(rng.choice(routes)[0]), rungs), None)
        routes += islice(filter(may_show, extra), count - len(routes))
    return routes


def _farthest_join(words: int, count: int | None, *, keeps_to_list: bool) -> int:
    """Return the most steps that may lie between two listed words in a ladder.

    A long join adds many words that are not on the list. It is worth that only where ladders are scarce: a short
    list can have as many as it needs, and a very long one has enough words that are near each other.
    """
    if keeps_to_list and not count:
        return _CLOSE_JOIN
    return _SHORT_JOIN if words > _LONG_LIST or (words <= _SHORT_LIST and not count) else FARTHEST_JOIN


def _rungs_of(difficulty: Difficulty) -> range:
    return range(difficulty.pars[0], min(difficulty.pars[-1], _MOST_RUNGS_PLANNED) + 1)
