"""Questions about words."""

from bot.game.requests import without_to
from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Reply
from bot.render.words import lookup
from bot.words.spelling import split_words
from cogs.support.base import BaseCog, Context, command
from cogs.support.calls import Call

_WORD = {"word": _("The word to look up")}


def _parse_pair(typed: str) -> dict[str, str]:
    words = without_to(split_words(typed))
    if len(words) not in (0, 2):
        raise Refusal(_("Give two words, like this: solve cold warm"))
    return dict(zip(("start", "end"), words, strict=False))


class LookupCog(BaseCog):
    @command(_("See whether a word is accepted here."), describe=_WORD)
    async def check(self, ctx: Context, *, word: str) -> None:
        await self.serve(ctx, self._check, word)

    @command(_("See what a word means."), describe=_WORD)
    async def define(self, ctx: Context, *, word: str) -> None:
        await self.serve(ctx, self._define, word)

    @command(
        _("Find a shortest ladder between two words."),
        describe={"start": _("The first word"), "end": _("The word to reach")},
        parse=_parse_pair,
    )
    async def solve(self, ctx: Context, start: str, end: str, rules: str | None = None) -> None:
        await self.serve(ctx, self._solve, start, end, rules)

    async def _check(self, call: Call, word: str) -> Reply:
        return lookup.checked(*await self.service.lookup.check(call.actor, word))

    async def _define(self, call: Call, word: str) -> Reply:
        return lookup.defined(await self.service.lookup.define(call.actor, word))

    async def _solve(self, call: Call, start: str, end: str, rules: str | None) -> Reply:
        return lookup.solved(await self.service.lookup.solve(call.actor, start, end, rules))
