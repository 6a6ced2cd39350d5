"""Starting a game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.game.dealing import Deal, Dealer
from bot.game.mode import Mode
from bot.game.model import FORGOTTEN, Actor, Game, Vocabulary, is_direct
from bot.game.modes import MODES
from bot.game.outcomes import Started
from bot.game.refusals import GameIsOn, UnequalLengths
from bot.game.requests import Request
from bot.game.settings import Choices
from bot.refusal import Refusal
from bot.service.community.atlas import Atlases
from bot.service.games.live import LiveGames
from bot.service.games.spoilers import Spoilers
from bot.service.servers import Servers
from bot.service.words.options import GameOptions, Wanted
from bot.service.words.sources import SourceCache
from bot.store import atlas, games
from bot.store.database import Database
from bot.words.puzzles.fairness import NEAREST_TAKEN, Difficulty
from bot.words.puzzles.source import Flaws, PuzzleSource

_DEALS = 4  # at each length, to find a puzzle that gives no other away

Dealt = tuple[Deal, Vocabulary, PuzzleSource]


class Starting:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        sources: SourceCache,
        options: GameOptions,
        guard: Spoilers,
        atlases: Atlases,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options
        self._spoilers = guard
        self._atlases = atlases

    async def start(self, actor: Actor, mode: Mode, asked: Request) -> Started:
        async with self._servers.locks[actor.server_id]:
            self._servers.check_may_play(actor)
            return await self._start(actor, mode, asked, automatic=False)

    async def sequel(self, game: Game, morph: Actor) -> Started | None:
        """The game that follows one that has ended, where the mode or the channel wants one. Harmless to repeat."""
        mode = MODES[game.mode]
        if not mode.has_sequel(game, self._servers.choices(morph).autoplay):
            return None
        async with self._servers.locks[game.server_id]:
            last = await self._live.last(morph.channel_id)  # as stored, since its starter may have been erased
            if last is None or last.id != game.id:
                return Started(last) if last and last.live and last.automatic and not last.history else None
            starter_id = FORGOTTEN if (last.server_id, last.starter_id) in self._servers.erasing else last.starter_id
            try:
                return await self._start(replace(morph, player_id=starter_id), mode, mode.again(game), automatic=True)
            except Refusal:  # the list has no more
                return None

    async def _start(self, actor: Actor, mode: Mode, asked: Request, *, automatic: bool) -> Started:
        async with self._place(actor, mode) as current:
            # A game that Morph started by itself, and that nobody has touched, makes way.
            if current and (automatic or not current.automatic or current.history):
                self._live.follow(actor, current)  # so that the /giveup that is suggested means this game
                raise GameIsOn(current)
            try:
                started = await self._begin(actor, mode, asked, current, automatic)
            except UnequalLengths as refusal:
                refusal.mode_name = mode.name
                raise
        game = started.game
        stopped = game.end and await self._spoilers.stop_scoring(actor, (game.start, game.end), game.rule, but=game.id)
        return replace(started, not_scoring=bool(stopped))

    @asynccontextmanager
    async def _place(self, actor: Actor, mode: Mode) -> AsyncIterator[Game | None]:
        """Hold the place where the game will be, and get the game that is there now."""
        if mode.players.in_channel:
            async with self._live.channel(actor.channel_id) as current:
                yield current
        else:
            async with self._live.own_games(actor.server_id, actor.player_id):
                yield await games.own_game(self._db, actor.server_id, actor.player_id, mode.name)

    async def _begin(self, actor: Actor, mode: Mode, asked: Request, current: Game | None, automatic: bool) -> Started:
        is_gentle = await self._needs_gentle_start(actor)
        wanted = await self._options.wanted(actor, asked, Difficulty.EASY if is_gentle else None)
        previous = await games.latest(self._db, actor.channel_id, [mode.name])
        deal, vocabulary, source = await self._deal(actor, wanted, mode, previous)
        puzzle, chosen = deal.puzzle, wanted.asked.words
        if puzzle.end:
            await self._spoilers.check(actor, (puzzle.start, puzzle.end), wanted.rule)
        game = Game(
            id=self._db.new_id(),
            mode=mode.name,
            server_id=actor.server_id,
            channel_id=actor.channel_id if mode.players.in_channel else None,
            starter_id=actor.player_id,
            start=puzzle.start,
            end=puzzle.end,
            par=puzzle.par,
            vocabulary=vocabulary,
            scored=deal.scored,
            started_at=actor.now,
            touched_at=actor.now,
            difficulty=None if len(chosen) == 2 else wanted.difficulty,
            left_open=wanted.asked.left_open,
            language=source.graph.lexicon.language,
            automatic=automatic,
            details=deal.details,
        )
        game = mode.set_up(game, wanted.asked)
        await self._servers.enrol(actor.server_id)
        if current:
            await self._live.save(current, current.dropped(actor.now))
        is_related = not chosen and (puzzle.start, puzzle.end) in source.pairs
        await self._live.save(None, game, [atlas.see_pair(game.server_id, (game.start, game.end))] * is_related)
        self._live.follow(actor, game)
        is_missed = puzzle.end and len(chosen) < 2 and puzzle.par not in wanted.difficulty.pars
        is_news = is_missed and not automatic and (asked.difficulty or not (wanted.theme or is_gentle))
        return Started(game, (NEAREST_TAKEN,) if is_news else (), first=previous is None)

    async def _deal(self, actor: Actor, wanted: Wanted, mode: Mode, previous: Game | None) -> Dealt:
        seen = await atlas.seen_pairs(self._db, wanted.server_id)
        charted, rng = await self._atlases.charted(wanted.server_id), self._options.new_rng()

        async def deal(vocabulary: Vocabulary, source: PuzzleSource, length: int) -> tuple[Flaws, Dealt] | None:
            dealer = Dealer(
                source,
                vocabulary,
                wanted.asked,
                length,
                wanted.difficulty,
                rng,
                seen,
                charted,
                previous,
                is_direct(actor.server_id),
            )
            tries = 0
            while dealt := await self._sources.search(source.graph, partial(mode.board.deal, dealer)):
                pair, tries = (dealt.puzzle.start, dealt.puzzle.end), tries + 1
                if wanted.asked.words or not dealt.puzzle.end:
                    return (), (dealt, vocabulary, source)
                clashes = await self._spoilers.clashes(actor, pair, wanted.rule)
                if not clashes or tries == _DEALS:
                    flaws = await self._sources.search(source.graph, partial(source.flaws, *pair, wanted.difficulty))
                    return (clashes, *flaws), (dealt, vocabulary, source)
            return None

        return await self._options.find_puzzle(wanted, deal)

    async def _needs_gentle_start(self, actor: Actor) -> bool:
        """A server's first puzzle is easy, unless somebody has said otherwise."""
        is_set = (
            "difficulty" in self._servers.chosen(actor) or self._servers.defaults.difficulty != Choices().difficulty
        )
        return not is_set and not await games.any_played(self._db, actor.server_id)
