"""What a server's admins have chosen."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.game.daily import number_on
from bot.refusal import Refusal, quote
from bot.words.puzzles import Difficulty

DEFAULT_LIST = "default"
MAX_PREFIX = 5


@dataclass(frozen=True, slots=True)
class Settings:
    """None leaves a choice to the operator's config."""

    server_id: int
    prefix: str | None = None
    channels: tuple[int, ...] = ()  # none means all
    length: int | None = None
    difficulty: Difficulty | None = None
    take_turns: bool = False
    time_zone: str = "UTC"
    daily_channel_id: int | None = None
    daily_role_id: int | None = None
    daily_posted: int = 0  # the last number announced
    list_name: str = DEFAULT_LIST
    removed_at: float | None = None

    def day(self, now: float) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date()

    def daily_number(self, now: float) -> int:
        return number_on(self.day(now))


def check_prefix(prefix: str) -> str:
    if not 0 < len(prefix) <= MAX_PREFIX or not prefix.isprintable() or any(mark in prefix for mark in " `@<\\/"):
        raise Refusal(f"A prefix is 1 to {MAX_PREFIX} characters, without spaces, slashes, backticks, @ or <.")
    if prefix.isalpha():
        raise Refusal("A prefix needs a symbol, such as ! or m!, so that typed words are not taken for commands.")
    return prefix


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


def zones_like(text: str) -> list[str]:
    wanted = text.strip().lower().replace(" ", "_")
    return [name for key, name in _zones().items() if wanted in key]


def find_zone(text: str) -> str:
    """A time zone by its name or its city: `europe/berlin`, `New York`."""
    wanted = text.strip().lower().replace(" ", "_")
    cities = (name for key, name in _zones().items() if key.endswith(f"/{wanted}") and not key.startswith("etc/"))
    if zone := _zones().get(wanted) or next(cities, None):
        return zone
    raise Refusal(f"{quote(text)} is not a time zone. Give one like Europe/Berlin or America/New_York.")
