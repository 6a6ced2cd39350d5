"""Reading an upload without holding up the bot. A thread would keep the GIL, so big files get a process."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from multiprocessing.connection import Connection

from bot import bundled
from bot.store import lists
from bot.words.decoding import GZIP_MAGIC
from bot.words.limits import BadList
from bot.words.links import Words
from bot.words.report import Report, report_on
from bot.words.wordlist import read_list

SMALL_BYTES = 32 * 1024

Progress = Callable[[str], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Upload:
    content: bytes
    filename: str
    skip_capitalised: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    report: Report
    packed: dict[int, bytes]


class Reader:
    def __init__(self) -> None:
        self._worker = asyncio.Lock()  # one at a time: a list at the limit needs over a gigabyte

    async def read(self, upload: Upload, in_use: dict[int, bytes] | None, progress: Progress) -> Reading:
        """`in_use` is the packed list to compare with; None is the bundled one."""
        size = len(upload.content) + sum(map(len, (in_use or {}).values()))
        if size <= SMALL_BYTES and not upload.content.startswith(GZIP_MAGIC):
            return await asyncio.to_thread(_read, upload, in_use, lambda _: None)
        await progress("Waiting for another list to finish" if self._worker.locked() else "Reading the file")
        async with self._worker:
            return await _read_in_process(upload, in_use, progress)


def unpacked(packed: dict[int, bytes] | None) -> Iterable[tuple[int, Words]]:
    """Each length of a stored list, with its words. None is the bundled list."""
    if packed is None:
        return bundled.wordlist().words.items()
    return ((length, lists.unpack(words, length)) for length, words in packed.items())


def _read(upload: Upload, in_use: dict[int, bytes] | None, progress: Callable[[str], object]) -> Reading:
    wordlist = read_list(upload.content, upload.filename, skip_capitalised=upload.skip_capitalised)
    report = report_on(wordlist, dict(unpacked(in_use)), bundled.marking, progress)
    return Reading(report, {length: lists.pack(words) for length, words in wordlist.words.items()})


async def _read_in_process(upload: Upload, in_use: dict[int, bytes] | None, progress: Progress) -> Reading:
    # Not forked: a forked child would keep the database's lock after the bot is killed.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(theirs,), daemon=True)
    worker.start()
    theirs.close()
    try:
        await asyncio.to_thread(ours.send, (upload, in_use))
        while isinstance(news := await asyncio.to_thread(ours.recv), str):
            await progress(news)
    except (EOFError, OSError):
        raise BadList("Reading the list stopped short, most likely for lack of memory. Try a shorter one.") from None
    finally:
        worker.kill()
        await asyncio.to_thread(worker.join)
    if isinstance(news, Reading):
        return news
    raise BadList(*news)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops this process
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    upload, in_use = pipe.recv()
    try:
        pipe.send(_read(upload, in_use, pipe.send))
    except BadList as refusal:
        pipe.send(refusal.args)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
