"""These messages show a server's settings."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from bot.game.place_settings import PlaceSettings
from bot.game.roles import Purpose, RoleRule
from bot.game.settings import ON_OFF, SETTINGS, Setting
from bot.messages import Text, _, joined, later, lines, ngettext
from bot.render import text
from bot.render.reply import Card, Reply
from bot.render.words import overrides

_PRIZES = (Purpose.CHAMPION, Purpose.STREAK)


def channels_state(channel_ids: Sequence[int]) -> Text:
    if channel_ids:
        return _("Games are kept to {channels}.", channels=text.channels(channel_ids))
    return _("Games can be played in every channel.")


def channels_changed(channel_ids: Sequence[int]) -> Text:
    if channel_ids:
        return _("Games are now kept to {channels}.", channels=text.channels(channel_ids))
    return _("Games can now be played in every channel.")


def daily_state(settings: PlaceSettings, now: float) -> Text:
    if not settings.daily_channel_id:
        return _("The daily post is off. Choose a channel to turn it on.")
    state = _(
        "I post in {channel} each day at {time}. The next post is {when}.",
        channel=text.channels([settings.daily_channel_id]),
        time=text.clock(settings.daily_hour),
        when=text.countdown(max(now, settings.next_post(now)[1])),
    )
    return text.sentences(
        state, settings.daily_role_id and _("It pings {role}.", role=text.role(settings.daily_role_id))
    )


def role_state(settings: PlaceSettings, purpose: Purpose) -> Text:
    """Say which roles are given for one kind of prize."""
    if roles := _prize_roles(settings, purpose):
        return text.dotted(*roles)
    if purpose is Purpose.CHAMPION:
        return _("There is no role for each month's champion.")
    return _("There is no role for a streak.")


def roles_state(settings: PlaceSettings) -> Text:
    return lines(*(role_state(settings, purpose) for purpose in _PRIZES))


def _prize_roles(settings: PlaceSettings, *purposes: Purpose) -> list[Text]:
    def row(rule: RoleRule) -> Text:
        prize = ngettext("{count}-day streak", "{count}-day streak", rule.days) if rule.days else _("champion")
        return text.sentences(text.role(rule.role_id), joined("", ["(", prize, ")"]), rule.trouble and "⚠️")

    return [row(rule) for rule in sorted(settings.roles, key=lambda rule: rule.days) if rule.purpose in purposes]


def saved(news: Text, *, here: bool, overruled: bool) -> Text:
    return text.sentences(
        text.plain(news),
        here and _("This is for this channel and its threads only."),
        overruled and _("This channel keeps its own choice, until `/settings reset`."),
    )


def one(setting: Setting[Any], value: object, *, is_own: bool) -> Reply:
    """Show a setting that was named with no value."""
    how = _("To change it, give a value: `/settings {example}`", example=f"{setting.name} {example(setting)}")
    return Reply(lines(_row(setting, value, is_own), text.aside(how)), ephemeral=True)


def example(setting: Setting[Any]) -> str:
    return setting.example or ("on|off" if setting.kind is bool else "|".join(setting.choices))


def card(
    settings: PlaceSettings,
    value_of: Callable[[Setting[Any]], object],
    own_keys: Container[str],
    requests: int,
    news: Text | None,
) -> Reply:
    """Show every setting. Each row is headed by the name of its subcommand, which is the same in every language."""
    is_server = settings.place.is_community
    shown = (each for each in SETTINGS.values() if each.summary and (is_server or not each.needs_server))
    rows = [_row(each, value_of(each), each.key in own_keys) for each in shown]
    if is_server:
        role, hour = settings.daily_role_id and text.role(settings.daily_role_id), text.clock(settings.daily_hour)
        post = text.dotted(f"<#{settings.daily_channel_id}>", hour, role)
        rows += [
            text.marked("`daily`", post if settings.daily_channel_id else ON_OFF[False]),
            text.marked("`role`", text.dotted(*_prize_roles(settings, *_PRIZES) or [_("no prize roles")])),
            text.marked("`channels`", text.channels(settings.channels) if settings.channels else _("all")),
        ]
    body = lines(*rows, overrides.waiting(requests))
    footer = _("Change one with /settings and its name.")
    return Reply(news and text.marked("✅", news), card=Card(_("Settings"), body, footer), ephemeral=True)


def _row(setting: Setting[Any], value: object, is_own: bool) -> Text:
    shown = later(text.escape, setting.shown(value))
    return text.dotted(text.marked(f"`{setting.name}`", shown), is_own and _("this channel only"))
