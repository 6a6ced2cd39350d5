import json

import pytest
from click.testing import CliRunner

from bot import bundled
from bot.api import Dictionary
from bot.cli import main
from bot.render.words.report import details, sample
from bot.wordlists.report import report_on
from bot.words.limits import BadList
from tests.wordlists.lists import read

TABLE = "No,Word,Meaning,Example\n1,ward,a room,Nurses work here.\n2,cold,,The pond froze.\n"
LINES = "ward: a room\ncold: like ice\n"


def report(content, **options):
    return report_on(read(content, **options), {})


@pytest.mark.parametrize(
    ("content", "asked", "clues", "used", "others"),
    [
        (TABLE, None, ["a room", ""], 3, [(4, "Example")]),
        (TABLE, "4", ["Nurses work here.", "The pond froze."], 4, [(3, "Meaning")]),
        (TABLE, " example ", ["Nurses work here.", "The pond froze."], 4, [(3, "Meaning")]),
        (TABLE, "None", ["", ""], None, [(3, "Meaning"), (4, "Example")]),
        (LINES, None, ["a room", "like ice"], 2, []),
        (LINES, "2", ["a room", "like ice"], 2, []),
        (LINES, "none", ["", ""], None, [(2, "a room")]),
        ('{"ward": "a room", "cold": "like ice"}', "none", ["", ""], None, [(2, "a room")]),
        ("sala\tward\nfrío\tcold\n", "1", ["sala", "frío"], 1, []),
        ("Word,Clue,Word,Clue\nward,a room,cold,like ice\n", "2", ["a room", "like ice"], 2, []),
        ("ward\ncold\n", "none", ["", ""], None, []),
    ],
)
def test_the_column_of_clues_is_reported_and_can_be_chosen(content, asked, clues, used, others):
    found = report(content, clue_column=asked)
    assert found.sample == list(zip(["ward", "cold"], clues, strict=True))
    assert found.clue_column == used
    assert found.other_columns == others


@pytest.mark.parametrize("asked", ["0", "1", "2", "9", "French", "all"])
def test_a_bad_column_of_clues_is_refused_with_the_choices(asked):
    with pytest.raises(BadList, match=r"3 “Meaning”, 4 “Example”\. For no clues, set it to “none”") as refused:
        read(TABLE, clue_column=asked)
    assert type(refused.value) is BadList  # A question about columns would get buttons that choose the words.


def test_a_file_without_clues_has_none_to_choose():
    with pytest.raises(BadList, match="no column that could hold clues"):
        read("ward\ncold\n", clue_column="2")


@pytest.mark.parametrize("headings", ["Word,Defintion", "Wrod,Meening", "vocabulery,cleu", "Wort,Bedeutng"])
def test_a_misspelt_heading(headings):
    wordlist = read(
        f"{headings},Example,Part of speach\ncold,icy,The pond froze.,adjective\ncord,rope,Tie it up.,noun\n"
    )
    assert wordlist.clues == {"cold": "icy", "cord": "rope"}


def test_a_word_that_is_like_a_heading_is_no_slip():
    assert report("spilling\ncold\n").words == 2


def test_the_sample_is_the_first_five_words_that_were_kept():
    found = report("Paris\nzoo\nx1\nzoo\nYAK's\nyak\nwarm\nox\nelk\nant\n", skip_capitalised=True)
    assert list(map(str, sample(found))) == ["The list begins with “zoo”, “yak”, “warm”, “ox”, “elk”."]


def test_the_sample_passes_over_an_offensive_word():
    assert report(f"cold\n{bundled.offensive('en', 4)[0]}\ncord\n").sample == [("cold", ""), ("cord", "")]


def test_the_details_show_the_clues_and_the_other_columns():
    said = " ".join(map(str, details(report(TABLE), compared=False)))
    assert "The word “ward” has the clue “a room”. The word “cold” has no clue in the file." in said
    assert "The clues come from column 3." in said
    assert "4 “Example”" in said


def test_the_terminal_and_the_api_take_a_column_of_clues(tmp_path):
    (file := tmp_path / "a.csv").write_text(TABLE)
    assert Dictionary.from_file(file, clue_column=4).wordlist.clues["cold"] == "The pond froze."
    run = CliRunner().invoke
    assert json.loads(run(main, ["words", str(file), "--clue-column", "Example", "--json"]).stdout)["clue_column"] == 4
    for option in ("--dictionary", "--theme"):
        assert (
            "3 “Meaning”"
            in run(main, ["sheet", str(tmp_path / "a.pdf"), option, str(file), "--clue-column", "9"]).stderr
        )
    for command in (["words"], ["sheet", str(tmp_path / "a.pdf")]):
        assert "--clue-column says how to read a file" in run(main, [*command, "--clue-column", "2"]).stderr
