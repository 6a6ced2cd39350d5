"""A teacher's list of bare words may have a label before one of them."""

import pytest

from bot.render.words.report import left_out
from bot.wordlists.questions import ChooseReading
from bot.wordlists.wordlist import read_list

WORDS = ["because", "friend", "people", "school", "water", "would"]
LIST = "\n".join(WORDS)
NUMBERED = "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1))


def what_was_left_out(wordlist):
    return " ".join(map(str, left_out(wordlist)))


@pytest.mark.parametrize("body", [LIST, NUMBERED, LIST + "\n"])
@pytest.mark.parametrize("label", ["Extension: ", "Sight word: ", "sight word: ", "BONUS - "])
def test_the_word_after_a_label_is_read(body, label):
    wordlist = read_list(f"{body}\n{label}knowledge\n".encode())
    assert wordlist.first_words == [*WORDS, "knowledge"]
    assert not wordlist.clues
    assert label.strip(" :-") in what_was_left_out(wordlist)


def test_labelled_words_keep_their_places():
    wordlist = read_list(f"cold\nSight word: said\n{LIST}\nExtension: knowledge".encode())
    assert wordlist.first_words == ["cold", "said", *WORDS, "knowledge"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("{title}\n{words}", "Theme: animals"),
        ("{title}\n{words}", "Sight word: said"),
        ("{words}\n{title}", "Test: Friday"),
        ("{words}\n{title}", "Topic: animals"),
        ("{words}\n{title}", "Week 2: homophones"),
    ],
)
def test_a_line_that_is_taken_for_a_title_is_reported_whole(text, title):
    wordlist = read_list(text.format(title=title, words=LIST).encode())
    assert wordlist.first_words == WORDS
    assert title in what_was_left_out(wordlist)


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_a_label_that_looks_like_the_words_has_its_word_reported(case):
    wordlist = read_list(case(f"{LIST}\nextension: knowledge").encode())
    assert case("knowledge") in what_was_left_out(wordlist)


def test_a_clue_of_one_word_stays_where_other_words_have_clues():
    wordlist = read_list(f"{LIST}\ncold: icy\nwarm: fairly hot".encode())
    assert wordlist.clues == {"cold": "icy", "warm": "fairly hot"}


def test_a_tab_after_a_label_brings_a_question_whose_first_answer_reads_the_word():
    raw = f"{LIST}\nTricky word:\tknowledge".encode()
    with pytest.raises(ChooseReading) as question:
        read_list(raw)
    assert read_list(raw, **question.value.choices[0].options.given()).first_words == [*WORDS, "knowledge"]
