"""A stream sends a browser the whole of its board whenever that changes, as server-sent events.

Since each message is complete, a browser that has missed some needs only to open the stream again.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from aiohttp import web

from bot.game.places import player_with
from bot.messages import _
from bot.refusal import Refusal
from bot.service.events import Events, GameNews, RoomChanged, SettingsChanged, VisitorChanged
from bot.service.scheduler import TryLater
from bot.web import limits

log = logging.getLogger(__name__)

T = TypeVar("T")

HEARTBEAT_SECONDS = 15
_HEADERS = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}


@dataclass(eq=False, slots=True)
class _Subscriber:
    player_id: int
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Topic:
    """A topic has the streams that follow one channel's games or one player's own, and what is drawn for them."""

    def __init__(self) -> None:
        self.subscribers: set[_Subscriber] = set()
        self._made: dict[Hashable, asyncio.Future[Any]] = {}

    @property
    def player_ids(self) -> set[int]:
        return {subscriber.player_id for subscriber in self.subscribers}

    def wake(self) -> None:
        self._made = {}
        for subscriber in self.subscribers:
            subscriber.woken.set()

    async def shared(self, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        """Make a thing once for all who ask for it by this key, until the next change."""
        made: asyncio.Future[T] | None = self._made.get(key)
        if made is None or (made.done() and made.exception()):
            made = self._made[key] = asyncio.ensure_future(make())
        return made.result() if made.done() else await asyncio.shield(made)


class Streams:
    """This holds every open stream by its subject: a channel's id, or the player whose own games are meant."""

    def __init__(self, events: Events) -> None:
        self._topics: dict[Hashable, Topic] = {}
        self._by_player: dict[int, set[_Subscriber]] = {}
        self._by_address: Counter[str] = Counter()
        self._count = 0
        self._is_closing = False
        events.subscribe(GameNews, lambda news: self._wake(news.game.channel_id or player_with(news.game.starter_id)))
        events.subscribe(RoomChanged, lambda news: self._wake(news.room.channel_id))
        events.subscribe(VisitorChanged, lambda news: self._wake_player(news.player_id))
        events.subscribe(SettingsChanged, self._on_settings)

    def topic(self, subject: Hashable) -> Topic:
        return self._topics.get(subject) or Topic()

    def close(self) -> None:
        """End every stream, since an open one would hold up the shutdown."""
        self._is_closing = True
        for topic in self._topics.values():
            topic.wake()

    async def serve(
        self,
        request: web.Request,
        subject: Hashable,
        player_id: int,
        address: str,
        draw: Callable[[], Awaitable[bytes]],
    ) -> web.StreamResponse:
        """Send what `draw` gives, at once and after each change. Once it refuses, tell the browser to load again."""
        response, sent = web.StreamResponse(headers=_HEADERS), b""
        with self._subscribed(subject, player_id, address) as subscriber, suppress(ConnectionError):
            await response.prepare(request)
            is_quiet = False
            while not self._is_closing:
                subscriber.woken.clear()
                try:
                    drawn = await draw()
                except Refusal:
                    await response.write(b"event: closed\ndata:\n\n")
                    break
                except Exception as error:  # The answer has begun, so it can only end. The browser will try again.
                    if not isinstance(error, TryLater):
                        log.exception("A stream failed")
                    break
                if drawn != sent:
                    await response.write(b"data: %b\n\n" % (sent := drawn))
                elif is_quiet:
                    await response.write(b"event: alive\ndata:\n\n")
                is_quiet = not await _is_set_within(subscriber.woken, HEARTBEAT_SECONDS)
        return response

    @contextmanager
    def _subscribed(self, subject: Hashable, player_id: int, address: str) -> Iterator[_Subscriber]:
        if (
            self._count >= limits.STREAMS
            or self._by_address[address] >= limits.STREAMS_FOR_AN_ADDRESS
            or len(self._by_player.get(player_id, ())) >= limits.STREAMS_FOR_A_VISITOR
        ):
            raise limits.TooMany(_("Too many boards are open at once. Close some tabs, and try again."))
        subscriber, topic = _Subscriber(player_id), self._topics.setdefault(subject, Topic())
        theirs = self._by_player.setdefault(player_id, set())
        topic.subscribers.add(subscriber)
        theirs.add(subscriber)
        self._by_address[address] += 1
        self._count += 1
        topic.wake()  # A room shows who is here.
        try:
            yield subscriber
        finally:
            topic.subscribers.remove(subscriber)
            theirs.remove(subscriber)
            self._by_address[address] -= 1
            self._count -= 1
            topic.wake()
            if not topic.subscribers:
                del self._topics[subject]
            if not theirs:
                del self._by_player[player_id]
            if not self._by_address[address]:
                del self._by_address[address]

    def _wake(self, subject: Hashable) -> None:
        if topic := self._topics.get(subject):
            topic.wake()

    def _wake_player(self, player_id: int) -> None:
        for subscriber in self._by_player.get(player_id, ()):
            subscriber.woken.set()

    def _on_settings(self, news: SettingsChanged) -> None:
        for player_id in news.after.barred_players - news.before.barred_players:
            self._wake_player(player_id)


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
