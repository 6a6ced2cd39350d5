from dataclasses import replace

import numpy as np
import pytest

from bot.game.boards.base import Facts
from bot.game.boards.endless import RunDetails
from bot.game.chat import Heard
from bot.game.model import Status
from bot.game.modes import ENDLESS
from bot.game.refusals import RepeatedWord
from bot.refusal import Refusal
from bot.structs import changed
from bot.words.graph.index import Graph
from bot.words.moves import CLASSIC
from bot.words.puzzles.clues import ClueBook
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Lexicon, Tag
from tests.game.games import ANN, BOB, after, begun, dealer, facts


def run_from(word):
    return begun(ENDLESS, ENDLESS.board.deal(dealer(word)))


def test_a_run_ends_when_no_everyday_word_is_left_and_the_next_has_its_record():
    assert run_from("cold").details == RunDetails(0, 3, 3)
    game = after(run_from("cold"), ANN, "colt coat")
    assert game.status == Status.ENDED
    assert ENDLESS.has_sequel(game, autoplay=False)
    assert ENDLESS.board.deal(replace(dealer("warm"), previous=game)).details.record == 2
    assert not ENDLESS.has_sequel(ENDLESS.give_up(run_from("cold"), ANN), autoplay=True)


def test_only_an_everyday_word_that_is_new_to_the_atlas_scores():
    moves = (ENDLESS.move(run_from("cold"), ANN, word, facts(charted={"colt"})) for word in ("cord", "colt", "wold"))
    assert [ladder.last_move.points for _game, ladder in moves] == [1, 0, 0]


def test_a_repeat_names_who_played_it():
    game = after(after(run_from("cold"), BOB, "cord"), ANN, "card")
    with pytest.raises(RepeatedWord) as caught:
        after(game, ANN, "cord")
    assert caught.value.player_id == BOB.player_id
    assert [ENDLESS.hear(game, ANN, word) for word in ("card", "zinc", "ward")] == [Heard.WRONG, Heard.CHAT, Heard.MOVE]


def test_a_hint_keeps_the_most_ways_open():
    assert ENDLESS.hint(run_from("cold"), ANN, facts())[1].step.word == "cord"


def test_a_random_start_has_room_to_run_where_the_atlas_has_not_been():
    charted = {"cold", "cord", "card", "ward", "warm", "wart", "bold", "word", "worm", "colt"}
    assert ENDLESS.board.deal(replace(dealer(), charted=charted)).puzzle.start == "colt"
    assert ENDLESS.board.deal(replace(dealer(), length=5)) is None
    with pytest.raises(Refusal, match="no common word"):
        run_from("zinc")


@pytest.mark.parametrize(
    ("age", "tags", "hinted"),
    [
        (7, {"bold": Tag.NOT_FOR_CHILDREN, "cord": Tag.OVER_7}, "cord"),
        (7, {"bold": Tag.OVER_7}, "cord"),
        (None, {"bold": Tag.UNFIT}, "cord"),
        (None, {"bold": Tag.NOT_FOR_CHILDREN | Tag.OVER_7}, "bold"),
    ],
)
def test_a_hint_prefers_a_fit_word_and_then_a_known_one(age, tags, hinted):
    words = ["bald", "bold", "bolt", "cold", "cord"]
    lexicon = Lexicon(np.array(words), np.array([tags.get(word, 0) for word in words], np.uint16))
    source = PuzzleSource(Graph(lexicon, CLASSIC), ClueBook())
    assert ENDLESS.hint(changed(run_from("cold"), age=age), ANN, Facts(source))[1].step.word == hinted
