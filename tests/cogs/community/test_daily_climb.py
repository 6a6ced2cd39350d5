import hashlib
import re
from importlib.resources import files
from itertools import combinations

import pytest

from bot import bundled, daily_clues
from bot.words.moves import CLASSIC
from tests.harness import DAY, answer_to, labels, said

START, *RUNGS, END = bundled.daily_climb(1)
ANSWERS = [*RUNGS, START, END]
CLUES = daily_clues.rung_clues(1)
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
        assert len(route) == 7
        assert len(route[0]) in (4, 5)
        assert (route[0], route[-1]) in bundled.pairs()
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
    board, finale = await world.slash(world.ann, "daily", game="climb"), daily_clues.finale(START, END)
    places = [said(board).index(clue) for clue in CLUES]
    assert board.ephemeral
    assert places != sorted(places)
    for word in RUNGS[::-1]:
        assert finale not in said(board)
        board = answer_to(await world.ann.submit_modal(await world.ann.click(board, label="Answer"), {"word": word}))
        assert re.search(f"{START}|{END}".upper(), said(board) + board.attachments[0].description) is None
    assert finale in said(board)
    assert "one of the two ends" in said(await answer(world, world.ann, END))
    board = await answer(world, world.ann, START)
    assert all(fact in said(board) for fact in (f"{START.upper()} and {END.upper()}", "+3 points", "1-day streak"))
    assert world.game()["route"] == [START, *RUNGS, END]
    assert world.posts() == []


async def test_the_form_shows_the_clues_and_then_the_finale(world):
    board = await world.slash(world.ann, "daily", game="climb")
    note = (await world.ann.click(board, label="Answer")).modal["components"][0]["content"].replace("\\", "")
    assert all(clue in note for clue in CLUES)
    board = await answer(world, world.ann, " ".join(RUNGS))
    assert daily_clues.finale(START, END) in str((await world.ann.click(board, label="Answer")).modal)


async def test_before_the_finale_an_end_is_answered_like_any_other_wrong_word(world):
    for who, word in ((world.ann, START), (world.bob, "zoom")):
        assert said(await answer(world, who, word)).startswith(f"❌ {word.upper()} is not the answer to any")
        await answer(world, who, " ".join(ANSWERS))
        assert world.points(who) == 2


async def test_the_first_hint_is_the_plain_clue_and_later_ones_give_letters(world):
    board = await world.slash(world.ann, "daily", game="climb")
    first, second = [said(await world.press(world.ann, board, "Hint")).splitlines()[0] for _hint in range(2)]
    assert first == f"💡 Rung 1 · _ _ _ _ · {bundled.clue(RUNGS[0])}"
    assert second.count("_") == 3
    await answer(world, world.ann, " ".join(RUNGS))
    assert f"The first word · _ _ _ _ · {bundled.clue(START)}" in said(await world.press(world.ann, board, "Hint"))


async def test_define_does_not_show_the_climbs_clue(world):
    assert CLUES[0] not in await world.say(world.ann, f"!define {RUNGS[0]}")


async def test_its_card_has_a_row_for_each_word(world):
    await world.press(world.ann, await answer(world, world.ann, "zoom"), "Hint")
    await answer(world, world.ann, " ".join(RUNGS))
    await answer(world, world.ann, "jump")
    await world.restart()
    await world.press(world.ann, await answer(world, world.ann, f"{END} {START}"), "Share")
    rows = "🟢🟢🟢🟢\n💡🟩🟩🟩 ❌\n" + 4 * "🟩🟩🟩🟩\n" + "🟢🟢🟢🟢 ❌"
    assert rows in said(world.posts()[-1])


@pytest.mark.parametrize(
    ("hints", "wrong", "points"), [(0, 0, 3), (1, 0, 2), (1, 1, 2), (0, 2, 2), (0, 3, 1), (2, 1, 1)]
)
async def test_hints_and_wrong_answers_cost_points(world, hints, wrong, points):
    board = await world.slash(world.ann, "daily", game="climb")
    for _hint in range(hints):
        await world.press(world.ann, board, "Hint")
    for word in (*WRONG[:wrong], *WRONG[:wrong], "xxxx", "zebra"):  # A repeat and a slip are free.
        assert said(await answer(world, world.ann, word))[0] == "❌"
    await world.restart()
    await answer(world, world.ann, " ".join(ANSWERS))
    assert world.points(world.ann) == points
    await answer(world, world.ann, " ".join(ANSWERS))
    assert world.points(world.ann) == points


async def test_a_guess_typed_in_a_direct_message_counts_too(world):
    for text in ("!daily climb", "zoom", *ANSWERS):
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
        await answer(world, who, " ".join(ANSWERS))
    await world.restart(after=DAY)
    (post,) = world.posts()
    assert re.findall(r"(ann|bob|cat) · (\d:\d\d)", said(post)) == [("bob", "1:00"), ("ann", "1:30"), ("cat", "0:30")]
    assert not any(word.upper() in said(post) for word in bundled.daily_climb(2))
    assert daily_clues.rung_clues(2)[0] in said(await world.press(world.ann, post, "Daily climb"))


async def test_either_daily_keeps_the_streak_and_both_count_one_day(world):
    await answer(world, world.ann, " ".join(ANSWERS))
    assert "1-day streak" in said(await world.solve_daily(world.ann))
    await world.restart(after=DAY)
    assert "2-day streak" in said(
        await answer(world, world.ann, " ".join((*bundled.daily_climb(2)[1:], bundled.daily_climb(2)[0])))
    )


async def test_its_card_holds_no_word_and_leads_to_the_same_puzzle(world):
    finish = await answer(world, world.ann, " ".join(ANSWERS))
    assert labels(finish) == ["Share", "Daily"]
    await world.press(world.ann, finish, "Share")
    (card,) = world.posts()
    assert "⭐⭐⭐" in said(card)
    assert re.findall("[A-Z]{4}", said(card)) == []
    assert CLUES[0] in said(await world.press(world.bob, card, "Play"))


async def test_the_climb_has_no_picture_until_there_is_a_letter_to_draw(world):
    assert not (await world.slash(world.ann, "daily", game="climb")).attachments
    assert (await answer(world, world.ann, RUNGS[0])).attachments
