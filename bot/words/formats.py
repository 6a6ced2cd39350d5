"""Recognising a word list's format by its content."""

import json
import re
from collections.abc import Sequence

from bot.refusal import quote
from bot.words import limits
from bot.words.entries import NUMBER, Entries, limited, most, sample
from bot.words.limits import BadList
from bot.words.sheets import is_header, read_table
from bot.words.spelling import normalise

_LINE = re.compile(r"^(?![^\S\n]*+(?:#(?![\t,;]\w)|$)).+", re.MULTILINE)  # not blank, not a comment
_GRAPHBASE = re.compile(r"[^\W\d_]{5}(?:[*+][\d,]*| [\d,]+)?")
_LABEL = re.compile(r"^(?:\d+(?:[.):]\s*|\s+)|[-*•]\s+)")
_COUNT = re.compile(rf"(?<![\s:=])[\s:=]++{NUMBER.pattern}(?:\s++{NUMBER.pattern})*+$")
_DEFINED = re.compile(r"([^\s:=]++)(\s*+[:=]|\s++[-–—(\[]|\s\s)?")
_LINE_READ = 200  # characters; the word is near the start, and the patterns stay quick on any line
_GLUE = {"a", "an", "and", "for", "in", "of", "or", "the", "to", "with"}


def read_entries(text: str, filename: str) -> Entries:
    if text.startswith("```"):  # copied from a chat
        text = text.partition("\n")[2].rstrip().removesuffix("```")
    if re.match(r"\s*+[\[{]", text):
        return _json(text)
    lines = limited(match[0] for match in _LINE.finditer(text.replace("\r", "\n")))
    if not lines:
        raise BadList("The file is empty. Send a text file with one word a line.")
    row = None if is_header(lines[0], filename) else _row(lines)
    return _graphbase(lines) or _hunspell(lines) or row or read_table(lines, filename) or _lines(lines)


def _json(text: str) -> Entries:
    # Counted first, because parsing would take many times the file's size in memory.
    if max(text.count(","), text.count("[") + text.count("{") - 1) >= limits.MAX_ENTRIES:
        raise limits.TooManyEntries
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadList(f"The JSON is broken{where}. Send the whole file, or one word a line.") from None
    if isinstance(value, dict):
        arrays = [key for key, inner in value.items() if isinstance(inner, list)]
        if len(arrays) == 1:
            value = value[arrays[0]]
        elif arrays and all(isinstance(word, str) and word.isalpha() for key in arrays for word in value[key]):
            names = ", ".join(map(quote, arrays[:6]))
            raise BadList(f"The JSON holds several lists of words: {names}. Send just one.")
        else:
            return Entries("JSON, an object's keys", value)
    if value and not most(lambda item: isinstance(item, str), sample(value)):
        raise BadList('The JSON array does not hold words. Send one like ["cold", "warm"].')
    return Entries("JSON, an array", (item if isinstance(item, str) else f"<{json.dumps(item)}>" for item in value))


def _graphbase(lines: Sequence[str]) -> Entries | None:
    body = [line.strip() for line in sample(lines) if not line.lstrip().startswith("*")]
    marked = lines[0].lstrip().startswith("*") or any(line[5:6] in ("*", "+") for line in body)
    # Nine in ten, so that a plain list under a starred title is not cut to five letters.
    if not (body and marked and 10 * sum(bool(_GRAPHBASE.fullmatch(line)) for line in body) >= 9 * len(body)):
        return None
    words = (line for line in map(str.strip, lines) if not line.startswith("*"))
    return Entries("Stanford GraphBase", (line if line[5:6].isalpha() else line[:5] for line in words))


def _hunspell(lines: Sequence[str]) -> Entries | None:
    if not (lines[0].strip().isdigit() and any(re.match(r"\s*+[^\s/]++/\w", line) for line in sample(lines))):
        return None
    stems = (re.split(r"[/\t]", line, maxsplit=1)[0] for line in lines[1:])
    warning = "A Hunspell file holds stems only: plurals and other inflections are missing."
    return Entries("Hunspell", filter(None, stems), warning)  # a line that opens with a tab is a comment


def _row(lines: Sequence[str]) -> Entries | None:
    """All the words on one line, perhaps under a title."""
    *title, row = lines[-3:]
    separator = next((mark for mark in ",;\t" if mark in row), None)
    pieces = re.finditer(f"[^{separator}]+" if separator else r"\S+", row)
    if title and not (len(title) == 1 and separator and row.count(separator) > title[0].count(separator) + 1):
        return None
    words = limited(piece[0] for piece in pieces if not piece[0].isspace())
    if len(words) < 2 or (len(words) == 2 and any(NUMBER.fullmatch(word.strip()) for word in words)):
        return None
    return Entries("words on one line", words)


def _lines(lines: Sequence[str]) -> Entries:
    """One word a line, with whatever most lines have before or after it."""
    lines, extras = [line.strip()[:_LINE_READ] for line in lines], []
    for pattern, extra in ((_LABEL, "numbers or bullets"), (_COUNT, "counts")):
        if most(pattern.search, sample(lines)):
            lines = [pattern.sub("", line) for line in lines]
            extras.append(extra)
    if most(lambda line: len(line.split(maxsplit=1)) > 1, sample(lines)):
        lines = _defined(lines)
        extras.append("definitions")
    return Entries("one word a line" + (f", with {' and '.join(extras)}" if extras else ""), lines)


def _defined(lines: Sequence[str]) -> list[str]:
    """The first word of each line. Lines that are not set out like the rest, such as a title, stay whole."""

    def layout(line: str) -> tuple[bool, bool]:
        head = _DEFINED.match(line)
        return bool(head and head[2]), bool(head and head[1].isupper() and not line.isupper())

    def reads_as_prose(line: str) -> bool:
        return any(word in _GLUE or not word.isalpha() for word in normalise(line).split()[1:])

    shown = sample(lines)
    usual = max(dict.fromkeys(map(layout, reversed(shown))), key=[*map(layout, shown)].count)
    if not any(usual) and 3 * sum(map(reads_as_prose, shown)) < len(shown):
        raise BadList(
            f"Most lines hold several words, like {quote(shown[-1])}, and I cannot tell which are meant. "
            "Send one word a line, with a tab or a colon before any definition."
        )
    titled = lines[0][:1].isupper() and most(lambda line: line[:1].islower(), shown)
    return [
        head[1] if layout(line) == usual and not (titled and number == 0) and (head := _DEFINED.match(line)) else line
        for number, line in enumerate(lines)
    ]
