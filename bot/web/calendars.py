"""This module lays a player's days out by the week and by the month."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from bot.game.calendar import day_of, number_on
from bot.game.outcomes import Stats


class Day(NamedTuple):
    date: date
    number: int
    is_today: bool
    is_solved: bool
    is_at_par: bool


def week_of(stats: Stats) -> list[Day]:
    today = day_of(stats.today)
    return [_day(today + timedelta(n - today.weekday()), stats) for n in range(7)]


def month_of(stats: Stats) -> list[Day | None]:
    """Return the whole weeks of this month, from a Monday. The days of other months are None."""
    today = day_of(stats.today)
    days = Calendar().itermonthdates(today.year, today.month)
    return [_day(day, stats) if day.month == today.month else None for day in days]


def _day(day: date, stats: Stats) -> Day:
    number = number_on(day)
    return Day(day, number, number == stats.today, number in stats.days, stats.days.get(number, False))
