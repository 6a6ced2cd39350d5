"""What servers' own word lists cost: `python -m benchmarks.lists`. Linux only."""

import asyncio
import gzip
import resource
import string
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.history import opened, resident_megabytes
from benchmarks.timing import print_table
from bot import bundled
from bot.game.model import Actor, Mode
from bot.game.posing import Request
from bot.service.app import Service
from bot.service.reading import Upload
from bot.words.limits import BadList

SERVERS = 100


async def quietly(_: str) -> None:
    """Progress that nobody is watching."""


def random_words(count: int) -> bytes:
    rng = Random(1)
    return "\n".join("".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 12))) for _ in range(count)).encode()


async def report_servers(service: Service) -> None:
    words, rows = bundled.words(5).tolist(), []
    for server_id in range(1, SERVERS + 1):
        own = "\n".join(Random(server_id).sample(words, 10_000)).encode()
        await service.dictionaries.load(server_id, Upload(own, "own.txt"), None, quietly)
        actor = Actor(server_id, server_id, 1, 0)
        await service.starting.start(actor, Mode.CHANNEL, Request(length=5))
        _, advice = await service.play.hint(actor)
        await service.play.move(actor, advice.route[1])
        if server_id in (1, SERVERS // 4, SERVERS // 2, SERVERS):
            rows.append([server_id, resident_megabytes()])
    print_table("Servers in mid-game, each on its own 10,000 words", ["Servers", "Memory, MB"], rows)


async def report_loads(service: Service) -> None:
    uploads = {  # in rising order of memory, since the system keeps only the highest peak
        "A gzip of 2 GB (refused)": gzip.compress(b"cold\n" * 2_000_000) * 200,
        "100,000 random words": random_words(100_000),
        "1,000,000 random words": random_words(1_000_000),
        "25 million entries (refused)": gzip.compress(b"ab\n" * 25_000_000),
    }
    rows: list[list[str]] = []
    for name, content in uploads.items():
        began = time.perf_counter()
        with suppress(BadList):
            await service.dictionaries.load(len(rows) + 1000, Upload(content, "big.txt"), None, quietly)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
        rows.append([name, f"{time.perf_counter() - began:.1f}", f"{peak:.0f}"])
    print_table("Loading a list", ["List", "Seconds", "Worker's peak so far, MB"], rows)


async def main(folder: Path) -> None:
    service = await opened(folder / "morph.db")
    try:
        await report_servers(service)
        await report_loads(service)
    finally:
        await service.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
