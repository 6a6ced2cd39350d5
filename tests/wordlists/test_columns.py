import pickle

import pytest

from bot.wordlists.questions import ChooseReading
from bot.words.limits import BadList
from tests.wordlists.lists import left_out, read, spelt, words_in


@pytest.mark.parametrize(
    "content",
    [
        "gato\tcat\nperro\tdog\n",
        "gato cat\nperro dog\n",
        "spanish;english\ngato;cat\nperro;dog\n",
        "Pets,Mascotas\ngato,cat\nperro,dog\n",
        '{"easy": ["gato", "perro"], "hard": ["cat", "dog"]}',
        'const es = ["gato", "perro"];\nconst en = ["cat", "dog"];',
    ],
)
def test_two_columns_of_words_are_offered_and_each_can_be_read(content):
    with pytest.raises(ChooseReading) as asked:
        read(content)
    assert [words_in(content, **choice.options.given()) for choice in asked.value.choices] == [
        "gato perro",
        "cat dog",
        "cat dog gato perro",
    ]
    assert [words_in(content, column=column) for column in ("1", "2", "ALL")] == [
        "gato perro",
        "cat dog",
        "cat dog gato perro",
    ]


def test_a_row_of_names_among_the_words_is_no_heading():
    wordlist = read("Week 1,Week 2\ncold,Rome\nParis,Oslo\n" + "cord,card\nward,warm\n" * 3, "a.csv")
    assert spelt(wordlist) == "card cold cord oslo paris rome ward warm"


def test_labels_and_headwords_look_alike_so_it_asks():
    content = "Monday: cold, cord, ward\nFriday: warm, worm, word\n"
    with pytest.raises(ChooseReading) as asked:
        read(content)
    assert [choice.preview[0] for choice in asked.value.choices] == [("Monday", "cold, cord, ward"), ("cold", "")]
    assert read(content, column="1").clues == {"monday": "cold, cord, ward", "friday": "warm, worm, word"}
    assert words_in(content, column="2") == "cold cord ward warm word worm"


def test_the_first_word_of_a_line_is_taken_only_when_asked_for():
    content = "cat purrs all day\ndog barks loudly\n"
    with pytest.raises(ChooseReading) as asked:
        read(content)
    assert asked.value.choices[0].preview[0] == ("cat", "purrs all day")
    assert read(content, column="1").clues == {"cat": "purrs all day", "dog": "barks loudly"}


def test_a_column_by_its_heading_takes_the_other_as_clues():
    wordlist = read("Nr,Pets,Mascotas\n1,cat,gato\n2,dog,perro\n", column="mascotas")
    assert wordlist.clues == {"gato": "cat", "perro": "dog"}
    assert left_out(wordlist) == {"headings": ["Nr", "Pets", "Mascotas"], "other columns": ["1", "2"]}


@pytest.mark.parametrize("heading", ["Vocabulary", "Spelling word", "Wort", "palabra", "mot"])
def test_a_heading_picks_out_its_column(heading):
    wordlist = read(f"Group,{heading}\nred,cold\nblue,cord\ngreen,ward\n", "a.csv")
    assert spelt(wordlist) == "cold cord ward"
    assert wordlist.layout.columns == (2,)


@pytest.mark.parametrize("content", ["cat,gato\ndog,perro\n", "cat\ndog\n", "cat - it purrs\ndog - it barks\n"])
@pytest.mark.parametrize("column", ["3", "French"])
def test_a_column_that_is_not_there(content, column):
    with pytest.raises(BadList, match=f"no column “{column}”"):
        read(content, column=column)


def test_the_question_travels_from_the_worker():
    with pytest.raises(ChooseReading) as asked:
        read("gato\tcat\nperro\tdog\n")
    arrived = pickle.loads(pickle.dumps(asked.value))
    assert arrived.choices[1].options == asked.value.choices[1].options
    assert str(arrived) == str(asked.value)


@pytest.mark.parametrize("headings", ["word,word2", "Word,Root word", "headword,lemma", "Words,Term"])
def test_a_column_headed_just_word_comes_first(headings):
    assert words_in(f"{headings}\ngato,cat\nperro,dog\n", "a.csv") == "gato perro"


def test_a_first_word_that_is_set_like_the_others_is_no_heading():
    assert words_in("Term\nTeam\nTear\n") == "team tear term"
    assert words_in("Term\nteam\ntear\n") == "team tear"


def test_a_spreadsheets_error_does_not_turn_its_row_into_a_comment():
    assert words_in("id,word\n#DIV/0!,cold\n2,cord\n#N/A,card\n", "a.csv") == "card cold cord"
