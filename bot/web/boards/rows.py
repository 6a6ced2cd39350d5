"""This module lays words out as the rows of a ladder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from bot.game.model import Move
from bot.game.results import DayView
from bot.game.views import BLANK, BridgeBoard, CluedBoard, GameView
from bot.words.moves import RULES, MoveRule
from bot.words.spelling import Alphabet, matching

MOST_ROWS = 60  # Only the latest words of a longer ladder are drawn.
_WIDTHS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 32)  # The stylesheet has a class for each.
_OPEN_ROWS = 4  # Bare rungs fill a ladder with no goal up to so many rows.
_HEIGHTS = range(4, 11)


class Tile(NamedTuple):
    letter: str
    marks: str  # These are the tile's classes: it may match the target, have just changed, or be empty.


class Row(NamedTuple):
    word: str  # This is in capitals.
    tiles: tuple[Tile, ...]
    html: Markup  # These are the same tiles, drawn.


class Step(NamedTuple):
    row: Row
    number: int
    player_id: int | None


@dataclass(frozen=True, slots=True)
class Layout:
    """A ladder has its steps, then the row that is being typed, then bare rungs up to par, and then its far end."""

    steps: list[Step]
    bare: range  # These are the numbers of the bare rungs.
    goal: Row | None
    far_side: list[Step]  # A bridge grows from its far end too. Its tip comes first.
    start: str
    newest: str  # This word was played last.
    length: int  # The next word most likely has so many letters.
    shortest: int  # It cannot have fewer than so many.
    longest: int  # It cannot have more than so many.
    size: str


@lru_cache(20_000)
def row_of(word: str, before: str | None, target: str, rule: MoveRule, language: str | None) -> Row:
    edit = rule.edit(before, word) if before and BLANK not in before + word else None
    changed = edit.marked if edit else ()
    matches = matching(word, target) if target else [False] * len(word)
    shown = Alphabet(language).upper(word)
    tiles = tuple(
        Tile("", "tile empty")
        if letter == BLANK
        else Tile(letter, "tile" + " match" * matches[place] + " changed" * (place in changed))
        for place, letter in enumerate(shown)
    )
    drawn = Markup().join(Markup('<span class="{}">{}</span>').format(tile.marks, tile.letter) for tile in tiles)
    return Row(shown, tiles, drawn)


def rows_of(words: Sequence[str], target: str, rule: MoveRule, language: str | None) -> list[Row]:
    return [row_of(word, before, target, rule, language) for word, before in zip(words, (None, *words), strict=False)]


def size_of(letters: int, rows: int) -> str:
    """Return the classes by which the stylesheet fits so many tiles into the room that there is."""
    width = next(width for width in _WIDTHS if width >= letters)
    return f"wide-{width} tall-{max(_HEIGHTS[0], min(rows, _HEIGHTS[-1]))}"


def layout_of(view: GameView) -> Layout:
    rule, ladder, far_side = view.rule, view.ladder, []
    if isinstance(view.board, BridgeBoard):
        near, far = view.ladders
        ladder = view.ladders[view.board.last_seat or 0]
        steps = _steps(near.start, near.moves, far.current, rule, view.language)
        far_side = _steps(far.start, far.moves, near.current, rule, view.language)[::-1]
    else:
        steps = _steps(ladder.start, ladder.moves, view.end, rule, view.language)
    newest = view.alphabet.upper(ladder.current)
    goal = row_of(view.end, None, view.end, rule, view.language) if view.end and not far_side else None
    return _layout(steps, goal, far_side, view.par if goal else 0, rule, view.alphabet.upper(view.start), newest)


def preview_of(day: DayView, language: str | None) -> Layout:
    rule = RULES[day.rules]
    goal = row_of(day.end, None, day.end, rule, language)
    return _layout(
        _steps(day.start, [], day.end, rule, language), goal, [], day.par, rule, Alphabet(language).upper(day.start), ""
    )


def rung_rows(view: GameView) -> list[Row]:
    return rows_of([rung.letters for rung in view.board_as(CluedBoard).rungs], "", view.rule, view.language)


def _steps(start: str, moves: Sequence[Move], target: str, rule: MoveRule, language: str | None) -> list[Step]:
    words, first = [start, *[move.word for move in moves]], max(0, len(moves) + 1 - MOST_ROWS)
    return [
        Step(
            row_of(words[number], words[number - 1] if number else None, target, rule, language),
            number,
            moves[number - 1].player_id if number else None,
        )
        for number in range(first, len(words))
    ]


def _layout(
    steps: list[Step], goal: Row | None, far_side: list[Step], par: int, rule: MoveRule, start: str, newest: str
) -> Layout:
    length = len(steps[-1].row.tiles)
    tips = [len(side.row.tiles) for side in (steps[-1], *far_side[:1])]
    shortest, longest = rule.lengths(length)[0], min(rule.lengths(length)[-1], max(tips) + 1)
    widest = max([longest, len(goal.tiles) if goal else 0, *[len(step.row.tiles) for step in (*steps, *far_side)]])
    bare = range(steps[-1].number + 2, par) if goal else range(max(1, _OPEN_ROWS - len(steps) - len(far_side)))
    rows = max(len(steps) + len(far_side) + 1 + bool(goal), min(par, 6) + 1 if goal else 6)
    return Layout(steps, bare, goal, far_side, start, newest, length, shortest, longest, size_of(widest, rows))
