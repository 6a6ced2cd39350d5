"""These tests cover entries that are more than a bare word."""

import csv
from pathlib import Path

import pytest

from bot.wordlists.questions import ChooseReading
from tests.wordlists.lists import left_out, read, spelt, words_in

CLUED = Path(__file__).parents[1] / "cases/clued"
EXPECTED = list(
    csv.reader((CLUED / "expected.tsv").read_text("utf-8").splitlines(), "excel-tab", quoting=csv.QUOTE_NONE)
)


@pytest.mark.parametrize(("name", "words", "clues"), EXPECTED[1:], ids=[row[0] for row in EXPECTED[1:]])
def test_cases_with_clues(name, words, clues):
    wordlist = read((CLUED / name).read_bytes(), name)
    assert spelt(wordlist) == words
    assert wordlist.clues == dict(pair.split("=") for pair in clues.split("|") if pair)


ENTRIES = [
    ("bold(ly)", "bold"),
    ("bold (ly)", "bold"),
    ("inform(ation)", "inform"),
    ("equip (-ped, -ment)", "equip"),
    ("colo(u)r", "color"),
    ("(un)happy", "happy"),
    ("foot/feet", "feet foot"),
    ("go / went / gone", "go gone went"),
    ("forward(s)/backward(s)", "backward forward"),
    ("bueno/a", "bueno"),
    ("heureux/se", "heureux"),
    ("alto, -a", "alto"),
    ("der Hund", "hund"),
    ("Das Haus", "haus"),
    ("das Haus, ¨-er", "haus"),
    ("der Hund, -e", "hund"),
    ("der Hund (-e)", "hund"),
    ("der Hund, die Hunde", "hund hunde"),
    ("Hund, der", "hund"),
    ("Hund (der)", "hund"),
    ("(der) Hund", "hund"),
    ("el/la artista", "artista"),
    ("el niño / la niña", "niña niño"),
    ("los gatos", "gatos"),
    ("l'eau (f)", "eau"),
    ("l’homme", "homme"),
    ("une pomme", "pomme"),
    ("o cão", "cão"),
    ("gli occhi", "occhi"),
    ("un'amica", "amica"),
    ("het huis", "huis"),
    ("the dog", "dog"),
    ("an owl", "owl"),
]


@pytest.mark.parametrize(("entry", "words"), ENTRIES)
@pytest.mark.parametrize(
    ("form", "has_clue"),
    [
        ("zinc\n{}\nzone\nzoom\n", False),
        ("zinc: a grey metal\n{}: what it means\nzone: part of a town\nzoom: go fast\n", True),
        ("1. zinc - a grey metal\n2. {} - what it means\n3. zone - part of a town\n4. zoom - go fast\n", True),
        ("Word;Clue\nzinc;a grey metal\n{};what it means\nzone;part of a town\nzoom;go fast\n", True),
    ],
)
def test_an_entry_gives_its_words_alone(entry, words, form, has_clue):
    wordlist = read(form.replace("zone", "the zone").replace("zinc", "the zinc").format(entry))
    assert spelt(wordlist) == f"{words} zinc zone zoom"
    assert {wordlist.clues.get(word) for word in words.split()} == {"what it means" if has_clue else None}


@pytest.mark.parametrize("entry", ["ice cream", "I am", "cold/MRY", "cat's", "the big dog", "http://example"])
def test_anything_else_is_skipped(entry):
    assert left_out(read(f"zinc\n{entry}\nzone\n")) == {"not only letters": [entry]}


def test_what_is_cut_from_a_word_is_reported():
    assert left_out(read("der Hund\nbold(ly)\ndie Hand\n")) == {
        "articles and optional letters": ["der Hund", "bold(ly)", "die Hand"]
    }


@pytest.mark.parametrize("entry", ["L'Oreal", "a lot", "El Paso"])
def test_an_article_stays_where_few_entries_have_one(entry):
    assert words_in(f"zinc\n{entry}\nzone\n") == "zinc zone"


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("der Hund - the dog\ndie Hand - the hand\n", "a.txt"),
        ("der Hund, -e – the dog\ndie Hand, ¨-e – the hand\n", "a.txt"),
        ("der Hund\tthe dog\ndie Hand\tthe hand\n", "a.txt"),
        ("der Hund, the dog\ndie Hand, the hand\n", "a.txt"),
        ('"der Hund, -e",the dog\n"die Hand, -e",the hand\n', "a.csv"),
        ("der Hund (-e);the dog\ndie Hand (¨e);the hand\n", "a.csv"),
        ("Deutsch,Englisch\nder Hund,the dog\ndie Hand,the hand\n", "a.csv"),
        ("Hund,the dog\nHand,the hand\n", "a.csv"),
    ],
)
def test_nouns_with_their_translations(content, name):
    assert read(content, name).clues == {"hund": "the dog", "hand": "the hand"}


def test_nouns_with_articles_are_not_passed_over_for_their_translations():
    with pytest.raises(ChooseReading):
        read("el gato,cat\nla vaca,cow\n")
    with pytest.raises(ChooseReading) as asked:
        read("el gato cat\nla vaca cow\n")
    assert asked.value.choices[0].preview == [("gato", "cat"), ("vaca", "cow")]
    assert read("el gato cat\nla vaca cow\n", column="1").clues == {"gato": "cat", "vaca": "cow"}


@pytest.mark.parametrize(
    "clues",
    [
        {"cold": "The pond froze.", "cord": "Tie up the box, please.", "ward": "Nurses work here."},
        {
            "the": "The dog ran.",
            "you": "You are kind.",
            "die": "Plants die without water.",
            "cat": "It purrs.",
            "up": "Go up.",
            "cow": "It moos.",
        },
        {"Cold": "Ice is cold.", "Cord": "The box is tied.", "Ward": "Go to the ward."},
        {"cold": "ice is cold", "cord": "pull the cord"},
    ],
)
def test_a_word_one_space_and_a_sentence(clues):
    content = "".join(f"{word} {clue}\n" for word, clue in clues.items())
    assert read(content).clues == {word.lower(): clue for word, clue in clues.items()}


@pytest.mark.parametrize(
    "content",
    [
        "cold\n: Like ice.\n\ncord\n: A thin\n  rope\n",
        "My glossary\n\ncold\nLike ice.\n\ncord\nA thin rope\n",
        "cold:\n    Like ice.\ncord:\n    A thin rope\n",
        "cold (adj)\nExample: The pond froze.\nMeaning: Like ice.\ncord (n)\nExample: Tie it.\nMeaning: A thin rope\n",
    ],
)
def test_a_meaning_below_its_word(content):
    wordlist = read(content)
    assert spelt(wordlist) == "cold cord"
    assert wordlist.clues == {"cold": "Like ice.", "cord": "A thin rope"}


@pytest.mark.parametrize("content", ["cold\nice cream\ncord\nhot dog\n", "cold\n  cord\n"])
def test_a_list_with_phrases_or_indents_is_no_glossary(content):
    assert words_in(content) == "cold cord"
    assert read(content).clues == {}


@pytest.mark.parametrize(
    "content",
    ["fat, hat | den, hen\n", "fat, hat | den, hen\nhen, den | hat, fat\n", "fat, hat; den, hen\nhen, den; hat, fat\n"],
)
def test_groups_of_words_on_a_line(content):
    assert words_in(content) == "den fat hat hen"


def test_a_bar_after_one_word_sets_off_its_clue():
    assert read("cold | icy, cool\ncord | rope, line, twine\n").clues == {
        "cold": "icy, cool",
        "cord": "rope, line, twine",
    }


def test_an_optional_ending_does_not_make_the_next_words_a_clue():
    content = "bold(ly) card cold\ncalm(ly) cord ward\n"
    with pytest.raises(ChooseReading):
        read(content)
    assert words_in(content, column="all") == "bold calm card cold cord ward"
