"""A server's word lists: loading, choosing, taking back and exporting them."""

import asyncio
import re

from bot.game.outcomes import NamedList
from bot.game.settings import DEFAULT_LIST
from bot.refusal import Refusal, quote
from bot.service.library import Library
from bot.service.reading import Progress, Reader, Upload, unpacked
from bot.service.servers import Servers
from bot.store import lists
from bot.store.database import Database, Statement
from bot.store.lists import Slot
from bot.words.spelling import normalise

MAX_LISTS = 10
MAX_NAME = 32


class Dictionaries:
    def __init__(self, db: Database, servers: Servers, library: Library) -> None:
        self._db = db
        self._servers = servers
        self._library = library
        self._reader = Reader()

    async def names(self, server_id: int) -> list[str]:
        return [DEFAULT_LIST, *await lists.slots(self._db, server_id)]

    async def find(self, server_id: int, name: str | None = None) -> NamedList:
        """A list by its name, or the one in use."""
        in_use, slots = self._servers[server_id].list_name, await lists.slots(self._db, server_id)
        name = in_use if name is None else _tidy(name)
        if name != DEFAULT_LIST and name not in slots:
            raise Refusal(
                f"There is no list called {quote(name)}. This server has: {', '.join([DEFAULT_LIST, *slots])}."
            )
        version_id = slots[name].version_id if name in slots else None
        return NamedList(name, version_id, await self._library.report(version_id), name == in_use)

    async def load(self, server_id: int, upload: Upload, name: str | None, progress: Progress) -> NamedList:
        name = _new_name(name, upload.filename)
        await self._slot_for(server_id, name)  # refuse before the long work, as well as after it
        in_use = await self._library.version_in_use(server_id)
        packed = None if in_use is None else await lists.packed_words(self._db, in_use)
        reading = await self._reader.read(upload, packed, progress)
        async with self._servers.locks[server_id]:
            old = await self._slot_for(server_id, name)
            slot = Slot(name, self._db.new_id(), old.version_id if old else None, self._servers[server_id].list_name)
            version = lists.add_version(server_id, slot.version_id, reading.report, reading.packed)
            await self._commit(server_id, name, *version, lists.save_slot(server_id, slot))
        return NamedList(name, slot.version_id, reading.report, in_use=True)

    async def undo_load(self, server_id: int, version_id: int) -> NamedList:
        """Go back to how things stood before a version was loaded. Returns the list now in use."""
        async with self._servers.locks[server_id]:
            slots = await lists.slots(self._db, server_id)
            slot = next((slot for slot in slots.values() if slot.version_id == version_id), None)
            if slot is None or slot.previous_in_use is None:
                raise Refusal("That load can no longer be undone: the list has changed since.")
            if slot.previous_version_id is None:
                change = lists.drop_slot(server_id, slots.pop(slot.name).name)
            else:
                change = lists.save_slot(server_id, Slot(slot.name, slot.previous_version_id, None, None))
            in_use = self._servers[server_id].list_name
            if in_use == slot.name:
                in_use = slot.previous_in_use if slot.previous_in_use in slots else DEFAULT_LIST
            await self._commit(server_id, in_use, change)
            return await self.find(server_id)

    async def use(self, server_id: int, name: str) -> NamedList:
        async with self._servers.locks[server_id]:
            await self._commit(server_id, (await self.find(server_id, name)).name)
            return await self.find(server_id)

    async def remove(self, server_id: int, name: str) -> NamedList:
        """Returns the list now in use."""
        async with self._servers.locks[server_id]:
            found = await self.find(server_id, name)
            if found.version_id is None:
                raise Refusal("The default list comes with Morph, and cannot be removed.")
            in_use = DEFAULT_LIST if found.in_use else self._servers[server_id].list_name
            await self._commit(server_id, in_use, lists.drop_slot(server_id, found.name))
            return await self.find(server_id)

    async def export(self, server_id: int, name: str | None) -> tuple[str, bytes]:
        """A list's name, and its words as a text file."""
        async with self._servers.locks[server_id]:
            found = await self.find(server_id, name)
            packed = None if found.version_id is None else await lists.packed_words(self._db, found.version_id)
        return found.name, await asyncio.to_thread(_as_text, packed)

    async def _slot_for(self, server_id: int, name: str) -> Slot | None:
        slots = await lists.slots(self._db, server_id)
        if name not in slots and len(slots) >= MAX_LISTS:
            raise Refusal(f"This server has {MAX_LISTS} lists, which is the limit. Remove one, or load over its name.")
        return slots.get(name)

    async def _commit(self, server_id: int, in_use: str, *statements: Statement) -> None:
        await self._servers.change(server_id, [*statements, lists.drop_unused_versions(server_id)], list_name=in_use)


def _tidy(name: str) -> str:
    return "-".join(normalise(name).strip().strip('"“”').split())


def _new_name(name: str | None, filename: str) -> str:
    """The name given, or one made from the file's. It is safe as the name of a file too."""
    if name is None:
        made = "-".join(re.findall(r"[^\W_]+", normalise(filename.partition(".")[0])))[:MAX_NAME]
        return made if made not in ("", DEFAULT_LIST) else "words"
    if not re.fullmatch(rf"[^\W_][\w-]{{0,{MAX_NAME - 1}}}", _tidy(name)):
        raise Refusal(f"A list's name is 1 to {MAX_NAME} letters, digits, hyphens or underscores, not {quote(name)}.")
    if _tidy(name) == DEFAULT_LIST:
        raise Refusal("“default” is the name of Morph's own list. Choose another.")
    return _tidy(name)


def _as_text(packed: dict[int, bytes] | None) -> bytes:
    return b"".join(("\n".join(words.tolist()) + "\n").encode() for _, words in unpacked(packed))
