from pathlib import Path

import pytest

from bot.config import ConfigError, load_config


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
        ("[discord]\nprefix = ''", "prefix"),
        ("[discord]\nshard_ids = [0]", "shard_count"),
        ("[discord]\nshard_count = 2\nshard_ids = [2]", "shard_ids"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, named):
    with pytest.raises(ConfigError, match=named) as refusal:
        load_config(write(tmp_path, text))
    assert "secret" not in str(refusal.value).replace(str(tmp_path), "")
