"""This module indexes the words in play, and the moves between them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from bot.words.arrays import Flags, Nodes, Route, letters_of
from bot.words.graph.links import Links, group_labels
from bot.words.moves import CLASSIC, MoveRule
from bot.words.spelling import Alphabet, bare
from bot.words.tags import Lexicon, Tag

_MOST_TUPLE_BYTES = 8_000_000


def _oddness(*oddities: Tag) -> tuple[int, ...]:
    """Return a number for each set of tags. A ladder's sum counts each oddity apart, the gravest highest."""
    table = [0]
    for tag in Tag:  # Tags come in the order of their bits, so each one doubles the table.
        weight = 1 << 6 * (len(oddities) - 1 - oddities.index(tag)) if tag in oddities else 0
        without, having = (weight, 0) if tag is Tag.THEMED else (0, weight)
        table = [each + extra for extra in (without, having) for each in table]
    return tuple(table)


# Among equally short ladders, Morph shows the one whose words are least odd. A word off the theme is odd too.
_UNWANTED = (Tag.SENSITIVE, Tag.RARE, Tag.UNDEFINED, Tag.UNFIT, Tag.UNFAMILIAR, Tag.NOT_FOR_CHILDREN)
ODDNESS = _oddness(*_UNWANTED, Tag.OVER_12, Tag.OVER_9, Tag.OVER_7, Tag.THEMED)
# This order is for rungs that all suit their age.
THEME_FIRST = _oddness(*_UNWANTED, Tag.THEMED, Tag.OVER_12, Tag.DULL, Tag.OVER_9)


class Graph:
    """A graph is an immutable index of sorted words. A word's place in that order is its node.

    >>> graph = Graph(Lexicon.untagged(np.array(["card", "cold", "cord"])))
    >>> graph.neighbours("cord")
    ('card', 'cold')
    """

    def __init__(
        self, lexicon: Lexicon, rule: MoveRule = CLASSIC, links: Links | None = None, *, lengths: range | None = None
    ) -> None:
        self.lexicon = lexicon
        self.words = lexicon.words
        self.rule = rule
        self.links = links or rule.link(self.words)
        self.rare = lexicon.having(Tag.RARE)
        self.alphabet = Alphabet(lexicon.language)
        self._longest = self.words.itemsize // 4
        self.lengths = lengths or rule.lengths(self._longest)  # These are the lengths that a word may have.

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.node(word) is not None

    @property
    def link_count(self) -> int:
        return len(self.links.targets) // 2

    @property
    def nbytes(self) -> int:
        return self.words.nbytes + self.links.nbytes + 3 * len(self) + self._tuple_bytes

    @property
    def _tuple_bytes(self) -> int:
        """Return the bytes that the links would take as tuples, or zero where that would be too much."""
        size = 80 * len(self) + 8 * len(self.links.targets)
        return size if size <= _MOST_TUPLE_BYTES else 0

    @cached_property
    def row(self) -> Callable[[int], Sequence[int]]:
        """Return a function that gives a node's neighbours. Tuples are twice as quick to search as array slices."""
        offsets, targets = self.links.offsets.data, self.links.targets.data
        if not self._tuple_bytes:
            return lambda node: targets[offsets[node] : offsets[node + 1]]
        flat = tuple(map(list(range(len(self))).__getitem__, targets))  # Each node then has one shared int.
        return [flat[first:after] for first, after in pairwise(offsets)].__getitem__

    def neighbours_without(self, excluded: Flags) -> Nodes:
        """Return how many neighbours each node has, not counting the excluded ones."""
        running = np.concatenate(([0], (~excluded)[self.links.targets].cumsum(dtype=np.int32)))
        return np.diff(running[self.links.offsets]).astype(np.int32)

    def group_sizes(self) -> Nodes:
        """Return how many words each connected group has."""
        return np.unique_counts(group_labels(self.links)).counts.astype(np.int32)

    def node(self, word: str) -> int | None:
        if len(word) > self._longest:  # NumPy would widen the whole array to compare with it.
            return None
        place = int(self.words.searchsorted(word))
        return place if place < len(self.words) and self.words.item(place) == word else None

    def spell(self, nodes: Iterable[int]) -> Route:
        return tuple(map(self.words.item, nodes))

    def neighbours(self, word: str) -> Route:
        """Return a word's neighbours, in alphabetical order."""
        node, (offsets, targets, _) = self.node(word), self.links
        return () if node is None else self.spell(targets[offsets[node] : offsets[node + 1]].tolist())

    def has(self, word: str, tag: Tag) -> bool:
        return (node := self.node(word)) is not None and bool(self.lexicon.tags.item(node) & tag.value)

    def rare_among(self, words: Iterable[str]) -> Route:
        return tuple(word for word in words if self.has(word, Tag.RARE))

    def with_accents(self, typed: str) -> str | None:
        """Return the word that was probably meant, where `typed` lacks only its accents."""
        plain, letters = bare(typed), letters_of(self.words)
        if len(typed) > self._longest:
            return None
        nodes = np.flatnonzero(np.strings.str_len(self.words) == len(typed))
        for place, letter in enumerate(typed):
            column = letters[nodes, place]
            alike = [code for code in np.unique(column).tolist() if bare(chr(code)) == bare(letter)]
            nodes = nodes[np.isin(column, alike)]
        meant = (word for word in self.spell(nodes[self.rare[nodes].argsort(kind="stable")]) if bare(word) == plain)
        return next(
            (
                word
                for word in meant
                if self.alphabet.upper(word) != self.alphabet.upper(typed) and not self.has(word, Tag.SENSITIVE)
            ),
            None,
        )

    def only(self, wanted: Flags) -> "Graph":
        """Return the graph of just these words. It keeps its links, so they need not be found again."""
        offsets, targets, borrowed = self.links
        kept = wanted[targets] & wanted.repeat(np.diff(offsets))
        starts = np.concatenate(([0], kept.cumsum(dtype=np.int32)))[offsets][np.append(wanted, True)]
        links = Links(starts.astype(np.int32), (wanted.cumsum(dtype=np.int32) - 1)[targets[kept]], borrowed[kept])
        return Graph(self.lexicon.only(wanted), self.rule, links, lengths=self.lengths)

    def amended(
        self, added: Collection[str] = (), removed: Collection[str] = (), themed: Collection[str] = (), kept: int = 0
    ) -> "Graph":
        """Return this graph with a few words more or fewer, or with a theme; itself, if that changes nothing."""
        lengths = self.lengths
        added, removed, themed = (
            [word for word in words if len(word) in lengths] for words in (added, removed, themed)
        )
        lexicon = self.lexicon.amended(added, removed, themed, kept)
        if lexicon.words is not self.words:
            return Graph(lexicon, self.rule, lengths=lengths)
        return Graph(lexicon, self.rule, self.links, lengths=lengths) if themed else self
