from dataclasses import replace

import pytest

from bot.game.boards.bridge import BridgeDetails, whole_bridge
from bot.game.chat import Heard
from bot.game.modes import BRIDGE
from bot.refusal import Refusal
from tests.game.games import ANN, BOB, CAT, after, begun, dealer, facts


def with_teams():
    return begun(BRIDGE, BRIDGE.board.deal(dealer("cold", "warm", teams=True)))


def test_a_bridge_needs_two_steps_and_teams_need_a_server():
    assert BRIDGE.board.deal(dealer("cold", "card")).puzzle.par == 2
    with pytest.raises(Refusal, match="nothing to bridge"):
        BRIDGE.board.deal(dealer("cold", "cord"))
    with pytest.raises(Refusal, match="more than one player"):
        BRIDGE.board.deal(replace(dealer("cold", "warm", teams=True), alone=True))


@pytest.mark.parametrize(("word", "seat"), [("colt", 0), ("wart", 1), ("worm", 1), ("", 1), ("coat", 0)])
def test_a_word_goes_to_the_end_that_it_fits_or_just_missed(word, seat):
    assert BRIDGE.ladder_for(after(begun(BRIDGE), ANN, "ward"), BOB.player_id, word).seat == seat


def test_undo_takes_the_latest_move_at_either_end_and_the_least_gap_is_remembered():
    game = after(begun(BRIDGE), ANN, "cord wart undo")
    assert game.details == BridgeDetails(False, 3, (1, 0), (0,), 3)
    assert after(game, ANN, "undo").details == BridgeDetails(False, 3, (0, 0), (), 4)


def test_the_bridge_is_won_when_its_tips_are_a_move_apart():
    game = after(after(begun(BRIDGE), ANN, "cord ward"), BOB, "card")
    assert whole_bridge(game) == ("cold", "cord", "card", "ward", "warm")
    assert BRIDGE.board.steps_taken(game) == 4
    assert [(score.player_id, score.wins) for score in BRIDGE.scores(game)] == [(1, 1), (2, 1)]


def test_a_player_keeps_to_their_teams_end_and_the_team_that_closed_more_wins():
    game = after(after(with_teams(), ANN, "cord"), BOB, "ward")
    assert BRIDGE.hear(game, ANN, "wart") is Heard.WRONG
    with pytest.raises(Refusal, match="other team"):
        after(game, ANN, "wart")
    assert [BRIDGE.must_delay_erasure(game, each.player_id, False) for each in (ANN, CAT)] == [True, False]
    assert [side.seat for side in BRIDGE.board.winners(after(game, ANN, "card"))] == [0]


def test_a_team_with_no_rival_wins_nothing():
    game = after(with_teams(), ANN, "cord card ward")
    assert not game.live
    assert BRIDGE.board.winners(game) == []


def test_only_a_gap_smaller_than_ever_scores():
    assert [move.points for move in after(begun(BRIDGE), ANN, "colt cold cord").history] == [0, 0, 1]


def test_going_back_to_a_word_finds_the_end_that_holds_it():
    game = after(begun(BRIDGE), ANN, "cord wart")
    assert BRIDGE.undo(game, ANN, "cold", facts())[1].words == ("cold",)
    assert BRIDGE.summary(game) == {"ladder": ("cold", "cord")}


def test_chat_stays_chat_beside_a_bridge():
    assert [BRIDGE.hear(begun(BRIDGE), ANN, word) for word in ("zinc", "cord")] == [Heard.CHAT, Heard.MOVE]


def test_undos_go_back_through_the_ends_in_the_order_that_they_grew():
    game = after(begun(BRIDGE), ANN, "colt wart coat undo undo")
    assert [side.words for side in game.ladders] == [("cold", "colt"), ("warm",)]


def test_a_word_that_was_just_beaten_goes_to_the_end_that_grew():
    assert BRIDGE.hear(after(begun(BRIDGE), ANN, "cord"), BOB, "bold") is Heard.TOO_LATE
