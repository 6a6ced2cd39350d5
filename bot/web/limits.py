"""These limits keep strangers from using Morph up. They leave room for 40 pupils behind one address."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.messages import Text, _
from bot.refusal import Refusal

BODY_BYTES = 4096
BODY_SECONDS = 10
REQUESTS_A_MINUTE = 6000  # This is for each address.
VISITOR_REQUESTS_A_MINUTE = 600
NEW_GUESTS_AN_HOUR = 300  # This is for each address.
NEW_ROOMS_AN_HOUR = 60  # This is for each address.
NEW_LISTS_AN_HOUR = 200  # This is for each address.
STREAMS = 4000
STREAMS_FOR_AN_ADDRESS = 200
STREAMS_FOR_A_VISITOR = 8

_ADMITTED_AT_ONCE = 2
_CROWD = 20  # So many unanswered requests are a crowd.
_BUSY_SHARE = 0.5  # With a crowd waiting, the event loop works for about this share of the time.
_LONGEST_PAUSE_SECONDS = 0.02  # However busy Discord is, the page answers nearly 100 requests a second.
_SEARCHES_AT_ONCE = 1
_SEARCHES_WAITING = 200
_SEARCHES_WITHOUT_REST = 2
_LONGEST_SEARCH_PAUSE_SECONDS = 0.1


class TooMany(Refusal):
    """A limit has been reached, and a later try may work."""


class WindowLimit:
    """Each key, such as an address, may be used so many times in a window of time.

    All keys share one window and are dropped together at its end. So, unlike the service's limit for players, it
    neither keeps addresses for long nor lets a crowd of new keys push an old one out.
    """

    def __init__(self, most: int, seconds: int, reason: Text) -> None:
        self._most = most
        self._seconds = seconds
        self._reason = reason
        self._used: dict[Hashable, int] = {}
        self._ends_at = 0.0

    def check(self, key: Hashable) -> None:
        """Refuse if the key has reached the limit."""
        if (now := time.monotonic()) >= self._ends_at:
            self._used, self._ends_at = {}, now + self._seconds
        if self._used.get(key, 0) >= self._most:
            raise TooMany(self._reason)

    def take(self, key: Hashable) -> None:
        """Count one use, or refuse it."""
        self.check(key)
        self._used[key] = self._used.get(key, 0) + 1


class Limits:
    def __init__(self, *, beside_bot: bool) -> None:
        slow_down = _("That is a lot of requests at once. Wait a minute, and try again.")
        self._requests = WindowLimit(REQUESTS_A_MINUTE, 60, slow_down)
        self._visitor_requests = WindowLimit(VISITOR_REQUESTS_A_MINUTE, 60, slow_down)
        self.new_guests = WindowLimit(
            NEW_GUESTS_AN_HOUR, 3600, _("Too many new players have come from your network. Try again in an hour.")
        )
        self.new_rooms = WindowLimit(
            NEW_ROOMS_AN_HOUR, 3600, _("Too many rooms have been made from your network. Try again in an hour.")
        )
        self.new_lists = WindowLimit(
            NEW_LISTS_AN_HOUR, 3600, _("Too many lists have come from your network. Try again in an hour.")
        )
        self._beside_bot = beside_bot
        self._searches = asyncio.Semaphore(_SEARCHES_AT_ONCE)
        self._searches_waiting = 0
        self._search_seconds = 0.0  # The last search took so long. Beside the bot, the next rests for longer.

    def count_request(self, address: str, key: str) -> None:
        """A visitor who is past their own limit does not use up their address's, which a whole class may share."""
        self._requests.check(address)
        if key:
            self._visitor_requests.take(key)
        self._requests.take(address)

    @asynccontextmanager
    async def searching(self) -> AsyncIterator[None]:
        """Take turns at work that needs a thread, such as dealing a puzzle. The other threads are left to Discord."""
        if self._searches_waiting >= _SEARCHES_WAITING:
            raise TooMany(_("I have too much work waiting just now. Try again in a few minutes."))
        self._searches_waiting += 1
        try:
            async with self._searches:
                if self._beside_bot and self._searches_waiting > _SEARCHES_WITHOUT_REST:
                    await asyncio.sleep(min(self._search_seconds / _BUSY_SHARE, _LONGEST_SEARCH_PAUSE_SECONDS))
                began = time.monotonic()
                yield
                self._search_seconds = time.monotonic() - began
        finally:
            self._searches_waiting -= 1


class Crowd:
    """Only a few requests are let in at each turn of the event loop, so that a crowd cannot keep Discord waiting."""

    def __init__(self) -> None:
        self._admissions = asyncio.Semaphore(_ADMITTED_AT_ONCE)
        self._unanswered = 0
        self._cpu_seconds = time.thread_time()

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Count a request as one of the crowd until it has been answered."""
        self._unanswered += 1
        try:
            yield
        finally:
            self._unanswered -= 1

    async def wait_for_admission(self) -> None:
        async with self._admissions:
            await asyncio.sleep(self._pause_seconds())

    def _pause_seconds(self) -> float:
        """Return how long to rest before the next request. A crowd gets only part of the loop's time.

        A loop that never rests keeps the GIL from the threads that deal and draw Discord's games.
        """
        before, self._cpu_seconds = self._cpu_seconds, time.thread_time()
        if self._unanswered < _CROWD:
            return 0
        return min((self._cpu_seconds - before) * _ADMITTED_AT_ONCE / _BUSY_SHARE, _LONGEST_PAUSE_SECONDS)
