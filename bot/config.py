"""This module reads the operator's settings from a TOML file and the environment."""

import os
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, TypeVar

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

_ORIGIN = re.compile(r"(?i)https?://([\w.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?/?")
_PORT = "a number from 1 to 65535"
# Each variable wins over a key of the file, and must be what is said here.
_METRICS_VARIABLES = {"MORPH_METRICS_PORT": ("port", _PORT)}
_WEB_VARIABLES = {
    "MORPH_WEB_PORT": ("port", _PORT),
    "MORPH_WEB_HOST": ("host", "an address"),
    "MORPH_PUBLIC_URL": ("public_url", "an address with no path, such as https://morph.example.org"),
    "MORPH_GUESTS": ("guests", "true or false"),
    "MORPH_PROXIES": ("proxies", "addresses or networks with commas between them, such as 127.0.0.1,10.0.0.0/8"),
    "MORPH_OPERATOR": ("operator", "a name"),
    "MORPH_CONTACT": ("contact", "a way to reach you"),
}
_SWITCHES = {"yes": True, "on": True, "no": False, "off": False}

S = TypeVar("S", bound=Struct)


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


class WebConfig(_Section, frozen=True):
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    host: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    public_url: str = ""
    guests: bool | None = None  # If this is not set, `morph web` lets guests in and `morph run` does not.
    proxies: tuple[str, ...] = ()  # Only these addresses or networks may say whom a request is from.
    operator: str = ""
    contact: str = ""
    backup_days: Annotated[int, Meta(ge=1)] | None = None

    def __post_init__(self) -> None:
        origin = _ORIGIN.fullmatch(self.public_url)
        if self.public_url and not (origin and int(origin["port"] or 0) < 2**16):
            raise ValueError("`public_url` must be an address with no path, such as https://morph.example.org")
        for proxy in self.proxies:
            try:
                ip_network(proxy, strict=False)
            except ValueError:
                raise ValueError(f"`proxies` holds {proxy!r}, but takes only addresses such as 10.0.0.0/8") from None

    @property
    def is_on(self) -> bool:
        """Tell whether the bot serves the page too."""
        return bool(self.port is not None and self.public_url)


class WorksheetsConfig(_Section, frozen=True):
    fonts: tuple[str, ...] = ()


class Config(_Section, frozen=True):
    discord: DiscordConfig = DiscordConfig()
    storage: StorageConfig = msgspec.field(default_factory=StorageConfig)
    game: GameConfig = GameConfig()
    metrics: MetricsConfig = MetricsConfig()
    web: WebConfig = WebConfig()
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
    web = _with_variables(config.web, _WEB_VARIABLES)
    return structs.replace(
        config,
        discord=discord,
        storage=StorageConfig(str(database)),
        metrics=_with_variables(config.metrics, _METRICS_VARIABLES),
        web=structs.replace(web, public_url=web.public_url.rstrip("/")),
        worksheets=WorksheetsConfig(fonts),
    )


def _with_variables(section: S, variables: Mapping[str, tuple[str, str]]) -> S:
    """Return a section with what the environment says in the place of the file's values. A container is set up so."""
    for variable, (key, wanted) in variables.items():
        if not (typed := os.environ.get(variable, "").strip()):
            continue
        value: object = typed
        if key == "proxies":
            value = typed.replace(",", " ").split()
        elif key == "guests":
            value = _SWITCHES.get(typed.lower(), typed)
        try:
            section = msgspec.convert(structs.asdict(section) | {key: value}, type(section), strict=False)
        except msgspec.ValidationError:
            raise ConfigError(f"{variable} must be {wanted}.") from None
    return section


def _parse(file: Path) -> Config:
    try:
        written = file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not in UTF-8, as TOML must be. Save it as UTF-8.") from None
    except OSError as error:
        raise ConfigError(f"Cannot read {file}: {error.strerror}.") from None
    try:
        values = tomllib.loads(written)
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{file} is not valid TOML: {error}. {_syntax_advice(written)}") from None
    if isinstance(game := values.get("game"), dict) and isinstance(game.get("difficulty"), str):
        game["difficulty"] = game["difficulty"].lower()
    try:
        return msgspec.convert(values, Config)
    except msgspec.ValidationError as error:
        fault = str(error).replace("`$.", "`")
        raise ConfigError(f"{file}: {fault}{_value_advice(fault)}") from None


def _syntax_advice(written: str) -> str:
    """A web page often puts no-break spaces into what is copied from it, and nobody can see them."""
    plain = re.sub("[\u00a0\u202f]", " ", written)
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads(plain)
        return "The cause is a no-break space, which looks like a space. Type that line's spaces again."
    return "Text goes in straight quotes, and a Windows path in single ones."


def _value_advice(fault: str) -> str:
    if "Invalid enum value" in fault:
        return f". Choose from: {', '.join(Difficulty)}."
    if re.search(r"Expected `(int|bool)[^`]*`, got `str`", fault):
        return ". Write a number, or true or false, and drop the quotes."
    if unknown := re.search(r"unknown field `(\w+)`", fault):
        homes = [f"[{each.name}]" for each in structs.fields(Config) if unknown[1] in each.type.__struct_fields__]
        if homes:
            return f". Put it below a line that says {' or '.join(homes)}."
        return ". Check its spelling against config.example.toml."
    return ""
