"""Every move, hint, undo and surrender takes these paths, in every mode and from every front end."""

from collections.abc import Container, Sequence

from bot.game.boards.base import Facts
from bot.game.chat import Heard
from bot.game.mode import Mode
from bot.game.model import Actor, Game, Ladder
from bot.game.modes import MODES
from bot.game.outcomes import Ending, Hinted, NotAMove, Played
from bot.game.places import FORGOTTEN
from bot.game.refusals import StaleBoard
from bot.game.settings import TAKE_TURNS
from bot.game.standings import Score
from bot.game.viewing import hint_view, turn_of
from bot.game.views import Act, GameView
from bot.messages import ENGLISH, _
from bot.refusal import Refusal
from bot.service.community.atlas import Atlases
from bot.service.events import ActedElsewhere, Events
from bot.service.games.announcements import Announcements
from bot.service.games.endings import Endings
from bot.service.games.live import LiveGames
from bot.service.games.spoilers import Spoilers
from bot.service.games.viewing import Viewing
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import atlas, scores
from bot.store.database import Statement
from bot.structs import changed
from bot.words.spelling import is_respelling, split_words, unwrap
from bot.words.tags import Tag

_NEEDS_A_WORD = (Heard.MOVE_IF_A_WORD, Heard.WRONG, Heard.BEHIND)


class Play:
    """Without a game's id, an action goes to the game that the actor most likely means.

    An action may name the `turn` of the view that it was made on, so that one which is sent twice counts once.
    """

    def __init__(
        self,
        servers: Servers,
        live: LiveGames,
        sources: SourceCache,
        viewing: Viewing,
        atlases: Atlases,
        spoilers: Spoilers,
        endings: Endings,
        announcements: Announcements,
        events: Events,
    ) -> None:
        self._servers = servers
        self._live = live
        self._sources = sources
        self._viewing = viewing
        self._atlases = atlases
        self._spoilers = spoilers
        self._endings = endings
        self._announcements = announcements
        self._events = events
        self.moves_accepted = 0

    async def move(self, actor: Actor, text: str, game_id: int | None = None, *, turn: int | None = None) -> Played:
        """Play a word. On a secret ladder, `text` may hold several."""
        async with self._live.hold(actor, game_id) as game:
            mode, words = MODES[game.mode], split_words(text) or [text]
            if turn is not None and _is_sent_again(mode, game, actor, game.alphabet.lower(words[-1]), turn):
                return Played(await self._viewing.of(game, actor), actor.player_id)
            ladder = mode.open_ladder(game, actor)
            if len(words) > 1 and game.alphabet.lower(unwrap(words[0])) == mode.last_word_shown(game, ladder):
                del words[0]  # People write a ladder out from its first word.
            if mode.players.secret:
                played = await self._play_in_secret(mode, game, actor, words)
            elif len(words) > 1:
                raise Refusal(_("Everyone shares this ladder, so play one word at a time."), "one_word")
            else:
                played = await self._play(
                    mode, game, actor, await self._meant(game, actor, game.alphabet.read(words[0]))
                )
        return await self._concluded(actor, played)

    async def typed(
        self, actor: Actor, text: str, *, doubtful: bool = False, game_id: int | None = None
    ) -> Played | NotAMove:
        """Play a word from the chat, if it is a move. A `doubtful` word is chat unless it is a legal move."""
        async with self._live.hold(actor, game_id) as game:
            mode, word = MODES[game.mode], await self._meant(game, actor, game.alphabet.lower(text))
            heard = await self._hear(mode, game, actor, word, doubtful)
            if heard is Heard.MOVE and mode.players.secret:
                played = await self._play_in_secret(mode, game, actor, [word])
            elif heard is Heard.MOVE:
                played = await self._play(mode, game, actor, word)
        if heard is Heard.MOVE:
            return await self._concluded(actor, played)
        # The word does not fit the player's own game, but the channel's may be live too.
        here = None if game.channel_id else await self._live.peek_at(actor)
        if here and MODES[here.mode].hear(here, actor, here.alphabet.lower(text)) is Heard.MOVE:
            return await self.typed(actor, text, doubtful=doubtful, game_id=here.id)
        ladder = None if mode.players.secret else mode.ladder_for(game, actor.player_id, word)
        view, word = await self._viewing.of(game, actor, ladder), game.alphabet.lower(text)
        return NotAMove(heard, view, actor.player_id, word, game.is_idle(actor.now))

    async def typed_several(self, actor: Actor, text: str) -> Played | GameView:
        """Play several words from the chat, if they are a stretch of a secret ladder. Otherwise return the view."""
        async with self._live.hold(actor) as game:
            if not MODES[game.mode].hears_several(game, actor, split_words(text)):
                return await self._viewing.of(game, actor)
        return await self.move(actor, text, game.id)

    async def undo(
        self, actor: Actor, back_to: str | None = None, game_id: int | None = None, *, turn: int | None = None
    ) -> Played:
        async with self._live.hold(actor, game_id, ask_which_game=back_to is None) as game:
            mode = MODES[game.mode]
            mode.open_ladder(game, actor)  # This comes before the word is read, so that no refusal repeats a secret.
            _check_turn(mode, game, actor, turn)
            word = None if back_to is None else game.alphabet.read(back_to)
            after, ladder = mode.undo(game, actor, word, await self._facts(mode, game, actor))
            played = await self._save(actor, game, after, ladder)
            self._relay(actor, after, Act.UNDO, ladder)
        return await self._concluded(actor, played)

    async def hint(
        self, actor: Actor, game_id: int | None = None, *, clue_key: int | None = None, turn: int | None = None
    ) -> Hinted:
        async with self._live.hold(actor, game_id, ask_which_game=True) as game:
            mode = MODES[game.mode]
            target = mode.board.target(game, mode.open_ladder(game, actor))
            _check_turn(mode, game, actor, turn)
            adviser = await self._sources.adviser(game, target) if target else None
            source = (await self._sources.for_game(game)).for_readers_of(actor.language)
            after, advice = mode.hint(game, actor, Facts(source, adviser=adviser, clue_key=clue_key))
            await self._live.save(game, after)
            self._relay(actor, after, Act.HINT)
        return Hinted(await self._viewing.of(after, actor, advice=advice), hint_view(advice))

    async def give_up(self, actor: Actor, game_id: int | None = None) -> Ending | GameView:
        """Return the ending, or the view if this was only a vote."""
        async with self._live.hold(actor, game_id) as game:
            after = MODES[game.mode].give_up(game, actor)
            if after.live:
                await self._live.save(game, after)
                self._relay(actor, after, Act.VOTE)
                return await self._viewing.of(after, actor)
            ending = await self._endings.finish(actor, game, after)
        return await self._announcements.conclude(actor, ending)

    async def look(self, actor: Actor, game_id: int | None = None, *, ask_which_game: bool = False) -> GameView:
        """Return the view of the live game that an action of the actor's would go to."""
        async with self._live.hold(actor, game_id, ask_which_game=ask_which_game) as game:
            return await self._viewing.of(game, actor)

    async def open_board(self, actor: Actor, game_id: int | None = None, *, to_move: bool = False) -> GameView:
        """Return that view too, and enter the actor if the game is a race. `to_move` refuses one who may not move."""
        async with self._live.hold(actor, game_id) as game:
            mode = MODES[game.mode]
            if to_move:
                mode.open_ladder(game, actor)
            if (after := mode.joined(game, actor)) is not game:
                await self._live.save(game, after)
            return await self._viewing.of(after, actor)

    async def offer_help(self, actor: Actor) -> GameView | None:
        """Return the view of the channel's game for somebody who seems stuck, unless the game has gone idle."""
        game = await self._live.peek_at(actor)
        return await self._viewing.of(game, actor) if game and not game.is_idle(actor.now) else None

    async def wake(self, actor: Actor) -> None:
        """Note that a command was used in the channel, which keeps its game from going idle."""
        async with self._live.channel(actor.channel_id) as game:
            if game and game.place == actor.place and game.active_at < actor.now:
                await self._live.save(game, game.touched(actor.now))

    async def set_scoreboard(self, channel_id: int, game_id: int, message_id: int | None) -> None:
        async with self._live.channel(channel_id) as game:
            if game and game.id == game_id:
                await self._live.save(game, changed(game, scoreboard_id=message_id))

    async def _meant(self, game: Game, actor: Actor, word: str) -> str:
        if word.isascii() and game.language == ENGLISH:
            return word
        return MODES[game.mode].meant(game, actor, word, (await self._sources.for_game(game)).graph)

    async def _hear(self, mode: Mode, game: Game, actor: Actor, word: str, doubtful: bool) -> Heard:
        heard = mode.hear(game, actor, word)
        if doubtful and heard not in (Heard.MOVE, Heard.MOVE_IF_A_WORD):
            return Heard.CHAT
        if not (doubtful or heard in _NEEDS_A_WORD):
            return heard
        if word not in (await self._sources.for_game(game)).graph:
            return Heard.CHAT
        return heard if heard is Heard.BEHIND else Heard.MOVE

    async def _play(self, mode: Mode, game: Game, actor: Actor, word: str) -> Played:
        async with self._atlases.charting(actor, word) as charted:
            facts = await self._facts(mode, game, actor, charted)
            after, ladder = mode.move(self._spoilers.without_unfair_gain(game, actor), actor, word, facts)
            points, is_new, also = ladder.history[-1].points, word not in charted, []
            if is_new:
                finder_id = FORGOTTEN if actor.player_id in game.leaving else actor.player_id
                also.append(atlas.chart(game.place.id, word, finder_id, actor.now))
            if points:
                also += scores.add(game, self._servers[game.place].day(actor.now), [Score(actor.player_id, points)])
            played = await self._save(actor, game, after, ladder, 1, also)
        self._relay(actor, after, Act.MOVE, ladder)
        return changed(played, new_to_atlas=True) if is_new and not facts.source.graph.has(word, Tag.RARE) else played

    async def _play_in_secret(self, mode: Mode, game: Game, actor: Actor, words: Sequence[str]) -> Played:
        """Play as many of the words as are right. A wrong one is not raised, since it shows on the player's board."""
        facts, ladder = await self._facts(mode, game, actor), mode.open_ladder(game, actor)
        after, accepted, stopped_by = self._spoilers.without_unfair_gain(game, actor), 0, None
        try:
            while accepted < len(words) and not mode.board.finished(after, ladder):
                word = await self._meant(after, actor, game.alphabet.read(words[accepted]))
                after, ladder = mode.move(after, actor, word, facts)
                accepted += 1
        except Refusal as refusal:
            stopped_by, (after, ladder) = refusal, mode.refused(after, actor, refusal)
        played = await self._save(actor, game, after, ladder, accepted)
        return changed(played, stopped_by=stopped_by, untried=len(words) - accepted - 1) if stopped_by else played

    async def _facts(self, mode: Mode, game: Game, actor: Actor, charted: Container[str] = ()) -> Facts:
        targets = mode.board.measured(game) if mode.scoring.scores_moves else ()
        distances = {word: await self._sources.distances(game, word) for word in targets}
        return Facts(await self._sources.for_game(game), distances, charted, self._servers.value(actor, TAKE_TURNS))

    async def _save(
        self, actor: Actor, before: Game, after: Game, ladder: Ladder, accepted: int = 0, also: Sequence[Statement] = ()
    ) -> Played:
        ending = None
        if not after.live:
            ending = await self._endings.finish(actor, before, after, also, ladder)
        elif after is not before:
            await self._live.save(before, after, also)
        self.moves_accepted += accepted
        view = ending.view if ending else await self._viewing.of(after, actor, ladder)
        return Played(view, actor.player_id, accepted, ending=ending)

    async def _concluded(self, actor: Actor, played: Played) -> Played:
        if played.ending is None:
            return played
        return changed(played, ending=await self._announcements.conclude(actor, played.ending))

    def _relay(self, actor: Actor, game: Game, act: Act, ladder: Ladder | None = None) -> None:
        if not (actor.answers_in_channel or MODES[game.mode].players.secret):
            move = ladder.history[-1] if ladder and act is Act.MOVE else None
            self._events.publish(ActedElsewhere(game.summary, actor.player_id, act, move))


def _check_turn(mode: Mode, game: Game, actor: Actor, turn: int | None) -> None:
    if turn is not None and turn != turn_of(mode, game, actor):
        raise StaleBoard


def _is_sent_again(mode: Mode, game: Game, actor: Actor, word: str, turn: int) -> bool:
    """Tell whether this is the player's last word once more, from a board that had not yet shown it."""
    if turn == turn_of(mode, game, actor):
        return False
    theirs = [move.word for move in game.history if move.player_id == actor.player_id]
    return bool(theirs) and is_respelling(word, theirs[-1])
