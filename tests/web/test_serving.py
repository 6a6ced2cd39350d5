"""These tests cover when the page is served, at which addresses, and what `morph web` leaves alone."""

import asyncio
import subprocess
from types import SimpleNamespace

import pytest

from bot.config import WebConfig, load_config
from bot.web import addresses, app
from tests.harness import World
from tests.web.browsers import Morph
from tests.web.visitors import Visitors, free_port, site_at


@pytest.mark.parametrize("setting", ["port = {port}", 'public_url = "http://127.0.0.1:{port}"'])
async def test_nothing_listens_unless_both_the_port_and_the_address_are_set(tmp_path, caplog, setting):
    world = await World.start(tmp_path, f"[web]\n{setting}".format(port=(port := free_port())))
    with pytest.raises(ConnectionRefusedError):
        await asyncio.open_connection("127.0.0.1", port)
    assert "needs both a port and a public_url" in caplog.text
    await world.stop()


@pytest.mark.parametrize(("written", "variable", "wanted"), [("true", "false", False), ("false", "true", True)])
def test_the_variable_for_guests_wins_over_the_file(tmp_path, monkeypatch, written, variable, wanted):
    (file := tmp_path / "config.toml").write_text(f"[web]\nguests = {written}\n")
    monkeypatch.setenv("MORPH_GUESTS", variable)
    assert load_config(file).web.guests is wanted


async def test_morph_web_leaves_a_discord_servers_clock_alone(tmp_path):
    world = await World.start(tmp_path)
    await world.send(world.ann, "!race cold warm")  # By the real clock, this race ran out long ago.
    await world.stop()
    before = world.stored()
    await asyncio.to_thread((morph := Morph(tmp_path)).start)
    try:
        async with Visitors(morph.address) as visitors:
            await (await visitors.new()).play("/daily?number=1", "pale")
    finally:
        assert morph.stop() == 0
    assert world.stored()["games"][0] == before["games"][0]
    assert before["servers"][0] in world.stored()["servers"]


def test_a_second_morph_on_the_same_database_is_pointed_to_the_config(morph):
    second = subprocess.run(morph.command, cwd=morph.folder, capture_output=True, text=True, check=False)
    assert second.returncode == 1
    assert "[web]" in second.stderr


async def test_a_request_whose_headers_never_end_is_cut_off(tmp_path, monkeypatch):
    monkeypatch.setattr(app, "_IDLE_SECONDS", 0.1)
    async with site_at(tmp_path / "morph.db") as site:
        reader, writer = await asyncio.open_connection("127.0.0.1", site.config.port)
        writer.write(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n")
        assert await asyncio.wait_for(reader.read(), 10) == b""
        writer.close()


@pytest.mark.parametrize(
    ("public_url", "printed", "answered"),
    [
        ("", ["http://127.0.0.1:6677", "http://192.0.2.7:6677"], "192.0.2.7"),
        ("https://morph.test", ["https://morph.test"], "morph.test"),
    ],
)
def test_beyond_loopback_only_the_printed_addresses_are_answered(monkeypatch, public_url, printed, answered):
    cards = [SimpleNamespace(ips=[SimpleNamespace(ip=each)]) for each in ("192.0.2.7", "127.0.0.1")]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: cards)
    known = addresses.Addresses(WebConfig(port=6677, host="0.0.0.0", public_url=public_url))
    requests = [SimpleNamespace(host=name, headers={"Host": name}) for name in ("192.0.2.7", "morph.test", "localhost")]
    assert known.printed == printed
    assert [each.host for each in requests if known.answers_to(each)] == [answered, "localhost"]
    assert known.link(requests[-1], "/room/x") == f"{printed[-1]}/room/x"
    assert not known.is_local_only


async def test_a_link_that_no_other_device_can_open_says_so(ann):
    for path in ("/rooms", "/transfer/new"):
        assert "Only this computer can open it" in (await ann.post(path)).text


async def test_the_page_can_be_added_to_a_home_screen(ann):
    manifest = await (await ann.session.get("/manifest.webmanifest")).json(content_type=None)
    assert manifest["display"] == "standalone"
    assert [(await ann.get(icon["src"])).status for icon in manifest["icons"]] == [200, 200]
