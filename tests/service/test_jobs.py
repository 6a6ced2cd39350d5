"""These tests cover the one queue for long work."""

import asyncio
import multiprocessing
import time
from functools import partial

import pytest

from bot.game.places import Member
from bot.refusal import Refusal
from bot.service.jobs import MAX_JOBS, JobQueue
from bot.structs import changed
from tests.service.club import ANN, BOB, CAT, alone, unheard


def sleep(seconds, tell):
    time.sleep(seconds)


def stranger(number):
    return alone(changed(ANN, player=Member(number)))


@pytest.fixture
def done(monkeypatch):
    """Collect the jobs, which are only names here, in the order in which they ran."""
    names = []

    async def in_process(job, progress):
        await asyncio.sleep(0)
        names.append(job)

    monkeypatch.setattr("bot.service.jobs.in_process", in_process)
    return names


async def ask(*actors):
    queue = JobQueue()
    return await asyncio.gather(*(queue.run(actor, actor, unheard) for actor in actors), return_exceptions=True)


async def test_servers_take_turns_and_so_do_their_members(done):
    await ask(ANN, ANN, BOB, stranger(1), stranger(1), stranger(2))
    assert done == [ANN, stranger(1), stranger(2), BOB, stranger(1), ANN]


async def test_a_member_a_server_and_the_whole_queue_each_have_a_limit(done):
    outcomes = await ask(ANN, ANN, ANN, BOB, CAT, *map(stranger, range(1, MAX_JOBS - 1)))
    reasons = [str(outcome) for outcome in outcomes if outcome]
    assert all(map(str.__contains__, reasons, ["you asked for", "this server's", "too much work"]))
    assert len(reasons) == 3
    assert len(done) == MAX_JOBS


async def test_those_who_have_a_job_waiting_cannot_take_the_last_places(done):
    await ask(*(stranger(1 + number // 2) for number in range(2 * MAX_JOBS // 3 + 2)), ANN)
    assert done.count(stranger(5)) == 1
    assert ANN in done


async def test_a_job_that_outlasts_the_limit_is_stopped_and_the_next_one_runs(monkeypatch):
    queue = JobQueue()
    with monkeypatch.context() as patch:
        patch.setattr("bot.service.jobs.TIME_LIMIT", 1)
        with pytest.raises(Refusal, match="more than 1 second"):
            await queue.run(ANN, partial(sleep, 600), unheard)
    assert multiprocessing.active_children() == []
    assert await queue.run(ANN, callable, unheard)
