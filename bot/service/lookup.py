"""Questions about words, which need no game."""

import asyncio
from dataclasses import replace

from bot import bundled
from bot.game import posing
from bot.game.model import Actor, Game
from bot.refusal import Refusal
from bot.service.library import Library
from bot.service.servers import Servers
from bot.service.tables import Tables
from bot.words.graph import Graph
from bot.words.search import Solution, solve
from bot.words.spelling import read_word


class Lookup:
    def __init__(self, servers: Servers, tables: Tables, library: Library) -> None:
        self._servers = servers
        self._tables = tables
        self._library = library

    async def check(self, actor: Actor, text: str) -> tuple[str, bool]:
        """The word, and whether it is rare. Refused if it is not accepted here."""
        word = read_word(text)
        async with self._tables.channel(actor.channel_id) as game:
            graph = await self._graph(actor, game, len(word))
        posing.check_known(graph, [word])
        return word, bool(graph.rare_among([word]))

    async def solve(self, actor: Actor, start: str, end: str) -> tuple[Solution | None, bool]:
        """A shortest ladder, and whether showing it has stopped the channel's game from scoring."""
        start, end = read_word(start), read_word(end)
        posing.request(start, end)
        today = self._servers[actor.server_id].daily_number(actor.now)
        if any({start, end} == {puzzle.start, puzzle.end} for puzzle in bundled.dailies()[today - 1 : today]):
            raise Refusal("That is today's daily puzzle. Play it with /daily, or ask again tomorrow.")
        async with self._tables.channel(actor.channel_id) as game:
            spoiled = game if game and game.end in (start, end) else None
            if spoiled and spoiled.mode.private:
                raise Refusal("That would give the race away. Ask again when it has ended.")
            graph = await self._graph(actor, game, len(start))
            posing.check_known(graph, [start, end])
            if spoiled and spoiled.scored:
                await self._tables.save(spoiled, replace(spoiled, scored=False))
        return await asyncio.to_thread(solve, graph, start, end), bool(spoiled and spoiled.scored)

    async def _graph(self, actor: Actor, game: Game | None, length: int) -> Graph:
        """The live game's words, which may be older than the server's."""
        if game and game.vocabulary.length == length:
            return (await self._library.for_game(game))[1]
        return await self._library.graph(await self._library.vocabulary(actor.server_id, length))
