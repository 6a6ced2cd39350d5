"""These are Discord's messages about the page: the way to it, and what has been played there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from bot.game.model import Move
from bot.game.outcomes import Hinted
from bot.game.views import Act, GameView
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games.displays import display_of
from bot.render.reply import Action, Button, Reply

_OPEN = _("Open in browser")
_MOST_LINES = 12


class PageAct(NamedTuple):
    player_id: int
    act: str
    move: Move | None


def game_of(reply: Reply) -> int | None:
    """Return the id of the game that a reply is a board of, which its buttons give away."""
    ids = (button.argument for button in reply.buttons if button.action in (Action.MOVE, Action.BOARD))
    return next((game_id for game_id in ids if isinstance(game_id, int)), None)


def with_button(reply: Reply, game_id: int) -> Reply:
    return replace(reply, buttons=(*reply.buttons, Button(_OPEN, Action.BROWSE, game_id)))


def with_link(reply: Reply, address: str) -> Reply:
    if "." not in (urlsplit(address).hostname or ""):  # Discord may refuse a button whose host is a bare name.
        return replace(reply, text=lines(reply.text, text.aside(text.dotted(_OPEN, f"<{address}>"))))
    return replace(reply, buttons=(*reply.buttons, Button(_OPEN, Action.BROWSE, url=address)))


def invitation(minutes: int) -> Reply:
    said = _(
        "This link opens the game with tiles and a keyboard. It works once, for {minutes} minutes. "
        "Keep it to yourself, because whoever opens it plays as you.",
        minutes=minutes,
    )
    return Reply(said, ephemeral=True)


def relayed(view: GameView, acts: Sequence[PageAct]) -> Reply:
    """Say what was done, in order, and end with how the game stands now."""
    display, told = display_of(view), text.shortened([_line(view, act) for act in acts], "\n", _MOST_LINES)
    if not view.live:
        return Reply(told)
    board, latest = display.board, acts[-1]
    hint = view.hint and latest.act == Act.HINT and board.hint(Hinted(view, view.hint))
    votes = ngettext("It needs {count} more vote.", "It needs {count} more votes.", view.votes_missing)
    footer = text.aside(text.dotted(board.progress(view), latest.act == Act.VOTE and votes))
    return Reply(lines(told, hint, board.clues(view) or _last_word(view, latest), footer), display.shortcuts(view))


def _last_word(view: GameView, latest: PageAct) -> Text | None:
    """Name the word that was played last, unless the line above has just done so."""
    tips = [move for ladder in view.ladders for move in ladder.moves[-1:]]
    last = max(tips, key=lambda move: move.played_at, default=None)
    if last and last == latest.move:
        return None
    return _("The last word is **{word}**.", word=view.alphabet.show(last.word if last else view.start))


def _line(view: GameView, done: PageAct) -> Text:
    who = text.player(done.player_id)
    if done.move:
        word = view.alphabet.show(done.move.word)
        return text.marked("✅", _("{player} played **{word}** on the page.", player=who, word=word))
    if done.act == Act.UNDO:
        return text.marked("↩️", _("{player} took a move back on the page.", player=who))
    if done.act == Act.HINT:
        return text.marked("💡", _("{player} asked for a hint on the page.", player=who))
    return text.marked("🗳️", _("{player} voted to end this game.", player=who))
