"""Moving, undoing and giving up. Each rule takes a game and returns the next one, or refuses."""

from collections.abc import Container
from dataclasses import replace

from bot.game.model import IDLE_SECONDS, Actor, Game, Ladder, Mode, Move, Status
from bot.game.refusals import NotOneLetter, PlayInPrivate, UnknownWord, WrongLength
from bot.refusal import Refusal
from bot.words.spelling import adjacent

MAX_MOVES = 1000


def judge(current: str, word: str, accepted: Container[str], *, appealable: bool = True) -> None:
    """Refuse `word` as the step after `current`, for the first rule that it breaks."""
    if len(word) != len(current):
        raise WrongLength(word, len(current))
    if not adjacent(current, word):
        raise NotOneLetter(word, current)
    if word not in accepted:
        raise UnknownWord(word, appealable=appealable)


def open_ladder(game: Game, actor: Actor) -> Ladder:
    """The actor's ladder, if they may work on it here and now."""
    if game.mode.private and not actor.private:
        raise PlayInPrivate(game)
    if game.deadline is not None and actor.now >= game.deadline:
        raise Refusal("Time is up for this race.")
    ladder = game.ladder_of(actor.player_id)
    if ladder.current == game.end:
        raise Refusal("You have finished this one. Every ladder is shown when the race ends.")
    return ladder


def move(
    game: Game, actor: Actor, word: str, accepted: Container[str], *, points: int = 0, take_turns: bool = False
) -> Game:
    ladder = open_ladder(game, actor)
    judge(ladder.current, word, accepted, appealable=game.mode is not Mode.DAILY)
    if len(ladder.history) >= MAX_MOVES:
        raise Refusal(f"This ladder has had {MAX_MOVES:,} moves, which is the limit.")
    if take_turns and not game.mode.private and ladder.steps and ladder.moves[-1].player_id == actor.player_id:
        raise Refusal("You made the last move, and this server takes turns. Let someone else play.")
    played = Move(word, actor.player_id, actor.now, points, hinted=ladder.hints_here > 0)
    game = game.with_ladder(replace(ladder, history=(*ladder.history, played)))
    # A race goes on after its first finisher.
    return end(game, Status.WON, actor.now) if word == game.end and game.mode is not Mode.RACE else game


def undo(game: Game, actor: Actor, back_to: str | None = None) -> Game:
    """Take back the last move, or every move since the ladder last stood at `back_to`."""
    ladder = open_ladder(game, actor)
    if not ladder.steps:
        raise Refusal("There is no move to take back.")
    earlier = ladder.words[-2::-1]
    if back_to is not None and back_to not in earlier:
        raise Refusal(f"“{back_to}” is not an earlier word on this ladder.")
    count = 1 if back_to is None else earlier.index(back_to) + 1
    if not _in_charge(game, actor) and any(move.player_id != actor.player_id for move in ladder.moves[-count:]):
        raise Refusal("Only the game's starter or a moderator can take back someone else's move.")
    taken = set([number for number, move in enumerate(ladder.history) if not move.undone][-count:])
    history = tuple(replace(move, undone=True) if n in taken else move for n, move in enumerate(ladder.history))
    return touch(game.with_ladder(replace(ladder, history=history)), actor.now)


def give_up(game: Game, actor: Actor) -> Game:
    """End the game, or count a vote for ending it."""
    if not (_in_charge(game, actor) or game.idle(actor.now)):
        if actor.player_id not in game.players:
            raise Refusal(
                "Only the starter, a moderator (Manage Messages) or a majority of the players can end this game. "
                f"Anyone can, once it has been idle for {IDLE_SECONDS // 60} minutes."
            )
        game = touch(replace(game, votes=game.votes | {actor.player_id}), actor.now)
        if len(game.votes) < votes_needed(game):
            return game
    return end(game, Status.GIVEN_UP, actor.now)


def votes_needed(game: Game) -> int:
    return len(game.players) // 2 + 1


def touch(game: Game, now: float) -> Game:
    return replace(game, touched_at=now)


def end(game: Game, status: Status, now: float) -> Game:
    return replace(game, status=status, ended_at=now)


def _in_charge(game: Game, actor: Actor) -> bool:
    return actor.moderator or actor.player_id == game.starter_id
