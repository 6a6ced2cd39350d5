"""`morph run` runs the Discord bot until it is stopped."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress
from pathlib import Path

import click
from msgspec import structs

from bot.cli import connecting, options
from bot.config import DEFAULT_FILE, Config, load_config
from bot.store.files import sole_writer

log = logging.getLogger(__name__)

LOG_FORMAT = "%(asctime)s %(levelname)-7s %(name)s: %(message)s"
_OFFER = "Morph has no Discord token yet. Set it up now, or press Ctrl-C to stop. `morph demo` needs no token.\n"


@click.command()
@options.config
def command(config_file: Path | None) -> None:
    """Run the Discord bot. It needs a token, from `morph setup` or DISCORD_TOKEN."""
    config = load_config(config_file)
    if not config.discord.token and connecting.is_at_terminal():
        from bot.cli.setup import set_up

        click.echo(_OFFER)  # This is no question, because a token that was pasted as its answer would be shown.
        set_up(config_file or DEFAULT_FILE)
        config = load_config(config_file)
    connecting.check_token(config.discord.token)
    logging.basicConfig(level=logging.INFO, format=LOG_FORMAT)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # The event loop takes this over later.
    with suppress(KeyboardInterrupt, asyncio.CancelledError), sole_writer(config.database), connecting.plain_errors():
        asyncio.run(_serve(config))
    log.info("Stopped")


def tune_garbage_collection(objects_between_passes: int = 5000) -> None:
    """Make garbage collection rarer and shorter, because a pass over every imported module stops play for 50 ms."""
    gc.collect()  # Whatever is frozen is never freed.
    gc.freeze()
    gc.set_threshold(objects_between_passes, 2)


async def _serve(config: Config) -> None:
    import discord

    from bot.client import create_bot

    connecting.cancel_on_signals()
    while True:
        try:
            async with create_bot(config) as bot:
                await bot.login(config.discord.token)
                tune_garbage_collection()  # Logging in has loaded the cogs, and the page if it is on.
                # discord.py swallows a cancellation while it reconnects, so a signal must not wait for this task.
                connection = asyncio.create_task(bot.connect())
                try:
                    return await asyncio.shield(connection)
                finally:
                    connection.cancel()
        except discord.PrivilegedIntentsRequired:
            if not config.discord.message_content:
                raise
            log.warning("%s Carrying on with slash commands, buttons and mentions.", connecting.NO_INTENT)
            config = structs.replace(config, discord=structs.replace(config.discord, message_content=False))
