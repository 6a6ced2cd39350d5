"""Saying no, with a button where there is something to do about it."""

from bot.game.modes import MODES
from bot.game.refusals import (
    GameIsOn,
    NoGame,
    PlayInPrivate,
    RepeatedWord,
    UnequalLengths,
    UnknownWord,
    WhichGame,
    WrongChannel,
)
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.render import text
from bot.render.reply import Action, Button, Reply

STORAGE_TROUBLE = Refusal(_("I cannot reach my database just now, so nothing changed. Try again in a moment."))
FAULT = Refusal(_("Something went wrong on my side. Try again, and if it keeps happening, tell whoever runs Morph."))


def refused(refusal: Refusal) -> Reply:
    return Reply(line(refusal), remedies(refusal), ephemeral=True)


def line(refusal: Refusal) -> Text:
    reason = text.plain(refusal.reason)
    match refusal:
        case WrongChannel():
            reason = text.sentences(reason, text.channels(refusal.channels))
        case RepeatedWord(player_id=int()):
            who = text.player(refusal.player_id)
            reason = _(
                "{player} has played {word} in this run already. Try a new word.", player=who, word=refusal.shown
            )
    return text.marked("❌", reason)


def remedies(refusal: Refusal) -> tuple[Button, ...]:
    match refusal:
        case UnknownWord(appealable=True):
            return (Button(_("It's a word"), Action.APPEAL, refusal.word),)
        case UnequalLengths(instead=str()):
            label = _("Play with {rules} rules", rules=refusal.rule_name)
            return (Button(label, Action.START, f"{refusal.mode_name} {refusal.instead}", "primary"),)
        case PlayInPrivate():
            return (Button(_("Play"), Action.BOARD, refusal.game.id, "primary"),)
        case GameIsOn():
            return (Button(_("Board"), Action.BOARD, refusal.game.id, "primary"),)
        case WhichGame():
            return tuple(
                Button(text.title(MODES[game.mode], game.number), Action(refusal.action), game.id)
                for game in refusal.games
            )
        case NoGame():
            return (Button(_("New game"), Action.PLAY),)
    return ()
