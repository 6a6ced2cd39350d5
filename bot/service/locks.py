"""Two containers that stay small however many servers come and go."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

V = TypeVar("V")

_ALWAYS_KEPT = 4  # so that one huge list is not indexed again for every move


class Cache(Generic[V]):
    """Drops what was used longest ago, once the values weigh more than `capacity` bytes."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: OrderedDict[Hashable, tuple[V, int]] = OrderedDict()
        self.weight = 0

    def get(self, key: Hashable) -> V | None:
        if (entry := self._entries.get(key)) is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: V, weight: int) -> None:
        self.drop(key)
        self._entries[key] = value, weight
        self.weight += weight
        while self.weight > self._capacity and len(self._entries) > _ALWAYS_KEPT:
            self.drop(next(iter(self._entries)))

    def drop(self, key: Hashable) -> None:
        if entry := self._entries.pop(key, None):
            self.weight -= entry[1]


class Locks:
    """A lock for each key, which exists only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
