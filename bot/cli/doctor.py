"""`morph doctor` finds out why Morph would not start."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

import click

from bot.cli import connecting, options
from bot.config import Config, load_config
from bot.refusal import Refusal, StorageError, TerminalRefusal
from bot.store.files import examine


@click.command()
@options.config
def command(config_file: Path | None) -> None:
    """Check the config, the database, the token and the intent."""
    config = load_config(config_file)
    click.echo("ok    config")
    passed = [_report("database", lambda: _database(config.database)), _report("discord", lambda: _discord(config))]
    raise SystemExit(0 if all(passed) else 1)


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        click.echo(f"ok    {name}: {check()}")
    except (Refusal, StorageError, click.ClickException) as problem:
        click.echo(f"FAIL  {name}: {problem}", err=True)
        return False
    return True


def _database(path: Path) -> str:
    folder = next(parent for parent in path.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise StorageError(f"Morph cannot write in {folder}.")
    return examine(path) if path.exists() else f"none yet; `morph run` will create {path}"


def _discord(config: Config) -> str:
    connecting.check_token(config.discord.token)
    with connecting.plain_errors():
        has_intent = asyncio.run(_has_intent(config.discord.token))
    if config.discord.message_content and not has_intent:
        raise TerminalRefusal(
            f"The token works. {connecting.NO_INTENT} To do without, set discord.message_content = false."
        )
    return f"the token works, and the Message Content intent is {'on' if has_intent else 'off'}"


async def _has_intent(token: str) -> bool:
    """Ask over HTTP only, since a gateway session would count against the daily limit and disturb a running bot."""
    import discord

    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        return connecting.has_intent(client.application_flags)
