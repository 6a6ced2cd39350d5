"""`morph export` prints the database as JSON."""

import sys
from pathlib import Path

import click

from bot.cli import options
from bot.config import load_config
from bot.store.export import export


@click.command()
@options.config
@click.option(
    "--server",
    type=options.WholeNumber(-(2**63) + 1, 2**63 - 1),
    metavar="ID",
    help="Only this server. For a person's direct messages, their id with a minus sign.",
)
def command(config_file: Path | None, server: int | None) -> None:
    """Print everything stored, as JSON. This is safe while the bot runs."""
    sys.stdout.writelines(export(load_config(config_file).database, server))
