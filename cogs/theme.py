"""These commands manage a server's themes."""

from typing import Annotated

import discord
from discord import app_commands

from bot import bundled
from bot.game.requests import NO_THEME
from bot.messages import _
from bot.render.reply import Action, Reply
from bot.render.words import themes
from bot.service.words.list_names import new_name
from bot.service.words.uploads import Upload
from bot.wordlists.questions import ReadOptions
from bot.wordlists.report import Report
from cogs.support import uploads
from cogs.support.base import BaseCog, button, command, group, listed_for_admins
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import Options, option, suggestions


class LoadOptions(Options):
    name: str | None = option(_("What to call it; the file's name unless you say"), None, rest=True)
    column: str | None = option(uploads.COLUMN, None)
    clue_column: str | None = option(uploads.CLUE_COLUMN, None)
    tab: str | None = option(uploads.TAB, None)
    read_as: Annotated[str | None, uploads.WAYS_TO_READ] = option(uploads.READ_AS, None)
    encoding: str | None = option(uploads.ENCODING, None)


class NameOptions(Options):
    name: str = option(_("The theme's name"), rest=True)


class ThemeCog(BaseCog):
    @group(_("Words to practise."), in_server)
    @listed_for_admins
    async def theme(self, ctx: Context) -> Reply:
        return await self._list(ctx.call)

    @command(_("Load words to practise, with or without a clue for each."), in_server, is_admin, under=theme)
    @app_commands.describe(file=str(uploads.FILE))
    async def load(self, ctx: Context, file: discord.Attachment, *, options: LoadOptions) -> Reply:
        return await self._load(ctx.call, file, options.name, uploads.read_options(options))

    @command(_("Show the themes that can be played here."), under=theme, name="list")
    async def list_themes(self, ctx: Context) -> Reply:
        return await self._list(ctx.call)

    @command(_("Delete a theme. Live games finish with it."), in_server, is_admin, under=theme, usage="week-1")
    async def remove(self, ctx: Context, *, options: NameOptions) -> Reply:
        return themes.removed(*await self.service.themes.remove(ctx.call.actor.place, options.name))

    @remove.autocomplete("name")
    async def _complete_name(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        own = await self.service.themes.own(self.support.place_of(interaction))
        return suggestions({name: name for name in own}, typed)

    async def _load(self, call: Call, file: discord.Attachment, typed: str | None, options: ReadOptions) -> Reply:
        name = new_name(typed, uploads.real_name(file), NO_THEME)
        upload = Upload(await uploads.download(call, file), uploads.real_name(file), options=options)

        async def load() -> tuple[Reply, Report]:
            fit = await self.service.themes.load(call.actor, upload, typed, call.progress)
            return themes.loaded(fit), fit.report

        return await uploads.loading(call, upload, load, Action.THEME_COLUMN, [name])

    @button(Action.THEME_COLUMN, in_server, is_admin)
    async def load_again(self, call: InteractionCall, argument: str) -> Reply:
        options, (name,) = uploads.from_argument(argument, 1)
        file = uploads.asked_about(call)
        # A theme that is named after its file takes its title from the file too, with its capitals and spaces.
        is_named_after_file = name == new_name(None, uploads.real_name(file), NO_THEME)
        return await self._load(call, file, None if is_named_after_file else name, options)

    @button(Action.AS_THEME, in_server, is_admin)
    async def from_list(self, call: Call, version_id: str) -> Reply:
        fit = await self.service.themes.from_list(call.actor, int(version_id), call.progress)
        await self.service.dictionaries.undo_load(call.actor, int(version_id))
        return themes.loaded(fit)

    async def _list(self, call: Call) -> Reply:
        return themes.overview(await self.service.themes.own(call.actor.place), bundled.theme_names())
