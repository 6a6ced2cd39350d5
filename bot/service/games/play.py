"""Moves, hints and undos. All modes and all ways in share these paths."""

from collections.abc import Container, Sequence
from dataclasses import replace

from bot.game.boards.base import Facts
from bot.game.chat import Heard
from bot.game.mode import Mode
from bot.game.model import FORGOTTEN, Actor, Game
from bot.game.modes import MODES
from bot.game.outcomes import Hinted, NotAMove, Played
from bot.game.standings import Score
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

_NEEDS_A_WORD = (Heard.MOVE_IF_A_WORD, Heard.WRONG, Heard.BEHIND)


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
            mode, words = MODES[game.mode], split_words(text) or [text]
            ladder = mode.open_ladder(game, actor)
            if len(words) > 1 and game.alphabet.lower(unwrap(words[0])) == ladder.current:
                del words[0]  # people write a ladder out from its first word
            if mode.players.secret:
                return await self._play_in_secret(mode, game, actor, words)
            if len(words) > 1:
                raise Refusal(_("Everyone shares this ladder, so play one word at a time."))
            return await self._play(mode, game, actor, game.alphabet.read(words[0]))

    async def typed(
        self, actor: Actor, text: str, *, doubtful: bool = False, game_id: int | None = None
    ) -> Played | NotAMove:
        """A move, if it is one. A `doubtful` word has another meaning, so it is chat unless it is a legal move."""
        async with self._live.hold(actor, game_id) as game:
            mode, word = MODES[game.mode], game.alphabet.lower(text)
            heard = mode.hear(game, actor, word)
            if doubtful and heard not in (Heard.MOVE, Heard.MOVE_IF_A_WORD):
                heard = Heard.CHAT
            elif doubtful or heard in _NEEDS_A_WORD:
                if word not in (await self._sources.for_game(game)).graph:
                    heard = Heard.CHAT
                elif heard is not Heard.BEHIND:
                    heard = Heard.MOVE
            if heard is Heard.MOVE and mode.players.secret:
                return await self._play_in_secret(mode, game, actor, [word])
            if heard is Heard.MOVE:
                return await self._play(mode, game, actor, word)
        # It does not fit the player's own game, but the channel's may be live too.
        here = None if game.channel_id else await self._live.peek(actor.channel_id)
        if here and MODES[here.mode].hear(here, actor, here.alphabet.lower(text)) is Heard.MOVE:
            return await self.typed(actor, text, doubtful=doubtful, game_id=here.id)
        return NotAMove(heard, game, mode.ladder_for(game, actor.player_id, word), actor.player_id, word)

    async def undo(self, actor: Actor, back_to: str | None = None, game_id: int | None = None) -> Played:
        async with self._live.hold(actor, game_id, costly=back_to is None) as game:
            mode = MODES[game.mode]
            mode.open_ladder(game, actor)  # before the word is read, so that no refusal repeats a secret
            word = None if back_to is None else game.alphabet.read(back_to)
            after, ladder = mode.undo(game, actor, word, await self._facts(mode, game, actor))
            return await self._save(game, Played(after, ladder, actor.player_id))

    async def hint(self, actor: Actor, game_id: int | None = None) -> Hinted:
        async with self._live.hold(actor, game_id, costly=True) as game:
            mode = MODES[game.mode]
            target = mode.board.target(game, mode.open_ladder(game, actor))
            adviser = await self._sources.adviser(game, target) if target else None
            source = (await self._sources.for_game(game)).for_readers_of(actor.language)
            after, advice = mode.hint(game, actor, Facts(source, adviser=adviser))
            await self._live.save(game, after)
        return Hinted(after, mode.ladder_for(after, actor.player_id), advice)

    async def look(self, actor: Actor, game_id: int | None = None, *, costly: bool = False) -> Game:
        async with self._live.hold(actor, game_id, costly=costly) as game:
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

    async def _play(self, mode: Mode, game: Game, actor: Actor, word: str) -> Played:
        async with self._atlases.charting(game.server_id, word) as charted:
            facts = await self._facts(mode, game, actor, charted)
            after, ladder = mode.move(game, actor, word, facts)
            points, is_new, also = ladder.history[-1].points, word not in charted, []
            if is_new:
                finder_id = FORGOTTEN if actor.player_id in game.leaving else actor.player_id
                also.append(atlas.chart(game.server_id, word, finder_id, actor.now))
            if points:
                day = self._servers[game.server_id].day(actor.now)
                also += scores.add(game, day, [Score(actor.player_id, points)])
            is_news = is_new and not facts.source.graph.has(word, Tag.RARE)
            return await self._save(game, Played(after, ladder, actor.player_id, 1, new_to_atlas=is_news), also)

    async def _play_in_secret(self, mode: Mode, game: Game, actor: Actor, words: Sequence[str]) -> Played:
        """A wrong word is not raised, since it is shown on the player's board."""
        facts, ladder = await self._facts(mode, game, actor), mode.open_ladder(game, actor)
        after, accepted, stopped_by = game, 0, None
        try:
            while accepted < len(words) and not mode.board.finished(after, ladder):
                after, ladder = mode.move(after, actor, game.alphabet.read(words[accepted]), facts)
                accepted += 1
        except Refusal as refusal:
            stopped_by, (after, ladder) = refusal, mode.refused(after, actor, refusal)
        played = Played(
            after, ladder, actor.player_id, accepted, stopped_by, untried=len(words) - accepted - 1 if stopped_by else 0
        )
        return played if after is game else await self._save(game, played)

    async def _facts(self, mode: Mode, game: Game, actor: Actor, charted: Container[str] = ()) -> Facts:
        targets = mode.board.measured(game) if mode.scoring.scores_moves else ()
        distances = {word: await self._sources.distances(game, word) for word in targets}
        take_turns = self._servers.chosen(actor).get("take_turns", False)
        return Facts(await self._sources.for_game(game), distances, charted, take_turns)

    async def _save(self, before: Game, played: Played, also: Sequence[Statement] = ()) -> Played:
        if played.game.live:
            await self._live.save(before, played.game, also)
        else:
            ending = await self._endings.finish(before, played.game, also)
            played = replace(played, game=ending.game, ending=ending)
        self.moves_accepted += played.accepted
        return played
