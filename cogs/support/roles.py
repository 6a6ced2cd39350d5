"""This module judges whether a role is safe to give. One that has any power never is."""

import discord

from bot.game.place_settings import PlaceSettings
from bot.game.roles import Trouble
from bot.messages import _
from bot.refusal import Refusal
from cogs.support import permissions

EXPLAINED = {
    Trouble.NO_PERMISSION: _(
        "I need the Manage Roles permission to give a role. Turn it on in my own role's settings."
    ),
    Trouble.TOO_HIGH: _("That role is not below my own. Drag it below mine in the server's list of roles."),
    Trouble.HAS_POWERS: _(
        "That role has permissions of its own, in the server or in a channel, so I do not give it. "
        "Use a role that has none."
    ),
    Trouble.HIDDEN_CHANNELS: _(
        "This server has channels that I cannot see, so I cannot tell whether that role opens one. "
        "Press “Make one for me” in /setup, or let me view every channel."
    ),
    Trouble.NOT_PINGABLE: _("I cannot ping that role. In its settings, allow anyone to mention it."),
    Trouble.NOT_GIVABLE: _("Discord lets nobody give that role. Make a new one for this."),
    Trouble.ROLE_GONE: _("That role has been deleted. Choose another with /setup."),
    Trouble.MEMBER_GONE: _("The member who earned it has left the server. There is nothing that you need to do."),
    Trouble.NEEDS_2FA: _("This server demands two-factor authentication. Ask whoever runs Morph to turn it on."),
}


def danger_in(role: discord.Role, *, made_by_morph: bool = False) -> Trouble | None:
    """Return what makes a role unsafe to hand out, since Discord checks only its position and would let a button give
    Administrator.

    Discord hides the overwrites of a channel that Morph cannot view, so any role but Morph's own may open that channel.
    """
    guild = role.guild
    if role.is_default() or role.managed:
        return Trouble.NOT_GIVABLE
    beyond_everyone = role.permissions.value & ~guild.default_role.permissions.value
    if beyond_everyone or any(not channel.overwrites_for(role).is_empty() for channel in guild.channels):
        return Trouble.HAS_POWERS
    sees_all = all(channel.permissions_for(guild.me).view_channel for channel in guild.channels)
    return None if made_by_morph or sees_all else Trouble.HIDDEN_CHANNELS


def out_of_reach(role: discord.Role) -> Trouble | None:
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        return Trouble.NO_PERMISSION
    return None if role < me.top_role else Trouble.TOO_HIGH


def cannot_give(role: discord.Role | None, *, made_by_morph: bool = False) -> Trouble | None:
    return (danger_in(role, made_by_morph=made_by_morph) or out_of_reach(role)) if role else Trouble.ROLE_GONE


def cannot_ping(guild: discord.Guild, settings: PlaceSettings) -> Trouble | None:
    """Return what keeps the daily post from pinging its role, if it has one."""
    if not settings.daily_role_id:
        return None
    if (role := guild.get_role(settings.daily_role_id)) is None:
        return Trouble.ROLE_GONE
    allowed = permissions.ours_in(guild.get_channel(settings.daily_channel_id or 0))
    return None if role.mentionable or allowed.mention_everyone else Trouble.NOT_PINGABLE


class NoAnswer(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Discord did not answer just now. Try again in a moment."))


def check_may_choose(role: discord.Role, admin: discord.User | discord.Member, *, made_by_morph: bool = False) -> None:
    if danger := danger_in(role, made_by_morph=made_by_morph):
        raise Refusal(EXPLAINED[danger])
    outranks = isinstance(admin, discord.Member) and (admin.top_role > role or admin.id == role.guild.owner_id)
    if not (outranks or made_by_morph):
        raise Refusal(_("You can choose only a role that is below your own highest. Ask someone who is above it."))
