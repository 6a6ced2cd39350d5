"""A front end asks here what a viewer may see of a game. Nothing in this module changes anything."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot import bundled
from bot.game.advice import Advice
from bot.game.model import Actor, Game, Ladder, Status
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.places import Place
from bot.game.refusals import GameOver, NoGame
from bot.game.viewing import view_of
from bot.game.views import GameView
from bot.messages import ENGLISH
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.language_lists import is_shared
from bot.service.words.sources import SourceCache
from bot.store import lists
from bot.store.database import Database
from bot.structs import changed
from bot.words.graph.via import Solution, solve
from bot.words.puzzles.source import PuzzleSource


class Viewing:
    def __init__(self, db: Database, servers: Servers, live: LiveGames, sources: SourceCache) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources

    def has_live_game(self, channel_id: int) -> bool:
        return channel_id in self._live.by_channel

    def live_channels(self, place: Place | None = None) -> dict[int, Place]:
        """Return the channels that have a live game, each with its place."""
        return {channel: live.place for channel, live in self._live.by_channel.items() if place in (None, live.place)}

    async def view(self, viewer: Actor, game_id: int | None = None) -> GameView:
        """Return the viewer's view of a game, live or over. With no id, it is their channel's latest."""
        return await self.of(await self._find(viewer, game_id), viewer)

    async def ending(self, viewer: Actor, game_id: int | None = None) -> Ending:
        """Return how a game ended, with the place's words as they are now. Refuse while it is live."""
        game = await self._find(viewer, game_id)
        if game.live:
            raise NoGame
        version_id = game.vocabulary.version_id
        if (
            version_id
            and not is_shared(version_id)
            and not await lists.has_version(self._db, game.place.id, version_id)
        ):
            return await self.review(game, viewer, None)
        if game.announced and not game.number:  # Its exceptions were dropped once its ending had been told.
            words = await self._sources.vocabulary(game.place.id, version_id, game.rule, len(game.start))
            game = changed(game, vocabulary=changed(words, theme=game.vocabulary.theme))
        return await self.review(game, viewer, await self.solution(game))

    async def of(
        self, game: Game, viewer: Actor, ladder: Ladder | None = None, advice: Advice | None = None
    ) -> GameView:
        """Return the view of a game that the service holds."""
        mode = MODES[game.mode]
        if game.live and mode.players.compete and (barred := self._servers[game.place].barred_players):
            game = changed(game, disqualified=barred)
        if advice is None and game.live and (viewer.can_reply_privately or not mode.players.secret):
            own = ladder or mode.ladder_for(game, viewer.player_id)
            if own.hints:
                source = (await self._sources.for_game(game)).for_readers_of(viewer.language)
                advice = mode.board.last_hint(game, own, source)
        return view_of(mode, game, viewer, ladder=ladder, advice=advice)

    async def solution(self, game: Game) -> Solution | None:
        mode = MODES[game.mode]
        if not mode.board.target(game, mode.ladder_for(game, game.starter_id)):
            return None
        graph = (await self._sources.for_game(game)).graph
        return await self._sources.search(graph, lambda: solve(graph, game.start, game.end))

    async def review(
        self, game: Game, viewer: Actor, solution: Solution | None, ladder: Ladder | None = None
    ) -> Ending:
        """Go over a game that has ended: its points, and what its players could have done better."""
        mode = MODES[game.mode]
        ending = Ending(
            await self.of(game, viewer, ladder),
            solution,
            points=mode.points(game),
            cut_short=game.scored and game.ended_by_id in game.not_scoring,
            again=None if mode.has_sequel(game, autoplay=False) else str(mode.again(game)),
        )
        if solution is None:
            return ending
        only = game.ladders[0] if len(game.ladders) == 1 and not mode.players.compete else None
        coaching = None
        if only and only.steps and not (game.status is Status.WON and only.steps <= solution.steps):
            coaching = (await self._sources.adviser(game, game.end)).coach(only)
        shown = (*solution.rare, *((coaching and coaching.finish) or ())[1:-1])
        glosses = await asyncio.to_thread(_glosses, await self._sources.for_game(game), shown) if shown else {}
        return replace(ending, coaching=coaching, glosses=glosses)

    async def _find(self, viewer: Actor, game_id: int | None) -> Game:
        if game_id is None:
            game = await self._live.peek_at(viewer) or await self._live.last(viewer)
        else:
            game = await self._live.find(viewer, game_id)
        if game is None or not (game.channel_id or viewer.can_reply_privately):
            raise NoGame if game_id is None else GameOver(None, viewer.now)
        return game


def _glosses(source: PuzzleSource, words: Sequence[str]) -> dict[str, str]:
    """Return a gloss for each rare word among these. It is empty where there is none to give."""

    def gloss(word: str) -> str:
        found = bundled.define(word) if source.graph.lexicon.language == ENGLISH else None
        return source.clue(word) or (found.gloss if found else "")

    return {word: gloss(word) for word in source.graph.rare_among(words)}
