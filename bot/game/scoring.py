"""What a game is worth: one part of a mode."""

from abc import ABC, abstractmethod

from bot.game.boards.base import Board
from bot.game.model import FORGOTTEN, Game, Ladder, Status
from bot.game.standings import Score
from bot.messages import Text, _

MOST_DAILY_POINTS = 3


class Scoring(ABC):
    scores_moves = False  # each move that makes progress earns a point at once
    explanation: Text | None = _("Each hint counts as a step.")

    def cost(self, ladder: Ladder) -> int:
        """What a ladder is ranked by. Each hint counts as a step."""
        return ladder.steps + len(ladder.hints)

    @abstractmethod
    def scores(self, board: Board, game: Game) -> list[Score]:
        """What a game that has just ended adds to each player's totals."""


class ByMoves(Scoring):
    scores_moves = True
    explanation = None

    def cost(self, ladder: Ladder) -> int:
        return ladder.steps

    def scores(self, board: Board, game: Game) -> list[Score]:
        steps = board.steps_taken(game) if game.status is Status.WON else None
        solved, over_par = (0, 0) if steps is None else (1, steps - game.par)
        winners = {move.player_id for ladder in board.winners(game) for move in ladder.history}
        movers = dict.fromkeys(move.player_id for move in game.history)
        return [Score(mover, 0, 1, int(mover in winners), solved, over_par) for mover in movers]


class ByPlace(Scoring):
    """A finisher gets a point, and another for each player behind them."""

    def scores(self, board: Board, game: Game) -> list[Score]:
        racers, earned = game.moved_ladders, []
        for place, ladder in enumerate(finishers(board, self, game)):
            owner = ladder.owner_id or FORGOTTEN
            points = len(racers) - place if game.scores_for(owner) else 0
            won = place == 0 and owner not in game.not_scoring
            earned.append(Score(owner, points, 1, int(won), 1, self.cost(ladder) - game.par))
        unfinished = (ladder for ladder in racers if not board.finished(game, ladder))
        return earned + [Score(ladder.owner_id or FORGOTTEN, games=1) for ladder in unfinished]


class ByPar(Scoring):
    """Three points at par, and one fewer for each extra step, down to one."""

    def scores(self, board: Board, game: Game) -> list[Score]:
        if game.status is not Status.WON:
            return [Score(game.starter_id, games=1)]
        over_par = self.cost(game.ladders[0]) - game.par
        return [Score(game.starter_id, max(1, MOST_DAILY_POINTS - over_par) * game.scored, 1, 1, 1, over_par)]


def finishers(board: Board, scoring: Scoring, game: Game) -> list[Ladder]:
    """The winner first. Of two that cost the same, the quicker leads."""
    finished = (ladder for ladder in game.moved_ladders if board.finished(game, ladder))
    return sorted(finished, key=lambda ladder: (scoring.cost(ladder), ladder.history[-1].played_at))
