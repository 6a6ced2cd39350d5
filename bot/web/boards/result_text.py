"""These sentences tell a player on the page how a game ended. They hold no markup."""

from bot.game.calendar import MILESTONES
from bot.game.model import Status
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.results import DailyFinish, DailyStanding, Hunt
from bot.game.views import BridgeBoard, CluedBoard, GameView, RunBoard
from bot.messages import Text, _, first_few, joined, later, ngettext
from bot.render import text
from bot.render.games import moves
from bot.render.games.boards import board_display
from bot.render.games.ending import first_slip
from bot.web.boards.results import words_played
from bot.web.boards.scenes import Scene

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


def headline(scene: Scene) -> Text:
    if (view := scene.view) is None:
        return _("This one is over")
    if MODES[view.mode].players.compete:
        winner = next((racer for racer in view.racers if racer.place), None)
        return _("{player} wins!", player=scene.name_of(winner.player_id).text) if winner else _("Nobody finished")
    if isinstance(view.board, RunBoard):
        return ngettext("A run of {count} step", "A run of {count} steps", view.ladder.steps)
    if view.status is not Status.WON:
        return _("Here is the answer")
    if isinstance(view.board, CluedBoard):
        return _("You reached the top!") if view.ladder.hints or view.ladder.taken_back else _("A perfect climb!")
    over = _steps_taken(view) + hint_steps(view) - view.par
    if over <= 0:
        return _("Right on par!")
    return _("Just one over par") if over == 1 else _("You made it!")


def summary(ending: Ending) -> Text:
    """Return the line under the headline."""
    view, show = ending.view, ending.view.alphabet.show
    hints = text.hints(sum(ladder.hints for ladder in view.ladders))
    if isinstance(run := view.board, RunBoard):
        word = show(view.ladder.current)
        dead_end = run.is_dead_end and _("Dead end! No common word is left to play after {word}.", word=word)
        if view.ladder.steps > run.record:
            return text.sentences(dead_end, _("That is the record to beat."))
        return text.sentences(dead_end, run.record and _("The record is {record}.", record=run.record))
    ends = _("{start} to {end}", start=show(view.start), end=show(view.end))
    if isinstance(view.board, CluedBoard) and view.board.has_hidden_ends:
        ends = joined(" + ", [show(view.start), show(view.end)])  # The two often make a phrase, such as LIVE WIRE.
    if view.status is not Status.WON or MODES[view.mode].players.compete:
        return _facts(ends, not isinstance(view.board, CluedBoard) and text.par(view.par))
    if isinstance(view.board, CluedBoard):
        wrong = view.ladder.taken_back
        mistakes = wrong and ngettext("{count} wrong answer", "{count} wrong answers", wrong)
        return _facts(ends, text.duration((view.clock.ended_at or 0) - view.clock.started_at), hints, mistakes)
    return _facts(ends, text.steps(_steps_taken(view)), hints, text.par(view.par))


def _steps_taken(view: GameView) -> int:
    """Return the steps of the whole ladder. A bridge's last step joins its two ends, and nobody plays it."""
    return len(words_played(view)) - 1


def hint_steps(view: GameView) -> int:
    """Return the steps that the viewer's hints count as, which is none in a mode where hints are free."""
    return MODES[view.mode].scoring.steps_for_a_hint * view.ladder.hints


def _facts(*facts: object) -> Text:
    """Return short facts side by side. A line breaks only between two of them."""
    return text.dotted(*(later(lambda fact: str(fact).replace(" ", NO_BREAK_SPACE), fact) for fact in facts if fact))


def coaching_line(ending: Ending) -> Text | None:
    """Return the coaching, or what else there is to learn from a game that is over."""
    view, show = ending.view, ending.view.alphabet.show
    if isinstance(bridge := view.board, BridgeBoard) and bridge.teams and view.status is Status.WON:
        if not all(bridge.builders):
            return _("Only one team had players, so nobody was beaten.")
        if len(bridge.winning_seats) != 1:
            return _("The teams closed the same amount, and share the win.")
        word = show(view.ladders[bridge.winning_seats[0]].start)
        return _("Team {word} closed more of the gap, and wins!", word=word)
    if (coaching := ending.coaching) is None or isinstance(view.board, CluedBoard):
        return None
    said = first_slip(coaching.slip, view.alphabet)
    finish = coaching.finish or ()
    return text.sentences(said, finish[1:] and _("To finish: {ladder}", ladder=text.ladder(finish, view.alphabet)))


def earnings(finish: DailyFinish) -> Text:
    """Return what the one try at a daily has just earned."""
    streak = finish.standing.streak
    milestone = ngettext("That is {count} day in a row!", "That is {count} days in a row!", streak.current)
    forgiven = _("You missed a day, but your streak is safe. One missed day in a week is forgiven.")
    if finish.points or not finish.standing.result.solved:
        points = moves.earned(finish.points)
    elif finish.saw_answer:
        points = _("You had played this one before, so it scores no points.")
    elif finish.answer_posted:
        points = _("Its answer has been posted in a server where you play, so it scores no points.")
    else:
        points = _("A daily scores points only on its own day.")
    is_milestone, is_forgiven = streak.current in MILESTONES, streak.just_forgiven
    return text.dotted(
        points, finish.extends_streak and text.sentences(is_milestone and milestone, is_forgiven and forgiven)
    )


def hunt_outcome(finish: DailyFinish, view: GameView) -> Text:
    """Return whether a later ladder has added to the hunt."""
    if finish.new_find:
        return _("That is a new find!")
    if view.ladder.steps > view.par:
        return _("That one is longer than par, so it is not one of the shortest.")
    return _("That one had been found already.")


def hunt_line(hunt: Hunt, is_alone: bool) -> Text:
    total = ngettext(
        "There is {count} shortest ladder in common words.",
        "There are {count} shortest ladders in common words.",
        hunt.total,
    )
    found, rare = len(hunt.found), len(hunt.rare_found)
    words = first_few(map(str.upper, hunt.rare_words), 5)
    if is_alone:
        progress = _("You have found {found}.", found=found) if found else _("Can you find one?")
        bonus = ngettext(
            "You found a ladder at par with a rarer word: {words}.",
            "You found ladders at par with rarer words: {words}.",
            rare,
            words=words,
        )
    else:
        progress = _("Players here have found {found}.", found=found) if found else _("Can you find one?")
        bonus = ngettext(
            "Somebody here found a ladder at par with a rarer word: {words}.",
            "Players here found ladders at par with rarer words: {words}.",
            rare,
            words=words,
        )
    return text.sentences(hunt.total and text.sentences(total, progress), rare and bonus)


def short_score(standing: DailyStanding) -> Text | str:
    """Return how a solved daily went, in the few words that fit its card."""
    if standing.hunt is None:
        return _("Solved in {time}", time=text.duration(standing.result.seconds))
    over = standing.result.cost - standing.day.par
    return ngettext("{count} over par", "{count} over par", over) if over > 0 else _("At par")


def score(standing: DailyStanding) -> Text:
    if not standing.result.solved:
        return _("You gave up on this one. There is a new one every day.")
    return board_display(standing.day.mode).daily_score(standing.day, standing.result)


def share_card(standing: DailyStanding, link: str) -> Text:
    """Return a result to send to a friend. It gives none of the ladder's words away."""
    day = standing.day
    title = joined(" ", ["Morph ·", text.title(MODES[day.mode], day.number)])
    return joined("\n", [title, score(standing), board_display(day.mode).daily_squares(day, standing.result), link])
