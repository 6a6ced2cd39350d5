"""This module turns a `Reply` into what Discord accepts: in a language, with names, and within Morph's permissions."""

import asyncio
import io
from typing import Any

import discord
from cachetools import LRUCache

from bot.game.model import Actor
from bot.game.places import Direct, Member, Place
from bot.game.settings import AUTO, LANGUAGE
from bot.messages import Text, lines, nearest_spoken, speaking
from bot.render import text
from bot.render.reply import MAX_TEXT, Card, Reply
from bot.service.app import Service
from bot.service.events import Undeliverable
from bot.service.scheduler import TryLater
from bot.structs import changed
from cogs.support import components, permissions
from cogs.support.directory import DiscordDirectory
from cogs.support.failures import Attempt, Muted
from cogs.support.members import Members
from cogs.support.page_links import PageLinks

# A payload is the arguments of one send or edit. It holds files, which are good for one request only.
Payload = dict[str, Any]

_ACCENT = 0x8FE3C4
_REMEMBERED = 2000
_BLOCKED_BY_MEMBER, _TOO_MANY_REACTIONS = 90001, 30010
_REST_FROM_REACTING = 3600  # After a refusal, Morph does not react for so many seconds.


class Sender:
    def __init__(self, bot: discord.Client, service: Service, directory: DiscordDirectory, members: Members) -> None:
        self._bot = bot
        self._service = service
        self._servers = service.servers
        self._no_reactions: LRUCache[int, float] = LRUCache(_REMEMBERED)  # A member or a channel rests until then.
        self.directory = directory
        self.members = members
        self.page_links: PageLinks | None = None  # This is set where the page is served.

    def morph_at(self, place: Place, channel_id: int) -> Actor:
        return self._servers.morph_at(place, channel_id, self._service.now())

    def actor(
        self,
        place: Place,
        channel_id: int,
        member_id: int,
        parent_id: int | None,
        moderator: bool = False,
        private: bool = False,
    ) -> Actor:
        now, language = self._service.now(), self._servers.language(place, channel_id, parent_id)
        return Actor(place, channel_id, Member(member_id), now, moderator, private, parent_id, language, False, True)

    def alone(self, member_id: int, channel_id: int | None) -> Actor:
        """Return a member in their direct messages, or with None in a chat that Morph is not in.

        Their game follows them from one to the other.
        """
        place, viewing = Direct.of(Member(member_id)), self._service.viewing
        if channel_id is None:
            playing_in = next(iter(viewing.live_channels(place)), place.channel_id)
            return changed(self.actor(place, playing_in, member_id, None, True, True), is_visiting=True)
        is_elsewhere = viewing.has_live_game(place.channel_id) and not viewing.has_live_game(channel_id)
        return self.actor(place, place.channel_id if is_elsewhere else channel_id, member_id, None, True, True)

    def language(self, actor: Actor, own_locale: str | None = None) -> str:
        """Return the language to answer in. A private answer is in the member's own, unless one is set."""
        is_free = own_locale and self._servers.value(actor, LANGUAGE) == AUTO
        return nearest_spoken(own_locale) if own_locale and is_free else actor.language

    async def payload(
        self, reply: Reply, actor: Actor, allowed: discord.Permissions, own_locale: str | None = None
    ) -> Payload:
        if self.page_links:
            # Only an interaction's private answer has its own locale. In direct messages, every answer is private.
            is_direct = not (actor.place.has_company or actor.is_visiting) and isinstance(actor.player, Member)
            reply = await self.page_links.added_to(reply, actor, is_private=own_locale is not None or is_direct)
        with speaking(self.language(actor, own_locale)):
            said, used, has_picture = reply.text, [], False
            made: Payload = {"view": components.view(reply)} if reply.buttons or reply.menu or reply.pickers else {}
            if card := reply.card:
                used.append("embed_links")
                if allowed.embed_links:
                    made["embed"] = _embed(card, await self.members.named(actor.place.id, str(card.body), text.escape))
                else:
                    said = lines(said, text.bold(card.title), card.body, card.footer and text.aside(card.footer))
            if reply.picture or reply.files:
                used.append("attach_files")
                if allowed.attach_files and (files := await self._files(reply, actor.place.id)):
                    made["files"] = files
                    has_picture = len(files) > len(reply.files)
            if reply.ping_role_id or reply.ping_player_ids:
                roles, users = (
                    [discord.Object(each) for each in ids if each]
                    for ids in ([reply.ping_role_id], reply.ping_player_ids)
                )
                made["allowed_mentions"] = discord.AllowedMentions(everyone=False, users=users or False, roles=roles)
            with text.beside_picture(has_picture):
                content = str(said or "")
            if not reply.ping_player_ids:
                content = await self.members.named(actor.place.id, content, text.escape)
            made["content"] = _with_note(content, permissions.lacking(allowed, *used)) or None
        return made

    async def post(self, actor: Actor, reply: Reply, to: discord.Message | None = None) -> int:
        """Send a message to the actor's channel, as an answer `to` another if there is one, and return its id."""
        channel = to.channel if to else self._bot.get_channel(actor.channel_id)
        allowed = permissions.ours_in(channel)
        is_nowhere = not to and isinstance(actor.place, Direct) and actor.channel_id == actor.place.channel_id
        if is_nowhere or not (allowed.view_channel and getattr(allowed, permissions.to_post(channel))):
            raise Muted
        made = await self.payload(reply, actor, allowed)
        target = to.channel if to else self._bot.get_partial_messageable(actor.channel_id)
        if reply.nonce:
            made["nonce"] = reply.nonce
        if to and allowed.read_message_history:
            made["reference"] = to.to_reference(fail_if_not_exists=False)
        try:
            return (await target.send(**made)).id
        except discord.Forbidden:
            if made.keys().isdisjoint({"files", "embed"}):
                raise
            # The cached permissions were wrong, but plain text may still go through.
            return (await target.send(**await self.payload(reply, actor, discord.Permissions.none()))).id

    async def deliver(self, what: str, morph: Actor, reply: Reply) -> int:
        """Post something that is due, and return its id. Raise `TryLater` or `Undeliverable` if it is not sent."""
        with Attempt(what, morph) as attempt:
            return await self.post(morph, reply)
        is_still_there = isinstance(attempt.error, discord.NotFound) and self._bot.get_channel(morph.channel_id)
        raise TryLater if attempt.may_work_later or is_still_there else Undeliverable

    async def react(self, actor: Actor, message: discord.Message, emoji: str) -> bool:
        """React to a message, and tell whether that worked.

        After a refusal Morph stops asking, since many would get its address banned.
        """
        if any(self._no_reactions.get(key, 0) > actor.now for key in (actor.player_id, actor.channel_id)):
            return False
        with Attempt("react", actor) as attempt:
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
    """Return the payload as an edit, which takes off the old message whatever the new one lacks."""
    edit = {"view": None, "embed": None, **made}
    edit["attachments"] = edit.pop("files", [])
    return edit


def _embed(card: Card, body: str) -> discord.Embed:
    embed = discord.Embed(title=text.clipped(card.title, 256), description=text.clipped(body, 4096), colour=_ACCENT)
    return embed.set_footer(text=str(card.footer) or None)


def _with_note(content: str, note: Text | None) -> str:
    ending = f"\n{note}" if note else ""
    return (text.clipped(content, MAX_TEXT - len(ending)) + ending).lstrip("\n")
