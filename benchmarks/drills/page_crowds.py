"""These drills put a crowd on the page: a full room, a thousand open boards, and a flood beside a Discord server."""

import asyncio
import itertools
import resource
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from benchmarks.drills.browsers import CHALLENGE, Browser, free_port, morph_web, page_settings
from benchmarks.drills.common import LOOP, ready, run_morph
from benchmarks.drills.neighbours import Neighbour, compared
from benchmarks.standin.gateway import Standin
from benchmarks.timing import resident_megabytes

_ROOM = 40
_ROOM_MOVES = 40
_BOARDS = 1000
_CONNECTIONS = 200
_FLOOD_SECONDS = 60


async def page_room(home: Path) -> str:
    """Time how long the last of 40 takes to see a move, against how long the mover waits for their own answer."""
    async with morph_web(home) as served:
        guests = [Browser(served.port, number) for number in range(_ROOM)]
        room = await guests[0].open_room()
        for guest in guests:
            await guest.request(f"{room}/join", {})
            await guest.look(room)
        streams, waits = [await guest.follow(room) for guest in guests], []

        async def seen(stream: asyncio.StreamReader, turn: int) -> float:
            await stream.readuntil(b'data-turn=\\"%d\\"' % turn)
            await stream.readuntil(b"\n\n")
            return time.perf_counter()

        for step, mover in enumerate(guests[:_ROOM_MOVES]):
            watching = asyncio.gather(*(seen(stream, step + 1) for stream in streams))
            await asyncio.sleep(0.1)
            mover.turn, began = step, time.perf_counter()
            await mover.move(room, LOOP[step % len(LOOP)])
            waits.append((time.perf_counter() - began, max(await watching) - began))
    own, last = (1000 * median(each) for each in zip(*waits, strict=True))
    return f"the mover waits {own:.1f} ms, and the last of {_ROOM} sees the move after {last:.1f} ms: {last / own:.1f}x"


async def page_boards(home: Path) -> str:
    """Measure the memory that 1,000 guests add, each in a room of their own with a game and an open stream."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (most := resource.getrlimit(resource.RLIMIT_NOFILE)[1], most))
    async with morph_web(home) as served:
        guests, before = [Browser(served.port, number) for number in range(_BOARDS + 1)], 0.0
        for guest in guests:
            await guest.look(room := await guest.open_room())
            await guest.follow(room)
            await guest.move(room, LOOP[0])
            before = before or resident_megabytes(served.process_id)  # The first guest loads the words and templates.
        return (
            f"{resident_megabytes(served.process_id) - before:.0f} MB for {_BOARDS:,} open boards, over {before:.0f} MB"
        )


async def page_flood(home: Path) -> str:
    """Time a Discord server's waits while 200 connections play, read and start games on the page without a pause."""
    async with Standin(1, 30) as discord:
        await run_morph(discord, home, page_settings(port := free_port()))
        await ready(discord)
        neighbour, loop = Neighbour(discord, discord.channels), asyncio.get_running_loop()
        await neighbour.waits_during(partial(asyncio.sleep, 1))
        idle = (await neighbour.waits_during(partial(asyncio.sleep, 5)))[1]
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:  # The flood must not slow the stand-in's own loop.
            flood = loop.run_in_executor(pool, _flood, port)
            waits = await neighbour.waits_during(lambda: flood)
    return compared(idle, {f"{_CONNECTIONS} busy connections, whose answers were {flood.result()}": waits})


def _flood(port: int) -> dict[str, int]:
    statuses, until = Counter[str](), time.monotonic() + _FLOOD_SECONDS

    async def busy(number: int) -> None:
        guest = Browser(port, number)
        moves = [(CHALLENGE, {"act": "move", "word": word}) for word in LOOP]
        requests: list[tuple[str, dict[str, str] | None]] = [*moves, ("/", None), ("/daily", None), ("/archive", None)]
        if number % 10 == 0:
            requests = [("/play/new", {"mode": "climb"}), ("/play/new", {"length": "5"})]
        for path, form in itertools.takewhile(lambda _: time.monotonic() < until, itertools.cycle(requests)):
            answer = await guest.request(path, form, "application/json" if path == CHALLENGE else "text/html")
            statuses[answer[9:12].decode()] += 1

    async def everybody() -> None:
        await asyncio.gather(*map(busy, range(_CONNECTIONS)))

    asyncio.run(everybody())
    return dict(statuses)
