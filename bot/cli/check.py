"""`morph check` judges a ladder that somebody has made."""

import click

from bot.api import Dictionary
from bot.cli import options
from bot.cli.terminal import counted
from bot.words.spelling import split_words


@click.command()
@click.argument("ladder", nargs=-1, required=True, metavar="WORD...")
@options.words
@options.rules
def command(ladder: tuple[str, ...], words: Dictionary, rules: str) -> None:
    """Check a ladder, and compare it with par."""
    verdict = words.check(split_words(" ".join(ladder)), rules=rules)
    if not verdict:
        click.echo(f"{f'Step {verdict.bad_step}' if verdict.bad_step else 'The first word'} is wrong. {verdict.reason}")
        raise SystemExit(1)
    over = verdict.steps - (verdict.par or 0)
    click.echo(
        f"A good ladder of {counted(verdict.steps, 'step')}: {f'{over} over' if over else 'at'} par ({verdict.par})."
    )
