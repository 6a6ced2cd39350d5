"""The words of one length, and the links between them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from bot.words.links import Nodes, Words, group_labels, link
from bot.words.marking import Flags, Marking, among

Path = tuple[str, ...]

_MOST_TUPLE_BYTES = 8_000_000


def word_array(words: Iterable[str], length: int) -> Words:
    """The distinct words of this length, sorted."""
    return np.array(sorted(dict.fromkeys(word for word in words if len(word) == length)), f"U{length}")


class Graph:
    """An immutable index of sorted words. A word's place in that order is its node.

    >>> graph = Graph(word_array(["cold", "cord", "card"], 4))
    >>> graph.neighbours("cord")
    ('card', 'cold')
    """

    def __init__(self, words: Words, marking: Marking | None = None) -> None:
        self.words = words
        self.length = words.itemsize // 4
        self.offsets, self.targets = link(words)
        self._marking = marking
        self.english = marking is not None and marking.is_english(words)
        unmarked = np.zeros(len(words), bool)
        self.rare: Flags = marking.rare(words, self.english) if marking else unmarked
        self.inflected: Flags = among(words, marking.inflected) if marking and self.english else unmarked

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.node(word) is not None

    @property
    def links(self) -> int:
        return len(self.targets) // 2

    @property
    def nbytes(self) -> int:
        arrays = (self.words, self.offsets, self.targets, self.rare, self.inflected)
        return sum(array.nbytes for array in arrays) + self._tuple_bytes

    @property
    def _tuple_bytes(self) -> int:
        """What `row` takes as tuples; nothing where that would be too much."""
        size = 80 * len(self) + 8 * len(self.targets)
        return size if size <= _MOST_TUPLE_BYTES else 0

    @cached_property
    def row(self) -> Callable[[int], Sequence[int]]:
        """Gives a node's neighbours, in order. Tuples are twice as quick to search as slices of the array."""
        offsets, targets = self.offsets.data, self.targets.data
        if not self._tuple_bytes:
            return lambda node: targets[offsets[node] : offsets[node + 1]]
        flat = tuple(map(list(range(len(self))).__getitem__, targets))  # one shared int for each node
        return [flat[first:after] for first, after in pairwise(offsets)].__getitem__

    def group_sizes(self) -> Nodes:
        """How many words each connected group has."""
        return np.unique_counts(group_labels(self.offsets, self.targets)).counts.astype(np.int32)

    def node(self, word: str) -> int | None:
        if len(word) != self.length:
            return None
        place = int(self.words.searchsorted(word))
        return place if place < len(self.words) and self.words.item(place) == word else None

    def spell(self, nodes: Iterable[int]) -> Path:
        return tuple(map(self.words.item, nodes))

    def neighbours(self, word: str) -> Path:
        """In alphabetical order."""
        node = self.node(word)
        return () if node is None else self.spell(self.row(node))

    def rare_among(self, words: Iterable[str]) -> Path:
        return tuple(word for word in words if (node := self.node(word)) is not None and self.rare[node])

    def amended(self, added: Collection[str] = (), removed: Collection[str] = ()) -> "Graph":
        """This graph with a few words more or fewer; itself, if that changes nothing."""
        new = word_array((word for word in added if word not in self), self.length)
        gone = among(self.words, word_array(removed, self.length))
        if not len(new) and not gone.any():
            return self
        kept = self.words[~gone]
        return Graph(np.insert(kept, kept.searchsorted(new), new), self._marking)
