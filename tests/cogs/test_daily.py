import pytest

from bot import bundled
from bot.game import dailies
from tests.harness import DAY, FIVE_WORDS, daily_ladders, described, labels, said


async def solve(world, who, number, /, **options):
    return await world.slash(who, "daily", words=daily_ladders(number)[0], **options)


def morning_posts(world):
    return [said(post).partition(" · ")[0] for post in world.posts() if said(post).startswith("📅")]


def has(message, *facts):
    return all(fact in said(message) for fact in facts)


async def test_by_prefix_there_is_a_button_and_the_play_is_private(world):
    start, *words = daily_ladders(1)[0].split()
    invitation = await world.send(world.ann, f"!daily {words[0]}")
    assert words[0] not in said(invitation).lower()
    assert world.stored()["games"] == []
    board = await world.press(world.ann, invitation, "Play")
    await world.restart()
    for word in words:
        answer = await world.submit(world.ann, board, word)
        assert answer.id == board.id
        assert answer.ephemeral
        assert len(answer.attachments) == 1
    assert has(answer, "🎉", "+3 points")
    assert world.game()["channel_id"] is None
    assert world.game()["ladder"] == [start, *words]
    card = await world.press(world.ann, answer, "Share")
    assert not card.ephemeral
    assert has(card, "ann", "Daily 1", "4 steps", "at par", "🔥 1")
    assert not any(word in said(card).lower() for word in (start, *words))


async def test_a_servers_lists_and_exceptions_do_not_touch_it(world):
    start, second, *_ = daily_ladders(1)[0].split()
    await world.load(FIVE_WORDS)
    await world.say(world.admin, f"!dictionary block {second}")
    await world.say(world.admin, f"!dictionary allow x{start[1:]}")
    refusal = await world.slash(world.ann, "daily", words=f"x{start[1:]}")
    assert "not in the dictionary" in said(refusal)
    assert "It's a word" not in labels(refusal)
    assert "🎉" in said(await solve(world, world.ann, 1))


async def test_the_first_finish_is_the_score_and_the_hunt_is_shared(world):
    first, second, *_ = every = daily_ladders(1)
    await world.slash(world.ann, "daily", words=f"{first.split()[1]} {first}")
    assert f"{len(every)} shortest ladders in common words, and players here have found 1" in said(
        await solve(world, world.ann, 1)
    )
    assert "found already" in said(await solve(world, world.bob, 1))
    status = await world.slash(world.ann, "daily")
    assert has(status, "6 steps", "2 over par")
    again = await world.submit(world.ann, await world.press(world.ann, status, "Find another"), second)
    assert f"{len(every)} shortest ladders in common words, and players here have found 2" in said(again)
    rare = next(ladder for ladder in daily_ladders(1, everyday=False) if ladder not in every)
    assert "1 ladder with rare words (||HALM, HADE||)" in said(await world.slash(world.bob, "daily", words=rare))
    assert "Daily ladders · 1 point · 1 game · 1 win" in await world.say(world.ann, "!stats")
    assert world.points(world.bob) == 3


async def test_the_card_the_score_and_the_stats_agree_on_what_a_hint_costs(world):
    board = await world.slash(world.ann, "daily")
    assert has(board, "hint counts as a step", "Par is")
    await world.press(world.ann, board, "Hint")
    finish = await solve(world, world.ann, 1)
    assert has(finish, "4 steps", "1 hint", "1 over par", "+2 points")
    assert has(await world.press(world.ann, finish, "Share"), "1 hint", "1 over par")
    assert has(await world.send(world.ann, "!stats"), "2 points", "1 more step than par")


async def test_a_ladder_is_its_owners_alone(world):
    await world.slash(world.ann, "daily", words=daily_ladders(1)[0].split()[1])
    pointer = await world.send(world.ann, "!board")
    before = world.stored()
    refusal = await world.press(world.bob, pointer, "Play")
    assert said(refusal).startswith("❌")
    assert not refusal.attachments
    assert world.stored() == before
    assert world.game()["ladder"][1].upper() in described(await world.press(world.ann, pointer, "Play"))


async def test_earlier_numbers_play_without_a_streak_and_later_ones_do_not(world):
    await world.jump_to(2026, 1, 3)
    finish = await solve(world, world.ann, 2, number=2)
    assert "🎉" in said(finish)
    assert "🔥" not in said(finish)
    for number in (0, 4):
        assert "numbers 1 to 3" in said(await world.slash(world.ann, "daily", number=number))


async def test_a_ladder_begun_at_2359_is_finished_at_0001(world):
    await world.jump_to(2026, 1, 1, 23, 59)
    _, first, rest = daily_ladders(1)[0].split(maxsplit=2)
    board = await world.slash(world.ann, "daily", words=first)
    await world.slash(world.bob, "daily", words=first)
    await world.env.advance_time(120)
    assert "Daily 2" in said(await world.slash(world.cat, "daily"))
    assert has(await world.submit(world.ann, board, rest), "Daily 1", "at par", "🔥 1")
    assert has(await world.slash(world.bob, "daily", words=rest), "Daily 1", "at par", "🔥 1")
    assert "🔥 2" in said(await solve(world, world.ann, 2))


@pytest.mark.parametrize(
    ("evening", "hours", "numbers"),
    [((2026, 3, 28, 22, 59), 23, (88, 89)), ((2026, 10, 24, 21, 59), 25, (298, 299))],
    ids=["spring", "autumn"],
)
async def test_the_day_turns_at_local_midnight_when_the_clocks_change(world, evening, hours, numbers):
    await world.jump_to(*evening)
    await world.say(world.admin, "!settings timezone berlin")
    await world.say(world.admin, f"!settings daily <#{world.channel.id}>")
    first, second = (f"📅 Daily {number}" for number in numbers)
    for seconds, expected in ((59, []), (2, [first])):
        await world.env.advance_time(seconds)
        assert morning_posts(world) == expected
    await world.restart(after=hours * 3600 - 60)
    for seconds, expected in ((58, [first]), (2, [first, second])):
        await world.env.advance_time(seconds)
        assert morning_posts(world) == expected
    assert said(await world.slash(world.ann, "daily")).startswith(second)


async def test_the_morning_post_comes_once_even_if_the_bot_was_down(world):
    role = world.server.create_role("puzzlers", mentionable=True)
    await world.slash(world.admin, "settings daily", channel=world.channel, role=role)
    await solve(world, world.ann, 1)
    await world.restart(after=DAY + 5000)
    await world.restart()
    await world.env.advance_time(1800)
    (post,) = world.posts()
    assert "ann · 4 steps" in said(post)
    assert any(ladder.upper().replace(" ", " → ") in said(post) for ladder in daily_ladders(1))
    raw = world.env.backend.get_message(world.channel.id, post.id)
    assert list(raw.ping_role_ids) == [role.id]
    assert list(raw.ping_user_ids) == []
    assert "Daily 2" in said(await world.press(world.bob, post, "Play"))


async def test_the_morning_post_outlives_errors(world, monkeypatch):
    await world.jump_to(2026, 1, 1, 23, 59)
    await world.say(world.admin, f"!settings daily <#{world.channel.id}>")
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.service.daily_results, "morning_post", None)
        world.expected_faults = 1
        await world.env.advance_time(60)
    world.env.inject_error("POST", "/channels/*/messages", status=500)
    await world.env.advance_time(15)
    assert morning_posts(world) == []
    await world.env.advance_time(1800)
    assert morning_posts(world) == ["📅 Daily 2"]


async def test_a_daily_says_that_it_is_in_english_where_the_channel_is_not(world):
    assert "English" not in said(await world.slash(world.ann, "daily"))
    await world.say(world.admin, "!settings language de")
    assert "Englisch" in said(await world.slash(world.bob, "daily", game="climb"))


async def test_a_daily_whose_par_needs_an_unfamiliar_word_says_so(world):
    def needs_one(number):
        return all(any(not bundled.age(word) for word in ladder.split()) for ladder in daily_ladders(number))

    await world.slash(world.admin, "settings daily", channel=world.channel)
    assert "few people know" not in said(await world.slash(world.ann, "daily"))
    await world.restart(after=DAY * (next(filter(needs_one, range(1, 365))) - 1))
    assert "few people know" in said(await world.slash(world.ann, "daily"))
    assert "few people know" in said(world.posts()[-1])


@pytest.mark.parametrize(("day", "number"), [((2026, 12, 28), 362), ((2027, 1, 2), 367)])
async def test_a_written_daily_shows_its_caption_its_theme_and_any_other_rule(world, day, number):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await world.jump_to(*day, 12)
    deal = dailies.ladder(number)
    assert deal.details.caption in said(world.posts()[-1])
    board = said(await world.slash(world.ann, "daily"))
    assert deal.details.caption in board
    assert deal.details.week_theme in board
    assert ("different" in board) == (number == 367)
    assert "+3" in said(await world.solve_daily(world.ann))


async def test_a_saturdays_rule_is_given_once_before_the_first_move_and_once_after(world):
    await world.jump_to(2027, 1, 2, 9)
    for board in (await world.slash(world.ann, "daily"), await world.slash(world.ann, "move", word="long")):
        assert "Today's rule is different" in said(board)
        assert said(board).count("Change, add or drop one letter") == 1


async def test_each_of_several_answers_to_the_daily_climb_is_confirmed(world):
    board = await world.slash(world.ann, "daily", game="climb", words="mane line")
    assert "MANE is rung 1. LINE is rung 4." in said(board)
