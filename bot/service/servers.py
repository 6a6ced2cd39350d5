"""Every server's settings, held in memory so that reading a message costs no query."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.config import Config
from bot.game.model import Actor
from bot.game.settings import Choices, Chosen, Settings
from bot.messages import _
from bot.refusal import Refusal
from bot.service.locks import Locks
from bot.store import servers
from bot.store.database import Database, Statement


class Servers:
    def __init__(self, db: Database, config: Config) -> None:
        self._db = db
        self._prefix = config.discord.prefix
        self.defaults = Choices(config.game.length, config.game.difficulty, config.game.rules.lower())
        self._settings: dict[int, Settings] = {}
        self._changing = Locks()
        # Held while a server's words are chosen for a game or changed. Taken before any channel's lock.
        self.locks = Locks()
        self.erasing: Counter[tuple[int, int]] = Counter()  # the server and member of each `forgetme` under way
        self.on_changed: list[Callable[[Settings], object]] = []

    async def load(self) -> None:
        self._settings = await servers.load_all(self._db)

    def __getitem__(self, server_id: int) -> Settings:
        return self._settings.get(server_id) or Settings(server_id)

    def __contains__(self, server_id: int) -> bool:
        return server_id in self._settings

    def __iter__(self) -> Iterator[Settings]:
        return iter(list(self._settings.values()))

    def prefix(self, server_id: int) -> str:
        return self[server_id].prefix or self._prefix

    def check_may_play(self, actor: Actor) -> None:
        """Called under a lock, before anything is stored in the actor's name."""
        if actor.player_id in self[actor.server_id].barred:
            raise Refusal(_("An admin has barred you from playing here. Ask them if you think that is a mistake."))
        if self.erasing and (actor.server_id, actor.player_id) in self.erasing:
            raise Refusal(_("I am erasing your data, as you asked. Try again in a moment."))

    def chosen(self, actor: Actor) -> Chosen:
        """What admins have chosen for the actor's channel."""
        return self[actor.server_id].chosen_in(actor.channel_id, actor.parent_id)

    def choices(self, actor: Actor) -> Choices:
        chosen = self.chosen(actor)
        return replace(self.defaults, **chosen) if chosen else self.defaults

    async def update(
        self, server_id: int, edit: Callable[[Settings], Settings], also: Sequence[Statement] = ()
    ) -> None:
        """Save the edited settings, in one transaction with `also`."""
        async with self._changing[server_id]:
            after = edit(before := self[server_id])
            statements = [*servers.changes(before, after), *also]
            await self._db.write(statements, lambda: self._settings.update({server_id: after}))
        for listener in self.on_changed:
            listener(after)

    async def change(self, server_id: int, also: Sequence[Statement] = (), **changes: Any) -> None:
        await self.update(server_id, lambda settings: replace(settings, **changes), also)

    async def choose(self, server_id: int, channel_id: int | None, **chosen: object) -> None:
        """For one channel, or with None for the whole server."""
        await self.update(server_id, lambda settings: settings.choosing(channel_id, **chosen))

    async def enrol(self, server_id: int) -> None:
        """Make the row that all of a server's other data hangs from."""
        if server_id not in self:
            await self.change(server_id)

    def discard(self, server_id: int) -> None:
        self._settings.pop(server_id, None)
