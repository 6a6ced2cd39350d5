import asyncio
import re

import pytest

from bot.service.page import rooms
from tests.service.club import DAY

COLD_TO_WARM = {"start": "cold", "end": "warm"}


@pytest.fixture
async def room(ann, bob):
    """Ann has made a room, and Bob has joined it."""
    path = (await ann.post("/rooms")).path
    assert "You are invited" in (await bob.get(path)).text
    await bob.post(f"{path}/join")
    return path


async def animal_of(visitor, room):
    return re.search(r'data-me="(\d+)"', (await visitor.get(room)).html)[1]


async def name_of(visitor, room):
    return str(rooms.ANIMALS[int(await animal_of(visitor, room))].name)


async def test_everyone_sees_each_move_and_whose_it_was(ann, bob, room):
    stream = await ann.follow(room)
    await stream.until("Your room is ready")
    await ann.post(f"{room}/new", **COLD_TO_WARM)
    await bob.play(room, "cord")
    assert (await stream.until(f"{await name_of(bob, room)} played CORD.")).words == "cold cord"
    await bob.play(room, "card ward warm")
    assert "Play again" in (await stream.until("Right on par!")).text
    assert "Play again" not in (await bob.get(room)).text


async def test_the_room_shows_who_is_here(ann, bob, room):
    stream, name = await ann.follow(room), await name_of(bob, room)
    await stream.until(f"{name} You · Away")
    his = await bob.follow(room)
    await stream.until(f"{name} You · 0 points")
    his.response.close()
    await stream.until(f"{name} You · Away")


async def test_a_point_shows_in_the_rooms_scores(site, ann, bob, room):
    stream = await ann.follow(room)
    await ann.post(f"{room}/new", mode="climb")
    await bob.play(room, site.stored()["games"][0]["route"][1])
    await stream.until(f"{await name_of(bob, room)} You · Away · 1 point")
    assert "1 point" in (await bob.get(f"{room}/players")).text


async def test_a_race_keeps_its_secrets_until_it_ends(site, ann, bob, room):
    await ann.post(f"{room}/new", mode="race", minutes="2", **COLD_TO_WARM)
    hers, _his = await ann.follow(room), await bob.follow(room)
    await bob.play(room, "cord card ward warm")
    seen = await hers.until("1 of 1 has finished")
    assert seen.said == f"{await name_of(bob, room)} has finished."
    assert "CARD" not in seen.html + seen.said + (await ann.get(room)).html
    await site.pass_time(121)
    assert "COLD → CORD → CARD → WARD → WARM" in (await hers.until(f"{await name_of(bob, room)} wins!")).text


@pytest.mark.parametrize("options", [{"mode": "bridge", "teams": "yes"}, {"mode": "endless"}, {"mode": "climb"}])
async def test_the_maker_starts_the_other_modes_and_ends_them(ann, bob, room, options):
    await ann.post(f"{room}/new", **options)
    await bob.get(room)
    assert not (await bob.act(room, "hint")).refused
    assert "Play again" in (await ann.act(room, "give_up")).text


async def test_only_the_maker_moderates(site, ann, bob, room):
    outsider = await site.new()
    await ann.post(f"{room}/new", **COLD_TO_WARM)
    game = ann.board.data("game")
    for visitor in (bob, outsider):
        assert (await visitor.post(f"{room}/new")).status == 403
        assert (await visitor.act(room, "give_up", game=game)).refused
        for fields in ({"door": "closed"}, {"delete": "yes"}, {"remove": await animal_of(ann, room)}):
            assert (await visitor.post(f"{room}/players", **fields)).status == 403
    assert (await outsider.follow(room)).response.status == 403


async def test_a_removed_player_is_out_at_once_and_cannot_come_back(ann, bob, room):
    stream = await bob.follow(room)
    await ann.post(f"{room}/players", remove=await animal_of(bob, room))
    while await stream.next() != "closed":
        pass
    assert "removed from this room" in (await bob.post(f"{room}/join")).text


async def test_a_closed_door_keeps_only_newcomers_out(site, ann, bob, room):
    await ann.post(f"{room}/players", door="closed")
    late = await site.new()
    assert "door is closed" in (await late.post(f"{room}/join")).text
    assert (await bob.get(room)).status == 200
    await ann.post(f"{room}/players", door="open")
    assert "You are in!" in (await late.post(f"{room}/join")).text


async def test_forty_join_from_one_address_with_forty_names(site, ann):
    room = (await ann.post("/rooms")).path
    pupils = [await site.new() for _ in range(41)]
    answers = await asyncio.gather(*(pupil.post(f"{room}/join") for pupil in pupils))
    assert sorted(answer.status for answer in answers) == [200] * 40 + [429]
    assert len(set(re.findall(r'data-player="(\d+)"', (await ann.get(room)).html))) == 41


async def test_a_guest_may_make_only_so_many_rooms(ann):
    statuses = [(await ann.post("/rooms")).status for _ in range(rooms.MAX_FOR_A_GUEST + 1)]
    assert statuses == [200] * rooms.MAX_FOR_A_GUEST + [429]


async def test_a_room_outlives_a_restart_which_its_streams_do_not_hold_up(site, ann, bob, room):
    await ann.post(f"{room}/new", **COLD_TO_WARM)
    await bob.play(room, "cord")
    stream, name = await bob.follow(room), await name_of(bob, room)
    await stream.next()
    await site.restart()
    assert await stream.next() is None
    assert await name_of(bob, room) == name
    assert (await bob.play(room, "card")).words == "cold cord card"
    assert (await ann.post(f"{room}/players", door="closed")).status == 200


async def test_a_room_is_deleted_after_seven_quiet_days(site, ann, room):
    await site.pass_time(6 * DAY)
    await ann.post(f"{room}/new", **COLD_TO_WARM)
    await site.pass_time(7 * DAY - 1)
    assert (await ann.get(room)).status == 200
    await site.pass_time(3600)
    assert (await ann.get(room)).status == 404
    assert site.stored()["games"] == []


async def test_when_the_maker_is_erased_the_next_player_moderates(ann, bob, room):
    await ann.post("/erase")
    assert (await bob.post(f"{room}/new", **COLD_TO_WARM)).words == "cold"
