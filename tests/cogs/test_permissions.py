"""An ordinary member tries every command and button. Whatever is not listed here as open must be refused."""

import discord

from tests.cogs.test_released_buttons import press
from tests.harness import said

OPEN_COMMANDS = {
    *("morph", "climb", "endless", "bridge", "race", "daily", "move", "board", "hint", "undo", "giveup"),
    *("check", "define", "solve", "sheet", "atlas", "stats", "leaderboard", "forgetme", "help", "doctor"),
    *("compose", "remind"),
    *("dictionary", "dictionary list", "dictionary info", "theme", "theme list"),
}
OPEN_BUTTONS = {
    *("sheet", "browse"),
    *("start", "move", "submit", "hint", "undo", "giveup", "quit", "board"),
    *("daily", "hunt", "share", "routes", "page", "credits", "commands", "appeal"),
    *("compose", "composed", "preview", "withdraw", "notify", "noremind", "myladders", "undowithdraw", "forget"),
}
SAMPLES = {
    discord.AppCommandOptionType.integer: 5,
    discord.AppCommandOptionType.boolean: True,
    discord.AppCommandOptionType.attachment: ("words.txt", b"cold\ncord\n"),
}


async def test_every_other_command_needs_manage_server_by_prefix_and_by_slash(world):
    await world.list_every_command_for(world.ann)
    closed = [command for command in world.bot.walk_commands() if command.qualified_name not in OPEN_COMMANDS]
    assert len(closed) > 20
    for command in closed:
        await world.env.advance_time(31)  # The limit on public refusals has then passed.
        assert "Manage Server" in await world.say(world.ann, f"!{command.qualified_name}"), command.qualified_name
    samples = SAMPLES | {
        discord.AppCommandOptionType.user: world.bob,
        discord.AppCommandOptionType.role: world.server.create_role("Stars"),
    }
    for command in world.bot.tree.walk_commands():
        if command.qualified_name not in OPEN_COMMANDS and not isinstance(command, discord.app_commands.Group):
            options = {
                each.name: each.choices[0].value if each.choices else samples.get(each.type, "x")
                for each in command.parameters
                if each.required
            }
            assert "Manage Server" in said(await world.slash(world.ann, command.qualified_name, **options))
    assert world.stored()["servers"] == []


async def test_every_other_button_needs_manage_server(world):
    closed = world.bot.buttons.keys() - OPEN_BUTTONS
    assert {"approve", "dismiss", "unload"} <= closed
    for action in closed:
        assert "Manage Server" in said(await press(world, world.ann, f"{action}:1")), action
