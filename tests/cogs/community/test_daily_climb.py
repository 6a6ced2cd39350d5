import hashlib
import re
from importlib.resources import files
from itertools import combinations

import pytest

from bot import bundled
from bot.words.moves import CLASSIC
from tests.harness import DAY, answer_to, labels, said

START, *RUNGS, END = bundled.daily_climb(1)
WRONG = ["zoom", "jump", "fish"]


async def answer(world, who, words):
    return await world.slash(who, "daily", game="climb", words=words)


def test_the_published_table_never_changes_and_keeps_its_rules():
    published = files("data").joinpath("daily-climb.txt").read_bytes().splitlines()[:1461]
    assert (
        hashlib.sha256(b"\n".join(published)).hexdigest()
        == "0f8d2329c8e3207d9b56a2cc574fd601b8f00159e9af781f09aee67556525894"
    )
    routes, last_dealt = [bundled.daily_climb(number) for number in range(1, 1462)], {}
    for number, route in enumerate(routes):
        assert (len(route), len(route[0]) in (4, 5), (route[0], route[-1]) in bundled.pairs()) == (7, True, True)
        assert [(i, j) for i, j in combinations(range(7), 2) if CLASSIC.edit(route[i], route[j])] == [
            (i, i + 1) for i in range(6)
        ]
        pair = frozenset(route[::6])
        assert number - last_dealt.get(pair, -999) > 365
        last_dealt[pair] = number
    words = {word for route in routes for word in route}
    assert [word for word in words if not bundled.clue(word) or bundled.age(word) > 12] == []
    assert words.isdisjoint(bundled.not_for_children("en"))


async def test_its_clues_are_shuffled_and_its_ends_come_last(world):
    board = await world.slash(world.ann, "daily", game="climb")
    places = [said(board).index(bundled.clue(word)) for word in RUNGS]
    assert (board.ephemeral, places == sorted(places)) == (True, False)
    for word in RUNGS[::-1]:
        shown = said(board) + board.attachments[0].description
        assert (START.upper() in shown, END.upper() in shown) == (False, False)
        board = answer_to(await world.ann.submit_modal(await world.ann.click(board, label="Answer"), {"word": word}))
    assert all(fact in said(board) for fact in (f"{START.upper()} and {END.upper()}", "+3 points", "1-day streak"))
    assert (world.game()["mode"], world.game()["route"]) == ("daily_climb", [START, *RUNGS, END])
    assert world.posts() == []


@pytest.mark.parametrize(
    ("hints", "wrong", "points"), [(0, 0, 3), (1, 0, 2), (1, 1, 2), (0, 2, 2), (0, 3, 1), (2, 1, 1)]
)
async def test_hints_and_wrong_answers_cost_points(world, hints, wrong, points):
    board = await world.slash(world.ann, "daily", game="climb")
    for _hint in range(hints):
        await world.press(world.ann, board, "Hint")
    for word in (*WRONG[:wrong], *WRONG[:wrong], "xxxx", "zebra", START):  # a repeat, a slip and an end are free
        assert said(await answer(world, world.ann, word))[0] == "❌"
    await world.restart()
    await answer(world, world.ann, " ".join(RUNGS))
    assert world.points(world.ann) == points
    await answer(world, world.ann, " ".join(RUNGS))
    assert world.points(world.ann) == points


async def test_a_guess_typed_in_a_direct_message_counts_too(world):
    for text in ("!daily climb", "zoom", *RUNGS):
        await world.ann.user.send_dm(text)
    (server,) = world.stored()["servers"]
    assert [(row["undos"], row["solved"]) for row in server["daily_results"]] == [(1, 1)]


async def test_the_morning_post_ranks_by_points_and_then_time_and_spoils_nothing(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    for who in (world.ann, world.bob, world.cat):
        await world.slash(who, "daily", game="climb")
    await answer(world, world.cat, "zoom")
    for who in (world.cat, world.bob, world.ann):
        await world.env.advance_time(30)
        await answer(world, who, " ".join(RUNGS))
    await world.restart(after=DAY)
    (post,) = world.posts()
    assert re.findall(r"(ann|bob|cat) · (\d:\d\d)", said(post)) == [("bob", "1:00"), ("ann", "1:30"), ("cat", "0:30")]
    assert not any(word.upper() in said(post) for word in bundled.daily_climb(2))
    assert bundled.clue(bundled.daily_climb(2)[1]) in said(await world.press(world.ann, post, "Daily climb"))


async def test_either_daily_keeps_the_streak_and_both_count_one_day(world):
    await answer(world, world.ann, " ".join(RUNGS))
    assert "1-day streak" in said(await world.solve_daily(world.ann))
    await world.restart(after=DAY)
    assert "2-day streak" in said(await answer(world, world.ann, " ".join(bundled.daily_climb(2)[1:-1])))


async def test_its_card_holds_no_word_and_leads_to_the_same_puzzle(world):
    finish = await answer(world, world.ann, " ".join(RUNGS))
    assert labels(finish) == ["Share", "Daily"]
    await world.press(world.ann, finish, "Share")
    (card,) = world.posts()
    assert ("⭐⭐⭐" in said(card), re.findall("[A-Z]{4}", said(card))) == (True, [])
    assert bundled.clue(RUNGS[0]) in said(await world.press(world.bob, card, "Play"))
