"""A mode is a board, its players, a clock and a scoring. Each rule takes a game and returns the next, or refuses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from bot.game.advice import Advice
from bot.game.boards.base import Board, Facts
from bot.game.chat import Heard
from bot.game.clocks import Clock
from bot.game.model import Actor, Game, Ladder, Move, Status
from bot.game.places import FORGOTTEN
from bot.game.players import Players
from bot.game.refusals import MayNotGiveUp, PlayInPrivate, WrongAnswer
from bot.game.requests import NO_THEME, Request
from bot.game.scoring import Scoring, finishers
from bot.game.spoilers import Secret
from bot.game.standings import PODIUM, Score
from bot.game.views import Act
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.structs import changed
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Pair


@dataclass(frozen=True)
class Label:
    """A label is how help, menus and leaderboards name a mode."""

    command: str
    emoji: str
    title: Text
    plural: Text
    pitch: Text  # The pitch has at most 100 characters, since it describes the slash command too.
    anywhere: bool = False  # The mode is offered in chats that Morph is not in.


@dataclass(frozen=True, eq=False)
class Mode:
    name: str  # Games and scores are stored under this name.
    board: Board
    players: Players
    clock: Clock
    scoring: Scoring
    label: Label

    @property
    def options(self) -> tuple[str, ...]:
        return (*self.board.options, *self.clock.options, "age")

    @property
    def can_be_scheduled(self) -> bool:
        """Tell whether a timetable may start this game, which needs a channel to play it and an end to reach."""
        return self.players.in_channel and self.board.finished_as is Status.WON

    def set_up(self, game: Game, asked: Request) -> Game:
        deadline = self.clock.deadline(game.started_at, asked)
        return changed(game, ladders=self.players.first_ladders(self.board, game), deadline=deadline, due_at=deadline)

    def again(self, game: Game) -> Request:
        """Return the request for another random game like this one.

        What its starter left to the settings is left to them again.
        """
        theme = game.vocabulary.theme
        alike = Request(
            length=None if theme else len(game.start),
            difficulty=game.difficulty or Difficulty.of(game.par),
            rules=game.rule.name,
            theme=theme.name if theme else NO_THEME,
            loose=True,
            age=game.age,
        )
        unset: dict[str, Any] = dict.fromkeys(game.left_open)
        return self.clock.again(game, self.board.again(game, replace(alike, **unset)))

    def ladder_for(self, game: Game, player_id: int, word: str = "") -> Ladder:
        """Return the ladder that this player builds, or that their word would go on."""
        return self.players.own_ladder(game, player_id) or self.board.ladder_for(game, player_id, word)

    def open_ladder(self, game: Game, actor: Actor, word: str = "") -> Ladder:
        """Return the ladder that the actor builds. Refuse if they may not work on it here and now."""
        self.check_may_build(game, actor, ladder := self.ladder_for(game, actor.player_id, word))
        return ladder

    def check_may_build(self, game: Game, actor: Actor, ladder: Ladder) -> None:
        if actor.player_id == game.author_id:
            raise Refusal(_("You wrote this ladder, so it is for the others to solve."), "own_ladder")
        if self.players.secret:
            if not actor.can_reply_privately:
                raise PlayInPrivate(game.id)
            if self.board.finished(game, ladder):
                raise Refusal(_("You have finished this one. Every ladder is shown when the race ends."), "finished")

    def joined(self, game: Game, actor: Actor) -> Game:
        """Return the game with the actor among its racers, since whoever has opened the board is racing."""
        ladder = self.ladder_for(game, actor.player_id)
        if ladder.seat < len(game.ladders) or not actor.can_reply_privately:
            return game
        return self._timed(game.with_ladder(ladder))

    def meant(self, game: Game, actor: Actor, word: str, graph: Graph) -> str:
        """Return the word that the actor means, where its accents are wrong or missing."""
        return self.board.meant(game, self.ladder_for(game, actor.player_id), word, graph)

    def last_word_shown(self, game: Game, ladder: Ladder) -> str:
        """Return the word that a ladder is at, as its builder knows it."""
        return ladder.current if ladder.last_move else self.board.ends_shown(game, ladder)[0]

    def hear(self, game: Game, actor: Actor, word: str) -> Heard:
        ladder = self.ladder_for(game, actor.player_id, word)
        heard = self.board.hear(game, ladder, actor, word)
        if self.players.secret and not actor.can_reply_privately:
            return Heard.SECRET if heard is Heard.MOVE or game.rule.edit(game.start, word) else Heard.CHAT
        if actor.player_id == game.author_id and heard is not Heard.MOVE:
            return Heard.CHAT
        if game.is_idle(actor.now):
            return Heard.MOVE_IF_A_WORD if heard is Heard.MOVE else Heard.CHAT
        return heard

    def hears_several(self, game: Game, actor: Actor, words: Sequence[str]) -> bool:
        """Tell whether typed words are a stretch of the ladder, which only a secret ladder takes."""
        ladder = self.ladder_for(game, actor.player_id)
        return self.players.secret and len(words) > 1 and self.board.carries_on(game, ladder, words)

    def move(self, game: Game, actor: Actor, word: str, facts: Facts) -> tuple[Game, Ladder]:
        """Return the next game, and the ladder in it that took the word."""
        board, ladder = self.board, self.open_ladder(game, actor, word)
        board.check(game, ladder, word, facts)
        if ladder.is_full:
            raise Refusal(
                _("This ladder has reached the limit of {most} moves. Give up to end it.", most=len(ladder.history)),
                "ladder_full",
            )
        if facts.take_turns and self.last_mover(game) == actor.player_id:
            raise Refusal(
                _("You made the last move, and players take turns here. Let someone else play."), "not_your_turn"
            )
        hinted = board.was_hinted(ladder, word)
        may_score = self.scoring.scores_moves and not hinted and game.scores_for(actor.player_id)
        points = int(may_score and board.is_progress(game, ladder, word, facts))
        ladder = ladder.with_move(Move(word, actor.player_id, actor.now, points, hinted))
        return self._settled(game, ladder, actor.now, facts), ladder

    def refused(self, game: Game, actor: Actor, refusal: Refusal) -> tuple[Game, Ladder]:
        """Where wrong answers count, each different one is kept, as a move that was taken back at once."""
        ladder = self.ladder_for(game, actor.player_id)
        is_counted = self.scoring.counts_wrong_answers and not ladder.is_full
        if (
            is_counted
            and isinstance(refusal, WrongAnswer)
            and all(refusal.word != each.word for each in ladder.history)
        ):
            ladder = ladder.with_move(Move(refusal.word, actor.player_id, actor.now, undone=True))
            return game.with_ladder(ladder), ladder
        return game, ladder

    def last_mover(self, game: Game) -> int | None:
        """Return the player who may not move next, where players take turns."""
        last = None if self.players.secret else self.board.ladder_for(game, -1).last_move
        return last.player_id if last else None

    def undo(self, game: Game, actor: Actor, back_to: str | None, facts: Facts) -> tuple[Game, Ladder]:
        """Take back the last move, or every move since the ladder last stood at `back_to`."""
        ladder = self.open_ladder(game, actor)
        self.board.check_undo(game, ladder)
        if not self.players.secret:
            ladder = self.board.ladder_to_undo(game, actor.player_id, back_to)
        if not ladder.steps:
            raise Refusal(_("There is no move to take back. Play a word first."), "nothing_to_undo")
        earlier = ladder.words[-2::-1]
        if back_to is not None and back_to not in earlier:
            shown = game.alphabet.show(back_to)
            raise Refusal(
                _("{word} is not an earlier word on this ladder. Choose a word that is on it.", word=shown),
                "not_on_ladder",
            )
        count = 1 if back_to is None else earlier.index(back_to) + 1
        if count > _may_undo(game, ladder, actor):
            raise Refusal(
                _("That move is someone else's. Ask them, the game's starter or a moderator to take it back."),
                "not_your_move",
            )
        ladder = ladder.without_last(count)
        return self._settled(game.touched(actor.now), ladder, actor.now, facts), ladder

    def can_undo(self, game: Game, actor: Actor) -> bool:
        if not self.board.can_undo:
            return False
        own = self.players.own_ladder(game, actor.player_id)
        return _may_undo(game, own or self.board.ladder_to_undo(game, actor.player_id, None), actor) > 0

    def hint(self, game: Game, actor: Actor, facts: Facts) -> tuple[Game, Advice]:
        ladder = self.open_ladder(game, actor)
        after, advice = self.board.hint(game, ladder, actor.player_id, _may_undo(game, ladder, actor), facts)
        return (game if after is ladder else self._timed(game.with_ladder(after))).touched(actor.now), advice

    def way_to_give_up(self, game: Game, actor: Actor) -> Act | None:
        """Tell whether the actor's word would end the game, count as a vote, or be refused."""
        if _in_charge(game, actor) or game.is_idle(actor.now):
            return Act.GIVE_UP
        if actor.player_id not in (players := game.players):
            return None
        return Act.GIVE_UP if len(game.votes | {actor.player_id}) > len(players) // 2 else Act.VOTE

    def give_up(self, game: Game, actor: Actor) -> Game:
        """End the game, or count a vote for ending it."""
        if (way := self.way_to_give_up(game, actor)) is None:
            raise MayNotGiveUp
        if not (_in_charge(game, actor) or game.is_idle(actor.now)):
            game = changed(game, votes=game.votes | {actor.player_id}).touched(actor.now)
        if way is Act.VOTE:
            return game
        ended = changed(game.ended(Status.GIVEN_UP, actor.now), ended_by_id=actor.player_id)
        return self.players.given_up(self.board, ended, actor)

    def given_away_by(self, game: Game, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        """Tell whether a ladder between these words would show the way."""
        if self.players.secret:
            return Secret.of((game.start, game.end), graph).is_shown_by(pair, rule)
        return any(self.board.given_away_by(game, ladder, pair, rule, graph) for ladder in game.ladders)

    def scores(self, game: Game) -> list[Score]:
        return self.scoring.scores(self.board, game)

    def prize_winners(self, game: Game) -> list[int]:
        """Return those who have beaten other players in a game that has ended: a race's podium, or a winning team."""
        if self.players.compete:
            return [ladder.owner_id or FORGOTTEN for ladder in finishers(self.board, self.scoring, game)[:PODIUM]]
        moves = (move for ladder in self.board.winners(game) for move in ladder.moves)
        return list(dict.fromkeys(move.player_id for move in moves)) if self.board.has_teams(game) else []

    def points(self, game: Game) -> tuple[tuple[int, int], ...]:
        """Return each player with all that they earned in a game that has ended. The best come first."""
        earned: Counter[int] = Counter()
        for move in game.history:
            earned[move.player_id] += move.points
        for score in self.scores(game):
            earned[score.player_id] += score.points
        return tuple(earned.most_common())

    def has_sequel(self, game: Game, autoplay: bool) -> bool:
        return not self.players.secret and self.board.wants_sequel(game, autoplay)

    def must_delay_erasure(self, game: Game, player_id: int, take_turns: bool) -> bool:
        """Erasure waits while it would let the player rejoin as someone new, and gain by that."""
        is_kept = self.players.keeps_player(game, player_id) or self.board.keeps_player(game, player_id)
        return is_kept or player_id in game.not_scoring or (take_turns and self.last_mover(game) == player_id)

    def summary(self, game: Game) -> dict[str, object]:
        """Return what an export says of the game, for people and scripts to read."""
        return {} if self.players.compete else self.board.summary(game)

    def _settled(self, game: Game, ladder: Ladder, now: float, facts: Facts) -> Game:
        game = self.board.updated(game.with_ladder(ladder), ladder, facts)
        if (status := self.players.status(self.board, game)) is not Status.ACTIVE:
            return game.ended(status, now)
        return self._timed(game)

    def _timed(self, game: Game) -> Game:
        last_call = self.players.last_call(self.board, game)
        due_at = min(last_call, game.deadline or last_call) if last_call else game.deadline
        return game if due_at == game.due_at else changed(game, due_at=due_at)


def _in_charge(game: Game, actor: Actor) -> bool:
    return actor.moderator or actor.player_id == game.starter_id


def _may_undo(game: Game, ladder: Ladder, actor: Actor) -> int:
    """Return how many of the last moves the actor may take back."""
    if _in_charge(game, actor):
        return ladder.steps
    theirs = (move.player_id == actor.player_id for move in reversed(ladder.moves))
    return sum(takewhile(bool, theirs))
