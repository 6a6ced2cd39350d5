"""A server may keep its games to certain channels."""

import re
from collections.abc import Iterable

import discord

from bot.game.model import Actor
from bot.game.refusals import WrongChannel
from bot.messages import _
from bot.refusal import Refusal, quote


def existing(guild: discord.Guild, channel_ids: Iterable[int]) -> tuple[int, ...]:
    """Return the channels that have not been deleted, with a category's channels in its place."""
    found: list[int] = []
    for channel in filter(None, map(guild.get_channel, channel_ids)):
        found += [each.id for each in (channel.channels if isinstance(channel, discord.CategoryChannel) else [channel])]
    return tuple(dict.fromkeys(found))


def check_allowed(bot: discord.Client, chosen: Iterable[int], actor: Actor) -> None:
    """Refuse if games are kept to other channels than the actor's. A thread counts as its parent."""
    guild = bot.get_guild(actor.place.id)
    allowed = existing(guild, chosen) if guild else ()
    if allowed and {actor.channel_id, actor.parent_id}.isdisjoint(allowed):
        raise WrongChannel(allowed)


def named(guild: discord.Guild, typed: str) -> tuple[int, ...]:
    """Return the channels that somebody names or mentions. Of several with one name, the text channel is meant."""
    ranked = sorted(
        guild.channels, key=lambda channel: (_is_text(channel), isinstance(channel, discord.CategoryChannel))
    )
    known = {key: channel.id for channel in ranked for key in (channel.name.lower(), str(channel.id))}
    whole = typed.strip().lower()  # A category's name may hold spaces.
    names = [whole] if whole in known else re.findall(r"[^\s,<>#]+", whole) or [typed]
    if unknown := [name for name in names if name not in known]:
        raise Refusal(_("{name} is not a channel here. Name one or more, or say: all", name=quote(unknown[0])))
    if channel_ids := existing(guild, map(known.__getitem__, names)):
        return channel_ids
    raise Refusal(_("That category has no channels. Name one or more, or say: all"))


def _is_text(channel: discord.abc.GuildChannel) -> bool:
    return isinstance(channel, discord.TextChannel | discord.ForumChannel)
