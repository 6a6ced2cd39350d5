"""A server's settings."""

import re
from collections.abc import Callable

import discord
from discord import app_commands

from bot.game import posing
from bot.game.settings import check_prefix, find_zone, zones_like
from bot.refusal import Refusal, quote
from bot.render import guide
from bot.render.reply import Reply
from bot.words.puzzles import Difficulty
from cogs import permissions
from cogs.base import BaseCog, Context, command, group
from cogs.calls import Call, now
from cogs.desk import ADMIN

Changes = dict[str, object]


class SettingsCog(BaseCog):
    @group(ADMIN, fallback="show")
    async def settings(self, ctx: Context) -> None:
        """Show this server's settings."""
        await self.serve(ctx, self._change, dict)

    @command(ADMIN, under=settings)
    @app_commands.describe(prefix="What commands start with, such as ! or m!")
    async def prefix(self, ctx: Context, *, prefix: str) -> None:
        """Choose the prefix for typed commands."""
        await self.serve(ctx, self._change, lambda: {"prefix": check_prefix(prefix)})

    @command(ADMIN, under=settings)
    @app_commands.describe(channels="One or more #channels, or: all")
    async def channels(self, ctx: Context, *, channels: str) -> None:
        """Keep games to some channels and their threads."""
        await self.serve(ctx, self._change, lambda: {"channels": _channel_ids(ctx.guild, channels)})

    @command(ADMIN, under=settings)
    @app_commands.describe(length="Letters in a random puzzle's words")
    async def length(self, ctx: Context, length: int) -> None:
        """Choose the usual word length."""
        await self.serve(ctx, self._change, lambda: {"length": posing.check_length(length)})

    @command(ADMIN, under=settings)
    @app_commands.describe(difficulty="For random puzzles")
    @app_commands.choices(difficulty=[app_commands.Choice(name=name.value, value=name.value) for name in Difficulty])
    async def difficulty(self, ctx: Context, difficulty: str) -> None:
        """Choose the usual difficulty."""
        await self.serve(ctx, self._change, lambda: {"difficulty": _difficulty(difficulty)})

    @command(ADMIN, under=settings, usage="on|off")
    @app_commands.describe(on="Whether players must take turns")
    async def turns(self, ctx: Context, on: bool) -> None:
        """Stop one player from making two moves in a row."""
        await self.serve(ctx, self._change, lambda: {"take_turns": on})

    @command(ADMIN, under=settings)
    @app_commands.describe(zone="Such as Europe/Berlin")
    async def timezone(self, ctx: Context, *, zone: str) -> None:
        """Choose whose midnight starts the daily puzzle."""
        await self.serve(ctx, self._change, lambda: {"time_zone": find_zone(zone)})

    @timezone.autocomplete("zone")
    async def _complete_zone(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=zone, value=zone) for zone in zones_like(typed)[:25]]

    @command(ADMIN, under=settings, ignore_extra=False, usage="[channel] [role], or nothing to stop the post")
    @app_commands.describe(channel="Where to post; leave it out to stop the post", role="A role to ping")
    async def daily(
        self, ctx: Context, channel: discord.TextChannel | None = None, role: discord.Role | None = None
    ) -> None:
        """Post each day's puzzle, with yesterday's results."""
        await self.serve(ctx, self._change, lambda: self._daily_post(channel, role))

    def _daily_post(self, channel: discord.TextChannel | None, role: discord.Role | None) -> Changes:
        if channel is None:
            if role:
                raise Refusal("Name the channel for the daily post as well as the role.")
            return {"daily_channel_id": None, "daily_role_id": None}
        allowed = permissions.ours_in(channel)
        if not (allowed.view_channel and allowed.send_messages):
            raise Refusal("I need the View Channel and Send Messages permissions in that channel.")
        if role and role.is_default():
            raise Refusal("Morph does not ping everyone. Choose a role that members opt in to.")
        if role and not (role.mentionable or allowed.mention_everyone):
            raise Refusal("I cannot ping that role. In its settings, allow anyone to mention it.")
        today = self.service.servers[channel.guild.id].daily_number(now())  # so the first post is at midnight
        return {"daily_channel_id": channel.id, "daily_role_id": role and role.id, "daily_posted": today}

    async def _change(self, call: Call, read_changes: Callable[[], Changes]) -> Reply:
        servers, server_id = self.service.servers, call.actor.server_id
        if changes := read_changes():
            await servers.change(server_id, (), **changes)
        effective = servers.prefix(server_id), servers.length(server_id), servers.difficulty(server_id)
        return guide.settings_card(servers[server_id], *effective, saved=bool(changes))


def _difficulty(name: str) -> Difficulty:
    if name.lower() not in list(Difficulty):
        raise Refusal(f"{quote(name)} is not a difficulty. Choose from: {', '.join(Difficulty)}.")
    return Difficulty(name.lower())


def _channel_ids(guild: discord.Guild | None, typed: str) -> tuple[int, ...]:
    if guild is None or typed.strip().lower() == "all":
        return ()
    known = {key: channel.id for channel in guild.channels for key in (channel.name.lower(), str(channel.id))}
    names = re.findall(r"[^\s,<>#]+", typed.lower()) or [typed]
    if unknown := [name for name in names if name not in known]:
        raise Refusal(f"{quote(unknown[0])} is not a channel here. Name one or more, or say: all")
    return tuple(dict.fromkeys(known[name] for name in names))
