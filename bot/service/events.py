"""The service tells what happens through events, and knows none of their listeners.

News is published once it is on disk, and nothing waits for its listeners. Something that is due is delivered: the
service waits for the listeners, and keeps it stored as unsent until they return. A listener raises `TryLater` to have
it delivered again, or `Undeliverable` where trying again would not help.
"""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.game.model import Actor, GameSummary, Move
from bot.game.outcomes import Ending, Started
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place, Room
from bot.game.results import MorningPost
from bot.game.roles import Trouble
from bot.game.standings import Season
from bot.game.timetable import Entry
from bot.refusal import Refusal

log = logging.getLogger(__name__)


class News:
    __slots__ = ()


@dataclass(slots=True)
class GameNews(News):
    """News of a game holds none of its words. A listener asks for the view of whoever is to see it."""

    game: GameSummary
    due_at: float | None


class GameStarted(GameNews):
    __slots__ = ()


class GameChanged(GameNews):
    __slots__ = ()


class GameEnded(GameNews):
    __slots__ = ()


@dataclass(slots=True)
class ActedElsewhere(News):
    """A player has acted on a shared game through a front end whose answer the channel does not see."""

    game: GameSummary
    player_id: int
    act: str
    move: Move | None = None


@dataclass(slots=True)
class SettingsChanged(News):
    before: PlaceSettings
    after: PlaceSettings


@dataclass(slots=True)
class DailyCounted(News):
    """A try at a daily has a new result, in any place."""

    player_id: int


@dataclass(slots=True)
class PlayerForgotten(News):
    place: Place
    player_id: int


@dataclass(slots=True)
class VisitorChanged(News):
    """What this player may see on the page has changed, as when they sign out."""

    player_id: int


@dataclass(slots=True)
class RoomChanged(News):
    """Somebody has joined the room or left it, its door has moved, or it has been deleted."""

    room: Room


@dataclass(slots=True)
class Due:
    morph: Actor  # This is Morph itself, in the channel where the message is due.


@dataclass(slots=True)
class OpeningDue(Due):
    started: Started


@dataclass(slots=True)
class EndingDue(Due):
    ending: Ending


@dataclass(slots=True)
class SeasonDue(Due):
    season: Season


@dataclass(slots=True)
class DailyPostDue(Due):
    post: MorningPost


@dataclass(slots=True)
class ReminderDue(Due):
    player_ids: list[int]
    number: int
    modes: list[str]
    midnight: float


@dataclass(slots=True)
class NoticeDue(Due):
    """A game of the timetable will start soon."""

    entry: Entry
    start: float


@dataclass(slots=True)
class DelayDue(Due):
    """A game of the timetable waits for the channel's game to end, but no later than `until`."""

    entry: Entry
    until: float


@dataclass(slots=True)
class SkipDue(Due):
    """A game of the timetable was not started."""

    entry: Entry
    refusal: Refusal


@dataclass(slots=True)
class RoleTroubleDue(Due):
    role_id: int
    trouble: Trouble


class Undeliverable(Exception):
    """What was due cannot be sent as things stand, for a reason that has been logged."""


N = TypeVar("N", bound=News)
D = TypeVar("D", bound=Due)


class Events:
    def __init__(self) -> None:
        self._listeners: defaultdict[type, list[Callable[[Any], Any]]] = defaultdict(list)

    def subscribe(self, kind: type[N], listener: Callable[[N], object]) -> None:
        """Call the listener with all news of this kind, or of a kind that extends it. It must not block."""
        for each in (kind, *kind.__subclasses__()):
            self._listeners[each].append(listener)

    def subscribe_due(self, kind: type[D], listener: Callable[[D], Awaitable[object]]) -> None:
        self._listeners[kind].append(listener)

    def publish(self, news: News) -> None:
        """Tell every listener. One that fails is logged, since the change itself has been made."""
        for listener in self._listeners[type(news)]:
            try:
                listener(news)
            except Exception:
                log.exception("A listener for %s failed", type(news).__name__)

    async def deliver(self, due: Due) -> bool:
        """Wait for every listener, and tell whether the message was sent."""
        try:
            for listener in self._listeners[type(due)]:
                await listener(due)
        except Undeliverable:
            return False
        return True
