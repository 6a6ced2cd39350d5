"""These tests cover playing alone with Morph."""

import json

import pytest

from bot.api import Dictionary
from tests.harness import DAY, answer_to, daily_ladders, labels, said


class Alone:
    """This class stands for one person's direct messages."""

    def __init__(self, world, member):
        self.world = world
        self.user = member.user
        self.channel = member.user.dm_channel

    async def say(self, text):
        self.sent = await self.user.send_dm(text)
        return "\n".join(map(said, self.world.posts(self.channel, after=self.sent.id)))

    async def play(self, words):
        return [await self.say(word) for word in words][-1]

    async def slash(self, command, **options):
        return answer_to(await self.user.slash(command, **options))


@pytest.fixture
def ann(world):
    return Alone(world, world.ann)


def shortest(game):
    return game.get("route") or Dictionary.bundled().solve(game["start"], game["end"]).ladder


async def test_hello_is_answered_with_a_game_one_press_away(world, ann):
    for hello in ("hello", "how do I play?"):
        await ann.say(hello)
        assert "Play" in labels(world.posts(ann.channel)[-1])
    opening = await world.press(ann.user, world.posts(ann.channel)[-1], "Play")
    assert len(opening.attachments) == 1
    assert "permission" not in said(opening)
    assert world.game()["status"] == "active"


@pytest.mark.parametrize("mode", ["morph", "climb", "bridge"])
async def test_a_game_is_played_alone_across_a_restart(world, ann, mode):
    assert not (await ann.slash(mode)).ephemeral
    _, first, *others = shortest(world.game())
    assert (await ann.say(first)).startswith("✅")
    await world.restart()
    assert "🎉" in await ann.play(others[:-1] if mode == "bridge" else others)
    assert "1 win" in await ann.say("!stats")


async def test_an_endless_run_fills_ones_own_atlas(world, ann):
    await ann.say("!endless cold")
    assert await ann.say("cord") == ""
    reactions = world.env.backend.get_message(ann.channel.id, ann.sent.id).reactions
    assert [reaction.emoji for reaction in reactions] == ["🆕"]
    assert "1 of" in await ann.say("!atlas")
    assert "0 of" in await world.say(world.ann, "!atlas")
    assert "1 step" in await ann.say("!giveup")


async def test_the_daily_can_simply_be_typed(world, ann):
    start, first, *others = daily_ladders(1)[0].split()
    assert start.upper() in await ann.say("!daily")
    assert (await ann.say(first)).startswith("✅")
    await world.restart()
    assert "🎉" in await ann.play(others)
    assert "🔥" in await ann.say("!stats")


async def test_the_daily_can_be_played_beside_another_game(world, ann):
    await ann.say("!morph cold warm")
    board = await ann.slash("daily")
    assert "🎉" in said(await world.submit(ann.user, board, daily_ladders(1)[0]))
    assert (await ann.say("cord")).startswith("✅")


async def test_nothing_there_touches_a_servers_scores_or_anybody_elses(world, ann):
    await ann.slash("daily", words=daily_ladders(1)[0])
    await ann.say("!morph")
    await ann.play(shortest(world.game())[1:])
    assert "point" not in await world.say(world.ann, "!stats")
    assert "point" not in await world.say(world.bob, "!leaderboard all")
    assert "point" not in await Alone(world, world.bob).say("!stats")
    assert "point" not in await Alone(world, world.bob).say(f"!stats {world.ann.id}")


async def test_each_person_has_their_own_settings(world, ann):
    await world.say(world.admin, "!settings length 3")
    assert said(await ann.slash("settings length", length=5)).startswith("✅")
    assert (await ann.say("!settings rules anagram")).startswith("✅")
    await world.restart()
    await ann.say("!morph")
    await Alone(world, world.bob).say("!morph")
    await world.say(world.ann, "!morph")
    games = [(len(game["start"]), game["rules"]) for game in world.stored()["games"]]
    assert games == [(5, "anagram"), (4, "classic"), (3, "classic")]


async def test_a_bundled_theme_can_be_played(world, ann):
    assert "animals" in said(await ann.slash("climb", theme="animals"))


async def test_commands_that_need_a_server_are_not_offered(ann):
    offered = {command.split()[0] for command in ann.user.available_commands()}
    assert offered >= {"morph", "climb", "bridge", "endless", "daily", "atlas", "stats", "settings", "forgetme"}
    assert offered.isdisjoint({"race", "leaderboard", "dictionary", "theme", "doctor"})
    assert "/leaderboard" not in await ann.say("!help")


async def test_typing_a_command_that_needs_a_server_is_refused(world, ann):
    for command in (
        "!race",
        "!leaderboard",
        "!dictionary",
        "!theme remove x",
        "!settings turns on",
        "!settings daily off",
    ):
        refusal = await ann.say(command)
        assert refusal.startswith("❌")
        assert "server" in refusal
    assert world.stored()["servers"] == []
    assert world.stored()["games"] == []


async def test_one_person_cannot_be_two_teams(world, ann):
    await ann.say("!bridge cold warm teams")
    assert not any(game["details"]["teams"] for game in world.stored()["games"])


async def test_there_is_no_admin_to_ask_for_a_word(world, ann):
    await ann.say("!morph cold warm")
    assert (await ann.say("xold")).startswith("❌")
    assert labels(world.posts(ann.channel)[-1]) == []


async def test_it_is_never_purged_and_morph_never_writes_first(world, ann):
    await ann.say("!settings length 5")
    await ann.slash("daily", words=daily_ladders(1)[0])
    await ann.say("!morph cold warm")
    before = world.stored(), len(world.posts(ann.channel))
    for _month in range(3):
        await world.restart(after=31 * DAY)
    assert (world.stored(), len(world.posts(ann.channel))) == before
    assert (await ann.say("cord")).startswith("✅")


async def test_forgetme_erases_all_of_it_and_nothing_in_a_server(world, ann):
    await ann.say("!settings length 5")
    await ann.slash("daily", words=daily_ladders(1)[0])
    await ann.say("!endless cold")
    await ann.say("cord")
    assert said(await ann.slash("forgetme", confirm=True)).startswith("✅")
    assert world.stored()["servers"] == []
    assert world.stored()["games"] == []
    await world.restart(after=DAY)
    await world.solve_daily(world.ann)
    await ann.say("!endless cold")
    await ann.say("cord")
    assert "1 of" in await ann.say("!atlas")
    await ann.say("!forgetme confirm:true")
    assert str(ann.channel.id) not in json.dumps(world.stored())
    assert world.points(world.ann) == 3


async def test_several_words_of_the_daily_are_typed_at_once(ann):
    await ann.say("!daily")
    assert "Stuck?" in await ann.say("what now")
    assert "Solved!" in await ann.say(daily_ladders(1)[0])


async def test_the_daily_does_not_shut_out_a_game_that_is_on(world, ann):
    for command in ("!morph cold warm", "!daily"):
        await ann.say(command)
    assert "✅ CORD" in await ann.say("cord")
    await ann.say("!daily")
    assert "already on" in await ann.say("!morph")
    assert "COLD → WARM" in await ann.say("!giveup")


async def test_the_bundled_themes_are_listed(ann):
    assert "animals" in await ann.say("!theme list")
