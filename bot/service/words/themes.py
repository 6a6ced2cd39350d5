"""A server's own themes."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from bot.game.model import Actor, Theme
from bot.game.outcomes import ThemeFit
from bot.game.requests import NO_THEME
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.service.servers import Servers
from bot.service.words.list_names import new_name, tidy
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import Reader, Upload
from bot.service.worker import Progress
from bot.store import lists
from bot.store.database import Database
from bot.wordlists.report import Report
from bot.words.graph.index import Graph
from bot.words.moves import RULES, MoveRule
from bot.words.tags import Lexicon, Tag

MAX_THEMES = 50
MAX_WORDS = 5000


class Themes:
    def __init__(
        self, db: Database, servers: Servers, sources: SourceCache, options: GameOptions, reader: Reader
    ) -> None:
        self._db = db
        self._servers = servers
        self._sources = sources
        self._options = options
        self._reader = reader

    async def own(self, server_id: int) -> list[str]:
        return list(await lists.themes(self._db, server_id))

    async def load(self, actor: Actor, upload: Upload, name: str | None, progress: Progress) -> ThemeFit:
        name = new_name(name, upload.filename, NO_THEME)
        await self._check_room(actor.server_id, name)
        reading = await self._reader.read(actor, upload, {}, progress)
        _check_size(reading.report)
        words = [word for n, packed in reading.packed.items() for word in lists.unpack(packed.words, n).tolist()]
        fit = await self._fit(actor, await self._options.version_in_use(actor), name, words, reading.report)
        async with self._servers.locks[actor.server_id]:
            await self._servers.enrol(actor.server_id)
            version_id = await lists.add_version(self._db, actor.server_id, reading.report, reading.packed)
            return await self._name(actor.server_id, fit, version_id)

    async def from_list(self, actor: Actor, version_id: int) -> ThemeFit:
        """Make a theme of a list that was just loaded, to be laid over the list that it took the place of."""
        slots = await lists.slots(self._db, actor.server_id)
        slot = next((slot for slot in slots.values() if slot.version_id == version_id), None)
        if slot is None or slot.previous_in_use is None:
            raise Refusal(_("That list has changed since. Send its file again with /theme load."))
        report, name = await self._sources.report(version_id), new_name(None, slot.name, NO_THEME)
        _check_size(report)
        under = slots.get(slot.previous_in_use or self._servers[actor.server_id].chosen.get("list_name", ""))
        under_id = slot.previous_version_id if under is slot else under and under.version_id
        words = list(await self._sources.theme_words(Theme(name, version_id)))
        fit = await self._fit(actor, under_id, name, words, report)
        async with self._servers.locks[actor.server_id]:
            return await self._name(actor.server_id, fit, version_id)

    async def remove(self, server_id: int, typed: str) -> str:
        name = tidy(typed)
        async with self._servers.locks[server_id]:
            if name not in await self.own(server_id):
                raise Refusal(_("This server has loaded no theme called {name}. See /theme list.", name=quote(typed)))
            drop = [lists.drop_theme(server_id, name)]
            await self._servers.update(server_id, lambda settings: settings.without("theme", name), drop)
            await lists.drop_unused_versions(self._db, server_id)
        return name

    async def _name(self, server_id: int, fit: ThemeFit, version_id: int) -> ThemeFit:
        try:
            replaced = await self._check_room(server_id, fit.name)
            await self._db.write([lists.save_theme(server_id, fit.name, version_id)])
        finally:
            await lists.drop_unused_versions(self._db, server_id)
        return replace(fit, replaced=replaced)

    async def _check_room(self, server_id: int, name: str) -> bool:
        """True if the name is taken, and so needs no room."""
        own = await self.own(server_id)
        if name not in own and len(own) >= MAX_THEMES:
            raise Refusal(_("A server can keep {most} themes. Remove one, or load over its name.", most=MAX_THEMES))
        return name in own

    async def _fit(self, actor: Actor, version_id: int | None, name: str, words: list[str], report: Report) -> ThemeFit:
        usable: dict[str, list[str]] = {}
        for rule in RULES.values():
            usable[rule.name] = []
            for lengths in dict.fromkeys(rule.lengths(len(word)) for word in words):
                ruled = await self._sources.vocabulary(actor.server_id, version_id, rule, lengths[0])
                lexicon, fitting = (
                    await self._sources.lexicon(version_id, lengths),
                    [w for w in words if len(w) in lengths],
                )
                usable[rule.name] += await asyncio.to_thread(_ladder_ends, lexicon, rule, fitting, ruled.removed)
        if not any(usable.values()):
            raise Refusal(
                _(
                    "None of those words can start or end a ladder, because too few everyday words look like them. "
                    "Words of 3 to 5 letters work best."
                )
            )
        return ThemeFit(name, words, report, usable, await self._options.alphabet(actor))


def _check_size(report: Report) -> None:
    if report.words > MAX_WORDS:
        raise Refusal(
            _("A theme can have {most} words. Send fewer, or load these with /dictionary load.", most=MAX_WORDS)
        )


def _ladder_ends(lexicon: Lexicon, rule: MoveRule, words: list[str], removed: Collection[str]) -> list[str]:
    """The words from which two steps can be taken in everyday words."""
    themed = lexicon.amended(removed=removed, themed=words)
    graph = Graph(Lexicon.untagged(themed.words[~themed.having(Tag.RARE | Tag.UNFIT)]), rule)

    def leads_on(word: str) -> bool:
        near = {word, *graph.neighbours(word)}
        return any(not near.issuperset(graph.neighbours(onward)) for onward in near)

    return list(filter(leads_on, words))
