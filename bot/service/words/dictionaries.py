"""A server's word lists: loading, choosing, taking back and exporting them."""

from collections.abc import Callable

from bot import bundled
from bot.game.model import Actor, Vocabulary
from bot.game.outcomes import Loaded, NamedList
from bot.game.settings import DEFAULT_LIST, Settings
from bot.messages import ENGLISH, _
from bot.refusal import Refusal, quote
from bot.service.servers import Servers
from bot.service.words.list_names import new_name, tidy
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import InUse, Reader, Reading, Upload
from bot.service.worker import Progress
from bot.store import lists
from bot.store.database import Database, Statement
from bot.store.lists import Slot
from bot.words.arrays import among
from bot.words.moves import CLASSIC

MAX_LISTS = 10


class Dictionaries:
    def __init__(
        self, db: Database, servers: Servers, sources: SourceCache, options: GameOptions, reader: Reader
    ) -> None:
        self._db = db
        self._servers = servers
        self._sources = sources
        self._options = options
        self._reader = reader

    async def names(self, server_id: int) -> list[str]:
        return [DEFAULT_LIST, *await lists.slots(self._db, server_id)]

    async def find(self, actor: Actor, name: str | None = None) -> NamedList:
        """A list by its name, or the one in use in the actor's channel."""
        in_use, slots = self._servers.choices(actor).list_name, await lists.slots(self._db, actor.server_id)
        name = in_use if name is None else tidy(name)
        if name != DEFAULT_LIST and name not in slots:
            names = ", ".join([DEFAULT_LIST, *slots])
            raise Refusal(_("There is no list called {name}. Choose from: {names}.", name=quote(name), names=names))
        version_id = slots[name].version_id if name in slots else None
        return NamedList(name, version_id, await self._sources.report(version_id), name == in_use)

    async def load(
        self, actor: Actor, upload: Upload, name: str | None, progress: Progress, *, here: bool = False
    ) -> Loaded:
        name = new_name(name, upload.filename, DEFAULT_LIST)
        await self._slot_for(actor.server_id, name)  # refuse before the long work, as well as after it
        reading = await self._reader.read(actor, upload, await self._in_use(actor), progress)
        return await self._store(actor, name, reading, here)

    async def load_language(self, actor: Actor, code: str, progress: Progress, *, here: bool = False) -> Loaded:
        await self._slot_for(actor.server_id, code)
        reading = await self._reader.language(actor, code, await self._in_use(actor), progress)
        return await self._store(actor, code, reading, here)

    async def undo_load(self, actor: Actor, version_id: int) -> NamedList:
        """Go back to how things stood before a version was loaded. Returns the list now in use."""
        async with self._servers.locks[actor.server_id]:
            slots = await lists.slots(self._db, actor.server_id)
            slot = next((slot for slot in slots.values() if slot.version_id == version_id), None)
            if slot is None or slot.previous_in_use is None:
                raise Refusal(_("The list has changed since that load, so I cannot undo it. Try /dictionary use."))
            earlier = slot.previous_in_use if slot.previous_in_use in (DEFAULT_LIST, *slots) else None

            def undone(settings: Settings) -> Settings:
                if _own_list(settings, slot.channel_id) == slot.name:
                    settings = settings.choosing(slot.channel_id, list_name=earlier)
                return settings if slot.previous_version_id else settings.without("list_name", slot.name)

            if slot.previous_version_id is None:
                change = lists.drop_slot(actor.server_id, slot.name)
            else:
                change = lists.save_slot(actor.server_id, Slot(slot.name, slot.previous_version_id))
            await self._commit(actor.server_id, undone, change)
            return await self.find(actor)

    async def use(self, actor: Actor, name: str, *, here: bool = False) -> NamedList:
        async with self._servers.locks[actor.server_id]:
            name = (await self.find(actor, name)).name
            await self._servers.choose(actor.server_id, actor.channel_id if here else None, list_name=name)
            return await self.find(actor, name)

    async def remove(self, actor: Actor, name: str) -> NamedList:
        """Returns the list now in use."""
        async with self._servers.locks[actor.server_id]:
            found = await self.find(actor, name)
            if found.version_id is None:
                raise Refusal(_("The default list comes with Morph. Name one of the server's own lists."))
            drop = lists.drop_slot(actor.server_id, found.name)
            await self._commit(actor.server_id, lambda settings: settings.without("list_name", found.name), drop)
            return await self.find(actor)

    async def export(self, actor: Actor, name: str | None, progress: Progress) -> tuple[NamedList, bytes]:
        """A list, and its words as a text file."""
        async with self._servers.locks[actor.server_id]:
            found = await self.find(actor, name)
            words = await self._words_of(found.version_id)
        return found, await self._reader.as_text(actor, words, progress)

    async def offensive(self, actor: Actor, name: str | None) -> tuple[NamedList, list[str]]:
        """A list, and those of its words that Morph knows to be offensive."""
        found, words = await self.find(actor, name), []
        for row in found.report.lengths if found.report.offensive else []:
            if len(known := bundled.offensive(found.report.language or ENGLISH, row.length)):
                listed = (
                    await self._sources.source(Vocabulary(found.version_id, CLASSIC, CLASSIC.lengths(row.length)))
                ).graph.words
                words += listed[among(listed, known)].tolist()
        return found, words

    async def _store(self, actor: Actor, name: str, reading: Reading, here: bool) -> Loaded:
        """A list with no puzzle at all is kept, but not switched to."""
        server_id, channel_id = actor.server_id, actor.channel_id if here else None
        switch = {"list_name": name} if reading.report.playable else {}
        async with self._servers.locks[server_id]:
            old = await self._slot_for(server_id, name)
            if old and not switch and self._servers[server_id].uses("list_name", name):
                raise Refusal(
                    _(
                        "That file makes no puzzles, so I kept the list {name} that is in use. "
                        "Load the file under another name, or with /theme load.",
                        name=quote(name),
                    )
                )
            await self._servers.enrol(server_id)
            version_id = await lists.add_version(self._db, server_id, reading.report, reading.packed)
            before = _own_list(self._servers[server_id], channel_id)
            slot = Slot(name, version_id, old.version_id if old else None, before, channel_id)
            await self._commit(
                server_id, lambda settings: settings.choosing(channel_id, **switch), lists.save_slot(server_id, slot)
            )
            return Loaded(await self.find(actor, name), replaced=old is not None, here=here)

    async def _slot_for(self, server_id: int, name: str) -> Slot | None:
        slots = await lists.slots(self._db, server_id)
        if name not in slots and len(slots) >= MAX_LISTS:
            raise Refusal(_("A server can keep {most} lists. Remove one, or load over its name.", most=MAX_LISTS))
        return slots.get(name)

    async def _in_use(self, actor: Actor) -> InUse:
        return await self._words_of(await self._options.version_in_use(actor))

    async def _words_of(self, version_id: int | None) -> InUse:
        if version_id is None:
            return None
        return {length: packed.words for length, packed in (await lists.packed(self._db, version_id)).items()}

    async def _commit(self, server_id: int, edit: Callable[[Settings], Settings], change: Statement) -> None:
        await self._servers.update(server_id, edit, [change])
        await lists.drop_unused_versions(self._db, server_id)


def _own_list(settings: Settings, channel_id: int | None) -> str:
    """The list chosen for a channel itself, or with None for the server. Empty if none is."""
    chosen = settings.chosen if channel_id is None else settings.by_channel.get(channel_id, {})
    return str(chosen.get("list_name", ""))
