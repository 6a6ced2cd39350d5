"""These tests cover the rules that every board shares: moves, undos, hints, votes and the clock."""

import pytest

from bot.game.chat import Heard
from bot.game.model import MAX_MOVES, Ladder, Move, Status
from bot.game.modes import BRIDGE, CHANNEL, DAILY, RACE
from bot.game.places import Direct, Member
from bot.game.refusals import BlockedWord, PlayInPrivate, UnknownWord
from bot.game.requests import Request
from bot.game.spoilers import Secret
from bot.game.standings import DailyResult, Score
from bot.refusal import Refusal
from bot.structs import changed
from bot.words.tags import Tag
from tests.game.games import ANN, BOB, CAT, GRAPH, VOCABULARY, after, at, begun, dealer, facts

PAR = "cord card ward warm"


def test_a_move_scores_if_it_is_nearer_than_ever_and_was_not_hinted():
    game = after(begun(CHANNEL), BOB, "colt cold cord undo cord hint card ward warm")
    assert [(move.points, move.hinted) for move in game.history] == [
        *((0, False), (0, False), (1, False), (0, False)),
        *((0, True), (1, False), (1, False)),
    ]
    assert game.status == Status.WON
    assert not game.announced
    assert CHANNEL.scores(game) == [Score(2, 0, 1, 1, 1, 2)]


def test_asking_for_a_hint_again_is_free_once_the_word_is_out():
    assert [len(after(begun(CHANNEL), ANN, "hint " * times).ladders[0].hints) for times in (1, 2, 3)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("actor", "word", "heard"),
    [
        (BOB, "card", Heard.MOVE),
        (at(BOB, 10), "bold", Heard.TOO_LATE),
        (at(BOB, 11), "bold", Heard.BEHIND),
        (ANN, "bold", Heard.BEHIND),
        (BOB, "cord", Heard.TOO_LATE),
        (BOB, "cart", Heard.NEAR_MISS),
        (BOB, "zinc", Heard.CHAT),
        (at(BOB, 1799), "card", Heard.MOVE),
        (at(BOB, 1800), "card", Heard.MOVE_IF_A_WORD),
        (at(BOB, 1800), "cart", Heard.CHAT),
    ],
)
def test_a_typed_word_is_told_from_chat(actor, word, heard):
    assert CHANNEL.hear(after(begun(CHANNEL), ANN, "cord"), actor, word) is heard


def test_an_unknown_word_can_be_appealed_but_not_a_blocked_one_or_a_dailys():
    game = begun(CHANNEL, vocabulary=changed(VOCABULARY, removed=frozenset({"gold"})))
    with pytest.raises(BlockedWord):
        after(game, ANN, "gold")
    for each, appealable in (
        (game, True),
        (changed(game, number=1), False),
        (changed(game, place=Direct.of(ANN.player)), False),
    ):
        with pytest.raises(UnknownWord) as caught:
            after(each, ANN, "cald")
        assert caught.value.appealable is appealable


def test_allowing_a_word_adds_it_and_unblocks_it_if_it_has_the_games_length():
    words = changed(VOCABULARY, added=frozenset({"zzzz"}), removed=frozenset({"gold"})).allowing("gold", "cat")
    assert words.added == {"zzzz", "gold"}
    assert words.removed == set()


def test_a_ladder_takes_no_move_past_the_limit():
    almost = Ladder(0, None, "cold", (Move("cord", 1, 1000, undone=True),) * (MAX_MOVES - 1))
    full = after(begun(CHANNEL).with_ladder(almost), ANN, "cord")
    with pytest.raises(Refusal, match="limit of 1,000 moves"):
        after(full, ANN, "card")


def test_a_player_may_take_back_only_their_own_moves_and_the_starter_any():
    game = after(after(begun(CHANNEL), CAT, "cord"), BOB, "card ward")
    assert CHANNEL.undo(game, BOB, "cord", facts())[1].words == ("cold", "cord")
    for actor in (ANN, changed(CAT, moderator=True)):
        assert CHANNEL.undo(game, actor, "cold", facts())[1].words == ("cold",)
    for actor, back_to, reason in (
        (BOB, "cold", "someone else"),
        (CAT, None, "someone else"),
        (ANN, "ward", "earlier"),
    ):
        with pytest.raises(Refusal, match=reason):
            CHANNEL.undo(game, actor, back_to, facts())


def test_where_players_take_turns_nobody_moves_twice():
    game = after(begun(CHANNEL), BOB, "cord")
    assert CHANNEL.move(game, ANN, "card", facts(take_turns=True))[1].current == "card"
    with pytest.raises(Refusal, match="take turns"):
        CHANNEL.move(game, BOB, "card", facts(take_turns=True))
    delays = [CHANNEL.must_delay_erasure(game, *asked) for asked in ((2, True), (2, False), (1, True))]
    assert delays == [True, False, False]


def test_most_of_the_players_can_vote_a_game_over():
    game = after(after(begun(CHANNEL), BOB, "cord"), CAT, "card")
    voted = CHANNEL.give_up(game, BOB)
    assert voted.live
    assert voted.votes_missing == 1
    assert CHANNEL.give_up(voted, CAT).status == Status.GIVEN_UP
    stranger = changed(ANN, player=Member(4))
    assert not CHANNEL.give_up(game, at(stranger, 1800)).live
    with pytest.raises(Refusal, match="Only the starter"):
        CHANNEL.give_up(game, stranger)


def test_each_racer_has_a_ladder_and_the_race_closes_soon_after_all_have_finished():
    game = begun(RACE)
    for actor in (ANN, BOB, CAT):
        game = after(game, actor, "cord")
    game = after(after(game, BOB, "card ward warm"), at(ANN, 5), "card ward wart warm")
    assert [ladder.steps for ladder in game.ladders] == [5, 4, 1]
    assert game.due_at == 1300
    assert game.minutes == 5
    assert RACE.scores(game) == [Score(2, 3, 1, 1, 1, 0), Score(1, 2, 1, 0, 1, 1), Score(3, games=1)]
    assert RACE.give_up(game, ANN).not_scoring == {1}
    game = after(game, at(CAT, 20), "card ward warm")
    assert game.live
    assert game.due_at == 1050
    assert RACE.give_up(game, ANN).not_scoring == set()


def test_a_lone_racer_who_finishes_waits_for_rivals_and_cannot_play_on():
    game = after(begun(RACE), ANN, PAR)
    assert game.due_at == game.deadline
    with pytest.raises(Refusal, match="have finished"):
        after(game, ANN, "undo")


def test_a_secret_ladder_is_not_played_aloud():
    game, aloud = begun(RACE), changed(ANN, can_reply_privately=False)
    assert [RACE.hear(game, aloud, word) for word in ("cord", "zinc")] == [Heard.SECRET, Heard.CHAT]
    with pytest.raises(PlayInPrivate):
        after(game, aloud, "cord")
    typed = (["COLD", "cord"], ["cord", "card"], ["cord"], ["good", "luck"])
    assert [RACE.hears_several(game, ANN, words) for words in typed] == [True, True, False, False]


def test_a_daily_result_counts_hints_undos_and_seconds():
    game = after(after(begun(DAILY, channel_id=None), ANN, "colt undo hint"), at(ANN, 42), PAR)
    result = DailyResult.of(game)
    assert result == DailyResult(1, ("cold", *PAR.split()), 1, 1, seconds=42)
    assert result.cost == 5
    assert game.announced
    assert DAILY.scores(game) == [Score(1, 2, 1, 1, 1, 1)]


def test_another_game_is_like_the_last_but_for_what_was_left_to_the_settings():
    again = RACE.again(begun(RACE, left_open=("rules",), age=9))
    assert again == Request(length=4, difficulty="easy", theme="none", minutes=5, loose=True, age=9)
    assert BRIDGE.again(begun(BRIDGE)).teams is None


@pytest.mark.parametrize(
    ("pair", "is_shown"),
    [
        (("cold", "warm"), True),
        (("warm", "cord"), True),
        (("card", "ward"), True),
        (("wart", "coat"), True),
        (("cold", "zinc"), False),
        (("coat", "zinc"), False),
    ],
)
def test_a_ladder_near_both_ends_gives_a_puzzle_away(pair, is_shown):
    assert Secret.of(("cold", "warm"), GRAPH).is_shown_by(pair, GRAPH.rule) is is_shown


@pytest.mark.parametrize(
    ("ends", "reason"),
    [
        (("cold", "zinc"), "no ladder from"),
        (("zinc",), "No ladder starts"),
        (("cold", "qqqq"), "not in the dictionary"),
    ],
)
def test_chosen_words_that_make_no_puzzle_are_refused(ends, reason):
    with pytest.raises(Refusal, match=reason):
        CHANNEL.board.deal(dealer(*ends))


def test_one_chosen_word_is_kept_at_its_end_and_scores_nothing():
    start, end = CHANNEL.board.deal(dealer("cold")), CHANNEL.board.deal(dealer(None, "warm"))
    assert start.puzzle.start == "cold"
    assert end.puzzle.end == "warm"
    assert not start.scored
    assert not end.scored


def test_of_two_racers_with_as_many_steps_the_one_who_finished_first_wins():
    game = after(after(begun(RACE), ANN, "cord card ward"), at(BOB, 5), PAR)
    game = after(game, at(ANN, 9), "warm")
    assert [score.player_id for score in RACE.scores(game)] == [2, 1]
    assert game.due_at == 1039
    assert [RACE.must_delay_erasure(after(begun(RACE), BOB, "cord"), each, False) for each in (2, 3)] == [True, False]


@pytest.mark.parametrize("fields", [{"scored": False}, {"not_scoring": {1}}, {"leaving": {1}}])
def test_a_player_who_may_not_score_gets_no_point(fields):
    assert [move.points for move in after(changed(begun(CHANNEL), **fields), ANN, "cord").history] == [0]
    assert [score.points for score in RACE.scores(after(changed(begun(RACE), **fields), ANN, PAR))] == [0]


def test_a_game_that_is_given_up_is_played_but_not_solved():
    assert CHANNEL.scores(CHANNEL.give_up(after(begun(CHANNEL), BOB, "cord"), ANN)) == [Score(2, 0, 1, 0, 0, 0)]


def test_any_ladder_to_the_target_gives_a_channels_game_away():
    pairs = (("zinc", "warm"), ("colt", "wart"), ("cold", "zinc"))
    assert [CHANNEL.given_away_by(begun(CHANNEL), pair, GRAPH.rule, GRAPH) for pair in pairs] == [True, True, False]


def test_a_race_never_runs_past_its_deadline():
    game = after(after(begun(RACE), ANN, PAR), at(BOB, 290), PAR)
    assert game.due_at == game.deadline


def test_a_racers_next_word_said_aloud_is_known_for_a_move():
    assert (
        RACE.hear(after(begun(RACE), ANN, "cord card"), changed(ANN, can_reply_privately=False), "ward") is Heard.SECRET
    )


def test_after_a_hint_only_the_hinted_word_scores_nothing():
    game = after(begun(CHANNEL), ANN, "cord hint")
    other = ({"card", "word"} - {game.ladders[0].hints[0].answer}).pop()
    assert after(game, ANN, other).ladders[0].last_move.points == 1
    assert after(game, ANN, game.ladders[0].hints[0].answer).ladders[0].last_move.points == 0


def test_a_games_hints_keep_to_its_age_but_a_dailys_may_need_any_everyday_word():
    assert Tag.OVER_7 | Tag.NOT_FOR_CHILDREN in begun(CHANNEL, age=7).excluded_tags
    assert begun(DAILY, age=7, number=1).excluded_tags == Tag.RARE


def test_a_game_that_is_dropped_is_not_announced_later():
    assert begun(CHANNEL).dropped(2000).announced
