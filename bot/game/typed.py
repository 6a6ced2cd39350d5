"""Deciding whether a word typed in a channel is a move or just chat."""

from collections.abc import Container
from enum import Enum, auto

from bot.game.model import Actor, Game
from bot.words.spelling import adjacent, changes

LATE_SECONDS = 10


class Typed(Enum):
    MOVE = auto()
    TOO_LATE = auto()
    NEAR_MISS = auto()
    CHAT = auto()


def classify(game: Game, actor: Actor, word: str, accepted: Container[str]) -> Typed:
    if game.mode.private or len(word) != len(game.end):
        return Typed.CHAT
    ladder, idle = game.ladder_of(actor.player_id), game.idle(actor.now)
    changed = len(changes(ladder.current, word))
    if changed == 1 and (not idle or word in accepted):
        return Typed.MOVE
    if idle:
        return Typed.CHAT
    if ladder.steps and adjacent(ladder.words[-2], word) and actor.now - ladder.moves[-1].played_at <= LATE_SECONDS:
        return Typed.TOO_LATE
    return Typed.NEAR_MISS if changed == 2 else Typed.CHAT
