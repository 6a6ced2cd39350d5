"""These messages say how a daily went for one player: their result, their share card, and the hunt for more ladders."""

from dataclasses import replace

from bot.game.calendar import MILESTONES, Streak
from bot.game.model import Status
from bot.game.modes import MODES
from bot.game.results import DailyFinish, DailyStanding, DayView, Hunt
from bot.game.views import GameView
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.games import buttons, moves
from bot.render.games.boards import board_display
from bot.render.reply import Action, Button, Reply
from bot.words.spelling import Alphabet

IN_ENGLISH = _("The dailies are in English.")


def titled(day: DayView, *facts: object) -> Text:
    mode = MODES[day.mode]
    return text.marked(mode.label.emoji, text.dotted(text.title(mode, day.number), *facts))


def invitation(day: DayView) -> Reply:
    """Offer a button for the daily, in answer to a command that everyone can see."""
    said = _("This is played in private. Press **Play**, or use `/daily`.")
    return Reply(titled(day, said), (buttons.start(MODES[day.mode], _("Play"), day.number),))


def finished(result: Reply, view: GameView, finish: DailyFinish) -> Reply:
    """Show the result of a solo game, with what a daily adds to it."""
    standing = finish.standing
    if view.status is not Status.WON:
        if finish.first:
            said = lines(result.text, _("There is a new daily every day."))
            return replace(result, text=said, buttons=buttons.other_dailies(standing))
        said = text.marked("🔎", _("You have stopped looking. Your first result stands."))
        return Reply(lines(said, score_line(standing)), _afterwards(standing))
    if not finish.first:
        worth = _("Your first finish stays your score.")
    elif finish.points:
        worth = text.dotted(moves.earned(finish.points), _streak(standing))
    elif finish.saw_answer:
        worth = _("You had played this one before, so it scores no points.")
    elif finish.answer_posted:
        said = _("Its answer has been posted in a server where you play, so it scores no points.")
        worth = text.sentences(said, _streak(standing))
    else:
        worth = text.sentences(_("A daily scores points only on its own day."), _streak(standing))
    find = _("You were the first here to find that one!") if finish.new_find else _("That one had been found already.")
    hunt = standing.hunt and text.sentences(hunt_line(standing.hunt), view.ladder.steps <= view.par and find)
    news = finish.extends_streak and _streak_news(standing.streak)
    return replace(
        result, text=lines(result.text, titled(standing.day, worth), news, hunt), buttons=_afterwards(standing)
    )


def score_line(standing: DailyStanding) -> Text:
    day = standing.day
    return titled(day, board_display(day.mode).daily_score(day, standing.result), _streak(standing))


def status(standing: DailyStanding) -> Reply:
    if not standing.result.solved:
        said = _("You gave up on this one. There is a new one every day.")
        return Reply(titled(standing.day, said), buttons.other_dailies(standing), ephemeral=True)
    ladder = text.ladder(standing.ladder, Alphabet())
    message = lines(score_line(standing), ladder, standing.hunt and hunt_line(standing.hunt))
    return Reply(message, _afterwards(standing), ephemeral=True)


def hunting(board: Reply, standing: DailyStanding) -> Reply:
    """Show the board for another ladder. It leaves the result in sight, and repeats it."""
    score = text.aside(_("Your score stays: {result}", result=score_line(standing)))
    share = _afterwards(standing)[:1]
    return replace(board, text=lines(board.text, score), buttons=(*board.buttons, *share), replaces=False)


def hunt_line(hunt: Hunt) -> Text:
    found = ngettext(
        "There is {count} shortest ladder in common words, and players here have found {found}.",
        "There are {count} shortest ladders in common words, and players here have found {found}.",
        hunt.total,
        found=len(hunt.found),
    )
    bonus = hunt.rare_found and ngettext(
        "They also found {count} ladder with rare words ({words}).",
        "They also found {count} ladders with rare words ({words}).",
        len(hunt.rare_found),
        words=text.veiled(first_few(map(str.upper, hunt.rare_words), 5)),
    )
    return text.marked("🔎", text.sentences(found, bonus))


def _streak(standing: DailyStanding) -> Text | None:
    days = standing.streak.current
    return text.marked("🔥", ngettext("{count}-day streak", "{count}-day streak", days)) if days else None


def _streak_news(streak: Streak) -> Text:
    milestone = ngettext("**That is {count} day in a row!**", "**That is {count} days in a row!**", streak.current)
    forgiven = _("You missed a day, but your streak is safe. One missed day in a week is forgiven.")
    return lines(
        streak.current in MILESTONES and text.marked("🏅", milestone),
        streak.just_forgiven and text.marked("🛟", forgiven),
    )


def _afterwards(standing: DailyStanding) -> tuple[Button, ...]:
    which = buttons.which_daily(MODES[standing.day.mode], standing.day.number)
    share = Button(_("Share"), Action.SHARE, which, "primary", disabled=standing.result.shared)
    hunt = Button(_("Find another"), Action.HUNT, which), Button(_("Route map"), Action.ROUTES, which)
    return share, *(hunt if standing.hunt else ()), *buttons.other_dailies(standing)
