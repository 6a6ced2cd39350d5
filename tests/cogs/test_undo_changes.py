"""Whatever removes or replaces what somebody made can be undone for a day."""

import pytest

from bot.game.settings import SETTINGS
from tests.cogs.test_compose import write
from tests.harness import FIVE_WORDS, answer_to, labels, said

VALUES = {
    "length": "5",
    "difficulty": "hard",
    "rules": "flex",
    "theme": "food",
    "age": "9",
    "autoplay": "on",
    "replies": "reactions",
    "language": "en",
    "timezone": "Berlin",
    "turns": "on",
    "compose": "off",
    "prefix": "?",
}
UNDONE = "↩️ That change is undone."


def state(world):
    (server,) = world.stored()["servers"]
    return {key: value for key, value in server.items() if key != "list_versions"}


async def undo(world, message):
    return said(await world.press(world.admin, message, "Undo"))


async def load_theme(world, words=b"cold\nwarm\n"):
    return await world.send(world.admin, "!theme load", attachments=[("words.csv", words)])


async def furnish(world):
    for name, days in (("Star", 3), ("Sun", 9)):
        await world.slash(world.admin, "settings role streak", role=await world.prize_role(name), days=days)
    await world.slash(world.admin, "settings role champion", role=await world.prize_role("Crown"))
    await world.slash(world.admin, "settings daily", channel=world.channel, role=await world.prize_role("Ping"), hour=9)
    for command in ("settings channels games", "settings length 5 here:yes", "schedule add race friday 20:00"):
        assert (await world.say(world.admin, f"!{command}")).startswith("✅")


def unordered(server):
    return server | {"roles": sorted(server["roles"], key=str)}


async def test_a_setting_named_with_no_value_is_shown_and_stays(world):
    await furnish(world)
    before = state(world)
    for name in (*VALUES, "daily", "channels", "role champion", "role streak"):
        assert "To change it" in await world.say(world.admin, f"!settings {name}"), name
        assert "To change it" in said(await world.slash(world.admin, f"settings {name}")), name
    assert "(9-day streak)" in await world.say(world.admin, "!settings role streak")
    assert state(world) == before


@pytest.mark.parametrize("command", ["dictionary use", "dictionary language"])
async def test_the_word_list_named_with_no_value_is_shown_and_stays(world, command):
    await world.load(b"cold\ncord\ncard\nward\nwarm\n")
    overview = await world.say(world.admin, "!dictionary list")
    assert "club" in overview
    assert await world.say(world.admin, f"!{command}") == overview
    assert said(await world.slash(world.admin, command)) == overview


async def test_every_setting_can_be_undone(world):
    assert VALUES.keys() == {name for name, setting in SETTINGS.items() if setting.summary}
    await furnish(world)
    before = state(world)
    for name, value in VALUES.items():
        answer = await world.send(world.admin, f"!settings {name} {value}")
        assert state(world) != before, name
        assert await undo(world, answer) == UNDONE, name
        assert state(world) == before, name


async def test_every_removal_can_be_undone(world):
    await furnish(world)
    await world.load(FIVE_WORDS)
    await load_theme(world)
    await world.say(world.admin, "!settings theme words")
    await world.say(world.admin, "!dictionary allow yeet")
    before = unordered(state(world))
    for command in (
        "settings daily off",
        "settings daily games",
        "settings role streak off",
        "settings role streak 3 off",
        "settings role streak Star 9",
        "settings role champion off",
        "settings channels all",
        "settings reset",
        "schedule remove 1",
        "dictionary remove club",
        "dictionary reset yeet",
        "dictionary block yeet cord",
        "theme remove words",
    ):
        answer = await world.send(world.admin, f"!{command}")
        assert unordered(state(world)) != before, command
        assert await undo(world, answer) == UNDONE, command
        assert unordered(state(world)) == before, command
    assert "COLD" in await world.say(world.ann, "!morph")


async def test_an_undo_is_for_admins_works_once_and_outlives_a_restart(world):
    await world.say(world.admin, "!settings length 5")
    answer = await world.send(world.admin, "!settings length 6")
    await world.restart(after=23 * 3600)
    assert "Manage Server" in said(await world.press(world.ann, answer, "Undo"))
    assert await undo(world, answer) == UNDONE
    assert state(world)["length"] == 5
    await world.say(world.admin, "!settings length 6")
    assert "undone already" in await undo(world, answer)
    assert state(world)["length"] == 6


@pytest.mark.parametrize("is_down", [False, True])
async def test_after_a_day_the_undo_goes_with_what_it_kept(world, is_down):
    await world.load(FIVE_WORDS)
    answer = await world.send(world.admin, "!dictionary remove club")
    await (world.restart(after=25 * 3600) if is_down else world.pass_time(hours=25))
    assert "more than a day old" in await undo(world, answer)
    assert await world.bot.service.db.read("SELECT * FROM list_versions") == []


async def test_an_undo_leaves_a_later_choice_alone(world):
    first = await world.send(world.admin, "!settings length 5")
    second = await world.send(world.admin, "!settings length 6")
    await world.say(world.admin, "!settings difficulty hard")
    assert "changed again since" in await undo(world, first)
    assert [await undo(world, answer) for answer in (second, first)] == [UNDONE, UNDONE]
    assert state(world)["length"] is None
    assert state(world)["difficulty"] == "hard"


async def test_a_removed_game_comes_back_after_others_were_played_or_added(world):
    for entry in ("race friday 20:00", "morph daily 1:00"):
        await world.say(world.admin, f"!schedule add {entry}")
    answer = await world.send(world.admin, "!schedule remove 1")
    await world.pass_time(hours=2)
    await world.say(world.admin, "!schedule add climb sunday 10:00")
    assert await undo(world, answer) == UNDONE
    assert [entry["mode"] for entry in state(world)["timetable"]] == ["climb", "channel", "race"]


async def test_no_undo_starts_a_game_whose_time_has_passed(world):
    for entry in ("race daily 1:00", "climb daily 16:30"):
        await world.say(world.admin, f"!schedule add {entry}")
    answers = [await world.send(world.admin, f"!{each}") for each in ("schedule remove 1", "settings timezone UTC-6")]
    await world.pass_time(hours=17)
    assert [await undo(world, answer) for answer in answers[::-1]] == [UNDONE, UNDONE]
    assert await world.pass_time(hours=1) == []
    assert world.stored()["games"] == []


async def test_a_role_comes_back_beside_one_that_was_chosen_since_but_not_over_it(world):
    await furnish(world)
    tiers, crown = [await world.send(world.admin, f"!settings role {each} off") for each in ("streak", "champion")]
    await world.slash(world.admin, "settings role champion", role=await world.prize_role("Laurel"))
    assert await undo(world, tiers) == UNDONE
    assert "changed again since" in await undo(world, crown)
    assert sorted(role["days"] for role in state(world)["roles"]) == [0, 0, 3, 9]


async def test_turning_the_post_on_can_be_undone_after_a_post(world):
    answer = await world.send(world.admin, "!settings daily games hour:9")
    assert len(await world.pass_time(hours=10)) == 1
    assert await undo(world, answer) == UNDONE
    assert await world.pass_time(days=2) == []


async def test_an_undo_does_not_go_back_to_a_theme_that_is_gone(world):
    await load_theme(world)
    await world.say(world.admin, "!settings theme words")
    answer = await world.send(world.admin, "!settings theme food")
    removal = await world.send(world.admin, "!theme remove words")
    assert "removed since" in await undo(world, answer)
    assert [await undo(world, each) for each in (removal, answer)] == [UNDONE, UNDONE]


async def test_a_theme_that_another_file_replaced_comes_back(world):
    assert "Undo" not in labels(await load_theme(world))
    answer = await load_theme(world, b"head\ntail\n")
    await world.restart()
    assert await undo(world, answer) == UNDONE
    assert "COLD" in await world.say(world.ann, "!morph theme:words")


async def test_a_declined_ladder_and_a_dismissed_word_come_back_and_their_author_hears_nothing(world):
    await write(world, world.ann)
    await world.say(world.bob, "!morph cold warm")
    refusal = await world.send(world.ann, "!move xold")
    await world.press(world.ann, refusal, labels(refusal)[0])
    for label in ("Decline", "Dismiss"):
        answer = await world.press(world.admin, await world.send(world.admin, "!dictionary requests"), label)
        assert label not in labels(answer)
        assert await undo(world, answer) == UNDONE
        assert label in labels(await world.send(world.admin, "!dictionary requests"))
    assert "An admin has" not in await world.say(world.ann, "!stats")


async def test_an_author_can_undo_taking_a_ladder_back(world):
    answer = await world.press(world.ann, await write(world, world.ann), "Take it back")
    assert state(world)["composed"] == []
    await world.restart()
    assert said(await world.press(world.ann, answer, "Undo")) == UNDONE
    assert [ladder["title"] for ladder in state(world)["composed"]] == ["Hospital"]


async def test_an_undo_on_the_setup_card_redraws_the_card(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    card = await world.slash(world.admin, "setup")
    cleared = answer_to(await world.admin.select(card, [], custom_id="morph:setup:channel"))
    assert "The daily post is off" in said(cleared)
    assert "Notify me" not in said(cleared)
    restored = await world.press(world.admin, cleared, "Undo")
    assert restored.id == card.id
    assert f"I post in {world.channel.mention}" in said(restored)


async def test_a_draft_that_a_typed_ladder_replaced_comes_back_for_its_author(world):
    await write(world, world.ann, "cold\ncxld: A clue that took an hour")
    answer = await world.send(world.ann, "!compose Seaside\nstone\nstore\nshore")
    assert "earlier draft" in said(answer)
    assert "somebody else's" in said(await world.press(world.bob, answer, "Undo"))
    assert said(await world.press(world.ann, answer, "Undo")) == UNDONE
    assert ["took an hour" in ladder["text"] for ladder in state(world)["composed"]] == [True]


async def test_an_undo_of_the_language_answers_in_the_language_that_is_back(world):
    answer = await world.send(world.admin, "!settings language de")
    assert said(await world.press(world.admin, answer, labels(answer)[0])) == UNDONE
