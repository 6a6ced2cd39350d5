"""These tests cover a ladder built from both ends."""

import json

import pytest

from tests.harness import DETOUR, described, said


def tips(world):
    game = world.game()
    stands = [[move["word"] for move in side["moves"] if not move["undone"]] for side in game["ladders"]]
    return [[end, *words][-1] for end, words in zip((game["start"], game["end"]), stands, strict=True)]


def wins(world, who):
    rows = world.stored()["servers"][0]["scores"]
    return sum(row["wins"] for row in rows if (row["player_id"], row["period"]) == (str(who.id), "all"))


async def test_a_word_goes_onto_whichever_end_it_fits_until_the_tips_are_one_move_apart(world):
    opening = await world.send(world.ann, "!bridge cold warm")
    await world.play(world.ann, "worm")
    assert tips(world) == ["cold", "worm"]
    await world.restart()
    assert said(await world.submit(world.ann, opening, "cord")).startswith("✅")
    assert "CORD ⋯ WORM" in described(await world.send(world.bob, "!board"))
    ending = described(await world.slash(world.bob, "move", word="word"))
    assert "🎉" in ending
    assert "COLD → CORD → WORD ⋯ WORM → WARM" in ending
    game = world.game()
    assert game["mode"] == "bridge"
    assert game["status"] == "won"
    assert game["ladder"] == ["cold", "cord", "word", "worm", "warm"]


async def test_a_move_costs_one_request(world):
    await world.say(world.ann, "!bridge cold warm teams:yes")
    before = len(world.env.http_requests)
    await world.play(world.bob, "ward")
    assert len(world.env.http_requests) == before + 1


async def test_a_word_for_neither_end_is_refused_by_naming_both(world):
    await world.say(world.ann, "!bridge cold warm")
    assert await world.say(world.bob, "nice") == ""
    refusal = await world.say(world.bob, "!move nice")
    assert refusal.startswith("❌")
    assert all(tip in refusal for tip in ("COLD", "WARM"))
    for word in ("xarm", "!move warm", "!move cold"):
        assert (await world.say(world.bob, word)).startswith("❌")
    assert tips(world) == ["cold", "warm"]


async def test_undo_takes_back_the_latest_move_at_either_end(world):
    await world.say(world.ann, "!bridge cold warm")
    await world.play(world.ann, "bold farm bolt")
    stood = []
    for _move in range(3):
        await world.say(world.ann, "!undo")
        stood.append(tips(world))
    assert stood == [["bold", "farm"], ["bold", "warm"], ["cold", "warm"]]
    assert (await world.say(world.ann, "!undo")).startswith("❌")


async def test_an_undo_that_brings_the_tips_together_wins(world):
    await world.say(world.ann, "!bridge cold warm")
    await world.play(world.ann, "cord core worm")
    await world.play(world.ann, "wort")
    await world.play(world.ann, "care fort ford")
    assert "🎉" in await world.say(world.ann, "!undo cord")
    assert world.game()["ladder"] == ["cold", "cord", "ford", "fort", "wort", "worm", "warm"]


async def test_only_narrowing_the_gap_scores(world):
    words = await world.deal("!bridge")
    for _round in range(3):
        await world.play(world.bob, f"{words[1]} {words[0]} {words[3]}")
        await world.say(world.bob, "!undo")
    assert world.points(world.bob) == 1


async def test_chosen_ends_score_nothing(world):
    await world.say(world.ann, "!bridge cold warm teams")
    await world.play(world.bob, "cord card ward")
    assert world.game()["status"] == "won"
    assert world.points(world.bob) == 0


async def test_a_first_move_picks_a_side_for_good(world):
    await world.slash(world.ann, "bridge", start="cold", end="warm", teams=True)
    await world.play(world.bob, "farm")
    await world.say(world.bob, "!undo")
    await world.restart()
    refusal = await world.say(world.bob, "cord")
    assert refusal.startswith("❌")
    assert "WARM" in refusal
    await world.play(world.cat, "cord")
    assert tips(world) == ["cord", "warm"]


async def test_a_refused_word_picks_no_side(world):
    await world.say(world.ann, "!bridge cold warm teams")
    assert (await world.say(world.bob, "xarm")).startswith("❌")
    await world.play(world.bob, "cord")


async def test_the_side_that_closed_more_of_the_gap_wins_whoever_moves_last(world):
    words = await world.deal("!bridge teams")
    await world.play(world.bob, f"{words[1]} {words[2]}")
    ending = await world.say(world.cat, words[3])
    assert words[0].upper() in next(line for line in ending.splitlines() if "🏆" in line)
    assert [(world.points(who), wins(world, who)) for who in (world.bob, world.cat)] == [(2, 1), (1, 0)]
    await world.press(world.ann, world.posts()[-1], "Play again")
    assert world.game()["mode"] == "bridge"
    assert world.game()["details"]["teams"]


async def test_teams_that_closed_the_same_share_the_win(world):
    await world.load(DETOUR)
    await world.say(world.ann, "!bridge cold wood teams")
    await world.play(world.bob, "gold golf")
    ending = said(await world.play(world.cat, "woof wolf"))
    assert "🤝" in ending
    assert "🏆" not in ending


async def test_one_team_cannot_take_back_the_others_moves(world):
    await world.say(world.ann, "!bridge cold warm teams")
    await world.play(world.ann, "bold")
    await world.play(world.bob, "farm")
    assert (await world.say(world.ann, "!undo warm")).startswith("❌")
    await world.say(world.ann, "!undo")
    assert tips(world) == ["cold", "farm"]


async def test_a_hint_is_for_the_askers_own_end(world):
    await world.load(DETOUR)
    await world.say(world.ann, "!bridge cold warm teams")
    await world.play(world.bob, "ward")
    await world.play(world.cat, "gold")
    assert "WORD" in [await world.say(world.bob, "!hint") for _ask in range(3)][-1]
    assert "GOLF" in [await world.say(world.cat, "!hint") for _ask in range(3)][-1]


async def test_players_take_turns_across_both_ends(world):
    await world.say(world.admin, "!settings turns on")
    await world.say(world.ann, "!bridge cold warm")
    await world.play(world.bob, "cord")
    assert (await world.say(world.bob, "worm")).startswith("❌")
    await world.play(world.cat, "worm")


async def test_giving_up_shows_both_halves_and_a_shortest_ladder(world):
    await world.say(world.ann, "!bridge cold warm")
    await world.play(world.ann, "bold farm")
    ending = described(await world.send(world.ann, "!giveup"))
    assert "BOLD ⋯ FARM" in ending
    assert "4 steps" in ending


async def test_a_bridge_that_cannot_be_had_is_refused(world):
    for options in ("cold cord", "cold cold", "cold xqzt", "rhythm planet", "cold warm teams:maybe"):
        assert (await world.say(world.ann, f"!bridge {options}")).startswith("❌")
    assert world.stored()["games"] == []


async def test_teams_can_be_an_end(world):
    await world.say(world.ann, "!bridge start teams")
    assert world.game()["end"] == "teams"
    assert not world.game()["details"]["teams"]


async def test_being_forgotten_is_no_way_to_change_sides(world):
    words = await world.deal("!bridge teams")
    await world.play(world.bob, words[1])
    assert world.channel.mention in said(await world.slash(world.bob, "forgetme", confirm=True))
    assert (await world.say(world.bob, words[3])).startswith("❌")
    assert "🎉" in said(await world.play(world.cat, f"{words[3]} {words[2]}"))
    assert str(world.bob.id) not in json.dumps(world.stored())


async def test_without_teams_a_builder_is_forgotten_at_once(world):
    words = await world.deal("!bridge")
    await world.play(world.ann, f"{words[1]} {words[3]}")
    await world.slash(world.ann, "forgetme", confirm=True)
    assert str(world.ann.id) not in json.dumps(world.stored())
    assert "🎉" in await world.say(world.bob, words[2])


async def play_in_turn(world, *turns):
    for name, words in turns:
        answer = await world.play(getattr(world, name), words)
    return said(answer)


async def test_a_team_that_never_narrowed_the_gap_does_not_win(world):
    await world.say(world.ann, "!bridge boar east teams")
    ending = await play_in_turn(
        world, ("ann", "boat coat cost"), ("bob", "last lest best beat"), ("ann", "most moat meat")
    )
    assert "Team BOAR closed more of the gap, and wins" in ending


async def test_the_steps_that_the_board_counts_decide_the_winner(world):
    await world.say(world.ann, "!bridge cold warm teams")
    ending = await play_in_turn(world, ("ann", "cord"), ("bob", "worm form"), ("ann", "ford"))
    assert "Team COLD has closed 2 steps" in ending
    assert "Team WARM has closed 1 step" in ending
    assert "Team COLD closed more of the gap, and wins" in ending


async def test_a_builder_whose_only_move_was_undone_has_no_win(world):
    await world.say(world.ann, "!bridge cold warm")
    await world.play(world.bob, "bold")
    await world.say(world.bob, "!undo")
    await world.play(world.ann, "cord card ward")
    assert "win" not in await world.say(world.bob, "!stats")
    assert "1 win" in await world.say(world.ann, "!stats")


@pytest.mark.parametrize("how", ["barred", "banned"])
async def test_a_team_whose_only_player_is_gone_does_not_win(world, how):
    await world.say(world.cat, "!bridge cold warm teams")
    await world.play(world.ann, "cord card")
    if how == "banned":
        world.env.backend.apply_ban(world.server.id, world.ann.id, None)
    else:
        await world.say(world.admin, "!players bar ann")
    assert "Team WARM wins, because nobody is left" in said(await world.play(world.bob, "ward"))
    scores = world.stored()["servers"][0]["scores"]
    assert {row["player_id"] for row in scores if row["wins"]} == {str(world.bob.id)}


async def test_undo_takes_back_the_players_own_word_when_the_other_end_has_moved_since(world):
    await world.say(world.cat, "!bridge cold warm")
    await play_in_turn(world, ("ann", "cord"), ("bob", "worm"))
    assert "COLD and WORM" in await world.say(world.ann, "!undo")
