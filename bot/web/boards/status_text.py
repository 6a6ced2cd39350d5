"""These sentences tell a player what has just happened in a game, and what to do next. They hold no markup."""

import re

from bot.game.modes import MODES
from bot.game.outcomes import Played
from bot.game.views import BLANK, Act, BridgeBoard, CluedBoard, GameView, HintView, RunBoard
from bot.messages import Text, _, later, ngettext
from bot.render import text
from bot.web.boards.result_text import NO_BREAK_SPACE, headline, hint_steps
from bot.web.boards.scenes import Scene
from bot.words.moves import RULES
from bot.words.puzzles.clues import Meaning
from bot.words.spelling import matching

_FEW_WAYS = 2


def idle(scene: Scene) -> Text | str:
    """Return what the status line says while there is no news."""
    view = scene.view
    if view is None:
        return RULES[scene.preview.rules].instruction if scene.preview and BLANK not in scene.preview.start else ""
    for racer in view.racers:
        if view.live and racer.seat == view.seat and racer.place:
            return _("You have finished! So far, you are number {place}.", place=racer.place)
    if Act.MOVE not in view.actions:
        return _("You wrote this ladder, so it is for the others to solve.") if view.live and view.author_id else ""
    return hinted(view, view.hint) if view.hint else _instruction(view)


def _instruction(view: GameView) -> Text:
    match view.board:
        case CluedBoard(finale=finale) if finale:
            return _("Each end is one letter from the word beside it.")
        case CluedBoard(shuffled=True):
            return _("The clues are in no order. Type any answer.")
        case CluedBoard():
            return _("Solve any clue, and type its answer.")
        case BridgeBoard(teams=True) if not any(view.board.builders):
            return _("Your first word picks your team. The team that closes more of the gap wins.")
        case BridgeBoard():
            return text.sentences(view.rule.instruction, _("Build on either end."))
        case RunBoard():
            return text.sentences(view.rule.instruction, _("No word may come twice."))
    return view.rule.instruction


def played(outcome: Played) -> Text | str:
    view, ladder = outcome.view, outcome.view.ladder
    if ladder.finished:
        return idle(Scene(view))
    word, show = ladder.current, view.alphabet.show
    step = _("Step {step} is {word}.", word=show(word), step=ladder.steps)
    match view.board:
        case CluedBoard(finale=finale, to_go=to_go, shuffled=shuffled, rungs=rungs):
            right, number = _("{word} is right.", word=show(word)), [rung.letters for rung in rungs].index(word)
            if finale and word not in (view.start, view.end):
                return text.sentences(right, _("Now find the two ends."))
            if finale:
                return text.sentences(right, _("Now find the other end."))
            left = to_go and ngettext("{count} clue to go.", "{count} clues to go.", to_go)
            return text.sentences(right, shuffled and _("It goes on rung {number}.", number=number), left)
        case BridgeBoard():
            near, far = (show(side.current) for side in view.ladders)
            return _("Now join {top} and {bottom}.", top=near, bottom=far)
        case RunBoard(ways=ways, record=record):
            few = ngettext("{count} well-known word can come next.", "{count} well-known words can come next.", ways)
            is_record = record and ladder.steps == record + 1
            warning = ways <= _FEW_WAYS and (few if ways else _("Only an unusual word can come next."))
            return text.sentences(step, is_record and _("That is a new record!"), warning)
    right_letters = sum(matching(word, view.end))
    near_by = ngettext(
        "{count} letter matches {goal}.", "{count} letters match {goal}.", right_letters, goal=show(view.end)
    )
    return text.sentences(step, right_letters and near_by)


def undone(view: GameView) -> Text:
    return _("You are back at {word}.", word=view.alphabet.show(view.ladder.current))


def voted(view: GameView) -> Text:
    return ngettext(
        "Your vote is in. {count} more will end the game.",
        "Your vote is in. {count} more will end the game.",
        view.votes_missing,
    )


def latest(scene: Scene) -> Text | str:
    """Return the news for somebody who did not make the last move here: whose word it was, or how the game ended."""
    if scene.ending:
        return headline(scene)
    if (view := scene.view) is None:
        return ""
    finishers = [racer for racer in view.racers if racer.place and racer.seat != view.seat]
    if finishers and Act.MOVE in view.actions and not view.hint:
        newest = max(finishers, key=lambda racer: racer.seconds)
        return _("{player} has finished.", player=scene.name_of(newest.player_id).text)
    return (None if view.hint else last_word(scene, view)) or idle(scene)


def last_word(scene: Scene, view: GameView) -> Text | None:
    """Return the last word of a game, and whose it was. A race has none, since each racer has a ladder."""
    tips = (move for ladder in view.ladders for move in ladder.moves[-1:])
    last = max(tips, key=lambda move: move.played_at, default=None)
    if last is None or MODES[view.mode].players.compete:
        return None
    if not scene.names:
        return _("The last word is {word}.", word=view.alphabet.show(last.word))
    return _("{player} played {word}.", player=scene.name_of(last.player_id).text, word=view.alphabet.show(last.word))


def hinted(view: GameView, hint: HintView) -> Text:
    show = view.alphabet.show
    if not hint.pattern:
        return _("This way is longer. Go back to {word}, and try again from there.", word=show(hint.back_to))
    letters = NO_BREAK_SPACE.join(show(hint.pattern)) if hint.pattern.strip(BLANK) else ""
    if hint.word:
        advice = _("Play {word}.", word=show(hint.word))
    elif hint.how and not hint.clue:
        advice = later(_with_numbers_attached, hint.how)
    else:
        advice = text.dotted(_loose_rung(view, hint), hint.clue, letters)
    if hint.back_to:
        return text.sentences(_("First go back to {word}.", word=show(hint.back_to)), advice)
    origin = len(view.ladders) > 1 and _("Build on {word}.", word=show(view.ladder.current))
    left = hint.to_go and not hint.clue and ngettext("{count} step to go.", "{count} steps to go.", hint.to_go)
    price = hint_steps(view) == 1 and _("Each hint counts as a step.")
    return text.sentences(left, origin, advice, price)


def _loose_rung(view: GameView, hint: HintView) -> Text | None:
    """Name the rung of a hint while the clues are in no order, since the player may have chosen another since."""
    is_loose = isinstance(view.board, CluedBoard) and view.board.shuffled and not view.board.finale
    return _("Rung {number}", number=hint.rung) if is_loose and hint.rung else None


def _with_numbers_attached(sentence: Text) -> str:
    """Keep each number beside the word before it, since a line that began with "1." would look like a list."""
    return re.sub(r" (?=\d)", NO_BREAK_SPACE, str(sentence))


def meaning(found: Meaning) -> Text:
    return _("{word}: {meaning}", word=found.shown, meaning=found.clue or found.gloss)
