"""A hidden ladder with a clue for each rung. The rungs may be filled in any order."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.advice import BLANK, Advice, Step, masked
from bot.game.boards.base import Board, Facts
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Details, Game, Ladder
from bot.game.refusals import NoClues, UnknownWord, WrongAnswer
from bot.game.spoilers import Secret
from bot.messages import _
from bot.refusal import Refusal
from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.source import Pair
from bot.words.spelling import unwrap


class ClimbDetails(Details, frozen=True, omit_defaults=True):
    route: Route
    clues: tuple[str, ...]  # beside each word. A rung with none is given, like the first
    title: str = ""  # of a ladder that a member wrote


class CluedRungs(Board):
    options = ("length", "difficulty", "rules", "theme")
    details = ClimbDetails
    has_clues = True

    def deal(self, dealer: Dealer) -> Deal | None:
        clues = dealer.source.clues
        if not (clues.covers_list or (clues.own and not dealer.source.graph.rule.needs_clues)):
            raise NoClues
        ladder = dealer.source.pick_clued(dealer.rng, dealer.length, dealer.difficulty, dealer.seen, dealer.limits)
        return deal_of(ladder) if ladder and any(ladder.clues) else None

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return not open_rungs(game, ladder)

    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        route = game.state(ClimbDetails).route
        if word in route:
            return Heard.MOVE if route.index(word) in open_rungs(game, ladder) else Heard.FILLED
        if self._known_neighbour(game, ladder, word):
            return Heard.WRONG
        return Heard.NO_ANSWER if any(len(word) == len(rung) for rung in route) else Heard.CHAT

    def carries_on(self, game: Game, ladder: Ladder, typed: Sequence[str]) -> bool:
        return any(game.alphabet.lower(unwrap(word)) in self.answers(game) for word in typed[:1])

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        route, show = game.state(ClimbDetails).route, game.alphabet.show
        if word in route:
            if route.index(word) in open_rungs(game, ladder):
                return
            raise Refusal(_("{word} is on the ladder already. Try another clue.", word=show(word)))
        if word not in facts.source.graph and (meant := facts.source.graph.with_accents(word)):
            raise UnknownWord(word, show(word), meant=show(meant), appealable=False)
        neighbour = self._known_neighbour(game, ladder, word)
        raise WrongAnswer(word, show(word), neighbour and show(neighbour))

    def check_undo(self, game: Game, ladder: Ladder) -> None:
        raise Refusal(_("Every rung that is filled is right, so there is nothing to take back. Try another clue."))

    def is_progress(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> bool:
        return True

    def was_hinted(self, ladder: Ladder, word: str) -> bool:
        return ladder.hints_at(word) > 0

    def hint(self, game: Game, ladder: Ladder, player_id: int, may_undo: int, facts: Facts) -> tuple[Ladder, Advice]:
        """One more letter of the highest open rung."""
        hidden, rung = game.state(ClimbDetails), open_rungs(game, ladder)[0]
        word = hidden.route[rung]
        if ladder.hints_at(word) < len(word):
            ladder = ladder.with_hint(word, player_id, word)
        return ladder, Advice(Step(word), _pattern(game, ladder, rung), clue=hidden.clues[rung])

    def given_away_by(self, game: Game, ladder: Ladder, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        on_route = set(pair) <= set(game.state(ClimbDetails).route)
        return on_route or Secret.of((game.start, game.end), graph).is_shown_by(pair, rule)

    def answers(self, game: Game) -> Route:
        return game.state(ClimbDetails).route[1:]

    def summary(self, game: Game) -> dict[str, object]:
        return {"route": game.state(ClimbDetails).route}

    def patterns(self, game: Game, ladder: Ladder) -> list[str]:
        """Each rung as the players know it."""
        route, unknown = game.state(ClimbDetails).route, open_rungs(game, ladder)
        return [_pattern(game, ladder, rung) if rung in unknown else word for rung, word in enumerate(route)]

    def _known_neighbour(self, game: Game, ladder: Ladder, word: str) -> str | None:
        """A rung that is shown, beside an open one, that this word is one move from."""
        shown = self.patterns(game, ladder)
        beside = (near for rung in open_rungs(game, ladder) for near in shown[rung - 1 : rung + 2] if BLANK not in near)
        return next((near for near in beside if game.rule.edit(near, word)), None)


def deal_of(ladder: CluedLadder, title: str = "") -> Deal:
    return replace(Deal.of(ladder.route), details=ClimbDetails(ladder.route, ladder.clues, title))


def open_rungs(game: Game, ladder: Ladder) -> list[int]:
    hidden, filled = game.state(ClimbDetails), ladder.words
    return [rung for rung, word in enumerate(hidden.route) if hidden.clues[rung] and word not in filled]


def _pattern(game: Game, ladder: Ladder, rung: int) -> str:
    """Hints show first the letters that the rung above would not."""
    before, word = game.state(ClimbDetails).route[rung - 1 : rung + 1]
    edit = game.rule.edit(before, word)
    order = tuple(dict.fromkeys([*(edit.marked if edit else ()), *range(len(word))]))
    return masked(word, order[ladder.hints_at(word) :])
