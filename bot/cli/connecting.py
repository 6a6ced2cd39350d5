"""The subcommands that talk to Discord share this module. It imports discord late, because that import is slow."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from bot.refusal import TerminalRefusal

if TYPE_CHECKING:
    import discord

PORTAL = "https://discord.com/developers/applications"
_GET_TOKEN = f"Open {PORTAL}, choose your application, then Bot, then Reset Token. Give the new token to `morph setup`."
_CERTIFICATES = "With Python from python.org on macOS, run Install Certificates.command, in Python's own folder."
NO_INTENT = (
    "The Message Content intent is off, so Morph cannot see typed words. "
    "To turn it on, run `morph setup`, and restart Morph."
)


def is_at_terminal() -> bool:
    """Return whether somebody is there to answer a question."""
    return bool(sys.stdin) and sys.stdin.isatty()


def token_in_environment() -> str:
    """Return the token in DISCORD_TOKEN, which is empty if there is none."""
    return os.environ.get("DISCORD_TOKEN", "").strip()


def has_intent(flags: "discord.ApplicationFlags") -> bool:
    """Return whether an application with these flags may read messages."""
    return flags.gateway_message_content or flags.gateway_message_content_limited


def check_token(token: str) -> None:
    """Refuse a token that is missing or cannot be one, without showing it."""
    if not token:
        raise TerminalRefusal(
            f"Morph needs a bot token. {_GET_TOKEN} DISCORD_TOKEN can hold it instead. "
            "To try Morph without one, run: morph demo"
        )
    if not (token.isascii() and token.isprintable()) or any(mark in token for mark in " \"'"):
        raise TerminalRefusal(
            "The token holds a space, a quotation mark or an unusual character. Give the token alone."
        )


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a failure to reach Discord into a message that says what to do."""
    import aiohttp
    import discord

    logging.getLogger("discord.client").addFilter(_is_not_about_voice)
    try:
        yield
    except discord.LoginFailure:
        source = " It came from DISCORD_TOKEN, so change or unset that." if token_in_environment() else ""
        raise click.ClickException(f"Discord refused the token.{source} {_GET_TOKEN}") from None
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
