from datetime import UTC, datetime

import pytest

from bot import bundled
from bot.words.graph import Graph
from bot.words.search import search
from tests.harness import FIVE_WORDS, labels, said

DAY = 24 * 3600


def ladders(number, everyday=True):
    puzzle = bundled.dailies()[number - 1]
    return list(search(Graph(bundled.words(4), bundled.marking(4)), puzzle.start, puzzle.end, everyday=everyday))


async def solve(world, who, number, /, **options):
    return await world.slash(who, "daily", words=" ".join(ladders(number)[0]), **options)


async def jump_to(world, *moment):
    await world.restart(after=(datetime(*moment, tzinfo=UTC) - world.env.now()).total_seconds())


def morning_posts(world):
    return [said(post).partition(":")[0] for post in world.posts() if said(post).startswith("📅")]


async def test_by_prefix_there_is_a_button_and_the_play_is_private(world):
    start, *words = ladders(1)[0]
    invitation = await world.send(world.ann, f"!daily {words[0]}")
    assert words[0] not in said(invitation).lower()
    assert world.stored()["games"] == []
    answer = await world.press(world.ann, invitation, "Play")
    for word in words:
        assert answer.ephemeral
        await world.restart()
        answer = await world.submit(world.ann, answer, word)
    assert "🎉" in said(answer)
    assert (world.game()["channel_id"], world.game()["ladder"]) == (None, [start, *words])
    card = await world.press(world.ann, answer, "Share")
    assert not card.ephemeral
    assert "Morph daily 1: 4 steps, at par · 🔥 1" in said(card)
    assert not any(word in said(card).lower() for word in (start, *words))


async def test_a_servers_lists_and_exceptions_do_not_touch_it(world):
    start, second, *_ = ladders(1)[0]
    await world.load(FIVE_WORDS)
    await world.say(world.admin, f"!dictionary block {second}")
    await world.say(world.admin, f"!dictionary allow x{start[1:]}")
    assert labels(await world.slash(world.ann, "daily", words=f"x{start[1:]}")) == []
    assert "🎉" in said(await solve(world, world.ann, 1))


async def test_the_first_finish_is_the_score_and_the_hunt_is_shared(world):
    first, second, *_ = every = ladders(1)
    await world.slash(world.ann, "daily", words=" ".join([first[1], *first]))
    assert f"1 of {len(every)} found here" in said(await solve(world, world.ann, 1))
    assert "found already" in said(await solve(world, world.bob, 1))
    status = await world.slash(world.ann, "daily")
    assert "6 steps, 2 over par" in said(status)
    again = await world.submit(world.ann, await world.press(world.ann, status, "Find another"), " ".join(second))
    assert f"2 of {len(every)} found here" in said(again)
    rare = next(ladder for ladder in ladders(1, everyday=False) if ladder not in every)
    assert "1 bonus ladder" in said(await world.slash(world.bob, "daily", words=" ".join(rare)))
    assert "Dailies: 1 point · 1 win in 1 game" in await world.say(world.ann, "!stats")


async def test_earlier_numbers_play_without_a_streak_and_later_ones_do_not(world):
    await jump_to(world, 2026, 1, 3)
    assert "🔥" not in said(await solve(world, world.ann, 2, number=2))
    for number in (0, 4):
        assert "numbers 1 to 3" in said(await world.slash(world.ann, "daily", number=number))
    today = bundled.dailies()[2]
    assert "today's daily" in await world.say(world.ann, f"!solve {today.start} {today.end}")


async def test_a_ladder_begun_at_2359_is_finished_at_0001(world):
    await jump_to(world, 2026, 1, 1, 23, 59)
    _, first, *rest = ladders(1)[0]
    board = await world.slash(world.ann, "daily", words=first)
    await world.slash(world.bob, "daily", words=first)
    await world.env.advance_time(120)
    assert "Daily 2" in said(await world.slash(world.cat, "daily"))
    assert "daily 1: 4 steps, at par · 🔥 1" in said(await world.submit(world.ann, board, " ".join(rest)))
    assert "daily 1: 4 steps, at par · 🔥 1" in said(await world.slash(world.bob, "daily", words=" ".join(rest)))
    assert "🔥 2" in said(await solve(world, world.ann, 2))


@pytest.mark.parametrize(
    ("evening", "hours", "numbers"),
    [((2026, 3, 28, 22, 59), 23, (88, 89)), ((2026, 10, 24, 21, 59), 25, (298, 299))],
    ids=["spring", "autumn"],
)
async def test_the_day_turns_at_local_midnight_when_the_clocks_change(world, evening, hours, numbers):
    await jump_to(world, *evening)
    await world.say(world.admin, "!settings timezone berlin")
    await world.say(world.admin, f"!settings daily <#{world.channel.id}>")
    first, second = (f"📅 Daily {number}" for number in numbers)
    for seconds, expected in ((59, []), (2, [first]), (hours * 3600 - 2, [first]), (2, [first, second])):
        await world.env.advance_time(seconds)
        assert morning_posts(world) == expected
    assert said(await world.slash(world.ann, "daily")).startswith(second)


async def test_the_morning_post_comes_once_even_if_the_bot_was_down(world):
    role = world.server.create_role("puzzlers", mentionable=True)
    await world.slash(world.admin, "settings daily", channel=world.channel, role=role)
    await solve(world, world.ann, 1)
    await world.restart(after=DAY + 5000)
    await world.restart()
    await world.env.advance_time(3600)
    (post,) = world.posts()
    assert f"Finished by <@{world.ann.id}> (4)" in said(post)
    assert " → ".join(ladders(1)[0]).upper() in said(post)
    raw = world.env.backend.get_message(world.channel.id, post.id)
    assert (list(raw.ping_role_ids), list(raw.ping_user_ids)) == ([role.id], [])
    assert "Daily 2" in said(await world.press(world.bob, post, "Play"))


async def test_the_morning_post_outlives_errors(world, monkeypatch):
    await world.say(world.admin, f"!settings daily <#{world.channel.id}>")
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.service.daily, "morning_post", None)
        world.expected_faults = 1
        await world.env.advance_time(DAY)
    world.env.inject_error("POST", "/channels/*/messages", status=500)
    await world.env.advance_time(900)
    assert morning_posts(world) == []
    await world.env.advance_time(1800)
    assert morning_posts(world) == ["📅 Daily 2"]
