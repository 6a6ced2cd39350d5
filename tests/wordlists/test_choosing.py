"""A file is read rightly, or Morph asks."""

import csv
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.render.words.report import details
from bot.wordlists.questions import ChooseReading
from bot.wordlists.report import report_on
from bot.words.limits import MAX_THEME_WORDS, BadList
from tests.wordlists.lists import read, spelt, words_in
from tests.wordlists.test_workbooks import xlsx

ASKED = Path(__file__).parents[1] / "cases/asked"
EXPECTED = list(csv.reader((ASKED / "expected.tsv").read_text("utf-8").splitlines(), "excel-tab"))[1:]
CLUES = {"cold": "like ice", "cord": "a rope", "ward": "a room"}


def each(form):
    return "".join(form.format(word, clue) for word, clue in CLUES.items())


def answers(content, name="words.txt"):
    """Return the words that each choice gives, having checked that its preview shows some of them."""
    with pytest.raises(ChooseReading) as asked:
        read(content, name)
    found = []
    for choice in asked.value.choices:
        found.append(words_in(content, name, **choice.options.given()))
        assert choice.preview[0][0].lower() in found[-1].split()
    return found


@pytest.mark.parametrize(("name", "words", "clues"), EXPECTED, ids=[row[0] for row in EXPECTED])
def test_files_that_were_once_misread(name, words, clues):
    wordlist = read((ASKED / name).read_bytes(), name)
    expected = dict(pair.split("=") for pair in clues.split("|") if pair)
    assert spelt(wordlist) == words
    assert wordlist.clues.items() >= expected.items()
    assert bool(wordlist.clues) == bool(expected)


@pytest.mark.parametrize(
    "content",
    [
        "Key word,What it means,Example sentence\n" + each("{},{},We all had a long talk about it on Friday.\n"),
        each("{0}\tWe all had a long talk about the {0}.\t{1}\n"),
        each("{};{};noun\t\n"),
        "Unit 1\n" + each("{}|n.|{}\n---\n"),
        each("{}-{}\n"),
        each("{}:\t{}\n"),
        "cold\tlike ice\ncord\t\ta rope\nward\t\t\ta room\n",
        each("{}- {}\n"),
        each("{} -> {}\n"),
        each("{} n. {}\n"),
        each("Word: {}\nMeaning: {}\n\n"),
        "Word - Meaning\n" + each("to {} - {}\n"),
        "Weather\n" + each("1. {} - {}\n") + "Bonus\n",
        "{" + each('"{}": {{"pos": "noun", "definition": "{}"}},')[:-1] + "}",
        "{" + each('"{0}s": [{{"word": "{0}", "hint": "{1}"}}],')[:-1] + "}",
    ],
)
def test_words_and_their_meanings(content):
    assert read(content).rows() == list(CLUES.items())


@pytest.mark.parametrize(
    "content",
    [
        "Weather\ncold\nwarm\n\nThings\ncord\nward\n",
        "Weather\n\ncold\ncord\nward\nwarm\n",
        "Weather\nCOLD\nCORD\nWARD\nWARM\n",
        "Look, say, cover, write\ncold\ncord\nward\nwarm\n",
        "1. cold    3. ward\n2. cord    4. warm\n",
        "cold\ncord\nChallenge words: ward, warm\n",
        "cold.\ncord.\nward.\nwarm.\n",
        "cold adj. A1\ncord n. B2\nward n., v. B2\nwarm adj. A1\n",
        "cold: weather\ncord: weather\nward: weather\nwarm: weather\n",
        '{"week1": ["cold", "cord"], "week2": ["ward", "warm"]}',
        '{"lists": [{"name": "One", "words": ["cold", "cord"]}, {"name": "Two", "words": ["ward", "warm"]}]}',
    ],
)
def test_titles_groups_and_grammar_are_neither_words_nor_clues(content):
    wordlist = read(content)
    assert spelt(wordlist) == "cold cord ward warm"
    assert wordlist.clues == {}


def test_the_separator_on_every_line_wins_over_one_in_the_clues():
    content = "cold,icy; frozen\ncord,thin rope; twine\nward,sick room; unit\n"
    assert read(content).clues == {"cold": "icy; frozen", "cord": "thin rope; twine", "ward": "sick room; unit"}


def test_a_colon_on_every_line_wins_over_a_bar_on_some():
    assert words_in("large|big:small\nold:new|young\nshut|closed:open\nhot:cold\n") == "big closed hot large old shut"


def test_a_clue_keeps_its_unquoted_commas():
    assert read("cold,like ice, or snow\ncord,a rope\nward,a room\n").clues["cold"] == "like ice, or snow"


def test_a_first_row_that_means_answer_is_no_heading():
    content = "die Antwort;answer;Sie ist richtig.\nder Dom;cathedral;Er ist alt.\n"
    assert answers(content, "a.csv")[0] == "antwort dom"


def test_pairs_of_lines_may_be_a_list_or_a_glossary():
    assert answers("gato\ncat\n\nperro\ndog\n\nvaca\ncow\n") == ["cat cow dog gato perro vaca", "gato perro vaca"]


def test_it_asks_before_it_loses_a_tenth_of_the_lines():
    lost = "this line is something else, and it goes on and on for a while\n" * 2
    words = [first + second for first in "bcdfg" for second in "aeiou"]
    assert answers("\n".join(words[:10]) + "\n" + lost) == [" ".join(words[:10])]
    assert words_in("\n".join(words) + "\n" + lost) == " ".join(words)


def test_words_under_a_heading_for_something_else_are_asked_about():
    assert answers("Pupil,Score\nJack,7\nRuby,9\n", "a.csv") == ["jack ruby"]


def test_questions_are_refused_with_no_way_on():
    with pytest.raises(BadList, match="phrases or sentences") as refused:
        read("".join(f"How do you say {word} in French?,je ne sais pas\n" for word in [*CLUES, "warm"]), "a.csv")
    assert not isinstance(refused.value, ChooseReading)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("ВОДА ДОМ КОШКА МАМА РУКА", "cp1251"),
        ("ΓΑΤΑ ΝΕΡΟ ΣΠΙΤΙ ΦΩΣ", "cp1253"),
        *(("вода дом кошка мама рука", encoding) for encoding in ("cp1251", "koi8-r", "cp866", "iso8859-5")),
        ("בית חתול ילד כלב מים שלום", "cp1255"),
        ("باب بيت كتاب ماء مدرسة", "cp1256"),
    ],
)
def test_a_doubtful_code_page_is_asked_about_with_no_garbled_choice(words, encoding):
    content = words.replace(" ", "\n").encode(encoding)
    with pytest.raises(ChooseReading) as asked:
        read(content)
    (right,) = asked.value.choices
    assert right.preview == [(word, "") for word in words.split()[:3]]
    assert words_in(content, **right.options.given()) == words.lower()


def test_a_file_that_gives_words_in_no_code_page_is_refused_with_the_cause():
    content = "ЖЩЪФЫ\nЦЩШЙЭ\nЪЫЖЦЮ\nФЭЩЙЪ\n".encode("cp1251")
    with pytest.raises(BadList, match="none of my guesses gives words") as refused:
        read(content)
    assert not isinstance(refused.value, ChooseReading)
    assert "жщъфы" in words_in(content, encoding="Windows-1251")


@pytest.mark.parametrize(
    "content",
    [
        "cold\ncord\ncard\nward\n\nThe test is on Friday.\nThanks\n",
        "cold\ncord\ncard\nward\nPlease learn these at home!\nRegards,\nJo\n",
        "cold\ncord\ncard\nward\n\nMany thanks,\nSarah\n",
        "Group A\tGroup B\ncold\tcord\ncard\tward\n\nPlease practise every day.\n",
        "1. cold\t\t3. card\n2. cord\t\t4. ward\n\nNote: the test is on Friday\n",
        "Word\tLook\tCover\tWrite\ncold\t\t\t\ncord\t\t\t\ncard\t\t\t\nward\t\t\t\n",
        "Word\tFirst try\ncold\t\ncord\t\ncard\t\nward\t\nScore\t/4\n",
        xlsx([["Word", "First try"], ["cold"], ["cord"], ["card"], ["ward"], ["Signed", "______"]]),
    ],
    ids=range(8),
)
def test_notes_at_the_foot_and_places_to_write_in_give_no_words(content):
    assert words_in(content) == "card cold cord ward"


def test_a_capitalised_last_word_is_no_signature():
    assert words_in("cold\ncord\ncard\nward\n\nFebruary\n") == "card cold cord february ward"


def test_a_labelled_list_below_a_table_gives_its_words_and_not_its_label():
    content = "1. cold\t4. ward\n2. cord\t5. warm\n3. card\t6. wart\nBonus: worm, word\n"
    assert words_in(content) == "card cold cord ward warm wart word worm"


def test_lists_after_labels_are_asked_about_though_some_labels_have_none():
    content = (
        "Monday: cold, cord, card\nTuesday: ward, word, worm\nWednesday: bell, ball, bull\nThursday: go over them\n"
    )
    assert answers(content)[1] == "ball bell bull card cold cord ward word worm"


def test_a_title_and_an_instruction_are_not_among_every_word():
    content = "Sounds for 3.2.25 onwards\ncold cord\ncard ward\nword worm\nRead them aloud.\n"
    assert words_in(content, read_as="every-word") == "card cold cord ward word worm"


@pytest.mark.parametrize("option", [{"encoding": "rot13"}, {"read_as": "poem"}, {"tab": "2"}])
def test_an_option_that_does_not_fit_is_refused(option):
    with pytest.raises(BadList, match=next(iter(option))):
        read("cold\ncord\n", **option)


def test_the_report_names_the_tabs_and_offers_the_others():
    content = (ASKED / "two-tabs.xlsx").read_bytes()
    said = " ".join(map(str, details(report_on(read(content), {}), compared=False)))
    assert "I read the tab “Unit 4”. To read another tab, set the tab option to one of these: 2 “Marks”." in said
    assert words_in(content, tab="marks") == "jack mark rose ruby"
    with pytest.raises(BadList, match="no tab “3”"):
        read(content, tab="3")


def test_unlike_tabs_without_headings_are_asked_about():
    content = xlsx([["Jack"], ["Ruby"]], [["cold"], ["cord"]])
    assert answers(content) == ["jack ruby", "cold cord", "cold cord jack ruby"]


def test_one_call_gives_the_table_as_read_and_the_columns_to_choose_from():
    wordlist = read("No,Word,Meaning\n1,ward,a room\n2,cold,\n")
    assert wordlist.rows() == [("ward", "a room"), ("cold", "")]
    assert wordlist.columns == [(1, "No"), (2, "Word"), (3, "Meaning")]
    assert wordlist.layout.columns == (2,)
    assert wordlist.clue_column == 3


def test_the_terminal_prints_a_flag_for_each_reading(tmp_path):
    (file := tmp_path / "pets.txt").write_text("cat purrs all day\ndog barks loudly\n")
    asked = CliRunner().invoke(main, ["words", str(file)]).stderr
    assert "--read-as first-word   The first word of each line → “cat: purrs all day”" in asked
    assert "--read-as every-word" in asked
    assert CliRunner().invoke(main, ["words", str(file), "--read-as", "first-word", "--list"]).stdout == "cat\ndog\n"


def test_the_terminal_refuses_too_big_a_theme(tmp_path):
    words = (
        f"{number:05}".translate(str.maketrans("0123456789", "abcdefghij")) for number in range(MAX_THEME_WORDS + 1)
    )
    (file := tmp_path / "big.txt").write_text("\n".join(words))
    assert "can have 5,000 words" in CliRunner().invoke(main, ["puzzle", "--theme", str(file)]).stderr


@pytest.mark.parametrize(
    "content",
    [
        '{"one": [{"word": "cold", "clue": "like ice"}], "two": [{"word": "cord", "clue": "thick string"}]}',
        '{"weather": {"cold": "like ice"}, "things": {"cord": "thick string"}}',
        '{"id1": {"word": "cold", "clue": "like ice"}, "id2": {"word": "cord", "clue": "thick string"}}',
    ],
)
def test_json_that_is_grouped_or_keyed_by_id_gives_the_words_inside(content):
    assert read(content).rows() == [("cold", "like ice"), ("cord", "thick string")]
