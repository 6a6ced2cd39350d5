"""Several subcommands share these options."""

import shlex
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.api import Dictionary
from bot.bundled import theme_names
from bot.refusal import TerminalRefusal
from bot.wordlists.questions import ChooseReading, ReadAs, ReadOptions
from bot.words import limits
from bot.words.ages import check_age
from bot.words.moves import CLASSIC, RULES
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList


class WholeNumber(click.IntRange):
    """Click's own name for this kind gives the error "'abc' is not a valid integer range"."""

    name = "number"


FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
LENGTH = WholeNumber(MIN_LETTERS, MAX_LETTERS)

config = click.option("--config", "config_file", type=FILE, help="The settings. By default, config.toml if it exists.")
dictionary = click.option("--dictionary", type=FILE, help="A word list to use in place of the bundled one.")
trace = click.option("--trace", is_flag=True, help="Show a plain breadth-first search, word by word.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
everyday = click.option("--everyday", is_flag=True, help="Use everyday words only.")
length = click.option("--length", type=LENGTH, help="Letters in a word.")
seed = click.option("--seed", type=int, help="Repeats the same random words.")
age = click.option(
    "--age",
    callback=lambda _context, _option, typed: None if typed is None else check_age(typed),
    help="Choose only words that players of this age know.",
)
theme = click.option("--theme", metavar="NAME|FILE", help="Words to practise: a bundled theme, or a file.")
rules = click.option(
    "--rules", type=click.Choice(list(RULES), case_sensitive=False), default=CLASSIC.name, help="What a move is."
)
difficulty = click.option(
    "--difficulty",
    type=click.Choice([each.value for each in Difficulty], case_sensitive=False),
    default=Difficulty.MEDIUM.value,
    help="Steps in a ladder: 3-4, 5-6, 7-9, or 10 and more.",
)


def reading(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that say how to read a word file. The command gets them together, as `reading`."""

    @click.option("--column", help="The column that holds the words: its heading, its number, or `all`.")
    @click.option("--clue-column", help="The column that holds the clues: its heading, its number, or `none`.")
    @click.option("--tab", help="The tab of a workbook that holds the words: its name, its number, or `all`.")
    @click.option("--read-as", type=click.Choice([way.value for way in ReadAs]), help="How a text file is laid out.")
    @click.option("--encoding", help="The code page of a text file that is not in UTF-8, such as Windows-1251.")
    @wraps(command)
    def with_reading(**given: Any) -> None:
        chosen = ReadOptions(**{field.name: given.pop(field.name) or "" for field in fields(ReadOptions)})
        command(reading=chosen, **given)

    return with_reading


def refuse_reading(reading: ReadOptions, needed: str) -> None:
    """Refuse any option that says how to read a file, since no file was given."""
    if name := next(iter(reading.given()), None):
        raise click.UsageError(f"{_flag(name)} says how to read a file. Give {needed}, or leave it out.")


def read_words(file: Path, reading: ReadOptions | None, *, skip_capitalised: bool = False) -> "WordList":
    """Read a word file, and put any question with a flag for each answer. `None` means that no flag applies to it."""
    from bot.wordlists.wordlist import read_list  # The bundled list starts faster without the readers.

    with file.open("rb") as opened:
        content = opened.read(limits.MAX_FILE_BYTES + 1)
    try:
        return read_list(content, file.name, skip_capitalised=skip_capitalised, **(reading or ReadOptions()).given())
    except ChooseReading as question:
        if reading is None:
            advice = f"Options apply to the other file, so run “morph words {file}” to see the choices."
            raise TerminalRefusal(f"{file}: {question.cause} {advice}") from None
        said = question.with_options(lambda name, value: f"{_flag(name)} {shlex.quote(value)}")
        raise TerminalRefusal(f"{file}: {said}") from None


def words(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that choose a word list. The command gets the list, as `words`, with any `theme` over it."""

    @dictionary
    @reading
    @click.option("--language", metavar="CODE", help="Use the words of a language, such as de.")
    @click.option("--clues", metavar="CODE", help="With en, clues are English meanings, for learners of a language.")
    @wraps(command)
    def with_words(dictionary: Path | None, reading: ReadOptions, language: str | None, **others: Any) -> None:
        if dictionary and language:
            raise click.UsageError("Give --dictionary or --language, not both.")
        theme = others.pop("theme", None)
        is_file = theme and Path(theme).is_file()
        if not (dictionary or is_file):
            refuse_reading(reading, "--dictionary")
        chosen = Dictionary.for_language(language) if language else Dictionary.bundled()
        chosen = Dictionary(read_words(dictionary, reading)) if dictionary else chosen
        if is_file:
            from bot.render.words.report import left_out, tabs  # It is slow, and most commands have no theme file.

            own = read_words(Path(theme), None if dictionary else reading)
            chosen = chosen.with_theme(Dictionary(own))
            for note in (*tabs(own.tabs), *left_out(own)):
                click.echo(f"{theme}: {note}", err=True)
        elif theme and Path(theme).suffix:
            raise click.UsageError(
                f"There is no file called {theme}. Morph's own themes are: {', '.join(theme_names())}."
            )
        elif theme:
            chosen = chosen.with_theme(theme)
        clues = others.pop("clues")
        command(words=chosen.with_clues(clues) if clues else chosen, **others)

    return with_words


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
