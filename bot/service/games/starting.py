"""This module starts games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from bot.game.boards.clued_rungs import deal_of
from bot.game.composed import Composed
from bot.game.dealing import Deal, Dealer
from bot.game.mode import Mode
from bot.game.model import Actor, Game, Vocabulary
from bot.game.modes import MODES
from bot.game.outcomes import Started
from bot.game.places import FORGOTTEN, MORPH, player_with
from bot.game.refusals import GameIsOn, NeedsServer, NoGame, TooManyStarts, UnequalLengths
from bot.game.requests import NO_THEME, Request
from bot.game.settings import DIFFICULTY
from bot.messages import Text
from bot.service.community.atlas import Atlases
from bot.service.community.composing import Composer, putting_back
from bot.service.directory import Directory
from bot.service.games.live import LiveGames
from bot.service.games.spoilers import Spoilers
from bot.service.games.viewing import Viewing
from bot.service.rate_limits import RateLimit
from bot.service.servers import Servers
from bot.service.words.options import GameOptions, PuzzleChoices
from bot.service.words.sources import SourceCache
from bot.store import atlas, composed, games, lists
from bot.store.database import Database, Statement
from bot.structs import changed
from bot.words.ages import OLDER_WORDS, excluded_tags, other_length
from bot.words.puzzles.fairness import NEAREST_TAKEN, Difficulty
from bot.words.puzzles.source import Flaws, Limits, PuzzleSource
from bot.words.tags import Tag

_DEALS = 4  # Morph deals so often at each length, to find a puzzle that is fresh and gives no other away.


_GAMES_REMEMBERED = 100  # A puzzle that a place has had within so many games is a repeat.


class _Origin(Enum):
    PLAYER = auto()
    MODERATOR = auto()  # The game takes the place of whichever is on.
    TIMETABLE = auto()  # The game takes the place of one in which nobody has moved.
    AUTOPLAY = auto()  # The game takes no other's place, and gives up its own until somebody moves.


@dataclass(frozen=True, slots=True)
class _Dealt:
    deal: Deal
    vocabulary: Vocabulary
    limits: Limits = field(default_factory=Limits)
    composed: Composed | None = None
    clashes: bool = False  # The deal is much like another live puzzle.
    repeated: bool = False


class Starting:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        sources: SourceCache,
        options: GameOptions,
        spoilers: Spoilers,
        atlases: Atlases,
        composer: Composer,
        viewing: Viewing,
        directory: Directory,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options
        self._spoilers = spoilers
        self._atlases = atlases
        self._composer = composer
        self._viewing = viewing
        self._directory = directory
        self._starts = RateLimit(60)

    async def start(self, actor: Actor, mode: Mode, asked: Request, *, replacing: bool = False) -> Started:
        if mode.players.compete and not actor.place.has_company:
            raise NeedsServer
        self.check_channel(actor)
        async with self._servers.locks[actor.place]:
            self._servers.check_may_play(actor)
            if not self._starts.has_room(actor):
                raise TooManyStarts
            started = await self._start(actor, mode, asked, _Origin.MODERATOR if replacing else _Origin.PLAYER)
            self._starts.take(actor)
        return started

    async def start_unasked(self, morph: Actor, mode: Mode, asked: Request, *, automatic: bool) -> Started:
        """Start a game in Morph's own name. It is stored as unannounced."""
        async with self._servers.locks[morph.place]:
            return await self._start(morph, mode, asked, _Origin.AUTOPLAY if automatic else _Origin.TIMETABLE)

    def check_channel(self, actor: Actor) -> None:
        self._directory.check_channel(actor, self._servers[actor.place].channels)

    def count_start(self, actor: Actor) -> None:
        if not self._starts.take(actor):
            raise TooManyStarts

    async def sequel(self, game: Game, morph: Actor) -> Started | None:
        """Start the game that follows this one, unless the channel has had another since."""
        self.check_channel(morph)
        async with self._servers.locks[game.place]:
            last = await self._live.last(morph)  # This is read as it is stored, since its starter may have been erased.
            if last is None or last.id != game.id:
                return None
            starter = MORPH if last.starter_id in self._servers.erasing else player_with(last.starter_id)
            mode = MODES[game.mode]
            return await self._start(changed(morph, player=starter), mode, mode.again(game), _Origin.AUTOPLAY)

    async def _start(self, actor: Actor, mode: Mode, asked: Request, origin: _Origin) -> Started:
        asked = asked if "theme" in mode.options else replace(asked, theme=NO_THEME)
        async with self._place(actor, mode) as current:
            if current and current.place != actor.place:
                raise NoGame
            if current and not _may_replace(current, origin):
                self._live.follow(actor, current)  # The player may now end it, and will mean this game.
                raise GameIsOn(current.id)
            try:
                game, started = await self._begin(actor, mode, asked, current, origin)
            except UnequalLengths as refusal:
                refusal.mode_name = mode.name
                raise
        pair, is_chosen = (game.start, game.end), bool(asked.words)
        stopped = game.end and await self._spoilers.stop_scoring(
            actor, pair, game.rule, but=game.id, everywhere=is_chosen
        )
        return replace(started, not_scoring=bool(stopped))

    @asynccontextmanager
    async def _place(self, actor: Actor, mode: Mode) -> AsyncIterator[Game | None]:
        """Hold the place where the game will be, and yield the game that is there now."""
        if mode.players.in_channel:
            async with self._live.channel(actor.channel_id) as current:
                yield current
        else:
            async with self._live.own_games(actor.player_id):
                yield await games.own_game(self._db, actor.place.id, actor.player_id, mode.name)

    async def _begin(
        self, actor: Actor, mode: Mode, asked: Request, current: Game | None, origin: _Origin
    ) -> tuple[Game, Started]:
        automatic = origin is _Origin.AUTOPLAY
        is_gentle = await self._needs_gentle_start(actor)
        usual = Difficulty.EASY if is_gentle else None
        wanted = await self._options.wanted(actor, asked, usual, clued=mode.board.has_clues)
        previous = await games.latest(self._db, actor.channel_id, [mode.name])
        dealt = await self._composed(actor, wanted, mode, previous if automatic else None) or await self._deal(
            actor, wanted, mode, previous
        )
        puzzle, chosen, source = dealt.deal.puzzle, wanted.asked.words, await self._sources.source(dealt.vocabulary)
        if chosen and puzzle.end:
            await self._spoilers.check(actor, (puzzle.start, puzzle.end), dealt.vocabulary.rule)
            await self._spoilers.check_private_ladder(actor, (puzzle.start, puzzle.end))
        game = Game(
            id=self._db.new_id(),
            mode=mode.name,
            place=actor.place,
            channel_id=actor.channel_id if mode.players.in_channel else None,
            starter_id=actor.player_id,
            start=puzzle.start,
            end=puzzle.end,
            par=puzzle.par,
            vocabulary=dealt.vocabulary,
            scored=dealt.deal.scored and not dealt.repeated,
            started_at=actor.now,
            touched_at=actor.now,
            difficulty=None if len(chosen) == 2 else wanted.difficulty,
            left_open=wanted.asked.left_open,
            language=source.graph.lexicon.language,
            automatic=automatic,
            announced=origin in (_Origin.PLAYER, _Origin.MODERATOR),
            details=dealt.deal.details,
            age=wanted.age,
            author_id=dealt.composed.player_id if dealt.composed else None,
        )
        game = mode.set_up(game, wanted.asked)
        await self._servers.enrol(actor.place)
        if current:
            await self._live.save(current, current.dropped(actor.now), putting_back(current))
        await self._live.save(None, game, [] if chosen else _records(game, dealt, source))
        self._live.follow(actor, game)
        is_silent = automatic or dealt.composed or len(chosen) == 2
        minds_par = asked.difficulty or not (wanted.theme or is_gentle)
        notes = () if is_silent else _shortfalls(wanted, dealt, bool(minds_par))
        return game, Started(await self._viewing.of(game, actor), notes, previous is None, repeated=dealt.repeated)

    async def _composed(self, actor: Actor, wanted: PuzzleChoices, mode: Mode, follows: Game | None) -> _Dealt | None:
        """Deal a member's ladder, though not to its author. One that would give another game away waits its turn."""
        if not mode.board.has_clues or mode.players.secret:
            return None
        async for written, vocabulary in self._composer.playable(actor, wanted):
            ladder, ends = written.ladder, (written.ladder.route[0], written.ladder.route[-1])
            is_for_author = (follows.players if follows else {actor.player_id}) == {written.player_id}
            is_from_sheet = written.player_id == FORGOTTEN  # Its class page shows it already, so it need not wait.
            if is_from_sheet or not (is_for_author or await self._spoilers.clashes(actor, ends, vocabulary.rule)):
                graph = (await self._sources.source(vocabulary)).graph
                words = vocabulary.allowing(*(word for word in ladder.route if word not in graph))
                return _Dealt(replace(deal_of(ladder, written.title), scored=False), words, composed=written)
        return None

    async def _deal(self, actor: Actor, wanted: PuzzleChoices, mode: Mode, previous: Game | None) -> _Dealt:
        wanted = await self._options.reaching_the_theme(actor, wanted) if mode.board.has_clues else wanted
        seen = await atlas.seen_pairs(self._db, wanted.place.id)
        charted, rng = await self._atlases.charted(actor), self._options.new_rng()
        recent = await games.recent_pairs(self._db, actor.place.id, _GAMES_REMEMBERED)
        climbed = await games.recent_routes(self._db, actor.place.id, _GAMES_REMEMBERED) if mode.board.has_clues else []
        asked, difficulty, alone = wanted.asked, wanted.difficulty, not actor.place.has_company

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
                # A climb that only starts from another word has the same answers, so it is a repeat too.
                has_old_answers = any(route.issuperset(dealt.route[1:]) for route in climbed)
                repeated = has_old_answers or frozenset((puzzle.start, puzzle.end)) in recent
                is_stale = clashes or repeated
                if is_stale and tries == _DEALS and wanted.age and dealer.difficulty is not Difficulty.EASY:
                    # Children know few long words, and a short fresh ladder is better than one that they have done.
                    dealer, tries = replace(dealer, difficulty=Difficulty.EASY), 0
                elif not is_stale or tries == _DEALS:
                    flaws = await self._sources.search(source.graph, partial(source.flaws, puzzle, difficulty))
                    return (clashes, *flaws), _Dealt(dealt, words, limits, clashes=clashes, repeated=repeated)
            return None

        dealt = await self._options.find_puzzle(wanted, deal)
        if dealt.clashes:
            await self._spoilers.check(actor, (dealt.deal.puzzle.start, dealt.deal.puzzle.end), wanted.rule)
        return dealt

    async def _needs_gentle_start(self, actor: Actor) -> bool:
        """Tell whether the puzzle should be easy, as a server's first is unless somebody has said otherwise."""
        is_set = self._servers.is_chosen(actor, DIFFICULTY) or self._servers.default(DIFFICULTY) != DIFFICULTY.default
        return not is_set and not await games.any_played(self._db, actor.place.id)


def _may_replace(current: Game, origin: _Origin) -> bool:
    if origin is _Origin.TIMETABLE:
        return current.is_unplayed
    return origin is _Origin.MODERATOR or (origin is _Origin.PLAYER and current.is_replaceable)


def _records(game: Game, dealt: _Dealt, source: PuzzleSource) -> list[Statement]:
    """Return the statements that keep the server from being dealt the same puzzle again."""
    pair, theme = (game.start, game.end), game.vocabulary.theme
    if dealt.composed:
        return [composed.drop(dealt.composed)]
    if theme is None:
        return [atlas.see_pair(game.place.id, pair)] * (pair in source.pairs)
    words = (word for word in dealt.deal.route or pair if source.graph.has(word, Tag.THEMED))
    fresh_round = [lists.clear_turns(game.place.id, theme.name)] * (not dealt.limits.avoid)
    return [atlas.see_pair(game.place.id, pair), *fresh_round, *lists.add_turns(game.place.id, theme.name, words)]


def _shortfalls(wanted: PuzzleChoices, dealt: _Dealt, minds_par: bool) -> tuple[Text, ...]:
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
