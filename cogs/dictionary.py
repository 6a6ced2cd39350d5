"""A server's word lists and exceptions."""

import asyncio
import logging

import discord
from discord import app_commands

from bot.refusal import Refusal
from bot.render import lists
from bot.render.reply import Action, Reply
from bot.service.reading import Upload
from bot.words import limits
from cogs import delivery
from cogs.base import BaseCog, Context, command, group
from cogs.calls import Call
from cogs.desk import ADMIN, ANYWHERE, Handler, Policy

log = logging.getLogger(__name__)

_NAME = "The list's name"
_WORDS = "One word, or several"


class DictionaryCog(BaseCog):
    def buttons(self) -> dict[Action, tuple[Policy, Handler]]:
        return {
            Action.UNDO_LOAD: (ADMIN, self._undo_load),
            Action.APPEAL: (ANYWHERE, self._appeal),
            Action.APPROVE: (ADMIN, self._approve),
            Action.DISMISS: (ADMIN, self._dismiss),
        }

    @group(ANYWHERE)
    async def dictionary(self, ctx: Context) -> None:
        """This server's word lists."""
        await self.serve(ctx, self._list)

    @command(ADMIN, under=dictionary, ignore_extra=False, usage="[name] [skip capitalised words: yes or no]")
    @app_commands.describe(
        file="Text, CSV, JSON or Hunspell; gzipped if you like",
        name="What to call it; the file's name unless you say",
        skip_capitalised="Leave out words like Paris",
    )
    async def load(
        self, ctx: Context, file: discord.Attachment, name: str | None = None, skip_capitalised: bool = False
    ) -> None:
        """Load a word list, and use it for new games."""
        await self.serve(ctx, self._load, file, name, skip_capitalised)

    @command(ANYWHERE, under=dictionary, name="list")
    async def list_lists(self, ctx: Context) -> None:
        """Show this server's word lists."""
        await self.serve(ctx, self._list)

    @command(ANYWHERE, under=dictionary)
    @app_commands.describe(name=_NAME)
    async def info(self, ctx: Context, *, name: str | None = None) -> None:
        """Show the report on a word list."""
        await self.serve(ctx, self._info, name)

    @command(ADMIN, under=dictionary)
    @app_commands.describe(name=f"{_NAME}; default is Morph's own")
    async def use(self, ctx: Context, *, name: str) -> None:
        """Choose the word list for new games."""
        await self.serve(ctx, self._use, name)

    @command(ADMIN, under=dictionary)
    @app_commands.describe(name=_NAME)
    async def remove(self, ctx: Context, *, name: str) -> None:
        """Delete a word list. Live games finish on it."""
        await self.serve(ctx, self._remove, name)

    @command(ADMIN, under=dictionary)
    @app_commands.describe(name=_NAME)
    async def export(self, ctx: Context, *, name: str | None = None) -> None:
        """Download a word list."""
        await self.serve(ctx, self._export, name, ctx.filesize_limit)

    @command(ADMIN, under=dictionary)
    @app_commands.describe(words=_WORDS)
    async def allow(self, ctx: Context, *, words: str) -> None:
        """Accept words on any list, at once."""
        await self.serve(ctx, self._decide, words, True)

    @command(ADMIN, under=dictionary)
    @app_commands.describe(words=_WORDS)
    async def block(self, ctx: Context, *, words: str) -> None:
        """Refuse words on any list, from the next game."""
        await self.serve(ctx, self._decide, words, False)

    @command(ADMIN, under=dictionary)
    @app_commands.describe(words=_WORDS)
    async def reset(self, ctx: Context, *, words: str) -> None:
        """Take back an allow or a block."""
        await self.serve(ctx, self._decide, words, None)

    @command(ADMIN, under=dictionary)
    async def requests(self, ctx: Context) -> None:
        """Review the words that players have asked for."""
        await self.serve(ctx, self._requests)

    @info.autocomplete("name")
    @use.autocomplete("name")
    @remove.autocomplete("name")
    @export.autocomplete("name")
    async def _complete_name(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = await self.service.dictionaries.names(interaction.guild_id or 0)
        return [app_commands.Choice(name=name, value=name) for name in names if typed.lower() in name]

    async def _load(self, call: Call, file: discord.Attachment, name: str | None, skip_capitalised: bool) -> Reply:
        limits.check_file_size(file.size)
        content = None
        with delivery.Attempt("download a word list", call.actor.channel_id):
            content = await file.read()
        if content is None:
            raise Refusal("I could not download that file from Discord. Send it again.")
        upload = Upload(content, file.filename, skip_capitalised)
        loaded = await self.service.dictionaries.load(call.actor.server_id, upload, name, call.progress)
        log.info("Server %s loaded a list of %d words", call.actor.server_id, loaded.report.words)
        return lists.loaded(loaded)

    async def _undo_load(self, call: Call, version_id: str) -> Reply:
        return lists.now_using(
            await self.service.dictionaries.undo_load(call.actor.server_id, int(version_id)), "Undone. "
        )

    async def _list(self, call: Call) -> Reply:
        server_id, dictionaries = call.actor.server_id, self.service.dictionaries
        found = [await dictionaries.find(server_id, name) for name in await dictionaries.names(server_id)]
        return lists.overview(found, await self.service.exceptions.all(server_id))

    async def _info(self, call: Call, name: str | None) -> Reply:
        return lists.info(await self.service.dictionaries.find(call.actor.server_id, name))

    async def _use(self, call: Call, name: str) -> Reply:
        return lists.now_using(await self.service.dictionaries.use(call.actor.server_id, name))

    async def _remove(self, call: Call, name: str) -> Reply:
        return lists.now_using(await self.service.dictionaries.remove(call.actor.server_id, name), "Removed. ")

    async def _export(self, call: Call, name: str | None, size_limit: int) -> Reply:
        if not call.allowed.attach_files:
            raise Refusal("I need the Attach Files permission here to send a list.")
        name, words = await self.service.dictionaries.export(call.actor.server_id, name)
        return await asyncio.to_thread(lists.exported, name, words, size_limit)

    async def _decide(self, call: Call, words: str, allowed: bool | None) -> Reply:
        return lists.decided(await self.service.exceptions.decide(call.actor.server_id, words, allowed), allowed)

    async def _appeal(self, call: Call, word: str) -> Reply:
        if call.admin:
            return await self._decide(call, word, True)
        await self.service.exceptions.request(call.actor, word)
        return lists.requested(word)

    async def _requests(self, call: Call, done: str = "") -> Reply:
        return lists.requests(await self.service.exceptions.requests(call.actor.server_id), done)

    async def _approve(self, call: Call, word: str) -> Reply:
        return await self._requests(call, (await self._decide(call, word, True)).text)

    async def _dismiss(self, call: Call, word: str) -> Reply:
        await self.service.exceptions.dismiss(call.actor.server_id, word)
        return await self._requests(call, f"Dismissed “{word}”.")
