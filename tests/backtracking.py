"""This module counts the steps of a regular expression, so that a test can judge its cost without a clock."""

import re
from functools import cache
from itertools import islice
from random import Random
from re import _compiler, _parser

_LONGEST_BOUND = 4  # A bounded repeat costs a constant, and a small bound lets short texts show that.


class Steps:
    """This backtracks as Python's engine does, and leaves the test of each single character to that engine."""

    def __init__(self, pattern):
        self.tree = _parser.parse(pattern.pattern, pattern.flags)
        self.flags = pattern.flags
        self._single = cache(self._compile)
        self._items = {}

    def count(self, text, *, searches):
        """Return the steps taken to match at the start, or to find every match."""
        self.text, self.steps, start = text, 0, 0
        while start <= len(text):
            end = next(self._sequence(self.tree, 0, start), start)
            start = max(end, start + 1) if searches else len(text) + 1
        return self.steps

    def _compile(self, key):
        return _compiler.compile(_parser.SubPattern(self.tree.state, [self._items[key]]), self.flags).match

    def _sequence(self, items, index, at):
        if index == len(items):
            yield at
        else:
            for end in self._item(items[index], at):
                yield from self._sequence(items, index + 1, end)

    def _item(self, item, at):
        self.steps += 1
        kind, value = item[0].name, item[1]
        if kind == "BRANCH":
            return (end for branch in value[1] for end in self._sequence(branch, 0, at))
        if kind == "SUBPATTERN":
            return self._sequence(value[3], 0, at)
        if kind == "ATOMIC_GROUP":
            return islice(self._sequence(value, 0, at), 1)
        if kind.endswith("_REPEAT"):
            least, most, body = value
            most = most if most == _parser.MAXREPEAT else min(most, least + _LONGEST_BOUND)
            ends = self._repeat(body, least, most, at, is_lazy=kind == "MIN_REPEAT")
            return islice(ends, 1) if kind == "POSSESSIVE_REPEAT" else ends
        if kind.startswith("ASSERT") and value[0] > 0:
            return [at] * ((next(self._sequence(value[1], 0, at), None) is not None) == (kind == "ASSERT"))
        self._items[id(item)] = item
        return [found.end()] if (found := self._single(id(item))(self.text, at)) else []

    def _repeat(self, body, least, most, at, *, is_lazy):
        if is_lazy and least <= 0:
            yield at
        for end in self._sequence(body, 0, at) if most else ():
            if end > at:
                yield from self._repeat(body, least - 1, most - 1, end, is_lazy=is_lazy)
        if not is_lazy and least <= 0:
            yield at


def slow_text(pattern, *, searches, tries=40):
    """Return a text on which the steps grow faster than its length, or None if these seeded tries find none."""
    rng, steps = Random(0), Steps(pattern)
    pieces = [" ", "a", "1", "\n", *sorted(set(re.sub(r"\\[a-zA-Z]|\w", "", pattern.pattern)))]
    repeated = [*pieces[:4], *pieces, *("".join(rng.choices(pieces, k=2)) for _ in range(tries))]
    for number, piece in enumerate(repeated):
        before = "a" if number < 4 else rng.choice(["", *pieces])
        short, medium, long = (steps.count(f"{before}{piece * n}\0x", searches=searches) for n in (8, 16, 32))
        if long - medium > 3 * max(medium - short, 8):
            return before + piece * 8
    return None
