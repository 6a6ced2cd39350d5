"""`morph demo`."""

import asyncio
import math
import tempfile
import time
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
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
_EXTRA = ("simcord", "av", "linkify_it")


@click.command()
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(no_browser: bool) -> None:
    """Try the bot in a simulated server, in your browser. Needs no token."""
    if not all(map(find_spec, _EXTRA)):
        raise click.ClickException('The demo is an optional extra. In Morph\'s folder, run: pip install ".[demo]"')
    with tempfile.TemporaryDirectory() as folder, connecting.plain_errors(), suppress(asyncio.CancelledError):
        asyncio.run(_demo(Path(folder), open_browser=not no_browser))


async def _demo(folder: Path, *, open_browser: bool) -> None:
    import discord
    import simcord

    from bot.client import create_bot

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
        lounge = server.create_text_channel("lounge")
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True, manage_messages=True))
        players = [
            server.add_member(env.create_user(name), roles=[admins] if name == "Ada" else [])
            for name in ("Ada", "Ben", "Cleo")
        ]
        await env.settle()
        await _furnish(bot, server.id, channel.id, lounge.id, [player.id for player in players])
        preview = await stack.enter_async_context(env.preview(channel, viewers=players, layout="channel"))
        click.echo(f"Morph is waiting at {preview.url}\nPlay as Ada (an admin), Ben or Cleo. Ctrl-C stops the demo.")
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await _keep_time(env, bot, preview.refresh)


async def _furnish(bot: "MorphBot", server_id: int, channel_id: int, lounge_id: int, player_ids: list[int]) -> None:
    from bot.cli import demo_history
    from bot.render import guide, recap

    courier = bot.support.courier
    lounge = courier.morph_in(server_id, lounge_id)
    await demo_history.make_up(bot.service, [replace(lounge, player_id=each, can_whisper=True) for each in player_ids])
    await courier.post(lounge, recap.morning(await bot.service.daily.morning_post(server_id, lounge.now), None))
    await courier.post(courier.morph_in(server_id, channel_id), guide.welcome())


async def _keep_time(env: "simcord.Env", bot: "MorphBot", refresh: Callable[[], Awaitable[object]]) -> None:
    """The simulator's clock stands still unless it is moved, and its timers run only when it is told to settle."""
    import simcord

    from cogs.upkeep import ROUND_SECONDS

    settled = env.now().timestamp()
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        now = _catch_up(env)
        deadlines = [game.due for game in bot.service.live.by_channel.values() if game.due]
        # Only when something is due, because a player's action that arrives meanwhile is dropped.
        if min(deadlines, default=math.inf) <= now or now // ROUND_SECONDS > settled // ROUND_SECONDS:
            with suppress(simcord.SetupError):  # an action is under way
                await env.settle()
                await refresh()
                settled = now


def _catch_up(env: "simcord.Env") -> float:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
    return env.now().timestamp()
