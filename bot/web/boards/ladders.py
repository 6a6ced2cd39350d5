"""This module draws the board of a ladder, which most moves are answered with, from fragments that are kept."""

from markupsafe import Markup

from bot.game.modes import MODES
from bot.web.boards import fragments, rows
from bot.web.boards.captions import caption_of
from bot.web.boards.scenes import Scene
from bot.web.boards.tools import tools_of
from bot.web.templating import template


def board_html(scene: Scene, keyboard: str, language: str, *, is_alone: bool) -> Markup:
    view, preview = scene.view, scene.preview
    if view:
        layout, players, words_in = rows.layout_of(view), MODES[view.mode].players, view.language or ""
        names, par, shows_goal = {} if players.secret else scene.names, view.par, not view.ladder.finished
    else:
        assert preview, "a ladder is either being played or previewed"
        layout, words_in = rows.preview_of(preview, scene.language), scene.language or ""
        names, par, shows_goal = {}, preview.par, True

    caption = fragments.caption_html(caption_of(scene, layout), language)
    if view and players.compete:
        caption += Markup(template("boards/racers.html").render(scene=scene, view=view, keyboard=keyboard))
    rungs = [fragments.steps_html(layout.steps, layout, names, keyboard, words_in, language)]
    if keyboard:
        rungs += _entry_html(scene, layout, words_in), fragments.bare_html(layout.bare, bool(layout.goal))
    if layout.far_side:
        rungs.append(fragments.steps_html(layout.far_side, layout, names, keyboard, words_in, language))
    if layout.goal and shows_goal:
        rungs.append(fragments.goal_html(layout.goal, par, words_in, language))
    tools = fragments.tools_html(tools_of(scene, is_alone), language)
    return fragments.ladder_html(caption, f"{layout.size} named" if names else layout.size, rungs, tools)


def _entry_html(scene: Scene, layout: rows.Layout, words_in: str) -> Markup:
    view, last = scene.view, layout.steps[-1]
    hint = view.alphabet.upper(view.hint.pattern) if view and view.hint and not view.hint.back_to else ""
    number = "" if layout.far_side else last.number + 1
    return fragments.entry_html(number, words_in, layout.length, layout.shortest, layout.longest, last.row.word, hint)
