"""A hidden ladder with a clue for each rung. Anyone fills any rung, in any order."""

from bot.game import judging
from bot.game.advice import Advice, Adviser, Step, masked
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Game, Ladder, Status
from bot.game.modes.base import Facts, Mode, movers
from bot.game.scoring import Score
from bot.game.spoilers import spoils
from bot.messages import _
from bot.refusal import Refusal
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import CluedLadder
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.source import Pair


class Climb(Mode):
    name = "climb"

    def deal(self, dealer: Dealer) -> Deal | None:
        ladder = dealer.source.pick_clued(dealer.rng, dealer.length, dealer.difficulty, dealer.seen)
        if ladder is None:
            return None
        if not any(ladder.clues):
            raise Refusal(
                _(
                    "I have no clues for these words. Play /morph, or ask an admin to load a theme or a list "
                    "that has a clue after each word."
                )
            )
        route = ladder.route
        details = {"route": list(route), "clues": list(ladder.clues)}
        return Deal(Puzzle(route[0], route[-1], ladder.steps), scored=True, details=details)

    def hidden(self, game: Game) -> CluedLadder:
        return CluedLadder(tuple(game.details["route"]), tuple(game.details["clues"]))

    def open_rungs(self, game: Game) -> list[int]:
        """A rung with no clue is given, like the first."""
        hidden, filled = self.hidden(game), game.ladders[0].words
        return [rung for rung, word in enumerate(hidden.route) if hidden.clues[rung] and word not in filled]

    def patterns(self, game: Game) -> list[str]:
        """Each rung as the players know it."""
        route, unknown = self.hidden(game).route, self.open_rungs(game)
        return [self._pattern(game, rung) if rung in unknown else word for rung, word in enumerate(route)]

    def _pattern(self, game: Game, rung: int) -> str:
        """Hints show first the letters that the rung above would not."""
        before, word = self.hidden(game).route[rung - 1 : rung + 1]
        edit = game.rule.edit(before, word)
        order = tuple(dict.fromkeys([*(edit.marked if edit else ()), *range(len(word))]))
        return masked(word, order[game.ladders[0].hints_at(word) :])

    def _known_neighbour(self, game: Game, word: str) -> str | None:
        """A known rung, beside an open one, that this word is one move from."""
        route, unknown = self.hidden(game).route, self.open_rungs(game)
        beside = (n for rung in unknown for n in (rung - 1, rung + 1) if n < len(route) and n not in unknown)
        return next((route[n] for n in beside if game.rule.edit(route[n], word)), None)

    def target(self, game: Game, ladder: Ladder) -> str:
        return ""

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return not self.open_rungs(game)

    def hear(self, game: Game, actor: Actor, word: str) -> Heard:
        route = self.hidden(game).route
        if word in route:
            return Heard.MOVE if route.index(word) in self.open_rungs(game) else Heard.CHAT
        is_a_try = not self.idle(game, actor.now) and self._known_neighbour(game, word)
        return Heard.MOVE_IF_A_WORD if is_a_try else Heard.CHAT

    def measured(self, game: Game) -> tuple[str, ...]:
        return ()

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        route, show = self.hidden(game).route, game.alphabet.show
        if word in route:
            if route.index(word) not in self.open_rungs(game):
                raise Refusal(_("{word} is on the ladder already. Try another clue.", word=show(word)))
            return
        judging.check_word(facts.source.graph, game.vocabulary, word, appealable=False)
        if neighbour := self._known_neighbour(game, word):
            raise Refusal(
                _(
                    "{word} fits next to {neighbour}, but it does not fit the clue. Try again!",
                    word=show(word),
                    neighbour=show(neighbour),
                )
            )
        raise Refusal(_("{word} is not the answer to any of the clues. Try again!", word=show(word)))

    def hinted(self, ladder: Ladder, word: str) -> bool:
        return ladder.hints_at(word) > 0

    def points(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> int:
        return 1

    def undo(self, game: Game, actor: Actor, back_to: str | None = None) -> Game:
        raise Refusal(_("Every rung that is filled is right, so there is nothing to take back. Try another clue."))

    def hint(self, game: Game, actor: Actor, facts: Facts, adviser: Adviser | None) -> tuple[Game, Advice]:
        """One more letter of the highest open rung."""
        rung, ladder, hidden = self.open_rungs(game)[0], game.ladders[0], self.hidden(game)
        word = hidden.route[rung]
        if ladder.hints_at(word) < len(word):
            game = game.with_ladder(ladder.with_hint(word, actor.player_id))
        return game.touched(actor.now), Advice(Step(word), self._pattern(game, rung), clue=hidden.clues[rung])

    def given_away_by(self, game: Game, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        return set(pair) <= set(self.hidden(game).route) or spoils(pair, rule, (game.start, game.end), graph)

    def coached(self, game: Game) -> Ladder | None:
        return None

    def scores(self, game: Game) -> list[Score]:
        return [Score(mover, games=1, wins=int(game.status is Status.WON)) for mover in movers(game)]

    def summary(self, game: Game) -> dict[str, object]:
        return {"route": self.hidden(game).route}


CLIMB = Climb()
