"""Ending a game, going over it, and seeing that its channel is told."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot import bundled
from bot.game.model import Actor, Game, Status
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.messages import ENGLISH
from bot.service.games.daily import Daily
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import games, lists, scores
from bot.store.database import Database, Statement
from bot.words.graph.via import solve
from bot.words.puzzles.source import PuzzleSource


class Endings:
    def __init__(self, db: Database, servers: Servers, live: LiveGames, sources: SourceCache, daily: Daily) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._daily = daily

    async def give_up(self, actor: Actor, game_id: int | None = None) -> Ending | Game:
        """The ending; or the game, if this was only a vote."""
        async with self._live.hold(actor, game_id) as game:
            after = MODES[game.mode].give_up(game, actor)
            if after.live:
                await self._live.save(game, after)
                return after
            return await self.finish(game, after)

    async def time_up(self, game_id: int, now: float) -> Ending | None:
        """End a game, if its time has come."""
        if (seen := await games.load(self._db, game_id)) is None:
            return None
        live = self._live
        async with (
            live.channel(seen.channel_id) if seen.channel_id else live.own_games(seen.server_id, seen.starter_id)
        ):
            game = await games.load(self._db, game_id)
            if game and game.live and game.due_at and now >= game.due_at:
                return await self.finish(game, game.ended(Status.ENDED, game.due_at))
        return None

    async def end_if_untouched(self, channel_id: int, now: float, seconds: float) -> Game | None:
        """End a channel's game if it has no clock, and nobody has touched it for so long."""
        async with self._live.channel(channel_id) as game:
            if game and game.deadline is None and now - game.active_at >= seconds:
                return (await self.finish(game, game.ended(Status.ENDED, now))).game
        return None

    async def abandon(self, channel_id: int, now: float) -> None:
        """End the game of a channel that no longer exists."""
        async with self._live.channel(channel_id) as game:
            if game:
                await self._live.save(game, game.dropped(now))
        if game:
            await self._release_words(game)

    async def finish(self, before: Game, after: Game, also: Sequence[Statement] = ()) -> Ending:
        """Save a game that has just ended. The caller holds it."""
        ending = await self._review(after)
        if ending.solution:  # par differs only if an upgrade changed the bundled list
            ending = replace(ending, game=(after := replace(after, par=ending.solution.steps)))
        if after.number:
            return await self._daily.finish(before, ending, also)
        day = self._servers[after.server_id].day(after.ended_at or 0)
        await self._live.save(before, after, [*also, *scores.add(after, day, MODES[after.mode].scores(after))])
        return ending

    async def announced(self, game: Game) -> None:
        await self._db.write([games.announce(game.id)])
        await self._release_words(game)

    async def unannounced(self, game_id: int) -> Game | None:
        game = await games.load(self._db, game_id)
        return None if game is None or game.announced else game

    async def recall(self, game: Game) -> Ending:
        """The ending of an earlier game, with the server's exceptions as they are now."""
        version_id = game.vocabulary.version_id
        if version_id is not None and not await lists.has_version(self._db, game.server_id, version_id):
            return Ending(game, None)
        words = await self._sources.vocabulary(game.server_id, version_id, game.rule, len(game.start))
        return await self._review(replace(game, vocabulary=replace(words, theme=game.vocabulary.theme)))

    async def _release_words(self, game: Game) -> None:
        theme = game.vocabulary.theme
        if game.vocabulary.version_id or (theme and theme.version_id):
            async with self._servers.locks[game.server_id]:
                await lists.drop_unused_versions(self._db, game.server_id)

    async def _review(self, game: Game) -> Ending:
        mode = MODES[game.mode]
        if not mode.board.target(game, mode.ladder_for(game, game.starter_id)):
            return Ending(game, None)
        source = await self._sources.for_game(game)
        ladder = game.ladders[0] if len(game.ladders) == 1 and not mode.players.compete else None
        solution = await self._sources.search(source.graph, lambda: solve(source.graph, game.start, game.end))
        coaching = None
        if ladder and ladder.steps and not (game.status is Status.WON and solution and ladder.steps <= solution.steps):
            coaching = (await self._sources.adviser(game, game.end)).coach(ladder)
        shown = (*(solution.rare if solution else ()), *((coaching and coaching.finish) or ())[1:-1])
        return Ending(game, solution, coaching, await asyncio.to_thread(_glosses, source, shown) if shown else {})


def _glosses(source: PuzzleSource, words: Sequence[str]) -> dict[str, str]:
    """For the rare ones among the words. Empty where there is none to give."""

    def gloss(word: str) -> str:
        found = bundled.define(word) if source.graph.lexicon.language == ENGLISH else None
        return source.clue(word) or (found.gloss if found else "")

    return {word: gloss(word) for word in source.graph.rare_among(words)}
