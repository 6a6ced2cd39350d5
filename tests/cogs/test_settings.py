import pytest

from tests.harness import labels, said


async def test_every_setting_needs_manage_server(world):
    for name in ["", *world.bot.get_command("settings").all_commands]:
        assert "Manage Server" in await world.say(world.ann, f"!settings {name} 5")
    assert "Manage Server" in said(await world.slash(world.ann, "settings show"))
    assert "Manage Server" in said(await world.slash(world.ann, "settings length", length=5))
    assert world.stored()["servers"] == []


async def test_settings_apply_and_survive_a_restart(world):
    for setting in ("length 5", "difficulty Easy", "turns on", "prefix m!"):
        assert (await world.say(world.admin, f"!settings {setting}")).startswith("✅")
    await world.restart()
    assert await world.send(world.ann, "!morph") is None
    await world.say(world.ann, "M!morph")
    assert (len(world.game()["start"]), world.game()["par"] < 5) == (5, True)
    await world.say(world.ann, "m!giveup")
    await world.say(world.ann, "m!morph cold warm")
    await world.play(world.ann, "cord")
    assert "takes turns" in await world.say(world.ann, "card")
    await world.play(world.bob, "card")


@pytest.mark.parametrize(
    "setting",
    [
        "length 1",
        "length five",
        "difficulty cruel",
        "prefix morph",
        "prefix /",
        "timezone ../x",
        "channels #no",
        "daily x",
    ],
)
async def test_a_bad_value_changes_nothing(world, setting):
    assert (await world.say(world.admin, f"!settings {setting}")).startswith("❌")
    assert world.stored()["servers"] == []


async def test_games_keep_to_the_chosen_channels_and_their_threads(world):
    lobby = world.server.create_text_channel("lobby")
    await world.say(world.admin, f"!settings channels <#{world.channel.id}>", lobby)
    assert f"<#{world.channel.id}>" in await world.say(world.ann, "!morph", lobby)
    world.env.backend.create_thread(world.channel.id, "side", world.ann.id)
    await world.env.settle()
    assert (await world.say(world.ann, "!morph", world.channel.threads[0])).startswith("🪜")
    await world.say(world.admin, "!settings channels all", lobby)
    assert (await world.say(world.ann, "!morph", lobby)).startswith("🪜")


async def test_help_names_every_command_and_credits_the_words(world):
    guide = await world.say(world.ann, f"<@{world.bot.user.id}>")
    assert all(f"/{command.name}" in guide for command in world.bot.commands if command.name != "help")
    assert "J Ross Beresford" in guide


async def test_every_command_is_a_slash_command_too(world):
    slash = {command.qualified_name for command in world.bot.tree.walk_commands()}
    assert {command.qualified_name for command in world.bot.walk_commands()} <= slash


async def test_the_welcome_goes_to_the_system_channel(world):
    world.env.backend.edit_guild(world.server.id, {"system_channel_id": world.channel.id})
    await world.env.settle()
    with world.env.time_context():
        await world.bot.get_cog("GuideCog").on_guild_join(world.bot.get_guild(world.server.id))
    (welcome,) = world.posts()
    assert labels(welcome) == ["Play", "Today's daily"]
    assert said(await world.press(world.ann, welcome, "Play")).startswith("🪜")


async def test_in_a_direct_message_morph_says_where_it_plays(world):
    await world.ann.send_dm("!morph")
    assert "I play in servers" in world.env.http_requests[-1].json["content"]


@pytest.mark.parametrize(("denied", "named"), [("view_channel", "View Channel"), ("mention_everyone", "mention it")])
async def test_a_daily_post_that_could_not_work_is_refused(world, denied, named):
    options = {"channel": world.channel_without(denied), "role": world.server.create_role("quiet")}
    assert named in said(await world.slash(world.admin, "settings daily", **options))
