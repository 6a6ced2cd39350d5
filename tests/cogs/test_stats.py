import json
import re
from datetime import date
from pathlib import Path

from simcord.backend import serializers

from bot.game.places import Server
from bot.game.standings import Score
from bot.store import games, scores
from tests.harness import DAY, daily_ladders, said


def on_disk(world, who):
    """Return the database's files that hold a member's id, as SQLite writes a number or as text."""
    files = Path(world.config.database).parent.glob("morph.db*")
    traces = who.id.to_bytes(8), str(who.id).encode()
    return [file.name for file in files if file.suffix != ".db-shm" and any(t in file.read_bytes() for t in traces)]


async def test_a_point_goes_to_each_new_nearest_word_and_cannot_be_farmed(world):
    start, one, two, three, end = await world.deal()
    await world.play(world.ann, f"{one} {start} {one} {two}")
    await world.say(world.ann, "!undo")
    await world.play(world.bob, two)
    await world.say(world.bob, "!hint")
    await world.play(world.bob, three)
    await world.play(world.cat, end)
    assert [world.points(who) for who in (world.ann, world.bob, world.cat)] == [2, 0, 1]
    assert "0 points · 1 game · 1 win · usually about 2 more steps than par" in await world.say(world.bob, "!stats")
    assert "2 points" in await world.say(world.bob, f"!stats {world.ann.mention}")


async def test_chosen_words_and_solved_games_score_nothing(world):
    await world.say(world.ann, "!morph cold card")
    await world.play(world.ann, "cord card")
    start, *moves = await world.deal()
    assert "score no more points" in await world.say(world.ann, f"!solve {start} {moves[-1]}")
    await world.play(world.ann, " ".join(moves))
    assert world.points(world.ann) == 0


async def test_periods_and_modes(world):
    await world.play(world.ann, (await world.deal())[1])
    await world.restart(after=7 * DAY)
    boards = [await world.say(world.bob, f"!leaderboard {asked}") for asked in ("", "Channel month", "week", "race")]
    assert ["ann" in board for board in boards] == [True, True, False, False]
    assert (await world.say(world.bob, "!leaderboard yearly")).startswith("❌")
    assert (await world.say(world.bob, "!stats nobody")).startswith("❌")


async def test_a_long_leaderboard_comes_in_pages_with_the_best_first(world):
    await world.deal()
    game = await games.load(world.bot.service.db, int(world.game()["id"]))
    members = [world.member(f"player{number:02}{'x' * 24}") for number in range(35)]
    totals = [Score(who.id, 1000 + number, 999, 999, 999) for number, who in enumerate(members)]
    await world.bot.service.servers.change(game.place, scores.add(game, date(2026, 1, 1), totals))
    before = len(world.posts())
    page = await world.slash(world.ann, "leaderboard")
    seen = said(page)
    for _ in range(3):
        page = await world.press(world.ann, page, "Next")
        seen += said(page)
    assert re.findall(r"player\w+", seen) == [who.name for who in reversed(members)]
    assert "Page 4 of 4" in said(page)
    assert len(world.posts()) == before + 1


async def test_stats_finds_a_member_by_name(world):
    await world.play(world.ann, (await world.deal())[1])
    await world.restart()
    for name in ("ann", "Ann", "@ann", world.ann.mention):
        assert (await world.say(world.bob, f"!stats {name}")).startswith("📊 ann\n")
    assert "1 point" in said(await world.slash(world.bob, "stats", member=world.ann))


async def test_when_forgetme_answers_the_id_is_gone_from_the_disk(world, monkeypatch):
    _, *moves = await world.deal()
    await world.play(world.bob, " ".join(moves))
    await world.slash(world.bob, "daily", words=daily_ladders(1)[0])
    assert "morph.db-wal" in on_disk(world, world.bob)
    send, left = world.bot.http.send_message, []

    async def looking(*arguments, **options):
        left.append(on_disk(world, world.bob))
        return await send(*arguments, **options)

    monkeypatch.setattr(world.bot.http, "send_message", looking)
    assert (await world.say(world.bob, "!forgetme confirm:true")).startswith("✅")
    assert left == [[]]


async def test_forgetme_leaves_no_trace_of_the_id_and_games_go_on(world):
    races = world.server.create_text_channel("races")
    await world.say(world.ann, "!race head tail", races)
    await world.slash(world.ann, "move", races, word="heal")
    _, one, two, *_ = await world.deal()
    await world.say(world.ann, "!hint")
    await world.play(world.ann, f"{one} {two}")
    await world.press(world.ann, await world.send(world.ann, "!check xold"), "It's a word")
    await world.slash(world.ann, "daily", words="pale male made jade")
    await world.say(world.bob, "!move " + one)
    await world.say(world.bob, "!giveup")
    for who in (world.ann, world.bob):
        assert str(who.id) in json.dumps(world.stored())
        assert (await world.say(who, "!forgetme confirm:true")).startswith("✅")
    assert f"1 {one.upper()} · someone" in await world.say(world.cat, "!board")
    await world.play(world.cat, two)
    await world.say(world.admin, "!giveup", races)
    assert not any(str(who.id) in json.dumps(world.stored()) for who in (world.ann, world.bob))
    assert "someone did not finish" in await world.say(world.admin, "!board", races)
    await world.env.advance_time(3600)
    assert on_disk(world, world.ann) == []


async def test_a_server_is_deleted_thirty_days_after_removal_unless_morph_comes_back(world):
    await world.play(world.ann, (await world.deal())[1])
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
    assert world.bot.service.viewing.live_channels() == {}


async def test_a_removal_while_morph_was_down_is_noticed(world):
    await world.bot.service.servers.enrol(Server(12345))
    await world.restart()
    assert world.stored()["servers"][0]["removed_at"] == world.env.now().timestamp()


async def test_stats_has_a_picture_of_the_spread_and_the_month(world):
    for day, hints in ((1, 0), (2, 1), (3, 0), (5, 3), (6, 0)):
        await world.jump_to(2026, 1, day, 12)
        await world.slash(world.ann, "daily")
        for _hint in range(hints):
            await world.slash(world.ann, "hint")
        await world.solve_daily(world.ann)
    (picture,) = (await world.send(world.ann, "!stats")).attachments
    assert world.download(picture).startswith(b"\x89PNG")
    assert "3 at par, 1 at +1, 0 at +2, 1 at +3, 0 at +4 or more" in picture.description
    assert "In January 2026, 5 days played, and 3 at par." in picture.description


async def test_stats_say_why_the_chart_has_more_dailies_than_this_server_saw(world):
    await world.solve_daily(world.ann)
    assert "played anywhere" not in said(await world.slash(world.ann, "stats"))
    other = world.env.create_guild("Other")
    channel, ann = other.create_text_channel("games"), other.add_member(world.ann.user)
    await world.env.settle()
    assert "played anywhere" in said(await world.slash(ann, "stats", channel))
