"""A ladder with no target: each word is new to the run, and the run goes on until no everyday word is left."""

from dataclasses import replace

import numpy as np

from bot.game.advice import Adviser, Step
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Game, Ladder, Status
from bot.game.modes import base
from bot.game.modes.base import Facts, Mode, movers
from bot.game.requests import Request
from bot.game.scoring import Score
from bot.messages import _
from bot.refusal import Refusal
from bot.words.graph.index import Graph
from bot.words.puzzles.fairness import Puzzle
from bot.words.tags import Tag

_STARTS_TRIED = 250
_ROOM_TO_RUN = 6  # everyday neighbours


class Repeat(Refusal):
    def __init__(self, shown: str, player_id: int | None) -> None:
        """No player means the run's first word."""
        super().__init__(_("{word} is in this run already. Try a new word.", word=shown))
        self.shown = shown
        self.player_id = player_id


class Endless(Mode):
    name = "endless"

    def deal(self, dealer: Dealer) -> Deal | None:
        dealer.check_chosen()
        start, graph = dealer.asked.start or _fresh_ground(dealer), dealer.source.graph
        if start is None:
            return None
        if not (ways := len(ways_on(graph, (start,)))):
            raise Refusal(_("No everyday word is one move from {word}. Try another.", word=graph.alphabet.show(start)))
        previous = dealer.previous
        record = max(self.record(previous), previous.ladders[0].steps) if previous else 0
        # Even a chosen start scores: each word is new to the atlas only once.
        return Deal(Puzzle(start, "", 0), scored=True, details={"record": record, "ways": ways})

    def again(self, game: Game) -> Request:
        return replace(super().again(game), difficulty=None)

    def record(self, game: Game) -> int:
        """The channel's longest run before this one."""
        return int(game.details["record"])

    def ways(self, game: Game) -> int:
        """How many everyday words lead on."""
        return int(game.details["ways"])

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return not self.ways(game) or len(ladder.history) >= base.MAX_MOVES

    def status(self, game: Game) -> Status:
        return Status.ENDED if self.finished(game, game.ladders[0]) else Status.ACTIVE

    def hear(self, game: Game, actor: Actor, word: str) -> Heard:
        """The word that the run is at is a repeat like any other."""
        heard = super().hear(game, actor, word)
        is_repeat = heard is Heard.CHAT and word == game.ladders[0].current and not self.idle(game, actor.now)
        return Heard.MOVE if is_repeat else heard

    def measured(self, game: Game) -> tuple[str, ...]:
        return ()

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        if word in ladder.words:
            player_id = next((move.player_id for move in ladder.history if move.word == word), None)
            raise Repeat(game.alphabet.show(word), player_id)
        super().check(game, ladder, word, facts)

    def points(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> int:
        return int(word not in facts.charted and not facts.source.graph.has(word, Tag.RARE))

    def after_move(self, game: Game, ladder: Ladder, facts: Facts) -> Game:
        return game.with_details(ways=len(ways_on(facts.source.graph, ladder.words)))

    def undo(self, game: Game, actor: Actor, back_to: str | None = None) -> Game:
        raise Refusal(
            _("A run only goes forwards. Play on from {word}.", word=game.alphabet.show(game.ladders[0].current))
        )

    def next_step(self, game: Game, ladder: Ladder, facts: Facts, adviser: Adviser | None) -> Step | None:
        """The word that keeps the most ways open."""
        graph, words = facts.source.graph, ladder.words

        def promise(word: str) -> tuple[bool, int]:
            return not graph.has(word, Tag.UNFIT), len(ways_on(graph, (*words, word)))

        best = max(ways_on(graph, words), key=promise, default=None)
        return Step(best) if best else None

    def coached(self, game: Game) -> Ladder | None:
        return None

    def scores(self, game: Game) -> list[Score]:
        return [Score(mover, games=1) for mover in movers(game)]

    def has_sequel(self, game: Game, autoplay: bool) -> bool:
        return game.status is Status.ENDED


def ways_on(graph: Graph, run: tuple[str, ...]) -> list[str]:
    used = set(run)
    return [word for word in graph.neighbours(run[-1]) if word not in used and not graph.has(word, Tag.RARE)]


def _fresh_ground(dealer: Dealer) -> str | None:
    """A word with room to run, whose neighbours the atlas lacks if there is any such."""
    graph, charted = dealer.source.graph, dealer.charted
    room = graph.everyday_neighbours().clip(max=_ROOM_TO_RUN)
    room[graph.lexicon.having(Tag.RARE | Tag.UNFIT) | (np.strings.str_len(graph.words) != dealer.length)] = 0
    nodes = np.flatnonzero(room).tolist()

    def promise(node: int) -> tuple[int, ...]:
        word = graph.words.item(node)
        fresh = sum(onward not in charted for onward in ways_on(graph, (word,)))
        return fresh > 0, room.item(node), word not in charted, min(fresh, _ROOM_TO_RUN), not graph.has(word, Tag.DULL)

    best = max(dealer.rng.sample(nodes, min(len(nodes), _STARTS_TRIED)), key=promise, default=None)
    return None if best is None else str(graph.words.item(best))


ENDLESS = Endless()
