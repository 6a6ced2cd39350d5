"""Hints during a game, and coaching after it."""

from dataclasses import dataclass, replace
from itertools import pairwise

from bot.game import rules
from bot.game.model import Actor, Game, Hint, Ladder
from bot.refusal import Refusal
from bot.words.compass import Compass
from bot.words.graph import Path

HINT_LEVELS = 3


@dataclass(frozen=True, slots=True)
class Advice:
    level: int  # 1: which letter to change, 2: a clue, 3: the word
    route: Path  # from the current word to the target
    quickest: int  # the steps left with rare words allowed
    gloss: str | None = None  # of the next word


def hint(game: Game, actor: Actor, everyday: Compass, shortest: Compass) -> tuple[Game, Advice]:
    """Reveal more about the next step. Once the word is out, asking again is free."""
    ladder = rules.open_ladder(game, actor)
    route, quickest = everyday.ladder(ladder.current) or shortest.ladder(ladder.current), shortest.steps(ladder.current)
    if route is None or quickest is None:
        raise Refusal(f"No ladder leads from “{ladder.current}” to “{game.end}” any more. Undo, or give up.")
    if ladder.hints_here < HINT_LEVELS:
        ladder = replace(ladder, hints=(*ladder.hints, Hint(ladder.current, actor.player_id)))
    return rules.touch(game.with_ladder(ladder), actor.now), Advice(ladder.hints_here, route, quickest)


@dataclass(frozen=True, slots=True)
class Slip:
    """A move that came no nearer to the target."""

    step: int
    before: str
    played: str
    better: str


@dataclass(frozen=True, slots=True)
class Coaching:
    slip: Slip | None  # the first
    finish: Path | None  # from where the players stood


def coach(ladder: Ladder, compass: Compass) -> Coaching:
    for step, (before, played) in enumerate(pairwise(ladder.words), 1):
        route, left = compass.ladder(before), compass.steps(played)
        if route and left is not None and left >= len(route) - 1:
            return Coaching(Slip(step, before, played, route[1]), compass.ladder(ladder.current))
    return Coaching(None, compass.ladder(ladder.current))
