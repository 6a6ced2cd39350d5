"""These tests cover endless runs."""

import json

import pytest

from tests.harness import labels, said

SQUARE = b"bat\ncat\nhat\nmat\nrat\nsat\n"  # Each word is one move from all the others.
TWO_ISLANDS = SQUARE + b"big\ndig\nfig\npig\nrig\nwig\n"


async def run(world, who, words, channel=None):
    """Return what Morph posted for the last word."""
    for word in words.split():
        world.sent = await who.send(channel or world.channel, word)
    return [said(post) for post in world.posts(channel, after=world.sent.id)]


async def test_a_word_gets_one_reaction_and_no_message(world):
    await world.say(world.ann, "!endless cold")
    before = len(world.env.http_requests)
    assert await world.say(world.bob, "cord") == ""
    assert world.reactions() == ["🆕"]
    assert len(world.env.http_requests) == before + 1
    await world.restart()
    await run(world, world.ann, "card")
    game = world.game()
    assert game["mode"] == "endless"
    assert game["ladder"] == ["cold", "cord", "card"]


async def test_only_an_everyday_word_that_is_new_to_the_atlas_scores(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord")
    await world.say(world.ann, "!giveup")
    await world.slash(world.ann, "endless", start="cold")
    marks = []
    for word in ("cord", "sord", "sort"):
        await run(world, world.bob, word)
        marks += world.reactions()
    assert marks == ["✅", "✅", "🆕"]
    assert world.points(world.bob) == 1


async def test_starting_again_and_again_farms_nothing(world):
    for channel in (world.channel, world.channel, world.server.create_text_channel("other")):
        await world.say(world.ann, "!endless cold", channel)
        await run(world, world.ann, "cord card", channel)
        await world.say(world.ann, "!giveup", channel)
        await world.restart()
    assert world.points(world.ann) == 2


async def test_a_word_by_command_or_button_is_answered_in_words(world):
    opening = await world.slash(world.ann, "endless", start="cold")
    assert "Undo" not in labels(opening)
    assert said(await world.submit(world.bob, opening, "cord")).startswith("🆕 CORD")
    assert said(await world.slash(world.bob, "move", word="card")).startswith("🆕 CARD")
    assert "CARD" in await world.say(world.cat, "!board")


async def test_a_wrong_word_costs_nothing_and_a_repeat_is_told_who_played_it(world):
    await world.say(world.ann, "!endless cold")
    await run(world, world.bob, "cord word")
    assert (await world.say(world.cat, "xord")).startswith("❌")
    repeat = await world.say(world.cat, "cord")
    assert repeat.startswith("❌")
    assert "bob" in repeat
    assert (await world.say(world.cat, "!undo")).startswith("❌")
    await run(world, world.cat, "ward")
    assert world.game()["ladder"] == ["cold", "cord", "word", "ward"]
    assert world.points(world.cat) == 1


async def test_a_run_warns_then_ends_and_the_next_starts_on_fresh_ground(world):
    await world.load(TWO_ISLANDS)
    await world.say(world.ann, "!endless bat")
    assert await run(world, world.ann, "cat hat") == []
    for word, left in (("mat", "2"), ("rat", "1")):
        (warning,) = await run(world, world.bob, word)
        assert left in warning.partition("⚠")[2]
    ending, opening = await run(world, world.bob, "sat")
    assert "5 steps" in ending
    over, following = world.stored()["games"]
    assert over["status"] == "ended"
    assert over["ladder"] == SQUARE.decode().split()
    assert following["mode"] == "endless"
    assert following["status"] == "active"
    assert following["start"][1:] == "ig"
    assert following["start"].upper() in opening
    assert "record 5" in opening


async def test_the_record_falls_once_and_is_the_channels_own(world):
    other = world.server.create_text_channel("other")
    await world.say(world.ann, "!endless cold")
    await run(world, world.ann, "cord card")
    await world.say(world.ann, "!giveup")
    await world.say(world.ann, "!endless cold")
    await run(world, world.ann, "bold")
    assert "record is 2" in await world.say(world.ann, "!giveup")
    await world.restart()
    assert "record" not in (await world.say(world.ann, "!endless cold", other)).splitlines()[0]
    await world.say(world.ann, "!endless cold")
    marks = []
    for word in ("cord", "card", "care", "core"):
        await run(world, world.bob, word)
        marks += world.reactions()
    assert marks == ["✅", "✅", "🏆", "🆕"]
    assert "🏆" in await world.say(world.ann, "!giveup")
    assert "record 4" in await world.say(world.ann, "!endless")


async def test_a_run_ends_at_the_limit_on_moves(world, monkeypatch):
    monkeypatch.setattr("bot.game.model.MAX_MOVES", 3)
    await world.say(world.ann, "!endless cold rules:anagram")
    ending, _opening = await run(world, world.ann, "cord card care")
    assert "3 steps" in ending
    assert [(game["status"], game["rules"]) for game in world.stored()["games"]] == [
        ("ended", "anagram"),
        ("active", "anagram"),
    ]


async def test_giving_up_stops_the_runs_even_with_autoplay(world):
    await world.say(world.admin, "!settings autoplay on")
    opening = await world.send(world.ann, "!endless")
    assert said(await world.press(world.bob, opening, "Stop")).startswith("❌")
    question = await world.press(world.ann, opening, "Stop")
    await world.press(world.ann, question, *labels(question))
    await world.restart()
    assert [game["status"] for game in world.stored()["games"]] == ["given_up"]


async def test_a_run_that_started_by_itself_makes_way_until_someone_plays_in_it(world):
    await world.load(SQUARE)
    await world.say(world.ann, "!endless bat")
    await run(world, world.ann, "cat hat mat rat sat")
    assert "record 5" in await world.say(world.bob, "!endless bat")
    await run(world, world.bob, "cat")
    assert (await world.say(world.cat, "!morph bat cat")).startswith("❌")


async def test_an_ending_that_could_not_be_posted_comes_after_a_restart_with_the_next_run(world):
    await world.load(TWO_ISLANDS)
    await world.say(world.ann, "!endless bat")
    await run(world, world.ann, "cat hat mat rat")
    world.env.inject_error("POST", "/channels/*/messages", status=500, times=None)
    assert await run(world, world.ann, "sat") == []
    world.env.backend.faults.clear()
    await world.restart()
    await world.env.advance_time(1)
    ending, opening = map(said, world.posts(after=world.sent.id))
    assert "5 steps" in ending
    assert world.game()["start"].upper() in opening
    assert len(world.stored()["games"]) == 2


async def test_a_run_still_hears_words_after_a_quiet_night(world):
    await world.say(world.ann, "!endless cold")
    await world.restart(after=12 * 3600)
    await run(world, world.bob, "cord")
    assert world.reactions() == ["🆕"]


async def test_hints_lead_on_and_score_nothing(world):
    await world.load(SQUARE)
    await world.say(world.ann, "!endless bat")
    await run(world, world.ann, "cat hat mat rat")
    assert "SAT" in [await world.say(world.bob, "!hint") for _ask in range(4)][-1]
    await run(world, world.bob, "sat")
    assert world.game(0)["ladder"][-1] == "sat"
    assert world.points(world.bob) == 0


@pytest.mark.parametrize(
    ("permission", "name"), [("add_reactions", "Add Reactions"), ("read_message_history", "Read Message History")]
)
async def test_where_morph_may_not_react_it_says_so_and_the_run_goes_on(world, permission, name):
    channel = world.channel_without(permission)
    await world.say(world.ann, "!endless cold", channel)
    answer = await world.say(world.bob, "cord", channel)
    assert "CORD" in answer
    assert name in answer
    assert world.game()["ladder"] == ["cold", "cord"]


async def test_a_run_that_cannot_be_had_is_refused(world):
    for options in ("xqzt", "rhythm", "cold warm", "cold 5", "1", "theme:animals"):
        assert (await world.say(world.ann, f"!endless {options}")).startswith("❌")
    assert world.stored()["games"] == []


async def test_a_run_can_start_from_a_word_that_is_also_a_difficulty(world):
    await world.say(world.ann, "!endless hard")
    assert [game["start"] for game in world.stored()["games"]] == ["hard"]


async def test_a_runner_can_be_forgotten_and_the_runs_go_on(world):
    await world.load(TWO_ISLANDS)
    await world.say(world.ann, "!endless bat")
    await run(world, world.ann, "cat hat")
    await world.slash(world.ann, "forgetme", confirm=True)
    repeat = await world.say(world.bob, "cat")
    assert repeat.startswith("❌")
    assert not any(trace in repeat for trace in ("ann", "<@"))
    await run(world, world.bob, "mat rat sat")
    assert len(world.stored()["games"]) == 2
    assert str(world.ann.id) not in json.dumps(world.stored())


async def test_the_word_that_the_run_is_at_is_a_repeat_too(world):
    await world.say(world.ann, "!endless cold")
    await world.say(world.ann, "cord")
    await world.env.advance_time(15)
    assert "ann has played CORD" in await world.say(world.bob, "cord")
