"""A sheet file is the text that a teacher edits: the ladders, then the last exercise, then the sheet's options.

Only the options that differ from the usual ones are written, so a plain sheet's file is nothing but its ladders.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import pairwise, starmap
from typing import Any
from unicodedata import normalize

from bot.messages import ENGLISH, Text, _, spoken_languages
from bot.refusal import Refusal, quote
from bot.wordlists.languages.codes import NAMES
from bot.words.ages import check_age
from bot.words.moves import CLASSIC, PARTS, RULES
from bot.words.puzzles.clues import ClueBook, blanked
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.ladder_text import BadLadders, read_ladders, split_ladder, write_ladders
from bot.words.puzzles.worksheets import (
    MAX_EXTRAS,
    MAX_LADDERS,
    OLDEST_BEGINNER,
    USUAL_AGE,
    Letters,
    ListedWord,
    Worksheet,
    checked_title,
)
from bot.words.spelling import Alphabet, unwrap
from bot.worksheets.choosing import last_exercise
from bot.worksheets.teacher_list import TeacherList, read_entries

_LAST_EXERCISE = "last exercise"
_OPTION = re.compile(r"(\w++) *+= *+(.*)")


def _one_of(choices: dict[str, Any]) -> Callable[[str], object]:
    def read(typed: str) -> object:
        if typed.lower() not in choices:
            raise Refusal(_("I cannot use {text}. Choose from: {names}.", text=quote(typed), names=", ".join(choices)))
        return choices[typed.lower()]

    return read


_READERS: dict[str, Callable[[str], object]] = {
    "title": checked_title,
    "difficulty": _one_of({each.value: each for each in Difficulty}),
    "rules": _one_of({name: name for name in RULES}),
    "age": check_age,
    "letters": _one_of({each.value: each for each in Letters}),
    "bank": _one_of({"yes": True, "no": False}),
    "language": _one_of({code: code for code, name in NAMES.items() if name.dictionary} | {ENGLISH: ENGLISH}),
    "instructions": _one_of({code: code for code in spoken_languages()}),
    "words": lambda typed: [ListedWord(word) for word in typed.split(",")],
}


@dataclass(slots=True)
class SheetFile:
    """These are the parts of a sheet file. In `ladders` every other line is empty, so lines keep their numbers."""

    ladders: str = ""
    last_exercise: list[ListedWord] = field(default_factory=list)
    last_lines: list[int] = field(default_factory=list)  # These are the numbers of the last exercise's lines.
    options: dict[str, Any] = field(default_factory=dict)


def write_sheet(sheet: Worksheet) -> str:
    """Return the text from which `Dictionary.read_worksheet` makes this sheet again."""

    def as_written(word: str) -> str:
        return " ".join(filter(None, (sheet.articles.get(word), sheet.spellings.get(word, word))))

    last = (f"{as_written(each.word)}: {each.clue}".removesuffix(": ") + "\n" for each in sheet.last_exercise)
    options = {
        "title": sheet.title,
        "difficulty": sheet.difficulty is not Difficulty.MEDIUM and sheet.difficulty,
        "rules": sheet.rule is not CLASSIC and sheet.rules,
        "age": sheet.age != USUAL_AGE and sheet.age,
        "letters": sheet.letters is not Letters.for_age(sheet.age) and sheet.letters,
        "bank": "yes" if sheet.bank else (sheet.age <= OLDEST_BEGINNER or sheet.language != ENGLISH) and "no",
        "language": sheet.language != ENGLISH and sheet.language,
        "instructions": (sheet.language, sheet.spoken) != (ENGLISH, ENGLISH) and sheet.spoken,
        "words": ", ".join(map(as_written, sheet.practised)),
    }
    parts = (
        write_ladders(sheet.ladders),
        f"# {_LAST_EXERCISE}\n{''.join(last)}" if sheet.last_exercise else "",
        "".join(f"# {name} = {value}\n" for name, value in options.items() if value),
    )
    return "\n".join(filter(None, parts))


def split_sheet(text: str) -> SheetFile:
    """Return the parts of a sheet file, or refuse it with the number of each line that is wrong."""
    found, ladder_lines, in_last_exercise = SheetFile(), [], False
    faults: list[tuple[int, Text]] = []
    for number, line in enumerate(map(str.strip, normalize("NFC", text.replace("\0", "")).splitlines()), 1):
        is_remark = line.startswith("#")
        ladder_lines.append("" if is_remark or in_last_exercise else line)
        remark = line.removeprefix("#").strip()
        try:
            if is_remark and remark.lower() == _LAST_EXERCISE:
                in_last_exercise = True
            elif is_remark and (option := _OPTION.fullmatch(remark)):
                found.options[option[1].lower()] = _read_option(option[1].lower(), option[2])
            elif line and in_last_exercise and not is_remark:
                word, _colon, clue = line.partition(":")
                found.last_exercise.append(ListedWord(word, clue))
                found.last_lines.append(number)
        except Refusal as refusal:
            faults.append((number, refusal.reason))
    if faults:
        raise BadLadders(faults)
    if len(found.last_exercise) > MAX_EXTRAS:
        raise Refusal(_("The last exercise can have {most} words. Take some out.", most=MAX_EXTRAS))
    found.ladders = "\n".join(ladder_lines)
    return found


def sheet_from(
    file: SheetFile,
    alphabet: Alphabet,
    own: TeacherList,
    clues: ClueBook,
    is_known: Callable[[str], bool],
    blocked: Collection[str],
) -> Worksheet:
    """Return the sheet that a file describes. `own` holds the words that it names, which need be in no dictionary."""
    _check_not_blocked(file, alphabet, blocked)
    ladders = []
    if file.ladders.strip() or not file.last_exercise:
        rungs = {alphabet.lower(word) for _number, word in _rungs(file)}
        words = {word for word in rungs if word in own.clues or word in clues.written or is_known(word)}
        ladders = read_ladders(
            file.ladders, alphabet, words, clues.get, most=MAX_LADDERS, needs_clues=clues.covers_list
        )
    steps = [step for ladder in ladders for step in pairwise(ladder.route)]
    rules = (RULES[file.options.get("rules", CLASSIC.name)], PARTS)
    age, answers = file.options.get("age", USUAL_AGE), {word for ladder in ladders for word in ladder.route[1:]}
    written = read_entries(file.last_exercise, alphabet.language).clues
    extras = {word: blanked(clue, word) or clues.get(word) or "" for word, clue in written.items()}
    return Worksheet(
        ladders,
        next(rule.name for rule in rules if all(starmap(rule.edit, steps))),
        file.options.get("difficulty", Difficulty.MEDIUM),
        age,
        title=file.options.get("title", ""),
        listed=tuple(word for word in own.clues if word in answers or word in extras),
        last_exercise=last_exercise(extras, own.clues, age),
    )


def _rungs(file: SheetFile) -> list[tuple[int, str]]:
    """Return the word on each line of the ladders, with the line's number."""
    lines = enumerate(file.ladders.split("\n"), 1)
    return [(number, unwrap(split_ladder(line).route[0])) for number, line in lines if line]


def _check_not_blocked(file: SheetFile, alphabet: Alphabet, blocked: Collection[str]) -> None:
    last = ((number, entry.text.strip()) for number, entry in zip(file.last_lines, file.last_exercise, strict=True))
    faults = [
        (number, _("{word} is blocked in this server. Try another word.", word=alphabet.show(word)))
        for number, typed in (*_rungs(file), *last)
        if (word := alphabet.lower(typed)) in blocked
    ]
    if faults:
        raise BadLadders(faults)


def _read_option(name: str, typed: str) -> object:
    if name not in _READERS:
        raise Refusal(
            _("A sheet has no option {name}. Choose from: {names}.", name=quote(name), names=", ".join(_READERS))
        )
    return _READERS[name](typed)
