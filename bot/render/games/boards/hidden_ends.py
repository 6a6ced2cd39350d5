"""A clued ladder whose clues are in no order, and whose ends are revealed last."""

from dataclasses import replace

from bot.game.boards.clued_rungs import ClimbDetails
from bot.game.boards.hidden_ends import HiddenEnds
from bot.game.dealing import Deal
from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending
from bot.game.scoring import MOST_DAILY_POINTS, ByMistakes
from bot.game.standings import DailyResult
from bot.messages import Text, _, joined, lines, ngettext
from bot.render import text
from bot.render.games.boards.clued_rungs import CluedView
from bot.render.pictures.rungs import Rungs
from bot.render.reply import Reply


class HiddenEndsView(CluedView):
    board = HiddenEnds()

    def title(self, game: Game) -> Text:
        return _size(game.par - 1, len(game.start))

    def instructions(self, game: Game, can_type: bool) -> Text:
        return _(
            "Press **Answer** to solve any clue. The answers make a ladder, one letter apart. "
            "Fill it to reveal the two hidden words at its ends."
        )

    def is_shuffled(self, game: Game) -> bool:
        return True

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        return lines(_wrong(len(ladder.history) - ladder.steps))

    def picture(self, game: Game, ladder: Ladder) -> Rungs:
        return replace(super().picture(game, ladder), has_hidden_ends=True)

    def solved(self, game: Game, ladder: Ladder, cost: int) -> Text:
        show = game.alphabet.show
        ends = _("The hidden ends were **{start}** and **{end}**.", start=show(game.start), end=show(game.end))
        return text.sentences(super().solved(game, ladder, cost), ends)

    def won(self, over: Ending, cost: int) -> Reply:
        reply, game = super().won(over, cost), over.game
        deal = Deal.of(game.state(ClimbDetails).route)
        return replace(reply, text=lines(reply.text, self.daily_score(deal, DailyResult.of(game))))

    def daily_puzzle(self, deal: Deal) -> Text:
        return _size(deal.puzzle.par - 1, len(deal.puzzle.start))

    def daily_score(self, deal: Deal, result: DailyResult) -> Text:
        wrong = _wrong(result.undos)
        mistakes = text.dotted(text.hints(result.hints), wrong) if result.hints or wrong else _("no mistakes")
        return text.dotted(text.duration(result.seconds), mistakes)

    def daily_squares(self, deal: Deal, result: DailyResult) -> Text:
        stars = ByMistakes.points_for(result.hints + result.undos)
        return joined("", ["⭐" * stars, "▫️" * (MOST_DAILY_POINTS - stars)])


def _wrong(count: int) -> Text | None:
    return ngettext("{count} wrong answer", "{count} wrong answers", count) if count else None


def _size(clues: int, letters: int) -> Text:
    return ngettext(
        "{count} clue for words of {letters} letters",
        "{count} clues for words of {letters} letters",
        clues,
        letters=letters,
    )
