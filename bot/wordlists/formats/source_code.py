"""Finding the arrays in a piece of source code, whatever its language."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from bot.wordlists.entries import Entries
from bot.wordlists.lines import Lines
from bot.wordlists.tally import Ignored

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`[^`\n]*+`"""
_COMMENT = r"(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = rf"(?:\s++|{_COMMENT})*+"
# `words = [`, `return List.of(` or `words: [`, and then two strings, a string and its value, or a record.
_ARRAY = re.compile(
    r"(?:(?:=|<-|\breturn\b|\bdefault\b)(?:\s*+new\b)?\s*+[\w.:<>&!\[\](]{0,60}\s?[\[{(]"
    r"|:\s*+\[|\A\s*+[\w.]*+[\[{(]|\*/\s*+\[)"
    rf"{_GAP}(?:(?:{_STRING}){_GAP}(?::[^,\n]{{0,200}}+)?,{_GAP}(?:{_STRING})|\{{{_GAP}(?:\w++|{_STRING})\s*+:)"
)
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|(?P<comment>{_COMMENT})|(?P<open>[\[{{(])|(?P<close>[\]}})])"
    r"""|(?P<code>[^\s,;"'`\[\]{}()/#][^\n,;"'`\[\]{}()/#]*+)"""
)
_NAME = re.compile(r"(\w++)\s*+(?::[^=]*+)?(?:=|<-)")
_PREAMBLE = 60  # lines of imports and the like
_DEEPEST = 50


@dataclass(slots=True)
class _Brackets:
    name: str
    strings: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)  # the strings that follow a key
    records: list[dict[str, str]] = field(default_factory=list)
    holds_an_array: bool = False


def opens_an_array(lines: Lines) -> bool:
    return bool(_ARRAY.search("\n".join(line[:2000] for line in islice(lines, _PREAMBLE))))


class Source:
    """The innermost brackets that hold several strings or records. None count, if one is never closed."""

    def __init__(self, text: str, entries: Entries) -> None:
        self.arrays: list[tuple[str, list[str]]] = []  # each with its name
        self.records: list[dict[str, str]] = []
        self._entries = entries
        self._open = [_Brackets("")]
        self._name = self._key = ""
        for token in _TOKEN.finditer(text):
            self._take(token.lastgroup, token[0].strip())
            if len(self._open) > _DEEPEST:
                break
        entries.ignore(Ignored.CODE, *self._open[0].strings, *self._open[0].fields.values())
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
            self._entries.ignore(Ignored.COMMENT, piece)
        elif piece.endswith(":"):
            self._key = piece[:-1].strip() or "".join(inner.strings[-1:])
        else:
            self._entries.ignore(Ignored.CODE, piece)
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
        self._entries.ignore(Ignored.CODE, *([] if is_array else closed.strings), *closed.fields.values())


def _unquoted(string: str) -> str:
    if "\\" in string:
        string = string.replace("\\'", "'")
        with suppress(ValueError):
            return str(json.loads(f'"{string[1:-1]}"'))
    return string[1:-1]
