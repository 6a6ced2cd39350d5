"""A command acts on the game that its player means, and says which that is. The first daily is PALM to JADE."""

import pytest

from tests.harness import daily_ladders, described, labels, said


def ladders(world):
    return {game["mode"]: " ".join(game["ladder"]) for game in world.stored()["games"]}


@pytest.mark.parametrize("channel_game", [False, True])
async def test_commands_follow_a_player_into_the_daily_and_name_it(world, channel_game):
    if channel_game:
        await world.say(world.ann, "!morph cold warm")
        await world.play(world.ann, "cord")
    await world.slash(world.ann, "daily")
    before = len(world.posts())
    for command, options in (("move", {"word": "pale male"}), ("undo", {}), ("hint", {}), ("board", {})):
        answer = await world.slash(world.ann, command, **options)
        assert answer.ephemeral
        assert "Daily 1" in said(answer)
    assert ladders(world) == {"daily": "palm pale"} | ({"channel": "cold cord"} if channel_game else {})
    assert len(world.game()["ladders"][0]["hints"]) == 1
    assert len(world.posts()) == before


@pytest.mark.parametrize("restart", [False, True])
async def test_the_game_played_last_is_the_one_meant(world, restart):
    await world.say(world.ann, "!morph cold warm")
    await world.slash(world.ann, "daily", words="pale")
    await world.env.advance_time(5)
    await world.play(world.ann, "cord")
    if restart:
        await world.restart()
    await world.slash(world.ann, "move", word="card")
    await world.env.advance_time(5)
    await world.slash(world.ann, "daily")
    await world.play(world.bob, "cart")
    if restart:
        await world.restart()
    await world.slash(world.ann, "move", word="male")
    assert ladders(world) == {"channel": "cold cord card cart", "daily": "palm pale male"}


async def test_after_ten_minutes_the_channels_game_comes_first(world):
    await world.say(world.bob, "!morph cold warm")
    await world.slash(world.ann, "daily", words="pale")
    await world.env.advance_time(601)
    assert "COLD → WARM" in said(await world.slash(world.ann, "board"))
    assert "Daily 1" in said(await world.slash(world.ann, "board", world.server.create_text_channel("quiet")))


async def test_a_typed_word_is_for_the_channel_even_during_a_daily(world):
    await world.say(world.bob, "!morph cold warm")
    await world.slash(world.ann, "daily", words="pale")
    assert await world.send(world.ann, "male") is None
    await world.say(world.ann, "!move cord")
    assert ladders(world) == {"channel": "cold cord", "daily": "palm pale"}


async def test_a_public_command_never_shows_the_daily(world):
    await world.slash(world.ann, "daily", words="pale")
    before = world.game()["ladders"]
    for command in ("hint", "undo", "board", "move male"):
        answer = await world.send(world.ann, f"!{command}")
        assert labels(answer) == ["Play"]
        assert answer.attachments == []
        assert "PALE" not in said(answer)
    assert world.game()["ladders"] == before


async def test_giving_up_during_a_daily_does_not_end_the_channels_game_unasked(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.bob, "cord")
    await world.slash(world.ann, "daily", words="pale")
    await world.slash(world.ann, "giveup")
    assert [game["status"] for game in world.stored()["games"]] == ["active", "active"]


async def test_a_button_acts_on_its_own_game_whatever_was_played_last(world):
    board = await world.send(world.ann, "!morph cold warm")
    daily = await world.slash(world.ann, "daily")
    await world.submit(world.ann, board, "cord")
    await world.submit(world.ann, daily, "pale")
    await world.press(world.ann, board, "Undo")
    assert ladders(world) == {"channel": "cold", "daily": "palm pale"}


async def test_a_word_too_late_for_a_race_is_not_played_in_the_daily(world):
    await world.slash(world.ann, "daily")
    race = await world.send(world.bob, "!race calm cord 1")
    await world.press(world.ann, race, "Play")
    await world.env.advance_time(61)
    assert "Time is up" in said(await world.slash(world.ann, "move", word="balm"))
    assert world.game(0)["ladder"] == ["palm"]


async def test_words_go_on_with_the_earlier_daily_that_was_opened(world):
    await world.jump_to(2026, 1, 20)
    _, first, rest = daily_ladders(12)[0].split(maxsplit=2)
    await world.slash(world.ann, "daily")
    await world.slash(world.ann, "daily", number=12)
    for words in (first, "xxxx", rest):
        answer = await world.slash(world.ann, "daily", words=words)
        assert "Daily 12" in said(answer)
    assert "🎉" in said(answer)
    assert "Daily 20" in said(await world.slash(world.ann, "daily", words=daily_ladders(20)[0].split()[1]))


async def test_the_result_stays_in_sight_while_looking_for_another_ladder(world):
    result = await world.slash(world.ann, "daily", words=daily_ladders(1)[0])
    shown = said(result), labels(result)
    board = await world.press(world.ann, result, "Find another")
    await world.submit(world.ann, board, "pale")
    assert (said(result), labels(result)) == shown
    for answer in (await world.slash(world.ann, "daily", words="xxxx"), await world.slash(world.ann, "daily")):
        assert "4 steps · at par" in said(answer)
        assert "Share" in labels(answer)


async def test_in_a_race_the_board_is_the_racers_own_ladder(world):
    await world.say(world.ann, "!race cold warm")
    for who, word in ((world.ann, "cord"), (world.bob, "bold")):
        await world.slash(who, "move", word=word)
    board = await world.slash(world.bob, "board")
    assert board.ephemeral
    assert "COLD → BOLD" in described(board)
    assert "CORD" not in described(board)
    assert len(world.posts()) == 1


async def test_check_speaks_of_the_dailys_words_while_it_is_being_played(world):
    await world.load(b"xat\nxot\nxog\nzog\n")
    assert "not in this word list" in said(await world.slash(world.ann, "check", word="balm"))
    await world.slash(world.ann, "daily")
    assert "is accepted" in said(await world.slash(world.ann, "check", word="balm"))
