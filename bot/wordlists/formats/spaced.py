"""Where only spaces part a line's words, either the first word of each line is meant or all of them are."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from bot.wordlists.formats.plain import Style, note_of
from bot.wordlists.headwords import ARTICLE, NUMBER, SENTENCE, holds_a_word, is_list, split_clue, split_label, words_of
from bot.wordlists.languages.recognition import are_english
from bot.wordlists.layout import Extra, Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.questions import ReadAs, ReadOptions
from bot.wordlists.sampling import most, share
from bot.wordlists.tables.columns import are_labels
from bot.wordlists.tables.table import Row, Table, Title

_PIECE = re.compile(r"\S++")
_HYPHENATED = re.compile(r"\w++-\w")
_OPENS_DEFINITION = re.compile(r"(?:a|an|to|[a-z]{1,6}\.)\s", re.IGNORECASE)
_SMALL_WORD = re.compile(
    r"(?:dear|please|thanks?|yours?|i|we|you|our|it|they|there|this|that|the|an?|if|and|or|on|in|of|to|for|will|is)\b",
    re.IGNORECASE,
)
_BEYOND_LATIN = "\u0370"
_LONG_LINE = 5  # This is a number of words.


def tables(lines: Lines, style: Style, options: ReadOptions) -> dict[ReadAs, Table]:
    """Return the cuts at spaces that could be meant. Each is a guess, unless something else in the lines shows it."""
    rows = [row for row in map(style.split, style.shown) if not (holds_a_word(row[0]) or is_list(row[0]))]
    unread = [row[0] for row in rows if " " in row[0] and not note_of(row)]
    gap = "-" if share(_HYPHENATED.match, style.shown) > 3 / 4 else " "
    at_space = partial(_at_gap, style, gap, share(ARTICLE.match, style.shown) > 1 / 3)
    pairs = list(map(at_space, unread))
    runs = [words for line in style.shown if len(words := _run(line)) > 1 and most(words_of, words)]
    is_set_off = share(_is_set_off, pairs[len(pairs) > 3 :]) >= 2 / 3 and len(pairs) > max(1, len(style.shown) / 10)
    is_list_of_words = 2 * len(runs) >= len(style.shown) and _is_one_list(runs, style.shown)
    repeats = are_labels([pair[0] for pair in pairs])
    is_prose = most(SENTENCE.fullmatch, unread) or share(_SMALL_WORD.match, unread) > 1 / 4 or repeats
    is_open = 2 * len(unread) > len(style.shown) and not (is_prose or is_set_off or is_list_of_words)
    found = {}
    if is_set_off or is_open or options.read_as == ReadAs.FIRST_WORD:
        has_pairs = is_open and not options.read_as and most(lambda pair: holds_a_word(pair[-1]), pairs)
        layout = Layout(Kind.LINES, (*style.extras, Extra.DEFINITIONS))
        found[ReadAs.FIRST_WORD] = style.table(layout, lines, at_space, ("1", "2") if has_pairs else ("1",))
    if (
        (is_list_of_words and not is_set_off)
        or (is_open and _are_distinct(runs))
        or options.read_as == ReadAs.EVERY_WORD
    ):
        layout = Layout(Kind.ROW if len(runs) == 1 else Kind.RUNS)
        shown = list(_every_word(style, style.shown))
        found[ReadAs.EVERY_WORD] = Table(layout, _every_word(style, lines), shown, word_columns=("1",))
    for table in found.values():
        table.is_guess = is_open
    return found


def _at_gap(style: Style, gap: str, has_articles: bool, line: str) -> Row:
    row = style.split(line)
    if holds_a_word(row[0]) and (note_of(row) or has_articles or " " not in line):
        return row
    start = article.end() if has_articles and (article := ARTICLE.match(line)) else 0
    if (end := line.find(gap, start)) < 0:
        return row
    word, rest = line[:end], line[end + 1 :].strip()
    following = rest.partition(" ")[0]
    # `ICE CREAM a cold dessert` opens with a phrase.
    is_phrase = word.isupper() and len(following) > 1 and following.isalpha() and following.isupper()
    return row if is_phrase else [word, rest]


def _is_set_off(pair: Row) -> bool:
    """Tell whether something shows that the first word stands alone: its capitals, or the way that the rest opens."""
    word, rest = pair[0], note_of(pair)
    changes_alphabet = word.isascii() and rest[:1] >= _BEYOND_LATIN
    if not rest or changes_alphabet or (word.isupper() and len(word) > 1) or not split_clue(rest)[1]:
        return bool(rest) and not rest.isupper()
    opens_sentence = (
        rest.lstrip('"“')[:1].isupper() and not rest.istitle() and (not word.istitle() or bool(_SMALL_WORD.match(rest)))
    )
    uses_word = len(word) > 2 and f" {word}".lower() in f" {rest}".lower()
    defines = _OPENS_DEFINITION.match(rest) and not SENTENCE.fullmatch(f"{word} {rest}")
    return " " in rest and bool(opens_sentence or uses_word or defines)


def _run(line: str) -> list[str]:
    return [piece for piece in (split_label(line)[1] or line).split() if any(map(str.isalpha, piece))]


def _are_distinct(runs: Sequence[list[str]]) -> bool:
    words = [word for run in runs for word in run]
    return bool(words) and len(set(words)) > 0.9 * len(words)


def _is_one_list(runs: Sequence[list[str]], lines: Sequence[str]) -> bool:
    """Tell whether these are a lone line of words, or long lines of English without the small words of a sentence."""
    words = [word.lower() for run in runs for word in run]
    if len(lines) == 1:
        return bool(runs) and not SENTENCE.fullmatch(" ".join(runs[0]))
    are_labelled = most(lambda pair: pair[1] and not holds_a_word(pair[0]), list(map(split_label, lines)))
    is_long = len(words) >= (3 if are_labelled else _LONG_LINE) * len(runs)
    return is_long and share(_SMALL_WORD.fullmatch, words) < 1 / 20 and are_english(words)


def _every_word(style: Style, lines: Lines | Sequence[str]) -> Iterator[Row]:
    capitals_stand_out = most(lambda line: line[:1].islower(), style.shown)
    for line in map(style.bare, lines):
        label, rest = split_label(line)
        words = line[:80].split()
        is_numbered = 0 < len(words) < _LONG_LINE and words[-1].strip(":").isdecimal()
        is_prose = SENTENCE.fullmatch(line) or (line[:1].isupper() and any(map(NUMBER.fullmatch, words)))
        if rest:
            yield Title([label])
        if not rest and (is_numbered or (capitals_stand_out and is_prose)):
            yield Title([line])
        else:
            yield from ([piece[0].strip(",;")] for piece in _PIECE.finditer(rest or line))
