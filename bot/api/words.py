"""This module holds a dictionary's words: a list, with any theme and rulings laid over it."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Self

from bot import bundled
from bot.game.requests import check_length
from bot.messages import ENGLISH
from bot.refusal import TerminalRefusal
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
from bot.words.ages import NEVER_CHOSEN
from bot.words.graph.index import Graph
from bot.words.moves import CLASSIC, MoveRule, find_rule
from bot.words.puzzles.clues import ClueBook, ClueTable, Meaning
from bot.words.puzzles.source import Limits, PuzzleSource
from bot.words.puzzles.worksheets import (
    ListedWord,
    check_list_size,
)
from bot.words.spelling import MIN_LETTERS, Alphabet, is_word, unwrap
from bot.worksheets.languages import OtherLanguage, language_of
from bot.worksheets.teacher_list import TeacherList, read_entries
from bot.worksheets.word_sums import themed_source

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList

_USUAL_LENGTH = 4
_LONGEST_PUZZLE = 12  # The bundled list has no puzzle with more letters.


class Words:
    """These are the words in play. Each length is indexed when it is first needed."""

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
    def bundled(cls) -> Self:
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
    ) -> Self:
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
    def from_words(cls, words: Iterable[str]) -> Self:
        """Return a dictionary of these words, and refuse anything among them that is not a word."""
        from bot.wordlists.wordlist import read_list

        listed = [unwrap(word) for word in words if Alphabet().read(word)]
        found = cls(read_list(json.dumps(listed, ensure_ascii=False).encode(), "words.json"))
        found._written = list(map(ListedWord, listed)) if len(found) <= limits.MAX_THEME_WORDS else ()
        return found

    @classmethod
    def for_language(cls, code: str) -> Self:
        """Return a language's words. They are gathered only when they are needed, which takes a few seconds."""
        from bot.wordlists.languages import find_language

        return cls(ENGLISH if re.fullmatch(r"(?i)\s*(en([-_]\w+)?|english)\s*", code) else find_language(code))

    def with_theme(self, theme: "str | Words | Iterable[ListedWord]") -> Self:
        """Return a copy with a theme laid over it: a bundled one, another dictionary's words, or a teacher's entries.

        Over the bundled list, a theme in another language brings that language's words with it.
        """
        if isinstance(theme, str):
            if theme.lower() not in bundled.theme_names():
                names = ", ".join(bundled.theme_names())
                raise TerminalRefusal(f"There is no theme called {theme}. Choose from: {names}.")
            return self._copy(_theme=bundled_theme(theme.lower(), self.language), _practice=None)
        entries = theme._entries() if isinstance(theme, Words) else list(theme)
        chosen = None if self._chosen is None else self.language
        words = self._for_theme_in(language_of((entry.text for entry in entries), likely=chosen))
        practice = read_entries(entries, words.language)
        single = ThemeWords({word: clue for word, clue in practice.clues.items() if is_word(word)})
        # A teacher who explains another language's words in English has a class of learners.
        is_for_learners = words.language not in (ENGLISH, None) and language_of(practice.clues.values()) == ENGLISH
        reader = self._reader or (ENGLISH if is_for_learners else None)
        return words._copy(_theme=single, _practice=practice, _reader=reader)

    def with_clues(self, language: str) -> Self:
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

    def define(self, word: str) -> Meaning:
        word = self.alphabet.read(word)
        return meaning_of(self.source(len(word)), word)

    def _copy(self, **changes: object) -> Self:
        other = copy(self)
        vars(other).update(changes, _sources={})
        return other

    def _entries(self) -> Sequence[ListedWord]:
        """Return this dictionary's words and clues, as a list to practise."""
        check_list_size(len(self))
        ordered = dict.fromkeys([*self.wordlist.first_words, *self])
        return self._written or [ListedWord(word, self.wordlist.clues.get(word, "")) for word in ordered]

    def _for_theme_in(self, language: str | None) -> Self:
        """Return the words to lay a theme in this language over. A list that somebody chose is never replaced."""
        if language is None or self.language in (None, language):
            return self
        if self._chosen is not None:
            raise OtherLanguage(language)
        return type(self)(language, None, self._rulings, self._reader)._copy(_language_was_detected=True)

    def _own_clues(self) -> Mapping[str, str] | None:
        return None if self._chosen is None or isinstance(self._chosen, str) else self._chosen.clues or None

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
