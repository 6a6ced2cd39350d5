"""`morph backup`."""

from pathlib import Path

import click

from bot.cli import options
from bot.config import load_config
from bot.refusal import TerminalRefusal
from bot.store.files import back_up


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.config
def command(file: Path, config_file: Path | None) -> None:
    """Copy the database to a new FILE. Safe while the bot runs."""
    if file.exists():
        raise TerminalRefusal(f"{file} exists already. Give a new name, so that nothing is overwritten.")
    back_up(load_config(config_file).database, file)
    click.echo(f"Backed up to {file}.")
