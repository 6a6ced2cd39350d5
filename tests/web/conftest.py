import logging
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.web.browsers import (
    BROWSER,
    OFFLINE,
    PHONE,
    Morph,
)
from tests.web.visitors import site_at


@pytest.fixture
async def site(tmp_path, caplog):
    """A fault that the page logged and survived still fails the test."""
    async with site_at(tmp_path / "morph.db") as running:
        yield running
    assert not [record for record in caplog.get_records("call") if record.exc_info and record.levelno >= logging.ERROR]


@pytest.fixture
async def ann(site):
    return await site.new()


@pytest.fixture
async def bob(site):
    return await site.new()


@pytest.fixture(scope="module")
def morph(tmp_path_factory):
    (morph := Morph(tmp_path_factory.mktemp("page"))).start()
    yield morph
    assert morph.stop() == 0


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


@pytest.fixture
def visit(browser, morph):
    """Return a function that opens a path as a new guest. A script error, or a request elsewhere, fails the test."""
    faults = []
    with ExitStack() as contexts:

        def opened(path, *, taught=True, **options):
            options = PHONE | {"base_url": morph.address, "reduced_motion": "reduce", "locale": "en-GB"} | options
            context = contexts.enter_context(browser.new_context(**options))
            context.add_cookies([{"name": "morph_taught", "value": "yes", "url": morph.address}] * taught)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            context.on("request", lambda sent: sent.url.startswith(morph.address) or faults.append(sent.url))
            (page := context.new_page()).goto(path)
            return page

        yield opened
    assert faults == []
