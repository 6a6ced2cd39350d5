"""Saying no, with a button where there is something to do about it."""

from bot.game.refusals import GameOver, NoGame, PlayInPrivate, UnknownWord, WrongChannel
from bot.refusal import Refusal
from bot.render import race, text
from bot.render.reply import Action, Button, Reply

STORAGE_TROUBLE = Refusal("I cannot reach my database just now, so nothing changed. Try again in a moment.")
FAULT = Refusal("Something went wrong on my side. It is in the log of whoever runs Morph.")


def refused(refusal: Refusal) -> Reply:
    message = f"❌ {text.escape(str(refusal))}"
    buttons: tuple[Button, ...] = ()
    match refusal:
        case UnknownWord(appealable=True):
            buttons = (Button("It's a word", Action.APPEAL, refusal.word),)
        case PlayInPrivate():
            buttons = (race.play_button(refusal.game),)
        case NoGame() | GameOver():
            buttons = (Button("New game", Action.PLAY),)
        case WrongChannel():
            message += f" {text.channels(refusal.channels)}"
    return Reply(message, buttons, private=True)
