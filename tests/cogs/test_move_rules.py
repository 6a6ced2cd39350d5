"""These tests cover flex and anagram moves, in every mode."""

from functools import cache
from itertools import pairwise

import pytest

from bot.api import Dictionary
from tests.harness import FIVE_WORDS, labels, ladder_after, said

english = cache(Dictionary.bundled)

# Under each rule, these words link up in this order and in no other way.
CHAINS = {
    "classic": ["cold", "cord", "card", "ward", "warm"],
    "flex": ["card", "car", "cat", "coat", "boat"],
    "anagram": ["card", "ward", "draw", "drag", "brag"],
}


def with_clues(words):
    return "word,clue\n" + "".join(f"{word},Riddle {'x' * number}\n" for number, word in enumerate(words, 1))


async def play_over_a_restart(world, words):
    first, *others = words
    await world.say(world.ann, first)
    await world.restart()
    return [await world.say(world.bob, word) for word in others][-1]


async def test_a_flex_game_is_typed_to_a_win_across_a_restart(world):
    opening = await world.say(world.ann, "!morph cat boa rules:flex")
    assert all(verb in opening.lower() for verb in ("change", "add", "drop"))
    assert "+O" in said(await world.play(world.ann, "coat"))
    await world.restart()
    await world.play(world.bob, "boat")
    ending = await world.send(world.ann, "boa")
    assert "🎉" in said(ending)
    assert "−T" in said(ending)
    assert "COAT → BOAT → BOA" in ending.attachments[0].description
    game = world.game()
    assert game["rules"] == "flex"
    assert game["status"] == "won"
    assert game["ladder"] == ["cat", "coat", "boat", "boa"]


@pytest.mark.parametrize("mode", ["morph", "bridge", "race"])
async def test_ends_of_unequal_length_are_refused_with_a_button_for_flex(world, mode):
    refusal = await world.slash(world.ann, mode, start="cat", end="horse")
    assert said(refusal).startswith("❌")
    assert world.stored()["games"] == []
    await world.restart()
    (label,) = labels(refusal)
    assert "flex" in label
    assert not (await world.press(world.ann, refusal, label)).ephemeral
    game = world.game()
    assert game["start"] == "cat"
    assert game["end"] == "horse"
    assert game["rules"] == "flex"
    assert game["par"] == 5
    assert game["mode"] == mode.replace("morph", "channel")
    assert game["scored"] == 0


async def test_a_ladder_grows_from_a_short_word_to_a_long_one(world):
    await world.say(world.ann, "!morph cat horse rules:flex")
    assert "🎉" in await play_over_a_restart(world, ["cast", "cost", "host", "hose", "horse"])
    await world.press(world.ann, world.posts()[-1], "Play again")
    assert world.game()["rules"] == "flex"
    assert len(world.game()["start"]) == 3


async def test_flex_is_not_offered_for_a_word_too_long_for_it(world):
    refusal = await world.slash(world.ann, "morph", start="cat", end="caterpillar")
    assert said(refusal)[0] == "❌"
    assert labels(refusal) == []
    assert "flex" not in said(refusal)
    refusal = await world.say(world.ann, "!morph 10 rules:flex")
    assert refusal.startswith("❌")
    assert "2 to 9" in refusal
    assert world.stored()["games"] == []


async def test_an_anagram_is_one_move(world):
    assert "rearrange" in (await world.say(world.ann, "!morph edger greet rules:anagram")).lower()
    await world.play(world.ann, "greed")
    assert "🎉" in await world.say(world.bob, "greet")
    assert world.game()["rules"] == "anagram"
    assert world.game()["par"] == 2


@pytest.mark.parametrize(
    ("rules", "word"),
    [("classic", "war"), ("classic", "draw"), ("flex", "draw"), ("flex", "wares"), ("anagram", "war")],
)
async def test_a_move_of_another_rule_is_refused(world, rules, word):
    await world.slash(world.ann, "morph", start="ward", end="cold", rules=rules)
    assert said(await world.slash(world.ann, "move", word=word)).startswith("❌")
    assert world.game()["ladder"] == ["ward"]


async def test_unknown_rules_are_refused_with_the_known_ones(world):
    for command in ("morph", "race", "climb", "bridge", "endless", "sheet", "solve cold warm"):
        refusal = await world.say(world.ann, f"!{command} rules:wild")
        assert refusal.startswith("❌")
        assert all(name in refusal for name in CHAINS)
    assert world.stored()["games"] == []


async def test_a_bare_word_is_an_end_even_if_it_names_a_rule(world):
    await world.say(world.ann, "!morph flex flea")
    assert world.game()["start"] == "flex"
    assert world.game()["rules"] == "classic"


@pytest.mark.parametrize("rules", ["flex", "anagram"])
async def test_a_random_puzzle_is_fair_and_needs_its_rule(world, rules):
    for _round in range(4):
        await world.say(world.ann, f"<@{world.bot.user.id}> morph 4 medium rules:{rules}")
        start, end, par = map(world.game().get, ("start", "end", "par"))
        assert len(start) == 4
        assert par in (5, 6)
        assert english().solve(start, end, rules=rules, everyday=True).steps == par
        classic = len(end) == len(start) and english().solve(start, end)
        assert not classic or classic.steps > par
        await world.say(world.ann, "!giveup")


async def test_the_setting_rules_new_games_and_solving_but_not_the_daily(world):
    await world.say(world.ann, "!morph cold warm")
    await world.say(world.admin, "!settings rules flex")
    assert (await world.say(world.ann, "!move old")).startswith("❌")
    await world.say(world.ann, "!giveup")
    ladder = ladder_after("→", await world.send(world.ann, "!solve cat horse"))
    assert ladder[0] == "cat"
    assert ladder[-1] == "horse"
    assert len(ladder) == 6
    await world.slash(world.ann, "daily")
    await world.say(world.ann, "!morph")
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!morph rules:classic")
    assert [game["rules"] for game in world.stored()["games"]] == ["classic", "classic", "flex", "classic"]


@pytest.mark.parametrize("rules", CHAINS)
async def test_obeying_hints_wins_at_par_and_is_never_faulted(world, rules):
    chain = CHAINS[rules]
    await world.load("\n".join(chain).encode())
    await world.slash(world.ann, "morph", start=chain[0], end=chain[-1], rules=rules)
    for word in chain[1:]:
        hints = [await world.say(world.ann, "!hint") for _ask in range(4)]
        assert word.upper() not in hints[0]
        assert word.upper() in hints[-1]
        ending = await world.say(world.ann, word)
    assert "🎉" in ending
    assert "no nearer" not in ending


async def test_a_flex_detour_is_coached(world):
    await world.say(world.ann, "!morph cat horse rules:flex")
    await world.play(world.ann, "cast cat")
    coaching = next(line for line in (await world.say(world.ann, "!giveup")).splitlines() if "🧭" in line)
    assert "step 2" in coaching


async def test_allowed_and_blocked_words_count_at_every_length_of_a_flex_game(world):
    await world.say(world.admin, "!dictionary block coat")
    await world.say(world.admin, "!dictionary allow catx")
    await world.say(world.ann, "!morph cat horse rules:flex")
    assert (await world.say(world.ann, "coat")).startswith("❌")
    await world.play(world.ann, "catx")


@pytest.mark.parametrize("rules", CHAINS)
@pytest.mark.parametrize("mode", ["morph", "bridge", "climb", "race", "endless"])
async def test_every_mode_plays_under_every_rule_on_a_loaded_list_across_a_restart(world, mode, rules):
    chain = CHAINS[rules]
    await world.load(with_clues(chain).encode(), filename="words.csv")
    await world.slash(world.ann, mode, rules=rules, **({"start": chain[0]} if mode == "endless" else {}))
    game = world.game()
    route = Dictionary.from_words(chain).solve(game["start"], game["end"] or chain[-1], rules=rules).ladder
    assert game["rules"] == rules
    assert len(route) > 3
    for number, word in enumerate(route[1 : -1 if mode == "bridge" else None]):
        if number == 1:
            await world.restart()
        assert not said(await world.slash(world.bob, "move", word=word)).startswith("❌")
    if mode == "race":
        await world.env.advance_time(300)
    game = world.game(0)
    assert game["status"] == ("ended" if mode in ("race", "endless") else "won")
    assert mode == "race" or tuple(game["route" if mode == "climb" else "ladder"]) == route
    assert world.points(world.bob) > 0


@pytest.mark.parametrize("rules", ["flex", "anagram"])
async def test_a_climb_of_everyday_words_keeps_to_its_rule(world, rules):
    await world.say(world.ann, f"!climb rules:{rules}")
    route = world.game()["route"]
    assert all(after in english().neighbours(before, rules=rules) for before, after in pairwise(route))
    assert any(after not in english().neighbours(before) for before, after in pairwise(route))
    assert "🎉" in await play_over_a_restart(world, route[:0:-1])


async def test_a_list_with_nothing_for_flex_to_do_has_no_random_flex_puzzle(world):
    await world.load(FIVE_WORDS)
    refusal = await world.say(world.ann, "!morph rules:flex")
    assert refusal.startswith("❌")
    assert "flex" in refusal
    assert world.stored()["games"] == []


async def test_a_part_of_the_target_does_not_look_like_a_win(world):
    await world.say(world.ann, "!morph tune stone flex")
    answer = await world.say(world.ann, "tone")
    assert "🟩" in answer
    assert "⬜" in answer or "⬛" in answer
