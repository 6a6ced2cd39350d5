"""The daily climb hides both of its ends. Once the rungs between them are filled, one clue asks for the two."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot import daily_clues
from bot.game.boards.base import Facts
from bot.game.boards.clued_rungs import ClimbDetails, CluedRungs
from bot.game.chat import Heard
from bot.game.model import Actor, Game, Ladder, Status
from bot.game.refusals import UnknownWord, WrongLength
from bot.game.standings import RungMarks
from bot.game.views import BLANK, CluedBoard
from bot.words.arrays import Route
from bot.words.spelling import unwrap


class HiddenEnds(CluedRungs):
    def open_rungs(self, game: Game, ladder: Ladder) -> list[int]:
        if game.status is Status.WON:  # A climb that an earlier release saw finished had no finale.
            return []
        route, filled = game.state(ClimbDetails).route, {move.word for move in ladder.moves}
        return super().open_rungs(game, ladder) or [end for end in (0, len(route) - 1) if route[end] not in filled]

    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        """Every guess is judged, since it could otherwise be tried for nothing."""
        heard = super().hear(game, ladder, actor, word)
        return Heard.WRONG if heard is Heard.NO_ANSWER else heard

    def carries_on(self, game: Game, ladder: Ladder, typed: Sequence[str]) -> bool:
        """Words are taken as answers by their length alone, so that the reply gives nothing away."""
        return bool(typed) and all(len(unwrap(word)) == len(game.start) for word in typed)

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        """A slip of the fingers is refused, and does not count as a wrong answer."""
        shown = game.alphabet.show(word)
        if len(word) != len(game.start):
            raise WrongLength(shown, len(game.start))
        if word not in facts.source.graph:
            raise UnknownWord(word, shown, appealable=False)
        super().check(game, ladder, word, facts)

    def patterns(self, game: Game, ladder: Ladder) -> list[str]:
        known = super().patterns(game, ladder)
        hidden = BLANK * len(game.start)
        return known if self._is_at_finale(game, ladder) else [hidden, *known[1:-1], hidden]

    def is_shuffled(self, game: Game) -> bool:
        return True

    def answers(self, game: Game) -> Route:
        return *game.state(ClimbDetails).route[1:], game.start

    def view(self, game: Game, ladder: Ladder) -> CluedBoard:
        # A climb that was begun under an earlier release has no finale stored.
        finale = game.state(ClimbDetails).finale or daily_clues.finale(game.start, game.end) or ""
        is_shown = self._is_at_finale(game, ladder) or not game.live
        return replace(super().view(game, ladder), has_hidden_ends=True, finale=finale if is_shown else "")

    def marks(self, game: Game, ladder: Ladder) -> tuple[RungMarks, ...]:
        """A wrong answer is put down to the rung that was solved next."""
        wrong_before, wrong = {}, 0
        for move in ladder.history:
            if move.undone:
                wrong += 1
            else:
                wrong_before[move.word], wrong = wrong, 0
        route = game.state(ClimbDetails).route
        return tuple(RungMarks(ladder.hints_at(word), wrong_before.get(word, 0)) for word in route)

    def _is_at_finale(self, game: Game, ladder: Ladder) -> bool:
        return not super().open_rungs(game, ladder)
