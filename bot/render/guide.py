"""In the welcome and in help, Morph describes itself."""

from collections.abc import Mapping

from bot.bundled import CREDITS
from bot.game.mode import Mode
from bot.game.modes import CHANNEL, DAILY, MODES
from bot.messages import _, lines
from bot.render import text
from bot.render.games import buttons
from bot.render.games.moves import PAR_EXPLAINED
from bot.render.reply import Action, Button, Card, Choice, Menu, Reply

# A translation gives a ladder of its own language.
_EXAMPLE = _("COLD → CORD → CARD → WARD → WARM")
_IDEA = _("Turn one word into another, one letter at a time. Every step must be a word:")
_BY_BUTTON = _("Press **Play**, then **Move** to play a word.")
_STREAKS = _("**Streaks:** finish either daily on its day to keep yours going. One missed day in a week is forgiven.")
_SETUP = text.aside(_("Admins: `/setup` chooses my language, messages or quiet reactions, and a daily post."))
_CREDITS = Button(_("Credits"), Action.CREDITS)
_WAYS_IN = (Button(_("Play"), Action.START, CHANNEL.name, style="primary"), buttons.start(DAILY, _("Today's daily")))


def welcome(*, alone: bool = False) -> Reply:
    message = lines(
        text.marked("👋", _("I am Morph.")),
        _IDEA,
        text.bold(_EXAMPLE),
        _("Press **Play** to try one."),
        not alone and _SETUP,
    )
    return Reply(message, _WAYS_IN, menu=_other_ways(alone))


def help_card(can_type: bool, *, alone: bool) -> Reply:
    """Show the rule and the six commands that a newcomer needs."""
    body = lines(
        _IDEA,
        text.bold(_EXAMPLE),
        text.sentences(_("Press **Play**, then type a word.") if can_type else _BY_BUTTON, PAR_EXPLAINED),
        " ",
        _("`/daily` opens today's puzzle, which only you see."),
        _("`/morph` starts a ladder here."),
        _("`/climb` starts a ladder with a clue for each word."),
        _("`/hint` helps with the next word."),
        _("`/giveup` shows the answer."),
        _("`/stats` shows your wins and your streak."),
    )
    more = (*_WAYS_IN, Button(_("All commands"), Action.ALL_COMMANDS), _CREDITS)
    return Reply(buttons=more, card=Card(_("How to play Morph"), body), menu=_other_ways(alone), ephemeral=True)


def all_commands(prefix: str, can_type: bool, *, alone: bool) -> Reply:
    body = lines(
        _("**In a game:** `/move` plays a word, `/undo` takes it back, and `/board` shows the ladder."),
        _("**Stuck?** `/hint` helps, and `/giveup` shows the answer."),
        _(
            "**Games:** {commands}.",
            commands=", ".join(dict.fromkeys(f"`/{mode.label.command}`" for mode in _modes(alone))),
        ),
        _("**Your own puzzle:** try `/morph` with two words, a length, a theme or other rules."),
        not alone and _("**Write one:** `/compose` takes a clued ladder of yours, for this server to climb."),
        _("**Words:** `/check`, `/define` and `/solve`. `/sheet` makes a worksheet to print."),
        can_type
        and not alone
        and _("**What is loaded:** type `{prefix}theme list` or `{prefix}dictionary list`.", prefix=prefix),
        _STREAKS,
        _("**Your progress:** `/stats` and `/atlas`. `/forgetme` erases it."),
        not alone and _("**This server:** `/leaderboard` ranks the month, and `/remind` guards your streak."),
        not alone
        and _(
            "**For admins:** `/setup` first. Then `/settings`, `/schedule`, `/players`, "
            "`/dictionary`, `/theme` and `/doctor`."
        ),
        can_type and _("**Reactions:** 🐌 means that someone was faster, and ❌ that a word does not fit."),
        _("To learn more about a command, give its name: `/help race`."),
        can_type and _("Commands also work after `{prefix}`, as in `{prefix}morph cold warm`.", prefix=prefix),
    )
    return Reply(card=Card(_("All commands"), body), ephemeral=True)


def command_card(name: str, summary: str, parts: Mapping[str, str], example: str | None) -> Reply:
    """Explain one command. The summary and the parts' descriptions come in English, as Discord is given them."""
    body = lines(
        _(summary),
        *(text.sentences(f"`{part}`", _(description)) for part, description in parts.items()),
        example and _("You can also type it, like this: `{example}`", example=example),
    )
    return Reply(card=Card(text.sentences(f"/{name}"), body), ephemeral=True)


def help_for_visitors() -> Reply:
    body = lines(
        _IDEA,
        text.bold(_EXAMPLE),
        text.sentences(_BY_BUTTON, PAR_EXPLAINED),
        " ",
        _("Only you see your games in this chat. Finish a `/daily`, and press **Share** to show everyone how you did."),
        _STREAKS,
        _("Your games and `/stats` are the same as in direct messages with me. `/forgetme` erases them."),
    )
    return Reply(buttons=(*_WAYS_IN, _CREDITS), card=Card(_("How to play Morph"), body), ephemeral=True)


def notices() -> Reply:
    return Reply(card=Card(_("Credits"), lines(*map(text.escape, CREDITS))), ephemeral=True)


def _modes(alone: bool) -> list[Mode]:
    return [mode for mode in MODES.values() if not (alone and mode.players.compete)]


def _other_ways(alone: bool) -> Menu:
    choices = (
        Choice(buttons.start(mode, mode.label.title), mode.label.emoji, mode.label.pitch) for mode in _modes(alone)
    )
    return Menu(_("More ways to play"), tuple(choices))
