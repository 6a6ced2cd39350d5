"""These tests check what is on the sheet for a teacher's list."""

import pickle
from random import Random

import msgspec
import pytest

from bot import bundled
from bot.api import Dictionary, Refusal, SheetOptions, Worksheet, make_sheet
from bot.render.worksheet.message import account
from bot.render.worksheet.printing import Unprinted
from bot.worksheets.sheet_file import write_sheet

CIOUS = [
    "vicious",
    "precious",
    "conscious",
    "delicious",
    "malicious",
    "suspicious",
    "ambitious",
    "cautious",
    "fictitious",
    "infectious",
]
FRENCH = [
    "maîtresse",
    "cahier",
    "trousse",
    "gomme",
    "crayons",
    "ciseaux",
    "écrire",
    "tableau",
    "récréation",
    "cartable",
]


def words_of(sheet):
    return [word for ladder in sheet.ladders for word in ladder.route]


def said(sheet):
    return " ".join(map(str, account(sheet, Unprinted())))


def test_every_word_is_in_a_ladder_or_in_the_last_exercise():
    listed = [*CIOUS, "ice cream", "don't", "zorblat"]
    sheet = make_sheet(listed, seed=1)
    assert sorted([*sheet.practised, *sheet.extras]) == sorted(listed)
    assert sheet.left_out == sheet.extras
    assert [each.word for each in sheet.placements()] == listed
    assert [each.word for each in sheet.placements() if each.needs_clue] == ["ice cream", "zorblat"]
    for each in sheet.placements():
        assert each.in_last_exercise or each.word in sheet.ladders[each.ladder - 1].route[1:]


def test_a_list_that_makes_no_ladder_still_makes_a_sheet():
    sheet = make_sheet(["onomatopoeia", "xylophone"])
    assert sheet.ladders == []
    assert sheet.extras == ("onomatopoeia", "xylophone")


@pytest.mark.parametrize("seed", range(4))
def test_no_ladders_start_holds_a_word_of_hers(seed):
    known = [word for word in bundled.clues("en", range(3, 9)) if bundled.age(word) == 7] if seed else CIOUS
    listed = Random(seed).sample(known, 10)
    sheet = make_sheet(listed, SheetOptions(count=8), seed)
    assert sheet.ladders
    assert [ladder.route[0] for ladder in sheet.ladders if any(word in ladder.route[0] for word in listed)] == []


@pytest.mark.parametrize(("hers", "other"), [("gray", "grey"), ("grey", "gray"), ("color", "colour"), ("tyre", "tire")])
def test_a_lists_spelling_holds_for_the_whole_sheet(hers, other):
    for seed in range(3):
        sheet = make_sheet([hers, "prey", "tray", "fire"], SheetOptions(age=12), seed)
        assert hers in (*sheet.practised, *sheet.extras)
        assert other not in words_of(sheet)


def test_morphs_clues_take_the_lists_spelling_and_hers_stay_as_written():
    def clues(*listed):
        return " ".join(each.clue for each in make_sheet(listed).placements())

    assert "behaviour" in clues("naughtiness", "colour")
    assert "behavior" in clues("naughtiness", "color")
    assert "Bad behaviour" in clues(("naughtiness", "Bad behaviour"), "color")


def test_no_clue_is_made_from_another_words_clue():
    (fattest,) = make_sheet(["fattest"]).placements()
    assert fattest.clue == "Add -est to FAT"


@pytest.mark.parametrize("word", ["children", "written", "brought", "Monday", "February", "fictitious", "couldn't"])
def test_spelling_words_have_written_clues(word):
    (placement,) = make_sheet([word]).placements()
    assert placement.clue
    assert not placement.clue.startswith("Add ")


def test_may_is_a_month_only_among_months():
    assert "month" in make_sheet(["may", "june"]).placements()[0].clue
    assert "month" not in make_sheet(["may", "say"]).placements()[0].clue


@pytest.mark.parametrize(("age", "letters", "bank"), [(8, "lower", True), (9, "lower", False), (12, "upper", False)])
def test_the_letters_and_the_bank_follow_the_age_unless_they_are_given(age, letters, bank):
    usual = make_sheet(["rain"], SheetOptions(age=age))
    assert usual.letters == letters
    assert usual.bank == bank
    assert make_sheet(["rain"], SheetOptions(age=age, bank=not bank)).bank != bank
    assert make_sheet(["rain"], SheetOptions(age=age, letters="UPPER")).letters == "upper"


def test_a_french_list_gets_a_french_sheet_and_is_told_so():
    sheet = make_sheet(FRENCH, seed=1)
    assert sheet.language == "fr"
    assert sheet.spoken == "fr"
    assert set(words_of(sheet)) <= {*FRENCH, *bundled.vocabulary("fr")}
    assert "The words are in French" in said(sheet)


def test_a_theme_in_another_language_than_the_chosen_one_names_its_language():
    with pytest.raises(Refusal, match=r"in French.*option to fr"):
        make_sheet(FRENCH, SheetOptions(language="de"))


def test_english_clues_for_spanish_words_make_a_sheet_for_learners():
    sheet = make_sheet([("el perro", "dog"), ("la casa", "house"), ("gato", "cat")], SheetOptions(age=13), seed=1)
    assert sheet.spoken == "en"
    assert sheet.bank
    assert sheet.articles["perro"] == "el"
    for ladder in sheet.ladders:
        for word, clue in zip(ladder.route[1:], ladder.clues[1:], strict=True):
            assert clue in ("dog", "house", "cat", bundled.meanings("es")[word])


def test_a_blocked_word_is_left_off_and_said_to_be_blocked():
    words = Dictionary(rulings={"rain": False})
    sheet = words.with_theme(Dictionary.from_words(["rain", "train", "brain"])).worksheet(seed=1)
    assert "rain" not in (*words_of(sheet), *sheet.extras)
    assert "blocked in this server, so they are not on the sheet: rain." in said(sheet)
    with pytest.raises(Refusal, match="Line 2: RAIN is blocked"):
        words.read_worksheet("ran\nRain: Wet")


def test_a_sheet_is_plain_data_and_a_changed_clue_changes_nothing_else():
    sheet = make_sheet(["rain", "train", "zorblat"], SheetOptions(title="Week 7", language="en"), seed=1)
    assert pickle.loads(pickle.dumps(sheet)) == sheet
    assert msgspec.json.decode(msgspec.json.encode(sheet), type=Worksheet) == sheet
    changed = sheet.with_clue("Rain", "Rain is wet").with_clue("zorblat", "My pet")
    assert [each.clue for each in changed.placements()] == ["___ is wet", sheet.placements()[1].clue, "My pet"]
    assert words_of(changed) == words_of(sheet)


@pytest.mark.parametrize(
    ("listed", "options"),
    [
        (["Monday", "hopping", "sitting", "fattest", "ice cream", "rain", "zorblat"], SheetOptions("Week 1", age=7)),
        (["cold", "warm"], SheetOptions(difficulty="hard", rules="flex", letters="lower", bank=True)),
        (["der Hund", "die Katze", "das Pferd", "Guten Morgen"], SheetOptions(clues="en", bank=False)),
    ],
)
def test_a_sheets_file_gives_the_same_sheet_again(listed, options):
    sheet = make_sheet(listed, options, seed=1)
    again = Dictionary.bundled().read_worksheet(write_sheet(sheet))
    assert set(again.listed) == set(sheet.listed)
    assert again == msgspec.convert(msgspec.to_builtins(sheet) | {"listed": again.listed, "notes": ()}, type=Worksheet)


@pytest.mark.parametrize(
    ("listed", "options", "cause"),
    [
        ([" "], SheetOptions(), "no words"),
        (["123"], SheetOptions(), "cannot put “123”"),
        ([("rain", "x" * 121)], SheetOptions(), "120 characters"),
        ([f"rain{number}" for number in range(5001)], SheetOptions(), "5,000"),
        (["rain"], SheetOptions(letters="small"), "lower or upper"),
        (["rain"], SheetOptions(title="x" * 101), "100 characters"),
    ],
)
def test_bad_input_is_refused_with_its_cause(listed, options, cause):
    with pytest.raises(Refusal, match=cause):
        make_sheet(listed, options)


@pytest.mark.parametrize("line", ["# age = young", "# colour = red", "# bank = maybe"])
def test_a_wrong_option_in_a_sheets_file_is_refused_with_its_line(line):
    with pytest.raises(Refusal, match="Line 4"):
        Dictionary.bundled().read_worksheet(f"cold\ncord\n\n{line}")


def test_a_dictionary_from_a_file_gives_a_sheet_its_phrases(tmp_path):
    (tmp_path / "week.txt").write_text("rain\ntrain\nice cream: Cold and sweet\nsnail\n")
    sheet = Dictionary.bundled().with_theme(Dictionary.from_file(tmp_path / "week.txt")).worksheet(seed=1)
    assert [(each.word, each.clue) for each in sheet.last_exercise] == [("ice cream", "Cold and sweet")]
