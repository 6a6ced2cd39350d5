import sqlite3
from contextlib import closing

import pytest

from tests.harness import labels, said


@pytest.fixture
async def race(world):
    return await world.send(world.ann, "!race cold warm")


def public_text(world):
    return " ".join(map(said, world.posts())).lower()


async def test_fewest_steps_wins_then_the_quickest_and_a_hint_adds_one(world, race):
    await world.slash(world.ann, "hint")
    await world.slash(world.ann, "move", word="cord card ward warm")
    for who in (world.cat, world.bob):
        await world.env.advance_time(5)
        finish = await world.submit(who, await world.press(who, race, "Play"), "cold, cord, word, worm, warm")
        assert finish.ephemeral
    await world.slash(world.admin, "move", word="bold")
    (scoreboard,) = world.posts()
    assert said(scoreboard).splitlines()[2:] == [
        f"🥇 <@{world.cat.id}> · 4 steps · 0:05",
        f"🥈 <@{world.bob.id}> · 4 steps · 0:10",
        f"🥉 <@{world.ann.id}> · 4 steps + 1 hint · 0:00",
    ]
    await world.env.advance_time(290)
    scoreboard, results = world.posts()
    assert labels(scoreboard) == []
    for ladder in ("COLD → CORD → WORD → WORM → WARM", "COLD → CORD → CARD → WARD → WARM", "COLD → BOLD"):
        assert ladder in said(results)
    assert world.game()["status"] == "ended"
    assert "1 win in 1 game" in await world.say(world.cat, "!stats")


async def test_no_word_leaks_before_the_end(world, race):
    await world.slash(world.bob, "move", word="cord")
    before = world.stored()["games"][0]["ladders"]
    for command in ("!move card", "!hint", "!undo", "!undo c0rd", "!move c4rd"):
        assert labels(await world.send(world.bob, command)) == ["Play"]
    assert await world.send(world.bob, "card") is None
    assert world.stored()["games"][0]["ladders"] == before
    assert "give the race away" in await world.say(world.bob, "!solve cord warm")
    await world.say(world.bob, "!board")
    await world.slash(world.bob, "board")
    for command in ("hint", "hint", "hint", "undo"):
        assert (await world.slash(world.bob, command)).ephemeral
    await world.slash(world.bob, "move", word="cord card ward warm")
    assert not any(word in public_text(world) for word in ("cord", "card", "ward", "c0rd", "c4rd"))
    assert not any(post.attachments for post in world.posts())
    assert "finished this one" in said(await world.slash(world.bob, "undo"))


async def test_several_words_stand_up_to_the_first_bad_one(world, race):
    answer = said(await world.slash(world.bob, "move", word="cord card xard ward"))
    assert answer.startswith("✅ cArd · step 2")
    assert "❌ xard is not in the dictionary" in answer


@pytest.mark.parametrize("downtime", [60, 3600])
async def test_the_deadline_survives_a_restart(world, race, downtime):
    await world.restart(after=downtime)
    assert world.game()["status"] == ("active" if downtime < 300 else "ended")
    await world.env.advance_time(240)
    assert public_text(world).count("the race is over") == 1


async def test_a_race_ends_even_if_the_database_was_locked_at_its_deadline(world, race):
    with closing(sqlite3.connect(world.config.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await world.env.advance_time(300)
        assert "Time is up" in said(await world.slash(world.bob, "move", word="cord"))
    world.expected_faults = 1
    await world.env.advance_time(10)
    assert world.game()["status"] == "ended"


@pytest.mark.parametrize(
    ("arguments", "minutes"), [("cold warm 2", 2), ("5 easy 9", 9), ("3min", 3), ("5", 5), ("4 0", 0)]
)
async def test_minutes(world, arguments, minutes):
    await world.say(world.ann, f"!race {arguments}")
    game = world.game()
    assert game["deadline"] == (game["started_at"] + 60 * minutes if minutes else None)
    await world.press(world.bob, await world.send(world.ann, "!giveup"), "Play again")
    assert (world.game()["mode"], world.game()["deadline"]) == ("race", game["deadline"])


async def test_a_deleted_scoreboard_is_posted_again(world, race):
    await world.admin.delete(race)
    await world.slash(world.bob, "move", word="cord card ward warm")
    assert f"🥇 <@{world.bob.id}>" in said(world.posts()[-1])


async def test_a_big_race_attaches_every_ladder(world, race):
    for number in range(30):
        await world.slash(world.member(f"racer{number}"), "move", word="cord card ward warm")
    results = await world.send(world.ann, "!giveup")
    assert world.env.backend.cdn.get(results.attachments[-1].url).count(b"cold cord card ward warm") == 30
