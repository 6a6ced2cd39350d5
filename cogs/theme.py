"""A server's themes."""

import discord
from discord import app_commands

from bot import bundled
from bot.game.requests import NO_THEME
from bot.messages import _
from bot.render.reply import Action, Reply
from bot.render.words import themes
from bot.service.words.list_names import new_name
from bot.service.words.uploads import Upload
from cogs.support import options, uploads
from cogs.support.base import BaseCog, Buttons, Context, command, group
from cogs.support.calls import Call, InteractionCall
from cogs.support.dispatcher import ADMIN, ANYWHERE, SERVER


class ThemeCog(BaseCog):
    def buttons(self) -> Buttons:
        return {Action.THEME_COLUMN: (ADMIN, self._load_column), Action.AS_THEME: (ADMIN, self._from_list)}

    @group(_("Words to practise."), SERVER)
    async def theme(self, ctx: Context) -> None:
        await self.serve(ctx, self._list)

    @command(
        _("Load words to practise, with or without a clue for each."),
        ADMIN,
        under=theme,
        describe={"name": _("What to call it; the file's name unless you say")},
    )
    async def load(
        self, ctx: Context, file: discord.Attachment, *, name: str | None = None, column: str | None = None
    ) -> None:
        await self.serve(ctx, self._load, file, name, column)

    @command(_("Show the themes that can be played here."), ANYWHERE, under=theme, name="list")
    async def list_themes(self, ctx: Context) -> None:
        await self.serve(ctx, self._list)

    @command(
        _("Delete a theme. Live games finish with it."), ADMIN, under=theme, describe={"name": _("The theme's name")}
    )
    async def remove(self, ctx: Context, *, name: str) -> None:
        await self.serve(ctx, self._remove, name)

    @remove.autocomplete("name")
    async def _complete_name(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        own = await self.service.themes.own(interaction.guild_id or 0)
        return options.suggestions({name: name for name in own}, typed)

    async def _load(self, call: Call, file: discord.Attachment, typed: str | None, column: str | None) -> Reply:
        name = new_name(typed, file.filename, NO_THEME)
        upload = Upload(await uploads.download(call, file), file.filename, column=column)

        async def load() -> Reply:
            return themes.loaded(await self.service.themes.load(call.actor, upload, name, call.progress))

        return await uploads.loading(call, upload, load, Action.THEME_COLUMN, name)

    async def _load_column(self, call: InteractionCall, argument: str) -> Reply:
        column, name = argument.split(",")
        return await self._load(call, uploads.asked_about(call), name, column)

    async def _from_list(self, call: Call, version_id: str) -> Reply:
        fit = await self.service.themes.from_list(call.actor, int(version_id))
        await self.service.dictionaries.undo_load(call.actor, int(version_id))
        return themes.loaded(fit)

    async def _list(self, call: Call) -> Reply:
        return themes.overview(await self.service.themes.own(call.actor.server_id), bundled.theme_names())

    async def _remove(self, call: Call, name: str) -> Reply:
        return themes.removed(await self.service.themes.remove(call.actor.server_id, name))
