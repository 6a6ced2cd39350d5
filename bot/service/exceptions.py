"""Allowing and blocking single words, and players' requests for them."""

import asyncio
from dataclasses import replace

from bot.game.model import Actor, Game
from bot.refusal import Refusal
from bot.service.library import Library
from bot.service.servers import Servers
from bot.service.tables import Tables
from bot.store import exceptions, games
from bot.store.database import Database
from bot.words.search import search
from bot.words.spelling import read_word, split_words

MAX_EXCEPTIONS = 10_000
MAX_REQUESTS = 500


class Exceptions:
    def __init__(self, db: Database, servers: Servers, tables: Tables, library: Library) -> None:
        self._db = db
        self._servers = servers
        self._tables = tables
        self._library = library

    async def all(self, server_id: int) -> dict[str, bool]:
        """Whether each word is allowed or blocked."""
        return await exceptions.load(self._db, server_id)

    async def decide(self, server_id: int, text: str, allowed: bool | None) -> list[str]:
        """Allow or block the words, or with None leave them to the list. Only allowing reaches live games."""
        words = list(dict.fromkeys(map(read_word, split_words(text) or [text])))
        async with self._tables.whole_server(server_id) as live:
            if allowed is not None and len((await self.all(server_id)).keys() | words) > MAX_EXCEPTIONS:
                raise Refusal(f"A server may allow or block {MAX_EXCEPTIONS:,} words at most. Load a list instead.")
            statements = exceptions.decide(server_id, words, allowed)
            for game in live if allowed else []:
                statements += games.changes(game, await self._allowing(game, words))
            await self._servers.change(server_id, statements)
        return words

    async def request(self, actor: Actor, word: str) -> None:
        async with self._servers.locks[actor.server_id]:
            if (ruling := (await self.all(actor.server_id)).get(word)) is not None:
                raise Refusal(f"An admin has already {'allowed' if ruling else 'blocked'} “{word}”.")
            if len((await self.requests(actor.server_id)).keys() | {word}) > MAX_REQUESTS:
                raise Refusal(f"{MAX_REQUESTS} words are waiting for an admin already, which is the limit.")
            await self._servers.change(actor.server_id, [exceptions.request(actor.server_id, word, actor.player_id)])

    async def requests(self, server_id: int) -> dict[str, int]:
        return await exceptions.requests(self._db, server_id)

    async def dismiss(self, server_id: int, word: str) -> None:
        await self._db.write([exceptions.dismiss(server_id, word)])

    async def _allowing(self, game: Game, words: list[str]) -> Game:
        vocabulary = game.vocabulary.allowing(*words)
        if vocabulary == game.vocabulary:
            return game
        game = replace(game, vocabulary=vocabulary)
        _, graph = await self._library.for_game(game)
        shortest = await asyncio.to_thread(search, graph, game.start, game.end)
        return replace(game, par=shortest.steps) if shortest else game
