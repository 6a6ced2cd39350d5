"""In this drill, a thousand servers are due a season's result and a daily post at once, while another plays."""

import asyncio
import time
from functools import partial
from pathlib import Path

from benchmarks.drills.common import ready, run_morph
from benchmarks.drills.neighbours import Neighbour, compared
from benchmarks.standin.gateway import Standin
from benchmarks.standin.payloads import PLAYER_ID, Channel
from bot.api import Dictionary
from bot.config import Config, StorageConfig
from bot.game.model import Actor
from bot.game.modes import DAILY
from bot.game.places import Member, Server
from bot.game.views import GameView
from bot.service.app import Service

_SERVERS = 1000
_UNDISTURBED_SECONDS = 20
_DAY = 24 * 3600
_DISCORDS_LIMIT = 50  # Discord allows this many requests a second.


async def same_hour(home: Path) -> str:
    async with Standin(_SERVERS + 1) as discord:
        quiet, *others = discord.channels
        await _seed(home / "morph.db", others)
        await run_morph(discord, home)

        async def all_posts() -> None:
            async def posts_in(channel: Channel) -> None:
                for mark in "🏆📅":
                    assert (await discord.next_post(channel)).startswith(mark)

            await asyncio.gather(*map(posts_in, others))

        posting = asyncio.create_task(all_posts())
        await ready(discord, quiet)
        await asyncio.sleep(_UNDISTURBED_SECONDS)
        busiest, neighbour = max(discord.by_second.values()), Neighbour(discord, [quiet])
        busy = await neighbour.waits_during(lambda: posting)
        _seconds, idle = await neighbour.waits_during(partial(asyncio.sleep, 5))
    assert busiest < _DISCORDS_LIMIT, busiest
    assert "ratelimited" not in (home / "bot.log").read_text()
    table = compared(idle, {f"{2 * _SERVERS:,} posts, each with a picture": busy})
    return f"at most {busiest} requests a second, before the neighbour began to play\n{table}"


async def _seed(database: Path, channels: list[Channel]) -> None:
    """Store servers that played last month and yesterday, and have had no post since last month."""
    service, words = Service(Config(storage=StorageConfig(str(database)))), Dictionary.bundled()

    async def seed(channel: Channel) -> None:
        now, settings = time.time(), service.servers[Server(channel.server)]
        last_month = now - _DAY * (settings.day(now).day + 1)
        for when in (last_month, now - _DAY):
            actor = Actor(
                settings.place, channel.id, Member(PLAYER_ID + channel.server), when, can_reply_privately=True
            )
            if isinstance(game := await service.daily.open(actor, DAILY, None), GameView):
                found = words.solve(game.start, game.end, rules=game.rules)
                await service.play.move(actor, " ".join(found.ladder if found else ()), game.id)
        await service.servers.change(
            settings.place, daily_channel_id=channel.id, daily_posted=settings.daily_number(last_month)
        )

    await service.open()
    try:
        await asyncio.gather(*map(seed, channels))
    finally:
        await service.close()
