"""Each server's settings, and its channels' own."""

from collections import defaultdict
from dataclasses import fields

from bot.game.settings import CHOICE_NAMES, Choices, Chosen, Settings
from bot.store.database import Database, Statement, upsert
from bot.store.games import Row

_PLAIN = [field.name for field in fields(Settings) if field.name not in ("chosen", "by_channel")]
_SAVE = upsert("servers", [*_PLAIN, *CHOICE_NAMES])
_SAVE_CHANNEL = (
    f"INSERT INTO channel_settings (server_id, channel_id, {', '.join(CHOICE_NAMES)}) "
    f"VALUES (?, ?{', ?' * len(CHOICE_NAMES)})"
)
_NEVER_NULL = {name: getattr(Choices(), name) for name in ("take_turns", "list_name")}  # for a whole server


async def load_all(db: Database) -> dict[int, Settings]:
    by_channel: defaultdict[int, dict[int, Chosen]] = defaultdict(dict)
    for row in await db.read("SELECT * FROM channel_settings"):
        by_channel[row["server_id"]][row["channel_id"]] = _chosen(row)
    servers = {}
    for row in await db.read("SELECT * FROM servers"):
        values = {name: row[name] for name in _PLAIN}
        values["channels"] = tuple(map(int, row["channels"].split()))
        chosen = {name: value for name, value in _chosen(row).items() if value != _NEVER_NULL.get(name)}
        servers[row["server_id"]] = Settings(**values, chosen=chosen, by_channel=by_channel[row["server_id"]])
    return servers


def _chosen(row: Row) -> Chosen:
    return {name: row[name] for name in CHOICE_NAMES if row[name] is not None}


def changes(before: Settings, after: Settings) -> list[Statement]:
    row = {name: getattr(after, name) for name in _PLAIN} | {"channels": " ".join(map(str, after.channels))}
    statements: list[Statement] = [(_SAVE, [*row.values(), *map({**_NEVER_NULL, **after.chosen}.get, CHOICE_NAMES)])]
    if before.by_channel != after.by_channel:
        statements.append(("DELETE FROM channel_settings WHERE server_id = ?", [after.server_id]))
        for channel_id, chosen in after.by_channel.items():
            statements.append((_SAVE_CHANNEL, [after.server_id, channel_id, *map(chosen.get, CHOICE_NAMES)]))
    return statements
