"""The games being played. Each channel has a lock, and so has each member's place for games of their own."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from cachetools import LRUCache

from bot.game.model import Actor, Game
from bot.game.modes import MODES
from bot.game.refusals import GameOver, NoGame, WhichGame
from bot.service.locks import Locks
from bot.service.servers import Servers
from bot.store import erasure, games
from bot.store.database import Database, Statement
from bot.store.games import LiveGame
from bot.words.limits import MB

RECENT_SECONDS = 10 * 60
_CACHE_BYTES = 8 * MB
_PLAYERS_FOLLOWED = 5000


def _weight(game: Game) -> int:
    pieces = len(game.vocabulary.added) + len(game.vocabulary.removed)
    for ladder in game.ladders:
        pieces += len(ladder.history) + 1
    return min(1500 + 200 * pieces, _CACHE_BYTES // 2)


class LiveGames:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers
        self._locks = Locks()
        # By channel, and only changed under that channel's lock.
        self._cache: LRUCache[int, Game] = LRUCache(_CACHE_BYTES, _weight)
        self._last_played: LRUCache[tuple[int, int], int] = LRUCache(_PLAYERS_FOLLOWED)  # each member's game
        self.by_channel: dict[int, LiveGame] = {}
        self.on_due_changed: list[Callable[[Game], object]] = []  # when a game starts, ends or gets a new time

    async def load(self) -> None:
        self.by_channel = await games.live_by_channel(self._db)

    def follow(self, actor: Actor, game: Game) -> None:
        """Note which game a member last turned to."""
        self._last_played[actor.server_id, actor.player_id] = game.id

    async def peek(self, channel_id: int) -> Game | None:
        """A channel's live game, which may change while it is looked at."""
        live = self.by_channel.get(channel_id)
        return live and (self._cache.get(channel_id) or await games.load(self._db, live.id))

    async def last(self, channel_id: int) -> Game | None:
        return await games.latest(self._db, channel_id, MODES)

    def channels_of(self, server_id: int) -> list[int]:
        return [channel_id for channel_id, live in self.by_channel.items() if live.server_id == server_id]

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator[Game | None]:
        """Hold a channel, and get its live game."""
        async with self._locks[channel_id]:
            yield await self._held(channel_id)

    @asynccontextmanager
    async def own_games(self, server_id: int, player_id: int) -> AsyncIterator[None]:
        """Hold the games that a member has in no channel."""
        async with self._locks[server_id, player_id]:
            yield

    @asynccontextmanager
    async def hold(self, actor: Actor, game_id: int | None = None, *, costly: bool = False) -> AsyncIterator[Game]:
        """Hold the live game that a button names, or else the one that the actor means. Its time must not be up.

        A `costly` action is refused with `WhichGame` where it could mean either of two.
        """
        live = self.by_channel.get(actor.channel_id)
        if game_id is None and (actor.can_reply_privately or live is None):
            game_id = await self._own_game_meant(actor, costly)
            live = self.by_channel.get(actor.channel_id)
        own_id = None if live and live.id == game_id else game_id
        async with self._locks[(actor.server_id, actor.player_id) if own_id else actor.channel_id]:
            game = await (self._own_game(actor, own_id) if own_id else self._held(actor.channel_id))
            if game is None or game_id not in (None, game.id):
                named = await (games.load(self._db, game_id) if game_id else self._just_ended(actor))
                raise GameOver(named, actor.now) if named or game_id else NoGame
            if game.due_at and actor.now >= game.due_at:
                raise GameOver(game, actor.now)
            self._servers.check_may_play(actor)
            self.follow(actor, game)
            yield game

    @asynccontextmanager
    async def whole_server(self, server_id: int) -> AsyncIterator[list[Game]]:
        """Hold every live channel game of a server, with none starting, for a change that reaches into them all.

        They are read from the database again afterwards.
        """
        async with self._servers.locks[server_id], AsyncExitStack() as stack:
            channels = self.channels_of(server_id)
            held = [await stack.enter_async_context(self.channel(channel_id)) for channel_id in channels]
            for channel_id in channels:
                stack.callback(self._cache.pop, channel_id, None)
            yield [game for game in held if game]

    async def save(self, before: Game | None, after: Game, also: Sequence[Statement] = ()) -> None:
        statements = [*games.changes(before, after), *also]
        for player_id in () if after.live else after.leaving:
            statements += erasure.forget_in_games([after.id], player_id)
        await self._db.write(statements, lambda: self._saved(before, after))

    def _saved(self, before: Game | None, game: Game) -> None:
        if game.channel_id and game.live:
            self._cache[game.channel_id] = game
            if before is None:
                self.by_channel[game.channel_id] = LiveGame(game.id, game.server_id, game.mode, game.start, game.end)
        elif game.channel_id:
            del self.by_channel[game.channel_id]
            self._cache.pop(game.channel_id, None)
        if before is None or before.due_at != game.due_at or not game.live:
            for listener in self.on_due_changed:
                listener(game)

    async def _held(self, channel_id: int) -> Game | None:
        game = self._cache.get(channel_id)
        if game is None and (game := await self.peek(channel_id)):
            self._cache[channel_id] = game
        return game

    async def _own_game(self, actor: Actor, game_id: int) -> Game | None:
        game, theirs = await games.load(self._db, game_id), (None, actor.server_id, actor.player_id)
        return game if game and game.live and (game.channel_id, game.server_id, game.starter_id) == theirs else None

    async def _own_game_meant(self, actor: Actor, costly: bool) -> int | None:
        """Their own game, if the channel has none; or if they turned to it lately, and after the channel's."""
        own = await games.own_game(self._db, actor.server_id, actor.player_id)
        if own is None:
            return None
        here, is_recent = await self.peek(actor.channel_id), actor.now - own.active_at <= RECENT_SECONDS
        rival = here or await self._just_ended(actor)
        if rival is None:
            return own.id if is_recent or actor.can_reply_privately else None
        moved_at = max((move.played_at for move in rival.history if move.player_id == actor.player_id), default=0)
        last_played = self._last_played.get((actor.server_id, actor.player_id))
        if not is_recent or (last_played == rival.id if last_played else moved_at > own.active_at):
            return None
        if costly and here and not any(ladder.history or ladder.hints for ladder in own.ladders):
            if actor.player_id in here.players:
                return None  # opening a game is not playing it
            raise WhichGame(own, here)
        return own.id

    async def _just_ended(self, actor: Actor) -> Game | None:
        """The channel's last game, if it was one whose players could not see it end from their private boards."""
        last = await self.last(actor.channel_id)
        is_recent = last and actor.now - (last.ended_at or 0) <= RECENT_SECONDS
        return last if last and is_recent and MODES[last.mode].players.secret else None
