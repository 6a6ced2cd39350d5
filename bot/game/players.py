"""This part of a mode says who plays, and on which ladder."""

from bot.game.boards.base import Board
from bot.game.model import Actor, Game, Ladder, Status
from bot.structs import changed

LAST_CALL_SECONDS = 30  # A latecomer has so long to begin, once everyone else has finished.


class Players:
    secret = False  # A secret ladder is its owner's alone to see.
    in_channel = True  # A game in no channel is its starter's own, wherever they play it.
    compete = False  # Players who compete need company, and no one ladder sums their game up.

    def first_ladders(self, board: Board, game: Game) -> tuple[Ladder, ...]:
        return ()

    def own_ladder(self, game: Game, player_id: int) -> Ladder | None:
        """Return the player's own ladder, or None where the ladders are shared."""
        for ladder in game.ladders:
            if ladder.owner_id == player_id:
                return ladder
        return Ladder(len(game.ladders), player_id, game.start)

    def status(self, board: Board, game: Game) -> Status:
        return board.finished_as if board.finished(game, game.ladders[0]) else Status.ACTIVE

    def last_call(self, board: Board, game: Game) -> float | None:
        """Return when the game ends because nobody is still playing."""
        return None

    def given_up(self, board: Board, game: Game, actor: Actor) -> Game:
        """Return the game that the actor has just ended, with whatever that costs them."""
        return game

    def keeps_player(self, game: Game, player_id: int) -> bool:
        """Tell whether being forgotten would let the player start this game afresh."""
        return False


class Together(Players):
    """A channel shares the board, and everyone sees every move."""

    def first_ladders(self, board: Board, game: Game) -> tuple[Ladder, ...]:
        return tuple(Ladder(seat, None, start) for seat, start in enumerate(board.starts(game)))

    def own_ladder(self, game: Game, player_id: int) -> Ladder | None:
        return None


class Solo(Players):
    """One player plays in private."""

    secret = True
    in_channel = False

    def first_ladders(self, board: Board, game: Game) -> tuple[Ladder, ...]:
        return (Ladder(0, game.starter_id, game.start),)


class EachTheirOwn(Players):
    """Anyone in a channel may join, on a secret ladder of their own."""

    secret = True
    compete = True

    def status(self, board: Board, game: Game) -> Status:
        return Status.ACTIVE

    def last_call(self, board: Board, game: Game) -> float | None:
        racers = game.ladders
        if len(racers) > 1 and all(board.finished(game, ladder) for ladder in racers):
            return max(ladder.history[-1].played_at for ladder in racers) + LAST_CALL_SECONDS
        return None

    def given_up(self, board: Board, game: Game, actor: Actor) -> Game:
        """Whoever cuts the game short gains nothing by that."""
        if self.last_call(board, game):
            return game
        enders = game.votes if actor.player_id in game.votes else {actor.player_id}
        return changed(game, not_scoring=game.not_scoring | enders)

    def keeps_player(self, game: Game, player_id: int) -> bool:
        return any(ladder.owner_id == player_id and ladder.turn for ladder in game.ladders)
