"""Whatever a request leaves open is filled in from the channel's settings and its word list."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from bot import bundled
from bot.game.model import Actor, Theme, Vocabulary
from bot.game.places import Place
from bot.game.requests import NO_THEME, Request, find_difficulty
from bot.game.settings import AGE, DIFFICULTY, LENGTH, MOVE_RULES, THEME, WORD_LIST
from bot.messages import ENGLISH, _, first_few
from bot.refusal import Refusal, quote
from bot.service.servers import Servers
from bot.service.words.language_lists import shared_version
from bot.service.words.list_names import tidy
from bot.service.words.sources import SourceCache
from bot.sources import bundled_theme, theme_lengths
from bot.store import lists
from bot.store.database import Database
from bot.words.moves import PARTS, MoveRule, find_rule
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Flaws, Limits, PuzzleSource
from bot.words.spelling import Alphabet
from bot.worksheets.choosing import age_for
from bot.worksheets.headings import age_in
from bot.worksheets.languages import check_playable

T = TypeVar("T")

_MOST_LENGTHS = 8  # The limit is low because each length that is tried must be indexed.


@dataclass(frozen=True, slots=True)
class PuzzleChoices:
    """This is a request with everything that it left open filled in."""

    place: Place
    asked: Request
    version_id: int | None
    rule: MoveRule
    theme: Theme | None
    difficulty: Difficulty
    lengths: list[int]  # The lengths are tried in this order.
    promising: list[int]  # These lengths are tried even after an earlier one has given a puzzle.
    age: int | None = None
    practising: bool = False  # It is a clued ladder on a loaded theme, and is chosen as a worksheet's is.


class GameOptions:
    def __init__(self, db: Database, servers: Servers, sources: SourceCache, rng: Random) -> None:
        self._db = db
        self._servers = servers
        self._sources = sources
        self._rng = rng

    def new_rng(self) -> Random:
        """Return a new generator, since searches run in threads and must not share one."""
        return Random(self._rng.random())

    async def version_in_use(self, actor: Actor) -> int | None:
        """Return the version of the channel's list. On the page, a language's name stands for its shared list."""
        name = self._servers.value(actor, WORD_LIST)
        stored = (await lists.by_name(self._db, actor.place.id)).get(name)
        return stored.version_id if stored else shared_version(name)

    async def alphabet(self, actor: Actor) -> Alphabet:
        return Alphabet((await self._sources.report(await self.version_in_use(actor))).language)

    async def is_english(self, actor: Actor) -> bool:
        """Tell whether both the messages and the words are in English."""
        return actor.language == ENGLISH and (await self.alphabet(actor)).language in (None, ENGLISH)

    async def usual_length(self, actor: Actor) -> int:
        return (await self.wanted(actor, Request(theme=NO_THEME))).lengths[0]

    async def vocabulary(self, actor: Actor, rule: MoveRule, length: int, theme: Theme | None = None) -> Vocabulary:
        """Return the words that a game begun now would accept."""
        return await self._sources.vocabulary(actor.place.id, await self.version_in_use(actor), rule, length, theme)

    async def theme(self, actor: Actor, typed: str, *, loose: bool = False, any_language: bool = False) -> Theme | None:
        """Return the server's theme of this name, or else Morph's. With `loose`, an unusable theme gives None."""
        name = tidy(typed)
        if name == NO_THEME:
            return None
        own = await lists.themes(self._db, actor.place.id)
        try:
            if name not in own and name not in bundled.theme_names():
                names = first_few(dict.fromkeys([*own, *bundled.theme_names()]), 20)
                raise Refusal(
                    _("There is no theme called {name}. Choose from: {names}.", name=quote(typed), names=names)
                )
            language = (await self._sources.report(await self.version_in_use(actor))).language
            if name in own:
                check_playable(
                    (await self._sources.report(own[name].version_id)).language, None if any_language else language
                )
            else:
                bundled_theme(name, language)
        except Refusal:
            if loose:
                return None
            raise
        return own.get(name) or Theme(name)

    async def wanted(
        self,
        actor: Actor,
        asked: Request,
        usual: Difficulty | None = None,
        *,
        clued: bool = False,
        any_language: bool = False,
    ) -> PuzzleChoices:
        """Fill in a request from the settings. `usual` takes the place of the settings' difficulty."""
        servers, version_id = self._servers, await self.version_in_use(actor)
        rule = find_rule(asked.rules or servers.value(actor, MOVE_RULES), clued=clued)
        report = await self._sources.report(version_id)
        asked = asked.checked(Alphabet(report.language), rule)
        theme = await self.theme(
            actor,
            asked.theme or servers.value(actor, THEME),
            loose=asked.loose or not asked.theme,
            any_language=any_language,
        )
        difficulty = find_difficulty(asked.difficulty or usual or servers.value(actor, DIFFICULTY))
        age = asked.age or servers.value(actor, AGE)
        practising = bool(clued and theme and theme.version_id)
        if theme and practising and not age:
            listed, own = (
                await self._sources.theme_words(theme, version_id),
                await self._sources.report(theme.version_id),
            )
            language = own.language or report.language
            age = age_in(theme.title or "", language) or age_for(listed.clues, language)
        wanted = PuzzleChoices(actor.place, asked, version_id, rule, theme, difficulty, [], [], age, practising)
        first = asked.length or (len(asked.words[0]) if asked.words else servers.value(actor, LENGTH))
        is_fixed = asked.length and not asked.loose
        if asked.words or (is_fixed and (theme or not age or first not in report.playable)):
            return replace(wanted, lengths=[first])
        if theme:
            words = await self._sources.theme_words(theme, version_id)
            lengths = promising = theme_lengths(words.clues, self.new_rng())
        else:
            rows = sorted(report.lengths, key=lambda row: (_QUALITY[row.puzzles], abs(row.length - first)))
            is_free = not asked.length and (asked.difficulty or not servers.is_chosen(actor, LENGTH))
            promising = [row.length for row in rows if is_free and difficulty in row.difficulties]
            lengths = [first] if first in report.playable else []
            lengths += [*promising, *(row.length for row in rows), first]
        fitting = [length for length in dict.fromkeys(lengths) if length in rule.lengths(length)]
        return replace(wanted, lengths=fitting if theme else fitting[:_MOST_LENGTHS], promising=promising)

    async def reaching_the_theme(self, actor: Actor, wanted: PuzzleChoices) -> PuzzleChoices:
        """Switch a clued ladder to the `parts` rule if the channel's rule reaches less than half of the theme."""
        if wanted.theme is None or wanted.asked.rules:
            return wanted
        words, reached = (await self._sources.theme_words(wanted.theme, wanted.version_id)).clues, set[str]()
        for length in sorted({len(word) for word in words if len(word) in wanted.rule.lengths(len(word))}):
            source = await self._sources.source(await self.vocabulary(actor, wanted.rule, length, wanted.theme))
            reached.update(await self._sources.search(source.graph, source.theme_words_in_reach))
            if not source.clues.covers_list or (2 * len(reached) >= len(words) and not wanted.practising):
                return wanted
        with_parts = await self.wanted(actor, replace(wanted.asked, rules=PARTS.name), wanted.difficulty, clued=True)
        return replace(with_parts, asked=wanted.asked, promising=[] if wanted.practising else with_parts.promising)

    async def find_puzzle(
        self,
        wanted: PuzzleChoices,
        deal: Callable[[Vocabulary, PuzzleSource, int, Limits], Awaitable[tuple[Flaws, T] | None]],
    ) -> T:
        """Return the best puzzle that `deal` gives at any length. Widen the limits on words only if there is none."""
        used = await lists.theme_turns(self._db, wanted.place.id, wanted.theme.name) if wanted.theme else frozenset()
        refusals: list[Refusal] = []
        for limits in (replace(each, practising=wanted.practising) for each in Limits.in_turn(wanted.age, used)):
            dealt: list[tuple[Flaws, T]] = []
            for length in wanted.lengths:
                if dealt and length not in wanted.promising:
                    continue
                words = await self._sources.vocabulary(
                    wanted.place.id, wanted.version_id, wanted.rule, length, wanted.theme
                )
                try:
                    dealt += filter(None, [await deal(words, await self._sources.source(words), length, limits)])
                except Refusal as refusal:
                    if not wanted.theme:  # A theme's other lengths may have what this one lacks.
                        raise
                    refusals.append(refusal)
                if dealt and not any(dealt[-1][0]):
                    break
            if dealt:
                _flaws, best = min(dealt, key=lambda each: each[0])
                return best
        raise refusals[0] if refusals else await self._no_puzzle(wanted)

    async def _no_puzzle(self, wanted: PuzzleChoices) -> Refusal:
        if wanted.theme:
            return Refusal(
                _(
                    "The theme {name} makes no puzzles like that. Try it with no length, or with rules:flex.",
                    name=quote(wanted.theme.name),
                )
            )
        report = await self._sources.report(wanted.version_id)
        working = [length for length in report.playable if length not in wanted.lengths]
        if not working:
            return Refusal(
                _(
                    "This word list makes no puzzles under the {rules} rules. Try other rules, or a longer list.",
                    rules=wanted.rule.name,
                )
            )
        return Refusal(
            _(
                "This word list has no {length}-letter puzzles. Lengths that work: {lengths}.",
                length=wanted.lengths[0],
                lengths=", ".join(map(str, working)),
            )
        )


_QUALITY = {"good": 0, "few": 1, "none": 2}
