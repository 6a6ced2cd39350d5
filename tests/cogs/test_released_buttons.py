"""Messages stay in their channels for good, so a released button either works or says that it no longer does."""

import pytest

from tests.harness import DETOUR, answer_to, daily_ladders, described, labels, said

RELEASED_COMMANDS = {
    "morph": "[start] [end] [length] [difficulty]",
    "race": "[start] [end] [length] [difficulty] [minutes]",
    "daily": "[number] [words]",
    "move": "word",
    "undo": "[word]",
    "check": "word",
    "define": "word",
    "solve": "start end",
    "stats": "[member]",
    "leaderboard": "[period] [mode]",
    **dict.fromkeys(("board", "hint", "giveup", "forgetme", "help", "doctor"), ""),
    "dictionary load": "file [name] [skip_capitalised]",
    **dict.fromkeys(("dictionary list", "dictionary requests", "settings show"), ""),
    **dict.fromkeys(("dictionary info", "dictionary export", "dictionary use"), "[name]"),
    "dictionary remove": "name",
    **dict.fromkeys(("dictionary allow", "dictionary block", "dictionary reset"), "words"),
    **{f"settings {name}": f"[{name}]" for name in ("prefix", "channels", "length", "difficulty")},
    "settings turns": "[on]",
    "settings timezone": "[zone]",
    "settings daily": "[channel] [role]",
}
RELEASED_CHOICES = {
    "difficulty": {"easy", "medium", "hard", "expert"},
    "period": {"week", "month", "all"},
    "mode": {"channel", "race", "daily"},
}


async def click(world, who, button_id):
    """Press a button on a message that the bot posted long ago."""
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": f"morph:{button_id}"}]}
    world.env.backend.create_message(world.channel.id, world.bot.user.id, "From before", components=[row])
    await world.env.settle()
    return await who.click(world.posts()[-1], label="Old")


async def press(world, who, button_id):
    return answer_to(await click(world, who, button_id))


async def test_every_command_keeps_its_options_and_choices_and_needs_no_new_one(world):
    commands = {command.qualified_name: command for command in world.bot.tree.walk_commands()}
    for name, released in RELEASED_COMMANDS.items():
        options, wanted = commands[name].parameters, released.split()
        shapes = [option.name if option.required else f"[{option.name}]" for option in options]
        assert shapes[: len(wanted)] == wanted
        assert not any(option.required for option in options[len(wanted) :])
        for option in options:
            assert RELEASED_CHOICES.get(option.name, set()) <= {choice.value for choice in option.choices}


@pytest.mark.parametrize(
    ("button_id", "mode", "length", "pars", "minutes"),
    [
        ("start:channel", "channel", 4, (3, 4), None),
        ("start:channel ,,5,hard,,,,", "channel", 5, (7, 8, 9), None),
        ("start:race ,,3,easy,,,10,", "race", 3, (3, 4), 10),
        ("start:race ,,4,medium,,,0,", "race", 4, (5, 6), None),
    ],
)
async def test_play_and_play_again(world, button_id, mode, length, pars, minutes):
    await press(world, world.ann, button_id)
    game = world.game()
    assert game["mode"] == mode
    assert len(game["start"]) == length
    assert game["par"] in pars
    assert game["deadline"] == (minutes and game["started_at"] + 60 * minutes)


async def test_play_again_finds_a_puzzle_on_a_list_without_that_length(world):
    await world.load(DETOUR)
    await press(world, world.ann, "start:channel ,,5,hard,,,,")
    assert len(world.game()["start"]) == 4


async def test_the_buttons_of_a_channels_game(world):
    await world.say(world.ann, "!morph cold warm")
    game_id = world.game()["id"]
    form = await click(world, world.bob, f"move:{game_id}")
    assert form.modal["custom_id"] == f"morph:submit:{game_id}"
    await world.bob.submit_modal(form, {"word": "cord"})
    assert world.game()["ladder"] == ["cold", "cord"]
    assert said(await press(world, world.bob, f"hint:{game_id}")).startswith("💡")
    await press(world, world.bob, f"undo:{game_id}")
    assert world.game()["ladder"] == ["cold"]
    await world.press(world.ann, await press(world, world.ann, f"giveup:{game_id}"), "Yes, give up")
    assert world.game()["status"] == "given_up"
    for action in ("move", "hint", "undo", "giveup", "board"):
        assert "is over" in said(await press(world, world.ann, f"{action}:{game_id}"))


async def test_the_buttons_of_a_race(world):
    await world.say(world.ann, "!race cold warm")
    game_id = world.game()["id"]
    await world.bob.submit_modal(await click(world, world.bob, f"move:{game_id}"), {"word": "cord card"})
    for action in ("undo", "hint", "board"):
        answer = await press(world, world.bob, f"{action}:{game_id}")
        assert answer.ephemeral
        assert "COLD → CORD" in described(answer)
    await world.press(world.ann, await press(world, world.ann, f"giveup:{game_id}"), "Yes, end the race")
    assert world.game()["status"] == "given_up"


async def test_the_buttons_of_the_daily(world):
    await world.jump_to(2026, 1, 2)
    assert "Daily 2" in said(await press(world, world.ann, "daily:"))
    assert "Daily 1" in said(await press(world, world.ann, "daily:1"))
    board = await press(world, world.ann, f"board:{world.game()['id']}")
    assert said(await press(world, world.ann, "share:1")).startswith("❌")
    assert "🎉" in said(await world.submit(world.ann, board, daily_ladders(1)[0]))
    assert not (await press(world, world.ann, "share:1")).ephemeral
    assert "Move" in labels(await press(world, world.ann, "hunt:1"))


async def test_the_pages_of_the_leaderboard(world):
    await world.slash(world.ann, "daily", words=daily_ladders(1)[0])
    for page, listed in {"month,2,": 1, "week,1,daily": 1, "all,1,channel": 0, "all,3,race": 0}.items():
        board = said(await press(world, world.bob, f"page:{page}"))
        assert board[0] == "🏆"
        assert board.count("🥇 ann") == listed


async def test_the_buttons_of_appeals_and_loads(world):
    for word in ("xold", "zold"):
        await press(world, world.ann, f"appeal:{word}")
    assert len(world.stored()["servers"][0]["requests"]) == 2
    await press(world, world.admin, "approve:xold")
    await press(world, world.admin, "dismiss:zold")
    await world.load(DETOUR)
    await press(world, world.admin, f"unload:{world.stored()['servers'][0]['lists'][0]['version_id']}")
    (server,) = world.stored()["servers"]
    assert [row["word"] for row in server["exceptions"]] == ["xold"]
    assert server["requests"] == []
    assert server["lists"] == []


async def test_a_button_whose_game_or_list_is_long_gone_says_so(world):
    for action in ("move", "hint", "undo", "giveup", "board", "unload"):
        assert said(await press(world, world.admin, f"{action}:12345")).startswith(("❌ That game", "❌ The list"))


@pytest.mark.parametrize(
    "button_id", ["play:", "play:5 hard", "race:3 easy 10m", "start:race 4 hard 5m", "start:chess", "x"]
)
async def test_a_button_that_morph_no_longer_knows_says_so_and_offers_a_game(world, button_id):
    answer = await press(world, world.ann, button_id)
    assert "older version" in said(answer)
    await world.press(world.ann, answer, "New game")
    assert world.game()["mode"] == "channel"
