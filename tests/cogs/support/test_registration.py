"""These tests register commands with the stand-in, which knows Discord's rule about Entry Point commands."""

import discord

from benchmarks.standin.account import ENTRY_POINT
from benchmarks.standin.gateway import TOKEN, Standin
from bot.client import create_bot
from bot.config import load_config

LAUNCH = {"id": "7", "application_id": "900", "name": "launch", "description": "", "type": ENTRY_POINT, "handler": 2}


async def start_and_stop():
    async with create_bot(load_config()) as bot:
        await bot.login(TOKEN)


async def test_an_entry_point_command_survives_the_sync_and_causes_no_second_one(monkeypatch):
    async with Standin() as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{standin.url}/api/v10")
        standin.account.commands = [LAUNCH, LAUNCH | {"name": "retired", "type": 1}]
        await start_and_stop()
        registered = {command["name"]: command for command in standin.commands}
        assert registered["launch"] == LAUNCH
        assert "de" in registered["daily"]["description_localizations"]
        assert "retired" not in registered
        await start_and_stop()
        assert standin.account.registrations == 1
