"""What the subcommands that start a bot share. Importing this does not import discord, which is slow."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.config import Config
from bot.refusal import TerminalRefusal

_PORTAL = "https://discord.com/developers/applications"
_GET_TOKEN = f"Open {_PORTAL}, choose your application, then Bot, then Reset Token, and set DISCORD_TOKEN to it."
_CERTIFICATES = "With Python from python.org on macOS, run Install Certificates.command, in Python's own folder."
NO_INTENT = (
    "The Message Content intent is off, so Morph cannot see typed words. "
    f"To turn it on, open {_PORTAL}, choose your application, then Bot, then Message Content Intent, and restart."
)


def require_token(config: Config) -> None:
    token = config.discord.token
    if not token:
        raise TerminalRefusal(f"Morph needs a bot token. {_GET_TOKEN} To try Morph without one, run: morph demo")
    if not (token.isascii() and token.isprintable()) or any(mark in token for mark in " \"'"):
        raise TerminalRefusal(
            "The token holds a space, a quotation mark or an unusual character. Give the token alone."
        )


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)


@contextmanager
def plain_errors() -> Iterator[None]:
    import aiohttp
    import discord

    logging.getLogger("discord.client").addFilter(_is_not_about_voice)
    try:
        yield
    except discord.LoginFailure:
        raise click.ClickException(f"Discord refused the token. {_GET_TOKEN}") from None
    except discord.ConnectionClosed as error:
        hint = " Check shard_count and shard_ids." if error.code in (4010, 4011) else ""
        raise click.ClickException(f"Discord closed the connection with code {error.code}.{hint}") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise click.ClickException(f"Could not check Discord's certificate: {error!s:.200}. {_CERTIFICATES}") from None
    except (discord.DiscordException, aiohttp.ClientError, TimeoutError) as error:
        raise click.ClickException(f"Could not connect to Discord: {error!s:.200}") from None


def cancel_on_signals() -> None:
    """Let SIGTERM and Ctrl-C unwind the current task, so that everything is closed."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def stop(*_: object) -> None:
        if task and not task.cancelling():
            loop.call_soon_threadsafe(task.cancel)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
