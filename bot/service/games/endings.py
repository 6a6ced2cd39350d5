"""This module ends games and scores them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from bot.game.model import Actor, Game, Ladder, Status
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.places import FORGOTTEN, Place
from bot.service.community.atlas import Atlases
from bot.service.community.composing import putting_back
from bot.service.directory import Directory
from bot.service.games.daily import Daily
from bot.service.games.live import LiveGames
from bot.service.games.viewing import Viewing
from bot.service.servers import Servers
from bot.store import games, lists, scores
from bot.store.database import Database, Statement
from bot.structs import changed

_MOST_LOOKED_UP = 12  # Discord is asked about so many of a game's winners at most, since each is a request.


class Endings:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        viewing: Viewing,
        daily: Daily,
        directory: Directory,
        atlases: Atlases,
    ) -> None:
        self._atlases = atlases
        self._db = db
        self._servers = servers
        self._live = live
        self._viewing = viewing
        self._daily = daily
        self._directory = directory

    async def finish(
        self, actor: Actor, before: Game, after: Game, also: Sequence[Statement] = (), ladder: Ladder | None = None
    ) -> Ending:
        """Save a game that has just ended, and return its ending as the actor may see it. The caller holds it."""
        solution = await self._viewing.solution(after)
        if after.number:
            after, finish = await self._daily.finish(actor, before, after, also)
            return replace(await self._viewing.review(after, actor, solution), daily=finish)
        if solution:  # Its par differs only if an upgrade changed the bundled list.
            after = changed(after, par=solution.steps)
        after = await self._without_absentees(actor, after)
        ending = await self._viewing.review(after, actor, solution, ladder)
        day = self._servers[after.place].day(after.ended_at or 0)
        earned = scores.add(after, day, MODES[after.mode].scores(after))
        await self._live.save(before, after, [*also, *earned, *self._secret_words_charted(after)])
        return ending

    def _secret_words_charted(self, game: Game) -> list[Statement]:
        statements: list[Statement] = []
        for move in game.history if MODES[game.mode].players.secret else ():
            if not move.undone:
                finder_id = FORGOTTEN if move.player_id in game.leaving else move.player_id
                statements += self._atlases.charting_from(game.place, [move.word], finder_id, game.ended_at or 0)
        return statements

    async def time_up(self, game_id: int, now: float) -> Game | None:
        """End a game if its time has come, and return it."""
        if (seen := await games.load(self._db, game_id)) is None:
            return None
        async with self._live.channel(seen.channel_id) if seen.channel_id else self._live.own_games(seen.starter_id):
            game = await games.load(self._db, game_id)
            if game and game.live and game.due_at and now >= game.due_at:
                morph = self._servers.morph_at(game.place, game.channel_id or 0, now)
                await self.finish(morph, game, game.ended(Status.ENDED, game.due_at))
                return game
        return None

    async def end_if_untouched(self, morph: Actor, seconds: float) -> None:
        """End a channel's game if it has no clock, and nobody has touched it for so long."""
        async with self._live.channel(morph.channel_id) as game:
            if game and game.author_id and game.is_unplayed:
                return  # An ending would show the answers of a member's ladder that nobody has tried.
            if game and game.deadline is None and morph.now - game.active_at >= seconds:
                await self.finish(morph, game, game.ended(Status.ENDED, morph.now))

    async def abandon(self, channel_id: int, now: float) -> None:
        """End the game of a channel that no longer exists."""
        async with self._live.channel(channel_id) as game:
            if game:
                await self._live.save(game, game.dropped(now), putting_back(game))
        if game:
            await self.release_words(game.place)

    async def release_words(self, place: Place) -> None:
        """Delete any list or theme that was kept only for a game which is now over."""
        async with self._servers.locks[place]:
            await lists.drop_unused_versions(self._db, place.id)

    async def _without_absentees(self, actor: Actor, game: Game) -> Game:
        """Disqualify the players who are barred, and any who would beat others but have left."""
        game = changed(game, disqualified=self._servers[game.place].barred_players & game.players)
        mode, known = MODES[game.mode], {actor.player_id, FORGOTTEN}
        room = len(known) + _MOST_LOOKED_UP
        while asked := [each for each in mode.prize_winners(game) if each not in known][: room - len(known)]:
            known.update(asked)
            answers = await asyncio.gather(*(self._directory.has_left(game.place, each) for each in asked))
            game = changed(game, disqualified=game.disqualified.union(compress(asked, answers)))
        return game
