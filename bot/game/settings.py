"""What a server's admins have chosen, for the whole server and for single channels."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime, time
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from bot.game.calendar import day_of, number_on
from bot.game.requests import NO_THEME
from bot.game.roles import Purpose, RoleRule
from bot.game.timetable import LATEST_SECONDS, Entry
from bot.messages import _, spoken_languages
from bot.refusal import Refusal, quote
from bot.words.moves import CLASSIC
from bot.words.puzzles.fairness import Difficulty

K = TypeVar("K")

DEFAULT_LIST = "default"
AUTO = "auto"
MAX_PREFIX = 5
# People who say EST mean New York's time, although the zone of that name has no summer time.
_KNOWN_AS = {
    **dict.fromkeys(("est", "edt", "eastern"), "America/New_York"),
    **dict.fromkeys(("cst", "cdt", "central"), "America/Chicago"),
    **dict.fromkeys(("mst", "mdt", "mountain"), "America/Denver"),
    **dict.fromkeys(("pst", "pdt", "pacific"), "America/Los_Angeles"),
    **dict.fromkeys(("uk", "bst"), "Europe/London"),
    "india": "Asia/Kolkata",
}
REMINDER_SECONDS = 4 * 3600  # before midnight


class Replies(StrEnum):
    MESSAGES = "messages"
    REACTIONS = "reactions"


@dataclass(frozen=True, slots=True)
class Choices:
    """How games go in one place. The server or a channel may set any of these."""

    length: int = 4
    difficulty: str = Difficulty.MEDIUM
    rules: str = CLASSIC.name
    theme: str = NO_THEME
    take_turns: bool = False
    autoplay: bool = False
    replies: str = Replies.MESSAGES
    language: str = AUTO
    list_name: str = DEFAULT_LIST
    age: int | None = None


CHOICE_NAMES = tuple(field.name for field in fields(Choices))

Chosen = Mapping[str, Any]  # some of the choices, by name


@dataclass(frozen=True, slots=True)
class Settings:
    server_id: int
    prefix: str | None = None  # None leaves it to the operator's config
    channels: tuple[int, ...] = ()  # none means all
    time_zone: str = "UTC"
    daily_channel_id: int | None = None
    daily_role_id: int | None = None
    daily_posted: int = 0  # the last number announced
    removed_at: float | None = None
    compose: str = "review"
    daily_hour: int = 0
    season_posted: str = ""  # the last month whose result was announced
    reminded: int = 0  # the last number whose reminder was dealt with
    barred: frozenset[int] = frozenset()
    roles: tuple[RoleRule, ...] = ()
    timetable: tuple[Entry, ...] = ()
    chosen: Chosen = field(default_factory=dict)
    by_channel: Mapping[int, Chosen] = field(default_factory=dict)

    def chosen_in(self, channel_id: int | None, parent_id: int | None = None) -> Chosen:
        """A thread's own choices come before its channel's, and those before the server's."""
        if not self.by_channel:
            return self.chosen
        return {**self.chosen, **self.own_in(channel_id, parent_id)}

    def own_in(self, channel_id: int | None, parent_id: int | None = None) -> Chosen:
        return {**self.by_channel.get(parent_id or 0, {}), **self.by_channel.get(channel_id or 0, {})}

    def choosing(self, channel_id: int | None, **chosen: object) -> "Settings":
        """With these choices for a channel, or with None for the whole server. A choice of None is taken back."""
        if channel_id is None:
            return replace(self, chosen=_without_none({**self.chosen, **chosen}))
        own = _without_none({**self.by_channel.get(channel_id, {}), **chosen})
        return replace(self, by_channel=_without_none({**self.by_channel, channel_id: own or None}))

    def reset(self, channel_id: int) -> "Settings":
        return self.choosing(channel_id, **dict.fromkeys(CHOICE_NAMES))

    def uses(self, name: str, value: object) -> bool:
        """Whether the server or any of its channels has made this choice."""
        return any(chosen.get(name) == value for chosen in (self.chosen, *self.by_channel.values()))

    def without(self, name: str, value: object) -> "Settings":
        """With a choice taken back wherever it has this value: for a list or a theme that is gone."""
        settings = self
        for channel_id, chosen in [(None, self.chosen), *self.by_channel.items()]:
            if chosen.get(name) == value:
                settings = settings.choosing(channel_id, **{name: None})
        return settings

    def role_for(self, purpose: Purpose) -> RoleRule | None:
        return next((rule for rule in self.roles if rule.purpose is purpose), None)

    def without_channel(self, channel_id: int) -> "Settings":
        timetable = tuple(entry for entry in self.timetable if entry.channel_id != channel_id)
        return replace(self.reset(channel_id), timetable=timetable)

    def day(self, now: float) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date()

    def daily_number(self, now: float) -> int:
        return max(1, number_on(self.day(now)))

    def start_of(self, number: int, hour: int = 0) -> float:
        """When that hour of that daily's day begins here."""
        return datetime.combine(day_of(number), time(hour), ZoneInfo(self.time_zone)).timestamp()

    def next_post(self, now: float) -> tuple[int, float]:
        """The number of the next daily post, and when it is due. That of a day which has passed is left out."""
        number = max(self.daily_posted + 1, self.daily_number(now))
        return number, self.start_of(number, self.daily_hour)

    def posting_from(self, now: float) -> "Settings":
        """With the first post at the next time that its hour comes round."""
        number, due = self.next_post(now)
        return replace(self, daily_posted=number if due <= now else number - 1)

    def next_reminder(self, now: float) -> tuple[int, float]:
        number = max(self.reminded + 1, self.daily_number(now))
        number += now > self.start_of(number + 1) - REMINDER_SECONDS + LATEST_SECONDS
        return number, self.start_of(number + 1) - REMINDER_SECONDS


def _without_none(values: Mapping[K, Any]) -> dict[K, Any]:
    return {key: value for key, value in values.items() if value is not None}


def find_among(typed: str, values: Iterable[str]) -> str:
    if typed.lower() not in (names := list(map(str, values))):
        raise Refusal(
            _("I did not understand {text}. Choose from: {names}.", text=quote(typed), names=", ".join(names))
        )
    return typed.lower()


def find_spoken(typed: str) -> str:
    """A language that Morph speaks, from a code such as `de` or `pt-BR`."""
    code, known = typed.lower().replace("_", "-").partition("-")[0], (AUTO, *spoken_languages())
    if code not in known:
        raise Refusal(
            _("I do not speak {language} yet. Choose from: {names}.", language=quote(typed), names=", ".join(known))
        )
    return code


def check_prefix(prefix: str) -> str:
    if not 0 < len(prefix) <= MAX_PREFIX or not prefix.isprintable() or any(mark in prefix for mark in " `@<\\/"):
        raise Refusal(
            _("A prefix is 1 to {most} characters, without spaces, slashes, backticks, @ or <.", most=MAX_PREFIX)
        )
    if prefix.isalpha():
        raise Refusal(_("A prefix needs a symbol, such as ! or m!, so that typed words are not taken for commands."))
    return prefix


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


def zones_like(text: str) -> list[str]:
    wanted = text.strip().lower().replace(" ", "_")
    return [name for key, name in _zones().items() if wanted in key and not key.startswith("etc/gmt")] or [text]


def find_zone(text: str) -> str:
    """A time zone by its name or its city: `europe/berlin`, `New York`; or by its offset, `GMT+2`."""
    wanted = text.strip().lower().replace(" ", "_")
    if offset := re.fullmatch(r"(?:gmt|utc)?_?([+-])_?0?(\d\d?)(?::?00)?", wanted.replace("−", "-")):
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # those zones' names have the opposite sign
    cities = (name for key, name in _zones().items() if key.endswith(f"/{wanted}") and not key.startswith("etc/"))
    if zone := _KNOWN_AS.get(wanted) or _zones().get(wanted) or next(cities, None):
        return zone
    by_city = {key.rpartition("/")[2]: name for key, name in _zones().items()}
    for city in get_close_matches(wanted[:40].rpartition("/")[2], by_city, 1, 0.8):
        raise Refusal(_("{text} is not a time zone. Did you mean {zone}?", text=quote(text), zone=by_city[city]))
    raise Refusal(_("{text} is not a time zone. Give one like Europe/Berlin or America/New_York.", text=quote(text)))
