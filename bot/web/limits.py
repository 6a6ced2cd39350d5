"""These limits keep strangers from using Morph up. They leave room for 40 pupils behind one address."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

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
_SEARCHES_AT_ONCE = 1
_SEARCHES_WAITING = 200


class TooMany(Refusal):
    """A limit has been reached, and a later try may work."""


class Ration:
    """A ration counts uses by key, and starts afresh in each window of time. The keys are held in memory only."""

    def __init__(self, most: int, seconds: int, otherwise: Text) -> None:
        self._most = most
        self._seconds = seconds
        self._otherwise = otherwise
        self._used: Counter[Hashable] = Counter()
        self._ends_at = 0.0

    def check(self, key: Hashable) -> None:
        if (now := time.monotonic()) >= self._ends_at:
            self._used, self._ends_at = Counter(), now + self._seconds
        if self._used[key] >= self._most:
            raise TooMany(self._otherwise)

    def take(self, key: Hashable) -> None:
        self.check(key)
        self._used[key] += 1


class Limits:
    def __init__(self) -> None:
        slow_down = _("That is a lot of requests at once. Wait a minute, and try again.")
        self._requests = Ration(REQUESTS_A_MINUTE, 60, slow_down)
        self._visitor_requests = Ration(VISITOR_REQUESTS_A_MINUTE, 60, slow_down)
        self.new_guests = Ration(
            NEW_GUESTS_AN_HOUR, 3600, _("Too many new players have come from your network. Try again in an hour.")
        )
        self.new_rooms = Ration(
            NEW_ROOMS_AN_HOUR, 3600, _("Too many rooms have been made from your network. Try again in an hour.")
        )
        self.new_lists = Ration(
            NEW_LISTS_AN_HOUR, 3600, _("Too many lists have come from your network. Try again in an hour.")
        )
        self._door = asyncio.Semaphore(_ADMITTED_AT_ONCE)
        self._searches = asyncio.Semaphore(_SEARCHES_AT_ONCE)
        self._searches_waiting = 0

    def count_request(self, address: str, key: str) -> None:
        """A visitor who is past their own limit does not use up their address's, which a whole class may share."""
        self._requests.check(address)
        if key:
            self._visitor_requests.take(key)
        self._requests.take(address)

    async def wait_for_turn(self) -> None:
        """Let only a few requests in at each turn of the event loop, so that a crowd cannot keep Discord waiting."""
        async with self._door:
            await asyncio.sleep(0)

    @asynccontextmanager
    async def searching(self) -> AsyncIterator[None]:
        """Take turns at work that needs a thread, such as dealing a puzzle. The other threads are left to Discord."""
        if self._searches_waiting >= _SEARCHES_WAITING:
            raise TooMany(_("I have too much work waiting just now. Try again in a few minutes."))
        self._searches_waiting += 1
        try:
            async with self._searches:
                yield
        finally:
            self._searches_waiting -= 1
