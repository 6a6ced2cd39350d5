"""This part of a dictionary finds ladders, checks them and picks puzzles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from bot.api.words import Words
from bot.game.judging import check_step
from bot.game.refusals import UnequalLengths, UnknownWord
from bot.game.requests import check_length, find_difficulty
from bot.refusal import Refusal, TerminalRefusal
from bot.words.ages import check_age
from bot.words.arrays import Route
from bot.words.graph.farthest import Farthest, farthest
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.graph.via import Solution, ViaLadders, ladders_via
from bot.words.moves import CLASSIC, find_rule
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.source import Limits, different_puzzles


@dataclass(frozen=True, slots=True)
class Check:
    """A check is the verdict on a ladder. It is true if every step is good."""

    steps: int
    par: int | None  # There is no par where no ladder joins the ends.
    bad_step: int | None = None  # This is the first bad step, and 0 is the start.
    reason: str = ""

    def __bool__(self) -> bool:
        return self.bad_step is None


class LadderFinder(Words):
    def neighbours(self, word: str, *, rules: str = CLASSIC.name) -> Route:
        """Return the words one move away. `word` itself need not be in the list."""
        word = self.alphabet.read(word)
        return self._graph([word], rules).neighbours(word)

    def solve(
        self,
        start: str,
        end: str,
        *,
        rules: str = CLASSIC.name,
        everyday: bool = False,
        via: Sequence[str] = (),
        avoid: Iterable[str] = (),
    ) -> Solution | None:
        """Return the best of the shortest ladders, or None. It visits `via` in order. Its ends need not be listed."""
        found = self._ladders_via([start, *via, end], rules, everyday, avoid)
        return found.solution() if found else None

    def ladders(
        self,
        start: str,
        end: str,
        *,
        rules: str = CLASSIC.name,
        everyday: bool = False,
        via: Sequence[str] = (),
        avoid: Iterable[str] = (),
    ) -> Iterator[Route]:
        """Yield every shortest ladder, one at a time, in alphabetical order."""
        return iter(self._ladders_via([start, *via, end], rules, everyday, avoid) or ())

    def check(self, ladder: Sequence[str], *, rules: str = CLASSIC.name) -> Check:
        words = [self.alphabet.read(word) for word in ladder]
        if len(words) < 2:
            raise TerminalRefusal("A ladder has at least two words.")
        graph = self.source(len(words[0]), rules).graph
        shortest = search(graph, words[0], words[-1])
        steps, par = len(words) - 1, shortest.steps if shortest else None
        for step, word in enumerate(words):
            try:
                if step:
                    check_step(graph, words[step - 1], word)
                if word not in graph:
                    raise UnknownWord(word, self.alphabet.show(word))
            except Refusal as refusal:
                return Check(steps, par, step, str(refusal))
        return Check(steps, par)

    def puzzle(
        self,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str = CLASSIC.name,
        seed: int | None = None,
        age: int | None = None,
    ) -> Puzzle:
        return next(self.puzzles(length, difficulty, rules=rules, seed=seed, age=age))

    def puzzles(
        self,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str = CLASSIC.name,
        seed: int | None = None,
        age: int | None = None,
    ) -> Iterator[Puzzle]:
        """Yield fair puzzles, none twice, until the list has no more. They are the nearest that it can supply."""
        rng, wanted, rule = Random(seed), find_difficulty(difficulty), find_rule(rules)
        lengths = self._lengths_to_try(length, rule, rng, has_age=age is not None)
        for within in Limits.in_turn(None if age is None else check_age(age)):
            if self._theme and not length:
                choices: Iterable[list[int]] = [lengths]
            else:  # The usual length is given up for one that has the difficulty.
                rich = (
                    n for n in lengths if not length and wanted in self._source(n, rule).puzzles(n, within).plentiful
                )
                choices = ([each] for each in chain(rich, lengths))
            for chosen in choices:
                sources = {each: self._source(each, rule) for each in chosen}
                puzzles = different_puzzles(sources, wanted, within, rng)
                if first := next(puzzles, None):
                    return chain([first], puzzles)
        raise TerminalRefusal("These words make no puzzles like that. Try another length, or other rules.")

    def hardest(self, length: int | None = None, *, rules: str = CLASSIC.name, everyday: bool = False) -> Farthest:
        """Return the pairs that are farthest apart: among the words in play at one length, or at any."""
        graphs = dict.fromkeys(
            self.source(each, rules).graph for each in ([length] if length else self._lengths(rules))
        )
        found = [farthest(graph.only(~graph.rare) if everyday else graph) for graph in graphs]
        steps = max((each.steps for each in found), default=0)
        return Farthest(steps, [pair for each in found if each.steps == steps for pair in each.pairs])

    def _lengths(self, rules: str) -> list[int]:
        return [length for length in self.wordlist.words if length in find_rule(rules).lengths(length)]

    def _graph(self, words: Sequence[str], rules: str, avoid: Iterable[str] = ()) -> Graph:
        """Return a graph that holds these words, and none of those to avoid."""
        graph = self.source(len(words[0]), rules).graph
        for word in words:
            if check_length(len(word), graph.rule) not in graph.rule.lengths(len(words[0])):
                raise UnequalLengths(words[0], word)
        missing, avoided = [word for word in words if word not in graph], set(map(self.alphabet.read, avoid))
        if clash := avoided.intersection(words):
            raise TerminalRefusal(f"A ladder cannot both use {min(clash)} and avoid it.")
        return graph.amended(missing, avoided) if missing or avoided else graph

    def _ladders_via(self, typed: Sequence[str], rules: str, everyday: bool, avoid: Iterable[str]) -> ViaLadders | None:
        stops = [self.alphabet.read(word) for word in typed]
        return ladders_via(self._graph(stops, rules, avoid), stops, everyday=everyday)
