"""This module makes the options of a setting's command from the setting's declaration."""

from collections.abc import Callable
from typing import Annotated, Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.game.settings import THEME, Setting
from cogs.support.converters import OneOf, OnOrOff, Options, here, option, suggestions
from cogs.support.puzzle_options import ThemeName


class _Suggested(commands.Converter[str], app_commands.Transformer):
    def __init__(self, suggest: Callable[[str], list[str]]) -> None:
        self._suggest = suggest

    async def convert(self, ctx: commands.Context[Any], argument: str) -> str:
        return argument

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: discord.Interaction, typed: Any, /) -> list[app_commands.Choice[Any]]:
        return suggestions({each: each for each in self._suggest(typed)}, "")


class _Number(commands.Converter[object], app_commands.Transformer):
    """A number may also be typed as one of the setting's words. The setting itself refuses anything else."""

    def __init__(self, setting: Setting[Any]) -> None:
        self._words = setting.words_for

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    async def convert(self, ctx: commands.Context[Any], argument: str) -> object:
        word = await OneOf({word: name for word, (name, _value) in self._words.items()}).convert(ctx, argument)
        return self._words[word][1] if word in self._words else argument

    async def transform(self, interaction: discord.Interaction, value: int, /) -> int:
        return value


def setting_options(setting: Setting[Any]) -> type[Options]:
    """Return the class whose options are the setting's value, which may be left out, and `here` where it applies."""
    is_text = setting.kind is str and not setting.choices
    kinds = {setting.option: _annotation(setting)} | ({"here": bool} if setting.per_channel else {})
    options = {setting.option: option(setting.help, None, rest=is_text)} | (
        {"here": here()} if setting.per_channel else {}
    )
    return type("Options", (Options,), {"__module__": __name__, "__annotations__": kinds, **options})


def _annotation(setting: Setting[Any]) -> object:
    if setting.kind is bool:
        return Annotated[bool | None, OnOrOff()]
    if setting.choices:
        return Annotated[str | None, OneOf(setting.choices)]
    if setting.words_for:
        return Annotated[int | None, _Number(setting)]
    if setting.suggest:
        return Annotated[str | None, _Suggested(setting.suggest)]
    return Annotated[str | None, ThemeName()] if setting is THEME else setting.kind | None
