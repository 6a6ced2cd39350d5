"""`morph demo`."""

import asyncio
import math
import tempfile
import time
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli import connecting
from bot.config import Config, StorageConfig

if TYPE_CHECKING:
    import simcord

    from bot.client import MorphBot

_TICK_SECONDS = 1


@click.command()
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(no_browser: bool) -> None:
    """Try the bot in a simulated server, in your browser. Needs no token."""
    if find_spec("simcord") is None:
        raise click.ClickException('The demo is an optional extra. In Morph\'s folder, run: pip install ".[demo]"')
    with tempfile.TemporaryDirectory() as folder, connecting.plain_errors(), suppress(asyncio.CancelledError):
        asyncio.run(_demo(Path(folder), open_browser=not no_browser))


async def _demo(folder: Path, *, open_browser: bool) -> None:
    import discord
    import simcord

    from bot.client import create_bot
    from bot.render import guide
    from cogs import delivery

    connecting.cancel_on_signals()
    bot = create_bot(Config(storage=StorageConfig(str(folder / "demo.db"))))
    env = simcord.Env(bot, shard_count=1, check_errors=False, settle_timeout=60)
    env.backend.bot_user.name = "Morph"
    _catch_up(env)  # so that the daily is today's
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)
        await env.start()
        stack.push_async_callback(env.shutdown)
        server = env.create_guild("Morph demo")
        channel = server.create_text_channel("word-ladders")
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True, manage_messages=True))
        players = [
            server.add_member(env.create_user(name), roles=[admins] if name == "Ada" else [])
            for name in ("Ada", "Ben", "Cleo")
        ]
        await env.settle()
        await delivery.post(delivery.channel_for(bot, channel.id), guide.welcome())
        preview = await stack.enter_async_context(env.preview(channel, viewers=players, layout="channel"))
        click.echo(f"Morph is waiting at {preview.url}\nPlay as Ada (an admin), Ben or Cleo. Ctrl-C stops the demo.")
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await _keep_time(env, bot, preview.refresh)


async def _keep_time(env: "simcord.Env", bot: "MorphBot", refresh: Callable[[], Awaitable[object]]) -> None:
    """The simulator's clock stands still unless it is moved, and its timers run only when it is told to settle."""
    import simcord

    from cogs.upkeep import ROUND_SECONDS

    settled = env.now().timestamp()
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        now = _catch_up(env)
        deadlines = [game.deadline for game in bot.service.tables.live.values() if game.deadline]
        # Only when something is due, because a player's action that arrives meanwhile is dropped.
        if min(deadlines, default=math.inf) <= now or now // ROUND_SECONDS > settled // ROUND_SECONDS:
            with suppress(simcord.SetupError):  # an action is under way
                await env.settle()
                await refresh()
                settled = now


def _catch_up(env: "simcord.Env") -> float:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
    return env.now().timestamp()
