"""A clock is the part of a mode that says how long a game lasts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.game.dealing import Deal
from bot.game.model import Game
from bot.game.requests import Request


class Clock:
    options: ClassVar[tuple[str, ...]] = ()  # The command that starts the game takes these options.

    def deadline(self, started_at: float, asked: Request) -> float | None:
        return None

    def again(self, game: Game, asked: Request) -> Request:
        """Return the request for another game like this one, with the clock's own options filled in."""
        return asked


class Untimed(Clock):
    """The game lasts until it is won or given up."""


@dataclass(frozen=True)
class Deadline(Clock):
    """The game ends after so many minutes, unless its starter asks for others. Zero is no limit."""

    options = ("minutes",)
    minutes: int

    def deadline(self, started_at: float, asked: Request) -> float | None:
        minutes = self.minutes if asked.minutes is None else asked.minutes
        return started_at + 60 * minutes if minutes else None

    def again(self, game: Game, asked: Request) -> Request:
        return replace(asked, minutes=game.minutes)


@dataclass(frozen=True)
class CalendarDay(Clock):
    """Each day has one puzzle, the same everywhere. It stays open for good, but scores only on its day."""

    name: str  # The `daily` command is asked for this puzzle by this name.
    # This returns the puzzle of a numbered day, or None once the table has run out.
    puzzle: Callable[[int], Deal | None]
