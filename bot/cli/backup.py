"""`morph backup` copies the database to a new file."""

import tempfile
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
    """Copy the database to a new FILE. This is safe while the bot runs."""
    if file.exists() or file.is_symlink():
        raise TerminalRefusal(f"{file} exists already. Give a new name, so that nothing is overwritten.")
    if not file.parent.is_dir():
        raise TerminalRefusal(f"There is no folder called {file.parent}. Make it first, or give another name.")
    database = load_config(config_file).database
    # The unfinished copy has a folder of its own, so that its name cannot be that of somebody's file.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        back_up(database, copy := Path(folder, file.name))
        copy.rename(file)
    click.echo(f"Backed up to {file}.")
