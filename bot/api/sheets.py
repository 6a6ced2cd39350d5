"""This part of a dictionary makes worksheets."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from bot import bundled
from bot.api.words import Words
from bot.game.refusals import NoClues
from bot.game.requests import check_length, find_difficulty
from bot.messages import ENGLISH, _, nearest_spoken
from bot.refusal import Refusal
from bot.words.ages import check_age
from bot.words.arrays import Route, among, word_array
from bot.words.graph.index import Graph
from bot.words.moves import CLASSIC, PARTS, MoveRule, find_rule
from bot.words.puzzles import ladder_text
from bot.words.puzzles.clues import ClueBook, CluedLadder
from bot.words.puzzles.source import PuzzleSource
from bot.words.puzzles.worksheets import (
    OLDEST_BEGINNER,
    USUAL_LADDERS,
    Letters,
    Note,
    Worksheet,
    check_sheet_size,
    find_letters,
)
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS
from bot.words.tags import Lexicon, Tag
from bot.worksheets.choosing import SheetRequest, age_for, plain_sheet, practice_sheet, unwanted_rungs
from bot.worksheets.sheet_file import sheet_from, split_sheet
from bot.worksheets.teacher_list import TeacherList, read_entries, with_spellings
from bot.worksheets.varieties import variety_of
from bot.worksheets.word_sums import word_sums


class SheetMaker(Words):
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

    def _lexicon_of_rungs(self, length: int) -> Lexicon:
        """Return the words of this length that may be rungs. A language's rungs are all in its vocabulary."""
        if isinstance(self._chosen, str) and (vocabulary := bundled.vocabulary(self._chosen)):
            from bot.wordlists.tagging import tagged

            words = word_array(vocabulary, length)
            return tagged(words, self._chosen, everyday=words)
        return (self._list or bundled).lexicon(length)


def _decoded(content: bytes) -> str:
    from bot.wordlists.decoding import encoding_of, text_blocks  # The bundled list starts faster without the readers.

    return "".join(text_blocks(content, encoding_of(content)))
