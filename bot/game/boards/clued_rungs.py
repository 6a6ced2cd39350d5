"""A clued ladder is hidden, and has a clue for each rung. The rungs may be filled in any order."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game import judging
from bot.game.advice import Advice, Step, masked
from bot.game.boards.base import Board, Facts
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Details, Game, Ladder
from bot.game.refusals import NoClues, UnknownWord, WrongAnswer
from bot.game.spoilers import Secret
from bot.game.views import BLANK, Clue, CluedBoard, Rung
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder, clue_order, shuffles
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Pair, PuzzleSource
from bot.words.spelling import unwrap


class ClimbDetails(Details, frozen=True, omit_defaults=True):
    route: Route
    clues: tuple[str, ...]  # Each word has one. A rung with an empty clue is given, like the first.
    title: str = ""  # A ladder that a member wrote may have a title.
    plain_clues: tuple[str, ...] = ()  # Where the clues are hard, a rung's first hint is its plain clue.
    finale: str = ""


class CluedRungs(Board):
    options = ("length", "difficulty", "rules", "theme")
    details = ClimbDetails
    has_clues = True
    can_undo = False

    def deal(self, dealer: Dealer) -> Deal | None:
        clues = dealer.source.clues
        if not (clues.covers_list or (clues.own and not dealer.source.graph.rule.needs_clues)):
            raise NoClues
        ladder = dealer.source.pick_clued(dealer.rng, dealer.length, dealer.difficulty, dealer.seen, dealer.limits)
        return deal_of(ladder) if ladder and any(ladder.clues) else None

    def open_rungs(self, game: Game, ladder: Ladder) -> list[int]:
        """Return the rungs that can be answered now."""
        hidden, filled = game.state(ClimbDetails), {move.word for move in ladder.moves}
        return [rung for rung, word in enumerate(hidden.route) if hidden.clues[rung] and word not in filled]

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return not self.open_rungs(game, ladder)

    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        route = game.state(ClimbDetails).route
        if any(route[rung] == word for rung in self.open_rungs(game, ladder)):
            return Heard.MOVE
        if word in self.patterns(game, ladder):
            return Heard.FILLED
        if self._known_neighbour(game, ladder, word):
            return Heard.WRONG
        return Heard.NO_ANSWER if any(len(word) == len(rung) for rung in route) else Heard.CHAT

    def carries_on(self, game: Game, ladder: Ladder, typed: Sequence[str]) -> bool:
        return any(game.alphabet.lower(unwrap(word)) in self.answers(game) for word in typed[:1])

    def meant(self, game: Game, ladder: Ladder, word: str, graph: Graph) -> str:
        route = game.state(ClimbDetails).route
        return word if word in graph else judging.respelt(word, route)

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        route, show = game.state(ClimbDetails).route, game.alphabet.show
        if any(route[rung] == word for rung in self.open_rungs(game, ladder)):
            return
        if word in self.patterns(game, ladder):
            raise Refusal(_("{word} is on the ladder already. Try another clue.", word=show(word)), "rung_filled")
        if word not in facts.source.graph and (meant := facts.source.graph.with_accents(word)):
            raise UnknownWord(word, show(word), meant=show(meant), appealable=False)
        neighbour = self._known_neighbour(game, ladder, word)
        raise WrongAnswer(word, show(word), neighbour and show(neighbour))

    def check_undo(self, game: Game, ladder: Ladder) -> None:
        reason = _("Every rung that is filled is right, so there is nothing to take back. Try another clue.")
        raise Refusal(reason, "no_undo")

    def is_progress(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> bool:
        return True

    def was_hinted(self, ladder: Ladder, word: str) -> bool:
        return ladder.hints_at(word) > 0

    def hint(self, game: Game, ladder: Ladder, player_id: int, may_undo: int, facts: Facts) -> tuple[Ladder, Advice]:
        """Reveal more of the clue that was asked about, or else of the highest open rung."""
        unsolved = self.open_rungs(game, ladder)
        asked = dict(enumerate(self.clue_order(game))).get(-1 if facts.clue_key is None else facts.clue_key)
        rung = asked if asked is not None and asked in unsolved else unsolved[0]
        word = game.state(ClimbDetails).route[rung]
        if BLANK in _pattern(game, ladder, rung):
            ladder = ladder.with_hint(word, player_id, word)
        return ladder, _advice(game, ladder, rung)

    def last_hint(self, game: Game, ladder: Ladder, source: PuzzleSource) -> Advice | None:
        route, hinted = game.state(ClimbDetails).route, [hint.word for hint in ladder.hints[-1:]]
        return next((_advice(game, ladder, n) for n in self.open_rungs(game, ladder) if route[n] in hinted), None)

    def given_away_by(self, game: Game, ladder: Ladder, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        on_route = set(pair) <= set(game.state(ClimbDetails).route)
        return on_route or Secret.of((game.start, game.end), graph).is_shown_by(pair, rule)

    def answers(self, game: Game) -> Route:
        return game.state(ClimbDetails).route[1:]

    def summary(self, game: Game) -> dict[str, object]:
        return {"route": game.state(ClimbDetails).route}

    def patterns(self, game: Game, ladder: Ladder) -> list[str]:
        """Return each rung as the builder of this ladder knows it."""
        route, unknown = game.state(ClimbDetails).route, self.open_rungs(game, ladder)
        return [_pattern(game, ladder, rung) if rung in unknown else word for rung, word in enumerate(route)]

    def is_shuffled(self, game: Game) -> bool:
        return shuffles(game.difficulty or Difficulty.MEDIUM) and not game.rule.needs_clues

    def clue_order(self, game: Game) -> list[int]:
        """Return the rungs in the order in which their clues are listed."""
        clues = game.state(ClimbDetails).clues
        rungs = list(range(len(clues)))
        order = clue_order(rungs, Difficulty.HARD, game.number or game.id) if self.is_shuffled(game) else rungs
        return [rung for rung in order if clues[rung]]

    def ends_shown(self, game: Game, ladder: Ladder) -> Pair:
        known = self._letters_shown(game, ladder)
        return known[0], known[-1]

    def view(self, game: Game, ladder: Ladder) -> CluedBoard:
        hidden, unsolved = game.state(ClimbDetails), self.open_rungs(game, ladder)
        shuffled, solvers = self.is_shuffled(game), {move.word: move.player_id for move in ladder.moves}
        unplaced = {n for n in unsolved if shuffled and game.live and not ladder.hints_at(hidden.route[n])}
        rungs = tuple(
            Rung(
                letters,
                solved=BLANK not in letters and rung not in unsolved,
                player_id=solvers.get(letters),
                clue="" if rung in unplaced else hidden.clues[rung],
                how=_how(game, rung) if rung in unsolved else None,
            )
            for rung, letters in enumerate(self._letters_shown(game, ladder))
        )
        clues = tuple(
            Clue(key, hidden.clues[n], len(hidden.route[n]), None if n in unplaced else n, n not in unsolved)
            for key, n in enumerate(self.clue_order(game))
        )
        return CluedBoard(rungs, clues, shuffled, hidden.title)

    def _letters_shown(self, game: Game, ladder: Ladder) -> Sequence[str]:
        return self.patterns(game, ladder) if game.live else game.state(ClimbDetails).route

    def _known_neighbour(self, game: Game, ladder: Ladder, word: str) -> str | None:
        """Return a rung that is shown beside an open one, and that this word is one move from."""
        shown, unsolved = self.patterns(game, ladder), self.open_rungs(game, ladder)
        beside = (near for rung in unsolved for near in shown[max(0, rung - 1) : rung + 2] if BLANK not in near)
        return next((near for near in beside if game.rule.edit(near, word)), None)


def deal_of(ladder: CluedLadder, title: str = "") -> Deal:
    return replace(Deal.of(ladder.route), details=ClimbDetails(ladder.route, ladder.clues, title))


def _advice(game: Game, ladder: Ladder, rung: int) -> Advice:
    hidden = game.state(ClimbDetails)
    clue = _plain_clue(game, rung) or hidden.clues[rung]
    return Advice(Step(hidden.route[rung]), _pattern(game, ladder, rung), clue=clue, rung=rung)


def _plain_clue(game: Game, rung: int) -> str:
    plain = game.state(ClimbDetails).plain_clues
    return plain[rung] if plain else ""


def _pattern(game: Game, ladder: Ladder, rung: int) -> str:
    """Return the rung with the letters that hints have shown. They show first what its neighbour would not."""
    route = game.state(ClimbDetails).route
    edit = game.rule.edit(route[abs(rung - 1)], word := route[rung])
    order = tuple(dict.fromkeys([*(edit.marked if edit else ()), *range(len(word))]))
    return masked(word, order[max(0, ladder.hints_at(word) - bool(_plain_clue(game, rung))) :])


def _how(game: Game, rung: int) -> Text | None:
    edit = game.rule.needs_clues and game.rule.edit(*game.state(ClimbDetails).route[rung - 1 : rung + 1])
    return edit.advice if edit else None
