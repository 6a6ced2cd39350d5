"""This module finds pairs of like words, indexes them, and tells which words can reach each other."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.words import limits
from bot.words.arrays import Flags, Nodes

Places = NDArray[np.int64]
Pairs = Iterator[tuple[Places, Places]]  # Each pair of words comes once, in a batch of places in their array.

_HASH_BASE = 0x9E3779B97F4A7C15


class Links(NamedTuple):
    """Node n's neighbours are `targets[offsets[n]:offsets[n + 1]]`, sorted."""

    offsets: Nodes
    targets: Nodes
    borrowed: Flags  # Beside each target, this says whether the link comes from a simpler rule.

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in self)


def check_count(links: int) -> None:
    if links > limits.MAX_LINKS:
        raise limits.TooManyLinks


def index(words: int, own: Pairs, borrowed: Iterable[tuple[Places, Places]] = ()) -> Links:
    found, links = [np.empty(0, np.int64)], 0
    for flag, batches in enumerate((own, borrowed)):
        for one, other in batches:
            check_count(links := links + len(one))
            found += [one << 32 | other << 1 | flag, other << 32 | one << 1 | flag]
    edges = np.concatenate(found)
    found.clear()
    edges.sort()
    offsets = edges.searchsorted(np.arange(words + 1, dtype=np.int64) << 32)
    low_halves = edges.astype(np.int32)
    return Links(offsets.astype(np.int32), low_halves >> 1, (low_halves & 1).astype(bool))


def weights(length: int) -> NDArray[np.uint64]:
    """Return weights for hashing words as `letters @ weights`. Hashes can collide, so their pairs must be checked."""
    return np.array([pow(_HASH_BASE, place + 1, 2**64 - 59) for place in range(length)], np.uint64)


def sharing(keys: NDArray[np.uint64]) -> Pairs:
    """Yield every two places with the same key, and perhaps a few whose keys differ only in their low bits."""
    # Each place rides in the low bits of its key, because `sort` is several times as quick as `argsort`.
    bits = len(keys).bit_length()
    ranked = np.sort(keys >> bits << bits | np.arange(len(keys), dtype=np.uint64))
    order, gap = (ranked & (1 << bits) - 1).astype(np.int64), 1
    ranked >>= bits
    run = np.flatnonzero(ranked[1:] == ranked[:-1])
    while len(run):
        yield order[run], order[run + gap]
        gap += 1
        run = run[run + gap < len(keys)]
        run = run[ranked[run + gap] == ranked[run]]


def group_labels(links: Links) -> Nodes:
    """Return, for each node, the lowest node that it is connected to."""
    labels = np.arange(len(links.offsets) - 1, dtype=np.int32)
    one, other = np.repeat(labels, np.diff(links.offsets)), links.targets
    while (apart := one > other).any():
        one, other = one[apart], other[apart]
        np.minimum.at(labels, one, other)
        while not np.array_equal(roots := labels[labels], labels):
            labels = roots
        one, other = np.maximum(labels[one], labels[other]), np.minimum(labels[one], labels[other])
    return labels
