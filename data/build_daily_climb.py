"""Extend `daily-climb.txt` to four years: `python -m data.build_daily_climb`. Lines already there never change."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from bot import bundled
from bot.words.ages import excluded_tags
from bot.words.arrays import Route
from bot.words.graph.distances import spread
from bot.words.graph.index import Graph
from bot.words.puzzles.source import Pair
from bot.words.tags import Tag

HERE = Path(__file__).parent
DAYS = 1461  # These days cover 2026 to 2029.
STEPS = 6  # Six steps leave five rungs between the two ends.
LENGTHS = (4, 5)
AGE = 12
PAIR_REST_DAYS = 366
WORD_REST_DAYS = 30
_PAIRS_COMPARED, _ROUTES_COMPARED = 12, 3000


@cache
def familiar(length: int) -> Graph:
    graph = Graph(bundled.lexicon(length))
    return graph.only(~graph.lexicon.having(excluded_tags(AGE)))


@cache
def routes(pair: Pair) -> list[Route]:
    """Return a pair's routes that have no short cut, so that their rungs fit together in only one order."""
    graph, (start, end) = familiar(len(pair[0])), pair
    if start not in graph or (origin := graph.node(end)) is None:
        return []
    waves = enumerate(islice(spread(graph, origin), STEPS), 1)
    steps_left = {end: 0} | {word: steps for steps, wave in waves for word in graph.spell(wave.nodes)}

    def extended(route: Route, beside: frozenset[str]) -> Iterator[Route]:
        if len(route) > STEPS:
            yield route
        elif end not in beside and end not in route:
            onward = graph.neighbours(route[-1])
            for word in onward:
                if word not in beside and steps_left.get(word, STEPS) <= STEPS - len(route):
                    yield from extended((*route, word), beside.union(onward))

    found = list(extended((start,), frozenset([start])))
    return Random(0).sample(found, min(len(found), _ROUTES_COMPARED))


def choose(pairs: list[Pair], earlier: list[Route], rng: Random) -> Route:
    resting = {(route[0], route[-1]) for route in earlier[-PAIR_REST_DAYS:]}
    lately = {word for route in earlier[-WORD_REST_DAYS:] for word in route}
    uses = Counter(word for route in earlier for word in route[1:-1])
    turns, dealt = Counter((route[0], route[-1]) for route in earlier), set(earlier)
    free = sorted(rng.sample(pairs, len(pairs)), key=lambda pair: (pair in resting, turns[pair]))

    def dullness(route: Route) -> float:
        graph = familiar(len(route[0]))
        dull = sum(2 * graph.has(word, Tag.DULL) + (word[-1] == "s" != word[-2]) for word in route[1:-1])
        return 3 * len(lately.intersection(route)) + dull + sum(uses[word] for word in route[1:-1]) / 20

    fresh = (route for pair in free[:_PAIRS_COMPARED] for route in routes(pair) if route not in dealt)
    return min(fresh, key=dullness)


def main() -> None:
    pairs = [pair for pair in bundled.pairs() if len(pair[0]) in LENGTHS and len(routes(pair)) > DAYS // PAIR_REST_DAYS]
    table = list(filter(None, map(bundled.daily_climb, range(1, DAYS + 1))))
    while len(table) < DAYS:
        table.append(choose(pairs, table, Random(len(table))))
    rows = (f"{number} {' '.join(route)}\n" for number, route in enumerate(table, 1))
    (HERE / "daily-climb.txt").write_bytes("".join(rows).encode())


if __name__ == "__main__":
    main()
