"""These tests check which boxes of a worksheet are printed, shaded and marked."""

import pytest

from bot.api import Dictionary, SheetOptions, make_sheet
from bot.render.worksheet.layout import layout_of


def rows_of(text, **options):
    return layout_of(Dictionary.bundled().read_worksheet(text, letters="lower", **options)).exercises[0].rows


def letters(row, mark):
    return "".join(box.letter for box in row.boxes if getattr(box, mark))


@pytest.mark.parametrize(
    ("before", "after", "dropped", "shaded"),
    [
        ("cold", "cord", "", "r"),
        ("ran", "rain", "", "i"),
        ("day", "play", "", "pl"),
        ("train", "rain", "t", ""),
        ("believe", "belief", "ve", "f"),
        ("listen", "silent", "", "silent"),
    ],
)
def test_new_letters_are_shaded_and_those_to_drop_are_marked_in_the_row_above(before, after, dropped, shaded):
    above, below = rows_of(f"{before}\n{after}")
    assert letters(above, "dropped") == dropped
    assert letters(below, "shaded") == shaded
    assert letters(above, "given") == before
    assert letters(below, "given") == ""
    assert bool(below.hint) == (shaded == after)


def test_a_hard_sheet_shuffles_its_clues_and_shades_nothing():
    sheet = Dictionary.bundled().read_worksheet("cold\ncord\ncard\nward\nwarm\nworm\nword", "hard")
    layout = layout_of(sheet)
    (ladder,) = layout.exercises
    assert sorted(ladder.shuffled_clues) == sorted(sheet.ladders[0].clues[1:])
    assert ladder.shuffled_clues != list(sheet.ladders[0].clues[1:])
    assert not any(letters(row, "shaded") for row in ladder.rows)
    assert "in no order" in layout.instruction


def test_a_ladder_with_no_clues_prints_both_its_ends():
    sheet = Dictionary.from_words(["xat", "xot", "xog", "zog"]).read_worksheet("xat\nxot\nxog\nzog")
    assert [row.given for row in layout_of(sheet).exercises[0].rows] == [True, False, False, True]


def test_a_word_with_no_clue_gets_its_missing_letters_or_the_bank():
    def gap_row(bank):
        return layout_of(make_sheet(["rain", "zorblat"], SheetOptions(bank=bank, language="en"))).exercises[-1].rows[0]

    row = gap_row(bank=False)
    assert row.hint == "Use these letters: " + " ".join(sorted(letters(row, "shaded")))
    assert gap_row(bank=True).hint == "Find it in the word bank."


def test_names_keep_their_capitals_in_lower_case():
    layout = layout_of(make_sheet(["monday", "may", "june", "rain", "i'm"], SheetOptions(age=7), seed=1))
    assert {"Monday", "May", "June", "rain", "I'm"} <= set(layout.bank)
