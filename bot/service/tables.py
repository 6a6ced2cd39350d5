"""Where games are played. A table is a channel, or one member's place for dailies, and each has a lock."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from bot.game.model import Actor, Game, Mode
from bot.game.refusals import GameOver, NoGame
from bot.service.memory import Cache, Locks
from bot.service.servers import Servers
from bot.store import games, lists
from bot.store.database import Database, Statement
from bot.store.games import LiveGame
from bot.words.limits import MB


class Tables:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers
        self._locks = Locks()
        self._cache: Cache[Game] = Cache(8 * MB)  # by channel; only touched under that channel's lock
        self.live: dict[int, LiveGame] = {}  # by channel

    async def load(self) -> None:
        self.live = await games.live_by_channel(self._db)

    def daily_lock(self, actor: Actor) -> AbstractAsyncContextManager[None]:
        return self._locks[actor.server_id, actor.player_id]

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator[Game | None]:
        """Hold a channel, and get its live game."""
        async with self._locks[channel_id]:
            game = self._cache.get(channel_id)
            if (
                game is None
                and channel_id in self.live
                and (game := await games.load(self._db, self.live[channel_id].id))
            ):
                self._remember(game)
            yield game

    @asynccontextmanager
    async def hold(self, actor: Actor, game_id: int | None = None) -> AsyncIterator[Game]:
        """Hold the live game of the actor's channel, or the one that a button names."""
        live = self.live.get(actor.channel_id)
        if game_id is None or (live and live.id == game_id):
            async with self.channel(actor.channel_id) as game:
                if game is None or game_id not in (None, game.id):
                    raise NoGame if game_id is None else GameOver
                yield game
        else:
            async with self.daily_lock(actor):
                game = await games.load(self._db, game_id)
                mine = (Mode.DAILY, actor.server_id, actor.player_id)
                if game is None or not game.live or (game.mode, game.server_id, game.starter_id) != mine:
                    raise GameOver
                yield game

    @asynccontextmanager
    async def whole_server(self, server_id: int) -> AsyncIterator[list[Game]]:
        """Hold every live channel game of a server, with none starting, for a change that reaches into them all.

        They are read from the database again afterwards.
        """
        async with self._servers.locks[server_id], AsyncExitStack() as stack:
            channels = [channel_id for channel_id, live in self.live.items() if live.server_id == server_id]
            held = [await stack.enter_async_context(self.channel(channel_id)) for channel_id in channels]
            for channel_id in channels:
                stack.callback(self._cache.drop, channel_id)
            yield [game for game in held if game]

    async def save(self, before: Game | None, after: Game, also: Sequence[Statement] = ()) -> None:
        statements = [*games.changes(before, after), *also]
        if not after.live and after.vocabulary.version_id is not None:
            statements.append(lists.drop_unused_versions(after.server_id))
        await self._db.write(statements, lambda: self._remember(after))

    def _remember(self, game: Game) -> None:
        if game.channel_id is None:
            return
        if game.live:
            self.live[game.channel_id] = LiveGame(game.id, game.server_id, game.deadline)
            pieces = sum(len(ladder.history) + 1 for ladder in game.ladders)
            pieces += len(game.vocabulary.added) + len(game.vocabulary.removed)
            self._cache.put(game.channel_id, game, 1500 + 200 * pieces)
        else:
            del self.live[game.channel_id]
            self._cache.drop(game.channel_id)
