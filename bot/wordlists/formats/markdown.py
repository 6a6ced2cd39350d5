"""A Markdown page. Its words may be in tables, in lists and paragraphs, or in headings with their meanings below."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import chain

from bot.wordlists.entries import Entries, find_column, most
from bot.wordlists.formats.glossary import add_term, is_glossary
from bot.wordlists.formats.html_text import plain_text
from bot.wordlists.formats.json_data import OPENS_JSON
from bot.wordlists.headwords import SENTENCE, holds_a_word, opens_with_a_word, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.columns import read_tables
from bot.wordlists.tables.headings import Role, role_of, stem
from bot.wordlists.tables.table import Row, Table
from bot.wordlists.tally import Ignored

_MOST_LINES = 20_000  # the parser is slow, and a longer file is a list, not a page
_MARKUP = re.compile(r"^(?:\|? *+:?-++:? *+\| *+:?-[-:| ]*+$|(?:[-*] )?\*\*\w[^*\n]*+\*\*)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n\w++:.*?\n---\n", re.DOTALL)
_BOLD_WORD = re.compile(r"^(\*\*[^*]++\*\*) (?=[*_]?\w)")
_CONTENTS_LINK = re.compile(r"\[[^\]]*+\]\(#[^)]*+\)")
_WORD_CLASS = re.compile(r"(?:noun|verb|adjective|adverb|infinitive|singular)s?\b", re.IGNORECASE)


class _Page:
    def __init__(self, text: str) -> None:
        from markdown_it import MarkdownIt  # slow to import

        self._parser = MarkdownIt().enable("table")
        self.tables: list[list[Row]] = []
        self.blocks: list[list[str]] = []  # the lines of each paragraph, list or piece of code
        self.sections: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)  # by level, and then by heading
        below: list[str] = []
        tag = ""
        for token in MarkdownIt().enable("table").disable("inline").parse(_FRONT_MATTER.sub("", text)):
            tag = token.tag or tag
            if token.level == 0 and token.nesting >= 0:
                self.blocks.append([])
            if token.type == "table_open":
                self.tables.append([])
            elif token.type == "tr_open":
                self.tables[-1].append([])
            elif token.type == "inline" and tag in ("th", "td"):
                self.tables[-1][-1].append(self._plain(token.content))
            elif token.type == "inline" and tag != "p" and "\n" not in token.content:
                below = self.sections[tag].setdefault(self._plain(token.content), [])
            elif token.content:
                lines = token.content.split("\n")
                if tag != "code" or token.type == "html_block":
                    lines = [self._plain(_BOLD_WORD.sub(r"\1: ", line)) for line in lines]
                self.blocks[-1] += filter(str.strip, lines)
                below += filter(str.strip, lines)

    def _plain(self, text: str) -> str:
        return text if text.isalpha() else plain_text(self._parser.renderInline(_CONTENTS_LINK.sub("", text)))

    def terms(self) -> dict[str, list[str]]:
        """The headings of the level that has most, if they are words, each with the lines below it."""
        levels = ({word: below for word, below in level.items() if below} for level in self.sections.values())
        return max((level for level in levels if len(level) > 1 and most(_is_term, list(level))), key=len, default={})


def read(lines: Lines, entries: Entries, read_text: Callable[[Lines, Entries], Layout]) -> Layout | None:
    """Tables that are headed as words are always read. Of the other parts, only the one with the most words is."""
    if len(lines.blocks) > 1 or not 0 < lines.count <= _MOST_LINES or OPENS_JSON.match(lines.top[0]):
        return None
    if not (lines.suffix in (".md", ".markdown") or _MARKUP.search(lines.blocks[0])):
        return None
    page, layout = _Page(lines.blocks[0]), None
    tables = [Table(rows, entries.column, start=1 if _is_heading_row(rows[0]) else -1) for rows in page.tables]
    headed = [table for table in tables if _is_headed_as_words(table, entries.column)]
    chosen, terms, text = headed or _most_alike(tables), page.terms(), list(chain(*page.blocks))
    pieces = (piece.strip() for line in text for piece in ([line] if split_note(line)[1] else re.split("[,|]", line)))
    words = {split_note(piece)[0] for piece in pieces if opens_with_a_word(piece)}
    titles = [title for level in page.sections.values() for title in level]
    if not headed and len(terms) > max(len(words) // 2, _size(chosen)):
        for word, below in terms.items():
            add_term(word, below, entries)
        layout, chosen, text, titles = Layout(Kind.GLOSSARY), [], [], [each for each in titles if each not in terms]
    elif text and (len(words) > _size(chosen) or not chosen):
        listed = [] if is_glossary(text) else [block for block in page.blocks if not most(_is_prose, block)]
        layout, chosen = read_text(Lines(["\n".join([*chain(*listed)] or text)]), entries), headed
        text = [line for block in page.blocks if any(listed) and most(_is_prose, block) for line in block]
    if columns := read_tables(chosen, entries, Ignored.TABLE):
        layout = Layout(Kind.TABLE, separator="|", columns=columns)
    if layout:
        entries.ignore(Ignored.HEADING, *titles)
        entries.ignore(Ignored.TABLE, *(cell for table in tables for row in table.rows for cell in row))
        entries.ignore(Ignored.TEXT, *text)
    return layout


def _is_heading_row(row: Row) -> bool:
    """Markdown needs a row of headings, so a table that has none puts its first words there."""
    return most(role_of, row) or all(cell[0].isupper() and cell[-1] != "." for cell in row if cell)


def _most_alike(tables: list[Table]) -> list[Table]:
    """Of the tables that hold words, those whose headings stand over the most rows."""
    alike: defaultdict[object, list[Table]] = defaultdict(list)
    for table in filter(Table.word_columns, tables):
        alike[tuple(map(stem, table.headings))].append(table)
    return max(alike.values(), key=_size, default=[])


def _is_headed_as_words(table: Table, column: str) -> bool:
    """`Word` says so anywhere. `German` or `Noun` must come first, and have a meaning or a language beside it."""
    if not column.isdecimal() and find_column(column, table.headings) is not None:
        return True
    for role, cells in zip(table.roles, table.columns, strict=True):
        if role is Role.WORDS and 4 * sum(opens_with_a_word(cell.partition(",")[0]) for cell in cells) > len(cells):
            return True
    first = next((place for place in table.word_columns() if table.roles[place] is not Role.FACTS), None)
    return (
        first is not None
        and (table.roles[first] is Role.LANGUAGE or bool(_WORD_CLASS.match(table.headings[first])))
        and not {Role.CLUES, Role.LANGUAGE}.isdisjoint(table.roles[first + 1 :])
    )


def _size(tables: list[Table]) -> int:
    return sum(max(map(len, table.columns)) for table in tables)


def _is_term(heading: str) -> bool:
    return len(heading) > 1 and holds_a_word(heading)  # a single letter heads a part of an index


def _is_prose(line: str) -> bool:
    return bool(SENTENCE.fullmatch(line) or line.endswith(":")) and not split_note(line)[1] and ": " not in line
