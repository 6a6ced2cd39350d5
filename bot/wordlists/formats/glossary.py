"""A word on a line of its own, with its meaning below."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, takewhile

from bot.wordlists.entries import Entries
from bot.wordlists.headwords import BULLET, holds_a_word, opens_with_a_word, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tally import Ignored

_LABEL = re.compile(rf"\s*+(?::|\d++[.)]\s|{BULLET})?\s*+")


def read(lines: Lines, entries: Entries) -> Layout | None:
    if not is_glossary(list(islice(lines, 200))):
        return None
    word, below = "", list[str]()
    for line in lines:
        if _is_term(line):
            add_term(word, below, entries)
            word, below = line.strip(), []
        else:
            below.append(line)
    add_term(word, below, entries)
    return Layout(Kind.GLOSSARY)


def is_glossary(lines: Sequence[str]) -> bool:
    """Meanings that no colon marks must be short, or they could be the entries of a list in sections."""
    below = [second for first, second in pairwise(lines) if _is_term(first)]
    marked = sum(line.lstrip().startswith(":") or bool(_labelled([line])) for line in lines)
    are_short = 4 * len(below) >= len(lines) and 4 * sum(map(_is_meaning, below)) >= 3 * len(below)
    return len(below) > 1 and (2 * marked > len(below) or are_short)


def add_term(word: str, below: list[str], entries: Entries) -> None:
    """Its clue is the line that is labelled as one. Or else it is the first, with any that carry it on."""
    texts = [_LABEL.sub("", line, count=1).strip() for line in below]
    used = [*texts[:1], *takewhile(lambda line: line.lstrip()[:1].islower(), below[1:])] if word else []
    if word:
        entries.add(split_note(word.removesuffix(":"))[0], _labelled(below) or " ".join(used))
    entries.ignore(Ignored.TEXT, *texts[len(used) :])


def _is_term(line: str) -> bool:
    return not line.startswith((":", "  ", "\t")) and holds_a_word(line.rstrip().removesuffix(":"))


def _is_meaning(line: str) -> bool:
    is_long = line.count(" ") > 1 or line.endswith(".") or line == line.capitalize()
    return is_long and not opens_with_a_word(re.split(r"[,;|\t]", line.strip())[0])


def _labelled(lines: Iterable[str]) -> str:
    notes = (split_note(line.strip()) for line in lines)
    return next((note for label, note in notes if note and role_of(label) is Role.CLUES), "")
