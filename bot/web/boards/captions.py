"""A caption stands above a ladder, and says what its puzzle is."""

from msgspec import Struct

from bot.game.views import BridgeBoard, OpenBoard, RunBoard
from bot.web.boards.scenes import Scene
from bot.words.moves import CLASSIC
from bot.words.spelling import Alphabet


class Run(Struct, frozen=True):
    steps: int
    record: int


class Caption(Struct, frozen=True):
    start: str
    end: str
    par: int
    written: str  # A daily's own caption takes the place of its two ends.
    week_theme: str
    theme: str | None
    run: Run | None
    is_bridge: bool
    is_hunt: bool
    is_rule_different: bool
    is_unopened_daily: bool
    needs_unusual_word: bool
    unfinished: object  # This is the address of yesterday's try, if midnight came in the middle of it.


def caption_of(scene: Scene) -> Caption:
    view, puzzle = scene.view, scene.view or scene.preview
    assert puzzle, "a ladder is either being played or previewed"
    upper = (view.alphabet if view else Alphabet(scene.language)).upper
    written = view.board if view and isinstance(view.board, OpenBoard) else scene.preview
    return Caption(
        start=upper(puzzle.start),
        end=upper(puzzle.end),
        par=puzzle.par,
        written=written.caption if written else "",
        week_theme=written.week_theme if written else "",
        theme=view.theme if view else None,
        run=Run(view.ladder.steps, view.board.record) if view and isinstance(view.board, RunBoard) else None,
        is_bridge=bool(view and isinstance(view.board, BridgeBoard)),
        is_hunt=scene.is_hunt,
        is_rule_different=bool(puzzle.number) and puzzle.rules != CLASSIC.name,
        is_unopened_daily=bool(puzzle.number) and not view,
        needs_unusual_word=bool(written and written.needs_unusual_word),
        unfinished=scene.extras.get("unfinished"),
    )
