import json
from itertools import pairwise
from pathlib import Path

import pytest
from pypdf import PdfReader

from bot import bundled
from bot.api import Dictionary
from bot.words.moves import PARTS


def pages(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


def test_a_sheet_has_the_clues_of_its_seed_and_the_answers_last(morph):
    result = morph("sheet a.pdf --count 2 --length 4 --difficulty easy --seed 1")
    ladders, (*questions, answers) = Dictionary.bundled().clued_ladders(2, 4, "easy", seed=1), pages("a.pdf")
    assert result.exit_code == 0
    assert result.stdout == "Wrote 2 ladders to a.pdf.\n"
    assert [clue for ladder in ladders for clue in ladder.clues if clue not in " ".join(questions)] == []
    assert [word for ladder in ladders for word in ladder.route if word.upper() not in answers] == []


def test_a_theme_file_gives_its_name_and_its_own_clues(morph):
    Path("week7.txt").write_text("cat\tIt sits on the mat\ndog\tIt fetches a stick\n")
    morph("sheet a.pdf --count 1 --theme week7.txt")
    text = pages("a.pdf")[0]
    assert "week7" in text.lower()
    assert "sits on the mat" in text or "fetches a stick" in text


def test_a_small_list_makes_what_it_can_under_its_rules(morph):
    result = morph("sheet a.PDF --count 30 --dictionary pets.txt --rules flex --seed 1")
    assert result.exit_code == 0
    assert "all the different ladders" in result.stdout
    routes = [ladder["route"] for ladder in sheet(morph, "--dictionary pets.txt --rules flex")["ladders"]]
    assert any(len(before) != len(after) for route in routes for before, after in pairwise(route))


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("five.txt", 2, ".pdf"),
        ("a.pdf --count 0", 2, "1 to 30"),
        ("a.pdf --count 31", 2, "1 to 30"),
        ("a.pdf --length 25", 2, "no puzzles"),
        ("a.pdf --theme dinosaurs", 2, "animals"),
        ("no/a.pdf --dictionary five.txt", 1, "a.pdf"),
    ],
)
def test_a_sheet_that_is_refused_writes_nothing(morph, arguments, status, said):
    before = {file: file.read_bytes() for file in Path().iterdir()}
    result = morph(f"sheet {arguments}")
    assert result.exit_code == status
    assert said in result.stderr
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_a_sheet_with_no_clues_shows_where_each_ladder_ends(morph):
    Path("odd.txt").write_text("xat\nxot\nxog\nzog\n")
    result = morph("sheet s.pdf --dictionary odd.txt --count 1 --difficulty hard")
    page = "".join(PdfReader("s.pdf").pages[0].extract_text().split())
    assert ["XAT" in page, "XOT" in page, "XOG" in page, "ZOG" in page] == [True, False, False, True]
    assert "clue" not in page
    assert "too few puzzles of that difficulty" in result.stdout


SPELLINGS = "believe chief field piece thief brief shield grief niece relief fierce priest"


def sheet(morph, arguments):
    result = morph(f"sheet a.pdf --json --seed 1 {arguments}")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_a_list_with_no_options_is_practised_in_steps_that_keep_the_rule(morph):
    Path("ie.txt").write_text(SPELLINGS.replace(" ", "\n") + "\nxylophone\n")
    made = sheet(morph, "--theme ie.txt")
    routes = [ladder["route"] for ladder in made["ladders"]]
    words, answers = [word for route in routes for word in route], {word for route in routes for word in route[1:]}
    assert len(words) == len(set(words))
    assert all(4 <= len(route) <= 9 and all(PARTS.edit(*step) for step in pairwise(route)) for route in routes)
    assert all(len(each["clues"]) == len(each["route"]) and all(each["clues"][1:]) for each in made["ladders"])
    assert set(made["practised"]) == answers & set(SPELLINGS.split())
    assert len(made["practised"]) >= 11
    assert "xylophone" in made["left_out"]
    assert "xylophone" in morph("sheet a.pdf --theme ie.txt").stdout


@pytest.mark.parametrize(
    ("name", "age", "count", "least"), [("ie", 9, 5, 17), ("dolch", 7, 11, 40), ("years-3-4", 9, 25, 70)]
)
def test_real_spelling_lists_are_practised(morph, wordlists, name, age, count, least):
    made = sheet(morph, f"--theme {wordlists}/spelling-{name}.txt --age {age} --count {count}")
    assert len(made["ladders"]) == count
    assert len(made["practised"]) >= least


@pytest.mark.parametrize("rules", ["classic", "flex", "parts"])
def test_a_sheet_has_only_words_of_its_age_and_none_twice(morph, rules):
    words = [word for each in sheet(morph, f"--count 10 --age 8 --rules {rules}")["ladders"] for word in each["route"]]
    assert {bundled.age(word) for word in words} == {7}
    assert len(words) == len(set(words))
    assert set(words).isdisjoint(bundled.not_for_children("en"))


def test_a_sheet_can_be_edited_and_printed_again(morph):
    first = sheet(morph, "--count 2 --ladders mine.txt")
    assert sheet(morph, "--count 2")["ladders"] == first["ladders"]
    clue = first["ladders"][0]["clues"][1]
    Path("mine.txt").write_text(Path("mine.txt").read_text().replace(clue, "Miss Le\u0301e's own"), "utf-16")
    again = json.loads(morph("sheet b.pdf --from mine.txt --json").stdout)
    first["ladders"][0]["clues"][1] = "Miss Lée's own"
    assert again["ladders"] == first["ladders"]
    assert "Miss Lée's own" in pages("b.pdf")[0]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("cold\ncord\nzebra\n", "Line 3"),
        ("cold\ncord\n\ncat\ncxt\n", "Line 5: CXT is not in the dictionary"),
        ("cold\n\ncat\ncot\n", "Line 1"),
        ("cold\ncord\ncold\n", "Line 3: COLD is on this ladder already"),
        ("cold\ncord\n\n" * 31, "Line 91"),
        ("\n".join(f"{letter}at" for letter in "bcefhmoprstv") + "\nvet\nbet\nget\njet\nlet\nmet\nnet\npet\nset", "21"),
        ("\n", "no ladder"),
    ],
)
def test_a_fault_in_written_ladders_is_refused_with_its_line(morph, written, said):
    Path("mine.txt").write_text(written)
    result = morph("sheet b.pdf --from mine.txt")
    assert result.exit_code == 2
    assert said in result.stderr
    assert not Path("b.pdf").exists()


@pytest.mark.parametrize("language", bundled.clued_languages())
def test_a_sheet_in_another_language_has_its_own_words_and_clues_or_english_ones(morph, language):
    entries = bundled.vocabulary(language)
    for flag, field in (("", "clue"), ("--clues en", "meaning")):
        made = sheet(morph, f"--language {language} --theme animals --count 3 {flag}")
        for ladder in made["ladders"]:
            assert ladder["clues"][1:] == [getattr(entries[word], field) for word in ladder["route"][1:]]
        assert len(made["practised"]) >= 6


def test_what_a_teachers_file_has_beside_its_words_is_named_and_her_edits_are_kept(morph):
    Path("week.txt").write_text("Name: ________\n1. ship\n2. shop\n3. fish\n4. wish\n5. chip\n\nTest on Friday!\n")
    Path("mine.txt").write_text("my edits")
    result = morph("sheet a.pdf --theme week.txt --ladders mine.txt --clues English")
    assert "list's 5 words" in result.stdout
    assert "Test on Friday" in result.stderr
    assert Path("mine.old.txt").read_text() == "my edits"


def test_a_count_that_leaves_words_out_is_named_as_the_cause(morph):
    Path("week.txt").write_text("cold\nstone\nbelieve\nchief\nriver\nmoon\nfriend\nhappy\nsheep\nnight\ncommittee\n")
    assert "With more ladders" in morph("sheet a.pdf --theme week.txt --count 1 --seed 1").stdout
    assert "With more ladders" not in morph("sheet b.pdf --theme week.txt --seed 1").stdout


def test_a_theme_file_that_is_missing_is_not_taken_for_a_themes_name(morph):
    refused = morph("sheet a.pdf --theme week7.txt")
    assert refused.exit_code == 2
    assert "no file called week7.txt" in refused.stderr


def test_phrases_contractions_and_capitals_in_a_file_reach_the_sheet(morph):
    lines = ("Week 7", "rain", "ice cream", "train", "Monday", "can't", "full stop: It ends a sentence", "day", "play")
    Path("week.txt").write_text("\n".join(lines))
    result = morph("sheet a.pdf --theme week.txt --json --seed 1")
    made = json.loads(result.stdout)
    assert {"ice cream", "can't", "full stop"} <= set(made["extras"])
    assert len(made["practised"]) + len(made["extras"]) == len(lines) - 1
    assert "Week 7" in pages("a.pdf")[0]
    assert "It ends a sentence" in " ".join(pages("a.pdf"))
    assert "Monday" in pages("a.pdf")[-1]


def test_a_list_of_nothing_but_contractions_makes_a_sheet(morph):
    Path("week.txt").write_text("can't\ndidn’t\nhasn't\nit's\n", "utf-8")
    assert sheet(morph, "--theme week.txt")["extras"] == ["can't", "didn't", "hasn't", "it's"]


def test_a_french_file_gets_a_french_sheet_with_her_articles(morph):
    Path("mots.txt").write_text("un cahier\nla trousse\nune gomme\ndes crayons\nle tableau\nl'école\n", "utf-8")
    result = morph("sheet a.pdf --theme mots.txt --seed 1 --ladders l.txt --clues en")
    assert "The words are in French" in result.stdout
    assert "une gomme" in Path("l.txt").read_text("utf-8")
    refused = morph("sheet a.pdf --theme mots.txt --language de")
    assert refused.exit_code == 2
    assert "in French" in refused.stderr
    assert "--language fr" in refused.stderr


def test_the_letters_and_the_bank_can_be_chosen(morph):
    first = sheet(morph, "--count 1 --age 7 --letters upper --no-bank")["ladders"][0]["route"][0]
    assert first.upper() in pages("a.pdf")[-1]
    assert "Word bank" not in pages("a.pdf")[0]
    first = sheet(morph, "--count 1 --letters lower --bank")["ladders"][0]["route"][0]
    assert first in pages("a.pdf")[-1]
    assert "Word bank" in pages("a.pdf")[0]


def test_an_edited_file_of_ladders_outlives_any_number_of_new_sheets(morph):
    Path("l.txt").write_text("my edit")
    for seed in range(3):
        morph(f"sheet a.html --count 1 --seed {seed} --ladders l.txt")
    assert Path("l.old.txt").read_text() == "my edit"
    assert [file.name for file in Path().glob("a.*")] == ["a.html"]


@pytest.mark.parametrize("name", ["mine.pdf", "mine.html"])
def test_a_file_that_morph_did_not_make_is_kept_and_its_own_is_replaced(morph, name):
    Path(name).write_text("my own work")
    assert "is now mine.old." in morph(f"sheet {name} --count 1 --seed 1").stderr
    assert morph(f"sheet {name} --count 1 --seed 2").stderr == ""
    assert Path(name.replace(".", ".old.")).read_text() == "my own work"


def test_an_edited_hard_sheet_keeps_its_options(morph):
    morph("sheet a.pdf --count 1 --difficulty hard --rules flex --age 9 --title Spring --bank --seed 1 --ladders l.txt")
    morph("sheet b.pdf --from l.txt")
    assert "in no order" in pages("b.pdf")[0]
    assert pages("b.pdf") == pages("a.pdf")
    morph("sheet c.pdf --from l.txt --difficulty medium")
    assert "in no order" not in pages("c.pdf")[0]


def test_a_lists_heading_gives_the_title_and_the_age_unless_options_do(morph):
    Path("list.txt").write_text("Year 5: ai and ay\n1. rain\n2. train\n3. day\n")
    morph("sheet a.pdf --theme list.txt --ladders a.txt")
    assert "Year 5: ai and ay" in pages("a.pdf")[0]
    assert "# age = 9" in Path("a.txt").read_text()
    morph("sheet b.pdf --theme list.txt --ladders b.txt --title Spring --age 6")
    assert "Spring" in pages("b.pdf")[0]
    assert "# age = 6" in Path("b.txt").read_text()
