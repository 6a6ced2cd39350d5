"""A snapshot holds a server's words in a form that can be sent to the worker process."""

from dataclasses import dataclass

from bot.api import Dictionary
from bot.game.model import Actor
from bot.service.words.sources import SourceCache
from bot.sources import ThemeWords
from bot.store import lists, overrides
from bot.store.database import Database
from bot.store.lists import Packed
from bot.wordlists.report import Report


@dataclass(frozen=True, slots=True)
class Snapshot:
    report: Report
    packed: dict[int, Packed] | None  # None stands for the bundled list.
    rulings: dict[str, bool]
    theme: ThemeWords | None
    reader: str  # This is the language of the messages, which decides the language of the clues.

    @classmethod
    async def of(
        cls, db: Database, sources: SourceCache, actor: Actor, version_id: int | None, theme: ThemeWords | None
    ) -> "Snapshot":
        packed = None if version_id is None else await lists.packed(db, version_id)
        rulings = await overrides.load(db, actor.place.id)
        return cls(await sources.report(version_id), packed, rulings, theme, actor.language)

    def dictionary(self) -> Dictionary:
        wordlist = None if self.packed is None else lists.unpack_all(self.report, self.packed)
        return Dictionary(wordlist, self.theme, self.rulings, self.reader)
