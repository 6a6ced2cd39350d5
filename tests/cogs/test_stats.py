import json
from datetime import date
from types import SimpleNamespace

from simcord.backend import serializers

from bot.game.scoring import Score
from bot.store import scores
from tests.harness import FIVE_WORDS, said

DAY = 24 * 3600


async def random_game(world):
    """The moves of the only puzzle that five words make, in whichever direction it comes."""
    await world.load(FIVE_WORDS)
    await world.say(world.ann, "!morph")
    words = FIVE_WORDS.decode().split()
    return words if world.game()["start"] == "cold" else words[::-1]


async def points(world, who):
    return int((await world.say(world.admin, f"!stats <@{who.id}>")).split("games: ")[1].split()[0])


async def test_a_point_goes_to_each_new_nearest_word_and_cannot_be_farmed(world):
    start, one, two, three, end = await random_game(world)
    await world.play(world.ann, f"{one} {start} {one} {two}")
    await world.say(world.ann, "!undo")
    await world.play(world.bob, two)
    await world.say(world.bob, "!hint")
    await world.play(world.bob, three)
    await world.play(world.cat, end)
    assert [await points(world, who) for who in (world.ann, world.bob, world.cat)] == [2, 0, 1]
    assert "1 win in 1 game · 2.0 over par" in await world.say(world.bob, "!stats")


async def test_chosen_words_and_solved_games_score_nothing(world):
    await world.say(world.ann, "!morph cold warm")
    await world.play(world.ann, "cord card ward warm")
    start, *moves = await random_game(world)
    assert "scores no points" in await world.say(world.ann, f"!solve {start} {moves[-1]}")
    await world.play(world.ann, " ".join(moves))
    assert await points(world, world.ann) == 0


async def test_periods_and_modes(world):
    await world.play(world.ann, (await random_game(world))[1])
    await world.restart(after=7 * DAY)
    boards = [await world.say(world.bob, f"!leaderboard {asked}") for asked in ("", "Channel month", "week", "race")]
    assert [str(world.ann.id) in board for board in boards] == [True, True, False, False]
    assert (await world.say(world.bob, "!leaderboard yearly")).startswith("❌")
    assert (await world.say(world.bob, "!stats nobody")).startswith("❌")


async def test_two_hundred_players_come_in_pages(world):
    game = SimpleNamespace(server_id=world.server.id, mode="channel")
    players = [Score(10**18 + n, points=1000 - n, games=999, wins=999, solved=999) for n in range(200)]
    await world.bot.service.servers.change(world.server.id, scores.add(game, date(2026, 1, 1), players))
    page = await world.slash(world.ann, "leaderboard")
    seen = said(page)
    for _ in range(19):
        page = await world.press(world.ann, page, "Next")
        seen += said(page)
    assert all(f"<@{player.player_id}>" in seen for player in players)
    assert "Page 20 of 20" in said(page)
    assert len(world.posts()) == 1


async def test_forgetme_leaves_no_trace_of_the_id_and_games_go_on(world):
    races = world.server.create_text_channel("races")
    await world.say(world.ann, "!race cold warm", races)
    await world.slash(world.ann, "move", races, word="cord")
    _, one, two, *_ = await random_game(world)
    await world.say(world.ann, "!hint")
    await world.play(world.ann, f"{one} {two}")
    await world.press(world.ann, await world.send(world.ann, "!check xold"), "It's a word")
    await world.slash(world.ann, "daily", words="pale male made jade")
    await world.say(world.bob, "!move " + one)
    await world.say(world.bob, "!giveup")
    for who in (world.ann, world.bob):
        assert str(who.id) in json.dumps(world.stored())
        assert (await world.say(who, "!forgetme")).startswith("✅")
        assert str(who.id) not in json.dumps(world.stored())
    assert f"1 {one.upper()} someone" in await world.say(world.cat, "!board")
    await world.play(world.cat, two)
    assert "someone did not finish" in await world.say(world.admin, "!giveup", races)


async def test_a_server_is_deleted_thirty_days_after_removal_unless_morph_comes_back(world):
    await world.play(world.ann, (await random_game(world))[1])
    before = world.stored()
    backend = world.env.backend
    guild = backend.get_guild(world.server.id)
    rejoining = serializers.guild_create_payload(backend, guild)
    channels = dict(backend.channels)
    backend.remove_guild(guild.id)
    await world.env.settle()
    await world.restart(after=29 * DAY)
    backend.guilds[guild.id] = guild
    backend.channels.update(channels)
    backend.emit("GUILD_CREATE", {**rejoining, "unavailable": None})
    await world.env.settle()
    await world.restart(after=2 * DAY)
    assert world.stored() == before
    world.env.backend.remove_guild(world.server.id)
    await world.env.settle()
    await world.restart(after=30 * DAY)
    assert world.stored() == {"format": 1, "servers": [], "games": []}
    assert world.bot.service.tables.live == {}


async def test_a_removal_while_morph_was_down_is_noticed(world):
    await world.bot.service.servers.enrol(12345)
    await world.restart()
    assert world.stored()["servers"][0]["removed_at"] == world.env.now().timestamp()
