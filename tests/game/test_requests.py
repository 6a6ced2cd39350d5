import pytest

from bot.game.refusals import UnequalLengths, WrongLength
from bot.game.requests import NotUnderstood, Request, find_difficulty, read_request
from bot.refusal import Refusal
from bot.words.moves import CLASSIC, find_rule
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, Alphabet

OPTIONS = ("start", "end", "length", "difficulty", "rules", "minutes")
KEYWORDS = {"hard": ("difficulty", "hard"), "easy": ("difficulty", "easy"), "flex": ("rules", "flex")}
WEEK = 7 * 24 * 60


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("from cold to warm", {"start": "cold", "end": "warm"}),
        ("go to", {"start": "go", "end": "to"}),
        ("from to form", {"start": "from", "end": "form"}),
        ("r hard", {"start": "r", "end": "hard"}),
        ("easy hard", {"start": "easy", "end": "hard"}),
        ("cat hard", {"start": "cat", "difficulty": "hard"}),
        ("cold warm hard", {"start": "cold", "end": "warm", "difficulty": "hard"}),
        ("hard cold warm", {"start": "cold", "end": "warm", "difficulty": "hard"}),
        ("r r 6 2", {"start": "r", "end": "r", "length": "6", "minutes": "2"}),
        ("r 6", {"start": "r", "length": "6"}),
        ("cold 6", {"start": "cold", "minutes": "6"}),
        (f"{MIN_LETTERS}", {"length": f"{MIN_LETTERS}"}),
        (f"{MAX_LETTERS}", {"length": f"{MAX_LETTERS}"}),
        (f"{MAX_LETTERS + 1}", {"minutes": f"{MAX_LETTERS + 1}"}),
        ("5 10m", {"length": "5", "minutes": "10"}),
        ("5-letter 10 mins", {"length": "5", "minutes": "10"}),
    ],
)
def test_bare_words_become_options(typed, meant):
    assert read_request(typed, OPTIONS, KEYWORDS) == meant


def test_where_ends_may_differ_in_length_a_keyword_can_be_one():
    assert read_request("cat hard", OPTIONS, KEYWORDS, any_lengths=True) == {"start": "cat", "end": "hard"}


@pytest.mark.parametrize(
    ("typed", "named"),
    [("cold w4rm", "w4rm"), ("cold warm hot", "cold warm hot"), ("5m 6m", "5m 6m"), ("age 9", "age 9")],
)
def test_what_is_not_understood_is_quoted(typed, named):
    with pytest.raises(NotUnderstood, match=f"“{named}”"):
        read_request(typed, OPTIONS, KEYWORDS)


@pytest.mark.parametrize(
    "asked", [Request(minutes=0), Request(minutes=WEEK), Request("cold", "warm", 4), Request(length=MAX_LETTERS)]
)
def test_a_request_within_the_limits_is_kept(asked):
    assert asked.checked(Alphabet(), CLASSIC) == asked


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (Request(minutes=-1), "minutes"),
        (Request(minutes=WEEK + 1), "minutes"),
        (Request("cold", "COLD"), "same word"),
        (Request(length=MAX_LETTERS + 1), f"{MIN_LETTERS} to {MAX_LETTERS} letters"),
        (Request("cold", length=5), "COLD does not have 5"),
        (Request(end="cold", length=5), "COLD does not have 5"),
        (Request(age=4), "as an age"),
    ],
)
def test_a_request_past_them_is_refused(asked, reason):
    with pytest.raises(Refusal, match=reason):
        asked.checked(Alphabet(), CLASSIC)


def test_under_flex_only_the_start_must_have_the_length():
    flex = find_rule("flex")
    assert Request("Cat", "horse", 3).checked(Alphabet(), flex).words == ["cat", "horse"]
    with pytest.raises(WrongLength):
        Request("cat", "horse", 5).checked(Alphabet(), flex)


def test_ends_of_two_lengths_are_offered_the_rule_that_joins_them():
    with pytest.raises(UnequalLengths, match="use the flex rules") as caught:
        Request("cat", "horse", minutes=3, age=9).checked(Alphabet(), CLASSIC)
    assert Request.parse(caught.value.instead) == Request(
        "cat", "horse", rules="flex", minutes=3, teams=False, loose=True, age=9
    )


def test_a_button_holds_every_option():
    asked = Request("cold", "warm", 4, "hard", "flex", "food", 7, teams=True, loose=True, age=9)
    assert Request.parse(str(asked)) == asked


@pytest.mark.parametrize(
    ("asked", "left_open"),
    [(Request(length=5, age=9), ("difficulty", "rules", "theme")), (Request("cold", rules="flex"), ("theme", "age"))],
)
def test_the_settings_fill_in_what_was_not_given(asked, left_open):
    assert asked.left_open == left_open


def test_a_difficulty_is_found_in_any_case():
    assert find_difficulty("HARD") == "hard"
    with pytest.raises(Refusal, match="easy, medium"):
        find_difficulty("tough")
