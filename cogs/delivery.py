"""Turning a `Reply` into what Discord accepts, within the permissions that Morph has."""

import asyncio
import io
import logging
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

from bot.render import picture, text
from bot.render.reply import MAX_TEXT, Reply
from cogs import components, permissions

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_ACCENT = 0x8FE3C4


async def payload(reply: Reply, allowed: discord.Permissions) -> dict[str, Any]:
    """The arguments for one send or edit. They hold files, which are good for one request only."""
    content, used = reply.text, []
    made: dict[str, Any] = {"view": components.view(reply.buttons)} if reply.buttons or reply.replaces else {}
    if card := reply.card:
        used.append("embed_links")
        if allowed.embed_links:
            embed = discord.Embed(title=card.title, description=card.body, colour=_ACCENT)
            made["embed"] = embed.set_footer(text=card.footer)
        else:
            content = text.lines(content, f"**{card.title}**", card.body, f"-# {card.footer}")
    if reply.picture or reply.file:
        used.append("attach_files")
        if allowed.attach_files and (files := await _files(reply)):
            made["files"] = files
    if reply.ping_role_id:
        role = discord.Object(reply.ping_role_id)
        made["allowed_mentions"] = discord.AllowedMentions(everyone=False, users=False, roles=[role])
    note = permissions.lacking(allowed, *used)
    room = MAX_TEXT - len(note) - 1
    made["content"] = text.lines(content if len(content) <= room else content[: room - 1] + "…", note) or None
    return made


def as_edit(made: dict[str, Any]) -> dict[str, Any]:
    return {("attachments" if name == "files" else name): value for name, value in made.items()}


async def _files(reply: Reply) -> list[discord.File]:
    files = []
    if reply.picture and (png := await asyncio.to_thread(picture.draw, reply.picture)):
        files.append(discord.File(io.BytesIO(png), "ladder.png", description=picture.alt_text(reply.picture)))
    if reply.file:
        name, content = reply.file
        files.append(discord.File(io.BytesIO(content), name))
    return files


async def post(channel: discord.abc.Messageable, reply: Reply, to: discord.Message | None = None) -> discord.Message:
    allowed = permissions.ours_in(channel)
    made = await payload(reply, allowed)
    if to and allowed.read_message_history:
        made["reference"] = to.to_reference(fail_if_not_exists=False)
    try:
        return await channel.send(**made)
    except discord.Forbidden:
        if made.keys().isdisjoint({"files", "embed"}):
            raise
        # The cached permissions were wrong, but plain text may still go through.
        return await channel.send(**await payload(reply, discord.Permissions.none()))


def channel_for(bot: discord.Client, channel_id: int) -> discord.abc.Messageable:
    channel = bot.get_channel(channel_id)
    return channel if isinstance(channel, discord.abc.Messageable) else bot.get_partial_messageable(channel_id)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A block whose failed request is logged, and goes no further."""

    what: str
    channel_id: int

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, FAILURES):
            return False
        # Not the error's text, which can hold an interaction's token.
        status = f" (HTTP {error.status}, code {error.code})" if isinstance(error, discord.HTTPException) else ""
        log.warning("Could not %s in channel %s: %s%s", self.what, self.channel_id, type(error).__name__, status)
        return True
