"""A server's settings."""

from bot.game.model import is_direct
from bot.game.requests import NO_THEME
from bot.game.settings import AUTO, Choices, Chosen, Replies, Settings
from bot.messages import Text, _, lines
from bot.render import lists, text
from bot.render.reply import Card, Reply
from bot.words.moves import RULES
from bot.words.puzzles import Difficulty

DIFFICULTIES: dict[str, Text] = {
    Difficulty.EASY: _("easy"),
    Difficulty.MEDIUM: _("medium"),
    Difficulty.HARD: _("hard"),
    Difficulty.EXPERT: _("expert"),
}
REPLIES: dict[str, Text] = {Replies.MESSAGES: _("a message for each move"), Replies.REACTIONS: _("a reaction for each move")}


def saved(news: Text, *, here: bool) -> Reply:
    scope = here and text.aside(_("This is for this channel and its threads only. `/settings reset` clears it."))
    return Reply(lines(text.marked("✅", news), scope), ephemeral=True)


def card(settings: Settings, choices: Choices, own: Chosen, prefix: str, requests: int) -> Reply:
    """Each row is headed by the name of its subcommand, which is the same in every language."""
    on_off = {True: _("on"), False: _("off")}
    rows: list[tuple[str, str, object]] = [
        ("length", "length", choices.length),
        ("difficulty", "difficulty", DIFFICULTIES[choices.difficulty]),
        ("rules", "rules", RULES[choices.rules].title),
        ("theme", "theme", _("none") if choices.theme == NO_THEME else text.escape(choices.theme)),
        ("autoplay", "autoplay", on_off[bool(choices.autoplay)]),
        ("replies", "replies", REPLIES[choices.replies]),
        ("language", "language", _("as in Discord") if choices.language == AUTO else f"`{choices.language}`"),
        ("timezone", "", f"`{settings.time_zone}`"),
    ]
    if not is_direct(settings.server_id):
        role = settings.daily_role_id and f"<@&{settings.daily_role_id}>"
        post = text.dotted(f"<#{settings.daily_channel_id}>", role) if settings.daily_channel_id else on_off[False]
        rows += [
            ("turns", "take_turns", on_off[bool(choices.take_turns)]),
            ("daily", "", post),
            ("channels", "", text.channels(settings.channels) if settings.channels else _("all")),
            ("prefix", "", f"`{prefix}`"),
        ]
    body = [text.dotted(text.marked(f"`{name}`", value), key in own and _("this channel only")) for name, key, value in rows]
    footer = _("Change one with /settings and its name.")
    return Reply(card=Card(_("Settings"), lines(*body, lists.waiting(requests)), footer), ephemeral=True)
