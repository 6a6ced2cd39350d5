"""Starting a game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from bot.game.boards.clued_rungs import deal_of
from bot.game.composed import Composed
from bot.game.dealing import Deal, Dealer
from bot.game.mode import Mode
from bot.game.model import FORGOTTEN, Actor, Game, Vocabulary, is_direct
from bot.game.modes import MODES
from bot.game.outcomes import Started
from bot.game.refusals import GameIsOn, UnequalLengths
from bot.game.requests import Request
from bot.game.settings import Choices
from bot.messages import Text
from bot.refusal import Refusal
from bot.service.community.atlas import Atlases
from bot.service.community.composing import Composer
from bot.service.games.live import LiveGames
from bot.service.games.spoilers import Spoilers
from bot.service.servers import Servers
from bot.service.words.options import GameOptions, Wanted
from bot.service.words.sources import SourceCache
from bot.store import atlas, composed, games, lists
from bot.store.database import Database, Statement
from bot.words.ages import OLDER_WORDS, excluded_tags, other_length
from bot.words.puzzles.fairness import NEAREST_TAKEN, Difficulty
from bot.words.puzzles.source import Flaws, Limits, PuzzleSource
from bot.words.tags import Tag

_DEALS = 4  # at each length, to find a puzzle that is fresh, and gives no other away


@dataclass(frozen=True, slots=True)
class _Dealt:
    deal: Deal
    vocabulary: Vocabulary
    limits: Limits = field(default_factory=Limits)
    composed: Composed | None = None
    clashes: bool = False  # it is much like another live puzzle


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
        composer: Composer,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options
        self._spoilers = guard
        self._atlases = atlases
        self._composer = composer

    async def start(self, actor: Actor, mode: Mode, asked: Request, *, automatic: bool = False) -> Started:
        async with self._servers.locks[actor.server_id]:
            self._servers.check_may_play(actor)
            return await self._start(actor, mode, asked, automatic=automatic)

    async def sequel(self, game: Game, morph: Actor) -> Started | None:
        """The game that follows one that has ended, where the mode or the channel wants one. Harmless to repeat."""
        mode = MODES[game.mode]
        if not mode.has_sequel(game, self._servers.choices(morph).autoplay):
            return None
        async with self._servers.locks[game.server_id]:
            last = await self._live.last(morph.channel_id)  # as stored, since its starter may have been erased
            if last is None or last.id != game.id:
                return Started(last) if last and last.live and last.makes_way else None
            starter_id = FORGOTTEN if (last.server_id, last.starter_id) in self._servers.erasing else last.starter_id
            try:
                return await self._start(replace(morph, player_id=starter_id), mode, mode.again(game), automatic=True)
            except Refusal:  # the list has no more
                return None

    async def _start(self, actor: Actor, mode: Mode, asked: Request, *, automatic: bool) -> Started:
        async with self._place(actor, mode) as current:
            if current and (automatic or not current.makes_way):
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
        usual = Difficulty.EASY if is_gentle else None
        wanted = await self._options.wanted(actor, asked, usual, clued=mode.board.has_clues)
        previous = await games.latest(self._db, actor.channel_id, [mode.name])
        dealt = await self._composed(actor, wanted, mode) or await self._deal(actor, wanted, mode, previous)
        puzzle, chosen, source = dealt.deal.puzzle, wanted.asked.words, await self._sources.source(dealt.vocabulary)
        if chosen and puzzle.end:
            await self._spoilers.check(actor, (puzzle.start, puzzle.end), dealt.vocabulary.rule)
        game = Game(
            id=self._db.new_id(),
            mode=mode.name,
            server_id=actor.server_id,
            channel_id=actor.channel_id if mode.players.in_channel else None,
            starter_id=actor.player_id,
            start=puzzle.start,
            end=puzzle.end,
            par=puzzle.par,
            vocabulary=dealt.vocabulary,
            scored=dealt.deal.scored,
            started_at=actor.now,
            touched_at=actor.now,
            difficulty=None if len(chosen) == 2 else wanted.difficulty,
            left_open=wanted.asked.left_open,
            language=source.graph.lexicon.language,
            automatic=automatic,
            details=dealt.deal.details,
            age=wanted.age,
            author_id=dealt.composed.player_id if dealt.composed else None,
        )
        game = mode.set_up(game, wanted.asked)
        await self._servers.enrol(actor.server_id)
        if current:
            await self._live.save(current, current.dropped(actor.now))
        await self._live.save(None, game, [] if chosen else _records(game, dealt, source))
        self._live.follow(actor, game)
        is_silent = automatic or dealt.composed or len(chosen) == 2
        minds_par = asked.difficulty or not (wanted.theme or is_gentle)
        return Started(game, () if is_silent else _shortfalls(wanted, dealt, bool(minds_par)), first=previous is None)

    async def _composed(self, actor: Actor, wanted: Wanted, mode: Mode) -> _Dealt | None:
        """A member's ladder. One that would give another game away waits until that is over."""
        if not mode.board.has_clues or mode.players.secret:
            return None
        async for written, vocabulary in self._composer.playable(actor, wanted):
            ladder = written.ladder
            if not await self._spoilers.clashes(actor, (ladder.route[0], ladder.route[-1]), vocabulary.rule):
                graph = (await self._sources.source(vocabulary)).graph
                words = vocabulary.allowing(*(word for word in ladder.route if word not in graph))
                return _Dealt(replace(deal_of(ladder, written.title), scored=False), words, composed=written)
        return None

    async def _deal(self, actor: Actor, wanted: Wanted, mode: Mode, previous: Game | None) -> _Dealt:
        wanted = await self._options.reaching_the_theme(actor, wanted) if mode.board.has_clues else wanted
        seen = await atlas.seen_pairs(self._db, wanted.server_id)
        charted, rng = await self._atlases.charted(wanted.server_id), self._options.new_rng()
        recent = await games.recent_pairs(self._db, actor.channel_id, mode.name)
        asked, difficulty, alone = wanted.asked, wanted.difficulty, is_direct(actor.server_id)

        async def deal(
            words: Vocabulary, source: PuzzleSource, length: int, limits: Limits
        ) -> tuple[Flaws, _Dealt] | None:
            source = source.for_readers_of(actor.language)
            dealer = Dealer(source, words, asked, length, difficulty, rng, seen, charted, previous, alone, limits)
            tries = 0
            while dealt := await self._sources.search(source.graph, partial(mode.board.deal, dealer)):
                puzzle, tries = dealt.puzzle, tries + 1
                if asked.words or not puzzle.end:
                    return (), _Dealt(dealt, words, limits)
                clashes = await self._spoilers.clashes(actor, (puzzle.start, puzzle.end), wanted.rule)
                is_stale = clashes or frozenset((puzzle.start, puzzle.end)) in recent
                if is_stale and tries == _DEALS and wanted.age and dealer.difficulty is not Difficulty.EASY:
                    # Children know few long words, and a short fresh ladder is better than one that they have done.
                    dealer, tries = replace(dealer, difficulty=Difficulty.EASY), 0
                elif not is_stale or tries == _DEALS:
                    flaws = await self._sources.search(source.graph, partial(source.flaws, puzzle, difficulty))
                    return (clashes, *flaws), _Dealt(dealt, words, limits, clashes=clashes)
            return None

        dealt = await self._options.find_puzzle(wanted, deal)
        if dealt.clashes:
            await self._spoilers.check(actor, (dealt.deal.puzzle.start, dealt.deal.puzzle.end), wanted.rule)
        return dealt

    async def _needs_gentle_start(self, actor: Actor) -> bool:
        """A server's first puzzle is easy, unless somebody has said otherwise."""
        is_set = (
            "difficulty" in self._servers.chosen(actor) or self._servers.defaults.difficulty != Choices().difficulty
        )
        return not is_set and not await games.any_played(self._db, actor.server_id)


def _records(game: Game, dealt: _Dealt, source: PuzzleSource) -> list[Statement]:
    """What keeps the server from being dealt the same again."""
    pair, theme = (game.start, game.end), game.vocabulary.theme
    if dealt.composed:
        return [composed.drop(dealt.composed)]
    if theme is None:
        return [atlas.see_pair(game.server_id, pair)] * (pair in source.pairs)
    words = (word for word in dealt.deal.route or pair if source.graph.has(word, Tag.THEMED))
    fresh_round = [lists.clear_turns(game.server_id, theme.name)] * (not dealt.limits.avoid)
    return [atlas.see_pair(game.server_id, pair), *fresh_round, *lists.add_turns(game.server_id, theme.name, words)]


def _shortfalls(wanted: Wanted, dealt: _Dealt, minds_par: bool) -> tuple[Text, ...]:
    puzzle, length = dealt.deal.puzzle, wanted.asked.length
    notes = (
        wanted.age
        and length
        and not wanted.theme
        and length != len(puzzle.start)
        and other_length(length, len(puzzle.start)),
        dealt.limits.excluded_tags != excluded_tags(wanted.age) and OLDER_WORDS,
        minds_par and puzzle.end and puzzle.par not in wanted.difficulty.pars and NEAREST_TAKEN,
    )
    return tuple(note for note in notes if isinstance(note, Text))
