"""A timetable holds the games that start by themselves, every day or every week."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import chain, count
from zoneinfo import ZoneInfo

from bot.game.calendar import day_of, number_on
from bot.messages import _
from bot.refusal import Refusal, quote

MOST_ENTRIES = 20
NOTICE_SECONDS = 10 * 60
PATIENCE_SECONDS = 10 * 60  # A start waits so long for a game that is still being played.
LATEST_SECONDS = 60 * 60  # After an outage, a start that is later than this is dropped.
EVERY_DAY = "daily"

_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}
DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    channel_id: int
    mode: str
    weekday: int | None  # Monday is 0, and None is every day.
    minute: int  # This counts the minutes from midnight.
    options: str  # The options are a request, written as text.
    # These are days of the server's own calendar, so that neither a new zone nor daylight saving can repeat one.
    noticed: int = 0
    started: int = 0
    delayed: int = 0  # On this day the channel was told that the game waits for another.
    only_on: int | None = None  # A game that is played once has its day here.

    def next_start(self, time_zone: str, since: float) -> tuple[int, float]:
        """Return the day and the moment of the first start from then on that has not been made.

        A game that is played once always gives its own day, even if that has passed.
        """
        zone = ZoneInfo(time_zone)

        def start_on(day: int) -> tuple[int, float]:
            return day, datetime.combine(day_of(day), time(*divmod(self.minute, 60)), zone).timestamp()

        if self.only_on is not None:
            return start_on(self.only_on)
        days = count(max(self.started + 1, number_on(datetime.fromtimestamp(since, zone).date())))
        starts = (start_on(day) for day in days if self.weekday in (None, day_of(day).weekday()))
        return next(start for start in starts if start[1] >= since)

    def counting_from(self, time_zone: str, now: float) -> "Entry":
        """Return this entry without any start that has passed, as when it is added or the time zone changes."""
        first, start = self.next_start(time_zone, now)
        if self.only_on is not None:
            return replace(self, only_on=first + (start < now), noticed=0)
        return replace(self, started=first - 1, noticed=min(self.noticed, first - 1))

    def clashes_with(self, other: "Entry") -> bool:
        weekdays = {each.weekday if each.only_on is None else day_of(each.only_on).weekday() for each in (self, other)}
        are_apart = None not in (self.only_on, other.only_on) and self.only_on != other.only_on
        is_same_day = (None in weekdays or len(weekdays) == 1) and not are_apart
        return is_same_day and (self.channel_id, self.minute) == (other.channel_id, other.minute)


def with_entry(timetable: tuple[Entry, ...], entry: Entry, time_zone: str, now: float) -> tuple[Entry, ...]:
    """Return the timetable with this entry last. It keeps its number if that is free."""
    if len(timetable) >= MOST_ENTRIES:
        raise Refusal(_("A timetable can have {most} games. Remove one first.", most=MOST_ENTRIES))
    if entry.next_start(time_zone, now)[1] < now:
        raise Refusal(_("That time has passed. Give a later one, or say tomorrow."))
    for other in filter(entry.clashes_with, timetable):
        raise Refusal(
            _("Game {number} starts in that channel at that time already. Choose another time.", number=other.number)
        )
    taken = {other.number for other in timetable}
    number = next(n for n in chain([entry.number], count(1)) if n not in taken)
    return *timetable, replace(entry, number=number).counting_from(time_zone, now)


def find_weekday(typed: str) -> int | None:
    """Return the day of the week that was typed, counting from Monday, or None for every day.

    >>> [find_weekday(day) for day in ("Mon", "tues", "Sundays", "daily")]
    [0, 1, 6, None]
    """
    if (wanted := typed.lower()) in (EVERY_DAY, "everyday"):
        return None
    for weekday, name in enumerate(WEEKDAYS):
        if len(wanted) >= 3 and f"{name}s".startswith(wanted):
            return weekday
    raise Refusal(
        _("{text} is not a day. Give a weekday such as friday, or today, tomorrow or daily.", text=quote(typed))
    )


def find_minute(typed: str) -> int:
    """Return the time that was typed, as minutes from midnight.

    >>> [find_minute(time) for time in ("20:00", "8pm", "12:30 am", "9.05", "20h30", "7")]
    [1200, 1200, 30, 545, 1230, 420]
    """
    time = _NAMED_TIMES.get(time := typed.strip().lower(), time)
    if found := re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:.h]([0-5][0-9])|h)? ?([ap]m)?", time):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if not half or 1 <= hour <= 12:
            return 60 * (hour % 12 + 12 * (half == "pm") if half else hour) + minute
    raise Refusal(_("{text} is not a time of day. Give one like 20:00.", text=quote(typed)))


def find_hour(typed: object) -> int:
    try:
        hour, minute = divmod(find_minute(str(typed)), 60)
        if not minute:
            return hour
    except Refusal:
        pass
    raise Refusal(_("{text} is not an hour. Give a whole number from 0 to 23.", text=quote(str(typed))))
