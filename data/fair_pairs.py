"""List the pairs among some words that would make a fair daily ladder: `python -m data.fair_pairs WORD...`."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from bot import bundled
from bot.words.ages import excluded_tags
from bot.words.arrays import Flags, Route
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.moves import free_rules
from bot.words.tags import Lexicon

AGE = 12
LEAST_PAR = 4


class FairPair(NamedTuple):
    start: str
    end: str
    par: int
    ladders: int  # This many ladders of familiar words reach par.
    example: Route


def is_familiar(word: str) -> bool:
    """Return whether a word is known at 12 and is fit for children."""
    graph, unfamiliar = _graph("classic", range(len(word), len(word) + 1))
    return (node := graph.node(word)) is not None and not unfamiliar[node]


def fair_pair(start: str, end: str, rule: str = "classic") -> FairPair | None:
    """Return the pair with its par, or None if it is not fair.

    A pair is fair when familiar words make a ladder as short as any in the whole list. Under `flex` or `anagram`,
    that ladder must also be shorter than any classic one.
    """
    if not (is_familiar(start) and is_familiar(end)):
        return None
    graph, unfamiliar = _graph(rule, free_rules()[rule].lengths(len(start)))
    shortest = search(graph, start, end)
    if shortest is None or not shortest.needs_rule():
        return None
    familiar = search(graph, start, end, avoid=unfamiliar)
    if familiar is None or familiar.steps > shortest.steps:
        return None
    return FairPair(start, end, shortest.steps, familiar.count(), familiar.best())


def fair_pairs(starts: Sequence[str], ends: Sequence[str], rule: str) -> Iterator[FairPair]:
    """Yield the fair pairs from `starts` to `ends`, or among `starts` if there are no `ends`."""
    pairs = product(starts, ends) if ends else combinations(starts, 2)
    return (found for start, end in pairs if (found := fair_pair(start, end, rule)) and found.par >= LEAST_PAR)


@cache
def _graph(rule: str, lengths: range) -> tuple[Graph, Flags]:
    """Return the accepted words of these lengths, linked by a rule, and a flag for each that is not familiar."""
    lexicon = Lexicon.merged([bundled.lexicon(length) for length in lengths])
    return Graph(lexicon, free_rules()[rule]), lexicon.having(excluded_tags(AGE))


def _familiar_among(typed: Iterable[str]) -> list[str]:
    words = list(dict.fromkeys(word.lower() for word in typed))
    if left_out := [word for word in words if not is_familiar(word)]:
        print(f"Left out, as not known at {AGE} or not for children: {', '.join(left_out)}", file=sys.stderr)
    return [word for word in words if word not in left_out]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m data.fair_pairs", description=__doc__)
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--to", nargs="+", default=[], metavar="WORD", help="pair each word with these instead")
    parser.add_argument("--rule", choices=free_rules(), default="classic")
    options = parser.parse_args(arguments)
    starts, ends = _familiar_among(options.words), _familiar_among(options.to)
    pairs = [] if options.to and not ends else list(fair_pairs(starts, ends, options.rule))
    if not pairs:
        raise SystemExit(f"No pair of these words is fair at par {LEAST_PAR} or more. Try more words, or another rule.")
    for pair in sorted(pairs, key=lambda pair: (pair.par, -pair.ladders)):
        print(f"{pair.start}\t{pair.end}\tpar {pair.par}\tladders {pair.ladders}\t{' '.join(pair.example)}")


if __name__ == "__main__":
    main()
