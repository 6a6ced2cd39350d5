from itertools import islice

import pytest

from bot import bundled
from bot.api import Dictionary
from tests.harness import said
from tests.service.club import ANN, later, serving, start


def ages_of(words):
    return {bundled.age(word) for word in words}


async def test_an_age_limits_what_morph_chooses_and_never_what_it_accepts(world):
    await world.say(world.ann, "!climb age:8")
    assert ages_of(world.game()["route"]) == {7}
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!morph bale cold age:5")
    await world.play(world.ann, "bate")


async def test_a_channels_age_is_used_until_an_option_says_otherwise(world):
    await world.say(world.admin, "!settings age 7 here:yes")
    await world.restart()
    await world.say(world.ann, "!morph")
    assert world.game()["age"] == 7
    await world.say(world.ann, "!giveup")
    await world.slash(world.ann, "morph", age=12)
    assert world.game()["age"] == 12


@pytest.mark.parametrize("command", ["!climb age:4", "!morph age:ten", "!sheet age:-1", "!settings age 2.5"])
async def test_what_is_no_age_is_refused(world, command):
    refusal = await world.say(world.admin, command)
    assert refusal[0] == "❌"
    assert "from 5 up" in refusal
    assert world.stored()["games"] == []


async def test_where_an_age_knows_too_few_words_of_a_length_morph_says_so(world):
    opening = said(await world.send(world.ann, "!climb 9 age:7"))
    assert "too few" in opening


@pytest.mark.parametrize("age", [7, 9, 12, None])
def test_a_random_puzzle_can_be_done_at_par_in_words_of_its_age(age):
    english = Dictionary.bundled()
    known = {word for word in english.source(4).graph.words.tolist() if (bundled.age(word) or 99) <= (age or 18)}
    unfit = set(bundled.not_for_children("en")) if age else set()
    theirs = Dictionary.from_words(known - unfit)
    for puzzle in islice(english.puzzles(4, seed=1, age=age), 20):
        assert theirs.solve(puzzle.start, puzzle.end).steps == puzzle.par


def test_the_ladder_shown_has_the_most_familiar_hardest_word():
    assert Dictionary.bundled().solve("palm", "jade").ladder == ("palm", "pale", "male", "made", "jade")


@pytest.mark.parametrize("length", [4, 6])
def test_every_rung_of_a_climb_has_a_written_clue(length):
    for ladder in Dictionary.bundled().clued_ladders(10, length, seed=1, age=12):
        assert list(ladder.clues[1:]) == [bundled.clue(word) for word in ladder.route[1:]]
        assert ages_of(ladder.route) <= {7, 9, 12}


async def test_a_child_gets_a_shorter_climb_rather_than_one_that_they_have_done(tmp_path):
    async with serving(tmp_path / "morph.db") as service:
        pairs = set()
        for minute in range(20):
            game = await start(service, later(ANN, 60 * minute), "climb", length=5, age=7)
            pairs.add(frozenset((game.start, game.end)))
            await service.play.give_up(ANN)
    assert len(pairs) == 20
