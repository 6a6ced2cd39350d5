"""Several displays share these buttons."""

from bot.game.mode import Mode
from bot.game.modes import DAILY, MODES, daily_modes
from bot.game.outcomes import Hinted
from bot.game.results import DailyStanding
from bot.messages import Text, _
from bot.render.reply import Action, Button


def start(mode: Mode, label: Text, asked: object = "") -> Button:
    """Return a button that starts a game. `asked` is a request, or a daily's number."""
    if mode in daily_modes():
        return Button(label, Action.DAILY, which_daily(mode, asked), "primary")
    return Button(label, Action.START, f"{mode.name} {asked}", "primary")


def which_daily(mode: Mode, number: object) -> str:
    """Return the argument by which a button names a daily. The daily ladder's is its number alone."""
    return str(number) if mode is DAILY else f"{number},{mode.name}"


def read_which_daily(argument: str) -> tuple[Mode, int | None]:
    number, _comma, name = argument.partition(",")
    return MODES.get(name, DAILY), int(number) if number else None


def other_dailies(standing: DailyStanding) -> tuple[Button, ...]:
    others, number = (MODES[name] for name in standing.others), standing.day.number
    return tuple(Button(mode.label.title, Action.DAILY, which_daily(mode, number), "success") for mode in others)


def go_back(hinted: Hinted) -> tuple[Button, ...]:
    view, word = hinted.view, hinted.hint.back_to
    label = _("Back to {word}", word=view.alphabet.show(word))
    return (Button(label, Action.UNDO, f"{view.id},{word}", "success"),) if word else ()
