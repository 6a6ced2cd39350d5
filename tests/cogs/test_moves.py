import re

import pytest

from bot import bundled
from bot.words.graph.index import Graph
from tests.harness import World, described, labels, ladder_after, said


@pytest.fixture
async def world(world):
    await world.say(world.ann, "!morph cold warm")
    return world


async def test_every_way_in_builds_the_same_ladder(world):
    (board,) = world.posts()
    assert (await world.say(world.ann, "cord")).startswith("✅ CORD")
    await world.say(world.bob, "!move card")
    assert not (await world.slash(world.cat, "move", word="cart")).ephemeral
    await world.say(world.bob, f"<@{world.bot.user.id}> move wart")
    await world.say(world.bob, f"<@{world.bot.user.id}> ward")
    win = await world.submit(world.ann, board, "warm")
    assert said(win).startswith("✅ WARM")
    assert all(fact in said(win) for fact in ("🎉", "6 steps", "2 over par"))
    assert "COLD → CORD → CARD → CART → WART → WARD → WARM" in described(win)
    assert ladder_after("Shortest", win) == ["cold", "cord", "word", "worm", "warm"]
    assert world.game()["status"] == "won"
    assert labels(win) == ["Play again"]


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
    for typed in ["Cord", "cord.", "CORD!", "**cord**", "`cord`", " “cord” ", "cord 👍", "!Move Cord?"]:
        assert (await world.say(world.ann, typed)).startswith("✅ CORD")
        await world.play(world.ann, "cold")
    await world.say(world.ann, "!Giveup")
    assert world.game()["status"] == "given_up"


async def test_chat_costs_no_request(world):
    before = len(world.env.http_requests)
    for chat in ["nice", "try cord maybe", "!play music", "!!!", "!cord", ".cord", ":cord:", "c0ld", "cords", "cold"]:
        await world.bob.send(world.channel, chat)
    await world.server.add_member(world.env.create_user("robot", bot=True)).send(world.channel, "cord")
    await world.server.create_webhook(world.channel).send("cord")
    assert len(world.env.http_requests) == before


async def test_chat_does_not_wait_for_the_games_words_to_be_indexed(world, monkeypatch):
    await world.restart()
    indexed, index = [], Graph.__init__
    monkeypatch.setattr(Graph, "__init__", lambda graph, *parts: index(graph, *parts) or indexed.append(graph))
    for chat in ("nice", "hello", "try cord maybe"):
        assert await world.send(world.bob, chat) is None
    assert indexed == []
    await world.play(world.bob, "cord")
    assert len(indexed) == 1


@pytest.mark.parametrize(
    "ladder",
    [
        "edit exit",
        "step stop",
        "hunt hint",
        "held help",
        "unto undo",
        "more move mole mile mill mall male make cake fake fare bare bars bats cats",
        "suit quit",
        "clog blog",
        "prey grey",
    ],
    ids=lambda ladder: ladder.split()[1],
)
async def test_plain_words_and_command_names_are_moves(world, ladder):
    start, _, moves = ladder.partition(" ")
    channel = world.server.create_text_channel("other")
    await world.say(world.ann, f"!morph {start} worm", channel)
    await world.play(world.bob, moves, channel)
    assert world.game()["ladder"] == ladder.split()


async def test_the_first_broken_rule_is_the_reason_and_only_the_caller_sees_it(world):
    for word, reason in {
        "xyzzy": "COLD has 4",
        "xxld": "changes 2 letters",
        "xold": "not in the dictionary",
        "1": "not a word",
        "cold": "at COLD already",
        "cord card": "one word at a time",
    }.items():
        refusal = await world.slash(world.bob, "move", word=word)
        assert refusal.ephemeral
        assert said(refusal).startswith("❌")
        assert reason in said(refusal)
    assert world.game()["ladder"] == ["cold"]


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
    await world.play(world.bob, "cord cold " * 6)


async def test_the_board_says_who_played_each_word(world):
    await world.play(world.bob, "cord")
    await world.play(world.cat, "card")
    await world.restart()
    board = await world.say(world.ann, "!board")
    assert board.splitlines()[:3] == ["🪜 COLD → WARM · par 4", "1 CORD · bob", "2 CARD · cat"]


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
    assert "someone else's" in await world.say(world.bob, "!undo")
    assert "back to CARD" in await world.say(world.cat, "!undo")
    assert "not an earlier word" in await world.say(world.ann, "!undo cart")
    assert "back to COLD" in await world.say(world.ann, "!undo Cold")
    assert world.game()["ladder"] == ["cold"]
    assert [move["undone"] for move in world.game()["ladders"][0]["moves"]] == [1, 1, 1]


async def test_hints_reveal_more_and_show_in_the_result(world):
    first = await world.say(world.bob, "!hint")
    assert all(fact in first for fact in ("CO_D", "4 steps to go", "bob"))
    await world.restart()
    clue = await world.say(world.bob, "!hint")
    assert bundled.clue("cord") in clue
    assert "cord" not in clue.lower()
    for _ in range(2):
        assert (await world.say(world.bob, "!hint")).startswith("💡 Play CORD")
    assert "at par · 3 hints" in said(await world.play(world.bob, "cord card ward warm"))
    assert "usually at par" in await world.say(world.bob, "!stats")


async def test_a_hint_follows_everyday_words_and_says_when_rare_ones_are_quicker(world):
    await world.say(world.ann, "!giveup")
    await world.say(world.admin, "!dictionary block gold golf")
    await world.say(world.ann, "!morph cold wolf")
    steps, quicker = map(int, re.findall(r"\d+", (await world.say(world.ann, "!hint")).splitlines()[1]))
    assert steps > quicker == world.game()["par"]


async def test_buttons_outlive_a_restart_but_not_their_game(world):
    (board,) = world.posts()
    await world.restart()
    assert said(await world.submit(world.bob, board, "cord")).startswith("✅")
    assert "back to COLD" in said(await world.press(world.bob, board, "Undo"))
    question = await world.press(world.ann, board, "Give up")
    await world.press(world.ann, await world.press(world.ann, question, "Yes, give up"), "Play again")
    for label in labels(board):
        assert said(await world.press(world.ann, board, label)) == "❌ That game is over."
    assert "is over" in said(await world.press(world.ann, question, "Yes, give up"))
    assert world.game()["status"] == "active"


async def test_check_define_and_solve(world):
    assert (await world.say(world.bob, "!check Cord")).startswith("✅ CORD")
    assert "rare" in await world.say(world.bob, "!check wold")
    assert (await world.say(world.bob, "!check xold")).startswith("❌ XOLD is not in the dictionary")
    assert (await world.say(world.bob, "!define went")).startswith("📖 WENT: ")
    assert "form of GO" in await world.say(world.bob, "!define went")
    assert "no definition" in await world.say(world.bob, "!define xold")
    for pair in ("head, tail", "head to tail"):
        assert re.search(r"\|\|HEAD → .* → TAIL\|\|", await world.say(world.bob, f"!solve {pair}"))
    assert "no ladder" in said(await world.slash(world.bob, "solve", start="cold", end="envy"))
    assert "like this: !check" in await world.say(world.bob, "!check")


async def test_without_message_content_mentions_and_slash_commands_play(tmp_path_factory):
    world = await World.start(tmp_path_factory.mktemp("quiet"), "message_content = false")
    try:
        assert "press Move" in said(await world.slash(world.ann, "morph", start="cold", end="warm"))
        assert await world.send(world.ann, "cord") is None
        assert (await world.say(world.ann, f"<@{world.bot.user.id}> move cord")).startswith("✅")
        assert "intent is off" in said(await world.slash(world.ann, "doctor"))
    finally:
        await world.stop()


async def test_a_move_shows_its_word_in_capitals_with_the_change_and_the_matching_letters(world):
    for word, marked, squares in (("cord", "R", "⬜⬜🟩⬜"), ("card", "A", "⬜🟩🟩⬜")):
        answer = await world.play(world.ann, word)
        assert said(answer).splitlines()[0] == f"✅ {word.upper()} {squares}"
        assert re.findall(r"__\W*(\w)\W*__", answer.content) == [marked]


async def test_the_buttons_are_never_more_than_three_moves_away(world):
    answers = [await world.play(world.ann, word) for word in ("cord", "cold") * 4]
    for first in range(len(answers) - 2):
        assert any({"Hint", "Undo"} <= set(labels(answer)) for answer in answers[first : first + 3])


async def test_a_typed_cry_for_help_gets_the_buttons_unless_the_game_is_idle(world):
    for cry in ("hint", "Help!", "undo"):
        assert {"Hint", "Undo"} <= set(labels(await world.send(world.bob, cry)))
    assert world.game()["ladders"][0]["hints"] == []
    await world.env.advance_time(30 * 60)
    assert await world.send(world.bob, "help") is None


@pytest.mark.parametrize("cry", ["!give up", "I give up!", "!hints", "hints"])
async def test_a_near_miss_of_a_command_gets_the_buttons_and_changes_nothing(world, cry):
    before = world.game()
    assert {"Hint", "Give up"} <= set(labels(await world.send(world.bob, cry)))
    assert world.game() == before


async def test_chat_about_giving_up_and_other_bots_commands_are_left_alone(world):
    for chat in ("never give up", "!rank", "!cord", "?hints please"):
        assert await world.send(world.bob, chat) is None


async def test_what_is_done_by_a_button_names_who_did_it(world):
    (board,) = world.posts()
    assert "bob" in said(await world.submit(world.bob, board, "cord"))
    assert "cat" in said(await world.press(world.cat, board, "Hint"))
    assert "admin" in said(await world.press(world.admin, board, "Undo"))


async def test_a_name_is_shown_as_plain_text_and_never_stored(world):
    await world.play(world.member("**Zoë** <@1> @everyone"), "cord")
    board = await world.send(world.ann, "!board")
    assert "Zoë" in board.content
    assert not any(live in board.content for live in ("**Zoë", "<@1>", "@everyone"))
    assert "Zo" not in str(world.stored())


async def test_a_player_who_has_left_is_not_shown_as_an_id(world):
    await world.play(world.bob, "cord")
    world.server.remove_member(world.bob)
    await world.restart()
    assert "CORD · a former member" in await world.say(world.ann, "!board")


async def test_a_win_shows_no_ladder_twice_and_says_what_was_earned(world):
    await world.say(world.ann, "!giveup")
    await world.load(b"bold\nbolt\nboat\ncoat\nchat")
    await world.say(world.ann, "!morph")
    ladder = ["bold", "bolt", "boat", "coat", "chat"][:: 1 if world.game()["start"] == "bold" else -1]
    _, one, two, three, end = ladder
    await world.play(world.ann, f"{one} {two} {three}")
    win = described(await world.play(world.bob, end))
    assert win.count(" → ".join(ladder).upper()) == 1
    assert "ann +3, bob +1" in win


async def test_a_long_win_shows_the_teams_own_ladder_whole(world):
    moves = "bold bolt boat coat goat moat most mist mast mart cart card ward warm"
    win = await world.play(world.bob, moves)
    assert " → ".join(["cold", *moves.split()]).upper() in described(win)


async def test_par_and_the_tiles_are_explained_once(world):
    (first,) = world.posts()
    await world.say(world.ann, "!giveup")
    second = await world.say(world.ann, "!morph cold warm")
    for explanation in ("fewest steps", "Green letters"):
        assert explanation in said(first)
        assert explanation not in second


async def test_the_shortest_ladder_between_famous_pairs_is_fit_for_a_class(world):
    for pair, word in (("black white", "SHITE"), ("head tail", "HEIL")):
        answer = await world.say(world.bob, f"!solve {pair}")
        assert "Shortest" in answer
        assert word not in answer


async def test_other_shortest_ladders_are_counted_in_plain_words(world):
    assert "6 other ladders are just as short." in await world.say(world.bob, "!solve cold warm")
    assert "No other ladder is as short." in await world.say(world.bob, "!solve cold cord")
