"""What happened, as plain values that the service returns and the renderer describes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.game.advice import Advice, Coaching
from bot.game.calendar import Streak
from bot.game.chat import Heard
from bot.game.model import Game, Ladder
from bot.game.results import DailyFinish
from bot.game.standings import Period, Score
from bot.messages import Text
from bot.refusal import Refusal
from bot.wordlists.report import Report
from bot.words.graph.via import Solution
from bot.words.spelling import Alphabet


@dataclass(frozen=True, slots=True)
class Started:
    game: Game
    notes: tuple[Text, ...] = ()  # on where the list could not supply what was wanted
    first: bool = False  # of its mode in the channel, so it needs explaining
    not_scoring: bool = False  # its words give away another game, in which the starter no longer scores


@dataclass(frozen=True, slots=True)
class Ending:
    game: Game
    solution: Solution | None  # None where there is no target, or an upgrade removed the last ladder
    coaching: Coaching | None = None
    glosses: dict[str, str] = field(default_factory=dict)  # of the rare words shown
    daily: DailyFinish | None = None


@dataclass(frozen=True, slots=True)
class Played:
    """A move or an undo; or, on a secret ladder, a try at a move."""

    game: Game
    ladder: Ladder
    player_id: int
    accepted: int = 0  # of several words, those before a refusal stand
    stopped_by: Refusal | None = None
    new_to_atlas: bool = False
    ending: Ending | None = None
    untried: int = 0  # the words after the one that was refused


@dataclass(frozen=True, slots=True)
class NotAMove:
    heard: Heard
    game: Game
    ladder: Ladder
    player_id: int
    word: str


@dataclass(frozen=True, slots=True)
class Hinted:
    game: Game
    ladder: Ladder
    advice: Advice


@dataclass(frozen=True, slots=True)
class Checked:
    shown: str
    rare: bool
    only_in_daily: bool = False  # the channel's own list lacks it


@dataclass(frozen=True, slots=True)
class Solved:
    solution: Solution
    alphabet: Alphabet
    not_scoring: bool  # the asker no longer scores in some game


@dataclass(frozen=True, slots=True)
class Stats:
    player_id: int
    by_mode: dict[str, Score]
    streak: Streak


@dataclass(frozen=True, slots=True)
class Ranking:
    period: Period
    board: str | None  # a mode's name, `DAILIES`, `STREAK`, or None for all games
    scores: list[Score]  # the best first. On the streak board, the points are days


DAILIES, STREAK = "dailies", "streak"


@dataclass(frozen=True, slots=True)
class Charts:
    """A server's atlas, at one length."""

    length: int
    words: Sequence[str]
    charted: dict[str, int]  # with who played each first, the earliest first
    alphabet: Alphabet
    wanted: Sequence[tuple[str, str]] = ()  # a few uncharted words, each with its clue


@dataclass(frozen=True, slots=True)
class Change:
    """A choice that has been saved."""

    name: str
    value: object
    here: bool
    overruled: bool = False  # in the channel where it was made, by that channel's own choice
    instead: int | None = None  # the length that games will have, where the list has no puzzles of the one chosen


@dataclass(frozen=True, slots=True)
class NamedList:
    name: str
    version_id: int | None  # None is the bundled list
    report: Report
    in_use: bool


@dataclass(frozen=True, slots=True)
class Loaded:
    found: NamedList
    replaced: bool  # a list of the same name
    here: bool  # for one channel only


@dataclass(frozen=True, slots=True)
class ThemeFit:
    """Which of a theme's words can end a ladder."""

    name: str
    words: list[str]
    report: Report  # on its file
    usable: dict[str, list[str]]  # by move rule
    alphabet: Alphabet
    replaced: bool = False
