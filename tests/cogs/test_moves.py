import pytest

from tests.harness import World, labels, ladder_after, said


@pytest.fixture
async def world(world):
    await world.say(world.ann, "!morph cold warm")
    return world


async def test_every_way_in_builds_the_same_ladder(world):
    (board,) = world.posts()
    assert (await world.send(world.ann, "cord")).content == "✅ co**R**d · step 1 · target WARM"
    await world.say(world.bob, "!move card")
    assert not (await world.slash(world.cat, "move", word="cart")).ephemeral
    await world.say(world.bob, f"<@{world.bot.user.id}> move wart")
    await world.say(world.bob, f"<@{world.bot.user.id}> ward")
    win = await world.submit(world.ann, board, "warm")
    assert said(win).startswith("✅ warM · step 6")
    assert "🎉 Solved in 6 steps, 2 over par" in said(win)
    assert "COLD → CORD → CARD → CART → WART → WARD → WARM" in said(win)
    assert ladder_after("Shortest", win) == ["cold", "cord", "card", "ward", "warm"]
    assert (world.game()["status"], labels(win)) == ("won", ["Play again"])


async def test_a_move_costs_one_request_and_no_picture(world):
    before = len(world.env.http_requests)
    answer = await world.play(world.bob, "cord")
    assert len(world.env.http_requests) == before + 1
    assert not answer.attachments


async def test_three_players_at_once_make_one_rung(world):
    words = zip((world.ann, world.bob, world.cat), ("cord", "cord", "bold"), strict=True)
    messages = [world.env.backend.create_message(world.channel.id, who.id, word) for who, word in words]
    await world.env.settle()
    assert world.game()["ladder"] == ["cold", "cord"]
    assert [world.reactions(message) for message in messages] == [[], ["🐌"], ["🐌"]]


async def test_after_ten_seconds_a_late_word_is_just_a_miss(world):
    await world.play(world.ann, "cord")
    await world.env.advance_time(11)
    await world.send(world.bob, "bold")
    assert world.reactions() == ["❌"]


async def test_edits_deletions_and_repeated_events_change_nothing(world):
    await world.play(world.ann, "cord")
    first = world.sent
    await world.play(world.bob, "cold")
    world.env.backend.announce_message_create(world.env.backend.get_message(world.channel.id, first.id))
    await world.env.settle()
    await world.ann.edit(first, "bold")
    await world.bob.delete(world.sent)
    assert world.game()["ladder"] == ["cold", "cord", "cold"]
    assert len(world.posts()) == 3


async def test_words_as_people_type_them(world):
    for typed in ["Cord", "cord.", "CORD!", "**cord**", "`cord`", " “cord” ", "!Move Cord?"]:
        assert (await world.say(world.ann, typed)).startswith("✅ coRd")
        await world.play(world.ann, "cold")
    assert "Given up" in await world.say(world.ann, "!Giveup")


async def test_chat_costs_no_request(world):
    before = len(world.env.http_requests)
    for chat in ["nice", "try cord maybe", "!play music", "!!!", "!cord", ".cord", ":cord:", "c0ld", "cords", "cold"]:
        await world.bob.send(world.channel, chat)
    await world.server.add_member(world.env.create_user("robot", bot=True)).send(world.channel, "cord")
    await world.server.create_webhook(world.channel).send("cord")
    assert len(world.env.http_requests) == before


@pytest.mark.parametrize(
    ("start", "word"),
    [
        *[("edit", "exit"), ("step", "stop"), ("hunt", "hint"), ("held", "help"), ("more", "move"), ("suit", "quit")],
        *[("cake", "fake"), ("care", "bare"), ("mile", "mill"), ("male", "mall"), ("clog", "blog"), ("bats", "cats")],
        ("prey", "grey"),
    ],
)
async def test_plain_words_and_command_names_are_moves(world, start, word):
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, f"!morph {start} warm")
    await world.play(world.bob, word)
    assert world.game()["ladder"] == [start, word]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("xyzzy", "not of length 4"),
        ("xxld", "not exactly 1 letter"),
        ("xold", "not in the dictionary"),
        ("1", "not a word"),
    ],
)
async def test_the_first_broken_rule_is_the_reason_and_only_the_caller_sees_it(world, word, reason):
    refusal = await world.slash(world.bob, "move", word=word)
    assert refusal.ephemeral
    assert said(refusal).startswith("❌")
    assert reason in said(refusal)


async def test_an_idle_game_does_not_heckle_but_still_plays(world):
    await world.env.advance_time(30 * 60)
    for word in ("xold", "card"):
        assert await world.send(world.bob, word) is None
        assert world.reactions() == []
    await world.say(world.bob, "!board")
    assert (await world.say(world.bob, "xold")).startswith("❌")
    await world.env.advance_time(30 * 60)
    await world.play(world.bob, "cord")


async def test_refusals_are_throttled_and_moves_are_not(world):
    answers = [await world.say(world.bob, "xold") for _ in range(12)]
    assert list(map(bool, answers)) == [True] * 10 + [False] * 2
    assert await world.say(world.cat, "xold")
    await world.play(world.bob, "cord cold " * 8)


async def test_the_board_says_who_played_each_word(world):
    await world.play(world.bob, "cord")
    await world.play(world.cat, "card")
    await world.restart()
    board = await world.say(world.ann, "!board")
    assert board == f"🪜 COLD → WARM · par 4\n0 COLD\n1 CORD <@{world.bob.id}>\n2 CARD <@{world.cat.id}>"


async def test_nobody_is_pinged_and_text_stays_text(world):
    await world.play(world.bob, "cord")
    hostile = f"@everyone <@{world.cat.id}> [a](https://b.c)"
    for command in ("board", f"move {hostile}", f"check {hostile}", f"dictionary info {hostile}", "stats", "giveup"):
        answer = await world.send(world.ann, f"!{command}")
        raw = world.env.backend.get_message(world.channel.id, answer.id)
        assert not any((raw.ping_user_ids, raw.ping_role_ids, raw.mention_everyone))
        assert not any(live in answer.content for live in ("@everyone", f"<@{world.cat.id}>", "https://", "[a]"))


async def test_undo_is_for_your_own_move_unless_you_are_in_charge(world):
    assert "no move" in await world.say(world.bob, "!undo")
    await world.play(world.bob, "cord card")
    await world.play(world.cat, "cart")
    assert "Only the game's starter" in await world.say(world.bob, "!undo")
    assert "Back to CARD" in await world.say(world.cat, "!undo")
    assert "not an earlier word" in await world.say(world.ann, "!undo cart")
    assert "Back to COLD" in await world.say(world.ann, "!undo Cold")
    assert world.game()["ladder"] == ["cold"]
    assert [move["undone"] for move in world.game()["ladders"][0]["moves"]] == [1, 1, 1]


async def test_hints_reveal_more_and_show_in_the_result(world):
    assert await world.say(world.bob, "!hint") == "💡 4 steps to go. Change letter 3: CO_D"
    await world.restart()
    clue = await world.say(world.bob, "!hint")
    assert "twisted fibers" in clue
    assert "cord" not in clue.lower()
    assert await world.say(world.bob, "!hint") == await world.say(world.bob, "!hint") == "💡 Play CORD."
    assert "at par, 3 hints" in said(await world.play(world.bob, "cord card ward warm"))


async def test_a_hint_follows_everyday_words_and_says_when_rare_ones_are_quicker(world):
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!morph head tail")
    steps, quicker = (int(word) for word in (await world.say(world.ann, "!hint")).split() if word.isdigit())
    assert steps > quicker == world.game()["par"]


async def test_buttons_outlive_a_restart_but_not_their_game(world):
    (board,) = world.posts()
    await world.restart()
    assert said(await world.submit(world.bob, board, "cord")).startswith("✅")
    assert "Back to COLD" in said(await world.press(world.bob, board, "Undo"))
    await world.press(world.ann, await world.press(world.ann, board, "Give up"), "Play again")
    for label in labels(board):
        assert said(await world.press(world.ann, board, label)) == "❌ That game is over."
    assert world.game()["status"] == "active"


async def test_check_define_and_solve(world):
    assert await world.say(world.bob, "!check Cord") == "✅ CORD is accepted here."
    assert "rare" in await world.say(world.bob, "!check wold")
    assert await world.say(world.bob, "!check xold") == "❌ xold is not in the dictionary."
    assert await world.say(world.bob, "!define went") == "📖 went (from go): change location"
    assert "no definition" in await world.say(world.bob, "!define xold")
    assert "||HEAD → HEAL → " in await world.say(world.bob, "!solve head, tail")
    assert "no ladder" in said(await world.slash(world.bob, "solve", start="cold", end="envy"))
    assert "It goes: check" in await world.say(world.bob, "!check")


async def test_without_message_content_mentions_and_slash_commands_play(tmp_path_factory):
    world = await World.start(tmp_path_factory.mktemp("quiet"), "message_content = false")
    try:
        assert "Press Move" in said(await world.slash(world.ann, "morph", start="cold", end="warm"))
        assert await world.send(world.ann, "cord") is None
        assert (await world.say(world.ann, f"<@{world.bot.user.id}> move cord")).startswith("✅")
        assert "intent is off" in said(await world.slash(world.ann, "doctor"))
    finally:
        await world.stop()
