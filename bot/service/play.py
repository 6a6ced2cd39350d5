"""Everything done to a live game. All modes and all ways in share these paths."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot import bundled
from bot.game import advice, rules, scoring, typed
from bot.game.advice import Advice
from bot.game.model import Actor, Game, Ladder, Mode, Status
from bot.game.outcomes import Ending, Played
from bot.game.scoring import Score
from bot.game.typed import Typed
from bot.refusal import Refusal
from bot.service.daily import Daily
from bot.service.library import Library
from bot.service.servers import Servers
from bot.service.tables import Tables
from bot.store import scores
from bot.store.database import Statement
from bot.words.graph import Graph
from bot.words.search import solve
from bot.words.spelling import read_word, split_words, unwrap


class Play:
    def __init__(self, servers: Servers, tables: Tables, library: Library, daily: Daily) -> None:
        self._servers = servers
        self._tables = tables
        self._library = library
        self._daily = daily

    async def move(self, actor: Actor, text: str, game_id: int | None = None) -> Played:
        """Play a word. On a ladder of one's own, `text` may hold several."""
        async with self._tables.hold(actor, game_id) as game:
            ladder = rules.open_ladder(game, actor)
            words = (split_words(text) if game.mode.private else []) or [text]
            if len(words) > 1 and unwrap(words[0]) == ladder.current:
                del words[0]  # people write a ladder out from its first word
            _, graph = await self._library.for_game(game)
            return await self._play(game, graph, actor, words)

    async def typed(self, actor: Actor, word: str) -> Played | Typed:
        async with self._tables.channel(actor.channel_id) as game:
            if game is None:
                return Typed.CHAT
            _, graph = await self._library.for_game(game)
            reading = typed.classify(game, actor, word, graph)
            return await self._play(game, graph, actor, [word]) if reading is Typed.MOVE else reading

    async def undo(self, actor: Actor, back_to: str | None = None, game_id: int | None = None) -> Played:
        async with self._tables.hold(actor, game_id) as game:
            rules.open_ladder(game, actor)  # before the word is read, so that no refusal repeats a secret
            after = rules.undo(game, actor, None if back_to is None else read_word(back_to))
            await self._tables.save(game, after)
        return Played(after, after.ladder_of(actor.player_id))

    async def hint(self, actor: Actor, game_id: int | None = None) -> tuple[Game, Advice]:
        async with self._tables.hold(actor, game_id) as game:
            current = game.ladder_of(actor.player_id).current
            everyday = await self._library.compass(game, current, everyday=True)
            after, told = advice.hint(game, actor, everyday, await self._library.compass(game, current))
            await self._tables.save(game, after)
        wants_clue = told.level > 1 and everyday.graph.english
        return after, replace(told, gloss=_gloss(told.route[1]) if wants_clue else None)

    async def look(self, actor: Actor, game_id: int | None = None) -> Game:
        async with self._tables.hold(actor, game_id) as game:
            return game

    async def wake(self, actor: Actor) -> None:
        """Note that a command was used in the channel, which keeps its game from going idle."""
        async with self._tables.channel(actor.channel_id) as game:
            if game and game.active_at < actor.now:
                await self._tables.save(game, rules.touch(game, actor.now))

    async def give_up(self, actor: Actor, game_id: int | None = None) -> Ending | Game:
        """The ending; or the game, if this was only a vote."""
        async with self._tables.hold(actor, game_id) as game:
            after = rules.give_up(game, actor)
            if after.live:
                await self._tables.save(game, after)
                return after
            return await self._finish(game, after, actor.now)

    async def time_up(self, channel_id: int, now: float) -> Ending | None:
        """End the channel's race, if its deadline has passed."""
        async with self._tables.channel(channel_id) as game:
            if game is None or game.deadline is None or now < game.deadline:
                return None
            return await self._finish(game, rules.end(game, Status.ENDED, game.deadline), now)

    async def abandon(self, channel_id: int, now: float) -> None:
        """End the game of a channel that no longer exists."""
        async with self._tables.channel(channel_id) as game:
            if game:
                await self._tables.save(game, rules.end(game, Status.ENDED, now))

    async def set_scoreboard(self, race: Game, message_id: int | None) -> None:
        async with self._tables.channel(race.channel_id or 0) as game:
            if game and game.id == race.id:
                await self._tables.save(game, replace(game, scoreboard_id=message_id))

    async def _play(self, game: Game, graph: Graph, actor: Actor, words: Sequence[str]) -> Played:
        take_turns = self._servers[game.server_id].take_turns
        after, earned, stopped_by = game, 0, None
        for text in words:
            try:
                word = read_word(text)
                points = await self._points(after, after.ladder_of(actor.player_id), word)
                after = rules.move(after, actor, word, graph, points=points, take_turns=take_turns)
            except Refusal as refusal:
                if after is game:
                    raise
                stopped_by = refusal
                break
            earned += points
            if word == game.end:
                break
        ladder = after.ladder_of(actor.player_id)
        credit = self._credit(game, actor.now, [Score(actor.player_id, earned)]) if earned else []
        if after.live:
            await self._tables.save(game, after, credit)
            return Played(after, ladder, stopped_by)
        if game.mode is Mode.DAILY:
            return Played(after, ladder, daily=await self._daily.finish(game, after, actor.now))
        return Played(after, ladder, ending=await self._finish(game, after, actor.now, credit))

    async def _points(self, game: Game, ladder: Ladder, word: str) -> int:
        if not scoring.earns_points(game):
            return 0
        return scoring.move_points(ladder, word, await self._library.compass(game, ladder.current))

    async def _finish(self, game: Game, after: Game, now: float, also: Sequence[Statement] = ()) -> Ending:
        _, graph = await self._library.for_game(game)
        solution = await asyncio.to_thread(solve, graph, game.start, game.end)
        if solution:
            after = replace(after, par=solution.steps)  # differs only if an upgrade changed the bundled list
        shown, coaching = list(solution.rare) if solution else [], None
        if after.status is Status.GIVEN_UP and not game.mode.private:
            ladder = game.ladder_of(game.starter_id)
            coaching = advice.coach(ladder, await self._library.compass(game, ladder.current))
            shown += graph.rare_among((coaching.finish or ())[1:-1])
        await self._tables.save(game, after, [*also, *self._credit(after, now, scoring.final_scores(after))])
        return Ending(after, solution, coaching, {word: _gloss(word) for word in shown} if graph.english else {})

    def _credit(self, game: Game, now: float, earned: list[Score]) -> list[Statement]:
        return scores.add(game, self._servers[game.server_id].day(now), earned)


def _gloss(word: str) -> str | None:
    definition = bundled.define(word)
    return definition.gloss if definition else None
