"""The one check for every command that can show a ladder."""

from dataclasses import replace

from bot.game.model import Actor, Game
from bot.game.spoilers import spoils
from bot.messages import _
from bot.refusal import Refusal
from bot.service.games import daily
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.source import Pair


class Spoilers:
    def __init__(self, servers: Servers, live: LiveGames, sources: SourceCache) -> None:
        self._servers = servers
        self._live = live
        self._sources = sources

    async def check(self, actor: Actor, pair: Pair, rule: MoveRule) -> None:
        """Refuse a pair that would give away a puzzle that others are solving in secret."""
        if await self._shows_daily(actor, pair, rule):
            raise Refusal(_("That would give today's daily puzzle away. Play it with /daily, or try other words."))
        for game in await self._live_games(actor):
            is_here = game.channel_id == actor.channel_id
            if game.mode.secret and (
                (is_here and game.end in pair) or ((is_here or game.scored) and await self._shows(game, pair, rule))
            ):
                raise Refusal(_("That would give the race away. Try again when it has ended."))

    async def clashes(self, actor: Actor, pair: Pair, rule: MoveRule) -> bool:
        """Whether a random puzzle is too like one that still scores, as those of a small theme often are."""
        for game in await self._live_games(actor):
            if game.scored and game.channel_id != actor.channel_id and await self._shows(game, pair, rule):
                return True
        return await self._shows_daily(actor, pair, rule)

    async def sideline(self, actor: Actor, pair: Pair, rule: MoveRule, *, but: int | None = None) -> bool:
        """Someone who has been shown the way scores no more in that game. True if that happens now."""
        stopped = False
        for seen in await self._live_games(actor):
            may_score = not seen.mode.secret and seen.id != but and seen.scores_for(actor.player_id)
            if may_score and await self._shows(seen, pair, rule):
                async with self._live.channel(seen.channel_id or 0) as game:
                    if game and game.id == seen.id:
                        await self._live.save(game, replace(game, sidelined=game.sidelined | {actor.player_id}))
                        stopped = True
        return stopped

    async def fit_to_show(self, actor: Actor, ladders: list[CluedLadder], rule: MoveRule) -> list[CluedLadder]:
        """Those that `check` lets through, each of which then sidelines the actor as `solve` would."""
        shown, refusal = [], None
        for ladder in ladders:
            try:
                await self.check(actor, pair := (ladder.route[0], ladder.route[-1]), rule)
            except Refusal as error:
                refusal = error
            else:
                await self.sideline(actor, pair, rule)
                shown.append(ladder)
        if refusal and not shown:
            raise refusal
        return shown

    async def _live_games(self, actor: Actor) -> list[Game]:
        games = [await self._live.peek(channel_id) for channel_id in self._live.channels_of(actor.server_id)]
        return [game for game in games if game]

    async def _shows_daily(self, actor: Actor, pair: Pair, rule: MoveRule) -> bool:
        today = daily.puzzle(self._servers[actor.server_id].daily_number(actor.now))
        graph = (await self._sources.source(daily.WORDS)).graph
        return today is not None and spoils(pair, rule, (today.start, today.end), graph)

    async def _shows(self, game: Game, pair: Pair, rule: MoveRule) -> bool:
        return game.mode.given_away_by(game, pair, rule, (await self._sources.for_game(game)).graph)
