"""How a daily went for one player: their result, their share card, and the hunt for more ladders."""

from dataclasses import replace

from bot.game.model import Game, Status
from bot.game.modes import DAILY
from bot.game.results import DailyFinish, DailyStanding, Hunt
from bot.messages import Text, _, first_few, lines, ngettext
from bot.render import text
from bot.render.games import buttons, moves
from bot.render.reply import Action, Button, Reply
from bot.words.spelling import Alphabet


def invitation(number: int) -> Reply:
    """The answer to a command that everyone can see."""
    said = _("Daily {number} is played in private. Press **Play**, or use `/daily`.", number=str(number))
    return Reply(text.marked("📅", said), (buttons.start(DAILY, _("Play"), number),))


def finished(result: Reply, game: Game, finish: DailyFinish) -> Reply:
    """The result of any solo game, with what a daily adds to it."""
    standing, title = finish.standing, text.title(DAILY, finish.standing.number)
    if game.status is not Status.WON:
        if finish.first:
            return replace(result, text=lines(result.text, _("There is a new daily every day.")), buttons=())
        said = text.marked("🔎", _("You have stopped looking. Your first result stands."))
        return Reply(lines(said, score_line(standing)), _afterwards(standing))
    if not finish.first:
        worth = _("Your first finish stays your score.")
    elif finish.points:
        worth = text.dotted(moves.earned(finish.points), _streak(standing))
    elif finish.saw_answer:
        worth = _("You had played this one before, so it scores no points.")
    else:
        worth = text.sentences(_("A daily scores points only on its own day."), _streak(standing))
    find = _("Nobody here had found that one!") if finish.new_find else _("That one had been found already.")
    hunt = text.sentences(hunt_line(standing.hunt), game.ladders[0].steps <= game.par and find)
    message = lines(result.text, text.marked("📅", text.dotted(title, worth)), hunt)
    return replace(result, text=message, buttons=_afterwards(standing))


def score_line(standing: DailyStanding) -> Text:
    result = standing.result
    score = text.result(result.steps, result.hints, result.cost, standing.puzzle.par)
    return text.marked("📅", text.dotted(text.title(DAILY, standing.number), score, _streak(standing)))


def shared(standing: DailyStanding) -> Reply:
    """How the ladder closed in on the target, without its words."""
    rows = [text.squares(word, standing.puzzle.end) for word in standing.result.words[1:]]
    who = _("{player} solved it!", player=text.player(standing.result.player_id))
    play = buttons.start(DAILY, _("Play"), standing.number)
    return Reply(lines(who, score_line(standing), text.shortened(rows, "\n", 14)), (play,))


def status(standing: DailyStanding) -> Reply:
    if not standing.result.solved:
        said = _("You gave up on daily {number}. There is a new one every day.", number=str(standing.number))
        return Reply(text.marked("🏳️", said), ephemeral=True)
    message = lines(score_line(standing), text.ladder(standing.result.words, Alphabet()), hunt_line(standing.hunt))
    return Reply(message, _afterwards(standing), ephemeral=True)


def hunting(board: Reply, standing: DailyStanding) -> Reply:
    """The board for another ladder. It leaves the result in sight, and repeats it."""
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


def _afterwards(standing: DailyStanding) -> tuple[Button, ...]:
    number = standing.number
    return (
        Button(_("Share"), Action.SHARE, number, "primary", disabled=standing.result.shared),
        Button(_("Find another"), Action.HUNT, number),
        Button(_("Route map"), Action.ROUTES, number),
    )
