"""Turning a `Reply` into what Discord accepts: in a language, with names, and within Morph's permissions."""

import asyncio
import io
import random
from typing import Any

import discord
from discord.http import handle_message_parameters

from bot.game.model import FORGOTTEN, Actor, is_direct
from bot.game.settings import AUTO
from bot.messages import ENGLISH, Text, lines, nearest_spoken, speaking
from bot.render import text
from bot.render.reply import MAX_TEXT, Card, Reply
from bot.service.locks import Cache
from bot.service.servers import Servers
from cogs.support import components, permissions
from cogs.support.failures import Muted
from cogs.support.members import Members

Payload = dict[str, Any]  # the arguments of one send or edit. They hold files, which are good for one request only

_ACCENT = 0x8FE3C4
_LOCALES_REMEMBERED = 2000


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Courier:
    def __init__(self, bot: discord.Client, servers: Servers) -> None:
        self._bot = bot
        self._servers = servers
        self._locales: Cache[str] = Cache(_LOCALES_REMEMBERED)
        self.members = Members(bot)

    def morph_in(self, server_id: int, channel_id: int) -> Actor:
        """Morph itself, acting in a channel."""
        parent_id = getattr(self._bot.get_channel(channel_id), "parent_id", None)
        return Actor(server_id, channel_id, FORGOTTEN, now(), parent_id=parent_id)

    def note_locale(self, actor: Actor, locale: str) -> None:
        """A typed message carries no locale, so in direct messages the last one seen is used."""
        if is_direct(actor.server_id):
            self._locales.put(actor.server_id, locale, 1)

    def language(self, actor: Actor, own_locale: str | None = None) -> str:
        """The one that is set; or else the member's own, if given; or else the server's."""
        chosen: str = self._servers.chosen(actor).get("language", AUTO)
        if chosen != AUTO:
            return chosen
        guild = self._bot.get_guild(actor.server_id)
        locale = own_locale or (guild.preferred_locale.value if guild else self._locales.get(actor.server_id))
        return nearest_spoken(locale or ENGLISH)

    async def payload(
        self, reply: Reply, actor: Actor, allowed: discord.Permissions, own_locale: str | None = None
    ) -> Payload:
        with speaking(self.language(actor, own_locale)):
            said, used = reply.text, []
            made: Payload = {"view": components.view(reply)} if reply.buttons or reply.menu else {}
            if card := reply.card:
                used.append("embed_links")
                if allowed.embed_links:
                    made["embed"] = _embed(card)
                else:
                    said = lines(said, text.bold(card.title), card.body, card.footer and text.aside(card.footer))
            if reply.picture or reply.file:
                used.append("attach_files")
                if allowed.attach_files and (files := await self._files(reply, actor.server_id)):
                    made["files"] = files
            if reply.ping_role_id:
                role = discord.Object(reply.ping_role_id)
                made["allowed_mentions"] = discord.AllowedMentions(everyone=False, users=False, roles=[role])
            content = await self.members.named(actor.server_id, str(said or ""), text.escape)
            made["content"] = _with_note(content, permissions.lacking(allowed, *used)) or None
        return made

    async def post(self, actor: Actor, reply: Reply, to: discord.Message | None = None) -> int:
        """Send a message to the actor's channel, as an answer `to` another if there is one. Returns its id."""
        channel = to.channel if to else self._bot.get_channel(actor.channel_id)
        allowed = permissions.ours_in(channel)
        if not (allowed.view_channel and getattr(allowed, permissions.to_post(channel))):
            raise Muted
        made = await self.payload(reply, actor, allowed)
        if to and allowed.read_message_history:
            made["message_reference"] = {"message_id": to.id, "fail_if_not_exists": False}
        try:
            return await self._send(actor.channel_id, made)
        except discord.Forbidden:
            if made.keys().isdisjoint({"files", "embed"}):
                raise
            # The cached permissions were wrong, but plain text may still go through.
            return await self._send(actor.channel_id, await self.payload(reply, actor, discord.Permissions.none()))

    async def edit(self, actor: Actor, message_id: int, reply: Reply) -> None:
        allowed = permissions.ours_in(self._bot.get_channel(actor.channel_id))
        message = self._bot.get_partial_messageable(actor.channel_id).get_partial_message(message_id)
        await message.edit(**as_edit(await self.payload(reply, actor, allowed)))

    async def _send(self, channel_id: int, made: Payload) -> int:
        """As `channel.send`, but without building a `Message` from the answer, which costs a tenth of a move."""
        nonce = random.getrandbits(64)  # so that a retried request posts once
        with handle_message_parameters(
            **made, nonce=nonce, previous_allowed_mentions=self._bot.allowed_mentions
        ) as parameters:
            return int((await self._bot.http.send_message(channel_id, params=parameters))["id"])

    async def _files(self, reply: Reply, server_id: int) -> list[discord.File]:
        files = []
        if (picture := reply.picture) and (png := await asyncio.to_thread(picture.draw)):
            alt_text = text.clipped(picture.alt_text(), 1024)
            files.append(discord.File(io.BytesIO(png), picture.filename, spoiler=reply.spoiler, description=alt_text))
        if file := reply.file:
            content = file.content
            if isinstance(content, Text):
                content = (await self.members.named(server_id, str(content), str)).encode()
            files.append(discord.File(io.BytesIO(content), file.name))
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
