"""These tests cover what people type without reading the help."""

import pytest
from discord import app_commands

from tests.harness import labels, said


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("morph flex hard", {"rules": "flex", "difficulty": "hard", "scored": 1}),
        ("morph flex", {"rules": "flex", "scored": 1}),
        ("morph anagram", {"rules": "anagram", "scored": 1}),
        ("morph hard soft", {"start": "hard", "end": "soft", "rules": "classic"}),
        ("morph flex flux", {"start": "flex", "end": "flux", "rules": "classic"}),
        ("morph start:flex end:hard", {"start": "flex", "end": "hard", "rules": "classic"}),
        ("morph stone hard", {"start": "stone", "difficulty": "hard"}),
        ("morph cat horse flex", {"start": "cat", "end": "horse", "rules": "flex"}),
        ("morph rules:flex cat to horse", {"start": "cat", "end": "horse", "rules": "flex"}),
        ("morph animals", {"theme": "animals"}),
        ("morph food", {"start": "food", "theme": None}),
        ("climb food easy", {"theme": "food", "difficulty": "easy"}),
        ("endless hard", {"start": "hard"}),
        ("endless flex", {"rules": "flex"}),
        ("morph easy 5 letters", {"difficulty": "easy", "scored": 1}),
        ("climb age 7", {"age": 7}),
        ("morph Age 12 hard", {"age": 12, "difficulty": "hard", "scored": 1}),
        ("morph age 3", {"start": "age", "age": None}),
    ],
)
async def test_bare_words_mean_what_they_plainly_say(world, typed, expected):
    await world.say(world.ann, f"!{typed}")
    assert {key: world.game()[key] for key in expected} == expected


@pytest.mark.parametrize(("typed", "length", "pars"), [("hard teams", 4, (7, 8, 9)), ("teams 5", 5, (3, 4))])
async def test_teams_is_an_option_wherever_it_stands(world, typed, length, pars):
    await world.say(world.ann, f"!bridge {typed}")
    game = world.game()
    assert game["details"]["teams"]
    assert len(game["start"]) == length
    assert game["par"] in pars


@pytest.mark.parametrize(
    ("typed", "minutes"), [("1", 1), ("5", 5), ("4 2", 2), ("60", 60), ("10 minutes", 10), ("cold warm 3", 3)]
)
async def test_a_number_that_is_no_length_is_a_races_minutes(world, typed, minutes):
    await world.say(world.ann, f"!race {typed}")
    assert world.game()["deadline"] - world.game()["started_at"] == 60 * minutes


async def test_yesterdays_daily_has_a_name(world):
    await world.jump_to(2026, 1, 5)
    invitation = await world.send(world.ann, "!daily yesterday")
    await world.press(world.ann, invitation, *labels(invitation))
    assert world.game()["number"] == 4


async def test_a_value_that_morph_shows_can_be_typed_back(world):
    for typed in ("language Deutsch", "difficulty leicht", "autoplay an"):
        assert (await world.say(world.admin, f"!settings {typed}")).startswith("✅"), typed
    (server,) = world.stored()["servers"]
    assert [server[key] for key in ("language", "difficulty", "autoplay")] == ["de", "easy", 1]
    await world.say(world.ann, "!morph schwer")
    assert world.game()["difficulty"] == "hard"


async def test_the_age_that_the_settings_show_for_adults_can_be_typed_back(world):
    await world.say(world.admin, "!settings age 9")
    assert "words for adults" in await world.say(world.admin, "!settings age adults")


async def test_a_change_of_language_is_confirmed_in_the_new_language(world):
    assert "Meine Sprache" in await world.say(world.admin, "!settings language de")
    assert "My language" in said(await world.slash(world.admin, "settings language", language="en", here=True))
    assert "Einstellungen" in await world.say(world.admin, "!settings reset")


@pytest.mark.parametrize(("typed", "time"), [("GMT+2", "02:00"), ("utc-5", "19:00"), ("UTC+02:00", "02:00")])
async def test_an_offset_is_east_for_plus_and_the_answer_shows_the_local_time(world, typed, time):
    assert f"it is {time} now" in await world.say(world.admin, f"!settings timezone {typed}")


async def test_a_greek_word_may_end_in_a_plain_sigma(world):
    await world.load("οδος\nοδός\nορος\nορια\nορις".encode())
    await world.say(world.ann, "!morph ορις οδος")
    assert (await world.say(world.ann, "οροσ")).startswith("✅")


async def test_every_slash_command_can_be_typed(world):
    slashed = [each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    for name in (each.qualified_name for each in slashed):
        assert getattr(world.bot.get_command(name), "qualified_name", None) == name


@pytest.mark.parametrize(("typed", "shown"), [("players list", "barred"), ("settings show", "timezone")])
async def test_a_groups_list_can_be_typed(world, typed, shown):
    answer = await world.say(world.admin, f"!{typed}")
    assert shown in answer
    assert not answer.startswith("❌")


async def test_full_width_letters_play_in_chat_and_in_commands(world):
    await world.say(world.ann, "!morph cold warm")
    assert "✅ CORD" in await world.say(world.ann, "ｃｏｒｄ！")
    assert "✅ CARD" in said(await world.slash(world.bob, "move", word="ＣＡＲＤ\u3000"))
    assert "WARD" in await world.say(world.ann, "!define ｗａｒｄ")


@pytest.mark.parametrize("prefix", ["!", "m?"])
async def test_the_example_in_a_refusal_works_when_it_is_typed_as_shown(world, prefix):
    await world.slash(world.admin, "settings prefix", prefix=prefix)
    example = (await world.say(world.ann, f"{prefix}define")).partition("like this: ")[2]
    assert "📖 CORD" in await world.say(world.ann, example)
