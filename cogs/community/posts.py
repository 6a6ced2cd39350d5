"""This cog posts what is due in the daily channel: the puzzles, a season's result, and reminders."""

import hashlib
from dataclasses import replace
from typing import Annotated, cast

import discord

from bot.game.model import Actor
from bot.game.roles import Purpose, RoleRefused, Trouble, without
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.render import text
from bot.render.community import recap, seasons
from bot.render.reply import Action, Reply
from bot.service.events import DailyPostDue, ReminderDue, RoleTroubleDue, SeasonDue, Undeliverable
from bot.service.scheduler import TryLater
from cogs.support import directory, roles
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import InteractionCall
from cogs.support.checks import in_server
from cogs.support.context import Context
from cogs.support.converters import OnOrOff, Options, option
from cogs.support.failures import Attempt


class RemindOptions(Options):
    on: Annotated[bool, OnOrOff()] = option(_("True to turn it on, and False to turn it off"), True)


class PostsCog(BaseCog):
    async def cog_load(self) -> None:
        events = self.service.events
        events.subscribe_due(SeasonDue, self._post_season)
        events.subscribe_due(DailyPostDue, self._post_puzzles)
        events.subscribe_due(ReminderDue, self._remind)
        events.subscribe_due(RoleTroubleDue, self._tell_of_trouble)

    @command(_("Get a ping in the evening when your streak is at stake."), in_server, usage="on|off")
    async def remind(self, ctx: Context, *, options: RemindOptions) -> Reply:
        await self.service.posts.switch_reminder(actor := ctx.call.actor, options.on)
        return recap.reminding(options.on, self.service.servers[actor.place].daily_channel_id)

    @button(Action.STOP_REMINDING, in_server, wakes=False)
    async def stop_reminding(self, call: InteractionCall, argument: str) -> Reply:
        await self.service.posts.switch_reminder(call.actor, False)
        return recap.reminding(False, None)

    @button(Action.NOTIFY, in_server, wakes=False)
    async def notify(self, call: InteractionCall, argument: str) -> Reply:
        self.service.heavy_work.take(call.actor)
        if await self._toggle_notify(call.actor, cast(discord.Member, call.user)):
            said = _("I will ping you with each daily post. Press the button again to stop.")
        else:
            said = _("I will not ping you with the daily post any more.")
        return Reply(text.marked("✅", said), ephemeral=True)

    async def _toggle_notify(self, actor: Actor, member: discord.Member) -> bool:
        """Give the member the post's role or take it back, and tell whether they have it now."""
        if rule := self.service.servers[actor.place].role_for(Purpose.NOTIFY):
            role, has_it = member.guild.get_role(rule.role_id), member.get_role(rule.role_id) is not None
            trouble = (
                roles.out_of_reach(role) if role and has_it else self.support.directory.trouble_with(actor.place, rule)
            )
            change = member.remove_roles if has_it else member.add_roles
            try:
                if not trouble:
                    await directory.request(change(discord.Object(rule.role_id), reason=directory.REASON))
            except RoleRefused as refused:
                trouble = refused.trouble
            except TryLater:
                raise roles.NoAnswer from None
            await self.service.roles.tell(actor.place, rule.role_id, trouble)
            if not trouble:
                return not has_it
        raise Refusal(_("I cannot change that role for you. Ask an admin to look at /setup."))

    async def _post_season(self, due: SeasonDue) -> None:
        names = await self._wait_and_name(due.morph, seasons.named(due.season))
        await self._post(due.morph, seasons.result(due.season, names), due.season.month)

    async def _post_puzzles(self, due: DailyPostDue) -> None:
        morph, post = due.morph, due.post
        await self._wait_and_name(morph, recap.named(post))
        await self._drop_dead_role(morph)
        settings = self.service.servers[morph.place]
        rule = settings.role_for(Purpose.NOTIFY)
        trouble = self.support.directory.trouble_with(morph.place, rule) if rule else None
        if rule and trouble:
            await self.service.roles.tell(morph.place, rule.role_id, trouble)
        can_notify = rule is not None and not trouble
        is_english = await self.service.options.is_english(morph)
        reply = recap.morning(post, settings.daily_role_id, can_notify=can_notify, is_english=is_english)
        await self._post(morph, reply, f"daily {post.today[0].number}")

    async def _remind(self, due: ReminderDue) -> None:
        for part, reply in enumerate(recap.reminders(due.player_ids, due.number, due.modes, due.midnight)):
            await self._post(due.morph, reply, f"reminder {due.number} {part}")

    async def _tell_of_trouble(self, due: RoleTroubleDue) -> None:
        said = _("Admins, I could not hand out or take back the role {role}.", role=text.role(due.role_id))
        with Attempt("tell the admins about a role", due.morph):
            await self.support.sender.post(due.morph, _warning(said, due.trouble))
            return
        raise Undeliverable

    async def _drop_dead_role(self, morph: Actor) -> None:
        """Stop pinging a role that has been deleted or cannot be pinged, and tell the admins."""
        settings, guild = self.service.servers[morph.place], self.bot.get_guild(morph.place.id)
        if guild and (trouble := roles.cannot_ping(guild, settings)):
            await self.service.servers.update(
                morph.place, lambda old: replace(old, daily_role_id=None, roles=without(old.roles, Purpose.NOTIFY))
            )
            if not any(rule.purpose is Purpose.NOTIFY and rule.trouble == trouble for rule in settings.roles):
                with Attempt("tell the admins about a role", morph):
                    said = _("Admins, the daily post no longer pings its role.")
                    await self.support.sender.post(morph, _warning(said, trouble))

    async def _wait_and_name(self, morph: Actor, player_ids: set[int]) -> dict[int, str]:
        """Wait for a turn to make one post, and look up the names that it needs."""
        members, server_id = self.support.sender.members, morph.place.id
        unknown = player_ids - members.known(server_id, player_ids).keys()
        await self.service.pacer.wait(requests=1 + len(unknown))
        if guild := self.bot.get_guild(server_id):
            for player_id in unknown:
                await members.fetch(guild, player_id)
        return members.known(server_id, player_ids)

    async def _post(self, morph: Actor, reply: Reply, key: str) -> None:
        """The nonce keeps a post from coming twice when Morph stops between sending it and marking it."""
        nonce = hashlib.blake2b(f"{morph.channel_id} {key}".encode(), digest_size=12).hexdigest()
        await self.support.sender.deliver("post in the daily channel", morph, replace(reply, nonce=nonce))


def _warning(said: Text, trouble: Trouble) -> Reply:
    return Reply(text.marked("⚠️", text.sentences(said, roles.EXPLAINED[trouble])))
