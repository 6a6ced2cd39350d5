"""This module keeps the small fragments of a board once they have been drawn, since most of a board does not change.

A fragment that holds words of Morph's own takes the language being spoken, so that each language has its own copy.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from bot.web.boards.captions import Caption
from bot.web.boards.rows import Layout, Row, Step
from bot.web.boards.scenes import SOMEONE, Name, Person
from bot.web.boards.tools import Tools
from bot.web.templating import template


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
