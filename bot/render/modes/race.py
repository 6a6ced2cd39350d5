"""A race's public face, which shows no words until it is over."""

from bot.game.model import Game, Ladder
from bot.game.modes.race import RACE
from bot.game.outcomes import Ending, Started
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.modes.base import PAR_EXPLAINED
from bot.render.modes.solo import SoloLook
from bot.render.reply import Action, Button, File, Reply

_SHOWN = 15
_ROOM = 950  # characters, for the racers' ladders
_CAPTION = 90  # at most, in any language


class RaceLook(SoloLook):
    mode = RACE
    emoji = "🏁"
    name = _("Race")
    games = _("Races")
    pitch = _("Everyone builds their own ladder in secret. The shortest wins.")

    def give_up_button(self, game: Game) -> Button:
        return Button(_("End race"), Action.GIVE_UP, game.id, "danger")

    def controls(self, game: Game) -> tuple[Button, ...]:
        return self.helpers(game)

    def shortcuts(self, game: Game) -> tuple[Button, ...]:
        return (Button(_("Play"), Action.BOARD, game.id, "primary"),)

    def offer_buttons(self, game: Game) -> Reply:
        return moves.play_in_private(game)

    def explanation(self, game: Game) -> Text:
        return PAR_EXPLAINED

    def opening(self, started: Started, can_type: bool) -> Reply:
        return self.scoreboard(started.game, self.notes(started))

    def scoreboard(self, game: Game, notes: Text | None = None) -> Reply:
        finishers = [_finisher(game, number, ladder) for number, ladder in enumerate(RACE.finishers(game), 1)]
        if not game.live:
            return Reply(lines(self.heading(game), _("This race is over."), first_few(finishers, _SHOWN, "\n")))
        message = lines(
            self.heading(game),
            text.sentences(_("Press **Play** to build your own ladder in secret."), game.rule.instruction),
            text.sentences(_("The fewest steps win, then the quickest. A hint counts as a step."), _clock(game)),
            notes,
            first_few(finishers, _SHOWN, "\n"),
        )
        return Reply(message, (*self.shortcuts(game), self.give_up_button(game)))

    def finished(self, game: Game, ladder: Ladder) -> Text:
        standing = _("Your place so far: {place}", place=text.place(RACE.finishers(game).index(ladder) + 1))
        return lines(self.solved(game, ladder), standing)

    def confirmation(self, game: Game) -> tuple[Text, Text]:
        return _("End the race for everyone? If that cuts it short, you score nothing in it."), _("Yes, end the race")

    def stopped(self, over: Ending) -> Reply:
        game, placed = over.game, RACE.finishers(over.game)
        points = {score.player_id: score.points for score in RACE.scores(game)}
        rows = [
            (text.dotted(_finisher(game, number, ladder), moves.earned(points[ladder.owner_id or 0])), ladder)
            for number, ladder in enumerate(placed, 1)
        ]
        unfinished = (ladder for ladder in RACE.racers(game) if not RACE.finished(game, ladder))
        rows += [(_("{player} did not finish.", player=text.player(each.owner_id)), each) for each in unfinished]
        entries = [lines(caption, text.ladder(ladder.words, game.alphabet, 10**6)) for caption, ladder in rows]
        fitting = _how_many_fit([ladder for caption, ladder in rows])
        is_cut = fitting < len(rows)
        message = lines(
            text.marked(self.emoji, text.sentences(_why_over(game), text.heading(game))),
            *(entries[:fitting] or [caption for caption, ladder in rows[:3]]),
            is_cut and _("Every ladder is in the file."),
            not placed and _("Nobody finished."),
            ending.shortest(over, *(ladder.words for ladder in placed[:fitting])),
        )
        picture = ending.side_by_side(over, _("Winner"), placed[0].words if placed else (game.start,))
        return Reply(message, picture=picture, file=File("race.txt", lines(*entries)) if is_cut else None)


def _clock(game: Game) -> Text:
    due = RACE.due(game)
    if due is None:
        return _("There is no time limit.")
    when = f"<t:{due:.0f}:R>"
    if RACE.all_finished(game):
        return _("Everyone has finished, so it ends {when}.", when=when)
    return ngettext(
        "It lasts {count} minute, and ends {when}.",
        "It lasts {count} minutes, and ends {when}.",
        RACE.minutes(game),
        when=when,
    )


def _why_over(game: Game) -> Text:
    if game.ended_by_id is None:
        return _("The race is over!")
    who = text.player(game.ended_by_id)
    if game.scored and game.ended_by_id in game.sidelined:
        return _("{player} ended the race early, and scores nothing in it.", player=who)
    return _("{player} ended the race.", player=who)


def _how_many_fit(ladders: list[Ladder]) -> int:
    used = 0
    for number, ladder in enumerate(ladders):
        used += _CAPTION + sum(len(word) + len(text.ARROW) for word in ladder.words)
        if used > _ROOM:
            return number
    return len(ladders)


def _finisher(game: Game, number: int, ladder: Ladder) -> Text:
    minutes, seconds = divmod(round(ladder.history[-1].played_at - game.started_at), 60)
    who = text.marked(text.place(number), text.player(ladder.owner_id))
    return text.dotted(who, text.steps(ladder.steps), text.hints(len(ladder.hints)), f"{minutes}:{seconds:02}")
