"""Each server's settings."""

from dataclasses import asdict, fields

from bot.game.settings import Settings
from bot.store.database import Database, Statement, upsert
from bot.words.puzzles import Difficulty

_COLUMNS = [field.name for field in fields(Settings)]
_SAVE = upsert("servers", _COLUMNS)


async def load_all(db: Database) -> dict[int, Settings]:
    servers = {}
    for values in await db.read(f"SELECT {', '.join(_COLUMNS)} FROM servers"):
        row = dict(zip(_COLUMNS, values, strict=True))
        row["channels"] = tuple(map(int, row["channels"].split()))
        row["difficulty"] = row["difficulty"] and Difficulty(row["difficulty"])
        row["take_turns"] = bool(row["take_turns"])
        servers[row["server_id"]] = Settings(**row)
    return servers


def save(settings: Settings) -> Statement:
    row = asdict(settings) | {"channels": " ".join(map(str, settings.channels))}
    return _SAVE, list(row.values())
