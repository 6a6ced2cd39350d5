"""A new setting is one entry. Its command, its row on the card, its storage and its export follow from it."""

import pytest

from bot.game.places import Server
from bot.game.settings import SETTINGS, Setting
from bot.messages import _
from bot.store.export import export
from bot.store.importing import import_servers
from tests.harness import said
from tests.service.club import serving

CHEERS = Setting[bool](
    name="cheers",
    kind=bool,
    default=False,
    summary=_("Cheer each win."),
    news=lambda on, now: _("I now cheer.") if on else _("I keep quiet."),
    read=bool,
)


@pytest.fixture(autouse=True)
def _declared(monkeypatch):
    monkeypatch.setitem(SETTINGS, "cheers", CHEERS)


async def test_it_has_a_command_and_a_row_and_outlives_a_restart_and_an_export(world, tmp_path):
    assert (await world.say(world.admin, "!settings cheers")).startswith("cheers off")
    assert "I now cheer." in said(await world.slash(world.admin, "settings cheers", on=True, here=True))
    await world.restart()
    assert "cheers on · this channel only" in await world.say(world.admin, "!settings")
    (file := tmp_path / "export.json").write_text("".join(export(world.config.database)))
    import_servers(new := tmp_path / "new.db", [file], lambda _place: True)
    async with serving(new) as service:
        assert service.servers.value_in(Server(world.server.id), CHEERS, world.channel.id)
        assert not service.servers.value_in(Server(world.server.id), CHEERS)
