"""`morph sheet`."""

from pathlib import Path

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted, note_if_missed
from bot.messages import ENGLISH, nearest_spoken, speaking
from bot.render.worksheet import worksheet
from bot.words.moves import find_rule
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.worksheets import MAX_LADDERS, USUAL_LADDERS


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.pdf")
@click.option("--count", type=int, default=USUAL_LADDERS, help=f"How many ladders, up to {MAX_LADDERS}.")
@options.words
@options.length
@options.difficulty
@options.rules
@options.theme
@options.seed
def command(
    file: Path, count: int, words: Dictionary, length: int | None, difficulty: str, rules: str, seed: int | None
) -> None:
    """Make a worksheet of clued ladders to print, in the language of its words where Morph speaks it."""
    if file.suffix.lower() != ".pdf":  # so that a slip cannot overwrite a word list
        raise click.UsageError("The worksheet's name must end in .pdf.")
    ladders = words.clued_ladders(count, length, difficulty, rules=rules, seed=seed)
    theme = click.get_current_context().params["theme"]
    with speaking(nearest_spoken(words.language or ENGLISH)):
        pdf = worksheet(ladders, find_rule(rules), words.alphabet, Difficulty(difficulty), theme and Path(theme).stem)
    file.write_bytes(pdf)
    fewer = " These words make no more different ones." * (len(ladders) < count)
    click.echo(f"Wrote {counted(len(ladders), 'ladder')} to {file}.{fewer}")
    note_if_missed(difficulty, (ladder.steps for ladder in ladders))
