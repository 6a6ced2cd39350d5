"""This module has a command for each mode, and the buttons that start any game."""

from bot.game.mode import Mode
from bot.game.modes import MODES, daily_modes
from bot.game.requests import Request
from bot.render import refusals
from bot.render.reply import Action
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call
from cogs.support.checks import in_game_channel, in_server
from cogs.support.context import Context
from cogs.support.puzzle_options import puzzle_options


def start_cogs() -> list[type[BaseCog]]:
    """Return a cog for each mode but the dailies, which share a command of their own."""
    return [StartButtons, *(_cog_for(mode) for mode in MODES.values() if mode not in daily_modes())]


def _cog_for(mode: Mode) -> type[BaseCog]:
    options_of_mode = puzzle_options(mode.options, clued=mode.board.has_clues)
    guards = (in_server, in_game_channel) if mode.players.compete else (in_game_channel,)
    example = "5 hard" if "difficulty" in mode.options else "5"

    class StartCog(BaseCog, name=f"Start {mode.name}"):
        # It does not wake the channel's game, so that a newcomer can still end an idle one.
        @command(
            mode.label.pitch,
            *guards,
            name=mode.label.command,
            wakes=False,
            anywhere=mode.label.anywhere,
            usage=f"{example} rules:flex",
        )
        async def start(self, ctx: Context, *, options: options_of_mode) -> None:  # type: ignore[valid-type]
            await self.support.announcer.start(ctx.call, mode, options.request())  # type: ignore[attr-defined]

    return StartCog


class StartButtons(BaseCog):
    @button(Action.START, in_game_channel, wakes=False)
    async def start(self, call: Call, argument: str) -> None:
        name, _space, options = argument.partition(" ")
        try:
            mode, asked = MODES[name], Request.parse(options)
        except (KeyError, ValueError):
            raise refusals.UnknownButton from None
        await self.support.announcer.start(call, mode, asked)
