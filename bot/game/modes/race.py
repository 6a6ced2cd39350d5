"""Everyone builds their own ladder against the clock. The fewest steps win, then the quickest."""

from dataclasses import replace

from bot.game.model import FORGOTTEN, Actor, Game, Ladder, Status
from bot.game.modes.solo import Solo
from bot.game.refusals import NoGame
from bot.game.requests import Request
from bot.game.scoring import Score
from bot.messages import _
from bot.refusal import Refusal

DEFAULT_MINUTES = 5
LAST_CALL_SECONDS = 30  # for a latecomer to begin, once everyone else has finished


class Race(Solo):
    name = "race"
    needs_company = True
    has_scoreboard = True
    over = _("Time is up: that race is over.")

    def set_up(self, game: Game, asked: Request) -> Game:
        minutes = DEFAULT_MINUTES if asked.minutes is None else asked.minutes
        return replace(game, deadline=game.started_at + 60 * minutes if minutes else None)

    def again(self, game: Game) -> Request:
        return replace(super().again(game), minutes=self.minutes(game))

    def minutes(self, game: Game) -> int:
        return round(((game.deadline or game.started_at) - game.started_at) / 60)

    def racers(self, game: Game) -> list[Ladder]:
        """All who have made a move, even one that they took back."""
        return [ladder for ladder in game.ladders if ladder.history]

    def finishers(self, game: Game) -> list[Ladder]:
        """The winner first."""
        finished = (ladder for ladder in game.ladders if self.finished(game, ladder))
        return sorted(finished, key=lambda ladder: (self.cost(ladder), ladder.history[-1].played_at))

    def all_finished(self, game: Game) -> bool:
        racers = self.racers(game)
        return len(racers) > 1 and all(self.finished(game, ladder) for ladder in racers)

    def due(self, game: Game) -> float | None:
        if not self.all_finished(game):
            return game.deadline
        last_call = max(ladder.history[-1].played_at for ladder in self.racers(game)) + LAST_CALL_SECONDS
        return min(last_call, game.deadline or last_call)

    def status(self, game: Game) -> Status:
        return Status.ACTIVE

    def open_ladder(self, game: Game, actor: Actor) -> Ladder:
        ladder = super().open_ladder(game, actor)
        if (due := self.due(game)) is not None and actor.now >= due:
            raise NoGame(self.over)
        if self.finished(game, ladder):
            raise Refusal(_("You have finished this one. Every ladder is shown when the race ends."))
        return ladder

    def coached(self, game: Game) -> Ladder | None:
        return None

    def give_up(self, game: Game, actor: Actor) -> Game:
        """Whoever cuts a race short gains nothing by it."""
        after = super().give_up(game, actor)
        if after.live or self.all_finished(game):
            return after
        enders = after.votes if actor.player_id in after.votes else {actor.player_id}
        return replace(after, sidelined=after.sidelined | enders)

    def scores(self, game: Game) -> list[Score]:
        """A finisher gets a point, and another for each racer behind them."""
        racers, earned = self.racers(game), []
        for place, ladder in enumerate(self.finishers(game)):
            owner = ladder.owner_id or FORGOTTEN
            points = len(racers) - place if game.scores_for(owner) else 0
            won = place == 0 and owner not in game.sidelined
            earned.append(Score(owner, points, 1, int(won), 1, self.cost(ladder) - game.par))
        unfinished = (ladder for ladder in racers if not self.finished(game, ladder))
        return earned + [Score(ladder.owner_id or FORGOTTEN, games=1) for ladder in unfinished]

    def has_sequel(self, game: Game, autoplay: bool) -> bool:
        return False

    def remembers(self, game: Game, player_id: int, take_turns: bool) -> bool:
        return any(ladder.owner_id == player_id for ladder in game.ladders)

    def summary(self, game: Game) -> dict[str, object]:
        return {}


RACE = Race()
