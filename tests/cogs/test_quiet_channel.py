"""Shares gather in one card, a member's menu is short, and a message does not repeat its picture."""

import discord
from discord import app_commands

from tests.harness import described, labels, said


async def share(world, who, channel=None):
    await world.solve_daily(who)
    return await world.press(who, await world.slash(who, "daily", channel), "Share")


async def test_fifty_shares_make_one_card_that_names_the_newest(world):
    players = [world.member(f"player{number:02}") for number in range(50)]
    for who in players:
        answer = await share(world, who)
    (card,) = world.posts()
    assert card.content.startswith("player49 solved it!")
    assert "player00 · 4 steps · at par" in said(card)
    assert "Also solved by player10," in said(card)
    assert "and 15 more" in said(card)
    assert answer.ephemeral
    assert f"/{world.channel.id}/{card.id}" in answer.content


async def test_a_card_shows_no_word_and_nobody_who_has_not_shared(world):
    await world.solve_daily(world.cat)
    for who in (world.ann, world.bob):
        await share(world, who)
    (card,) = world.posts()
    assert "ann" in said(card)
    assert "cat" not in said(card)
    assert not any(word in said(card).lower() for word in ("pale", "male", "made"))


async def test_a_new_card_comes_only_after_an_hour_whatever_the_restarts(world):
    await share(world, world.ann)
    await world.restart(after=59 * 60)
    await share(world, world.bob)
    assert len(world.posts()) == 1
    await world.pass_time(minutes=2)
    await share(world, world.cat)
    await share(world, world.admin)
    _old, new = world.posts()
    assert all(name in said(new) for name in ("ann", "bob", "cat", "admin"))


async def test_a_deleted_card_is_posted_again(world):
    await share(world, world.ann)
    await world.admin.delete(world.posts()[0])
    await share(world, world.bob)
    (card,) = world.posts()
    assert "ann" in said(card)


async def test_each_channel_has_its_own_card(world):
    other = world.server.create_text_channel("other")
    await share(world, world.ann)
    await share(world, world.bob, other)
    assert len(world.posts()) == 1
    assert len(world.posts(other)) == 1


async def test_a_member_has_at_most_24_slash_entries_and_none_is_for_admins(world):
    entries = [each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    hidden = [each for each in entries if (each.root_parent or each).default_permissions]
    assert len(entries) - len(hidden) <= 24
    assert {(each.root_parent or each).default_permissions for each in hidden} == {
        discord.Permissions(manage_guild=True)
    }
    assert {(each.root_parent or each).name for each in hidden} >= {"settings", "setup", "dictionary", "players"}


async def test_a_member_can_still_read_the_lists_by_prefix(world):
    assert "animals" in await world.say(world.ann, "!theme list")
    assert "default" in await world.say(world.ann, "!dictionary list")


async def test_help_opens_with_six_commands_and_a_button_for_the_rest(world):
    card = await world.slash(world.ann, "help")
    assert said(card).count("/") == 6
    assert "All commands" in labels(card)
    assert "/leaderboard" in said(await world.press(world.ann, card, "All commands"))


async def test_a_ladder_is_in_the_picture_or_in_the_text_but_not_in_both(world):
    whole = "COLD → CORD → CARD → WARD → WARM"
    await world.say(world.ann, "!morph cold warm")
    ending = await world.play(world.ann, "cord card ward warm")
    assert whole not in said(ending)
    assert whole in described(ending)
    plain = world.channel_without("attach_files")
    await world.say(world.ann, "!morph cold warm", plain)
    assert whole in said(await world.play(world.ann, "cord card ward warm", plain))
