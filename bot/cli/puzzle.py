"""`morph puzzle`."""

import json
from dataclasses import asdict
from itertools import islice

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted, note_if_missed

MAX_PUZZLES = 10_000


@click.command()
@click.option("--count", type=click.IntRange(1, MAX_PUZZLES), default=1, help="How many.")
@options.words
@options.length
@options.difficulty
@options.rules
@options.theme
@options.seed
@options.as_json
def command(
    count: int, words: Dictionary, length: int | None, difficulty: str, rules: str, seed: int | None, as_json: bool
) -> None:
    """Pick fair puzzles, a line each."""
    pars = []
    for puzzle in islice(words.puzzles(length, difficulty, rules=rules, seed=seed), count):
        click.echo(json.dumps(asdict(puzzle)) if as_json else f"{puzzle.start} {puzzle.end} (par {puzzle.par})")
        pars.append(puzzle.par)
    if len(pars) < count:
        click.echo(f"Note: these words make only {counted(len(pars), 'puzzle')} like that.", err=True)
    note_if_missed(difficulty, pars)
