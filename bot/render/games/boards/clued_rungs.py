"""This display shows a ladder with a clue for each rung."""

from bot.game.outcomes import Ending, Hinted, Played
from bot.game.views import BLANK, CluedBoard, GameView, Rung
from bot.messages import Text, _, joined, lines, ngettext
from bot.render import text
from bot.render.games import moves
from bot.render.games.boards.open_ladder import LadderDisplay
from bot.render.pictures.ladders import Column, Ladders
from bot.render.pictures.rungs import Rungs
from bot.render.reply import Action, Button, Field, Form, Reply

_CLUES_SHOWN = 9  # A long ladder must fit a message, so more come as these are solved.
_ROOM_FOR_MISSED = 1200  # The clues of the answers that were missed share so many characters.


class CluedDisplay(LadderDisplay):
    def move_button(self, view: GameView) -> Button:
        return Button(_("Answer"), Action.MOVE, view.id, "primary")

    def form(self, view: GameView, title: Text, placeholder: Text) -> Form:
        """The form hides the message behind it, so it repeats the clues."""
        field = Field("word", _("Your answer to any clue"), placeholder)
        return Form(title, Action.SUBMIT, view.id, (field,), self.clues(view))

    def title(self, view: GameView) -> Text:
        start = _("**Climb from {word}**", word=view.alphabet.show(view.start))
        title = view.board_as(CluedBoard).title
        author = view.author_id is not None and _("written by {player}", player=text.player(view.author_id))
        return text.dotted(title and text.bold(text.escape(title)), start, author)

    def instructions(self, view: GameView, can_type: bool) -> Text:
        how = _("Type the answer to any clue.") if can_type else _("Press **Answer** to solve any clue.")
        return text.sentences(view.rule.instruction, how)

    def explanation(self) -> Text:
        return _("Each answer is one move from the word above it.")

    def clues(self, view: GameView) -> Text:
        board = view.board_as(CluedBoard)
        if board.shuffled:
            listed = [f"- {text.escape(clue.text)}" for clue in board.clues if not clue.solved]
            return lines(self.so_far(view), _("The clues are in no order:"), *listed[:_CLUES_SHOWN])
        rows = [text.sentences(f"`{number}`", _row(view, rung)) for number, rung in enumerate(board.rungs)]
        highest_open = next((number for number, rung in enumerate(board.rungs) if not rung.solved), 0)
        first = max(0, min(highest_open - 1, len(rows) - _CLUES_SHOWN - 1))
        return lines(*rows[max(first, 1) : first + _CLUES_SHOWN + 1])

    def so_far(self, view: GameView) -> Text:
        """Return the ladder on one line, once any of it is known."""
        known = [rung.letters for rung in view.board_as(CluedBoard).rungs]
        shown = [moves.pattern(view, word) if BLANK in word else view.alphabet.show(word) for word in known]
        unbroken = [word.replace(" ", "\N{NO-BREAK SPACE}") for word in shown]  # A phone would wrap inside a word.
        return text.unless_pictured("".join(known).strip(BLANK) and text.shortened(unbroken, text.ARROW, 20))

    def rungs(self, view: GameView) -> Text:
        return lines()

    def picture(self, view: GameView) -> Rungs | None:
        """Return the picture once any letter is known. An empty grid would only push the clues off a phone's screen."""
        board = view.board_as(CluedBoard)
        known = tuple(rung.letters for rung in board.rungs)
        if not "".join(known).strip(BLANK):
            return None
        return Rungs(self.progress(view), known, view.alphabet, board.has_hidden_ends)

    def word_played(self, played: Played) -> Text:
        """Say where each answer went, since several may have been given at once."""
        answers = played.view.ladder.words[-max(played.accepted, 1) :]
        return text.marked("✅", text.sentences(*(self.placed(played.view, word) for word in answers)))

    def placed(self, view: GameView, word: str) -> Text:
        rung = [rung.letters for rung in view.board_as(CluedBoard).rungs].index(word)
        return _("**{word}** is rung {number}.", word=view.alphabet.show(word), number=rung)

    def progress(self, view: GameView) -> Text:
        return ngettext("{count} rung to go", "{count} rungs to go", view.board_as(CluedBoard).to_go)

    def rung_name(self, view: GameView, number: int) -> Text:
        return _("Rung {number}", number=number)

    def hint(self, hinted: Hinted) -> Text:
        view, hint = hinted.view, hinted.hint
        rung = self.rung_name(view, hint.rung or 0)
        return text.marked("💡", text.dotted(rung, moves.pattern(view, hint.pattern), text.escape(hint.clue or "")))

    def solved(self, view: GameView) -> Text:
        return text.marked("🎉", _("**You filled every rung!**"))

    def won(self, over: Ending) -> Reply:
        return self._revealed(over.view, self.solved(over.view))

    def stopped(self, over: Ending, why: Text) -> Reply:
        view = over.view
        missed = [rung for rung in view.board_as(CluedBoard).rungs if rung.clue and not rung.solved]
        room = max(1, _ROOM_FOR_MISSED // max(1, len(missed)) - len(view.start))
        rows = (
            text.dotted(text.bold(view.alphabet.show(rung.letters)), text.escape(text.clipped(rung.clue, room)))
            for rung in missed
        )
        return self._revealed(view, lines(why, *rows))

    def _revealed(self, view: GameView, news: Text) -> Reply:
        route = tuple(rung.letters for rung in view.board_as(CluedBoard).rungs)
        picture = Ladders((Column(text.steps(len(route) - 1), route),), None, view.rule, view.alphabet)
        credit = view.author_id is not None and text.aside(self.title(view))
        return Reply(lines(news, text.unless_pictured(text.ladder(route, view.alphabet)), credit), picture=picture)


def _row(view: GameView, rung: Rung) -> Text:
    """Return a solved rung's word. An open one has its clue, with its length or the letters that hints have shown."""
    if rung.solved:
        return text.bold(view.alphabet.show(rung.letters))
    length = moves.pattern(view, rung.letters) if rung.letters.strip(BLANK) else f"({len(rung.letters)})"
    return text.sentences(text.escape(rung.clue), length, rung.how and joined("", ["*", rung.how, "*"]))
