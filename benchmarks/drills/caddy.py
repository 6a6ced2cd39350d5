"""This drill plays in Chromium through a real Caddy with the shipped Caddyfile. Both must be on the PATH."""

import asyncio
import os
import re
import shutil
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp.test_utils import unused_port

from benchmarks.drills.common import LOOP, move, open_games, ready, run_morph, stored_games
from benchmarks.standin.gateway import Standin
from benchmarks.standin.payloads import PLAYER_ID

_CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"
# These options keep Caddy on loopback, with a certificate of its own that nothing else is told to trust.
_LOCAL_ONLY = """
default_bind 127.0.0.1
https_port {port}
auto_https disable_redirects
local_certs
skip_install_trust
storage file_system "{home}/certificates"
"""
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# This script notes each event that the page's streams get, since the page would hide a dead stream by polling.
_NOTE_EVENTS = """
window.events = [];
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => events.push(event.data));
  }
};
"""


async def caddy(home: Path) -> str:
    """Sign in by a link from Discord, follow a channel's game, and restart Morph under the open page."""
    from playwright.async_api import async_playwright  # The other drills run without it.

    public_port, page_port = unused_port(), unused_port()
    site = f"https://localhost:{public_port}"
    settings = f'[web]\nport = {page_port}\npublic_url = "{site}"\nproxies = ["127.0.0.1"]\noperator = "Ada Example"'
    async with Standin() as discord, _running_caddy(home, public_port, page_port), async_playwright() as playwright:
        bot, (channel,) = await run_morph(discord, home, settings), discord.channels
        await ready(discord)
        await open_games(discord, [channel])
        invitation = await discord.press(channel, PLAYER_ID, f"morph:browse:{stored_games(home)[0]['id']}")
        ((link, token),) = re.findall(r"<(https://\S+#(\S+))>", invitation)

        browser = await playwright.chromium.launch(executable_path=_program("chromium"), args=_OFFLINE)
        page = await browser.new_page(ignore_https_errors=True)
        await page.add_init_script(_NOTE_EVENTS)

        async def next_event() -> None:
            async with asyncio.timeout(10):
                while not await page.evaluate("events.splice(0).length"):
                    await asyncio.sleep(0.005)

        await page.goto(link)
        await page.get_by_role("button", name="Sign in").click()
        await page.wait_for_url("**/game/*")
        await next_event()
        cookies = [cookie for cookie in await page.context.cookies() if cookie["httpOnly"]]
        assert cookies
        assert all(cookie["secure"] for cookie in cookies), cookies

        delays = []
        for step in range(len(LOOP)):
            began = time.perf_counter()
            await move(discord, channel, step)
            await next_event()
            delays.append(time.perf_counter() - began)

        async with page.expect_response(lambda got: got.status == 502 and got.request.resource_type == "eventsource"):
            bot.send_signal(signal.SIGTERM)
        assert await bot.wait() == 0
        await page.evaluate("events.length = 0")
        await run_morph(discord, home, settings)
        await ready(discord)
        await next_event()
        await move(discord, channel, 0)
        await next_event()

        await page.keyboard.type(LOOP[1])
        await page.keyboard.press("Enter")
        said = await asyncio.wait_for(discord.next_post(channel), 20)
        assert f"**{LOOP[1].upper()}** on the page" in said, said

        await page.goto(f"{site}/privacy")
        assert "run by Ada Example" in await page.inner_text("main")

    logs = (home / "caddy.log").read_text() + (home / "bot.log").read_text()
    assert "certificate obtained" in logs
    for private in ("127.0.0.1", "/game/", token, *(cookie["value"] for cookie in cookies)):
        assert private not in logs, f"{private} was logged"
    return f"a move reached the page within {max(delays) * 1000:.0f} ms, and the stream came back after a 502"


@asynccontextmanager
async def _running_caddy(home: Path, public_port: int, page_port: int) -> AsyncIterator[None]:
    before, option, after = _CADDYFILE.read_text().partition("admin off")
    assert option, "The Caddyfile must turn the admin endpoint off."
    (home / "Caddyfile").write_text(before + option + _LOCAL_ONLY.format(port=public_port, home=home) + after)
    variables = {"MORPH_DOMAIN": "localhost", "MORPH_UPSTREAM": f"127.0.0.1:{page_port}"}
    variables |= {"XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home)}
    with (home / "caddy.log").open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            _program("caddy"), "run", cwd=home, env=os.environ | variables, stdout=log, stderr=log
        )
    try:
        yield
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


def _program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"This drill needs {name} on the PATH."
    return path
