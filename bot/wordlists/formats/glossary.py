"""A glossary has each word on a line of its own, with its meaning below."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, takewhile, zip_longest

from bot.wordlists.headwords import BULLET, holds_a_word, is_list, opens_with_a_word, split_label, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines, paragraphs
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tables.table import OtherText, Row, Table

_LABEL = re.compile(rf"\s*+(?::|\d++[.)]\s|{BULLET})?\s*+")
_DEFINING = ("a ", "an ", "to ")
_LINES_TRIED = 300


def table(lines: Lines) -> Table | None:
    layout, found = Layout(Kind.GLOSSARY), paragraphs(lines)
    if is_glossary(top := list(islice(lines, _LINES_TRIED))):
        return Table(layout, _rows(lines), list(_rows(top)), word_columns=("1",))
    if len(found) > 2 and all(len(paragraph) == 2 for paragraph in found[:-1]):  # Each is a word and its meaning.
        stripped = map(str.strip, lines)
        pairs = [[line.strip() for line in paragraph] for paragraph in found]
        return Table(layout, zip_longest(stripped, stripped, fillvalue=""), pairs, word_columns=("1",))
    return None


def is_glossary(lines: Sequence[str]) -> bool:
    """Tell whether words and meanings take turns. Unmarked meanings must be short, unlike a list in sections."""
    below = [second for first, second in pairwise(lines) if _is_term(first)]
    marked = sum(line.lstrip().startswith(":") or bool(_labelled([line])) for line in lines)
    are_short = 4 * len(below) >= len(lines) and 4 * sum(map(_is_meaning, below)) >= 3 * len(below)
    return len(below) > 1 and (2 * marked > len(below) or are_short)


def rows_of_term(word: str, below: Sequence[str]) -> Iterator[Row]:
    """Yield a word and its clue: the line that is labelled as one, or else the first, with any that carry it on."""
    texts = [_LABEL.sub("", line, count=1).strip() for line in below]
    used = [*texts[:1], *takewhile(lambda line: line.lstrip()[:1].islower(), below[1:])] if word else []
    if word:
        yield [split_note(_unlabelled(word))[0], _labelled(below) or " ".join(used)]
    yield OtherText(texts[len(used) :])


def _rows(lines: Iterable[str]) -> Iterator[Row]:
    word, below = "", list[str]()
    for line in lines:
        if _is_term(line):
            yield from rows_of_term(word, below)
            word, below = line.strip(), []
        else:
            below.append(line)
    yield from rows_of_term(word, below)


def _unlabelled(line: str) -> str:
    """Return a term without a colon after it or a label such as `Word:` before it."""
    label, term = split_label(line.strip())
    return term if term and role_of(label) is Role.WORDS else line.strip().removesuffix(":")


def _is_term(line: str) -> bool:
    return not line.startswith((":", "  ", "\t", *_DEFINING)) and holds_a_word(_unlabelled(line))


def _is_meaning(line: str) -> bool:
    is_long = line.count(" ") > 1 or line.endswith(".") or line == line.capitalize()
    return line.lower().startswith(_DEFINING) or (is_long and not is_list(line) and not opens_with_a_word(line))


def _labelled(lines: Iterable[str]) -> str:
    notes = (split_note(line.strip()) for line in lines)
    return next((note for label, note in notes if note and role_of(label) is Role.CLUES), "")
