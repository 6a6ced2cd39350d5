"""This module finds the arrays in a piece of source code, whatever its language."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from bot.wordlists.lines import Lines
from bot.wordlists.tally import Ignored, LeftOut

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`[^`\n]*+`"""
_COMMENT = r"(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = rf"(?:\s++|{_COMMENT})*+"
# An array opens with `words = [`, `return List.of(` or `words: [`. Two strings, a pair or a record must follow.
_ARRAY = re.compile(
    r"(?:(?:=|<-|\breturn\b|\bdefault\b)(?:\s*+new\b)?\s*+[\w.:<>&!\[\](]{0,60}\s?[\[{(]"
    r"|:\s*+\[|\A\s*+[\w.]*+[\[{(]|\*/\s*+\[)"
    rf"{_GAP}(?:(?:{_STRING}){_GAP}(?::[^,\n]{{0,200}}+)?,{_GAP}(?:{_STRING})|\{{{_GAP}(?:\w++|{_STRING})\s*+:)"
)
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|(?P<comment>{_COMMENT})|(?P<open>[\[{{(])|(?P<close>[\]}})])"
    r"""|(?P<code>[^\s,;"'`\[\]{}()/#][^\n,;"'`\[\]{}()/#]*+)"""
)
_NAME = re.compile(r"\b(\w++)\s*+(?::[^=:]*+)?(?:=|<-)")
_PREAMBLE = 60  # This many lines of imports and the like may come first.
_DEEPEST = 50


@dataclass(slots=True)
class _Brackets:
    name: str
    strings: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)  # These strings follow a key.
    records: list[dict[str, str]] = field(default_factory=list)
    holds_an_array: bool = False


def opens_an_array(lines: Lines) -> bool:
    return bool(_ARRAY.search("\n".join(line[:2000] for line in islice(lines, _PREAMBLE))))


class Source:
    """A source holds the innermost arrays and records of some code, or none if a bracket is left open."""

    def __init__(self, text: str, ignored: LeftOut) -> None:
        self.arrays: list[tuple[str, list[str]]] = []  # Each array comes with its name.
        self.records: list[dict[str, str]] = []
        self._ignored = ignored
        self._open = [_Brackets("")]
        self._name = self._key = ""
        for token in _TOKEN.finditer(text):
            self._take(token.lastgroup, token[0].strip())
            if len(self._open) > _DEEPEST:
                break
        ignored.add(Ignored.CODE, *self._open[0].strings, *self._open[0].fields.values())
        if len(self._open) > 1:
            self.arrays, self.records = [], []

    def _take(self, kind: str | None, piece: str) -> None:
        inner, key = self._open[-1], self._key
        self._key = ""
        if kind == "string" and key:
            inner.fields[key] = _unquoted(piece)
        elif kind == "string":
            inner.strings.append(_unquoted(piece))
        elif kind == "open":
            self._open.append(_Brackets(key or self._name))
        elif kind == "close":
            self._close()
        elif kind == "comment":
            self._ignored.add(Ignored.COMMENT, piece)
        elif piece.endswith(":"):
            self._key = piece[:-1].strip() or "".join(inner.strings[-1:])
        else:
            self._ignored.add(Ignored.CODE, piece)
            self._name = named[1] if (named := _NAME.search(piece[:200])) else self._name

    def _close(self) -> None:
        if len(self._open) == 1:
            return
        closed, outer = self._open.pop(), self._open[-1]
        if closed.fields and len(self._open) > 1:
            outer.records.append(closed.fields)
            return
        is_array = len(closed.strings) > 1 and not closed.holds_an_array
        outer.holds_an_array |= is_array or closed.holds_an_array
        self.records += closed.records
        if is_array:
            self.arrays.append((closed.name, closed.strings))
            self._name = ""
        self._ignored.add(Ignored.CODE, *([] if is_array else closed.strings), *closed.fields.values())


def _unquoted(string: str) -> str:
    if "\\" in string:
        string = string.replace("\\'", "'")
        with suppress(ValueError):
            return str(json.loads(f'"{string[1:-1]}"'))
    return string[1:-1]
