"""A server's own themes."""

from dataclasses import replace
from functools import partial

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
from bot.sources import ThemeWords, check_same_language
from bot.store import lists, undoable
from bot.store.database import Database
from bot.store.undoable import Kept
from bot.wordlists.report import Report
from bot.words.ages import excluded_tags
from bot.words.moves import RULES, free_rules

MAX_THEMES = 50
MAX_WORDS = 5000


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

    async def own(self, place: Place) -> list[str]:
        return list(await lists.themes(self._db, place.id))

    async def load(self, actor: Actor, upload: Upload, name: str | None, progress: Progress) -> ThemeFit:
        title, name = name or title_of_file(upload.filename), new_name(name, upload.filename, NO_THEME)
        if title == name and (earlier := (await lists.themes(self._db, actor.place.id)).get(name)):
            title = earlier.title or title  # a button that loads the file again has only the name
        await self._check_room(actor.place, name)
        reading = await self._reader.read(actor, upload, {}, progress)
        _check_size(reading.report)
        wordlist = lists.unpack_all(reading.report, reading.packed)
        words = ThemeWords(
            {word: wordlist.clues.get(word, "") for own in wordlist.words.values() for word in own.tolist()}
        )
        fit = await self._fit(actor, await self._options.version_in_use(actor), name, words, reading.report, progress)
        async with self._servers.locks[actor.place]:
            await self._servers.enrol(actor.place)
            version_id = await lists.add_version(self._db, actor.place.id, reading.report, reading.packed)
            return await self._name(actor.place, fit, Theme(name, version_id, title))

    async def from_list(self, actor: Actor, version_id: int, progress: Progress) -> ThemeFit:
        """Make a theme of a list that was just loaded, to be laid over the list that it took the place of."""
        slots = await lists.slots(self._db, actor.place.id)
        slot = next((slot for slot in slots.values() if slot.version_id == version_id), None)
        if slot is None or slot.previous_in_use is None:
            raise Refusal(_("That list has changed since. Send its file again with /theme load."))
        report, name = await self._sources.report(version_id), new_name(None, slot.name, NO_THEME)
        _check_size(report)
        under = slots.get(slot.previous_in_use or self._servers.value_in(actor.place, WORD_LIST))
        under_id = slot.previous_version_id if under is slot else under and under.version_id
        words = await self._sources.theme_words(Theme(name, version_id), under_id)
        fit = await self._fit(actor, under_id, name, words, report, progress)
        async with self._servers.locks[actor.place]:
            return await self._name(actor.place, fit, Theme(name, version_id))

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
                Kept(f"theme {name}", None, old.version_id),
            )
            await lists.drop_unused_versions(self._db, place.id)
        return name, undo_id

    async def _name(self, place: Place, fit: ThemeFit, theme: Theme) -> ThemeFit:
        try:
            await self._check_room(place, fit.name)
            old, subject = (await lists.themes(self._db, place.id)).get(theme.name), f"theme {theme.name}"
            saving = [lists.save_theme(place.id, theme), lists.clear_turns(place.id, theme.name)]
            undo_id = await self._undo.change(
                place,
                also=[undoable.drop_subject(place.id, subject), *saving],
                reversed_by=[lists.save_theme(place.id, old)] if old else [],
                kept=Kept(subject, None, old.version_id if old else None),
            )
        finally:
            await lists.drop_unused_versions(self._db, place.id)
        return replace(fit, undo_id=undo_id)

    async def _check_room(self, place: Place, name: str) -> bool:
        """True if the name is taken, and so needs no room."""
        own = await self.own(place)
        if name not in own and len(own) >= MAX_THEMES:
            raise Refusal(_("A server can keep {most} themes. Remove one, or load over its name.", most=MAX_THEMES))
        return name in own

    async def _fit(
        self, actor: Actor, version_id: int | None, name: str, words: ThemeWords, report: Report, progress: Progress
    ) -> ThemeFit:
        check_same_language(report.language, (await self._sources.report(version_id)).language)
        snapshot = await Snapshot.of(self._db, self._sources, actor, version_id, words)
        usable = await self._jobs.run(actor, partial(_in_reach, snapshot), progress)
        if not any(usable.values()):
            raise Refusal(
                _(
                    "None of those words fits into a ladder, because too few common words look like them. "
                    "Words of 3 to 5 letters work best."
                )
            )
        return ThemeFit(name, list(words.clues), report, usable, await self._options.alphabet(actor))


def _check_size(report: Report) -> None:
    if report.words > MAX_WORDS:
        raise Refusal(
            _("A theme can have {most} words. Send fewer, or load these with /dictionary load.", most=MAX_WORDS)
        )


def _in_reach(snapshot: Snapshot, tell: Tell) -> dict[str, list[str]]:
    """The theme's words that can be in a ladder, under each rule."""
    words = snapshot.dictionary()
    rules = RULES if words.has_clues else free_rules()
    return {
        name: words.practice_source(rule, excluded_tags(None)).theme_words_in_reach() for name, rule in rules.items()
    }
