"""A request is what somebody asks for when they start a game."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, fields, replace

from bot.game.refusals import UnequalLengths, WrongLength
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.words.ages import check_age
from bot.words.moves import MoveRule, free_rules
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, Alphabet, is_word, split_words, unwrap

RANDOM = "r"
NO_THEME = "none"
MAX_MINUTES = 7 * 24 * 60
_SPELT_OUT = re.compile(  # In `age 3`, AGE is an option and not a word of three letters.
    r"(?i)(?<!\S)(?:age (?P<age>[4-9]|[0-9]{2})|(?P<length>[0-9]{1,2})[ -]letters?"
    r"|(?P<minutes>[0-9]{1,6}) min(?:ute)?s?)(?!\S)"
)


class NotUnderstood(Refusal):
    def __init__(self, text: str) -> None:
        reason = _(
            "I did not understand {text}. Give two words (cold warm) or a length (5 hard), "
            "and write other options like rules:flex.",
            text=quote(text),
        )
        super().__init__(reason)


@dataclass(frozen=True, slots=True)
class Request:
    """An option that is None leaves the choice to the settings, and then to Morph."""

    start: str | None = None
    end: str | None = None
    length: int | None = None
    difficulty: str | None = None
    rules: str | None = None
    theme: str | None = None
    minutes: int | None = None
    teams: bool | None = None
    # The request is for another game like the last, so an option that can no longer be had is dropped.
    loose: bool = False
    age: int | None = None

    @property
    def words(self) -> list[str]:
        return [word for word in (self.start, self.end) if word]

    @property
    def given(self) -> dict[str, object]:
        values = ((field.name, getattr(self, field.name)) for field in fields(self) if field.name != "loose")
        return {name: value for name, value in values if value is not None}

    @property
    def left_open(self) -> tuple[str, ...]:
        """Return the options that the settings fill in. Chosen words have a length and a difficulty of their own."""
        names = ("rules", "theme") if self.words else ("length", "difficulty", "rules", "theme")
        return tuple(name for name in (*names, "age") if getattr(self, name) is None)

    def __str__(self) -> str:
        """Write the request as `parse` reads it. The text is short, since a button's id holds only 100 characters."""
        values = self.start, self.end, self.length, self.difficulty, self.rules, self.theme, self.minutes, self.teams
        return ",".join("" if value is None else str(value) for value in (*values, *filter(None, [self.age])))

    @classmethod
    def parse(cls, text: str) -> "Request":
        """Read a request that a button or a timetable has kept. Raise ValueError if the text is none."""
        if text and "," not in text:
            raise ValueError(f"{text!r} is not a request")
        start, end, size, level, rules, theme, time, teams, age = (
            each or None for each in (text + 8 * ",").split(",")[:9]
        )
        length, minutes, years = (None if number is None else int(number) for number in (size, time, age))
        return cls(start, end, length, level, rules, theme, minutes, teams == "True", loose=True, age=years)

    def checked(self, alphabet: Alphabet, rule: MoveRule) -> "Request":
        """Return the request with its words in small letters.

        Refuse it for any fault that shows without a dictionary.
        """
        start, end = (
            None if text is None or unwrap(text).lower() == RANDOM else alphabet.read(text)
            for text in (self.start, self.end)
        )
        asked = replace(self, start=start, end=end, age=None if self.age is None else check_age(self.age))
        if start and start == end:
            raise Refusal(_("The start and the end are the same word. Give two different words."))
        if self.minutes is not None and not 0 <= self.minutes <= MAX_MINUTES:
            raise Refusal(_("A game can last from 1 to {most} minutes. Give 0 for no time limit.", most=MAX_MINUTES))
        for length in (self.length, *map(len, asked.words)):
            if length is not None:
                check_length(length, rule)
        if start and end and len(end) not in rule.lengths(len(start)):
            raise asked._unequal(alphabet, start, end)
        if start and self.length not in (None, len(start)):
            raise WrongLength(alphabet.show(start), self.length or 0)
        if end and self.length and len(end) not in rule.lengths(self.length):
            raise WrongLength(alphabet.show(end), self.length)
        return asked

    def _unequal(self, alphabet: Alphabet, start: str, end: str) -> UnequalLengths:
        able = (rule.name for rule in free_rules().values() if {len(start), len(end)} <= set(rule.lengths(len(start))))
        name = next(able, None)
        instead = name and str(Request(start, end, rules=name, minutes=self.minutes, teams=self.teams, age=self.age))
        return UnequalLengths(alphabet.show(start), alphabet.show(end), instead, name)


def check_length(length: int, rule: MoveRule) -> int:
    possible = [n for n in range(MIN_LETTERS, MAX_LETTERS + 1) if n in rule.lengths(n)]
    if length not in possible:
        reason = _(
            "Under the {rules} rules, words have {fewest} to {most} letters. Choose a length between those.",
            rules=rule.name,
            fewest=possible[0],
            most=possible[-1],
        )
        raise Refusal(reason)
    return length


def find_difficulty(name: str) -> Difficulty:
    if name.lower() not in list(Difficulty):
        names = ", ".join(Difficulty)
        raise Refusal(_("{name} is not a difficulty. Choose from: {names}.", name=quote(name), names=names))
    return Difficulty(name.lower())


def read_request(
    text: str, options: Container[str], keywords: Mapping[str, tuple[str, str]], *, any_lengths: bool = False
) -> dict[str, str]:
    """Return the options that a typed command's bare words stand for.

    `keywords` gives the option and the value of some words.

    >>> keywords = {"hard": ("difficulty", "hard"), "flex": ("rules", "flex")}
    >>> read_request("flex hard", ["start", "end", "difficulty", "rules"], keywords)
    {'rules': 'flex', 'difficulty': 'hard'}
    >>> read_request("hard to soft", ["start", "end", "difficulty", "rules"], keywords)
    {'start': 'hard', 'end': 'soft'}
    """
    known = {word: meaning for word, meaning in keywords.items() if meaning[0] in options}
    words: list[str] = []
    numbers: list[str] = []
    found = [(said.lastgroup, said[said.lastgroup]) for said in _SPELT_OUT.finditer(text) if said.lastgroup]
    for part in map(unwrap, split_words(_SPELT_OUT.sub("", text))):
        if part.lower() in known or part.lower() == RANDOM or is_word(Alphabet().lower(part)):
            words.append(part)
        elif number := re.fullmatch(r"([0-9]{1,6})(m|mins?|minutes)", part.lower()):
            found.append(("minutes", number[1]))
        elif re.fullmatch("[0-9]{1,6}", part):
            numbers.append(part)
        else:
            raise NotUnderstood(part or text)
    words = without_to(words)
    if "end" in options and _are_two_ends(words, known, any_lengths):
        ends, others = words[:2], words[2:]
    else:
        ends, others = ([word for word in words if (word.lower() in known) is wanted] for wanted in (False, True))
    if "minutes" in options and numbers and (numbers[1:] or _tell_length(ends) or not _is_length(numbers[-1])):
        found.append(("minutes", numbers.pop()))
    found += [*zip(("start", "end"), ends, strict=False), *(known[word.lower()] for word in others)]
    found += [("length", number) for number in numbers]
    if len(ends) > 2 or len(dict(found)) < len(found) or any(name not in options for name, _value in found):
        raise NotUnderstood(text)
    return dict(found)


def _are_two_ends(words: list[str], known: Mapping[str, tuple[str, str]], any_lengths: bool) -> bool:
    """Tell whether the first two words are a puzzle, although one of them may name an option too."""
    if len(words) < 2 or any(word.lower() not in known for word in words[2:]):
        return False
    first, second = (word.lower() for word in words[:2])
    if first in known and second in known:
        # Two values of one option, such as two difficulties, cannot both be meant.
        return known[first][0] == known[second][0]
    return any_lengths or RANDOM in (first, second) or len(first) == len(second)


def _tell_length(ends: list[str]) -> bool:
    return any(word.lower() != RANDOM for word in ends)


def _is_length(number: str) -> bool:
    return MIN_LETTERS <= int(number) <= MAX_LETTERS


def without_to(words: list[str]) -> list[str]:
    """Return `cold warm` for `from cold to warm`. In `go to`, the second word is an end and stays."""
    if len(words) > 3 and (words[0].lower(), words[2].lower()) == ("from", "to"):
        words = words[1:]
    return [words[0], *words[2:]] if len(words) > 2 and words[1].lower() == "to" else words
