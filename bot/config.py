"""The operator's settings, from a TOML file and the environment."""

import os
import tomllib
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from msgspec import Meta, Struct, structs

from bot.game.places import Place
from bot.game.requests import check_length
from bot.game.settings import check_prefix
from bot.refusal import Refusal, TerminalRefusal
from bot.words.moves import CLASSIC, find_rule
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS

DEFAULT_FILE = Path("config.toml")


class ConfigError(TerminalRefusal):
    pass


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class DiscordConfig(_Section, frozen=True):
    token: str = ""
    prefix: str = "!"
    message_content: bool = True
    shard_count: Annotated[int, Meta(ge=1)] | None = None
    shard_ids: Annotated[tuple[int, ...], Meta(min_length=1)] | None = None

    def __post_init__(self) -> None:
        try:
            check_prefix(self.prefix)
        except Refusal as refusal:
            raise ValueError(f"Bad `prefix`. {refusal}") from None
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("`shard_ids` needs a `shard_count`, and each id must be from 0 to one below it")
        if self.shard_ids and len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError("`shard_ids` names a shard twice")

    def __repr__(self) -> str:
        return f"DiscordConfig({structs.asdict(self) | {'token': '...'}})"

    @property
    def has_every_shard(self) -> bool:
        return self.shard_ids is None or len(self.shard_ids) == self.shard_count

    def serves(self, place: Place) -> bool:
        """Tell whether this place belongs to one of this process's shards."""
        return self.shard_ids is None or place.shard(self.shard_count or 1) in self.shard_ids


class StorageConfig(_Section, frozen=True):
    path: Annotated[str, Meta(min_length=1)] = msgspec.field(
        default_factory=lambda: str(platformdirs.user_data_path("morph", appauthor=False) / "morph.db")
    )


class GameConfig(_Section, frozen=True):
    length: Annotated[int, Meta(ge=MIN_LETTERS, le=MAX_LETTERS)] = 4
    difficulty: Difficulty = Difficulty.MEDIUM
    seed: int | None = None
    rules: str = CLASSIC.name

    def __post_init__(self) -> None:
        try:
            check_length(self.length, find_rule(self.rules))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None


class MetricsConfig(_Section, frozen=True):
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    host: Annotated[str, Meta(min_length=1)] = "127.0.0.1"


class WorksheetsConfig(_Section, frozen=True):
    fonts: tuple[str, ...] = ()


class Config(_Section, frozen=True):
    discord: DiscordConfig = DiscordConfig()
    storage: StorageConfig = msgspec.field(default_factory=StorageConfig)
    game: GameConfig = GameConfig()
    metrics: MetricsConfig = MetricsConfig()
    worksheets: WorksheetsConfig = WorksheetsConfig()

    @property
    def database(self) -> Path:
        return Path(self.storage.path)


def load_config(path: str | os.PathLike[str] | None = None) -> Config:
    """Read `path`, or else `config.toml` if there is one. A relative path in it starts at the file's folder."""
    file = DEFAULT_FILE if path is None else Path(path)
    config = _parse(file) if path is not None or file.exists() else Config()
    token = os.environ.get("DISCORD_TOKEN", "").strip() or config.discord.token.strip()
    database = file.absolute().parent / config.database.expanduser()
    discord = structs.replace(config.discord, token=token)
    fonts = tuple(str(file.absolute().parent / Path(font).expanduser()) for font in config.worksheets.fonts)
    return structs.replace(
        config,
        discord=discord,
        storage=StorageConfig(str(database)),
        metrics=_metrics(config),
        worksheets=WorksheetsConfig(fonts),
    )


def _metrics(config: Config) -> MetricsConfig:
    """The container names its port in the environment, so that its health check knows where to look."""
    if not (port := os.environ.get("MORPH_METRICS_PORT", "").strip()):
        return config.metrics
    try:
        return msgspec.convert({"port": port, "host": config.metrics.host}, MetricsConfig, strict=False)
    except msgspec.ValidationError:
        raise ConfigError("MORPH_METRICS_PORT must be a number from 1 to 65535.") from None


def _parse(file: Path) -> Config:
    try:
        values = tomllib.loads(file.read_text("utf-8-sig"))
        if isinstance(game := values.get("game"), dict) and isinstance(game.get("difficulty"), str):
            game["difficulty"] = game["difficulty"].lower()
        return msgspec.convert(values, Config)
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not in UTF-8, as TOML must be. Save it as UTF-8.") from None
    except OSError as error:
        raise ConfigError(f"Cannot read {file}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        hint = "Text goes in straight quotes, and a Windows path in single ones."
        raise ConfigError(f"{file} is not valid TOML: {error}. {hint}") from None
    except msgspec.ValidationError as error:
        raise ConfigError(f"{file}: {str(error).replace('`$.', '`')}") from None
