"""A game has ladders, and a ladder has moves. Times are Unix seconds."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct

from bot.game.places import FORGOTTEN, Place, Player
from bot.messages import ENGLISH
from bot.structs import changed
from bot.words.ages import excluded_tags
from bot.words.arrays import Route
from bot.words.moves import MoveRule
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import Alphabet
from bot.words.tags import Tag

MAX_MOVES = 1000
IDLE_SECONDS = 30 * 60

_is_undone = attrgetter("undone")


class Details(Struct, frozen=True):
    """Details are whatever else a board keeps about a game.

    Each board has its own subclass, which is stored as JSON and holds no id.
    """


NO_DETAILS = Details()
D = TypeVar("D", bound=Details)


class Status(StrEnum):
    ACTIVE = "active"
    WON = "won"
    GIVEN_UP = "given_up"
    ENDED = "ended"


class Actor(Struct, frozen=True):
    """An actor is a player in a channel at one moment, with what the front end knows of their rights."""

    place: Place
    channel_id: int
    player: Player
    now: float
    moderator: bool = False
    can_reply_privately: bool = False  # The answer can be for this player's eyes only.
    parent_id: int | None = None  # A thread has the id of its channel here.
    language: str = ENGLISH  # The channel's messages are in this language.
    is_visiting: bool = False  # The player is in a chat that Morph is not in, and plays as in direct messages.
    answers_in_channel: bool = False  # The front end shows its answer to the channel, so no event need tell it.

    @property
    def player_id(self) -> int:
        return self.player.id


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    version_id: int | None = None  # A bundled theme has no version.
    title: str | None = field(default=None, compare=False)  # This is the typed name, or the list's heading or file.


class Vocabulary(Struct, frozen=True):
    """A vocabulary is the words that a game accepts: some lengths of one version of a list, with a server's exceptions
    and a theme.
    """

    version_id: int | None  # The bundled list has no version.
    rule: MoveRule
    lengths: range
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    theme: Theme | None = None

    def allowing(self, *words: str) -> "Vocabulary":
        fitting = {word for word in words if len(word) in self.lengths}
        return changed(self, added=self.added | fitting, removed=self.removed - fitting)


class Move(Struct, frozen=True):
    word: str
    player_id: int
    played_at: float
    points: int = 0
    hinted: bool = False
    undone: bool = False


class Hint(Struct, frozen=True):
    word: str  # The hint was about this rung.
    player_id: int
    answer: str = ""  # The hint led to this word.


class Ladder(Struct, frozen=True):
    seat: int  # The seat is the ladder's place among those of its game.
    owner_id: int | None  # A ladder that the whole channel shares has no owner.
    start: str
    history: tuple[Move, ...] = ()  # The history holds undone moves too.
    hints: tuple[Hint, ...] = ()

    @property
    def moves(self) -> list[Move]:
        return list(filterfalse(_is_undone, self.history))

    @property
    def words(self) -> Route:
        return (self.start, *[move.word for move in self.moves])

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

    @property
    def turn(self) -> int:
        """Count every move, undo and hint. The count only grows, so it tells one state of the ladder from the next."""
        return 2 * len(self.history) - self.steps + len(self.hints)

    def with_hint(self, word: str, player_id: int, answer: str) -> "Ladder":
        return changed(self, hints=(*self.hints, Hint(word, player_id, answer)))

    def with_move(self, move: Move) -> "Ladder":
        return changed(self, history=(*self.history, move))

    def without_last(self, count: int) -> "Ladder":
        """Return the ladder with that many of the moves that stand marked as undone."""
        taken = set([number for number, move in enumerate(self.history) if not move.undone][-count:])
        history = (changed(move, undone=True) if n in taken else move for n, move in enumerate(self.history))
        return changed(self, history=tuple(history))


class GameSummary(NamedTuple):
    """A summary names a game, and holds none of its words."""

    id: int
    mode: str
    place: Place
    channel_id: int | None
    starter_id: int
    number: int | None


class Game(Struct, frozen=True):
    id: int
    mode: str  # This is the mode's name.
    place: Place
    channel_id: int | None
    starter_id: int
    start: str
    end: str  # The end is empty where there is no target.
    par: int
    vocabulary: Vocabulary
    scored: bool
    started_at: float
    touched_at: float  # This is the time of the last command. Moves carry their own times.
    difficulty: Difficulty | None = None  # The starter wanted this difficulty.
    left_open: tuple[str, ...] = ()  # The starter left these options to the settings.
    language: str | None = None  # The game's words are in this language.
    automatic: bool = False  # Morph started the game, as the sequel to another.
    status: Status = Status.ACTIVE
    ended_at: float | None = None
    ended_by_id: int | None = None
    announced: bool = True  # This is false while the channel has yet to be told that it began or ended.
    deadline: float | None = None
    due_at: float | None = None  # The game ends by itself at this time, which may be before its deadline.
    scoreboard_id: int | None = None  # This public message is kept up to date.
    number: int | None = None  # Only a daily has a number.
    age: int | None = None  # The words were chosen for players of this age.
    author_id: int | None = None  # Only a ladder that a member wrote has an author.
    details: Details = NO_DETAILS
    ladders: tuple[Ladder, ...] = ()
    votes: frozenset[int] = frozenset()
    not_scoring: frozenset[int] = frozenset()  # These players may play on, but no longer score.
    leaving: frozenset[int] = frozenset()  # These players' erasure waits, so that they cannot rejoin as new.
    disqualified: frozenset[int] = frozenset()  # These players were barred or gone at the end, and win nothing.

    @property
    def live(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def summary(self) -> GameSummary:
        return GameSummary(self.id, self.mode, self.place, self.channel_id, self.starter_id, self.number)

    @property
    def rule(self) -> MoveRule:
        return self.vocabulary.rule

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(self.language)

    @property
    def history(self) -> list[Move]:
        """Return every move on every ladder, with the undone ones. The earliest comes first."""
        return sorted((move for ladder in self.ladders for move in ladder.history), key=lambda move: move.played_at)

    @property
    def players(self) -> set[int]:
        """Return the ids of the starter and of all who have moved."""
        return {self.starter_id, *[move.player_id for each in self.ladders for move in each.history]} - {FORGOTTEN}

    @property
    def moved_ladders(self) -> list[Ladder]:
        """Return the ladders that have had a move, even one that was taken back."""
        return [ladder for ladder in self.ladders if ladder.history]

    @property
    def active_at(self) -> float:
        return max([self.touched_at, *[ladder.history[-1].played_at for ladder in self.ladders if ladder.history]])

    @property
    def minutes(self) -> int:
        """Return the length of the game in minutes, or zero where there is no deadline."""
        return round(((self.deadline or self.started_at) - self.started_at) / 60)

    @property
    def votes_missing(self) -> int:
        """Return how many more votes it takes before most of the players have voted to give up."""
        return max(0, len(self.players) // 2 + 1 - len(self.votes))

    @property
    def appealable(self) -> bool:
        """Tell whether a server's admins have a say in the game's words. A daily's are the same everywhere."""
        return self.number is None and self.place.is_community

    @property
    def excluded_tags(self) -> Tag:
        """Return the tags of the words that hints and coaching do without. A daily's par may need any everyday word."""
        return Tag.RARE if self.number else excluded_tags(self.age)

    @property
    def is_replaceable(self) -> bool:
        """Tell whether any other game may take this one's place, because Morph started it and nobody has moved."""
        return self.automatic and not self.history

    @property
    def is_unplayed(self) -> bool:
        """Tell whether nobody has moved, or opened a board of their own."""
        return not any(ladder.history or ladder.owner_id for ladder in self.ladders)

    def is_idle(self, now: float) -> bool:
        return self.deadline is None and now - self.active_at >= IDLE_SECONDS

    def state(self, kind: type[D]) -> D:
        """Return the game's details, as the type that its board keeps."""
        if not isinstance(self.details, kind):
            raise TypeError(f"a {self.mode} game has no {kind.__name__}")
        return self.details

    def scores_for(self, player_id: int) -> bool:
        sidelined = player_id in self.not_scoring or player_id in self.leaving or player_id in self.disqualified
        return self.scored and not sidelined

    def with_ladder(self, ladder: Ladder) -> "Game":
        return changed(self, ladders=(*self.ladders[: ladder.seat], ladder, *self.ladders[ladder.seat + 1 :]))

    def touched(self, now: float) -> "Game":
        return changed(self, touched_at=now)

    def ended(self, status: Status, now: float) -> "Game":
        return changed(self, status=status, ended_at=now, announced=self.channel_id is None)

    def dropped(self, now: float) -> "Game":
        """Return the game as ended, with nothing to tell its channel."""
        return changed(self.ended(Status.ENDED, now), announced=True)
