"""The engine beside its peers: `python -m benchmarks.engine [LIST] [--length N]...`."""

import subprocess
import sys
import tracemalloc
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import click
import numpy as np

from benchmarks.peers import PEERS, Finder, links_of, wildcard_buckets
from benchmarks.timing import figure, print_table, side_by_side
from bot import bundled
from bot.cli.terminal import Words
from bot.game import advice
from bot.game.model import Ladder, Move
from bot.words.compass import Compass
from bot.words.graph import Graph
from bot.words.links import group_labels
from bot.words.puzzles import Difficulty, Puzzles
from bot.words.search import search
from bot.words.spelling import adjacent

Pairs = Sequence[tuple[str, str]]
Solver = Callable[[str, str], Sequence[str]]


def solvers_for(graph: Graph) -> dict[str, Solver]:
    """Each takes two words and gives the words of a ladder."""
    words: list[str] = graph.words.tolist()
    nodes, links = {word: node for node, word in enumerate(words)}, links_of(words)

    def morph(start: str, end: str) -> Sequence[str]:
        return shortest.best() if (shortest := search(graph, start, end)) else ()

    def peer(find: Finder, start: str, end: str) -> Sequence[str]:
        return [words[node] for node in find(nodes[start], nodes[end])]

    return {"Morph": morph} | {name: partial(peer, build(len(words), links)) for name, build in PEERS.items()}


def seeded_pairs(graph: Graph, count: int, *, connected: bool) -> Pairs:
    """Drawn evenly from all the pairs of words that have a ladder, or from all that have none."""
    labels, rng = group_labels(graph.offsets, graph.targets), Random(1)
    sizes = np.bincount(labels)[labels]
    partners = sizes - 1 if connected else len(graph) - sizes
    pairs = []
    for start in rng.choices(range(len(graph)), partners.tolist(), k=count) if partners.any() else []:
        ends = np.flatnonzero((labels == labels[start]) == connected)
        pairs.append((graph.words.item(start), graph.words.item(rng.choice(ends[ends != start].tolist()))))
    return pairs


def microseconds(solvers: dict[str, Callable[[str, str], object]], pairs: Pairs) -> dict[str, float]:
    def run(solve: Callable[[str, str], object]) -> None:
        for pair in pairs:
            solve(*pair)

    taken = side_by_side({name: partial(run, solve) for name, solve in solvers.items()})
    return {name: seconds / len(pairs) * 1e6 for name, seconds in taken.items()}


def check(solvers: dict[str, Solver], pairs: Pairs) -> None:
    for pair in pairs:
        ladders = [solve(*pair) for solve in solvers.values()]
        sound = all(ladder[0 :: len(ladder) - 1] in (pair, list(pair)) for ladder in ladders if ladder) and all(
            adjacent(*step) for ladder in ladders for step in pairwise(ladder)
        )
        if not sound or len(set(map(len, ladders))) > 1:
            raise SystemExit(f"The answers for {pair} differ: {ladders}")


def ladder_row(solvers: dict[str, Solver], pairs: Pairs) -> list[str]:
    if not pairs:
        return ["-"] * (len(solvers) + 1)
    check(solvers, pairs)
    taken = microseconds(dict(solvers), pairs)
    ours, *peers = taken.values()
    return [*map(figure, taken.values()), f"{min(peers) / ours:.2f}x"]


def live_game_row(graph: Graph, solvers: dict[str, Solver], pairs: Pairs) -> list[str]:
    """Each game has made its one search from the target, and stands two moves in."""
    compasses = {end: Compass(graph, end) for _, end in pairs}
    played = {pair: Ladder(None, pair[0], tuple(Move(w, 1, 0) for w in solvers["Morph"](*pair)[1:3])) for pair in pairs}
    check({"hint": lambda start, end: compasses[end].ladder(start) or (), "igraph": solvers["igraph"]}, pairs)
    taken = microseconds(
        {
            "search": lambda _, end: Compass(graph, end),
            "hint": lambda start, end: compasses[end].ladder(start),
            "coach": lambda start, end: advice.coach(played[start, end], compasses[end]),
            "igraph": solvers["igraph"],
        },
        pairs,
    )
    return [*map(figure, taken.values()), *(f"{taken['igraph'] / taken[name]:.0f}x" for name in ("hint", "coach"))]


def costs_row(graph: Graph) -> list[str]:
    puzzles, rng, words = Puzzles(graph), Random(1), graph.words.tolist()
    taken = side_by_side(
        {
            "index": lambda: Graph(graph.words, bundled.marking(graph.length)),
            "survey": lambda: Puzzles(graph),
            "pick": lambda: [puzzles.pick(rng, Difficulty.MEDIUM) for _ in range(10)],
        }
    )
    sizes = (
        megabytes(lambda: (built := Graph(graph.words.copy()), built.row)),
        megabytes(lambda: wildcard_buckets(words)),
    )
    return [f"{len(graph):,}", *map(figure, (taken["index"] * 1e3, taken["survey"] * 1e3, taken["pick"] * 1e2, *sizes))]


def megabytes(build: Callable[[], object]) -> float:
    tracemalloc.start()
    kept = build()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del kept
    return size / 1e6


def report_whole_list(source: Words) -> None:
    arrays = source.whole.words.values()
    lists = [words.tolist() for words in arrays]
    ours, theirs = side_by_side(
        {"Morph": lambda: list(map(Graph, arrays)), "buckets": lambda: list(map(wildcard_buckets, lists))}, 3
    ).values()
    print(f"\nIndexing every length: {ours:.3f} s; wildcard buckets in a dict: {theirs:.2f} s ({theirs / ours:.0f}x)")


def report_start_up() -> None:
    commands = {"solve": ["-m", "bot", "solve", "cold", "warm"], "numpy": ["-c", "import numpy"]}
    runs = {name: partial(subprocess.check_output, [sys.executable, *command]) for name, command in commands.items()}
    solve, numpy = side_by_side(dict(runs), 15).values()
    print(f"morph solve cold warm: {solve:.2f} s; importing NumPy: {numpy:.2f} s; target {2 * numpy + 0.1:.2f} s")


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--length", "lengths", type=int, multiple=True, default=range(3, 9), show_default=True)
@click.option("--pairs", default=200, show_default=True)
def main(file: Path | None, lengths: tuple[int, ...], pairs: int) -> None:
    warnings.filterwarnings("ignore", "Couldn't reach")  # igraph, for each pair with no ladder
    source = Words(file)
    rows: dict[str, list[list[object]]] = {name: [] for name in ("ladder", "none", "live", "costs")}
    for length in lengths:
        if (graph := source.graph(length)).links:
            solvers, connected = solvers_for(graph), seeded_pairs(graph, pairs, connected=True)
            rows["ladder"].append([length, *ladder_row(solvers, connected)])
            rows["none"].append([length, *ladder_row(solvers, seeded_pairs(graph, pairs, connected=False))])
            rows["live"].append([length, *live_game_row(graph, solvers, connected[:50])])
            rows["costs"].append([length, *costs_row(graph)])
    against_peers = ["Letters", "Morph", *PEERS, "Best peer / Morph"]
    print_table("One ladder, µs", against_peers, rows["ladder"])
    print_table("A pair with no ladder, µs", against_peers, rows["none"])
    live = ["Letters", "Search, once", "Hint", "Coaching", "igraph", "igraph / hint", "igraph / coaching"]
    print_table("In a live game, µs", live, rows["live"])
    costs = ["Letters", "Words", "Index, ms", "Survey, ms", "A puzzle, ms", "Morph, MB", "Buckets, MB"]
    print_table("One length", costs, rows["costs"])
    report_whole_list(source)
    report_start_up()


if __name__ == "__main__":
    main()
