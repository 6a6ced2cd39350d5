"""`morph web` serves the page alone, with no token and no Discord."""

import asyncio
import logging
import signal
import threading
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

import click
from msgspec import structs

from bot.cli import connecting, options
from bot.cli.run import LOG_FORMAT, tune_garbage_collection
from bot.config import Config, load_config
from bot.refusal import StorageError
from bot.store.files import InUse, sole_writer

DEFAULT_PORT = 6677
# This is more than a crowd's requests hold at once. Each pass takes longer, which would hold up a bot's moves.
_OBJECTS_BETWEEN_PASSES = 20_000


@click.command()
@click.option(
    "--port", type=options.WholeNumber(0, 65535), help=f"By default {DEFAULT_PORT}. With 0, any that is free."
)
@click.option("--host", help="The address to listen on. 0.0.0.0 lets other devices on the network in.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.config
def command(port: int | None, host: str | None, no_browser: bool, config_file: Path | None) -> None:
    """Play in your browser. It needs no token."""
    config = load_config(config_file)
    port = (config.web.port or DEFAULT_PORT) if port is None else port
    page = structs.replace(config.web, port=port, host=host or config.web.host, guests=config.web.guests is not False)
    logging.basicConfig(level=logging.INFO, format=LOG_FORMAT)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # The event loop takes this over later.
    with suppress(KeyboardInterrupt, asyncio.CancelledError), ExitStack() as stack:
        try:
            stack.enter_context(sole_writer(config.database))
        except InUse as error:
            advice = "To have the bot serve the page too, set port and public_url under [web] in its config."
            raise StorageError(f"{error} {advice}") from None
        asyncio.run(_serve(structs.replace(config, web=page), open_browser=not no_browser))


async def _serve(config: Config, *, open_browser: bool) -> None:
    from bot.service.app import Service
    from bot.web.app import serving

    connecting.cancel_on_signals()
    service = Service(config, serves=lambda place: not place.is_on_discord)
    try:
        await service.open()
        async with serving(service, config.web, beside_bot=False) as addresses:
            tune_garbage_collection(_OBJECTS_BETWEEN_PASSES)
            service.scheduler.start()
            click.echo("".join(f"Morph is at {address}\n" for address in addresses) + "Ctrl-C stops it.")
            if open_browser:  # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=addresses[:1], daemon=True).start()
            await asyncio.Event().wait()
    finally:
        await service.close()
