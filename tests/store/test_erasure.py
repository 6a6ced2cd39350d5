"""These tests cover being forgotten, judged by the bytes on disk."""

import sqlite3
from contextlib import closing

import pytest

from bot.game.modes import DAILY
from bot.game.places import Member
from bot.game.refusals import NoGame
from bot.game.standings import Period
from bot.service.directory import Directory
from bot.store.erasure import GAMES_AT_ONCE
from bot.structs import changed
from tests.busy import fill, fill_direct
from tests.service.club import (
    ANN,
    BOB,
    CAT,
    CLUB,
    DAN,
    DAY,
    SERVER,
    ManualClock,
    alone,
    in_server,
    later,
    load,
    play,
    play_daily,
    run_due_jobs,
    serving,
    start,
    stored,
)
from tests.store.rows import rows


def traces(service, player_id):
    """Return the files that hold the id, as SQLite stores a number or as text."""
    forms = [*(number.to_bytes(8, signed=True) for number in (player_id, -player_id)), str(player_id).encode()]
    files = service.db.path.parent.glob("morph.db*")
    # The -shm file is left out, since closing any handle on it would drop this process's locks.
    return [f.name for f in files if not f.name.endswith("-shm") and any(form in f.read_bytes() for form in forms)]


def words_played(service):
    games = (game for game in stored(service.db.path)["games"] if game["channel_id"])
    return [move["word"] for game in games for ladder in game["ladders"] for move in ladder["moves"]]


@pytest.mark.parametrize("member", [ANN, BOB, CAT, DAN], ids=["starter", "mover", "sidelined", "leaving already"])
async def test_a_forgotten_member_is_nowhere_on_disk_once_their_games_have_ended(service, member):
    await fill(service, SERVER)
    before = words_played(service)
    assert traces(service, member.player_id)
    for channel_id in (await service.privacy.forget(member)).still_in:
        await service.play.give_up(changed(ANN, channel_id=channel_id, player=Member(7), moderator=True))
    await run_due_jobs(service)
    assert traces(service, member.player_id) == []
    assert words_played(service) == before
    assert all(traces(service, other.player_id) for other in {ANN, BOB} - {member})


async def test_the_id_is_gone_from_the_database_and_its_log_when_forgetme_returns(service):
    for day in range(40):  # These are more games than are erased in one commit.
        await start(service, later(ANN, 60 * day), "channel", "cold", "cord")
        await play(service, ANN, "cord")
        await service.daily.open(later(ANN, day * DAY), DAILY, None)
    await play_daily(service, ANN)
    await start(service, ANN, "channel", "cold", "warm")
    await play(service, ANN, "cord")
    assert "morph.db-wal" in traces(service, ANN.player_id)
    forgotten = await service.privacy.forget(ANN)
    assert forgotten.still_in == []
    assert forgotten.is_log_empty
    assert traces(service, ANN.player_id) == []
    assert (await play(service, BOB, "card")).view.ladder.words == ("cold", "cord", "card")
    assert traces(service, ANN.player_id) == []


async def repeat_game(db, game_id, times):
    copies = [(db.new_id(), game_id) for _ in range(times)]
    for table, key in (("games", "id"), ("ladders", "game_id"), ("moves", "game_id")):
        names = [name for (name,) in await db.read("SELECT name FROM pragma_table_info(?)", table)]
        values = ", ".join("?1" if name == key else name for name in names)
        await db.write([(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = ?2", ids) for ids in copies])


async def test_no_commit_of_forgetme_grows_with_the_servers_history(service):
    """Every server's moves wait for the one writer. Its work is counted in SQLite's instructions, not in seconds."""
    work, longest = [0], []

    def count():
        work[-1] += 1

    service.db.on_commit = lambda seconds: work.append(0)
    await service.db._writer.set_progress_handler(count, 100)
    for member, games in ((ANN, 50), (BOB, 2000)):
        game = await start(service, member, "channel", "cold", "cord")
        await play(service, member, "cord")
        await repeat_game(service.db, game.id, games)
        work[:] = [0]
        await service.privacy.forget(member)
        longest.append(max(work))
        assert traces(service, member.player_id) == []
    assert longest[1] < 1.5 * longest[0]


async def test_forgetme_reads_a_long_history_a_few_games_at_a_time(service, monkeypatch):
    """The rows of one read are handled without a pause, while every server's moves wait."""
    game, sizes, scan = await start(service, ANN, "channel", "cold", "cord"), [], service.db.scan

    async def counting_scan(*query):
        sizes.append(len(found := await scan(*query)))
        return found

    await play(service, ANN, "cord")
    await repeat_game(service.db, game.id, 200)
    monkeypatch.setattr(service.db, "scan", counting_scan)
    await service.privacy.forget(ANN)
    assert sum(sizes) == 201
    assert max(sizes) == GAMES_AT_ONCE
    assert traces(service, ANN.player_id) == []


async def test_forgetme_in_direct_messages_erases_them_and_no_server(service):
    await fill_direct(service, BOB.player_id)
    await play_daily(service, ANN)
    before = stored(service.db.path, SERVER)
    await service.privacy.forget(alone(BOB))
    assert traces(service, BOB.player_id) == []
    assert stored(service.db.path) == before


async def test_forgetme_in_one_server_leaves_the_others_alone(service):
    elsewhere = in_server(ANN, 5)
    await play_daily(service, ANN)
    await service.daily.open(elsewhere, DAILY, None)
    await service.privacy.forget(ANN)
    assert [len((await service.stats.ranking(actor, Period.ALL, None)).scores) for actor in (ANN, elsewhere)] == [0, 1]


async def test_forgetme_does_not_claim_a_clean_log_while_a_backup_holds_it(service, monkeypatch):
    monkeypatch.setattr("bot.store.database._TRIES_TO_EMPTY_LOG", 2)
    await play_daily(service, ANN)
    with closing(sqlite3.connect(service.db.path, isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM games").fetchall()
        assert not (await service.privacy.forget(ANN)).is_log_empty
    await service.privacy.finish_forgetting()
    assert traces(service, ANN.player_id) == []


class Removed(Directory):
    def is_present(self, place):
        return not place.is_community


async def test_a_server_is_purged_thirty_days_after_removal_and_direct_messages_never(tmp_path):
    async with serving(path := tmp_path / "morph.db", clock := ManualClock(), Removed()) as service:
        await fill(service, SERVER)
        await fill_direct(service, 77)
        direct = stored(path, -77)
        await clock.advance(service, 30 * DAY - 1)
        assert stored(path, SERVER)["games"]
        await clock.advance(service, 70 * DAY)
        assert str(SERVER) not in str(rows(path))
        assert stored(path, -77) == direct


async def test_a_server_that_brings_morph_back_keeps_its_data(tmp_path):
    async with serving(tmp_path / "morph.db", clock := ManualClock(), Removed()) as service:
        await load(service, ANN, "cold\ncord\ncard")
        await service.privacy.note_presence(CLUB, False)
        await clock.advance(service, DAY)
        await service.privacy.note_presence(CLUB, True)
        await clock.advance(service, 99 * DAY)
        assert await service.dictionaries.names(CLUB) == ["default", "club"]


@pytest.mark.parametrize("where", [lambda actor: actor, alone])
async def test_a_daily_that_was_erased_cannot_be_played_on(service, where):
    ann = where(ANN)
    game = await service.daily.open(ann, DAILY, None)
    await service.play.move(ann, "calm", game.id)
    await service.privacy.forget(ann)
    with pytest.raises(NoGame):
        await service.play.move(ann, "palm", game.id)
