"""SettingChanges clued ladders that belong on one worksheet."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from bot.messages import _
from bot.refusal import Refusal
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Flaws, Pair, PuzzleSource

USUAL_LADDERS = 4
MAX_LADDERS = 30
_TRIES_EACH = 4


def check_sheet_size(count: int) -> None:
    if not 1 <= count <= MAX_LADDERS:
        raise Refusal(_("A worksheet can have 1 to {most} ladders. Ask for a number in between.", most=MAX_LADDERS))


def take_ladders(
    sources: Sequence[tuple[PuzzleSource, int]], count: int, difficulty: Difficulty, rng: Random
) -> list[CluedLadder]:
    """Up to `count` different ladders, from each source and length in turn. They share no word, where possible."""
    taken: list[CluedLadder] = []
    spare: dict[CluedLadder, Flaws] = {}
    seen: Counter[Pair] = Counter()
    used: set[str] = set()

    def take(ladder: CluedLadder) -> None:
        taken.append(ladder)
        used.update(ladder.route)

    for source, length in islice(cycle(sources), _TRIES_EACH * count):
        if len(taken) == count:
            break
        if (ladder := source.pick_clued(rng, length, difficulty, seen)) is None:
            continue
        start, end = ladder.route[0], ladder.route[-1]
        flaws = source.flaws(start, end, difficulty)
        if used.isdisjoint(ladder.route) and not any(flaws):
            take(ladder)
        elif not (seen[start, end] or seen[end, start]):
            spare[ladder] = flaws
        seen[start, end] += 1
    while spare and len(taken) < count:
        take(best := min(spare, key=lambda ladder: (spare[ladder], len(used.intersection(ladder.route)))))
        del spare[best]
    return taken
