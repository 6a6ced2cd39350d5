"""This module has the form that starts a game, alone or in a room. Its fields are the modes' own options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import urlencode

from aiohttp import web

from bot import bundled
from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.outcomes import Ending, Started
from bot.game.requests import Request
from bot.game.settings import DIFFICULTY, find_among, language_name
from bot.game.views import GameView
from bot.messages import ENGLISH, Text, _
from bot.refusal import Refusal, quote
from bot.service.page.practice import modes_in, word_languages
from bot.web.guards import status_of
from bot.web.identity import Visitor
from bot.web.inputs import Fields, number_in
from bot.web.templating import page
from bot.words.moves import CLASSIC, RULES

_YES = ("1", "true", "yes", "on")
_NO = ("0", "false", "no", "off")


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    label: Text
    choices: Mapping[str, object] = field(default_factory=dict)  # With none, the value is typed.
    is_number: bool = False
    is_main: bool = False  # The others are folded away.


def _options() -> list[Option]:
    any_will_do = {"": _("any")}
    return [
        Option("length", _("Letters"), any_will_do | {str(n): n for n in range(3, 9)}, is_number=True, is_main=True),
        Option("difficulty", _("Difficulty"), any_will_do | dict(DIFFICULTY.choices), is_main=True),
        Option("rules", _("Rules"), {name: rule.title for name, rule in RULES.items()}, is_main=True),
        Option("minutes", _("Minutes, or 0 for no limit"), is_number=True, is_main=True),
        Option("teams", _("Two teams, one at each end"), {"": _("no"), "yes": _("yes")}, is_main=True),
        Option("start", _("First word")),
        Option("end", _("Word to reach")),
        Option("theme", _("Theme"), {"": _("none")} | {name: name for name in bundled.theme_names()}),
        Option("age", _("Only words known at this age"), is_number=True),
    ]


@dataclass(frozen=True, slots=True)
class Choice:
    """A choice is all that somebody asks for when they start a game on the page."""

    mode: Mode
    asked: Request
    language: str


def read_choice(fields: Fields, actor: Actor) -> Choice:
    modes = {mode.label.command: mode for mode in modes_in(actor.place)}
    mode = modes[find_among(fields.get("mode") or next(iter(modes)), modes)]
    values: dict[str, object] = {}
    for option in _options():
        if not (typed := fields.get(option.name, "").strip()):
            continue
        if option.name not in mode.options:
            reason = _("That game has no option called {name}. Leave it out.", name=quote(option.name))
            raise Refusal(reason)
        values[option.name] = number_in(fields, option.name) if option.is_number else typed
    if "teams" in values:
        values["teams"] = find_among(str(values["teams"]), (*_YES, *_NO)) in _YES
    # A link that names its words but not their language means the same puzzle in every browser.
    usual = (
        ENGLISH if "start" in values or "end" in values or actor.language not in word_languages() else actor.language
    )
    language = find_among(fields.get("language") or usual, word_languages())
    return Choice(mode, Request(**values), language)  # type: ignore[arg-type]


def again_fields(ending: Ending) -> dict[str, object] | None:
    """Return the fields that start another game like this one, or None where the next has begun by itself."""
    if ending.again is None:
        return None
    mode, given = MODES[ending.view.mode], Request.parse(ending.again).given
    options = {
        name: "yes" if value is True else value for name, value in given.items() if name in mode.options and value
    }
    minutes = {"minutes": given["minutes"]} if "minutes" in given else {}  # Zero is a choice too.
    return {"mode": mode.label.command, "language": ending.view.language or ENGLISH, **options, **minutes}


def challenge_path(view: GameView) -> str:
    """Return the address at which a friend gets the same two words."""
    extras = {"rules": view.rules, "language": view.language or ENGLISH}
    unusual = {name: value for name, value in extras.items() if value not in (CLASSIC.name, ENGLISH)}
    return f"/play?{urlencode({'start': view.start, 'end': view.end, **unusual})}"


async def start(visitor: Visitor, actor: Actor, choice: Choice) -> Started:
    practice = visitor.site.service.practice
    await practice.prepare(choice.language)
    async with visitor.site.limits.searching():
        started = await practice.start(actor, choice.mode, choice.asked, choice.language)
    visitor.site.notes[started.view.id] = started.notes
    return started


def start_form(
    visitor: Visitor, actor: Actor, fields: Fields, *, refusal: Refusal | None = None, **values: object
) -> web.Response:
    """Return the form, filled in with these fields. `values` has its `title`, its `action` and the way `back`."""
    modes = modes_in(actor.place)
    options = [option for option in _options() if option.name != "teams" or actor.place.has_company]

    def modes_with(name: str, choice: str = "") -> str:
        needs_clues = name == "rules" and choice in RULES and RULES[choice].needs_clues
        able = (mode for mode in modes if name in mode.options and (mode.board.has_clues or not needs_clues))
        return " ".join(mode.label.command for mode in able)

    has_words = fields.get("start") or fields.get("end")
    return page(
        visitor,
        "start.html",
        status=status_of(refusal) if refusal else HTTPStatus.OK,
        modes=modes,
        options=[option for option in options if modes_with(option.name)],
        modes_with=modes_with,
        languages={code: language_name(code) for code in word_languages()},
        fields={"mode": modes[0].label.command, "language": ENGLISH if has_words else actor.language, **fields},
        refusal=refusal,
        **values,
    )
