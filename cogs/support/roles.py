"""Giving roles and taking them back. A role that has any power is never given."""

from collections.abc import Awaitable, Callable
from enum import StrEnum, auto

import discord
from cachetools import LRUCache

from bot.game.model import Game
from bot.game.roles import Purpose, RoleRule
from bot.messages import _
from bot.refusal import Refusal
from bot.render import text
from bot.render.reply import Reply
from bot.service.app import Service
from bot.store.role_holders import Holding
from cogs.support.failures import Attempt
from cogs.support.rate_limits import Pacer
from cogs.support.replies import Sender
from cogs.support.scheduler import Scheduler, TryLater, now


class Trouble(StrEnum):
    NO_PERMISSION = auto()
    TOO_HIGH = auto()
    HAS_POWERS = auto()
    NOT_GIVABLE = auto()
    ROLE_GONE = auto()
    MEMBER_GONE = auto()
    NEEDS_2FA = auto()


EXPLAINED = {
    Trouble.NO_PERMISSION: _(
        "I need the Manage Roles permission to give a role. Turn it on in my own role's settings."
    ),
    Trouble.TOO_HIGH: _("That role is not below my own. Drag it below mine in the server's list of roles."),
    Trouble.HAS_POWERS: _(
        "That role has permissions of its own, in the server or in a channel, so I do not give it. "
        "Use a role that has none."
    ),
    Trouble.NOT_GIVABLE: _("Discord lets nobody give that role. Make a new one for this."),
    Trouble.ROLE_GONE: _("That role has been deleted. Choose another with /setup."),
    Trouble.MEMBER_GONE: _("The member who earned it has left the server. There is nothing that you need to do."),
    Trouble.NEEDS_2FA: _("This server demands two-factor authentication. Ask whoever runs Morph to turn it on."),
}
_BY_CODE = {
    10007: Trouble.MEMBER_GONE,
    10011: Trouble.ROLE_GONE,
    50028: Trouble.NOT_GIVABLE,
    60003: Trouble.NEEDS_2FA,
}
_REMEMBERED = 5000
_PASSED_OVER_SECONDS = 12 * 3600
_REASON = "Morph"  # for the audit log


def danger_in(role: discord.Role) -> Trouble | None:
    """Discord checks only a role's position, so without this a button could hand out Administrator."""
    if role.is_default() or role.managed:
        return Trouble.NOT_GIVABLE
    beyond_everyone = role.permissions.value & ~role.guild.default_role.permissions.value
    has_overwrites = any(not channel.overwrites_for(role).is_empty() for channel in role.guild.channels)
    return Trouble.HAS_POWERS if beyond_everyone or has_overwrites else None


def out_of_reach(role: discord.Role) -> Trouble | None:
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        return Trouble.NO_PERMISSION
    return None if role < me.top_role else Trouble.TOO_HIGH


def cannot_give(role: discord.Role | None) -> Trouble | None:
    return (danger_in(role) or out_of_reach(role)) if role else Trouble.ROLE_GONE


def check_may_choose(role: discord.Role, admin: discord.User | discord.Member) -> None:
    if danger := danger_in(role):
        raise Refusal(EXPLAINED[danger])
    if not (isinstance(admin, discord.Member) and (admin.top_role > role or admin.id == role.guild.owner_id)):
        raise Refusal(_("You can choose only a role that is below your own highest. Ask someone who is above it."))


class RoleKeeper:
    def __init__(
        self, bot: discord.Client, service: Service, sender: Sender, scheduler: Scheduler, pacer: Pacer
    ) -> None:
        self._bot = bot
        self._service = service
        self._sender = sender
        self._scheduler = scheduler
        self._pacer = pacer
        # Until when not to ask again about one who has left, or who has the role from someone else.
        self._passed_over: LRUCache[Holding, float] = LRUCache(_REMEMBERED)

    def review_soon(self, server_id: int) -> None:
        self._scheduler.set(0, self._review, server_id)

    def game_changed(self, game: Game) -> None:
        """A finished daily may have brought a streak to its tier."""
        if game.number and not game.live and self._service.servers[game.server_id].role_for(Purpose.STREAK):
            self.review_soon(game.server_id)

    async def choose(self, role: discord.Role, admin: discord.User | discord.Member, rule: RoleRule) -> None:
        check_may_choose(role, admin)
        if trouble := out_of_reach(role):
            raise Refusal(EXPLAINED[trouble])
        if role.id == self._service.servers[role.guild.id].daily_role_id:
            raise Refusal(_("That role is pinged by the daily post. Choose another, or make a new one."))
        await self._service.roles.add(role.guild.id, rule)
        self.review_soon(role.guild.id)

    def notify_role(self, server_id: int) -> discord.Role | None:
        """The daily post's role, if an admin who was allowed to has opened it to all."""
        rule, guild = self._service.servers[server_id].role_for(Purpose.NOTIFY), self._bot.get_guild(server_id)
        return guild.get_role(rule.role_id) if rule and guild else None

    async def toggle_notify(self, member: discord.Member) -> bool:
        """True if they have the role now."""
        if rule := self._service.servers[member.guild.id].role_for(Purpose.NOTIFY):
            role, has_it = member.guild.get_role(rule.role_id), member.get_role(rule.role_id) is not None
            trouble = out_of_reach(role) if role and has_it else cannot_give(role)
            change = member.remove_roles if has_it else member.add_roles
            try:
                trouble = trouble or await self._ask(lambda: change(discord.Object(rule.role_id), reason=_REASON))
            except TryLater:
                raise Refusal(_("Discord did not answer just now. Try again in a moment.")) from None
            await self._tell(member.guild.id, rule.role_id, trouble)
            if not trouble:
                return not has_it
        raise Refusal(_("I cannot change that role for you. Ask an admin to look at /setup."))

    async def take_back(self, guild: discord.Guild, role_id: int, player_id: int) -> Trouble | None:
        if (role := guild.get_role(role_id)) is None:
            return None

        async def take() -> None:
            await (await guild.fetch_member(player_id)).remove_roles(role, reason=_REASON)

        trouble = out_of_reach(role) or await self._ask(take)
        return None if trouble in (Trouble.MEMBER_GONE, Trouble.ROLE_GONE) else trouble

    async def _review(self, server_id: int) -> float | None:
        """Bring who has each role into line with who has earned it. Returns when the next day's post is."""
        guild, roles = self._bot.get_guild(server_id), self._service.roles
        if guild is None:
            return None
        if guild.unavailable:
            raise TryLater
        given, earned = await roles.given(server_id), await roles.earned(server_id, now())
        earned -= {each for each in earned - given.keys() if self._passed_over.get(each, 0) > now()}
        troubles: dict[int, Trouble | None] = {}
        for holding in sorted(earned ^ given.keys() | {each for each in earned if given.get(each) is False}):
            role_id, player_id = holding
            await self._pacer.wait(requests=2)
            if holding in earned:
                trouble = await self._give(guild, role_id, player_id, is_ours=holding in given)
            elif not (trouble := await self.take_back(guild, role_id, player_id)):
                await roles.forget(server_id, holding)
            troubles[role_id] = troubles.get(role_id) or trouble
        settings = self._service.servers[server_id]
        gone = {rule.role_id: Trouble.ROLE_GONE for rule in settings.roles if not guild.get_role(rule.role_id)}
        for role_id, trouble in (troubles | gone).items():
            await self._tell(server_id, role_id, trouble)
        today = settings.daily_number(now())
        hours = (settings.start_of(number, settings.daily_hour) for number in (today, today + 1))
        return next(hour for hour in hours if hour > now()) if settings.roles or any(troubles.values()) else None

    async def _give(self, guild: discord.Guild, role_id: int, player_id: int, *, is_ours: bool) -> Trouble | None:
        roles, holding = self._service.roles, (role_id, player_id)

        async def give() -> None:
            member = await guild.fetch_member(player_id)
            if is_ours or member.get_role(role_id) is None:  # one that they had already is not Morph's to take back
                await roles.record(guild.id, holding, confirmed=False)
                await member.add_roles(discord.Object(role_id), reason=_REASON)
                await roles.record(guild.id, holding, confirmed=True)
            else:
                self._passed_over[holding] = now() + _PASSED_OVER_SECONDS

        if trouble := cannot_give(guild.get_role(role_id)) or await self._ask(give):
            await roles.forget(guild.id, holding)
        if trouble is Trouble.MEMBER_GONE:
            self._passed_over[holding] = now() + _PASSED_OVER_SECONDS
        return trouble

    async def _ask(self, change: Callable[[], Awaitable[None]]) -> Trouble | None:
        with Attempt("change a role", 0) as attempt:
            await change()
        if attempt.may_work_later:
            raise TryLater
        return _BY_CODE.get(attempt.code or 0, Trouble.NO_PERMISSION) if attempt.error else None

    async def _tell(self, server_id: int, role_id: int, trouble: Trouble | None) -> None:
        """Once, until the role has worked again."""
        settings = self._service.servers[server_id]
        rule = next((rule for rule in settings.roles if rule.role_id == role_id), None)
        if rule is None or rule.trouble == (trouble or ""):
            return
        await self._service.roles.note_trouble(server_id, role_id, trouble or "")
        if trouble:
            said = _("Admins, I could not hand out or take back the role {role}.", role=text.role(role_id))
            reply = Reply(text.marked("⚠️", text.sentences(said, EXPLAINED[trouble])))
            for channel_id in filter(None, (rule.channel_id, settings.daily_channel_id)):
                with Attempt("tell the admins about a role", channel_id):
                    await self._sender.post(self._sender.morph_at(server_id, channel_id), reply)
                    return
