"""An endless run has no target. Each word is new to it, and it goes on until no everyday word is left."""

from dataclasses import replace

import numpy as np

from bot.game import advice
from bot.game.advice import Advice, Step
from bot.game.boards.base import Board, Facts
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Details, Game, Ladder, Status
from bot.game.refusals import RepeatedWord
from bot.game.requests import Request
from bot.game.views import RunBoard
from bot.messages import _
from bot.refusal import Refusal
from bot.structs import changed
from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.puzzles.fairness import Puzzle
from bot.words.tags import Tag

_STARTS_TRIED = 250
_ROOM_TO_RUN = 6  # A run starts at a word with at least so many everyday neighbours.


class RunDetails(Details, frozen=True):
    record: int  # This is the channel's longest run before this one.
    ways: int  # So many everyday words lead on.
    familiar_ways: int | None = None  # The players should know so many of those words.


class EndlessRun(Board):
    options = ("start", "length", "rules")
    details = RunDetails
    finished_as = Status.ENDED
    can_undo = False

    def deal(self, dealer: Dealer) -> Deal | None:
        dealer.check_chosen()
        start, graph = dealer.asked.start or _uncharted_start(dealer), dealer.source.graph
        if start is None:
            return None
        if not ways_on(graph, (start,)):
            raise Refusal(
                _("I know no common word that is one move from {word}. Try another.", word=graph.alphabet.show(start)),
                "dead_end",
            )
        last = dealer.previous
        record = max(last.state(RunDetails).record, last.ladders[0].steps) if last else 0
        # Even a chosen start scores: each word is new to the atlas only once.
        return Deal(
            Puzzle(start, "", 0), scored=True, details=_details(record, graph, (start,), dealer.limits.excluded_tags)
        )

    def again(self, game: Game, asked: Request) -> Request:
        return replace(asked, difficulty=None)

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return not game.state(RunDetails).ways or ladder.is_full

    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        """The word that the run is at is a repeat like any other."""
        heard = super().hear(game, ladder, actor, word)
        return Heard.WRONG if heard is Heard.CHAT and word == ladder.current else heard

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        if word in ladder.words:
            player_id = next((move.player_id for move in ladder.history if move.word == word), None)
            raise RepeatedWord(game.alphabet.show(word), player_id)
        super().check(game, ladder, word, facts)

    def check_undo(self, game: Game, ladder: Ladder) -> None:
        raise Refusal(
            _("A run only goes forwards. Play on from {word}.", word=game.alphabet.show(ladder.current)), "no_undo"
        )

    def is_progress(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> bool:
        return word not in facts.charted and not facts.source.graph.has(word, Tag.RARE)

    def updated(self, game: Game, ladder: Ladder, facts: Facts) -> Game:
        return changed(
            game, details=_details(game.state(RunDetails).record, facts.source.graph, ladder.words, game.excluded_tags)
        )

    def hint(self, game: Game, ladder: Ladder, player_id: int, may_undo: int, facts: Facts) -> tuple[Ladder, Advice]:
        """Reveal more of the word that keeps the most ways open."""
        graph, words = facts.source.graph, ladder.words

        def promise(word: str) -> tuple[bool, bool, int]:
            is_fit = not graph.has(word, game.excluded_tags & (Tag.UNFIT | Tag.NOT_FOR_CHILDREN))
            return (
                is_fit,
                not graph.has(word, game.excluded_tags),
                len(ways_on(graph, (*words, word), game.excluded_tags)),
            )

        if best := max(ways_on(graph, words), key=promise, default=None):
            return advice.reveal(facts.source, ladder, Step(best), player_id)
        raise Refusal(_("I know no common word that can come next. Stop this run, and start another."), "dead_end")

    def view(self, game: Game, ladder: Ladder) -> RunBoard:
        run = game.state(RunDetails)
        ways = run.ways if run.familiar_ways is None else run.familiar_ways
        return RunBoard(run.record, ways, is_dead_end=not run.ways, is_full=ladder.is_full)

    def wants_sequel(self, game: Game, autoplay: bool) -> bool:
        return game.status is Status.ENDED


def ways_on(graph: Graph, run: Route, excluded: Tag = Tag.RARE) -> list[str]:
    used = set(run)
    return [word for word in graph.neighbours(run[-1]) if word not in used and not graph.has(word, excluded)]


def _details(record: int, graph: Graph, run: Route, excluded: Tag) -> RunDetails:
    ways = ways_on(graph, run)
    return RunDetails(record, len(ways), sum(not graph.has(word, excluded) for word in ways))


def _uncharted_start(dealer: Dealer) -> str | None:
    """Return a word with many neighbours, and if possible one whose neighbours the atlas lacks."""
    graph, charted = dealer.source.graph, dealer.charted
    excluded = dealer.source.excluded(dealer.limits)
    room = graph.neighbours_without(excluded).clip(max=_ROOM_TO_RUN)
    room[excluded | (np.strings.str_len(graph.words) != dealer.length)] = 0
    nodes = np.flatnonzero(room).tolist()

    def promise(node: int) -> tuple[int, ...]:
        word = graph.words.item(node)
        fresh = sum(onward not in charted for onward in ways_on(graph, (word,), dealer.limits.excluded_tags))
        return fresh > 0, room.item(node), word not in charted, min(fresh, _ROOM_TO_RUN), not graph.has(word, Tag.DULL)

    best = max(dealer.rng.sample(nodes, min(len(nodes), _STARTS_TRIED)), key=promise, default=None)
    return None if best is None else str(graph.words.item(best))
