"""These tests cover the clued ladder."""

import json
import re

import pytest

from bot.api import Dictionary
from tests.harness import FIVE_WORDS, described, labels, said


async def climb(world, options=""):
    opening = await world.send(world.ann, f"!climb {options}")
    return opening, world.game()["route"]


def clues(world):
    return world.game()["details"]["clues"][1:]


def shown_words(message):
    pictured = [attachment.description for attachment in message.attachments]
    return {word.lower() for word in re.findall(r"\b[A-Z]{2,}\b", " ".join([said(message), *pictured]))}


def wrong_neighbour(route):
    return next(word for word in Dictionary.bundled().neighbours(route[0]) if word not in route)


async def test_the_opening_shows_the_first_word_and_a_clue_for_each_other_rung(world):
    opening, route = await climb(world, "5 medium")
    assert world.game()["mode"] == "climb"
    assert {len(word) for word in route} == {5}
    assert len(route) - 1 in (5, 6)
    assert shown_words(opening) & set(route) == {route[0]}
    assert all(clues(world))
    places = [said(opening).index(clue) for clue in clues(world)]
    assert places == sorted(places)
    assert Dictionary.bundled().solve(route[0], route[-1], everyday=True).steps == len(route) - 1


async def test_anyone_fills_any_rung_by_typing_command_or_button(world):
    opening, route = await climb(world, "medium")
    await world.play(world.bob, route[-1].upper())
    assert said(await world.slash(world.cat, "move", word=route[2])).startswith("✅")
    await world.restart()
    form = await world.ann.click(opening, label="Answer")
    assert said((await world.ann.submit_modal(form, {"word": route[1]})).response).startswith("✅")
    assert shown_words(await world.send(world.ann, "!board")) & set(route) == {*route[:3], route[-1]}
    *others, last = route[3:-1]
    assert "🎉" not in said(await world.play(world.bob, " ".join(others)))
    assert "🎉" in await world.say(world.bob, f"!move {last}")
    assert world.game()["status"] == "won"
    assert [world.points(who) for who in (world.ann, world.bob, world.cat)] == [1, len(route) - 3, 1]


async def test_a_filled_rung_costs_one_request(world):
    _, route = await climb(world)
    before = len(world.env.http_requests)
    await world.play(world.bob, route[2])
    assert len(world.env.http_requests) == before + 1


async def test_a_word_that_fits_the_ladder_but_not_the_clue_is_told_so(world):
    _, route = await climb(world)
    refusal = await world.say(world.bob, wrong_neighbour(route))
    assert refusal.startswith("❌")
    assert route[0].upper() in refusal
    assert "clue" in refusal
    assert world.game()["ladders"][0]["moves"] == []


async def test_other_words_are_chat(world):
    _, route = await climb(world)
    before = len(world.env.http_requests)
    for chat in ("wonderful", "no idea", "cool", f"{route[0][:-1]}ж"):
        await world.bob.send(world.channel, chat)
    assert len(world.env.http_requests) == before
    assert (await world.say(world.bob, "!move wonderful")).startswith("❌")


async def test_a_rung_scores_once(world):
    _, route = await climb(world)
    await world.play(world.bob, route[1])
    assert await world.say(world.bob, route[1]) == ""
    for command in (f"!move {route[1]}", f"!move {route[0]}", "!undo", f"!undo {route[0]}"):
        assert (await world.say(world.bob, command)).startswith("❌")
    await world.say(world.ann, "!giveup")
    assert world.points(world.bob) == 1


async def test_a_hint_shows_a_letter_and_that_rung_scores_nothing(world):
    opening, route = await climb(world, "4")
    hint = await world.press(world.bob, opening, "Hint")
    (letters,) = re.findall(r"`([A-Z_ ]+)`", hint.content)
    (shown,) = [(place, letter) for place, letter in enumerate(letters.replace(" ", "")) if letter != "_"]
    assert route[1][shown[0]] == shown[1].lower()
    await world.restart()
    await world.play(world.cat, route[1])
    assert world.points(world.cat) == 0
    await world.play(world.cat, route[2])
    assert world.points(world.cat) == 1


async def test_hints_end_in_the_whole_word(world):
    _, route = await climb(world, "4")
    hints = [await world.say(world.bob, "!hint") for _ask in range(5)]
    assert [route[1].upper() in hint for hint in hints] == [False, False, False, True, True]


@pytest.mark.parametrize("difficulty", ["hard", "expert"])
async def test_the_harder_climbs_shuffle_their_clues_and_keep_that_order(world, difficulty):
    def order(message):
        return sorted((clue for clue in clues(world) if clue in said(message)), key=said(message).index)

    opening, _ = await climb(world, difficulty)
    assert len(order(opening)) >= 7
    assert order(opening) != [clue for clue in clues(world) if clue in said(opening)]
    await world.restart()
    assert order(await world.send(world.bob, "!board")) == order(opening)


async def test_a_word_with_no_clue_is_never_a_rung(world):
    rows = "bxba,First\nbxbc,Second\nbxdc,Third\nbfdc,Fourth\ngfdc,\nhxba,\n"
    await world.load(f"word,clue\n{rows}".encode(), filename="a.csv")
    _opening, route = await climb(world)
    assert sorted(route) == ["bfdc", "bxba", "bxbc", "bxdc"]


async def test_a_small_english_list_borrows_morphs_clues(world):
    await world.load(FIVE_WORDS)
    opening, route = await climb(world)
    assert Dictionary.bundled().define(route[1]).clue in said(opening)


async def test_a_list_with_no_clues_is_refused_and_told_what_would_work(world):
    await world.load(b"bxba\nbxbc\nbxdc\nbfdc\ngfdc\n")
    refusal = await world.say(world.ann, "!climb")
    assert refusal.startswith("❌")
    assert "theme" in refusal
    assert world.stored()["games"] == []


async def test_a_climb_that_cannot_be_had_is_refused(world):
    for options in ("1", "99", "cold warm", "cold", "4 5", "theme:nothing", "difficulty:wild"):
        assert (await world.say(world.ann, f"!climb {options}")).startswith("❌")
    assert world.stored()["games"] == []


async def test_giving_up_shows_the_ladder_and_offers_another_climb(world):
    opening, route = await climb(world, "5 easy")
    assert "Undo" not in labels(opening)
    assert (await world.say(world.bob, "!giveup")).startswith("❌")
    ending = await world.send(world.ann, "!giveup")
    assert " → ".join(route).upper() in described(ending)
    await world.press(world.bob, ending, "Play again")
    assert world.game()["mode"] == "climb"
    assert world.game()["status"] == "active"
    assert len(world.game()["start"]) == 5


async def test_asking_morph_for_the_ladder_scores_nothing(world):
    _, route = await climb(world)
    await world.say(world.bob, f"!solve {route[0]} {route[-1]}")
    await world.play(world.bob, route[1])
    await world.play(world.cat, route[2])
    assert world.points(world.bob) == 0
    assert world.points(world.cat) == 1


async def test_a_climb_goes_on_without_pictures_and_names_the_permission(world):
    channel = world.channel_without("attach_files")
    opening = await world.say(world.ann, "!climb", channel)
    assert "Attach Files" in opening
    assert all(clue in opening for clue in clues(world))
    await world.play(world.bob, world.game()["route"][1], channel)


async def test_a_climber_can_be_forgotten_while_the_climb_goes_on(world):
    _, route = await climb(world)
    await world.say(world.ann, "!hint")
    await world.play(world.ann, f"{route[1]} {route[2]}")
    await world.slash(world.ann, "forgetme", confirm=True)
    assert str(world.ann.id) not in json.dumps(world.stored())
    assert "🎉" in [await world.say(world.bob, word) for word in route[3:]][-1]
    assert str(world.ann.id) not in json.dumps(world.stored())


async def test_a_theme_whose_clues_are_at_one_length_only_is_always_climbed_there(world):
    await world.load(b"xold\nxord\nxard\nzard\nxat\nxot\nxog\nzog\n")
    theme = b"xold\nzard\nxat: The first\nzog: The last\n"
    await world.send(world.admin, "!theme load week", attachments=[("week.txt", theme)])
    for _ in range(5):
        assert "Climb from" in await world.say(world.admin, "!climb theme:week")
        await world.say(world.admin, "!giveup")


async def test_a_command_that_takes_no_words_shows_how_its_options_are_written(world):
    assert "like this: !climb 5 hard" in await world.say(world.ann, "!climb cold warm")
