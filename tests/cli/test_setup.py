"""These tests run `morph setup` against the stand-in for Discord, on loopback."""

import asyncio
import io
import os
import tomllib
from pathlib import Path

import discord
import pytest
from PIL import Image

from benchmarks.standin.gateway import TOKEN, Standin
from benchmarks.standin.payloads import MESSAGE_CONTENT_FLAG
from bot.config import load_config
from cogs.support.permissions import LEAST

CONFIG = Path("config.toml")
EXAMPLE = (Path(__file__).parents[2] / "config.example.toml").read_text()
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")


@pytest.fixture
async def account(monkeypatch):
    async with Standin(message_content=False) as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{standin.url}/api/v10")
        monkeypatch.setattr(discord.Asset, "BASE", standin.url)
        yield standin.account


@pytest.fixture
def setup(morph, account, caplog):
    """Run the command in a thread, so that the stand-in can answer, and check that it never shows what was typed."""
    caplog.set_level("DEBUG")

    async def run(line="setup", typed=f"{TOKEN}\n"):
        result = await asyncio.to_thread(morph, line, typed=typed)
        assert TOKEN not in result.output + caplog.text
        assert "hunter2" not in result.output + caplog.text
        return result

    return run


def folder():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


def server_install(account):
    return account.application["integration_types_config"]["0"]["oauth2_install_params"]


async def test_a_new_application_gets_all_that_it_needs(setup, account):
    result = await setup()
    assert result.exit_code == 0
    assert load_config().discord.token == TOKEN
    assert account.has_intent
    assert server_install(account) == {"scopes": ["applications.commands", "bot"], "permissions": LEAST.value}
    assert "1" in account.application["integration_types_config"]
    assert "/daily" in account.application["description"]
    assert Image.open(io.BytesIO(account.pictures[account.application["icon"]])).size == (512, 512)
    assert account.user["avatar"] == account.application["icon"]
    assert f"client_id=900&scope=bot+applications.commands&permissions={LEAST.value}" in result.stdout


@pytest.mark.parametrize("typed", [f"{TOKEN}\n", "\n", ""])
async def test_a_second_run_changes_nothing(setup, account, typed):
    await setup()
    files, edits = folder(), account.edits
    result = await setup(typed=typed)
    assert result.exit_code == 0
    assert "client_id=900" in result.stdout
    assert folder() == files
    assert account.edits == edits


async def test_what_the_owner_chose_is_kept(setup, account):
    icon = account.upload(b"\x89PNG\r\n\x1a\n the owner's own")
    roles = discord.Permissions(manage_roles=True)
    servers_only = {"0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": str(roles.value)}}}
    account.application |= {"description": "Ours", "icon": icon, "flags": 1 << 15}
    account.application["integration_types_config"] = servers_only
    await setup()
    assert account.application["description"] == "Ours"
    assert account.application["icon"] == icon
    assert account.user["avatar"] == icon
    assert account.application["flags"] == 1 << 15 | MESSAGE_CONTENT_FLAG
    assert server_install(account)["permissions"] == (LEAST | roles).value
    assert "1" not in account.application["integration_types_config"]


async def test_a_private_bot_gets_no_install_link_and_an_unwanted_intent_stays_off(setup, account):
    CONFIG.write_text("[discord]\nmessage_content = false\n")
    account.application["bot_public"] = False
    assert (await setup()).exit_code == 0
    assert not account.has_intent
    assert "bot" not in server_install(account)["scopes"]


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        "\ufeff" + EXAMPLE.replace("\n", "\r\n"),
        "# Ours\n[game]\nlength = 5 # five",
        'discord.prefix = "?"\ngame.length = 5\ndiscord.message_content = true\n[metrics]\nport = 9000\n',
        'discord = { prefix = "?" }\n',
        "game.length = 5\n",
    ],
    ids=["example", "notepad", "no section", "dotted", "inline", "other dotted"],
)
async def test_an_existing_config_keeps_its_settings_comments_and_line_ends(setup, text):
    CONFIG.write_bytes(text.encode())
    await setup()
    text, saved = text.removeprefix("\ufeff"), CONFIG.read_bytes().decode()
    expected = tomllib.loads(text)
    expected.setdefault("discord", {})["token"] = TOKEN
    assert tomllib.loads(saved) == expected
    assert [line for line in text.splitlines() if "#" in line and line not in saved] == []
    assert saved.count("\r\n") == (saved.count("\n") if "\r" in text else 0)


async def test_a_config_with_bare_carriage_returns_is_read_as_morph_run_reads_it(setup):
    CONFIG.write_bytes(b"# Ours\r[game]\rlength = 5\r")
    await setup()
    assert load_config().game.length == 5
    assert load_config().discord.token == TOKEN


@pytest.mark.parametrize("typed", [TOKEN, f"  {TOKEN} \r\n", f"\ufeff{TOKEN}\r\n"])
async def test_a_piped_token_replaces_the_old_one(setup, typed):
    CONFIG.write_text('[discord]\ntoken = "hunter2"  # secret\n')
    await setup(typed=typed)
    assert CONFIG.read_text() == f'[discord]\ntoken = "{TOKEN}"  # secret\n'


@posix
async def test_only_the_owner_can_read_the_file_and_a_link_stays_a_link(setup):
    (real := Path("real.toml")).write_text("")
    real.chmod(0o644)
    CONFIG.symlink_to(real)
    await setup()
    assert CONFIG.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="Only root can write another account's file")
async def test_under_sudo_the_file_keeps_its_owner(setup):
    CONFIG.write_text("")
    os.chown(CONFIG, 1234, 1234)
    await setup()
    assert CONFIG.stat().st_uid == 1234


@pytest.mark.parametrize(
    ("line", "config", "typed", "status", "message"),
    [
        ("setup", EXAMPLE, "hunter2\n", 1, "Discord refused the token"),
        ("setup", EXAMPLE, '"hunter2"\n', 2, "quotation mark"),
        ("setup", EXAMPLE, b"\xff\xfeh\x00", 2, "unusual character"),
        ("setup", EXAMPLE, "", 2, "No token was given"),
        ("setup hunter2", EXAMPLE, "", 2, "Run `morph setup` alone"),
        ("setup", "[discord]\ntoken = hunter2", TOKEN, 2, "not valid TOML"),
        ("setup", "[game]\nlenght = 5", TOKEN, 2, "lenght"),
        ("setup", 'token = "hunter2"', TOKEN, 2, "Put it below a line that says [discord]."),
        ("setup", "[discord]\nlength = 5", TOKEN, 2, "Put it below a line that says [game]."),
        ("setup --config nowhere/morph.toml", EXAMPLE, TOKEN, 1, "Could not write nowhere"),
    ],
    ids=[
        "wrong",
        "quoted",
        "binary",
        "none",
        "argument",
        "broken",
        "misspelt",
        "no section",
        "other section",
        "no folder",
    ],
)
async def test_a_mistake_is_named_and_changes_nothing(setup, account, line, config, typed, status, message):
    CONFIG.write_text(config)
    files = folder()
    result = await setup(line, typed)
    assert result.exit_code == status
    assert message in result.stderr
    assert folder() == files
    assert account.edits == 0


async def test_a_full_disk_leaves_the_old_config_whole(setup, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    CONFIG.write_text(EXAMPLE)
    files = folder()
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in (await setup()).stderr
    assert folder() == files


async def test_a_refused_change_is_named_and_the_rest_is_done(setup, account):
    account.refused_fields = {"flags"}
    result = await setup()
    assert result.exit_code == 1
    assert "On the Bot page, turn on Message Content Intent" in result.stderr
    assert load_config().discord.token == TOKEN
    assert account.application["icon"]
    assert "client_id=900" in result.stdout


@pytest.mark.parametrize(
    ("setting", "advice"),
    [({"bot_require_code_grant": True}, "Code Grant"), ({"interactions_endpoint_url": "elsewhere"}, "Endpoint URL")],
)
async def test_a_setting_that_would_stop_morph_is_named(setup, account, setting, advice):
    account.application |= setting
    result = await setup()
    assert result.exit_code == 1
    assert advice in result.stderr


async def test_a_token_in_the_environment_is_used_and_not_copied_to_disk(setup, account, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    result = await setup(typed="")
    assert result.exit_code == 0
    assert "start Morph, with the same DISCORD_TOKEN" in result.stdout
    assert account.has_intent
    assert not CONFIG.exists()


@pytest.mark.parametrize(
    ("is_terminal", "typed", "started_with", "status"),
    [(True, f"{TOKEN}\n", [TOKEN], 0), (True, "", [], 1), (False, f"{TOKEN}\n", [], 2)],
    ids=["pasted at once", "stopped", "no terminal"],
)
async def test_run_offers_setup_only_at_a_terminal(setup, monkeypatch, is_terminal, typed, started_with, status):
    tokens = []

    async def serve(config):
        tokens.append(config.discord.token)

    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("bot.cli.run._serve", serve)
    monkeypatch.setattr("bot.cli.connecting.is_at_terminal", lambda: is_terminal)
    result = await setup("run", typed)
    assert ("Set it up now" in result.output) == is_terminal
    assert tokens == started_with
    assert result.exit_code == status
