"""Worksheets are chosen and printed in the worker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from bot.api import Dictionary
from bot.game.model import Actor, Theme
from bot.game.places import Place
from bot.game.requests import Request
from bot.game.spoilers import Secret, shows_none_of
from bot.service.games.spoilers import Spoilers
from bot.service.jobs import JobQueue
from bot.service.rate_limits import HeavyWorkLimit
from bot.service.words.options import GameOptions, PuzzleChoices
from bot.service.words.snapshot import Snapshot
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import Tell
from bot.service.worker import Progress
from bot.sources import ThemeWords
from bot.store import lists
from bot.store.database import Database
from bot.wordlists.questions import ReadOptions
from bot.words.limits import BadList
from bot.words.puzzles.ladder_text import BadLadders
from bot.words.puzzles.worksheets import ListedWord, Worksheet, check_sheet_size, find_letters
from bot.worksheets.headings import age_in
from bot.worksheets.languages import OtherLanguage

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SheetOrder:
    """An order holds what was asked for. Its `text` is an edited sheet file, or else a list of words to practise."""

    asked: Request
    count: int | None = None
    letters: str | None = None
    bank: bool | None = None
    text: bytes | None = None


@dataclass(frozen=True, slots=True)
class Printed(Generic[T]):
    sheet: Worksheet
    files: T
    theme: Theme | None
    not_scoring: bool = False  # The sheet shows the way in a live game, in which its asker now scores no more.
    was_list: bool = False  # The file held words to practise, and not ladders.


@dataclass(frozen=True, slots=True)
class _Job(Generic[T]):
    words: Snapshot
    entries: list[ListedWord]  # These are a loaded theme's. A bundled theme is in the snapshot.
    wanted: PuzzleChoices
    order: SheetOrder
    secrets: list[Secret]
    seed: int
    printer: Callable[[Worksheet], T]

    def __call__(self, tell: Tell) -> Printed[T]:
        order, wanted, asked = self.order, self.wanted, self.wanted.asked
        if order.text is None:
            length, rules = (asked.length, asked.rules) if wanted.theme else (wanted.lengths[0], wanted.rule.name)
            sheet = self._choose(self.entries, length, rules, wanted.age)
            return Printed(sheet, self.printer(sheet), wanted.theme)
        try:
            words = self.words.dictionary()
            sheet = words.read_worksheet(order.text, asked.difficulty, letters=order.letters, bank=order.bank)
        except BadLadders as error:
            sheet = self._from_list(order.text, error)
            return Printed(sheet, self.printer(sheet), None, was_list=True)
        return Printed(sheet, self.printer(sheet), wanted.theme)

    def _from_list(self, text: bytes, error: BadLadders) -> Worksheet:
        """Return a sheet that practises a file's words, if it is plainly a list. Otherwise raise the error."""
        from bot.worksheets.list_file import read_list_file  # Only the worker needs the readers in its memory.

        if not error.is_plain_list:
            raise error
        try:
            file = read_list_file(text, "", ReadOptions())
        except BadList:
            raise error from None
        age = self.wanted.age or age_in(file.title, self.words.dictionary().language)
        return replace(self._choose(file.entries, None, None, age), title=file.title)

    def _choose(self, entries: list[ListedWord], length: int | None, rules: str | None, age: int | None) -> Worksheet:
        """Return a sheet of new ladders. The language of a teacher's entries wins over that of the channel's list."""
        words, order = self.words.dictionary(), self.order
        try:
            words = words.with_theme(entries) if entries else words
        except OtherLanguage:
            words = Dictionary(None, None, self.words.rulings, self.words.reader).with_theme(entries)
        return words.worksheet(
            order.count,
            length,
            self.wanted.difficulty,
            rules=rules,
            age=age,
            seed=self.seed,
            letters=order.letters,
            bank=order.bank,
            may_show=partial(shows_none_of, self.secrets),
        )


class Worksheets:
    def __init__(
        self,
        db: Database,
        sources: SourceCache,
        options: GameOptions,
        spoilers: Spoilers,
        jobs: JobQueue,
        heavy_work: HeavyWorkLimit,
    ) -> None:
        self._db = db
        self._sources = sources
        self._options = options
        self._spoilers = spoilers
        self._jobs = jobs
        self._heavy_work = heavy_work

    async def make(
        self, actor: Actor, order: SheetOrder, printer: Callable[[Theme | None, Worksheet], T], progress: Progress
    ) -> Printed[T]:
        """Return the sheet that was ordered, with whatever the `printer` makes of it. Both run in the worker."""
        self._heavy_work.take(actor)
        if order.count is not None:
            check_sheet_size(order.count)
        if order.letters:
            find_letters(order.letters)
        wanted = await self._options.wanted(actor, order.asked, clued=True, any_language=True)
        theme, entries = None, []
        if order.text is not None:
            theme = await self._every_theme(actor.place)
        elif wanted.theme and wanted.theme.version_id:
            entries = await self._entries(wanted.theme)
        elif wanted.theme:
            theme = await self._sources.theme_words(wanted.theme, wanted.version_id)
        words = await Snapshot.of(self._db, self._sources, actor, wanted.version_id, theme)
        secrets, seed = await self._spoilers.secrets(actor), self._options.new_rng().getrandbits(32)
        job = _Job(words, entries, wanted, order, secrets, seed, partial(printer, wanted.theme))
        printed = await self._jobs.run(actor, job, progress)
        routes = [ladder.route for ladder in printed.sheet.ladders] if order.text is None or printed.was_list else []
        return replace(printed, not_scoring=await self._spoilers.stop_scoring_for(actor, routes, printed.sheet.rule))

    async def _entries(self, theme: Theme) -> list[ListedWord]:
        """Return a loaded theme's entries. Those that were kept as written come first, and a repeat counts once."""
        written = (await self._sources.report(theme.version_id)).sample
        words = (await self._sources.theme_words(theme, None)).clues
        return [ListedWord(text, words.get(text) or clue) for text, clue in (*written, *words.items())]

    async def _every_theme(self, place: Place) -> ThemeWords:
        """Return the words of all a server's themes, since a sheet that comes back edited may hold any of them."""
        clues: dict[str, str] = {}
        for theme in (await lists.themes(self._db, place.id)).values():
            clues |= (await self._sources.theme_words(theme, None)).clues
        return ThemeWords(clues)
