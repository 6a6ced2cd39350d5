"""What Morph says about itself: help, the welcome, and a server's settings."""

from bot.bundled import CREDIT
from bot.game.settings import Settings
from bot.render import daily, text
from bot.render.reply import Action, Button, Card, Reply
from bot.words.puzzles import Difficulty

_EXAMPLE = "COLD → CORD → CARD → WARD → WARM"
_WAYS_IN = (Button("Play", Action.PLAY, style="primary"), daily.play_button(label="Today's daily"))

_HELP = f"""\
Turn one word into another, one letter at a time. Every step must be a word:
{_EXAMPLE}
**Par** is the fewest steps possible.

**Play together**
`/morph` starts a game. Try `{{p}}morph 5 hard` or `{{p}}morph cold warm`.
{{typing}}
`/board` shows the ladder, `/hint` helps, `/undo` takes a move back.
`/giveup` ends the game and shows a shortest ladder.

**Play on your own ladder**
`/daily` is the day's puzzle, with streaks. `/race` is against the channel and the clock.

**Words and scores**
`/check`, `/define`, `/solve`, `/stats`, `/leaderboard`. `/forgetme` erases your stats here.

**Admins**
`/dictionary` for your own word lists, `/settings`, `/doctor`.

Commands work after `/`, {{prefixed}}or a mention of Morph."""


def help_card(prefix: str, can_type: bool) -> Reply:
    body = _HELP.format(
        p=prefix if can_type else "@Morph ",
        typing="Type a word, or use `/move`. 🐌 means that someone was faster, ❌ that it changes two letters."
        if can_type
        else "Press **Move**, or use `/move`, to play a word.",
        prefixed=f"`{prefix}` " if can_type else "",
    )
    return Reply(buttons=_WAYS_IN, card=Card("How to play Morph", body, CREDIT), private=True)


def welcome() -> Reply:
    message = (
        f"👋 I am Morph. Turn one word into another, one letter at a time:\n{_EXAMPLE}\nPress **Play**, or see `/help`."
    )
    return Reply(message, _WAYS_IN)


def settings_card(settings: Settings, prefix: str, length: int, difficulty: Difficulty, *, saved: bool) -> Reply:
    post = f"<#{settings.daily_channel_id}>" if settings.daily_channel_id else "off"
    rows = {
        "prefix": f"`{prefix}`",
        "channels": text.channels(settings.channels) or "all",
        "length": length,
        "difficulty": difficulty,
        "turns": "nobody moves twice in a row" if settings.take_turns else "off",
        "timezone": f"`{settings.time_zone}`",
        "daily": post + (f", pinging <@&{settings.daily_role_id}>" if settings.daily_role_id else ""),
    }
    body = text.lines(*(f"**{name}:** {value}" for name, value in rows.items()))
    card = Card("Settings", body, "Change one with /settings and its name.")
    return Reply("✅ Saved." if saved else "", card=card, private=True)
