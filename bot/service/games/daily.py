"""Opening and finishing dailies, and how each day went. The moves in between take the ordinary path."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from bot.game.boards.open_ladder import LadderDetails
from bot.game.calendar import streak
from bot.game.chat import carries_on
from bot.game.dealing import Deal
from bot.game.mode import Mode
from bot.game.model import Actor, Game, Status, Vocabulary
from bot.game.modes import DAILY, MODES, daily_modes
from bot.game.outcomes import Ending
from bot.game.requests import Request
from bot.game.results import DailyFinish, DailyResult, DailyStanding, Hunt, MorningPost, Recap, ranked
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.service.games.live import RECENT_SECONDS, LiveGames
from bot.service.locks import Locks
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import dailies, games, scores
from bot.store.database import Database, Statement
from bot.store.seen_answers import EVERYWHERE, SeenAnswers
from bot.words.graph.search import search
from bot.words.moves import CLASSIC
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.source import Limits
from bot.words.spelling import split_words
from bot.words.tags import Tag


def daily_words(deal: Deal) -> Vocabulary:
    """A daily's words are the same on every server."""
    return Vocabulary(None, CLASSIC, CLASSIC.lengths(len(deal.puzzle.start)))


def _deal(mode: Mode, number: int) -> Deal:
    if found := daily_modes()[mode].puzzle(number):
        return found
    raise Refusal(_("I have run out of daily puzzles. Ask whoever runs Morph to upgrade it."))


def _puzzle(number: int) -> Puzzle:
    return _deal(DAILY, number).puzzle


class Daily:
    def __init__(
        self, db: Database, servers: Servers, live: LiveGames, sources: SourceCache, seen: SeenAnswers
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._seen = seen
        self._finishing = Locks()  # so that only one of those who find a ladder together is its finder

    def number(self, actor: Actor, asked: int | None) -> int:
        """The number asked for, or today's, if it may be played."""
        today = self._servers[actor.server_id].daily_number(actor.now)
        number = today if asked is None else asked
        if not 1 <= number <= today:
            raise Refusal(
                _("The daily puzzles so far are numbers 1 to {today}. Choose one of those.", today=str(today))
            )
        _puzzle(number)
        return number

    async def open(
        self, actor: Actor, asked: int | None, words: str = "", *, again: bool = False
    ) -> Game | DailyStanding:
        """The player's ladder; or how they stand, if they have had their try and do not want another."""
        async with self._live.own_games(actor.server_id, actor.player_id):
            self._servers.check_may_play(actor)
            await self._servers.enrol(actor.server_id)
            number = self.number(actor, await self._carried_on(actor, words) if asked is None and words else asked)
            result = await dailies.result(self._db, actor.server_id, actor.player_id, number)
            if result and not (result.solved and (words or again)):
                return await self._standing(actor.server_id, number, result, actor.now)
            before = await games.own_game(self._db, actor.server_id, actor.player_id, DAILY.name, number)
            game = before.touched(actor.now) if before else await self._new_game(actor, number, is_first=not result)
            await self._live.save(before, game)
            self._live.follow(actor, game)
        return game

    async def finish(self, before: Game, ending: Ending, also: Sequence[Statement]) -> Ending:
        """Save a ladder that has ended. The caller holds it."""
        game, (ladder,) = ending.game, ending.game.ladders
        server_id, number, now = game.server_id, game.number or 0, game.ended_at or 0
        late_by, solved = self._servers[server_id].daily_number(now) - number, game.status is Status.WON
        saw_answer = await self._seen.has(server_id, game.starter_id, game.mode, number)
        on_time = game.scored and solved and late_by <= 1 and not saw_answer
        game = replace(game, scored=game.scored and late_by <= 0 and not saw_answer)  # after its day, the answer is out
        statements, earned = list(also), MODES[game.mode].scores(game)
        async with self._finishing[server_id, number]:
            earlier = await dailies.result(self._db, server_id, game.starter_id, number)
            undos = len(ladder.history) - ladder.steps
            result = earlier or DailyResult(game.starter_id, ladder.words, len(ladder.hints), undos, solved)
            at_par = solved and ladder.steps <= game.par
            if new_find := at_par and ladder.words not in await dailies.finds(self._db, server_id, number):
                statements.append(dailies.add_find(game, ladder.words))
            if not (solved or earlier):
                statements.append(self._seen.add(EVERYWHERE, game.starter_id, game.mode, number, now))
            if not earlier:
                statements.append(dailies.add_result(game, result, on_time))
                statements += scores.add(game, self._servers[server_id].day(now), earned)
            await self._live.save(before, game, statements)
        standing = await self._standing(server_id, number, result, now)
        return replace(
            ending, game=game, daily=DailyFinish(standing, not earlier, new_find, earned[0].points, saw_answer)
        )

    async def standing(self, actor: Actor, number: int) -> DailyStanding | None:
        result = await dailies.result(self._db, actor.server_id, actor.player_id, number)
        return await self._standing(actor.server_id, number, result, actor.now) if result else None

    async def finisher(self, actor: Actor, number: int) -> DailyStanding:
        standing = await self.standing(actor, number)
        if standing is None or not standing.result.solved:
            raise Refusal(
                _("That is for those who have finished daily {number}. Play it with /daily.", number=str(number))
            )
        return standing

    async def share(self, actor: Actor, number: int) -> DailyStanding:
        async with self._live.own_games(actor.server_id, actor.player_id):
            standing = await self.finisher(actor, number)
            if standing.result.shared:
                raise Refusal(_("You have shared this one already. Come back tomorrow for the next."))
            await self._db.write([dailies.set_shared(actor.server_id, actor.player_id, number, True)])
        return standing

    async def unshare(self, actor: Actor, number: int) -> None:
        """For a card that could not be posted."""
        await self._db.write([dailies.set_shared(actor.server_id, actor.player_id, number, False)])

    async def morning_post(self, server_id: int, now: float) -> MorningPost:
        number = self._servers[server_id].daily_number(now)
        yesterday = await self.recap(server_id, number - 1) if number > 1 else None
        return MorningPost(
            number, _puzzle(number), yesterday, await dailies.server_streak(self._db, server_id, number - 1)
        )

    async def recap(self, server_id: int, number: int) -> Recap:
        posed = _puzzle(number)
        shortest = search((await self._sources.source(daily_words(_deal(DAILY, number)))).graph, posed.start, posed.end)
        finishers = ranked(await dailies.results(self._db, server_id, number))
        return Recap(number, posed, shortest.best() if shortest else (), finishers, await self._hunt(server_id, number))

    async def _new_game(self, actor: Actor, number: int, *, is_first: bool) -> Game:
        posed = _puzzle(number)
        game = Game(
            id=self._db.new_id(),
            mode=DAILY.name,
            server_id=actor.server_id,
            channel_id=None,
            starter_id=actor.player_id,
            start=posed.start,
            end=posed.end,
            par=posed.par,
            vocabulary=daily_words(_deal(DAILY, number)),
            scored=is_first and number == self.number(actor, None),
            started_at=actor.now,
            touched_at=actor.now,
            language=ENGLISH,
            number=number,
            details=LadderDetails(await self._needs_unusual_word(number)),
        )
        return DAILY.set_up(game, Request())

    async def _needs_unusual_word(self, number: int) -> bool:
        source, posed = await self._sources.source(daily_words(_deal(DAILY, number))), _puzzle(number)
        return len(source.route(posed, Limits(Tag.RARE | Tag.UNFAMILIAR)) or ()) != posed.par + 1

    async def _carried_on(self, actor: Actor, words: str) -> int | None:
        """The number of the ladder that the player last worked on, if `words` are meant for it rather than today's."""
        last = await games.own_game(self._db, actor.server_id, actor.player_id, DAILY.name)
        if last is None:
            return None
        number = self.number(actor, None)
        today = await games.own_game(self._db, actor.server_id, actor.player_id, DAILY.name, number)
        typed = split_words(words)
        fits_last = carries_on(last, last.ladders[0].current, typed)
        if fits_last != carries_on(last, today.ladders[0].current if today else _puzzle(number).start, typed):
            return last.number if fits_last else None
        return last.number if actor.now - last.active_at <= RECENT_SECONDS else None

    async def _standing(self, server_id: int, number: int, result: DailyResult, now: float) -> DailyStanding:
        days = await dailies.numbers_on_time(self._db, server_id, result.player_id)
        run = streak(days, self._servers[server_id].daily_number(now))
        return DailyStanding(number, _puzzle(number), result, run, await self._hunt(server_id, number))

    async def _hunt(self, server_id: int, number: int) -> Hunt:
        graph, posed = (await self._sources.source(daily_words(_deal(DAILY, number)))).graph, _puzzle(number)
        everyday = set(search(graph, posed.start, posed.end, everyday=True) or ())
        found = await dailies.finds(self._db, server_id, number)
        others = tuple(sorted(found - everyday))
        rare_words = graph.rare_among(dict.fromkeys(chain.from_iterable(others)))
        return Hunt(tuple(sorted(found & everyday)), len(everyday), others, rare_words)
