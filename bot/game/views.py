"""A view is all that one viewer may know of a game. Discord's messages and the page are both drawn from it.

A view is plain data. A letter that the viewer has not earned is `BLANK`, and a rival's secret ladder is left out.
"""

from enum import StrEnum, auto
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from bot.game.model import Move, Status
from bot.messages import Text
from bot.words.arrays import Route
from bot.words.moves import RULES, MoveRule
from bot.words.spelling import Alphabet

BLANK = "_"


class Act(StrEnum):
    """These are the things that a viewer may be allowed to do."""

    MOVE = auto()
    HINT = auto()
    UNDO = auto()
    GIVE_UP = auto()
    VOTE = auto()  # The viewer may vote to give up, which will not end the game yet.


class LadderView(Struct, frozen=True):
    seat: int
    owner_id: int | None  # This is None where the channel shares the ladder.
    start: str
    moves: list[Move]  # Only the moves that stand are here.
    taken_back: int  # This counts undone moves, or wrong answers where those count.
    hints: int
    cost: int  # The mode ranks a ladder by this.
    finished: bool

    @property
    def words(self) -> Route:
        return (self.start, *[move.word for move in self.moves])

    @property
    def current(self) -> str:
        return self.moves[-1].word if self.moves else self.start

    @property
    def steps(self) -> int:
        return len(self.moves)

    @property
    def is_untouched(self) -> bool:
        return not (self.moves or self.taken_back)


class OpenBoard(Struct, frozen=True, tag="open"):
    """The ladder runs from a start to a target, by any words."""

    caption: str = ""
    week_theme: str = ""
    needs_unusual_word: bool = False  # Par cannot be reached in familiar words.


class BridgeBoard(Struct, frozen=True, tag="bridge"):
    """The ladder grows from both ends."""

    teams: bool
    gap: int  # These are the fewest steps between the two tips, or 0 where that is not known.
    closed: tuple[int, ...]  # Each side has narrowed the gap by so many steps.
    builders: tuple[tuple[int, ...], ...]  # These are the players of each side.
    winning_seats: tuple[int, ...]
    last_seat: int | None  # This side has the newest word.


class RunBoard(Struct, frozen=True, tag="run"):
    """The ladder has no target, and no word may come twice."""

    record: int
    ways: int  # So many familiar words can come next.
    is_dead_end: bool
    is_full: bool


class Rung(Struct, frozen=True):
    letters: str
    solved: bool  # A rung that was given counts as solved.
    player_id: int | None = None
    clue: str = ""  # This is set once the viewer may know which clue is this rung's.
    how: Text | None = None  # This says what changes, under rules where a clue alone would leave too much to guess.


class Clue(Struct, frozen=True):
    key: int  # A hint can be asked for by this. It stays the same for the whole game.
    text: str
    length: int
    rung: int | None  # This is None while the viewer may not know where the answer goes.
    solved: bool


class CluedBoard(Struct, frozen=True, tag="clued"):
    """The ladder is fixed, and its rungs are guessed from clues."""

    rungs: tuple[Rung, ...]
    clues: tuple[Clue, ...]
    shuffled: bool
    title: str = ""
    has_hidden_ends: bool = False
    finale: str = ""  # This one clue is for both ends. It is empty until the rungs between them are filled.

    @property
    def to_go(self) -> int:
        return sum(not clue.solved for clue in self.clues)


BoardView = OpenBoard | BridgeBoard | RunBoard | CluedBoard
B = TypeVar("B", OpenBoard, BridgeBoard, RunBoard, CluedBoard)


class HintView(Struct, frozen=True):
    """A hint shows as much of the next step as has been asked for."""

    pattern: str  # This is the word with blanks. It is empty where the hint only says to go back.
    how: Text | None = None
    clue: str | None = None
    back_to: str = ""  # The step starts from this earlier word, where the ladder has strayed.
    to_go: int = 0
    quickest: int = 0  # This is like `to_go`, with rare words allowed.
    rung: int | None = None

    @property
    def word(self) -> str:
        """Return the word once the hint shows all of it, and until then an empty string."""
        return "" if BLANK in self.pattern else self.pattern


class Racer(Struct, frozen=True):
    """A racer's standing holds none of their words."""

    player_id: int
    seat: int
    place: int | None  # This is None until they have finished.
    steps: int = 0
    hints: int = 0
    seconds: float = 0


class ClockView(Struct, frozen=True):
    started_at: float
    ended_at: float | None
    deadline: float | None
    due_at: float | None  # The game ends by itself at this time, which may be before its deadline.
    minutes: int
    is_last_call: bool  # Everyone who has joined has finished.


class GameView(Struct, frozen=True):
    id: int
    version: int  # This grows with every change that the viewer can see.
    turn: int  # This grows with every change to the viewer's ladders. An action can name the turn that it means.
    mode: str
    number: int | None  # Only a daily has a number.
    channel_id: int | None
    status: Status
    scored: bool
    rules: str
    language: str | None
    theme: str | None
    start: str
    end: str
    par: int
    board: BoardView
    ladders: tuple[LadderView, ...]
    seat: int  # The viewer builds the ladder in this seat.
    racers: tuple[Racer, ...]  # The best come first.
    clock: ClockView
    actions: frozenset[Act]
    hint: HintView | None  # This is the last hint, for as long as it holds.
    author_id: int | None
    ended_by_id: int | None
    votes_missing: int
    scoreboard_id: int | None

    @property
    def live(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def rule(self) -> MoveRule:
        return RULES[self.rules]

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(self.language)

    @property
    def ladder(self) -> LadderView:
        """Return the ladder that the viewer builds."""
        return self.ladders[self.seat] if len(self.ladders) > 1 else self.ladders[0]

    def board_as(self, kind: type[B]) -> B:
        if not isinstance(self.board, kind):
            raise TypeError(f"a {self.mode} game has no {kind.__name__}")
        return self.board


def as_plain_data(view: object) -> Any:
    """Return a view or an outcome as lists and dictionaries, with its sentences in the language being spoken."""
    return msgspec.to_builtins(view, enc_hook=str)
