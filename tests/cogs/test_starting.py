import pytest

from tests.harness import DETOUR, FIVE_WORDS, labels, said


@pytest.mark.parametrize(
    ("command", "start", "end"),
    [
        ("!MORPH Cold, WARM", "cold", "warm"),
        ("!morph easy hard", "easy", "hard"),
        ("!morph cold -> warm", "cold", "warm"),
        ("!morph cold to warm", "cold", "warm"),
        ("<@{bot}> morph cold warm", "cold", "warm"),
    ],
)
async def test_two_words_are_the_two_ends(world, command, start, end):
    answer = await world.send(world.ann, command.format(bot=world.bot.user.id))
    assert world.game()["start"] == start
    assert world.game()["end"] == end
    assert labels(answer) == ["Move", "Hint", "Undo", "Give up"]
    assert start in answer.attachments[0].description.lower()


async def test_a_servers_first_random_puzzle_is_easy_and_the_next_are_as_asked(world):
    easy, medium, hard = (3, 4), (5, 6), (7, 8, 9)
    for arguments, length, pars in (
        ("", 4, easy),
        ("", 4, medium),
        ("5", 5, medium),
        ("5 hard", 5, hard),
        ("easy 3", 3, easy),
        ("r r", 4, medium),
    ):
        await world.say(world.ann, f"!morph {arguments}")
        assert len(world.game()["start"]) == length
        assert world.game()["par"] in pars
        await world.say(world.ann, "!giveup")


async def test_one_end_given(world):
    await world.say(world.ann, "!morph song r")
    await world.slash(world.ann, "morph", world.server.create_text_channel("other"), end="Song")
    assert world.game(0)["start"] == "song"
    assert world.game(1)["end"] == "song"


async def test_a_game_starts_only_if_all_was_understood(world):
    for number, (arguments, reason) in enumerate(
        {
            "c0ld warm": "c0ld",
            "cold wxrm": "WXRM is not in the dictionary",
            "cold hot": "same length",
            "cold cold": "same word",
            "cold envy": "no ladder",
            "cold cord warm": "did not understand",
            "4 5": "did not understand",
            "99": "2 to 32",
            "5 song r": "not have 5 letters",
            "30": "Lengths that work: 2, 3, 4, 5",
            "4 10m": "did not understand",
        }.items()
    ):
        answer = await world.say((world.ann, world.bob)[number % 2], f"!morph {arguments}")
        assert answer.startswith("❌")
        assert reason in answer
    assert world.stored()["games"] == []


@pytest.mark.parametrize("arguments", ["cold", '"cold warm'])
async def test_one_word_or_a_stray_quote_still_starts_a_game(world, arguments):
    await world.say(world.ann, f"!morph {arguments}")
    assert world.game()["start"] == "cold"


async def test_a_scarce_difficulty_gives_the_nearest_and_says_so(world):
    assert "too few puzzles" in await world.say(world.ann, "!morph 4 expert")
    assert world.game()["par"] in (7, 8, 9)


async def test_one_game_a_channel_and_a_thread_is_its_own(world):
    await world.say(world.ann, "!morph cold warm")
    refusal = await world.slash(world.bob, "morph")
    assert refusal.ephemeral
    assert "already on" in said(refusal)
    world.env.backend.create_thread(world.channel.id, "cord", world.ann.id)
    await world.env.settle()
    (thread,) = world.channel.threads
    await world.say(world.bob, "!morph head tail", thread)
    await world.play(world.bob, "heal", thread)
    assert [game["ladder"] for game in world.stored()["games"]] == [["cold"], ["head", "heal"]]


async def test_a_bare_start_finds_a_length_that_the_list_has(world):
    await world.load(b"stone\nshone\nshine\nwhine\n")
    await world.say(world.ann, "!morph")
    assert {world.game()["start"], world.game()["end"]} == {"stone", "whine"}


async def test_par_and_ladder_come_from_the_loaded_list(world):
    await world.load(DETOUR)
    assert "par 8" in await world.say(world.ann, "!morph cold warm")
    assert "COLD → GOLD → GOLF → WOLF → WOOF → WOOD → WORD → WARD → WARM" in await world.say(world.ann, "!giveup")


async def test_a_live_game_keeps_its_list_through_loads_and_a_restart(world):
    await world.load(FIVE_WORDS)
    await world.say(world.ann, "!morph cold warm")
    await world.load(DETOUR)
    await world.load(DETOUR)
    await world.say(world.admin, "!dictionary remove club")
    await world.restart()
    assert "not in this word list" in await world.say(world.ann, "gold")
    assert "🎉" in (await world.play(world.ann, "cord card ward warm")).content
    assert world.stored()["servers"][0]["list_versions"] == []


async def test_new_games_have_a_burst_of_ten_for_each_person_and_channel(world):
    channel = world.channel_without("attach_files")  # Pictures would be most of the work.
    for _ in range(10):
        assert (await world.say(world.ann, "!morph cold warm", channel)).startswith("🪜")
        await world.say(world.ann, "!giveup", channel)
    assert "a lot of new games" in await world.say(world.ann, "!morph cold warm", channel)
    assert (await world.say(world.bob, "!morph cold warm", channel)).startswith("🪜")
    assert (await world.say(world.ann, "!morph", world.server.create_text_channel("other"))).startswith("🪜")


async def test_a_deleted_channel_ends_its_game(world):
    await world.say(world.ann, "!morph cold warm")
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert world.game()["status"] == "ended"


@pytest.mark.parametrize("mode", ["morph", "race"])
async def test_play_again_finds_a_puzzle_on_a_list_without_that_length(world, mode):
    await world.say(world.ann, f"!{mode} cold warm")
    ending = await world.send(world.ann, "!giveup")
    await world.load(b"stone\nshone\nshine\nwhine\n")
    await world.press(world.bob, ending, "Play again")
    assert {world.game()["start"], world.game()["end"]} == {"stone", "whine"}


async def test_a_mention_of_the_bots_own_role_is_a_mention_of_the_bot(world, monkeypatch):
    own, other = world.server.create_role("Morph"), world.server.create_role("puzzlers")
    monkeypatch.setattr("discord.Guild.self_role", property(lambda guild: guild.get_role(own.id)))
    assert await world.send(world.ann, f"{other.mention} morph cold warm") is None
    assert "How to play" in await world.say(world.ann, own.mention)
    await world.say(world.ann, f"{own.mention} morph cold warm")
    await world.say(world.ann, f"{own.mention} cord")
    assert world.game()["ladder"] == ["cold", "cord"]
