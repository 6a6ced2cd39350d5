import csv
import io

from tests.harness import said


async def test_a_barred_members_words_are_chat_and_they_are_on_no_board_until_unbarred(world):
    await world.slash(world.admin, "settings daily", channel=world.channel)
    await world.solve_daily(world.bob)
    ladder = await world.deal()
    await world.play(world.bob, ladder[1])
    await world.say(world.admin, "!players bar bob")
    await world.restart()
    assert await world.send(world.bob, ladder[2]) is None
    assert world.reactions() == []
    for command, options in (("move", {"word": ladder[2]}), ("daily", {}), ("hint", {}), ("compose", {})):
        assert "barred" in said(await world.slash(world.bob, command, **options))
    for board in ("!leaderboard", "!leaderboard streak", "!atlas"):
        assert "bob" not in await world.say(world.ann, board)
    assert "bob" not in said((await world.pass_time(days=1))[0])
    await world.say(world.admin, "!players unbar bob")
    assert "bob · 4 points" in await world.say(world.ann, "!leaderboard")
    await world.play(world.bob, ladder[2])


async def test_forgetme_does_not_lift_a_bar_and_says_so(world):
    await world.solve_daily(world.bob)
    await world.slash(world.bob, "remind", on=True)
    await world.slash(world.admin, "players bar", member=world.bob)
    assert "barred" in said(await world.slash(world.bob, "forgetme", confirm=True))
    assert str(world.stored()).count(str(world.bob.id)) == 1
    assert "barred" in said(await world.slash(world.bob, "daily"))


async def test_a_reset_asks_first_and_its_question_soon_goes_stale(world):
    for who in (world.ann, world.bob):
        await world.solve_daily(who)
    question = await world.send(world.admin, "!players reset ann")
    assert world.points(world.ann) == 3
    await world.press(world.admin, question, "Yes, erase them")
    assert world.points(world.ann) == 0
    assert world.points(world.bob) == 3
    question = await world.slash(world.admin, "players reset")
    await world.pass_time(minutes=6)
    assert said(await world.press(world.admin, question, "Yes, erase them"))[0] == "❌"
    await world.press(world.admin, await world.slash(world.admin, "players reset"), "Yes, erase them")
    assert world.points(world.bob) == 0


async def test_the_export_is_safe_in_a_spreadsheet(world):
    sly = world.server.add_member(world.env.create_user("sly"), nick='=SUM(1,2);@x "é"')
    await world.solve_daily(sly)
    answer = await world.slash(world.admin, "players export")
    (row,) = csv.DictReader(io.StringIO(world.download(answer.attachments[0]).decode("utf-8-sig")))
    assert answer.ephemeral
    assert row["id"] == f"'{sly.id}"
    assert row["name"] == "'=SUM(1,2);'@x \"é\""
    assert row["points"] == "3"
    assert row["daily_points_this_month"] == "3"
    assert row["streak"] == "1"


async def test_a_typed_export_reaches_only_the_admin_and_has_a_barred_members_scores(world):
    await world.solve_daily(world.ann)
    await world.say(world.admin, "!players bar ann")
    offer = await world.send(world.admin, "!players export")
    assert offer.attachments == []
    assert "Manage Server" in said(await world.press(world.bob, offer, "Get the file"))
    answer = await world.press(world.admin, offer, "Get the file")
    assert answer.ephemeral
    (row,) = csv.DictReader(io.StringIO(world.download(answer.attachments[0]).decode("utf-8-sig")))
    assert [row[name] for name in ("points", "points_this_month", "streak", "barred")] == ["3", "3", "1", "1"]


async def test_stats_shows_the_streak_that_a_reset_leaves(world):
    await world.solve_daily(world.ann)
    await world.press(world.admin, await world.slash(world.admin, "players reset"), "Yes, erase them")
    assert "Daily streak: 1" in await world.say(world.ann, "!stats")


async def test_a_typed_bar_does_not_tell_the_channel_who_else_is_barred(world):
    await world.slash(world.admin, "players bar", member=world.ann)
    assert "ann " not in await world.say(world.admin, "!players bar bob") + " "
    assert "ann, bob" in said(await world.slash(world.admin, "players list"))
