"""A person has one try at each daily, and one streak, wherever they play."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot import bundled, daily_clues
from bot.game.calendar import day_of
from bot.game.clocks import CalendarDay
from bot.game.dealing import Deal
from bot.game.modes import DAILY, DAILY_CLIMB
from bot.game.outcomes import STREAK
from bot.game.places import Member
from bot.game.results import DailyStanding
from bot.game.settings import TIME_ZONE
from bot.game.standings import Period
from bot.refusal import Refusal
from bot.store import games
from bot.store.export import export
from bot.store.files import migrate
from bot.store.importing import import_servers
from bot.structs import changed
from bot.words.puzzles.fairness import Puzzle
from tests.harness import daily_ladders
from tests.service.club import ANN, BOB, DAY, NOON, SERVER, alone, in_server, later, play, play_daily, serving, stored

ELSEWHERE = in_server(ANN, 5)


async def points(service, actor):
    ranking = await service.stats.ranking(actor, Period.ALL, None)
    return {score.player_id: score.points for score in ranking.scores}.get(actor.player_id)


async def solve(service, actor, number):
    return await play_daily(service, later(actor, (number - 1) * DAY), daily_ladders(number)[0].partition(" ")[2])


async def test_hints_in_a_direct_message_are_on_the_board_in_a_server(service):
    private = await service.daily.open(alone(ANN), DAILY, None)
    for _hint in range(2):
        await service.play.hint(alone(ANN), private.id)
    board = await service.daily.open(later(ANN, 60), DAILY, None)
    assert board.id == private.id
    assert board.ladder.hints == 2
    assert board.clock.started_at == NOON
    assert (await play_daily(service, ANN)).ending.daily.points == 1
    assert [await points(service, each) for each in (ANN, alone(ANN))] == [1, 1]
    assert [game["server_id"] for game in stored(service.db.path)["games"]] == [str(-ANN.player_id)]


async def test_a_try_counts_in_each_place_where_it_was_opened_and_in_no_other(service):
    for actor in (ANN, ELSEWHERE):
        await service.daily.open(actor, DAILY, None)
    await play_daily(service, alone(ANN))
    assert [await points(service, each) for each in (ANN, ELSEWHERE, alone(ANN), in_server(ANN, 6))] == [3, 3, 3, None]


async def test_a_finished_try_counts_once_in_a_second_server_when_it_is_opened_there(service):
    await play_daily(service, ANN)
    assert await points(service, ELSEWHERE) is None
    for _time in range(2):
        assert isinstance(await service.daily.open(later(ELSEWHERE, DAY), DAILY, 1), DailyStanding)
    assert await points(service, ELSEWHERE) == 3


async def test_it_does_not_count_where_it_was_another_day(service):
    await service.settings.choose(ELSEWHERE, TIME_ZONE, "Pacific/Kiritimati")
    await play_daily(service, ANN)
    assert (await service.daily.open(ELSEWHERE, DAILY, 1)).result.solved
    assert await points(service, ELSEWHERE) is None


async def test_a_daily_given_up_is_over_everywhere_even_after_an_export_and_an_import(service, tmp_path):
    await service.play.give_up(alone(ANN), (await service.daily.open(alone(ANN), DAILY, None)).id)
    (file := tmp_path / "export.json").write_text("".join(export(service.db.path)))
    import_servers(new := tmp_path / "new.db", [file], lambda _place: True)
    async with serving(new) as imported:
        assert not (await imported.daily.open(ANN, DAILY, None, again=True)).result.solved
        assert await points(imported, ANN) == 0


@pytest.mark.parametrize("zone_moved_back", [True, False])
async def test_an_answer_that_was_posted_in_their_server_scores_nothing(service, zone_moved_back):
    await play_daily(service, ANN, "pale") if zone_moved_back else await solve(service, ANN, 2)
    await service.servers.change(ANN.place, last_post=2)
    finish = (
        await play_daily(service, ELSEWHERE, "male made jade" if zone_moved_back else "pale male made jade")
    ).ending.daily
    assert finish.points == 0
    assert finish.answer_posted
    assert (await play_daily(service, in_server(BOB, 5))).ending.daily.points == 3


async def test_the_streak_is_the_persons_and_a_server_lists_only_its_own_players(service):
    for number, actor in enumerate((ANN, alone(ANN), alone(ANN)), 1):
        await solve(service, actor, number)
    here, there = later(ANN, 2 * DAY), later(ELSEWHERE, 2 * DAY)
    assert (await service.stats.of_player(there, ANN.player_id)).streak.current == 3
    assert (await service.stats.of_player(changed(there, player=BOB.player), ANN.player_id)).streak.best == 0
    assert [score.points for score in (await service.stats.ranking(here, Period.ALL, STREAK)).scores] == [3]
    assert (await service.stats.ranking(there, Period.ALL, STREAK)).scores == []


async def test_a_bar_is_one_servers(service):
    board = await service.daily.open(ANN, DAILY, None)
    await service.settings.bar(ANN.place, ANN.player_id, barred=True)
    with pytest.raises(Refusal, match="barred"):
        await play(service, ANN, "pale", board)
    await play_daily(service, ELSEWHERE)
    await service.settings.bar(ANN.place, ANN.player_id, barred=False)
    assert [await points(service, each) for each in (ANN, ELSEWHERE)] == [None, 3]


async def test_forgetme_in_one_server_leaves_the_results_elsewhere(service):
    await play_daily(service, ANN)
    await service.daily.open(ELSEWHERE, DAILY, None)
    await service.privacy.forget(ANN)
    assert str(ANN.player_id) not in str(stored(service.db.path, SERVER))
    assert (await service.daily.open(ELSEWHERE, DAILY, None)).streak.current == 1
    assert await points(service, ELSEWHERE) == 3


async def test_forgetme_everywhere_leaves_only_the_note_that_stops_a_second_try(service):
    await play_daily(service, ANN)
    await service.daily.open(ELSEWHERE, DAILY, None)
    await service.privacy.forget(alone(ANN), everywhere=True)
    assert str(ANN.player_id) not in str(stored(service.db.path))
    assert (await play_daily(service, in_server(ANN, 6))).ending.daily.points == 0
    await service.daily.open(in_server(ANN, 7), DAILY, None)
    assert await points(service, in_server(ANN, 7)) is None


async def test_a_day_keeps_the_puzzle_that_it_was_first_dealt(tmp_path, monkeypatch):
    async with serving(path := tmp_path / "morph.db") as service:
        await service.daily.open(ANN, DAILY, None)
    table = CalendarDay("ladder", lambda number: Deal(Puzzle("cold", "warm", 4), True))
    monkeypatch.setattr("bot.service.games.daily_puzzles.daily_modes", lambda: {DAILY: table})
    async with serving(path) as service:
        assert (await service.daily.open(in_server(BOB, 5), DAILY, None)).start == "palm"
        assert (await service.daily.open(later(BOB, DAY), DAILY, None)).start == "cold"
    async with serving(other := tmp_path / "other.db") as service:
        await play_daily(service, in_server(changed(ANN, player=Member(9)), 6), "cord word worm warm")
    exports = [tmp_path / "a.json", tmp_path / "b.json"]
    for file, database in zip(exports, (path, other), strict=True):
        file.write_text("".join(export(database)))
    import_servers(both := tmp_path / "both.db", exports, lambda _place: True)
    async with serving(both) as service:
        assert (await service.daily.open(in_server(changed(ANN, player=Member(9)), 6), DAILY, None)).day.start == "cold"
        assert (await play_daily(service, ANN)).ending.daily.points == 3


def format_3(path, *statements):
    """Write a database as the last release would have, with two servers."""
    migrate(path, 3)
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO servers (server_id) VALUES (?)", [(SERVER,), (ELSEWHERE.place.id,)])
        for statement in statements:
            db.execute(*statement)
    return path


def old_try(game_id, actor, started_at, *, mode="daily", ends=("palm", "jade", 4), number=1, details="{}"):
    sql = """
        INSERT INTO games (id, mode, server_id, starter_id, start, "end", par, scored, started_at, touched_at, status,
            number, added, removed, details, language)
        VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, 'active', ?, '', '', ?, 'en')
    """
    return [
        (sql, (game_id, mode, actor.place.id, actor.player_id, *ends, started_at, started_at, number, details)),
        ("INSERT INTO ladders VALUES (?, 0, ?, NULL)", (game_id, actor.player_id)),
    ]


async def test_of_two_tries_that_an_older_release_stored_the_earliest_is_the_try(tmp_path):
    path = format_3(tmp_path / "morph.db", *old_try(2, ANN, NOON - 10), *old_try(1, ELSEWHERE, NOON - 5))
    async with serving(path) as service:
        later_try = await games.load(service.db, 1)
        assert not (await play(service, ELSEWHERE, "pale male made jade", later_try)).ending.daily.points
        assert (await service.daily.open(ELSEWHERE, DAILY, None)).id == 2
        await play_daily(service, ELSEWHERE, "pale sale male made jade")
        assert [await points(service, each) for each in (ANN, ELSEWHERE)] == [2, 2]


async def test_the_upgrade_keeps_the_old_puzzle_of_each_day_that_was_played_or_posted(tmp_path):
    played = old_try(1, ELSEWHERE, NOON, ends=("cold", "warm", 4), number=365)
    path = format_3(
        tmp_path / "morph.db", ("UPDATE servers SET daily_posted = 363 WHERE server_id = ?", [SERVER]), *played
    )
    async with serving(path) as service:
        days = {number: await service.daily.day(later(BOB, 365 * DAY), DAILY, number) for number in range(362, 367)}
    assert day_of(362).isoformat() == "2026-12-28"
    assert [days[number].start for number in (362, 363)] == [bundled.dailies()[n - 1].start for n in (362, 363)]
    assert days[365].start == "cold"
    assert [bool(day.caption) for day in days.values()] == [False, False, True, False, True]


async def test_a_climb_in_progress_at_the_upgrade_gets_the_finale(tmp_path):
    details = json.dumps({"route": bundled.daily_climb(1), "clues": ["", *"ABCDE", ""]})
    old = old_try(1, ANN, NOON, mode="daily_climb", ends=("many", "none", 6), details=details)
    async with serving(format_3(tmp_path / "morph.db", *old)) as service:
        board = await service.daily.open(ANN, DAILY_CLIMB, None)
        assert (await play(service, ANN, "mane pane pine line lone", board)).view.board.finale == daily_clues.finale(
            "many", "none"
        )
        assert (await play(service, ANN, "none many", board)).ending.daily.points == 3
