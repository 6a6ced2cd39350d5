"""These tests read weekly lists as teachers type them."""

import pytest

from bot.api import SheetOptions, make_sheet
from bot.wordlists.questions import ChooseReading, ReadOptions
from bot.wordlists.wordlist import read_list
from bot.worksheets.list_file import read_list_file
from bot.worksheets.teacher_list import with_article

FAMILY = {
    "la madre": "mother",
    "el padre": "father",
    "el hermano": "brother",
    "la hermana": "sister",
    "el abuelo": "grandfather",
    "la tía": "aunt",
    "el perro": "dog",
    "el gato": "cat",
    "tengo": "I have",
}


def read(text, filename=""):
    return read_list_file(text.encode(), filename, ReadOptions())


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("Unit 12: Homophones\n1) to\n2) too\n3) two\nChallenge:\n4) hear", "Unit 12: Homophones", "to too two hear"),
        (
            "Y9 key words: Cells\ntissue - Cells\norgan - Tissues\ngene - Code",
            "Y9 key words: Cells",
            "tissue organ gene",
        ),
        ("Week 2 words: rain, train, paint", "Week 2 words", "rain train paint"),
        ("Week 5\nthe -tion ending\nstation\nnation\naction", "Week 5", "station nation action"),
        (
            "adding -ing and -ed\n\nhopping, hopped, smiling, smiled",
            "adding -ing and -ed",
            "hopping hopped smiling smiled",
        ),
        ("the prefix un-\nundo\nunkind\nuntie", "the prefix un-", "undo unkind untie"),
        ("long a words\ncake\nlake\nsight words\nthey\nwere", "long a words", "cake lake they were"),
        ("Contractions\ncan't\ndon't\nwon't\nit's", "Contractions", "can't don't won't it's"),
        ("can't\ndon't\nwon't\nit's", "", "can't don't won't it's"),
        ("Year 5 hyphens\nco-operate\nre-enter\nco-own", "Year 5 hyphens", "co-operate re-enter co-own"),
        ("Name: ______\nList 7\n1\tbreath\t3\tcaught\n2\tcentre\t4\teighth", "List 7", "breath caught centre eighth"),
        ("Word\tMeaning\nknee\tLeg joint\nknock\tTap on a door\nknow\tBe sure", "", "knee knock know"),
        ("Dear parents,\nHere are the words for this week:\nbadge\nedge\nfudge", "", "badge edge fudge"),
        ("Adding -ing\nhopping\nsmiling\ncrying", "Adding -ing", "hopping smiling crying"),
        ("die Frau -en\nlaufen\nessen\ndas Haus", "", "Frau laufen essen Haus"),
        ("rain -water\ntrain\nsnail\npaint", "", "rain train snail paint"),
    ],
)
def test_a_heading_is_the_title_and_never_a_word(text, title, words):
    found = read(text)
    assert found.title == title
    assert [entry.text for entry in found.entries] == words.split()


def test_the_title_is_not_reported_as_left_out_and_other_headings_are():
    wordlist = read("Week 3\n1. ship\n2. shop\n3. fish\nChallenge words:\n4. said").wordlist
    assert wordlist.skipped == {}
    assert [tally.examples for tally in wordlist.ignored.values()] == [["Challenge words:"]]


def test_a_heading_that_names_an_ending_is_no_word_in_a_game_either():
    assert read_list(b"suffix -ful\ncareful\nplayful\nuseful", "week.txt").clues == {}


def test_an_article_with_an_apostrophe_stays_joined_to_its_noun():
    entries = read("le loup\nla poule\nl'ours").entries
    assert [with_article(entry, "fr") for entry in entries] == ["le loup", "la poule", "l'ours"]


@pytest.mark.parametrize(
    ("title", "age"), [("Week 4", 7), ("Year 4, week 2", 9), ("Grade 2", 7), ("7th grade", 12), ("Y13", 12)]
)
def test_a_school_year_in_the_title_sets_the_age_unless_one_is_given(title, age):
    assert make_sheet(["rain", "day"], SheetOptions(title)).age == age
    assert make_sheet(["rain", "day"], SheetOptions(title, age=8)).age == 8


@pytest.mark.parametrize("seed", range(3))
def test_most_answers_on_a_sheet_for_learners_are_hers_and_their_year_brings_no_harder_words(seed):
    sheet = make_sheet(FAMILY.items(), SheetOptions("Y9 Spanish"), seed)
    answers = [word for ladder in sheet.ladders for word in ladder.route[1:]]
    assert 3 * len(sheet.practised) >= 2 * len(answers) > 0
    assert len(sheet.practised) + len(sheet.extras) == len(FAMILY)
    assert sheet.age == 7


@pytest.mark.parametrize("seed", range(3))
def test_a_short_lists_ladder_never_wanders_far_from_its_words(seed):
    listed = ["nucleus", "vacuole", "tissue", "organ", "diffusion"]
    sheet = make_sheet(listed, SheetOptions(age=12), seed)
    assert sheet.ladders
    for ladder in sheet.ladders:
        assert len(ladder.route[1:]) <= 3 * len(set(ladder.route) & set(listed))


def test_words_set_out_by_weekday_are_never_taken_for_the_days_clues_unasked():
    text = "Mon: badge, edge\nTue: bridge, dodge\nWed: fudge, huge"
    with pytest.raises(ChooseReading) as question:
        read(text)
    readings = [read_list_file(text.encode(), "", choice.options).entries for choice in question.value.choices]
    assert ["badge", "edge", "bridge", "dodge", "fudge", "huge"] in [[each.text for each in one] for one in readings]
    assert [each.clue for each in read("Monday: lundi\nTuesday: mardi").entries] == ["lundi", "mardi"]


@pytest.mark.parametrize(
    "reminder",
    [
        "Test on Friday",
        "Spelling Test Friday",
        "homework due monday",
        "Diktat am Freitag",
        "Please learn these at home",
    ],
)
@pytest.mark.parametrize("words", [["Rain", "Train", "Paint", "Snail"], ["rain", "train", "paint", "snail"]])
def test_a_reminder_under_a_list_is_reported_and_is_no_word(words, reminder):
    found = read("\n".join([*words, reminder]))
    assert [entry.text for entry in found.entries] == words
    tallies = [*found.wordlist.skipped.values(), *found.wordlist.ignored.values()]
    assert [tally.examples for tally in tallies] == [[reminder]]


@pytest.mark.parametrize("phrase", ["Test tube", "Good Friday", "New York", "Guten Morgen"])
def test_a_phrase_in_a_list_with_capitals_is_kept_at_either_end(phrase):
    words = ["Easter", "Paris", "Beaker", "Hund"]
    for listed in ([phrase, *words], [*words, phrase]):
        assert [entry.text for entry in read("\n".join(listed)).entries] == listed


def test_a_heading_above_words_with_capitals_is_the_title():
    found = read("Days of the week\nMonday\nTuesday\nFriday\nSunday")
    assert found.title == "Days of the week"
    assert len(found.entries) == 4


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("French\tEnglish\nchat\tcat\nchien\tdog\nrouge\tred", ("chat", "cat")),
        ("English\tFrench\nthe cat\tle chat\nthe dog\tle chien\nthe cow\tla vache", ("chat", "the cat")),
        ("Français\tAnglais\nchat\tcat\nchien\tdog\nrouge\tred", ("cat", "chat")),
        ("le chat\tcat\nle chien\tdog\nla vache\tcow", ("chat", "cat")),
    ],
)
def test_a_table_of_two_languages_practises_the_one_being_learnt(text, first):
    entry = read(text).entries[0]
    assert (entry.text, entry.clue) == first


def test_a_table_that_does_not_show_which_language_is_being_learnt_asks():
    with pytest.raises(ChooseReading):
        read("chat\tcat\nchien\tdog\nrouge\tred")


def test_a_topic_list_has_its_subjects_meanings_unless_the_teacher_wrote_her_own():
    def clue_of_bank(*listed):
        return make_sheet(listed, seed=1).placements()[0].clue

    assert "river" in clue_of_bank("bank", "mouth", "source", "delta", "boat")
    assert clue_of_bank(("bank", "Its edge"), "mouth", "source", "delta", "bed") == "Its edge"
    assert "money" in clue_of_bank("bank", "mouth", "bed", "bay", "tank", "south", "red", "day", "play")


@pytest.mark.parametrize("seed", range(3))
def test_two_thirds_of_a_topic_sheets_answers_are_from_the_list(seed):
    listed = ["source", "mouth", "meander", "erosion", "tributary", "delta", "estuary", "channel", "bank", "valley"]
    listed += ["deposition", "flood plain"]
    sheet = make_sheet(listed, SheetOptions(age=12), seed)
    added = sum(ladder.steps for ladder in sheet.ladders) - len(sheet.practised)
    assert len(sheet.ladders) >= 3
    assert 2 * added <= len(listed)


@pytest.mark.parametrize("seed", range(3))
def test_most_answers_are_hers_when_her_words_look_unlike_each_other(seed):
    listed = ["castle", "knight", "siege", "peasant", "baron", "plague", "abbey", "feudal", "manor", "crusade"]
    sheet = make_sheet(listed, SheetOptions(age=12), seed)
    assert len(sheet.ladders) >= 2
    assert sum(ladder.steps for ladder in sheet.ladders) - len(sheet.practised) < len(listed)
