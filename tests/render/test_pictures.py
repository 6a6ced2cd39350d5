"""These tests judge the pictures by their pixels."""

import io
import subprocess
import sys
from itertools import groupby, pairwise, product
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageColor

from bot.messages import later
from bot.render.pictures.atlas import Atlas
from bot.render.pictures.canvas import AMBER, GROUND, LIGHT, MINT, PLAIN, SLATE, Canvas
from bot.render.pictures.ladders import Column, Ladders
from bot.render.pictures.network import Network
from bot.render.pictures.routes import RouteMap
from bot.render.pictures.rungs import Rungs
from bot.render.pictures.tiles import PITCH, TILE
from bot.words.moves import free_rules
from bot.words.spelling import Alphabet

PHONE = 320
TITLE = later(str, "Yours")


def ladders(*routes, target=None, rule="classic", ahead="", title=TITLE):
    columns = tuple(Column(title, tuple(route.split()), tuple(ahead.split())) for route in routes)
    return Ladders(columns, target, free_rules()[rule], Alphabet())


def wandering(letters, steps):
    return " ".join("ab"[step % 2].ljust(letters, "x") for step in range(steps + 1))


def atlas(words, charted=()):
    return Atlas(TITLE, words, frozenset(charted), Alphabet())


def route_map(**players):
    return RouteMap(TITLE, tuple((tuple(route.split("_")), count) for route, count in players.items()))


def pixels(picture):
    return np.asarray(Image.open(io.BytesIO(picture.draw())).convert("RGB"), dtype=np.int16)


def where(image, colour):
    return (abs(image - ImageColor.getrgb(colour)) < 6).all(axis=-1)


def runs(line):
    return [len(list(run)) for on, run in groupby(line) if on]


def tiles(image):
    """Return a finder of tiles by row and place, in a picture that opens with a plain one."""
    plain = where(image, PLAIN)
    top = np.flatnonzero(plain.sum(axis=1) > TILE // 2)[0]
    left = np.flatnonzero(plain[top + TILE // 2])[0]
    return lambda row, place: image[top + row * PITCH :, left + place * PITCH :][:TILE, :TILE]


def chart(picture, colour, rows, places, least=0.1):
    """Return a `#` for each tile that has more than a trace of the colour."""
    tile = tiles(pixels(picture))
    marks = [[where(tile(row, place), colour).mean() > least for place in range(places)] for row in range(rows)]
    return " ".join("".join(".#"[int(mark)] for mark in row) for row in marks)


@pytest.fixture
def written(monkeypatch):
    """Collect every label that is put on a canvas."""
    labels, text = [], Canvas.text

    def spy(canvas, x, y, label, *args, **kwargs):
        labels.append(label.strip())
        text(canvas, x, y, label, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", spy)
    return labels


class TestLadders:
    @pytest.mark.parametrize(("letters", "steps"), [*product([2, 4, 6, 7, 13], [2, 40]), (4, 900)])
    def test_tiles_stay_big_enough_for_a_phone(self, letters, steps):
        image = pixels(ladders(wandering(letters, steps), wandering(letters, 2)))
        side = max(max(runs(line), default=0) for line in where(image, PLAIN)[:150])
        assert side * min(1, PHONE / image.shape[1]) >= 20

    def test_letters_that_match_the_target_are_filled(self):
        picture = ladders("cold cord card ward warm", target="warm")
        assert chart(picture, MINT, 5, 4) == ".... ..#. .##. ###. ####"

    def test_nothing_is_filled_without_a_target(self):
        assert not where(pixels(ladders("cold cord card")), MINT).any()

    def test_the_changed_letter_is_outlined(self):
        assert chart(ladders("cold cord card ward"), AMBER, 4, 4) == ".... ..#. .#.. #..."

    def test_an_added_letter_has_more_than_a_changed_ones_outline(self, written):
        changed = tiles(pixels(ladders("chat coat", rule="flex")))(1, 1)
        assert "+" not in written
        added = tiles(pixels(ladders("cat coat", rule="flex")))(1, 1)
        assert "+" in written
        assert where(added, AMBER).sum() > where(changed, AMBER).sum() + 50

    @pytest.mark.parametrize(("word", "seam"), [("oat", 0), ("cat", 1), ("cot", 2), ("coa", 3)])
    def test_a_dropped_letter_leaves_a_bar_where_it_was(self, word, seam):
        image = pixels(ladders(f"coat {word}", rule="flex"))
        left = np.flatnonzero(where(image, PLAIN).sum(axis=0) > TILE // 2)[0]
        bar = np.flatnonzero(where(image, AMBER).sum(axis=0) > 0.6 * TILE)
        assert {round((x - left) / PITCH) for x in bar} == {seam}

    def test_a_rearrangement_is_one_outline_round_the_word(self):
        amber = where(pixels(ladders("edger greed", rule="anagram")), AMBER)
        assert max(max(runs(line), default=0) for line in amber) > 4 * PITCH

    def test_the_far_half_follows_a_gap_and_is_marked_from_its_own_end(self):
        picture = ladders("cold cord", ahead="ward warm")
        assert chart(picture, PLAIN, 5, 4) == "#### #### .... .... ...."
        assert chart(picture, AMBER, 5, 4, least=0.05) == ".... ..#. .... ...# ...."

    def test_a_target_not_yet_reached_is_hollow(self):
        picture = ladders("cold cord", target="warm")
        assert chart(picture, SLATE, 4, 4, least=0.05).endswith(".... ####")
        assert chart(picture, MINT, 4, 4, least=0.3) == ".... ..#. .... ...."

    def test_a_long_ladder_is_wrapped_and_shown_whole(self, written):
        height, *_ = pixels(ladders(wandering(4, 150))).shape
        assert [int(label) for label in written if label.isdigit()] == list(range(1, 151))
        assert height < 60 * PITCH

    def test_a_very_long_ladder_says_how_much_is_cut(self, written):
        ladders(wandering(4, 900)).draw()
        shown = [int(label) for label in written if label.isdigit()]
        assert shown[-1] == 900
        assert f"… {900 - len(shown)} more …" in written

    def test_a_long_title_stays_inside_the_picture(self):
        image = pixels(ladders("cat cot", title=later(str, "Kürzester Weg · 12 Schritte")))
        assert where(image[:, -12:], GROUND).all()

    @pytest.mark.parametrize("route", ["bär maß", "łąka mąka", "дом дым", "φως πως"])
    def test_latin_greek_and_cyrillic_are_drawn(self, route):
        assert ladders(route).draw().startswith(b"\x89PNG")

    @pytest.mark.parametrize("route", ["日本 日光", "שלום חלום", wandering(14, 1)])
    def test_what_cannot_be_drawn_well_is_not_drawn(self, route):
        assert ladders(route).draw() is None

    def test_alt_text_reads_out_both_halves(self):
        alt = ladders("cold cord", ahead="ward warm", target="warm").alt_text()
        assert str(alt) == "Word ladder to WARM. Yours: COLD → CORD ⋯ WARD → WARM"


class TestRungs:
    CLIMB = Rungs(TITLE, ("cold", "____", "card", "w___"), Alphabet())

    def test_solved_rungs_are_filled_and_open_ones_hollow(self):
        assert chart(self.CLIMB, MINT, 4, 4, least=0.5) == ".... .... #### ...."
        assert chart(self.CLIMB, SLATE, 4, 4, least=0.05) == ".... #### .... ####"

    def test_rungs_are_numbered_from_the_first_clue_and_hints_show(self, written):
        self.CLIMB.draw()
        assert "".join(written) == "YoursCOLD12CARD3W"


class TestAtlas:
    WORDS = tuple(map("".join, product("abc", "aeiou", "dgnt")))

    def test_charting_lights_the_map_up(self):
        none, some, more = (where(pixels(atlas(self.WORDS, self.WORDS[:n]))[180:], MINT).sum() for n in (0, 5, 10))
        assert none == 0
        assert more == pytest.approx(2 * some, rel=0.05) != 0

    def test_a_complete_map_has_nothing_dark(self, written):
        image = pixels(atlas(self.WORDS, self.WORDS))
        assert where(image, SLATE).sum() < where(image, AMBER).sum() / 100
        assert written.count("✓") == 3

    def test_it_says_nothing_of_which_words_are_missing(self):
        assert atlas(self.WORDS, self.WORDS[:5]).draw() == atlas(self.WORDS, self.WORDS[10:15]).draw()

    def test_only_words_of_the_list_count(self):
        alt = atlas(["cat", "cot", "dog"], ["cat", "cut", "zoo"]).alt_text()
        assert str(alt) == "Yours · 1 of 3 words found · C 1/2, D 0/1"

    def test_one_word_of_many_neither_vanishes_nor_completes_it(self, written):
        words = [f"a{number}" for number in range(5000)]
        atlas(words, words[:1]).draw()
        atlas(words, words[1:]).draw()
        assert [label for label in written if "%" in label] == ["1%", "99%"]

    @pytest.mark.parametrize(
        ("letters", "count"), [("a", 1), ("abc", 5), (ascii_lowercase, 200_000), (range(0x4E00, 0x5E00), 9000)]
    )
    def test_any_list_makes_a_map_of_bounded_size(self, letters, count):
        letters = [chr(letter) if isinstance(letter, int) else letter for letter in letters]
        words = [f"{letters[number % len(letters)]}{number}" for number in range(count)]
        picture = atlas(words, words[::7])
        assert max(pixels(picture).shape) <= 2100
        assert len(str(picture.alt_text())) <= 1024


class TestRouteMap:
    def test_shared_words_are_drawn_once_with_their_players(self, written):
        route_map(cat_cot_cog_dog=3, cat_cot_dot_dog=2).draw()
        signs = dict(zip(written[3::2], written[4::2], strict=True))
        assert len(written) == 13
        assert written[2] == "The busiest route"
        assert signs == {"CAT": "5", "COT": "5", "COG": "3", "DOT": "2", "DOG": "5"}

    def test_a_road_is_thicker_where_more_went(self):
        image = pixels(route_map(cat_cot_cog_dog=90, cat_bat_bag_dog=10))
        roads = [where(image, colour).sum(axis=1) for colour in (MINT, SLATE)]
        between_signs = ~where(image, PLAIN).any(axis=1) & (roads[1] > 3)
        busy, quiet = (np.median(road[between_signs]) for road in roads)
        assert busy > 2 * quiet

    def test_a_crowd_keeps_the_most_travelled_and_counts_the_rest(self, written):
        detours = {f"cat_{a}{b}x_dog": 1 for a, b in product(ascii_lowercase, repeat=2)}
        image = pixels(route_map(**detours, cat_cot_dog=1324))
        shown = sum(label.endswith("X") for label in written)
        assert "COT" in written
        assert f"{len(detours) - shown} more players went other ways." in written
        assert image.shape[1] <= 1024

    def test_one_long_wander_is_still_drawn(self):
        image = pixels(route_map(**{wandering(4, 300).replace(" ", "_") + "_warm": 1}))
        assert image.shape[0] < 2100
        assert where(image, LIGHT).any()

    def test_alt_text_spoils_nothing(self):
        alt = str(route_map(cold_cord_card_ward_warm=2).alt_text()).lower()
        assert "2 players" in alt
        assert not any(word in alt for word in ("cold", "cord", "card", "ward", "warm"))

    def test_a_script_that_the_font_lacks_is_not_drawn(self):
        assert route_map(日本_日光=1).draw() is None

    @given(st.lists(st.lists(st.sampled_from("sabcde"), max_size=6), min_size=1, max_size=5))
    def test_any_routes_lead_downhill_and_no_signs_overlap(self, middles):
        routes = [(("s", *middle, "z"), 1) for middle in middles]
        network = Network(routes)
        places = network.places(lambda stop: 10, 400)
        assert [tuple(stop.word for stop in path) for path in network.paths] == [route for route, _ in routes]
        assert all(network.row[upper] < network.row[lower] for upper, lower in network.traffic)
        assert all(places[right] - places[left] > 9.99 for row in network.rows for left, right in pairwise(row))
        assert all(5 <= place <= 395 for place in places.values())


@pytest.mark.parametrize("letters", [2, 13, 32])
def test_alt_text_fits_discord(letters):
    route = wandering(letters, 900)
    both = ladders(route, route, ahead=route, target="z" * letters)
    for picture in (both, ladders(route), Rungs(TITLE, tuple(route.split()), Alphabet())):
        assert len(str(picture.alt_text())) <= 1024


def test_importing_loads_no_drawing_library(request):
    modules = ["pictures.ladders", "pictures.rungs", "pictures.atlas", "pictures.routes", "worksheet"]
    code = "".join(f"import bot.render.{module};" for module in modules)
    code += "import sys; sys.exit(bool({'PIL', 'typst'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], cwd=request.config.rootpath, check=True)
