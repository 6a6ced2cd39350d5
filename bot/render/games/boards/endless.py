"""An endless run, which is answered by reactions."""

from bot.game.boards.endless import RunDetails
from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending, Played
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import moves
from bot.render.games.boards.open_ladder import LadderView
from bot.render.reply import Reply

_FEW_WAYS = 2
_TRAIL = 250  # characters


class RunView(LadderView):
    opens_with_picture = False
    can_undo = False

    def title(self, game: Game) -> Text:
        record = game.state(RunDetails).record
        start = _("**A run from {word}**", word=game.alphabet.show(game.start))
        return text.dotted(start, record and _("record {record}", record=record))

    def instructions(self, game: Game, can_type: bool) -> Text:
        return text.sentences(super().instructions(game, can_type), _("No word may come twice. How far can you go?"))

    def explanation(self) -> Text:
        return _("✅ means accepted. 🆕 is a word that nobody here has played, and scores a point. 🏆 is a new record.")

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        now_at = _("The run is at **{word}**.", word=game.alphabet.show(ladder.current))
        trail = ladder.steps and text.ladder(ladder.words, game.alphabet, 1200)
        return lines(trail, text.sentences(now_at, _ways(game)))

    def word_played(self, played: Played) -> Text:
        game, (before, word) = played.game, played.ladder.words[-2:]
        is_tight = game.live and _familiar_ways(game) <= _FEW_WAYS
        warning = is_tight and text.marked("⚠️", text.sentences(_("Careful!"), _ways(game)))
        return lines(moves.word_played(game, before, word, mark=_mark(played)), warning)

    def progress(self, game: Game, ladder: Ladder) -> Text:
        return _("Step {step}", step=ladder.steps)

    def reaction(self, played: Played, wanted: bool) -> str | None:
        """A warning takes the reaction's place, so that a move still costs one request."""
        return _mark(played) if _familiar_ways(played.game) > _FEW_WAYS else None

    def give_up_wording(self) -> tuple[Text, Text, Text]:
        return _("Stop"), _("Stop this run? No new one will start."), _("Yes, stop")

    def stopped(self, over: Ending, why: Text) -> Reply:
        game, ladder, run = over.game, over.game.ladders[0], over.game.state(RunDetails)
        if not run.ways:
            word = game.alphabet.show(ladder.current)
            why = text.marked("🧱", _("Dead end! No common word is left to play after {word}.", word=word))
        elif ladder.is_full:
            why = text.marked("🏔️", _("That is as long as a run can be!"))
        length = ngettext("This run lasted **{count} step**.", "This run lasted **{count} steps**.", ladder.steps)
        if not run.record:
            standing = _("That is the record to beat.")
        elif ladder.steps > run.record:
            standing = text.marked("🏆", _("That is a new record for this channel!"))
        else:
            standing = _("The record is {record}.", record=run.record)
        trail = ladder.steps and text.aside(text.ladder(ladder.words, game.alphabet, _TRAIL))
        return Reply(lines(why, text.sentences(length, (ladder.steps or run.record) and standing), trail))


def _mark(played: Played) -> str:
    record = played.game.state(RunDetails).record
    if record and played.ladder.steps == record + 1:
        return "🏆"
    return "🆕" if played.new_to_atlas else "✅"


def _familiar_ways(game: Game) -> int:
    run = game.state(RunDetails)
    return run.ways if run.familiar_ways is None else run.familiar_ways


def _ways(game: Game) -> Text:
    if ways := _familiar_ways(game):
        return ngettext("{count} well-known word can come next.", "{count} well-known words can come next.", ways)
    return _("Only an unusual word can come next.")
