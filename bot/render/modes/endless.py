"""An endless run, which is answered by reactions."""

from dataclasses import replace

from bot.game.model import Game, Ladder, Status
from bot.game.modes.endless import ENDLESS
from bot.game.outcomes import Ending, Played, Started
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.modes.base import Form, Look, Manner
from bot.render.reply import Action, Button, Reply

_FEW_WAYS = 2
_TRAIL = 250  # characters


class EndlessLook(Look):
    mode = ENDLESS
    emoji = "♾️"
    name = _("Endless")
    games = _("Endless runs")
    pitch = _("No target: keep the ladder going, and fill the atlas with new words.")

    def give_up_button(self, game: Game) -> Button:
        return Button(_("Stop"), Action.GIVE_UP, game.id, "danger")

    def helpers(self, game: Game) -> tuple[Button, ...]:
        return super().helpers(game)[:2]

    def form(self, game: Game, ladder: Ladder) -> Form:
        return replace(super().form(game, ladder), title=self.name)

    def heading(self, game: Game) -> Text:
        record = ENDLESS.record(game) and _("record {record}", record=ENDLESS.record(game))
        start = _("**A run from {word}**", word=game.alphabet.show(game.start))
        return text.marked(self.emoji, text.dotted(start, record))

    def explanation(self, game: Game) -> Text:
        return _("✅ means accepted. 🆕 is a word new to the `/atlas`, and scores a point. 🏆 is a new record.")

    def opening(self, started: Started, can_type: bool) -> Reply:
        game = started.game
        rules = text.sentences(self.instructions(game, can_type), _("No word may come twice. How far can you go?"))
        return Reply(lines(self.heading(game), rules, self.notes(started)), self.controls(game))

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        now_at = _("The run is at **{word}**.", word=game.alphabet.show(ladder.current))
        return lines(
            ladder.steps and text.ladder(ladder.words, game.alphabet, 1200), text.sentences(now_at, _ways(game))
        )

    def word_played(self, played: Played) -> str:
        ladder = played.ladder
        return moves.word_played(played.game, ladder.words[-2], ladder.current, mark=_mark(played))

    def progress(self, game: Game, ladder: Ladder) -> Text:
        return _("Step {step}", step=ladder.steps)

    def moved(self, played: Played, manner: Manner) -> Reply:
        if ENDLESS.ways(played.game) > _FEW_WAYS:
            return replace(super().moved(played, manner), reaction=_mark(played))
        # The warning takes the reaction's place, so that a move still costs one request.
        warning = text.marked("⚠️", text.sentences(_("Careful!"), _ways(played.game)))
        by = not manner.typed and moves.played_by(played.player_id)
        return Reply(lines(text.dotted(self.word_played(played), by), warning), self.shortcuts(played.game))

    def confirmation(self, game: Game) -> tuple[Text, Text]:
        return _("Stop this run? No new one will start."), _("Yes, stop")

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        reply = super().ended(over, played)
        return replace(reply, buttons=()) if over.game.status is Status.ENDED else reply

    def stopped(self, over: Ending) -> Reply:
        game, ladder, record = over.game, over.game.ladders[0], ENDLESS.record(over.game)
        if game.status is Status.GIVEN_UP:
            why = self.gave_up(game)
        elif ENDLESS.ways(game):
            why = text.marked("🏔️", _("That is as long as a run can be!"))
        else:
            why = text.marked(
                "🧱",
                _("Dead end! No everyday word is left to play after {word}.", word=game.alphabet.show(ladder.current)),
            )
        length = ngettext("This run lasted **{count} step**.", "This run lasted **{count} steps**.", ladder.steps)
        if not record:
            standing = _("That is the record to beat.")
        elif ladder.steps > record:
            standing = text.marked("🏆", _("That is a new record for this channel!"))
        else:
            standing = _("The record is {record}.", record=record)
        trail = ladder.steps and text.aside(text.ladder(ladder.words, game.alphabet, _TRAIL))
        return Reply(
            lines(why, text.sentences(length, (ladder.steps or record) and standing), trail, ending.points(game))
        )


def _mark(played: Played) -> str:
    record = ENDLESS.record(played.game)
    if record and played.ladder.steps == record + 1:
        return "🏆"
    return "🆕" if played.new_to_atlas else "✅"


def _ways(game: Game) -> Text:
    return ngettext("{count} everyday word can come next.", "{count} everyday words can come next.", ENDLESS.ways(game))
