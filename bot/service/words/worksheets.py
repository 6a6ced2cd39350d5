"""Worksheets, which are chosen and printed in the worker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.api import Dictionary
from bot.game.model import Actor
from bot.game.outcomes import Sheet
from bot.game.requests import Request
from bot.game.spoilers import Secret
from bot.messages import _
from bot.refusal import Refusal
from bot.service.games.spoilers import Spoilers
from bot.service.jobs import JobQueue
from bot.service.words.options import GameOptions, Wanted
from bot.service.words.sources import SourceCache
from bot.service.words.uploads import Tell
from bot.service.worker import Progress
from bot.store import lists, overrides
from bot.store.database import Database
from bot.store.lists import Packed
from bot.wordlists.report import Report
from bot.words.puzzles.worksheets import check_sheet_size


@dataclass(frozen=True, slots=True)
class Printed:
    sheet: Sheet
    pdf: bytes
    not_scoring: bool = False  # it shows the way in a live game, where its asker now scores no more


@dataclass(frozen=True, slots=True)
class _Words:
    """A server's words, as they travel to the worker."""

    report: Report
    packed: dict[int, Packed] | None  # None is the bundled list
    rulings: dict[str, bool]
    theme: dict[str, str] | None

    def dictionary(self) -> Dictionary:
        wordlist = None if self.packed is None else lists.unpack_all(self.report, self.packed)
        return Dictionary(wordlist, self.theme, self.rulings)


class Worksheets:
    def __init__(
        self, db: Database, sources: SourceCache, options: GameOptions, spoilers: Spoilers, jobs: JobQueue
    ) -> None:
        self._db = db
        self._sources = sources
        self._options = options
        self._spoilers = spoilers
        self._jobs = jobs

    async def make(
        self, actor: Actor, count: int, asked: Request, printer: Callable[[Sheet], bytes], progress: Progress
    ) -> Printed:
        """Fewer than `count` ladders, where the words make no more different ones."""
        check_sheet_size(count)
        wanted = await self._options.wanted(actor, asked)
        words = _Words(
            await self._sources.report(wanted.version_id),
            await lists.packed(self._db, wanted.version_id) if wanted.version_id else None,
            await overrides.load(self._db, actor.server_id),
            await self._sources.theme_words(wanted.theme) if wanted.theme else None,
        )
        secrets, seed = await self._spoilers.secrets(actor), self._options.new_rng().getrandbits(32)
        printed = await self._jobs.run(actor, partial(_print, words, wanted, count, secrets, seed, printer), progress)
        pairs = [(ladder.route[0], ladder.route[-1]) for ladder in printed.sheet.ladders]
        stopped = [await self._spoilers.stop_scoring(actor, pair, wanted.rule) for pair in pairs]
        return replace(printed, not_scoring=any(stopped))


def _print(
    words: _Words,
    wanted: Wanted,
    count: int,
    secrets: list[Secret],
    seed: int,
    printer: Callable[[Sheet], bytes],
    tell: Tell,
) -> Printed:
    dictionary, rule = words.dictionary(), wanted.rule
    length = wanted.asked.length if wanted.theme else wanted.lengths[0]
    ladders = [
        ladder
        for ladder in dictionary.clued_ladders(count, length, wanted.difficulty, rules=rule.name, seed=seed)
        if not any(secret.is_shown_by((ladder.route[0], ladder.route[-1]), rule) for secret in secrets)
    ]
    if not ladders:
        raise Refusal(_("That would give the race away. Try again when it has ended."))
    sheet = Sheet(ladders, rule, dictionary.alphabet, wanted.difficulty, wanted.theme.name if wanted.theme else None)
    return Printed(sheet, printer(sheet))
