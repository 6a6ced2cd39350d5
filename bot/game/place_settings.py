"""A place's settings are what its admins have chosen, for the whole of it and for single channels."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from bot.game.calendar import day_of, number_on
from bot.game.places import Place
from bot.game.roles import Purpose, RoleRule
from bot.game.settings import TIME_ZONE, Setting
from bot.game.timetable import LATEST_SECONDS, Entry

K = TypeVar("K")
T = TypeVar("T")

REMINDER_SECONDS = 4 * 3600  # A reminder comes so long before midnight.


@dataclass(frozen=True, slots=True)
class PlaceSettings:
    place: Place
    channels: tuple[int, ...] = ()  # Games are kept to these. With none, every channel is allowed.
    daily_channel_id: int | None = None
    daily_role_id: int | None = None
    daily_hour: int = 0
    daily_posted: int = 0  # The daily post has been dealt with up to this number.
    last_post: int = 0  # The last post that was really sent had this number, and showed the answers before it.
    reminded: int = 0  # The reminder has been dealt with up to this number.
    season_posted: str = ""  # This is the last month whose result was announced.
    season_settled: str = ""  # This is the last month for which it is known who was still there to win it.
    tiebreak_from: str | None = ""  # Champions who tie are parted from this month on. An upgrade leaves it None.
    removed_at: float | None = None
    barred_players: frozenset[int] = frozenset()
    roles: tuple[RoleRule, ...] = ()
    timetable: tuple[Entry, ...] = ()
    chosen: Mapping[str, Any] = field(default_factory=dict)  # These are the values of settings, by their keys.
    by_channel: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)

    def chosen_in(self, channel_id: int | None, parent_id: int | None = None) -> Mapping[str, Any]:
        """Return the values that hold in a channel. A thread's come before its channel's, and those before the rest."""
        if not self.by_channel:
            return self.chosen
        return {**self.chosen, **self.own_in(channel_id, parent_id)}

    def own_in(self, channel_id: int | None, parent_id: int | None = None) -> Mapping[str, Any]:
        return {**self.by_channel.get(parent_id or 0, {}), **self.by_channel.get(channel_id or 0, {})}

    def choosing(self, setting: Setting[T], value: T | None, channel_id: int | None = None) -> "PlaceSettings":
        """Return these settings with a value for one channel or for the whole place. None takes the value back."""
        if channel_id is None:
            return replace(self, chosen=_without_none({**self.chosen, setting.key: value}))
        own = _without_none({**self.by_channel.get(channel_id, {}), setting.key: value})
        return replace(self, by_channel=_without_none({**self.by_channel, channel_id: own or None}))

    def reset(self, channel_id: int) -> "PlaceSettings":
        return replace(self, by_channel=_without_none({**self.by_channel, channel_id: None}))

    def uses(self, setting: Setting[T], value: T) -> bool:
        """Tell whether the place or any of its channels has chosen this value."""
        return value in self.values_of(setting)

    def values_of(self, setting: Setting[T]) -> set[T]:
        """Return every value that the place or any of its channels has chosen."""
        return {chosen[setting.key] for chosen in (self.chosen, *self.by_channel.values()) if setting.key in chosen}

    def without(self, setting: Setting[T], value: T) -> "PlaceSettings":
        """Return these settings with a value taken back wherever it was chosen, as when its list or theme is gone."""
        settings = self
        for channel_id, chosen in [(None, self.chosen), *self.by_channel.items()]:
            if chosen.get(setting.key) == value:
                settings = settings.choosing(setting, None, channel_id)
        return settings

    def role_for(self, purpose: Purpose) -> RoleRule | None:
        return next((rule for rule in self.roles if rule.purpose is purpose), None)

    def without_channel(self, channel_id: int) -> "PlaceSettings":
        timetable = tuple(entry for entry in self.timetable if entry.channel_id != channel_id)
        return replace(self.reset(channel_id), timetable=timetable)

    def in_new_zone(self, now: float) -> "PlaceSettings":
        """Move each game of the timetable to the next time that its hour comes round, so that none starts at once."""
        return replace(self, timetable=tuple(each.counting_from(self.time_zone, now) for each in self.timetable))

    @property
    def time_zone(self) -> str:
        return str(self.chosen.get(TIME_ZONE.key, TIME_ZONE.default))

    def day(self, now: float) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date()

    def daily_number(self, now: float) -> int:
        return max(1, number_on(self.day(now)))

    def start_of(self, number: int, hour: int = 0) -> float:
        """Return when that hour of that daily's day begins here."""
        return datetime.combine(day_of(number), time(hour), ZoneInfo(self.time_zone)).timestamp()

    def next_post(self, now: float) -> tuple[int, float]:
        """Return the number of the next daily post, and when it is due. A day that has passed is left out."""
        number = max(self.daily_posted + 1, self.daily_number(now))
        return number, self.start_of(number, self.daily_hour)

    def posting_from(self, now: float) -> "PlaceSettings":
        """Return these settings with the next post due when its hour next comes round, and never twice in a day."""
        number = max(self.daily_number(now), self.last_post + 1)
        return replace(self, daily_posted=number if self.start_of(number, self.daily_hour) <= now else number - 1)

    def next_reminder(self, now: float) -> tuple[int, float]:
        number = max(self.reminded + 1, self.daily_number(now))
        number += now > self.start_of(number + 1) - REMINDER_SECONDS + LATEST_SECONDS
        return number, self.start_of(number + 1) - REMINDER_SECONDS


def _without_none(values: Mapping[K, Any]) -> dict[K, Any]:
    return {key: value for key, value in values.items() if value is not None}
