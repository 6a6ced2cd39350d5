"""This module starts games from the page, where the starter chooses the language along with the other options."""

from bot import bundled
from bot.game import judging
from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.outcomes import Started
from bot.game.places import Place
from bot.game.refusals import NoLadder
from bot.game.requests import Request
from bot.game.results import DayView
from bot.game.settings import DEFAULT_LIST, MOVE_RULES, WORD_LIST, find_among
from bot.messages import ENGLISH
from bot.refusal import Refusal
from bot.service.games.spoilers import Spoilers
from bot.service.games.starting import Starting
from bot.service.page.rooms import check_moderator
from bot.service.servers import Servers
from bot.service.words.language_lists import shared_version
from bot.service.words.sources import SourceCache
from bot.words.graph.via import solve
from bot.words.moves import find_rule
from bot.words.spelling import Alphabet


def word_languages() -> tuple[str, ...]:
    return ENGLISH, *bundled.clued_languages()


def modes_in(place: Place) -> list[Mode]:
    """Return the modes that can be started in a place."""
    shared = (mode for mode in MODES.values() if mode.players.in_channel)
    return [mode for mode in shared if place.has_company or not mode.players.compete]


class Practice:
    def __init__(self, servers: Servers, sources: SourceCache, spoilers: Spoilers, starting: Starting) -> None:
        self._servers = servers
        self._sources = sources
        self._spoilers = spoilers
        self._starting = starting

    async def prepare(self, language: str) -> None:
        """Gather a language's words, which takes some seconds the first time that anybody asks for them."""
        await self._sources.report(shared_version(find_among(language, word_languages())))

    async def preview(self, actor: Actor, mode: Mode, asked: Request, language: str) -> DayView:
        """Return the puzzle that two chosen words would start, or refuse as a start would. Nothing is stored."""
        alphabet, rule = Alphabet(language), find_rule(asked.rules or self._servers.value(actor, MOVE_RULES))
        start, end = asked.checked(alphabet, rule).words
        await self._spoilers.check(actor, (start, end), rule)
        await self._spoilers.check_private_ladder(actor, (start, end))
        vocabulary = await self._sources.vocabulary(actor.place.id, shared_version(language), rule, len(start))
        graph = (await self._sources.source(vocabulary)).graph
        for word in (start, end):
            judging.check_word(graph, vocabulary, word, appealable=False)
        if (solution := await self._sources.search(graph, lambda: solve(graph, start, end))) is None:
            raise NoLadder(alphabet.show(start), alphabet.show(end))
        return DayView(mode.name, 0, start, end, solution.steps, rule.name)

    async def start(self, actor: Actor, mode: Mode, asked: Request, language: str) -> Started:
        """Start a game in the place of the one that is on. That one is kept if the new one is refused."""
        check_moderator(actor)
        before = self._servers.value(actor, WORD_LIST)
        await self._use(actor, DEFAULT_LIST if language == ENGLISH else find_among(language, word_languages()))
        try:
            return await self._starting.start(actor, mode, asked, replacing=True)
        except Refusal:
            await self._use(actor, before)
            raise

    async def _use(self, actor: Actor, list_name: str) -> None:
        if list_name != self._servers.value(actor, WORD_LIST):
            await self._servers.choose(actor.place, WORD_LIST, list_name, actor.channel_id)
