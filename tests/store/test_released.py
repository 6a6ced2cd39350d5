"""What a release stored opens whole in every later one. The files in tests/released are never edited.

Every NAME.sqlite there is tested, with its export NAME.json. tests/busy.py writes such a pair.
"""

import hashlib
import json
import shutil

import pytest

from bot.game.model import Actor, Status
from bot.game.modes import DAILY
from bot.game.places import Member, Server
from bot.game.standings import Period
from bot.refusal import Refusal
from bot.store import games
from bot.store.files import migrate, migrations
from bot.store.importing import import_servers
from bot.structs import changed
from tests.service.club import NOON, ManualClock, hinted_word, in_channel, play, serving, start, stored
from tests.store.rows import RELEASED, columns, rows

NAMES = sorted({file.stem for file in RELEASED.iterdir() if file.suffix in (".sqlite", ".json")})
TURNS = 2000 << 22  # In 60765af, this server's players take turns.
FIRST, SECOND = (
    Actor(Server(TURNS), TURNS + 1, Member(player), NOON + 60, can_reply_privately=True) for player in (601, 602)
)


@pytest.fixture(params=["database", "export"])
def opened(request, tmp_path):
    def open_(name):
        path = tmp_path / "morph.db"
        if request.param == "database":
            shutil.copy(RELEASED / f"{name}.sqlite", path)
        else:
            import_servers(path, [RELEASED / f"{name}.json"], lambda _: True)
        return path

    return open_


def kept(new, old):
    """Return `new`, without the keys that later formats added."""
    if isinstance(old, dict):
        return {key: kept(new[key], value) for key, value in old.items() if key in new}
    if isinstance(old, list) and len(new) == len(old):
        return list(map(kept, new, old))
    return new


def test_released_migrations_are_unchanged():
    released = [
        "aeae634824f02fbf69661b35cd905854c5ead88d5257c6ae126e97d6ef5fe269",
        "e8fdc818a93730206531f90a096a622018f3f119a65c44ee8cd4acf16bd89c22",
        "0e22cd26da363714c84dce8ffdd0564ff7d0c26bafe54d852248933cf00c03b3",
        "f8c12f59944d198cab2aea016e4588c3afa4083327baf39ab4023790dab1786e",
    ]
    assert [hashlib.sha256(script.encode()).hexdigest() for script in migrations()[: len(released)]] == released


@pytest.mark.parametrize("name", NAMES)
def test_every_row_survives_the_upgrade(tmp_path, name):
    shutil.copy(RELEASED / f"{name}.sqlite", path := tmp_path / "morph.db")
    old_columns, before = columns(path), rows(path)
    migrate(path)
    assert before["moves"]
    assert rows(path, old_columns) == before


@pytest.mark.parametrize("name", NAMES)
def test_every_key_of_the_export_survives(opened, name):
    old = json.loads((RELEASED / f"{name}.json").read_bytes()) | {"format": len(migrations())}
    for report in (version["report"] for server in old["servers"] for version in server["list_versions"]):
        if {"layout", "format"} <= report.keys():  # These two keys were never stored, and only described the layout.
            del report["format"], report["warning"]
    assert kept(stored(opened(name)), old) == old


@pytest.mark.parametrize("name", NAMES)
async def test_every_live_game_takes_another_move(opened, name):
    async with serving(path := opened(name)) as service:
        live = [int(game["id"]) for game in stored(path)["games"] if game["status"] == "active"]
        assert live
        for game in [await games.load(service.db, game_id) for game_id in live]:
            player = 7 if game.channel_id else game.starter_id
            actor = Actor(
                game.place, game.channel_id or 1, Member(player), game.active_at + 1, True, can_reply_privately=True
            )
            step = await hinted_word(service, actor, game)
            if step.back_to:
                assert (await service.play.undo(actor, None, game.id)).view.ladder.taken_back
            else:
                assert (await play(service, actor, step.word, game)).view.ladder.current == step.word


@pytest.mark.parametrize("name", NAMES)
async def test_every_list_can_be_described_and_exported(opened, name):
    async with serving(opened(name)) as service:
        found = []
        for settings in service.servers:
            admin = Actor(settings.place, 1, Member(7), NOON)
            for list_name in (await service.dictionaries.names(admin.place))[1:]:
                report = (await service.dictionaries.find(admin, list_name)).report
                _, text = await service.dictionaries.export(admin, list_name, None)
                found.append(report.words == len(text.split()))
        assert set(found) == {True}


async def test_a_game_keeps_the_list_and_the_exceptions_that_it_began_with(opened):
    async with serving(opened("format1")) as service:
        (settings,) = service.servers
        actor = Actor(settings.place, settings.place.id + 1, Member(7), NOON)
        assert (await play(service, actor, "xard")).view.ladder.words == ("cold", "cord", "card", "xard")
        with pytest.raises(Refusal, match="not in this word list"):
            await play(service, actor, "yard")


async def test_earlier_public_games_count_in_the_atlas(opened):
    async with serving(opened("60765af")) as service:
        await service.dictionaries.use(FIRST, "default")
        charted = (await service.atlases.charts(FIRST, 4)).charted
    assert charted == {"prow": 601, "crow": 602, "chow": 601, "chew": 602, "whew": 601, "when": 602, "gilt": 602}


async def test_a_channel_game_is_won_in_turns_and_adds_to_the_old_scores(opened):
    async with serving(opened("60765af")) as service:
        with pytest.raises(Refusal, match="take turns"):
            await play(service, SECOND, "gist")
        for actor, word in zip([FIRST, SECOND] * 2, ["gist", "gust", "dust", "dusk"], strict=True):
            played = await play(service, actor, word)
        ranking = await service.stats.ranking(FIRST, Period.MONTH, "channel")
        assert played.view.status == Status.WON
        assert played.view.rule.name == "classic"
        assert [(score.player_id, score.points, score.wins) for score in ranking.scores] == [(602, 6, 2), (601, 5, 2)]
        await service.dictionaries.use(FIRST, "default")
        assert (await start(service, FIRST, "channel")).id > played.view.id


async def test_a_race_with_no_limit_ends_once_both_have_finished(opened):
    async with serving(opened("60765af"), clock := ManualClock(SECOND.now)) as service:
        racer = in_channel(SECOND, 2)
        await play(service, racer, "bale bare ware wire")
        await clock.advance(service, 29)
        assert (await service.viewing.view(racer)).live
        await clock.advance(service, 1)
        ranking = await service.stats.ranking(racer, Period.ALL, "race")
        assert [(score.player_id, score.points, score.wins) for score in ranking.scores] == [(601, 2, 1), (602, 1, 0)]


async def test_a_timed_race_still_ends_at_its_deadline(opened):
    async with serving(opened("60765af"), clock := ManualClock()) as service:
        racer = in_channel(changed(FIRST, place=Server(1000 << 22)), 2)
        await clock.advance(service, 1000)
        assert (await service.viewing.view(racer)).clock.ended_at == NOON + 300


async def test_an_open_daily_is_finished_and_ranked_beside_the_old_result(opened):
    async with serving(opened("60765af")) as service:
        actor = changed(FIRST, place=Server(1000 << 22), channel_id=1, player=Member(502))
        finish = (
            await play(service, actor, "male made jade", await service.daily.open(actor, DAILY, None))
        ).ending.daily
        assert finish.first
        assert finish.points == 3
        assert not finish.new_find
        assert finish.standing.streak.current == 1
        assert [result.player_id for result in (await service.daily.routes(actor, DAILY, 1))[0].finishers] == [501, 502]
