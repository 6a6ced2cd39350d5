"""A scoring is the part of a mode that says what a game is worth."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.game.boards.base import Board
from bot.game.model import Game, Ladder, Status
from bot.game.places import FORGOTTEN
from bot.game.standings import DailyResult, Score, placed
from bot.messages import Text, _
from bot.words.arrays import Route

MOST_DAILY_POINTS = 3


class Scoring(ABC):
    scores_moves = False  # Where moves score, each that makes progress earns a point at once.
    counts_wrong_answers = False
    steps_for_a_hint = 1
    explanation: Text | None = _("Each hint counts as a step.")
    tie_break: Text | None = _("Ties go to fewer undos, and then to the route that fewer players took.")

    def cost(self, ladder: Ladder) -> int:
        """Return the number that a ladder is ranked by."""
        return ladder.steps + self.steps_for_a_hint * len(ladder.hints)

    @abstractmethod
    def scores(self, board: Board, game: Game) -> list[Score]:
        """Return what a game that has just ended adds to each player's totals."""

    def daily_score(self, result: DailyResult, par: int) -> Score:
        """Return what a daily's result is worth on its own day."""
        return Score(result.player_id, games=1)

    def ranked(self, results: Sequence[DailyResult]) -> list[tuple[int, DailyResult]]:
        """Return a day's finishers, each after their place."""
        solved = [result for result in results if result.solved]
        rank = partial(self.rank, taken=Counter(result.words for result in solved))
        return placed(sorted(solved, key=rank), rank)

    def rank(self, result: DailyResult, taken: Counter[Route]) -> tuple[int, ...]:
        """Return a key by which the best result sorts first. All but its first number only break ties."""
        return result.cost, result.undos, taken[result.words]


class ByMoves(Scoring):
    scores_moves = True
    steps_for_a_hint = 0
    explanation = None

    def scores(self, board: Board, game: Game) -> list[Score]:
        steps = board.steps_taken(game) if game.status is Status.WON else None
        solved, over_par = (0, 0) if steps is None else (1, steps - game.par)
        winners = {move.player_id for ladder in board.winners(game) for move in ladder.moves} - game.disqualified
        movers = dict.fromkeys(move.player_id for move in game.history)
        return [Score(mover, 0, 1, int(mover in winners), solved, over_par) for mover in movers]


class ByPlace(Scoring):
    """A finisher gets a point, and another for each player behind them."""

    def scores(self, board: Board, game: Game) -> list[Score]:
        racers, earned = [each for each in game.moved_ladders if each.owner_id not in game.disqualified], []
        for place, ladder in enumerate(finishers(board, self, game)):
            owner = ladder.owner_id or FORGOTTEN
            points = len(racers) - place if game.scores_for(owner) else 0
            won = place == 0 and owner not in game.not_scoring
            earned.append(Score(owner, points, 1, int(won), 1, self.cost(ladder) - game.par))
        unfinished = (ladder for ladder in racers if not board.finished(game, ladder))
        return earned + [Score(ladder.owner_id or FORGOTTEN, games=1) for ladder in unfinished]


class _ByResult(Scoring):
    """A game that one player plays alone is scored from its result, which a second place can count too."""

    def scores(self, board: Board, game: Game) -> list[Score]:
        score = self.daily_score(DailyResult.of(game), game.par)
        return [score if game.scored else replace(score, points=0)]


class ByPar(_ByResult):
    """A ladder earns three points at par, and one fewer for each extra step, down to one."""

    def daily_score(self, result: DailyResult, par: int) -> Score:
        if not result.solved:
            return Score(result.player_id, games=1)
        over_par = max(0, result.cost - par)  # A word that a release has added may beat the par that was stored.
        return Score(result.player_id, max(1, MOST_DAILY_POINTS - over_par), 1, 1, 1, over_par)


class ByMistakes(_ByResult):
    counts_wrong_answers = True
    steps_for_a_hint = 0
    explanation = _("You score 3 points with no hint or wrong answer, 2 with one or two, and otherwise 1.")
    tie_break = _("Ties go to the quicker player.")

    @staticmethod
    def points_for(mistakes: int) -> int:
        return MOST_DAILY_POINTS - (mistakes > 0) - (mistakes > 2)

    def cost(self, ladder: Ladder) -> int:
        return len(ladder.hints) + len(ladder.history) - ladder.steps

    def daily_score(self, result: DailyResult, par: int) -> Score:
        points = self.points_for(result.hints + result.undos)
        return Score(result.player_id, points * result.solved, 1, int(result.solved))

    def rank(self, result: DailyResult, taken: Counter[Route]) -> tuple[int, ...]:
        return -self.points_for(result.hints + result.undos), result.seconds


def finishers(board: Board, scoring: Scoring, game: Game) -> list[Ladder]:
    """Return the finished ladders with the winner's first. Of two that cost the same, the quicker leads."""
    finished = (
        each for each in game.moved_ladders if board.finished(game, each) and each.owner_id not in game.disqualified
    )
    return sorted(finished, key=lambda ladder: (scoring.cost(ladder), ladder.history[-1].played_at))
