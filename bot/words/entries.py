"""What every format yields: the pieces of a file that are meant as words."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from bot.words import limits

T = TypeVar("T")

NUMBER = re.compile(r"[-+(]?\d[\d.,:%e/-]*\)?")
_SAMPLE_SIZE = 300


class Entries(NamedTuple):
    format: str
    texts: Iterable[str]
    warning: str = ""


def limited(entries: Iterable[T]) -> list[T]:
    taken = list(islice(entries, limits.MAX_ENTRIES + 1))
    if len(taken) > limits.MAX_ENTRIES:
        raise limits.TooManyEntries
    return taken


def sample(lines: Sequence[T]) -> Sequence[T]:
    """Lines from all through a file, since its top may be a licence, or numbers sorted first."""
    return lines[:: len(lines) // _SAMPLE_SIZE + 1]


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
