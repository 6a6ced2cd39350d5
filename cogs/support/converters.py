"""This module reads commands' options.

By slash each is a field. Typed, it is `name:value`, or a bare word in its turn.
"""

import re
import typing
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from types import NoneType
from typing import Any, Self

import discord
from discord import app_commands
from discord.ext import commands

from bot.messages import Text, _, speaking, spoken_languages
from bot.refusal import Refusal, quote
from bot.words.spelling import bare
from cogs.support.errors import Refused

REQUIRED = discord.utils.MISSING  # An option with this default must be given.
MOST_SUGGESTIONS = 25
_VALUE = r'["“]([^"”]*)["”]|(\S+)'
_NAMED = re.compile(rf"(?<!\S)([A-Za-z_]+):\s*(?:{_VALUE})")


def option(description: Text, default: object = REQUIRED, *, rest: bool = False) -> Any:
    """Declare an option. With `rest`, it takes all the bare words that are left."""
    return commands.flag(description=str(description), default=default, positional=rest)


class Options(commands.FlagConverter):
    """This class reads typed options, since discord.py's own gives a flag every word up to the next, and cannot mix
    flags with bare words.
    """

    @classmethod
    async def convert(cls, ctx: commands.Context[Any], argument: str) -> Self:
        flags, typed = cls.get_flags(), dict[str, str]()

        def take(found: re.Match[str]) -> str:
            if found[1].lower() not in flags:
                return found[0]
            typed[found[1].lower()] = found[3] or found[2]
            return ""

        try:
            typed = await cls.read_words(ctx, _NAMED.sub(take, argument).strip(), typed) | typed
        except Refusal as refusal:
            raise Refused(refusal) from None
        options = cls()
        for name, flag in flags.items():
            if name in typed and ctx.current_parameter:
                # The type is taken without its None, or discord.py would skip a value that it cannot convert.
                kind = next(
                    each for each in (*typing.get_args(flag.annotation), flag.annotation) if each is not NoneType
                )
                value = await commands.run_converters(ctx, kind, typed[name], ctx.current_parameter)
            elif flag.required:
                raise commands.MissingRequiredFlag(flag)
            else:
                value = flag.default(ctx) if callable(flag.default) else flag.default
            setattr(options, name, value)
        return options

    @classmethod
    async def read_words(cls, ctx: Any, text: str, named: Collection[str]) -> dict[str, str]:
        """Return the options that the bare words stand for. Each takes one word, in order."""
        typed = {}
        for name, flag in cls.get_flags().items():
            if name not in named and (word := re.match(_VALUE, text)):
                typed[name], text = (text, "") if flag.positional else (word[2] or word[1], text[word.end() :].lstrip())
        if text and not ctx.command.ignore_extra:
            raise commands.TooManyArguments
        return typed


class OneOf(commands.Converter[str], app_commands.Transformer):
    """This converter takes a value from a list, which may also be typed as Morph shows it in any language.

    Anything else is passed on, for the service to refuse in its own words.
    """

    def __init__(self, names: Mapping[str, Text]) -> None:
        self._names = names

    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]]:
        return [app_commands.Choice(name=str(name), value=str(value)) for value, name in self._names.items()]

    def spellings(self, language: str) -> dict[str, str]:
        """Return each value under its own name, and under its name in that language."""
        with speaking(language):
            shown = {str(name).partition(":")[0].strip().lower(): str(value) for value, name in self._names.items()}
        return shown | {str(value): str(value) for value in self._names}

    async def convert(self, ctx: commands.Context[Any], argument: str) -> str:
        for language in spoken_languages():  # English is first, and needs no catalogue.
            if value := {bare(name): value for name, value in self.spellings(language).items()}.get(bare(argument)):
                return value
        return argument

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value


class OnOrOff(OneOf):
    def __init__(self) -> None:
        super().__init__({"on": _("on"), "off": _("off")})

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.boolean

    @property
    def choices(self) -> None:  # type: ignore[override]
        return None

    async def convert(self, ctx: commands.Context[Any], argument: str) -> Any:
        return ctx.current_parameter and await commands.run_converters(
            ctx, bool, await super().convert(ctx, argument), ctx.current_parameter
        )


class CheckedNumber(commands.Converter[int], app_commands.Transformer):
    """A typed number is read by a function that refuses in its own words. By slash, the service checks it."""

    def __init__(self, read: Callable[[object], int]) -> None:
        self._read = read

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    async def convert(self, ctx: commands.Context[Any], argument: str) -> int:
        try:
            return self._read(argument)
        except Refusal as refusal:
            raise Refused(refusal) from None

    async def transform(self, interaction: discord.Interaction, value: int, /) -> int:
        return value


class AnyMember(commands.Converter[discord.User | discord.Member], app_commands.Transformer):
    """This converter finds a member by a mention, an id, or a name in any letter case."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.user

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value

    async def convert(self, ctx: commands.Context[Any], argument: str) -> discord.User | discord.Member:
        argument = argument.split()[0] if argument.startswith("<@") else argument  # A reason may follow the mention.
        for converter in (commands.MemberConverter(), commands.UserConverter()):
            with suppress(commands.BadArgument):
                found: discord.User | discord.Member = await converter.convert(ctx, argument)
                return found
        name = argument.removeprefix("@").casefold()
        alike = await ctx.guild.query_members(name[:32], limit=100, cache=False) if ctx.guild and name else []
        if member := next(
            (each for each in alike if name in (each.name.casefold(), each.display_name.casefold())), None
        ):
            return member
        raise Refused(Refusal(_("I cannot find a member called {name}. Try a mention.", name=quote(argument))))


def suggestions(names: Mapping[str, str], typed: str) -> list[app_commands.Choice[Any]]:
    """Return, for autocomplete, the values whose names hold what has been typed."""
    fitting = [(value, name) for value, name in names.items() if typed.casefold() in name.casefold()]
    return [app_commands.Choice(name=name, value=value) for value, name in fitting[:MOST_SUGGESTIONS]]


def here() -> Any:
    return option(_("Only for this channel and its threads"), False)
