"""These tests run the one clock on the real bot's simulated time."""

import pytest

from bot.service.scheduler import TryLater


@pytest.fixture
async def later(world):
    """Set jobs from inside the bot, since only its own timers follow the simulator's clock."""

    async def arrange(*jobs):
        async def on_message(message):
            for seconds, *job in jobs:
                world.bot.service.scheduler.set(seconds and world.bot.service.now() + seconds, *job)

        world.bot.add_listener(on_message)
        await world.ann.send(world.channel, "tick")
        world.bot.remove_listener(on_message)

    return arrange


async def test_jobs_run_once_in_order_at_the_last_time_that_they_were_given(world, later):
    ran, began = [], world.env.now().timestamp()

    async def job(name):
        ran.append((name, round(world.bot.service.now() - began)))

    await later(
        (300, job, "late"), (100, job, "moved"), (50, job, "cancelled"), (200, job, "moved"), (None, job, "cancelled")
    )
    await world.env.advance_time(1000)
    assert ran == [("moved", 200), ("late", 300)]


async def test_a_job_that_fails_waits_twice_as_long_each_time_and_holds_up_no_other(world, later):
    ran, began = [], world.env.now().timestamp()

    async def job(failures):
        ran.append(round(world.bot.service.now() - began))
        if len(ran) <= failures:
            raise TryLater

    await later((100, job, 4), (115, job, 0))
    await world.env.advance_time(1000)
    assert ran == [100, 110, 115, 130, 170]


async def test_with_nothing_stored_it_never_wakes(world):
    assert world.bot.service.scheduler.wakes_at == float("inf")
