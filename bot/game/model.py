"""A game has ladders, and a ladder has moves. Times are Unix seconds."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct

from bot.messages import ENGLISH
from bot.words.ages import excluded_tags
from bot.words.arrays import Route
from bot.words.moves import MoveRule
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet
from bot.words.tags import Tag

FORGOTTEN = 0  # stands in for the id of a member who asked to be erased
MAX_MOVES = 1000
IDLE_SECONDS = 30 * 60


class Details(Struct, frozen=True):
    """Whatever else a board keeps about a game. Each has its own subclass, which is stored as JSON and holds no id."""


NO_DETAILS = Details()
D = TypeVar("D", bound=Details)


class Status(StrEnum):
    ACTIVE = "active"
    WON = "won"
    GIVEN_UP = "given_up"
    ENDED = "ended"


def own_server(player_id: int) -> int:
    """Direct messages are kept as a server of one, whose id no real server can have."""
    return -player_id


def no_channel(player_id: int) -> int:
    """Stands for a member's direct messages, whose id Morph does not know while they play from another chat."""
    return player_id


def is_direct(server_id: int) -> bool:
    return server_id < 0


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is acting, where and when."""

    server_id: int
    channel_id: int
    player_id: int
    now: float
    moderator: bool = False
    can_reply_privately: bool = False  # whether the answer can be for their eyes only
    parent_id: int | None = None  # a thread's channel
    language: str = ENGLISH  # of the channel's messages
    is_visiting: bool = False  # a chat that Morph is not in, as their direct-message self


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    version_id: int | None = None  # None is a bundled theme
    title: str | None = field(default=None, compare=False)  # as its admin typed it


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words that a game accepts: some lengths of one version of a list, with a server's exceptions and a theme."""

    version_id: int | None  # None is the bundled list
    rule: MoveRule
    lengths: range
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    theme: Theme | None = None

    def allowing(self, *words: str) -> "Vocabulary":
        fitting = {word for word in words if len(word) in self.lengths}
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
    word: str  # the rung that it was about
    player_id: int
    answer: str = ""  # the word that it led to


@dataclass(frozen=True, slots=True)
class Ladder:
    seat: int  # its place among the game's ladders
    owner_id: int | None  # None is the whole channel
    start: str
    history: tuple[Move, ...] = ()  # undone moves too
    hints: tuple[Hint, ...] = ()

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.history if not move.undone]

    @property
    def words(self) -> Route:
        return (self.start, *[move.word for move in self.history if not move.undone])

    @property
    def last_move(self) -> Move | None:
        for move in reversed(self.history):
            if not move.undone:
                return move
        return None

    @property
    def current(self) -> str:
        return move.word if (move := self.last_move) else self.start

    @property
    def steps(self) -> int:
        return len(self.moves)

    def hints_at(self, word: str) -> int:
        return sum(hint.word == word for hint in self.hints)

    @property
    def is_full(self) -> bool:
        return len(self.history) >= MAX_MOVES

    def with_hint(self, word: str, player_id: int, answer: str) -> "Ladder":
        return replace(self, hints=(*self.hints, Hint(word, player_id, answer)))

    def with_move(self, move: Move) -> "Ladder":
        return Ladder(self.seat, self.owner_id, self.start, (*self.history, move), self.hints)

    def without_last(self, count: int) -> "Ladder":
        """With that many of the moves that stand marked as undone."""
        taken = set([number for number, move in enumerate(self.history) if not move.undone][-count:])
        history = (replace(move, undone=True) if n in taken else move for n, move in enumerate(self.history))
        return replace(self, history=tuple(history))


@dataclass(frozen=True, slots=True)
class Game:
    id: int
    mode: str  # its name
    server_id: int
    channel_id: int | None
    starter_id: int
    start: str
    end: str  # empty where there is no target
    par: int
    vocabulary: Vocabulary
    scored: bool
    started_at: float
    touched_at: float  # by the last command; moves carry their own times
    difficulty: Difficulty | None = None  # what was wanted
    left_open: tuple[str, ...] = ()  # the options that its starter left to the settings
    language: str | None = None  # of its words
    automatic: bool = False  # Morph started it, as the sequel to another
    status: Status = Status.ACTIVE
    ended_at: float | None = None
    ended_by_id: int | None = None
    announced: bool = True  # false from its end until the channel has been told
    deadline: float | None = None
    due_at: float | None = None  # when it ends by itself, which may be before its deadline
    scoreboard_id: int | None = None  # the public message that is kept up to date
    number: int | None = None  # a daily's
    age: int | None = None  # of the players that its words were chosen for
    author_id: int | None = None  # of a ladder that a member wrote
    details: Details = NO_DETAILS
    ladders: tuple[Ladder, ...] = ()
    votes: frozenset[int] = frozenset()
    not_scoring: frozenset[int] = frozenset()  # players who may play on, but no longer score
    leaving: frozenset[int] = frozenset()  # players whose erasure waits, so that they cannot rejoin as new

    @property
    def live(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def rule(self) -> MoveRule:
        return self.vocabulary.rule

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(self.language)

    @property
    def history(self) -> list[Move]:
        """Every move on every ladder, undone ones too, the earliest first."""
        return sorted((move for ladder in self.ladders for move in ladder.history), key=lambda move: move.played_at)

    @property
    def players(self) -> set[int]:
        """The starter and all who have moved."""
        return {self.starter_id, *(move.player_id for move in self.history)} - {FORGOTTEN}

    @property
    def moved_ladders(self) -> list[Ladder]:
        """Those that have had a move, even one that was taken back."""
        return [ladder for ladder in self.ladders if ladder.history]

    @property
    def active_at(self) -> float:
        return max([self.touched_at, *[ladder.history[-1].played_at for ladder in self.ladders if ladder.history]])

    @property
    def minutes(self) -> int:
        """Zero where there is no deadline."""
        return round(((self.deadline or self.started_at) - self.started_at) / 60)

    @property
    def votes_missing(self) -> int:
        """Before most of the players have voted to give up."""
        return max(0, len(self.players) // 2 + 1 - len(self.votes))

    @property
    def appealable(self) -> bool:
        """Whether a server's admins have a say in its words. A daily's are the same everywhere."""
        return self.number is None and not is_direct(self.server_id)

    @property
    def barred(self) -> Tag:
        """The words that hints and coaching do without. A daily's par may need any everyday word."""
        return Tag.RARE if self.number else excluded_tags(self.age)

    @property
    def makes_way(self) -> bool:
        """Morph started it by itself and nobody has moved, so any other game may take its place."""
        return self.automatic and not self.history

    def is_idle(self, now: float) -> bool:
        return self.deadline is None and now - self.active_at >= IDLE_SECONDS

    def state(self, kind: type[D]) -> D:
        """Its details, as the type that its board keeps."""
        if not isinstance(self.details, kind):
            raise TypeError(f"a {self.mode} game has no {kind.__name__}")
        return self.details

    def scores_for(self, player_id: int) -> bool:
        return self.scored and player_id not in self.not_scoring and player_id not in self.leaving

    def with_ladder(self, ladder: Ladder) -> "Game":
        return replace(self, ladders=(*self.ladders[: ladder.seat], ladder, *self.ladders[ladder.seat + 1 :]))

    def touched(self, now: float) -> "Game":
        return replace(self, touched_at=now)

    def ended(self, status: Status, now: float) -> "Game":
        return replace(self, status=status, ended_at=now, announced=self.channel_id is None)

    def dropped(self, now: float) -> "Game":
        """Ended, with nothing to tell its channel."""
        return replace(self.ended(Status.ENDED, now), announced=True)
