"""The worker runs these jobs, which read a teacher's list and choose its ladders."""

from collections.abc import Callable, Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePath

from bot.api import make_sheet
from bot.game.spoilers import Secret, shows_none_of
from bot.messages import ENGLISH, Text, _
from bot.refusal import Refusal
from bot.wordlists.languages.codes import NAMES
from bot.wordlists.questions import ReadOptions
from bot.wordlists.wordlist import WordList
from bot.words.arrays import Route
from bot.words.puzzles.worksheets import MAX_TITLE, ListTooLong, Worksheet
from bot.worksheets.drafts import Draft, Recipe, TooManyWords
from bot.worksheets.languages import OtherLanguage, fits_no_worse

Tell = Callable[[Text], object]
Printer = Callable[[Sequence[str], Worksheet, Tell], Sized]  # It is given the fonts. What it returns knows its bytes.

_TRIES_FOR_OTHER_LADDERS = 5


@dataclass(frozen=True, slots=True)
class Source:
    """A source is a file or a pasted text, with the options that say how to read it."""

    content: bytes
    filename: str = ""
    options: ReadOptions = field(default_factory=ReadOptions)
    found: WordList | None = None  # Once the source has been read, this has its columns and what was left out.


@dataclass(frozen=True, slots=True)
class Made:
    draft: Draft
    printed: Sized | None
    source: Source | None


@dataclass(frozen=True, slots=True)
class SheetJob:
    """With a `source`, its words are added to the recipe. The ladders differ from those in `unlike` if they can."""

    recipe: Recipe
    source: Source | None
    unlike: frozenset[Route] | None
    secrets: list[Secret]
    printer: Callable[[Worksheet, Tell], Sized]
    teachers_language: str  # A new list that could be in several languages is taken to be in this one.

    def __call__(self, tell: Tell) -> Made:
        recipe, source, printed = self.recipe, self.source, None
        if source:
            tell(_("Reading your words."))
            recipe, source = _read(recipe, source)
            recipe = _in_language_if_it_fits(recipe, self.teachers_language)
        recipe.check_size()
        tell(_("Choosing the ladders."))
        for seed in range(recipe.seed, recipe.seed + _TRIES_FOR_OTHER_LADDERS):
            draft = self._draft(replace(recipe, seed=seed))
            if routes_of(draft) != self.unlike:
                break
        with suppress(Refusal):  # A sheet that cannot be printed still has its class page, and its preview says why.
            printed = self.printer(draft.sheet, tell)
        return Made(draft, printed, source)

    def _draft(self, recipe: Recipe) -> Draft:
        entries, may_show = [row.entry for row in recipe.rows], partial(shows_none_of, self.secrets)
        try:
            return Draft.of(recipe, make_sheet(entries, recipe.options, recipe.seed, may_show=may_show))
        except OtherLanguage as other:
            reason = _(
                "Most of these words are in {language}. Choose that language, or change the words.",
                language=NAMES[other.language].spoken,
            )
            raise Refusal(reason) from None


def routes_of(draft: Draft) -> frozenset[Route]:
    return frozenset(ladder.route for ladder in draft.sheet.ladders)


def _read(recipe: Recipe, source: Source) -> tuple[Recipe, Source]:
    """Return the recipe with the source's words. Its title is the list's heading, or else the name of the file."""
    from bot.worksheets.list_file import read_list_file  # Only the worker needs the readers in its memory.

    try:
        file = read_list_file(source.content, source.filename, source.options)
    except ListTooLong:
        raise TooManyWords from None
    title = recipe.options.title or file.title or PurePath(source.filename).stem[:MAX_TITLE]
    recipe = replace(recipe, options=replace(recipe.options, title=title))
    return recipe.adding(file.entries), replace(source, found=file.wordlist)


def _in_language_if_it_fits(recipe: Recipe, language: str) -> Recipe:
    """Return the recipe with this language chosen, if it has none. English needs no help, since it wins every tie."""
    texts = (row.entry.text for row in recipe.rows)
    if recipe.options.language or language == ENGLISH or not fits_no_worse(texts, language):
        return recipe
    return replace(recipe, options=replace(recipe.options, language=language))
