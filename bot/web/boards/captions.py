"""A caption stands above a ladder, and says what its puzzle is."""

from typing import NamedTuple

from bot.game.views import OpenBoard, RunBoard
from bot.web.boards.rows import Layout
from bot.web.boards.scenes import Scene
from bot.words.moves import CLASSIC


class Run(NamedTuple):
    steps: int
    record: int


class Caption(NamedTuple):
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


def caption_of(scene: Scene, layout: Layout) -> Caption:
    view, puzzle = scene.view, scene.view or scene.preview
    assert puzzle, "a ladder is either being played or previewed"
    written = view.board if view and isinstance(view.board, OpenBoard) else scene.preview
    return Caption(
        start=layout.start,
        end=view.alphabet.upper(view.end) if view else layout.goal.word if layout.goal else "",
        par=puzzle.par,
        written=written.caption if written else "",
        week_theme=written.week_theme if written else "",
        theme=view.theme if view else None,
        run=Run(view.ladder.steps, view.board.record) if view and isinstance(view.board, RunBoard) else None,
        is_bridge=bool(layout.far_side),
        is_hunt=scene.is_hunt,
        is_rule_different=bool(puzzle.number) and puzzle.rules != CLASSIC.name,
        is_unopened_daily=bool(puzzle.number) and not view,
        needs_unusual_word=bool(written and written.needs_unusual_word),
        unfinished=scene.extras.get("unfinished"),
    )
