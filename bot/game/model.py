"""A game has ladders, and a ladder has moves. Times are Unix seconds."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.words.graph import Path

FORGOTTEN = 0  # stands in for the id of a member who asked to be erased
IDLE_SECONDS = 30 * 60


class Mode(StrEnum):
    CHANNEL = "channel"
    RACE = "race"
    DAILY = "daily"

    @property
    def private(self) -> bool:
        """Whether each player has a ladder of their own, which nobody else may see."""
        return self is not Mode.CHANNEL


class Status(StrEnum):
    ACTIVE = "active"
    WON = "won"
    GIVEN_UP = "given_up"
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is acting, where and when."""

    server_id: int
    channel_id: int
    player_id: int
    now: float
    moderator: bool = False
    private: bool = False  # whether the answer can be for their eyes only


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words that a game accepts: one length of one version of a list, with a server's exceptions."""

    version_id: int | None  # None is the bundled list
    length: int
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()

    def allowing(self, *words: str) -> "Vocabulary":
        fitting = {word for word in words if len(word) == self.length}
        return replace(self, added=self.added | fitting, removed=self.removed - fitting)


@dataclass(frozen=True, slots=True)
class Move:
    word: str
    player_id: int
    played_at: float
    points: int = 0
    hinted: bool = False
    undone: bool = False


@dataclass(frozen=True, slots=True)
class Hint:
    word: str  # where the ladder stood
    player_id: int


@dataclass(frozen=True, slots=True)
class Ladder:
    owner_id: int | None  # None is the whole channel
    start: str
    history: tuple[Move, ...] = ()  # undone moves too
    hints: tuple[Hint, ...] = ()

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.history if not move.undone]

    @property
    def words(self) -> Path:
        return (self.start, *(move.word for move in self.moves))

    @property
    def current(self) -> str:
        return next((move.word for move in reversed(self.history) if not move.undone), self.start)

    @property
    def steps(self) -> int:
        return len(self.moves)

    @property
    def hints_here(self) -> int:
        current = self.current
        return sum(hint.word == current for hint in self.hints)


@dataclass(frozen=True, slots=True)
class Game:
    id: int
    mode: Mode
    server_id: int
    channel_id: int | None
    starter_id: int
    start: str
    end: str
    par: int
    vocabulary: Vocabulary
    scored: bool
    started_at: float
    touched_at: float  # by the last command; moves carry their own times
    status: Status = Status.ACTIVE
    ended_at: float | None = None
    deadline: float | None = None  # a race's
    scoreboard_id: int | None = None  # a race's public message
    number: int | None = None  # a daily's
    ladders: tuple[Ladder, ...] = ()
    votes: frozenset[int] = frozenset()

    @property
    def live(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def players(self) -> set[int]:
        """The starter and all who have moved."""
        movers = {move.player_id for ladder in self.ladders for move in ladder.history}
        return (movers | {self.starter_id}) - {FORGOTTEN}

    @property
    def active_at(self) -> float:
        return max([self.touched_at, *(ladder.history[-1].played_at for ladder in self.ladders if ladder.history)])

    def idle(self, now: float) -> bool:
        return now - self.active_at >= IDLE_SECONDS

    def ladder_of(self, player_id: int) -> Ladder:
        """The ladder that this player builds; a new one if they have not begun."""
        owner_id = player_id if self.mode.private else None
        return next((ladder for ladder in self.ladders if ladder.owner_id == owner_id), Ladder(owner_id, self.start))

    def with_ladder(self, ladder: Ladder) -> "Game":
        owners = [old.owner_id for old in self.ladders]
        seat = owners.index(ladder.owner_id) if ladder.owner_id in owners else len(owners)
        return replace(self, ladders=(*self.ladders[:seat], ladder, *self.ladders[seat + 1 :]))
