"""Options that several subcommands share."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from bot.api import Dictionary
from bot.bundled import theme_names
from bot.words.ages import check_age
from bot.words.moves import CLASSIC, RULES
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
LENGTH = click.IntRange(MIN_LETTERS, MAX_LETTERS)

config = click.option("--config", "config_file", type=FILE, help="The settings. By default, config.toml if it exists.")
dictionary = click.option("--dictionary", type=FILE, help="A word list to use in place of the bundled one.")
clue_column = click.option("--clue-column", help="The column that holds the clues: its heading, its number, or `none`.")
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


def words(command: Callable[..., None]) -> Callable[..., None]:
    """The options that choose a word list. The command gets the list itself, as `words`, with any `theme` over it."""

    @dictionary
    @click.option("--column", help="Which of the file's columns holds the words: a heading or a number.")
    @clue_column
    @click.option("--language", metavar="CODE", help="Use the words of a language, such as de.")
    @click.option("--clues", metavar="CODE", help="With en, clues are English meanings, for learners of a language.")
    @wraps(command)
    def with_words(
        dictionary: Path | None, column: str | None, clue_column: str | None, language: str | None, **others: Any
    ) -> None:
        if dictionary and language:
            raise click.UsageError("Give --dictionary or --language, not both.")
        theme = others.pop("theme", None)
        is_file = theme and Path(theme).is_file()
        if (column or clue_column) and not (dictionary or is_file):
            option = "--column" if column else "--clue-column"
            raise click.UsageError(f"{option} says how to read a file. Give --dictionary, or leave it out.")
        read = partial(Dictionary.from_file, column=column, clue_column=clue_column)
        chosen = Dictionary.for_language(language) if language else Dictionary.bundled()
        chosen = read(dictionary) if dictionary else chosen
        if is_file:
            from bot.render.words.report import left_out  # slow, and most commands have no theme file

            own = Dictionary.from_file(theme) if dictionary else read(theme)
            chosen = chosen.with_theme(own)
            for note in left_out(own.wordlist):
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
