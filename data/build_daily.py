"""Extend `daily.txt` to ten years of puzzles: `python -m data.build_daily`. Lines already there never change."""

from itertools import cycle, islice
from pathlib import Path
from random import Random

from bot import bundled
from bot.words.ages import NEVER_CHOSEN
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.moves.classic import changes
from bot.words.puzzles.fairness import Puzzle, reach

HERE = Path(__file__).parent
DAYS = 3652  # 2026 to 2035
PARS = (4, 5, 5, 6, 4, 5, 6)  # from Thursday, since that is the day of number 1
REST_DAYS = 120  # before a word may be an end again
MOST_LADDERS = 15  # that a server could hope to find in a day


def choose(graph: Graph, ends: list[str], par: int, earlier: list[Puzzle], rng: Random) -> Puzzle:
    used = {frozenset((puzzle.start, puzzle.end)) for puzzle in earlier}
    fresh = set(ends).difference(*((puzzle.start, puzzle.end) for puzzle in earlier[-REST_DAYS:]))
    for end in rng.sample(sorted(fresh), len(fresh)):
        node, neighbours = graph.node(end), graph.neighbours(end)
        if node is None or len(neighbours) - len(graph.rare_among(neighbours)) < 3:
            continue
        found = reach(graph, node, graph.lexicon.having(NEVER_CHOSEN))
        starts = sorted(fresh.intersection(graph.spell(found.nodes[(found.pars == par) & (found.ladders > 1)])))
        for start in rng.sample(starts, len(starts)):
            everyday = search(graph, start, end, everyday=True)
            unlike = len(changes(start, end)) >= 3
            if unlike and frozenset((start, end)) not in used and everyday and everyday.count() <= MOST_LADDERS:
                return Puzzle(start, end, par)
    raise SystemExit("No puzzle is left: add words to recipe/daily-ends.txt.")


def main() -> None:
    graph = Graph(bundled.lexicon(4))
    ends = (HERE / "recipe/daily-ends.txt").read_text("utf-8").split()
    table = list(bundled.dailies())
    for par in islice(cycle(PARS), len(table), DAYS):
        table.append(choose(graph, ends, par, table, Random(len(table))))
    rows = (f"{number} {puzzle.start} {puzzle.end} {puzzle.par}\n" for number, puzzle in enumerate(table, 1))
    (HERE / "daily.txt").write_bytes("".join(rows).encode())


if __name__ == "__main__":
    main()
