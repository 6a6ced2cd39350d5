"""A teacher's lists on the page are made in the worker, and kept in her own place."""

import hashlib
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TypeVar

import msgspec

from bot.game.model import Actor
from bot.game.places import Direct, Guest, Player
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.service.events import Events, PlayerForgotten
from bot.service.games.spoilers import Spoilers
from bot.service.jobs import JobQueue
from bot.service.locks import Locks
from bot.service.page.sheet_jobs import Made, Printer, SheetJob, Source, Tell, routes_of
from bot.service.page.sheet_memory import SheetMemory
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.service.worker import Job
from bot.store import sheets
from bot.store.database import Database
from bot.store.sheets import SavedList
from bot.wordlists.questions import ReadOptions
from bot.words.arrays import Route
from bot.words.limits import MB
from bot.words.puzzles.worksheets import SheetOptions, Worksheet
from bot.worksheets.drafts import Draft, Edits, Recipe

__all__ = ["SavedList", "Sheets", "Source"]

T = TypeVar("T")
P = TypeVar("P", bound=Sized)

MAX_SOURCE_BYTES = MB
MAX_FOR_A_TEACHER = 100
MAX_STORED_BYTES = 200 * MB  # This is for all lists together.
_SOURCE = "source"
_EARLIER_SOURCE = "earlier source"  # Undo brings this one back, with its columns.

TOO_LARGE = _("A list can be 1 MB at most. Copy only its words, and paste those.")


class NoSuchList(Refusal):
    def __init__(self) -> None:
        reason = _("You have no list at this address. It may have been deleted, or made in another browser.")
        super().__init__(reason, "not_found")


@dataclass(frozen=True, slots=True)
class Changed:
    list_id: int
    has_no_other_ladders: bool = False
    not_scoring: bool = False  # The sheet shows the way in a live game, in which its owner now scores no more.


class Sheets:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        spoilers: Spoilers,
        jobs: JobQueue,
        events: Events,
        scheduler: Scheduler,
        fonts: Sequence[str],
        rng: Random,
    ) -> None:
        self._new_seed = partial(rng.getrandbits, 31)
        self._db = db
        self._servers = servers
        self._spoilers = spoilers
        self._jobs = jobs
        self._fonts = fonts
        self._changing = Locks()
        self._printing = Locks()
        self._progress: dict[int, Text] = {}
        self._memory = SheetMemory(scheduler)
        events.subscribe(PlayerForgotten, lambda news: self._memory.drop(news.place.id))

    async def all_of(self, player: Player) -> list[SavedList]:
        return await sheets.of_place(self._db, Direct.of(player))

    async def find(self, player: Player, list_id: int) -> SavedList:
        if saved := await sheets.load(self._db, Direct.of(player), list_id):
            return saved
        raise NoSuchList

    def progress(self, player: Player) -> Text | None:
        """Return what the worker is doing for this player, if anything."""
        return self._progress.get(player.id)

    def source_of(self, saved: SavedList) -> Source | None:
        """Return what the list was read from, while that is still in memory."""
        source: Source | None = self._memory.get(saved, _SOURCE)
        return source

    async def create(self, actor: Actor, source: Source, printer: Printer) -> Changed:
        """Read a list, make its sheet and keep both. Raise `ChooseReading` where the source is ambiguous."""
        place = Direct.of(actor.player)
        check_source(source)
        await self._check_room_for_another(place)
        made, not_scoring = await self._make(actor, Recipe((), SheetOptions(), self._new_seed()), printer, source)
        async with self._changing[place]:
            await self._check_room_for_another(place)
            self._servers.check_may_play(actor)
            if isinstance(actor.player, Guest) and place not in self._servers:
                raise Refusal(_("Your data has just been erased. Reload the page, and try again."))
            saved = SavedList(self._db.new_id(), place, actor.now, made.draft)
            await self._servers.change(place, [sheets.add(saved)])
        self._hold_made(saved, made)
        return Changed(saved.id, not_scoring=not_scoring)

    async def edit(
        self, actor: Actor, list_id: int, edits: Edits, printer: Printer, *, other_ladders: bool = False
    ) -> Changed:
        """Change a list. Its ladders are chosen again only if that is asked for, or the edits need it."""
        async with self._changing[list_id]:
            saved = await self.find(actor.player, list_id)
            edited = saved.draft.edited(edits)
            if isinstance(edited, Draft) and not other_ladders:
                await self._save(actor, saved, edited)
                return Changed(list_id)
            recipe, unlike = edited.recipe if isinstance(edited, Draft) else edited, None
            if other_ladders:
                recipe, unlike = replace(recipe, seed=self._new_seed()), routes_of(saved.draft)
            made, not_scoring = await self._make(actor, recipe, printer, unlike=unlike)
            await self._save(actor, saved, made.draft)
            self._hold_made(saved, made)
        return Changed(list_id, routes_of(made.draft) == unlike, not_scoring)

    async def read_again(self, actor: Actor, list_id: int, options: ReadOptions, printer: Printer) -> Changed:
        """Replace a list's words with another reading of its source, such as another column."""
        async with self._changing[list_id]:
            saved = await self.find(actor.player, list_id)
            if (source := self.source_of(saved)) is None:
                raise Refusal(_("I kept the words, but not the file that they came from. Start a new list with it."))
            # Another column may well be in another language.
            chosen = replace(saved.draft.recipe.options, language=None, clues=None)
            recipe, source = Recipe((), chosen, self._new_seed()), Source(source.content, source.filename, options)
            made, not_scoring = await self._make(actor, recipe, printer, source)
            await self._save(actor, saved, made.draft)
            self._hold_made(saved, made)
        return Changed(list_id, not_scoring=not_scoring)

    async def undo(self, actor: Actor, list_id: int) -> None:
        """Take back the last change to a list."""
        async with self._changing[list_id]:
            saved = await self.find(actor.player, list_id)
            if saved.earlier:
                undone = replace(saved, changed_at=actor.now, draft=saved.earlier, earlier=None)
                await self._db.write([sheets.update(undone)])
                if source := self._memory.take(saved, _EARLIER_SOURCE):
                    self._memory.put(saved, _SOURCE, source)

    async def delete(self, player: Player, list_id: int) -> None:
        await self._db.write([sheets.drop(place := Direct.of(player), list_id)])
        self._memory.drop(place.id, list_id)

    async def delete_all(self, player: Player) -> None:
        await self._db.write([sheets.drop_all(place := Direct.of(player))])
        self._memory.drop(place.id)

    def is_printed(self, saved: SavedList) -> bool:
        return self._memory.get(saved, version_of(saved.draft.sheet)) is not None

    async def printed(
        self, actor: Actor, saved: SavedList, printer: Callable[[Sequence[str], Worksheet, Tell], P]
    ) -> P:
        """Return what the printer makes of a list's sheet. The worker runs it, unless that is still in memory."""
        version = version_of(saved.draft.sheet)
        async with self._printing[saved.id, version]:
            printed: P | None = self._memory.get(saved, version)
            if printed is None:
                printed = await self._run(actor, partial(printer, self._fonts, saved.draft.sheet))
                self._memory.put(saved, version, printed)
        return printed

    async def _make(
        self,
        actor: Actor,
        recipe: Recipe,
        printer: Printer,
        source: Source | None = None,
        unlike: frozenset[Route] | None = None,
    ) -> tuple[Made, bool]:
        """Return the sheet, and whether it has stopped the actor from scoring in a game."""
        secrets = await self._spoilers.secrets(actor)
        job = SheetJob(recipe, source, unlike, secrets, partial(printer, self._fonts), actor.language)
        made = await self._run(actor, job)
        return made, await self._spoilers.stop_scoring_for(actor, [*routes_of(made.draft)], made.draft.sheet.rule)

    async def _run(self, actor: Actor, job: Job[T]) -> T:
        async def note(progress: Text) -> None:
            self._progress[actor.player_id] = progress

        try:
            return await self._jobs.run(actor, job, note)
        finally:
            self._progress.pop(actor.player_id, None)

    async def _save(self, actor: Actor, saved: SavedList, draft: Draft) -> None:
        if draft != saved.draft:
            if len(msgspec.json.encode(draft)) > len(msgspec.json.encode(saved.draft)):
                await self._check_space()
            await self._db.write(
                [sheets.update(replace(saved, changed_at=actor.now, draft=draft, earlier=saved.draft))]
            )
            self._memory.take(saved, _EARLIER_SOURCE)

    async def _check_room_for_another(self, place: Direct) -> None:
        if await sheets.count(self._db, place) >= MAX_FOR_A_TEACHER:
            raise Refusal(
                _("You have {most} lists already. Delete one, and try again.", most=MAX_FOR_A_TEACHER), "full"
            )
        await self._check_space()

    async def _check_space(self) -> None:
        if await sheets.total_size(self._db) >= MAX_STORED_BYTES:
            raise Refusal(_("This Morph has no space for more lists. Delete one, or tell whoever runs it."), "full")

    def _hold_made(self, saved: SavedList, made: Made) -> None:
        if made.printed is not None:
            self._memory.put(saved, version_of(made.draft.sheet), made.printed)
        if made.source:
            if before := self.source_of(saved):
                self._memory.put(saved, _EARLIER_SOURCE, before)
            self._memory.put(saved, _SOURCE, made.source)


def check_source(source: Source) -> None:
    if len(source.content) > MAX_SOURCE_BYTES:
        raise Refusal(TOO_LARGE, "too_large")
    if not (source.filename or source.content.strip()):
        raise Refusal(_("There are no words to practise. Write one word on each line."))


def version_of(sheet: Worksheet) -> str:
    """Return a short text that changes whenever the sheet does."""
    return hashlib.blake2b(msgspec.json.encode(sheet), digest_size=8).hexdigest()
