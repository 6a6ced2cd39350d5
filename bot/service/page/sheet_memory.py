"""A list's source and its printed pages are held in memory for an hour, and never stored.

A spreadsheet may have pupils' names beside its words, and pages can always be set again.
"""

from collections.abc import Sized
from typing import Any

from cachetools import TTLCache

from bot.service.page.sheet_jobs import Source
from bot.service.scheduler import Scheduler
from bot.store.sheets import SavedList
from bot.words.limits import MB

HELD_SECONDS = 3600
_MOST_BYTES = 32 * MB
_BYTES_BESIDE_A_SOURCE = 100_000  # This allows for what was found in it.
_TIDY_SECONDS = 60


class SheetMemory:
    """Each thing is held under a list and a name. When the memory is full, what was used longest ago goes first."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._held: TTLCache[tuple[int, int, str], Any] = TTLCache(_MOST_BYTES, HELD_SECONDS, scheduler.now, _size_of)

    def get(self, saved: SavedList, name: str) -> Any:
        return self._held.get((saved.place.id, saved.id, name))

    def take(self, saved: SavedList, name: str) -> Any:
        return self._held.pop((saved.place.id, saved.id, name), None)

    def put(self, saved: SavedList, name: str, value: Sized | Source) -> None:
        if _size_of(value) <= _MOST_BYTES:
            self._held[saved.place.id, saved.id, name] = value
            self._scheduler.set_by(self._scheduler.now() + HELD_SECONDS, self._expire)

    def drop(self, place_id: int, list_id: int | None = None) -> None:
        """Forget what is held for one list, or for all the lists of a place."""
        for key in [key for key in self._held if key[0] == place_id and list_id in (None, key[1])]:
            self._held.pop(key, None)

    async def _expire(self) -> float | None:
        self._held.expire()
        return self._scheduler.now() + _TIDY_SECONDS if self._held else None


def _size_of(value: Sized | Source) -> int:
    return len(value.content) + _BYTES_BESIDE_A_SOURCE if isinstance(value, Source) else len(value)
