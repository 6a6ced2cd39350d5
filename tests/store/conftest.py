import pytest

from tests.service.club import serving


@pytest.fixture
async def service(tmp_path):
    async with serving(tmp_path / "morph.db") as service:
        yield service
