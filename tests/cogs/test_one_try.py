"""A member has one try at each daily, and one streak, in every server and in direct messages."""

import pytest

from bot.store.export import export
from bot.store.importing import import_servers
from tests.cogs.test_direct_messages import Alone
from tests.harness import daily_ladders, said, stored


@pytest.fixture
async def elsewhere(world):
    """Return Ann as a member of a second server, with a channel there."""
    server = world.env.create_guild("Other club")
    channel, ann = server.create_text_channel("games"), server.add_member(world.ann.user)
    await world.env.settle()
    return ann, channel


async def test_a_try_begun_in_a_direct_message_goes_on_in_a_server_with_its_hint(world):
    ann, (_start, first, *rest) = Alone(world, world.ann), daily_ladders(1)[0].split()
    for typed in ("!daily", first, "!hint"):
        await ann.say(typed)
    assert "1 hint" in said(await world.slash(world.ann, "daily"))
    assert "4 steps + 1 hint" in said(await world.slash(world.ann, "daily", words=" ".join(rest)))
    assert world.points(world.ann) == 2
    assert len(world.stored()["games"]) == 1


async def test_the_streak_shows_everywhere_but_a_server_lists_only_those_who_open_the_daily_there(world, elsewhere):
    ann, channel = elsewhere
    await world.solve_daily(world.ann)
    assert "streak: 1" in await Alone(world, world.ann).say("!stats")
    assert "streak: 1" in await world.say(ann, "!stats", channel)
    assert "ann" not in await world.say(ann, "!leaderboard streak", channel)
    for _opening in range(2):
        await world.slash(ann, "daily", channel)
    assert "ann · 3 points" in await world.say(ann, "!leaderboard", channel)


async def test_forgetme_in_one_server_leaves_the_result_in_another(world, elsewhere):
    ann, channel = elsewhere
    await world.solve_daily(world.ann)
    await world.slash(ann, "daily", channel)
    await world.say(world.ann, "!forgetme confirm:true")
    assert world.points(world.ann) == 0
    assert "ann · 3 points" in await world.say(ann, "!leaderboard", channel)


async def test_after_forgetme_a_second_try_scores_nothing_in_any_server(world, elsewhere):
    ann, channel = elsewhere
    await world.solve_daily(world.ann)
    await world.say(world.ann, "!forgetme confirm:true")
    assert "Solved" in said(await world.slash(ann, "daily", channel, words=daily_ladders(1)[0]))
    assert "ann" not in await world.say(ann, "!leaderboard", channel)


async def test_an_export_has_the_game_where_it_began_and_a_result_in_each_server(world, elsewhere, tmp_path):
    ann, channel = elsewhere
    await world.solve_daily(world.ann)
    await world.slash(ann, "daily", channel)
    document = world.stored()
    assert [game["server_id"] for game in document["games"]] == [str(world.server.id)]
    assert [len(server["daily_results"]) for server in document["servers"]] == [1, 1]
    (file := tmp_path / "export.json").write_text("".join(export(world.config.database)), "utf-8")
    import_servers(copy := tmp_path / "copy.db", [file], lambda _place: True)
    assert stored(copy) == document
