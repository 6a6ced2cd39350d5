"""Starting a game in a channel."""

import asyncio
from dataclasses import replace

from bot.game.dealing import Deal, Dealer
from bot.game.model import FORGOTTEN, Actor, Game, Vocabulary
from bot.game.modes import Mode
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
from bot.store import atlas, games
from bot.store.database import Database
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Flaws, PuzzleSource

_DEALS = 4  # at each length, to find a puzzle that gives no other away

Dealt = tuple[Deal, Vocabulary, PuzzleSource]


class Starting:
    def __init__(
        self, db: Database, servers: Servers, live: LiveGames, options: GameOptions, guard: Spoilers, atlases: Atlases
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._options = options
        self._spoilers = guard
        self._atlases = atlases

    async def start(self, actor: Actor, mode: Mode, asked: Request, *, automatic: bool = False) -> Started:
        async with self._servers.locks[actor.server_id]:
            async with self._live.channel(actor.channel_id) as current:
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
            sidelined = game.end and await self._spoilers.sideline(
                actor, (game.start, game.end), game.rule, but=game.id
            )
        return replace(started, sidelined=bool(sidelined))

    async def sequel(self, game: Game, morph: Actor) -> Started | None:
        """The game that follows one that has ended, where the mode or the channel wants one. Harmless to repeat."""
        starter_id = FORGOTTEN if game.starter_id in game.leaving else game.starter_id
        actor = replace(morph, player_id=starter_id)
        if not game.mode.has_sequel(game, self._servers.choices(actor).autoplay):
            return None
        last = await self._live.last(actor.channel_id)
        if last is None or last.id != game.id:
            return Started(last) if last and last.live and last.automatic and not last.history else None
        try:
            return await self.start(actor, game.mode, game.mode.again(game), automatic=True)
        except Refusal:  # someone has started another, or the list has no more
            return None

    async def _begin(self, actor: Actor, mode: Mode, asked: Request, current: Game | None, automatic: bool) -> Started:
        is_gentle = await self._needs_gentle_start(actor)
        order = await self._options.order(actor, asked, Difficulty.EASY if is_gentle else None)
        previous = await games.latest(self._db, actor.channel_id, [mode.name])
        deal, vocabulary, source = await self._deal(actor, order, mode, previous)
        puzzle, chosen = deal.puzzle, order.asked.words
        if puzzle.end:
            await self._spoilers.check(actor, (puzzle.start, puzzle.end), order.rule)
        game = Game(
            id=self._db.new_id(),
            mode=mode,
            server_id=actor.server_id,
            channel_id=actor.channel_id,
            starter_id=actor.player_id,
            start=puzzle.start,
            end=puzzle.end,
            par=puzzle.par,
            vocabulary=vocabulary,
            scored=deal.scored,
            started_at=actor.now,
            touched_at=actor.now,
            difficulty=None if len(chosen) == 2 else order.difficulty,
            left_open=order.asked.left_open,
            language=source.graph.lexicon.language,
            automatic=automatic,
            details=deal.details,
        )
        game = mode.set_up(game, order.asked)
        await self._servers.enrol(actor.server_id)
        if current:
            await self._live.save(current, current.dropped(actor.now))
        is_related = not chosen and (puzzle.start, puzzle.end) in source.pairs
        await self._live.save(None, game, [atlas.see_pair(game.server_id, (game.start, game.end))] * is_related)
        self._live.follow(actor, game)
        is_missed = puzzle.end and len(chosen) < 2 and puzzle.par not in order.difficulty.pars
        is_news = is_missed and not automatic and (asked.difficulty or not (order.theme or is_gentle))
        return Started(game, order.difficulty if is_news else None, first=previous is None)

    async def _deal(self, actor: Actor, order: Wanted, mode: Mode, previous: Game | None) -> Dealt:
        seen = await atlas.seen_pairs(self._db, order.server_id)
        charted, rng = await self._atlases.charted(order.server_id), self._options.new_rng()

        async def deal(vocabulary: Vocabulary, source: PuzzleSource, length: int) -> tuple[Flaws, Dealt] | None:
            dealer = Dealer(source, vocabulary, order.asked, length, order.difficulty, rng, seen, charted, previous)
            tries = 0
            while dealt := await asyncio.to_thread(mode.deal, dealer):
                pair, tries = (dealt.puzzle.start, dealt.puzzle.end), tries + 1
                if order.asked.words or not dealt.puzzle.end:
                    return (), (dealt, vocabulary, source)
                clashes = await self._spoilers.clashes(actor, pair, order.rule)
                if not clashes or tries == _DEALS:
                    flaws = await asyncio.to_thread(source.flaws, *pair, order.difficulty)
                    return (clashes, *flaws), (dealt, vocabulary, source)
            return None

        return await self._options.fill(order, deal)

    async def _needs_gentle_start(self, actor: Actor) -> bool:
        """A server's first puzzle is easy, unless somebody has said otherwise."""
        is_set = (
            "difficulty" in self._servers.chosen(actor) or self._servers.defaults.difficulty != Choices().difficulty
        )
        return not is_set and not await games.any_played(self._db, actor.server_id)
