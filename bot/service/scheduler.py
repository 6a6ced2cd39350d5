"""The scheduler runs all that Morph does by the clock. It sleeps until the next job is due.

Jobs are set from what is stored, at start-up and whenever that changes, so a restart loses none.
"""

import asyncio
import heapq
import logging
import math
from collections.abc import Awaitable, Callable, Hashable
from contextvars import copy_context
from itertools import count

from bot.game.places import Place
from bot.service.clock import Clock, Timer

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 15 * 60

Job = Callable[..., Awaitable[float | None]]  # A job returns when to run it again, or None.
Key = tuple[Job, tuple[Hashable, ...]]


class TryLater(Exception):
    """A job could not be done just now, for a reason that has been logged."""


class Scheduler:
    """A job that fails is tried again, after twice as long each time."""

    def __init__(self, clock: Clock, serves: Callable[[Place], bool]) -> None:
        self.now = clock.now
        self.serves = serves  # Only these places' clocks run in this process.
        self._clock = clock
        self._due: dict[Key, float] = {}
        self._queue: list[tuple[float, int, Key]] = []  # An entry of this heap is stale once `_due` no longer has it.
        self._order = count()
        self._retry_after: dict[Key, float] = {}
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._timer: Timer | None = None
        self._context = copy_context()  # A job must not run in the context, or the language, of whoever set it.
        self.wakes_at = -math.inf  # No job is due before this time, so nothing runs until `start`.

    def set(self, when: float | None, job: Job, *arguments: Hashable) -> None:
        """Run `job(*arguments)` at `when`, in place of any time set before. None cancels the job."""
        key = job, arguments
        if when is None:
            self._due.pop(key, None)
        elif self._due.get(key) != when:
            self._due[key] = when
            heapq.heappush(self._queue, (when, next(self._order), key))
            if when < self.wakes_at:
                self._sleep_until(when)

    def set_by(self, when: float, job: Job, *arguments: Hashable) -> None:
        """Run `job(*arguments)` at that time, unless it is due sooner already."""
        self.set(min(when, self._due.get((job, arguments), when)), job, *arguments)

    def set_for(self, place: Place, when: float | None, job: Job, *arguments: Hashable) -> None:
        """Schedule `job(place, *arguments)`, unless the place's clock runs in another process."""
        if self.serves(place):
            self.set(when, job, place, *arguments)

    def start(self) -> None:
        self._context = copy_context()
        self._run_due()

    def stop(self) -> None:
        self.wakes_at = -math.inf
        for running in filter(None, (self._timer, *self._running.values())):
            running.cancel()

    def _sleep_until(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self.wakes_at = self._context.copy().run(self._clock.call_at, when, self._run_due), when

    def _run_due(self) -> None:
        self._timer, self.wakes_at, moment = None, math.inf, self.now()
        while self._queue:
            when, _order, key = self._queue[0]
            if self._due.get(key) == when:
                if when > moment:
                    return self._sleep_until(when)
                if key not in self._running:  # A running job stays due, and is set again when its run ends.
                    del self._due[key]
                    self._running[key] = asyncio.create_task(self._run(key))
            heapq.heappop(self._queue)
        return None

    async def _run(self, key: Key) -> None:
        job, arguments = key
        try:
            again = await job(*arguments)
            self._retry_after.pop(key, None)
        except Exception as error:
            if not isinstance(error, TryLater):
                log.exception("Could not do %s; trying again later", job.__qualname__)
            wait = self._retry_after.get(key, FIRST_RETRY_SECONDS)
            again, self._retry_after[key] = self.now() + wait, min(2 * wait, LONGEST_RETRY_SECONDS)
            self._due.pop(key, None)  # A job that was set meanwhile must not fail again at once.
        finally:
            del self._running[key]
        times = [when for when in (again, self._due.pop(key, None)) if when is not None]
        self.set(min(times, default=None), job, *arguments)
