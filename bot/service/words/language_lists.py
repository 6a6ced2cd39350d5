"""Players on the page share one word list for each language. It is gathered when somebody first asks for it.

A shared list belongs to no place. Its version id is negative and spells its language, so it is the same in every
database, and a game that is exported finds its words again.
"""

import asyncio

from bot import bundled
from bot.game.model import Actor
from bot.game.places import PASSER_BY, Direct
from bot.messages import Text
from bot.service.words.uploads import Reader
from bot.store import language_lists
from bot.store.database import Database
from bot.store.lists import Packed
from bot.wordlists.report import Report


def shared_version(language: str | None) -> int | None:
    """Return the version id of a language's shared list, or None where the bundled list serves.

    >>> shared_version("de"), shared_version("en")
    (-25701, None)
    """
    return -int.from_bytes(language.encode()) if language and language in bundled.clued_languages() else None


def is_shared(version_id: int) -> bool:
    return version_id < 0


def _language_of(version_id: int) -> str:
    return (-version_id).to_bytes(8).lstrip(b"\0").decode()


async def _ignore_progress(news: Text) -> None:
    """Nobody is shown how the gathering goes."""


class LanguageLists:
    def __init__(self, db: Database, reader: Reader) -> None:
        self._db = db
        self._reader = reader
        self._gathering = asyncio.Lock()

    async def report(self, version_id: int) -> Report:
        from importlib.metadata import version  # A bot without the page does not spend the memory.

        language, release = _language_of(version_id), version("morph-bot")
        if known := await language_lists.report(self._db, language, release):
            return known
        async with self._gathering:
            if known := await language_lists.report(self._db, language, release):
                return known
            asker = Actor(Direct.of(PASSER_BY), PASSER_BY.id, PASSER_BY, now=0)
            reading = await self._reader.language(asker, language, None, _ignore_progress)
            await language_lists.save(self._db, language, release, reading.report, reading.packed)
        return reading.report

    async def packed(self, version_id: int, lengths: range) -> dict[int, Packed]:
        """Return the words of these lengths. The caller has asked for the list's report, so it has been gathered."""
        return await language_lists.packed(self._db, _language_of(version_id), lengths)
