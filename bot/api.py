"""This is Morph's engine, for use from Python. Bad input raises `Refusal`, which says what to do instead.

>>> words = Dictionary.from_words(["cold", "cord", "card", "ward", "warm"])
>>> words.solve("cold", "warm").ladder
('cold', 'cord', 'card', 'ward', 'warm')
"""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from bot import bundled
from bot.game.judging import check_step
from bot.game.refusals import NoClues, UnequalLengths, UnknownWord
from bot.game.requests import check_length, find_difficulty
from bot.messages import ENGLISH, _, nearest_spoken
from bot.refusal import Refusal, TerminalRefusal
from bot.sources import (
    ThemeWords,
    bundled_theme,
    clue_book,
    indexed,
    meaning_of,
    theme_lengths,
)
from bot.wordlists.languages.codes import NAMES
from bot.words import limits
from bot.words.ages import NEVER_CHOSEN, check_age
from bot.words.arrays import Route, among, word_array
from bot.words.graph.farthest import Farthest, farthest
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.graph.via import Solution, ViaLadders, ladders_via
from bot.words.moves import CLASSIC, PARTS, MoveRule, find_rule
from bot.words.puzzles import ladder_text
from bot.words.puzzles.clues import ClueBook, CluedLadder, ClueTable, Meaning
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.source import Limits, PuzzleSource, different_puzzles
from bot.words.puzzles.worksheets import (
    OLDEST_BEGINNER,
    USUAL_LADDERS,
    Letters,
    ListedWord,
    Note,
    Placement,
    SheetOptions,
    Worksheet,
    check_list_size,
    check_sheet_size,
    checked_title,
    find_letters,
)
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, Alphabet, is_word, unwrap
from bot.words.tags import Lexicon, Tag
from bot.worksheets.choosing import SheetRequest, age_for, plain_sheet, practice_sheet, unwanted_rungs
from bot.worksheets.headings import age_in
from bot.worksheets.languages import OtherLanguage, language_of
from bot.worksheets.sheet_file import sheet_from, split_sheet
from bot.worksheets.teacher_list import TeacherList, read_entries, with_spellings
from bot.worksheets.varieties import variety_of
from bot.worksheets.word_sums import themed_source, word_sums

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList

__all__ = [
    "Check",
    "CluedLadder",
    "Dictionary",
    "Farthest",
    "ListedWord",
    "Meaning",
    "Placement",
    "Puzzle",
    "Refusal",
    "SheetOptions",
    "Solution",
    "Worksheet",
    "make_sheet",
]

_USUAL_LENGTH = 4
_USUAL_OPTIONS = SheetOptions()
_LONGEST_PUZZLE = 12  # The bundled list has no puzzle with more letters.


@dataclass(frozen=True, slots=True)
class Check:
    """A check is the verdict on a ladder. It is true if every step is good."""

    steps: int
    par: int | None  # There is no par where no ladder joins the ends.
    bad_step: int | None = None  # This is the first bad step, and 0 is the start.
    reason: str = ""

    def __bool__(self) -> bool:
        return self.bad_step is None


class Dictionary:
    """A dictionary is a word list. Each length is indexed when it is first needed."""

    def __init__(
        self,
        wordlist: "WordList | str | None" = None,
        theme: ThemeWords | Mapping[str, str] | None = None,
        rulings: Mapping[str, bool] | None = None,
        reader: str | None = None,
    ) -> None:
        """Make a dictionary of a word list, of a language that is named by its code, or else of the bundled list.

        `rulings` allows or blocks single words, and the clues suit someone who reads the language `reader`.
        """
        self._chosen = wordlist
        self._theme = theme if theme is None or isinstance(theme, ThemeWords) else ThemeWords(theme)
        self._rulings = rulings or {}
        self._reader = reader
        self._sources: dict[tuple[str, range], PuzzleSource] = {}
        self._written: Sequence[ListedWord] = ()  # These are its own entries as they were written, if it is short.
        self._practice: TeacherList | None = None  # This is a teacher's theme, with its phrases and capitals.
        self._language_was_detected = False
        self.language = wordlist if isinstance(wordlist, str) else wordlist.language if wordlist else ENGLISH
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
        tab: str | int | None = None,
        read_as: str | None = None,
        encoding: str | None = None,
    ) -> "Dictionary":
        """Return the words of a file. As a theme, it also gives a worksheet the file's phrases and capitals."""
        from bot.wordlists.questions import ReadOptions
        from bot.wordlists.wordlist import read_list  # The bundled list starts faster without the readers.

        with Path(path).open("rb") as file:
            content = file.read(limits.MAX_FILE_BYTES + 1)
        asked = (encoding, tab, read_as, column, clue_column)
        options, name = ReadOptions(*("" if each is None else str(each).strip() for each in asked)), Path(path).name
        words = cls(read_list(content, name, skip_capitalised=skip_capitalised, **options.given()))
        if len(words) <= limits.MAX_THEME_WORDS and not skip_capitalised:
            from bot.worksheets.list_file import with_phrases

            words._written = with_phrases(words.wordlist, content, name, options).entries
        return words

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Dictionary":
        """Return a dictionary of these words, and refuse anything among them that is not a word."""
        from bot.wordlists.wordlist import read_list

        listed = [unwrap(word) for word in words if Alphabet().read(word)]
        found = cls(read_list(json.dumps(listed, ensure_ascii=False).encode(), "words.json"))
        found._written = list(map(ListedWord, listed)) if len(found) <= limits.MAX_THEME_WORDS else ()
        return found

    @classmethod
    def for_language(cls, code: str) -> "Dictionary":
        """Return a language's words. They are gathered only when they are needed, which takes a few seconds."""
        from bot.wordlists.languages import find_language

        return cls(ENGLISH if re.fullmatch(r"(?i)\s*(en([-_]\w+)?|english)\s*", code) else find_language(code))

    def with_theme(self, theme: "str | Dictionary | Iterable[ListedWord]") -> "Dictionary":
        """Return a copy with a theme laid over it: a bundled one, another dictionary's words, or a teacher's entries.

        Over the bundled list, a theme in another language brings that language's words with it.
        """
        if isinstance(theme, str):
            if theme.lower() not in bundled.theme_names():
                names = ", ".join(bundled.theme_names())
                raise TerminalRefusal(f"There is no theme called {theme}. Choose from: {names}.")
            return self._copy(_theme=bundled_theme(theme.lower(), self.language), _practice=None)
        entries = theme._entries() if isinstance(theme, Dictionary) else list(theme)
        chosen = None if self._chosen is None else self.language
        words = self._for_theme_in(language_of((entry.text for entry in entries), likely=chosen))
        practice = read_entries(entries, words.language)
        single = ThemeWords({word: clue for word, clue in practice.clues.items() if is_word(word)})
        # A teacher who explains another language's words in English has a class of learners.
        is_for_learners = words.language not in (ENGLISH, None) and language_of(practice.clues.values()) == ENGLISH
        reader = self._reader or (ENGLISH if is_for_learners else None)
        return words._copy(_theme=single, _practice=practice, _reader=reader)

    def with_clues(self, language: str) -> "Dictionary":
        """Return a copy whose clues are in the words' own language or, with `"en"`, are English meanings."""
        language = next(
            (code for code, name in NAMES.items() if str(name.spoken).lower() == language.lower()), language
        )
        if language.lower() not in (ENGLISH, self.language):
            raise TerminalRefusal(f"There are no clues in {language} for these words. Use en, or their own language.")
        return self._copy(_reader=language.lower())

    @cached_property
    def _list(self) -> "WordList | None":
        """Return the word list, or None for the bundled one."""
        if not isinstance(self._chosen, str):
            return self._chosen
        from bot.wordlists.languages import wordlist_for

        return wordlist_for(self._chosen)

    @cached_property
    def wordlist(self) -> "WordList":
        from bot.wordlists.wordlist import bundled_list

        return self._list or bundled_list()

    @property
    def only_length(self) -> int | None:
        """Return the length of the list's words if they all have the same one, or else None."""
        return next(iter(self._list.words)) if self._list and len(self._list.words) == 1 else None

    @property
    def has_clues(self) -> bool:
        """Return whether the list itself has any, whatever its theme has."""
        return bundled.has_clues(self.language) or bool(self._own_clues())

    def __contains__(self, word: object) -> bool:
        word = self.alphabet.lower(str(word))
        return is_word(word) and word in self.source(len(word)).graph

    def __iter__(self) -> Iterator[str]:
        """Yield the words, the shortest first. A theme's new words come last."""
        listed = (word for words in self.wordlist.words.values() for word in words.tolist())
        return iter(dict.fromkeys(chain(listed, self._theme.clues))) if self._theme else listed

    def __len__(self) -> int:
        return sum(1 for _ in self) if self._theme else sum(map(len, self.wordlist.words.values()))

    def source(self, length: int, rules: str = CLASSIC.name) -> PuzzleSource:
        """Return the graph, clues and puzzles behind a game that starts at this length."""
        return self._source(length, find_rule(rules))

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
        """Return a worksheet's ladders. There are fewer than `count` where the list makes no more."""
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
        letters: str | None = None,
        bank: bool | None = None,
        may_show: Callable[[Route], bool] = lambda _route: True,
    ) -> Worksheet:
        """Return a worksheet, with no word twice. It practises any theme's words, by default under `parts`.

        `letters` is `"lower"` or `"upper"`, and `bank` prints a word bank. Both follow the age unless they are given.
        """
        rule = find_rule(rules or (PARTS if self._theme and self.has_clues else CLASSIC).name, clued=True)
        if rule.needs_clues and not self.has_clues:
            raise NoClues
        if count is not None:
            check_sheet_size(count)
        if length is not None:
            check_length(length, rule)
        own = self._teacher_list()
        listed = dict.fromkeys(word for word in own.clues if self._rulings.get(word, True)).keys()
        age = age_for(listed, self.language) if age is None else check_age(age)
        variety = variety_of(listed, self.language)
        wanted, unwanted = find_difficulty(difficulty), unwanted_rungs(listed, variety, self.language)
        asked = SheetRequest(
            count, length, wanted, rule, age, Random(seed), may_show, variety, unwanted, self._is_for_learners
        )
        if self._theme:
            clues, source_for = self._sheet_clues(own.clues), partial(self.practice_source, rule)
            sheet = practice_sheet(asked, listed, clues, source_for, is_bundled=self._theme.is_bundled)
        else:
            lengths = self._lengths_to_try(length, rule, asked.rng, has_age=True)
            sheet = plain_sheet(asked, count or USUAL_LADDERS, lengths, lambda each: self._source(each, rule))
        return replace(
            self._finished(sheet, own, letters, bank),
            blocked=tuple(word for word in own.clues if word not in listed and not sheet.is_bundled_theme),
            notes=(*[Note.LANGUAGE_DETECTED] * self._language_was_detected, *sheet.notes),
        )

    def read_worksheet(
        self, text: str | bytes, difficulty: str | None = None, *, letters: str | None = None, bank: bool | None = None
    ) -> Worksheet:
        """Return the worksheet in an edited sheet file. Each step is checked, and missing clues are supplied.

        The options that the file names are kept, unless they are given here.
        """
        if len(text) > ladder_text.MAX_BYTES:
            raise Refusal(_("That file is too big to be a worksheet's ladders. Send the text file that came with one."))
        file = split_sheet(text if isinstance(text, str) else _decoded(text))
        words = self._for_theme_in(file.options.get("language"))
        words = words._copy(_reader=file.options.get("instructions", self._reader))
        own = read_entries([*file.options.get("words", ()), *file.last_exercise], words.language)
        clues = words._sheet_clues(
            own.clues | {word: clue for word, clue in words._teacher_list().clues.items() if clue}
        )
        blocked = {word for word, is_allowed in self._rulings.items() if not is_allowed}
        sheet = sheet_from(file, words.alphabet, own, clues, lambda word: word in words, blocked)
        sheet = replace(sheet, difficulty=find_difficulty(difficulty)) if difficulty else sheet
        bank = file.options.get("bank") if bank is None else bank
        return words._finished(sheet, own, letters or file.options.get("letters"), bank)

    def practice_source(self, rule: MoveRule, excluded: Tag) -> PuzzleSource:
        """Return the theme's words, and all that may be rungs between them, as one small graph."""
        themed = [*(self._theme.clues if self._theme else ())]
        lengths = sorted({length for word in themed for length in rule.lengths(len(word))})
        clues = self._clues(span := range(min(lengths, default=2), max(lengths, default=2) + 1))
        clued, wanted = clues.words(), np.array(themed, str)

        def rungs(length: int) -> Lexicon:
            lexicon = self._lexicon_of_rungs(length)
            has_clue = among(lexicon.words, clued) | (not clues.covers_list)
            is_rung = has_clue & ~lexicon.having(excluded) & (length > MIN_LETTERS)
            return lexicon.only(is_rung | among(lexicon.words, wanted))

        return self._amended(Graph(Lexicon.merged(list(map(rungs, lengths or span))), rule, lengths=span), clues)

    def hardest(self, length: int | None = None, *, rules: str = CLASSIC.name, everyday: bool = False) -> Farthest:
        """Return the pairs that are farthest apart: among the words in play at one length, or at any."""
        graphs = dict.fromkeys(
            self.source(each, rules).graph for each in ([length] if length else self._lengths(rules))
        )
        found = [farthest(graph.only(~graph.rare) if everyday else graph) for graph in graphs]
        steps = max((each.steps for each in found), default=0)
        return Farthest(steps, [pair for each in found if each.steps == steps for pair in each.pairs])

    def define(self, word: str) -> Meaning:
        word = self.alphabet.read(word)
        return meaning_of(self.source(len(word)), word)

    def _copy(self, **changes: object) -> "Dictionary":
        other = copy(self)
        vars(other).update(changes, _sources={})
        return other

    def _entries(self) -> Sequence[ListedWord]:
        """Return this dictionary's words and clues, as a list to practise."""
        check_list_size(len(self))
        ordered = dict.fromkeys([*self.wordlist.first_words, *self])
        return self._written or [ListedWord(word, self.wordlist.clues.get(word, "")) for word in ordered]

    def _for_theme_in(self, language: str | None) -> "Dictionary":
        """Return the words to lay a theme in this language over. Only a list that nobody chose makes way."""
        if language is None or self.language in (None, language):
            return self
        if self._chosen is not None:
            raise OtherLanguage(language)
        return Dictionary(language, None, self._rulings, self._reader)._copy(_language_was_detected=True)

    def _teacher_list(self) -> TeacherList:
        return self._practice or TeacherList(dict(self._theme.clues if self._theme else {}), {}, {})

    def _sheet_clues(self, own: Mapping[str, str]) -> ClueBook:
        """Return the clues of words of any length, with the teacher's before the list's and Morph's."""
        book = self._clues(range(MIN_LETTERS, MAX_LETTERS + 1)).for_readers_of(self._reader or str(self.language))
        book = replace(book, own=({word: clue for word, clue in own.items() if clue}, *book.own))
        return replace(book, derived=word_sums(own, book) if self.language == ENGLISH else {})

    @property
    def _is_for_learners(self) -> bool:
        return self._reader == ENGLISH and self.language not in (ENGLISH, None)

    def _finished(self, sheet: Worksheet, own: TeacherList, letters: str | None, bank: bool | None) -> Worksheet:
        """Return the sheet with its languages, its capitals and articles, and its options for printing."""
        sheet = replace(
            sheet,
            language=self.language,
            spoken=nearest_spoken(self._reader or self.language or ENGLISH),
            letters=find_letters(letters) if letters else Letters.for_age(sheet.age),
            bank=(self._is_for_learners or sheet.age <= OLDEST_BEGINNER) if bank is None else bank,
        )
        return with_spellings(sheet, own)

    def _own_clues(self) -> Mapping[str, str] | None:
        return None if self._chosen is None or isinstance(self._chosen, str) else self._chosen.clues or None

    def _lexicon_of_rungs(self, length: int) -> Lexicon:
        """Return the words of this length that may be rungs. A language's rungs are all in its vocabulary."""
        if isinstance(self._chosen, str) and (vocabulary := bundled.vocabulary(self._chosen)):
            from bot.wordlists.tagging import tagged

            words = word_array(vocabulary, length)
            return tagged(words, self._chosen, everyday=words)
        return (self._list or bundled).lexicon(length)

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

    def _clues(self, lengths: range) -> ClueBook:
        book = clue_book(self.language, lengths, self._own_clues())
        if self._theme and len(lengths) > 1 and isinstance(book.written, ClueTable):
            return replace(book, written=book.written.as_dict())
        return book

    def _source(self, length: int, rule: MoveRule) -> PuzzleSource:
        key = rule.name, (lengths := rule.lengths(check_length(length, rule)))
        if key not in self._sources:
            clues = self._clues(lengths)
            graph = indexed(map((self._list or bundled).lexicon, lengths), rule, clues)
            self._sources[key] = self._amended(graph, clues)
        return self._sources[key]

    def _amended(self, graph: Graph, clues: ClueBook) -> PuzzleSource:
        added, removed = ([word for word, ruling in self._rulings.items() if ruling is kind] for kind in (True, False))
        source = themed_source(graph, clues, self._theme, added, removed)
        return source.for_readers_of(self._reader) if self._reader else source

    def _lengths_to_try(self, length: int | None, rule: MoveRule, rng: Random, *, has_age: bool) -> list[int]:
        """Return the lengths to try, the nearest first. Another than the one asked for is tried only to suit an age."""
        if self._theme and not length:
            return [each for each in theme_lengths(self._theme.clues, rng) if each in rule.lengths(each)]
        if length and not (
            has_age and (rule.needs_clues or self._source(length, rule).puzzles(length, Limits(NEVER_CHOSEN)))
        ):
            return [length]
        held = self._list.words if self._list else range(MIN_LETTERS, _LONGEST_PUZZLE + 1)
        aim = (length or _USUAL_LENGTH + 0.2) - 0.1
        return sorted({*filter(None, [length]), *(n for n in held if n in rule.lengths(n))}, key=lambda n: abs(n - aim))


def make_sheet(
    words: Iterable[str | tuple[str, str] | ListedWord],
    options: SheetOptions = _USUAL_OPTIONS,
    seed: int | None = None,
    *,
    may_show: Callable[[Route], bool] = lambda _route: True,
) -> Worksheet:
    """Return a worksheet that has every one of these words and phrases. Each may come with a clue.

    >>> sheet = make_sheet(["rain", "train", ("ice cream", "Cold and sweet")], seed=1)
    >>> sheet.practised, sheet.extras
    (('rain', 'train'), ('ice cream',))
    """
    title = checked_title(options.title)
    entries = [
        each if isinstance(each, ListedWord) else ListedWord(each) if isinstance(each, str) else ListedWord(*each)
        for each in words
    ]
    if not any(entry.text.strip() for entry in entries):
        raise Refusal(_("There are no words to practise. Write one word on each line."))
    chosen = (Dictionary.for_language(options.language) if options.language else Dictionary()).with_theme(entries)
    sheet = (chosen.with_clues(options.clues) if options.clues else chosen).worksheet(
        options.count,
        difficulty=options.difficulty,
        rules=options.rules,
        seed=seed,
        age=age_in(title, chosen.language) if options.age is None else options.age,
        letters=options.letters,
        bank=options.bank,
        may_show=may_show,
    )
    return replace(sheet, title=title)


def _decoded(content: bytes) -> str:
    from bot.wordlists.decoding import encoding_of, text_blocks  # The bundled list starts faster without the readers.

    return "".join(text_blocks(content, encoding_of(content)))
