from pathlib import Path

import pytest

from bot.config import ConfigError, load_config
from bot.game.modes import DAILY
from bot.game.places import Direct, Server
from bot.game.settings import MOVE_RULES
from bot.service.app import Service
from tests.service.club import ANN, start


def write(folder, text, encoding="utf-8"):
    (folder / "settings.toml").write_bytes(text.encode(encoding))
    return folder / "settings.toml"


def test_the_example_shows_the_defaults():
    assert load_config(Path(__file__).parents[1] / "config.example.toml") == load_config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_files_as_editors_save_them(tmp_path, encoding):
    (tmp_path / "etc").mkdir()
    config = load_config(write(tmp_path / "etc", '# für Jörg\r\n[storage]\r\npath = "wörter.db"\r\n', encoding))
    assert config.database == tmp_path / "etc" / "wörter.db"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    with pytest.raises(ConfigError, match="Save it as UTF-8"):
        load_config(write(tmp_path, "# für Jörg", encoding))


def test_the_environment_wins_and_the_token_is_never_shown(tmp_path, monkeypatch):
    file = write(tmp_path, '[discord]\ntoken = "from-file"')
    assert load_config(file).discord.token == "from-file"
    monkeypatch.setenv("DISCORD_TOKEN", "from-env\n")
    assert load_config(file).discord.token == "from-env"
    assert "from-" not in repr(load_config(file))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[discord]\ntokn = 'secret'", "tokn"),
        ("[discord]\ntoken = secret", "line 2"),
        ("[games]", "games"),
        ("[game]\nlength = '4'", "game.length"),
        ("[game]\nlength = 1", "game.length"),
        ("[game]\ndifficulty = 'cruel'", "game.difficulty"),
        ("[game]\nrules = 'wild'", "classic, flex, anagram"),
        ("[game]\nrules = 'flex'\nlength = 10", "2 to 9 letters"),
        ("[metrics]\nport = 0", "metrics.port"),
        ("[metrics]\nport = 65536", "metrics.port"),
        ("[metrics]\nport = '9100'", "metrics.port"),
        ("[metrics]\nhost = 1", "metrics.host"),
        ("[metrics]\nhost = ''", "metrics.host"),
        ("[discord]\nshard_count = 2\nshard_ids = [1, 1]", "twice"),
        ("[discord]\nprefix = ''", "prefix"),
        ("[discord]\nshard_ids = [0]", "shard_count"),
        ("[discord]\nshard_count = 2\nshard_ids = [2]", "shard_ids"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, named):
    with pytest.raises(ConfigError, match=named) as refusal:
        load_config(write(tmp_path, text))
    assert "secret" not in str(refusal.value).replace(str(tmp_path), "")


def test_metrics_are_off_until_a_port_is_given_and_then_on_loopback(tmp_path):
    metrics = load_config(write(tmp_path, "[metrics]\nport = 9100")).metrics
    assert load_config().metrics.port is None
    assert metrics.port == 9100
    assert metrics.host == "127.0.0.1"


async def test_the_operators_rules_hold_until_a_server_chooses_and_never_for_the_daily(tmp_path):
    service = Service(load_config(write(tmp_path, "[game]\nrules = 'Anagram'\n[storage]\npath = 'morph.db'")))
    await service.open()
    try:
        games = [await start(service, ANN, "channel", "cold", "warm"), await service.daily.open(ANN, DAILY, None)]
        await service.settings.choose(ANN, MOVE_RULES, "classic", here=False)
        assert [game.rule.name for game in games] == ["anagram", "classic"]
        assert service.servers.value(ANN, MOVE_RULES) == "classic"
    finally:
        await service.close()


def test_direct_messages_belong_to_shard_0(tmp_path):
    shards = [load_config(write(tmp_path, f"[discord]\nshard_count = 2\nshard_ids = [{n}]")).discord for n in range(2)]
    assert [shard.serves(Direct(-(1 << 22))) for shard in shards] == [True, False]
    assert [shard.serves(Server(1 << 22)) for shard in shards] == [False, True]


def test_a_difficulty_may_be_in_any_letter_case(tmp_path):
    (file := tmp_path / "config.toml").write_text('[game]\ndifficulty = "Hard"\n')
    assert load_config(file).game.difficulty == "hard"
