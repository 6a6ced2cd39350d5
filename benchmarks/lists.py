"""`python -m benchmarks.lists [--rounds N]` measures what servers' own word lists cost.

It needs Linux and Debian's `wpolish`. A load or a refusal is measured as the CPU time and peak memory of a
fresh process.
"""

import argparse
import asyncio
import gzip
import string
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.costs import Cost, cost, megabytes
from benchmarks.timing import print_table
from bot import bundled
from bot.store.lists import pack_all
from bot.wordlists.decoding import UnpacksTooFar
from bot.wordlists.report import report_on
from bot.wordlists.wordlist import read_list
from bot.words import limits

POLISH = Path("/usr/share/dict/polish")
SERVERS = 100


def plain_python(packed: bytes) -> None:
    text = gzip.decompress(packed).decode()
    sorted({w for w in text.lower().split() if w.isalpha()})


def read(packed: bytes) -> None:
    read_list(packed)


def load(packed: bytes) -> None:
    """Do all that the worker does: read, recognise the language, link, judge the puzzles, compare and pack."""
    wordlist = read_list(packed)
    report_on(wordlist, bundled.words_by_length())
    pack_all(wordlist.words, wordlist.everyday, wordlist.clues)


def refuse(packed: bytes) -> None:
    try:
        load(packed)
    except (limits.TooManyEntries, limits.TooManyLinks, UnpacksTooFar):
        return
    raise AssertionError("The file was accepted")


def gzipped(words: Iterable[str], separator: str = "\n") -> bytes:
    return gzip.compress(separator.join(words).encode(), 2)


def polish(count: int) -> Iterator[str]:
    """Return this many words from Debian's Polish list, repeated with a prefix if there are too few."""
    words = POLISH.read_text("utf-8").split()
    return islice(chain(words, (f"xx{word}" for word in words)), count)


def oversized() -> Iterator[tuple[str, bytes]]:
    too_many = limits.MAX_ENTRIES + 1
    crowded = list(map("".join, product(string.ascii_lowercase, repeat=4)))
    yield "A gzip of 2 GB", gzip.compress(b"cold\n" * 2_000_000) * 200
    yield "25 million short lines", gzip.compress(b"ab\n" * 25_000_000, 1)
    yield "One word too many", gzipped(polish(too_many))
    yield "The same, on one line", gzipped(polish(too_many), ",")
    yield "The same, in JSON", gzipped(["[", ",".join(f'"{word}"' for word in polish(too_many)), "]"], "")
    yield "The same, with counts", gzipped(f"{word},1" for word in polish(too_many))
    words = polish(too_many + 3)
    yield (
        "The same, in four columns",
        gzipped(["Week 1,Week 2,Week 3,Week 4", *map(",".join, zip(*[words] * 4, strict=True))]),
    )
    yield "Too many links: every string of four letters", gzipped(crowded)
    yield "The same, at the end of the largest list", gzipped([*polish(limits.MAX_ENTRIES - len(crowded)), *crowded])


def report_loading(rounds: int) -> None:
    packed = gzip.compress(POLISH.read_bytes(), 2)
    contenders = {"sorted(set(...))": plain_python, "Reading alone": read, "The whole load": load}
    # The contenders take turns, so that a slow spell affects them all.
    runs = [[cost(work, packed) for work in contenders.values()] for _ in range(rounds)]
    costs = [Cost(*map(median, zip(*own, strict=True))) for own in zip(*runs, strict=True)]
    rows = [[name, *own.beside(costs[0])] for name, own in zip(contenders, costs, strict=True)]
    print_table(f"Debian's wpolish, median of {rounds}", ["Work", "Seconds", "Ratio", "MB", "Ratio"], rows)


def report_refusals() -> None:
    largest = cost(load, gzipped(polish(limits.MAX_ENTRIES)))
    rows = [["The largest list, loaded", *largest.beside(largest)]]
    rows += ([name, *cost(refuse, packed).beside(largest)] for name, packed in oversized())
    print_table("Refusing a file", ["File", "Seconds", "Ratio", "MB", "Ratio"], rows)


async def ignore_progress(_news: object) -> None:
    """Ignore a report of progress."""


async def report_servers(database: Path) -> None:
    # These imports are here so that the measured processes do not load them.
    from bot.config import Config, StorageConfig
    from bot.game.model import Actor
    from bot.game.modes import CHANNEL
    from bot.game.places import Member, Server
    from bot.game.requests import Request
    from bot.service.app import Service
    from bot.service.words.uploads import Upload

    service = Service(Config(storage=StorageConfig(str(database))))
    await service.open()
    words, rows = bundled.lexicon(5).words.tolist(), []
    try:
        for server_id in range(1, SERVERS + 1):
            actor = Actor(Server(server_id), server_id, Member(1), 0, moderator=True)
            own = "\n".join(Random(server_id).sample(words, 10_000)).encode()
            await service.dictionaries.load(actor, Upload(own, "own.txt"), None, ignore_progress)
            await service.starting.start(actor, CHANNEL, Request(length=5))
            while not (word := (await service.play.hint(actor)).hint.word):
                pass
            await service.play.move(actor, word)
            if server_id in (1, SERVERS // 4, SERVERS // 2, SERVERS):
                rows.append([server_id, round(megabytes("VmRSS"))])
    finally:
        await service.close()
    print_table("Servers in mid-game, each on its own 10,000 words", ["Servers", "Memory, MB"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(report_servers(Path(scratch, "morph.db")))  # This runs first, while the process is still small.
    report_loading(rounds)
    report_refusals()
