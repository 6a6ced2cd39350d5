"""These commands manage a server's word lists, and the single words that it allows or blocks."""

import asyncio
import logging
from typing import Annotated

import discord
from discord import app_commands

from bot.game.settings import DEFAULT_LIST
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.render import undo
from bot.render.community import composed
from bot.render.reply import Action, Reply
from bot.render.words import lists, overrides
from bot.service.words.list_names import new_name
from bot.service.words.uploads import Upload
from bot.wordlists.languages import OFFERED, find_language, languages_like
from bot.wordlists.questions import ReadOptions
from bot.wordlists.report import Report
from cogs.support import permissions, uploads
from cogs.support.base import BaseCog, button, command, group, listed_for_admins
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import Options, here, option, suggestions

log = logging.getLogger(__name__)

_NAME = _("The list's name; default is Morph's own")


class LoadOptions(Options):
    name: str | None = option(_("What to call it; the file's name unless you say"), None)
    skip_capitalised: bool = option(_("Leave out words like Paris"), False)
    column: str | None = option(uploads.COLUMN, None)
    here: bool = here()
    clue_column: str | None = option(uploads.CLUE_COLUMN, None)
    tab: str | None = option(uploads.TAB, None)
    read_as: Annotated[str | None, uploads.WAYS_TO_READ] = option(uploads.READ_AS, None)
    encoding: str | None = option(uploads.ENCODING, None)


class LanguageOptions(Options):
    code: str | None = option(_("The language, such as de or Deutsch"), None, rest=True)
    here: bool = here()


class AnyListOptions(Options):
    name: str | None = option(_NAME, None, rest=True)


class ListOptions(Options):
    name: str = option(_NAME, rest=True)


class UseOptions(AnyListOptions):
    here: bool = here()


class WordsOptions(Options):
    words: str = option(_("One word, or several"), rest=True)


class DictionaryCog(BaseCog):
    @group(_("This server's word lists."), in_server)
    @listed_for_admins
    async def dictionary(self, ctx: Context) -> Reply:
        return await self._list(ctx.call)

    @command(
        _("Load a word list, and use it for new games."),
        in_server,
        is_admin,
        under=dictionary,
        ignore_extra=False,
        usage="my-list skip_capitalised:yes column:2 here:yes",
    )
    @app_commands.describe(file=str(uploads.FILE))
    async def load(self, ctx: Context, file: discord.Attachment, *, options: LoadOptions) -> Reply:
        return await self._load(
            ctx.call,
            file,
            options.name,
            uploads.read_options(options),
            skip=options.skip_capitalised,
            here=options.here,
        )

    @command(_("Play with the words of another language."), in_server, is_admin, under=dictionary, usage="de")
    async def language(self, ctx: Context, *, options: LanguageOptions) -> Reply:
        call = ctx.call
        if options.code is None:
            return await self._list(call)
        code, call.must_be_heard = find_language(options.code), True
        return lists.loaded(
            await self.service.dictionaries.load_language(call.actor, code, call.progress, here=options.here)
        )

    @command(_("Show this server's word lists."), in_server, under=dictionary, name="list")
    async def list_lists(self, ctx: Context) -> Reply:
        return await self._list(ctx.call)

    @command(_("Show the report on a word list."), in_server, under=dictionary)
    async def info(self, ctx: Context, *, options: AnyListOptions) -> Reply:
        return lists.info(await self.service.dictionaries.find(ctx.call.actor, options.name))

    @command(_("Choose the word list for new games."), in_server, is_admin, under=dictionary, usage="default")
    async def use(self, ctx: Context, *, options: UseOptions) -> Reply:
        if options.name is None:
            return await self._list(ctx.call)
        found = await self.service.dictionaries.use(ctx.call.actor, options.name, here=options.here)
        return lists.now_using(found, here=options.here)

    @command(_("Delete a word list. Live games finish on it."), in_server, is_admin, under=dictionary, usage="my-list")
    async def remove(self, ctx: Context, *, options: ListOptions) -> Reply:
        in_use, undo_id = await self.service.dictionaries.remove(ctx.call.actor, options.name)
        return undo.offered(lists.now_using(in_use, _("That list is removed.")), undo_id)

    @command(_("Download a word list."), in_server, is_admin, under=dictionary)
    async def export(self, ctx: Context, *, options: AnyListOptions) -> Reply:
        if not ctx.call.allowed.attach_files:
            raise Refusal(permissions.NEEDED["attach_files"])
        found, words = await self.service.dictionaries.export(ctx.call.actor, options.name, ctx.call.progress)
        return await asyncio.to_thread(lists.exported, found, words, ctx.call.upload_limit)

    @command(_("See a list's offensive words, and block them."), in_server, is_admin, under=dictionary)
    async def offensive(self, ctx: Context, *, options: AnyListOptions) -> Reply:
        return await self.show_offensive(ctx.call, options.name)

    @command(_("Accept words on any list, at once."), in_server, is_admin, under=dictionary, usage="yeet")
    async def allow(self, ctx: Context, *, options: WordsOptions) -> Reply:
        return await self._decide(ctx.call, options.words, True)

    @command(_("Refuse words on any list, from the next game."), in_server, is_admin, under=dictionary, usage="dumb")
    async def block(self, ctx: Context, *, options: WordsOptions) -> Reply:
        return await self._decide(ctx.call, options.words, False)

    @command(_("Take back an allow or a block."), in_server, is_admin, under=dictionary, usage="yeet")
    async def reset(self, ctx: Context, *, options: WordsOptions) -> Reply:
        return await self._decide(ctx.call, options.words, None)

    @command(_("Review the words and ladders that members have sent in."), in_server, is_admin, under=dictionary)
    async def requests(self, ctx: Context) -> Reply:
        return await self._requests(ctx.call)

    @info.autocomplete("name")
    @use.autocomplete("name")
    @remove.autocomplete("name")
    @export.autocomplete("name")
    @offensive.autocomplete("name")
    async def _complete_name(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = await self.service.dictionaries.names(self.support.place_of(interaction))
        return suggestions({name: name for name in names}, typed)

    @language.autocomplete("code")
    async def _complete_language(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions({code: f"{OFFERED[code]} ({code})" for code in languages_like(typed)}, "")

    async def _load(
        self, call: Call, file: discord.Attachment, typed: str | None, options: ReadOptions, *, skip: bool, here: bool
    ) -> Reply:
        name = new_name(typed, uploads.real_name(file), DEFAULT_LIST)
        upload = Upload(await uploads.download(call, file), uploads.real_name(file), skip, options)

        async def load() -> tuple[Reply, Report]:
            loaded = await self.service.dictionaries.load(call.actor, upload, name, call.progress, here=here)
            log.info("Server %s loaded a list of %d words", call.actor.place.id, loaded.found.report.words)
            return lists.loaded(loaded), loaded.found.report

        return await uploads.loading(call, upload, load, Action.COLUMN, (name, f"{skip:d}", f"{here:d}"))

    @button(Action.COLUMN, in_server, is_admin)
    async def load_again(self, call: InteractionCall, argument: str) -> Reply:
        options, (name, skip, here) = uploads.from_argument(argument, 3)
        return await self._load(call, uploads.asked_about(call), name, options, skip=skip == "1", here=here == "1")

    @button(Action.UNDO_LOAD, in_server, is_admin)
    async def undo_load(self, call: Call, version_id: str) -> Reply:
        in_use = await self.service.dictionaries.undo_load(call.actor, int(version_id))
        return lists.now_using(in_use, _("That load is undone."))

    async def _list(self, call: Call) -> Reply:
        place, service = call.actor.place, self.service
        found = [await service.dictionaries.find(call.actor, name) for name in await service.dictionaries.names(place)]
        requests = await service.waiting_for_admins(place)
        return lists.overview(found, await service.overrides.all(place), requests)

    @button(Action.OFFENSIVE, in_server, is_admin)
    async def show_offensive(self, call: Call, name: str | None) -> Reply:
        return lists.offensive(*await self.service.dictionaries.offensive(call.actor, name))

    @button(Action.BLOCK_OFFENSIVE, in_server, is_admin)
    async def block_offensive(self, call: Call, name: str) -> Reply:
        _found, words = await self.service.dictionaries.offensive(call.actor, name)
        undo_id = await self.service.overrides.rule_on(call.actor.place, words, False)
        return undo.offered(overrides.decided(words, False), undo_id)

    async def _decide(self, call: Call, words: str, allowed: bool | None) -> Reply:
        decided, undo_id = await self.service.overrides.decide(call.actor, words, allowed)
        return undo.offered(overrides.decided(decided, allowed), undo_id)

    @button(Action.APPEAL, in_server)
    async def appeal(self, call: Call, word: str) -> Reply:
        if call.admin:
            await self.service.overrides.approve(call.actor.place, word)
            return overrides.decided([word], True)
        await self.service.overrides.request(call.actor, word)
        return overrides.requested(word)

    @button(Action.APPROVE, in_server, is_admin)
    async def approve(self, call: Call, word: str) -> Reply:
        await self.service.overrides.approve(call.actor.place, word)
        return await self._requests(call, overrides.decided([word], True).text)

    @button(Action.DISMISS, in_server, is_admin)
    async def dismiss(self, call: Call, word: str) -> Reply:
        undo_id = await self.service.overrides.dismiss(call.actor.place, word)
        return undo.offered(await self._requests(call, _("Dismissed “{word}”.", word=word)), undo_id)

    @button(Action.APPROVE_LADDER, in_server, is_admin)
    async def approve_ladder(self, call: Call, argument: str) -> Reply:
        ladder_id, version = argument.split(",")
        ladder, _undo_id = await self.service.composer.decide(call.actor.place, int(ladder_id), version, approved=True)
        return await self._requests(
            call, _("You approved {title}. `/climb` will deal it.", title=composed.name(ladder))
        )

    @button(Action.DECLINE_LADDER, in_server, is_admin)
    async def decline_ladder(self, call: Call, argument: str) -> Reply:
        ladder_id, version = argument.split(",")
        ladder, undo_id = await self.service.composer.decide(call.actor.place, int(ladder_id), version, approved=False)
        return undo.offered(
            await self._requests(call, _("You declined {title}.", title=composed.name(ladder))), undo_id
        )

    async def _requests(self, call: Call, done: Text | None = None) -> Reply:
        place, service = call.actor.place, self.service
        return overrides.requests(
            await service.overrides.requests(place), await service.composer.for_review(place), done
        )
