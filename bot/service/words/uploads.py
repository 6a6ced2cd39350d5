"""This module turns a file or a language into a list that is ready to store."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bot import bundled
from bot.game.model import Actor
from bot.messages import Text, _
from bot.service.jobs import JobQueue
from bot.service.worker import Progress
from bot.store import lists
from bot.store.lists import Packed
from bot.wordlists.decoding import is_packed
from bot.wordlists.languages import language_list
from bot.wordlists.questions import ReadOptions
from bot.wordlists.report import Report, report_on
from bot.wordlists.wordlist import SMALL_BYTES, WordList, read_list
from bot.words.arrays import WordArray

InUse = dict[int, bytes] | None  # These are the packed words to compare with. None stands for the bundled list.
Tell = Callable[[Text], object]


@dataclass(frozen=True, slots=True)
class Upload:
    """An upload is a file that someone has sent, with the options that say how to read it."""

    content: bytes
    filename: str
    skip_capitalised: bool = False
    options: ReadOptions = field(default_factory=ReadOptions)


@dataclass(frozen=True, slots=True)
class Reading:
    report: Report
    packed: dict[int, Packed]


class Reader:
    """The reader does small jobs at once, and queues big ones for the worker process."""

    def __init__(self, jobs: JobQueue) -> None:
        self._jobs = jobs

    async def read(self, actor: Actor, upload: Upload, in_use: InUse, progress: Progress) -> Reading:
        size = len(upload.content) + sum(map(len, (in_use or {}).values()))
        if size <= SMALL_BYTES and not is_packed(upload.content):
            return await asyncio.to_thread(_read, upload, in_use, lambda stage: None)
        await progress(_("Reading the file."))
        return await self._jobs.run(actor, partial(_read, upload, in_use), progress)

    async def language(self, actor: Actor, code: str, in_use: InUse, progress: Progress) -> Reading:
        await progress(_("Gathering the words."))
        return await self._jobs.run(actor, partial(_gather, code, in_use), progress)

    async def as_text(self, actor: Actor, words: InUse, progress: Progress) -> bytes:
        if words is not None and sum(map(len, words.values())) <= SMALL_BYTES:
            return _as_text(words, lambda stage: None)
        return await self._jobs.run(actor, partial(_as_text, words), progress)


def _unpacked(packed: InUse) -> dict[int, WordArray]:
    if packed is None:
        return bundled.words_by_length()
    return {length: lists.unpack(words, length) for length, words in packed.items()}


def _read(upload: Upload, in_use: InUse, tell: Tell) -> Reading:
    read = read_list(
        upload.content, upload.filename, skip_capitalised=upload.skip_capitalised, **upload.options.given()
    )
    return _ready(read, in_use, tell)


def _gather(code: str, in_use: InUse, tell: Tell) -> Reading:
    return _ready(language_list(code, tell), in_use, tell)


def _ready(wordlist: WordList, in_use: InUse, tell: Tell) -> Reading:
    report = report_on(wordlist, _unpacked(in_use), tell)
    return Reading(report, lists.pack_all(wordlist.words, wordlist.everyday, wordlist.clues, wordlist.ages))


def _as_text(packed: InUse, tell: Tell) -> bytes:
    return b"".join(("\n".join(words.tolist()) + "\n").encode() for words in _unpacked(packed).values())
