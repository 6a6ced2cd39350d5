"""What Morph needs to be allowed in a channel."""

from typing import TypeGuard

import discord

# As Discord's own settings name them, with what is lost without each.
NEEDED = {
    "view_channel": ("View Channel", "see typed words"),
    "send_messages": ("Send Messages", "post by myself"),
    "send_messages_in_threads": ("Send Messages in Threads", "post by myself"),
    "embed_links": ("Embed Links", "show cards"),
    "attach_files": ("Attach Files", "show pictures and files"),
    "add_reactions": ("Add Reactions", "react"),
    "read_message_history": ("Read Message History", "reply and react"),
}
LEAST = discord.Permissions(**dict.fromkeys(NEEDED, True))


def _is_cached(channel: object) -> TypeGuard[discord.abc.GuildChannel | discord.Thread]:
    """An archived thread is not."""
    if isinstance(channel, discord.Thread):
        return channel.parent is not None
    return isinstance(channel, discord.abc.GuildChannel)


def theirs_in(channel: object, member: discord.Member) -> discord.Permissions:
    return channel.permissions_for(member) if _is_cached(channel) else member.guild_permissions


def ours_in(channel: object) -> discord.Permissions:
    """Where that is not known, Morph assumes the best and lets the request decide."""
    return channel.permissions_for(me) if _is_cached(channel) and (me := channel.guild.me) else LEAST


def relevant(channel: object) -> list[str]:
    unused = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    return [flag for flag in NEEDED if flag != unused]


def lacking(allowed: discord.Permissions, *flags: str) -> str:
    """A note that names those of `flags` that are not granted; empty if all are."""
    missing = [NEEDED[flag] for flag in flags if not getattr(allowed, flag)]
    return "\n".join(f"-# I need the {name} permission here to {purpose}." for name, purpose in missing)


def lacking_voice(allowed: discord.Permissions, channel: object) -> str:
    """A slash command can start a game even where Morph may neither read nor write."""
    return lacking(allowed, "view_channel", *(flag for flag in relevant(channel) if flag.startswith("send")))
