"""Whether cost grows with the games already played: `python -m benchmarks.history`. Linux only."""

import asyncio
import os
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.timing import print_table
from bot.config import Config, StorageConfig
from bot.game.model import Actor, Mode
from bot.game.posing import Request
from bot.game.scoring import Period
from bot.service.app import Service

SIZES = (2_000, 20_000, 200_000)
PLAYERS = 200
AT_ONCE = 100
NEW_YEAR = 1_767_225_600
VISITOR = Actor(server_id=1, channel_id=10**6, player_id=1, now=NEW_YEAR)


async def opened(path: Path) -> Service:
    service = Service(Config(storage=StorageConfig(str(path))))
    await service.open()
    return service


async def play_games(service: Service, numbers: range) -> None:
    """Whole games, all on the visitor's server, five minutes apart."""

    async def channel(own: range) -> None:
        for number in own:
            actor = Actor(1, number % AT_ONCE + 1, number % PLAYERS + 1, NEW_YEAR + 300 * number)
            await service.starting.start(actor, Mode.CHANNEL, Request("cold", "card"))
            for word in ("cord", "card"):
                await service.play.move(replace(actor, player_id=actor.player_id % PLAYERS + 1), word)

    await asyncio.gather(*(channel(numbers[offset::AT_ONCE]) for offset in range(AT_ONCE)))


async def milliseconds(work: Callable[[], Awaitable[object]]) -> str:
    times = []
    for _ in range(101):
        began = time.perf_counter()
        await work()
        times.append(time.perf_counter() - began)
    return f"{median(times) * 1000:.2f}"


async def measure(service: Service) -> list[str]:
    async def start_up() -> None:
        await (await opened(service.db.path)).close()

    words = cycle(("cord", "cold"))
    await service.starting.start(VISITOR, Mode.CHANNEL, Request("cold", "warm"))
    row = [
        await milliseconds(start_up),
        await milliseconds(lambda: service.play.move(VISITOR, next(words))),
        await milliseconds(lambda: service.stats.of_player(VISITOR, 1)),
        await milliseconds(lambda: service.stats.leaderboard(VISITOR, Period.ALL, None)),
    ]
    await service.play.give_up(VISITOR)
    return row


def resident_megabytes() -> str:
    return f"{int(Path('/proc/self/statm').read_text().split()[1]) * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f}"


async def main(folder: Path) -> None:
    service, rows, played = await opened(folder / "morph.db"), [], 0
    try:
        for size in SIZES:
            await play_games(service, range(played, size))
            played = size
            rows.append([f"{size:,}", *await measure(service), resident_megabytes()])
    finally:
        await service.close()
    headings = ["Finished games", "Start-up, ms", "A move, ms", "stats, ms", "leaderboard, ms", "Memory, MB"]
    print_table(f"One server with {PLAYERS} players", headings, rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
