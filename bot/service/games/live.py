"""The games being played. Each channel has a lock, and so has each member's place for games of their own."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from bot.game.model import Actor, Game
from bot.game.modes import MODES, Mode
from bot.game.refusals import NoGame
from bot.service.locks import Cache, Locks
from bot.service.servers import Servers
from bot.store import erasure, games
from bot.store.database import Database, Statement
from bot.store.games import LiveGame
from bot.words.limits import MB

RECENT_SECONDS = 10 * 60
_PLAYERS_FOLLOWED = 5000


class LiveGames:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers
        self._locks = Locks()
        self._cache: Cache[Game] = Cache(8 * MB)  # by channel; only changed under that channel's lock
        self._last_played: Cache[int] = Cache(_PLAYERS_FOLLOWED)  # each member's game
        self.by_channel: dict[int, LiveGame] = {}

    async def load(self) -> None:
        self.by_channel = await games.live_by_channel(self._db)

    def own_lock(self, actor: Actor) -> AbstractAsyncContextManager[None]:
        return self._locks[actor.server_id, actor.player_id]

    def follow(self, actor: Actor, game: Game) -> None:
        """Note which game a member last turned to."""
        self._last_played.put((actor.server_id, actor.player_id), game.id, 1)

    async def peek(self, channel_id: int) -> Game | None:
        """A channel's live game, which may change while it is looked at."""
        live = self.by_channel.get(channel_id)
        return live and (self._cache.get(channel_id) or await games.load(self._db, live.id))

    async def peek_meant(self, actor: Actor) -> Game | None:
        """The game that `hold` would give."""
        own_id = await self._own_game_meant(actor)
        return await (games.load(self._db, own_id) if own_id else self.peek(actor.channel_id))

    def channels_of(self, server_id: int) -> list[int]:
        return [channel_id for channel_id, live in self.by_channel.items() if live.server_id == server_id]

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator[Game | None]:
        """Hold a channel, and get its live game."""
        async with self._locks[channel_id]:
            game = self._cache.get(channel_id)
            if game is None and (game := await self.peek(channel_id)):
                self._remember(game)
            yield game

    @asynccontextmanager
    async def hold(self, actor: Actor, game_id: int | None = None) -> AsyncIterator[Game]:
        """Hold the live game that a button names, or else the one that the actor most likely means."""
        game_id = game_id or await self._own_game_meant(actor)
        live = self.by_channel.get(actor.channel_id)
        if game_id is None or (live and live.id == game_id):
            async with self.channel(actor.channel_id) as game:
                if game and game_id in (None, game.id):
                    self.follow(actor, game)
                    yield game
                    return
            raise await self._no_game(actor, game_id)
        async with self.own_lock(actor):
            game = await games.load(self._db, game_id)
            mine = None, actor.server_id, actor.player_id
            if game is None or not game.live or (game.channel_id, game.server_id, game.starter_id) != mine:
                raise await self._no_game(actor, game_id)
            self.follow(actor, game)
            yield game

    async def _own_game_meant(self, actor: Actor) -> int | None:
        """Their own game, if the channel has none; or if they played it lately, and after the channel's."""
        here = await self.peek(actor.channel_id)
        if here and not actor.can_reply_privately:
            return None
        own = await games.own_game(self._db, actor.server_id, actor.player_id)
        if own is None:
            return None
        is_recent = actor.now - own.active_at <= RECENT_SECONDS
        rival = here or await self._just_ended(actor)
        if rival is None:
            return own.id if is_recent or actor.can_reply_privately else None
        if last_played := self._last_played.get((actor.server_id, actor.player_id)):
            is_later = last_played != rival.id
        else:
            is_later = all(
                move.played_at <= own.active_at for move in rival.history if move.player_id == own.starter_id
            )
        return own.id if is_recent and is_later else None

    async def _just_ended(self, actor: Actor) -> Game | None:
        """The channel's last game, if it was one whose players could not see it end from their private boards."""
        last = await self.last(actor.channel_id)
        return last if last and last.mode.secret and actor.now - (last.ended_at or 0) <= RECENT_SECONDS else None

    async def _no_game(self, actor: Actor, game_id: int | None) -> NoGame:
        if game_id is None:
            last = await self._just_ended(actor)
            return NoGame(last.mode.over if last else None)
        named = await games.load(self._db, game_id)
        return NoGame((named.mode if named else Mode).over)

    async def last(self, channel_id: int) -> Game | None:
        return await games.latest(self._db, channel_id, MODES)

    @asynccontextmanager
    async def whole_server(self, server_id: int) -> AsyncIterator[list[Game]]:
        """Hold every live channel game of a server, with none starting, for a change that reaches into them all.

        They are read from the database again afterwards.
        """
        async with self._servers.locks[server_id], AsyncExitStack() as stack:
            channels = self.channels_of(server_id)
            held = [await stack.enter_async_context(self.channel(channel_id)) for channel_id in channels]
            for channel_id in channels:
                stack.callback(self._cache.drop, channel_id)
            yield [game for game in held if game]

    async def save(self, before: Game | None, after: Game, also: Sequence[Statement] = ()) -> None:
        statements = [*games.changes(before, after), *also]
        for player_id in () if after.live else after.leaving:
            statements += erasure.forget_in_games([after.id], player_id)
        await self._db.write(statements, lambda: self._remember(after))

    def _remember(self, game: Game) -> None:
        if game.channel_id is None:
            return
        if game.live:
            self.by_channel[game.channel_id] = LiveGame(game.id, game.server_id, game.mode.due(game))
            pieces = sum(len(ladder.history) + 1 for ladder in game.ladders)
            pieces += len(game.vocabulary.added) + len(game.vocabulary.removed)
            self._cache.put(game.channel_id, game, 1500 + 200 * pieces)
        else:
            del self.by_channel[game.channel_id]
            self._cache.drop(game.channel_id)
