"""This module draws the board of a ladder.

Its rungs differ at every move, and a template would take longer to fill than the move takes to judge and save. So
their HTML is written here, where every string is escaped as it is put in. The rest comes from `fragments`.
"""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from bot.game.modes import MODES
from bot.game.views import BridgeBoard
from bot.messages import Text, _, pgettext
from bot.web.boards import fragments, rows
from bot.web.boards.captions import caption_of
from bot.web.boards.rows import Layout, Row, Side, escape
from bot.web.boards.scenes import SOMEONE, Name, Scene
from bot.web.boards.tools import tools_of
from bot.web.icons import icon
from bot.web.templating import template
from bot.words.moves import CLASSIC

START, _GOAL = pgettext("the first word of a ladder", "Start"), _("Goal")


def board_html(scene: Scene, keyboard: str, language: str, *, is_alone: bool) -> Markup:
    view, preview, racers = scene.view, scene.preview, ""
    if view:
        layout, players = rows.layout_of(view), MODES[view.mode].players
        names, par, shows_goal = {} if players.secret else scene.names, view.par, not view.ladder.finished
        if players.compete:
            racers = template("boards/racers.html").render(scene=scene, view=view, keyboard=keyboard)
    else:
        assert preview, "a ladder is either being played or previewed"
        layout, names, par, shows_goal = rows.preview_of(preview, scene.language), {}, preview.par, True

    is_far_newest = bool(view and layout.far and view.board_as(BridgeBoard).last_seat)
    rungs = _rungs(layout.near, START, names, language, is_playable=bool(keyboard), is_newest=not is_far_newest)
    if keyboard:
        rungs += _entry(scene, layout), _bare_rungs(layout.bare, is_numbered=bool(layout.goal))
    if layout.far:
        rungs += _rungs(layout.far, _GOAL, names, language, is_playable=bool(keyboard), is_newest=is_far_newest)[::-1]
    if layout.goal and shows_goal:
        is_in_reach = keyboard and view and CLASSIC.edit(view.ladder.current, view.end)
        rungs.append(_goal(_finishing_word(layout.goal) if is_in_reach else layout.goal.button, par, language))
    return Markup(
        f'<div class="caption">{fragments.caption_html(caption_of(scene), language)}{racers}</div>'
        f'<div class="board"><ol class="ladder {layout.size}{" named" if names else ""}">{"".join(rungs)}</ol></div>'
        f"{fragments.tools_html(tools_of(scene, is_alone), language)}"
    )


def _rungs(
    side: Side, origin: Text, names: Mapping[int, Name], language: str, *, is_playable: bool, is_newest: bool
) -> list[str]:
    """Return the rows of one side of a ladder. With names, each row shows who played it."""
    drawn, tip = [], side.numbers[-1]
    for number, row in zip(side.numbers, side.rows, strict=True):
        classes, player = "row", ""
        if names and number:
            classes = "row last" if is_newest and number == tip else "row"
            player = fragments.player_html(names.get(side.moves[number - 1].player_id, SOMEONE), language)
        if is_playable and number == tip:
            inside = _changeable_word(row)
        else:
            inside = f'<span class="left">{number or escape(str(origin))}</span>{row.button}'
        drawn.append(f'<li class="{classes}" data-word="{escape(row.word)}">{inside}{player}</li>')
    return drawn


def _changeable_word(row: Row) -> str:
    """Return a word whose tiles can be tapped, so that its meaning needs a button of its own."""
    word, question = escape(row.word), escape(str(_("What does {word} mean?", word=row.word)))
    tiles = "".join([tile.button for tile in row.tiles])
    return (
        f'<button type="button" class="left" data-define="{word}">{icon("book")}<span class="unseen">{question}</span>'
        f'</button><span class="tiles" role="group" aria-label="{word}" translate="no">{tiles}</span>'
    )


def _finishing_word(row: Row) -> str:
    """Return a goal that is one letter away, as a button that plays it."""
    label = escape(str(_("Play {word}.", word=row.word)))
    return (
        f'<button type="button" class="word" data-plays="{escape(row.word)}"><span class="unseen">{label}</span>'
        f'<span class="tiles" aria-hidden="true" translate="no">{row.html}</span></button>'
    )


def _entry(scene: Scene, layout: Layout) -> str:
    """Return the row in which the next word is typed."""
    view, near = scene.view, layout.near
    hint = view.alphabet.upper(view.hint.pattern) if view and view.hint and not view.hint.back_to else ""
    words_in = (view.language if view else scene.language) or ""
    return (
        f'<li class="row entry" aria-hidden="true"><b class="left">{"" if layout.far else near.numbers[-1] + 1}</b>'
        f'<span class="tiles" id="entry" lang="{escape(words_in)}" translate="no" data-length="{layout.length}" '
        f'data-shortest="{layout.shortest}" data-longest="{layout.longest}" data-from="{escape(near.rows[-1].word)}" '
        f'data-hint="{escape(hint)}"></span></li>'
    )


@lru_cache(100)
def _bare_rungs(numbers: range, *, is_numbered: bool) -> str:
    labels = numbers if is_numbered else [""] * len(numbers)
    return "".join(f'<li class="row bare" aria-hidden="true"><span class="left">{each}</span></li>' for each in labels)


@lru_cache(2000)
def _goal(button: str, par: int, language: str) -> str:
    label, aim = escape(str(_GOAL)), escape(str(_("Par {par}", par=par)))
    return f'<li class="row goal"><span class="left">{label}</span>{button}<b class="right">{aim}</b></li>'
