"""A server's admins load, choose, remove and export its word lists here."""

from collections.abc import Callable

from bot import bundled
from bot.game.model import Actor, Vocabulary
from bot.game.outcomes import Loaded, NamedList
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place
from bot.game.settings import DEFAULT_LIST, WORD_LIST
from bot.messages import ENGLISH, _
from bot.refusal import Refusal, quote
from bot.service.community.undo import Undo
from bot.service.servers import Servers
from bot.service.words.list_names import new_name, tidy
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import InUse, Reader, Reading, Upload
from bot.service.worker import Progress
from bot.store import lists, undoable
from bot.store.database import Database, Statement
from bot.store.lists import StoredList
from bot.store.undoable import Dependencies
from bot.words.arrays import among
from bot.words.moves import CLASSIC

MAX_LISTS = 10


class Dictionaries:
    def __init__(
        self, db: Database, servers: Servers, sources: SourceCache, options: GameOptions, reader: Reader, undo: Undo
    ) -> None:
        self._undo = undo
        self._db = db
        self._servers = servers
        self._sources = sources
        self._options = options
        self._reader = reader

    async def names(self, place: Place) -> list[str]:
        return [DEFAULT_LIST, *await lists.by_name(self._db, place.id)]

    async def find(self, actor: Actor, name: str | None = None) -> NamedList:
        """Return the list with this name, or the one in use in the actor's channel."""
        in_use, stored_lists = self._servers.value(actor, WORD_LIST), await lists.by_name(self._db, actor.place.id)
        name = in_use if name is None else tidy(name)
        if name != DEFAULT_LIST and name not in stored_lists:
            names = ", ".join([DEFAULT_LIST, *stored_lists])
            raise Refusal(_("There is no list called {name}. Choose from: {names}.", name=quote(name), names=names))
        version_id = stored_lists[name].version_id if name in stored_lists else None
        return NamedList(name, version_id, await self._sources.report(version_id), name == in_use)

    async def load(
        self, actor: Actor, upload: Upload, name: str | None, progress: Progress, *, here: bool = False
    ) -> Loaded:
        name = new_name(name, upload.filename, DEFAULT_LIST)
        # A server with no room is refused before the long work, as well as after it.
        await self._check_room_for(actor.place, name)
        reading = await self._reader.read(actor, upload, await self._in_use(actor), progress)
        return await self._store(actor, name, reading, here)

    async def load_language(self, actor: Actor, code: str, progress: Progress, *, here: bool = False) -> Loaded:
        await self._check_room_for(actor.place, code)
        reading = await self._reader.language(actor, code, await self._in_use(actor), progress)
        return await self._store(actor, code, reading, here)

    async def undo_load(self, actor: Actor, version_id: int) -> NamedList:
        """Undo the load of a version, and return the list that is now in use."""
        async with self._servers.locks[actor.place]:
            stored_lists = await lists.by_name(self._db, actor.place.id)
            stored = next((stored for stored in stored_lists.values() if stored.version_id == version_id), None)
            if stored is None or stored.previous_in_use is None:
                raise Refusal(_("The list has changed since that load, so I cannot undo it. Try /dictionary use."))
            earlier = stored.previous_in_use if stored.previous_in_use in (DEFAULT_LIST, *stored_lists) else None

            def undone(settings: PlaceSettings) -> PlaceSettings:
                if _own_list(settings, stored.channel_id) == stored.name:
                    settings = settings.choosing(WORD_LIST, earlier, stored.channel_id)
                return settings if stored.previous_version_id else settings.without(WORD_LIST, stored.name)

            if stored.previous_version_id is None:
                change = lists.drop_list(actor.place.id, stored.name)
            else:
                change = lists.save_list(actor.place.id, StoredList(stored.name, stored.previous_version_id))
            await self._commit(actor.place, undone, change)
            return await self.find(actor)

    async def use(self, actor: Actor, name: str, *, here: bool = False) -> NamedList:
        async with self._servers.locks[actor.place]:
            name = (await self.find(actor, name)).name
            await self._servers.choose(actor.place, WORD_LIST, name, actor.channel_id if here else None)
            return await self.find(actor, name)

    async def remove(self, actor: Actor, name: str) -> tuple[NamedList, int | None]:
        """Delete a list. Return the list that is now in use, and the id by which to undo this."""
        async with self._servers.locks[actor.place]:
            found = await self.find(actor, name)
            if found.version_id is None:
                raise Refusal(_("The default list comes with Morph. Name one of the server's own lists."))
            place, stored = actor.place, (await lists.by_name(self._db, actor.place.id))[found.name]
            undo_id = await self._undo.change(
                place,
                lambda settings: settings.without(WORD_LIST, stored.name),
                [lists.drop_list(place.id, stored.name)],
                [lists.save_list(place.id, stored)],
                Dependencies(f"list {stored.name}", None, stored.version_id, stored.previous_version_id),
            )
            return await self.find(actor), undo_id

    async def export(self, actor: Actor, name: str | None, progress: Progress) -> tuple[NamedList, bytes]:
        """Return a list, and its words as a text file."""
        async with self._servers.locks[actor.place]:
            found = await self.find(actor, name)
            words = await self._words_of(found.version_id)
        return found, await self._reader.as_text(actor, words, progress)

    async def offensive(self, actor: Actor, name: str | None) -> tuple[NamedList, list[str]]:
        """Return a list, and those of its words that Morph knows to be offensive."""
        found, words = await self.find(actor, name), []
        for row in found.report.lengths if found.report.offensive else []:
            if len(known := bundled.offensive(found.report.language or ENGLISH, row.length)):
                listed = (
                    await self._sources.source(Vocabulary(found.version_id, CLASSIC, CLASSIC.lengths(row.length)))
                ).graph.words
                words += listed[among(listed, known)].tolist()
        return found, words

    async def _store(self, actor: Actor, name: str, reading: Reading, here: bool) -> Loaded:
        """Store a list, and switch to it unless it makes no puzzles."""
        place, channel_id = actor.place, actor.channel_id if here else None
        switch = bool(reading.report.playable)

        def switched(settings: PlaceSettings) -> PlaceSettings:
            return settings.choosing(WORD_LIST, name, channel_id) if switch else settings

        async with self._servers.locks[place]:
            old = await self._check_room_for(place, name)
            if old and not switch and self._servers[place].uses(WORD_LIST, name):
                raise Refusal(
                    _(
                        "That file makes no puzzles, so I kept the list {name} that is in use. "
                        "Load the file under another name, or with /theme load.",
                        name=quote(name),
                    )
                )
            await self._servers.enrol(place)
            version_id = await lists.add_version(self._db, place.id, reading.report, reading.packed)
            before = _own_list(self._servers[place], channel_id)
            stored = StoredList(name, version_id, old.version_id if old else None, before, channel_id)
            await self._commit(
                place, switched, lists.save_list(place.id, stored), undoable.drop_subject(place.id, f"list {name}")
            )
            return Loaded(await self.find(actor, name), replaced=old is not None, here=here)

    async def _check_room_for(self, place: Place, name: str) -> StoredList | None:
        stored_lists = await lists.by_name(self._db, place.id)
        if name not in stored_lists and len(stored_lists) >= MAX_LISTS:
            raise Refusal(_("A server can keep {most} lists. Remove one, or load over its name.", most=MAX_LISTS))
        return stored_lists.get(name)

    async def _in_use(self, actor: Actor) -> InUse:
        return await self._words_of(await self._options.version_in_use(actor))

    async def _words_of(self, version_id: int | None) -> InUse:
        if version_id is None:
            return None
        return {length: packed.words for length, packed in (await lists.packed(self._db, version_id)).items()}

    async def _commit(self, place: Place, edit: Callable[[PlaceSettings], PlaceSettings], *changes: Statement) -> None:
        await self._servers.update(place, edit, changes)
        await lists.drop_unused_versions(self._db, place.id)


def _own_list(settings: PlaceSettings, channel_id: int | None) -> str:
    """Return the name of the list chosen for a channel itself, or with None for the server. It may be empty."""
    chosen = settings.chosen if channel_id is None else settings.by_channel.get(channel_id, {})
    return str(chosen.get(WORD_LIST.key, ""))
