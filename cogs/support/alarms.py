"""Things to do later."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Any

from discord.ext import tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


class Alarms:
    """Each rings once. One whose work fails rings again shortly."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, tasks.Loop[Any]] = {}
        self._ringing: set[tasks.Loop[Any]] = set()

    def set(self, key: Hashable, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        """In place of any that has this key."""

        @tasks.loop(seconds=max(seconds, 0))
        async def alarm() -> None:
            if alarm.current_loop == 0 and seconds > 0:  # a loop runs once before it first waits
                return
            alarm.stop()
            self._ringing.add(self._waiting.pop(key))
            try:
                await work()
            except Exception:
                log.exception("Could not see to %s; trying again shortly", key)
                self.set(key, RETRY_SECONDS, work)
            finally:
                self._ringing.discard(alarm)

        self.cancel(key)
        self._waiting[key] = alarm
        alarm.start()

    def cancel(self, key: Hashable) -> None:
        if alarm := self._waiting.pop(key, None):
            alarm.cancel()

    def cancel_all(self) -> None:
        for alarm in (*self._waiting.values(), *self._ringing):
            alarm.cancel()
        self._waiting.clear()
