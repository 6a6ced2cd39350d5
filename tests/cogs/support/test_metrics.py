import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.client import create_bot
from bot.config import Config, ConfigError, MetricsConfig, StorageConfig, load_config
from tests.harness import World


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_a_running_bot_can_be_scraped(tmp_path, unused_tcp_port):
    world = await World.start(tmp_path, f"[metrics]\nport = {unused_tcp_port}")
    try:
        await world.send(world.ann, "!morph cold warm")
        await world.play(world.ann, "cord card")
        await world.send(world.ann, "xard")
        status, page = await get(unused_tcp_port, "/metrics")
        samples = [sample for family in text_string_to_metric_families(page) for sample in family.samples]
        values = {sample.name: sample.value for sample in samples}
        assert status == 200
        assert [values[f"morph_{name}"] for name in ("moves_total", "refusals_total", "live_games")] == [2, 1, 1]
        assert values["morph_commit_seconds_count"] >= 3
        assert values["morph_event_loop_lag_seconds_count"] >= 1
        assert {label for sample in samples for label in sample.labels} == {"le"}
        assert values["morph_gateway_connected"] == 1
        assert await get(unused_tcp_port, "/healthz") == (200, "ok\n")

        world.bot._ready.clear()
        assert (await get(unused_tcp_port, "/healthz"))[0] == 503
    finally:
        await world.stop()
    with pytest.raises(aiohttp.ClientConnectionError):
        await get(unused_tcp_port, "/healthz")


async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        config = Config(storage=StorageConfig(str(tmp_path / "morph.db")), metrics=MetricsConfig(port))
        async with create_bot(config) as bot:
            with pytest.raises(ConfigError, match=f"port {port}"):
                await bot.setup_hook()


def test_the_environment_can_name_the_port(monkeypatch):
    assert load_config().metrics.port is None
    monkeypatch.setenv("MORPH_METRICS_PORT", "9464")
    assert load_config().metrics == MetricsConfig(9464, "127.0.0.1")
    monkeypatch.setenv("MORPH_METRICS_PORT", "high")
    with pytest.raises(ConfigError, match="MORPH_METRICS_PORT"):
        load_config()
