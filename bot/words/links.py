"""Finding which words are one letter apart, and which can reach each other, with NumPy."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bot.words import limits

Words = NDArray[np.str_]
Nodes = NDArray[np.int32]

_HASH_BASE = 0x9E3779B97F4A7C15


def link(words: Words) -> tuple[Nodes, Nodes]:
    """Index distinct words of one length: node n's neighbours are `targets[offsets[n]:offsets[n + 1]]`, sorted."""
    found, links = [np.empty(0, np.int64)], 0
    for one, other in _pairs(words):
        links += len(one)
        if links > limits.MAX_LINKS:
            raise limits.BadList(
                f"The {len(words[0])}-letter words have more than {limits.MAX_LINKS:,} links between them, "
                "which is the limit."
            )
        found += [one << 32 | other, other << 32 | one]
    edges = np.concatenate(found)
    found.clear()
    edges.sort()
    offsets = edges.searchsorted(np.arange(len(words) + 1, dtype=np.int64) << 32)
    return offsets.astype(np.int32), edges.astype(np.int32)  # the cast keeps the low half: the neighbour


def _pairs(words: Words) -> Iterator[tuple[NDArray[np.int64], NDArray[np.int64]]]:
    """Hash each word with one place left out. Sorting the hashes puts neighbours side by side."""
    letters = words.view(np.uint32).reshape(len(words), words.itemsize // 4)
    weights = np.array([_weight(place) for place in range(letters.shape[1])], np.uint64)
    whole = letters @ weights
    for place, weight in enumerate(weights):
        keys = whole - letters[:, place] * weight
        # In most places a long word has no neighbour, and finding that out needs only the cheaper sort.
        ranked = np.sort(keys)
        run = np.flatnonzero(ranked[1:] == ranked[:-1])
        if not len(run):
            continue
        order, gap = keys.argsort(), 1
        while len(run):
            one, other = order[run], order[run + gap]
            real = np.count_nonzero(letters[one] != letters[other], axis=1) == 1  # hashes can collide
            real &= letters[one, place] != letters[other, place]
            yield one[real], other[real]
            gap += 1
            run = run[run + gap < len(words)]
            run = run[ranked[run + gap] == ranked[run]]


def _weight(place: int) -> int:
    return pow(_HASH_BASE, place + 1, 2**64 - 59)


def group_labels(offsets: Nodes, targets: Nodes) -> Nodes:
    """For each node, the lowest node that it is connected to."""
    labels = np.arange(len(offsets) - 1, dtype=np.int32)
    one, other = np.repeat(labels, np.diff(offsets)), targets
    while (apart := one > other).any():
        one, other = one[apart], other[apart]
        np.minimum.at(labels, one, other)
        while not np.array_equal(roots := labels[labels], labels):
            labels = roots
        one, other = np.maximum(labels[one], labels[other]), np.minimum(labels[one], labels[other])
    return labels
