"""Turning a `Reply` into what Discord accepts: in a language, with names, and within Morph's permissions."""

import asyncio
import io
from dataclasses import replace
from typing import Any

import discord
from cachetools import LRUCache

from bot.game.model import FORGOTTEN, Actor, Game, no_channel, own_server
from bot.game.settings import AUTO
from bot.messages import ENGLISH, Text, lines, nearest_spoken, speaking
from bot.render import text
from bot.render.reply import MAX_TEXT, Card, Reply
from bot.service.app import Service
from cogs.support import components, permissions
from cogs.support.failures import Attempt, Muted
from cogs.support.members import Members
from cogs.support.scheduler import TryLater, now

Payload = dict[str, Any]  # the arguments of one send or edit. They hold files, which are good for one request only

_ACCENT = 0x8FE3C4
_REMEMBERED = 2000
_BLOCKED_BY_MEMBER, _TOO_MANY_REACTIONS = 90001, 30010
_REST_FROM_REACTING = 3600  # seconds


class Sender:
    def __init__(self, bot: discord.Client, service: Service) -> None:
        self._bot = bot
        self._servers = service.servers
        self._live = service.live
        self._locales: LRUCache[int, str] = LRUCache(_REMEMBERED)
        self._no_reactions: LRUCache[int, float] = LRUCache(_REMEMBERED)  # until when, by member or channel
        self.members = Members(bot)

    def morph_in(self, game: Game) -> Actor:
        return self.morph_at(game.server_id, game.channel_id or 0)

    def morph_at(self, server_id: int, channel_id: int) -> Actor:
        """Morph itself, acting in a channel."""
        parent_id = getattr(self._bot.get_channel(channel_id), "parent_id", None)
        return self.actor(server_id, channel_id, FORGOTTEN, parent_id)

    def actor(
        self,
        server_id: int,
        channel_id: int,
        player_id: int,
        parent_id: int | None,
        moderator: bool = False,
        private: bool = False,
    ) -> Actor:
        language = self.channel_language(server_id, channel_id, parent_id)
        return Actor(server_id, channel_id, player_id, now(), moderator, private, parent_id, language)

    def channel_language(self, server_id: int, channel_id: int, parent_id: int | None) -> str:
        """The language that is set for the channel, or else the server's."""
        language: str = self._servers[server_id].chosen_in(channel_id, parent_id).get("language", AUTO)
        if language != AUTO:
            return language
        guild = self._bot.get_guild(server_id)
        return nearest_spoken(guild.preferred_locale.value if guild else self._locales.get(server_id, ENGLISH))

    def alone(self, player_id: int, channel_id: int | None) -> Actor:
        """A member in their direct messages, or with None in a chat that Morph is not in. Their game follows them."""
        server_id, elsewhere = own_server(player_id), no_channel(player_id)
        if channel_id is None:
            actor = self.actor(
                server_id, [*self._live.channels_of(server_id), elsewhere][0], player_id, None, True, True
            )
            return replace(actor, is_visiting=True)
        is_elsewhere = elsewhere in self._live.by_channel and channel_id not in self._live.by_channel
        return self.actor(server_id, elsewhere if is_elsewhere else channel_id, player_id, None, True, True)

    def note_locale(self, server_id: int, locale: str) -> None:
        """A typed message carries no locale, so in direct messages the last one seen is used."""
        self._locales[server_id] = locale

    def language(self, actor: Actor, own_locale: str | None = None) -> str:
        """For a private answer, the member's own, unless one is set."""
        is_free = own_locale and self._servers.chosen(actor).get("language", AUTO) == AUTO
        return nearest_spoken(own_locale) if own_locale and is_free else actor.language

    async def payload(
        self, reply: Reply, actor: Actor, allowed: discord.Permissions, own_locale: str | None = None
    ) -> Payload:
        with speaking(self.language(actor, own_locale)):
            said, used = reply.text, []
            made: Payload = {"view": components.view(reply)} if reply.buttons or reply.menu or reply.pickers else {}
            if card := reply.card:
                used.append("embed_links")
                if allowed.embed_links:
                    made["embed"] = _embed(card)
                else:
                    said = lines(said, text.bold(card.title), card.body, card.footer and text.aside(card.footer))
            if reply.picture or reply.files:
                used.append("attach_files")
                if allowed.attach_files and (files := await self._files(reply, actor.server_id)):
                    made["files"] = files
            if reply.ping_role_id or reply.ping_player_ids:
                roles, users = (
                    [discord.Object(each) for each in ids if each]
                    for ids in ([reply.ping_role_id], reply.ping_player_ids)
                )
                made["allowed_mentions"] = discord.AllowedMentions(everyone=False, users=users or False, roles=roles)
            content = str(said or "")
            if not reply.ping_player_ids:
                content = await self.members.named(actor.server_id, content, text.escape)
            made["content"] = _with_note(content, permissions.lacking(allowed, *used)) or None
        return made

    async def post(self, actor: Actor, reply: Reply, to: discord.Message | None = None) -> int:
        """Send a message to the actor's channel, as an answer `to` another if there is one. Returns its id."""
        channel = to.channel if to else self._bot.get_channel(actor.channel_id)
        allowed = permissions.ours_in(channel)
        is_nowhere = not to and actor.channel_id == no_channel(-actor.server_id)
        if is_nowhere or not (allowed.view_channel and getattr(allowed, permissions.to_post(channel))):
            raise Muted
        made = await self.payload(reply, actor, allowed)
        target = to.channel if to else self._bot.get_partial_messageable(actor.channel_id)
        if to and allowed.read_message_history:
            made["reference"] = to.to_reference(fail_if_not_exists=False)
        try:
            return (await target.send(**made)).id
        except discord.Forbidden:
            if made.keys().isdisjoint({"files", "embed"}):
                raise
            # The cached permissions were wrong, but plain text may still go through.
            return (await target.send(**await self.payload(reply, actor, discord.Permissions.none()))).id

    async def post_or_retry(self, what: str, actor: Actor, reply: Reply) -> int | None:
        """For a scheduled job, which is tried again unless the message can never get through."""
        with Attempt(what, actor.channel_id) as attempt:
            return await self.post(actor, reply)
        is_still_there = isinstance(attempt.error, discord.NotFound) and self._bot.get_channel(actor.channel_id)
        if attempt.may_work_later or is_still_there:
            raise TryLater
        return None

    async def react(self, actor: Actor, message: discord.Message, emoji: str) -> bool:
        """False if that failed. After a refusal Morph stops asking, since many would get its address banned."""
        if any(self._no_reactions.get(key, 0) > actor.now for key in (actor.player_id, actor.channel_id)):
            return False
        with Attempt("react", actor.channel_id) as attempt:
            await message.add_reaction(emoji)
        if isinstance(attempt.error, discord.Forbidden) and attempt.code != _TOO_MANY_REACTIONS:
            key = actor.player_id if attempt.code == _BLOCKED_BY_MEMBER else actor.channel_id
            self._no_reactions[key] = actor.now + _REST_FROM_REACTING
        return attempt.error is None

    async def edit(self, actor: Actor, message_id: int, reply: Reply, channel_id: int | None = None) -> None:
        channel_id = channel_id or actor.channel_id
        allowed = permissions.ours_in(self._bot.get_channel(channel_id))
        message = self._bot.get_partial_messageable(channel_id).get_partial_message(message_id)
        await message.edit(**as_edit(await self.payload(reply, actor, allowed)))

    async def _files(self, reply: Reply, server_id: int) -> list[discord.File]:
        files = []
        for file in reply.files:
            content = file.content
            if isinstance(content, Text):
                content = (await self.members.named(server_id, str(content), str)).encode()
            files.append(discord.File(io.BytesIO(content), file.name))
        if (picture := reply.picture) and (png := await asyncio.to_thread(picture.draw)):
            alt_text = text.clipped(picture.alt_text(), 1024)
            files.append(discord.File(io.BytesIO(png), picture.filename, spoiler=reply.spoiler, description=alt_text))
        return files


def as_edit(made: Payload) -> Payload:
    """What the new message lacks is taken off the old one."""
    edit = {"view": None, "embed": None, **made}
    edit["attachments"] = edit.pop("files", [])
    return edit


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(
        title=text.clipped(card.title, 256), description=text.clipped(card.body, 4096), colour=_ACCENT
    )
    return embed.set_footer(text=str(card.footer) or None)


def _with_note(content: str, note: Text | None) -> str:
    ending = f"\n{note}" if note else ""
    return (text.clipped(content, MAX_TEXT - len(ending)) + ending).lstrip("\n")
