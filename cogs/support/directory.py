"""This module answers the service's questions about Discord's servers, channels, members and roles."""

import asyncio
from collections.abc import Awaitable, Collection
from contextlib import suppress
from typing import TypeVar

import discord
from cachetools import LRUCache

from bot.game.model import Actor
from bot.game.places import FORGOTTEN, Place
from bot.game.roles import RoleRefused, RoleRule, Trouble
from bot.messages import ENGLISH, nearest_spoken
from bot.service.directory import Directory
from bot.service.scheduler import TryLater
from cogs.support import channels, permissions, roles
from cogs.support.failures import CHANNEL_GONE, Attempt
from cogs.support.members import Members
from cogs.support.writers import Writers

T = TypeVar("T")

_REMEMBERED = 2000
_PATIENCE_SECONDS = 2
_LOOK_UPS_A_SECOND = 10
REASON = "Morph"  # The audit log shows this.
_BY_CODE = {
    10007: Trouble.MEMBER_GONE,
    10011: Trouble.ROLE_GONE,
    50028: Trouble.NOT_GIVABLE,
    60003: Trouble.NEEDS_2FA,
}


class DiscordDirectory(Directory):
    def __init__(self, bot: discord.Client, members: Members) -> None:
        self._bot = bot
        self._members = members
        self._writers = Writers(bot, members)
        self._locales: LRUCache[Place, str] = LRUCache(_REMEMBERED)
        self._fetched: LRUCache[tuple[int, int], discord.Member] = LRUCache(16)  # Giving a role needs no second fetch.

    def note_locale(self, place: Place, locale: str) -> None:
        """A typed message carries no locale, so in direct messages the last one seen is used."""
        self._locales[place] = locale

    def is_present(self, place: Place) -> bool:
        return not place.is_community or self._bot.get_guild(place.id) is not None

    def has_channel(self, place: Place, channel_id: int) -> bool:
        if (guild := self._bot.get_guild(place.id)) and guild.unavailable:
            raise TryLater
        return not place.is_community or self._bot.get_channel(channel_id) is not None

    async def is_deleted(self, place: Place, channel_id: int) -> bool:
        """An archived thread is missing from the cache too, so Discord is asked."""
        guild = self._bot.get_guild(place.id)
        if guild is None or guild.unavailable or guild.get_channel_or_thread(channel_id):
            return False
        await asyncio.sleep(1 / _LOOK_UPS_A_SECOND)
        with Attempt("look for a channel") as attempt:
            await self._bot.fetch_channel(channel_id)
        if attempt.may_work_later:
            raise TryLater
        return attempt.code == CHANNEL_GONE

    def can_post(self, place: Place, channel_id: int) -> bool:
        return not permissions.missing_access(
            permissions.ours_in(channel := self._bot.get_channel(channel_id)), channel
        )

    def parent_of(self, channel_id: int) -> int | None:
        return getattr(self._bot.get_channel(channel_id), "parent_id", None)

    def language_of(self, place: Place) -> str:
        guild = self._bot.get_guild(place.id)
        return nearest_spoken(guild.preferred_locale.value if guild else self._locales.get(place, ENGLISH))

    def check_channel(self, actor: Actor, allowed: tuple[int, ...]) -> None:
        channels.check_allowed(self._bot, allowed, actor)

    async def has_left(self, place: Place, player_id: int) -> bool:
        if (guild := self._bot.get_guild(place.id)) is None:
            return False
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._members.fetch(guild, player_id)
        return self._members.has_left(guild.id, player_id)

    async def may_write(self, actor: Actor) -> bool:
        return not actor.place.is_community or await self._writers.may_write(actor)

    async def names(self, place: Place, player_ids: Collection[int]) -> dict[int, str]:
        known = self._members.known(place.id, player_ids)
        await self._members.refresh(place.id, [each for each in player_ids if each not in (*known, FORGOTTEN)])
        return self._members.known(place.id, player_ids)

    def trouble_with(self, place: Place, rule: RoleRule) -> Trouble | None:
        return roles.cannot_give(self._guild(place).get_role(rule.role_id), made_by_morph=rule.made_by_morph)

    async def has_role(self, place: Place, role_id: int, player_id: int) -> bool:
        self._fetched[place.id, player_id] = member = await request(self._guild(place).fetch_member(player_id))
        return member.get_role(role_id) is not None

    async def give_role(self, place: Place, role_id: int, player_id: int) -> None:
        member = self._fetched.pop((place.id, player_id), None) or await request(
            self._guild(place).fetch_member(player_id)
        )
        await request(member.add_roles(discord.Object(role_id), reason=REASON))

    async def take_role(self, place: Place, role_id: int, player_id: int) -> None:
        if (role := self._guild(place).get_role(role_id)) is None:
            return
        if trouble := roles.out_of_reach(role):
            raise RoleRefused(trouble)
        try:
            member = await request(role.guild.fetch_member(player_id))
            await request(member.remove_roles(role, reason=REASON))
        except RoleRefused as refused:
            if refused.trouble not in (Trouble.MEMBER_GONE, Trouble.ROLE_GONE):
                raise

    def _guild(self, place: Place) -> discord.Guild:
        if (guild := self._bot.get_guild(place.id)) is None or guild.unavailable:
            raise TryLater
        return guild


async def request(change: Awaitable[T]) -> T:
    """Make a request about a role. Raise `TryLater` if it may work later, and `RoleRefused` if it will not."""
    with Attempt("change a role") as attempt:
        return await change
    if attempt.may_work_later:
        raise TryLater
    raise RoleRefused(_BY_CODE.get(attempt.code or 0, Trouble.NO_PERMISSION))
