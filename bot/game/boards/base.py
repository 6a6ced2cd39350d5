"""This module says what every board answers. Its defaults suit one ladder that grows by a move at a time."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from bot.game import advice, judging
from bot.game.advice import Advice, Adviser
from bot.game.chat import Heard
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Details, Game, Ladder, Status
from bot.game.requests import Request
from bot.game.standings import RungMarks
from bot.game.views import BoardView
from bot.words.arrays import Route
from bot.words.graph.distances import Distances
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.source import Pair, PuzzleSource
from bot.words.spelling import unwrap

LATE_SECONDS = 10


@dataclass(slots=True)
class Facts:
    """Facts are what a rule needs to know beyond the game itself."""

    source: PuzzleSource
    # Each word of `Board.measured` has its distances here.
    distances: Mapping[str, Distances] = field(default_factory=dict)
    charted: Container[str] = frozenset()  # These words are in the server's atlas.
    take_turns: bool = False
    adviser: Adviser | None = None  # A hint needs this, where there is a target.
    clue_key: int | None = None  # The player wants a hint for this clue.


class Board(ABC):
    options: ClassVar[tuple[str, ...]]  # The command that starts the game takes these options.
    details: ClassVar[type[Details]] = Details
    has_clues = False
    can_undo = True
    finished_as = Status.WON

    @abstractmethod
    def deal(self, dealer: Dealer) -> Deal | None:
        """Return the words for a new game, or None if there is no game of the dealer's length."""

    def starts(self, game: Game) -> tuple[str, ...]:
        """Return the first word of each ladder that the players share."""
        return (game.start,)

    def again(self, game: Game, asked: Request) -> Request:
        """Return the request for another game like this one, with the board's own options filled in."""
        return asked

    def ladder_for(self, game: Game, player_id: int, word: str = "") -> Ladder:
        """Return the shared ladder that this player builds, or that this word would go on."""
        return game.ladders[0]

    def ladder_to_undo(self, game: Game, player_id: int, back_to: str | None) -> Ladder:
        return self.ladder_for(game, player_id)

    def target(self, game: Game, ladder: Ladder) -> str:
        """Return the word that the ladder heads for, or an empty string if there is none."""
        return ""

    @abstractmethod
    def finished(self, game: Game, ladder: Ladder) -> bool: ...

    def hear(self, game: Game, ladder: Ladder, actor: Actor, word: str) -> Heard:
        """Tell a typed move from chat, by the letters alone."""
        rule, current = game.rule, ladder.current
        if rule.edit(current, word) and len(word) in game.vocabulary.lengths:
            return Heard.MOVE
        if (last := ladder.last_move) and rule.edit(ladder.words[-2], word):
            is_race = last.player_id != actor.player_id and actor.now - last.played_at <= LATE_SECONDS
            if is_race or word != current:
                return Heard.TOO_LATE if is_race else Heard.BEHIND
        return Heard.NEAR_MISS if rule.nearly(current, word) else Heard.CHAT

    def carries_on(self, game: Game, ladder: Ladder, typed: Sequence[str]) -> bool:
        """Tell whether typed words start at the ladder's last word, or one move from it."""
        first = game.alphabet.lower(unwrap(typed[0])) if typed else ""
        return first == ladder.current or game.rule.edit(ladder.current, first) is not None

    def meant(self, game: Game, ladder: Ladder, word: str, graph: Graph) -> str:
        """Return the word that a player means when they type this one, whose accents may be wrong or missing."""
        return judging.respelt(word, graph.neighbours(ladder.current)) if word not in graph else word

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        """Refuse a word that may not go on the ladder."""
        judging.check_step(facts.source.graph, ladder.current, word)
        judging.check_word(facts.source.graph, game.vocabulary, word, appealable=game.appealable)

    def check_undo(self, game: Game, ladder: Ladder) -> None:  # noqa: B027
        """Refuse if moves on this board cannot be taken back."""

    def measured(self, game: Game) -> tuple[str, ...]:
        """Return the words whose distances a move or an undo needs."""
        return ()

    @abstractmethod
    def is_progress(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> bool:
        """Tell whether the word is worth a point, where moves score."""

    def was_hinted(self, ladder: Ladder, word: str) -> bool:
        """Tell whether a hint led to this word. A hint from before answers were stored covers every next word."""
        return any(hint.answer == word if hint.answer else hint.word == ladder.current for hint in ladder.hints)

    def updated(self, game: Game, ladder: Ladder, facts: Facts) -> Game:
        """Return the game with its details brought up to date, after a move or an undo on this ladder."""
        return game

    @abstractmethod
    def hint(self, game: Game, ladder: Ladder, player_id: int, may_undo: int, facts: Facts) -> tuple[Ladder, Advice]:
        """Reveal more about the next step. It never advises undoing more than `may_undo` moves."""

    def last_hint(self, game: Game, ladder: Ladder, source: PuzzleSource) -> Advice | None:
        """Return the last hint again, for as long as it holds."""
        return advice.recall(source, ladder)

    @abstractmethod
    def view(self, game: Game, ladder: Ladder) -> BoardView:
        """Return what the builder of this ladder may see of the board, beyond the words that have been played."""

    def ends_shown(self, game: Game, ladder: Ladder) -> Pair:
        """Return the start and the end as the builder of this ladder knows them."""
        return game.start, game.end

    def marks(self, game: Game, ladder: Ladder) -> tuple[RungMarks, ...]:
        """Return what each answer cost its player, where the board has fixed answers."""
        return ()

    def given_away_by(self, game: Game, ladder: Ladder, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        """Tell whether a ladder between these two words would show the way on from this one."""
        return False

    def answers(self, game: Game) -> Route:
        """Return the words that the players have to guess, where the ladder is fixed."""
        return ()

    def winners(self, game: Game) -> list[Ladder]:
        return list(game.ladders) if game.status is Status.WON else []

    def has_teams(self, game: Game) -> bool:
        """Tell whether those who share the board play against each other."""
        return False

    def steps_taken(self, game: Game) -> int | None:
        """Return the steps that the shared ladder is measured by against par, or None where par does not apply."""
        return None

    def wants_sequel(self, game: Game, autoplay: bool) -> bool:
        return autoplay

    def keeps_player(self, game: Game, player_id: int) -> bool:
        """Tell whether the board holds a choice of the player's that they could make again once they were forgotten."""
        return False

    def summary(self, game: Game) -> dict[str, object]:
        """Return what an export says of the board, for people and scripts to read."""
        return {"ladder": game.ladders[0].words}
