"""The settings of a server, and of single channels."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

import discord
from discord import app_commands

from bot.game.composed import Composing
from bot.game.requests import NO_THEME
from bot.game.roles import USUAL_DAYS, Purpose
from bot.game.settings import AUTO, check_prefix, find_among, find_zone, zones_like
from bot.game.timetable import find_hour
from bot.messages import Text, _, spoken_languages
from bot.refusal import Refusal
from bot.render import text as markdown
from bot.render.community import settings as shown
from bot.render.reply import Action, Reply
from cogs.community.choices import choose_daily_post, choose_role
from cogs.support import channels
from cogs.support.base import BaseCog, button, command, group
from cogs.support.calls import Call
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import REQUIRED, CheckedNumber, OneOf, OnOrOff, Options, here, option, suggestions
from cogs.support.puzzle_options import AGE, DIFFICULTY, RULE, ThemeName, puzzle_option

_LANGUAGES = {code: shown.language_name(code) for code in (AUTO, *spoken_languages())}
_NO_AGES = {"none": _("none"), "off": _("off"), "adults": _("adults")}


class LengthOptions(Options):
    length: int = puzzle_option("length", REQUIRED)
    here: bool = here()


class DifficultyOptions(Options):
    difficulty: Annotated[str, DIFFICULTY] = puzzle_option("difficulty", REQUIRED)
    here: bool = here()


class RulesOptions(Options):
    rules: Annotated[str, RULE] = puzzle_option("rules", REQUIRED)
    here: bool = here()


class ThemeOptions(Options):
    theme: Annotated[str, ThemeName()] = puzzle_option("theme", NO_THEME, rest=True)
    here: bool = here()


class AgeOptions(Options):
    age: Annotated[int | None, AGE] = option(_("The players' age; leave it out for adults"), None)
    here: bool = here()

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        is_none = await OneOf(_NO_AGES).convert(ctx, text) in _NO_AGES
        return {} if is_none else await super().read_words(ctx, text, named)


class ComposeOptions(Options):
    compose: Annotated[str, OneOf(shown.COMPOSING)] = option(_("Whether an admin approves each one first"))


class SwitchOptions(Options):
    on: Annotated[bool, OnOrOff()] = option(_("True to turn it on, and False to turn it off"))
    here: bool = here()


class RepliesOptions(Options):
    replies: Annotated[str, OneOf(shown.REPLIES)] = option(_("With a message, or with a reaction"))
    here: bool = here()


class LanguageOptions(Options):
    language: Annotated[str, OneOf(_LANGUAGES)] = option(_("The language of messages and buttons"))
    here: bool = here()


class PrefixOptions(Options):
    prefix: str = option(_("What commands start with, such as ! or m!"), rest=True)


class ChannelsOptions(Options):
    channels: str = option(_("One or more channels, a category, or: all"), rest=True)


class ZoneOptions(Options):
    zone: str = option(_("A time zone, such as Europe/Berlin"), rest=True)


class PostOptions(Options):
    channel: discord.TextChannel | None = option(_("Where to post; give no option at all to stop the post"), None)
    role: discord.Role | None = option(_("A role to ping"), None)
    hour: Annotated[int | None, CheckedNumber(find_hour)] = option(
        _("When to post, from 0 to 23, in the server's time zone"), None
    )

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        if hour := re.search(r"(?i)(?<!\S)(?:at )?(-?\d\d?(?:[:.h]\d\d)? ?(?:[ap]m|h)?)(?!\S)", text):
            rest = f"{text[: hour.start()]}{text[hour.end() :]}".strip()
            return {"hour": hour[1]} | await super().read_words(ctx, rest, [*named, "hour"])
        return {} if text.lower() == "off" else await super().read_words(ctx, text, named)


class RoleOptions(Options):
    role: discord.Role | None = option(_("A role with no permissions; leave it out to stop"), None)

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        name, days = re.fullmatch(r"(?s)(.*?)(?:(?:^| )(-?\d{1,9})(?: days?)?)?", text).groups()  # type: ignore[union-attr]
        if "days" not in cls.get_flags():
            name, days = text, None
        typed = {"role": name.strip(' "') if name.lower() != "off" else "", "days": days}
        return {key: value for key, value in typed.items() if value}


class StreakRoleOptions(RoleOptions):
    days: int | None = option(_("How long a streak earns it; 7 days unless you say"), None)


class SettingsCog(BaseCog):
    @group(_("Show the settings."), is_admin, fallback="show")
    async def settings(self, ctx: Context) -> Reply:
        return await self._show(ctx.call)

    # For the server, or with `here` for one channel

    @command(_("Choose the usual word length."), is_admin, under=settings, ignore_extra=False, usage="5")
    async def length(self, ctx: Context, *, options: LengthOptions) -> Reply:
        return await self._choose(ctx.call, "length", options.length, options.here)

    @command(_("Choose the usual difficulty."), is_admin, under=settings, usage="|".join(shown.DIFFICULTIES))
    async def difficulty(self, ctx: Context, *, options: DifficultyOptions) -> Reply:
        return await self._choose(ctx.call, "difficulty", options.difficulty, options.here)

    @command(_("Choose what usually counts as a move."), is_admin, under=settings, usage="flex")
    async def rules(self, ctx: Context, *, options: RulesOptions) -> Reply:
        return await self._choose(ctx.call, "rules", options.rules, options.here)

    @command(_("Choose a theme for new games, or none."), is_admin, under=settings, usage="animals")
    async def theme(self, ctx: Context, *, options: ThemeOptions) -> Reply:
        return await self._choose(ctx.call, "theme", options.theme, options.here)

    @command(_("Deal only words that players of some age know."), is_admin, under=settings, usage="9")
    async def age(self, ctx: Context, *, options: AgeOptions) -> Reply:
        return await self._choose(ctx.call, "age", options.age, options.here)

    @command(_("Stop one player from making two moves in a row."), in_server, is_admin, under=settings, usage="on|off")
    async def turns(self, ctx: Context, *, options: SwitchOptions) -> Reply:
        return await self._choose(ctx.call, "take_turns", options.on, options.here)

    @command(_("Start the next puzzle as soon as one ends."), is_admin, under=settings, usage="on|off")
    async def autoplay(self, ctx: Context, *, options: SwitchOptions) -> Reply:
        return await self._choose(ctx.call, "autoplay", options.on, options.here)

    @command(_("Choose how a typed move is answered."), is_admin, under=settings, usage="messages|reactions")
    async def replies(self, ctx: Context, *, options: RepliesOptions) -> Reply:
        return await self._choose(ctx.call, "replies", options.replies, options.here)

    @command(_("Choose the language that Morph speaks."), is_admin, under=settings, usage="|".join(_LANGUAGES))
    async def language(self, ctx: Context, *, options: LanguageOptions) -> Reply:
        return await self._choose(ctx.call, "language", options.language, options.here)

    @command(_("Clear this channel's own settings, so that it follows the server's."), is_admin, under=settings)
    async def reset(self, ctx: Context) -> Reply:
        call, actor = ctx.call, ctx.call.actor
        await self.service.servers.update(actor.server_id, lambda settings: settings.reset(actor.channel_id))
        if self.service.servers[actor.server_id].own_in(actor.parent_id):
            return await self._show(call, _("This thread now follows its channel, which has settings of its own."))
        return await self._show(call, _("This channel has no settings of its own now."))

    @button(Action.USE_THEME, is_admin)
    async def use_theme_here(self, call: Call, name: str) -> Reply:
        return await self._choose(call, "theme", name, here=True)

    # For the server only

    @command(_("Choose whether members may write ladders."), in_server, is_admin, under=settings, usage="review|on|off")
    async def compose(self, ctx: Context, *, options: ComposeOptions) -> Reply:
        choice = find_among(options.compose, Composing)
        await self.service.servers.change(ctx.call.actor.server_id, compose=choice)
        return await self._show(ctx.call, shown.composing_changed(choice))

    @command(_("Choose the prefix for typed commands."), in_server, is_admin, under=settings, usage="m!")
    async def prefix(self, ctx: Context, *, options: PrefixOptions) -> Reply:
        await self.service.servers.change(ctx.call.actor.server_id, prefix=check_prefix(options.prefix))
        return await self._show(ctx.call, _("Commands now start with `{prefix}`.", prefix=options.prefix))

    @command(
        _("Keep games to some channels and their threads."),
        in_server,
        is_admin,
        under=settings,
        name="channels",
        usage="#a #b | all",
    )
    async def keep_to_channels(self, ctx: Context, *, options: ChannelsOptions) -> Reply:
        is_all = await OneOf({"all": _("all")}).convert(ctx, options.channels.strip()) == "all"
        channel_ids = () if is_all or not ctx.guild else channels.named(ctx.guild, options.channels)
        await self.service.servers.change(ctx.call.actor.server_id, channels=channel_ids)
        return await self._show(ctx.call, shown.channels_changed(channel_ids))

    @command(_("Choose whose midnight starts the daily puzzle."), is_admin, under=settings, usage="Europe/Berlin")
    async def timezone(self, ctx: Context, *, options: ZoneOptions) -> Reply:
        actor = ctx.call.actor
        await self.service.servers.change(actor.server_id, time_zone=find_zone(options.zone))
        return await self._show(ctx.call, shown.zone_changed(self.service.servers[actor.server_id], actor.now))

    @timezone.autocomplete("zone")
    async def _complete_zone(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions({zone: zone for zone in zones_like(typed)}, "")

    @command(
        _("Post each day's puzzle, with yesterday's results."),
        in_server,
        is_admin,
        under=settings,
        ignore_extra=False,
        usage="#channel @role hour:9 | off",
    )
    async def daily(self, ctx: Context, *, options: PostOptions) -> Reply:
        call, channel, role = ctx.call, options.channel, options.role
        if ctx.guild and not channel and (role or options.hour is not None):  # the post stays where it is
            settings = self.service.servers[ctx.guild.id]
            if not isinstance(kept := ctx.guild.get_channel(settings.daily_channel_id or 0), discord.TextChannel):
                raise Refusal(_("Name the channel for the daily post as well."))
            channel, role = kept, role or ctx.guild.get_role(settings.daily_role_id or 0)
        hour = None if options.hour is None else find_hour(options.hour)
        note = await choose_daily_post(self.support, call, channel, role, hour)
        state = shown.daily_state(self.service.servers[call.actor.server_id], call.actor.now)
        return await self._show(call, markdown.sentences(state, note))

    @group(_("Give roles as prizes."), in_server, is_admin, under=settings)
    async def role(self, ctx: Context) -> Reply:
        return await self._show(ctx.call)

    @command(_("Choose a role for each month's champion."), in_server, is_admin, under=role, usage="@role | off")
    async def champion(self, ctx: Context, *, options: RoleOptions) -> Reply:
        return await self._show(ctx.call, await choose_role(self.support, ctx.call, Purpose.CHAMPION, options.role, 0))

    @command(_("Choose a role for players with a streak."), in_server, is_admin, under=role, usage="@role 7 | off")
    async def streak(self, ctx: Context, *, options: StreakRoleOptions) -> Reply:
        days = USUAL_DAYS if options.role and options.days is None else options.days
        return await self._show(ctx.call, await choose_role(self.support, ctx.call, Purpose.STREAK, options.role, days))

    async def _show(self, call: Call, news: Text | None = None) -> Reply:
        actor, servers = call.actor, self.service.servers
        language = self.support.sender.channel_language(actor.server_id, actor.channel_id, actor.parent_id)
        call.actor = replace(actor, language=language)  # which may be what has just changed
        settings, requests = servers[actor.server_id], await self.service.waiting_for_admins(actor.server_id)
        if guild := self.bot.get_guild(actor.server_id):  # a channel that has been deleted no longer counts
            daily_id = next(iter(channels.existing(guild, [settings.daily_channel_id or 0])), None)
            settings = replace(
                settings, channels=channels.existing(guild, settings.channels), daily_channel_id=daily_id
            )
        own = settings.own_in(actor.channel_id, actor.parent_id)
        return shown.card(settings, servers.choices(actor), own, servers.prefix(actor.server_id), requests, news)

    async def _choose(self, call: Call, name: str, typed: object, here: bool) -> Reply:
        change = await self.service.settings.choose(call.actor, name, typed, here=here)
        return await self._show(call, shown.changed(change))
