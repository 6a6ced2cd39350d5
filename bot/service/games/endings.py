"""Ending a game, going over it, and seeing that its channel is told."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from bot import bundled
from bot.game.model import Actor, Game, Status
from bot.game.modes import Mode
from bot.game.outcomes import Ending
from bot.messages import ENGLISH
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import games, lists, scores
from bot.store.database import Database, Statement
from bot.words.graph.via import solve
from bot.words.puzzles.source import PuzzleSource

Keeper = Callable[[Game, Ending, Sequence[Statement]], Awaitable[Ending]]


class Endings:
    def __init__(self, db: Database, servers: Servers, live: LiveGames, sources: SourceCache) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self.keepers: dict[Mode, Keeper] = {}  # for a mode that keeps records of its own: saves in place of `_keep`

    async def give_up(self, actor: Actor, game_id: int | None = None) -> Ending | Game:
        """The ending; or the game, if this was only a vote."""
        async with self._live.hold(actor, game_id) as game:
            after = game.mode.give_up(game, actor)
            if after.live:
                await self._live.save(game, after)
                return after
            return await self.finish(game, after)

    async def time_up(self, channel_id: int, now: float) -> Ending | None:
        """End the channel's game, if its time has come."""
        async with self._live.channel(channel_id) as game:
            due = game.mode.due(game) if game else None
            if game is None or due is None or now < due:
                return None
            return await self.finish(game, game.ended(Status.ENDED, due))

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
            ending = replace(ending, game=replace(after, par=ending.solution.steps))
        return await self.keepers.get(after.mode, self._keep)(before, ending, also)

    async def announced(self, game: Game) -> None:
        await self._db.write([games.announce(game.id)])
        await self._release_words(game)

    async def unannounced(self) -> list[Game]:
        loaded = [await games.load(self._db, game_id) for game_id in await games.unannounced(self._db)]
        return [game for game in loaded if game]

    async def recall(self, game: Game) -> Ending:
        """The ending of an earlier game, with the server's exceptions as they are now."""
        version_id = game.vocabulary.version_id
        if version_id is not None and not await lists.has_version(self._db, game.server_id, version_id):
            return Ending(game, None)
        words = await self._sources.vocabulary(game.server_id, version_id, game.rule, len(game.start))
        return await self._review(replace(game, vocabulary=replace(words, theme=game.vocabulary.theme)))

    async def _keep(self, before: Game, ending: Ending, also: Sequence[Statement]) -> Ending:
        game = ending.game
        day = self._servers[game.server_id].day(game.ended_at or 0)
        await self._live.save(before, game, [*also, *scores.add(game, day, game.mode.scores(game))])
        return ending

    async def _release_words(self, game: Game) -> None:
        theme = game.vocabulary.theme
        if game.vocabulary.version_id or (theme and theme.version_id):
            async with self._servers.locks[game.server_id]:
                await lists.drop_unused_versions(self._db, game.server_id)

    async def _review(self, game: Game) -> Ending:
        if not game.end:
            return Ending(game, None)
        source, ladder = await self._sources.for_game(game), game.mode.coached(game)
        solution = await asyncio.to_thread(solve, source.graph, game.start, game.end)
        coaching = None
        if ladder and ladder.steps and not (game.status is Status.WON and solution and ladder.steps <= solution.steps):
            coaching = (await self._sources.adviser(game, game.end)).coach(ladder)
        shown = (*(solution.rare if solution else ()), *((coaching and coaching.finish) or ())[1:-1])
        return Ending(game, solution, coaching, await asyncio.to_thread(_glosses, source, shown))


def _glosses(source: PuzzleSource, words: Sequence[str]) -> dict[str, str]:
    """For the rare ones among the words. Empty where there is none to give."""

    def gloss(word: str) -> str:
        found = bundled.define(word) if source.graph.lexicon.language == ENGLISH else None
        return source.clue(word) or (found.gloss if found else "")

    return {word: gloss(word) for word in source.graph.rare_among(words)}
