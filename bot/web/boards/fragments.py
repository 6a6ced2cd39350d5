"""This module keeps the fragments of a board that seldom change, and puts a board into its frame.

A fragment that holds words of Morph's own takes the language being spoken, so that each language has its own copy.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup
from msgspec import Struct

from bot.game.views import GameView
from bot.messages import Text
from bot.web.boards.captions import Caption
from bot.web.boards.rows import escape
from bot.web.boards.scenes import Name, Person
from bot.web.boards.tools import Tools
from bot.web.templating import template


@cache
def _macros() -> Any:
    return template("boards/fragments.html").module


@lru_cache(2000)
def player_html(name: Name, language: str) -> Markup:
    return Markup(_macros().played_by(name))


@lru_cache(2000)
def _person_html(person: Person, language: str) -> Markup:
    return Markup(_macros().person(person.name, person.points, person.is_here))


@lru_cache(2000)
def caption_html(caption: Caption, language: str) -> Markup:
    return Markup(_macros().caption(caption, language))


@lru_cache(500)
def tools_html(tools: Tools, language: str) -> Markup:
    return Markup(_macros().tools(tools))


class Frame(Struct, frozen=True):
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
    """Return a board in its frame, whose data tells the script which game and turn the player is acting on."""
    view, people, above = frame.view, frame.people, ""
    if people is not None or frame.notes:
        chips = None if people is None else [_person_html(person, frame.language) for person in people]
        above = _macros().above_board(frame.url, chips, frame.notes)
    game, version, turn = (view.id, view.version, view.turn) if view else ("", 0, 0)
    address = frame.address and f' data-address="{escape(frame.address)}"'
    return Markup(
        f'<div class="scene {kind}" data-game="{game}" data-version="{version}" data-turn="{turn}" '
        f'data-keyboard="{frame.keyboard}" data-now="{frame.now:.1f}" data-idle="{escape(str(frame.idle))}"{address}>'
        f"{above}{board}</div>"
    )
