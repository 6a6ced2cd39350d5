"""These tests cover settings for one channel, autoplay, and reactions in place of messages."""

import pytest

from tests.harness import DETOUR, FIVE_WORDS, said


@pytest.fixture
def other(world):
    return world.server.create_text_channel("other")


@pytest.fixture
async def thread(world):
    world.env.backend.create_thread(world.channel.id, "side", world.ann.id)
    await world.env.settle()
    return world.channel.threads[0]


async def dealt(world, channel):
    await world.say(world.ann, "!morph", channel)
    game = world.game()
    await world.say(world.ann, "!giveup", channel)
    return game


async def lengths(world, *channels):
    return [len((await dealt(world, channel))["start"]) for channel in channels]


def statuses(world):
    return [game["status"] for game in world.stored()["games"]]


@pytest.mark.parametrize(("name", "value"), [("difficulty", "hard"), ("rules", "anagram"), ("theme", "animals")])
async def test_a_setting_for_here_covers_the_channel_and_its_threads_only(world, other, thread, name, value):
    assert said(await world.slash(world.admin, f"settings {name}", **{name: value}, here=True)).startswith("✅")
    await world.restart()
    found = [(await dealt(world, channel))[name] == value for channel in (world.channel, thread, other)]
    assert found == [True, True, False]


async def test_a_thread_comes_before_its_channel_and_that_before_the_server(world, other, thread):
    await world.say(world.admin, "!settings length 5 here:yes")
    await world.say(world.admin, "!settings length 6 here:yes", thread)
    assert "reset" in await world.say(world.admin, "!settings length 3")
    assert await lengths(world, thread, world.channel, other) == [6, 5, 3]
    await world.say(world.admin, "!settings reset", thread)
    assert await lengths(world, thread) == [5]
    await world.slash(world.admin, "settings reset")
    assert await lengths(world, thread, world.channel) == [3, 3]
    assert world.stored()["servers"][0]["channel_settings"] == []


async def test_resetting_a_thread_does_not_claim_to_have_cleared_its_channel(world, thread):
    await world.say(world.admin, "!settings length 5 here:yes")
    answer = await world.say(world.admin, "!settings reset", thread)
    assert "thread" in answer.splitlines()[0]
    assert await lengths(world, world.channel) == [5]


async def test_the_settings_say_which_are_the_channels_own(world, other):
    await world.say(world.admin, "!settings length 5 here:yes")
    own = [line for line in (await world.say(world.admin, "!settings")).splitlines() if "this channel" in line]
    assert [line.split()[:2] for line in own] == [["length", "5"]]
    assert "this channel" not in await world.say(world.admin, "!settings", other)


async def test_a_channel_can_switch_off_what_the_server_has_on(world, other):
    for setting in ("turns on", "theme animals", "turns off here:yes", "theme none here:yes"):
        await world.say(world.admin, f"!settings {setting}")
    await world.restart()
    assert [(await dealt(world, channel))["theme"] for channel in (world.channel, other)] == [None, "animals"]
    for channel, verdict in ((world.channel, "✅"), (other, "❌")):
        await world.say(world.ann, "!morph cold warm", channel)
        await world.play(world.ann, "cord", channel)
        assert (await world.say(world.ann, "card", channel))[0] == verdict


async def test_a_channel_can_have_a_list_of_its_own(world, other, thread):
    async def accepts_wolf():
        return [(await world.say(world.ann, "!check wolf", each))[0] == "✅" for each in (world.channel, thread, other)]

    await world.load(FIVE_WORDS, "five here:yes")
    await world.restart()
    assert await accepts_wolf() == [False, False, True]
    await world.say(world.admin, "!dictionary use five")
    await world.slash(world.admin, "dictionary use", name="default", here=True)
    assert await accepts_wolf() == [True, True, False]
    await world.say(world.admin, "!settings reset")
    assert await accepts_wolf() == [False, False, False]


async def test_undoing_or_removing_a_channels_list_returns_it_to_the_servers(world):
    await world.load(DETOUR)
    await world.press(world.admin, await world.load(FIVE_WORDS, "five here:yes"), "Undo this load")
    assert [(await world.say(world.ann, f"!check {word}"))[0] for word in ("wolf", "cord")] == ["✅", "❌"]
    await world.load(FIVE_WORDS, "five here:yes")
    await world.say(world.admin, "!dictionary remove five")
    assert [(await world.say(world.ann, f"!check {word}"))[0] for word in ("wolf", "cord")] == ["✅", "❌"]


async def test_a_deleted_channels_settings_go_with_it(world, other):
    await world.say(world.admin, "!settings length 5 here:yes", other)
    world.env.backend.delete_channel(other.id)
    await world.env.settle()
    assert world.stored()["servers"][0]["channel_settings"] == []


async def test_a_bad_setting_is_refused_and_changes_nothing(world):
    before = world.stored()
    for setting in (
        "length 99 here:yes",
        "length 5 here:perhaps",
        "rules wild",
        "autoplay sometimes",
        "replies loudly",
        "language klingon here:yes",
        "timezone berlin here:yes",
        "prefix ? here:yes",
    ):
        assert (await world.say(world.admin, f"!settings {setting}")).startswith("❌")
    assert world.stored() == before


@pytest.mark.parametrize(
    "command", ["!settings rules flex here", "!settings theme food here", "!settings length 5 here"]
)
async def test_a_bare_here_never_changes_the_whole_server(world, other, command):
    await world.say(world.admin, command)
    game = await dealt(world, other)
    assert game["rules"] == "classic"
    assert game["theme"] is None
    assert len(game["start"]) == 4


async def test_a_member_cannot_change_a_channels_settings(world):
    for setting in ("length 5 here:yes", "autoplay on", "replies reactions", "reset"):
        assert "Manage Server" in await world.say(world.ann, f"!settings {setting}")


@pytest.mark.parametrize("mode", ["morph", "climb", "bridge"])
async def test_autoplay_starts_the_next_puzzle_after_a_win_or_giving_up(world, mode):
    await world.slash(world.admin, "settings autoplay", on=True, here=True)
    words = await world.deal(f"!{mode}")
    for word in words[1 : -1 if mode == "bridge" else None]:
        sent = await world.bob.send(world.channel, word)
    ending, opening = map(said, world.posts(after=sent.id))
    assert "🎉" in ending
    assert world.game()["start"].upper() in opening
    await world.restart()
    await world.slash(world.admin, "giveup")
    assert statuses(world) == ["won", "given_up", "active"]
    assert len({game["mode"] for game in world.stored()["games"]}) == 1


async def test_autoplay_follows_a_chosen_puzzle_with_a_random_one_like_it(world, other):
    await world.say(world.admin, "!settings autoplay on here:yes")
    for channel in (other, world.channel):
        await world.say(world.ann, "!morph stone store rules:anagram", channel)
        await world.ann.send(channel, "store")
    assert statuses(world) == ["won", "won", "active"]
    assert world.game()["rules"] == "anagram"
    assert len(world.game()["start"]) == 5
    assert world.game()["scored"] == 1


async def test_a_puzzle_that_nobody_asked_for_makes_way_and_autoplay_can_be_stopped(world):
    await world.say(world.admin, "!settings autoplay on")
    await world.say(world.ann, "!morph cold cord")
    await world.ann.send(world.channel, "cord")
    await world.say(world.bob, "!climb")
    await world.say(world.admin, "!settings autoplay off")
    await world.say(world.bob, "!giveup")
    assert world.game()["mode"] == "climb"
    assert "active" not in statuses(world)


async def test_autoplay_does_not_follow_a_daily(world):
    await world.say(world.admin, "!settings autoplay on")
    question = await world.press(world.ann, await world.slash(world.ann, "daily"), "Give up")
    await world.press(world.ann, question, "Yes, give up")
    assert statuses(world) == ["given_up"]


@pytest.mark.parametrize("mode", ["morph", "climb", "bridge"])
async def test_with_reactions_a_typed_move_gets_one_and_no_message(world, mode):
    await world.say(world.admin, "!settings replies reactions")
    words = await world.deal(f"!{mode}")
    before = len(world.env.http_requests)
    assert await world.say(world.bob, words[1]) == ""
    assert world.reactions() == ["✅"]
    assert len(world.env.http_requests) == before + 1
    assert said(await world.slash(world.bob, "move", word=words[2])).startswith("✅")
    assert "🎉" in "".join([await world.say(world.bob, word) for word in words[3:]])


async def test_with_reactions_a_refusal_still_says_why(world, other):
    await world.slash(world.admin, "settings replies", replies="reactions", here=True)
    for channel in (other, world.channel):
        await world.say(world.ann, "!morph cold warm", channel)
    assert "XOLD" in await world.say(world.ann, "xold")
    await world.play(world.ann, "cord", other)


async def test_where_morph_may_not_react_it_answers_in_words_and_names_the_permission(world):
    channel = world.channel_without("add_reactions")
    await world.say(world.admin, "!settings replies reactions")
    await world.say(world.ann, "!morph cold warm", channel)
    assert "Add Reactions" in said(await world.play(world.ann, "cord", channel))


async def test_autoplay_keeps_the_options_given_and_follows_the_settings_for_the_rest(world):
    await world.say(world.admin, "!settings autoplay on")
    await world.say(world.admin, "!morph rules:anagram")
    await world.admin.send(world.channel, "!giveup")
    assert [world.game(number)["difficulty"] for number in (0, 1)] == ["easy", "medium"]
    for setting in ("length 5", "rules flex"):
        await world.say(world.admin, f"!settings {setting}")
    await world.restart()
    await world.admin.send(world.channel, "!giveup")
    assert len(world.game()["start"]) == 5
    assert world.game()["rules"] == "anagram"


async def test_a_channel_that_is_closed_finishes_its_game_and_starts_no_more(world):
    other = world.server.create_text_channel("other")
    await world.say(world.admin, "!settings autoplay on")
    await world.say(world.admin, "!morph")
    await world.admin.send(world.channel, "!giveup")
    await world.say(world.admin, f"!settings channels {other.mention}")
    assert "only in some channels" in await world.say(world.ann, "!morph")
    assert "ended the game" in await world.say(world.admin, "!giveup")
    assert [game["status"] for game in world.stored()["games"]] == ["given_up"] * 2
