"""`python -m benchmarks.engine [LIST]` times the engine beside other graph libraries."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import click
import igraph
import numpy as np

from benchmarks.peers import PEERS, Finder, links_of
from benchmarks.timing import figure, print_table, side_by_side
from bot.api import Dictionary
from bot.words.graph.farthest import farthest
from bot.words.graph.index import Graph
from bot.words.graph.links import group_labels
from bot.words.graph.search import search

Pairs = Sequence[tuple[str, str]]
Solver = Callable[[str, str], Sequence[str]]

PAIRS = 200
GRAPHS = [*(("classic", length) for length in range(3, 9)), ("anagram", 4), ("anagram", 5), ("flex", 4)]


def solvers_for(graph: Graph) -> dict[str, Solver]:
    """Return each library's solver, which takes two words and gives the words of a ladder."""
    words: list[str] = graph.words.tolist()
    nodes, links = {word: node for node, word in enumerate(words)}, links_of(words, graph.rule.name)

    def morph(start: str, end: str) -> Sequence[str]:
        return shortest.best() if (shortest := search(graph, start, end)) else ()

    def peer(find: Finder, start: str, end: str) -> Sequence[str]:
        return [words[node] for node in find(nodes[start], nodes[end])]

    return {"Morph": morph} | {name: partial(peer, build(len(words), links)) for name, build in PEERS.items()}


def seeded_pairs(graph: Graph) -> Pairs:
    """Return pairs drawn evenly from all the pairs of words that have a ladder."""
    labels, rng, pairs = group_labels(graph.links), Random(1), []
    for start in rng.choices(range(len(graph)), (np.bincount(labels)[labels] - 1).tolist(), k=PAIRS):
        ends = np.flatnonzero(labels == labels[start])
        pairs.append((graph.words.item(start), graph.words.item(rng.choice(ends[ends != start].tolist()))))
    return pairs


def ladder_row(graph: Graph) -> list[str]:
    solvers, pairs = solvers_for(graph), seeded_pairs(graph)
    for pair in pairs:
        ours, *theirs = (solve(*pair) for solve in solvers.values())
        if any(len(ladder) != len(ours) for ladder in theirs) or not all(graph.rule.edit(*s) for s in pairwise(ours)):
            raise SystemExit(f"The answers for {pair} differ: {ours}, {theirs}")

    def run(solve: Solver) -> None:
        for pair in pairs:
            solve(*pair)

    taken = side_by_side({name: partial(run, solve) for name, solve in solvers.items()}, 5)
    own = taken.pop("Morph")
    best = min(taken, key=taken.__getitem__)
    return [figure(own / PAIRS * 1e6), f"{best}, {figure(taken[best] / PAIRS * 1e6)}", f"{taken[best] / own:.2f}x"]


def hardest_row(graph: Graph) -> list[object]:
    peer = igraph.Graph(len(graph), links_of(graph.words.tolist(), graph.rule.name))
    if (steps := farthest(graph).steps) != peer.diameter():
        raise SystemExit("The diameters differ.")
    # Each run gets a fresh graph, so that Morph's time includes the tables that its search makes.
    contenders = {"Morph": lambda: farthest(Graph(graph.lexicon, graph.rule, graph.links)), "igraph": peer.diameter}
    ours, theirs = side_by_side(contenders, 3).values()
    return [steps, figure(ours * 1e3), figure(theirs * 1e3), f"{theirs / ours:.0f}x"]


def report_start_up() -> None:
    commands = {
        "Importing NumPy": ["-c", "import numpy"],
        "`morph solve cold warm`": ["-m", "bot", "solve", "cold", "warm"],
        "`morph puzzle --length 6`": ["-m", "bot", "puzzle", "--length", "6"],
        "`morph puzzle --rules flex`": ["-m", "bot", "puzzle", "--rules", "flex", "--length", "4"],
    }
    runs = {name: partial(subprocess.check_output, [sys.executable, *command]) for name, command in commands.items()}
    print_table(
        "A whole process", ["", "Seconds"], [[name, f"{s:.2f}"] for name, s in side_by_side(dict(runs)).items()]
    )


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path | None) -> None:
    words = Dictionary.from_file(file) if file else Dictionary.bundled()
    graphs = {key: graph for key in GRAPHS if (graph := words.source(key[1], key[0]).graph).link_count}
    rows = [[*key, *ladder_row(graph)] for key, graph in graphs.items()]
    print_table("One ladder, µs", ["Rules", "Letters", "Morph", "Best peer", "Best peer / Morph"], rows)
    rows = [[length, *hardest_row(graphs["classic", length])] for length in (4, 5, 6) if ("classic", length) in graphs]
    print_table("The farthest pairs, ms", ["Letters", "Steps", "Morph", "igraph", "igraph / Morph"], rows)
    report_start_up()


if __name__ == "__main__":
    main()
