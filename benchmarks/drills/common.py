"""These helpers start Morph against the stand-in, play, and read what Morph stored."""

import asyncio
import json
import string
import time
from asyncio.subprocess import Process
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.standin.gateway import TOKEN, Standin
from benchmarks.standin.payloads import BOT_ID, Channel
from bot.store.export import export

# No day's daily is too near to this pair, so it can be played on any day.
PAIR = "share plant"
LOOP = ("shore", "store", "stare", "share")  # These moves can repeat for ever without reaching the target.


async def run_morph(discord: Standin, home: Path, settings: str = "", token: str = TOKEN) -> Process:
    (home / "config.toml").write_text(f'[discord]\n{settings}\n[storage]\npath = "morph.db"\n')
    return await discord.launch("morph", "run", "--config", "config.toml", cwd=home, token=token)


async def ready(discord: Standin, only: Channel | None = None) -> None:
    """Wait until one channel answers, or else the first and the last. A bot may ignore messages while it starts."""
    async with asyncio.timeout(60):
        for channel in [only] if only else (discord.channels[0], discord.channels[-1]):
            while not await _answers(discord, channel):
                pass
    await asyncio.sleep(0.6)  # The answers to earlier tries may still be on their way.


async def _answers(discord: Standin, channel: Channel) -> bool:
    await asyncio.sleep(0.05)
    with suppress(TimeoutError):
        return discord.is_connected() and bool(await asyncio.wait_for(discord.ask(channel, f"<@{BOT_ID}> doctor"), 1))
    return False


async def open_games(discord: Standin, channels: list[Channel]) -> None:
    for channel in channels:
        answer = await discord.ask(channel, f"!morph {PAIR}")
        assert "par" in answer, answer


async def move(discord: Standin, channel: Channel, step: int) -> float:
    """Play a move, and return the seconds until it was accepted."""
    began = time.perf_counter()
    answer = await discord.ask(channel, LOOP[step % len(LOOP)])
    assert answer.startswith("✅"), f"move {step + 1} was not accepted: {answer!r}"
    return time.perf_counter() - began


def stored_games(home: Path) -> list[Any]:
    games: list[Any] = json.loads("".join(export(home / "morph.db", None)))["games"]
    return games


def random_words(count: int, shortest: int = 4, longest: int = 12) -> bytes:
    rng = Random(1)
    words = ("".join(rng.choices(string.ascii_lowercase, k=rng.randint(shortest, longest))) for _ in range(count))
    return "\n".join(words).encode()
