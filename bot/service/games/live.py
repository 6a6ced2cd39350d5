"""This module holds the games being played. Each channel has a lock, and so has each player for games of their own."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from cachetools import LRUCache

from bot.game.model import Actor, Game
from bot.game.modes import MODES
from bot.game.places import Place, player_with
from bot.game.refusals import GameOver, NoGame, WhichGame
from bot.service.events import Events, GameChanged, GameEnded, GameStarted
from bot.service.locks import Locks
from bot.service.servers import Servers
from bot.store import dailies, erasure, games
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
    """Only the service uses this class, since it hands out whole games. A front end asks `Viewing` for a view."""

    def __init__(self, db: Database, servers: Servers, events: Events) -> None:
        self._db = db
        self._servers = servers
        self._events = events
        self._locks = Locks()
        # A channel's entry changes only under that channel's lock.
        self._cache: LRUCache[int, Game] = LRUCache(_CACHE_BYTES, _weight)
        # A game in no channel is kept under its id, once it has been saved.
        self._own_cache: LRUCache[int, Game] = LRUCache(_CACHE_BYTES, _weight)
        self._last_played: LRUCache[tuple[int, int], int] = LRUCache(_PLAYERS_FOLLOWED)  # Each player has a game here.
        self.by_channel: dict[int, LiveGame] = {}

    async def load(self) -> None:
        self.by_channel = await games.live_by_channel(self._db)

    def follow(self, actor: Actor, game: Game) -> None:
        """Note which game a player last turned to."""
        self._last_played[actor.place.id, actor.player_id] = game.id

    async def peek(self, channel_id: int) -> Game | None:
        """Return a channel's live game, which may change while it is looked at."""
        live = self.by_channel.get(channel_id)
        return live and (self._cache.get(channel_id) or await games.load(self._db, live.id))

    async def peek_at(self, actor: Actor) -> Game | None:
        """Return the live game of the actor's channel, if that channel is in the actor's place."""
        return _if_in(actor.place, await self.peek(actor.channel_id))

    async def last(self, actor: Actor) -> Game | None:
        """Return the latest game of the actor's channel, live or not."""
        return _if_in(actor.place, await games.latest(self._db, actor.channel_id, MODES))

    async def find(self, actor: Actor, game_id: int) -> Game | None:
        """Return the game with this id, live or not, if it is the actor's own or their channel's."""
        if (live := self.by_channel.get(actor.channel_id)) and live.id == game_id:
            return await self.peek_at(actor)
        if (game := await games.load(self._db, game_id)) is None:
            return None
        if game.channel_id:  # A member's own place has one channel under two ids, Discord's and Morph's.
            is_here = game.channel_id == actor.channel_id or not actor.place.has_company
            return _if_in(actor.place, game) if is_here else None
        return game if game.starter_id == actor.player_id and (game.number or game.place == actor.place) else None

    def channels_of(self, place: Place) -> list[int]:
        return [channel_id for channel_id, live in self.by_channel.items() if live.place.id == place.id]

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator[Game | None]:
        """Hold a channel, and yield its live game."""
        async with self._locks[channel_id]:
            yield await self._held(channel_id)

    @asynccontextmanager
    async def own_games(self, player_id: int) -> AsyncIterator[None]:
        """Hold the games that a player has in no channel, in every place."""
        async with self._locks[player_with(player_id)]:
            yield

    @asynccontextmanager
    async def hold(
        self, actor: Actor, game_id: int | None = None, *, ask_which_game: bool = False
    ) -> AsyncIterator[Game]:
        """Hold the live game with this id, or else the one that the actor means. Refuse if its time is up.

        With `ask_which_game`, an action that could mean either of two games is refused with `WhichGame`.
        """
        live = self.by_channel.get(actor.channel_id)
        if game_id is None and (actor.can_reply_privately or live is None):
            game_id = await self._own_game_meant(actor, ask_which_game)
            live = self.by_channel.get(actor.channel_id)
        own_id = None if live and live.id == game_id else game_id
        async with self._locks[actor.player if own_id else actor.channel_id]:
            if own_id:
                game = await self._own_game(actor, own_id)
            else:
                game = _if_in(actor.place, await self._held(actor.channel_id))
            if game is None or game_id not in (None, game.id):
                named = await (self.find(actor, game_id) if game_id else self._just_ended(actor))
                raise GameOver(named, actor.now) if named or game_id else NoGame
            if game.due_at and actor.now >= game.due_at:
                raise GameOver(game, actor.now)
            self._servers.check_may_play(actor)
            self.follow(actor, game)
            yield game

    @asynccontextmanager
    async def whole_server(self, place: Place) -> AsyncIterator[list[Game]]:
        """Hold every live channel game of a place, with none starting, for a change that reaches into them all.

        The games are read from the database again afterwards.
        """
        async with self._servers.locks[place], AsyncExitStack() as stack:
            channels = self.channels_of(place)
            held = [await stack.enter_async_context(self.channel(channel_id)) for channel_id in channels]
            for channel_id in channels:
                stack.callback(self._cache.pop, channel_id, None)
            yield [game for game in held if game]

    async def save(self, before: Game | None, after: Game, also: Sequence[Statement] = ()) -> None:
        statements = [*games.changes(before, after), *also]
        for player_id in () if after.live else after.leaving:
            statements += erasure.forget_in_games([after.id], player_id)
        await self._db.write(statements, lambda: self._saved(before, after))

    def note_erasure(self) -> None:
        """Read the games that are in no channel from the database again, since some may have been deleted."""
        self._own_cache.clear()

    def _saved(self, before: Game | None, game: Game) -> None:
        if game.channel_id and game.live:
            self._cache[game.channel_id] = game
            if before is None:
                self.by_channel[game.channel_id] = LiveGame(game.id, game.place, game.mode, game.start, game.end)
        elif game.channel_id:
            del self.by_channel[game.channel_id]
            self._cache.pop(game.channel_id, None)
        elif game.live:
            self._own_cache[game.id] = game
        else:
            self._own_cache.pop(game.id, None)
        kind = GameStarted if before is None else GameChanged if game.live else GameEnded
        self._events.publish(kind(game.summary, game.due_at if game.live else None))

    async def _held(self, channel_id: int) -> Game | None:
        game = self._cache.get(channel_id)
        if game is None and (game := await self.peek(channel_id)):
            self._cache[channel_id] = game
        return game

    async def _own_game(self, actor: Actor, game_id: int) -> Game | None:
        """Return the actor's own live game, if it began in their place or has been opened there."""
        game = self._own_cache.get(game_id) or await games.load(self._db, game_id)
        if not (game and game.live and game.channel_id is None and game.starter_id == actor.player_id):
            return None
        if game.place == actor.place:
            return game
        opened_in = await dailies.openings(self._db, actor.player_id, game.mode, game.number or 0)
        return game if actor.place.id in opened_in else None

    async def _own_game_meant(self, actor: Actor, ask_which_game: bool) -> int | None:
        """Return the actor's own game if the channel has none, or if they turned to it more lately."""
        own = await games.own_game(self._db, actor.place.id, actor.player_id)
        if own is None:
            return None
        here, is_recent = await self.peek_at(actor), actor.now - own.active_at <= RECENT_SECONDS
        rival = here or await self._just_ended(actor)
        if rival is None:
            return own.id if is_recent or actor.can_reply_privately else None
        moved_at = max((move.played_at for move in rival.history if move.player_id == actor.player_id), default=0)
        last_played = self._last_played.get((actor.place.id, actor.player_id))
        if not is_recent or (last_played == rival.id if last_played else moved_at > own.active_at):
            return None
        if ask_which_game and here and not any(ladder.history or ladder.hints for ladder in own.ladders):
            if actor.player_id in here.players:
                return None  # Opening a game is not playing it.
            raise WhichGame(own, here)
        return own.id

    async def _just_ended(self, actor: Actor) -> Game | None:
        """Return the channel's last game, if it was one whose players could not see it end from their own boards."""
        last = await self.last(actor)
        is_recent = last and actor.now - (last.ended_at or 0) <= RECENT_SECONDS
        return last if last and is_recent and MODES[last.mode].players.secret else None


def _if_in(place: Place, game: Game | None) -> Game | None:
    return game if game and game.place.id == place.id else None
