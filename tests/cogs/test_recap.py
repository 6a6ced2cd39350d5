"""These tests cover the morning post about yesterday's daily, and the route map."""

import io
import re
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from bot import bundled
from tests.harness import DAY, daily_ladders, labels, said

ROUTES = daily_ladders(1, everyday=False)


@pytest.fixture(autouse=True)
async def _morning_posts(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)


async def next_morning(world):
    before = max((post.id for post in world.posts()), default=0)
    await world.restart(after=DAY)
    (post,) = world.posts(after=before)
    return post


async def finish(world, who, words):
    finished = await world.slash(who, "daily", words=words)
    assert "🎉" in said(finished)
    return finished


def with_detours(route, count):
    start, first, *_ = route.split()
    return " ".join([start, first] * count + [route])


def unveiled(message):
    """Return the words that can be read without opening a spoiler."""
    alt_texts = [attachment.description for attachment in message.attachments]
    return set(re.findall(r"[A-Z]{4}", re.sub(r"\|\|.*?\|\|", "", " ".join([said(message), *alt_texts]))))


def named(post, *names):
    return sorted((name for name in names if f"{name} " in said(post)), key=said(post).index)


def add_finishers(world, count):
    """Write finishers straight into the file, as thousands of games would take minutes to play."""
    rows = [
        (world.server.id, 10**18 + n, with_detours(ROUTES[n % len(ROUTES)], n % 7 // 3 * (n % 40)), 1 + n % 3, n)
        for n in range(count)
    ]
    with closing(sqlite3.connect(world.config.database)) as db, db:
        db.executemany(
            "INSERT INTO daily_results (server_id, player_id, ladder, hints, finished_at, number, on_time)"
            " VALUES (?, ?, ?, ?, ?, 1, 1)",
            rows,
        )


@pytest.mark.parametrize("finishers", [5, 2000])
async def test_the_recap_fits_discord_and_spoils_nothing(world, finishers):
    finished = await finish(world, world.ann, ROUTES[0])
    add_finishers(world, finishers - 1)
    post = await next_morning(world)
    assert f"{finishers:,} player" in said(post)
    assert "ann" in said(post)
    assert len(post.content) < 1000
    (route_map,) = post.attachments
    assert route_map.is_spoiler()
    assert 0 < len(route_map.description) <= 1024
    assert max(Image.open(io.BytesIO(world.download(route_map))).size) <= 2000
    today = bundled.dailies()[1]
    assert unveiled(post) == {today.start.upper(), today.end.upper()}
    assert world.env.backend.get_message(world.channel.id, post.id).ping_user_ids in ([], ())
    own_map = await world.press(world.ann, finished, "Route map")
    assert f"{finishers:,} player" in said(own_map)
    assert len(own_map.attachments) == 1


async def test_the_spread_counts_every_finisher_and_a_hint_as_a_step(world):
    dan, eve = world.member("dan"), world.member("eve")
    await world.env.settle()
    await world.slash(dan, "daily")
    await world.slash(dan, "hint")
    for who, detours in ((world.ann, 0), (world.bob, 0), (world.cat, 1), (dan, 0), (eve, 3)):
        await finish(world, who, with_detours(ROUTES[0], detours))
    post = await next_morning(world)
    rows = re.findall(r"[🟩🟨]+ (\d+) · (\w+)", said(post))
    assert rows == [("2", "at"), ("1", "1"), ("1", "2"), ("1", "3")]
    assert named(post, "ann", "bob", "cat", "dan", "eve") == ["ann", "bob", "dan"]


async def test_ties_go_to_fewer_undos_and_then_the_rarer_route(world):
    await world.slash(world.ann, "daily", words=ROUTES[2].split()[1])
    await world.slash(world.ann, "undo")
    await finish(world, world.ann, ROUTES[2])
    for who, route in ((world.bob, 0), (world.admin, 0), (world.cat, 1)):
        await finish(world, who, ROUTES[route])
        await world.env.advance_time(1)
    assert named(await next_morning(world), "ann", "bob", "cat", "admin") == ["cat", "bob", "admin"]


async def test_the_servers_streak_is_kept_by_anyone_and_broken_by_nobody(world):
    await finish(world, world.ann, ROUTES[0])
    await next_morning(world)
    await finish(world, world.bob, daily_ladders(2)[0])
    assert "2 days" in next(line for line in said(await next_morning(world)).splitlines() if "🔥" in line)
    quiet = await next_morning(world)
    assert "🔥" not in said(quiet)
    assert quiet.attachments == []


async def test_those_who_have_finished_see_todays_map_and_the_hunts_finds(world):
    await finish(world, world.bob, ROUTES[1])
    finished = await finish(world, world.ann, ROUTES[0])
    await world.restart()
    routes = await world.press(world.ann, finished, "Route map")
    assert routes.ephemeral
    assert [route.upper().replace(" ", " → ") in said(routes) for route in ROUTES[:3]] == [True, True, False]
    assert "Route map" not in labels(await world.slash(world.cat, "daily"))
    assert world.posts() == []


async def test_a_daily_can_be_given_up_for_good(world):
    board = await world.slash(world.ann, "daily")
    question = await world.press(world.ann, board, "Give up")
    ending = await world.press(world.ann, question, *labels(question))
    assert ending.ephemeral
    assert any(route.upper().replace(" ", " → ") in said(ending) for route in ROUTES)
    assert "🎉" not in said(await world.slash(world.ann, "daily", words=ROUTES[0]))
    assert world.points(world.ann) == 0
    post = await next_morning(world)
    assert named(post, "ann") == []
    assert post.attachments == []
    await finish(world, world.ann, daily_ladders(2)[0])


async def test_share_posts_once(world):
    finished = await finish(world, world.ann, ROUTES[0])
    status = await world.slash(world.ann, "daily")
    await world.press(world.ann, finished, "Share")
    await world.restart()
    assert said(await world.press(world.ann, status, "Share")).startswith("❌")
    (card,) = world.posts()
    assert unveiled(card) == set()


async def test_copying_yesterdays_answer_scores_nothing(world):
    await world.slash(world.ann, "daily")
    await next_morning(world)
    assert "🎉" in said(await world.slash(world.ann, "daily", number=1, words=ROUTES[0]))
    assert world.points(world.ann) == 0


async def test_a_forgotten_finisher_is_not_named(world):
    for who in (world.ann, world.bob):
        await finish(world, who, ROUTES[0])
    await world.slash(world.ann, "forgetme", confirm=True)
    assert named(await next_morning(world), "ann", "bob") == ["bob"]


async def test_without_pictures_the_recap_is_still_posted(world):
    channel = world.channel_without("attach_files")
    await world.slash(world.admin, "settings daily", channel=channel)
    await finish(world, world.ann, ROUTES[0])
    await finish(world, world.bob, ROUTES[1])
    await world.restart(after=DAY)
    (post,) = world.posts(channel)
    assert named(post, "ann", "Attach Files") == ["ann", "Attach Files"]


async def test_one_route_is_not_drawn_as_a_map(world):
    finished = await finish(world, world.ann, ROUTES[0])
    assert (await world.press(world.ann, finished, "Route map")).attachments == []
    assert (await next_morning(world)).attachments == []
