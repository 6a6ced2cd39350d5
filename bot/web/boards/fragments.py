"""This module keeps the small fragments of a board once they have been drawn, since most of a board does not change.

A fragment that holds words of Morph's own takes the language being spoken, so that each language has its own copy.
"""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from bot.web.boards.rows import Row
from bot.web.boards.scenes import Person
from bot.web.templating import template


def _macros() -> Any:
    return template("boards/fragments.html").module


@lru_cache(2000)
def word_html(row: Row, words_in: str) -> Markup:
    return Markup(_macros().word(row, words_in))


@lru_cache(4000)
def step_html(row: Row, number: int, is_tip: bool, words_in: str, language: str) -> Markup:
    return Markup(_macros().step(row, number, is_tip, words_in))


@lru_cache(2000)
def person_chip(person: Person, language: str) -> Markup:
    return Markup(_macros().person(person.name, person.points, person.is_here))
