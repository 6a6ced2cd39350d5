"""This module takes an entry apart: `2. der Hund, -e: the dog` has a number, an article, an ending and a clue."""

import re
from collections.abc import Iterator
from itertools import islice

from bot.words.puzzles.clues import MAX_CLUE
from bot.words.spelling import is_letters

LINE_READ = 400  # The word is near the start, so the patterns see only this many characters of a line.
NUMBER = re.compile(r"[-+(#]?\d[\d.,:%e/-]*\)?")
SENTENCE = re.compile(r"[A-ZÀ-Þ].*[.!?]")
BULLET = r"(?:[a-z][.)]|[^\w\s]|\[[ x]\])\s++|•"

_ARTICLES = "(?i:der|die|das|eine?|el|l[aeo]s?|un[aeo]?|un[ao]s|des|[oa]s?|uma?|il|gli|de|het|een|the|an|to)|i"
_ARTICLE = rf"\(?(?:{_ARTICLES})(?:/(?:{_ARTICLES}))?\)?[ \xa0](?=\w)|(?i:l|un)['’] ?"
ARTICLE = re.compile(f"^(?:{_ARTICLE})")
_ENDINGS = r"[-–¨]++\w++|e?[dns]|[aeo]s?|(?:al)?ly|ing|ness|ion|ment|ful|e?r|e?st|[lnstv]e|in|nen|ra|ère|trice|euse"
_PARTS_OF_SPEECH = r"(?:[nvmf]|n[mf]|v[bit]|pl|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)"
_GRAMMAR = rf"(?:{_PARTS_OF_SPEECH}\.?|{_ARTICLES}|{_ENDINGS})"
_SUFFIX = rf"""(?:, ?|/)(?:["¨]?[-–¨]["¨]?\w*+|(?:der|die|das)(?! \w))(?![\w-])|/(?:{_ENDINGS})\b(?!/)"""
# Grammar, a level, a pronunciation, a star or a blank to write in would make a useless clue.
_NO_CLUE = re.compile(
    rf"(?:(?:[(\[]{_GRAMMAR}(?:[,/] ?{_GRAMMAR})*+[)\]]|{_PARTS_OF_SPEECH}(?:$|\.(?![a-z]))[,/]?"
    rf"|[ABC][12]\b,?|/[^/\s]++/|{_SUFFIX}"
    r"|\[(?=[^\]]*[ɐ-˿θðæŋ])[^\]\s]++\]|[\W_]++$)\s*+)++",
    re.IGNORECASE,
)
_STARS = "[*†•·\u2600-\u27bf\u2b50\ufe0f]++"
_OPTIONAL = re.compile(r"\(-?\w++\)")
_WORD = rf"(?:{_ARTICLE})?(?:[^\s:=：(\[{{（/,]|{_OPTIONAL.pattern})+?"
_OR = re.compile(r" ?/ ?|, (?=die )")
# A mark sets a word off from a note. The bracket in `colo(u)r` does not, nor the hyphen in `ice-cream`.
_MARK = (
    rf"\s*+(?:[:：](?!//)|=|--++|-\s|[–—])|\s++(?:-|#|//|(?=[(\[{{]|/\S))|\s\s|\t|(?={_SUFFIX}|{_STARS}$)"
    rf"|\s(?={_PARTS_OF_SPEECH}\.)|\s(?=[^\w\s]++$)|\s?(?:->|→)"
    rf"|(?=\({_PARTS_OF_SPEECH}\))|(?!{_OPTIONAL.pattern})(?=[(\[{{（][^)\]}}）]*+[)\]}}）](?!\w))"
)
_MARKED = re.compile(rf"(?P<word>{_WORD}(?:(?:{_OR.pattern}){_WORD}){{0,4}}?)(?:{_MARK})(?P<note>.*)")
_USUAL = re.compile(r"(\w++)(?::| -) (\w.*+)")  # Most lines with clues are like this, and it is far quicker to match.
_LABEL = re.compile(rf"\d++[.)]\s*+(?=\D)|{BULLET}")
_LABELLED = re.compile(r"([^:：=\t,;|]{1,60}?)(?:[:：=](?!//)|\s[-–—]\s|\t|/{3})")
_NUMBER_BETWEEN = re.compile(r"\s\d{1,3}[.)]\s")
_ITEM = re.compile(r"(?:\([^()]{0,80}+\)|[^,;|\t•·、，])++")
_PARTS_ITEMS = re.compile(rf"[,;|\t•·、，]|{_NUMBER_BETWEEN.pattern}")
_ITEMS_TRIED = 50
_LONGEST_PHRASE = 5  # This is a number of words.
_WRAPPED = re.compile(r"(?:['‘“„«`]|[*_]{1,3}+)([^'’]{1,78}?)(?:['’”“»`]|[*_]{1,3}+)")
_BRACKETED = re.compile(r"[(\[]([^)\]]++)[)\]]")


def tidy(text: str) -> str:
    """Return the text on one line, without the quotes, emphasis or invisible marks around it."""
    text = text.replace("\n", " ").strip().strip('"\ufeff\u200b\u200e\u200f').strip()
    return wrapped[1] if (wrapped := _WRAPPED.fullmatch(text)) else text


def words_of(headword: str) -> list[str]:
    """Return the word or its alternatives, without articles or optional letters. Anything else gives no words.

    >>> words_of("der Hund"), words_of("bold(ly)"), words_of("foot/feet"), words_of("ice cream")
    (['Hund'], ['bold'], ['foot', 'feet'], [])
    """
    if is_letters(headword):
        return [headword]
    text = tidy(headword[:LINE_READ])
    if "/" not in text and "(" not in text and "," not in text and not ARTICLE.match(text):
        return [text] if is_letters(text) else []
    words = [ARTICLE.sub("", word) for word in _OR.split(_OPTIONAL.sub("", ARTICLE.sub("", text)))]
    # In `cold/MRY`, the capitals are a spelling checker's flags.
    return words if all(map(is_letters, words)) and len(set(map(str.isupper, words))) == 1 else []


def split_note(text: str) -> tuple[str, str]:
    """Return the headword, and the note that a mark sets off from it. Anything else stays whole.

    >>> split_note("2. cold (adj)"), split_note("cold feet: fear")
    (('cold', '(adj)'), ('cold feet: fear', ''))
    """
    if text.isalpha():
        return text, ""
    if (usual := _USUAL.match(text[:LINE_READ])) and usual[1].isalpha():
        return usual[1], usual[2].strip()
    rest = text[label.end() :] if (label := _LABEL.match(text)) else text
    if (marked := _MARKED.match(rest[:LINE_READ])) and marked["note"].strip() and words_of(marked["word"]):
        return marked["word"], marked["note"].strip().lstrip("-–—:=>→ ")
    return rest, ""


def split_clue(note: str) -> tuple[str, str]:
    """Return the grammar or pronunciation that opens a note, and the clue that follows it.

    >>> split_clue("(adj) - like ice"), split_clue("(like ice)")
    (('(adj)', 'like ice'), ('', 'like ice'))
    """
    clue, grammar = " ".join(note[: 4 * MAX_CLUE].replace("\0", " ").split()), ""
    if found := _NO_CLUE.match(clue):
        clue, grammar = clue[found.end() :].lstrip("-–—:=, "), found[0].strip()
    if bracketed := _BRACKETED.fullmatch(clue):
        clue = bracketed[1]
    if len(clue) > MAX_CLUE:
        clue = clue[:MAX_CLUE].rsplit(" ", 1)[0][: MAX_CLUE - 1] + "…"
    return grammar, clue.encode(errors="replace").decode()


def holds_a_word(text: str) -> bool:
    """Tell whether this is a headword, with at most a number before it and grammar or a bracket after it."""
    word, note = split_note(text.strip())
    return bool(words_of(word)) and (not note or (note[0] in "([" and note[-1] in ")]") or not split_clue(note)[1])


def opens_with_a_word(text: str) -> bool:
    """Tell whether this is a headword, with or without a clue."""
    return bool(words_of(split_note(text.strip())[0]))


def is_phrase(text: str) -> bool:
    """Tell whether this is a single short entry, such as `ice cream`, with no separator in it."""
    return len(text.split(None, _LONGEST_PHRASE)) <= _LONGEST_PHRASE and not _PARTS_ITEMS.search(text)


def split_label(text: str) -> tuple[str, str]:
    """Return what stands before and after a colon or a dash, whether or not it is a word.

    >>> split_label("Week 1: cold, cord"), split_label("cold, cord")
    (('Week 1', 'cold, cord'), ('cold, cord', ''))
    """
    labelled = _LABELLED.match(text)
    return (labelled[1].strip(), text[labelled.end() :].strip()) if labelled else (text, "")


def is_list(text: str) -> bool:
    """Tell whether this is several entries in a row. A long list may have many phrases among its words.

    >>> is_list("cold, cord (n), ice cream"), is_list("cold: icy, cool"), is_list("der Hund, -e")
    (True, False, False)
    """
    if not _PARTS_ITEMS.search(text := text[: 5 * LINE_READ]) or holds_a_word(text):
        return False
    items = [item for item in islice(_items(text), _ITEMS_TRIED) if not NUMBER.fullmatch(item)]
    if len(items) < 2 or split_label(items[0])[1] or any(map(_has_clue, items)):
        return False
    words = sum(map(holds_a_word, items))
    if len(items) > _LONGEST_PHRASE and not SENTENCE.fullmatch(text):
        return 3 * words >= len(items)
    return 2 * words > len(items) and holds_a_word(items[0])


def _has_clue(text: str) -> bool:
    return opens_with_a_word(text) and not holds_a_word(text)


def entries_of(cell: str) -> Iterator[tuple[str, str]]:
    """Yield each entry in a cell with its note. There is only one, unless the cell is a list."""
    label, listed = split_label(cell)
    cell = listed if listed and is_list(listed) and not holds_a_word(label) else cell
    return map(split_note, _items(cell) if is_list(cell) else filter(None, [cell]))


def _items(text: str) -> Iterator[str]:
    """Yield the items of a list, without the brackets and the full stop that stand around the whole of it."""
    for found in _ITEM.finditer(_NUMBER_BETWEEN.sub(",", text).rstrip(". ")):
        item = found[0].strip()
        if not item.isalpha():
            opens, closes = (any(mark in item for mark in marks) for marks in ("[({", "])}"))
            item = item if opens and closes else item.lstrip("[({").rstrip("])}")
        if item:
            yield item
