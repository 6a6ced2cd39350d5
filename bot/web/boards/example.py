"""A first visit teaches the rule by a ladder of two steps, in the visitor's language."""

from functools import cache
from typing import NamedTuple

from bot.game.views import BLANK
from bot.messages import ENGLISH, Text, _
from bot.web.boards.rows import Row, row_of, rows_of
from bot.words.moves import CLASSIC
from bot.words.moves.classic import changes

LADDERS = {
    "en": ("cat", "cot", "cow"),
    "de": ("hand", "hund", "mund"),
    "es": ("gato", "pato", "palo"),
    "fr": ("main", "pain", "paon"),
    "pt": ("gato", "rato", "raio"),
}
WRONG_LETTERS = "qk"  # Neither makes a word at any step of those ladders.


class Key(NamedTuple):
    letter: str
    refusal: Text | None


class Panel(NamedTuple):
    rows: list[Row]
    keys: list[Key]  # The last panel has none.


class Example(NamedTuple):
    start: str
    end: str
    panels: list[Panel]


@cache
def example_in(language: str) -> Example:
    words = LADDERS.get(language, LADDERS[ENGLISH])
    done = rows_of(words, words[-1], CLASSIC, language)
    goal, panels = row_of(words[-1], None, words[-1], CLASSIC, language), []
    for step, word in enumerate(words[1:], 1):
        (place,) = changes(words[step - 1], word)
        pattern = word[:place] + BLANK + word[place + 1 :]
        keys = [
            Key(letter.upper(), None if letter == word[place] else _not_a_word(pattern.replace(BLANK, letter)))
            for letter in sorted(WRONG_LETTERS + word[place])
        ]
        open_row = row_of(pattern, None, words[-1], CLASSIC, language)
        panels.append(Panel([*done[:step], open_row, *[goal] * (word != words[-1])], keys))
    return Example(words[0].upper(), words[-1].upper(), [*panels, Panel(done, [])])


def _not_a_word(word: str) -> Text:
    return _("{word} is not a word. Try another letter.", word=word.upper())
