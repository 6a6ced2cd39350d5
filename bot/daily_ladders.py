"""Each written daily ladder has a caption, and belongs to a week with a theme."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple


class WrittenDaily(NamedTuple):
    start: str
    end: str
    par: int
    rule: str  # This is the name of a move rule.
    caption: str
    theme: str


def written_daily(number: int) -> WrittenDaily | None:
    """Return the written ladder with this number, or None if the table has no such day."""
    if (row := _rows("daily-written.tsv").get(number)) is None:
        return None
    start, end, par, rule, caption = row.split("\t")
    themes = _rows("daily-weeks.tsv")
    monday = max(first for first in themes if first <= number)
    return WrittenDaily(start, end, int(par), rule, caption, themes[monday])


@cache
def _rows(name: str) -> dict[int, str]:
    """Return the rest of each line of a data file, by the number that starts it."""
    lines = files("data").joinpath(name).read_text("utf-8").splitlines()
    return {int(number): rest for number, _, rest in (line.partition("\t") for line in lines)}
