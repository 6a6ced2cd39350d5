import logging

import pytest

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
