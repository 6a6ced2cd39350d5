"""The daily climb has its own clues: several for each rung, used in turn, and a finale for its two ends."""

from functools import cache
from importlib.resources import files

from bot import bundled


def rung_clues(number: int) -> tuple[str, ...]:
    """Return the clues of this day's five rungs in ladder order, or none if the table has no such day.

    A word moves on to its next clue with each day on which it is a rung, and starts again after its last.
    """
    ladder = bundled.daily_climb(number)
    if ladder is None:
        return ()
    earlier = [word for day in range(1, number) for word in (bundled.daily_climb(day) or ())[1:-1]]
    turns = ((_clues("daily-climb-clues.tsv", word), earlier.count(word)) for word in ladder[1:-1])
    return tuple(clues[turn % len(clues)] for clues, turn in turns)


def finale(first: str, last: str) -> str | None:
    """Return the one clue for both ends of a daily climb, or None if no daily climb has these ends in this order."""
    return next(iter(_clues("daily-climb-finales.tsv", first, last)), None)


def _clues(name: str, *words: str) -> list[str]:
    """Return the clue of every line of this file that opens with these words."""
    opening = "\t".join(words) + "\t"
    return [line.removeprefix(opening) for line in _lines(name) if line.startswith(opening)]


@cache
def _lines(name: str) -> list[str]:
    return files("data").joinpath(name).read_text("utf-8-sig").splitlines()
