"""This cog shows and changes the settings of a place and of its channels. One named with no value is shown."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any

import discord

from bot.game.place_settings import PlaceSettings
from bot.game.roles import USUAL_DAYS, Purpose
from bot.game.settings import SETTINGS, THEME, Setting
from bot.game.timetable import find_hour
from bot.messages import Text, _, lines
from bot.refusal import Refusal
from bot.render import text as markdown
from bot.render import undo
from bot.render.community import settings as shown
from bot.render.community.timetable import will_not_start
from bot.render.reply import Action, Reply
from cogs.community.choices import Chosen, choose_daily_post, choose_role, stop_role
from cogs.support import channels
from cogs.support.base import BaseCog, Command, Group, button, command, group, listed_for_admins
from cogs.support.calls import Call
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import CheckedNumber, OneOf, Options, option
from cogs.support.setting_options import setting_options

_OFF = OneOf({"off": _("off")})


def _mentioning_role(ctx: Context, text: str) -> str:
    """Return the text with a mention for a role's name of several words, so that the 10 of `Top 10` is no number."""
    roles = [role for role in ctx.guild.roles if " " in role.name] if ctx.guild and "<@&" not in text else []
    for role in sorted(roles, key=lambda role: (-len(role.name), role.name not in text)):
        if found := re.search(rf'(?i)(?<!\S)"?@?{re.escape(role.name)}"?(?!\S)', text):
            return f"{text[: found.start()]}{role.mention}{text[found.end() :]}"
    return text


class ChannelsOptions(Options):
    channels: str | None = option(_("One or more channels, a category, or: all"), None, rest=True)


class PostOptions(Options):
    channel: discord.TextChannel | None = option(_("Where to post"), None)
    role: discord.Role | None = option(_("A role to ping"), None)
    hour: Annotated[int | None, CheckedNumber(find_hour)] = option(
        _("When to post, from 0 to 23, in the server's time zone"), None
    )
    off: bool = option(_("Stop the post"), False)

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        text = _mentioning_role(ctx, text)
        if hour := re.search(r"(?i)(?<!\S)(?:at )?(-?\d\d?(?:[:.h]\d\d)? ?(?:[ap]m|h)?)(?!\S)", text):
            rest = f"{text[: hour.start()]}{text[hour.end() :]}".strip()
            return {"hour": hour[1]} | await super().read_words(ctx, rest, [*named, "hour", "off"])
        is_off = await _OFF.convert(ctx, text) == "off"
        return {"off": "yes"} if is_off else await super().read_words(ctx, text, [*named, "off"])


class RoleOptions(Options):
    role: discord.Role | None = option(_("A role with no permissions"), None)
    off: bool = option(_("Stop giving the role, and take it back"), False)

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        """A number before or after the role is the days, unless it is the role's name."""
        words, days = _mentioning_role(ctx, text).split(), ""
        is_a_name = ctx.guild and discord.utils.get(ctx.guild.roles, name=text.strip(' "'))
        if "days" in cls.get_flags() and not is_a_name:
            for at in reversed(range(len(words))):
                if not days and re.fullmatch(r"-?\d{1,9}", words[at]):
                    days, after = words[at], words[at + 1 :]
                    words = words[:at] + (after[1:] if after and after[0].lower() in ("day", "days") else after)
        name = " ".join(words).strip(' "')
        typed = {"off": "yes"} if await _OFF.convert(ctx, name) == "off" else {"role": name}
        return {key: value for key, value in (typed | {"days": days}).items() if value}


class StreakRoleOptions(RoleOptions):
    days: int | None = option(_("How long a streak earns it; 7 days unless you say"), None)


class _SettingsBase(BaseCog):
    @button(Action.USE_THEME, is_admin)
    async def use_theme_here(self, call: Call, name: str) -> Reply:
        return await self.choose(call, THEME, name, here=True)

    @button(Action.UNDO_CHANGE, is_admin, wakes=False)
    async def undo_change(self, call: Call, undo_id: str) -> Reply:
        await self.service.undo.undo(call.actor, int(undo_id))
        call.follow_language(self.service.servers)
        return undo.undone()

    async def choose(self, call: Call, setting: Setting[Any], typed: object, *, here: bool) -> Reply:
        actor, servers = call.actor, self.service.servers
        if typed is None:
            is_own = setting.key in servers[actor.place].own_in(actor.channel_id, actor.parent_id)
            return shown.one(setting, servers.value(actor, setting), is_own=is_own)
        saved = await self.service.settings.choose(actor, setting, typed, here=here)
        return await self.card(
            call, Chosen(shown.saved(saved.news, here=here, overruled=saved.overruled), saved.undo_id)
        )

    async def card(self, call: Call, chosen: Chosen | None = None) -> Reply:
        actor, servers, (news, undo_id) = call.actor, self.service.servers, chosen or Chosen(None)
        call.follow_language(servers)
        settings, requests = self.current(call), await self.service.waiting_for_admins(actor.place)
        own = settings.own_in(actor.channel_id, actor.parent_id)
        return undo.offered(shown.card(settings, lambda each: servers.value(actor, each), own, requests, news), undo_id)

    def current(self, call: Call) -> PlaceSettings:
        """Return the settings without any channel that has been deleted."""
        settings = self.service.servers[call.actor.place]
        if (guild := self.bot.get_guild(call.actor.place.id)) is None:
            return settings
        daily_id = next(iter(channels.existing(guild, [settings.daily_channel_id or 0])), None)
        return replace(settings, channels=channels.existing(guild, settings.channels), daily_channel_id=daily_id)

    async def keep_to(self, ctx: Context, typed: str | None) -> Reply:
        if typed is None:
            return _state(shown.channels_state(self.current(ctx.call).channels), "channels #a #b | all")
        is_all = await OneOf({"all": _("all")}).convert(ctx, typed.strip()) == "all"
        channel_ids = () if is_all or not ctx.guild else channels.named(ctx.guild, typed)
        undo_id = await self.service.settings.keep_to_channels(ctx.call.actor.place, channel_ids)
        warning = will_not_start(self.service.timetable.in_closed_channels(ctx.call.actor.place))
        return await self.card(ctx.call, Chosen(lines(shown.channels_changed(channel_ids), warning), undo_id))

    async def post_daily(self, ctx: Context, options: PostOptions) -> Reply:
        call, channel, role, settings = ctx.call, options.channel, options.role, self.current(ctx.call)
        if options.off:
            channel = role = None
        elif not (channel or role or options.hour is not None):
            return _state(shown.daily_state(settings, call.actor.now), "daily #channel @role hour:9 | off")
        elif ctx.guild and not channel:  # The post stays where it is.
            if not isinstance(kept := ctx.guild.get_channel(settings.daily_channel_id or 0), discord.TextChannel):
                raise Refusal(_("Name the channel for the daily post as well."))
            channel, role = kept, role or ctx.guild.get_role(settings.daily_role_id or 0)
        hour = None if options.hour is None else find_hour(options.hour)
        note, undo_id = await choose_daily_post(self.support, call, channel, role, hour)
        state = shown.daily_state(self.service.servers[call.actor.place], call.actor.now)
        return await self.card(call, Chosen(markdown.sentences(state, note), undo_id))

    async def give_role(self, call: Call, purpose: Purpose, options: RoleOptions, days: int | None) -> Reply:
        if options.off:
            return await self.card(call, await stop_role(self.support, call, purpose, days))
        if options.role is None:
            return _state(shown.role_state(self.current(call), purpose), f"role {purpose} @role | off")
        days = USUAL_DAYS if days is None else days
        return await self.card(call, await choose_role(self.support, call, purpose, options.role, days))


def settings_cog() -> type[BaseCog]:
    """Return the cog, with a subcommand for each declared setting beside those that take Discord's own objects."""

    class SettingsCog(_SettingsBase):
        @group(_("Show the settings."), is_admin)
        @listed_for_admins
        async def settings(self, ctx: Context) -> Reply:
            return await self.card(ctx.call)

        @command(_("Show the settings."), is_admin, under=settings)
        async def show(self, ctx: Context) -> Reply:
            return await self.card(ctx.call)

        @command(_("Clear this channel's own settings, so that it follows the server's."), is_admin, under=settings)
        async def reset(self, ctx: Context) -> Reply:
            actor, news = ctx.call.actor, _("This channel has no settings of its own now.")
            undo_id = await self.service.settings.reset_channel(actor)
            if self.service.servers[actor.place].own_in(actor.parent_id):
                news = _("This thread now follows its channel, which has settings of its own.")
            return await self.card(ctx.call, Chosen(news, undo_id))

        @command(
            _("Keep games to some channels and their threads."),
            in_server,
            is_admin,
            under=settings,
            name="channels",
            usage="#a #b | all",
        )
        async def keep_to_channels(self, ctx: Context, *, options: ChannelsOptions) -> Reply:
            return await self.keep_to(ctx, options.channels)

        @command(
            _("Post each day's puzzle, with yesterday's results."),
            in_server,
            is_admin,
            under=settings,
            ignore_extra=False,
            usage="#channel @role hour:9 | off",
        )
        async def daily(self, ctx: Context, *, options: PostOptions) -> Reply:
            return await self.post_daily(ctx, options)

        @group(_("Give roles as prizes."), in_server, is_admin, under=settings)
        async def role(self, ctx: Context) -> Reply:
            return _state(shown.roles_state(self.current(ctx.call)), "role champion|streak @role")

        @command(_("Choose a role for each month's champion."), in_server, is_admin, under=role, usage="@role | off")
        async def champion(self, ctx: Context, *, options: RoleOptions) -> Reply:
            return await self.give_role(ctx.call, Purpose.CHAMPION, options, 0)

        @command(_("Choose a role for players with a streak."), in_server, is_admin, under=role, usage="@role 7 | off")
        async def streak(self, ctx: Context, *, options: StreakRoleOptions) -> Reply:
            return await self.give_role(ctx.call, Purpose.STREAK, options, options.days)

    declared = {
        f"set_{name}": _command_for(each, SettingsCog.settings) for name, each in SETTINGS.items() if each.summary
    }
    return type("SettingsCog", (SettingsCog,), declared)


def _command_for(setting: Setting[Any], parent: Group) -> Command:
    options_of_setting, guards = (
        setting_options(setting),
        (in_server, is_admin) if setting.needs_server else (is_admin,),
    )

    class Holder(_SettingsBase):
        """discord.py tells a cog's method from a plain function by the class that it was defined in."""

        async def change(self, ctx: Context, *, options: options_of_setting) -> Reply:  # type: ignore[valid-type]
            typed = getattr(options, setting.option)
            return await self.choose(ctx.call, setting, typed, here=getattr(options, "here", False))

    declare = command(
        setting.summary or lines(),
        *guards,
        under=parent,
        name=setting.name,
        ignore_extra=False,
        usage=shown.example(setting),
    )
    return declare(Holder.change)


def _state(said: Text, example: str) -> Reply:
    how = _("To change it, give a value: `/settings {example}`", example=example)
    return Reply(lines(said, markdown.aside(how)), ephemeral=True)
