"""This module opens and finishes dailies. The moves in between take the ordinary path.

A person has one try at each daily, wherever they play it. Its game stays with the place where it began, and each
place where they open it gets a result of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.calendar import day_of
from bot.game.mode import Mode
from bot.game.model import Actor, Game
from bot.game.modes import MODES
from bot.game.places import Place, place_with
from bot.game.requests import Request
from bot.game.results import DailyFinish, DailyStanding, Day, DayView, Recap
from bot.game.standings import DailyResult, Period
from bot.game.views import GameView
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.service.community.atlas import Atlases
from bot.service.events import DailyCounted, Events
from bot.service.games.daily_puzzles import DailyPuzzles
from bot.service.games.daily_results import DailyResults
from bot.service.games.live import RECENT_SECONDS, LiveGames
from bot.service.games.viewing import Viewing
from bot.service.locks import Locks
from bot.service.rate_limits import HeavyWorkLimit
from bot.service.servers import Servers
from bot.store import dailies, daily_puzzles, games, scores
from bot.store.dailies import StoredResult
from bot.store.database import Database, Statement
from bot.store.seen_answers import SeenAnswers
from bot.structs import changed
from bot.words.spelling import split_words


@dataclass(frozen=True, slots=True)
class _History:
    """This is all that one player has done at one daily, in every place."""

    results: dict[int, StoredResult]  # Each place has at most one. The try's own comes first.
    try_id: int | None  # This game is the try, for as long as it is unfinished.
    live_ids: list[int]

    def result_for(self, place: Place) -> StoredResult | None:
        """Return the place's own result, or else that of the try once it is finished."""
        return self.results.get(place.id) or (None if self.try_id else next(iter(self.results.values()), None))


class Daily:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        viewing: Viewing,
        puzzles: DailyPuzzles,
        results: DailyResults,
        seen: SeenAnswers,
        heavy_work: HeavyWorkLimit,
        events: Events,
        atlases: Atlases,
    ) -> None:
        self._atlases = atlases
        self._db = db
        self._servers = servers
        self._live = live
        self._viewing = viewing
        self._puzzles = puzzles
        self._results = results
        self._seen = seen
        self._heavy_work = heavy_work
        self._events = events
        self._finishing = Locks()  # Of those who find a ladder at the same moment, only one is its finder.

    async def day(self, actor: Actor, mode: Mode, number: int | None) -> DayView:
        """Return what anybody may know of the daily with this number, or of today's."""
        return (await self._puzzles.asked_for(actor, mode, number)).view

    async def look(self, actor: Actor, mode: Mode, number: int | None) -> DayView | GameView | DailyStanding:
        """Return the player's board or standing, or only the day if they have not begun. Nothing is stored."""
        day = await self._puzzles.asked_for(actor, mode, number)
        history = await self._history(actor.player_id, day)
        if stored := history.result_for(actor.place):
            return await self._results.standing(actor, day, stored)
        return await self._viewing.view(actor, history.try_id) if history.try_id else day.view

    async def game_ids(self, actor: Actor, mode: Mode, number: int) -> list[int]:
        """Return the player's games of one daily, in any place. Their try comes first."""
        return [game.id for game in await games.of_daily(self._db, actor.player_id, mode.name, number)]

    async def open(
        self, actor: Actor, mode: Mode, number: int | None, words: str = "", *, again: bool = False
    ) -> GameView | DailyStanding:
        """Return the player's board, or their standing if they have had their try and do not want another ladder."""
        async with self._live.own_games(actor.player_id):
            self._servers.check_may_play(actor)
            number = await self._carried_on(actor, mode, words) if number is None and words else number
            day = await self._puzzles.asked_for(actor, mode, number)
            await self._servers.enrol(actor.place)
            history = await self._counted_here(actor, day)
            stored = history.result_for(actor.place)
            if stored and not (stored.result.solved and (words or again) and not day.deal.route):
                return await self._results.standing(actor, day, stored)
            game_id = history.try_id or next(iter(history.live_ids), None)
            before = await games.load(self._db, game_id) if game_id else None
            game = before.touched(actor.now) if before else self._new_game(actor, day, is_first=not stored)
            is_here = game.place == actor.place
            also = (
                daily_puzzles.keep(actor.place.id, day)
                if is_here
                else dailies.add_opening(actor.place.id, actor.player_id, day)
            )
            await self._live.save(before, game, [also])
            self._live.follow(actor, game)
        return await self._viewing.of(game, actor)

    async def finish(
        self, actor: Actor, before: Game, game: Game, also: Sequence[Statement]
    ) -> tuple[Game, DailyFinish]:
        """Save a daily's game that has just ended, and return it as saved. The caller holds it."""
        mode, player_id = MODES[game.mode], game.starter_id
        day = await self._puzzles.get(game.place, mode, game.number or 0)
        is_first = (await self._history(player_id, day)).try_id == game.id
        result = DailyResult.of(game, mode.board.marks(game, game.ladders[0]))
        places = {game.place, *map(place_with, await dailies.openings(self._db, player_id, mode.name, day.number))}
        saw_answer = any(self._seen.has(place.id, player_id, mode.name, day.number) for place in places)
        was_posted = await self._was_posted(player_id, places, day)
        stored = StoredResult(game.place.id, result, actor.now, is_first and not (saw_answer or was_posted))
        late_by = self._servers[game.place].daily_number(actor.now) - day.number
        on_time = game.scored and result.solved and late_by <= 1 and not saw_answer
        game = changed(game, scored=game.scored and stored.unspoiled and late_by <= 0)
        known_days = await dailies.numbers_on_time(self._db, player_id)
        statements = [*also, dailies.drop_openings(player_id, day)]
        counted = {game.place} if game.scored else set()
        if is_first:
            statements += await self._first_result(game, day, stored, on_time)
            for place in places - {game.place}:
                if more := await self._counting_in(place, day, stored, actor.now):
                    statements, counted = statements + more, counted | {place}
        async with self._finishing[actor.place, day.number]:
            found = await dailies.finds(self._db, actor.place.id, day.number)
            if new_find := _is_at_par(day, result) and result.words not in found:
                statements.append(dailies.add_find(actor.place.id, day.number, result.words))
            await self._live.save(before, game, statements)
        self._events.publish(DailyCounted(player_id))
        history = await self._counted_here(actor, day)
        finish = DailyFinish(
            await self._results.standing(actor, day, history.result_for(actor.place) or stored),
            is_first,
            new_find,
            mode.scoring.daily_score(result, game.par).points if actor.place in counted else 0,
            saw_answer,
            was_posted and self._servers[actor.place].daily_number(actor.now) == day.number,
            day.number not in known_days and day.number in await dailies.numbers_on_time(self._db, player_id),
        )
        return game, finish

    async def standing(self, actor: Actor, mode: Mode, number: int | None) -> DailyStanding | None:
        looked = await self.look(actor, mode, number)
        return looked if isinstance(looked, DailyStanding) else None

    async def routes(self, actor: Actor, mode: Mode, number: int | None) -> tuple[Recap, DailyResult]:
        """Return how the day has gone in the actor's place, with their own result. Only a finisher may see it."""
        self._heavy_work.take(actor)
        day, stored = await self.solved(actor, mode, number)
        return await self._results.recap(actor.place, day), stored.result

    async def solved(self, actor: Actor, mode: Mode, number: int | None) -> tuple[Day, StoredResult]:
        """Return the day and the actor's result, or refuse one who has not solved it. This is not for a front end."""
        day = await self._puzzles.asked_for(actor, mode, number)
        stored = (await self._history(actor.player_id, day)).result_for(actor.place)
        if stored is None or not stored.result.solved:
            reason = _("That is for those who have finished daily {number}. Play it first.", number=str(day.number))
            raise Refusal(reason, "not_finished")
        return day, stored

    async def _history(self, player_id: int, day: Day) -> _History:
        """Of several tries that an earlier release stored, the earliest is the try."""
        played = await games.of_daily(self._db, player_id, day.mode.name, day.number)
        results = await dailies.results_of_player(self._db, player_id, day.mode.name, day.number)
        first = played[0] if played else None
        is_open = first and first.live and all(each.finished_at > first.started_at for each in results)
        results.sort(key=lambda each: not (first and each.server_id == first.server_id))
        live_ids = [game.id for game in played if game.live]
        return _History({each.server_id: each for each in results}, live_ids[0] if is_open else None, live_ids)

    async def _counted_here(self, actor: Actor, day: Day) -> _History:
        """Count a try that was finished elsewhere in the actor's place too, if it may be. Return the new history."""
        history = await self._history(actor.player_id, day)
        if (stored := history.result_for(actor.place)) is None or stored.server_id == actor.place.id:
            return history
        tried = await self._puzzles.get(place_with(stored.server_id), day.mode, day.number)
        if statements := await self._counting_in(actor.place, tried, stored, actor.now):
            await self._db.write(statements)
            self._events.publish(DailyCounted(actor.player_id))
            return await self._history(actor.player_id, day)
        return history

    async def _first_result(self, game: Game, day: Day, stored: StoredResult, on_time: bool) -> list[Statement]:
        """Return what stores a try's result in the place where it began."""
        settings = self._servers[game.place]
        if game.place.id in (await self._history(game.starter_id, day)).results:
            return []
        earned = scores.add(game, settings.day(stored.finished_at), day.mode.scores(game))
        return [
            *self._keeping(day, stored, on_time),
            *(earned if game.starter_id not in settings.barred_players else []),
        ]

    async def _counting_in(self, place: Place, day: Day, stored: StoredResult, now: float) -> list[Statement]:
        """Return what counts a try in a second place. It counts only if it was finished on that place's day."""
        settings, result = self._servers[place], stored.result
        # Only a change of time zone can bring a day back after its answer has been posted.
        is_answer_out = settings.daily_number(now) <= day.number < settings.last_post
        if (
            not stored.unspoiled
            or settings.daily_number(stored.finished_at) != day.number
            or is_answer_out
            or Period.MONTH.as_of(day_of(day.number)) <= settings.season_posted
            or result.player_id in settings.barred_players
            or place.id in (await self._history(result.player_id, day)).results
            or (await self._puzzles.get(place, day.mode, day.number)).deal.puzzle != day.deal.puzzle
        ):
            return []
        score = day.mode.scoring.daily_score(result, day.deal.puzzle.par)
        earned = scores.add_one(place.id, day.mode.name, day_of(day.number), score)
        return [*self._keeping(day, stored._replace(server_id=place.id), result.solved), *earned]

    def _keeping(self, day: Day, stored: StoredResult, on_time: bool) -> list[Statement]:
        """Return what stores a result in its place with its puzzle, and charts its words once the day is over."""
        place, result = place_with(stored.server_id), stored.result
        day_over = max(stored.finished_at, self._servers[place].start_of(day.number + 1))
        return [
            daily_puzzles.keep(place.id, day),
            dailies.add_result(stored, day, on_time=on_time),
            *[dailies.add_find(place.id, day.number, result.words)] * _is_at_par(day, result),
            *self._atlases.charting_from(place, result.words[1:], result.player_id, day_over),
        ]

    async def _was_posted(self, player_id: int, places: set[Place], day: Day) -> bool:
        """Tell whether a daily post has shown the answer in any place where the player plays the dailies."""
        theirs = places | set(map(place_with, await dailies.servers_of(self._db, player_id)))
        return any(self._servers[place].last_post > day.number for place in theirs)

    def _new_game(self, actor: Actor, day: Day, *, is_first: bool) -> Game:
        posed = day.deal.puzzle
        game = Game(
            id=self._db.new_id(),
            mode=day.mode.name,
            place=actor.place,
            channel_id=None,
            starter_id=actor.player_id,
            start=posed.start,
            end=posed.end,
            par=posed.par,
            vocabulary=day.vocabulary,
            scored=is_first and day.number == self._servers[actor.place].daily_number(actor.now),
            started_at=actor.now,
            touched_at=actor.now,
            language=ENGLISH,
            number=day.number,
            details=day.deal.details,
        )
        return day.mode.set_up(game, Request())

    async def _carried_on(self, actor: Actor, mode: Mode, words: str) -> int | None:
        """Return the number of the ladder that the player last worked on, if the words are for it and not today's."""
        last = await games.own_game(self._db, actor.place.id, actor.player_id, mode.name)
        if last is None:
            return None
        day, typed = await self._puzzles.asked_for(actor, mode, None), split_words(words)
        today = await games.own_game(self._db, actor.place.id, actor.player_id, mode.name, day.number)
        today = today or self._new_game(actor, day, is_first=True)
        fits_last, fits_today = (mode.board.carries_on(game, game.ladders[0], typed) for game in (last, today))
        is_meant = actor.now - last.active_at <= RECENT_SECONDS if fits_last == fits_today else fits_last
        return last.number if is_meant else None


def _is_at_par(day: Day, result: DailyResult) -> bool:
    return result.solved and result.steps <= day.deal.puzzle.par and not day.deal.route
