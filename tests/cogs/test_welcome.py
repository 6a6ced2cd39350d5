"""These tests cover how a newcomer finds a first game."""

import discord
import pytest

from tests.harness import answer_to, labels, said

MODES = ["channel", "race", "daily", "climb", "endless", "bridge", "daily_climb"]


def choices(message):
    rows = getattr(message, "message", message).components
    (menu,) = [item for row in rows for item in row.children if isinstance(item, discord.SelectMenu)]
    return menu.options


async def join(world, channel):
    world.env.backend.edit_guild(world.server.id, {"system_channel_id": channel and channel.id})
    await world.env.settle()
    with world.env.time_context():
        await world.bot.get_cog("GuideCog").on_guild_join(world.bot.get_guild(world.server.id))


async def test_the_welcome_is_short_and_one_press_gives_an_easy_game(world):
    await join(world, world.channel)
    welcome, _setup = world.posts()
    assert len(said(welcome)) < 300
    assert len(labels(welcome)) <= 2
    await world.restart()
    assert not (await world.press(world.ann, welcome, "Play")).ephemeral
    assert world.game()["mode"] == "channel"
    assert world.game()["par"] in (3, 4)


async def test_only_a_servers_first_puzzle_is_easy(world):
    for _game in range(2):
        await world.say(world.ann, "!morph")
        await world.say(world.ann, "!giveup")
    assert [game["difficulty"] for game in world.stored()["games"]] == ["easy", "medium"]


async def test_the_first_puzzle_is_easy_even_after_someone_has_opened_the_daily(world):
    await world.slash(world.ann, "daily")
    await world.say(world.bob, "!morph")
    assert world.game()["difficulty"] == "easy"


async def test_with_nowhere_to_say_hello_morph_keeps_quiet(world):
    await join(world, None)
    muted = world.channel_without("send_messages")
    await join(world, muted)
    assert world.posts() + world.posts(muted) == []


async def test_the_menu_starts_each_way_to_play_and_has_a_line_on_it(world):
    await join(world, world.channel)
    welcome, _setup = world.posts()
    await world.restart()
    for choice in choices(welcome):
        assert 10 < len(choice.description) < 100
        opening = answer_to(await world.ann.select(welcome, [choice.value]))
        assert (world.game()["start"].upper() in said(opening)) == (world.game()["mode"] != "daily_climb")
        assert opening.ephemeral == world.game()["mode"].startswith("daily")
        await world.slash(world.admin, "giveup")
    assert sorted(game["mode"] for game in world.stored()["games"]) == sorted(MODES)


async def test_help_by_slash_prefix_or_a_bare_mention_leads_to_a_game(world):
    private = await world.slash(world.ann, "help")
    assert private.ephemeral
    for card in (private, await world.send(world.ann, "!help"), await world.send(world.ann, world.bot.user.mention)):
        assert len(choices(card)) == len(MODES)
        assert "Play" in labels(card)
    assert not (await world.press(world.ann, private, "Play")).ephemeral


@pytest.mark.parametrize("asked", ["race", "RACE", "/race", "!race"])
async def test_help_explains_one_command_with_its_options_and_an_example(world, asked):
    card = await world.say(world.ann, f"!help {asked}")
    for part in ("The shortest wins.", "minutes: How many minutes it lasts", "!race 5 hard rules:flex"):
        assert part in card


async def test_help_on_a_group_lists_its_commands_in_the_readers_language(world):
    await world.say(world.admin, "!settings language es")
    card = said(await world.slash(world.ann, "help", command="schedule"))
    assert all(f"/schedule {name} " in card for name in ("add", "list", "remove"))
    assert "game" not in card


async def test_help_on_every_command_fits_a_message_and_on_anything_else_is_the_guide(world):
    for command in world.bot.walk_commands():
        card = await world.send(world.ann, f"!help {command.qualified_name}")
        assert card.embeds[0].title == f"/{command.qualified_name}"
        assert "…" not in said(card)
    assert "How to play Morph" in await world.say(world.ann, "!help me please")


async def test_pressing_play_during_a_game_leads_to_that_game(world):
    card = await world.slash(world.bob, "help")
    await world.say(world.ann, "!morph cold warm")
    refusal = await world.press(world.bob, card, "Play")
    assert said(refusal)[0] == "❌"
    assert len(world.stored()["games"]) == 1
    assert "COLD" in said(await world.press(world.bob, refusal, "Board"))


async def test_alone_with_morph_the_menu_has_no_race(world):
    card = answer_to(await world.ann.user.slash("help"))
    assert [choice.value for choice in choices(card) if "race" in choice.value] == []
    assert len(choices(card)) == len(MODES) - 1


async def test_help_is_given_as_text_where_cards_are_not_allowed(world):
    card = await world.send(world.ann, "!help", world.channel_without("embed_links"))
    assert card.embeds == []
    assert all(part in card.content for part in ("COLD → CORD", "Embed Links"))
    assert "Play" in labels(card)


@pytest.mark.parametrize("mode", ["morph", "climb", "endless", "bridge"])
async def test_a_mode_is_explained_only_the_first_time_that_a_channel_meets_it(world, mode):
    openings = []
    for _game in range(2):
        openings.append(await world.say(world.ann, f"!{mode}"))
        await world.say(world.ann, "!giveup")
    assert ["-#" in opening for opening in openings] == [True, False]


@pytest.mark.parametrize("greeting", ["hello", "how do I play?"])
async def test_somebody_who_speaks_to_morph_is_offered_a_game(world, greeting):
    assert await world.send(world.ann, greeting) is None
    assert "Play" in labels(await world.send(world.ann, f"<@{world.bot.user.id}> {greeting}"))


async def test_a_question_to_morph_during_a_game_gets_the_games_buttons(world):
    await world.say(world.ann, "!morph cold warm")
    assert "Hint" in labels(await world.send(world.bob, f"<@{world.bot.user.id}> what do I do?"))
