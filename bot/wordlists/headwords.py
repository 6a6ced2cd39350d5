"""One word a line, with whatever stands before or after it."""

import re
from collections.abc import Callable, Sequence

from bot.messages import _
from bot.refusal import quote
from bot.wordlists.entries import EVERY_COLUMN, NUMBER, ChooseColumn, Entries, find_column, most, tidy
from bot.wordlists.layout import Extra, Kind, Layout
from bot.wordlists.lines import Lines, split_block
from bot.wordlists.tables.headings import names_words
from bot.wordlists.tally import Ignored
from bot.words.limits import BadList
from bot.words.spelling import is_letters

_LONG_HEADING = 5  # letters
_LINE_READ = 400  # characters; the word is near the start, and the patterns stay quick on any line
_BULLET = r"(?:[a-z][.)]|[^\w\s])\s++|•"
_SURE_LABEL = re.compile(rf"\d++[.)]\s*+(?=\D)|{_BULLET}")
_LABEL = re.compile(rf"^(?:\d++(?:[.):]\s*+|\s++(?:[-–—]\s)?)|{_BULLET}|-(?=\w))")
_COUNT = re.compile(rf"(?<![\s:=])[\s:=]++{NUMBER.pattern}(?:\s++{NUMBER.pattern})*+$")

# What sets a word off from a note. The bracket in `colo(u)r` does not, nor the hyphen in `ice-cream`.
_MARK = (
    r"\s*+(?:[:：](?!//)|=|--++|[–—])|\s++(?:-|#|//|(?=[(\[{/]))|\s\s|\t"
    r"|(?=[(\[{（][^)\]}）]*+[)\]}）](?!\w)|[*†]++$)"
)
_ASSIGNMENT = re.compile(r"""\w++\s*+=\s*+(?:%w)?[\[({"'`]++\\?$""")  # `words = [`, with the words below
_MARKED = re.compile(rf"(?P<word>[^\s:=：(\[{{（]+?)(?:{_MARK})(?P<note>.*)")
_MARKED_PHRASE = re.compile(r"\S++(?: \w++){1,3}(?: ?(?:[:=|\t]|//)|\s[-–—]++\s)")
_DEFINING = re.compile(r"\S++\s++(?:(?:a|an|to)\s|[a-z]{1,6}\.\s)", re.IGNORECASE)
_OPENS_PROSE = re.compile(
    r"(?:dear|please|thanks?|yours|i|we|you|your|our|it|they|there|this|that|the|if|and|on|in|of|to|for|will|is)\b",
    re.IGNORECASE,
)

SENTENCE = re.compile(r"[A-ZÀ-Þ].*[.!?]")

Splitter = Callable[[str], tuple[str, str]]


def split_note(text: str) -> tuple[str, str]:
    """The word, and the note that a mark sets off from it. Anything else stays whole.

    >>> split_note("2. cold (adj)"), split_note("cold feet: fear")
    (('cold', '(adj)'), ('cold feet: fear', ''))
    """
    if text.isalpha() or _ASSIGNMENT.match(text):
        return text, ""
    rest = text[label.end() :] if (label := _SURE_LABEL.match(text)) else text
    if (marked := _MARKED.match(rest[:_LINE_READ])) and marked["note"].strip() and is_letters(tidy(marked["word"])):
        return marked["word"], marked["note"].strip().lstrip("-–—:= ")
    return rest, ""


def holds_a_word(text: str) -> bool:
    """Whether this is a word, with at most a number before it or a bracket after it."""
    word, note = split_note(text.strip())
    return is_letters(tidy(word)) and (not note or (note[0] in "([" and note[-1] in ")]"))


def read_headwords(lines: Lines, column: str | None, entries: Entries) -> Layout:
    shown, patterns, extras = [line.strip()[:_LINE_READ] for line in lines.sample], [], []
    for pattern, extra in ((_LABEL, Extra.LABELS), (_COUNT, Extra.COUNTS)):
        if most(pattern.search, shown):
            shown = [pattern.sub("", line) for line in shown]
            patterns.append(pattern)
            extras.append(extra)
    split = _splitter(shown, column)
    if is_defined := most(lambda line: split(line)[1], shown):
        extras.append(Extra.DEFINITIONS)
    usual = [word for word, note in map(split, shown[1:]) if bool(note) == is_defined and word.isalpha()]
    capitals_stand_out = 10 * sum(map(str.istitle, usual)) < len(usual)
    first = lines.top[0]

    def entry(whole: str) -> str:
        line = whole.strip()[:_LINE_READ].rstrip(",;")
        for pattern in patterns:
            line = pattern.sub("", line)
        word, note = split(line)
        # `Topic: weather` is a title, unless other lines look the same.
        is_title = capitals_stand_out and word.istitle() and note[:1] not in "([*†"
        return entries.noted(line) if is_title and (whole == first or not is_defined) else entries.noted(word, note)

    is_headed = lines.count > 1 and _is_heading(first.strip(), shown[1:])
    for block in lines.blocks:
        if not is_headed and "\n\n" not in block and block.replace("\n", "").isalpha():  # most of any big list
            entries.add_lines(block.strip("\n"))
        elif batch := split_block(block)[0]:
            if is_headed:
                entries.ignore(Ignored.HEADING, batch.pop(0).strip())
                is_headed = False
            entries.add_lines("\n".join([line if line.isalpha() else entry(line) for line in batch]))
    return Layout(Kind.LINES, tuple(extras), columns=(1,) if split is _at_first_space and column else ())


def _is_heading(first: str, others: Sequence[str]) -> bool:
    """`vocabulary` is, and `Word` above small letters. Set like the others, it is more likely the first of them."""
    stands_out = len(first) > _LONG_HEADING or any(
        is_set(first) and not most(is_set, others) for is_set in (str.istitle, str.isupper)
    )
    return stands_out and first.isalpha() and names_words(first)


def _splitter(shown: Sequence[str], column: str | None) -> Splitter:
    """How to find each line's word. A mere space is trusted only where something else shows that a word ends there."""
    unmarked = [line for line in shown if " " in split_note(line)[0]]
    if most(lambda line: _after_capitals(line)[1], unmarked):
        return _after_capitals if most(lambda line: _after_capitals(line)[1], shown) else split_note
    if 2 * len(unmarked) <= len(shown):
        return split_note
    example = unmarked[len(unmarked) // 2]
    first_word = unmarked[0].split()[0]
    if column and column != EVERY_COLUMN and find_column(column, [first_word]) == 0:
        return _at_first_space
    is_prose = 4 * sum(bool(_OPENS_PROSE.match(line)) for line in unmarked) > len(shown)
    is_defining = most(_DEFINING.match, unmarked[1:] or unmarked)
    are_sentences = most(SENTENCE.fullmatch, unmarked)
    if is_prose or (are_sentences and not is_defining) or most(_MARKED_PHRASE.match, unmarked):
        raise BadList(
            _(
                "This file has phrases or sentences, like {example}, and I need single words. "
                "Put one word on each line.",
                example=quote(example),
            )
        )
    if is_defining and not are_sentences:
        return _at_first_space
    cause = _(
        "Most lines have several words, like {example}, and I cannot tell which you want. "
        "It is best to put one word on each line, with a colon before any clue.",
        example=quote(example),
    )
    words = unmarked[0].split()
    is_grid = most(lambda line: len(line.split()) == len(words) and all(map(is_letters, line.split())), unmarked[1:])
    raise ChooseColumn(cause, list(enumerate(words if is_grid else words[:1], 1)))


def _at_first_space(line: str) -> tuple[str, str]:
    word, note = split_note(line)
    if not note:
        word, _space, note = word.partition(" ")
    return word, note


def _after_capitals(line: str) -> tuple[str, str]:
    """`BAT a wooden club`, but not `ICE CREAM a cold dessert`."""
    word, note = _at_first_space(line)
    following = note.partition(" ")[0]
    is_phrase = len(following) > 1 and following.isalpha() and following.isupper()
    return (word, note) if word.isupper() and len(word) > 1 and not is_phrase else split_note(line)
