"""A server's settings."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.game.composed import Composing
from bot.game.model import is_direct
from bot.game.outcomes import Change
from bot.game.requests import NO_THEME
from bot.game.roles import Purpose, RoleRule
from bot.game.settings import AUTO, Choices, Chosen, Replies, Settings
from bot.messages import Text, _, joined, later, lines, ngettext
from bot.render import text
from bot.render.reply import Card, Reply
from bot.render.words import overrides
from bot.wordlists.languages.codes import NAMES
from bot.words.moves import RULES
from bot.words.puzzles.fairness import Difficulty

DIFFICULTIES: dict[str, Text] = {
    Difficulty.EASY: _("easy"),
    Difficulty.MEDIUM: _("medium"),
    Difficulty.HARD: _("hard"),
    Difficulty.EXPERT: _("expert"),
}
REPLIES: dict[str, Text] = {
    Replies.MESSAGES: _("a message for each move"),
    Replies.REACTIONS: _("a reaction for each move"),
}
COMPOSING: dict[str, Text] = {Composing.REVIEW: _("review"), Composing.ON: _("on"), Composing.OFF: _("off")}


def language_name(code: str) -> Text:
    """Each language is named in itself."""
    return _("as in Discord") if code == AUTO else later(str, NAMES[code].own if code in NAMES else code)


def changed(change: Change) -> Text:
    value = change.value
    news = {
        "length": lambda: _("Random puzzles now have words of {length} letters.", length=value),
        "difficulty": lambda: _("The usual difficulty is now: {difficulty}.", difficulty=DIFFICULTIES[str(value)]),
        "rules": lambda: text.sentences(_("New games have new rules."), RULES[str(value)].instruction),
        "age": lambda: (
            _("I now choose only words that players aged {age} know.", age=value)
            if value
            else _("I now choose words for adults.")
        ),
        "theme": lambda: _theme_changed(str(value)),
        "take_turns": lambda: _("Players now take turns.") if value else _("Players need not take turns now."),
        "autoplay": lambda: (
            _("When a game ends, the next now starts by itself. Start the first with `/morph`.")
            if value
            else _("Games now start only when asked for.")
        ),
        "replies": lambda: _replies_changed(value),
        "language": lambda: _("My language is now: {language}.", language=language_name(str(value))),
    }[change.name]()
    if change.instead:
        news = _(
            "Saved, but the word list in use has no puzzles of {length} letters. Games will have {instead}.",
            length=value,
            instead=change.instead,
        )
    return text.sentences(
        news,
        change.here and _("This is for this channel and its threads only."),
        change.overruled and _("This channel keeps its own choice, until `/settings reset`."),
    )


def _theme_changed(name: str) -> Text:
    if name == NO_THEME:
        return _("New games have no theme.")
    return _("New games have the theme **{name}**.", name=text.escape(name))


def _replies_changed(replies: object) -> Text:
    if replies == Replies.REACTIONS:
        return _("A typed move now gets a reaction.")
    return _("A typed move now gets a message.")


def composing_changed(choice: str) -> Text:
    return {
        Composing.REVIEW: _("Members can write ladders, and an admin approves each in `/dictionary requests`."),
        Composing.ON: _("Members can write ladders, and they are played without review."),
        Composing.OFF: _("Members cannot write ladders now."),
    }[Composing(choice)]


def channels_changed(channel_ids: Sequence[int]) -> Text:
    if channel_ids:
        return _("Games are now kept to {channels}.", channels=text.channels(channel_ids))
    return _("Games can now be played in every channel.")


def zone_name(zone: str) -> str:
    """The zones that are named for an offset have its opposite sign.

    >>> zone_name("Etc/GMT-2"), zone_name("Europe/Berlin")
    ('UTC+2', 'Europe/Berlin')
    """
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def zone_changed(settings: Settings, now: float) -> Text:
    zone, time = zone_name(settings.time_zone), time_in(settings.time_zone, now)
    return _("Each daily now starts at midnight in `{zone}`, where it is {time} now.", zone=zone, time=time)


def daily_state(settings: Settings, now: float) -> Text:
    if not settings.daily_channel_id:
        return _("The daily post is off. Choose a channel to turn it on.")
    return _(
        "I post in {channel} each day at {time}. The next post is {when}.",
        channel=text.channels([settings.daily_channel_id]),
        time=text.clock(settings.daily_hour),
        when=text.countdown(max(now, settings.next_post(now)[1])),
    )


def prize_roles(settings: Settings) -> Text:
    def row(rule: RoleRule) -> Text:
        prize = ngettext("{count}-day streak", "{count}-day streak", rule.days) if rule.days else _("champion")
        return text.sentences(text.role(rule.role_id), joined("", ["(", prize, ")"]), rule.trouble and "⚠️")

    rules = sorted((rule for rule in settings.roles if rule.purpose is not Purpose.NOTIFY), key=lambda rule: rule.days)
    return text.dotted(*map(row, rules)) if rules else _("no prize roles")


def card(settings: Settings, choices: Choices, own: Chosen, prefix: str, requests: int, news: Text | None) -> Reply:
    """Each row is headed by the name of its subcommand, which is the same in every language."""
    on_off = {True: _("on"), False: _("off")}
    rows: list[tuple[str, str, object]] = [
        ("length", "length", choices.length),
        ("difficulty", "difficulty", DIFFICULTIES[choices.difficulty]),
        ("rules", "rules", RULES[choices.rules].title),
        ("theme", "theme", _("none") if choices.theme == NO_THEME else text.escape(choices.theme)),
        ("age", "age", choices.age or _("adults")),
        ("autoplay", "autoplay", on_off[bool(choices.autoplay)]),
        ("replies", "replies", REPLIES[choices.replies]),
        ("language", "language", language_name(choices.language)),
        ("timezone", "", f"`{zone_name(settings.time_zone)}`"),
    ]
    if not is_direct(settings.server_id):
        role, hour = settings.daily_role_id and text.role(settings.daily_role_id), text.clock(settings.daily_hour)
        post = (
            text.dotted(f"<#{settings.daily_channel_id}>", hour, role) if settings.daily_channel_id else on_off[False]
        )
        rows += [
            ("turns", "take_turns", on_off[bool(choices.take_turns)]),
            ("compose", "", COMPOSING[settings.compose]),
            ("daily", "", post),
            ("role", "", prize_roles(settings)),
            ("channels", "", text.channels(settings.channels) if settings.channels else _("all")),
            ("prefix", "", f"`{prefix}`"),
        ]
    body = [
        text.dotted(text.marked(f"`{name}`", value), key in own and _("this channel only")) for name, key, value in rows
    ]
    footer = _("Change one with /settings and its name.")
    return Reply(
        news and text.marked("✅", news),
        card=Card(_("Settings"), lines(*body, overrides.waiting(requests)), footer),
        ephemeral=True,
    )
