"""These tests cover the leaderboards."""

import re
import sqlite3
from contextlib import closing

from bot.api import Dictionary
from tests.harness import DAY, daily_ladders, labels, said


def names(board):
    return re.findall(r"(\w+) · (?:🔥 )?\d+ (?:point|day)", said(board))


def row_of(name, board):
    return next(line for line in said(board).splitlines() if f"{name} ·" in line)


async def explore(world, who, start, words):
    await world.say(who, f"!endless {start}")
    for word in words.split():
        await world.say(who, word)
    await world.say(who, "!giveup")


async def crowd(world, count):
    """Return regulars who are all ahead of Ann. The best comes first."""
    await explore(world, world.ann, "cold", "cord")
    regulars = [world.member(f"regular{number}") for number in range(count)]
    await world.env.settle()
    with closing(sqlite3.connect(world.config.database)) as db, db:
        db.executemany(
            "INSERT INTO scores (server_id, period, mode, player_id, points, games, wins, solved, over_par)"
            " VALUES (?, '2026-01', 'channel', ?, ?, 1, 0, 0, 0)",
            [(world.server.id, regular.id, 900 - number) for number, regular in enumerate(regulars)],
        )
    return regulars


async def test_it_opens_on_this_month_so_a_newcomer_can_lead(world):
    await explore(world, world.ann, "cold", "cord card care")
    await world.jump_to(2026, 2, 1, 12)
    assert names(await world.send(world.bob, "!leaderboard")) == []
    await explore(world, world.bob, "cold", "bold")
    board = await world.slash(world.bob, "leaderboard")
    assert names(board) == ["bob"]
    await world.restart()
    assert names(await world.press(world.bob, board, "All time")) == ["ann", "bob"]
    assert names(await world.send(world.bob, "!leaderboard all")) == ["ann", "bob"]


async def test_each_mode_has_a_board(world):
    await explore(world, world.ann, "cold", "bold")
    for command, who in (("!bridge", world.bob), ("!morph", world.cat), ("!climb", world.admin)):
        await world.say(world.ann, command)
        game = world.game()
        await world.play(who, game.get("route", Dictionary.bundled().solve(game["start"], game["end"]).ladder)[1])
        await world.say(world.ann, "!giveup")
    await world.slash(world.bob, "daily", words=daily_ladders(1)[0])
    expected = {"endless": "ann", "bridge": "bob", "channel": "cat", "climb": "admin", "daily": "bob"}
    for mode, name in expected.items():
        assert names(await world.slash(world.ann, "leaderboard", mode=mode)) == [name]
    assert names(await world.send(world.ann, "!leaderboard race")) == []
    for typed in ("climb week", "all CLIMB", "mode:climb period:month"):
        assert names(await world.send(world.ann, f"!leaderboard {typed}")) == ["admin"]
    assert "4 points" in row_of("bob", await world.send(world.ann, "!leaderboard"))


async def test_a_board_can_be_asked_for_by_the_name_of_its_command(world):
    words = await world.deal()
    await world.play(world.bob, words[1])
    assert names(await world.send(world.ann, "!leaderboard morph")) == ["bob"]


async def test_the_streak_board_ranks_the_streaks_that_are_alive(world):
    await world.slash(world.cat, "daily", words=daily_ladders(1)[0])
    for number, players in ((2, []), (3, [world.bob]), (4, [world.ann, world.bob])):
        await world.restart(after=DAY)
        for who in players:
            await world.slash(who, "daily", words=daily_ladders(number)[0])
    board = await world.send(world.ann, "!leaderboard streak")
    assert names(board) == ["bob", "ann"]
    assert "2 days" in row_of("bob", board)


async def test_the_askers_own_place_is_always_shown(world):
    await crowd(world, 24)
    board = await world.slash(world.ann, "leaderboard")
    assert names(board) == [*(f"regular{number}" for number in range(10)), "ann"]
    assert "25" in row_of("ann", board)
    for _page in range(2):
        board = await world.press(world.ann, board, "Next")
    assert names(board) == ["regular20", "regular21", "regular22", "regular23", "ann"]
    assert "bob" in await world.say(world.bob, "!leaderboard")


async def test_a_member_who_has_left_is_not_listed_and_holds_no_place(world):
    regulars = await crowd(world, 12)
    assert names(await world.send(world.ann, "!leaderboard"))[0] == "regular0"
    for regular in regulars[:3]:
        world.server.remove_member(regular)
    await world.env.settle()
    board = await world.send(world.ann, "!leaderboard")
    assert names(board) == [*(f"regular{number}" for number in range(3, 12)), "ann"]
    assert "10" in row_of("ann", board)
    assert "Next" not in labels(board)


async def test_places_run_on_from_page_to_page_after_many_have_left(world):
    regulars = await crowd(world, 75)
    for regular in regulars[:4]:
        world.server.remove_member(regular)
    await world.env.settle()
    board, listed = await world.slash(world.bob, "leaderboard"), []
    for _page in range(7):
        listed += names(board)
        board = await world.press(world.bob, board, "Next")
    assert listed + names(board) == [*(f"regular{number}" for number in range(4, 75)), "ann"]


async def test_a_member_who_comes_back_has_their_place_again(world):
    await explore(world, world.ann, "cold", "cord")
    world.server.remove_member(world.ann)
    await world.env.settle()
    assert names(await world.send(world.bob, "!leaderboard")) == []
    world.server.add_member(world.ann.user)
    await world.env.settle()
    assert names(await world.send(world.bob, "!leaderboard")) == ["ann"]


async def test_a_game_with_chosen_ends_ranks_nobody(world):
    await world.say(world.ann, "!morph cold cord")
    await world.play(world.ann, "cord")
    assert names(await world.send(world.ann, "!leaderboard all")) == []


async def test_an_unknown_board_is_refused_with_the_known_ones(world):
    for typed in ("yesterday", "week month", "climb bridge", "period:never"):
        refusal = await world.say(world.ann, f"!leaderboard {typed}")
        assert refusal.startswith("❌")
        assert all(name in refusal for name in ("month", "streak", "climb"))
