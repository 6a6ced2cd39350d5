"""This display shows an endless run, whose moves are answered by reactions."""

from bot.game.outcomes import Ending, Played
from bot.game.views import GameView, RunBoard
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import moves
from bot.render.games.boards.open_ladder import LadderDisplay
from bot.render.reply import Reply

_FEW_WAYS = 2
_TRAIL = 250  # The trail of the latest words has at most so many characters.


class RunDisplay(LadderDisplay):
    opens_with_picture = False

    def title(self, view: GameView) -> Text:
        record = view.board_as(RunBoard).record
        start = _("**A run from {word}**", word=view.alphabet.show(view.start))
        return text.dotted(start, record and _("record {record}", record=record))

    def instructions(self, view: GameView, can_type: bool) -> Text:
        return text.sentences(super().instructions(view, can_type), _("No word may come twice. How far can you go?"))

    def explanation(self) -> Text:
        return _("✅ means accepted. 🆕 is a word that nobody here has played, and scores a point. 🏆 is a new record.")

    def rungs(self, view: GameView) -> Text:
        ladder = view.ladder
        now_at = _("The run is at **{word}**.", word=view.alphabet.show(ladder.current))
        trail = ladder.steps and text.ladder(ladder.words, view.alphabet, 1200)
        return lines(trail, text.sentences(now_at, _ways(view)))

    def word_played(self, played: Played) -> Text:
        view, (before, word) = played.view, played.view.ladder.words[-2:]
        is_tight = view.live and view.board_as(RunBoard).ways <= _FEW_WAYS
        warning = is_tight and text.marked("⚠️", text.sentences(_("Careful!"), _ways(view)))
        return lines(moves.word_played(view, before, word, mark=_mark(played)), warning)

    def progress(self, view: GameView) -> Text:
        return _("Step {step}", step=view.ladder.steps)

    def reaction(self, played: Played, wanted: bool) -> str | None:
        """A warning takes the reaction's place, so that a move still costs one request."""
        return _mark(played) if played.view.board_as(RunBoard).ways > _FEW_WAYS else None

    def give_up_wording(self) -> tuple[Text, Text, Text]:
        return _("Stop"), _("Stop this run? No new one will start."), _("Yes, stop")

    def stopped(self, over: Ending, why: Text) -> Reply:
        view, ladder, run = over.view, over.view.ladders[0], over.view.board_as(RunBoard)
        if run.is_dead_end:
            word = view.alphabet.show(ladder.current)
            why = text.marked("🧱", _("Dead end! No common word is left to play after {word}.", word=word))
        elif run.is_full:
            why = text.marked("🏔️", _("That is as long as a run can be!"))
        length = ngettext("This run lasted **{count} step**.", "This run lasted **{count} steps**.", ladder.steps)
        if not run.record:
            standing = _("That is the record to beat.")
        elif ladder.steps > run.record:
            standing = text.marked("🏆", _("That is a new record for this channel!"))
        else:
            standing = _("The record is {record}.", record=run.record)
        trail = ladder.steps and text.aside(text.ladder(ladder.words, view.alphabet, _TRAIL))
        return Reply(lines(why, text.sentences(length, (ladder.steps or run.record) and standing), trail))


def _mark(played: Played) -> str:
    record = played.view.board_as(RunBoard).record
    if record and played.view.ladder.steps == record + 1:
        return "🏆"
    return "🆕" if played.new_to_atlas else "✅"


def _ways(view: GameView) -> Text:
    if ways := view.board_as(RunBoard).ways:
        return ngettext("{count} well-known word can come next.", "{count} well-known words can come next.", ways)
    return _("Only an unusual word can come next.")
