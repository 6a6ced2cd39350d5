"""This module loads and removes a server's own themes."""

from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache

from bot.game.model import Actor, Theme
from bot.game.outcomes import ThemeFit
from bot.game.places import Place
from bot.game.requests import NO_THEME
from bot.game.settings import THEME, WORD_LIST
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.service.community.undo import Undo
from bot.service.jobs import JobQueue
from bot.service.servers import Servers
from bot.service.words.list_names import new_name, tidy, title_of_file
from bot.service.words.options import GameOptions
from bot.service.words.snapshot import Snapshot
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import Reader, Tell, Upload
from bot.service.worker import Progress
from bot.sources import ThemeWords
from bot.store import lists, undoable
from bot.store.database import Database
from bot.store.undoable import Dependencies
from bot.wordlists.report import Report
from bot.words.ages import excluded_tags
from bot.words.limits import MAX_THEME_WORDS
from bot.words.moves import RULES, free_rules
from bot.words.puzzles.worksheets import MAX_EXTRAS
from bot.worksheets.languages import language_of
from bot.worksheets.teacher_list import with_article

MAX_THEMES = 50
_JUST_LOADED_SECONDS = 3600
_LOADS_REMEMBERED = 1000


@dataclass(frozen=True, slots=True)
class _Examined:
    """This is what the worker finds out about a theme."""

    report: Report  # It names the theme's language, and does not count phrases as skipped.
    written: list[tuple[str, str]]  # These are the file's entries and clues, with their articles and capitals.
    heading: str  # This is the line above the list in its file, if it has one.
    usable: dict[str, list[str]]  # Each move rule has the words that can be in one of its ladders.


class Themes:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        sources: SourceCache,
        options: GameOptions,
        reader: Reader,
        jobs: JobQueue,
        undo: Undo,
    ) -> None:
        self._undo = undo
        self._db = db
        self._servers = servers
        self._sources = sources
        self._options = options
        self._reader = reader
        self._jobs = jobs
        self._latest: LRUCache[Place, tuple[str, float]] = LRUCache(_LOADS_REMEMBERED)

    async def own(self, place: Place) -> list[str]:
        return list(await lists.themes(self._db, place.id))

    async def just_loaded(self, actor: Actor) -> str | None:
        """Return the name of the theme that was last loaded here, if that was within the hour."""
        name, loaded_at = self._latest.get(actor.place, ("", actor.now))
        is_recent = name and actor.now - loaded_at < _JUST_LOADED_SECONDS
        return name if is_recent and name in await self.own(actor.place) else None

    async def load(self, actor: Actor, upload: Upload, name: str | None, progress: Progress) -> ThemeFit:
        is_named = bool(name)
        title, name = name or title_of_file(upload.filename), new_name(name, upload.filename, NO_THEME)
        if title == name and (earlier := (await lists.themes(self._db, actor.place.id)).get(name)):
            title = earlier.title or title  # A button that loads the file again has only the name.
        await self._check_room(actor.place, name)
        reading = await self._reader.read(actor, upload, {}, progress)
        _check_size(reading.report)
        wordlist = lists.unpack_all(reading.report, reading.packed)
        words = ThemeWords(
            {word: wordlist.clues.get(word, "") for own in wordlist.words.values() for word in own.tolist()}
        )
        in_use = await self._options.version_in_use(actor)
        fit, found = await self._fit(actor, in_use, name, words, reading.report, upload, progress)
        # A game has only the theme's single words. The stored sample keeps the entries as written, for worksheets.
        report = replace(fit.report, sample=found.written or fit.report.sample)
        if found.heading and not is_named:
            title = found.heading
        async with self._servers.locks[actor.place]:
            await self._servers.enrol(actor.place)
            version_id = await lists.add_version(self._db, actor.place.id, report, reading.packed)
            return await self._name(actor, fit, Theme(name, version_id, title))

    async def from_list(self, actor: Actor, version_id: int, progress: Progress) -> ThemeFit:
        """Make a theme of a list that was just loaded, to be laid over the list that it took the place of."""
        stored_lists = await lists.by_name(self._db, actor.place.id)
        stored = next((stored for stored in stored_lists.values() if stored.version_id == version_id), None)
        if stored is None or stored.previous_in_use is None:
            raise Refusal(_("That list has changed since. Send its file again with /theme load."))
        report, name = await self._sources.report(version_id), new_name(None, stored.name, NO_THEME)
        _check_size(report)
        under = stored_lists.get(stored.previous_in_use or self._servers.value_in(actor.place, WORD_LIST))
        under_id = stored.previous_version_id if under is stored else under and under.version_id
        words = await self._sources.theme_words(Theme(name, version_id), under_id)
        fit, _found = await self._fit(actor, under_id, name, words, report, None, progress)
        async with self._servers.locks[actor.place]:
            return await self._name(actor, fit, Theme(name, version_id))

    async def remove(self, place: Place, typed: str) -> tuple[str, int | None]:
        """Delete a theme. Return its name, and the id by which to undo this."""
        async with self._servers.locks[place]:
            if (old := (await lists.themes(self._db, place.id)).get(name := tidy(typed))) is None:
                raise Refusal(_("This server has loaded no theme called {name}. See /theme list.", name=quote(typed)))
            undo_id = await self._undo.change(
                place,
                lambda settings: settings.without(THEME, name),
                [lists.drop_theme(place.id, name), lists.clear_turns(place.id, name)],
                [lists.save_theme(place.id, old)],
                Dependencies(f"theme {name}", None, old.version_id),
            )
            await lists.drop_unused_versions(self._db, place.id)
        return name, undo_id

    async def _name(self, actor: Actor, fit: ThemeFit, theme: Theme) -> ThemeFit:
        """Save the theme under its name, so that Undo can bring back any that had the name before."""
        place = actor.place
        try:
            await self._check_room(place, fit.name)
            old, subject = (await lists.themes(self._db, place.id)).get(theme.name), f"theme {theme.name}"
            saving = [lists.save_theme(place.id, theme), lists.clear_turns(place.id, theme.name)]
            undo_id = await self._undo.change(
                place,
                also=[undoable.drop_subject(place.id, subject), *saving],
                reversed_by=[lists.save_theme(place.id, old)] if old else [],
                kept=Dependencies(subject, None, old.version_id if old else None),
            )
        finally:
            await lists.drop_unused_versions(self._db, place.id)
        self._latest[place] = theme.name, actor.now
        return replace(fit, undo_id=undo_id)

    async def _check_room(self, place: Place, name: str) -> None:
        """Refuse a new name if the server has as many themes as it may keep."""
        own = await self.own(place)
        if name not in own and len(own) >= MAX_THEMES:
            raise Refusal(_("A server can keep {most} themes. Remove one, or load over its name.", most=MAX_THEMES))

    async def _fit(
        self,
        actor: Actor,
        version_id: int | None,
        name: str,
        words: ThemeWords,
        report: Report,
        upload: Upload | None,
        progress: Progress,
    ) -> tuple[ThemeFit, _Examined]:
        """Return how the theme fits over that version of a list, and all that the worker found out."""
        snapshot = await Snapshot.of(self._db, self._sources, actor, version_id, words)
        found = await self._jobs.run(actor, partial(_examine, snapshot, report, upload), progress)
        alphabet = await self._options.alphabet(actor)
        return ThemeFit(name, list(words.clues), found.report, found.usable, alphabet), found


def _check_size(report: Report) -> None:
    if report.words > MAX_THEME_WORDS:
        raise Refusal(
            _("A theme can have {most} words. Send fewer, or load these with /dictionary load.", most=MAX_THEME_WORDS)
        )


def _examine(snapshot: Snapshot, report: Report, upload: Upload | None, tell: Tell) -> _Examined:
    """Find the theme's language and its entries. Under a list in another language, no rule can use its words."""
    from bot.worksheets.list_file import read_list_file  # Only the worker needs the readers in its memory.

    words, written, heading = snapshot.dictionary(), [], ""
    language = language_of(snapshot.theme.clues if snapshot.theme else (), likely=words.language)
    report = replace(report, language=language or report.language)
    if upload:
        found = read_list_file(upload.content, upload.filename, upload.options)
        heading = found.title
        if found.wordlist and len(found.entries) <= MAX_EXTRAS:
            written = [(with_article(entry, report.language), entry.clue) for entry in found.entries]
            report = replace(report, skipped=found.wordlist.skipped, ignored=found.wordlist.ignored)
    if report.language and words.language not in (None, report.language):
        return _Examined(report, written, heading, {})
    rules, familiar = RULES if words.has_clues else free_rules(), excluded_tags(None)
    usable = {name: words.practice_source(rule, familiar).theme_words_in_reach() for name, rule in rules.items()}
    return _Examined(report, written, heading, usable)
