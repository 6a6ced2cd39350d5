"""This module words a refusal for Discord, with a button or a command where there is something to do about it."""

from bot.game.modes import CHANNEL, MODES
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

# The service names no command, since the page has none. On Discord these sentences take the place of its own.
_WITH_COMMANDS = {
    "no_game": _("There is no game in this channel. Start one with /morph."),
    "daily_over": _("That ladder is closed. Use /daily to see how you did."),
    "game_is_on": _("A game is already on here. Join in, or end it with /giveup."),
    "play_in_private": _("Your ladder is a secret. Press Play, or use the slash command."),
    "teams_alone": _("Two teams need a server. Here, play /bridge without teams."),
    "spoils_daily": _("That would give today's daily puzzle away. Play it with /daily, or try other words."),
    "no_clues": _(
        "I have no clues for these words. Play /morph, or ask an admin to load a theme or a list "
        "that has a clue after each word."
    ),
}


class UnknownButton(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("That button is from an older version of me, and no longer works. Start a new game, or see /help.")
        )


def refused(refusal: Refusal) -> Reply:
    return Reply(line(refusal), remedies(refusal), ephemeral=True, verdict="❌")


def reason(refusal: Refusal) -> Text:
    match refusal:
        case WrongChannel():
            return text.sentences(text.plain(refusal.reason), text.channels(refusal.channels))
        case RepeatedWord(player_id=int()):
            who = text.player(refusal.player_id)
            return _("{player} has played {word} in this run already. Try a new word.", player=who, word=refusal.shown)
        case Refusal(code="needs_server"):
            alone = dict.fromkeys(f"/{mode.label.command}" for mode in MODES.values() if not mode.players.compete)
            return _("That needs a server. Here you can play: {commands}.", commands=", ".join(alone))
    return text.plain(_WITH_COMMANDS.get(refusal.code, refusal.reason))


def line(refusal: Refusal) -> Text:
    return text.marked("❌", reason(refusal))


def remedies(refusal: Refusal) -> tuple[Button, ...]:
    match refusal:
        case UnknownWord(appealable=True):
            return (Button(_("It's a word"), Action.APPEAL, refusal.word),)
        case UnequalLengths(instead=str()):
            label = _("Play with {rules} rules", rules=refusal.rule_name)
            return (Button(label, Action.START, f"{refusal.mode_name or CHANNEL.name} {refusal.instead}", "primary"),)
        case PlayInPrivate():
            return (Button(_("Play"), Action.BOARD, refusal.game_id, "primary"),)
        case GameIsOn():
            return (Button(_("Board"), Action.BOARD, refusal.game_id, "primary"),)
        case WhichGame():
            return tuple(
                Button(text.title(MODES[game.mode], game.number), Action(refusal.action), game.id)
                for game in refusal.games
            )
        case NoGame() | UnknownButton():
            return (Button(_("New game"), Action.START, CHANNEL.name),)
    return ()
