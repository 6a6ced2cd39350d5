"""`morph import`."""

from pathlib import Path

import click

from bot.cli import options
from bot.cli.terminal import counted
from bot.config import load_config
from bot.store.files import sole_writer
from bot.store.importing import import_servers


@click.command()
@click.argument("files", nargs=-1, required=True, type=options.FILE, metavar="FILE...")
@options.config
@click.option("--replace", is_flag=True, help="Overwrite servers that the database already holds.")
def command(files: tuple[Path, ...], config_file: Path | None, replace: bool) -> None:
    """Add the servers in exports to the database.

    Takes only those that belong to the config's shards. All or nothing, and harmless to repeat.
    """
    config = load_config(config_file)
    with sole_writer(config.database):
        done = import_servers(config.database, files, config.discord.serves, replace=replace)
    click.echo(f"Imported {counted(done.servers, 'server')} with {counted(done.games, 'game')}.")
    if done.repeated:
        click.echo(f"Skipped {counted(done.repeated, 'server')} imported before.")
    if done.elsewhere:
        click.echo(f"Skipped {counted(done.elsewhere, 'server')} of other shards.")
