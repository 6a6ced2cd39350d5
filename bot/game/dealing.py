"""Dealing turns what somebody asked for into the words that a game starts with."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from random import Random

from bot.game import judging
from bot.game.model import NO_DETAILS, Details, Game, Vocabulary
from bot.game.refusals import NoLadder
from bot.game.requests import Request
from bot.messages import _
from bot.refusal import Refusal
from bot.words.arrays import Route
from bot.words.graph.search import search
from bot.words.moves import CLASSIC
from bot.words.puzzles.fairness import Difficulty, Puzzle
from bot.words.puzzles.source import Limits, Pair, PuzzleSource


@dataclass(frozen=True, slots=True)
class Deal:
    puzzle: Puzzle
    scored: bool
    details: Details = NO_DETAILS
    route: Route = ()  # This is set where the ladder itself is chosen, and not only its ends.
    rules: str = CLASSIC.name  # Only a daily's table chooses the rules.

    @classmethod
    def of(cls, route: Route) -> "Deal":
        return cls(Puzzle(route[0], route[-1], len(route) - 1), scored=True, route=route)


@dataclass(frozen=True, slots=True)
class Dealer:
    """A dealer holds all that a mode may draw on to begin a game."""

    source: PuzzleSource
    vocabulary: Vocabulary
    asked: Request
    length: int
    difficulty: Difficulty
    rng: Random
    seen: Mapping[Pair, int] = field(default_factory=dict)  # The server has met each related pair so many times.
    charted: Container[str] = frozenset()  # These words are in the server's atlas.
    previous: Game | None = None  # This was the channel's last game of the mode.
    alone: bool = False  # The game is in a player's own place.
    limits: Limits = field(default_factory=Limits)

    def check_chosen(self) -> None:
        for word in self.asked.words:
            judging.check_word(self.source.graph, self.vocabulary, word)

    def puzzle(self) -> Puzzle | None:
        """Return a puzzle with any chosen ends and the rest random, or None if there is none of this length."""
        self.check_chosen()
        start, end, show = self.asked.start, self.asked.end, self.source.graph.alphabet.show
        if start and end:
            if shortest := search(self.source.graph, start, end):
                return Puzzle(start, end, shortest.steps)
            raise NoLadder(show(start), show(end))
        if word := start or end:
            puzzles = self.source.puzzles(self.length, self.limits)
            if puzzle := puzzles.pick_for(self.rng, self.difficulty, word, is_target=word == end):
                return puzzle
            raise Refusal(_("No ladder starts or ends at {word}. Try another word.", word=show(word)))
        return self.source.pick(self.rng, self.length, self.difficulty, self.seen, self.limits)
