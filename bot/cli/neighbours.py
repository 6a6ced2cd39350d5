"""`morph neighbours` lists the words that are one move away."""

import json

import click

from bot.api import Dictionary
from bot.cli import options


@click.command()
@click.argument("word")
@options.words
@options.rules
@options.as_json
def command(word: str, words: Dictionary, rules: str, as_json: bool) -> None:
    """List the words that are one move from WORD."""
    found, word = words.neighbours(word, rules=rules), words.alphabet.read(word)
    if as_json:
        click.echo(json.dumps({"word": word, "neighbours": found}))
    else:
        click.echo("\n".join(found) or f"No word is one move from {word}.", err=not found)
    raise SystemExit(0 if found else 1)
