"""This module keeps the small fragments of a board once they have been drawn, since most of a board does not change.

A fragment that holds words of Morph's own takes the language being spoken, so that each language has its own copy.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from bot.game.views import GameView
from bot.messages import Text
from bot.web.boards.captions import Caption
from bot.web.boards.rows import Layout, Row, Step
from bot.web.boards.scenes import SOMEONE, Name, Person
from bot.web.boards.tools import Tools
from bot.web.templating import template


@cache
def _macros() -> Any:
    return template("boards/fragments.html").module


@lru_cache(2000)
def word_html(row: Row, words_in: str) -> Markup:
    return Markup(_macros().word(row, words_in))


def steps_html(
    steps: Sequence[Step], layout: Layout, names: Mapping[int, Name], keyboard: str, words_in: str, language: str
) -> Markup:
    """Return the rows of one side of a ladder. With names, each row shows who played it."""
    tips = [layout.steps[-1], *layout.far_side[:1]] if keyboard else []
    drawn = []
    for step in steps:
        name = names.get(step.player_id or 0, SOMEONE) if names and step.number else None
        is_newest = name is not None and step.row.word == layout.newest
        drawn.append(_step_html(step.row, step.number, step in tips, words_in, name, is_newest, language))
    return Markup("".join(drawn))


@lru_cache(4000)
def _step_html(
    row: Row, number: int, is_tip: bool, words_in: str, name: Name | None, is_newest: bool, language: str
) -> str:
    return str(_macros().step(row, number, is_tip, words_in, name, is_newest))


@lru_cache(2000)
def person_chip(person: Person, language: str) -> Markup:
    return Markup(_macros().person(person.name, person.points, person.is_here))


@lru_cache(2000)
def goal_html(row: Row, par: int, words_in: str, language: str) -> Markup:
    return Markup(_macros().goal(row, par, words_in))


@lru_cache(2000)
def caption_html(caption: Caption, language: str) -> Markup:
    return Markup(_macros().caption(caption, language))


@lru_cache(500)
def tools_html(tools: Tools, language: str) -> Markup:
    return Markup(_macros().tools(tools))


@lru_cache(4000)
def entry_html(
    number: int | str, words_in: str, length: int, shortest: int, longest: int, above: str, hint: str
) -> Markup:
    """Return the row in which the next word is typed. `above` is the word that it changes."""
    return Markup(_macros().entry(number, words_in, length, shortest, longest, above, hint))


@lru_cache(100)
def bare_html(numbers: range, is_numbered: bool) -> Markup:
    return Markup(_macros().bare(numbers, is_numbered))


def ladder_html(caption: Markup, classes: str, rungs: Sequence[Markup], tools: Markup) -> Markup:
    drawn: Markup = _macros().ladder(caption, classes, Markup("".join(rungs)), tools)
    return drawn


class Frame(NamedTuple):
    """A frame is what surrounds any board."""

    view: GameView | None
    keyboard: str
    now: float
    idle: Text | str  # The status line says this while there is no news.
    url: str
    address: str  # The browser is to show this address, if there is one.
    people: Sequence[Person] | None
    notes: Sequence[Text]
    language: str


def scene_html(frame: Frame, kind: str, board: Markup) -> Markup:
    view, people, above = frame.view, frame.people, ""
    if people is not None or frame.notes:
        chips = None if people is None else [person_chip(person, frame.language) for person in people]
        above = _macros().above_board(frame.url, chips, frame.notes)
    state = (view.id, view.version, view.turn) if view else ("", 0, 0)
    now = round(frame.now, 1)
    drawn: Markup = _macros().scene(kind, *state, frame.keyboard, now, frame.idle, frame.address, above, board)
    return drawn
