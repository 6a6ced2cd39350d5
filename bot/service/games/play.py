"""Moves, hints and undos. All modes and all ways in share these paths."""

import asyncio
from collections.abc import Container, Sequence
from dataclasses import replace

from bot.game.chat import Heard
from bot.game.model import Actor, Game
from bot.game.modes import Facts
from bot.game.outcomes import Hinted, Played
from bot.game.scoring import Score
from bot.messages import _
from bot.refusal import Refusal
from bot.service.community.atlas import Atlases
from bot.service.games.endings import Endings
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import atlas, scores
from bot.store.database import Statement
from bot.words.spelling import split_words, unwrap
from bot.words.tags import Tag


class Play:
    def __init__(
        self, servers: Servers, live: LiveGames, sources: SourceCache, atlases: Atlases, endings: Endings
    ) -> None:
        self._servers = servers
        self._live = live
        self._sources = sources
        self._atlases = atlases
        self._endings = endings
        self.moves_accepted = 0

    async def move(self, actor: Actor, text: str, game_id: int | None = None) -> Played:
        """Play a word. On a secret ladder, `text` may hold several."""
        async with self._live.hold(actor, game_id) as game:
            ladder, words = game.mode.open_ladder(game, actor), split_words(text) or [text]
            if len(words) > 1 and game.alphabet.lower(unwrap(words[0])) == ladder.current:
                del words[0]  # people write a ladder out from its first word
            return await self._play(game, actor, words)

    async def typed(self, actor: Actor, text: str, *, doubtful: bool = False) -> Played | tuple[Heard, Game]:
        """A move, if it is one. A `doubtful` word has another meaning, so it is a move only if it is legal."""
        outcome = await self._hear(actor, text, doubtful, None)
        if isinstance(outcome, Played) or outcome[1].channel_id:
            return outcome
        # It does not fit the player's own game, but the channel's may be live too.
        here = await self._live.peek(actor.channel_id)
        is_for_here = here and here.mode.hear(here, actor, here.alphabet.lower(text)) is Heard.MOVE
        return await self._hear(actor, text, doubtful, here.id) if here and is_for_here else outcome

    async def undo(self, actor: Actor, back_to: str | None = None, game_id: int | None = None) -> Played:
        async with self._live.hold(actor, game_id) as game:
            game.mode.open_ladder(game, actor)  # before the word is read, so that no refusal repeats a secret
            after = game.mode.undo(game, actor, None if back_to is None else game.alphabet.read(back_to))
            ladder = next(new for old, new in zip(game.ladders, after.ladders, strict=True) if new is not old)
            return await self._save(game, Played(after, ladder, actor.player_id))

    async def hint(self, actor: Actor, game_id: int | None = None) -> Hinted:
        async with self._live.hold(actor, game_id) as game:
            target = game.mode.target(game, game.mode.open_ladder(game, actor))
            adviser = await self._sources.adviser(game, target) if target else None
            facts = Facts(await self._sources.for_game(game))
            after, advice = await asyncio.to_thread(game.mode.hint, game, actor, facts, adviser)
            await self._live.save(game, after)
        return Hinted(after, after.mode.ladder_of(after, actor.player_id), advice)

    async def look(self, actor: Actor, game_id: int | None = None) -> Game:
        async with self._live.hold(actor, game_id) as game:
            return game

    async def wake(self, actor: Actor) -> None:
        """Note that a command was used in the channel, which keeps its game from going idle."""
        async with self._live.channel(actor.channel_id) as game:
            if game and game.active_at < actor.now:
                await self._live.save(game, game.touched(actor.now))

    async def set_scoreboard(self, shown: Game, message_id: int | None) -> None:
        async with self._live.channel(shown.channel_id or 0) as game:
            if game and game.id == shown.id:
                await self._live.save(game, replace(game, scoreboard_id=message_id))

    async def _hear(self, actor: Actor, text: str, doubtful: bool, game_id: int | None) -> Played | tuple[Heard, Game]:
        async with self._live.hold(actor, game_id) as game:
            word = game.alphabet.lower(text)
            heard = game.mode.hear(game, actor, word)
            if heard is Heard.MOVE_IF_A_WORD or (heard is Heard.MOVE and doubtful):
                heard = Heard.MOVE if word in (await self._sources.for_game(game)).graph else Heard.CHAT
            return await self._play(game, actor, [word]) if heard is Heard.MOVE else (heard, game)

    async def _play(self, game: Game, actor: Actor, words: Sequence[str]) -> Played:
        if game.mode.secret:
            return await self._play_in_secret(game, actor, words)
        if len(words) > 1:
            raise Refusal(_("Everyone shares this ladder, so play one word at a time."))
        word = game.alphabet.read(words[0])
        async with self._atlases.charting(game.server_id, word) as charted:
            facts = await self._facts(game, actor, charted)
            after = game.mode.move(game, actor, word, facts)
            ladder = after.ladders[game.mode.ladder_for(game, actor.player_id, word).seat]
            move, is_new = ladder.history[-1], word not in charted
            also = [atlas.chart(game.server_id, move)] if is_new else []
            if move.points:
                day = self._servers[game.server_id].day(actor.now)
                also += scores.add(game, day, [Score(actor.player_id, move.points)])
            is_news = is_new and not facts.source.graph.has(word, Tag.RARE)
            return await self._save(game, Played(after, ladder, actor.player_id, 1, new_to_atlas=is_news), also)

    async def _play_in_secret(self, game: Game, actor: Actor, words: Sequence[str]) -> Played:
        """A wrong word is not raised, since it is shown on the player's board."""
        facts, mode = await self._facts(game, actor), game.mode
        after, accepted, stopped_by = game, 0, None
        try:
            while accepted < len(words) and not mode.finished(after, mode.ladder_of(after, actor.player_id)):
                after = mode.move(after, actor, game.alphabet.read(words[accepted]), facts)
                accepted += 1
        except Refusal as refusal:
            stopped_by = refusal
        played = Played(after, mode.ladder_of(after, actor.player_id), actor.player_id, accepted, stopped_by)
        return await self._save(game, played) if accepted else played

    async def _facts(self, game: Game, actor: Actor, charted: Container[str] = ()) -> Facts:
        distances = {word: await self._sources.distances(game, word) for word in game.mode.measured(game)}
        return Facts(await self._sources.for_game(game), distances, charted, self._servers.choices(actor).take_turns)

    async def _save(self, before: Game, played: Played, also: Sequence[Statement] = ()) -> Played:
        if played.game.live:
            await self._live.save(before, played.game, also)
        else:
            ending = await self._endings.finish(before, played.game, also)
            played = replace(played, game=ending.game, ending=ending)
        self.moves_accepted += played.accepted
        return played
