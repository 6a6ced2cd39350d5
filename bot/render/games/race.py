"""These are a race's public messages, which show no words until it is over."""

from itertools import accumulate

from bot.game.outcomes import Ending, Started
from bot.game.views import GameView, LadderView, Racer
from bot.messages import Text, _, first_few, lines
from bot.render import text
from bot.render.games import ending, moves
from bot.render.games.secret import SecretDisplay
from bot.render.reply import Action, Button, File, Reply

_SHOWN = 15
_ROOM = 950  # The racers' ladders share so many characters.
_CAPTION = 90  # A caption has at most so many characters, in any language.


class RaceDisplay(SecretDisplay):
    def give_up_wording(self) -> tuple[Text, Text, Text]:
        question = _("End the race for everyone? If that cuts it short, you score nothing in it.")
        return _("End race"), question, _("Yes, end the race")

    def controls(self, view: GameView) -> tuple[Button, ...]:
        return self.move_buttons(view)

    def shortcuts(self, view: GameView) -> tuple[Button, ...]:
        return (Button(_("Play"), Action.BOARD, view.id, "primary"),)

    def offer_buttons(self, view: GameView) -> Reply:
        return moves.play_in_private(view)

    def clock(self, view: GameView) -> Text | None:
        if view.clock.due_at and view.clock.is_last_call:
            return _("Everyone has finished, so it ends {when}.", when=text.countdown(view.clock.due_at))
        return super().clock(view) or _("There is no time limit.")

    def explanation(self) -> Text:
        """The public message has no tiles to explain."""
        return moves.PAR_EXPLAINED

    def opening(self, started: Started, can_type: bool) -> Reply:
        return self.scoreboard(started.view, self.notes(started))

    def scoreboard(self, view: GameView, notes: Text | None = None) -> Reply:
        ranking = first_few([_finisher(racer) for racer in view.racers if racer.place], _SHOWN, "\n")
        if not view.live:
            return Reply(lines(self.heading(view), _("This race is over."), ranking))
        message = lines(
            self.heading(view),
            text.sentences(_("Press **Play** to build your own ladder in secret."), view.rule.instruction),
            text.sentences(_("The fewest steps win, then the quickest. A hint counts as a step."), self.clock(view)),
            notes,
            ranking,
        )
        return Reply(message, (*self.shortcuts(view), self.give_up_button(view)))

    def finished(self, view: GameView) -> Text:
        place = next((racer.place for racer in view.racers if racer.seat == view.seat), None)
        return lines(super().finished(view), place and _("Your place so far: {place}", place=text.place(place)))

    def result(self, over: Ending) -> Reply:
        view, points = over.view, dict(over.points)
        placed = [view.ladders[racer.seat] for racer in view.racers if racer.place]
        rows = [(_outcome(racer, points), view.ladders[racer.seat]) for racer in view.racers]
        rows = [(caption, ladder) for caption, ladder in rows if not ladder.is_untouched]
        entries = [lines(caption, text.ladder(ladder.words, view.alphabet, 10**6)) for caption, ladder in rows]
        fitting = _how_many_fit([ladder for caption, ladder in rows])
        is_cut, costs = fitting < len(rows), [ladder.cost for ladder in placed]
        message = lines(
            text.sentences(self.why_stopped(over), text.heading(view)),
            *(entries[:fitting] or [caption for caption, ladder in rows[:3]]),
            is_cut and _("Every ladder is in the file."),
            len(set(costs)) < len(costs) and text.aside(_("Where scores are equal, the quicker player comes first.")),
            not placed and _("Nobody finished."),
            ending.shortest(over, *(ladder.words for ladder in placed[:fitting])),
        )
        picture = ending.side_by_side(over, placed[0].words if placed else (view.start,), _("Winner"))
        return Reply(message, picture=picture, files=(File("race.txt", lines(*entries)),) * is_cut)

    def why_stopped(self, over: Ending) -> Text:
        view = over.view
        who = text.player(view.ended_by_id)
        if view.ended_by_id is None:
            why = _("The race is over!")
        elif over.cut_short:
            why = _("{player} ended the race early, and scores nothing in it.", player=who)
        else:
            why = _("{player} ended the race.", player=who)
        return text.marked(self.mode.label.emoji, why)


def _how_many_fit(ladders: list[LadderView]) -> int:
    sizes = (_CAPTION + sum(len(word) + len(text.ARROW) for word in ladder.words) for ladder in ladders)
    return sum(used <= _ROOM for used in accumulate(sizes))


def _finisher(racer: Racer) -> Text:
    who = text.marked(text.place(racer.place or 0), text.player(racer.player_id))
    return text.dotted(who, text.steps(racer.steps), text.hints(racer.hints), text.duration(racer.seconds))


def _outcome(racer: Racer, points: dict[int, int]) -> Text:
    if racer.place:
        return text.dotted(_finisher(racer), moves.earned(points.get(racer.player_id, 0)))
    return _("{player} did not finish.", player=text.player(racer.player_id))
