"""The settings of a server, and of single channels."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.game.requests import NO_THEME
from bot.game.settings import AUTO, check_prefix, find_zone, zones_like
from bot.messages import Text, _, spoken_languages
from bot.refusal import Refusal
from bot.render.community import settings as shown
from bot.render.reply import Reply
from bot.words.moves import RULES
from cogs.support import channels, options, permissions
from cogs.support.base import BaseCog, Context, command, group
from cogs.support.calls import Call
from cogs.support.dispatcher import ADMIN, SETTING

_LANGUAGES = {code: shown.language_name(code) for code in (AUTO, *spoken_languages())}


class SettingsCog(BaseCog):
    @group(_("Show the settings."), SETTING, fallback="show")
    async def settings(self, ctx: Context) -> None:
        await self.serve(ctx, self._show)

    # For the server, or with `here` for one channel

    @command(_("Choose the usual word length."), SETTING, under=settings, ignore_extra=False, usage="5")
    async def length(self, ctx: Context, length: int, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "length", length, here)

    @command(_("Choose the usual difficulty."), SETTING, under=settings, usage="|".join(shown.DIFFICULTIES))
    async def difficulty(self, ctx: Context, difficulty: str, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "difficulty", difficulty, here)

    @command(_("Choose what usually counts as a move."), SETTING, under=settings, usage="|".join(RULES))
    async def rules(self, ctx: Context, rules: str, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "rules", rules, here)

    @command(_("Choose a theme for new games, or none."), SETTING, under=settings)
    async def theme(self, ctx: Context, *, theme: str = NO_THEME, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "theme", theme, here)

    @command(
        _("Stop one player from making two moves in a row."),
        ADMIN,
        under=settings,
        describe={"on": _("Whether players must take turns")},
        usage="on|off",
    )
    async def turns(self, ctx: Context, on: bool, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "take_turns", on, here)

    @command(
        _("Start the next puzzle as soon as one ends."),
        SETTING,
        under=settings,
        describe={"on": _("Whether the next puzzle starts by itself")},
        usage="on|off",
    )
    async def autoplay(self, ctx: Context, on: bool, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "autoplay", on, here)

    @command(
        _("Choose how a typed move is answered."),
        SETTING,
        under=settings,
        describe={"replies": _("With a message, or with a reaction")},
        choices={"replies": {str(value): name for value, name in shown.REPLIES.items()}},
        usage="messages|reactions",
    )
    async def replies(self, ctx: Context, replies: str, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "replies", replies, here)

    @command(
        _("Choose the language that Morph speaks."),
        SETTING,
        under=settings,
        describe={"language": _("The language of messages and buttons")},
        choices={"language": _LANGUAGES},
        usage="|".join(_LANGUAGES),
    )
    async def language(self, ctx: Context, language: str, here: bool = False) -> None:
        await self.serve(ctx, self._choose, "language", language, here)

    @command(_("Clear this channel's own settings, so that it follows the server's."), SETTING, under=settings)
    async def reset(self, ctx: Context) -> None:
        await self.serve(ctx, self._reset)

    # For the server only

    @command(
        _("Choose the prefix for typed commands."),
        ADMIN,
        under=settings,
        describe={"prefix": _("What commands start with, such as ! or m!")},
        usage="m!",
    )
    async def prefix(self, ctx: Context, *, prefix: str) -> None:
        await self.serve(ctx, self._prefix, prefix)

    @command(
        _("Keep games to some channels and their threads."),
        ADMIN,
        under=settings,
        name="channels",
        usage="#a #b | all",
        describe={"channels": _("One or more channels, a category, or: all")},
    )
    async def keep_to_channels(self, ctx: Context, *, channels: str) -> None:
        await self.serve(ctx, self._channels, ctx.guild, channels)

    @command(
        _("Choose whose midnight starts the daily puzzle."),
        SETTING,
        under=settings,
        describe={"zone": _("A time zone, such as Europe/Berlin")},
        usage="Europe/Berlin",
    )
    async def timezone(self, ctx: Context, *, zone: str) -> None:
        await self.serve(ctx, self._time_zone, zone)

    @timezone.autocomplete("zone")
    async def _complete_zone(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return options.suggestions({zone: zone for zone in zones_like(typed)}, "")

    @command(
        _("Post each day's puzzle, with yesterday's results."),
        ADMIN,
        under=settings,
        describe={"channel": _("Where to post; leave it out to stop the post"), "role": _("A role to ping")},
        ignore_extra=False,
        usage="#channel [@role] | off",
        blank="off",
    )
    async def daily(
        self, ctx: Context, channel: discord.TextChannel | None = None, role: discord.Role | None = None
    ) -> None:
        await self.serve(ctx, self._daily_post, channel, role)

    async def _show(self, call: Call, news: Text | None = None) -> Reply:
        actor, servers = call.actor, self.service.servers
        settings, requests = servers[actor.server_id], len(await self.service.overrides.requests(actor.server_id))
        if guild := self.bot.get_guild(actor.server_id):  # a channel that has been deleted no longer counts
            daily_id = next(iter(channels.existing(guild, [settings.daily_channel_id or 0])), None)
            settings = replace(
                settings, channels=channels.existing(guild, settings.channels), daily_channel_id=daily_id
            )
        own = settings.own_in(actor.channel_id, actor.parent_id)
        return shown.card(settings, servers.choices(actor), own, servers.prefix(actor.server_id), requests, news)

    async def _choose(self, call: Call, name: str, typed: object, here: bool) -> Reply:
        change = await self.service.choosing.choose(call.actor, name, typed, here=here)
        return await self._show(call, shown.changed(change))

    async def _reset(self, call: Call) -> Reply:
        actor = call.actor
        await self.service.servers.update(actor.server_id, lambda settings: settings.reset(actor.channel_id))
        if self.service.servers[actor.server_id].own_in(actor.parent_id):
            return await self._show(call, _("This thread now follows its channel, which has settings of its own."))
        return await self._show(call, _("This channel has no settings of its own now."))

    async def _prefix(self, call: Call, prefix: str) -> Reply:
        await self.service.servers.change(call.actor.server_id, prefix=check_prefix(prefix))
        return await self._show(call, _("Commands now start with `{prefix}`.", prefix=prefix))

    async def _channels(self, call: Call, guild: discord.Guild, typed: str) -> Reply:
        channel_ids = () if typed.strip().lower() == "all" else channels.named(guild, typed)
        await self.service.servers.change(guild.id, channels=channel_ids)
        return await self._show(call, shown.channels_changed(channel_ids))

    async def _time_zone(self, call: Call, typed: str) -> Reply:
        await self.service.servers.change(call.actor.server_id, time_zone=(zone := find_zone(typed)))
        return await self._show(call, _("Each daily now starts at midnight in `{zone}`.", zone=zone))

    async def _daily_post(self, call: Call, channel: discord.TextChannel | None, role: discord.Role | None) -> Reply:
        actor, servers = call.actor, self.service.servers
        _check_daily_post(channel, role)
        today = servers[actor.server_id].daily_number(actor.now)  # so that the first post is at midnight
        channel_id, role_id = channel.id if channel else None, role.id if role else None
        await servers.change(actor.server_id, daily_channel_id=channel_id, daily_role_id=role_id, daily_posted=today)
        return await self._show(call, shown.daily_changed(channel_id))


def _check_daily_post(channel: discord.TextChannel | None, role: discord.Role | None) -> None:
    if channel is None:
        if role:
            raise Refusal(_("Name the channel for the daily post as well as the role."))
        return
    allowed = permissions.ours_in(channel)
    if not (allowed.view_channel and allowed.send_messages):
        raise Refusal(_("I need the View Channel and Send Messages permissions in that channel."))
    if role and role.is_default():
        raise Refusal(_("I do not ping everyone. Choose a role that members can opt in to."))
    if role and not (role.mentionable or allowed.mention_everyone):
        raise Refusal(_("I cannot ping that role. In its settings, allow anyone to mention it."))
