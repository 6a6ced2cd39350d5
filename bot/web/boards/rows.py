"""This module lays words out as the rows of a ladder."""

import html
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from markupsafe import Markup
from msgspec import Struct

from bot.game.model import Move
from bot.game.results import DayView
from bot.game.views import BLANK, BridgeBoard, CluedBoard, GameView, LadderView
from bot.words.moves import RULES, MoveRule
from bot.words.spelling import Alphabet, matching

MOST_ROWS = 60  # Only the latest words of a longer ladder are drawn.
_WIDTHS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 32)  # The stylesheet has a class for each.
_OPEN_ROWS = 4  # Bare rungs fill a ladder with no goal up to so many rows.
_HEIGHTS = range(4, 11)

escape = lru_cache(5000)(html.escape)  # The same few words and letters are escaped at every move.


class Tile(Struct, frozen=True, gc=False):
    letter: str
    html: str
    button: str  # The tile is drawn like this where a tap on it chooses its letter to be changed.


class Row(Struct, frozen=True, gc=False):
    word: str  # This is in capitals.
    tiles: tuple[Tile, ...]
    button: Markup  # The word is drawn here as its tiles, and a tap on it asks for its meaning.

    @property
    def html(self) -> Markup:
        """Return the tiles alone."""
        return Markup("".join(tile.html for tile in self.tiles))


class Side(Struct, frozen=True):
    """A side is the rows that have grown from one end of a ladder. The last is its tip."""

    rows: list[Row]
    numbers: range  # The word that it began with is number 0.
    moves: Sequence[Move]


class Layout(Struct, frozen=True):
    """A ladder has its steps, then the row that is being typed, then bare rungs up to par, and then its far end."""

    near: Side
    bare: range  # These are the numbers of the bare rungs.
    goal: Row | None
    far: Side | None  # A bridge grows from its far end too.
    length: int  # The next word most likely has so many letters.
    shortest: int  # It cannot have fewer than so many.
    longest: int  # It cannot have more than so many.
    size: str


@lru_cache(15_000)
def row_of(word: str, before: str | None, target: str, rule: MoveRule, language: str | None) -> Row:
    edit = rule.edit(before, word) if before and BLANK not in before + word else None
    changed = edit.marked if edit else ()
    matches = matching(word, target) if target else [False] * len(word)
    shown = Alphabet(language).upper(word)
    tiles = tuple([_tile(letter, place, matches[place], place in changed) for place, letter in enumerate(shown)])
    spelt, drawn = escape(shown), "".join([tile.html for tile in tiles])
    button = (
        f'<button type="button" class="word" data-define="{spelt}" lang="{escape(language or "")}" translate="no">'
        f'<span class="unseen">{spelt}</span><span class="tiles" aria-hidden="true">{drawn}</span></button>'
    )
    return Row(shown, tiles, Markup(button))


@lru_cache(4000)
def _tile(letter: str, place: int, is_match: bool, is_changed: bool) -> Tile:
    """Return a tile, which may match the target, have just changed, or be empty."""
    marks = "tile empty" if letter == BLANK else "tile" + " match" * is_match + " changed" * is_changed
    letter = letter.replace(BLANK, "")
    button = f'<button type="button" class="{marks}" data-place="{place}" tabindex="-1">{escape(letter)}</button>'
    return Tile(letter, f'<span class="{marks}">{escape(letter)}</span>', button)


def rows_of(words: Sequence[str], target: str, rule: MoveRule, language: str | None) -> list[Row]:
    return list(map(row_of, words, (None, *words), repeat(target), repeat(rule), repeat(language)))


def size_of(letters: int, rows: int) -> str:
    """Return the classes by which the stylesheet fits so many tiles into the room that there is."""
    return f"wide-{_WIDTHS[bisect_left(_WIDTHS, letters)]} tall-{max(_HEIGHTS[0], min(rows, _HEIGHTS[-1]))}"


def layout_of(view: GameView) -> Layout:
    rule, language = view.rule, view.language
    if isinstance(view.board, BridgeBoard):
        near, far = (_side(own, other.current, rule, language) for own, other in (view.ladders, view.ladders[::-1]))
        return _layout(near, None, far, view.par, rule)
    goal = row_of(view.end, None, view.end, rule, language) if view.end else None
    return _layout(_side(view.ladder, view.end, rule, language), goal, None, view.par, rule)


def preview_of(day: DayView, language: str | None) -> Layout:
    rule = RULES[day.rules]
    start, goal = (row_of(word, None, day.end, rule, language) for word in (day.start, day.end))
    return _layout(Side([start], range(1), ()), goal, None, day.par, rule)


def rung_rows(view: GameView) -> list[Row]:
    return rows_of([rung.letters for rung in view.board_as(CluedBoard).rungs], "", view.rule, view.language)


def _side(ladder: LadderView, target: str, rule: MoveRule, language: str | None) -> Side:
    words = ladder.words
    rows = rows_of(words[-MOST_ROWS - 1 :], target, rule, language)[-MOST_ROWS:]  # The first row's marks need one more.
    return Side(rows, range(len(words))[-MOST_ROWS:], ladder.moves)


def _layout(near: Side, goal: Row | None, far: Side | None, par: int, rule: MoveRule) -> Layout:
    length, far_length = len(near.rows[-1].word), len(far.rows[-1].word) if far else 0
    lengths, played = rule.lengths(length), near.rows + far.rows if far else near.rows
    longest = min(lengths[-1], max(length, far_length) + 1)
    widest = max(longest, len(goal.word) if goal else 0, *[len(row.word) for row in played])
    if goal or far:
        bare = range(near.numbers[-1] + 2, par - (far.numbers[-1] if far else 0))
    else:
        bare = range(max(1, _OPEN_ROWS - len(played)))
    rows = max(len(played) + 1 + bool(goal), min(par, 6) + 1 if goal or far else 6)
    return Layout(near, bare, goal, far, length, lengths[0], longest, size_of(widest, rows))
