"""`morph import` adds the servers in exports to the database."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import count
from pathlib import Path

import click

from bot.cli import options
from bot.cli.terminal import counted
from bot.config import load_config
from bot.store.files import back_up, sole_writer
from bot.store.importing import import_servers


@click.command()
@click.argument("files", nargs=-1, required=True, type=options.FILE, metavar="FILE...")
@options.config
@click.option("--replace", is_flag=True, help="Overwrite servers that the database already holds, after copying it.")
def command(files: tuple[Path, ...], config_file: Path | None, replace: bool) -> None:
    """Add the servers in exports to the database.

    It takes only those that belong to the config's shards. It imports all or nothing, and is harmless to repeat.
    """
    config = load_config(config_file)
    overwrites = replace and config.database.exists()
    with sole_writer(config.database), _keeping_a_copy(config.database) if overwrites else nullcontext():
        done = import_servers(config.database, files, config.discord.serves, replace=replace)
    click.echo(f"Imported {counted(done.servers, 'server')} with {counted(done.games, 'game')}.")
    if done.repeated:
        click.echo(f"Skipped {counted(done.repeated, 'server')} imported before.")
    if done.elsewhere:
        click.echo(f"Skipped {counted(done.elsewhere, 'server')} of other shards.")


@contextmanager
def _keeping_a_copy(database: Path) -> Iterator[None]:
    """Copy the database so that the import can be undone. A question would stop the scripts that use --replace."""
    names = (database.with_name(f"{database.name}.before-import{number}.bak") for number in count(1))
    copy = next(name for name in names if not name.exists())
    back_up(database, copy)
    try:
        yield
    except Exception:
        copy.unlink()  # A failed import has changed nothing.
        raise
    click.echo(f"The database as it was is in {copy}. Restore that to undo the import, or delete it once all is well.")
