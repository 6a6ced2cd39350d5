"""A clued ladder."""

from bot.game.advice import BLANK
from bot.game.model import Game, Ladder
from bot.game.modes.climb import CLIMB
from bot.game.outcomes import Ending, Hinted, Played, Started
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.modes.base import Form, Look, Manner
from bot.render.pictures.ladders import Column, Ladders
from bot.render.pictures.rungs import Rungs
from bot.render.reply import Action, Button, Picture, Reply
from bot.words.puzzles.clues import clue_order, shuffles
from bot.words.puzzles.fairness import Difficulty

_CLUES_SHOWN = 10  # so that a long ladder fits a message; more come as these are solved


class ClimbLook(Look):
    mode = CLIMB
    emoji = "🧗"
    name = _("Clued ladder")
    games = _("Clued ladders")
    pitch = _("Solve a clue for each rung, in any order.")

    def helpers(self, game: Game) -> tuple[Button, ...]:
        return Button(_("Answer"), Action.MOVE, game.id, "primary"), Button(_("Hint"), Action.HINT, game.id)

    def form(self, game: Game, ladder: Ladder) -> Form:
        return Form(self.name, _("Your answer to any clue"), game.rule.instruction)

    def heading(self, game: Game) -> Text:
        start = _("**Climb from {word}**", word=game.alphabet.show(game.start))
        return text.marked(self.emoji, text.dotted(start, self.theme(game)))

    def instructions(self, game: Game, can_type: bool) -> Text:
        how = _("Type the answer to any clue.") if can_type else _("Press **Answer** to solve any clue.")
        return text.sentences(game.rule.instruction, how)

    def explanation(self, game: Game) -> Text:
        return _("Each rung is one move from the rung above it, and is worth a point.")

    def opening(self, started: Started, can_type: bool) -> Reply:
        game, ladder = started.game, started.game.ladders[0]
        message = lines(
            self.heading(game), self.instructions(game, can_type), self.rungs(game, ladder), self.notes(started)
        )
        return Reply(message, self.controls(game), self.picture(game, ladder))

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        known = CLIMB.patterns(game)
        patterns = [moves.pattern(game, word) if BLANK in word else game.alphabet.show(word) for word in known]
        if _is_shuffled(game):
            return lines(text.shortened(patterns, text.ARROW, 20), _("The clues are in no order:"), _open_clues(game))
        clues, unsolved = CLIMB.hidden(game).clues, CLIMB.open_rungs(game)
        rows = [
            f"`{rung}` {text.escape(clues[rung])} {_length(game, known[rung])}"
            if rung in unsolved
            else f"`{rung}` **{word}**"
            for rung, word in enumerate(patterns)
        ]
        first = max(0, min(unsolved[0] - 1, len(rows) - _CLUES_SHOWN - 1)) if unsolved else 0
        return lines(*rows[max(first, 1) : first + _CLUES_SHOWN + 1])

    def picture(self, game: Game, ladder: Ladder) -> Picture:
        return Rungs(self.progress(game, ladder), tuple(CLIMB.patterns(game)), game.alphabet)

    def progress(self, game: Game, ladder: Ladder) -> Text:
        return ngettext("{count} rung to go", "{count} rungs to go", len(CLIMB.open_rungs(game)))

    def word_played(self, played: Played) -> str:
        game, word = played.game, played.ladder.current
        return f"✅ **{game.alphabet.show(word)}**"

    def moved(self, played: Played, manner: Manner) -> Reply:
        """With what is left to solve, so that nobody has to scroll for the clues."""
        game, ladder = played.game, played.ladder
        rung = _("rung {number}", number=CLIMB.hidden(game).route.index(ladder.current))
        by = not manner.typed and moves.played_by(played.player_id)
        said = text.dotted(self.word_played(played), rung, moves.earned(ladder.history[-1].points), by)
        return Reply(lines(said, self.rungs(game, ladder)), self.shortcuts(game), reaction="✅" * manner.reactions)

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        game, advice = hinted.game, hinted.advice
        rung = _("Rung {number}", number=CLIMB.hidden(game).route.index(advice.step.word))
        said = text.dotted(rung, moves.pattern(game, advice.pattern), text.escape(advice.clue))
        footer = _("{player} asked for a letter, so this rung scores no point.", player=text.player(player_id))
        return Reply(lines(text.marked("💡", said), text.aside(footer)), self.shortcuts(game))

    def won(self, over: Ending) -> Reply:
        return self._revealed(over.game, text.marked("🎉", _("**You reached the last rung!**")))

    def stopped(self, over: Ending) -> Reply:
        game = over.game
        hidden, show = CLIMB.hidden(game), game.alphabet.show
        missed = [f"**{show(hidden.route[n])}** · {text.escape(hidden.clues[n])}" for n in CLIMB.open_rungs(game)]
        return self._revealed(game, lines(self.gave_up(game), *missed[: _CLUES_SHOWN - 2]))

    def _revealed(self, game: Game, news: Text) -> Reply:
        route = CLIMB.hidden(game).route
        picture = Ladders((Column(text.steps(len(route) - 1), route),), None, game.rule, game.alphabet)
        return Reply(lines(news, text.ladder(route, game.alphabet), ending.points(game)), picture=picture)


def _is_shuffled(game: Game) -> bool:
    return shuffles(game.difficulty or Difficulty.MEDIUM)


def _length(game: Game, known: str) -> str:
    """As in a crossword; or the letters that hints have shown."""
    return moves.pattern(game, known) if known.strip(BLANK) else f"({len(known)})"


def _open_clues(game: Game) -> Text:
    clues, unsolved = CLIMB.hidden(game).clues, CLIMB.open_rungs(game)[:_CLUES_SHOWN]
    order = clue_order(list(range(len(clues))), game.difficulty or Difficulty.MEDIUM, game.id)
    return lines(*(f"- {text.escape(clues[rung])}" for rung in order if rung in unsolved))
