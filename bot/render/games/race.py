"""A race's public face, which shows no words until it is over."""

from itertools import accumulate

from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending, Started
from bot.game.scoring import finishers
from bot.messages import Text, _, first_few, lines
from bot.render import text
from bot.render.games import ending, moves
from bot.render.games.secret import SecretView
from bot.render.reply import Action, Button, File, Reply

_SHOWN = 15
_ROOM = 950  # characters, for the racers' ladders
_CAPTION = 90  # at most, in any language


class RaceView(SecretView):
    def give_up_wording(self) -> tuple[Text, Text, Text]:
        question = _("End the race for everyone? If that cuts it short, you score nothing in it.")
        return _("End race"), question, _("Yes, end the race")

    def controls(self, game: Game) -> tuple[Button, ...]:
        return self.move_buttons(game)

    def shortcuts(self, game: Game) -> tuple[Button, ...]:
        return (Button(_("Play"), Action.BOARD, game.id, "primary"),)

    def offer_buttons(self, game: Game) -> Reply:
        return moves.play_in_private(game)

    def clock(self, game: Game) -> Text | None:
        if game.due_at and self.mode.players.last_call(self.mode.board, game):
            return _("Everyone has finished, so it ends {when}.", when=text.countdown(game.due_at))
        return super().clock(game) or _("There is no time limit.")

    def opening(self, started: Started, can_type: bool) -> Reply:
        return self.scoreboard(started.game, self.notes(started))

    def scoreboard(self, game: Game, notes: Text | None = None) -> Reply:
        ranking = first_few([_finisher(game, *each) for each in enumerate(self._placed(game), 1)], _SHOWN, "\n")
        if not game.live:
            return Reply(lines(self.heading(game), _("This race is over."), ranking))
        message = lines(
            self.heading(game),
            text.sentences(_("Press **Play** to build your own ladder in secret."), game.rule.instruction),
            text.sentences(_("The fewest steps win, then the quickest. A hint counts as a step."), self.clock(game)),
            notes,
            ranking,
        )
        return Reply(message, (*self.shortcuts(game), self.give_up_button(game)))

    def finished(self, game: Game, ladder: Ladder) -> Text:
        standing = _("Your place so far: {place}", place=text.place(self._placed(game).index(ladder) + 1))
        return lines(super().finished(game, ladder), standing)

    def result(self, over: Ending) -> Reply:
        game, placed = over.game, self._placed(over.game)
        points = {score.player_id: score.points for score in self.mode.scores(game)}
        rows = [
            (text.dotted(_finisher(game, number, ladder), moves.earned(points[ladder.owner_id or 0])), ladder)
            for number, ladder in enumerate(placed, 1)
        ]
        unfinished = (ladder for ladder in game.moved_ladders if not self.mode.board.finished(game, ladder))
        rows += [(_("{player} did not finish.", player=text.player(each.owner_id)), each) for each in unfinished]
        entries = [lines(caption, text.ladder(ladder.words, game.alphabet, 10**6)) for caption, ladder in rows]
        fitting = _how_many_fit([ladder for caption, ladder in rows])
        is_cut, costs = fitting < len(rows), list(map(self.mode.scoring.cost, placed))
        message = lines(
            text.sentences(self.why_stopped(game), text.heading(game)),
            *(entries[:fitting] or [caption for caption, ladder in rows[:3]]),
            is_cut and _("Every ladder is in the file."),
            len(set(costs)) < len(costs) and text.aside(_("Where scores are equal, the quicker player comes first.")),
            not placed and _("Nobody finished."),
            ending.shortest(over, *(ladder.words for ladder in placed[:fitting])),
        )
        picture = ending.side_by_side(over, placed[0].words if placed else (game.start,), _("Winner"))
        return Reply(message, picture=picture, files=(File("race.txt", lines(*entries)),) * is_cut)

    def why_stopped(self, game: Game) -> Text:
        who = text.player(game.ended_by_id)
        if game.ended_by_id is None:
            why = _("The race is over!")
        elif game.scored and game.ended_by_id in game.not_scoring:
            why = _("{player} ended the race early, and scores nothing in it.", player=who)
        else:
            why = _("{player} ended the race.", player=who)
        return text.marked(self.mode.label.emoji, why)

    def _placed(self, game: Game) -> list[Ladder]:
        return finishers(self.mode.board, self.mode.scoring, game)


def _how_many_fit(ladders: list[Ladder]) -> int:
    sizes = (_CAPTION + sum(len(word) + len(text.ARROW) for word in ladder.words) for ladder in ladders)
    return sum(used <= _ROOM for used in accumulate(sizes))


def _finisher(game: Game, number: int, ladder: Ladder) -> Text:
    who, time = text.marked(text.place(number), text.player(ladder.owner_id)), ladder.history[-1].played_at
    return text.dotted(
        who, text.steps(ladder.steps), text.hints(len(ladder.hints)), text.duration(time - game.started_at)
    )
