"""`morph demo` runs the real bot in a simulated server, and serves the page beside it."""

import asyncio
import os
import tempfile
import threading
import time
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli import connecting
from bot.config import Config, StorageConfig, WebConfig
from bot.structs import changed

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
    from bot.web.app import serving

    connecting.cancel_on_signals()
    bot = create_bot(Config(storage=StorageConfig(str(folder / "demo.db"))))
    env = simcord.Env(bot, shard_count=1, check_errors=False, settle_timeout=60)
    env.backend.bot_user.name = "Morph"
    _catch_up(env)  # This makes the daily today's.
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)
        await env.start()
        stack.push_async_callback(env.shutdown)
        with env.time_context():  # The page is served outside the bot, or the simulator would wait for its streams.
            (page,) = await stack.enter_async_context(serving(bot.service, WebConfig(port=0, guests=True)))
        bot.support.link_boards_to(page)
        server = env.create_guild("Morph demo")
        channels = [server.create_text_channel(name) for name in ("word-ladders", "lounge")]
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True, manage_messages=True))
        players = [
            server.add_member(env.create_user(name), roles=[admins] if name == "Ada" else [])
            for name in ("Ada", "Ben", "Cleo")
        ]
        await env.settle()
        await _post_examples(bot, server.id, [channel.id for channel in channels], [player.id for player in players])
        entered = _enter_key()
        for channel, other in cycle([channels, channels[::-1]]):  # The simulator shows one channel at a time.
            async with env.preview(channel, viewers=players, layout="channel") as preview:
                click.echo(f"Morph is waiting in #{channel.name} at {preview.url} and its page is at {page}")
                click.echo(f"Play as Ada (an admin), Ben or Cleo. Enter goes to #{other.name}, and Ctrl-C stops.")
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await _keep_time(env, bot, preview.refresh, until=entered)
            entered.clear()


async def _post_examples(bot: "MorphBot", server_id: int, channel_ids: list[int], player_ids: list[int]) -> None:
    """Post a season's end, the daily post and the welcome in the first channel, and an endless run in the second."""
    from bot.cli import demo_history
    from bot.game.modes import ENDLESS
    from bot.game.places import Member, Server
    from bot.game.requests import Request
    from bot.game.standings import Period
    from bot.render import guide
    from bot.render.community import recap, seasons
    from bot.service.events import OpeningDue

    sender, service = bot.support.sender, bot.service
    games, lounge = (sender.morph_at(Server(server_id), channel_id) for channel_id in channel_ids)
    members = [
        changed(lounge, player=Member(player_id), answers_in_channel=True, can_reply_privately=True)
        for player_id in player_ids
    ]
    await demo_history.make_up(service, members)
    settings = service.servers[games.place]
    season = await service.stats.season(games.place, Period.LAST_MONTH.as_of(settings.day(games.now)))
    await sender.post(games, seasons.result(season, await sender.members.names(server_id, player_ids)))
    post = await service.daily_results.morning_post(games.place, settings.daily_number(games.now))
    await sender.post(games, recap.morning(post))
    await sender.post(games, guide.welcome())
    await bot.support.announcer.post_opening(
        OpeningDue(lounge, await service.starting.start(members[0], ENDLESS, Request()))
    )


def _enter_key() -> asyncio.Event:
    loop, entered = asyncio.get_running_loop(), asyncio.Event()

    def listen() -> None:
        with suppress(OSError):
            while os.read(0, 1024):  # The lock of `sys.stdin` would hold up the exit.
                loop.call_soon_threadsafe(entered.set)

    threading.Thread(target=listen, daemon=True).start()
    return entered


async def _keep_time(
    env: "simcord.Env", bot: "MorphBot", refresh: Callable[[], Awaitable[object]], until: asyncio.Event
) -> None:
    """The simulator's clock stands still unless it is moved, and its timers run only when it is told to settle."""
    import simcord

    while not until.is_set():
        await asyncio.sleep(_TICK_SECONDS)
        # It settles only when something is due, because a player's action that arrives meanwhile is dropped.
        if _catch_up(env) >= bot.service.scheduler.wakes_at:
            with suppress(simcord.SetupError):  # A player's action is under way.
                await env.settle()
                await refresh()


def _catch_up(env: "simcord.Env") -> float:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
    return env.now().timestamp()
