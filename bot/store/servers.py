"""Each server's settings, and its channels' own."""

from collections import defaultdict
from dataclasses import astuple, fields

import msgspec

from bot.game.roles import RoleRule
from bot.game.settings import CHOICE_NAMES, Choices, Chosen, Settings
from bot.game.timetable import Entry
from bot.store.database import Database, Statement, upsert
from bot.store.games import Row

NOT_BARRED = "player_id NOT IN (SELECT player_id FROM barred WHERE server_id = ?1)"

_LISTS = {"roles": RoleRule, "timetable": Entry}  # each is a field of the settings, and a table
_PLAIN = [field.name for field in fields(Settings) if field.name not in ("chosen", "by_channel", "barred", *_LISTS)]
_SAVE = upsert("servers", [*_PLAIN, *CHOICE_NAMES])
_SAVE_CHANNEL = (
    f"INSERT INTO channel_settings (server_id, channel_id, {', '.join(CHOICE_NAMES)}) "
    f"VALUES (?, ?{', ?' * len(CHOICE_NAMES)})"
)
_UNBAR = "DELETE FROM barred WHERE server_id = ? AND player_id = ?"
_NEVER_NULL = {name: getattr(Choices(), name) for name in ("take_turns", "list_name")}  # for a whole server


async def load_all(db: Database) -> dict[int, Settings]:
    by_channel: defaultdict[int, dict[int, Chosen]] = defaultdict(dict)
    for row in await db.read("SELECT * FROM channel_settings"):
        by_channel[row["server_id"]][row["channel_id"]] = _chosen(row)
    listed: defaultdict[tuple[int, str], list[object]] = defaultdict(list)
    for table, kind in _LISTS.items():
        for row in await db.read(f"SELECT * FROM {table}"):
            listed[row["server_id"], table].append(msgspec.convert(dict(row), kind))
    for server_id, player_id in await db.read("SELECT server_id, player_id FROM barred"):
        listed[server_id, "barred"].append(player_id)
    servers = {}
    for row in await db.read("SELECT * FROM servers"):
        values = {name: row[name] for name in _PLAIN}
        values["channels"] = tuple(map(int, row["channels"].split()))
        values["barred"] = frozenset(listed.get((row["server_id"], "barred"), ()))
        values |= {table: tuple(listed.get((row["server_id"], table), ())) for table in _LISTS}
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
    for table in _LISTS:
        if getattr(before, table) != getattr(after, table):
            statements.append((f"DELETE FROM {table} WHERE server_id = ?", [after.server_id]))
            rows = [(after.server_id, *astuple(each)) for each in getattr(after, table)]
            statements += [(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row) for row in rows]
    for player_id in before.barred ^ after.barred:
        sql = "INSERT INTO barred VALUES (?, ?)" if player_id in after.barred else _UNBAR
        statements.append((sql, [after.server_id, player_id]))
    return statements
