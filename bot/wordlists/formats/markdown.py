"""A Markdown page has its words in tables, in lists and paragraphs, or in headings with their meanings below."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import chain

from bot.wordlists.choosing import Candidate
from bot.wordlists.formats import text
from bot.wordlists.formats.glossary import is_glossary, rows_of_term
from bot.wordlists.formats.html_text import plain_text
from bot.wordlists.formats.json_data import OPENS_JSON
from bot.wordlists.headwords import SENTENCE, holds_a_word, is_list, opens_with_a_word, split_label, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.questions import READ_AS_LABELS, ReadAs, ReadOptions
from bot.wordlists.reading import readings_of
from bot.wordlists.sampling import most, sample, share
from bot.wordlists.tables.columns import is_headed_as_words
from bot.wordlists.tables.headings import role_of
from bot.wordlists.tables.table import Row, Table, body_start
from bot.wordlists.tabs import readings_of_tabs
from bot.wordlists.tally import Ignored, LeftOut

_MOST_LINES = 20_000  # The parser is slow, and a longer file is a list and not a page.
_LONGEST_LINE = 5000
_MARKUP = re.compile(r"^(?:\|? *+:?-++:? *+\| *+:?-[-:| ]*+$|(?:[-*] )?\*\*\w[^*\n]*+\*\*)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n\w++:.*?\n---\n", re.DOTALL)
_BOLD_WORD = re.compile(r"^(\*\*[^*]++\*\*) (?=[*_]?\w)")
_CONTENTS_LINK = re.compile(r"\[[^\]\[]*+\]\(#[^()]*+\)")


class _Page:
    def __init__(self, source: str) -> None:
        from markdown_it import MarkdownIt  # The parser is slow to import.

        self._parser = MarkdownIt().enable("table")
        self.tables: list[list[list[str]]] = []
        self.blocks: list[list[str]] = []  # A block has the lines of a paragraph, a list or a piece of code.
        self.sections: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)  # The keys are level and heading.
        below: list[str] = []
        tag = ""
        for token in MarkdownIt().enable("table").disable("inline").parse(_FRONT_MATTER.sub("", source)):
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

    def _plain(self, marked: str) -> str:
        if marked.isalpha() or len(marked) > _LONGEST_LINE:
            return marked
        return plain_text(self._parser.renderInline(_CONTENTS_LINK.sub("", marked)))

    def terms(self) -> dict[str, list[str]]:
        """Return the headings of the level that has most, if they are words, each with the lines below it."""
        levels = ({word: below for word, below in level.items() if below} for level in self.sections.values())
        return max((level for level in levels if len(level) > 1 and most(_is_term, list(level))), key=len, default={})


def is_page(lines: Lines) -> bool:
    if len(lines.blocks) > 1 or lines.count > _MOST_LINES or OPENS_JSON.match(lines.top[0]):
        return False
    return lines.suffix in (".md", ".markdown") or bool(_MARKUP.search(lines.blocks[0]))


def candidates(lines: Lines, options: ReadOptions, ignored: LeftOut) -> tuple[list[Candidate], list[Table]]:
    """Return the ways to read the part of the page that has the most words, and any part that comes close to it.

    The page's tables come with them, so that those which go unread can be counted.
    """
    page = _Page(lines.blocks[0])
    tables = [_table(rows, options.column) for rows in page.tables]
    terms, written = page.terms(), list(chain(*page.blocks))
    defined = [row for word, below in terms.items() for row in rows_of_term(word, below)]
    prose = {} if is_glossary(written) else _prose(page.blocks)
    listed = Lines(["\n".join(chain(*(block for block in page.blocks if tuple(block) not in prose)))])
    in_tables = readings_of_tabs(tables, replace(options, read_as=ReadAs.PAGE_TABLES))
    glossary = Table(Layout(Kind.GLOSSARY), defined, sample(defined), word_columns=("1",))
    in_headings = readings_of(
        [glossary], replace(options, read_as=ReadAs.PAGE_HEADINGS), READ_AS_LABELS[ReadAs.PAGE_HEADINGS]
    )
    in_text = text.candidates(listed, options) if listed.count and not options.tab else []
    parts: list[list[Candidate]] = [[in_tables], [in_headings], in_text]
    if options.read_as:
        parts = [parts[{ReadAs.PAGE_TABLES: 0, ReadAs.PAGE_HEADINGS: 1}.get(ReadAs(options.read_as), 2)]]
    sizes: list[float] = list(map(_size, parts))
    if len(parts) > 1:  # A heading such as `Word` counts for a table, and a meaning below counts for a heading.
        sizes[0] *= 4 if any(map(is_headed_as_words, tables)) else 0.5
        sizes[1] *= 2 if most(lambda below: not most(holds_a_word, below), list(terms.values())) else 0
    chosen = [part for part, size in zip(parts, sizes, strict=True) if 2 * size > max(sizes)] or parts[-1:]
    titles = (title for level in page.sections.values() for title in level)
    ignored.add(Ignored.HEADING, *(title for title in titles if chosen != [[in_headings]] or title not in terms))
    ignored.add(Ignored.TEXT, *(chain(*prose) if in_text in chosen else [] if chosen == [[in_headings]] else written))
    if len(chosen) == 1:
        return chosen[0], tables
    return [[reading for part in chosen for reading in max(part, key=lambda each: _size([each]))]], tables


def _prose(blocks: list[list[str]]) -> dict[tuple[str, ...], None]:
    """Return the blocks that are instructions or examples, if the page has a list beside them."""
    wordless = [block for block in blocks if share(_gives_words, block) <= 1 / 3 or most(_is_sentence, block)]
    has_list = 10 * sum(map(len, wordless)) < 9 * sum(map(len, blocks))
    return dict.fromkeys(map(tuple, wordless if has_list else ()))


def _gives_words(line: str) -> bool:
    return opens_with_a_word(line) or is_list(line) or is_list(split_label(line)[1])


def _size(part: list[Candidate]) -> int:
    """Return the most words that a part of the page gives, without guessing."""
    return max((len(reading.trial.distinct) for reading in chain(*part) if not reading.is_guess), default=0)


def _table(rows: list[list[str]], column: str) -> Table:
    start = 1 if _is_heading_row(rows[0]) else body_start(sample(rows), column)
    return Table(Layout(Kind.TABLE, separator="|"), rows, sample(rows), start)


def _is_heading_row(row: Row) -> bool:
    """Tell whether this row holds headings. A table without any puts its first words there."""
    return most(role_of, row) or all(cell[0].isupper() and cell[-1] != "." for cell in row if cell)


def _is_term(heading: str) -> bool:
    return len(heading) > 1 and holds_a_word(heading)  # A single letter heads a part of an index.


def _is_sentence(line: str) -> bool:
    return bool(SENTENCE.fullmatch(line) or line.endswith(":")) and not (
        split_note(line)[1] or ": " in line or is_list(line)
    )
