import pytest

from tests.harness import labels, said


async def test_every_setting_needs_manage_server(world):
    await world.list_every_command_for(world.ann)
    for name in ["", *world.bot.get_command("settings").all_commands]:
        assert "Manage Server" in await world.say(world.member(f"member-{name}"), f"!settings {name} 5")
    assert "Manage Server" in said(await world.slash(world.ann, "settings show"))
    assert "Manage Server" in said(await world.slash(world.ann, "settings length", length=5))
    assert world.stored()["servers"] == []


async def test_settings_apply_and_survive_a_restart(world):
    for setting in ("length 5", "difficulty Easy", "turns on", "prefix m!"):
        assert (await world.say(world.admin, f"!settings {setting}")).startswith("✅")
    await world.restart()
    assert await world.send(world.ann, "!morph") is None
    await world.say(world.ann, "M!morph")
    assert len(world.game()["start"]) == 5
    assert world.game()["par"] < 5
    await world.say(world.ann, "m!giveup")
    await world.say(world.ann, "m!morph cold warm")
    await world.play(world.ann, "cord")
    assert "take turns" in await world.say(world.ann, "card")
    await world.play(world.bob, "card")


async def test_a_bad_value_changes_nothing(world):
    for setting in (
        "length 1",
        "length five",
        "difficulty cruel",
        "prefix morph",
        "prefix /",
        "timezone ../x",
        "channels #no",
        "daily x",
        "turns maybe",
    ):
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


async def test_help_leads_to_every_command_and_credits_the_words(world):
    guide = await world.send(world.ann, f"<@{world.bot.user.id}>")
    (menu,) = guide.components[-1].children
    offered = " ".join(option.value for option in menu.options)
    listed = said(await world.press(world.ann, guide, "All commands"))
    unnamed = {command.name for command in world.bot.commands if f"/{command.name}" not in listed}
    assert {name for name in unnamed if f":{name}" not in offered} == set()
    assert "J Ross Beresford" in said(await world.press(world.ann, guide, "Credits"))


async def test_every_command_is_a_slash_command_too(world):
    slash = {command.qualified_name for command in world.bot.tree.walk_commands()}
    assert {command.qualified_name for command in world.bot.walk_commands()} <= slash


async def test_the_welcome_goes_to_the_system_channel(world):
    world.env.backend.edit_guild(world.server.id, {"system_channel_id": world.channel.id})
    await world.env.settle()
    with world.env.time_context():
        await world.bot.get_cog("GuideCog").on_guild_join(world.bot.get_guild(world.server.id))
    welcome, setup = world.posts()
    assert "Manage Server" in said(await world.press(world.ann, setup, "Prize roles"))
    assert labels(welcome) == ["Play", "Today's daily"]
    assert said(await world.press(world.ann, welcome, "Play")).startswith("🪜")


async def test_in_a_direct_message_morph_says_what_needs_a_server(world):
    await world.ann.send_dm("!race")
    assert "needs a server" in world.env.http_requests[-1].json["content"]


@pytest.mark.parametrize(("denied", "named"), [("view_channel", "View Channel"), ("mention_everyone", "mention it")])
async def test_a_daily_post_that_could_not_work_is_refused(world, denied, named):
    options = {"channel": world.channel_without(denied), "role": world.server.create_role("quiet")}
    assert named in said(await world.slash(world.admin, "settings daily", **options))


async def test_of_a_text_and_a_voice_channel_with_one_name_the_text_channel_is_meant(world):
    world.server.create_voice_channel("General")
    general = world.server.create_text_channel("general")
    world.server.create_voice_channel("general")
    world.server.create_category("General")
    assert f"kept to {general.mention}." in await world.say(world.admin, "!settings channels general")
    assert (await world.say(world.ann, "!morph cold warm", general)).startswith("🪜")


async def test_a_category_stands_for_its_channels(world):
    category = world.server.create_category("Word Games")
    assert "no channels" in await world.say(world.admin, "!settings channels word games")
    inside = [world.server.create_text_channel(name, category=category) for name in ("one", "two")]
    await world.say(world.admin, "!settings channels Word Games")
    refusal = await world.say(world.ann, "!morph")
    assert all(channel.mention in refusal for channel in inside)
    assert category.mention not in refusal
    assert (await world.say(world.ann, "!morph cold warm", inside[1])).startswith("🪜")


async def test_nobody_is_sent_to_a_deleted_channel(world):
    first, second = map(world.server.create_text_channel, ("first", "second"))
    await world.say(world.admin, "!settings channels first second")
    world.env.backend.delete_channel(first.id)
    refusal = await world.say(world.ann, "!morph")
    assert first.mention not in refusal
    assert second.mention in refusal
    world.env.backend.delete_channel(second.id)
    assert (await world.say(world.ann, "!morph cold warm")).startswith("🪜")


async def test_the_settings_do_not_show_a_deleted_channel_as_in_use(world):
    doomed = world.server.create_text_channel("doomed")
    for setting in ("channels", "daily"):
        await world.say(world.admin, f"!settings {setting} {doomed.mention}")
    world.env.backend.delete_channel(doomed.id)
    await world.env.settle()
    assert doomed.mention not in await world.say(world.admin, "!settings")


async def test_each_way_of_setting_the_daily_post_says_what_is_now_so(world):
    for off in ("off", "OFF", "off:true"):
        turned_on = await world.say(world.admin, f"!settings daily {world.channel.mention}")
        assert world.channel.mention in turned_on.splitlines()[0]
        assert "post is off" in await world.say(world.admin, f"!settings daily {off}")
        assert world.stored()["servers"][0]["daily_channel_id"] is None


async def test_a_length_that_the_list_lacks_says_what_games_will_have(world):
    news = (await world.say(world.admin, "!settings length 25")).splitlines()[0]
    assert "no puzzles of 25 letters" in news
    await world.say(world.ann, "!morph")
    assert f"will have {len(world.game()['start'])}" in news


async def test_a_role_setting_with_no_value_tells_of_its_own_prize(world):
    role = await world.prize_role("Champ")
    await world.slash(world.admin, "settings role champion", role=role)
    assert "There is no role for a streak." in await world.say(world.admin, "!settings role streak")
    both = await world.say(world.admin, "!settings role")
    assert f"<@&{role.id}> (champion)" in both
    assert "There is no role for a streak." in both
