"""This module numbers the days of the daily puzzles, and counts streaks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

FIRST_DAY = date(2026, 1, 1)
WEEK = 7
MILESTONES = (3, 7, 30, 100, 365)  # A streak of so many days is celebrated.


def number_on(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(number - 1)


def numbers_in_play(now: float) -> range:
    """Return the numbers of the dailies that are today's somewhere.

    Time zones run from 12 hours behind UTC to 14 ahead.
    """
    first, last = (number_on(datetime.fromtimestamp(now + 3600 * hours, UTC).date()) for hours in (-12, 14))
    return range(max(1, first), max(1, last) + 1)


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int
    just_forgiven: bool = field(default=False, compare=False)  # The day before the streak's last was missed.


def streak(numbers: Sequence[int], today: int) -> Streak:
    """Return the days played in a row, given the ascending numbers that were solved on their day.

    One missed day in seven is forgiven.
    """

    def unbroken(until: int) -> bool:
        return until - last <= 1 or (until - last == 2 and last + 1 - forgiven >= WEEK)

    run = best = 0
    last = forgiven = -WEEK
    for number in numbers:
        if not unbroken(number):
            run, forgiven = 0, -WEEK
        elif number - last == 2:
            forgiven = last + 1
        run, last = run + 1, number
        best = max(best, run)
    return Streak(run if unbroken(today) else 0, best, run > 1 and forgiven == last - 1)
