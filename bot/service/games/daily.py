"""Opening and finishing dailies, and how each day went. The moves in between take the ordinary path."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from bot.game.boards.open_ladder import LadderDetails
from bot.game.calendar import streak
from bot.game.dealing import Deal
from bot.game.mode import Mode
from bot.game.model import Actor, Game, Status, Vocabulary
from bot.game.modes import MODES, daily_modes
from bot.game.outcomes import Ending
from bot.game.requests import Request
from bot.game.results import DailyFinish, DailyStanding, Day, Hunt, MorningPost, Recap
from bot.game.standings import DailyResult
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
from bot.words.puzzles.source import Limits
from bot.words.spelling import split_words
from bot.words.tags import Tag


def daily_words(deal: Deal) -> Vocabulary:
    """A daily's words are the same on every server."""
    return Vocabulary(None, CLASSIC, CLASSIC.lengths(len(deal.puzzle.start)))


def _days(number: int) -> list[Day]:
    """The puzzles of that day, as far as their tables go."""
    return [Day(mode, number, deal) for mode, calendar in daily_modes().items() if (deal := calendar.puzzle(number))]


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

    def day(self, actor: Actor, mode: Mode, asked: int | None) -> Day:
        """That of the number asked for, or today's, if it may be played."""
        today = self._servers[actor.server_id].daily_number(actor.now)
        number = today if asked is None else asked
        if not 1 <= number <= today:
            raise Refusal(
                _("The daily puzzles so far are numbers 1 to {today}. Choose one of those.", today=str(today))
            )
        return self._day(mode, number)

    async def open(
        self, actor: Actor, mode: Mode, asked: int | None, words: str = "", *, again: bool = False
    ) -> Game | DailyStanding:
        """The player's ladder; or how they stand, if they have had their try and do not want another."""
        async with self._live.own_games(actor.server_id, actor.player_id):
            self._servers.check_may_play(actor)
            await self._servers.enrol(actor.server_id)
            number = await self._carried_on(actor, mode, words) if asked is None and words else asked
            day = self.day(actor, mode, number)
            result = await dailies.result(self._db, actor.server_id, actor.player_id, day)
            if result and not (result.solved and (words or again) and not day.deal.route):
                return await self._standing(actor.server_id, day, result, actor.now)
            before = await games.own_game(self._db, actor.server_id, actor.player_id, mode.name, day.number)
            game = before.touched(actor.now) if before else await self._new_game(actor, day, is_first=not result)
            await self._live.save(before, game)
            self._live.follow(actor, game)
        return game

    async def finish(self, before: Game, ending: Ending, also: Sequence[Statement]) -> Ending:
        """Save a ladder that has ended. The caller holds it."""
        game, (ladder,) = ending.game, ending.game.ladders
        server_id, player_id, now = game.server_id, game.starter_id, game.ended_at or 0
        day, solved = self._day(MODES[game.mode], game.number or 0), game.status is Status.WON
        late_by = self._servers[server_id].daily_number(now) - day.number
        saw_answer = await self._seen.has(server_id, player_id, game.mode, day.number)
        on_time = game.scored and solved and late_by <= 1 and not saw_answer
        extends = on_time and day.number not in await dailies.numbers_on_time(self._db, server_id, player_id)
        game = replace(game, scored=game.scored and late_by <= 0 and not saw_answer)  # after its day, the answer is out
        statements, earned = list(also), day.mode.scores(game)
        async with self._finishing[server_id, day.number]:
            earlier = await dailies.result(self._db, server_id, player_id, day)
            result = earlier or DailyResult.of(game)
            at_par = solved and ladder.steps <= game.par and not day.deal.route
            if new_find := at_par and ladder.words not in await dailies.finds(self._db, server_id, day.number):
                statements.append(dailies.add_find(game, ladder.words))
            if not (solved or earlier):
                statements.append(self._seen.add(EVERYWHERE, player_id, game.mode, day.number, now))
            if not earlier:
                statements.append(dailies.add_result(game, result, on_time))
                statements += scores.add(game, self._servers[server_id].day(now), earned)
            await self._live.save(before, game, statements)
        standing = await self._standing(server_id, day, result, now)
        finish = DailyFinish(standing, not earlier, new_find, earned[0].points, saw_answer, extends)
        return replace(ending, game=game, daily=finish)

    async def standing(self, actor: Actor, day: Day) -> DailyStanding | None:
        result = await dailies.result(self._db, actor.server_id, actor.player_id, day)
        return await self._standing(actor.server_id, day, result, actor.now) if result else None

    async def finisher(self, actor: Actor, day: Day) -> DailyStanding:
        standing = await self.standing(actor, day)
        if standing is None or not standing.result.solved:
            raise Refusal(
                _("That is for those who have finished daily {number}. Play it with /daily.", number=str(day.number))
            )
        return standing

    async def share(self, actor: Actor, day: Day) -> DailyStanding:
        async with self._live.own_games(actor.server_id, actor.player_id):
            self._servers.check_may_play(actor)
            standing = await self.finisher(actor, day)
            if standing.result.shared:
                raise Refusal(_("You have shared this one already. Come back tomorrow for the next."))
            await self._db.write([dailies.set_shared(actor.server_id, actor.player_id, day, True)])
        return standing

    async def unshare(self, actor: Actor, day: Day) -> None:
        """For a card that could not be posted."""
        await self._db.write([dailies.set_shared(actor.server_id, actor.player_id, day, False)])

    async def morning_post(self, server_id: int, number: int) -> MorningPost:
        today = [replace(day, deal=await self._with_details(day.deal)) for day in _days(number)]
        yesterday = [await self.recap(server_id, day) for day in _days(number - 1)]
        return MorningPost(today, yesterday, await dailies.server_streak(self._db, server_id, number - 1))

    async def recap(self, server_id: int, day: Day) -> Recap:
        posed, graph = day.deal.puzzle, (await self._sources.source(daily_words(day.deal))).graph
        shortest = search(graph, posed.start, posed.end)
        places = day.mode.scoring.ranked(await dailies.results(self._db, server_id, day))
        return Recap(
            day, day.deal.route or (shortest.best() if shortest else ()), places, await self._hunt(server_id, day)
        )

    @staticmethod
    def _day(mode: Mode, number: int) -> Day:
        if deal := daily_modes()[mode].puzzle(number):
            return Day(mode, number, deal)
        raise Refusal(_("I have run out of daily puzzles. Ask whoever runs Morph to upgrade it."))

    async def _new_game(self, actor: Actor, day: Day, *, is_first: bool) -> Game:
        posed = day.deal.puzzle
        game = Game(
            id=self._db.new_id(),
            mode=day.mode.name,
            server_id=actor.server_id,
            channel_id=None,
            starter_id=actor.player_id,
            start=posed.start,
            end=posed.end,
            par=posed.par,
            vocabulary=daily_words(day.deal),
            scored=is_first and day.number == self._servers[actor.server_id].daily_number(actor.now),
            started_at=actor.now,
            touched_at=actor.now,
            language=ENGLISH,
            number=day.number,
            details=(await self._with_details(day.deal)).details,
        )
        return day.mode.set_up(game, Request())

    async def _with_details(self, deal: Deal) -> Deal:
        """The table of open ladders is older than the words' ages, so some of its pars need an unfamiliar word."""
        if deal.route:
            return deal
        route = (await self._sources.source(daily_words(deal))).route(deal.puzzle, Limits(Tag.RARE | Tag.UNFAMILIAR))
        return replace(deal, details=LadderDetails(needs_unusual_word=len(route or ()) != deal.puzzle.par + 1))

    async def _carried_on(self, actor: Actor, mode: Mode, words: str) -> int | None:
        """The number of the ladder that the player last worked on, if `words` are meant for it rather than today's."""
        last = await games.own_game(self._db, actor.server_id, actor.player_id, mode.name)
        if last is None:
            return None
        day, typed = self.day(actor, mode, None), split_words(words)
        today = await games.own_game(self._db, actor.server_id, actor.player_id, mode.name, day.number)
        today = today or await self._new_game(actor, day, is_first=True)
        fits_last, fits_today = (mode.board.carries_on(game, game.ladders[0], typed) for game in (last, today))
        is_meant = actor.now - last.active_at <= RECENT_SECONDS if fits_last == fits_today else fits_last
        return last.number if is_meant else None

    async def _standing(self, server_id: int, day: Day, result: DailyResult, now: float) -> DailyStanding:
        numbers = await dailies.numbers_on_time(self._db, server_id, result.player_id)
        run = streak(numbers, self._servers[server_id].daily_number(now))
        return DailyStanding(day, result, run, await self._hunt(server_id, day))

    async def _hunt(self, server_id: int, day: Day) -> Hunt | None:
        if day.deal.route:
            return None
        graph, posed = (await self._sources.source(daily_words(day.deal))).graph, day.deal.puzzle
        everyday = set(search(graph, posed.start, posed.end, everyday=True) or ())
        found = await dailies.finds(self._db, server_id, day.number)
        others = tuple(sorted(found - everyday))
        rare_words = graph.rare_among(dict.fromkeys(chain.from_iterable(others)))
        return Hunt(tuple(sorted(found & everyday)), len(everyday), others, rare_words)
