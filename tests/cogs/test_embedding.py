"""On a `create_bot()` bot, an embedder's checks, cooldowns, hooks and listeners work as on any other."""

import pytest
from discord.ext import commands

from tests.harness import said


@pytest.fixture
def errors(world):
    heard = []

    async def on_command_error(ctx, error):
        heard.append(type(error))

    world.bot.add_listener(on_command_error)
    return heard


async def test_an_embedders_command_keeps_its_check_its_converter_and_its_cooldown(world, errors):
    @world.bot.command()
    @commands.has_permissions(manage_guild=True)
    @commands.cooldown(1, 60)
    async def double(ctx, number: int):
        await ctx.send(2 * number)

    answers = [await world.say(who, "!double 21") for who in (world.ann, world.admin, world.admin)]
    assert answers == ["", "42", ""]
    assert errors == [commands.MissingPermissions, commands.CommandOnCooldown]


async def test_a_global_check_stops_morphs_commands_by_prefix_and_by_slash(world, errors):
    world.bot.add_check(lambda ctx: ctx.author.id != world.ann.id)
    answers = [await world.say(world.ann, "!morph"), said(await world.slash(world.ann, "morph"))]
    assert [answer[0] for answer in answers] == ["❌", "❌"]
    assert world.stored()["games"] == []
    assert errors == [commands.CheckFailure] * 2
    assert "par" in await world.say(world.bob, "!morph")


async def test_a_cooldown_can_be_put_on_morphs_own_command(world):
    commands.cooldown(1, 60)(world.bot.get_command("check"))
    answers = [await world.say(world.ann, "!check cold") for _ in range(2)]
    assert "accepted" in answers[0]
    assert "again in 60 seconds" in answers[1]


async def test_hooks_and_listeners_see_morphs_commands(world, errors):
    seen = []

    async def note(ctx):
        seen.append(ctx.command.qualified_name)

    world.bot.before_invoke(note)
    world.bot.after_invoke(note)
    world.bot.add_listener(note, "on_command_completion")
    await world.say(world.admin, "!settings length 5")
    await world.slash(world.ann, "check", word="cold")
    assert seen == ["settings length"] * 3 + ["check"] * 3
    await world.say(world.ann, "!check xold")
    assert [issubclass(error, commands.CommandInvokeError) for error in errors] == [False]


async def test_an_embedders_own_handler_does_not_silence_morphs_refusals(world):
    @world.bot.event
    async def on_command_error(ctx, error):
        pass

    assert (await world.say(world.ann, "!check xold")).startswith("❌")
