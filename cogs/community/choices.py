"""Choosing the daily post and the prize roles, which commands and the setup card both do."""

from dataclasses import replace

import discord

from bot.game.roles import Purpose, RoleRule, with_rule, without
from bot.game.settings import Settings
from bot.messages import Text, _, ngettext
from bot.refusal import Refusal
from bot.render import text
from cogs.support import permissions, roles
from cogs.support.calls import Call
from cogs.support.context import Support


async def choose_daily_post(
    support: Support,
    call: Call,
    channel: discord.abc.GuildChannel | None,
    role: discord.Role | None,
    hour: int | None = None,
) -> Text | None:
    """Returns a note on the role, if there is one."""
    actor, servers = call.actor, support.service.servers
    _check_can_post(channel, role)
    is_new_role = role is None or role.id != servers[actor.server_id].daily_role_id
    is_open, note = _may_open_to_all(role, call) if role else (False, None)

    def changed(old: Settings) -> Settings:
        rules = without(old.roles, Purpose.NOTIFY) if is_new_role else old.roles
        new = replace(
            old,
            daily_channel_id=channel.id if channel else None,
            daily_role_id=role.id if role else None,
            daily_hour=old.daily_hour if hour is None else hour,
            roles=with_rule(rules, RoleRule(role.id, Purpose.NOTIFY, 0, actor.channel_id))
            if role and is_open
            else rules,
        )
        return new if old.daily_channel_id else new.posting_from(actor.now)

    await servers.update(actor.server_id, changed)
    return note


async def choose_role(
    support: Support, call: Call, purpose: Purpose, role: discord.Role | None, days: int | None
) -> Text:
    """With no role, that for so many days is turned off, or with no days either, all of the kind."""
    if role is None:
        await support.service.roles.remove(call.actor.server_id, purpose, days)
        support.roles.review_soon(call.actor.server_id)
        return _("I give that role no more, and will take it back from those I gave it to.")
    await support.roles.choose(role, call.user, RoleRule(role.id, purpose, days or 0, call.actor.channel_id))
    if purpose is Purpose.CHAMPION:
        return _("I will give {role} to each month's champion, until the next is named.", role=text.role(role.id))
    return ngettext(
        "Players now have {role} while their streak is {count} day or more.",
        "Players now have {role} while their streak is {count} days or more.",
        days or 0,
        role=text.role(role.id),
    )


def _check_can_post(channel: discord.abc.GuildChannel | None, role: discord.Role | None) -> None:
    allowed = permissions.ours_in(channel)
    if not (allowed.view_channel and allowed.send_messages):
        raise Refusal(_("I need the View Channel and Send Messages permissions in that channel."))
    if role and role.is_default():
        raise Refusal(_("I do not ping everyone. Choose a role that members can opt in to."))
    if role and channel and not (role.mentionable or allowed.mention_everyone):
        raise Refusal(_("I cannot ping that role. In its settings, allow anyone to mention it."))


def _may_open_to_all(role: discord.Role, call: Call) -> tuple[bool, Text]:
    """Any role can be pinged, but only a harmless one can be had with a button."""
    not_yet = _("The post will ping that role, but has no **Notify me** button.")
    try:
        roles.check_may_choose(role, call.user)
    except Refusal as refusal:
        return False, text.sentences(not_yet, refusal.reason)
    if trouble := roles.out_of_reach(role):
        return True, text.sentences(not_yet, roles.EXPLAINED[trouble])
    return True, _("Members can take that role themselves, with **Notify me** on the post.")
