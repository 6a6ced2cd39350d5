"""The simplest way to read text takes each line as a word, a word with a note, or a list of words."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import dropwhile, groupby, islice, takewhile

from bot.wordlists.headwords import (
    BULLET,
    LINE_READ,
    NUMBER,
    SENTENCE,
    entries_of,
    holds_a_word,
    is_list,
    opens_with_a_word,
    split_clue,
    split_label,
    split_note,
    tidy,
)
from bot.wordlists.layout import Extra, Kind, Layout
from bot.wordlists.lines import Lines, paragraphs
from bot.wordlists.sampling import TOP, most, share
from bot.wordlists.tables.columns import are_labels
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tables.table import BareWords, Row, Table, Title

Split = Callable[[str], Row]

_LONG_HEADING = 5  # This is a number of letters.
_TITLE_LINES = 3
_WEEKDAY = re.compile("(?i:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri)(?i:day)?")
_AFFIX = re.compile(r"(?<!,)\s-([^\W\d]{2,})|(?<=\w )([^\W\d]+)-(?!\S)")
_BATCH_SIZE = 50_000
_EXTRAS = {
    Extra.LABELS: re.compile(rf"^(?:\d++(?:[.):]\s*+|\s++(?:[-–—]\s)?)|{BULLET}|-(?=\w))"),
    Extra.COUNTS: re.compile(rf"(?<![\s:=])[\s:=]++{NUMBER.pattern}(?:\s++{NUMBER.pattern}){{0,9}}+$"),
}
_ASSIGNMENT = re.compile(r"""\w++\s*+=\s*+(?:%w[\[(]|[\[({]++|["'`]++(?=$|\w++[ ,;|]\s?\w.*\.split))\\?""")


class Style:
    """A style is how most of a file's lines are set."""

    def __init__(self, lines: Lines) -> None:
        self._ending = "." * most(lambda line: line.strip()[:-1].isalpha() and line.strip()[-1] == ".", lines.sample)
        self.extras: dict[Extra, re.Pattern[str]] = {}
        for extra, pattern in _EXTRAS.items():
            if most(pattern.search, [self.bare(line[:LINE_READ]) for line in lines.sample]):
                self.extras[extra] = pattern
        self.shown = [self.bare(line[: 5 * LINE_READ]) for line in lines.sample]
        labelled = [pair for line in self.shown if (pair := split_label(line))[1]]
        self.has_labels = most(lambda pair: is_list(pair[1]) and not _is_headword(pair[0]), labelled)
        self.has_clues = most(lambda line: split_label(line)[1], self.shown) and not self.has_labels

    def bare(self, line: str) -> str:
        """Return a line without its number, its count or the code around it."""
        line = line.strip().strip(",;").removesuffix(self._ending)
        if "=" in line and (assigned := _ASSIGNMENT.match(line)):
            line = line[assigned.end() :].partition(".split(")[0].rstrip("])}\"'`;")
        for pattern in self.extras.values():
            line = pattern.sub("", line, count=1)
        return tidy(line) if line[:1] == line[-1:] == '"' and line.count('"') == 2 else line

    def split(self, line: str) -> Row:
        """Return a bare line as an entry and its note. A list stays in one cell, and its label comes third."""
        if line.isalpha():
            return [line]
        label, rest = split_label(line)
        if self.has_clues and label.isalpha() and rest[:1].isalpha():  # This is most of a big file with clues.
            return [label, rest]
        names_list = is_list(rest) or (self.has_labels and holds_a_word(rest))
        if names_list and not self.has_clues and not (label.islower() and holds_a_word(label)):
            return [rest, "", label]
        if is_list(line):
            return [line]
        words, colon, clue = line.partition(":")
        if colon and not rest and is_list(words):
            return [words, clue.strip()]
        word, note = split_note(line)
        return [word, note] if note or not rest else [label, rest]

    def table(self, layout: Layout, lines: Lines, split: Split, columns: Sequence[str] = ("1",)) -> Table:
        """Return the table that `split` makes of the lines, with their titles set apart."""
        titles = _Titles(lines, list(map(split, self.shown[1:])), self.extras.get(Extra.LABELS))

        labels = _Labels(lines, self)

        def row_of(line: str) -> Row:
            bare = self.bare(line)
            if labelled := labels.row_of(line, bare):
                return labelled
            row = split(bare)
            return Title([line.strip()]) if titles.include(line, row) else row

        def rows() -> Iterator[Row]:
            each = iter(lines)
            yield from map(row_of, islice(each, 1))
            yield from map(row_of, each) if titles.may_be_bare_words else _with_bare_words(each, row_of)

        return Table(layout, rows(), list(map(row_of, lines.sample)), word_columns=columns)


class _Labels:
    """In a list of bare words, a line such as `Extension: knowledge` is a label and its word, or else a title."""

    def __init__(self, lines: Lines, style: Style) -> None:
        words = list(filter(str.isalpha, style.shown))
        clues = [rest for label, rest in map(split_label, style.shown) if rest and label.isalpha()]
        self._is_bare_list = 2 * len(words) > len(style.shown)
        self._has_clues = any(" " in clue and not is_list(clue) for clue in clues)
        self._case = next((case for case in (str.islower, str.isupper) if most(case, words)), str.istitle)
        self._openings = {first for first, *rest in paragraphs(lines) if any(style.bare(x).isalpha() for x in rest)}
        self._openings.update(takewhile(lambda line: not style.bare(line).isalpha(), lines.top))

    def row_of(self, line: str, bare: str) -> Row | None:
        """Return the row of a line that has a single word after a label, or None for any other line."""
        if not self._is_bare_list or bare.isalpha():
            return None
        label, word = split_label(bare)
        if not (word.isalpha() and split_clue(word)[1]):
            return None
        if holds_a_word(label) and self._case(label):
            # The label could be a word with its clue. If no other word has a clue, the report names what follows it.
            return None if self._has_clues else [label, "", word]
        is_title = line in self._openings or label[-1:].isdecimal() or role_of(label) is Role.FACTS
        return Title([line.strip()]) if is_title or not (word.islower() or self._case(word)) else [word, "", label]


class _Titles:
    """A title is a line that opens with a capital and is not set like the entries, whose rows are `body`."""

    def __init__(self, lines: Lines, body: Sequence[Row], numbering: re.Pattern[str] | None) -> None:
        self._first = lines.top[0] if body else None
        self._is_sheet = lines.is_sheet
        self._numbering = numbering
        self._set_apart = _paragraph_titles(paragraphs(lines))
        self._have_notes = most(note_of, body)
        if not self._have_notes:
            self._set_apart.update(_affix_titles(lines.top))
        self._have_lists = any(is_list(row[0]) for row in body)
        self._words = [row[0] for row in body if bool(note_of(row)) == self._have_notes and row[0].isalpha()]
        foot = _notes_at_foot(lines)
        openings = {line.split()[0].rstrip(",") for line in foot}
        above = [word for word in self._words if word not in openings]
        if share(str.islower, above) > 9 / 10:
            self._set_apart.update(foot)
            self._words = above
        self._capitals_stand_out = share(str.istitle, self._words) < 1 / 10
        self.may_be_bare_words = bool(self._have_notes or numbering or self._set_apart)

    def include(self, line: str, row: Row) -> bool:
        word, note, is_first = row[0], note_of(row), line == self._first
        if not word or line in self._set_apart or (is_first and self._is_heading(word, note)):
            return True
        if line.rstrip().endswith(":") and not self._have_notes:
            return True
        if not word[0].isupper():
            return False
        if is_list(word):
            return is_first and self._capitals_stand_out and len(self._words) > 2 and not self._have_lists
        if self._numbering and not self._numbering.match(line.strip()):
            return True
        has_clue = bool(note) and note[0] not in "([*†,/"
        is_odd = (has_clue and (is_first or not self._have_notes)) or (self._have_notes and not note)
        is_plainly_odd = note.isdecimal() or (is_odd and (note.startswith("___") or (is_first and not note)))
        return word.istitle() and (is_plainly_odd or (is_odd and self._capitals_stand_out))

    def _is_heading(self, word: str, note: str) -> bool:
        """Tell whether the first line heads the list, as `Vocabulary` does, or `Word` above small letters."""
        if note:
            return bool(role_of(word) and role_of(note))
        if word.istitle() and share(str.isupper, self._words) > 0.9:
            return True
        stands_out = any(is_set(word) and not most(is_set, self._words) for is_set in (str.istitle, str.isupper))
        return role_of(word) is Role.WORDS and (self._is_sheet or stands_out or len(word) > _LONG_HEADING)


def table(lines: Lines, style: Style) -> Table:
    rows = list(map(style.split, style.shown))
    notes = [row[1] for row in rows if note_of(row)]
    heads = [row[0] for row in rows]
    lists = sum(map(is_list, heads))
    kind = Kind.LINES if 2 * lists < len(rows) else Kind.ROW if lists == 1 else Kind.RUNS
    has_clues = 2 * sum(bool(split_clue(note)[1]) for note in notes) > len(rows)
    # `Monday: cold, cord, ward` looks like `cold: chilly, icy, cool`, and `easy: cold` looks like `cold: icy`.
    has_lists = share(lambda note: is_list(note) and len(list(entries_of(note))) > 2, notes) > 1 / 2
    has_lists |= most(_WEEKDAY.fullmatch, heads) and most(is_list, notes)
    is_in_doubt = has_clues and (
        has_lists or (are_labels(heads) and most(holds_a_word, notes) and not most(role_of, heads))
    )
    layout = Layout(kind, (*style.extras, *[Extra.DEFINITIONS] * has_clues))
    return style.table(layout, lines, style.split, ("1", "2") if is_in_doubt else ("1",))


def note_of(row: Row) -> str:
    return row[1] if len(row) > 1 else ""


def _is_headword(label: str) -> bool:
    return holds_a_word(label) and role_of(label) is not Role.WORDS


def _with_bare_words(lines: Iterable[str], row_of: Split) -> Iterator[Row]:
    for are_words, run in groupby(lines, str.isalpha):
        if are_words:
            while block := "\n".join(islice(run, _BATCH_SIZE)):
                yield [BareWords(block)]
        else:
            yield from map(row_of, run)


def _paragraph_titles(found: list[list[str]]) -> set[str]:
    """Return a title that stands alone at the top, and the words with a capital that open several paragraphs."""
    titles = {first for first, *rest in found if first[0].isupper() and len(rest) > 1 and most(str.islower, rest)}
    titles = {title for title in titles if title.strip().isalpha()}
    top, *others = found or [[]]
    stands_alone = len(top) == 1 and top[0].istitle() and most(lambda lines: len(lines) > 2, others)
    return (titles if len(titles) > max(1, len(found) / 3) else set()) | set(top if stands_alone else ())


def _affix_titles(top: Sequence[str]) -> Iterator[str]:
    """Yield the first lines, such as `adding -ing`, that name an ending or a prefix of several words below them."""
    for number, line in enumerate(top[:_TITLE_LINES], 1):
        if split_note(line.strip())[0].rpartition(" ")[2].istitle():
            continue  # In `die Frau -en`, the ending makes the noun's plural.
        words = re.findall(r"\w+", " ".join(below[:LINE_READ] for below in top[number:]).lower())
        for ending, prefix in _AFFIX.findall(line[:LINE_READ].lower()):
            if sum(word.endswith(ending) and word.startswith(prefix) for word in words) > 1:
                yield line


def _notes_at_foot(lines: Lines) -> list[str]:
    """Return the last lines of a file, from a line of prose on, if they all open with a capital as a signature does."""
    last = filter(str.strip, reversed(lines.blocks[-1].rsplit("\n", TOP)[1:]))
    capitalised = list(takewhile(lambda line: line.strip()[0].isupper(), last))[::-1]
    return list(dropwhile(lambda line: not _is_prose(line.strip()), capitalised))


def _is_prose(line: str) -> bool:
    """Tell whether this is a sentence, or a closing such as `Many thanks,` above a name."""
    is_punctuated = bool(SENTENCE.fullmatch(line)) or (line.endswith(",") and not line.istitle())
    return " " in line and is_punctuated and not opens_with_a_word(line) and not is_list(line)
