"""The channel game, and the moves, hints and undos of every mode."""

from dataclasses import asdict, replace
from typing import Literal

from discord import app_commands

from bot.game import posing, rules
from bot.game.model import Game, Mode
from bot.game.outcomes import Played
from bot.game.posing import Request
from bot.game.typed import Typed
from bot.render import board, ending, moves, race, text
from bot.render.reply import Action, Reply
from cogs import components, permissions
from cogs.base import BaseCog, Context, command, number_in
from cogs.calls import Call, InteractionCall, MessageCall
from cogs.desk import ANYWHERE, UNWAKING, Handler, Policy

DifficultyName = Literal["easy", "medium", "hard", "expert"]

PUZZLE_OPTIONS = {
    "start": "The first word; r or nothing for a random one",
    "end": "The word to reach; r or nothing for a random one",
    "length": "Letters in a random word",
    "difficulty": "Par 3-4, 5-6, 7-9 or 10 and more",
}
_REACTIONS = {Typed.TOO_LATE: ("🐌", "Someone was faster."), Typed.NEAR_MISS: ("❌", "That changes two letters.")}


def _parse(arguments: str) -> dict[str, object]:
    return {name: value for name, value in asdict(posing.parse_request(arguments)).items() if name != "minutes"}


class MorphCog(BaseCog):
    def buttons(self) -> dict[Action, tuple[Policy, Handler]]:
        return {
            Action.PLAY: (UNWAKING, lambda call, asked: self._start(call, posing.parse_request(asked))),
            Action.MOVE: (ANYWHERE, self._ask_word),
            Action.SUBMIT: (ANYWHERE, self._move),
            Action.BOARD: (ANYWHERE, self._own_board),
            Action.HINT: (ANYWHERE, self._hint),
            Action.UNDO: (ANYWHERE, self._undo),
            Action.GIVE_UP: (UNWAKING, self._give_up),
        }

    @command(UNWAKING, parse=_parse)
    @app_commands.describe(**PUZZLE_OPTIONS)
    async def morph(
        self,
        ctx: Context,
        start: str | None = None,
        end: str | None = None,
        length: int | None = None,
        difficulty: DifficultyName | None = None,
    ) -> None:
        """Start a word ladder for this channel."""
        await self.serve(ctx, lambda call: self._start(call, posing.request(start, end, length, difficulty)))

    @command()
    @app_commands.describe(word="One letter different from the current word")
    async def move(self, ctx: Context, *, word: str) -> None:
        """Play the next word."""
        await self.serve(ctx, self._move, None, word)

    @command()
    async def board(self, ctx: Context) -> None:
        """Show the ladder so far."""
        await self.serve(ctx, self._public_board)

    @command()
    async def hint(self, ctx: Context) -> None:
        """Get help with the next step. Ask again for more."""
        await self.serve(ctx, self._hint)

    @command()
    @app_commands.describe(word="An earlier word to go back to")
    async def undo(self, ctx: Context, *, word: str | None = None) -> None:
        """Take back the last move."""
        await self.serve(ctx, self._undo, None, word)

    @command(UNWAKING)
    async def giveup(self, ctx: Context) -> None:
        """End the game and see a shortest ladder."""
        await self.serve(ctx, self._give_up)

    async def typed(self, call: MessageCall, word: str) -> Reply | None:
        outcome = await self.service.play.typed(call.actor, word)
        if isinstance(outcome, Played):
            return moves.answer(outcome)
        if outcome in _REACTIONS and self.desk.refusals.take(call):
            await call.react(*_REACTIONS[outcome])
        return None

    async def _start(self, call: Call, asked: Request) -> Reply:
        started = await self.start_game(call, Mode.CHANNEL, asked)
        deaf = permissions.lacking_voice(call.allowed, call.channel)
        reply = board.opening(started, can_type=self.bot.intents.message_content and not deaf)
        return replace(reply, text=text.lines(reply.text, deaf))

    async def _ask_word(self, call: InteractionCall, game_id: str) -> None:
        game = await self.service.play.look(call.actor, number_in(game_id))
        await call.ask(components.word_form(game, rules.open_ladder(game, call.actor).current))

    async def _move(self, call: Call, game_id: str | None, word: str) -> Reply:
        played = await self.service.play.move(call.actor, word, number_in(game_id))
        if played.game.mode is Mode.RACE and played.ladder.current == played.game.end:
            self.bot.dispatch("race_changed", played.game)
        return moves.answer(played)

    async def _public_board(self, call: Call) -> Reply:
        game = await self.service.play.look(call.actor)
        return race.scoreboard(game) if game.mode.private else board.board(game, game.ladder_of(call.actor.player_id))

    async def _own_board(self, call: Call, game_id: str) -> Reply:
        game = await self.service.play.look(call.actor, number_in(game_id))
        return board.board(game, game.ladder_of(call.actor.player_id))

    async def _hint(self, call: Call, game_id: str | None = None) -> Reply:
        return board.hinted(*await self.service.play.hint(call.actor, number_in(game_id)))

    async def _undo(self, call: Call, game_id: str | None, word: str | None = None) -> Reply:
        return board.undone(await self.service.play.undo(call.actor, word, number_in(game_id)))

    async def _give_up(self, call: Call, game_id: str | None = None) -> Reply:
        outcome = await self.service.play.give_up(call.actor, number_in(game_id))
        if isinstance(outcome, Game):
            return board.voted(outcome)
        if outcome.game.mode is Mode.RACE:
            self.bot.dispatch("race_changed", outcome.game)
            return race.results(outcome)
        return ending.given_up(outcome)
