import re
from html import unescape

import pytest

from bot.game.modes import BRIDGE, CHANNEL, DAILY, RACE
from bot.game.viewing import view_of
from bot.game.views import HintView
from bot.structs import changed
from bot.web.boards import fragments, ladders
from bot.web.boards.rows import MOST_ROWS
from bot.web.boards.scenes import Name, Scene
from tests.game.games import ANN, after, begun

MARKUP = "<'\"&"


def view_after(mode, words):
    return view_of(mode, after(begun(mode), ANN, words), ANN)


def drawn(view, **scene):
    return str(ladders.board_html(Scene(view, **scene), "qwerty", "en", is_alone=True))


def rungs(html):
    """Return each rung as its word, or else as its kind."""
    return [word.lower() or kind for kind, word in re.findall(r'<li class="row ?(\w*)"(?: data-word="(\w+)")?', html)]


@pytest.mark.parametrize(
    ("mode", "words", "expected"),
    [
        (CHANNEL, "", "cold entry bare bare goal"),
        (CHANNEL, "cord", "cold cord entry bare goal"),
        (CHANNEL, "bold cold cord", "cold bold cold cord entry goal"),
        (BRIDGE, "", "cold entry bare bare warm"),
        (BRIDGE, "ward", "cold entry bare ward warm"),
        (BRIDGE, "cord ward", "cold cord entry ward warm"),
    ],
)
def test_a_ladder_has_a_rung_for_each_word_that_par_needs(mode, words, expected):
    assert rungs(drawn(view_after(mode, words))) == expected.split()


@pytest.mark.parametrize(("words", "newest"), [("cord ward", "WARD"), ("ward cord", "CORD")])
def test_the_newest_word_of_a_bridge_is_marked(words, newest):
    html = drawn(view_after(BRIDGE, words), names={ANN.player_id: Name("Ann")})
    assert re.findall(r'class="row last" data-word="(\w+)"', html) == [newest]


def test_a_long_ladder_shows_its_latest_words_with_their_numbers():
    html = drawn(view_after(CHANNEL, "cord cold " * 35))
    assert rungs(html) == ["cord", "cold"] * (MOST_ROWS // 2) + ["entry", "goal"]
    assert re.findall(r'class="left">(\d+)<', html) == [*map(str, range(11, 70)), "71"]
    assert html.count('changed"') == MOST_ROWS


def test_no_string_reaches_a_board_as_markup():
    view = view_after(CHANNEL, "cord card")
    ladder = changed(view.ladder, start=MARKUP, moves=[changed(move, word=MARKUP) for move in view.ladder.moves])
    view = changed(view, start=MARKUP, end=MARKUP, language=MARKUP, ladders=(ladder,), hint=HintView(MARKUP))
    frame = fragments.Frame(view, "qwerty", 0, MARKUP, MARKUP, MARKUP, None, (), "en")
    html = str(fragments.scene_html(frame, "", drawn(view, names={ANN.player_id: Name(MARKUP)})))
    assert MARKUP in unescape(html)
    assert not re.search(r"<'|<<|>[<'\"&]</", html)


@pytest.mark.parametrize(("mode", "has_price"), [(DAILY, True), (RACE, True), (CHANNEL, False), (BRIDGE, False)])
def test_the_hint_button_names_its_price_before_it_is_pressed(mode, has_price):
    assert ("Each hint counts as a step." in drawn(view_after(mode, ""))) is has_price
