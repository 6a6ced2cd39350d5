"""This drill times a start, a move and a win in one server, while other servers do each kind of heavy work."""

import asyncio
import itertools
import sqlite3
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.drills.common import random_words, ready, run_morph
from benchmarks.seeding import copy_game
from benchmarks.standin.gateway import Standin
from benchmarks.standin.payloads import OWNER_ID, PLAYER_ID, Channel
from benchmarks.timing import figure, table
from bot.api import Dictionary
from bot.config import Config, StorageConfig
from bot.game.model import Actor
from bot.game.modes import CHANNEL, DAILY
from bot.game.places import Member, Server
from bot.game.requests import Request
from bot.game.views import GameView
from bot.service.app import Service

Waits = defaultdict[str, list[float]]  # Each kind of action has its waits in seconds.

_GAMES = 200_000
_FINISHERS = 2000
_HEAVY_SHEET = "!sheet 30 expert theme:food rules:flex"
_LEFT_SERVER = 5 << 22


class Neighbour:
    """The neighbour keeps starting, moving and winning in the quiet server, with 10 ms between actions."""

    def __init__(self, discord: Standin, channels: list[Channel]) -> None:
        self._discord = discord
        self._turns = (
            (kind, channel, PLAYER_ID + number, text)
            # A member may start only so many games, so each game has a new one.
            for number, channel in enumerate(itertools.cycle(channels))
            for kind, text in (("start", "!morph chore story"), ("move", "shore"), ("move", "store"), ("win", "story"))
        )

    async def waits_during(self, work: Callable[[], Awaitable[object]]) -> tuple[float, Waits]:
        began, task, waits = time.perf_counter(), asyncio.ensure_future(work()), Waits(list)
        while not task.done() or len(waits) < 3:
            kind, channel, player_id, text = next(self._turns)
            asked = time.perf_counter()
            answer = await self._discord.ask(channel, text, player_id)
            waits[kind].append(time.perf_counter() - asked)
            assert answer.startswith(("✅", "🪜")), answer
            await asyncio.sleep(0.01)
        assert not str(task.result()).startswith("❌"), task.result()
        return time.perf_counter() - began, waits


def compared(idle: Waits, results: dict[str, tuple[float, Waits]]) -> str:
    usual = {kind: median(idle[kind]) for kind in ("start", "move", "win")}
    rows = [
        [name, f"{seconds:.1f}", *(f"{max(waits[kind]) / usual[kind]:.0f}x" for kind in usual)]
        for name, (seconds, waits) in results.items()
    ]
    idle_times = ", ".join(f"a {kind} {figure(1000 * wait)} ms" for kind, wait in usual.items())
    return table(f"The longest wait, against the idle median ({idle_times})", ["Meanwhile", "Takes, s", *usual], rows)


async def neighbours(home: Path) -> str:
    async with Standin(8, 30) as discord:
        busy, quiet, others = discord.channels[:30], discord.channels[30:60], discord.channels[60::30]
        await _seed(home / "morph.db", busy[0].server)
        ask = partial(discord.ask, user=OWNER_ID)
        await run_morph(discord, home)
        await ready(discord)
        neighbour = Neighbour(discord, quiet)
        purge = await neighbour.waits_during(partial(_logged, home, "Deleted the data"))
        idle = (await neighbour.waits_during(partial(asyncio.sleep, 5)))[1]

        async def crowded_game() -> None:
            await ask(busy[6], "!morph")
            for _ in range(3):
                await ask(busy[6], "!hint")
            await ask(busy[6], "!giveup")

        async def from_direct_messages() -> None:
            await asyncio.gather(*(discord.ask(Channel(0, 70 + n), _HEAVY_SHEET, 60) for n in range(6)))

        async def from_many_servers() -> None:
            answers = await asyncio.gather(*(discord.ask(channel, _HEAVY_SHEET, channel.id) for channel in others))
            assert all(answer.startswith("✅") for answer in answers), answers

        million, crowded = random_words(1_000_000), random_words(200_000, 4, 4)
        works: dict[str, Callable[[], Awaitable[object]]] = {
            "Nothing": partial(asyncio.sleep, 5),
            "The first six-letter game": partial(ask, busy[0], "!morph 6"),
            "The first flex game": partial(ask, busy[1], "!morph rules:flex"),
            "An atlas": partial(ask, busy[2], "!atlas 5"),
            f"A route map of {_FINISHERS:,} finishers": partial(discord.press, busy[2], 1, "morph:routes:1"),
            "A worksheet of 30 ladders": partial(ask, busy[3], "!sheet 30"),
            "The same, expert, themed and flex": partial(ask, busy[7], _HEAVY_SHEET),
            "Six of those from one direct message, which may queue two": from_direct_messages,
            "Six at once, from six servers": from_many_servers,
            f"`forgetme`, after {_GAMES:,} games": partial(discord.ask, busy[3], "!forgetme confirm:true"),
            "Loading a million words": partial(ask, busy[4], "!dictionary load big here:yes", file=million),
            "Loading German": partial(ask, busy[5], "!dictionary language de here:yes"),
            "Loading 200,000 four-letter strings": partial(ask, busy[6], "!dictionary load here:yes", file=crowded),
            "A game on those, with hints": crowded_game,
        }
        results = {name: await neighbour.waits_during(work) for name, work in works.items()}
    return compared(idle, results | {f"Purging {_GAMES:,} games": purge})


async def _logged(home: Path, text: str) -> None:
    while text not in (home / "bot.log").read_text():
        await asyncio.sleep(0.1)


async def _seed(database: Path, server_id: int) -> None:
    """Store a long history for the busy server, and another for a server that removed Morph long ago."""
    service, rng, words = Service(Config(storage=StorageConfig(str(database)))), Random(1), Dictionary.bundled()
    await service.open()
    try:
        for each in (server_id, _LEFT_SERVER):
            actor = Actor(Server(each), each + 99, Member(PLAYER_ID), time.time(), can_reply_privately=True)
            game = (await service.starting.start(actor, CHANNEL, Request("share", "store"))).view
            await service.play.move(actor, "shore")
            await service.play.move(actor, "store")
            await service.announcements.told(actor, game.id)
        await service.servers.change(Server(_LEFT_SERVER), removed_at=0)
        for player_id in range(1, _FINISHERS + 1):
            actor = Actor(Server(server_id), server_id + 99, Member(player_id), time.time(), can_reply_privately=True)
            if isinstance(daily := await service.daily.open(actor, DAILY, 1), GameView):
                detour = rng.choice(words.neighbours(rng.choice(words.neighbours(daily.start))))
                found = words.solve(daily.start, daily.end, via=[detour])
                await service.play.move(actor, " ".join(found.ladder if found else ()), daily.id)
    finally:
        await service.close()
    for each in (server_id, _LEFT_SERVER):
        copy_game(database, _GAMES, each)
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
