"""People write a ladder with `word` or `word: clue` on each line, and an empty line between ladders."""

import re
from collections.abc import Callable, Container, Iterable
from itertools import groupby
from unicodedata import normalize

from bot.messages import Text, _, first_few, lines, ngettext
from bot.refusal import Refusal, quote
from bot.words.moves.parts import PARTS
from bot.words.puzzles.clues import MAX_CLUE, CluedLadder, Clues, blanked
from bot.words.puzzles.worksheets import MAX_RUNGS
from bot.words.spelling import Alphabet, is_letters, is_word, unwrap

MAX_BYTES = 200_000
_FAULTS_SHOWN = 6
_NUMBER_OR_BULLET = re.compile(r"^(?:\d+[.)]|[-*•])\s+")
_SHORTEST_LIST = 5
_SEPARATOR = re.compile(r"[:：\t]|\s[-–—]\s")


class BadLadders(Refusal):
    def __init__(self, faults: list[tuple[int, Text]], lines_read: int = 0) -> None:
        faulty = len({number for number, _fault in faults})
        self.is_plain_list = lines_read >= _SHORTEST_LIST and 2 * faulty >= lines_read  # Few of its lines are steps.
        listed = (
            _("Line {number}: {fault}", number=str(number), fault=fault)
            for number, fault in sorted(faults, key=lambda fault: fault[0])
        )
        tip = len(faults) > _FAULTS_SHOWN and _("If this is a list of words to practise, load it as a theme instead.")
        super().__init__(lines(first_few(listed, _FAULTS_SHOWN, "\n"), tip))


def write_ladders(ladders: Iterable[CluedLadder]) -> str:
    """Return the ladders as text that `read_ladders` reads.

    >>> print(write_ladders([CluedLadder(("cold", "cord"), ("", "Thin rope"))]), end="")
    cold
    cord: Thin rope
    """
    return "\n".join(
        "".join(f"{word}: {clue}\n" if clue else f"{word}\n" for word, clue in zip(each.route, each.clues, strict=True))
        for each in ladders
    )


def split_ladder(text: str) -> CluedLadder:
    """Return the ladder in a text that `write_ladders` wrote, without checking it."""
    route, clues = zip(*map(_split_line, text.splitlines()), strict=True)
    return CluedLadder(route, clues)


def split_title(typed: str) -> tuple[str, str]:
    """Split what follows a typed command into a title and a ladder. The first line is the title, unless it is a rung.

    >>> split_title(" Weather\\ncold\\ncord"), split_title(" cold\\ncord")
    (('Weather', 'cold\\ncord'), ('', 'cold\\ncord'))
    """
    first, _break, rest = typed.replace("```", "").partition("\n")
    words = [unwrap(_split_line(line.strip())[0]).lower() for line in (first, rest.strip().partition("\n")[0])]
    if not rest.strip() or PARTS.edit(*words):
        return "", f"{first}\n{rest}".strip()
    return re.sub(r"(?i)^title:", "", first.strip()).strip(' "“”'), rest.strip()


def words_in(text: str) -> list[str]:
    return "".join(char if is_letters(char) else " " for char in text).split()


def _split_line(line: str) -> tuple[str, str]:
    word, clue, *_none = *_SEPARATOR.split(_NUMBER_OR_BULLET.sub("", line), maxsplit=1), ""
    return word.strip(), clue.strip().removeprefix("- ").removeprefix(": ")


def read_ladders(
    text: str,
    alphabet: Alphabet,
    words: Container[str],
    clue_for: Clues,
    *,
    most: int,
    needs_clues: bool = True,
    is_offensive: Callable[[str], bool] = lambda _word: False,
) -> list[CluedLadder]:
    """Return the ladders in a text, or name every fault with its line. A missing clue comes from `clue_for`."""
    numbered = enumerate((line.strip() for line in normalize("NFC", text.replace("\0", "")).splitlines()), 1)
    blocks = [list(block) for is_filled, block in groupby(numbered, lambda line: bool(line[1])) if is_filled]
    if not blocks:
        raise Refusal(_("There is no ladder here. Write a word on each line, with a colon and its clue if you like."))
    if len(blocks) > most:
        too_many = ngettext(
            "Another ladder starts here, but there is room for only {count} ladder. Take out the empty line above.",
            "Another ladder starts here, but there is room for only {count} ladders. Take some out.",
            most,
        )
        raise BadLadders([(blocks[most][0][0], too_many)])
    faults: list[tuple[int, Text]] = []
    ladders = []
    for block in blocks:
        if len(block) == 1:
            faults.append((block[0][0], _("A ladder needs at least two words, each on its own line.")))
        if len(block) > MAX_RUNGS:
            faults.append((block[MAX_RUNGS][0], _("A ladder can have {most} rungs. Make it shorter.", most=MAX_RUNGS)))
        route, clues = list[str](), list[str]()
        for number, line in block[:MAX_RUNGS]:
            typed, written = _split_line(line)
            word = alphabet.lower(unwrap(typed))
            clue = blanked(" ".join(written.split()), word) or clue_for(word) or ""
            if any(map(is_offensive, (word, *words_in(alphabet.lower(written))))):
                faults.append((number, _("That has a word that may offend. Choose another.")))
            elif fault := _fault(word, clue, route, alphabet, words, needs_clues):
                faults.append((number, fault))
            clues.append(clue if route else "")
            route.append(word)
        ladders.append(CluedLadder(tuple(route), tuple(clues)))
    if faults:
        raise BadLadders(faults, sum(len(ladder.route) for ladder in ladders))
    return ladders


def _fault(
    word: str, clue: str, above: list[str], alphabet: Alphabet, words: Container[str], needs_clues: bool
) -> Text | None:
    if not is_word(word):
        return _("{text} is not one word. Write the word, then a colon, then its clue.", text=quote(word))
    shown = alphabet.show(word)
    if word not in words:
        return _("{word} is not in the dictionary. Try another word.", word=shown)
    if not above:
        return None
    if word in above:
        return _("{word} is on this ladder already. Try another word.", word=shown)
    if is_word(above[-1]) and not PARTS.edit(above[-1], word):
        return PARTS.objection(alphabet.show(above[-1]), shown)
    if len(clue) > MAX_CLUE:
        return _("A clue can have {most} characters. Make this one shorter.", most=MAX_CLUE)
    if needs_clues and not any(map(str.isalnum, clue)):
        return _("I have no clue for {word}. Write one after a colon.", word=shown)
    return None
