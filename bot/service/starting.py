"""Starting a channel game or a race."""

import asyncio
from random import Random

from bot.game import posing
from bot.game.model import Actor, Game, Ladder, Mode, Vocabulary
from bot.game.outcomes import Started
from bot.game.posing import Request
from bot.refusal import Refusal
from bot.service.library import Library
from bot.service.servers import Servers
from bot.service.tables import Tables
from bot.store.database import Database
from bot.words.puzzles import Difficulty, Puzzle


class Starting:
    def __init__(self, db: Database, servers: Servers, tables: Tables, library: Library, rng: Random) -> None:
        self._db = db
        self._servers = servers
        self._tables = tables
        self._library = library
        self._rng = rng

    async def start(self, actor: Actor, mode: Mode, asked: Request) -> Started:
        async with self._servers.locks[actor.server_id], self._tables.channel(actor.channel_id) as live:
            if live:
                raise Refusal(
                    f"A game is already on here, from “{live.start}” to “{live.end}”. "
                    "See it with /board, or end it with /giveup."
                )
            wanted = asked.difficulty or self._servers.difficulty(actor.server_id)
            vocabulary, puzzle = await self._pose(actor.server_id, asked, wanted)
            minutes = posing.DEFAULT_MINUTES if asked.minutes is None else asked.minutes
            game = Game(
                id=self._db.new_id(),
                mode=mode,
                server_id=actor.server_id,
                channel_id=actor.channel_id,
                starter_id=actor.player_id,
                start=puzzle.start,
                end=puzzle.end,
                par=puzzle.par,
                vocabulary=vocabulary,
                scored=not asked.words,
                started_at=actor.now,
                touched_at=actor.now,
                deadline=actor.now + 60 * minutes if mode is Mode.RACE and minutes else None,
                ladders=() if mode.private else (Ladder(None, puzzle.start),),
            )
            await self._servers.enrol(actor.server_id)
            await self._tables.save(None, game)
        missed = len(asked.words) < 2 and puzzle.par not in wanted.pars
        return Started(game, wanted if missed else None)

    async def _pose(self, server_id: int, asked: Request, wanted: Difficulty) -> tuple[Vocabulary, Puzzle]:
        length = len(asked.words[0]) if asked.words else asked.length or self._servers.length(server_id)
        vocabulary = await self._library.vocabulary(server_id, length)
        if asked.start and asked.end:
            graph = await self._library.graph(vocabulary)
            return vocabulary, await asyncio.to_thread(posing.pose_chosen, graph, asked.start, asked.end)
        rng = Random(self._rng.random())  # the search runs in a thread, which must not share a generator
        puzzles = await self._library.puzzles(vocabulary)
        if puzzle := await asyncio.to_thread(posing.pose_random, puzzles, asked, wanted, rng):
            return vocabulary, puzzle
        report = await self._library.report(vocabulary.version_id)
        working = [row for row in report.lengths if row.puzzles != "none" and row.length != vocabulary.length]
        if working and asked.length is None:  # nobody asked for this length, so any other will do
            nearest = min(working, key=lambda row: (row.puzzles != "good", abs(row.length - vocabulary.length)))
            return await self._pose(server_id, Request(length=nearest.length), wanted)
        lengths = ", ".join(str(row.length) for row in working)
        advice = f"Lengths that work: {lengths}." if working else "It has none at other lengths either."
        raise Refusal(f"This word list has no {vocabulary.length}-letter puzzles. {advice}")
