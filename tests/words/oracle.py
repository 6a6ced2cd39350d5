"""This module defines each move rule afresh, and gets NetworkX's answers under it.

Nothing here uses the engine's own search.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from bot.words.graph.index import Graph
from bot.words.moves import free_rules
from bot.words.tags import Lexicon, Tag

KINDS = {
    "everyday": Tag(0),
    "rare": Tag.RARE,
    "undefined": Tag.RARE | Tag.UNDEFINED,
    "sensitive": Tag.RARE | Tag.SENSITIVE,
}


def changes_one(one, other):
    return len(one) == len(other) and sum(a != b for a, b in zip(one, other, strict=True)) == 1


def drops_one(long, short):
    return tuple(short) in combinations(long, len(long) - 1)


IS_MOVE = {
    "classic": changes_one,
    "flex": lambda one, other: changes_one(one, other) or drops_one(one, other) or drops_one(other, one),
    "anagram": lambda one, other: changes_one(one, other) or (one != other and Counter(one) == Counter(other)),
}


def network(words, rules):
    graph = nx.Graph(pair for pair in combinations(sorted(words), 2) if IS_MOVE[rules](*pair))
    graph.add_nodes_from(words)
    return graph


def steps(reference, start, end):
    joined = start in reference and end in reference and nx.has_path(reference, start, end)
    return nx.shortest_path_length(reference, start, end) if joined else None


def every_shortest(reference, start, end):
    joined = nx.has_path(reference, start, end)
    return sorted(map(tuple, nx.all_shortest_paths(reference, start, end))) if joined else []


def graph_of(words, rules="classic", **kinds):
    """`kinds` names those words that are not everyday ones."""
    words = sorted(words.split() if isinstance(words, str) else words)
    tags = [KINDS[kinds.get(word, "everyday")] for word in words]
    return Graph(Lexicon(np.array(words), np.array(tags, np.uint8)), free_rules()[rules])


@dataclass
class Case:
    rules: str
    kinds: dict  # Every word has its kind here.
    start: str
    end: str

    @property
    def words(self):
        return sorted(self.kinds)

    @property
    def graph(self):
        return graph_of(self.words, self.rules, **self.kinds)

    def reference(self, everyday=False):
        kept = (
            w for w, kind in self.kinds.items() if not everyday or kind == "everyday" or w in (self.start, self.end)
        )
        return network(list(kept), self.rules)

    def preference(self, ladder):
        """Prefer the fewest sensitive words, then the fewest rare ones, then the fewest with no definition, then the
        alphabet.
        """
        met = Counter(self.kinds[word] for word in ladder[1:-1])
        return met["sensitive"], met.total() - met["everyday"], met["undefined"], ladder


@st.composite
def cases(draw, rules):
    """Draw a vocabulary dense enough for many ladders, and sparse enough for long ones and for islands."""
    rng, size, length = draw(st.randoms(use_true_random=True)), draw(st.integers(1, 70)), draw(st.integers(3, 4))
    lengths = [2, 3, 3, 4, 4, 4, 5] if rules == "flex" else [length]
    words = sorted({"".join(rng.choices("abßя", k=rng.choice(lengths))) for _ in range(size)})
    kinds = rng.choices(list(KINDS), [5, 1, 1, 1], k=len(words))
    return Case(rules, dict(zip(words, kinds, strict=True)), rng.choice(words), rng.choice(words))
