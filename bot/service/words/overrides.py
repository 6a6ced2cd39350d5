"""Admins allow and block single words, and players ask for them."""

from collections.abc import Sequence

from bot.game.model import Actor, Game
from bot.game.notices import Notice, Verdict
from bot.game.places import Place
from bot.game.refusals import BlockedWord
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.service.community.notices import Notices
from bot.service.community.undo import Undo
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.store import games, notices, overrides
from bot.store.database import Database, Statement
from bot.store.undoable import SEVERAL_PLAYERS, Dependencies
from bot.structs import changed
from bot.words.graph.search import search
from bot.words.spelling import split_words

MAX_EXCEPTIONS = 10_000
MAX_REQUESTS = 500


class Overrides:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        sources: SourceCache,
        options: GameOptions,
        undo: Undo,
        notices: Notices,
    ) -> None:
        self._undo = undo
        self._notices = notices
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options

    async def all(self, place: Place) -> dict[str, bool]:
        """Return each word that the place has ruled on, with whether it is allowed."""
        return await overrides.load(self._db, place.id)

    async def decide(self, actor: Actor, text: str, allowed: bool | None) -> tuple[list[str], int | None]:
        """Allow or block the words, or with None leave them to the list."""
        alphabet = await self._options.alphabet(actor)
        words = list(dict.fromkeys(map(alphabet.read, split_words(text) or [text])))
        return words, await self.rule_on(actor.place, words, allowed)

    async def rule_on(self, place: Place, words: Sequence[str], allowed: bool | None) -> int | None:
        """Save a ruling, which reaches live games only if it allows. Return the id by which to undo it."""
        async with self._live.whole_server(place) as live:
            before = await self.all(place)
            if allowed is not None and len(before.keys() | words) > MAX_EXCEPTIONS:
                raise Refusal(
                    _("A server may allow or block {most} words at most. Load a list instead.", most=MAX_EXCEPTIONS)
                )
            statements, asking_again = await self._answering(place, words, approved=bool(allowed))
            statements += overrides.decide(place.id, list(words), allowed)
            for game in live if allowed else []:
                statements += games.changes(game, await self._allowing(game, words))
            differing = [word for word in words if before.get(word) != allowed]
            reversal = [each for word in differing for each in overrides.decide(place.id, [word], before.get(word))]
            kept = Dependencies(player_id=SEVERAL_PLAYERS if asking_again else None)
            return await self._undo.change(place, also=statements, reversed_by=reversal + asking_again, kept=kept)

    async def approve(self, place: Place, word: str) -> int | None:
        """Allow a word from a button. Refuse a blocked word, since only a command may unblock it."""
        if (await self.all(place)).get(word) is False:
            raise Refusal(_("That word is blocked here. To unblock it, use /dictionary allow."))
        return await self.rule_on(place, [word], True)

    async def request(self, actor: Actor, word: str) -> None:
        async with self._servers.locks[actor.place]:
            self._servers.check_may_play(actor)
            ruling = (await self.all(actor.place)).get(word)
            if ruling is False:
                raise BlockedWord
            if ruling:
                raise Refusal(_("An admin has already allowed {word}. Play it again.", word=quote(word)))
            if len((await self.requests(actor.place)).keys() | {word}) > MAX_REQUESTS:
                raise Refusal(_("Too many words are waiting for an admin already. Ask one to look at them."))
            await self._servers.change(actor.place, [overrides.request(actor.place.id, word, actor.player_id)])

    async def requests(self, place: Place) -> dict[str, int]:
        return await overrides.requests(self._db, place.id)

    async def dismiss(self, place: Place, word: str) -> int | None:
        """Turn down the requests for a word, and return the id by which to undo that."""
        async with self._servers.locks[place]:
            telling, asking_again = await self._answering(place, [word], approved=False)
            also, kept = [*telling, overrides.dismiss(place.id, word)], Dependencies(player_id=SEVERAL_PLAYERS)
            return await self._undo.change(place, also=also, reversed_by=asking_again, kept=kept)

    async def _answering(
        self, place: Place, words: Sequence[str], *, approved: bool
    ) -> tuple[list[Statement], list[Statement]]:
        """Return the statements that notify the players who asked, and those that would restore their requests."""
        telling: list[Statement] = []
        asking_again: list[Statement] = []
        for word, player_id in await overrides.askers(self._db, place.id, words):
            notice = Notice(Verdict.WORD_APPROVED if approved else Verdict.WORD_DECLINED, word)
            telling.append(self._notices.adding(place, player_id, notice))
            asking_again += [notices.drop(place.id, player_id, notice), overrides.request(place.id, word, player_id)]
        return telling, asking_again

    async def _allowing(self, game: Game, words: Sequence[str]) -> Game:
        vocabulary = game.vocabulary.allowing(*words)
        if vocabulary == game.vocabulary:
            return game
        game = changed(game, vocabulary=vocabulary)
        graph = (await self._sources.for_game(game)).graph
        shortest = await self._sources.search(graph, lambda: search(graph, game.start, game.end))
        return changed(game, par=shortest.steps) if shortest else game
