"""These commands answer questions about words."""

from collections.abc import Collection
from typing import Annotated

from discord.ext import commands

from bot.game.requests import without_to
from bot.messages import _
from bot.render.reply import Reply
from bot.render.words import lookup
from bot.words.spelling import split_words
from cogs.support.base import BaseCog, command
from cogs.support.checks import in_game_channel
from cogs.support.context import Context
from cogs.support.converters import Options, option
from cogs.support.puzzle_options import RULE, puzzle_option


class WordOptions(Options):
    word: str = option(_("The word to look up"), rest=True)


class SolveOptions(Options):
    start: str = option(_("The first word"))
    end: str = option(_("The word to reach"))
    rules: Annotated[str | None, RULE] = puzzle_option("rules")

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        words, names = without_to(split_words(text)), [name for name in cls.get_flags() if name not in named]
        if len(words) > len(names) or (len(words) == 3 and words[2].lower() not in RULE.spellings(ctx.call.language)):
            raise commands.TooManyArguments
        return dict(zip(names, words, strict=False))


class LookupCog(BaseCog):
    @command(_("See whether a word is accepted here."), in_game_channel, usage="cord", anywhere=True)
    async def check(self, ctx: Context, *, options: WordOptions) -> Reply:
        return lookup.checked(await self.service.lookup.check(ctx.call.actor, options.word))

    @command(_("See what a word means."), in_game_channel, usage="cord", anywhere=True)
    async def define(self, ctx: Context, *, options: WordOptions) -> Reply:
        return lookup.defined(await self.service.lookup.define(ctx.call.actor, options.word))

    @command(_("Find a shortest ladder between two words."), in_game_channel, usage="cold warm", anywhere=True)
    async def solve(self, ctx: Context, *, options: SolveOptions) -> Reply:
        return lookup.solved(await self.service.lookup.solve(ctx.call.actor, options.start, options.end, options.rules))
