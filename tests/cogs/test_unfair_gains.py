"""These tests cover ways of getting points or answers that were not earned."""

from functools import partial

import pytest

from bot.api import Dictionary
from tests.cogs.test_direct_messages import Alone
from tests.harness import daily_ladders, labels, said


async def give_up_the_daily(world, who, *, alone=False):
    slash = Alone(world, who).slash if alone else partial(world.slash, who)
    await slash("daily")
    await (who.user if alone else who).click(await slash("giveup"), label="Yes, give up")


def wins(world):
    rows = world.stored()["servers"][0]["scores"]
    return {int(row["player_id"]): row["wins"] for row in rows if row["period"] == "unranked"}


async def test_undone_moves_do_not_win_a_bridge(world):
    await world.say(world.ann, "!bridge cold warm teams")
    await world.play(world.ann, "cord card")
    await world.say(world.ann, "!undo cold")
    await world.play(world.bob, "ward")
    board = await world.say(world.cat, "!board")
    assert all(part in board for part in ("3 steps apart", "COLD has closed 0", "WARM has closed 1"))
    assert "Team WARM closed more" in said(await world.play(world.bob, "card cord"))
    assert wins(world) == {world.ann.id: 0, world.bob.id: 1}


async def test_a_side_with_nobody_on_it_is_not_beaten(world):
    await world.say(world.ann, "!bridge cold warm teams")
    assert "nobody was beaten" in said(await world.play(world.ann, "cord card ward"))


@pytest.mark.parametrize("command", ["!race", "!morph"])
async def test_a_live_puzzle_cannot_be_solved_in_a_direct_message(world, command):
    await world.deal(command)
    assert (await Alone(world, world.bob).say("!solve cold warm")).startswith("❌")
    await world.say(world.ann, "!giveup")
    assert "Shortest" in await Alone(world, world.bob).say("!solve cold warm")


async def test_another_time_zone_in_a_direct_message_does_not_open_todays_daily(world):
    await world.jump_to(2026, 1, 5, 2)
    alone, ladder = Alone(world, world.ann), daily_ladders(5)[0].split()
    await alone.say("!settings timezone Los Angeles")
    assert "today's daily" in await alone.say(f"!solve {ladder[0]} {ladder[-1]}")


@pytest.mark.parametrize("where", ["here", "in a direct message"])
async def test_a_daily_whose_answer_was_seen_scores_nothing_even_after_forgetme(world, where):
    await give_up_the_daily(world, world.ann, alone=where != "here")
    await world.say(world.ann, "!forgetme confirm:true")
    await Alone(world, world.ann).say("!forgetme confirm:true")
    assert str(world.ann.id) not in str(world.stored())
    await world.restart()
    assert "no points" in said(await world.slash(world.ann, "daily", words=daily_ladders(1)[0]))
    await world.jump_to(2026, 1, 5)
    await world.slash(world.ann, "daily", words=daily_ladders(5)[0])
    assert world.points(world.ann) == 3
    assert await world.bot.service.db.read("SELECT * FROM seen_answers") == []


async def test_a_word_that_a_hint_showed_scores_nothing_by_any_way_round(world):
    await world.load(b"debt\ndeft\ndelt\nleft\nloft\n")
    while "DEBT → LOFT" not in await world.say(world.admin, "!morph"):
        await world.say(world.admin, "!giveup")
        await world.env.advance_time(10)
    while "DEFT" not in await world.say(world.ann, "!hint"):
        pass
    await world.restart()
    await world.play(world.ann, "delt deft left")
    assert [(move["points"], move["hinted"]) for move in world.game()["ladders"][0]["moves"]] == [
        (0, 0),
        (0, 1),
        (1, 0),
    ]


async def test_giving_up_under_autoplay_has_the_limit_on_starts(world):
    await world.say(world.admin, "!settings autoplay on")
    await world.say(world.ann, "!morph")
    for _ in range(15):
        await world.ann.send(world.channel, "!giveup")
    assert len(world.stored()["games"]) == 10
    assert any("a lot of new games" in said(post) for post in world.posts())


async def test_equal_points_share_a_medal_and_no_points_get_none(world):
    for who in (world.ann, world.bob):
        await world.slash(who, "daily", words=daily_ladders(1)[0])
    await give_up_the_daily(world, world.cat)
    rows = (await world.say(world.admin, "!leaderboard")).splitlines()[1:4]
    assert [row.split()[0] for row in rows] == ["🥇", "🥇", "3"]


async def test_all_who_voted_to_cut_a_race_short_lose_its_points(world):
    ladder = await world.deal("!race")
    race = world.posts()[-1]
    for who in (world.bob, world.cat):
        await world.slash(who, "move", word=" ".join(ladder))
    await world.slash(world.ann, "move", word=ladder[1])
    for who in (world.bob, world.cat):
        question = await world.press(who, race, "End race")
        await world.press(who, question, *labels(question))
    assert world.game()["status"] == "given_up"
    assert world.points(world.bob) == 0
    assert world.points(world.cat) == 0


async def test_a_leaver_who_plays_on_in_a_bridge_leaves_no_id_in_the_atlas(world):
    await world.say(world.admin, "!bridge cold warm teams")
    await world.play(world.ann, "cord")
    await world.say(world.ann, "!forgetme confirm:true")
    await world.play(world.ann, "card ward")
    assert str(world.ann.id) not in str(world.stored())


async def test_a_hint_that_tells_nothing_new_is_not_charged(world):
    await world.say(world.ann, "!race cold warm")
    await world.slash(world.ann, "move", word="bold bolt")
    told = []
    for command in ("hint", "undo", "hint", "undo", "hint", "hint", "hint", "hint", "hint"):
        answer = said(await world.slash(world.ann, command))
        told += [answer.splitlines()[0]] * (command == "hint")
    assert len(world.game()["ladders"][0]["hints"]) == len(set(told))


@pytest.mark.parametrize("command", ["morph", "bridge"])
async def test_a_live_pair_cannot_be_given_up_in_a_direct_message_for_its_ladder(world, command):
    await world.say(world.ann, "!morph")
    game, bob = world.game(), Alone(world, world.bob)
    ladder = Dictionary.bundled().solve(game["start"], game["end"]).ladder
    assert (await bob.say(f"!{command} {ladder[-1]} {ladder[0]}")).startswith("❌")
    await bob.say(f"!morph {ladder[1]} {ladder[-1]}")
    await bob.say("!giveup")
    await world.play(world.bob, " ".join(ladder[1:]))
    assert world.points(world.bob) == 0


@pytest.mark.parametrize("options", ["", "rules:classic"])
async def test_a_climb_whose_answers_an_earlier_one_showed_scores_nothing(world, options):
    await world.send(world.admin, "!theme load week", attachments=[("week.txt", b"cold\nwarm\nhead\ntail\n")])
    seen, repeats = [], 0
    for _climb in range(14):
        await world.say(world.ann, f"!climb theme:week {options}")
        route, before = world.game()["route"], world.points(world.ann)
        await world.play(world.ann, " ".join(route[1:]))
        if any(set(route[1:]) <= earlier for earlier in seen):
            assert world.points(world.ann) == before
            repeats += 1
        seen.append(set(route))
        await world.pass_time(minutes=1)
    assert world.points(world.ann) > 0
    assert repeats > 0


async def test_the_points_name_only_those_who_scored(world):
    ladder = await world.deal()
    await world.play(world.cat, ladder[1])
    await world.play(world.admin, f"{ladder[0]} {ladder[1]}")
    assert "⭐ Points: bob +3, cat +1" in said(await world.play(world.bob, " ".join(ladder[2:]))).splitlines()


async def test_a_hint_costs_the_point_of_its_own_word_only(world):
    await world.load(b"back\nbank\nhack\nhank\nhunk\n")
    while "BACK → HUNK" not in await world.say(world.admin, "!morph"):
        await world.say(world.admin, "!giveup")
        await world.env.advance_time(10)
    other = "hack" if "BA_K" in await world.say(world.ann, "!hint") else "bank"
    await world.play(world.bob, other)
    assert world.points(world.bob) == 1
