"""One player's try at the day's puzzle. It belongs to no channel."""

from bot.game.model import Game, Ladder, Status
from bot.game.modes.solo import Solo
from bot.game.requests import Request
from bot.game.scoring import Score
from bot.messages import _

DAILY_POINTS = 3  # at par; one fewer for each extra step, down to one


class Daily(Solo):
    name = "daily"
    appealable = False
    over = _("That ladder is closed. Use /daily to see how you did.")

    def set_up(self, game: Game, asked: Request) -> Game:
        return game.with_ladder(Ladder(0, game.starter_id, game.start))

    def scores(self, game: Game) -> list[Score]:
        if game.status is not Status.WON:
            return [Score(game.starter_id, games=1)]
        over_par = self.cost(game.ladders[0]) - game.par
        return [Score(game.starter_id, max(1, DAILY_POINTS - over_par) if game.scored else 0, 1, 1, 1, over_par)]

    def has_sequel(self, game: Game, autoplay: bool) -> bool:
        return False


DAILY = Daily()
