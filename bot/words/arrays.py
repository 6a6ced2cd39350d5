"""Words are kept in sorted arrays, which take a fraction of the memory of lists."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

WordArray = NDArray[np.str_]
Flags = NDArray[np.bool_]
Nodes = NDArray[np.int32]
Route = tuple[str, ...]  # A route holds words in the order of a ladder.


def word_array(words: Iterable[str], length: int) -> WordArray:
    """Return the distinct words of this length, sorted."""
    return np.array(sorted(dict.fromkeys(word for word in words if len(word) == length)), f"U{length}")


def among(words: WordArray, wanted: WordArray) -> Flags:
    """Return which of the sorted `words` are `wanted`."""
    flags = np.zeros(len(words), bool)
    if len(words) and len(wanted):
        if wanted.itemsize > words.itemsize:  # Otherwise NumPy would widen all the words to compare with them.
            wanted = wanted[np.strings.str_len(wanted) <= words.itemsize // 4].astype(words.dtype)
        places = words.searchsorted(wanted).clip(max=len(words) - 1)
        flags[places[words[places] == wanted]] = True
    return flags


def letters_of(words: WordArray) -> NDArray[np.uint32]:
    """Return a row of code points for each word. Short words end in zeros."""
    return words.view(np.uint32).reshape(len(words), words.itemsize // 4)
