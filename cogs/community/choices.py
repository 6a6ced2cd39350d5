"""The commands and the setup card both choose the daily post and the prize roles through these functions."""

from typing import NamedTuple, cast

import discord

from bot.game.roles import Purpose, RoleRefused, RoleRule, Trouble
from bot.messages import Text, _, ngettext, speaking
from bot.refusal import Refusal
from bot.render import text
from bot.service.scheduler import TryLater
from cogs.support import directory, permissions, roles
from cogs.support.calls import Call
from cogs.support.context import Support


class Chosen(NamedTuple):
    news: Text | None
    undo_id: int | None = None


async def choose_daily_post(
    support: Support,
    call: Call,
    channel: discord.abc.GuildChannel | None,
    role: discord.Role | None,
    hour: int | None = None,
    *,
    just_made: bool = False,
) -> Chosen:
    """Save the daily post. The news is a note on its role, if that is new."""
    actor, settings = call.actor, support.service.servers[call.actor.place]
    _check_can_post(channel, role)
    notify, note = None, None
    if role:
        rule = RoleRule(
            role.id, Purpose.NOTIFY, 0, actor.channel_id, made_by_morph=just_made or _is_ours(support, call, role)
        )
        is_open, note = _may_open_to_all(role, rule, call)
        notify = rule if is_open else None
    channel_id, role_id = channel.id if channel else None, role.id if role else None
    undo_id = await support.service.settings.set_daily_post(actor, channel_id, role_id, hour, notify)
    is_about_role = role_id != settings.daily_role_id or (channel_id, hour) == (settings.daily_channel_id, None)
    return Chosen(note if is_about_role else None, undo_id)


async def choose_role(
    support: Support, call: Call, purpose: Purpose, role: discord.Role, days: int, *, just_made: bool = False
) -> Chosen:
    is_ours = just_made or _is_ours(support, call, role)
    roles.check_may_choose(role, call.user, made_by_morph=is_ours)
    if trouble := roles.out_of_reach(role):
        raise Refusal(roles.EXPLAINED[trouble])
    rule = RoleRule(role.id, purpose, days, call.actor.channel_id, made_by_morph=is_ours)
    undo_id, mention = await support.service.settings.add_role(call.actor.place, rule), text.role(role.id)
    support.service.roles.review_soon(call.actor.place)
    if purpose is Purpose.CHAMPION:
        return Chosen(_("I will give {role} to each month's champion, until the next is named.", role=mention), undo_id)
    news = ngettext(
        "Players now have {role} while their streak is {count} day or more.",
        "Players now have {role} while their streak is {count} days or more.",
        days,
        role=mention,
    )
    return Chosen(news, undo_id)


async def stop_role(support: Support, call: Call, purpose: Purpose, days: int | None) -> Chosen:
    """Stop giving the role for so many days, or with None every role of the kind."""
    if undo_id := await support.service.settings.remove_roles(call.actor.place, purpose, days):
        return Chosen(_("I have stopped giving a role for that, and will take back what I gave."), undo_id)
    return Chosen(_("I was not giving a role for that, so nothing has changed."))


async def make_role(support: Support, call: Call, purpose: Purpose, days: int) -> Chosen:
    """Make a role with no permissions, and use it for this purpose."""
    guild, settings = cast(discord.Member, call.user).guild, support.service.servers[call.actor.place]
    if any(
        rule.made_by_morph and (rule.purpose, rule.days) == (purpose, days) and guild.get_role(rule.role_id)
        for rule in settings.roles
    ):
        return Chosen(_("I have made a role for that already, and it is in use."))
    if not guild.me.guild_permissions.manage_roles:
        raise Refusal(roles.EXPLAINED[Trouble.NO_PERMISSION])
    names = {
        Purpose.NOTIFY: _("Daily puzzles"),
        Purpose.CHAMPION: _("Word ladder champion"),
        Purpose.STREAK: ngettext("{count}-day streak", "{count}-day streak", days),
    }
    with speaking(call.actor.language):
        name = str(names[purpose])
    is_pinged, nothing = purpose is Purpose.NOTIFY, discord.Permissions.none()
    try:
        made = guild.create_role(name=name, permissions=nothing, mentionable=is_pinged, reason=directory.REASON)
        role = await directory.request(made)
    except RoleRefused as refused:
        raise Refusal(roles.EXPLAINED[refused.trouble]) from None
    except TryLater:
        raise roles.NoAnswer from None
    if is_pinged:
        channel = guild.get_channel(settings.daily_channel_id or 0)
        return await choose_daily_post(support, call, channel, role, just_made=True)
    return await choose_role(support, call, purpose, role, days, just_made=True)


def _is_ours(support: Support, call: Call, role: discord.Role) -> bool:
    return any(
        rule.role_id == role.id and rule.made_by_morph for rule in support.service.servers[call.actor.place].roles
    )


def _check_can_post(channel: discord.abc.GuildChannel | None, role: discord.Role | None) -> None:
    allowed = permissions.ours_in(channel)
    if not (allowed.view_channel and allowed.send_messages):
        raise Refusal(_("I need the View Channel and Send Messages permissions in that channel."))
    if role and role.is_default():
        raise Refusal(_("I do not ping everyone. Choose a role that members can opt in to."))
    if role and channel and not (role.mentionable or allowed.mention_everyone):
        raise Refusal(roles.EXPLAINED[Trouble.NOT_PINGABLE])


def _may_open_to_all(role: discord.Role, rule: RoleRule, call: Call) -> tuple[bool, Text]:
    """Tell whether a button may hand this role out, with a note for the admin.

    Any role can be pinged, but it must be harmless to be had so.
    """
    not_yet = _("The post will ping that role, but has no **Notify me** button.")
    try:
        roles.check_may_choose(role, call.user, made_by_morph=rule.made_by_morph)
    except Refusal as refusal:
        return False, text.sentences(not_yet, refusal.reason)
    if trouble := roles.out_of_reach(role):
        return True, text.sentences(not_yet, roles.EXPLAINED[trouble])
    return True, _("Members can take that role themselves, with **Notify me** on the post.")
