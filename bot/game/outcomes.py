"""Outcomes are plain values that say what happened. The service returns them, and a front end describes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from bot.game.advice import Coaching
from bot.game.calendar import Streak
from bot.game.chat import Heard
from bot.game.results import DailyFinish
from bot.game.standings import Period, Score
from bot.game.views import GameView, HintView
from bot.messages import Text
from bot.refusal import Refusal
from bot.wordlists.report import Report
from bot.words.graph.via import Solution
from bot.words.spelling import Alphabet


@dataclass(frozen=True, slots=True)
class Started:
    view: GameView
    notes: tuple[Text, ...] = ()  # These say where the list could not supply what was wanted.
    first: bool = False  # This is the channel's first game of its mode, so it needs explaining.
    not_scoring: bool = False  # Its words give away another game, in which the starter no longer scores.
    repeated: bool = False  # The place has had this puzzle lately, so it does not score.


@dataclass(frozen=True, slots=True)
class Ending:
    view: GameView
    solution: Solution | None  # This is None where there is no target, or an upgrade removed the last ladder.
    coaching: Coaching | None = None
    glosses: dict[str, str] = field(default_factory=dict)  # These explain the rare words that are shown.
    points: tuple[tuple[int, int], ...] = ()  # Each player comes with what they earned, the best first.
    cut_short: bool = False  # Whoever ended the game scores nothing in it.
    again: str | None = None  # This request starts another like it. It is None where the next starts by itself.
    daily: DailyFinish | None = None
    sequel: Started | None = None
    sequel_refused: Text | None = None


class Played(Struct, frozen=True):
    """A player has moved or taken a move back. On a secret ladder, their word may also have been refused."""

    view: GameView
    player_id: int
    accepted: int = 0  # Of several words, those before a refusal stand.
    stopped_by: Refusal | None = None
    new_to_atlas: bool = False
    ending: Ending | None = None
    untried: int = 0  # So many words came after the one that was refused.


@dataclass(frozen=True, slots=True)
class NotAMove:
    heard: Heard
    view: GameView
    player_id: int
    word: str
    is_idle: bool


@dataclass(frozen=True, slots=True)
class Hinted:
    view: GameView
    hint: HintView


@dataclass(frozen=True, slots=True)
class Checked:
    shown: str
    rare: bool
    only_in_daily: bool = False  # The word counts in the daily, although the channel's own list lacks it.


@dataclass(frozen=True, slots=True)
class Solved:
    solution: Solution
    alphabet: Alphabet
    not_scoring: bool  # The asker no longer scores in some game.


@dataclass(frozen=True, slots=True)
class Stats:
    player_id: int
    by_mode: dict[str, Score]  # These totals are the place's own. All that follows is the player's, from everywhere.
    streak: Streak
    today: int  # This is the number of today's daily.
    spread: tuple[int, ...] = ()  # These count daily ladders by steps over par. The last counts all beyond it too.
    days: dict[int, bool] = field(default_factory=dict)  # Each day of the streak's kind says if it was flawless.


@dataclass(frozen=True, slots=True)
class Ranking:
    period: Period
    board: str | None  # This is a mode's name, `DAILIES`, `STREAK`, or None for all games.
    scores: list[Score]  # The best comes first. On the streak board, the points are days.
    champions: frozenset[int] = frozenset()  # These players rank above any others who have as many points.


@dataclass(frozen=True, slots=True)
class PlayersTable:
    totals: list[Score]
    columns: dict[str, dict[int, int]]  # Each further column has a number for each player.


DAILIES, STREAK = "dailies", "streak"


@dataclass(frozen=True, slots=True)
class Charts:
    """These are the words of one length in a server's atlas."""

    length: int
    words: Sequence[str]
    charted: dict[str, int]  # Each word comes with who played it first. The earliest word comes first.
    alphabet: Alphabet
    wanted: Sequence[tuple[str, str]] = ()  # These are a few uncharted words, each with its clue.


@dataclass(frozen=True, slots=True)
class NamedList:
    name: str
    version_id: int | None  # The bundled list has no version.
    report: Report
    in_use: bool


@dataclass(frozen=True, slots=True)
class Loaded:
    found: NamedList
    replaced: bool  # The list took the place of one with the same name.
    here: bool  # The list is for one channel only.


@dataclass(frozen=True, slots=True)
class ThemeFit:
    """This value says which of a theme's words can end a ladder."""

    name: str
    words: list[str]
    report: Report  # The report is on the theme's file.
    usable: dict[str, list[str]]  # Each move rule has its own usable words.
    alphabet: Alphabet
    undo_id: int | None = None  # This is set where the theme took the place of another.
