"""Buttons that several views share."""

from bot.game.mode import Mode
from bot.game.modes import daily_modes
from bot.game.outcomes import Hinted
from bot.messages import Text, _
from bot.render.reply import Action, Button


def start(mode: Mode, label: Text, asked: object = "") -> Button:
    """`asked` is a request, or a daily's number."""
    if mode in daily_modes():
        return Button(label, Action.DAILY, asked, "primary")
    return Button(label, Action.START, f"{mode.name} {asked}", "primary")


def go_back(hinted: Hinted) -> tuple[Button, ...]:
    game, word = hinted.game, hinted.advice.step.back_to
    label = _("Back to {word}", word=game.alphabet.show(word))
    return (Button(label, Action.UNDO, f"{game.id},{word}", "success"),) if word else ()
