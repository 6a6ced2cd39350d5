"""Every move gets an answer, and the answer is true."""

import pytest

from tests.harness import FIVE_WORDS, daily_ladders, labels, said

REACTING = "/channels/*/messages/*/reactions/*"


@pytest.mark.parametrize(("code", "tries"), [(90001, 1), (30010, 3)])
async def test_a_refused_reaction_becomes_a_message_and_a_block_is_not_tried_again(world, code, tries):
    await world.say(world.ann, "!endless cold")
    world.env.inject_error("PUT", REACTING, status=403, code=code, times=None)
    for word in ("cord", "card", "cart"):
        assert word.upper() in await world.say(world.bob, word)
    assert sum(request.method == "PUT" and "reactions" in request.path for request in world.env.http_requests) == tries


async def test_when_a_runs_last_word_is_deleted_the_next_player_is_told_where_it_stands(world):
    await world.say(world.ann, "!endless cold")
    await world.send(world.ann, "cord")
    await world.ann.delete(world.sent)
    assert "moved on to CORD" in await world.say(world.bob, "bold")


async def test_a_player_who_follows_their_own_last_but_one_word_is_not_told_that_someone_was_faster(world):
    await world.say(world.ann, "!morph hoe cat rules:flex")
    await world.play(world.ann, "hole")
    assert "moved on to HOLE" in await world.say(world.ann, "ho")


async def test_a_wrong_or_repeated_answer_in_a_climb_gets_a_quiet_reaction(world):
    await world.say(world.ann, "!climb 4")
    await world.play(world.ann, answer := world.game()["route"][1])
    for word, reaction in (("quiz", "❌"), (answer, "🐌")):
        assert await world.send(world.bob, word) is None
        assert world.reactions() == [reaction]


async def test_chat_words_are_left_alone_unless_they_are_legal_moves(world):
    await world.say(world.ann, "!morph cold warm")
    for word in ("cool", "good"):
        assert await world.send(world.bob, word) is None
        assert world.reactions() == []
    await world.play(world.bob, "gold good")


async def test_after_a_wrong_turn_one_hint_leads_back_and_the_next_leads_on(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord corn coin join")
    back, onward = [await world.send(world.ann, "!hint") for _ in range(2)]
    assert all(part in said(back) for part in ("back to CORD", "From CORD it is 3 steps"))
    assert all(part in said(onward) for part in ("back to CORD", "Change letter"))
    await world.press(world.ann, back, "Back to CORD")
    assert world.game()["ladder"] == ["cold", "cord"]


async def test_a_hint_never_advises_undoing_anothers_move(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord corn coin join")
    hint = await world.send(world.bob, "!hint")
    assert "back" not in said(hint)
    assert labels(hint)[0] == "Move"


async def test_a_rewind_needs_every_move_that_it_takes_back_to_be_ones_own(world):
    await world.say(world.ann, "!morph cold warm")
    for who, word in ((world.cat, "cord"), (world.bob, "card")):
        await world.play(who, word)
    assert "someone else's" in await world.say(world.bob, "!undo cold")


async def test_giving_up_the_hunt_leaves_the_result_standing(world):
    result = await world.slash(world.ann, "daily", words=daily_ladders(1)[0])
    question = await world.press(world.ann, await world.press(world.ann, result, "Find another"), "Give up")
    answer = await world.press(world.ann, question, "Yes, give up")
    assert "result stands" in said(answer)
    assert "gave up" not in said(answer)
    assert "Share" in labels(answer)
    assert world.points(world.ann) == 3


async def test_opening_the_daily_is_not_playing_it(world):
    await world.say(world.ann, "!morph cold warm")
    for who in (world.ann, world.bob):
        await world.slash(who, "daily")
    assert "CO_D" in said(await world.slash(world.ann, "hint"))
    question = await world.slash(world.bob, "hint")
    assert [len(game["ladders"][0]["hints"]) for game in world.stored()["games"]] == [1, 0, 0]
    assert "Daily 1" in said(await world.press(world.bob, question, "Daily 1"))
    assert [len(game["ladders"][0]["hints"]) for game in world.stored()["games"]] == [1, 0, 1]


async def test_check_speaks_of_the_channels_list_even_with_a_daily_open(world):
    await world.load(b"baum\nsaum\nraum\n")
    await world.slash(world.ann, "daily")
    assert "accepted here" in said(await world.slash(world.ann, "check", word="baum"))


async def test_a_list_with_no_puzzle_does_not_replace_the_one_in_use(world):
    await world.load(FIVE_WORDS)
    assert said(await world.load(b"apple\nzebra\n")).startswith("❌")
    assert "COLD" in await world.say(world.ann, "!morph")


async def test_a_list_that_became_a_theme_is_one_press_from_being_used(world):
    report = await world.load(b"goat\nboat\nlamb\n")
    await world.press(world.admin, await world.press(world.admin, report, "Use as a theme"), "Use in this channel")
    assert "theme: club" in await world.say(world.ann, "!morph")


async def test_an_ending_that_met_two_404s_is_sent_later(world):
    await world.say(world.admin, "!settings autoplay on")
    await world.say(world.ann, "!morph cold cord")
    world.env.inject_error("POST", "/channels/*/messages", status=404, code=10003, times=2)
    await world.send(world.ann, "cord")
    await world.env.advance_time(60)
    assert sum("Solved" in said(post) for post in world.posts()) == 1


async def test_a_game_whose_channel_was_deleted_while_morph_was_down_ends(world):
    await world.say(world.ann, "!race cold warm 0", doomed := world.server.create_text_channel("doomed"))
    await world.bot.close()
    world.env.backend.delete_channel(doomed.id)
    await world.restart()
    assert world.game()["status"] == "ended"


async def test_a_name_cannot_turn_its_row_round(world):
    await world.say(world.ann, "!morph cold warm")
    for name, word in (("evil\u202e", "cord"), ("سلام", "card")):
        await world.play(world.member(name), word)
    board = (await world.send(world.ann, "!board")).content
    assert "\u202e" not in board
    assert "\u2068سلام\u2069" in board


async def test_the_atlas_names_the_latest_finds_and_clues_to_hunt(world):
    await world.say(world.ann, "!morph cold warm")
    for word in ("cord", "card"):
        await world.env.advance_time(1)
        await world.play(world.ann, word)
    atlas = await world.say(world.ann, "!atlas")
    assert "Latest finds: CARD, CORD" in atlas
    assert atlas.count(" _ _ _ ") == 3
