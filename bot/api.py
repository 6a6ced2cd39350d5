"""Morph's engine, for use from Python. Bad input raises `Refusal`, whose text says what to do instead.

>>> words = Dictionary.from_words(["cold", "cord", "card", "ward", "warm"])
>>> words.solve("cold", "warm").ladder
('cold', 'cord', 'card', 'ward', 'warm')
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, pairwise, starmap
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from bot import bundled
from bot.game.judging import check_step
from bot.game.refusals import NoClues, UnequalLengths, UnknownWord
from bot.game.requests import check_length, find_difficulty
from bot.messages import ENGLISH, _
from bot.refusal import Refusal, TerminalRefusal
from bot.sources import (
    ThemeWords,
    bundled_theme,
    check_same_language,
    clue_book,
    indexed,
    meaning_of,
    source_of,
    theme_lengths,
)
from bot.wordlists.languages.codes import NAMES
from bot.words import limits
from bot.words.ages import NEVER_CHOSEN, check_age
from bot.words.arrays import Route, among
from bot.words.graph.farthest import Farthest, farthest
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.graph.via import Solution, ViaLadders, ladders_via
from bot.words.moves import CLASSIC, PARTS, MoveRule, find_rule
from bot.words.puzzles import ladder_text
from bot.words.puzzles.clues import ClueBook, CluedLadder, Meaning
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.source import Limits, PuzzleSource, different_puzzles
from bot.words.puzzles.worksheets import MAX_LADDERS, USUAL_LADDERS, Worksheet, check_sheet_size
from bot.words.spelling import MIN_LETTERS, Alphabet, is_word, other_spellings, unwrap
from bot.words.tags import Lexicon, Tag
from bot.worksheets import SheetRequest, age_for, plain_sheet, practice_sheet

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList

__all__ = ["Check", "CluedLadder", "Dictionary", "Farthest", "Meaning", "Puzzle", "Refusal", "Solution", "Worksheet"]

_USUAL_LENGTH = 4
_LONGEST_PUZZLE = 12  # letters, in the bundled list


@dataclass(frozen=True, slots=True)
class Check:
    """The verdict on a ladder. It is true if every step is good."""

    steps: int
    par: int | None  # None where no ladder joins its ends
    bad_step: int | None = None  # the first; 0 is the start
    reason: str = ""

    def __bool__(self) -> bool:
        return self.bad_step is None


class Dictionary:
    """A word list. Each length is indexed when it is first needed."""

    def __init__(
        self,
        wordlist: "WordList | None" = None,
        theme: ThemeWords | Mapping[str, str] | None = None,
        rulings: Mapping[str, bool] | None = None,
        reader: str | None = None,
    ) -> None:
        """`rulings` allows or blocks single words, and the clues suit someone who reads the language `reader`."""
        self._list = wordlist
        self._theme = theme if theme is None or isinstance(theme, ThemeWords) else ThemeWords(theme)
        self._rulings = rulings or {}
        self._reader = reader
        self._sources: dict[tuple[str, range], PuzzleSource] = {}
        self.language = wordlist.language if wordlist else ENGLISH
        self.alphabet = Alphabet(self.language)

    @classmethod
    def bundled(cls) -> "Dictionary":
        return cls()

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        column: str | int | None = None,
        clue_column: str | int | None = None,
        skip_capitalised: bool = False,
    ) -> "Dictionary":
        from bot.wordlists.wordlist import read_list  # the bundled list starts faster without the readers

        with Path(path).open("rb") as file:
            content = file.read(limits.MAX_FILE_BYTES + 1)
        words, clues = (None if asked is None else str(asked) for asked in (column, clue_column))
        return cls(
            read_list(content, Path(path).name, skip_capitalised=skip_capitalised, column=words, clue_column=clues)
        )

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Dictionary":
        """Every one must be a word."""
        from bot.wordlists.wordlist import read_list

        listed = [unwrap(word) for word in words if Alphabet().read(word)]
        return cls(read_list(json.dumps(listed, ensure_ascii=False).encode(), "words.json"))

    @classmethod
    def for_language(cls, code: str) -> "Dictionary":
        from bot.wordlists.languages import wordlist_for

        return cls(wordlist_for(code))

    def with_theme(self, theme: "str | Dictionary") -> "Dictionary":
        """With a bundled theme, or another dictionary's words and clues, laid over it."""
        if isinstance(theme, Dictionary):
            check_same_language(theme.language, self.language)
            words = ThemeWords({word: theme.wordlist.clues.get(word, "") for word in theme})
        elif theme.lower() in bundled.theme_names():
            words = bundled_theme(theme.lower(), self.language)
        else:
            raise TerminalRefusal(f"There is no theme called {theme}. Choose from: {', '.join(bundled.theme_names())}.")
        return Dictionary(self._list, words, self._rulings, self._reader)

    def with_clues(self, language: str) -> "Dictionary":
        """With its clues in its own language; or with `"en"`, as English meanings for learners."""
        language = next(
            (code for code, name in NAMES.items() if str(name.spoken).lower() == language.lower()), language
        )
        if language.lower() not in (ENGLISH, self.language):
            raise TerminalRefusal(f"There are no clues in {language} for these words. Use en, or their own language.")
        return Dictionary(self._list, self._theme, self._rulings, language.lower())

    @cached_property
    def wordlist(self) -> "WordList":
        from bot.wordlists.wordlist import bundled_list

        return self._list or bundled_list()

    @property
    def only_length(self) -> int | None:
        """That of all its words, if they are all alike."""
        return next(iter(self._list.words)) if self._list and len(self._list.words) == 1 else None

    @property
    def has_clues(self) -> bool:
        """Whether the list itself has any, whatever its theme has."""
        return bundled.has_clues(self.language) or bool(self._list and self._list.clues)

    def __contains__(self, word: object) -> bool:
        word = self.alphabet.lower(str(word))
        return is_word(word) and word in self.source(len(word)).graph

    def __iter__(self) -> Iterator[str]:
        """The shortest first. A theme's new words come last."""
        listed = (word for words in self.wordlist.words.values() for word in words.tolist())
        return iter(dict.fromkeys(chain(listed, self._theme.clues))) if self._theme else listed

    def __len__(self) -> int:
        return sum(1 for _ in self) if self._theme else sum(map(len, self.wordlist.words.values()))

    def source(self, length: int, rules: str = CLASSIC.name) -> PuzzleSource:
        """The graph, clues and puzzles behind a game that starts at this length."""
        return self._source(length, find_rule(rules))

    def neighbours(self, word: str, *, rules: str = CLASSIC.name) -> Route:
        """The words one move away. `word` itself need not be in the list."""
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
        """The best of the shortest ladders, or None. It visits `via` in order. The ends need not be in the list."""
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
        """Every shortest ladder, made one at a time, in alphabetical order."""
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
        """Fair puzzles, none twice, until the list has no more. They are the nearest that it can supply."""
        rng, wanted, rule = Random(seed), find_difficulty(difficulty), find_rule(rules)
        lengths = self._lengths_to_try(length, rule, rng, has_age=age is not None)
        for within in Limits.in_turn(None if age is None else check_age(age)):
            if self._theme and not length:
                choices: Iterable[list[int]] = [lengths]
            else:  # the usual length makes way for one that has the difficulty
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

    def clued_ladders(
        self,
        count: int,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str = CLASSIC.name,
        seed: int | None = None,
        age: int | None = None,
    ) -> list[CluedLadder]:
        """As for a worksheet. Fewer than `count`, where the list makes no more."""
        return self.worksheet(count, length, difficulty, rules=rules, seed=seed, age=age).ladders

    def worksheet(
        self,
        count: int | None = None,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str | None = None,
        seed: int | None = None,
        age: int | None = None,
        may_show: Callable[[Route], bool] = lambda _route: True,
    ) -> Worksheet:
        """Ladders for children, with no word twice. With a theme they practise its words, by default under `parts`."""
        rule = find_rule(rules or (PARTS if self._theme and self.has_clues else CLASSIC).name, clued=True)
        if rule.needs_clues and not self.has_clues:
            raise NoClues
        if count is not None:
            check_sheet_size(count)
        if length is not None:
            check_length(length, rule)
        age = age_for(self._theme, self.language) if age is None else check_age(age)
        asked = SheetRequest(count, length, find_difficulty(difficulty), rule, age, Random(seed), may_show)
        if self._theme:
            return practice_sheet(asked, self._theme, partial(self.practice_source, rule))
        lengths = self._lengths_to_try(length, rule, asked.rng, has_age=True)
        return plain_sheet(asked, count or USUAL_LADDERS, lengths, lambda each: self._source(each, rule))

    def read_worksheet(self, text: str | bytes, difficulty: str = "medium") -> Worksheet:
        """From ladders in the plain format. Each step is checked, and the clues that are missing are supplied."""
        if len(text) > ladder_text.MAX_BYTES:
            raise Refusal(_("That file is too big to be a worksheet's ladders. Send the text file that came with one."))
        ladders = ladder_text.read_ladders(
            text if isinstance(text, str) else _decoded(text),
            self.alphabet,
            self,
            lambda word: self.source(len(word)).clue(word) if word in self else None,
            most=MAX_LADDERS,
            needs_clues=self.has_clues,
        )
        steps = [step for ladder in ladders for step in pairwise(ladder.route)]
        return Worksheet(ladders, CLASSIC if all(starmap(CLASSIC.edit, steps)) else PARTS, find_difficulty(difficulty))

    def practice_source(self, rule: MoveRule, excluded: Tag) -> PuzzleSource:
        """The theme's words, and all that may be rungs between them, in one small graph."""
        themed = [*(self._theme.clues if self._theme else ())]
        lengths = sorted({length for word in themed for length in rule.lengths(len(word))})
        clues = self._clues(span := range(min(lengths, default=2), max(lengths, default=2) + 1))
        clued, wanted = clues.words(), np.array(themed, str)
        misspelt = np.array(
            [twin for word in themed if self.language == ENGLISH for twin in other_spellings(word)], str
        )

        def rungs(length: int) -> Lexicon:
            lexicon = (self._list or bundled).lexicon(length)
            has_clue = among(lexicon.words, clued) | (not clues.covers_list)
            is_rung = has_clue & ~lexicon.having(excluded) & ~among(lexicon.words, misspelt) & (length > MIN_LETTERS)
            return lexicon.only(is_rung | among(lexicon.words, wanted))

        return self._amended(Graph(Lexicon.merged(list(map(rungs, lengths or span))), rule, lengths=span), clues)

    def hardest(self, length: int | None = None, *, rules: str = CLASSIC.name, everyday: bool = False) -> Farthest:
        """The pairs that are farthest apart: among the words in play at one length, or at any."""
        graphs = dict.fromkeys(
            self.source(each, rules).graph for each in ([length] if length else self._lengths(rules))
        )
        found = [farthest(graph.only(~graph.rare) if everyday else graph) for graph in graphs]
        steps = max((each.steps for each in found), default=0)
        return Farthest(steps, [pair for each in found if each.steps == steps for pair in each.pairs])

    def define(self, word: str) -> Meaning:
        word = self.alphabet.read(word)
        return meaning_of(self.source(len(word)), word)

    def _lengths(self, rules: str) -> list[int]:
        return [length for length in self.wordlist.words if length in find_rule(rules).lengths(length)]

    def _graph(self, words: Sequence[str], rules: str, avoid: Iterable[str] = ()) -> Graph:
        """One that holds these words."""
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

    def _clues(self, lengths: range) -> ClueBook:
        return clue_book(self.language, lengths, (self._list and self._list.clues) or None)

    def _source(self, length: int, rule: MoveRule) -> PuzzleSource:
        key = rule.name, (lengths := rule.lengths(check_length(length, rule)))
        if key not in self._sources:
            clues = self._clues(lengths)
            graph = indexed(map((self._list or bundled).lexicon, lengths), rule, clues)
            self._sources[key] = self._amended(graph, clues)
        return self._sources[key]

    def _amended(self, graph: Graph, clues: ClueBook) -> PuzzleSource:
        added, removed = ([word for word, ruling in self._rulings.items() if ruling is kind] for kind in (True, False))
        source = source_of(graph, clues, self._theme, added, removed)
        return source.for_readers_of(self._reader) if self._reader else source

    def _lengths_to_try(self, length: int | None, rule: MoveRule, rng: Random, *, has_age: bool) -> list[int]:
        """A theme's own; or else the nearest first. One that is asked for makes way only for an age."""
        if self._theme and not length:
            return [each for each in theme_lengths(self._theme.clues, rng) if each in rule.lengths(each)]
        if length and not (
            has_age and (rule.needs_clues or self._source(length, rule).puzzles(length, Limits(NEVER_CHOSEN)))
        ):
            return [length]
        held = self._list.words if self._list else range(MIN_LETTERS, _LONGEST_PUZZLE + 1)
        aim = (length or _USUAL_LENGTH + 0.2) - 0.1
        return sorted({*filter(None, [length]), *(n for n in held if n in rule.lengths(n))}, key=lambda n: abs(n - aim))


def _decoded(content: bytes) -> str:
    from bot.wordlists.decoding import encoding_of, text_blocks  # the bundled list starts faster without the readers

    return "".join(text_blocks(content, encoding_of(content)))
