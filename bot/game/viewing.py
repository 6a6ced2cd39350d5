"""This module decides what a viewer may see of a game."""

from bot.game.advice import Advice
from bot.game.mode import Mode
from bot.game.model import Actor, Game, Ladder
from bot.game.places import FORGOTTEN
from bot.game.scoring import finishers
from bot.game.views import Act, ClockView, GameView, HintView, LadderView, Racer
from bot.refusal import Refusal


def view_of(
    mode: Mode, game: Game, viewer: Actor, *, ladder: Ladder | None = None, advice: Advice | None = None
) -> GameView:
    """Return the viewer's view. `ladder` is the one that they have just acted on, where the board has several.

    A viewer who cannot be answered in private sees only what an onlooker would.
    """
    board, players = mode.board, mode.players
    if players.secret and not viewer.can_reply_privately:
        own = Ladder(len(game.ladders), FORGOTTEN, game.start)
    else:
        own = ladder or mode.ladder_for(game, viewer.player_id)
    is_open = not players.secret or (players.compete and not game.live)
    seen = [*game.ladders, own][: max(len(game.ladders), own.seat + 1)] if is_open else [own]
    start, end = board.ends_shown(game, own)
    racers = _racers(mode, game) if players.compete else ()
    turn = sum([each.turn for each in seen])
    return GameView(
        id=game.id,
        version=turn + len(game.votes) + len(racers) + sum([bool(each.place) for each in racers]) + (not game.live),
        turn=turn,
        mode=mode.name,
        number=game.number,
        channel_id=game.channel_id,
        status=game.status,
        scored=game.scored,
        rules=game.rule.name,
        language=game.language,
        theme=game.vocabulary.theme.name if game.vocabulary.theme else None,
        start=start,
        end=end,
        par=game.par,
        board=board.view(game, own),
        ladders=tuple([_ladder(mode, game, each, start) for each in seen]),
        seat=own.seat,
        racers=racers,
        clock=_clock(mode, game),
        actions=_actions(mode, game, viewer, own),
        hint=hint_view(advice) if advice else None,
        author_id=game.author_id,
        ended_by_id=game.ended_by_id,
        votes_missing=game.votes_missing if game.votes else 0,
        scoreboard_id=game.scoreboard_id,
    )


def turn_of(mode: Mode, game: Game, viewer: Actor) -> int:
    """Return the `turn` of the viewer's view of a live game."""
    own = mode.players.own_ladder(game, viewer.player_id)
    return own.turn if own else sum(ladder.turn for ladder in game.ladders)


def hint_view(advice: Advice) -> HintView:
    step = advice.step
    how = advice.edit.advice if advice.edit else None
    return HintView(advice.pattern, how, advice.clue, step.back_to, step.to_go, step.quickest, advice.rung)


def _ladder(mode: Mode, game: Game, ladder: Ladder, start_shown: str) -> LadderView:
    moves, start = ladder.moves, start_shown if ladder.start == game.start else ladder.start
    counts = len(ladder.history) - len(moves), len(ladder.hints), mode.scoring.cost(ladder)
    return LadderView(ladder.seat, ladder.owner_id, start, moves, *counts, mode.board.finished(game, ladder))


def _racers(mode: Mode, game: Game) -> tuple[Racer, ...]:
    placed = finishers(mode.board, mode.scoring, game)
    ahead = [
        Racer(each.owner_id or FORGOTTEN, each.seat, place, each.steps, len(each.hints), _seconds_taken(game, each))
        for place, each in enumerate(placed, 1)
    ]
    others = (each for each in game.ladders if each not in placed and each.owner_id not in game.disqualified)
    return *ahead, *(Racer(each.owner_id or FORGOTTEN, each.seat, None) for each in others)


def _seconds_taken(game: Game, ladder: Ladder) -> float:
    return ladder.history[-1].played_at - game.started_at


def _clock(mode: Mode, game: Game) -> ClockView:
    is_last_call = bool(game.due_at and mode.players.last_call(mode.board, game))
    return ClockView(game.started_at, game.ended_at, game.deadline, game.due_at, game.minutes, is_last_call)


def _actions(mode: Mode, game: Game, viewer: Actor, own: Ladder) -> frozenset[Act]:
    if not game.live or viewer.player_id == FORGOTTEN:
        return frozenset()
    actions = {mode.way_to_give_up(game, viewer)}
    try:
        mode.check_may_build(game, viewer, own)
    except Refusal:
        pass
    else:
        actions |= {Act.MOVE, Act.HINT, Act.UNDO if mode.can_undo(game, viewer) else None}
    return frozenset(filter(None, actions))
