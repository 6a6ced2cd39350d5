"""A clued ladder that shows neither of its ends until every rung between them is filled."""

from bot.game.advice import BLANK
from bot.game.boards.base import Facts
from bot.game.boards.clued_rungs import ClimbDetails, CluedRungs
from bot.game.chat import Heard
from bot.game.model import Actor, Game, Ladder
from bot.game.refusals import UnknownWord, WrongLength
from bot.messages import _
from bot.refusal import Refusal


class HiddenEnds(CluedRungs):
    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        """Every guess is judged, or it could be tried for nothing."""
        heard = super().hear(game, ladder, actor, word)
        return Heard.WRONG if heard is Heard.NO_ANSWER or word in (game.start, game.end) else heard

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        """A slip of the fingers is no wrong answer."""
        shown = game.alphabet.show(word)
        if len(word) != len(game.start):
            raise WrongLength(shown, len(game.start))
        if word not in facts.source.graph:
            raise UnknownWord(word, shown, appealable=False)
        if word in (game.start, game.end):
            raise Refusal(_("{word} is one of the two hidden ends, and they come last. Try a clue.", word=shown))
        super().check(game, ladder, word, facts)

    def patterns(self, game: Game, ladder: Ladder) -> list[str]:
        hidden = BLANK * len(game.start)
        return [hidden, *super().patterns(game, ladder)[1:-1], hidden]

    def answers(self, game: Game) -> tuple[str, ...]:
        return game.state(ClimbDetails).route[1:-1]
