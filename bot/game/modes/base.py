"""What every mode does, unless it says otherwise. Each rule takes a game and returns the next one, or refuses."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.game import advice, judging
from bot.game.advice import Advice, Adviser, Step
from bot.game.chat import Heard, carries_on
from bot.game.dealing import Deal, Dealer
from bot.game.model import Actor, Game, Ladder, Move, Status, is_direct
from bot.game.refusals import PlayInPrivate
from bot.game.requests import NO_THEME, Request
from bot.game.scoring import Score
from bot.game.spoilers import spoils
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.words.graph.distances import Distances
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.source import Pair, PuzzleSource
from bot.words.spelling import bare

MAX_MOVES = 1000
IDLE_SECONDS = 30 * 60
LATE_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Facts:
    """What a rule needs to know beyond the game itself."""

    source: PuzzleSource
    distances: Mapping[str, Distances] = field(default_factory=dict)  # to each of `Mode.measured`
    charted: Container[str] = frozenset()  # the words in the server's atlas
    take_turns: bool = False


class Mode:
    """The defaults are a channel that builds one ladder together, from a start to a target."""

    name: str
    secret = False  # a ladder is its owner's alone to see
    needs_company = False  # it cannot be played in direct messages
    has_scoreboard = False  # its opening is kept up to date
    appealable = True  # the server's admins have a say in its words
    over: Text = _("That game is over.")

    # Beginning

    def deal(self, dealer: Dealer) -> Deal | None:
        """None where there is no game of the dealer's length."""
        puzzle = dealer.puzzle()
        return Deal(puzzle, scored=not dealer.asked.words) if puzzle else None

    def set_up(self, game: Game, asked: Request) -> Game:
        return game.with_ladder(Ladder(0, None, game.start))

    def again(self, game: Game) -> Request:
        """Another random game like this one. What its starter left to the settings is left to them again."""
        theme = game.vocabulary.theme
        alike = Request(
            length=None if theme else len(game.start),
            difficulty=game.difficulty or Difficulty.of(game.par),
            rules=game.rule.name,
            theme=theme.name if theme else NO_THEME,
            loose=True,
        )
        unset: dict[str, Any] = dict.fromkeys(game.left_open)
        return replace(alike, **unset)

    # Where things stand

    def ladder_of(self, game: Game, player_id: int) -> Ladder:
        """The ladder that this player builds."""
        return game.ladders[0]

    def ladder_for(self, game: Game, player_id: int, word: str) -> Ladder:
        """The ladder that this word would go on."""
        return self.ladder_of(game, player_id)

    def target(self, game: Game, ladder: Ladder) -> str:
        """Empty where there is no word to head for."""
        return game.end

    def finished(self, game: Game, ladder: Ladder) -> bool:
        return ladder.current == game.end

    def status(self, game: Game) -> Status:
        return Status.WON if self.finished(game, game.ladders[0]) else Status.ACTIVE

    def cost(self, ladder: Ladder) -> int:
        """What is held against par."""
        return ladder.steps

    def due(self, game: Game) -> float | None:
        """When the game ends by itself."""
        return game.deadline

    def idle(self, game: Game, now: float) -> bool:
        return game.deadline is None and now - game.active_at >= IDLE_SECONDS

    def open_ladder(self, game: Game, actor: Actor) -> Ladder:
        """The actor's ladder, if they may work on it here and now."""
        if self.secret and not actor.can_reply_privately:
            raise PlayInPrivate(game)
        return self.ladder_of(game, actor.player_id)

    # Moving

    def hear(self, game: Game, actor: Actor, word: str) -> Heard:
        """Tell a typed move from chat, by the letters alone."""
        ladder, rule = self.ladder_for(game, actor.player_id, word), game.rule
        fits = len(word) in game.vocabulary.lengths and rule.edit(ladder.current, word)
        if self.secret and not actor.can_reply_privately:
            return Heard.SECRET if fits or rule.edit(game.start, word) else Heard.CHAT
        if self.idle(game, actor.now):
            return Heard.MOVE_IF_A_WORD if fits else Heard.CHAT
        if fits or (not ladder.current.isascii() and rule.edit(bare(ladder.current), word)):  # typed without accents
            return Heard.MOVE
        last = ladder.last_move
        if last and actor.now - last.played_at <= LATE_SECONDS and rule.edit(ladder.words[-2], word):
            return Heard.TOO_LATE
        return Heard.NEAR_MISS if rule.nearly(ladder.current, word) else Heard.CHAT

    def hears_several(self, game: Game, actor: Actor, words: Sequence[str]) -> bool:
        """Whether typed words are a stretch of the ladder, which only a secret one takes."""
        return self.secret and len(words) > 1 and carries_on(game, self.ladder_of(game, actor.player_id).current, words)

    def measured(self, game: Game) -> tuple[str, ...]:
        """The words whose distances a move needs."""
        return (game.end,) if game.scored else ()

    def move(self, game: Game, actor: Actor, word: str, facts: Facts) -> Game:
        self.open_ladder(game, actor)
        ladder = self.ladder_for(game, actor.player_id, word)
        self.check(game, ladder, word, facts)
        if len(ladder.history) >= MAX_MOVES:
            raise Refusal(_("This ladder has had {most} moves, which is the limit. Give up to end it.", most=MAX_MOVES))
        if facts.take_turns and self.last_mover(game) == actor.player_id:
            raise Refusal(_("You made the last move, and players take turns here. Let someone else play."))
        hinted = self.hinted(ladder, word)
        points = self.points(game, ladder, word, facts) if game.scores_for(actor.player_id) and not hinted else 0
        played = Move(word, actor.player_id, actor.now, points, hinted)
        ladder = replace(ladder, history=(*ladder.history, played))
        return self._settled(self.after_move(game.with_ladder(ladder), ladder, facts), actor.now)

    def check(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> None:
        judging.check_step(facts.source.graph, ladder.current, word)
        judging.check_word(
            facts.source.graph, game.vocabulary, word, appealable=self.appealable and not is_direct(game.server_id)
        )

    def last_mover(self, game: Game) -> int | None:
        """Who may not move next, where players take turns."""
        last = game.ladders[0].last_move
        return last.player_id if last else None

    def hinted(self, ladder: Ladder, word: str) -> bool:
        return ladder.hints_at(ladder.current) > 0

    def points(self, game: Game, ladder: Ladder, word: str, facts: Facts) -> int:
        """One, for a word that is nearer than any the ladder has held. Undone words count, or undo would farm."""
        steps = facts.distances[game.end].steps
        left, held = steps(word), map(steps, {ladder.start, *(move.word for move in ladder.history)})
        return int(left is not None and all(earlier is None or left < earlier for earlier in held))

    def after_move(self, game: Game, ladder: Ladder, facts: Facts) -> Game:
        """A chance to bring `details` up to date."""
        return game

    def undo(self, game: Game, actor: Actor, back_to: str | None = None) -> Game:
        """Take back the last move, or every move since the ladder last stood at `back_to`."""
        return self._take_back(game, actor, self.open_ladder(game, actor), back_to)

    def _take_back(self, game: Game, actor: Actor, ladder: Ladder, back_to: str | None) -> Game:
        if not ladder.steps:
            raise Refusal(_("There is no move to take back. Play a word first."))
        earlier = ladder.words[-2::-1]
        if back_to is not None and back_to not in earlier:
            shown = game.alphabet.show(back_to)
            raise Refusal(_("{word} is not an earlier word on this ladder. Name one that is.", word=shown))
        count = 1 if back_to is None else earlier.index(back_to) + 1
        if not _in_charge(game, actor) and any(move.player_id != actor.player_id for move in ladder.moves[-count:]):
            raise Refusal(
                _("That move is someone else's. Ask them, the game's starter or a moderator to take it back.")
            )
        taken = set([number for number, move in enumerate(ladder.history) if not move.undone][-count:])
        history = tuple(replace(move, undone=True) if n in taken else move for n, move in enumerate(ladder.history))
        return self._settled(game.with_ladder(replace(ladder, history=history)).touched(actor.now), actor.now)

    def _settled(self, game: Game, now: float) -> Game:
        status = self.status(game)
        return game if status is Status.ACTIVE else game.ended(status, now)

    # Helping

    def hint(self, game: Game, actor: Actor, facts: Facts, adviser: Adviser | None) -> tuple[Game, Advice]:
        """Reveal more about the next step. Once it is all out, asking again is free."""
        ladder = self.open_ladder(game, actor)
        step = self.next_step(game, ladder, facts, adviser)
        if step is None:
            shown = game.alphabet.show(ladder.current)
            raise Refusal(_("No ladder leads on from {word} any more. Undo, or give up.", word=shown))
        stages, given = advice.unfolding(facts.source, ladder.current, step), ladder.hints_at(ladder.current)
        if given < len(stages):
            game = game.with_ladder(ladder.with_hint(ladder.current, actor.player_id))
        return game.touched(actor.now), stages[min(given, len(stages) - 1)]

    def next_step(self, game: Game, ladder: Ladder, facts: Facts, adviser: Adviser | None) -> Step | None:
        """There is an adviser wherever there is a target."""
        return adviser.next_step(ladder) if adviser else None

    def given_away_by(self, game: Game, pair: Pair, rule: MoveRule, graph: Graph) -> bool:
        """Whether a ladder between these words would show the way."""
        return any(
            (target := self.target(game, ladder))
            and (target in pair or spoils(pair, rule, (ladder.current, target), graph))
            for ladder in game.ladders
        )

    def coached(self, game: Game) -> Ladder | None:
        """The ladder to go over once the game has ended."""
        return game.ladders[0]

    # Ending

    def give_up(self, game: Game, actor: Actor) -> Game:
        """End the game, or count a vote for ending it."""
        if not (_in_charge(game, actor) or self.idle(game, actor.now)):
            if actor.player_id not in game.players:
                raise Refusal(
                    _("Only the starter, a moderator or most of the players can end this game. Play a word to join in.")
                )
            game = replace(game, votes=game.votes | {actor.player_id}).touched(actor.now)
            if len(game.votes) < votes_needed(game):
                return game
        return replace(game.ended(Status.GIVEN_UP, actor.now), ended_by_id=actor.player_id)

    def scores(self, game: Game) -> list[Score]:
        """What a game that has just ended adds to each player's totals. Moves' points were added as they came."""
        won = int(game.status is Status.WON)
        over_par = won * (sum(map(self.cost, game.ladders)) - game.par)
        return [Score(mover, 0, 1, won, won, over_par) for mover in movers(game)]

    def has_sequel(self, game: Game, autoplay: bool) -> bool:
        return autoplay and game.status in (Status.WON, Status.GIVEN_UP)

    def remembers(self, game: Game, player_id: int, take_turns: bool) -> bool:
        """Whether being forgotten in the middle of this game would gain the player something."""
        return player_id in game.sidelined or (take_turns and self.last_mover(game) == player_id)

    def summary(self, game: Game) -> dict[str, object]:
        """For people and scripts that read an export."""
        return {"ladder": game.ladders[0].words}


def movers(game: Game) -> list[int]:
    """In the order of their first moves."""
    return list(dict.fromkeys(move.player_id for move in game.history))


def votes_needed(game: Game) -> int:
    return len(game.players) // 2 + 1


def _in_charge(game: Game, actor: Actor) -> bool:
    return actor.moderator or actor.player_id == game.starter_id
