"""A file is judged by a sample of its lines, so that choosing how to read it takes no longer for a big one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

TOP = 12  # Titles and headings are looked for in this many lines.
_SAMPLE_SIZE = 300


def sample(items: Sequence[T]) -> list[T]:
    """Return the top items and some from all through the rest, since the top may be a licence."""
    return [*items[:TOP], *items[TOP :: len(items) // _SAMPLE_SIZE + 1]]


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(bool(test(item)) for item in items) / max(1, len(items))


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return share(test, items) > 1 / 2
