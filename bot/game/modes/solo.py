"""What races and dailies share: each player builds a ladder of their own, in secret."""

from bot.game.model import Game, Ladder
from bot.game.modes.base import Facts, Mode
from bot.game.spoilers import spoils
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.source import Pair


class Solo(Mode):
    secret = True

    def ladder_of(self, game: Game, player_id: int) -> Ladder:
        own = (ladder for ladder in game.ladders if ladder.owner_id == player_id)
        return next(own, None) or Ladder(len(game.ladders), player_id, game.start)

    def cost(self, ladder: Ladder) -> int:
        """Each hint counts as a step."""
        return ladder.steps + len(ladder.hints)

    def measured(self, game: Game) -> tuple[str, ...]:
        return ()

    def points(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> int:
        """Only the finished ladder scores."""
        return 0

    def given_away_by(self, game: Game, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        return spoils(pair, rule, (game.start, game.end), graph)

    def last_mover(self, game: Game) -> int | None:
        return None
