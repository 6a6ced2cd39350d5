"""This module serves `/metrics` for Prometheus, and `/healthz`. No label holds an id or a word."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from discord.ext import tasks
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.config import ConfigError, MetricsConfig
from bot.refusal import StorageError
from cogs.support.context import Support

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_LAG_EVERY = 1  # The event loop's lag is measured once in so many seconds.


class _Readings(Collector):
    """These figures are read when they are asked for, so that a move pays only for adding one to a number."""

    def __init__(self, support: Support) -> None:
        self._support = support

    def collect(self) -> Iterator[Metric]:
        service, bot = self._support.service, self._support.bot
        yield CounterMetricFamily("morph_moves", "Moves accepted", service.play.moves_accepted)
        yield CounterMetricFamily("morph_refusals", "Moves and commands refused", self._support.refusals)
        yield GaugeMetricFamily(
            "morph_live_games", "Games being played in channels", len(service.viewing.live_channels())
        )
        yield GaugeMetricFamily("morph_gateway_connected", "1 while every shard is connected", self.connected())
        latency = bot.latency if math.isfinite(bot.latency) else math.nan
        yield GaugeMetricFamily("morph_gateway_latency_seconds", "Time for a heartbeat to be answered", latency)

    def connected(self) -> bool:
        bot = self._support.bot
        return bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())


@asynccontextmanager
async def serving(support: Support, config: MetricsConfig) -> AsyncIterator[None]:
    registry, readings = CollectorRegistry(), _Readings(support)
    registry.register(readings)
    ProcessCollector(registry=registry)
    commits = Histogram("morph_commit_seconds", "Time to put a commit on disk", buckets=_BUCKETS, registry=registry)
    lag = Histogram("morph_event_loop_lag_seconds", "Time that ready work waits", buckets=_BUCKETS, registry=registry)
    support.service.db.on_commit = commits.observe

    @tasks.loop(seconds=_LAG_EVERY)
    async def measure_lag() -> None:
        began = time.perf_counter()
        await asyncio.sleep(0.01)
        lag.observe(max(0, time.perf_counter() - began - 0.01))

    async def health(request: web.Request) -> web.Response:
        try:
            await support.service.db.read("SELECT 1 FROM servers LIMIT 1")
        except StorageError:
            return web.Response(status=503, text="The database cannot be read.\n")
        return web.Response(text="ok\n") if readings.connected() else web.Response(status=503, text="Not connected.\n")

    app = web.Application()
    app.add_routes([web.get("/metrics", make_aiohttp_handler(registry)), web.get("/healthz", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, config.host, config.port).start()
        except OSError as error:
            raise ConfigError(f"Cannot serve metrics on {config.host}, port {config.port}: {error.strerror}.") from None
        measure_lag.start()
        yield
    finally:
        measure_lag.cancel()
        await runner.cleanup()
