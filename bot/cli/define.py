"""`morph define` says what a word means."""

import json

import click

from bot.api import Dictionary
from bot.cli import options


@click.command()
@click.argument("word")
@options.words
@options.as_json
def command(word: str, words: Dictionary, as_json: bool) -> None:
    """Say what WORD means, the everyday meaning first."""
    meaning, word = words.define(word), words.alphabet.read(word)
    said = [each for each in (meaning.clue, meaning.gloss) if each]
    if as_json:
        click.echo(json.dumps({"word": word, "clue": meaning.clue, "definition": meaning.gloss, "age": meaning.age}))
    else:
        click.echo("\n".join(said) or f"Morph has no definition of {word}.", err=not said)
    raise SystemExit(0 if said else 1)
