"""`morph hardest` finds the words that are farthest apart."""

import json

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted


@click.command()
@options.words
@options.length
@options.rules
@options.everyday
@options.as_json
def command(words: Dictionary, length: int | None, rules: str, everyday: bool, as_json: bool) -> None:
    """Find the pairs of words that are farthest apart."""
    found = words.hardest(length, rules=rules, everyday=everyday)
    if as_json:
        click.echo(json.dumps({"steps": found.steps, "pairs": found.pairs}))
    elif found.pairs:
        click.echo(f"{counted(len(found.pairs), 'pair')}, {counted(found.steps, 'step')} apart:")
        click.echo("\n".join(map(" ".join, found.pairs)))
    else:
        click.echo("No two of these words are joined by a ladder.")
    raise SystemExit(0 if found.pairs else 1)
