"""These tests cover ways of getting points that were not earned."""

import asyncio
from datetime import date

import pytest

from bot.game.modes import DAILY
from bot.game.places import Member
from bot.game.settings import AUTOPLAY
from bot.game.standings import Period, Score
from bot.refusal import Refusal
from bot.store import scores
from bot.structs import changed
from tests.service.club import (
    ANN,
    BOB,
    CAT,
    DAY,
    ManualClock,
    in_channel,
    in_server,
    later,
    load,
    play,
    play_daily,
    serving,
    start,
    stored,
)

FIVE_WORDS = "cold\ncord\ncard\nward\nwarm\n"


async def points(service):
    return {score.player_id: score.points for score in (await service.stats.ranking(ANN, Period.ALL, None)).scores}


@pytest.mark.parametrize(("days", "scored", "streak"), [(0, 3, 1), (1, 0, 1), (2, 0, 0)])
async def test_a_daily_finished_late_scores_nothing_and_after_a_day_keeps_no_streak(service, days, scored, streak):
    game = (await play_daily(service, ANN, "pale male made")).view
    finish = (await play(service, later(ANN, days * DAY), "jade", game)).ending.daily
    assert finish.points == scored
    assert finish.standing.streak.best == streak


async def test_nobody_else_can_move_in_a_members_daily(service):
    game = await service.daily.open(ANN, DAILY, None)
    for intruder in (BOB, in_server(ANN, 5)):
        with pytest.raises(Refusal):
            await service.play.move(intruder, "pale", game.id)
    assert (await service.play.look(ANN, game.id)).ladder.moves == []


async def test_of_ten_who_finish_together_one_finds_the_ladder(service):
    finishes = await asyncio.gather(*(play_daily(service, changed(ANN, player=Member(n))) for n in range(1, 11)))
    assert sum(played.ending.daily.new_find for played in finishes) == 1


@pytest.mark.parametrize("pair", ["palm jade", "jade palm", "pale jade", "palm made", "calm male"])
async def test_no_command_gives_todays_daily_away(service, pair):
    for command in (service.lookup.solve(ANN, *pair.split()), start(service, ANN, "bridge", *pair.split())):
        with pytest.raises(Refusal, match="daily"):
            await command
    assert (await service.lookup.solve(later(ANN, DAY), *pair.split())).solution.steps


async def test_only_the_member_who_asked_for_the_answer_stops_scoring(service):
    await load(service, ANN, FIVE_WORDS)
    game = await start(service, ANN, "channel")
    ladder = (await service.lookup.solve(in_channel(BOB, 2), game.start, game.end)).solution.ladder
    for member, word in zip((BOB, ANN), ladder[1:], strict=False):
        await play(service, member, word)
    assert await points(service) == {ANN.player_id: 1}


async def test_a_racer_gains_nothing_by_being_forgotten(tmp_path):
    async with serving(tmp_path / "morph.db", clock := ManualClock()) as service:
        await load(service, ANN, FIVE_WORDS)
        race = await start(service, CAT, "race")
        await service.play.hint(BOB)
        assert (await service.privacy.forget(BOB)).still_in == [BOB.channel_id]
        assert (await play(service, BOB, "cord" if race.start == "cold" else "ward")).view.ladder.hints == 1
        await clock.advance(service, DAY)
        assert await points(service) == {}


@pytest.mark.parametrize("forget_first", [True, False])
async def test_a_starter_who_is_forgotten_as_the_game_is_won_does_not_start_its_sequel(service, forget_first):
    await service.settings.choose(ANN, AUTOPLAY, True)
    await start(service, ANN, "channel", "cold", "cord")

    async def win():
        return await play(service, BOB, "cord")

    await asyncio.gather(*[service.privacy.forget(ANN), win()][:: 1 if forget_first else -1])
    export = stored(service.db.path)
    assert len(export["games"]) == 2
    assert str(ANN.player_id) not in str(export)


async def test_of_equal_points_more_wins_and_then_fewer_extra_steps_are_listed_first(service):
    game = changed(await start(service, ANN, "channel"), scored=True)
    totals = [Score(1, 5, wins=1, over_par=4), Score(2, 5, wins=1, over_par=1), Score(3, 5, wins=2, over_par=9)]
    await service.db.write(scores.add(game, date(2026, 1, 1), totals))
    assert [score.player_id for score in (await service.stats.ranking(ANN, Period.ALL, None)).scores] == [3, 2, 1]


def test_a_week_belongs_to_the_year_of_its_thursday():
    assert {Period.WEEK.as_of(day) for day in (date(2026, 12, 31), date(2027, 1, 3))} == {"2026-W53"}
