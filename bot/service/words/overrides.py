"""Allowing and blocking single words, and players' requests for them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.model import Actor, Game
from bot.game.refusals import BlockedWord
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.store import games, overrides
from bot.store.database import Database
from bot.words.graph.search import search
from bot.words.spelling import split_words

MAX_EXCEPTIONS = 10_000
MAX_REQUESTS = 500


class Overrides:
    def __init__(
        self, db: Database, servers: Servers, live: LiveGames, sources: SourceCache, options: GameOptions
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options

    async def all(self, server_id: int) -> dict[str, bool]:
        """Whether each word is allowed or blocked."""
        return await overrides.load(self._db, server_id)

    async def decide(self, actor: Actor, text: str, allowed: bool | None) -> list[str]:
        """Allow or block the words, or with None leave them to the list."""
        alphabet = await self._options.alphabet(actor)
        words = list(dict.fromkeys(map(alphabet.read, split_words(text) or [text])))
        await self.rule_on(actor.server_id, words, allowed)
        return words

    async def rule_on(self, server_id: int, words: Sequence[str], allowed: bool | None) -> None:
        """Only allowing reaches live games."""
        async with self._live.whole_server(server_id) as live:
            if allowed is not None and len((await self.all(server_id)).keys() | words) > MAX_EXCEPTIONS:
                raise Refusal(
                    _("A server may allow or block {most} words at most. Load a list instead.", most=MAX_EXCEPTIONS)
                )
            statements = overrides.decide(server_id, list(words), allowed)
            for game in live if allowed else []:
                statements += games.changes(game, await self._allowing(game, words))
            await self._servers.change(server_id, statements)

    async def approve(self, server_id: int, word: str) -> None:
        """A press allows a word, but never undoes a block: that takes a command."""
        if (await self.all(server_id)).get(word) is False:
            raise Refusal(_("That word is blocked here. To unblock it, use /dictionary allow."))
        await self.rule_on(server_id, [word], True)

    async def request(self, actor: Actor, word: str) -> None:
        async with self._servers.locks[actor.server_id]:
            self._servers.check_may_play(actor)
            ruling = (await self.all(actor.server_id)).get(word)
            if ruling is False:
                raise BlockedWord
            if ruling:
                raise Refusal(_("An admin has already allowed {word}. Play it again.", word=quote(word)))
            if len((await self.requests(actor.server_id)).keys() | {word}) > MAX_REQUESTS:
                raise Refusal(_("Too many words are waiting for an admin already. Ask one to look at them."))
            await self._servers.change(actor.server_id, [overrides.request(actor.server_id, word, actor.player_id)])

    async def requests(self, server_id: int) -> dict[str, int]:
        return await overrides.requests(self._db, server_id)

    async def dismiss(self, server_id: int, word: str) -> None:
        await self._db.write([overrides.dismiss(server_id, word)])

    async def _allowing(self, game: Game, words: Sequence[str]) -> Game:
        vocabulary = game.vocabulary.allowing(*words)
        if vocabulary == game.vocabulary:
            return game
        game = replace(game, vocabulary=vocabulary)
        graph = (await self._sources.for_game(game)).graph
        shortest = await self._sources.search(graph, lambda: search(graph, game.start, game.end))
        return replace(game, par=shortest.steps) if shortest else game
