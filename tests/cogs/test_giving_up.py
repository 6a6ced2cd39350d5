import pytest

from tests.harness import ladder_after, said


@pytest.mark.parametrize("puzzle", ["", "5 hard", "3 easy", "song ship", "black white"])
async def test_the_ladder_from_giveup_wins_at_par(world, puzzle):
    await world.say(world.ann, f"!morph {puzzle}")
    start, *moves = ladder_after("Shortest", await world.send(world.ann, "!giveup"))
    await world.say(world.ann, f"!morph {start} {moves[-1]}")
    assert "at par" in said(await world.play(world.bob, " ".join(moves)))
    assert world.game(0)["par"] == len(moves)


async def test_a_bystander_is_told_who_can(world):
    await world.say(world.ann, "!morph cold warm")
    assert "Only the starter" in await world.say(world.bob, "!giveup")
    assert world.game()["status"] == "active"
    await world.say(world.admin, "!giveup")
    assert world.game()["status"] == "given_up"


async def test_more_than_half_of_the_players_end_it(world):
    dan = world.member("dan")
    await world.say(world.ann, "!morph cold warm")
    for who, word in ((world.bob, "cord"), (world.cat, "card"), (dan, "cart")):
        await world.play(who, word)
    assert "1 of the 3" in await world.say(world.bob, "!giveup")
    assert "1 of the 3" in await world.say(world.bob, "!giveup")
    await world.restart()
    assert "2 of the 3" in await world.say(world.cat, "!giveup")
    assert "Given up" in await world.say(dan, "!giveup")


async def test_a_newcomer_can_clear_an_idle_game_after_trying_to_start_one(world):
    await world.say(world.ann, "!morph cold warm")
    await world.env.advance_time(29 * 60)
    assert (await world.say(world.bob, "!giveup")).startswith("❌")
    await world.env.advance_time(60)
    assert "already on" in await world.say(world.bob, "!morph")
    assert "Given up" in await world.say(world.bob, "!giveup")


async def test_giveup_coaches(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord core care")
    answer = await world.send(world.ann, "!giveup")
    assert "one of 7 that short" in said(answer)
    assert "lost ground at step 2: after CORD, CARD is nearer than CORE" in said(answer)
    assert ladder_after("To finish", answer) == ["care", "ware", "warm"]
    assert "Yours" in answer.attachments[0].description


async def test_rare_words_are_defined_and_an_everyday_ladder_follows(world):
    await world.say(world.ann, "!morph head tail")
    answer = await world.send(world.ann, "!giveup")
    assert "Rare, and I have no definition: heil" in said(answer)
    assert len(ladder_after("In everyday words", answer)) > len(ladder_after("Shortest", answer))
    await world.say(world.ann, "!morph cold wolf")
    await world.say(world.admin, "!dictionary block gold golf")
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!morph cold wolf")
    assert "wold: a tract of open rolling country" in await world.say(world.ann, "!giveup")


async def test_the_longest_words_and_ladders_still_fit(world, monkeypatch):
    monkeypatch.setattr("bot.game.rules.MAX_MOVES", 70)
    words = ["b" * n + "a" * (32 - n) for n in range(33)]
    await world.load("\n".join(words).encode())
    await world.say(world.ann, f"!morph {words[0]} {words[-1]}")
    await world.play(world.ann, f"{words[1]} {words[0]} " * 35)
    assert "limit" in await world.say(world.ann, words[1])
    for command in ("!board", "!giveup"):
        answer = await world.say(world.ann, command)
        assert " more …" in answer
        assert not answer.endswith("…")
