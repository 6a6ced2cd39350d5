"""One word a line, with whatever stands before or after it."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from bot.messages import _
from bot.refusal import quote
from bot.wordlists.entries import ChooseColumn, Entries, find_column, most
from bot.wordlists.headwords import (
    ARTICLE,
    BULLET,
    LINE_READ,
    NUMBER,
    SENTENCE,
    opens_with_a_word,
    split_clue,
    split_note,
    words_of,
)
from bot.wordlists.layout import Extra, Kind, Layout
from bot.wordlists.lines import Lines, split_block
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tally import Ignored
from bot.words.limits import BadList

_LONG_HEADING = 5  # letters
_EXTRAS = {
    Extra.LABELS: re.compile(rf"^(?:\d++(?:[.):]\s*+|\s++(?:[-–—]\s)?)|{BULLET}|-(?=\w))"),
    Extra.COUNTS: re.compile(rf"(?<![\s:=])[\s:=]++{NUMBER.pattern}(?:\s++{NUMBER.pattern})*+$"),
}
_MARKED_PHRASE = re.compile(r"\S++(?: \w++){1,3}(?: ?(?:[:=|\t]|//)|\s[-–—]++\s)")
_DEFINITION = re.compile(r"(?:a|an|to|[a-z]{1,6}\.)\s", re.IGNORECASE)
_OPENS_PROSE = re.compile(
    r"(?:dear|please|thanks?|yours|i|we|you|your|our|it|they|there|this|that|the|if|and|on|in|of|to|for|will|is)\b",
    re.IGNORECASE,
)


def read(lines: Lines, entries: Entries) -> Layout:
    shown, patterns = [line.strip()[:LINE_READ] for line in lines.sample], {}
    for extra, pattern in _EXTRAS.items():
        if most(pattern.search, shown):
            shown = [pattern.sub("", line) for line in shown]
            patterns[extra] = pattern
    split = _splitter(shown, entries.column)
    is_defined = most(lambda line: split(line)[1], shown)
    usual = [word for word, note in map(split, shown[1:]) if bool(note) == is_defined and word.isalpha()]
    capitals_stand_out = 10 * sum(map(str.istitle, usual)) < len(usual)
    first = lines.top[0]
    is_headed = lines.count > 1 and _is_heading(first.strip(), shown[1:])

    def entry(whole: str) -> tuple[str, str]:
        line = whole.strip()[:LINE_READ].rstrip(",;")
        for pattern in patterns.values():
            line = pattern.sub("", line)
        word, note = split(line)
        # `Topic: weather` is a title, unless other lines look the same.
        is_title = capitals_stand_out and word.istitle() and note[:1] not in "([*†,/"
        return (line, "") if is_title and (whole == first or not is_defined) else (word, note)

    for block in lines.blocks:
        if not is_headed and "\n\n" not in block and block.replace("\n", "").isalpha():  # most of any big list
            entries.add_lines(block.strip("\n"))
        elif batch := split_block(block)[0]:
            if is_headed:
                entries.ignore(Ignored.HEADING, batch.pop(0).strip())
                is_headed = False
            for line in batch:
                word, note = (line, "") if line.isalpha() else entry(line)
                entries.add(word, note)
    has_clues = entries.wants_clues and most(lambda line: split_clue(split(line)[1])[1], shown)
    columns = (1,) if split is not split_note and entries.column else ()
    return Layout(Kind.LINES, (*patterns, *[Extra.DEFINITIONS] * has_clues), columns=columns)


def _is_heading(first: str, others: Sequence[str]) -> bool:
    """`vocabulary` is, and `Word` above small letters. Set like the others, it is more likely the first of them."""
    stands_out = len(first) > _LONG_HEADING or any(
        is_set(first) and not most(is_set, others) for is_set in (str.istitle, str.isupper)
    )
    return stands_out and first.isalpha() and role_of(first) is Role.WORDS


def _splitter(shown: Sequence[str], column: str) -> Callable[[str], tuple[str, str]]:
    """How to find each line's word. A mere space is trusted only where something else shows that a word ends there."""
    unmarked = [line for line in shown if " " in split_note(line)[0] and not opens_with_a_word(line)]
    if most(lambda line: _after_capitals(line)[1], unmarked):
        return _after_capitals if most(lambda line: _after_capitals(line)[1], shown) else split_note
    if 2 * len(unmarked) <= len(shown):
        return split_note
    at_space = partial(_at_space, articles=3 * sum(bool(ARTICLE.match(line)) for line in shown) > len(shown))
    first_word, example = at_space(unmarked[0])[0], quote(unmarked[len(unmarked) // 2])
    if find_column(column, [first_word]) == 0 or most(lambda line: _is_example(*at_space(line)), unmarked):
        return at_space
    is_prose = 4 * sum(bool(_OPENS_PROSE.match(line)) for line in unmarked) > len(shown)
    is_defining = most(lambda line: _DEFINITION.match(at_space(line)[1]), unmarked[1:] or unmarked)
    are_sentences = most(SENTENCE.fullmatch, unmarked)
    if is_prose or (are_sentences and not is_defining) or most(_MARKED_PHRASE.match, unmarked):
        reason = _(
            "This file has phrases or sentences, like {example}, and I need single words. Put one word on each line.",
            example=example,
        )
        raise BadList(reason)
    if is_defining and not are_sentences:
        return at_space
    cause = _(
        "Most lines have several words, like {example}, and I cannot tell which you want. "
        "It is best to put one word on each line, with a colon before any clue.",
        example=example,
    )
    words = unmarked[0].split()
    is_grid = most(lambda line: len(line.split()) == len(words) and all(map(words_of, line.split())), unmarked[1:])
    raise ChooseColumn(cause, list(enumerate(words if is_grid and first_word == words[0] else [first_word], 1)))


def _is_example(word: str, rest: str) -> bool:
    """Whether a sentence of its own follows the word: it opens with a capital, or it uses the word."""
    opens = rest.lstrip('"“')[:1].isupper() and (not word.istitle() or bool(_OPENS_PROSE.match(rest)))
    return " " in rest and (
        (opens and not rest.isupper()) or (len(word) > 2 and f" {word}".lower() in f" {rest}".lower())
    )


def _at_space(line: str, *, articles: bool = False) -> tuple[str, str]:
    word, note = split_note(line)
    start = article.end() if articles and (article := ARTICLE.match(word)) else 0
    return (word, note) if note or (end := word.find(" ", start)) < 0 else (word[:end], word[end + 1 :])


def _after_capitals(line: str) -> tuple[str, str]:
    """`BAT a wooden club`, but not `ICE CREAM a cold dessert`."""
    word, note = _at_space(line)
    following = note.partition(" ")[0]
    is_phrase = len(following) > 1 and following.isalpha() and following.isupper()
    return (word, note) if word.isupper() and len(word) > 1 and not is_phrase else split_note(line)
