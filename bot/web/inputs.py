"""This module reads the fields of a form or a query."""

from collections.abc import Mapping

from aiohttp import web

from bot.messages import _
from bot.refusal import Refusal, quote

Fields = Mapping[str, str]

_LARGEST = 2**63 - 1  # SQLite stores no larger number.


def number_in(fields: Fields, name: str) -> int | None:
    """Return a field's whole number, or None if the field is empty or missing."""
    text = fields.get(name, "").strip()
    if text and not (text.isascii() and text.isdecimal() and len(text) <= 19 and int(text) <= _LARGEST):
        raise Refusal(_("{text} is not a number that I can use. Give a whole number, such as 4.", text=quote(text)))
    return int(text) if text else None


def wants_json(request: web.Request) -> bool:
    return request.headers.get("Accept") == "application/json"


def wants_stream(request: web.Request) -> bool:
    return request.method == "GET" and request.headers.get("Accept") == "text/event-stream"
