"""Starting a ladder that grows from both ends."""

from bot.game.modes.bridge import BRIDGE
from bot.game.requests import Request
from bot.messages import _
from cogs.support.base import BaseCog, Context, command, puzzle_words
from cogs.support.dispatcher import UNWAKING


def _parse(typed: str) -> dict[str, object]:
    """A last word `teams` is the option, unless it could be an end of the ladder."""
    *others, last = typed.split() or [""]
    if last.lower() == "teams" and sum(word.isalpha() for word in others) != 1:
        return puzzle_words(" ".join(others)) | {"teams": True}
    return puzzle_words(typed)


class BridgeCog(BaseCog):
    @command(
        _("Start a ladder that grows from both ends."),
        UNWAKING,
        describe={"teams": _("Play as two teams, one at each end")},
        parse=_parse,
    )
    async def bridge(
        self,
        ctx: Context,
        start: str | None = None,
        end: str | None = None,
        length: int | None = None,
        difficulty: str | None = None,
        rules: str | None = None,
        teams: bool | None = None,
        theme: str | None = None,
    ) -> None:
        asked = Request(start, end, length, difficulty, rules, theme, teams=teams)
        await self.serve(ctx, self.host.start, BRIDGE, asked)
