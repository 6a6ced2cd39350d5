"""Moves, boards, hints, undos and giving up, in every mode."""

from functools import cache

from bot.game.chat import Heard
from bot.game.model import Game, is_direct
from bot.game.outcomes import Played
from bot.game.refusals import NoGame
from bot.messages import _, speaking
from bot.render import guide
from bot.render.games import moves
from bot.render.modes import look_of
from bot.render.reply import Action, Reply
from bot.service.locks import Cache
from bot.words.spelling import split_words
from cogs.support.base import BaseCog, Buttons, Context, Support, command, number_in
from cogs.support.calls import Call, InteractionCall
from cogs.support.dispatcher import ANYWHERE, Policy

_ENDING = Policy(anywhere=True)  # does not wake, so that a newcomer can end an idle game
_POINTERS_REMEMBERED = 5000
# Translators: words that a player might type alone in the channel to ask for help, with spaces between them.
_CRIES = _("hint help undo")


@cache
def _cries_for_help(language: str) -> frozenset[str]:
    english = str(_CRIES)
    with speaking(language):
        return frozenset(f"{english} {_CRIES}".lower().split())


class PlayCog(BaseCog):
    """These commands work in any channel, since the daily does."""

    def __init__(self, support: Support) -> None:
        super().__init__(support)
        self._pointed: Cache[bool] = Cache(_POINTERS_REMEMBERED)  # who has been told that a game is played in private

    def buttons(self) -> Buttons:
        return {
            Action.MOVE: (ANYWHERE, self._ask_word),
            Action.SUBMIT: (ANYWHERE, self._move),
            Action.BOARD: (ANYWHERE, self._board),
            Action.HINT: (ANYWHERE, self._hint),
            Action.UNDO: (ANYWHERE, self._undo),
            Action.GIVE_UP: (_ENDING, self._confirm),
            Action.REALLY_GIVE_UP: (_ENDING, self._give_up),
        }

    @command(_("Play the next word."), ANYWHERE, describe={"word": _("Your word")})
    async def move(self, ctx: Context, *, word: str) -> None:
        await self.serve(ctx, self._move, None, word)

    @command(_("Show the ladder so far, or how the last game ended."), ANYWHERE)
    async def board(self, ctx: Context) -> None:
        await self.serve(ctx, self._board_or_ending)

    @command(_("Get help with the next step. Ask again for more."), ANYWHERE)
    async def hint(self, ctx: Context) -> None:
        await self.serve(ctx, self._hint)

    @command(_("Take back the last move."), ANYWHERE, describe={"word": _("An earlier word to go back to")})
    async def undo(self, ctx: Context, *, word: str | None = None) -> None:
        await self.serve(ctx, self._undo, None, word)

    @command(_("End the game and see the answer."), _ENDING)
    async def giveup(self, ctx: Context) -> None:
        await self.serve(ctx, self._give_up_now)

    async def typed(self, call: Call, word: str) -> Reply | None:
        """A word alone in a message, which may be a move, a cry for help or chat."""
        actor, is_cry = call.actor, word.lower() in _cries_for_help(call.language)
        try:
            outcome = await self.service.play.typed(actor, word, doubtful=is_cry)
        except NoGame:
            return await self.chatter(call, word) if is_direct(actor.server_id) else None
        if isinstance(outcome, Played):
            return await self.host.moved(call, outcome, typed=True)
        heard, game = outcome
        if is_cry and not game.mode.idle(game, actor.now):
            reply: Reply | None = look_of(game.mode).offer_buttons(game)
        elif heard is Heard.SECRET:
            reply = self._pointer(game, actor.player_id)
        else:
            reply = moves.not_a_move(heard)
        return reply if reply and self.support.dispatcher.noise.take(actor) else None

    async def chatter(self, call: Call, said: str) -> Reply | None:
        """A direct message that is neither a command nor a single move."""
        try:
            game = await self.service.play.look(call.actor)
        except NoGame:
            reply = guide.welcome(alone=True)
        else:
            if game.mode.hears_several(game, call.actor, split_words(said)):
                return await self._move(call, str(game.id), said)
            reply = look_of(game.mode).offer_buttons(game)
        return reply if self.support.dispatcher.noise.take(call.actor) else None

    def _pointer(self, game: Game, player_id: int) -> Reply | None:
        if self._pointed.get((game.id, player_id)):
            return None
        self._pointed.put((game.id, player_id), True, 1)
        return moves.play_in_private(game)

    async def _ask_word(self, call: InteractionCall, game_id: str) -> None:
        game = await self.service.play.look(call.actor, number_in(game_id))
        await call.ask(look_of(game.mode).form(game, game.mode.open_ladder(game, call.actor)), game.id)

    async def _move(self, call: Call, game_id: str | None, word: str) -> Reply | None:
        return await self.host.moved(call, await self.service.play.move(call.actor, word, number_in(game_id)))

    async def _board(self, call: Call, game_id: str | None = None) -> Reply:
        game = await self.service.play.look(call.actor, number_in(game_id))
        look = look_of(game.mode)
        if game.mode.secret and not call.actor.can_reply_privately:
            return moves.play_in_private(game)
        return look.board(game, call.actor.player_id)

    async def _board_or_ending(self, call: Call) -> Reply:
        try:
            return await self._board(call)
        except NoGame:
            if (last := await self.service.live.last(call.actor.channel_id)) is None or last.live:
                raise
            return look_of(last.mode).ended(await self.service.endings.recall(last))

    async def _hint(self, call: Call, game_id: str | None = None) -> Reply:
        hinted = await self.service.play.hint(call.actor, number_in(game_id))
        return look_of(hinted.game.mode).hinted(hinted, call.actor.player_id)

    async def _undo(self, call: Call, game_id: str | None, word: str | None = None) -> Reply | None:
        played = await self.service.play.undo(call.actor, word, number_in(game_id))
        return (
            await self.host.conclude(call, played.ending) if played.ending else look_of(played.game.mode).undone(played)
        )

    async def _confirm(self, call: Call, game_id: str) -> Reply:
        game = await self.service.play.look(call.actor, number_in(game_id))
        is_a_vote = game.mode.give_up(game, call.actor).live  # a trial, so nobody is asked who would then be refused
        return look_of(game.mode).confirm(game, is_a_vote=is_a_vote)

    async def _give_up_now(self, call: Call) -> Reply | None:
        """A game of one's own cannot be played again for points, so that is asked about first."""
        game = await self.service.play.look(call.actor)
        return await (self._give_up if game.channel_id else self._confirm)(call, str(game.id))

    async def _give_up(self, call: Call, game_id: str) -> Reply | None:
        outcome = await self.service.endings.give_up(call.actor, number_in(game_id))
        if isinstance(outcome, Game):
            return look_of(outcome.mode).voted(outcome, call.actor.player_id)
        return await self.host.conclude(call, outcome)
