"""A ladder that grows from both ends, until its two tips are one move apart. Two teams may each take an end."""

from dataclasses import replace

from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Game, Ladder, Status, is_direct
from bot.game.modes.base import Facts, Mode, movers
from bot.game.requests import Request
from bot.game.scoring import Score
from bot.messages import _
from bot.refusal import Refusal
from bot.words.arrays import Route


class Bridge(Mode):
    name = "bridge"

    def deal(self, dealer: Dealer) -> Deal | None:
        deal = super().deal(dealer)
        if deal is None:
            return None
        if deal.puzzle.par < 2:
            raise Refusal(_("Those words are one move apart, so there is nothing to bridge. Try two others."))
        return replace(
            deal, details={"teams": bool(dealer.asked.teams), "least_gap": deal.puzzle.par, "closed": [0, 0]}
        )

    def set_up(self, game: Game, asked: Request) -> Game:
        if asked.teams and is_direct(game.server_id):
            raise Refusal(_("Two teams need a server. Here, play /bridge without teams."))
        return replace(game, ladders=(Ladder(0, None, game.start), Ladder(1, None, game.end)))

    def again(self, game: Game) -> Request:
        return replace(super().again(game), teams=self.has_teams(game) or None)

    def has_teams(self, game: Game) -> bool:
        return bool(game.details["teams"])

    def closed(self, game: Game) -> list[int]:
        """How much of the gap each side has closed."""
        return list(game.details["closed"])

    def side_of(self, game: Game, player_id: int) -> Ladder | None:
        """With teams, a player's first move puts them on a side for good."""
        sides = (side for side in game.ladders if any(move.player_id == player_id for move in side.history))
        return next(sides, None) if self.has_teams(game) else None

    def whole(self, game: Game) -> Route:
        """From the start to the end, with a gap in it until the game is won."""
        top, bottom = game.ladders
        return top.words + bottom.words[::-1][top.current == bottom.current :]

    def ladder_of(self, game: Game, player_id: int) -> Ladder:
        """Their side, or else the end that last grew."""
        return self.side_of(game, player_id) or self._last_grown(game)

    def _last_grown(self, game: Game) -> Ladder:
        """`order` holds the side of each move that stands."""
        order: list[int] = game.details.get("order") or [0]
        return game.ladders[order[-1]]

    def ladder_for(self, game: Game, player_id: int, word: str) -> Ladder:
        def fit(side: Ladder) -> tuple[bool, bool, int]:
            return bool(game.rule.edit(side.current, word)), game.rule.nearly(side.current, word), -side.steps

        if own := self.side_of(game, player_id):
            return own
        best = max(game.ladders, key=fit)
        return best if fit(best)[0] else self._just_left(game, player_id, word) or best

    def _just_left(self, game: Game, player_id: int, word: str) -> Ladder | None:
        """The end that last grew, if the word would have fitted it a move ago."""
        side = self.ladder_of(game, player_id)
        return side if side.steps and game.rule.edit(side.words[-2], word) else None

    def target(self, game: Game, ladder: Ladder) -> str:
        return game.ladders[1 - ladder.seat].current

    def finished(self, game: Game, ladder: Ladder) -> bool:
        top, bottom = (side.current for side in game.ladders)
        return top == bottom or game.rule.edit(top, bottom) is not None

    def hear(self, game: Game, actor: Actor, word: str) -> Heard:
        """A word for the other team's end is no chat: its player is told."""
        heard, theirs = super().hear(game, actor, word), self.target(game, self.ladder_for(game, actor.player_id, word))
        is_theirs = heard is not Heard.MOVE and game.rule.edit(theirs, word) and not self.idle(game, actor.now)
        return Heard.MOVE_IF_A_WORD if is_theirs else heard

    def measured(self, game: Game) -> tuple[str, ...]:
        return tuple(side.current for side in game.ladders)

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        ours, theirs, show = ladder.current, self.target(game, ladder), game.alphabet.show
        if game.rule.edit(ours, word) is None:
            if game.rule.edit(theirs, word):
                raise Refusal(_("That word is for the other team's end. Your team is at {word}.", word=show(ours)))
            top, bottom = (show(side.current) for side in game.ladders)
            raise Refusal(
                _(
                    "{word} is not one move from {top} or from {bottom}. Build on one of those.",
                    word=show(word),
                    top=top,
                    bottom=bottom,
                )
            )
        super().check(game, ladder, word, facts)

    def last_mover(self, game: Game) -> int | None:
        last = self._last_grown(game).last_move
        return last.player_id if last else None

    def points(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> int:
        return int(self._narrower(game, ladder, word, facts) is not None)

    def after_move(self, game: Game, ladder: Ladder, facts: Facts) -> Game:
        game = game.with_details(order=[*game.details.get("order", ()), ladder.seat])
        if (gap := self._narrower(game, ladder, ladder.current, facts)) is None:
            return game
        closed = self.closed(game)
        closed[ladder.seat] += 1
        return game.with_details(least_gap=gap, closed=closed)

    def _narrower(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> int | None:
        """The gap that the word leaves, if it is smaller than the gap has ever been."""
        gap = facts.distances[self.target(game, ladder)].steps(word)
        return gap if gap is not None and gap < game.details["least_gap"] else None

    def undo(self, game: Game, actor: Actor, back_to: str | None = None) -> Game:
        """At the player's own end; or without teams, at the one that holds `back_to`, or else the last that grew."""
        holding = (side for side in game.ladders if back_to in side.words[:-1])
        side = self.side_of(game, actor.player_id) or next(holding, None) or self._last_grown(game)
        after = self._take_back(game, actor, side, back_to)
        order = list(game.details["order"])[::-1]
        for _move in side.moves[after.ladders[side.seat].steps :]:
            order.remove(side.seat)
        return after.with_details(order=order[::-1])

    def coached(self, game: Game) -> Ladder | None:
        return None

    def winners(self, game: Game) -> list[Ladder]:
        """Both sides, unless they are teams and one closed more of the gap."""
        closed = self.closed(game)
        ahead = [side for side in game.ladders if not self.has_teams(game) or closed[side.seat] == max(closed)]
        return ahead if game.status is Status.WON else []

    def scores(self, game: Game) -> list[Score]:
        solved = int(game.status is Status.WON)
        over_par = solved * (len(self.whole(game)) - 1 - game.par)
        won = {move.player_id for side in self.winners(game) for move in side.history}
        return [Score(mover, 0, 1, int(mover in won), solved, over_par) for mover in movers(game)]

    def remembers(self, game: Game, player_id: int, take_turns: bool) -> bool:
        return self.side_of(game, player_id) is not None or super().remembers(game, player_id, take_turns)

    def summary(self, game: Game) -> dict[str, object]:
        return {"ladder": self.whole(game) if game.status is Status.WON else game.ladders[0].words}


BRIDGE = Bridge()
