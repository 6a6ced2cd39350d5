"""An open ladder runs from a start to a target, by any words that the players can find."""

from typing import ClassVar

from bot.game import advice
from bot.game.advice import Advice
from bot.game.boards.base import Board, Facts
from bot.game.dealing import Deal, Dealer
from bot.game.model import Details, Game, Ladder
from bot.game.spoilers import Secret
from bot.game.views import BoardView, OpenBoard
from bot.messages import _
from bot.refusal import Refusal
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.source import Pair


class LadderDetails(Details, frozen=True, omit_defaults=True):
    """Only a daily ladder has any of these details."""

    needs_unusual_word: bool = False  # Par cannot be reached in familiar words.
    caption: str = ""
    week_theme: str = ""


class OpenLadder(Board):
    details: ClassVar[type[Details]] = LadderDetails
    options: ClassVar[tuple[str, ...]] = ("start", "end", "length", "difficulty", "rules", "theme")

    def deal(self, dealer: Dealer) -> Deal | None:
        puzzle = dealer.puzzle()
        return Deal(puzzle, scored=not dealer.asked.words) if puzzle else None

    def target(self, game: Game, ladder: Ladder) -> str:
        return game.end

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return ladder.current == game.end

    def measured(self, game: Game) -> tuple[str, ...]:
        return (game.end,) if game.scored else ()

    def is_progress(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> bool:
        """Tell whether the word is nearer than any that the ladder has held.

        Undone words count, or undoing would earn points.
        """
        steps = facts.distances[game.end].steps
        left, held = steps(word), map(steps, {ladder.start, *(move.word for move in ladder.history)})
        return left is not None and all(earlier is None or left < earlier for earlier in held)

    def hint(self, game: Game, ladder: Ladder, player_id: int, may_undo: int, facts: Facts) -> tuple[Ladder, Advice]:
        if facts.adviser and (step := facts.adviser.next_step(ladder, may_undo)):
            return advice.reveal(facts.source, ladder, step, player_id)
        shown = game.alphabet.show(ladder.current)
        raise Refusal(_("No ladder leads on from {word} any more. Undo, or give up.", word=shown), "dead_end")

    def view(self, game: Game, ladder: Ladder) -> BoardView:
        details = game.details if isinstance(game.details, LadderDetails) else LadderDetails()
        return OpenBoard(details.caption, details.week_theme, details.needs_unusual_word)

    def given_away_by(self, game: Game, ladder: Ladder, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        target = self.target(game, ladder)
        return target in pair or Secret.of((ladder.current, target), graph).is_shown_by(pair, rule)

    def steps_taken(self, game: Game) -> int | None:
        return game.ladders[0].steps
