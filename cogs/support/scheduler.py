"""The one clock. It sleeps until the next job is due.

Jobs are set from what is stored, at start-up and whenever that changes, so a restart loses none.
"""

import asyncio
import heapq
import logging
import math
from collections.abc import Awaitable, Callable, Hashable
from itertools import count
from typing import Any

import discord
from discord.ext import tasks

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 15 * 60

Job = Callable[..., Awaitable[float | None]]  # returns when to run it again, if at all
Key = tuple[Job, tuple[Hashable, ...]]


class TryLater(Exception):
    """A job could not be done just now, for a reason that has been logged."""


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Scheduler:
    """A job that fails is tried again, after twice as long each time."""

    def __init__(self) -> None:
        self._due: dict[Key, float] = {}
        self._queue: list[tuple[float, int, Key]] = []  # a heap, in which entries that `_due` no longer has are stale
        self._order = count()
        self._retry_after: dict[Key, float] = {}
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._timer: tasks.Loop[Any] | None = None
        self.wakes_at = -math.inf  # no job is earlier, so nothing runs before `start`

    def set(self, when: float | None, job: Job, *arguments: Hashable) -> None:
        """Run `job(*arguments)` at that time, and not at any that it had before. None cancels it."""
        key = job, arguments
        if when is None:
            self._due.pop(key, None)
        elif self._due.get(key) != when:
            self._due[key] = when
            heapq.heappush(self._queue, (when, next(self._order), key))
            if when < self.wakes_at:
                self._sleep_until(when)

    def start(self) -> None:
        self._run_due()

    def stop(self) -> None:
        self.wakes_at = -math.inf
        for running in filter(None, (self._timer, *self._running.values())):
            running.cancel()

    def _sleep_until(self, when: float) -> None:
        @tasks.loop(seconds=max(when - now(), 0.001), count=2)
        async def timer() -> None:
            if timer.current_loop == 0 and when > now():  # a loop runs once before it first waits
                return
            self._timer = None
            timer.stop()
            self._run_due()

        if self._timer:
            self._timer.cancel()
        self._timer, self.wakes_at = timer, when
        timer.start()

    def _run_due(self) -> None:
        self.wakes_at, moment = math.inf, now()
        while self._queue:
            when, _order, key = self._queue[0]
            if self._due.get(key) == when:
                if when > moment:
                    return self._sleep_until(when)
                if key not in self._running:  # otherwise it stays due, and is set again when that run ends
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
                log.exception("Could not do %s%s; trying again later", job.__name__, arguments)
            wait = self._retry_after.get(key, FIRST_RETRY_SECONDS)
            again, self._retry_after[key] = now() + wait, min(2 * wait, LONGEST_RETRY_SECONDS)
            self._due.pop(key, None)  # even if it was set meanwhile, it must not fail again at once
        finally:
            del self._running[key]
        times = [when for when in (again, self._due.pop(key, None)) if when is not None]
        self.set(min(times, default=None), job, *arguments)
