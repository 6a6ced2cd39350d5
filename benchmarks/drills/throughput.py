"""This drill plays 1,000 games, 50 at a time, on Morph and on a bot that only saves each word and answers."""

import asyncio
import time
from pathlib import Path
from statistics import median

from benchmarks.drills.common import move, open_games, ready, run_morph
from benchmarks.standin.gateway import Standin
from benchmarks.timing import resident_megabytes

_TURNS = 5
_MOVES_EACH = 2
_PLAYERS = 50


async def load(home: Path) -> str:
    async with Standin(200, 5) as empty, Standin(200, 5) as saving, Standin(200, 5) as morph:
        floor, bot = await empty.launch("empty", cwd=home), await run_morph(morph, home)
        await saving.launch("saving", cwd=home)
        await asyncio.gather(ready(empty), ready(saving), ready(morph))
        await open_games(morph, morph.channels)
        before = morph.requests
        rates = [(await _rate(saving, turn), await _rate(morph, turn)) for turn in range(_TURNS)]
        await _rate(empty, 0)  # The empty bot plays too, so that its memory is that of a bot at work.
        requests = (morph.requests - before) / (_TURNS * _MOVES_EACH * len(morph.channels))
        extra = resident_megabytes(bot.pid) - resident_megabytes(floor.pid)
    ratios = sorted(ours / theirs for theirs, ours in rates)
    return (
        f"{median(ours for _, ours in rates):.0f} moves a second, {median(ratios):.2f} of the saving bot's rate "
        f"({ratios[0]:.2f} to {ratios[-1]:.2f}); {requests:.2f} requests a move; {extra:+.0f} MB over an empty bot"
    )


async def _rate(discord: Standin, turn: int) -> float:
    channels = iter(discord.channels)

    async def player() -> None:
        for channel in channels:
            for step in range(_MOVES_EACH):
                await move(discord, channel, _MOVES_EACH * turn + step)

    began = time.perf_counter()
    await asyncio.gather(*(player() for _ in range(_PLAYERS)))
    return _MOVES_EACH * len(discord.channels) / (time.perf_counter() - began)
