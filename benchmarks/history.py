"""`python -m benchmarks.history` shows whether costs grow with the games already played. It needs Linux."""

import asyncio
import os
import tempfile
import time
from collections.abc import Awaitable, Callable
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.costs import cost
from benchmarks.seeding import copy_game
from benchmarks.timing import print_table, resident_megabytes
from bot.config import Config, StorageConfig
from bot.game.boards.endless import ways_on
from bot.game.model import Actor
from bot.game.modes import CHANNEL, ENDLESS
from bot.game.places import Member, Server
from bot.game.requests import Request
from bot.game.standings import Period
from bot.service.app import Service
from bot.store.export import export
from bot.store.importing import import_servers
from bot.structs import changed
from bot.words.moves import CLASSIC

SIZES = (2_000, 20_000, 200_000)
PLAYERS = 200
RUNS = 40
VISITOR = Actor(Server(1), channel_id=1, player=Member(1), now=1_767_225_600, answers_in_channel=True)
_MINUTES = count()


def visitor() -> Actor:
    """Return the visitor a minute later each time, so that no rate limit is met."""
    return changed(VISITOR, now=VISITOR.now + 60 * next(_MINUTES))


async def opened(path: Path) -> Service:
    service = Service(Config(storage=StorageConfig(str(path))))
    await service.open()
    return service


async def play_a_little(service: Service) -> None:
    """Play endless runs to fill the atlas and the leaderboard, and one channel game to copy the history from."""
    rng = Random(1)
    graph = (await service.sources.source(await service.options.vocabulary(VISITOR, CLASSIC, 4))).graph
    view = (await service.starting.start(visitor(), ENDLESS, Request(length=4))).view
    for _ in range(RUNS):
        ending = None
        while ending is None:
            player = changed(VISITOR, player=Member(rng.randint(1, PLAYERS)))
            played = await service.play.move(player, rng.choice(ways_on(graph, view.ladder.words)))
            view, ending = played.view, played.ending
        await service.announcements.told(VISITOR, view.id)
        view = await service.viewing.view(VISITOR)
    await service.play.give_up(VISITOR)
    view = (await service.starting.start(visitor(), CHANNEL, Request("share", "store"))).view
    await service.play.move(VISITOR, "shore")
    await service.play.move(VISITOR, "store")
    await service.announcements.told(VISITOR, view.id)


async def milliseconds(work: Callable[[], Awaitable[object]]) -> str:
    times = []
    for _ in range(51):
        began = time.perf_counter()
        await work()
        times.append(time.perf_counter() - began)
    return f"{median(times) * 1000:.1f}"


async def measure(service: Service) -> list[str]:
    async def start_up() -> None:
        await (await opened(service.db.path)).close()

    async def short_run() -> None:
        """Start and end an endless run, since starting one reads the channel's record."""
        await service.starting.start(visitor(), ENDLESS, Request("cold"))
        await service.play.give_up(VISITOR)

    words = cycle(("shore", "share"))
    await service.starting.start(visitor(), CHANNEL, Request("share", "plant"))
    row = [await milliseconds(start_up), await milliseconds(lambda: service.play.move(VISITOR, next(words)))]
    await service.play.give_up(VISITOR)
    return [
        *row,
        await milliseconds(lambda: service.stats.of_player(VISITOR, 1)),
        await milliseconds(lambda: service.stats.ranking(VISITOR, Period.ALL, None)),
        await milliseconds(lambda: service.atlases.charts(visitor(), 4)),
        await milliseconds(short_run),
    ]


def export_and_import(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with (document := Path(folder, "export.json")).open("w", encoding="utf-8") as file:
            file.writelines(export(path))
        import_servers(Path(folder, "new.db"), [document], lambda _server_id: True)


async def main(path: Path) -> None:
    service, rows, moved, played = await opened(path), [], [], 0
    await play_a_little(service)
    for size in SIZES:
        await service.close()
        copy_game(path, size - played)
        service, played = await opened(path), size
        rows.append([f"{size:,}", *await measure(service), f"{resident_megabytes(os.getpid()):.0f}"])
        moved.append([f"{size:,}", *(f"{each:.0f}" for each in cost(export_and_import, path))])
    await service.close()
    headings = ["Games", "Start-up", "A move", "Stats", "Leaderboard", "Atlas", "A run begun and ended", "Memory, MB"]
    print_table(f"One server with {PLAYERS} players, ms", headings, rows)
    print_table("An export and its import", ["Games", "Seconds", "Peak, MB"], moved)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch) / "morph.db"))
