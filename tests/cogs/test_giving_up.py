import pytest

from tests.harness import labels, ladder_after, said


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
    for _ in range(2):
        vote = await world.say(world.bob, "!giveup")
        assert "bob voted" in vote
        assert "2 more votes" in vote
    await world.restart()
    assert "1 more vote" in await world.say(world.cat, "!giveup")
    assert "dan ended" in await world.say(dan, "!giveup")
    assert world.game()["status"] == "given_up"


async def test_a_newcomer_can_clear_an_idle_game_after_trying_to_start_one(world):
    await world.say(world.ann, "!morph cold warm")
    await world.env.advance_time(29 * 60)
    assert (await world.say(world.bob, "!giveup")).startswith("❌")
    await world.env.advance_time(60)
    assert "already on" in await world.say(world.bob, "!morph")
    await world.say(world.bob, "!giveup")
    assert world.game()["status"] == "given_up"


async def test_giveup_coaches(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord core care")
    answer = await world.send(world.ann, "!giveup")
    assert all(fact in said(answer) for fact in ("step 2, CORE", "After CORD, try WORD"))
    assert ladder_after("To finish", answer) == ["care", "ware", "warm"]
    assert "You: 3 steps: COLD → CORD → CORE → CARE" in answer.attachments[0].description


async def test_rare_words_are_defined_and_an_everyday_ladder_follows(world):
    await world.say(world.admin, "!dictionary block gold golf")
    await world.say(world.ann, "!morph cold wolf")
    answer = await world.send(world.ann, "!giveup")
    assert "wold: a tract of open rolling country" in said(answer).lower()
    assert len(ladder_after("In common words", answer)) > len(ladder_after("Shortest", answer))
    await world.say(world.admin, "!dictionary allow xold xolp")
    await world.say(world.ann, "!morph cold xolp")
    assert "XOLD" in (await world.say(world.ann, "!giveup")).partition("rare word")[0].splitlines()[-1]


async def test_the_longest_words_and_ladders_still_fit(world, monkeypatch):
    monkeypatch.setattr("bot.game.model.MAX_MOVES", 30)
    words = ["b" * n + "a" * (32 - n) for n in range(33)]
    await world.load("\n".join(words).encode())
    await world.say(world.ann, f"!morph {words[0]} {words[-1]}")
    await world.play(world.ann, f"{words[1]} {words[0]} " * 15)
    assert "limit" in await world.say(world.ann, words[1])
    for command in ("!board", "!giveup"):
        answer = await world.say(world.ann, command)
        assert " more …" in answer
        assert not answer.endswith("…")


async def test_the_give_up_button_asks_first_and_in_private(world):
    board = await world.send(world.ann, "!morph cold warm")
    refusal = await world.press(world.bob, board, "Give up")
    assert said(refusal)[0] == "❌"
    assert labels(refusal) == []
    question = await world.press(world.ann, board, "Give up")
    assert question.ephemeral
    assert world.game()["status"] == "active"
    ending = await world.press(world.ann, question, "Yes, give up")
    assert not ending.ephemeral
    assert "ann ended" in said(ending)
    assert world.game()["status"] == "given_up"


async def test_a_player_who_only_has_a_vote_is_not_told_that_it_ends_the_game(world):
    board = await world.send(world.ann, "!morph cold warm")
    await world.play(world.bob, "cord")
    question = await world.press(world.bob, board, "Give up")
    vote = await world.press(world.bob, question, *labels(question))
    assert not vote.ephemeral
    assert "bob voted" in said(vote)
    assert world.game()["status"] == "active"
    assert "ends the game" not in said(question)


async def test_giving_up_a_long_climb_shows_every_answer(world):
    await world.say(world.ann, "!climb expert")
    route = world.game()["route"]
    assert len(route) > 10
    ending = await world.say(world.ann, "!giveup")
    assert [word for word in route[1:] if word.upper() not in ending] == []
