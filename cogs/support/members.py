"""This module finds members' names.

A mention shows as an id to anyone whose client lacks the member, so Morph writes the name.
"""

import asyncio
import re
from collections.abc import Callable, Iterable
from contextlib import suppress

import aiohttp
import discord
from cachetools import LRUCache

from bot.messages import _
from cogs.support.failures import Attempt

_MENTION = re.compile(r"<@(\d+)>")  # Users' own text is escaped, so it never holds a mention.
_REMEMBERED = 5000
_AT_ONCE = 100  # Discord takes so many ids in one question.
_PATIENCE_SECONDS = 1
_GONE = ""


class Members:
    """Names are held in memory only: those of whoever has acted lately, and others as Discord gives them."""

    def __init__(self, bot: discord.Client) -> None:
        self._bot = bot
        self._names: LRUCache[tuple[int, int], str] = LRUCache(_REMEMBERED)

    def note(self, server_id: int, member: discord.User | discord.Member) -> None:
        self._names[server_id, member.id] = member.display_name

    async def named(self, server_id: int, content: str, quote: Callable[[str], str]) -> str:
        """Return the text with a name in place of each mention, where Discord says in time who it is."""
        if "<@" not in content:
            return content
        mentioned = set(map(int, _MENTION.findall(content)))
        await self.refresh(server_id, [each for each in mentioned if self._names.get((server_id, each)) is None])

        def name(mention: re.Match[str]) -> str:
            known = self._names.get((server_id, int(mention[1])))
            return mention[0] if known is None else quote(known) or str(_("a former member"))

        return _MENTION.sub(name, content)

    async def names(self, server_id: int, member_ids: list[int]) -> dict[int, str]:
        """Return the names that Discord gives in time. A name is empty for a member who has left."""
        found: dict[int, str] = {}
        for first in range(0, len(member_ids), _AT_ONCE):
            await self.refresh(server_id, asked := member_ids[first : first + _AT_ONCE])
            found |= self.known(server_id, asked)
        return found

    def known(self, server_id: int, member_ids: Iterable[int]) -> dict[int, str]:
        return {each: name for each in member_ids if (name := self._names.get((server_id, each))) is not None}

    async def fetch(self, guild: discord.Guild, member_id: int) -> None:
        """Fetch a member by a request of its own, for timed posts. The gateway takes only 120 questions a minute."""
        with Attempt("look up a name") as attempt:
            self.note(guild.id, await guild.fetch_member(member_id))
        if isinstance(attempt.error, discord.NotFound):
            self._names[guild.id, member_id] = _GONE

    def has_left(self, server_id: int, member_id: int) -> bool:
        """Tell whether the member had left when Discord was last asked."""
        return self._names.get((server_id, member_id)) == _GONE

    async def refresh(self, server_id: int, member_ids: list[int]) -> None:
        guild = self._bot.get_guild(server_id)
        if guild is None or not member_ids:
            return
        with suppress(discord.DiscordException, aiohttp.ClientError, OSError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                for first in range(0, len(member_ids), _AT_ONCE):
                    asked = member_ids[first : first + _AT_ONCE]
                    found = await guild.query_members(user_ids=asked, limit=_AT_ONCE, cache=False)
                    names = {member.id: member.display_name for member in found}
                    for member_id in asked:
                        self._names[server_id, member_id] = names.get(member_id, _GONE)
