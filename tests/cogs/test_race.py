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
    await world.slash(world.admin, "move", word="bold")
    await world.slash(world.ann, "hint")
    await world.slash(world.ann, "move", word="cord card ward warm")
    for who in (world.cat, world.bob):
        await world.env.advance_time(5)
        finish = await world.submit(who, await world.press(who, race, "Play"), "cold, cord, word, worm, warm")
        assert finish.ephemeral
    (scoreboard,) = world.posts()
    assert said(scoreboard).splitlines()[-3:] == [
        "🥇 cat · 4 steps · 0:05",
        "🥈 bob · 4 steps · 0:10",
        "🥉 ann · 4 steps · 1 hint · 0:00",
    ]
    await world.env.advance_time(291)
    scoreboard, results = world.posts()
    assert labels(scoreboard) == []
    for ladder in ("COLD → CORD → WORD → WORM → WARM", "COLD → CORD → CARD → WARD → WARM", "COLD → BOLD"):
        assert ladder in said(results)
    assert world.game()["status"] == "ended"
    assert "1 game · 1 win" in await world.say(world.cat, "!stats")


async def test_no_word_leaks_before_the_end(world, race):
    await world.slash(world.bob, "move", word="cord")
    before = world.stored()["games"][0]["ladders"]
    for command in ("!move card", "!hint", "!undo", "!undo c0rd", "!move c4rd"):
        assert labels(await world.send(world.bob, command)) == ["Play"]
    await world.send(world.bob, "card")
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
    assert answer.startswith("✅ CARD")
    assert "❌ XARD is not in the dictionary" in answer
    assert [move["word"] for move in world.game()["ladders"][0]["moves"]] == ["cord", "card"]


@pytest.mark.parametrize("downtime", [60, 3600])
async def test_the_deadline_survives_a_restart(world, race, downtime):
    await world.restart(after=downtime)
    await world.env.advance_time(1)
    assert world.game()["status"] == ("active" if downtime < 300 else "ended")
    await world.env.advance_time(241)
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
    assert world.game()["mode"] == "race"
    assert world.game()["deadline"] == game["deadline"]


async def test_a_deleted_scoreboard_is_posted_again(world, race):
    await world.admin.delete(race)
    await world.slash(world.bob, "move", word="cord card ward warm")
    assert "🥇 bob" in said(world.posts()[-1])


async def test_a_big_race_attaches_every_ladder_with_its_racers_name(world, race):
    names = [f"racer{number}" for number in range(9)]
    for name in names:
        await world.slash(world.member(name), "move", word="cord card ward warm")
    await world.restart()
    results = await world.send(world.ann, "!giveup")
    file = world.download(results.attachments[0]).decode()
    assert file.count("COLD → CORD → CARD → WARD → WARM") == len(names)
    assert all(name in file for name in names)
    assert "<@" not in file + results.content


async def test_a_finisher_scores_one_point_and_another_for_each_racer_behind(world):
    start, *moves = await world.deal("!race")
    await world.slash(world.cat, "move", word=moves[0])
    await world.slash(world.ann, "move", word=" ".join([moves[0], start, *moves]))
    await world.slash(world.bob, "move", word=" ".join(moves))
    await world.env.advance_time(301)
    assert [world.points(who) for who in (world.bob, world.ann, world.cat)] == [3, 2, 0]
    first, second = (line for line in said(world.posts()[-1]).splitlines() if "point" in line)
    assert first.startswith("🥇 bob")
    assert "+3 points" in first
    assert "+2 points" in second


async def test_the_opening_says_how_long_it_lasts_and_what_a_hint_costs(race):
    assert all(fact in said(race) for fact in ("5 minutes", "hint counts as a step", "Par is"))
    assert labels(race) == ["Play", "End race"]


async def test_one_private_board_is_edited_in_place_picture_and_all(world, race):
    board = await world.press(world.bob, race, "Play")
    pictures = [world.download(board.attachments[0])]
    for word, news in (("cord", "✅ CORD"), ("xord", "❌ XORD")):
        answer = await world.submit(world.bob, board, word)
        assert answer.id == board.id
        assert said(answer)[:6] == news
        (picture,) = answer.attachments
        pictures.append(world.download(picture))
    assert pictures[0] != pictures[1] == pictures[2]
    for label, mark in (("Hint", "💡"), ("Undo", "↩")):
        answer = await world.press(world.bob, board, label)
        assert answer.id == board.id
        assert said(answer)[0] == mark
        assert len(answer.attachments) == 1
    assert [message.id for message in world.channel.history(viewer=world.bob) if message.flags.ephemeral] == [board.id]


async def test_it_ends_soon_after_two_or_more_have_all_finished(world, race):
    await world.slash(world.ann, "move", word="cord card ward warm")
    await world.env.advance_time(60)
    assert world.game()["status"] == "active"
    await world.slash(world.bob, "move", word="cord card ward warm")
    assert "Everyone has finished" in said(world.posts()[0])
    await world.restart()
    await world.env.advance_time(31)
    assert world.game()["status"] == "ended"
    assert "🥈 bob" in said(world.posts()[1])


async def test_a_latecomer_who_begins_in_time_keeps_the_race_going(world, race):
    for who in (world.ann, world.bob):
        await world.slash(who, "move", word="cord card ward warm")
    await world.env.advance_time(20)
    await world.slash(world.cat, "move", word="cord")
    await world.env.advance_time(200)
    assert world.game()["status"] == "active"
    assert "Everyone has finished" not in said(world.posts()[0])


async def test_a_late_move_hears_that_time_is_up(world, race):
    board = await world.press(world.bob, race, "Play")
    form = await world.bob.click(board, label="Move")
    await world.env.advance_time(301)
    answers = [
        (await world.bob.submit_modal(form, {"word": "cord"})).response,
        await world.press(world.bob, board, "Hint"),
        await world.slash(world.bob, "move", word="cord"),
        await world.send(world.bob, "!move cord"),
    ]
    assert all("Time is up" in said(answer) for answer in answers)


async def test_a_late_move_in_a_race_that_was_cut_short_hears_that_it_is_over(world, race):
    await world.slash(world.bob, "move", word="cord")
    await world.say(world.ann, "!giveup")
    assert "game is over" in said(await world.slash(world.bob, "move", word="card"))


async def test_typing_a_move_gets_one_pointer_to_the_button(world, race):
    assert await world.send(world.bob, "nice") is None
    pointer = await world.send(world.bob, "cord")
    assert await world.send(world.bob, "bold") is None
    assert labels(await world.send(world.cat, "bold")) == ["Play"]
    assert (await world.press(world.bob, pointer, "Play")).ephemeral
    assert [ladder["moves"] for ladder in world.game()["ladders"]] == [[]]


async def test_whoever_has_opened_the_board_is_still_racing(world):
    race = await world.send(world.ann, "!race cold warm")
    await world.press(world.cat, race, "Play")
    for who in (world.ann, world.bob):
        await world.slash(who, "move", word="cord card ward warm")
    await world.restart()
    await world.pass_time(minutes=4)
    assert "Everyone has finished" not in said(world.posts()[0])
    assert world.game()["status"] == "active"


@pytest.mark.parametrize("how", ["barred", "banned"])
async def test_finishers_who_are_gone_take_no_place(world, how):
    ladder, gone = await world.deal("!race"), [world.member(f"gone{number}") for number in range(5)]
    for who in (*gone[:4], world.bob, gone[4], world.cat):
        await world.slash(who, "move", word=" ".join(ladder))
        await world.env.advance_time(1)
    for who in gone:
        if how == "banned":
            world.env.backend.apply_ban(world.server.id, who.id, None)
        else:
            await world.slash(world.admin, "players bar", member=who)
    (result,) = await world.pass_time(minutes=5)
    assert "🥇 bob" in said(result)
    assert "🥈 cat" in said(result)
    assert "did not finish" not in said(result)
    assert [world.points(who) for who in (world.bob, world.cat, *gone)] == [2, 1, 0, 0, 0, 0, 0]


async def test_a_time_of_hours_is_shown_in_hours(world):
    await world.say(world.ann, "!race cold warm 600")
    await world.env.advance_time(4 * 3600 + 56)
    await world.slash(world.bob, "move", word="cord card ward warm")
    await world.pass_time(minutes=1)
    assert "4 h 0 min" in said(world.posts()[0])


async def test_a_races_opening_explains_no_tiles_since_it_shows_none(world):
    opening = await world.say(world.ann, "!race")
    assert "Par is" in opening
    assert "Green letters" not in opening
