"""What Morph posts in the daily channel: the puzzles, a season's result, and reminders."""

from dataclasses import replace
from typing import Annotated, Any, cast

import discord

from bot.game.settings import Settings
from bot.messages import _
from bot.render import text
from bot.render.community import recap, seasons
from bot.render.reply import Action, Reply
from cogs.support import roles
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import InteractionCall
from cogs.support.checks import in_server, rationed
from cogs.support.context import Context, Support
from cogs.support.converters import OnOrOff, Options, option
from cogs.support.rate_limits import Pacer
from cogs.support.scheduler import TryLater, now


class RemindOptions(Options):
    on: Annotated[bool, OnOrOff()] = option(_("True to turn it on, and False to turn it off"), True)


class PostsCog(BaseCog):
    def __init__(self, support: Support) -> None:
        super().__init__(support)
        self._reading = Pacer()  # so that a thousand servers' results are not all worked out at once

    async def cog_load(self) -> None:
        self.service.servers.on_changed.append(self._schedule)
        for settings in self.service.servers:
            self._schedule(settings)
        with_roles = {settings.server_id for settings in self.service.servers if settings.roles}
        for server_id in with_roles.union(await self.service.roles.servers_with_holders()):
            self.support.roles.review_soon(server_id)

    @command(_("Get a ping in the evening when your streak is at stake."), in_server, usage="on|off")
    async def remind(self, ctx: Context, *, options: RemindOptions) -> Reply:
        await self.service.reminders.switch(actor := ctx.call.actor, options.on)
        return recap.reminding(options.on, self.service.servers[actor.server_id].daily_channel_id)

    @button(Action.STOP_REMINDING, in_server, wakes=False)
    async def stop_reminding(self, call: InteractionCall, argument: str) -> Reply:
        await self.service.reminders.switch(call.actor, False)
        return recap.reminding(False, None)

    @button(Action.NOTIFY, in_server, rationed, wakes=False)
    async def notify(self, call: InteractionCall, argument: str) -> Reply:
        if await self.support.roles.toggle_notify(cast(discord.Member, call.user)):
            said = _("I will ping you with each daily post. Press the button again to stop.")
        else:
            said = _("I will not ping you with the daily post any more.")
        return Reply(text.marked("✅", said), ephemeral=True)

    def _schedule(self, settings: Settings) -> None:
        server_id = settings.server_id
        is_wanted = (
            settings.daily_channel_id and settings.removed_at is None and self.support.config.discord.serves(server_id)
        )
        self.support.scheduler.set(settings.next_post(now())[1] if is_wanted else None, self._post, server_id)
        self.support.scheduler.set(settings.next_reminder(now())[1] if is_wanted else None, self._remind, server_id)

    async def _post(self, server_id: int) -> float | None:
        await self._reading.wait()
        number, due = (settings := self.service.servers[server_id]).next_post(now())
        if due > now():  # the day that it was set for has passed
            return due
        if not (settings.daily_channel_id and (guild := self.bot.get_guild(server_id))):
            return None
        for season in await self.service.stats.seasons_to_announce(server_id, number):
            names = await self._wait_and_name(guild, seasons.named(season))
            await self._post_once(server_id, [seasons.result(season, names)], season_posted=season.month)
        post = await self.service.daily.morning_post(server_id, number)
        post = replace(post, ladders_waiting=len(await self.service.composer.for_review(server_id)))
        if post.today:
            await self._wait_and_name(guild, recap.named(post))
            morph = self.support.sender.morph_at(server_id, settings.daily_channel_id)
            can_notify = not roles.cannot_give(self.support.roles.notify_role(server_id))
            is_english = await self.service.options.is_english(morph)
            reply = recap.morning(post, settings.daily_role_id, can_notify=can_notify, is_english=is_english)
            await self._post_once(server_id, [reply], daily_posted=number)
        return None

    async def _wait_and_name(self, guild: discord.Guild, player_ids: set[int]) -> dict[int, str]:
        """Wait for a turn to make one post, and look up the names that it needs."""
        members = self.support.sender.members
        unknown = player_ids - members.known(guild.id, player_ids).keys()
        await self.support.pacer.wait(requests=1 + len(unknown))
        for player_id in unknown:
            await members.fetch(guild, player_id)
        return members.known(guild.id, player_ids)

    async def _remind(self, server_id: int) -> float | None:
        await self._reading.wait()
        number, due = (settings := self.service.servers[server_id]).next_reminder(now())
        if due > now():
            return due
        if not (self.bot.get_guild(server_id) and await self.service.reminders.needed(server_id, now())):
            return replace(settings, reminded=number).next_reminder(now())[1]
        await self.support.pacer.wait()
        needed = await self.service.reminders.needed(server_id, now())  # some may have played while it waited
        await self._post_once(
            server_id, recap.reminders(needed, number, settings.start_of(number + 1)), reminded=number
        )
        return None

    async def _post_once(self, server_id: int, replies: list[Reply], **mark: Any) -> None:
        """Marked first: a crash here loses one post, where the other order would repeat it on every start."""
        servers, sender = self.service.servers, self.support.sender
        before = servers[server_id]
        await servers.change(server_id, **mark)
        morph = sender.morph_at(server_id, before.daily_channel_id or 0)
        for sent, reply in enumerate(replies if before.daily_channel_id else []):
            try:
                await sender.post_or_retry("post in the daily channel", morph, reply)
            except TryLater:
                if not sent:
                    await servers.change(server_id, **{name: getattr(before, name) for name in mark})
                raise
