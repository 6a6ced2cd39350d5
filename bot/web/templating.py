"""This module fills the templates, which use the same catalogues as the rest of Morph. Every value is escaped."""

from collections.abc import MutableMapping
from datetime import date
from functools import cache, lru_cache
from http import HTTPStatus
from typing import Any

import msgspec
from aiohttp import web
from babel.dates import format_date, format_skeleton
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.game.settings import language_name
from bot.messages import ENGLISH, _, ngettext, spoken_languages
from bot.render import text
from bot.web.assets import static
from bot.web.icons import icon
from bot.web.identity import Visitor

_PATTERNS = {"weekday": "ccccc", "month": "LLLL"}  # A skeleton would shorten these in its own way.


@lru_cache(1024)
def written_date(day: date, skeleton: str, language: str) -> str:
    """Return the parts of a date that a CLDR skeleton names, as the language writes them.

    >>> [written_date(date(2026, 12, 31), skeleton, "de") for skeleton in ("MMMd", "month", "weekday")]
    ['31. Dez.', 'Dezember', 'D']
    """
    locale = "en_GB" if language == ENGLISH else language
    if skeleton in _PATTERNS:
        return format_date(day, _PATTERNS[skeleton], locale)
    return format_skeleton(skeleton, day, locale=locale)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return a plain dict. Jinja copies the globals at every render, and its own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


@cache
def _environment() -> Environment:
    environment = _Environment(
        loader=PackageLoader("bot.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        _=_,
        ngettext=ngettext,
        text=text,
        icon=icon,
        static=static,
        written_date=written_date,
        language_name=language_name,
        spoken_languages=spoken_languages,
    )
    return environment


@cache
def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def load_templates() -> None:
    """Compile every template and load each language's dates, or a first visit would hold Discord's moves up."""
    for name in _environment().list_templates():
        template(name)
    for language in spoken_languages():
        written_date(date.min, "MMMd", language)


def page(visitor: Visitor, name: str, /, *, status: int = HTTPStatus.OK, **values: object) -> web.Response:
    """Return a whole page, in the visitor's language."""
    if status == HTTPStatus.OK:
        visitor.offer_guest_key()
    html = template(name).render(visitor=visitor, language=visitor.language, **values)
    response = web.Response(text=html, content_type="text/html", status=status)
    response.enable_compression()
    return response


def as_json(value: object, status: int = HTTPStatus.OK) -> web.Response:
    return json_response(msgspec.json.encode(value), status)


def json_response(encoded: bytes, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(body=encoded, content_type="application/json", status=status)


def see_other(path: str) -> web.Response:
    """Send the browser on after a form, so that a reload does not send the form again."""
    return web.Response(status=HTTPStatus.SEE_OTHER, headers={"Location": path})
