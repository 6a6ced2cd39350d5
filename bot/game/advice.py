"""One adviser gives the hints during a game and the coaching after it."""

from dataclasses import dataclass
from itertools import chain, pairwise

from bot.game.model import Ladder
from bot.game.views import BLANK
from bot.words.arrays import Route
from bot.words.graph.distances import Distances
from bot.words.moves import Edit
from bot.words.puzzles.source import PuzzleSource


@dataclass(frozen=True, slots=True)
class Step:
    """A step is the best thing for a player to do next."""

    word: str
    back_to: str = ""  # The word is played from this earlier one, where the ladder has strayed.
    to_go: int = 0  # So many steps are left from there. It is zero where there is no target.
    quickest: int = 0  # This is like `to_go`, with rare words allowed.


@dataclass(frozen=True, slots=True)
class Advice:
    """Advice shows as much of a step as has been asked for."""

    step: Step
    pattern: str  # This is the word with blanks.
    edit: Edit | None = None
    clue: str | None = None
    only_back: bool = False  # The hint says where to return to, and nothing yet of the way on.
    rung: int | None = None  # A clued ladder's hint is about this rung.


@dataclass(frozen=True, slots=True)
class Slip:
    """A slip is a move that came no nearer to the target."""

    step: int
    before: str
    played: str
    better: str


@dataclass(frozen=True, slots=True)
class Coaching:
    slip: Slip | None  # Only the first slip is named.
    finish: Route | None  # This route leads on from where the players stood.


@dataclass(frozen=True, slots=True)
class Adviser:
    """An adviser leads to one target in words that the players know, and knows when others would be quicker."""

    familiar: Distances
    shortest: Distances

    def next_step(self, ladder: Ladder, may_undo: int) -> Step | None:
        """Return the step from the word nearest the target that the asker can return to, or None if there is none.

        Of words that are as near, one that a hint has sent the ladder back to is taken, so that hints agree.
        """
        routes = filter(None, map(self.familiar.ladder, (ladder.current, *ladder.words[-1 - may_undo : -1])))
        onward = [route for route in routes if len(route) > 1]
        if not onward:
            return None
        fewest = min(map(len, onward))
        nearest = (route for route in onward if len(route) == fewest)
        route = min(nearest, key=lambda route: not _was_sent_back(ladder, route[0]))
        back_to = "" if route[0] == ladder.current else route[0]
        return Step(route[1], back_to, len(route) - 1, self.shortest.steps(route[0]) or 0)

    def coach(self, ladder: Ladder) -> Coaching:
        """Fault the first move that gained nothing, or else one towards a rare short cut that was then not taken."""
        doubtful = [
            Slip(step, before, played, route[1])
            for step, (before, played) in enumerate(pairwise(ladder.words), 1)
            if not _nearer(self.familiar, before, played) and (route := self.familiar.ladder(before))
        ]
        at_best = ladder.steps + (self.shortest.steps(ladder.current) or 0)
        slips = chain(
            (slip for slip in doubtful if not _nearer(self.shortest, slip.before, slip.played)),
            (slip for slip in doubtful if slip.step + (self.familiar.steps(slip.before) or 0) <= at_best),
        )
        return Coaching(next(slips, None), self.familiar.ladder(ladder.current))


def _nearer(distances: Distances, before: str, after: str) -> bool:
    was, now = distances.steps(before), distances.steps(after)
    return was is not None and now is not None and now < was


def reveal(source: PuzzleSource, ladder: Ladder, step: Step, player_id: int) -> tuple[Ladder, Advice]:
    """Return one more hint, and the ladder that records it. A hint that tells nothing new is not recorded."""
    if step.back_to and not _was_sent_back(ladder, step.back_to):
        return ladder.with_hint(ladder.current, player_id, step.back_to), Advice(step, "", only_back=True)
    origin = step.back_to or ladder.current
    stages, given = _stages(source, origin, step), _hints_about(ladder, origin, step.word)
    if given < len(stages):
        ladder = ladder.with_hint(origin, player_id, step.word)
    return ladder, stages[min(given, len(stages) - 1)]


def recall(source: PuzzleSource, ladder: Ladder) -> Advice | None:
    """Return the last hint again, if it was about the word that the ladder is at."""
    if not ladder.hints or (last := ladder.hints[-1]).word != ladder.current or not last.answer:
        return None
    if last.answer in ladder.words:
        return Advice(Step("", last.answer), "", only_back=True)
    stages = _stages(source, last.word, Step(last.answer))
    return stages[min(_hints_about(ladder, last.word, last.answer), len(stages)) - 1]


def _was_sent_back(ladder: Ladder, word: str) -> bool:
    """Tell whether a hint has named this word as the one to return to, rather than as a step forwards."""
    before = ladder.words[: ladder.words.index(word)]
    return any(hint.answer == word and hint.word not in before for hint in ladder.hints)


def _hints_about(ladder: Ladder, origin: str, word: str) -> int:
    return sum(hint.word == origin and hint.answer in ("", word) for hint in ladder.hints)


def _stages(source: PuzzleSource, origin: str, step: Step) -> list[Advice]:
    """Return what each hint about a step reveals: how to move, then a clue or a further letter, then the word."""
    word, edit = step.word, source.graph.rule.edit(origin, step.word)
    if edit is None:
        return [Advice(step, word)]
    hidden = edit.hidden(word)
    stages = [Advice(step, masked(word, hidden), edit)]
    if clue := source.clue(word):
        stages.append(Advice(step, stages[0].pattern, edit, clue))
    elif len(hidden) > 1:
        stages.append(Advice(step, masked(word, hidden[1:]), edit))
    return [*stages, Advice(step, word)]


def masked(word: str, hidden: tuple[int, ...]) -> str:
    return "".join(BLANK if place in hidden else letter for place, letter in enumerate(word))
