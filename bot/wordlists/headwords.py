"""Taking one entry apart: `2. der Hund, -e: the dog` has a label, an article, a word, an ending and a clue."""

import re

from bot.words.puzzles.clues import MAX_CLUE
from bot.words.spelling import is_letters

LINE_READ = 400  # characters; the word is near the start, and the patterns stay quick on any line
NUMBER = re.compile(r"[-+(#]?\d[\d.,:%e/-]*\)?")
SENTENCE = re.compile(r"[A-ZÀ-Þ].*[.!?]")
BULLET = r"(?:[a-z][.)]|[^\w\s]|\[[ x]\])\s++|•"

_ARTICLES = "(?i:der|die|das|eine?|el|l[aeo]s?|un[aeo]?|un[ao]s|des|[oa]s?|uma?|il|gli|de|het|een|the|an)|i"
_ARTICLE = rf"\(?(?:{_ARTICLES})(?:/(?:{_ARTICLES}))?\)?[ \xa0](?=\w)|(?i:l|un)['’] ?"
ARTICLE = re.compile(f"^(?:{_ARTICLE})")
_ENDINGS = r"[-–¨]++\w++|e?[dns]|[aeo]s?|(?:al)?ly|ing|ness|ion|ment|ful|e?r|e?st|[lnstv]e|in|nen|ra|ère|trice|euse"
_PARTS_OF_SPEECH = r"(?:[nvmf]|n[mf]|v[bit]|pl|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)"
_GRAMMAR = rf"(?:{_PARTS_OF_SPEECH}\.?|{_ARTICLES}|{_ENDINGS})"
_SUFFIX = rf"""(?:, ?|/)(?:["¨]?[-–¨]["¨]?\w*+|(?:der|die|das)(?! \w))(?![\w-])|/(?:{_ENDINGS})\b(?!/)"""
# Grammar, a pronunciation, a star or a blank to write in would make a useless clue.
_NO_CLUE = re.compile(
    rf"(?:(?:[(\[]{_GRAMMAR}(?:[,/] ?{_GRAMMAR})*+[)\]]|{_PARTS_OF_SPEECH}(?:$|\.(?!\w))|/[^/\s]++/|{_SUFFIX}"
    r"|\[(?=[^\]]*[ɐ-˿θðæŋ])[^\]\s]++\]|[*†_.]++$)\s*+)++",
    re.IGNORECASE,
)
_OPTIONAL = re.compile(r"\(-?\w++\)")
_WORD = rf"(?:{_ARTICLE})?(?:[^\s:=：(\[{{（/,]|{_OPTIONAL.pattern})+?"
_OR = re.compile(r" ?/ ?|, (?=die )")
# What sets a word off from a note. The bracket in `colo(u)r` does not, nor the hyphen in `ice-cream`.
_MARK = (
    rf"\s*+(?:[:：](?!//)|=|--++|[–—])|\s++(?:-|#|//|(?=[(\[{{]|/\S))|\s\s|\t|(?={_SUFFIX}|[*†]++$)"
    rf"|(?=\({_PARTS_OF_SPEECH}\))|(?!{_OPTIONAL.pattern})(?=[(\[{{（][^)\]}}）]*+[)\]}}）](?!\w))"
)
_MARKED = re.compile(rf"(?P<word>{_WORD}(?:(?:{_OR.pattern}){_WORD}){{0,4}}?)(?:{_MARK})(?P<note>.*)")
_USUAL = re.compile(r"(\w++)(?::| -) (\w.*+)")  # most lines of a big file with clues, and far quicker to match
_LABEL = re.compile(rf"\d++[.)]\s*+(?=\D)|{BULLET}")
_ASSIGNMENT = re.compile(r"""\w++\s*+=\s*+(?:%w)?[\[({"'`]++\\?$""")  # `words = [`, with the words below
_WRAPPED = re.compile(r"(?:['‘“„«`]|\*++|_++)([^'’]{1,78}?)(?:['’”“»`]|\*++|_++)")
_BRACKETED = re.compile(r"[(\[]([^)\]]++)[)\]]")


def tidy(text: str) -> str:
    """On one line, without the quotes, emphasis or invisible marks around it."""
    text = text.replace("\n", " ").strip().strip('"\ufeff\u200b\u200e\u200f').strip()
    return wrapped[1] if (wrapped := _WRAPPED.fullmatch(text)) else text


def words_of(headword: str) -> list[str]:
    """Without articles or optional letters. Anything but a word, or words that are alternatives, gives none.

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
    """The headword, and the note that a mark sets off from it. Anything else stays whole.

    >>> split_note("2. cold (adj)"), split_note("cold feet: fear")
    (('cold', '(adj)'), ('cold feet: fear', ''))
    """
    if text.isalpha() or _ASSIGNMENT.match(text):
        return text, ""
    if (usual := _USUAL.match(text[:LINE_READ])) and usual[1].isalpha():
        return usual[1], usual[2].strip()
    rest = text[label.end() :] if (label := _LABEL.match(text)) else text
    if (marked := _MARKED.match(rest[:LINE_READ])) and marked["note"].strip() and words_of(marked["word"]):
        return marked["word"], marked["note"].strip().lstrip("-–—:= ")
    return rest, ""


def split_clue(note: str) -> tuple[str, str]:
    """What opens the note and is no clue, and the clue.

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
    """Whether this is a headword, with at most a number before it, and grammar or a bracket after it."""
    word, note = split_note(text.strip())
    return bool(words_of(word)) and (not note or (note[0] in "([" and note[-1] in ")]") or not split_clue(note)[1])


def opens_with_a_word(text: str) -> bool:
    """Whether this is a headword, with or without a clue."""
    return bool(words_of(split_note(text.strip())[0]))
