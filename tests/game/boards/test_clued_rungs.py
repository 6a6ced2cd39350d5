import pytest

from bot import bundled, daily_clues
from bot.game import dailies
from bot.game.boards.base import Facts
from bot.game.boards.clued_rungs import deal_of
from bot.game.chat import Heard
from bot.game.composed import Composed, Stage
from bot.game.modes import CLIMB, DAILY_CLIMB
from bot.game.refusals import UnknownWord, WrongAnswer
from bot.game.requests import Request
from bot.refusal import Refusal
from bot.words.puzzles.clues import ClueBook, CluedLadder
from bot.words.puzzles.fairness import Puzzle
from bot.words.puzzles.source import PuzzleSource
from tests.game.games import ANN, BOB, GRAPH, after, begun, facts
from tests.words.oracle import graph_of

ROUTE = ("cold", "cord", "card", "ward", "warm")


def climb(**fields):
    return begun(CLIMB, deal_of(CluedLadder(ROUTE, ("", "a", "b", "c", "d"))), **fields)


def daily_climb():
    return begun(DAILY_CLIMB, deal_of(CluedLadder(ROUTE, ("", "a", "b", "c", ""))))


def test_a_climb_is_a_puzzle_from_its_first_word_to_its_last():
    game = climb()
    assert Puzzle(game.start, game.end, game.par) == Puzzle("cold", "warm", 4)
    assert game.scored
    assert CLIMB.board.answers(game) == ROUTE[1:]
    assert DAILY_CLIMB.board.answers(daily_climb()) == (*ROUTE[1:], ROUTE[0])


def test_hints_show_the_changed_letter_first_and_cost_nothing_once_the_word_is_out():
    game, patterns = climb(), []
    for _hint in range(5):
        game, advice = CLIMB.hint(game, ANN, facts())
        patterns.append(advice.pattern)
    assert patterns == ["__r_", "c_r_", "cor_", "cord", "cord"]
    assert len(game.ladders[0].hints) == 4
    assert [move.points for move in after(climb(), ANN, "hint card cord").history] == [1, 0]


@pytest.mark.parametrize(
    ("word", "heard", "in_the_daily"),
    [
        ("cord", Heard.MOVE, Heard.MOVE),
        ("ward", Heard.FILLED, Heard.FILLED),
        ("cold", Heard.FILLED, Heard.WRONG),
        ("wart", Heard.WRONG, Heard.WRONG),
        ("zinc", Heard.NO_ANSWER, Heard.WRONG),
        ("hello", Heard.CHAT, Heard.CHAT),
    ],
)
def test_a_guess_is_told_from_chat(word, heard, in_the_daily):
    assert CLIMB.hear(after(climb(), ANN, "ward"), ANN, word) is heard
    assert DAILY_CLIMB.hear(after(daily_climb(), ANN, "ward"), ANN, word) is in_the_daily


def test_a_wrong_answer_names_only_a_neighbour_that_is_shown():
    with pytest.raises(WrongAnswer, match="next to COLD"):
        after(climb(), ANN, "colt")
    with pytest.raises(WrongAnswer, match="not the answer"):
        after(daily_climb(), ANN, "colt")


@pytest.mark.parametrize(
    ("words", "reason"),
    [("cord cord", "already"), ("cord undo", "nothing to take back"), ("cat", "4 letters")],
)
def test_a_slip_in_the_daily_climb_is_no_wrong_answer(words, reason):
    with pytest.raises(Refusal, match=reason) as caught:
        after(daily_climb(), ANN, words)
    assert DAILY_CLIMB.refused(daily_climb(), ANN, caught.value)[0].history == []


@pytest.mark.parametrize(("wrong", "points"), [("", 3), ("colt", 2), ("colt colt bold", 2), ("colt bold zinc", 1)])
def test_each_different_wrong_answer_counts_against_the_daily_climb(wrong, points):
    game = daily_climb()
    for word in wrong.split():
        game, _ladder = DAILY_CLIMB.refused(game, ANN, WrongAnswer(word, word, None))
    assert [score.points for score in DAILY_CLIMB.scores(after(game, ANN, "ward cord card cold warm"))] == [points]


def test_the_author_of_a_ladder_may_chat_but_not_solve():
    game = climb(author_id=BOB.player_id)
    assert [CLIMB.hear(game, actor, "colt") for actor in (ANN, BOB)] == [Heard.WRONG, Heard.CHAT]
    with pytest.raises(Refusal, match="You wrote"):
        after(game, BOB, "cord")


@pytest.mark.parametrize(
    ("text", "asked", "rule"),
    [
        ("cold\ncord\ncard", Request(length=4, theme="none"), "classic"),
        ("belief\nbrief\ngrief", Request(), "parts"),
        ("belief\nbrief\ngrief", Request(rules="classic"), None),
        ("belief\nbrief\ngrief", Request(length=6, rules="parts"), "parts"),
        ("cold\ncord\ncard", Request(length=5), None),
        ("cold\ncord\ncard", Request(theme="food"), None),
        ("cold\ncord\ncard\nward", Request(difficulty="Easy"), "classic"),
        ("cold\ncord\ncard\nward", Request(difficulty="hard"), None),
    ],
)
def test_a_members_ladder_is_played_only_where_the_options_allow(text, asked, rule):
    found = Composed(1, 10, 2, "", text, Stage.APPROVED).rule_for(asked)
    assert (found and found.name) == rule


def test_each_day_has_its_own_puzzles_until_the_tables_end():
    last, hidden = len(bundled.dailies()), dailies.climb(1).details
    assert dailies.ladder(1).puzzle == Puzzle("palm", "jade", 4)
    assert dailies.ladder(1).scored
    assert [bool(dailies.ladder(number)) for number in (0, last, last + 1)] == [False, True, False]
    assert hidden.clues == ("", *daily_clues.rung_clues(1), "")
    assert hidden.plain_clues[1:-1] == tuple(map(bundled.clue, ("mane", "pane", "pine", "line", "lone")))
    assert dailies.climb(10**6) is None


def test_the_daily_climb_hides_its_ends_and_shows_its_filled_rungs():
    game = after(daily_climb(), ANN, "cord ward")
    assert DAILY_CLIMB.board.patterns(game, game.ladders[0]) == ["____", "cord", "____", "ward", "____"]


@pytest.mark.parametrize(
    ("pair", "is_shown"), [(("cord", "cord"), True), (("colt", "wart"), True), (("bold", "zinc"), False)]
)
def test_a_climb_is_given_away_by_its_rungs_or_by_words_near_its_ends(pair, is_shown):
    assert CLIMB.given_away_by(climb(), pair, GRAPH.rule, GRAPH) is is_shown


def test_a_wrong_answer_in_a_channels_climb_is_not_kept():
    assert CLIMB.refused(climb(), ANN, WrongAnswer("colt", "COLT", None))[0] == climb()


def test_a_guess_that_lacks_an_accent_is_pointed_out():
    game = begun(CLIMB, deal_of(CluedLadder(("bar", "bär"), ("", "Big and furry"))))
    with pytest.raises(UnknownWord, match="Did you mean FÜR") as caught:
        CLIMB.move(game, ANN, "fur", Facts(PuzzleSource(graph_of("bar bär für"), ClueBook())))
    assert not caught.value.appealable
