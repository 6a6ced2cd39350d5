"""Every server's settings, held in memory so that reading a message costs no query."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.config import Config
from bot.game.settings import Settings
from bot.service.memory import Locks
from bot.store import servers
from bot.store.database import Database, Statement
from bot.words.puzzles import Difficulty


class Servers:
    def __init__(self, db: Database, config: Config) -> None:
        self._db = db
        self._config = config
        self._settings: dict[int, Settings] = {}
        self._changing = Locks()
        # Held while a server's words are chosen for a game or changed. Taken before any table's lock.
        self.locks = Locks()

    async def load(self) -> None:
        self._settings = await servers.load_all(self._db)

    def __getitem__(self, server_id: int) -> Settings:
        return self._settings.get(server_id) or Settings(server_id)

    def __contains__(self, server_id: int) -> bool:
        return server_id in self._settings

    def __iter__(self) -> Iterator[Settings]:
        return iter(list(self._settings.values()))

    def prefix(self, server_id: int) -> str:
        settings = self._settings.get(server_id)
        return (settings and settings.prefix) or self._config.discord.prefix

    def length(self, server_id: int) -> int:
        return self[server_id].length or self._config.game.length

    def difficulty(self, server_id: int) -> Difficulty:
        return self[server_id].difficulty or self._config.game.difficulty

    async def change(self, server_id: int, also: Sequence[Statement] = (), **changes: Any) -> None:
        """Save the changed settings, in one transaction with `also`."""
        async with self._changing[server_id]:
            settings = replace(self[server_id], **changes)
            await self._db.write([servers.save(settings), *also], lambda: self._settings.update({server_id: settings}))

    async def enrol(self, server_id: int) -> None:
        """Make the row that all of a server's other data hangs from."""
        if server_id not in self:
            await self.change(server_id)

    def discard(self, server_id: int) -> None:
        self._settings.pop(server_id, None)
