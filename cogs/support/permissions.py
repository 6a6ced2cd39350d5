"""This module says what Morph needs to be allowed in a channel."""

from typing import TypeGuard

import discord

from bot.messages import Text, _, lines
from bot.render import text

# The permissions are named as in Discord's own settings.
NEEDED = {
    "view_channel": _("I need the View Channel permission here to see typed words."),
    "send_messages": _("I need the Send Messages permission here to post by myself."),
    "send_messages_in_threads": _("I need the Send Messages in Threads permission here to post by myself."),
    "embed_links": _("I need the Embed Links permission here to show cards."),
    "attach_files": _("I need the Attach Files permission here to show pictures and files."),
    "add_reactions": _("I need the Add Reactions permission here to react."),
    "read_message_history": _("I need the Read Message History permission here to reply and react."),
}
LEAST = discord.Permissions(**dict.fromkeys(NEEDED, True))
TO_REACT = ("add_reactions", "read_message_history")

_OUTSIDE_THREAD = _("I am not in this private thread, so I cannot see typed words. Mention me here to add me.")


def _is_cached(channel: object) -> TypeGuard[discord.abc.GuildChannel | discord.Thread]:
    """Tell whether the channel is in the cache, which an archived thread is not."""
    if isinstance(channel, discord.Thread):
        return channel.parent is not None
    return isinstance(channel, discord.abc.GuildChannel)


def theirs_in(channel: object, member: discord.Member) -> discord.Permissions:
    return channel.permissions_for(member) if _is_cached(channel) else member.guild_permissions


def ours_in(channel: object) -> discord.Permissions:
    """Return Morph's permissions in a channel. Where they are not known, assume the best and let the request decide."""
    return channel.permissions_for(me) if _is_cached(channel) and (me := channel.guild.me) else LEAST


def to_post(channel: object) -> str:
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"


def relevant(channel: object) -> list[str]:
    return [flag for flag in NEEDED if not flag.startswith("send") or flag == to_post(channel)]


def lacking(allowed: discord.Permissions, *flags: str) -> Text | None:
    """Return a note that names those of `flags` that are not granted."""
    missing = [text.aside(NEEDED[flag]) for flag in flags if not getattr(allowed, flag)]
    return lines(*missing) if missing else None


def missing_access(allowed: discord.Permissions, channel: object) -> Text | None:
    """Return the reason why Morph will not hear or answer typed words. A slash command reaches it even there."""
    if isinstance(channel, discord.Thread) and channel.is_private() and not (channel.me or allowed.manage_threads):
        return text.aside(_OUTSIDE_THREAD)
    return lacking(allowed, "view_channel", to_post(channel))
