"""The daily puzzle: its board, results and share cards."""

from dataclasses import replace

from bot.game.model import Game
from bot.game.modes.daily import DAILY
from bot.game.outcomes import Ending, Played
from bot.game.results import DailyFinish, DailyStanding, Hunt
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.modes.base import PAR_EXPLAINED
from bot.render.modes.solo import SoloLook
from bot.render.reply import Action, Button, Reply
from bot.words.spelling import Alphabet


class DailyLook(SoloLook):
    mode = DAILY
    emoji = "📅"
    name = _("Today's daily")
    games = _("Dailies")
    pitch = _("One puzzle a day, the same for everyone. Keep your streak going!")

    def start_button(self, label: Text, argument: object = "") -> Button:
        return play_button(argument, label)

    def shortcuts(self, game: Game) -> tuple[Button, ...]:
        return self.controls(game)

    def title(self, game: Game) -> Text:
        return title(game.number or 0)

    def instructions(self, game: Game, can_type: bool) -> Text:
        return text.sentences(super().instructions(game, can_type), PAR_EXPLAINED)

    def confirmation(self, game: Game) -> tuple[Text, Text]:
        return _("Give up this ladder and see the answer? You cannot score on this daily afterwards."), _(
            "Yes, give up"
        )

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        game, finish = over.game, over.daily
        body = self._finish(over, finish) if played and finish else self._given_up(over)
        return Reply(
            lines(played and self.word_played(played), body),
            _afterwards(finish.standing) if finish else (),
            self.picture(game, game.ladders[0])
            if played
            # Translators: in a picture, above the ladder that was played. The one beside it is "Shortest".
            else ending.side_by_side(over, _("Yours"), game.ladders[0].words),
            ephemeral=True,
            replaces=True,
        )

    def _finish(self, over: Ending, finish: DailyFinish) -> Text:
        game, ladder, standing = over.game, over.game.ladders[0], finish.standing
        if not finish.first:
            worth = _("Your first finish stays your score.")
        elif finish.points:
            worth = text.dotted(moves.earned(finish.points), _streak(standing))
        else:
            worth = text.sentences(_("A daily scores points only on its own day."), _streak(standing))
        find = _("Nobody here had found that one!") if finish.new_find else _("That one had been found already.")
        return lines(
            self.solved(game, ladder),
            text.ladder(ladder.words, game.alphabet),
            text.marked(self.emoji, text.dotted(self.title(game), worth)),
            ending.lesson(over),
            text.sentences(hunt_line(standing.hunt), ladder.steps <= game.par and find),
        )

    def _given_up(self, over: Ending) -> Text:
        return lines(_gave_up_on(over.game.number or 0), ending.shortest(over), ending.lesson(over))


def title(number: int) -> Text:
    return _("Daily {number}", number=str(number))


def play_button(number: object = "", label: Text | None = None) -> Button:
    return Button(label or _("Play"), Action.DAILY, number, "primary")


def invitation(number: int) -> Reply:
    """The answer to a command that everyone can see."""
    said = _("Daily {number} is played in private. Press **Play**, or use `/daily`.", number=str(number))
    return Reply(text.marked("📅", said), (play_button(number),))


def score_line(standing: DailyStanding) -> Text:
    result = standing.result
    score = text.result(result.steps, result.hints, result.cost - standing.puzzle.par)
    return text.marked("📅", text.dotted(title(standing.number), score, _streak(standing)))


def shared(standing: DailyStanding) -> Reply:
    """How the ladder closed in on the target, without its words."""
    rows = [text.squares(word, standing.puzzle.end) for word in standing.result.words[1:]]
    who = _("{player} solved it!", player=text.player(standing.result.player_id))
    return Reply(lines(who, score_line(standing), text.shortened(rows, "\n", 14)), (play_button(standing.number),))


def status(standing: DailyStanding) -> Reply:
    if not standing.result.solved:
        return Reply(_gave_up_on(standing.number), ephemeral=True)
    message = lines(score_line(standing), text.ladder(standing.result.words, Alphabet()), hunt_line(standing.hunt))
    return Reply(message, _afterwards(standing), ephemeral=True)


def hunting(board: Reply, standing: DailyStanding) -> Reply:
    """The board for another ladder. It leaves the result in sight, and repeats it."""
    score = text.aside(_("Your score stays: {result}", result=score_line(standing)))
    buttons = (*board.buttons, *_afterwards(standing)[:1])
    return replace(board, text=lines(board.text, score), buttons=buttons, replaces=False)


def hunt_line(hunt: Hunt) -> Text:
    found = ngettext(
        "Found here: {found} of the {count} everyday ladder at par.",
        "Found here: {found} of the {count} everyday ladders at par.",
        hunt.total,
        found=len(hunt.found),
    )
    bonus = hunt.rare_found and ngettext(
        "Also found: {count} bonus ladder, with rare words.",
        "Also found: {count} bonus ladders, with rare words.",
        len(hunt.rare_found),
    )
    return text.marked("🔎", text.sentences(found, bonus))


def _gave_up_on(number: int) -> Text:
    return text.marked("🏳️", _("You gave up on daily {number}. There is a new one every day.", number=str(number)))


def _streak(standing: DailyStanding) -> Text | None:
    days = standing.streak.current
    return text.marked("🔥", ngettext("{count}-day streak", "{count}-day streak", days)) if days else None


def _afterwards(standing: DailyStanding) -> tuple[Button, ...]:
    number, result = standing.number, standing.result
    if not result.solved:
        return ()
    return (
        Button(_("Share"), Action.SHARE, number, "primary", disabled=result.shared),
        Button(_("Find another"), Action.HUNT, number),
        Button(_("Route map"), Action.ROUTES, number),
    )
