"""Points, rankings and the running totals behind `stats` and `leaderboard`."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from bot.game.model import FORGOTTEN, Game, Ladder, Mode, Status
from bot.words.compass import Compass

DAILY_POINTS = 3  # at par; one fewer for each extra step, down to one


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def containing(self, day: date) -> str:
        return {"week": f"{day:%G-W%V}", "month": f"{day:%Y-%m}", "all": "all"}[self]


@dataclass(frozen=True, slots=True)
class Score:
    """A player's totals, or an addition to them."""

    player_id: int
    points: int = 0
    games: int = 0
    wins: int = 0
    solved: int = 0
    over_par: int = 0  # summed over the solved games


def earns_points(game: Game) -> bool:
    """Whether single moves can score in this game."""
    return game.scored and game.mode is Mode.CHANNEL


def move_points(ladder: Ladder, word: str, compass: Compass) -> int:
    """One, for an unhinted word that is nearer than any the ladder has held. Undone words count, or undo would farm."""
    left = compass.steps(word)
    if left is None or ladder.hints_here:
        return 0
    held = map(compass.steps, {ladder.start, *(move.word for move in ladder.history)})
    return int(all(steps is None or left < steps for steps in held))


def cost(ladder: Ladder) -> int:
    """Steps, with one added for each hint."""
    return ladder.steps + len(ladder.hints)


def finishers(game: Game) -> list[Ladder]:
    """A race's finished ladders, the winner first."""
    finished = (ladder for ladder in game.ladders if ladder.current == game.end)
    return sorted(finished, key=lambda ladder: (cost(ladder), ladder.history[-1].played_at))


def final_scores(game: Game) -> list[Score]:
    """What a game that has just ended adds to each player's totals."""
    score = {Mode.CHANNEL: _team_scores, Mode.RACE: _race_scores, Mode.DAILY: _daily_scores}[game.mode]
    return [entry for entry in score(game) if entry.player_id != FORGOTTEN]


def _team_scores(game: Game) -> list[Score]:
    ladder, won = game.ladder_of(game.starter_id), int(game.status is Status.WON)
    movers = sorted({move.player_id for move in ladder.history})
    return [Score(mover, 0, 1, won, won, won * (ladder.steps - game.par)) for mover in movers]


def _race_scores(game: Game) -> list[Score]:
    """A finisher gets a point, and another for each racer behind them."""
    racers = [ladder for ladder in game.ladders if ladder.history]
    placed = [
        Score(_owner(ladder), game.scored * (len(racers) - place), 1, int(place == 0), 1, ladder.steps - game.par)
        for place, ladder in enumerate(finishers(game))
    ]
    return placed + [Score(_owner(ladder), games=1) for ladder in racers if ladder.current != game.end]


def _daily_scores(game: Game) -> list[Score]:
    (ladder,) = game.ladders
    points = game.scored * max(1, DAILY_POINTS - (cost(ladder) - game.par))
    return [Score(game.starter_id, points, 1, 1, 1, ladder.steps - game.par)]


def _owner(ladder: Ladder) -> int:
    return ladder.owner_id or FORGOTTEN
