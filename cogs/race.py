"""Starting a race."""

from functools import partial

from bot.game.modes.race import RACE
from bot.game.requests import Request, parse_button
from bot.messages import _
from bot.render.reply import Action
from cogs.support.base import BaseCog, Buttons, Context, command, puzzle_words
from cogs.support.dispatcher import Policy

_IN_A_SERVER = Policy(needs_server=True)


class RaceCog(BaseCog):
    def buttons(self) -> Buttons:
        return {
            Action.RACE: (
                _IN_A_SERVER,
                lambda call, asked: self.host.start(call, RACE, parse_button(asked, timed=True)),
            )
        }

    @command(
        _("Start a race, in which everyone builds their own ladder in secret."),
        _IN_A_SERVER,
        describe={"minutes": _("How long it lasts: 5 unless you say, 0 for no limit")},
        parse=partial(puzzle_words, timed=True),
    )
    async def race(
        self,
        ctx: Context,
        start: str | None = None,
        end: str | None = None,
        length: int | None = None,
        difficulty: str | None = None,
        minutes: int | None = None,
        rules: str | None = None,
        theme: str | None = None,
    ) -> None:
        await self.serve(ctx, self.host.start, RACE, Request(start, end, length, difficulty, rules, theme, minutes))
