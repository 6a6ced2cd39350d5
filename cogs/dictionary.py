"""A server's word lists, and the single words that it allows or blocks."""

import asyncio
import logging

import discord
from discord import app_commands

from bot.game.settings import DEFAULT_LIST
from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Action, Reply
from bot.render.words import lists, overrides
from bot.service.words.list_names import new_name
from bot.service.words.uploads import Upload
from bot.wordlists.languages import OFFERED, find_language, languages_like
from cogs.support import options, permissions, uploads
from cogs.support.base import BaseCog, Buttons, Context, command, group
from cogs.support.calls import Call, InteractionCall
from cogs.support.dispatcher import ADMIN, SERVER

log = logging.getLogger(__name__)

_NAME = {"name": _("The list's name; default is Morph's own")}
_WORDS = {"words": _("One word, or several")}


class DictionaryCog(BaseCog):
    def buttons(self) -> Buttons:
        return {
            Action.UNDO_LOAD: (ADMIN, self._undo_load),
            Action.COLUMN: (ADMIN, self._load_column),
            Action.OFFENSIVE: (ADMIN, self._offensive),
            Action.BLOCK_OFFENSIVE: (ADMIN, self._block_offensive),
            Action.APPEAL: (SERVER, self._appeal),
            Action.APPROVE: (ADMIN, self._approve),
            Action.DISMISS: (ADMIN, self._dismiss),
        }

    @group(_("This server's word lists."), SERVER)
    async def dictionary(self, ctx: Context) -> None:
        await self.serve(ctx, self._list)

    @command(
        _("Load a word list, and use it for new games."),
        ADMIN,
        under=dictionary,
        describe={
            "name": _("What to call it; the file's name unless you say"),
            "skip_capitalised": _("Leave out words like Paris"),
        },
        ignore_extra=False,
        usage="[name] [skip_capitalised:yes] [column:2] [here:yes]",
    )
    async def load(
        self,
        ctx: Context,
        file: discord.Attachment,
        name: str | None = None,
        skip_capitalised: bool = False,
        column: str | None = None,
        here: bool = False,
    ) -> None:
        await self.serve(ctx, self._load, file, name, skip_capitalised, column, here)

    @command(
        _("Play with the words of another language."),
        ADMIN,
        under=dictionary,
        describe={"code": _("The language, such as de or Deutsch")},
    )
    async def language(self, ctx: Context, *, code: str, here: bool = False) -> None:
        await self.serve(ctx, self._language, code, here)

    @command(_("Show this server's word lists."), SERVER, under=dictionary, name="list")
    async def list_lists(self, ctx: Context) -> None:
        await self.serve(ctx, self._list)

    @command(_("Show the report on a word list."), SERVER, under=dictionary, describe=_NAME)
    async def info(self, ctx: Context, *, name: str | None = None) -> None:
        await self.serve(ctx, self._info, name)

    @command(_("Choose the word list for new games."), ADMIN, under=dictionary, describe=_NAME)
    async def use(self, ctx: Context, *, name: str, here: bool = False) -> None:
        await self.serve(ctx, self._use, name, here)

    @command(_("Delete a word list. Live games finish on it."), ADMIN, under=dictionary, describe=_NAME)
    async def remove(self, ctx: Context, *, name: str) -> None:
        await self.serve(ctx, self._remove, name)

    @command(_("Download a word list."), ADMIN, under=dictionary, describe=_NAME)
    async def export(self, ctx: Context, *, name: str | None = None) -> None:
        await self.serve(ctx, self._export, name, ctx.filesize_limit)

    @command(_("See a list's offensive words, and block them."), ADMIN, under=dictionary, describe=_NAME)
    async def offensive(self, ctx: Context, *, name: str | None = None) -> None:
        await self.serve(ctx, self._offensive, name)

    @command(_("Accept words on any list, at once."), ADMIN, under=dictionary, describe=_WORDS)
    async def allow(self, ctx: Context, *, words: str) -> None:
        await self.serve(ctx, self._decide, words, True)

    @command(_("Refuse words on any list, from the next game."), ADMIN, under=dictionary, describe=_WORDS)
    async def block(self, ctx: Context, *, words: str) -> None:
        await self.serve(ctx, self._decide, words, False)

    @command(_("Take back an allow or a block."), ADMIN, under=dictionary, describe=_WORDS)
    async def reset(self, ctx: Context, *, words: str) -> None:
        await self.serve(ctx, self._decide, words, None)

    @command(_("Review the words that players have asked for."), ADMIN, under=dictionary)
    async def requests(self, ctx: Context) -> None:
        await self.serve(ctx, self._requests)

    @info.autocomplete("name")
    @use.autocomplete("name")
    @remove.autocomplete("name")
    @export.autocomplete("name")
    @offensive.autocomplete("name")
    async def _complete_name(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = await self.service.dictionaries.names(interaction.guild_id or 0)
        return options.suggestions({name: name for name in names}, typed)

    @language.autocomplete("code")
    async def _complete_language(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return options.suggestions({code: f"{OFFERED[code]} ({code})" for code in languages_like(typed)}, "")

    # Lists

    async def _load(
        self, call: Call, file: discord.Attachment, typed: str | None, skip: bool, column: str | None, here: bool
    ) -> Reply:
        name = new_name(typed, file.filename, DEFAULT_LIST)
        upload = Upload(await uploads.download(call, file), file.filename, skip, column)

        async def load() -> Reply:
            loaded = await self.service.dictionaries.load(call.actor, upload, name, call.progress, here=here)
            log.info("Server %s loaded a list of %d words", call.actor.server_id, loaded.found.report.words)
            return lists.loaded(loaded)

        return await uploads.loading(call, upload, load, Action.COLUMN, f"{name},{skip:d},{here:d}")

    async def _load_column(self, call: InteractionCall, argument: str) -> Reply:
        column, name, skip, here = argument.split(",")
        return await self._load(call, uploads.asked_about(call), name, skip == "1", column, here == "1")

    async def _language(self, call: Call, typed: str, here: bool) -> Reply:
        code, call.must_be_heard = find_language(typed), True
        loaded = await self.service.dictionaries.load_language(call.actor, code, call.progress, here=here)
        return lists.loaded(loaded)

    async def _undo_load(self, call: Call, version_id: str) -> Reply:
        in_use = await self.service.dictionaries.undo_load(call.actor, int(version_id))
        return lists.now_using(in_use, _("That load is undone."))

    async def _list(self, call: Call) -> Reply:
        server_id, service = call.actor.server_id, self.service
        found = [
            await service.dictionaries.find(call.actor, name) for name in await service.dictionaries.names(server_id)
        ]
        requests = await service.overrides.requests(server_id)
        return lists.overview(found, await service.overrides.all(server_id), len(requests))

    async def _info(self, call: Call, name: str | None) -> Reply:
        return lists.info(await self.service.dictionaries.find(call.actor, name))

    async def _use(self, call: Call, name: str, here: bool) -> Reply:
        return lists.now_using(await self.service.dictionaries.use(call.actor, name, here=here), here=here)

    async def _remove(self, call: Call, name: str) -> Reply:
        return lists.now_using(await self.service.dictionaries.remove(call.actor, name), _("That list is removed."))

    async def _export(self, call: Call, name: str | None, size_limit: int) -> Reply:
        if not call.allowed.attach_files:
            raise Refusal(permissions.NEEDED["attach_files"])
        name, words = await self.service.dictionaries.export(call.actor, name, call.progress)
        return await asyncio.to_thread(lists.exported, name, words, size_limit)

    # Single words

    async def _offensive(self, call: Call, name: str | None) -> Reply:
        return lists.offensive(*await self.service.dictionaries.offensive(call.actor, name))

    async def _block_offensive(self, call: Call, name: str) -> Reply:
        _found, words = await self.service.dictionaries.offensive(call.actor, name)
        await self.service.overrides.rule_on(call.actor.server_id, words, False)
        return overrides.decided(words, False)

    async def _decide(self, call: Call, words: str, allowed: bool | None) -> Reply:
        return overrides.decided(await self.service.overrides.decide(call.actor, words, allowed), allowed)

    async def _appeal(self, call: Call, word: str) -> Reply:
        if call.admin:
            await self.service.overrides.approve(call.actor.server_id, word)
            return overrides.decided([word], True)
        await self.service.overrides.request(call.actor, word)
        return overrides.requested(word)

    async def _requests(self, call: Call) -> Reply:
        return overrides.requests(await self.service.overrides.requests(call.actor.server_id))

    async def _approve(self, call: Call, word: str) -> Reply:
        server_id = call.actor.server_id
        await self.service.overrides.approve(server_id, word)
        return overrides.requests(
            await self.service.overrides.requests(server_id), overrides.decided([word], True).text
        )

    async def _dismiss(self, call: Call, word: str) -> Reply:
        server_id = call.actor.server_id
        await self.service.overrides.dismiss(server_id, word)
        return overrides.requests(await self.service.overrides.requests(server_id), _("Dismissed “{word}”.", word=word))
