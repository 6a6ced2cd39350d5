"""These sentences answer How to play, for the game that is on the page. They hold no markup."""

from bot.game.modes import MODES
from bot.game.views import BridgeBoard, CluedBoard, RunBoard
from bot.messages import Text, _
from bot.render import text
from bot.web.boards.scenes import Scene
from bot.words.moves import CLASSIC, RULES


def rules_of(scene: Scene, *, is_climb: bool) -> list[Text]:
    """Return the rules in a few points. `is_climb` is for a daily climb, which has no board until Start."""
    view, puzzle = scene.view, scene.view or scene.preview
    board, rule = view.board if view else None, RULES[puzzle.rules] if puzzle else CLASSIC
    if is_climb or isinstance(board, CluedBoard):
        has_hidden_ends = board.has_hidden_ends if isinstance(board, CluedBoard) else True
        return [
            _("Solve the clues in any order. Type an answer and press Enter, and it goes to its own rung."),
            text.sentences(_("The answers make a ladder."), rule.instruction),
            *[_("Then one last clue gives you the two hidden words at the ends.")] * has_hidden_ends,
            _("If you are stuck, tap a clue and then Hint."),
        ]
    moving = [
        text.sentences(rule.instruction, _("Every step must be a real word.")),
        _("Type a word and press Enter. Or tap a letter, and then the letter to put in its place."),
        _("Tap an earlier word to see what it means."),
    ]
    if isinstance(board, RunBoard):
        return [_("Keep the ladder going for as long as you can. No word may come twice."), *moving]
    if isinstance(board, BridgeBoard):
        aim = _("Build on either end, until the two ends meet.")
    else:
        aim = _("Reach the goal in as few steps as you can.")
    hints_count = puzzle and MODES[puzzle.mode].scoring.steps_for_a_hint
    return [
        aim,
        *moving,
        _("A round letter matches the goal. A ring marks the letter that changed."),
        text.sentences(_("Par is the fewest steps possible."), hints_count and _("Each hint counts as a step.")),
    ]
