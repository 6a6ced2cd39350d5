"""Both load commands ask how to read a file with buttons, and name a list as its sender named the file."""

from pathlib import Path

import pytest

from tests.harness import labels, said
from tests.wordlists.test_workbooks import xlsx

TWO_TABS = (Path(__file__).parents[1] / "cases/asked/two-tabs.xlsx").read_bytes()
PETS = b"cat purrs all day\ndog barks loudly\nhen lays eggs\ncow gives milk\n"
LONGEST_NAME = "x" * 32
both_commands = pytest.mark.parametrize("command", ["dictionary load", "theme load"])


async def press(world, message, part):
    (label,) = (label for label in labels(message) if part in label)
    return await world.press(world.admin, message, label)


@both_commands
async def test_a_question_shows_its_cause_and_has_a_preview_and_a_button_for_each_choice(world, command):
    question = await world.slash(world.admin, command, file=("pets.txt", PETS))
    assert said(question).startswith("❓ The lines have several words each")
    assert "The first word of each line → “cat: purrs all day”" in said(question)
    assert "Every word → “cat”, “purrs”" in said(question)
    assert labels(question) == ["The first word of each line", "Every word"]
    assert "13 words" in said(await press(world, question, "Every word"))
    first_words = await press(world, question, "The first word")
    assert "“cat” has the clue “purrs all day”" in said(first_words)
    assert "begins with “cat”, “dog”, “hen”, “cow”" in said(await press(world, first_words, "No clues"))


@both_commands
async def test_the_chosen_encoding_lasts_through_a_second_question_and_a_clue_button(world, command):
    await world.load("река\nрука\nмука\nмуха\n".encode())
    content = "ВОДА;РЕКА\nПАЛЕЦ;РУКА\nХЛЕБ;МУКА\nКОМАР;МУХА\n".encode("cp1251")
    encodings = await world.slash(world.admin, command, file=("a.csv", content), name=LONGEST_NAME)
    columns = await press(world, encodings, "1251")
    report = await press(world, columns, "Column 2")
    assert "“река” has the clue “ВОДА”" in said(report)
    assert "begins with “река”, “рука”" in said(await press(world, report, "No clues"))


@both_commands
async def test_a_workbooks_answer_has_a_button_for_each_other_tab_of_words(world, command):
    report = await world.slash(world.admin, command, file=("class.xlsx", TWO_TABS))
    assert "jack" not in said(report)
    marks = await press(world, report, "Read the tab “Marks”")
    assert "jack" in said(marks)
    assert [label for label in labels(marks) if "tab" in label] == ["Read the tab “Unit 4”"]


@both_commands
async def test_unlike_tabs_get_a_button_each(world, command):
    content = xlsx([["Jack"], ["Ruby"]], [["cold"], ["cord"]])
    question = await world.slash(world.admin, command, file=("a.xlsx", content))
    _pupils, words, _both = labels(question)
    assert "begins with “cold”, “cord”." in said(await world.press(world.admin, question, words))


async def test_a_workbook_of_more_tabs_than_a_message_has_buttons_still_loads(world):
    content = xlsx(*[[["cold"], ["cord"]]] * 30)
    assert len(labels(await world.slash(world.admin, "theme load", file=("a.xlsx", content), tab="1"))) == 25


@both_commands
async def test_long_headings_with_commas_fit_in_a_button(world, command):
    words, clues = "This week's words, to be learnt at home by Friday", "This week's riddles, " + "very " * 9 + "hard"
    rows = [["Word", words, clues], ["lamp", "cold", "like ice"], ["limp", "cord", "thick string"]]
    file = ("a.xlsx", xlsx([["Word"], ["bell"], ["ball"]], rows))
    report = await world.slash(
        world.admin, command, file=file, name=LONGEST_NAME, tab="2", column=words, clue_column=clues
    )
    assert "“cold” has the clue “like ice”" in said(report)
    assert "“cold” has the clue “lamp”" in said(await press(world, report, "Clues from “Word”"))


@both_commands
async def test_without_buttons_the_question_gives_options_that_can_be_typed(world, command):
    channel, files = world.channel_without("attach_files"), [("pets.txt", PETS)]
    question = await world.send(world.admin, f"!{command} pets", channel, attachments=files)
    assert labels(question) == []
    assert "read_as:every-word · Every word → “cat”" in said(question)
    answer = await world.send(world.admin, f"!{command} pets read_as:every-word", channel, attachments=files)
    assert "13 words" in said(answer)


@pytest.mark.parametrize("option", ["encoding", "read_as", "tab"])
async def test_an_option_that_does_not_fit_is_refused_with_its_cause(world, option):
    answer = said(await world.load(TWO_TABS, f"club {option}:{'z' * 150}", "a.xlsx"))
    assert answer.startswith("❌")
    assert option in answer


@pytest.fixture
def stripped_names(world, monkeypatch):
    """Make the simulator treat a file's name as Discord does."""
    store = world.env.backend.cdn.store_attachment

    def stripping(attachment_id, channel_id, filename, data, description):
        plain = filename.encode("ascii", "ignore").decode().strip()
        stored = store(attachment_id, channel_id, plain, data, description)
        return stored if plain == filename else stored | {"title": filename.rpartition(".")[0]}

    monkeypatch.setattr(world.env.backend.cdn, "store_attachment", stripping)


@pytest.mark.usefixtures("stripped_names")
@pytest.mark.parametrize("group", ["dictionary", "theme"])
async def test_files_named_in_another_alphabet_do_not_replace_each_other(world, group):
    for name in ("Урок 1.txt", "Тест 1.txt", "पाठ 1.txt"):
        question = await world.slash(world.admin, f"{group} load", file=(name, PETS))
        assert "replaces" not in said(await press(world, question, "Every word"))
    listed = await world.say(world.admin, f"!{group} list")
    assert "урок-1" in listed
    assert "тест-1" in listed
    assert "पाठ-1" in listed
