"""A bridge grows from both ends, until its two tips are one move apart. Two teams may each take an end."""

from dataclasses import replace
from itertools import chain

from bot.game import judging
from bot.game.boards.base import Facts
from bot.game.boards.open_ladder import OpenLadder
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Details, Game, Ladder, Status
from bot.game.requests import Request
from bot.game.views import BridgeBoard
from bot.messages import _
from bot.refusal import Refusal
from bot.structs import changed
from bot.words.arrays import Route
from bot.words.graph.index import Graph


class BridgeDetails(Details, frozen=True):
    teams: bool
    least_gap: int  # The smallest gap so far is kept, so that undoing earns no points.
    closed: tuple[int, int] = (0, 0)  # Each side's moves have narrowed the gap by so many steps, or widened it.
    order: tuple[int, ...] = ()  # Each move that stands has its side here.
    gap: int = 0  # These are the fewest steps between the tips, or 0 where that is not known.


class TwoEnds(OpenLadder):
    options = (*OpenLadder.options, "teams")
    details = BridgeDetails

    def deal(self, dealer: Dealer) -> Deal | None:
        if dealer.asked.teams and dealer.alone:
            raise Refusal(_("Two teams need more than one player. Play the bridge without teams."), "teams_alone")
        if (deal := super().deal(dealer)) is None:
            return None
        if deal.puzzle.par < 2:
            raise Refusal(
                _("Those words are one move apart, so there is nothing to bridge. Try two others."), "too_near"
            )
        return replace(deal, details=BridgeDetails(bool(dealer.asked.teams), deal.puzzle.par, gap=deal.puzzle.par))

    def starts(self, game: Game) -> tuple[str, ...]:
        return game.start, game.end

    def again(self, game: Game, asked: Request) -> Request:
        return replace(asked, teams=game.state(BridgeDetails).teams or None)

    def ladder_for(self, game: Game, player_id: int, word: str = "") -> Ladder:
        """Return the player's side, or the end that the word fits or just missed, or else the end that last grew."""

        def fit(side: Ladder) -> tuple[bool, bool, int]:
            return bool(game.rule.edit(side.current, word)), game.rule.nearly(side.current, word), -side.steps

        if own := side_of(game, player_id):
            return own
        order, best = game.state(BridgeDetails).order, max(game.ladders, key=fit)
        last_grown = game.ladders[order[-1] if order else 0]
        just_missed = last_grown.steps and game.rule.edit(last_grown.words[-2], word)
        return last_grown if not word or (just_missed and not game.rule.edit(best.current, word)) else best

    def ladder_to_undo(self, game: Game, player_id: int, back_to: str | None) -> Ladder:
        """Return the player's side, or the end that holds the word, or the end where their own word is the last."""
        holding = (side for side in game.ladders if back_to in side.words[:-1])
        newest_first = (game.ladders[seat] for seat in reversed(game.state(BridgeDetails).order))
        theirs = (side for side in newest_first if side.last_move and side.last_move.player_id == player_id)
        return side_of(game, player_id) or next(chain(holding, theirs), None) or self.ladder_for(game, player_id)

    def meant(self, game: Game, ladder: Ladder, word: str, graph: Graph) -> str:
        beside = (near for side in game.ladders for near in graph.neighbours(side.current))
        return word if word in graph else judging.respelt(word, beside)

    def target(self, game: Game, ladder: Ladder) -> str:
        return game.ladders[1 - ladder.seat].current

    def finished(self, game: Game, ladder: Ladder) -> bool:
        top, bottom = (side.current for side in game.ladders)
        return top == bottom or game.rule.edit(top, bottom) is not None

    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        """A word for the other team's end is not chat: its player is told."""
        heard = super().hear(game, ladder, actor, word)
        is_theirs = heard is not Heard.MOVE and game.rule.edit(self.target(game, ladder), word)
        return Heard.WRONG if is_theirs else heard

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        show = game.alphabet.show
        if game.rule.edit(ladder.current, word):
            return super().check(game, ladder, word, facts)
        if game.rule.edit(self.target(game, ladder), word):
            raise Refusal(
                _("That word is for the other team's end. Your team is at {word}.", word=show(ladder.current)),
                "other_team",
            )
        top, bottom = (show(side.current) for side in game.ladders)
        raise Refusal(
            _(
                "{word} is not one move from {top} or from {bottom}. Build on one of those.",
                word=show(word),
                top=top,
                bottom=bottom,
            ),
            "not_one_move",
        )

    def measured(self, game: Game) -> tuple[str, ...]:
        return tuple(side.current for side in game.ladders)

    def is_progress(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> bool:
        gap = facts.distances[self.target(game, ladder)].steps(word)
        return gap is not None and gap < game.state(BridgeDetails).least_gap

    def updated(self, game: Game, ladder: Ladder, facts: Facts) -> Game:
        """A side is credited with each change that it makes to the gap between the tips, which the board shows."""
        before = game.state(BridgeDetails)
        newest_first = [ladder.seat, *before.order[::-1]]
        while newest_first.count(ladder.seat) > ladder.steps:
            newest_first.remove(ladder.seat)
        gap = facts.distances[self.target(game, ladder)].steps(ladder.current)
        least_gap = before.least_gap if gap is None else min(gap, before.least_gap)
        narrowed = before.gap - gap if before.gap and gap is not None else 0
        top, bottom = (closed + narrowed * (seat == ladder.seat) for seat, closed in enumerate(before.closed))
        details = BridgeDetails(before.teams, least_gap, (top, bottom), (*newest_first[::-1],), gap or 0)
        return changed(game, details=details)

    def view(self, game: Game, ladder: Ladder) -> BridgeBoard:
        details = game.state(BridgeDetails)
        moves = (side.history if details.teams else side.moves for side in game.ladders)
        movers = ([move.player_id for move in each if move.player_id not in game.disqualified] for each in moves)
        return BridgeBoard(
            teams=details.teams,
            gap=details.gap,
            closed=tuple(max(0, closed) for closed in details.closed),
            builders=tuple(tuple(dict.fromkeys(each)) for each in movers),
            winning_seats=tuple(side.seat for side in self.winners(game)),
            last_seat=details.order[-1] if details.order else None,
        )

    def winners(self, game: Game) -> list[Ladder]:
        """Without teams, both sides win. A team wins by closing more of the gap than a team that has players.

        A team whose players have all been disqualified leaves the win to the other.
        """
        sides, details = super().winners(game), game.state(BridgeDetails)
        if not details.teams:
            return sides
        if not all(side.history for side in sides):
            return []
        sides = [side for side in sides if any(move.player_id not in game.disqualified for move in side.history)]
        return [side for side in sides if details.closed[side.seat] == max(details.closed[each.seat] for each in sides)]

    def has_teams(self, game: Game) -> bool:
        return game.state(BridgeDetails).teams

    def steps_taken(self, game: Game) -> int | None:
        return len(whole_bridge(game)) - 1

    def keeps_player(self, game: Game, player_id: int) -> bool:
        return side_of(game, player_id) is not None

    def summary(self, game: Game) -> dict[str, object]:
        return {"ladder": whole_bridge(game) if game.status is Status.WON else game.ladders[0].words}


def side_of(game: Game, player_id: int) -> Ladder | None:
    """Return the player's side. With teams, their first move puts them on one for good."""
    sides = (side for side in game.ladders if any(move.player_id == player_id for move in side.history))
    return next(sides, None) if game.state(BridgeDetails).teams else None


def whole_bridge(game: Game) -> Route:
    """Return the words from the start to the end. They have a gap until the game is won."""
    top, bottom = game.ladders
    return top.words + bottom.words[::-1][top.current == bottom.current :]
