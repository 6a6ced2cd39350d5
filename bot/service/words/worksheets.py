"""Worksheets, which are chosen and printed in the worker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from bot.game.model import Actor, Theme
from bot.game.places import Place
from bot.game.requests import Request
from bot.game.spoilers import Secret
from bot.service.games.spoilers import Spoilers
from bot.service.jobs import JobQueue
from bot.service.rate_limits import HeavyWork
from bot.service.words.options import GameOptions, Wanted
from bot.service.words.snapshot import Snapshot
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import Tell
from bot.service.worker import Progress
from bot.sources import ThemeWords
from bot.store import lists
from bot.store.database import Database
from bot.words.arrays import Route
from bot.words.puzzles.worksheets import Worksheet, check_sheet_size
from bot.words.spelling import Alphabet

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Printed(Generic[T]):
    sheet: Worksheet
    files: T
    not_scoring: bool = False  # it shows the way in a live game, where its asker now scores no more


@dataclass(frozen=True, slots=True)
class _Job(Generic[T]):
    words: Snapshot
    wanted: Wanted
    count: int | None
    text: bytes | None  # ladders that are written already
    secrets: list[Secret]
    seed: int
    printer: Callable[[Worksheet, Alphabet], T]

    def __call__(self, tell: Tell) -> Printed[T]:
        words, wanted, asked = self.words.dictionary(), self.wanted, self.wanted.asked
        if self.text is not None:
            sheet = words.read_worksheet(self.text, wanted.difficulty)
        else:
            length, rules = (asked.length, asked.rules) if wanted.theme else (wanted.lengths[0], wanted.rule.name)
            sheet = words.worksheet(
                self.count,
                length,
                wanted.difficulty,
                rules=rules,
                age=wanted.age,
                seed=self.seed,
                may_show=self._may_show,
            )
        return Printed(sheet, self.printer(sheet, words.alphabet))

    def _may_show(self, route: Route) -> bool:
        return not any(secret.is_shown_by((route[0], route[-1]), secret.rule) for secret in self.secrets)


class Worksheets:
    def __init__(
        self,
        db: Database,
        sources: SourceCache,
        options: GameOptions,
        spoilers: Spoilers,
        jobs: JobQueue,
        heavy_work: HeavyWork,
    ) -> None:
        self._db = db
        self._sources = sources
        self._options = options
        self._spoilers = spoilers
        self._jobs = jobs
        self._heavy_work = heavy_work

    async def make(
        self,
        actor: Actor,
        count: int | None,
        asked: Request,
        text: bytes | None,
        printer: Callable[[Theme | None, Worksheet, Alphabet], T],
        progress: Progress,
    ) -> Printed[T]:
        """Of the ladders in `text`, or else of ones that Morph chooses. The `printer` runs in the worker too."""
        self._heavy_work.take(actor)
        if count is not None:
            check_sheet_size(count)
        wanted = await self._options.wanted(actor, asked, clued=True)
        if text is None:
            theme = await self._sources.theme_words(wanted.theme, wanted.version_id) if wanted.theme else None
        else:
            theme = await self._every_theme(actor.place)
        words = await Snapshot.of(self._db, self._sources, actor, wanted.version_id, theme)
        secrets, seed = await self._spoilers.secrets(actor), self._options.new_rng().getrandbits(32)
        job = _Job(words, wanted, count, text, secrets, seed, partial(printer, wanted.theme))
        printed = await self._jobs.run(actor, job, progress)
        routes = [ladder.route for ladder in printed.sheet.ladders] if text is None else []
        return replace(printed, not_scoring=await self._spoilers.stop_scoring_for(actor, routes, printed.sheet.rule))

    async def _every_theme(self, place: Place) -> ThemeWords:
        """A sheet that comes back edited may hold any theme's words."""
        clues: dict[str, str] = {}
        for theme in (await lists.themes(self._db, place.id)).values():
            clues |= (await self._sources.theme_words(theme, None)).clues
        return ThemeWords(clues)
