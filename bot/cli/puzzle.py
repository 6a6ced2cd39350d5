"""`morph puzzle` picks fair puzzles."""

import json
from dataclasses import asdict
from itertools import islice

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted, note_shortfalls

MAX_PUZZLES = 10_000


@click.command()
@click.option("--count", type=options.WholeNumber(1, MAX_PUZZLES), default=1, help="How many.")
@options.words
@options.length
@options.difficulty
@options.rules
@options.theme
@options.age
@options.seed
@options.as_json
def command(
    count: int,
    words: Dictionary,
    length: int | None,
    difficulty: str,
    rules: str,
    age: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Pick fair puzzles, a line each."""
    dealt = []
    for puzzle in islice(words.puzzles(length, difficulty, rules=rules, seed=seed, age=age), count):
        click.echo(json.dumps(asdict(puzzle)) if as_json else f"{puzzle.start} {puzzle.end} (par {puzzle.par})")
        dealt.append(puzzle)
    if len(dealt) < count:
        click.echo(f"Note: these words make only {counted(len(dealt), 'puzzle')} like that.", err=True)
    note_shortfalls(words, dealt, length, difficulty, rules, age)
