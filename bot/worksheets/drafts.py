"""A draft is a teacher's list as she works on it: her words and options, and the sheet that was made of them.

Drafts are stored as JSON. A new field, here or in a worksheet, needs a default, so that older drafts still open.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.messages import _
from bot.refusal import Refusal
from bot.words.puzzles.worksheets import (
    MAX_EXTRAS,
    ListedWord,
    SheetOptions,
    Worksheet,
    checked_clue,
    checked_title,
    find_letters,
)
from bot.words.spelling import is_word
from bot.worksheets.teacher_list import with_article, word_of

MAX_WORDS = MAX_EXTRAS  # The last exercise can take a whole list, so no word is ever left off.
_MOST_RUNG_CLUES = 200
_PRINT_OPTIONS = ("title", "letters", "bank")  # A change to any other option needs new ladders.


class TooManyWords(Refusal):
    def __init__(self) -> None:
        super().__init__(_("A list can have {most} words. Split this one into shorter lists.", most=MAX_WORDS))


@dataclass(frozen=True, slots=True)
class Row:
    """A row of the table keeps its number when its word is changed."""

    number: int
    entry: ListedWord
    word: str = ""  # The sheet holds the entry in this form. It is filled in when the ladders are chosen.


@dataclass(frozen=True, slots=True)
class Recipe:
    """A recipe is all that the teacher has given."""

    rows: tuple[Row, ...]
    options: SheetOptions
    seed: int
    rung_clues: dict[str, str] = field(default_factory=dict)  # She wrote these for words that Morph added.

    def adding(self, entries: Iterable[ListedWord]) -> "Recipe":
        first = max((row.number for row in self.rows), default=0) + 1
        return replace(self, rows=(*self.rows, *(Row(*each) for each in enumerate(entries, first))))

    def check_size(self) -> None:
        if not self.rows:
            raise Refusal(_("A sheet needs at least one word. Add another before you take this one out."))
        if len({row.entry.text.lower() for row in self.rows}) > MAX_WORDS:
            raise TooManyWords


@dataclass(frozen=True, slots=True)
class Edits:
    """These are the values in a teacher's form. One that is the same as what she was shown changes nothing."""

    words: Mapping[int, str] = field(default_factory=dict)  # An empty word takes its row out.
    clues: Mapping[int, str] = field(default_factory=dict)  # An empty clue gives way to Morph's.
    rung_clues: Mapping[str, str] = field(default_factory=dict)
    added: Sequence[ListedWord] = ()
    options: Mapping[str, Any] = field(default_factory=dict)  # The keys are fields of `SheetOptions`.


@dataclass(frozen=True, slots=True)
class Draft:
    recipe: Recipe
    sheet: Worksheet
    usual_clues: dict[str, str]  # These are Morph's clues for the answers to which the list gave none.

    @classmethod
    def of(cls, recipe: Recipe, sheet: Worksheet) -> "Draft":
        """Return the draft of a sheet that has just been made from a recipe. Rows with the same word become one."""
        rows: dict[str, Row] = {}
        for row in recipe.rows:
            first = rows.setdefault(word := word_of(row.entry.text, sheet.language), replace(row, word=word))
            rows[word] = replace(first, entry=replace(first.entry, clue=first.entry.clue or row.entry.clue))
        answers = [pair for each in sheet.ladders for pair in zip(each.route[1:], each.clues[1:], strict=True)]
        answers += [(each.word, each.clue) for each in sheet.last_exercise]
        usual = {word: clue for word, clue in answers if not (word in rows and rows[word].entry.clue)}
        for word in (recipe.rung_clues.keys() & usual.keys()) - rows.keys():
            sheet = sheet.with_clue(word, recipe.rung_clues[word])
        return cls(replace(recipe, rows=tuple(rows.values())), sheet, usual)

    @property
    def name(self) -> str:
        """Return the title, or else the first words."""
        return self.sheet.title or ", ".join(map(self.text_of, self.recipe.rows[:4]))

    @property
    def options(self) -> SheetOptions:
        """Return the options as the sheet has them, with those that Morph worked out."""
        sheet = self.sheet
        return replace(
            self.recipe.options,
            language=sheet.language,
            clues=sheet.spoken,
            age=sheet.age,
            letters=sheet.letters,
            bank=sheet.bank,
        )

    def text_of(self, row: Row) -> str:
        return with_article(row.entry, self.sheet.language)

    def clue_of(self, row: Row) -> str:
        return row.entry.clue or self.usual_clues.get(row.word, "")

    def rung_clue(self, word: str) -> str:
        return self.recipe.rung_clues.get(word) or self.usual_clues.get(word, "")

    def edited(self, edits: Edits) -> "Draft | Recipe":
        """Return the draft with the same ladders or, if the edits need other ladders, the recipe for those."""
        changed = {name: value for name, value in edits.options.items() if value != getattr(self.options, name)}
        options = replace(self.recipe.options, **changed)
        options = replace(options, title=checked_title(options.title))
        if "language" in changed:
            options = replace(options, clues=None)
        rows = tuple(filter(None, (self._edited_row(row, edits) for row in self.recipe.rows)))
        recipe = Recipe(rows, options, self.recipe.seed, self._edited_rung_clues(edits)).adding(edits.added)
        recipe.check_size()
        has_same_words = [row.word for row in recipe.rows] == [row.word for row in self.recipe.rows]
        if not has_same_words or changed.keys() - _PRINT_OPTIONS:
            return recipe
        sheet = replace(
            self.sheet,
            title=options.title,
            letters=find_letters(options.letters or self.sheet.letters),
            bank=self.sheet.bank if options.bank is None else options.bank,
        )
        before, after = self._own_clues(self.recipe), self._own_clues(recipe)
        for word in (word for word in after if after[word] != before[word]):
            if not (after[word] or word in self.usual_clues):
                return recipe  # Morph's own clue for this word has never been looked up.
            sheet = sheet.with_clue(word, after[word] or self.usual_clues[word])
        return Draft(recipe, sheet, self.usual_clues)

    def _own_clues(self, recipe: Recipe) -> dict[str, str]:
        """Return every answer on the sheet, with the clue that a recipe has for it."""
        rungs = {word: recipe.rung_clues.get(word, "") for word in self.usual_clues}
        return rungs | {row.word: row.entry.clue for row in recipe.rows}

    def _edited_row(self, row: Row, edits: Edits) -> Row | None:
        if not (text := " ".join(edits.words.get(row.number, self.text_of(row)).split())):
            return None
        clue = checked_clue(edits.clues.get(row.number, row.entry.clue))
        clue = row.entry.clue if clue == self.clue_of(row) else clue
        if text != self.text_of(row):
            return Row(row.number, ListedWord(text, clue))
        return replace(row, entry=replace(row.entry, clue=clue))

    def _edited_rung_clues(self, edits: Edits) -> dict[str, str]:
        typed = {word: checked_clue(clue) for word, clue in edits.rung_clues.items() if is_word(word)}
        clues = self.recipe.rung_clues | {word: clue for word, clue in typed.items() if clue != self.rung_clue(word)}
        kept = {word: clue for word, clue in clues.items() if clue}
        # Clues for words that have left the sheet are kept in case those come back, but not without end.
        absent = [word for word in kept if word not in self.usual_clues]
        forgotten = set(absent[:-_MOST_RUNG_CLUES])
        return {word: clue for word, clue in kept.items() if word not in forgotten}
