"""What happened, as plain values that the service returns and the renderer describes."""

from dataclasses import dataclass, field

from bot.game.advice import Coaching
from bot.game.daily import DailyStanding, Streak
from bot.game.model import Game, Ladder, Mode
from bot.game.scoring import Period, Score
from bot.refusal import Refusal
from bot.words.puzzles import Difficulty
from bot.words.report import Report
from bot.words.search import Solution


@dataclass(frozen=True, slots=True)
class Started:
    game: Game
    missed: Difficulty | None  # what was wanted, where the list could not supply it


@dataclass(frozen=True, slots=True)
class Ending:
    game: Game
    solution: Solution | None  # None only where an upgrade removed the last ladder
    coaching: Coaching | None = None
    glosses: dict[str, str | None] = field(default_factory=dict)  # of the rare words shown


@dataclass(frozen=True, slots=True)
class DailyFinish:
    standing: DailyStanding
    first: bool  # this finish is the player's score
    new_find: bool  # nobody on the server had found this ladder at par


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    ladder: Ladder
    stopped_by: Refusal | None = None  # of several words, the ones before this refusal stand
    ending: Ending | None = None
    daily: DailyFinish | None = None


@dataclass(frozen=True, slots=True)
class Stats:
    player_id: int
    by_mode: dict[Mode, Score]
    streak: Streak


@dataclass(frozen=True, slots=True)
class Leaderboard:
    period: Period
    mode: Mode | None
    page: int  # from 1
    pages: int
    first_rank: int
    scores: list[Score]


@dataclass(frozen=True, slots=True)
class NamedList:
    name: str
    version_id: int | None  # None is the bundled list
    report: Report
    in_use: bool
