"""Questions about words."""

from discord import app_commands

from bot import bundled
from bot.game.refusals import NoLadder
from bot.refusal import Refusal
from bot.render import lookup
from bot.render.reply import Reply
from bot.words.spelling import read_word, split_words
from cogs.base import BaseCog, Context, command
from cogs.calls import Call


def _parse_pair(arguments: str) -> dict[str, str]:
    words = split_words(arguments)
    if len(words) != 2:
        raise Refusal("Give two words, like this: solve cold warm")
    return {"start": words[0], "end": words[1]}


class LookupCog(BaseCog):
    @command()
    @app_commands.describe(word="The word to look up")
    async def check(self, ctx: Context, *, word: str) -> None:
        """See whether a word is accepted here."""
        await self.serve(ctx, self._check, word)

    @command()
    @app_commands.describe(word="An English word")
    async def define(self, ctx: Context, *, word: str) -> None:
        """Get a short definition."""
        await self.serve(ctx, self._define, word)

    @command(parse=_parse_pair)
    @app_commands.describe(start="The first word", end="The word to reach")
    async def solve(self, ctx: Context, start: str, end: str) -> None:
        """Find a shortest ladder between two words."""
        await self.serve(ctx, self._solve, start, end)

    async def _check(self, call: Call, word: str) -> Reply:
        return lookup.checked(*await self.service.lookup.check(call.actor, word))

    async def _define(self, _: Call, typed: str) -> Reply:
        word = read_word(typed)
        definition = bundled.define(word)
        if definition is None:
            raise Refusal(f"I have no definition of “{word}”.")
        return lookup.defined(definition)

    async def _solve(self, call: Call, start: str, end: str) -> Reply:
        solution, stopped_scoring = await self.service.lookup.solve(call.actor, start, end)
        if solution is None:
            raise NoLadder(read_word(start), read_word(end))
        return lookup.solved(solution, stopped_scoring)
