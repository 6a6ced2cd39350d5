"""A ladder with a clue for each rung."""

from bot.game.advice import BLANK
from bot.game.boards.clued_rungs import ClimbDetails, CluedRungs, open_rungs
from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending, Hinted, Played
from bot.messages import Text, _, joined, lines, ngettext
from bot.render import text
from bot.render.games import moves
from bot.render.games.boards.open_ladder import LadderView
from bot.render.pictures.ladders import Column, Ladders
from bot.render.pictures.rungs import Rungs
from bot.render.reply import Action, Button, Field, Form, Reply
from bot.words.puzzles.clues import clue_order, shuffles
from bot.words.puzzles.fairness import Difficulty

_CLUES_SHOWN = 9  # so that a long ladder fits a message; more come as these are solved


class CluedView(LadderView):
    board = CluedRungs()
    can_undo = False

    def move_button(self, game: Game) -> Button:
        return Button(_("Answer"), Action.MOVE, game.id, "primary")

    def form(self, game: Game, ladder: Ladder, title: Text, placeholder: Text) -> Form:
        return Form(title, Action.SUBMIT, game.id, (Field("word", _("Your answer to any clue"), placeholder),))

    def title(self, game: Game) -> Text:
        start, title = _("**Climb from {word}**", word=game.alphabet.show(game.start)), game.state(ClimbDetails).title
        author = game.author_id is not None and _("written by {player}", player=text.player(game.author_id))
        return text.dotted(title and text.bold(text.escape(title)), start, author)

    def instructions(self, game: Game, can_type: bool) -> Text:
        how = _("Type the answer to any clue.") if can_type else _("Press **Answer** to solve any clue.")
        return text.sentences(game.rule.instruction, how)

    def explanation(self) -> Text:
        return _("Each answer is one move from the word above it.")

    def is_shuffled(self, game: Game) -> bool:
        return shuffles(game.difficulty or Difficulty.MEDIUM) and not game.rule.needs_clues

    def clues(self, game: Game, ladder: Ladder) -> Text:
        known, unsolved = self.board.patterns(game, ladder), open_rungs(game, ladder)
        clues = game.state(ClimbDetails).clues
        shown = [moves.pattern(game, word) if BLANK in word else game.alphabet.show(word) for word in known]
        if self.is_shuffled(game):
            order = clue_order(list(range(len(clues))), Difficulty.HARD, game.number or game.id)
            listed = (f"- {text.escape(clues[rung])}" for rung in order if rung in unsolved[:_CLUES_SHOWN])
            unbroken = [word.replace(" ", "\N{NO-BREAK SPACE}") for word in shown]  # a phone would wrap inside a word
            so_far = "".join(known).strip(BLANK) and text.shortened(unbroken, text.ARROW, 20)
            return lines(so_far, _("The clues are in no order:"), *listed)
        rows = [
            text.sentences(f"`{rung}`", text.escape(clues[rung]), _length(game, known[rung]), _how(game, rung))
            if rung in unsolved
            else f"`{rung}` **{word}**"
            for rung, word in enumerate(shown)
        ]
        first = max(0, min(unsolved[0] - 1, len(rows) - _CLUES_SHOWN - 1)) if unsolved else 0
        return lines(*rows[max(first, 1) : first + _CLUES_SHOWN + 1])

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        return lines()

    def picture(self, game: Game, ladder: Ladder) -> Rungs:
        return Rungs(self.progress(game, ladder), tuple(self.board.patterns(game, ladder)), game.alphabet)

    def word_played(self, played: Played) -> Text:
        game, word = played.game, played.ladder.current
        rung = game.state(ClimbDetails).route.index(word)
        return text.marked("✅", _("**{word}** is rung {number}.", word=game.alphabet.show(word), number=rung))

    def progress(self, game: Game, ladder: Ladder) -> Text:
        return ngettext("{count} rung to go", "{count} rungs to go", len(open_rungs(game, ladder)))

    def hint(self, hinted: Hinted) -> Text:
        game, advice = hinted.game, hinted.advice
        rung = _("Rung {number}", number=game.state(ClimbDetails).route.index(advice.step.word))
        return text.marked("💡", text.dotted(rung, moves.pattern(game, advice.pattern), text.escape(advice.clue)))

    def solved(self, game: Game, ladder: Ladder, cost: int) -> Text:
        return text.marked("🎉", _("**You filled every rung!**"))

    def won(self, over: Ending, cost: int) -> Reply:
        return self._revealed(over.game, self.solved(over.game, over.game.ladders[0], cost))

    def stopped(self, over: Ending, why: Text) -> Reply:
        game = over.game
        hidden, show = game.state(ClimbDetails), game.alphabet.show
        missed = [
            f"**{show(hidden.route[rung])}** · {text.escape(hidden.clues[rung])}"
            for rung in open_rungs(game, game.ladders[0])
        ]
        return self._revealed(game, lines(why, *missed[: _CLUES_SHOWN - 2]))

    def _revealed(self, game: Game, news: Text) -> Reply:
        route = game.state(ClimbDetails).route
        picture = Ladders((Column(text.steps(len(route) - 1), route),), None, game.rule, game.alphabet)
        credit = game.author_id is not None and text.aside(self.title(game))
        return Reply(lines(news, text.ladder(route, game.alphabet), credit), picture=picture)


def _how(game: Game, rung: int) -> Text | None:
    """Where a step may change several letters, the clue alone would leave too much to guess."""
    edit = game.rule.needs_clues and game.rule.edit(*game.state(ClimbDetails).route[rung - 1 : rung + 1])
    return joined("", ["*", edit.advice, "*"]) if edit else None


def _length(game: Game, known: str) -> str:
    """As in a crossword; or the letters that hints have shown."""
    return moves.pattern(game, known) if known.strip(BLANK) else f"({len(known)})"
