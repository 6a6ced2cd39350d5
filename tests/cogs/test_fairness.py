"""Morph gives away no puzzle that still scores, and points cannot be had unfairly."""

import asyncio
import json
import re

import pytest

from tests.harness import DAY, answer_to, daily_ladders, labels, said


async def finish(world, who, ladder):
    return await world.slash(who, "move", word=" ".join(ladder))


async def ranking(world, board=""):
    rows = (await world.say(world.admin, f"!leaderboard {board}")).splitlines()
    return [row.split()[1] for row in rows if row[0] in "🥇🥈🥉123"]


# The first daily is PALM to JADE.


async def test_no_command_shows_the_way_through_todays_daily(world):
    pairs = ("palm jade", "jade palm", "pale jade", "palm made", "balm made", "palms jade rules:flex")
    for command in ("morph", "race", "bridge", "solve"):
        who = world.member(f"{command}-cheat")
        for pair in pairs:
            assert "today's daily" in await world.say(who, f"!{command} {pair}"), (command, pair)
        assert "today's daily" in said(await world.slash(who, command, start="PALM", end="jade"))
    assert world.stored()["games"] == []


async def test_other_pairs_and_yesterdays_daily_are_free(world):
    assert "Shortest" in await world.say(world.ann, "!solve palm wood")
    await world.restart(after=DAY)
    assert "Shortest" in await world.say(world.ann, "!solve palm jade")
    assert "today's daily" in await world.say(world.ann, "!solve seed drop")


async def test_a_race_cannot_be_solved_in_another_channel_until_it_ends(world):
    other = world.server.create_text_channel("other")
    start, one, _, three, end = await world.deal("!race")
    for command in ("solve", "morph", "race"):
        for pair in (f"{start} {end}", f"{end} {start}", f"{start} {three}", f"{one} {end}"):
            answer = await world.slash(
                world.bob, command, other, **dict(zip(("start", "end"), pair.split(), strict=True))
            )
            assert "give the race away" in said(answer), (command, pair)
    await world.env.advance_time(301)
    assert "Shortest" in await world.say(world.bob, f"!solve {start} {end}", other)


async def test_a_race_keeps_no_words_from_another_server(world):
    start, *_, end = await world.deal("!race")
    other = world.env.create_guild("Other")
    channel, stranger = other.create_text_channel("games"), world.member("stranger", other)
    assert "Shortest" in await world.say(stranger, f"!solve {start} {end}", channel)


async def test_an_answer_copied_from_the_morning_post_keeps_the_streak_and_scores_nothing(world):
    await world.say(world.admin, f"!settings daily {world.channel.mention}")
    board = await world.slash(world.ann, "daily")
    await world.restart(after=DAY)
    copied = re.findall(r"\w+", said(world.posts()[-1]).split("||")[1].lower())
    assert "🔥 1" in said(await world.submit(world.ann, board, " ".join(copied)))
    assert world.points(world.ann) == 0
    assert await ranking(world) == []


async def test_a_daily_finished_days_late_keeps_no_streak(world):
    await world.slash(world.ann, "daily")
    await world.restart(after=2 * DAY)
    answer = said(await world.slash(world.ann, "daily", number=1, words=daily_ladders(1)[0]))
    assert "🎉" in answer
    assert "🔥" not in answer + await world.say(world.ann, "!stats")
    assert world.points(world.ann) == 0


async def test_whoever_gives_up_the_daily_cannot_score_with_its_answer(world):
    question = await world.press(world.ann, await world.slash(world.ann, "daily"), "Give up")
    ending = await world.press(world.ann, question, "Yes, give up")
    assert ending.ephemeral
    answer = await world.slash(world.ann, "daily", words=daily_ladders(1)[0])
    assert "gave up" in said(answer)
    assert world.points(world.ann) == 0


async def test_only_the_one_who_is_shown_the_way_stops_scoring(world):
    start, one, two, three, end = await world.deal()
    await world.play(world.bob, one)
    assert "score no more" in await world.say(world.bob, f"!solve {start} {end}")
    await world.restart()
    await world.play(world.bob, two)
    await world.play(world.ann, f"{three} {end}")
    assert [world.points(who) for who in (world.ann, world.bob)] == [2, 1]


async def test_a_solve_that_finds_no_ladder_costs_nothing(world):
    await world.say(world.admin, "!dictionary allow envy")
    _, one, *_, end = await world.deal()
    assert "no ladder" in await world.say(world.bob, f"!solve envy {end}")
    await world.play(world.bob, one)
    assert world.points(world.bob) == 1


@pytest.mark.parametrize("command", ["solve", "morph"])
async def test_being_shown_the_way_in_another_channel_counts_too(world, command):
    start, one, two, _, end = await world.deal()
    await world.say(world.bob, f"!{command} {start} {end}", world.server.create_text_channel("other"))
    await world.say(world.bob, "!forgetme confirm:true")
    await world.play(world.bob, one)
    await world.play(world.cat, two)
    assert [world.points(who) for who in (world.bob, world.cat)] == [0, 1]


async def test_forgetme_gives_no_second_place_in_a_race(world):
    ladder = await world.deal("!race")
    await world.slash(world.cat, "move", word=ladder[1])
    await world.slash(world.bob, "hint")
    await finish(world, world.bob, ladder)
    assert "when that game ends" in await world.say(world.bob, "!forgetme confirm:true")
    assert "finished this one" in said(await finish(world, world.bob, ladder))
    await finish(world, world.ann, ladder)
    await world.env.advance_time(301)
    assert len(world.game()["ladders"]) == 3
    assert world.points(world.ann) == 3
    assert str(world.bob.id) not in json.dumps(world.stored())


async def test_forgetme_forgives_no_hint_in_a_race(world):
    ladder = await world.deal("!race")
    await world.slash(world.bob, "hint")
    await world.say(world.bob, "!forgetme confirm:true")
    assert "1 hint" in said(await finish(world, world.bob, ladder))


async def test_forgetme_gives_no_second_turn(world):
    await world.say(world.admin, "!settings turns on")
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.bob, "cord")
    await world.say(world.bob, "!forgetme confirm:true")
    assert "take turns" in await world.say(world.bob, "card")
    await world.play(world.cat, "card")
    await world.env.advance_time(900)
    assert str(world.bob.id) not in json.dumps(world.stored())


@pytest.mark.parametrize("ender", ["ann", "admin"])
async def test_whoever_cuts_a_race_short_is_named_and_gains_nothing(world, ender):
    ladder, who = await world.deal("!race"), getattr(world, ender)
    race = world.posts()[-1]
    await world.slash(world.cat, "move", word=ladder[1])
    await finish(world, who, ladder)
    await finish(world, world.bob, ladder)
    question = await world.press(who, race, "End race")
    assert "score nothing" in said(question)
    assert f"{ender} ended the race" in said(await world.press(who, question, *labels(question)))
    assert [world.points(who), world.points(world.bob)] == [0, 2]
    assert "win" not in await world.say(who, "!stats")
    assert await ranking(world) == ["bob", "cat"]


async def test_ending_a_race_that_everyone_has_finished_costs_nothing(world):
    ladder = await world.deal("!race")
    for who in (world.ann, world.bob):
        await finish(world, who, ladder)
    await world.say(world.ann, "!giveup")
    assert [world.points(who) for who in (world.ann, world.bob)] == [2, 1]


@pytest.mark.parametrize(("minutes", "status"), [(24 * 60, "active"), (0, "given_up")])
async def test_only_a_race_without_a_deadline_goes_idle(world, minutes, status):
    await world.say(world.ann, f"!race cold warm {minutes}")
    await world.env.advance_time(31 * 60)
    await world.say(world.bob, "!giveup")
    assert world.game()["status"] == status


async def test_what_does_not_score_does_not_rank(world):
    await world.jump_to(2026, 1, 2)
    for who in (world.ann, world.bob):
        await world.slash(who, "daily", words=daily_ladders(2)[0])
    before = await world.say(world.admin, "!leaderboard")
    for who in (world.bob, world.cat):
        await world.slash(who, "daily", number=1, words=daily_ladders(1)[0])
        await world.say(who, "!morph cold cord")
        await world.play(who, "cord")
        await world.say(who, "!race cold cord 1")
        await finish(world, who, ["cord"])
        await world.env.advance_time(61)
    assert await world.say(world.admin, "!leaderboard") == before
    assert await ranking(world, "all") == ["ann", "bob"]
    assert (await world.say(world.cat, "!stats")).count("1 win") == 3


async def test_a_racer_who_undoes_to_the_start_is_listed_and_counted_alike(world):
    ladder = await world.deal("!race")
    await world.slash(world.bob, "move", word=ladder[1])
    await world.slash(world.bob, "undo")
    await world.slash(world.cat, "board")
    await world.slash(world.admin, "hint")
    await finish(world, world.ann, ladder)
    await world.env.advance_time(301)
    results = said(world.posts()[-1])
    assert "bob did not finish" in results
    assert world.points(world.ann) == 1 + results.count("did not finish") == 2


async def test_of_ten_who_finish_the_daily_at_once_one_has_found_the_ladder(world, monkeypatch):
    move, together = world.bot.service.play.move, world.env.now().timestamp() + 500

    async def waiting(*arguments):
        await asyncio.sleep(together - world.env.now().timestamp())
        return await move(*arguments)

    monkeypatch.setattr(world.bot.service.play, "move", waiting)
    monkeypatch.setattr("cogs.support.calls.DEFER_AFTER", 0)
    members = [world.member(f"player{number}") for number in range(10)]
    channel = world.channel_without("attach_files")
    calls = [await who.slash(channel, "daily", words=daily_ladders(1)[0]) for who in members]
    await world.env.advance_time(500)
    answers = [said(answer_to(call)) for call in calls]
    assert sorted("found already" in answer for answer in answers) == [False] + [True] * 9
    assert {world.points(who) for who in members} == {3}


async def load_theme(world, words):
    await world.send(world.admin, "!theme load week", attachments=[("week.txt", words.replace(" ", "\n").encode())])


async def test_a_themes_only_puzzle_does_not_give_away_a_race_or_the_daily(world):
    other = world.server.create_text_channel("other")
    await load_theme(world, "palm jade")
    assert "today's daily" in await world.say(world.bob, "!morph theme:week")
    await load_theme(world, "rain said")
    await world.say(world.ann, "!race theme:week")
    assert "give the race away" in await world.say(world.bob, "!morph theme:week", other)


async def test_a_theme_deals_another_channel_a_different_puzzle_while_it_can(world):
    await load_theme(world, "rain said house mouth")
    answers = [
        await world.say(world.bob, "!climb theme:week", world.server.create_text_channel(name)) for name in "abcdefgh"
    ]
    assert set(world.game(0)["route"]).isdisjoint(world.game(1)["route"])
    assert not any("scores no more" in answer for answer in answers[:2])
    assert any("scores no more" in answer for answer in answers[2:])
