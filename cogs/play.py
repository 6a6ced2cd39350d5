"""This cog takes moves, hints, undos and giving up, in every mode. They work in any channel, since the daily does."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.game.refusals import MayNotGiveUp, NoGame, WhichGame
from bot.game.views import Act, GameView
from bot.messages import _
from bot.render.games import moves
from bot.render.games.displays import display_of
from bot.render.reply import Action, Reply
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call, InteractionCall
from cogs.support.components import number_in
from cogs.support.context import Context
from cogs.support.converters import Options, option


class MoveOptions(Options):
    word: str = option(_("Your word"), rest=True)


class UndoOptions(Options):
    word: str | None = option(_("An earlier word to go back to"), None, rest=True)


class PlayCog(BaseCog):
    @command(_("Play the next word."), usage="cord", anywhere=True)
    async def move(self, ctx: Context, *, options: MoveOptions) -> Reply | None:
        return await self.submit(ctx.call, "", options.word)

    @command(_("Show the ladder so far, or how the last game ended."), anywhere=True)
    async def board(self, ctx: Context) -> Reply:
        try:
            return await self.show_board(ctx.call)
        except NoGame as no_live_game:
            try:
                ending = await self.service.viewing.ending(ctx.call.actor)
            except NoGame:
                raise no_live_game from None
            return display_of(ending.view).ended(ending)

    @command(_("Get help with the next step. Ask again for more."), anywhere=True)
    async def hint(self, ctx: Context) -> Reply:
        with _asking_which(Action.HINT):
            return await self.give_hint(ctx.call)

    @command(_("Take back the last move."), anywhere=True)
    async def undo(self, ctx: Context, *, options: UndoOptions) -> Reply | None:
        with _asking_which(Action.UNDO):
            return await self.take_back(ctx.call, f",{options.word or ''}")

    # Giving up does not wake the game, so that a newcomer can end an idle one.
    @command(_("End the game and see the answer."), wakes=False, anywhere=True)
    async def giveup(self, ctx: Context) -> Reply | None:
        """A game of one's own cannot be played again for points, so that is asked about first."""
        with _asking_which(Action.GIVE_UP):
            view = await self.service.play.look(ctx.call.actor, ask_which_game=True)
        return await (self.give_up if view.channel_id else self.confirm)(ctx.call, str(view.id))

    @button(Action.MOVE)
    async def ask_word(self, call: InteractionCall, game_id: str) -> None:
        view = await self.service.play.open_board(call.actor, number_in(game_id), to_move=True)
        await call.ask(display_of(view).form(view))

    @button(Action.SUBMIT)
    async def submit(self, call: Call, game_id: str, word: str) -> Reply | None:
        played = await self.service.play.move(call.actor, word, number_in(game_id))
        return await self.support.announcer.moved(call, played)

    @button(Action.BOARD)
    async def show_board(self, call: Call, game_id: str = "") -> Reply:
        view = await self.service.play.open_board(call.actor, number_in(game_id))
        board = display_of(view).position(view)
        return moves.play_in_private(view) if board.ephemeral and not call.actor.can_reply_privately else board

    @button(Action.HINT)
    async def give_hint(self, call: Call, game_id: str = "") -> Reply:
        hinted = await self.service.play.hint(call.actor, number_in(game_id))
        return display_of(hinted.view).hinted(hinted, call.actor.player_id)

    @button(Action.UNDO)
    async def take_back(self, call: Call, argument: str) -> Reply | None:
        game_id, _comma, word = argument.partition(",")
        played = await self.service.play.undo(call.actor, word or None, number_in(game_id))
        if played.ending:
            return await self.support.announcer.conclude(call, played.ending)
        return display_of(played.view).undone(played)

    @button(Action.GIVE_UP, wakes=False)
    async def confirm(self, call: Call, game_id: str) -> Reply:
        view = await self.service.play.look(call.actor, number_in(game_id))
        if view.actions.isdisjoint({Act.GIVE_UP, Act.VOTE}):  # Nobody is asked who would then be refused.
            raise MayNotGiveUp
        return display_of(view).confirm(view)

    @button(Action.REALLY_GIVE_UP, wakes=False)
    async def give_up(self, call: Call, game_id: str) -> Reply | None:
        outcome = await self.service.play.give_up(call.actor, number_in(game_id))
        if isinstance(outcome, GameView):
            return display_of(outcome).voted(outcome, call.actor.player_id)
        return await self.support.announcer.conclude(call, outcome)


@contextmanager
def _asking_which(action: Action) -> Iterator[None]:
    """If the command could mean either of two games, the question's buttons will do this."""
    try:
        yield
    except WhichGame as question:
        question.action = action
        raise
